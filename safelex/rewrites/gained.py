"""What a rewrite brought in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from safelex.catalog.terms import Match
from safelex.checks.concepts import KEEPING
from safelex.checks.identity import group_for_trait
from safelex.checks.judge import mention_of
from safelex.checks.offensive import offence
from safelex.checks.person import is_about_person
from safelex.checks.site import Phrase, Site
from safelex.checks.spotting import spot
from safelex.languages.parser import get_parser
from safelex.rewrites.mentions import is_quoted
from safelex.rewrites.softening import get_gravity
from safelex.rewrites.texts import Change, Spot
from safelex.syntax.people import names_person
from safelex.text.normal import unaccented

# The cosine above which a word that went is taken for the literal sense of one that came: "porcino", "cerdo".
_SAME_THING = 0.5
_SAME_TOPIC = 0.4
_PLACE_STEM = 3
# A word this common (Zipf) stands in any text, and is no sign that it replaced what an entry's `only_for` names.
_EVERYDAY = 5.3


class _Newcomer(Site):
    """A word that the rewrite brought in. Whether *zorra* is a person there shows in what it stands for."""

    def __init__(self, site: Site, change: Change) -> None:
        super().__init__(site.target, site.catalog)
        self._change = change

    @cached_property
    def person(self) -> bool | None:
        return is_about_person(self.target, self.catalog, self._stands_for_person)

    def _stands_for_person(self) -> bool | None:
        change = self._change
        if change.lost_group:
            return True
        parser, word = get_parser(self.catalog.language), self.phrase.own[0]
        if change.lost_people <= 0:
            # Nobody went, so it is a thing, unless it is an epithet that has nothing to do with the text.
            return None if self._is_epithet() and not parser.nearest(word, change.old.content, _SAME_TOPIC) else False
        nearest = parser.nearest(word, change.dropped, _SAME_THING)
        # The vectors take "organismos" for people, so only the lists are asked.
        return None if nearest is None else bool(names_person(nearest, self.catalog.language, guess=False))

    def _is_epithet(self) -> bool:
        """*la bruixa de la síndica*, *la muy arpía*."""
        head = self.target.head
        return any(
            (child.dep == "advmod" and child.i == head.i - 1)
            or (child.dep == "nmod" and 0 < child.i - head.i <= 3 and names_person(child.lower, self.catalog.language))
            for child in head.children
        )


def offences(change: Change) -> Iterator[Spot]:
    """Offence that the original did not have."""
    old, new = change.old, change.new
    had = {match.term for match in spot(replace(old.phrase, text=""), change.catalog)}
    for match in spot(replace(new.phrase, text=""), change.catalog):
        is_kept = match.term in had or (match.size == 1 and new.words[match.start] in old.spelt)
        if (is_kept and not _leaves_quotation(match, change)) or _is_factual(match, change):
            continue
        # "Un milió i mig de persones" has no "mig persona" in it.
        if match.size > 1 and any(q.start <= new.span_of(match)[0] < q.end and not q.implied for q in new.quantities):
            continue
        if (
            match.value.only_for
            and match.size == 1
            and change.catalog.dictionary.zipf(new.words[match.start]) > _EVERYDAY
        ):
            continue
        place = _Newcomer(new.at(match), change)
        # With the word before it, which may be its noun or show that its capital is a name's.
        first = max(match.start - 1, 0)
        phrase = Phrase(new.site(first, match.end).target.text, new.words, first, match.end)
        if finding := offence(match, phrase, place, change):
            yield Spot(finding, None, place)


def _leaves_quotation(match: Match[object], change: Change) -> bool:
    """Whether the original only quotes a word, and the rewrite quotes it and then uses it as its own."""
    old, new = change.old, change.new
    word = new.words[match.start]
    before, after = (
        [is_quoted(t.site(at, at + 1)) for at, own in enumerate(t.words) if own == word] for t in (old, new)
    )
    if not before or not all(before) or is_quoted(place := new.at(match)):
        return False
    return (any(after) or change.is_addition) and mention_of(place.target, change.catalog) is None


def _is_factual(match: Match[object], change: Change) -> bool:
    """*La Alemania nazi*, in a text about the war."""
    gravity = get_gravity(change.catalog)
    is_label = match.size == 1 and gravity.labels.find(change.new.words, match.start, match.end)
    return bool(is_label and any(terms.find(change.old.nearby.words) for terms in (gravity.labels, gravity.politics)))


def stereotypes(change: Change) -> Iterator[Spot]:
    """A group that the original does not speak of, where it had a negative trait."""
    if change.is_addition or not change.is_trait:
        return
    old, catalog = change.old, change.catalog
    trait = old.at(next(old.without(change.new, catalog.traits)))
    # To explain "homófobo" a rewrite has to name the group that it is aimed at.
    if any(match.value.subject == "discrimination" for match in trait.concepts):
        return
    for match, place in _new_groups(change):
        phrase = Phrase(place.target.text, change.new.words, match.start, match.end)
        # Words are not aligned, so the two may have nothing to do with each other.
        for finding in group_for_trait(place, change, phrase):
            yield Spot(finding.model_copy(update={"verdict": "review"}), trait, place)


def _new_groups(change: Change) -> Iterator[tuple[Match[object], Site]]:
    old, new, catalog = change.old, change.new, change.catalog
    for (match, place), *_ in new.concepts.values():
        if match.value.kind == "group" and not catalog.listed(match.value, *KEEPING).find(old.words):
            yield match, place
    named = {people.value for people in catalog.peoples.find(old.words)}
    # A people is often named after a place that the original has: Rumanía, rumanos.
    places = {unaccented(word)[:_PLACE_STEM] for word in old.spelt}
    for people in new.without(old, catalog.peoples):
        if people.value not in named and unaccented(new.words[people.start])[:_PLACE_STEM] not in places:
            yield people, new.at(people)
