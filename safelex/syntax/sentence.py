"""The words around a target, with contractions undone."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Literal

from safelex.languages.parser import Token
from safelex.passage import Target
from safelex.syntax.grammar import Features, Grammar
from safelex.text.normal import TAG

Kind = Literal[
    "noun", "pronoun", "adjective", "verb", "adverb", "determiner", "number", "preposition", "clitic", "coordinator",
    "link", "comma", "bracket", "stop", "other",
]  # fmt: skip
"""A participle is an adjective. A link is a relative or a subordinating conjunction."""

# Agreement does not reach further than this many characters, and it keeps the work for one target bounded.
_REACH = 400
# Quote marks and tags are no units: agreement and elision pass through them.
_UNIT = re.compile(rf"({TAG.pattern})|\w+(?:(?:[-'·]|(?<=\d)[.,](?=\d))\w+)*'?|[^\w\s\"'“”«»„‹›*]")
_START = attrgetter("start")
_ATTACHED = re.compile(r"(?:[-'][^\W\d_]{1,3}\b)+")


@dataclass(slots=True)
class Unit:
    """A word or mark in lower case. The two parts of a contraction share one span."""

    text: str
    start: int
    end: int
    token: Token | None = None
    pos: str = ""
    kind: Kind = "stop"

    def tag(self, feature: str) -> str | None:
        """One of the tagger's Universal Dependencies features."""
        return self.token.morph.get(feature) if self.token else None

    @property
    def parsed_as_subject(self) -> bool:
        return self.token is not None and self.token.dep.startswith("nsubj")

    @property
    def finite(self) -> bool:
        return self.kind == "verb" and self.tag("VerbForm") not in ("Inf", "Ger")


_EDGE = Unit("", 0, 0)


class Sentence(dict[int, Unit]):
    """Units by index. The whole target is the one at `at`, and past either end there is a stop."""

    def __init__(self, target: Target, grammar: Grammar) -> None:
        self.grammar = grammar
        self.text = text = target.passage.text
        self._tokens = target.passage.tokens
        end = target.end
        # In [[menjar]]-ne the pronoun belongs to the word, since its shape depends on the verb.
        if (attached := _ATTACHED.match(text, end)) and grammar.morphology.split_enclitics(
            text[target.start : attached.end()].lower()
        )[1]:
            end = attached.end()
        self.attached = text[target.end : end]
        self.units = list(self._read(max(0, target.start - _REACH), target.start))
        self.at = len(self.units)
        self.units.append(self._unit(text[target.start : end].lower(), target.start, end, target.head))
        self.units += self._read(end, end + _REACH)
        super().__init__(enumerate(self.units))
        self.shouting = text[self[0].start : self.units[-1].end].isupper()

    def __missing__(self, i: int) -> Unit:
        return _EDGE

    def with_target_as(self, kind: Kind) -> "Sentence":
        """The same sentence, but for the target's kind."""
        other = copy(self)
        other[self.at] = replace(self[self.at], kind=kind)
        other.units = list(other.values())
        return other

    def skip(self, i: int, step: int, kinds: tuple[Kind, ...]) -> int:
        """The first index from `i` on, going by `step`, whose unit is of none of these kinds."""
        while 0 <= i < len(self.units) and self.units[i].kind in kinds:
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

    def is_verb(self, i: int, lemmas: Collection[str]) -> bool:
        """Whether a unit is a form of one of these verbs, participles included."""
        unit = self[i]
        if unit.kind == "adjective":
            forms = self.grammar.morphology.verb(unit.text) if self.is_participle(i) else ()
            return any(form.tense == "participle" and form.lemma in lemmas for form in forms)
        return unit.kind == "verb" and any(lemma in lemmas for lemma in self.grammar.lemmas(unit.text))

    def is_infinitive(self, i: int) -> bool:
        morphology = self.grammar.morphology
        # After an article, poder and deber are nouns.
        return morphology.is_infinitive(morphology.split_enclitics(self[i].text)[0]) and (
            self[i].kind == "verb" or "noun" not in morphology.parts_of_speech(self[i].text)
        )

    def is_participle(self, i: int) -> bool:
        return self.grammar.morphology.is_participle(self[i].text)

    def is_compound(self, i: int) -> bool:
        """Whether an adjective is part of the verb before it: ha sequestrato, son necesarias."""
        words = self.grammar.agreement
        verb = self.skip(i - 1, -1, ("adverb",))
        return self.is_verb(verb, words.copulas) or (self.is_verb(verb, (words.have,)) and self.is_participle(i))

    def is_elided_object(self, i: int) -> bool:
        """Whether a unit is an object pronoun that has lost the vowel which shows its gender."""
        word = self[i].text
        return word.endswith("'") and self.grammar.full_form(word, "pronoun") in self.grammar.clitics.object

    def is_circumstance(self, i: int) -> bool:
        """Whether a noun is one of time."""
        return self[i].text in self.grammar.times

    def ends_numeral(self, i: int) -> bool:
        """Whether an indefinite article is the end of a number: treinta y un días."""
        joined = self[i - 1].kind == "coordinator" and self[i - 2].kind == "number"
        plural = joined and self.grammar.morphology.noun(self[i + 1].text).number == "pl"
        return plural and self.grammar.rows.get(self[i].text) == self.grammar.indefinite

    def phrase_start(self, noun: int) -> int:
        """Where the determiners and adjectives before a noun begin."""
        start = i = noun
        if self[i - 1].kind == "link" and self[i - 1].text in self.grammar.rows:
            return i - 1  # Cuya casa.
        if self[i - 1].text in self.grammar.determiners.invariable and self.grammar.is_article(self[i - 2].text):
            start = i = i - 1  # La cui casa.
        while self[i - 1].kind in ("determiner", "number", "adjective", "adverb", "coordinator"):
            i -= 1
            if self[i].kind == "coordinator" and not self[i - 1].kind == self[i + 1].kind == "adjective":
                break
            if self[i].kind in ("determiner", "number"):
                start = i
                if self.grammar.is_article(self[i].text):
                    counted = (self[i - 2].kind, self[i - 1].kind) == ("coordinator", "number")  # Tutte e tre le.
                    first = i - 3 if counted else i - 1
                    row = self.grammar.rows.get(self[first].text)
                    return first if row and not self.grammar.determiners.before_article.isdisjoint(row) else i
            elif start == i + 1 == noun and self[i].kind == "adjective" and not self.is_compound(i):
                start = i
        return start

    def phrase_head(self, start: int) -> int | None:
        """The noun or pronoun of the phrase that begins here."""
        i = self.skip(start, 1, ("determiner", "number", "adjective", "adverb"))
        if self[i].kind in ("noun", "pronoun"):
            return i
        return i - 1 if self[start].kind in ("determiner", "number") else None

    def features(self, noun: int) -> list[Features]:
        """The genders and numbers that a noun or pronoun can have here. Its determiners know best."""
        unit, grammar = self[noun], self.grammar
        if unit.text in grammar.shown:
            return grammar.shown[unit.text]
        entry = grammar.morphology.noun(unit.text.partition(" ")[0])
        free = unit.pos == "PROPN" or unit.kind == "pronoun"
        gender = grammar.agreement.subjects.get(unit.text, "common" if free else entry.gender)
        possible = [Features(g, n) for n in ("sg", "pl") for g in ("m", "f")]
        for i in range(noun - 1, self.phrase_start(noun) - 1, -1):
            if self.ends_numeral(i):
                break
            if self[i].kind == "determiner":
                possible = [f for f in possible if f in grammar.shown.get(self[i].text, possible)] or possible
            elif self[i].kind == "adjective" and len(shown := grammar.readings(self[i].text)) == 1:
                possible = [f for f in possible if f in shown] or possible
        if unit.pos == "PROPN" and len(possible) == 4:
            return possible[:2]
        possible = [f for f in possible if f.number == entry.number] or possible
        # El is also the feminine of el agua, but only there.
        if len(possible) > 1 and gender == "common" and self[noun - 1].text in grammar.definite[::2]:
            return possible[:1]
        return [f for f in possible if f.gender == gender] or possible

    def _unit(self, word: str, start: int, end: int, token: Token) -> Unit:
        # The tagger finds names that have no capital.
        return Unit(
            word, start, end, token, "NOUN" if token.pos == "PROPN" and self.text[start].islower() else token.pos
        )

    def _read(self, start: int, end: int) -> Iterator[Unit]:
        for found in _UNIT.finditer(self.text, start, end):
            begin, stop = found.span()
            while begin < stop and not found[1]:
                # An elided word is a unit (l'home); a pronoun after its verb is not (veure'l).
                cut = self.text.find("'", begin, stop) + 1 or stop
                word = self.text[begin:cut].lower()
                if word.endswith("'") and not self.grammar.is_elided(word):
                    if cut == stop and stop < end:
                        word, cut, stop = word[:-1], cut - 1, stop - 1
                    elif stop - cut < 3 and self.text[cut:stop].isascii():
                        word, cut = self.text[begin:stop].lower(), stop
                place = bisect_right(self._tokens, begin, key=_START) - 1
                for part in self.grammar.expansions.get(word, (word,)):
                    yield self._unit(part, begin, cut, self._tokens[place])
                begin = cut
