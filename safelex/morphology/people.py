"""Nouns for people that have one form for a man and another for a woman."""

from safelex.datafiles import Data
from safelex.languages.dictionary import Dictionary
from safelex.morphology.tables import Endings, Rows, Two, Words


class PeopleRules(Data):
    """`rules/<lang>/people.yaml`."""

    endings: Rows[Two]
    irregular: Rows[Two]
    personal_endings: Words
    people: Words
    things: Words
    examples: Rows[Two]


class People:
    """One language's pairs of masculine and feminine nouns."""

    def __init__(self, rules: PeopleRules, dictionary: Dictionary) -> None:
        self._rules = rules
        self._dictionary = dictionary
        self._personal = tuple(rules.personal_endings)
        self._irregular = {word: pair for pair in reversed(rules.irregular) for word in pair}
        self._rows = Endings((ending, pair) for pair in rules.endings for ending in pair)

    def is_listed(self, singular: str) -> bool:
        """Whether the rules name this noun."""
        return singular in self._irregular or singular in self._rules.people or singular in self._rules.things

    def pair(self, singular: str) -> tuple[str, str] | None:
        """The masculine and the feminine, of which the word is one. Puerto and puerta are no pair."""
        if singular in self._rules.things:
            return None
        if singular in self._irregular:
            return self._irregular[singular]
        pairs = [(stem + masculine, stem + feminine) for stem, (masculine, feminine) in self._rows.match(singular)]
        return max(filter(self._are_people, pairs), key=self._evidence, default=None)

    def _are_people(self, pair: tuple[str, str]) -> bool:
        masculine, feminine = pair
        if masculine in self._rules.people:
            return self._dictionary.is_attested(feminine)
        if masculine in self._rules.things or not masculine.endswith(self._personal):
            return False
        return all(self._dictionary.knows(word) or self._dictionary.zipf(word) > 2 for word in pair)

    def _evidence(self, pair: tuple[str, str]) -> float:
        masculine, feminine = pair
        return 3 * (self._dictionary.lemma(feminine) == masculine) + sum(map(self._dictionary.zipf, pair))
