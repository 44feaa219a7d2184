"""An adjective in the place of an adjective: it takes the gender and number of what the target agrees with."""

from collections.abc import Sequence

from safelex.repair.draft import Draft
from safelex.repair.government import govern_nominal
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.complements import complement_at
from safelex.syntax.grammar import ANY_FEATURES, MASCULINE_SINGULAR, Features, Grammar, Markers
from safelex.syntax.links import agreement
from safelex.syntax.rulebook import heads, stands_in
from safelex.syntax.sentence import Sentence, narrowed
from safelex.syntax.wording import Wording, join
from safelex.syntax.words import can_be_adjective, is_no_adjective, is_plausible


class TargetAdjective:
    """The target as an adjective. It has several `features` if neither it nor its noun tells them."""

    def __init__(self, sentence: Sentence, wording: Wording) -> None:
        self.sentence, self.wording = sentence, wording
        grammar, at = sentence.grammar, sentence.at
        self.prenominal = stands_in(sentence, at, "before-noun")
        word = next((word for word in wording.words if not grammar.is_adverb(word)), wording.words[0])
        possible = list(dict.fromkeys(grammar.readings(word))) or ANY_FEATURES
        for joined in heads(sentence, at, "joined-adjective"):  # It may show more: breve pero clara.
            possible = narrowed(possible, sentence.features(joined))
        link = agreement(sentence, at, possible) if len(possible) > 1 else None
        # In "agències de viatges [[solvents]]" a substitute that comes in the first noun's form shows whose it is.
        first_nouns = heads(sentence, at, "described-noun")
        self.other_features = [each for noun in first_nouns for each in sentence.features(noun) if each in possible]
        self.doubtful = False
        if link and not link.nouns and len(link.rules) == 1:  # Es necesario firmar.
            possible = narrowed(possible, [MASCULINE_SINGULAR])
        elif link:
            rivals = {each for noun in link.rivals for each in sentence.features(noun) if each in possible}
            self.doubtful = not rivals <= set(link.features)
            possible = possible if self.doubtful else list(link.features)
        self.features = possible


def fit_adjective(target: TargetAdjective, candidate: Wording) -> Draft:
    """Put an adjective, or a phrase that does the work of one, in the target's place."""
    sentence, grammar, draft = target.sentence, target.sentence.grammar, Draft(target.sentence)
    at, first = sentence.at, candidate.words[0]
    if target.prenominal:
        phrase = candidate.link or (len(candidate.words) > 1 and not grammar.is_adverb(first))
        if phrase or grammar.is_adjective_in(first, grammar.agreement.postnominal):
            raise Unsure(Reason.PLACE, candidate.text)
    # Rintronava incessante → incessantemente; no adverb of manner can stand by a noun or after a copula.
    misplaced = grammar.is_manner_adverb(candidate.text) and (
        sentence[at - 1].kind != "verb" or stands_in(sentence, at, "predicative")
    )
    if misplaced or len(candidate.text) < 2:
        raise Unsure(Reason.OTHER_KIND, candidate.text)
    if _clashes_with_degree(sentence, first):
        raise Unsure(Reason.OWN_WORDS, candidate.text)
    given = grammar.readings(first)
    shows_noun = len(given) == 1 and given[0].gender == "f" and given[0] in target.other_features
    # A masculine may be the first noun's too, or only the dictionary's form: un punto di vista [[concettuale]].
    if len(given) == 1 and not shows_noun and given[0] in target.other_features and given[0] not in target.features:
        raise Unsure(Reason.UNKNOWN_GENDER, first)
    words = inflect_adjectives(candidate.words, given if shows_noun else target.features, grammar)
    head = next((word for word in words if not grammar.is_adverb(word)), words[0])
    # Only a writer who saw the sentence would give a feminine, so that one can be trusted.
    if (
        target.doubtful
        and [each.gender for each in grammar.readings(head)] == ["m"]
        and not grammar.is_preposition(head)
    ):
        raise Unsure(Reason.UNKNOWN_GENDER, head)
    if target.prenominal and sentence[at + 1].kind in ("noun", "adjective"):
        draft.substitute(join(words), "modifier")
    else:
        draft.substitute(join([*words[:-1], grammar.full_form(words[-1], "modifier")]))
    new = grammar.markers(candidate.text) or _markers(head, grammar)
    old = _markers(sentence[at].text, grammar) or _unlisted_markers(sentence, head, new)
    if new and grammar.morphology.is_participle(head) and sentence.is_participle(at):
        new = (*new, grammar.prepositions.agent)  # Any participle keeps its agent.
    govern_nominal(draft, old, new, candidate.link or target.wording.link, strict=True)
    return draft


def _clashes_with_degree(sentence: Sentence, word: str) -> bool:
    """Whether a word that has its own degree would follow another: más mejor, muy buenísimo, but molto migliore."""
    grammar, before = sentence.grammar, sentence[sentence.at - 1].text
    words = grammar.agreement
    if before not in words.degrees:
        return False
    compares = word in words.degrees & grammar.determiners.invariable or words.comparatives.search(word)
    return before not in grammar.amounts if compares else bool(words.superlatives.search(word) or word in words.degrees)


def inflect_adjectives(words: Sequence[str], possible: Sequence[Features], grammar: Grammar) -> list[str]:
    """The phrase with its adjectives in one of the possible forms: muy claro → muy claras."""
    inflected = list(words)
    for i, word in enumerate(words):
        following = words[i + 1] if i + 1 < len(words) else None
        if following and (grammar.is_adverb(word) or word in grammar.agreement.coordinators):
            continue
        if _is_invariable(word, following, grammar):
            break
        inflected[i] = (
            _inflect(word, following, possible, grammar) if word not in words[i + 1 :] else word
        )  # Cara a cara.
        if following not in grammar.agreement.coordinators:
            break
    return inflected


def adjective_form(word: str, features: Features, grammar: Grammar) -> str:
    """An adjective in a gender and number."""
    if features in grammar.readings(word):
        return word
    form = grammar.morphology.inflect_adjective(word, *features)
    # A known word that is not known as an adjective vouches for no other form: ciudades, ciudade.
    vouches = word if "adjective" in grammar.morphology.parts_of_speech(word) else ""
    if form is None or not is_plausible(form, vouches, grammar):
        raise Unsure(Reason.NO_FORM, word)
    return form


def _is_invariable(word: str, following: str | None, grammar: Grammar) -> bool:
    """Whether a word opens a phrase that does not agree, or is an adverb or a name."""
    if following and (grammar.is_preposition(word) or word in grammar.expansions):
        return True
    can_be = grammar.morphology.parts_of_speech(word)
    adverb = grammar.is_adverb(word) or "adverb" in can_be or (word in grammar.locutions and word in grammar.adjectives)
    adverb = adverb and ("adjective" not in can_be or word in grammar.agreement.adverbs - grammar.agreement.prenominal)
    return not word.islower() or word in grammar.agreement.subordinators or (adverb and word not in grammar.rows)


def _inflect(word: str, following: str | None, possible: Sequence[Features], grammar: Grammar) -> str:
    readings = grammar.readings(word)
    fits = any(features in readings for features in possible)
    # Poca importancia is a noun with its determiner.
    closed = bool(following) or grammar.is_article(word) if word in grammar.rows else grammar.is_function_word(word)
    closed = closed or word in grammar.determiners.invariable
    if closed or not can_be_adjective(word, grammar, perhaps=fits) or is_no_adjective(word, grammar):
        raise Unsure(Reason.OTHER_KIND, word)
    if fits:
        return word
    # Vieja escuela and persone normali are nouns with their adjectives.
    if following and not (
        grammar.is_preposition(following) or grammar.is_adverb(following) or grammar.is_function_word(following)
    ):
        raise Unsure(Reason.OTHER_KIND, word)
    same_gender = (each for each in possible if any(each.gender == reading.gender for reading in readings))
    return adjective_form(word, next(same_gender, possible[0]), grammar)


def _markers(word: str, grammar: Grammar) -> Markers | None:
    """A participle takes what its verb takes after the object: afectado por, compuesto de."""
    verbs = (form.lemma for form in grammar.morphology.verb(word) if form.tense == "participle")
    return grammar.markers(word) or next(filter(None, map(grammar.second_complements.get, verbs)), None)


def _unlisted_markers(sentence: Sentence, adjective: str, new: Markers | None) -> Markers | None:
    """The preposition after an unlisted target is its own if it brings in an agent, or follows a predicate."""
    grammar, at, prepositions = sentence.grammar, sentence.at, sentence.grammar.prepositions
    found = complement_at(sentence, at + 1) if new else None
    if not new or not found or found.kind != "noun":
        return None
    if sentence.is_participle(at):  # Pervaso dal disgusto → pieno del disgusto.
        governed = found.marker == prepositions.agent and not grammar.morphology.is_participle(adjective)
        return (found.marker,) if governed else None
    # In più durevoli di quelle, di is "than".
    compares = sentence[at - 1].text in grammar.agreement.degrees & grammar.determiners.invariable
    if compares or new[0] in prepositions.free - {prepositions.to} or sentence[found.start].kind != "determiner":
        return None
    governed = found.marker in (prepositions.of, prepositions.to) and stands_in(sentence, at, "predicative")
    return (found.marker,) if governed else None
