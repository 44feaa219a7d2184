"""A noun or an adjective takes the target's number and gender."""

from collections.abc import Sequence

from safelex.morphology import Number
from safelex.repair.agreement import Concord
from safelex.syntax.controllers import controller
from safelex.syntax.grammar import Features, Grammar, Unsure
from safelex.syntax.sentence import Sentence
from safelex.syntax.words import can_be_adjective, has_rare_plural, is_no_noun, is_plausible


def noun_head(words: Sequence[str], grammar: Grammar) -> int:
    """The noun of a phrase: the first word, unless that is an adjective which goes before its noun."""
    if len(words) > 1 and "noun" in grammar.morphology.parts_of_speech(words[1]):
        lemmas = {words[0], *(reading.lemma for reading in grammar.morphology.adjective(words[0]))}
        if not grammar.is_preposition(words[1]) and (lemmas & grammar.agreement.prenominal or words[0] in grammar.rows):
            return 1
    return 0


def inflect_noun_phrase(words: Sequence[str], concord: Concord) -> tuple[list[str], Features]:
    """The phrase in the target's number, and its gender and number then."""
    grammar, wanted = concord.grammar, concord.features
    head = noun_head(words, grammar)
    written = words[head]
    form, features = _noun(written.lower(), concord)
    if not written.islower():
        if features.number != wanted.number or form != written.lower():
            raise Unsure
        return list(words), features
    inflected = [*words[:head], form, *words[head + 1 :]]
    if form != written:
        for i, word in enumerate(words):
            if i > head and (grammar.is_preposition(word) or word in grammar.expansions or word in grammar.rows):
                break
            if i != head and "adjective" in grammar.morphology.parts_of_speech(word) and not grammar.is_adverb(word):
                inflected[i] = _adjective(word, features, grammar)
    return inflected, features


def _noun(word: str, concord: Concord) -> tuple[str, Features]:
    grammar, sentence, wanted = concord.grammar, concord.sentence, concord.features
    morphology, target = grammar.morphology, sentence[sentence.at].text.partition(" ")[0]
    can_be = morphology.parts_of_speech(word)
    if len(word) < 2 or (grammar.is_function_word(word) and not morphology.is_listed_noun(word)):
        raise Unsure
    target_can_be = morphology.parts_of_speech(target)
    # An adjective can stand for a person or for another adjective: gli inermi → i deboli.
    for_adjective = "adjective" in target_can_be and not morphology.is_infinitive(word)
    for_adjective = for_adjective and not ("noun" in can_be and "noun" in target_can_be)
    # A noun in its own right does not turn feminine for a thing: le covate → le uova.
    if for_adjective and wanted.gender == "f" and morphology.is_listed_noun(word):
        for_adjective = grammar.is_person(word) or grammar.is_person(target) or morphology.noun(word).gender == "common"
    if (for_adjective or ("noun" not in can_be and grammar.is_person(target))) and "adjective" in can_be:
        return _adjective(word, wanted, grammar), wanted
    if morphology.is_infinitive(target) and morphology.is_infinitive(word):
        return word, wanted  # Il ribollire → lo sconvolgere.
    if "noun" not in can_be and is_no_noun(word, grammar):
        raise Unsure
    entry, epicene = morphology.noun(word), grammar.agreement.epicene
    number = _number(word, concord)
    form: str | None = word if entry.number in (number, "invariable") else morphology.inflect_noun(word, number)
    # A person's gender never changes, unless either noun says nothing of it: la víctima.
    original = morphology.noun(target)
    other_gender = entry.gender not in (wanted.gender, "common") and concord.gender_shown
    if other_gender and epicene.isdisjoint((entry.lemma, original.lemma)):
        person = (
            grammar.is_person(target) or original.paired or (grammar.is_person(word) and "adjective" in target_can_be)
        )
        person = person and not original.mass and original.lemma not in grammar.agreement.collective
        if person and entry.paired and (original.paired or original.gender == "common" or grammar.is_person(word)):
            form = morphology.inflect_noun(word, number, wanted.gender)
        elif person and original.paired and wanted.gender == "f" and grammar.is_person(word) and not entry.mass:
            raise Unsure
    if form is None or (form != word and not is_plausible(form, word, grammar)):
        raise Unsure
    if form != word and can_be.only("verb"):
        raise Unsure  # Disminuyes is no plural.
    human = original.paired or original.gender == "common" or grammar.is_person(target)
    gender = morphology.gender_in_sense(form, target, person=human) or morphology.noun(form).gender
    if gender == "common":  # Las tropas and las personas do not tell the gender of their members.
        unsexed = original.lemma in grammar.agreement.collective or original.lemma in epicene
        gender = "m" if unsexed and number == "pl" else wanted.gender
    return form, Features(gender, number)


def _number(word: str, concord: Concord) -> Number:
    """The target's number, unless the noun has only the other, or one of the two is a mass or collective noun."""
    grammar, sentence, wanted = concord.grammar, concord.sentence, concord.features.number
    entry, target = grammar.morphology.noun(word), grammar.morphology.noun(sentence[sentence.at].text)
    # One person cannot stand for many: la cittadinanza → gli abitanti.
    many = target.lemma in grammar.agreement.collective and has_rare_plural(target.lemma, grammar)
    one = entry.paired or entry.gender == "common" or entry.lemma in grammar.agreement.epicene
    if many and one and grammar.is_person(word) and entry.lemma not in grammar.agreement.collective:
        return "pl"
    if entry.number == "invariable" or entry.number == wanted:
        return wanted
    if entry.only:
        return entry.only
    phrase = sentence.units[concord.start : sentence.at]
    counted = any(
        unit.kind == "number" or unit.text in grammar.determiners.counting or unit.text in grammar.indefinite
        for unit in phrase
    )
    if counted:
        return wanted
    # A bare singular is a mass noun by its use, as is one after a word of amount: falta de ocupación, mucha demagogia.
    bare = all(sentence[i].text in grammar.amounts for i in concord.determiners)
    bare = bare and sentence[concord.start - 1].kind != "stop"
    if entry.number == "sg":
        # A plural in common use spares the adjectives a change: fuertes precipitaciones → fuertes lluvias.
        around = (sentence[sentence.at - 1], sentence[sentence.at + 1])
        described = any(u.kind == "adjective" and concord.features in grammar.readings(u.text) for u in around)
        bare = bare and (not described or entry.lemma in grammar.agreement.collective)
        return "sg" if entry.mass and (bare or target.only or has_rare_plural(word, grammar)) else wanted
    if target.lemma in grammar.agreement.collective or target.mass:
        return "pl"
    return "pl" if bare and not grammar.is_person(sentence[sentence.at].text) else wanted


def adjective_features(sentence: Sentence, word: str) -> list[Features]:
    """The target adjective's gender and number; several if neither it nor its noun tells."""
    grammar, at = sentence.grammar, sentence.at
    possible = list(dict.fromkeys(grammar.readings(word))) or [Features(g, n) for n in ("sg", "pl") for g in ("m", "f")]
    if len(possible) == 1:
        return possible
    for step in (-1, 1):  # An adjective joined to it may show more: breve pero clara.
        other = sentence.skip(at + step, step, ("adverb", "coordinator"))
        if step < 0 and sentence[other].kind == "comma":  # Arbitrari o, en el millor dels casos, poc garantista.
            opening = next((j for j in range(other - 1, max(other - 9, 0), -1) if sentence[j].kind == "comma"), 0)
            other = opening - 2 if sentence[opening - 1].kind == "coordinator" else other
        if sentence[other].kind == "adjective" and not sentence.is_verb(other - 1, (grammar.agreement.have,)):
            possible = [f for f in possible if f in grammar.readings(sentence[other].text)] or possible
    if len(possible) > 1 and (noun := controller(sentence, at, possible)) is not None:
        return [f for f in possible if f in sentence.features(noun)] or possible
    article = sentence.skip(at - 1, -1, ("adverb",))
    if sentence[article].kind == "determiner":
        return [f for f in possible if f in grammar.shown.get(sentence[article].text, ())] or possible
    return possible


def inflect_adjective_phrase(words: Sequence[str], possible: Sequence[Features], grammar: Grammar) -> list[str]:
    """The phrase with its adjectives in one of the possible forms: muy claro → muy claras."""
    inflected = list(words)
    for i, word in enumerate(words):
        if grammar.is_preposition(word) or word in grammar.expansions or word in grammar.agreement.subordinators:
            break
        if i < len(words) - 1 and (grammar.is_adverb(word) or word in grammar.agreement.coordinators):
            continue
        can_be = grammar.morphology.parts_of_speech(word)
        adverb = (
            grammar.is_adverb(word)
            or ("adverb" in can_be and "adjective" not in can_be)
            or (word in grammar.locutions and word in grammar.adjectives and "adjective" not in can_be)
        )
        if not word.islower() or (adverb and word not in grammar.rows):
            break
        readings = grammar.readings(word)
        fits = any(features in readings for features in possible)
        if grammar.is_article(word) or word in grammar.determiners.invariable:
            raise Unsure
        if not can_be_adjective(word, grammar, perhaps=fits):
            raise Unsure
        # Poca importancia is a noun with its determiner.
        if (word in grammar.rows and i < len(words) - 1) or (
            grammar.is_function_word(word) and word not in grammar.rows
        ):
            raise Unsure
        if not fits and word not in words[i + 1 :]:  # Cara a cara is fixed.
            following = words[i + 1] if i + 1 < len(words) else None
            if following and not (
                grammar.is_preposition(following) or grammar.is_adverb(following) or grammar.is_function_word(following)
            ):
                raise Unsure  # Vieja escuela and persone normali are nouns with their adjectives.
            same_gender = (f for f in possible if any(f.gender == reading.gender for reading in readings))
            inflected[i] = _adjective(word, next(same_gender, possible[0]), grammar)
        if words[i + 1 : i + 2] and words[i + 1] not in grammar.agreement.coordinators:
            break
    return inflected


def _adjective(word: str, features: Features, grammar: Grammar) -> str:
    if features in grammar.readings(word):
        return word
    form = grammar.morphology.inflect_adjective(word, *features)
    # A known word that is not known as an adjective vouches for no other form: ciudades, ciudade.
    vouches = word if "adjective" in grammar.morphology.parts_of_speech(word) else ""
    if form is None or not is_plausible(form, vouches, grammar):
        raise Unsure
    return form
