"""The rules of `constructions.yaml`, `tagging.yaml` and `links.yaml`: their shapes, their index, and matching them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Generic, Literal, TypeVar, cast

from pydantic import Field

from safelex.datafiles import RULES, Data, YamlFile, packaged
from safelex.languages import Language
from safelex.once import once
from safelex.syntax.grammar import Features, get_grammar
from safelex.syntax.index import CACHE_SIZE, PatternIndex, places
from safelex.syntax.patterns import Compiler, Labels, Pattern, Tests
from safelex.syntax.predicates import PREDICATES
from safelex.syntax.sentence import LABELS, Kind, Sentence

_LONGEST_REPEAT = 60
_NAMES = (*PREDICATES, "agrees", "its-subject", "its-head", *LABELS.values(), "ANY", "NAME", "FINITE", "NONFINITE")


class Configuration(Data):
    """Holds where one of the `patterns` matches and none of `unless` does."""

    id: str
    why: str
    patterns: list[str]
    unless: list[str] = []


class SyntaxRule(Configuration):
    """Each example is a language, a sentence with its target `[[marked]]`, a candidate, and the result or `unsure`."""

    examples: Annotated[list[tuple[str, str, str, str]], Field(min_length=1)]


class TagRule(SyntaxRule):
    kind: Kind


class LinkRule(SyntaxRule):
    choose: Literal["nearest", "parser", "only", "never"] = "nearest"
    shares: Literal["both", "gender"] = "both"


class ConstructionFile(Data):
    classes: dict[str, str]
    constructions: list[Configuration]


class LinkFile(Data):
    agreement: list[LinkRule]
    subjects: list[LinkRule]


C = TypeVar("C", bound=Configuration)


@dataclass(frozen=True, slots=True, eq=False)
class Compiled(Generic[C]):
    """A rule with its patterns built."""

    rule: C
    patterns: tuple[Pattern, ...]
    unless: tuple[Pattern, ...]


class RuleIndex(Generic[C]):
    """Rules in their file's order."""

    def __init__(self, rules: Sequence[Compiled[C]]) -> None:
        self.rules = rules
        self._patterns = [(rule, pattern) for rule in rules for pattern in rule.patterns]
        # An exception that three tokens decide is known before any test is asked, and tests need the dictionary.
        self._exceptions = [(rule, pattern) for rule in rules for pattern in rule.unless if pattern.is_local]
        self._index = PatternIndex([pattern for _, pattern in (*self._patterns, *self._exceptions)])
        self._picked = lru_cache(CACHE_SIZE)(self._pick)
        self.worth_trying = lru_cache(CACHE_SIZE)(self._worth_trying)

    def _worth_trying(self, before: Labels, token: Labels, after: Labels) -> Sequence[tuple[Compiled[C], Pattern]]:
        """The patterns that a word and its two neighbours do not rule out."""
        return self._picked(self._index.suiting(before, token, after))

    def _pick(self, bits: int) -> list[tuple[Compiled[C], Pattern]]:
        count = len(self._patterns)
        excepted = {self._exceptions[place][0] for place in places(bits >> count)}
        suiting = (self._patterns[place] for place in places(bits) if place < count)
        return [(each, pattern) for each, pattern in suiting if each not in excepted]


class Rulebook:
    """The shared rules, compiled with one language's words."""

    def __init__(self, language: Language, constructions: YamlFile, tagging: YamlFile, links: YamlFile) -> None:
        shared = constructions.read(ConstructionFile)
        names = (*_NAMES, *(each.id for each in shared.constructions))
        self._compiler = Compiler(get_grammar(language).word_classes | shared.classes, _LONGEST_REPEAT, names)
        listed = self._index(constructions, "constructions", shared.constructions).rules
        self.constructions = {each.rule.id: each for each in listed}
        stages = tagging.read(dict[str, list[TagRule]])
        self.tagging = {stage: self._index(tagging, stage, rules) for stage, rules in stages.items()}
        self.links = {table: self._index(links, table, rules) for table, rules in links.read(LinkFile)}

    def _index(self, source: YamlFile, key: str, rules: Sequence[C]) -> RuleIndex[C]:
        compiled = []
        for number, rule in enumerate(rules):
            try:
                patterns, unless = (tuple(map(self._compiler.pattern, each)) for each in (rule.patterns, rule.unless))
                if unknown := {pattern.capture for pattern in patterns} - {"", "head", "verb"}:
                    raise ValueError(f'unknown capture "{min(unknown)}"; write head= or verb=')
            except ValueError as error:
                raise source.error((key, number), str(error)) from None
            compiled.append(Compiled(rule, patterns, unless))
        return RuleIndex(compiled)


@once
def get_rulebook(language: Language) -> Rulebook:
    """The process's rules of syntax for a language."""
    return Rulebook(language, *(packaged(RULES / f"{name}.yaml") for name in ("constructions", "tagging", "links")))


class Matcher:
    """Matches patterns around one unit. A word `agrees` if it can have one of `features`, by default the unit's."""

    def __init__(self, sentence: Sentence, at: int, features: Collection[Features] | None = None) -> None:
        self._sentence = sentence
        self._at = at
        self._features = features

    def fits(self, pattern: Pattern) -> bool:
        # The anchor's tests come last, since they need the dictionary.
        fits = pattern.fits(self._sentence.tokens, self._at, self)
        return fits and (not pattern.tags or self.passes(pattern.tags, self._at))

    def captures(self, pattern: Pattern) -> Iterator[int]:
        anchored = pattern.target is None or not pattern.target.refuses(self._sentence.tokens[self._at])
        if anchored and self.passes(pattern.tags, self._at):
            yield from pattern.captures(self._sentence.tokens, self._at, self)

    def is_excepted(self, rule: Compiled[C]) -> bool:
        return any(map(self.fits, rule.unless))

    def passes(self, tests: Tests, at: int) -> bool:
        for choice in tests:
            for name in choice:
                if self._holds(name.removeprefix("!"), at) != (name[0] == "!"):
                    break
            else:
                return False
        return True

    def beyond(self, stretch: str, at: int, step: int) -> Iterable[int]:
        kind = self._sentence[at].kind
        if kind == "bracket" or (kind == "comma" and stretch == "ASIDE"):
            return [end + step for end in self._sentence.asides.get((at, step), ())]
        return ()

    def _holds(self, name: str, at: int) -> bool:
        sentence = self._sentence
        if predicate := PREDICATES.get(name):
            return bool(predicate(sentence, at))
        if name == "its-subject":  # The parser hangs a subject on the main verb, and the auxiliaries beside it.
            above = sentence.head(at)
            auxiliary = sentence[self._at].pos == "AUX" and above == sentence.head(self._at)
            return sentence[at].parsed_as_subject and (above == self._at or auxiliary)
        if name == "its-head":
            return sentence.head(self._at) == at
        if name != "agrees":
            return stands_in(sentence, at, name)
        wanted = sentence.grammar.readings(sentence[self._at].text) if self._features is None else self._features
        return any(features in wanted for features in sentence.features(at))


def stands_in(sentence: Sentence, i: int, construction: str) -> bool:
    """Whether a unit is the anchor of one of the constructions in `constructions.yaml`."""
    if (known := sentence.memo.get((construction, i))) is None:
        rule, matcher = get_rulebook(sentence.language).constructions[construction], Matcher(sentence, i)
        known = i in sentence and any(map(matcher.fits, rule.patterns)) and not matcher.is_excepted(rule)
        sentence.memo[construction, i] = known
    return bool(known)


def heads(sentence: Sentence, i: int, construction: str) -> Iterator[int]:
    """The units that a construction captures around this one: by its patterns' order, then the nearest first."""
    rule, matcher = get_rulebook(sentence.language).constructions[construction], Matcher(sentence, i)
    if not matcher.is_excepted(rule):
        for pattern in rule.patterns:
            yield from matcher.captures(pattern)


def head(sentence: Sentence, i: int, construction: str) -> int | None:
    """The first of `heads`."""
    if (key := ("head", construction, i)) not in sentence.memo:
        sentence.memo[key] = next(heads(sentence, i, construction), None)
    return cast(int | None, sentence.memo[key])
