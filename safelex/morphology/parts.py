"""What a single word can be. Each answer costs many look-ups, so none is worked out until it is asked for."""

from collections.abc import Callable, Iterator, Mapping

from safelex.morphology.forms import PartOfSpeech


class Parts:
    """The parts of speech whose test a word passes."""

    __slots__ = ("_attested", "_known", "_tests", "_word")

    def __init__(
        self, word: str, tests: Mapping[PartOfSpeech, Callable[[str], bool]], attested: Callable[[str], bool]
    ) -> None:
        self._attested = attested
        self._word = word
        self._tests = tests
        self._known: dict[PartOfSpeech, bool] = {}

    def __contains__(self, part: PartOfSpeech) -> bool:
        if (known := self._known.get(part)) is None:
            known = self._known[part] = self._tests[part](self._word)
        return known

    def __iter__(self) -> Iterator[PartOfSpeech]:
        return filter(self.__contains__, self._tests)

    def __bool__(self) -> bool:
        # A word in use that is nothing else passes for a noun.
        return self._attested(self._word) or any(map(self.__contains__, self._tests))

    def only(self, part: PartOfSpeech) -> bool:
        """Whether the word can be this and nothing else."""
        return all((name in self) == (name == part) for name in self._tests)
