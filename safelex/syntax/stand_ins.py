"""Words that stand for the target noun, and so have its gender: una de las casas, la de Luis, todas ellas."""

from collections.abc import Iterable, Iterator

from safelex.morphology import Number
from safelex.syntax.grammar import Features
from safelex.syntax.sentence import Sentence


def stand_ins(
    sentence: Sentence, start: int, features: Features, around: Iterable[int]
) -> Iterator[tuple[int, Number]]:
    """Each such word with its own number. The target's phrase begins at `start`."""
    grammar, at = sentence.grammar, sentence.at
    if picks := picker(sentence, start, features):
        yield picks
    if sentence.ends_numeral(at - 1):
        yield at - 1, "sg"
    # Son muchas las dolencias.
    if sentence[start - 1].text in grammar.amounts and sentence.is_verb(start - 2, (grammar.agreement.be,)):
        yield start - 1, features.number
    later = [i for i in around if i > at]
    if features.number == "pl":
        yield from _picked_pronoun(sentence, features, later)
    for i in later:
        unit = sentence[i]
        if unit.kind == "noun" and _is_rival(sentence, i, features):
            return
        numbers = [f.number for f in grammar.shown.get(unit.text, ()) if f.gender == features.gender]
        if unit.kind != "determiner" or not numbers:
            continue
        if grammar.agreement.subjects.get(sentence[i + 1].text) == features.gender:
            if sentence[i - 1].kind == "comma":  # Todos ellos.
                yield from ((i, numbers[0]), (i + 1, numbers[0]))
        elif _lacks_noun(sentence, i) and (features.gender == "f" or _is_parallel(sentence, i, features)):
            yield i, numbers[0]


def picker(sentence: Sentence, start: int, features: Features) -> tuple[int, Number] | None:
    """The word that picks from a plural target, with its own number: una de las casas."""
    grammar, i = sentence.grammar, start - 2
    picks = sentence[i].text in grammar.pickers and sentence.word(i + 1) == grammar.prepositions.of
    agrees = picks and any(f.gender == features.gender for f in grammar.shown[sentence[i].text])
    return (i, grammar.shown[sentence[i].text][0].number) if agrees and features.number == "pl" else None


def _picked_pronoun(sentence: Sentence, features: Features, later: Iterable[int]) -> Iterator[tuple[int, Number]]:
    """Ninguna de ellas, if no other plural has come between."""
    grammar = sentence.grammar
    for i in later:
        if sentence[i].kind == "noun" and features in sentence.features(i):
            return
        pronoun = grammar.agreement.subjects.get(sentence[i].text) == features.gender
        if pronoun and (picks := picker(sentence, i, features)):
            yield from (picks, (i, "pl"))


def _is_rival(sentence: Sentence, i: int, features: Features) -> bool:
    """Whether a later noun could be meant as well. One that only describes another cannot: la casa de la playa."""
    if sentence[i].pos == "PROPN" or sentence.is_circumstance(i):
        return False
    describes = sentence.word(sentence.phrase_start(i) - 1) == sentence.grammar.prepositions.of
    return not describes and any(f.gender == features.gender for f in sentence.features(i))


def _lacks_noun(sentence: Sentence, i: int) -> bool:
    grammar, after = sentence.grammar, sentence[i + 1]
    end = sentence.skip(i + 1, 1, ("adjective", "adverb", "determiner", "coordinator"))
    # Una casa nueva y la anterior.
    adjective = sentence[end].pos == "ADJ" and end == i + 1 and sentence[i - 1].kind in ("coordinator", "link")
    if (sentence[end].kind in ("noun", "pronoun", "number", "other") and not adjective) or sentence[i].text.endswith(
        "'"
    ):
        return False
    if after.kind == "link":
        return sentence[i - 1].kind == "coordinator"
    if grammar.rows[sentence[i].text] == grammar.definite:  # Before a verb it is a pronoun; a la francesa is fixed.
        fixed = sentence.word(i - 1) == grammar.prepositions.to and after.kind == "adjective"
        return after.kind not in ("verb", "clitic") and not fixed
    # Una de sus hijas picks from another noun.
    return not (sentence[i].text in grammar.pickers and sentence.word(i + 1) == grammar.prepositions.of)


def _is_parallel(sentence: Sentence, i: int, features: Features) -> bool:
    """A masculine also stands for people or for nothing, so it must be compared or joined: más caro que el de Luis."""
    grammar, before, after = sentence.grammar, sentence[i - 1], sentence[i + 1]
    if sentence[i].text in grammar.determiners.pointers:
        return features in grammar.shown[sentence[i].text]
    described = sentence.word(i + 1) == grammar.prepositions.of or after.kind == "adjective" or after.pos == "ADJ"
    if not described or sentence[i].text in grammar.pickers or features not in grammar.shown[sentence[i].text]:
        return False
    return before.kind == "coordinator" or (
        before.kind in ("link", "preposition") and sentence[i - 2].kind == "adjective"
    )
