"""The numbers of a text, in digits or in words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.once import once
from safelex.text.normal import unaccented

_TOKEN = re.compile(
    r"(?P<grouped>[1-9]\d{0,2}(?:(?:[.']\d{3}){1,4}|(?: \d{3}){1,4})(?!\d)(?:,\d{1,9})?)"
    r"|(?P<english>[1-9]\d{0,2}(?:(?:,\d{3}){1,4}\.\d{1,9}|(?:,\d{3}){2,4})(?!\d))"
    r"|(?P<plain>\d{1,18}(?:[.,']\d{1,9})?)|(?P<fraction>[½¼¾])|[^\W\d_½¼¾]+"
)
_FRACTIONS = {"½": 0.5, "¼": 0.25, "¾": 0.75}
_ROMAN = {
    tens + units: 10 * ten + unit
    for ten, tens in enumerate(["", "X", "XX"])
    for unit, units in enumerate(["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"])
    if len(tens + units) > 1
}
_JOINT = re.compile(r"[\s-]{1,3}")
# Cuatrocientos treinta y dos; quatre-cents trenta-dos.
_MOST_WORDS = 5


class _Rules(Data):
    words: dict[str, float]
    scales: dict[str, int]
    fused_scales: list[str] = []
    ordinals: dict[int, list[str]]
    ambiguous: frozenset[str]


class Numeral(NamedTuple):
    """A number and where it stands. A `doubtful` one may be no count at all: an article, an ordinal, *nou*."""

    value: float
    start: int
    end: int
    doubtful: bool = False
    ordinal: bool = False


class Numerals:
    """One language's number words: the Unicode CLDR's below a thousand, and the rule file's scales above."""

    def __init__(self, language: Language) -> None:
        from unicode_rbnf import RbnfEngine

        rules = self._rules = read_rules(language.code, "numerals", _Rules)
        engine = RbnfEngine.for_language(language.code)
        self._values: dict[str, float] = {
            _key(spelling): number
            for number in range(1000)
            for spelling in engine.format_number(number).text_by_ruleset.values()
        }
        self._values |= {_key(word): value for word, value in rules.words.items()}
        self._first_words = {key.partition(" ")[0] for key in self._values}
        self._scales = {_key(word): value for word, value in rules.scales.items()}
        self._ordinals = {word: value for value, words in rules.ordinals.items() for word in words}

    def find(self, text: str) -> Iterator[Numeral]:
        """The numbers of a clean text, in order."""
        tokens = list(_TOKEN.finditer(text))
        keys = [unaccented(token[0].lower()) for token in tokens]
        at = 0
        while at < len(tokens):
            token, word = tokens[at], tokens[at][0].lower()
            value, stop = self._read(tokens, keys, at)
            if stop > at:
                doubtful = stop == at + 1 and (word in self._rules.ambiguous or token[0].isupper())
                yield Numeral(value, token.start(), tokens[stop - 1].end(), doubtful)
            elif rank := self._ordinals.get(word) or _ROMAN.get(token[0]):
                yield Numeral(rank, *token.span(), doubtful=True, ordinal=True)
            at = max(stop, at + 1)

    def _read(self, tokens: list[re.Match[str]], keys: list[str], at: int) -> tuple[float, int]:
        """The number that begins at a token, and the token after it: groups below a thousand, each with its scale."""
        total, ceiling, first = 0.0, float("inf"), at
        while at < len(tokens) and (at == first or (_follows(tokens, at) and not tokens[at].lastgroup)):
            group, stop = self._group(tokens, keys, at)
            scale = 1
            while stop < len(tokens) and keys[stop] in self._scales and (stop == at or _follows(tokens, stop)):
                if self._scales[keys[stop]] <= scale:
                    break
                scale *= self._scales[keys[stop]]
                stop += 1
            # "Millones de personas" counts nothing, and in "dos mil un día" the article is no unit.
            is_vague = group is None and scale != 1000
            if (
                is_vague
                or scale >= ceiling
                or (at > first and scale == 1 and stop == at + 1 and keys[at] in self._rules.ambiguous)
            ):
                break
            total, ceiling, at = total + (1 if group is None else group) * scale, scale, stop
            if scale == 1:
                break
        return total, at

    def _group(self, tokens: list[re.Match[str]], keys: list[str], at: int) -> tuple[float | None, int]:
        if tokens[at].lastgroup:
            return _digits(tokens[at]), at + 1
        if keys[at] in self._first_words:
            for stop in range(min(at + _MOST_WORDS, len(tokens)), at, -1):
                value = self._values.get(" ".join(keys[at:stop]))
                if value is not None and all(_follows(tokens, inner) for inner in range(at + 1, stop)):
                    return self._with_tens(tokens, keys, value, stop)
        # Italian writes thousands as one word: duemilatrecento.
        for scale in self._rules.fused_scales:
            head, found, tail = keys[at].partition(scale)
            if found and (head or tail) and all(not part or part in self._values for part in (head, tail)):
                return self._values.get(head, 1) * self._scales[scale] + self._values.get(tail, 0), at + 1
        return None, at

    def _with_tens(self, tokens: list[re.Match[str]], keys: list[str], value: float, at: int) -> tuple[float, int]:
        """Hundreds with what follows them, which writers join in more ways than the CLDR: *dues-centes cinquanta*."""
        if value and not value % 100 and at < len(tokens) and _follows(tokens, at) and not tokens[at].lastgroup:
            for stop in range(min(at + _MOST_WORDS, len(tokens)), at, -1):
                rest = " ".join(keys[at:stop])
                if self._values.get(rest, 100) < 100 and rest not in self._rules.ambiguous:
                    return value + self._values[rest], stop
        return value, at


def _key(spelling: str) -> str:
    return unaccented(spelling.replace("\u00ad", "").replace("-", " "))


def _follows(tokens: list[re.Match[str]], at: int) -> bool:
    return bool(_JOINT.fullmatch(tokens[at].string, tokens[at - 1].end(), tokens[at].start()))


def _digits(token: re.Match[str]) -> float:
    if token.lastgroup == "fraction":
        return _FRACTIONS[token[0]]
    thousands = {"grouped": "[.' ]", "english": ","}.get(token.lastgroup or "")
    digits = re.sub(thousands, "", token[0]) if thousands else token[0]
    return float(re.sub("[,']", ".", digits))


@once
def get_numerals(language: Language) -> Numerals:
    """The process's reader of a language's numbers."""
    return Numerals(language)
