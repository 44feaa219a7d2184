"""Verbs: of the conjugations that fit an infinitive, the dictionary picks one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import get_args

from safelex.languages.dictionary import Dictionary
from safelex.morphology.conjugations import Inflection, Model, VerbRules, build_models, replace_last, slots
from safelex.morphology.forms import Tense, VerbForm
from safelex.morphology.tables import CACHE_SIZE, Endings

# These tell the conjugations apart, and are seldom another word as well.
_PROBES = (
    Inflection("present", 3, "pl"),
    Inflection("present", 3, "sg"),
    Inflection("present-subjunctive", 3, "pl"),
    Inflection("preterite", 3, "pl"),
    Inflection("future", 3, "sg"),
    Inflection("gerund"),
    Inflection("participle", None, "sg", "m"),
)
# A verb that the dictionary lacks must have this many of them in use, and be too long for that to be chance.
_ENOUGH_FORMS = 3
_LONG_ENOUGH = 7
_SHORTEST_STEM = 2
# Written prose is mostly in the third person. In powers of ten.
_UNUSUAL_PERSONS: dict[int | None, float] = {1: 1.0, 2: 1.6}
_TENSES = get_args(Tense)
_PARTICIPLES = frozenset(slots("participle"))


@dataclass(frozen=True, slots=True)
class _Way:
    """How to get from a form's stem back to an infinitive."""

    letters: str
    ending: str
    changed: str = ""
    vowel: str = ""


class Verbs:
    """One language's verbs."""

    def __init__(self, rules: VerbRules, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        models = build_models(rules)
        self._listed = {verb: model for model in models for verb in model.rule.verbs}
        self._models = Endings((model.rule.ending, model) for model in models if not model.rule.verbs)
        self._productive = {model.rule.ending for model in models if not model.rule.verbs}
        self.infinitive_endings = tuple(
            {end[-2:] for model in models for end in model.cells[Inflection("infinitive")].endings}
        )
        ways: dict[tuple[str, _Way], set[Inflection]] = {}
        for model in models:
            for ending, way, slot in _ways_back(model):
                ways.setdefault((ending, way), set()).add(slot)
        by_ending: dict[str, list[tuple[_Way, frozenset[Inflection]]]] = {}
        for (ending, way), found in ways.items():
            by_ending.setdefault(ending, []).append((way, frozenset(found)))
        self._ways = Endings(by_ending.items())
        self._participle_endings = tuple(
            {ending[-3:] for (ending, _), found in ways.items() if not found.isdisjoint(_PARTICIPLES)}
        )
        self._model = lru_cache(CACHE_SIZE)(self._choose)
        self.readings = lru_cache(CACHE_SIZE)(self._readings)

    def conjugate(self, lemma: str, form: VerbForm) -> str | None:
        """One form of a verb, or None if the word is no known verb or lacks the form."""
        tense = "present-subjunctive" if form.tense == "imperative" and form.person != 2 else form.tense
        if tense == "participle":
            slot = Inflection(tense, None, form.number or "sg", form.gender or "m")
        else:
            slot = (
                Inflection(tense) if tense in ("infinitive", "gerund") else Inflection(tense, form.person, form.number)
            )
        model = self._model(lemma)
        variants = model.forms(lemma, slot) if model else []
        return next(filter(self._dictionary.knows, variants), variants[0] if variants else None)

    def is_infinitive(self, word: str) -> bool:
        """Whether the word is one. Quick for most words that are not."""
        return word.endswith(self.infinitive_endings) and any(f.tense == "infinitive" for f in self.readings(word))

    def is_listed(self, lemma: str) -> bool:
        """Whether the rules or the dictionary have the word as a verb. Quicker than `is_infinitive`, and stricter."""
        if lemma in self._listed:
            return True
        if not lemma.endswith(self.infinitive_endings) or not self._dictionary.knows(lemma):
            return False
        forms = (form for _, model in self._models.match(lemma) for form in model.forms(lemma, _PROBES[0]))
        return lemma in map(self._dictionary.lemma, forms) or self._model(lemma) is not None

    def is_participle(self, word: str) -> bool:
        """Whether the word can be one. Quick for most words that cannot."""
        return word.endswith(self._participle_endings) and any(f.tense == "participle" for f in self.readings(word))

    def possible(self, word: str) -> dict[str, bool]:
        """Every verb that the word may be a form of, known or not, and whether it would be that verb's participle."""
        found: dict[str, bool] = {}
        filed_under = self._dictionary.lemma(word)
        for lemma, way, filled, is_cut in self._infinitives(word):
            productive = is_cut and way.ending in self._productive
            # Choosing a verb's conjugation is slow, so a regular ending is taken on trust, as is a verb not in use.
            if lemma != filed_under and (way.changed or not productive):
                if (lemma in self._listed or self._dictionary.zipf(lemma)) and (model := self._model(lemma)):
                    filled = frozenset(slot for slot in filled if word in model.forms(lemma, slot))
                elif not productive:
                    continue
            if filled:
                found[lemma] = found.get(lemma, False) or not filled.isdisjoint(_PARTICIPLES)
        return found

    def _infinitives(self, word: str) -> Iterator[tuple[str, _Way, frozenset[Inflection], bool]]:
        """Each infinitive that a way leads to, with the word's cells in it and whether it has a stem and an ending."""
        for size, ways in self._ways.filed(word):
            cut = word[: len(word) - size]
            is_cut = size > 0 and len(cut) >= _SHORTEST_STEM
            for way, filled in ways:
                stem = cut + way.letters
                if not way.changed:
                    yield stem + way.ending, way, filled, is_cut
                elif way.changed in stem:
                    yield replace_last(stem, way.changed, way.vowel) + way.ending, way, filled, is_cut

    def _readings(self, word: str) -> tuple[VerbForm, ...]:
        found = set()
        for lemma, _, filled, _ in self._infinitives(word):
            if self._may_be_verb(lemma) and (model := self._model(lemma)):
                found |= {VerbForm(lemma, *slot) for slot in filled if word in model.forms(lemma, slot)}
        return tuple(sorted(found, key=self._rarity) if len(found) > 1 else found)

    def _rarity(self, form: VerbForm) -> tuple[float, str, str, str]:
        unusual = _UNUSUAL_PERSONS.get(form.person, 0) + _TENSES.index(form.tense) / 10
        return unusual - self._dictionary.zipf(form.lemma), form.lemma, form.tense, f"{form.number} {form.gender}"

    def _may_be_verb(self, lemma: str) -> bool:
        return (len(lemma) >= _LONG_ENOUGH and self._dictionary.zipf(lemma) > 0) or self._dictionary.knows(lemma)

    def _choose(self, lemma: str) -> Model | None:
        if lemma in self._listed:
            return self._listed[lemma]
        models = tuple(model for stem, model in self._models.match(lemma) if model.rule.vowel in stem)
        if not self._conjugates(lemma, models):
            return None
        evidence = [0.0] * len(models)
        for slot in _telling_probes(models):
            row = [model.forms(lemma, slot) for model in models]
            # A form that all the models share tells nothing, and weighing one is slow.
            for at, variants in enumerate(row if row.count(row[0]) < len(row) else ()):
                evidence[at] += max([self._weigh(form, lemma) for form in variants], default=0)
        return models[evidence.index(max(evidence))]

    def _conjugates(self, lemma: str, models: tuple[Model, ...]) -> bool:
        """Whether the dictionary files one of the forms under the word, or else lacks several that are in use."""
        unlisted = set()
        for form in (form for slot in _PROBES for model in models for form in model.forms(lemma, slot)):
            owner = self._dictionary.lemma(form)
            if owner == lemma != form:
                return True
            if owner is None and form != lemma:
                unlisted.add(form)
        return len(lemma) >= _LONG_ENOUGH and sum(self._weigh(form, lemma) > 0 for form in unlisted) >= _ENOUGH_FORMS

    def _weigh(self, form: str, lemma: str) -> float:
        # The dictionary also lists mistakes such as escribido, so use counts for more than being listed.
        owner, zipf = self._dictionary.lemma(form), self._dictionary.zipf(form)
        if owner == lemma:
            return zipf + 0.5
        # A form much commoner than its verb is another word's: pueden is not from podar.
        return zipf * 0.8 if zipf < self._dictionary.zipf(lemma) + 1 else 0


@cache
def _telling_probes(models: tuple[Model, ...]) -> list[Inflection]:
    """The probes that these models do not all make in the same way."""
    return [slot for slot in _PROBES if len({model.recipe(slot) for model in models}) > 1]


def _ways_back(model: Model) -> Iterator[tuple[str, _Way, Inflection]]:
    rule = model.rule
    plain = _Way("", rule.ending)
    for slot, (endings, mark) in model.cells.items():
        changed = rule.becomes.get(mark, "")
        way = _Way("", rule.ending, changed, rule.vowel) if changed else plain
        for ending in endings:
            yield ending, way, slot
            for left, right, written in model.spelling:
                if ending.startswith(right):
                    yield written + ending.removeprefix(right), replace(way, letters=left), slot
