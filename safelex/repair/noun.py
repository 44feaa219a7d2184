"""A noun in the place of a noun: it takes the target's number, and the sentence takes its gender."""

from collections.abc import Sequence

from safelex.morphology import Gender, Number
from safelex.repair.adjective import adjective_form
from safelex.repair.agreement import make_agree
from safelex.repair.draft import Draft
from safelex.repair.government import govern_nominal
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import ANY_FEATURES, Features, Grammar
from safelex.syntax.links import agreement
from safelex.syntax.sentence import Sentence
from safelex.syntax.wording import Wording, join
from safelex.syntax.words import can_be_adjective, has_rare_plural, is_no_noun, is_plausible

# In powers of ten.
_FAR_COMMONER = 0.7


class TargetNoun:
    """The target as a noun, with the words before it."""

    def __init__(self, sentence: Sentence, wording: Wording) -> None:
        self.sentence, self.wording = sentence, wording
        self.grammar = grammar = sentence.grammar
        self.word = wording.words[0]
        self.entry = grammar.morphology.noun(self.word)
        self.start = sentence.phrase_start(sentence.at)
        leading = sentence.units[self.start : sentence.at]
        self.determiners = [unit.text for unit in leading if unit.kind != "adverb" and unit.text in grammar.rows]
        self.counted = any(unit.kind == "number" or unit.text in grammar.determiners.counting for unit in leading)
        after = sentence[sentence.at + 1]
        # The tagger may have swapped adjective and noun: las [[intrépidas]] exploradoras.
        can_be_noun = after.kind in ("adjective", "noun") and "noun" in grammar.morphology.parts_of_speech(after.text)
        self.before_noun = can_be_noun and not sentence.is_participle(sentence.at + 1)
        possible = sentence.features(sentence.at)
        if len(possible) > 1:
            possible = self._shown_later(possible) or possible
        self.features = possible[0]
        self.gender_shown = len({features.gender for features in possible}) == 1

    def _shown_later(self, possible: list[Features]) -> list[Features]:
        """A noun of common gender may show it only in a predicate: l'ospite è arrivata."""
        sentence = self.sentence
        for i, unit in enumerate(sentence.units):
            if unit.kind == "adjective" and len(shown := sentence.features(i)) == 1 and shown[0] in possible:
                link = agreement(sentence, i)
                if link and link.nouns == (sentence.at,) and not link.rivals:
                    return shown
        return []


def fit_noun(target: TargetNoun, candidate: Wording) -> Draft:
    """Put a noun, or a phrase that one heads, in the target's place."""
    grammar, sentence, draft = target.grammar, target.sentence, Draft(target.sentence)
    words = list(candidate.words)
    article = words.pop(0) if len(words) > 1 and grammar.is_article(words[0].lower()) else None
    if len(words) > 1 and grammar.is_preposition(words[0]):
        raise Unsure(Reason.OTHER_KIND, candidate.text)
    determined = len(words) > 1 and words[0] in grammar.rows
    if determined and grammar.is_adjective_in(words[0], grammar.agreement.prenominal):  # La otra cara.
        determined = any(grammar.rows[each] != grammar.definite for each in target.determiners)
    dangling = candidate.link and not target.wording.link and sentence[sentence.at + 1].kind != "preposition"
    if (determined and target.determiners) or dangling or grammar.is_article(target.word):
        raise Unsure(Reason.OWN_WORDS, candidate.text)
    head = _head(words, grammar)
    inflected, features = _inflect_phrase(words, head, target)
    if features.number != target.features.number and target.counted:
        raise Unsure(Reason.COUNTED, candidate.text)
    needs_article = article and target.start == sentence.at
    if inflected != words and (needs_article or (determined and words[0] not in grammar.amounts)):
        raise Unsure(Reason.OWN_WORDS, candidate.text)
    make_agree(draft, target.features, features)
    _fit_kin_article(draft, target, join(inflected), features)
    if article and needs_article:
        draft.insert(
            sentence.at, grammar.full_form(article.lower(), "modifier", features.gender), "agreement.determiner"
        )
    leads = target.before_noun and join(inflected) in grammar.variants and can_be_adjective(target.word, grammar)
    draft.substitute(join(inflected), "modifier" if leads else None, noun=head == 0 and features.gender == "f")
    old, new = (grammar.nouns.get(grammar.morphology.noun(word).lemma) for word in (target.word, inflected[head]))
    govern_nominal(draft, old, new, candidate.link or target.wording.link, strict=False)
    return draft


def _head(words: Sequence[str], grammar: Grammar) -> int:
    """The noun of a phrase: the first word, unless that is one which goes before its noun."""
    if (
        len(words) == 1
        or grammar.is_preposition(words[1])
        or "noun" not in grammar.morphology.parts_of_speech(words[1])
    ):
        return 0
    return int(words[0] in grammar.rows or grammar.is_adjective_in(words[0], grammar.agreement.prenominal))


def _inflect_phrase(words: Sequence[str], head: int, target: TargetNoun) -> tuple[list[str], Features]:
    """The phrase in the target's number, and its gender and number then."""
    grammar, written = target.grammar, words[head]
    form, features = _inflect(written.lower(), target, words[head + 1 :])
    if form == written.lower():
        return list(words), features
    if not written.islower():
        raise Unsure(Reason.NO_FORM, written)
    inflected = [*words[:head], form, *words[head + 1 :]]
    for i, word in enumerate(words):
        if i > head and (
            grammar.is_preposition(word)
            or word in grammar.expansions
            or word in grammar.rows
            or word == grammar.agreement.relative
        ):
            break
        if i != head and can_be_adjective(word, grammar) and not grammar.is_adverb(word):
            inflected[i] = adjective_form(word, features, grammar)
    return inflected, features


def _inflect(word: str, target: TargetNoun, following: Sequence[str]) -> tuple[str, Features]:
    grammar, morphology, wanted = target.grammar, target.grammar.morphology, target.features
    can_be = morphology.parts_of_speech(word)
    if len(word) < 2 or (grammar.is_function_word(word) and not morphology.is_listed_noun(word)):
        raise Unsure(Reason.OTHER_KIND, word)
    if morphology.is_infinitive(target.word) and morphology.is_infinitive(word):
        return word, wanted  # Il ribollire → lo sconvolgere.
    if _stays_adjective(word, target):
        return adjective_form(word, wanted, grammar), wanted
    if "noun" not in can_be and is_no_noun(word, grammar):
        raise Unsure(Reason.OTHER_KIND, word)
    number = _number(word, target)
    form = morphology.inflect_noun(word, number, wanted.gender if _keeps_gender(word, target) else None)
    # Disminuyes is no plural.
    if form is None or (form != word and (can_be.only("verb") or not is_plausible(form, word, grammar))):
        raise Unsure(Reason.NO_FORM, word)
    return form, Features(_gender(form, number, target, following), number)


def _gender(noun: str, number: Number, target: TargetNoun, following: Sequence[str]) -> Gender:
    """A noun with two genders takes the one that its own phrase shows, or else that of the target's sense."""
    grammar, morphology, old = target.grammar, target.grammar.morphology, target.entry
    human = old.paired or old.gender == "common" or grammar.is_person(target.word)
    settled = morphology.gender_in_phrase(noun, following) or morphology.gender_in_sense(
        noun, target.word, person=human
    )
    if following and not settled and morphology.has_both_genders(noun):
        raise Unsure(Reason.UNKNOWN_GENDER, noun)
    gender = settled or morphology.noun(noun).gender
    if gender == "common":  # Las tropas, las personas and la corte do not tell the gender of their members.
        unsexed = old.lemma in grammar.agreement.epicene and number == "pl"
        return "m" if unsexed or old.lemma in grammar.agreement.collective else target.features.gender
    return gender


def _stays_adjective(word: str, target: TargetNoun) -> bool:
    """An adjective can stand for a person or for another adjective: gli inermi → i deboli."""
    grammar, morphology = target.grammar, target.grammar.morphology
    can_be, target_can_be = morphology.parts_of_speech(word), morphology.parts_of_speech(target.word)
    if not ("adjective" in target_can_be or grammar.is_person(target.word)) or "adjective" not in can_be:
        return False
    if "noun" not in can_be or morphology.is_infinitive(word):
        return not morphology.is_infinitive(word)
    if "adjective" not in target_can_be or (morphology.is_listed_noun(word) and not grammar.is_person(word)):
        return False
    # A noun in its own right is far commoner than the feminine that it seems to have: la stoccata → il punto.
    form = morphology.inflect_adjective(word, *target.features) or ""
    is_noun = grammar.dictionary.zipf(word) > grammar.dictionary.zipf(form) + _FAR_COMMONER
    before_person = target.before_noun and grammar.is_person(target.sentence[target.sentence.at + 1].text)
    return not is_noun and ("noun" not in target_can_be or before_person)


def _is_one_person(target: TargetNoun) -> bool:
    """Whether the target's gender is a person's. A feminine without a masculine is as often a body: la corte."""
    entry, can_be = target.entry, target.grammar.morphology.parts_of_speech(target.word)
    sexed = entry.gender != "f" or "adjective" in can_be
    return entry.paired or entry.gender == "common" or (sexed and target.grammar.is_person(target.word))


def _keeps_gender(word: str, target: TargetNoun) -> bool:
    """A person's gender never changes, unless either noun says nothing of it: la víctima."""
    grammar, old, new = target.grammar, target.entry, target.grammar.morphology.noun(word)
    if new.gender in (target.features.gender, "common") or not target.gender_shown:
        return False
    if old.mass or old.only or old.lemma in grammar.agreement.collective:
        return False
    if not grammar.agreement.epicene.isdisjoint((old.lemma, new.lemma)):
        return False
    described = grammar.is_person(word) and "adjective" in grammar.morphology.parts_of_speech(target.word)
    if not (described or _is_one_person(target)):
        return False
    if not new.paired and old.paired and target.features.gender == "f" and grammar.is_person(word) and not new.mass:
        raise Unsure(Reason.PERSON, word)
    return new.paired and (old.paired or old.gender == "common" or grammar.is_person(word))


def _number(word: str, target: TargetNoun) -> Number:
    """The target's number, unless the noun has only the other, or one of the two is a mass or collective noun."""
    grammar, sentence, wanted = target.grammar, target.sentence, target.features.number
    old, new, collective = target.entry, grammar.morphology.noun(word), grammar.agreement.collective
    # One person cannot stand for many: la cittadinanza → gli abitanti.
    many = old.lemma in collective and has_rare_plural(old.lemma, grammar) and new.lemma not in collective
    if many and (new.paired or new.gender == "common" or new.lemma in grammar.agreement.epicene):
        return "pl" if grammar.is_person(word) else wanted
    if new.number in ("invariable", wanted) or new.only:
        return new.only or wanted
    if target.counted or any(grammar.rows[each] == grammar.indefinite for each in target.determiners):
        return wanted
    # A bare singular is a mass noun by its use, as is one after a word of amount: falta de ocupación, mucha demagogia.
    bare = grammar.amounts.issuperset(target.determiners) and sentence[target.start - 1].kind != "stop"
    if new.number == "pl":
        return "pl" if old.lemma in collective or old.mass or (bare and not grammar.is_person(target.word)) else wanted
    # A plural in common use spares the adjectives a change: fuertes precipitaciones → fuertes lluvias.
    beside = (i for i in (sentence.at - 1, sentence.at + 1) if sentence[i].kind == "adjective")
    bare = bare and (new.lemma in collective or not any(target.features in sentence.features(i) for i in beside))
    mass = new.mass or (bare and word in grammar.agreement.materials)
    return "sg" if mass and (bare or old.only or has_rare_plural(word, grammar)) else wanted


def _fit_kin_article(draft: Draft, target: TargetNoun, noun: str, new: Features) -> None:
    """Drop or add the article before a possessive, as the new noun needs: la sua consorte → sua moglie."""
    sentence, grammar, article = target.sentence, target.grammar, target.sentence.at - 2
    if sentence[article + 1].text not in grammar.determiners.kin_possessives:
        return
    bare = noun in grammar.determiners.kin and sentence[sentence.at + 1].kind != "adjective"
    if bare and grammar.rows.get(sentence[article].text) == grammar.definite:
        draft.drop(article, "agreement.determiner")
    elif not bare and target.word in grammar.determiners.kin and target.start > article:
        draft.insert(article + 1, grammar.definite[ANY_FEATURES.index(new)], "agreement.determiner")
