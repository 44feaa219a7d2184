"""Words that may agree with the target noun although no rule ties them to it. Repair is then unsure."""

from safelex.syntax.controllers import controller
from safelex.syntax.grammar import CELLS, Features
from safelex.syntax.sentence import Sentence


def is_stray(sentence: Sentence, i: int, features: Features) -> bool:
    """Whether a word shows exactly these features, may be an adjective here, and has no noun of its own."""
    grammar, unit = sentence.grammar, sentence[i]
    if unit.kind not in ("adjective", "noun") or unit.pos == "PROPN" or grammar.readings(unit.text) != [features]:
        return False
    left = sentence.skip(i - 1, -1, ("adverb",))
    if sentence[left].kind in ("determiner", "number", "preposition") and sentence[left].text not in grammar.amounts:
        return False
    follows = sentence.skip(i - 1, -1, ("adjective", "adverb", "coordinator", "comma", "determiner")) == sentence.at
    if unit.kind == "noun":  # The tagger's noun, with no article, after the target's adjectives or a copula.
        listed = sentence[i - 1].kind in ("comma", "coordinator") and sentence[i - 2].kind == "noun"
        follows = follows or (
            features != CELLS[0] and sentence.is_verb(left, grammar.agreement.copulas) and _can_reach(sentence, i)
        )
        alone = follows and not listed and sentence[i + 1].kind not in ("noun", "adjective")
        return (
            alone and "adjective" in grammar.morphology.parts_of_speech(unit.text) and not grammar.is_person(unit.text)
        )
    # A masculine singular is also what a word shows when it agrees with nothing: ha dicho, es necesario.
    if features == CELLS[0] and (sentence[left].kind in ("verb", "adjective") or sentence[i + 1].kind == "verb"):
        return False
    return (follows or _can_reach(sentence, i)) and controller(sentence, i, [features]) is None


def _can_reach(sentence: Sentence, i: int) -> bool:
    """Whether the target could rule a distant word: it has no preposition, and is not in a later clause."""
    if sentence[sentence.phrase_start(sentence.at) - 1].kind == "preposition":
        return False
    between = [sentence[j] for j in range(min(i, sentence.at), max(i, sentence.at))]
    if i < sentence.at:
        return not any(unit.finite or unit.kind == "link" for unit in between)
    return sum(unit.finite for unit in between) < 2
