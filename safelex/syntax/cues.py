"""The rules that tell a mentioned word from a used one, compiled and indexed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from operator import or_

from safelex.catalog.cues import Construction, CueFile, cue_files
from safelex.datafiles import YamlFile
from safelex.languages import Language
from safelex.once import once
from safelex.schema import Finding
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
        self._patterns: list[tuple[Rule, Pattern]] = []
        # A trigger is a set of words of which a pattern needs one. Many patterns share one, so each has a bit.
        self._bits: dict[frozenset[str], int] = {}
        self._met_by: defaultdict[str, int] = defaultdict(int)
        # Under a pattern's rarest trigger: its place in `_patterns`, and the bits of all its triggers.
        self._by_rarest: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for source, file in files:
            for number, entry in enumerate(file.rules):
                try:
                    self._add(f"{lang}.mention.{entry.id}", entry, compiler)
                except ValueError as error:
                    raise source.error(("rules", number), str(error)) from None

    def _add(self, name: str, entry: Construction, compiler: Compiler) -> None:
        if name not in self.rules:
            if not entry.why:
                raise ValueError('a new rule needs a "why"')
            finding = Finding(category="mention", verdict="block", rule=name, message=entry.why)
            self.rules[name] = Rule(finding, list(self._unless))
        rule = self.rules[name]
        rule.unless.extend(map(compiler.pattern, entry.unless))
        for pattern in map(compiler.pattern, entry.patterns):
            bits = [self._bit(trigger) for trigger in compiler.triggers(pattern)]
            self._by_rarest[bits[0]].append((len(self._patterns), reduce(or_, bits)))
            self._patterns.append((rule, pattern))

    def _bit(self, trigger: frozenset[str]) -> int:
        if trigger not in self._bits:
            self._bits[trigger] = bit = 1 << len(self._bits)
            for word in trigger:
                self._met_by[word] |= bit
        return self._bits[trigger]

    def worth_trying(self, tokens: Iterable[Labels]) -> list[tuple[Rule, Pattern]]:
        """The patterns that have the words they need among some tokens, in the files' order."""
        met = reduce(or_, filter(None, map(self._met_by.get, set(chain.from_iterable(tokens)))), 0)
        groups = (group for bit, group in self._by_rarest.items() if bit & met)
        places = [place for group in groups for place, needed in group if needed & met == needed]
        return [self._patterns[place] for place in sorted(places)]


@once
def get_cues(language: Language) -> Cues:
    """The process's mention rules for a language."""
    return Cues(language.code, *cue_files(language))
