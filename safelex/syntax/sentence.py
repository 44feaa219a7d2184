"""One sentence as a row of units, each with its kind, gender and number. Asides are marked once."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Literal

from safelex.languages.tokens import Token
from safelex.passage import Passage
from safelex.syntax.grammar import ANY_FEATURES, Features, get_grammar
from safelex.syntax.patterns import Labels
from safelex.text.normal import without_tags

Kind = Literal[
    "noun", "pronoun", "adjective", "verb", "adverb", "determiner", "number", "preposition", "clitic", "coordinator",
    "link", "comma", "bracket", "stop", "other",
]  # fmt: skip
"""A participle is an adjective. A link is a relative or a subordinating conjunction."""
Span = tuple[int, int]

LABELS: dict[Kind, str] = {
    "noun": "NOUN", "pronoun": "PRON", "adjective": "ADJ", "verb": "VERB", "adverb": "ADV", "determiner": "DET",
    "number": "NUM", "preposition": "PREP", "clitic": "CLITIC", "coordinator": "COORD", "link": "LINK", "comma": ",",
    "bracket": "BRACKET", "stop": "EDGE", "other": "OTHER",
}  # fmt: skip
"""How a pattern asks for each kind."""

# So many characters are read on each side of a target, which bounds the work for it.
REACH = 800
_LONGEST_ASIDE = 30
_START = attrgetter("start")
_END = re.compile(r"[.!?…]+(?=[\"'”»)\]]*(?:\s|<|$))|\n\s*\n")
# The dot of an initial, a title or a short word after which the sentence goes on: J. Pla, Dra. Pons, art. 28.
_ABBREVIATION = re.compile(
    r"\b(?:(?:[A-Z]|[B-DF-HJ-NP-TV-Z][b-df-hj-np-tv-z]{1,2}a?)\.(?= ?\w)|[^\W\d]{1,4}\.(?= [a-z\d]|[,)]))"
)
_ATTACHED = re.compile(r"(?:[-'][^\W\d_]{1,3}\b)+")
_CLOSERS = {"(": ")", "[": "]", "–": "–", "—": "—", "-": "-"}


@dataclass(slots=True)
class Unit:
    """A word or mark in lower case. The two parts of a contraction share one span."""

    text: str
    start: int
    end: int
    token: Token | None = None
    pos: str = ""
    """The tagger's part of speech, which `kind` may overrule."""
    kind: Kind = "stop"
    rule: str | None = None
    """The id of the rule in `tagging.yaml` that last set the kind."""

    def tag(self, feature: str) -> str | None:
        """One of the tagger's Universal Dependencies features."""
        return self.token.morph.get(feature) if self.token else None

    @property
    def parsed_as_subject(self) -> bool:
        return self.token is not None and self.token.dep.startswith("nsubj")

    @property
    def is_name(self) -> bool:
        return self.pos == "PROPN" and self.kind == "noun"

    @property
    def finite(self) -> bool:
        return self.kind == "verb" and self.tag("VerbForm") not in ("Inf", "Ger")


_OUTSIDE = Unit("", 0, 0)


def sentence_spans(text: str, start: int, end: int) -> Iterator[Span]:
    """The sentences of a stretch of text, each with its closing mark."""
    offset = start
    for found in _END.finditer(_without_abbreviations(text[offset:end])):
        yield start, offset + found.end()
        start = offset + found.end()
    yield start, end


def _without_abbreviations(text: str) -> str:
    return _ABBREVIATION.sub(lambda found: found[0][:-1] + " ", text) if "." in text[:-1] else text


class Sentence(dict[int, Unit]):
    """Units by index, with an empty stop at each end and past it. `tagging.py` gives them their kinds.

    A `target` is kept whole, as the unit at `at`.
    """

    def __init__(self, passage: Passage, span: Span, target: tuple[Span, Token] | None = None) -> None:
        self.language = passage.language
        self.grammar = get_grammar(passage.language)
        self.text = passage.text
        self._parse = passage.tokens
        self.span = first, last = span
        self.units = [Unit("", first, first)]
        self.at = -1
        if target:
            (start, end), token = target
            self.units += self._read(first, start)
            self.at, first = len(self.units), self._with_pronouns(start, end)
            self.units.append(self._unit(self.text[start:first].lower(), start, first, token))
        self.units += self._read(first, last)
        self.units.append(Unit("", self.units[-1].end, self.units[-1].end))
        super().__init__(enumerate(self.units))
        self.shouting = self.text[slice(*span)].isupper()
        self.tokens: list[Labels] = [("", "EDGE")] * len(self.units)
        self.memo: dict[object, object] = {}
        """What other modules have worked out from the kinds as they now are."""
        self._features: dict[int, list[Features]] = {}

    def __missing__(self, i: int) -> Unit:
        return _OUTSIDE

    def set_kind(self, i: int, kind: Kind) -> None:
        """Give a unit its kind, and the labels by which patterns then find it."""
        unit = self.units[i]
        unit.kind = kind
        extra = ("FINITE" if unit.finite else "NONFINITE") if kind == "verb" else "NAME" if unit.is_name else "ANY"
        words = (unit.text, self.word(i)) if unit.text in self.grammar.listed_words else ("",)
        self.tokens[i] = (*words, LABELS[kind], extra, "ANY")
        self.memo.clear()
        self._features.clear()

    @cached_property
    def asides(self) -> dict[tuple[int, int], list[int]]:
        """From a bracket, dash or comma and a direction (1 or -1) to the marks that may end an aside there."""
        pairs: list[Span] = []
        opened: list[int] = []
        commas: list[list[int]] = [[]]
        for i, unit in enumerate(self.units):
            if opened and unit.text == _CLOSERS[self[opened[-1]].text]:
                pairs.append((opened.pop(), i))
                commas.pop()
            elif unit.text in _CLOSERS:
                opened.append(i)
                commas.append([])
            elif unit.text == ",":
                # An aside may hold one comma of its own.
                pairs += [(comma, i) for comma in commas[-1][-2:] if i - comma < _LONGEST_ASIDE]
                commas[-1].append(i)
        ends: dict[tuple[int, int], list[int]] = {}
        for first, last in pairs:
            ends.setdefault((first, 1), []).append(last)
            ends.setdefault((last, -1), []).append(first)
        return ends

    def skip(self, i: int, step: int, kinds: tuple[Kind, ...]) -> int:
        """The first index from `i` on, going by `step`, whose unit is of none of these kinds."""
        while self[i].kind in kinds:
            i += step
        return i

    def index(self, token: Token) -> int | None:
        """The unit that a token of the parse belongs to."""
        i = bisect_right(self.units, token.start, key=_START) - 1
        return i if i >= 0 and token.start < self.units[i].end else None

    def head(self, i: int) -> int | None:
        """The unit on which the parser hangs this one."""
        token = self[i].token
        return self.index(token.head) if token else None

    def word(self, i: int) -> str:
        """A unit's full form: `de` for `d'`."""
        return self.grammar.full_form(self[i].text, "pronoun" if self[i].kind == "clitic" else None)

    def written(self, i: int) -> str:
        """A unit as the writer spelt it."""
        return self.text[self[i].start : self[i].end]

    def is_verb(self, i: int, lemmas: Collection[str]) -> bool:
        """Whether a unit is a form of one of these verbs, participles included."""
        unit = self[i]
        if unit.kind == "adjective":
            forms = self.grammar.morphology.verb(unit.text) if self.is_participle(i) else ()
            return any(form.tense == "participle" and form.lemma in lemmas for form in forms)
        return unit.kind == "verb" and not self.grammar.lemmas(unit.text).isdisjoint(lemmas)

    def is_infinitive(self, i: int) -> bool:
        morphology = self.grammar.morphology
        # After an article, poder and deber are nouns.
        return morphology.is_infinitive(morphology.split_enclitics(self[i].text)[0]) and (
            self[i].kind == "verb" or "noun" not in morphology.parts_of_speech(self[i].text)
        )

    def is_participle(self, i: int) -> bool:
        return self.grammar.morphology.is_participle(self[i].text)

    def is_time(self, i: int) -> bool:
        """Whether a noun is one of time."""
        return self[i].text in self.grammar.times

    def phrase_start(self, noun: int) -> int:
        """Where the determiners and adjectives before a noun begin."""
        grammar, start, i = self.grammar, noun, noun - 1
        while self[i].kind in ("determiner", "number", "adjective", "adverb") or self._is_inner(i):
            if self[i].kind in ("determiner", "number"):
                start = i
                if grammar.is_article(self[i].text):  # Only a word such as todo stands before an article.
                    row = grammar.rows.get(self[i - 1].text, ())
                    return i if grammar.determiners.before_article.isdisjoint(row) else i - 1
            i -= 1
        if self[i].kind == "link" and self[i].text in grammar.rows:
            return i  # Cuya casa.
        predicate = self[i].kind == "verb" and self.is_participle(noun - 1)
        return noun - 1 if start == noun and self[noun - 1].kind == "adjective" and not predicate else start

    def _is_inner(self, i: int) -> bool:
        """Whether a link stands between an article and its noun: una vera e propria svolta, la cui casa."""
        if self[i].kind == "link":
            return self[i].text in self.grammar.determiners.invariable and self[i - 1].kind == "determiner"
        joins = self[i].kind == "coordinator" and self[i - 1].kind == "adjective"
        return (
            joins and self[i + 1].kind in ("adjective", "determiner") and not self.grammar.is_article(self[i + 1].text)
        )

    def phrase_head(self, start: int) -> int | None:
        """The noun or pronoun of the phrase that begins here."""
        i = self.skip(start, 1, ("determiner", "number", "adjective", "adverb"))
        if self._is_inner(i) and self[i + 2].kind == "noun":
            i += 2
        if self[i].kind in ("noun", "pronoun"):
            return i
        return i - 1 if self[start].kind in ("determiner", "number") else None

    def features(self, i: int) -> list[Features]:
        """The genders and numbers that a unit can have here, the likeliest first."""
        if i not in self._features:
            self._features[i] = self._find_features(i)
        return self._features[i]

    def _find_features(self, i: int) -> list[Features]:
        unit, grammar = self[i], self.grammar
        if unit.kind in ("clitic", "verb"):
            return grammar.object_features(unit.text) or ANY_FEATURES
        if unit.text in grammar.shown and unit.kind != "noun":
            return grammar.shown[unit.text]
        if unit.kind == "noun":
            return self._noun_features(i)
        if gender := grammar.agreement.subjects.get(unit.text):
            return [Features(gender, "pl" if unit.tag("Number") == "Plur" else "sg")]
        return (grammar.readings(unit.text) if unit.kind == "adjective" else None) or ANY_FEATURES

    def _noun_features(self, noun: int) -> list[Features]:
        """A noun's determiners know best, then the dictionary, then the adjective after it."""
        grammar, start = self.grammar, self.phrase_start(noun)
        entry = grammar.morphology.noun(self[noun].text.partition(" ")[0]) if not self[noun].is_name else None
        possible = ANY_FEATURES
        # In presero dagli orientali | nozioni and treinta y un días, the words before are not the noun's own.
        if entry and entry.number == "pl" and self[start].kind == "determiner":
            if self[start - 1].kind == "coordinator":
                possible = [f for f in possible if f.number == "pl"]
            if self[noun - 1].kind == "adjective" and len(self.features(noun - 1)) > 1:
                possible = narrowed(possible, [f for f in possible if f == (entry.gender, "pl")])
        for i in range(noun - 1, start - 1, -1):
            if self[i].kind in ("determiner", "adjective", "link"):
                possible = narrowed(possible, self.features(i))
        if entry is None:
            return possible[:2] if len(possible) == len(ANY_FEATURES) else possible
        possible = narrowed(possible, [f for f in possible if f.number == entry.number])
        after = self.features(noun + 1) if self[noun + 1].kind == "adjective" else []
        # A bare noun's gender is the dictionary's guess, and an adjective that can be no other noun's knows better.
        if not (
            len(after) == 1 and after[0] in possible and (after[0].gender == entry.gender or self._owns_next(noun))
        ):
            possible = narrowed(possible, [f for f in possible if f.gender == entry.gender])
        # El is also the feminine of el agua, but only there.
        if entry.gender == "common" and self[noun - 1].text in grammar.definite[::2]:
            return possible[:1]
        return narrowed(possible, after)

    def _owns_next(self, noun: int) -> bool:
        """Whether the adjective after a noun can be no other's: no tiene cura conocida."""
        if self[noun - 1].kind in ("verb", "stop") and not self.is_participle(noun + 1):
            return True
        if self[noun - 1].kind == "preposition" and self[noun - 2].kind != "noun":  # The tagger may have missed one.
            return False
        [shown] = self.features(noun + 1)
        others = (i for i in range(noun) if self[i].kind in ("noun", "pronoun"))
        return not any(self[i].is_name or shown in self.features(i) for i in others)

    def _with_pronouns(self, start: int, end: int) -> int:
        """In [[menjar]]-ne the pronoun belongs to the word, since its shape depends on the verb."""
        found = _ATTACHED.match(self.text, end)
        is_pronoun = found and self.grammar.morphology.split_enclitics(self.text[start : found.end()].lower())[1]
        return found.end() if found and is_pronoun else end

    def _unit(self, word: str, start: int, end: int, token: Token) -> Unit:
        # The tagger finds names that have no capital.
        pos = "NOUN" if token.pos == "PROPN" and self.text[start].islower() else token.pos
        return Unit(word, start, end, token, pos)

    def _read(self, start: int, end: int) -> Iterator[Unit]:
        # Agreement and elision pass through tags.
        text = without_tags(_without_abbreviations(self.text[start : end + 2]))
        for word, first, last in self.grammar.written_words(text[: end - start]):
            token = self._parse[bisect_right(self._parse, start + first, key=_START) - 1]
            for part in self.grammar.expansions.get(word, (word,)):
                yield self._unit(part, start + first, start + last, token)


def narrowed(possible: list[Features], shown: Collection[Features]) -> list[Features]:
    """The possible features that a word shows too. One that shows none of them tells nothing."""
    return [features for features in possible if features in shown] or possible
