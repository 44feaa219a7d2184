"""The changes that the steps ask for, word by word, before elision and contraction."""

from dataclasses import dataclass

from safelex.syntax.rules import Role
from safelex.syntax.sentence import Sentence

SUBSTITUTE = "substitute"


@dataclass(slots=True)
class Piece:
    """A word of the new sentence, in the place of the unit `at` or before it."""

    at: int
    text: str
    role: Role | None = None
    rule: str | None = None
    """None for a word that no step has touched."""
    inserted: bool = False
    noun: bool = False
    absorbed: bool = False
    """The second half of a contraction, now written with the first."""


class Draft:
    """One candidate's changes to a sentence."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.replaced: dict[int, Piece] = {}
        self.inserted: dict[int, list[Piece]] = {}

    def substitute(self, text: str, role: Role | None = None, *, noun: bool = False) -> None:
        """Put the candidate, in its final form, in the target's place."""
        self.replaced[self.sentence.at] = Piece(self.sentence.at, text, role, SUBSTITUTE, noun=noun)

    def put(self, i: int, text: str, rule: str, role: Role | None = None) -> None:
        """Replace a unit with a word in its full form."""
        self.replaced[i] = Piece(i, text, role, self.rule(rule))

    def drop(self, i: int, rule: str) -> None:
        self.put(i, "", rule)

    def insert(self, i: int, words: str, rule: str) -> None:
        """Add function words before a unit."""
        grammar = self.sentence.grammar
        for word in grammar.split(words):
            role: Role | None = "modifier" if word in grammar.rows else None
            role = "pronoun" if rule.startswith("clitic") else role
            self.inserted.setdefault(i, []).append(Piece(i, word, role, self.rule(rule), inserted=True))

    def rule(self, name: str) -> str:
        """A rule's id."""
        return f"{self.sentence.grammar.code}.{name}"
