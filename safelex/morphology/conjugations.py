"""The conjugations of `rules/<lang>/verbs.yaml`, each worked out into a full table of endings."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pydantic import model_validator

from safelex.datafiles import Data
from safelex.morphology.forms import Gender, Number, Tense
from safelex.morphology.tables import Row, Rows, Words


class Inflection(NamedTuple):
    """A cell of a conjugation."""

    tense: Tense
    person: int | None = None
    number: Number | None = None
    gender: Gender | None = None


_NUMBERS: tuple[Number, ...] = ("sg", "pl")
_GENDERS: tuple[Gender, ...] = ("m", "f")


def slots(tense: Tense) -> list[Inflection]:
    """The cells of a tense, in the order in which the rule files write them."""
    if tense in ("infinitive", "gerund"):
        return [Inflection(tense)]
    if tense == "participle":
        return [Inflection(tense, None, number, gender) for number in _NUMBERS for gender in _GENDERS]
    return [Inflection(tense, person, number) for number in _NUMBERS for person in (1, 2, 3) if _has(tense, person)]


def _has(tense: Tense, person: int) -> bool:
    # The other persons of the imperative are those of the subjunctive.
    return tense != "imperative" or person == 2


class ModelRule(Data):
    """The verbs that end alike and conjugate alike, told by how they differ from an earlier model."""

    ending: str
    id: str = ""
    like: str = ""
    verbs: Words = frozenset()
    vowel: str = ""
    becomes: dict[str, str] = {}
    stems: dict[str, str] = {}
    forms: dict[Tense, Row] = {}


class VerbRules(Data):
    """`rules/<lang>/verbs.yaml`."""

    spelling: dict[str, dict[str, str]]
    series: dict[str, dict[Tense, Row]]
    models: list[ModelRule]
    examples: dict[Tense, Rows[Row]]

    @model_validator(mode="after")
    def _is_consistent(self) -> "VerbRules":
        earlier = {""}
        for model in self.models:
            if unknown := ({model.like} - earlier) | (model.stems.keys() - self.series.keys()):
                raise ValueError(f'the model "{model.ending}" names "{min(unknown)}", which is not defined above it')
            earlier.add(model.id or model.ending)
            for table in (model.forms, *(self.series[name] for name in model.stems)):
                for tense, row in table.items():
                    if len(row) != len(slots(tense)):
                        raise ValueError(f'the {tense} of "{model.ending}" needs {len(slots(tense))} forms')
        return self


class Respelling(NamedTuple):
    """Letters that change where stem and ending meet: busc + e → busque."""

    left: str
    right: str
    written: str


class Cell(NamedTuple):
    """The endings of a slot, the usual one first, and the vowel that the stem takes before them."""

    endings: tuple[str, ...]
    mark: str = ""


@dataclass(frozen=True, eq=False)
class Model:
    """A conjugation. Its endings replace `ending` in the infinitive."""

    rule: ModelRule
    cells: Mapping[Inflection, Cell]
    spelling: tuple[Respelling, ...]

    def forms(self, lemma: str, slot: Inflection) -> list[str]:
        """The ways to write one slot of a verb."""
        endings, mark = self.cells.get(slot, _MISSING)
        rule = self.rule
        stem = lemma.removesuffix(rule.ending)
        if slot.tense != "infinitive":
            if mark in rule.becomes:
                stem = replace_last(stem, rule.vowel, rule.becomes[mark])
            if stem.endswith(self._respelt):
                return [self.join(stem, ending) for ending in endings]
        return [*map(stem.__add__, endings)]

    def recipe(self, slot: Inflection) -> Hashable:
        """All that `forms` goes by. Two models with one recipe give the same forms of any verb."""
        endings, mark = self.cells.get(slot, _MISSING)
        change = (self.rule.vowel, self.rule.becomes[mark]) if mark in self.rule.becomes else None
        return self.rule.ending, endings, change, self.spelling

    @cached_property
    def _respelt(self) -> tuple[str, ...]:
        return tuple(change.left for change in self.spelling)

    def join(self, stem: str, ending: str) -> str:
        """A stem and an ending, spelt as one word."""
        for left, right, written in self.spelling:
            if stem.endswith(left) and ending.startswith(right):
                return stem.removesuffix(left) + written + ending.removeprefix(right)
        return stem + ending


_MISSING = Cell(())


def replace_last(stem: str, old: str, new: str) -> str:
    """The stem with its last `old` replaced, if it has one."""
    return new.join(stem.rsplit(old, 1))


def build_models(rules: VerbRules) -> list[Model]:
    """Every model with what it inherits filled in."""
    models: dict[str, Model] = {}
    for rule in rules.models:
        cells = dict(_inherited(rule, models[rule.like])) if rule.like else {}
        for name, stem in rule.stems.items():
            cells.update(_cells(rules.series[name], stem))
        cells.update(_cells(rule.forms, ""))
        cells.setdefault(Inflection("infinitive"), Cell((rule.ending,)))
        changes = rules.spelling.get(rule.ending, {})
        spelling = tuple(Respelling(*meeting.partition("+")[::2], written) for meeting, written in changes.items())
        models[rule.id or rule.ending] = Model(rule, cells, spelling)
    return list(models.values())


def _inherited(rule: ModelRule, parent: Model) -> Iterator[tuple[Inflection, Cell]]:
    stem = rule.ending.removesuffix(parent.rule.ending)
    for slot, cell in parent.cells.items():
        if slot.tense != "infinitive":
            yield slot, Cell(tuple(parent.join(stem, end) for end in cell.endings), cell.mark) if stem else cell


def _cells(table: Mapping[Tense, Row], stem: str) -> Iterator[tuple[Inflection, Cell]]:
    for tense, row in table.items():
        for slot, written in zip(slots(tense), row, strict=True):
            if written != "_":
                endings = written.rstrip("*^")
                variants = tuple(stem + ending.strip("0") for ending in endings.split("/") if ending != "-")
                yield slot, Cell(variants, written.removeprefix(endings))
