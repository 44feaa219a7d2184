"""The rules that tell a mentioned word from a used one, compiled and indexed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from operator import or_

from safelex.catalog.cues import Construction, CueFile, cue_files
from safelex.datafiles import YamlFile
from safelex.languages import Language
from safelex.once import once
from safelex.schema import Finding
from safelex.syntax.index import PatternIndex, places
from safelex.syntax.patterns import Compiler, Labels, Pattern


@dataclass(frozen=True, eq=False)
class Rule:
    """What a rule reports, and its exceptions."""

    finding: Finding
    unless: list[Pattern]


class Cues:
    """One language's rules, with the words that each pattern needs."""

    def __init__(self, lang: str, *sources: YamlFile) -> None:
        files = [(source, source.read(CueFile)) for source in sources]
        compiler = Compiler({name: members for _, file in files for name, members in file.classes.items()})
        self.grammar = compiler.slot("<grammar>").words
        self.openers = compiler.slot("<opener>").words
        self.before_verb = compiler.slot("<not>|<pronoun>|<adverb>").words
        self.plain_verbs = compiler.slot("<is>|<has>|<auxiliary>").words
        self.before_noun = compiler.slot("<determiner>|<of-the>|<at-the>").words
        self.after_verb = compiler.slot("<not>|<adverb>").words
        self.light_verbs = compiler.slot("<light-verb>").words
        self.base_endings = compiler.slot("<base-ending>").endings
        self.verb_endings = compiler.slot("<verb-ending>").endings
        self._unless = [compiler.pattern(text) for _, file in files for text in file.unless]
        self.rules: dict[str, Rule] = {}
        # A trigger is a set of words of which a pattern needs one. The rarest is indexed, and the others are listed.
        self._patterns: list[tuple[Rule, Pattern, list[frozenset[str]]]] = []
        self._by_rarest: defaultdict[str, int] = defaultdict(int)
        for source, file in files:
            for number, entry in enumerate(file.rules):
                try:
                    self._add(f"{lang}.mention.{entry.id}", entry, compiler)
                except ValueError as error:
                    raise source.error(("rules", number), str(error)) from None
        self._index = PatternIndex([pattern for _, pattern, _ in self._patterns])

    def _add(self, name: str, entry: Construction, compiler: Compiler) -> None:
        if name not in self.rules:
            if not entry.why:
                raise ValueError('a new rule needs a "why"')
            finding = Finding(category="mention", verdict="block", rule=name, message=entry.why)
            self.rules[name] = Rule(finding, list(self._unless))
        rule = self.rules[name]
        rule.unless.extend(map(compiler.pattern, entry.unless))
        for pattern in map(compiler.pattern, entry.patterns):
            rarest, *others = compiler.triggers(pattern)
            for word in rarest:
                self._by_rarest[word] |= 1 << len(self._patterns)
            self._patterns.append((rule, pattern, others))

    def worth_trying(self, tokens: Sequence[Labels], at: int) -> list[tuple[Rule, Pattern]]:
        """The patterns that suit a token and its neighbours, and have the words they need, in the files' order."""
        labels = set(chain.from_iterable(tokens))
        bits = reduce(or_, filter(None, map(self._by_rarest.get, labels)), 0)
        bits &= self._index.suiting(tokens[at - 1], tokens[at], tokens[at + 1] if at + 1 < len(tokens) else ("",))
        found = map(self._patterns.__getitem__, places(bits))
        return [(rule, pattern) for rule, pattern, others in found if not any(map(labels.isdisjoint, others))]


@once
def get_cues(language: Language) -> Cues:
    """The process's mention rules for a language."""
    return Cues(language.code, *cue_files(language))
