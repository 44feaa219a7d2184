"""Is violence still told as violence, with the one who did it?"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from safelex.catalog import Catalog
from safelex.catalog.terms import Match, Terms, longest
from safelex.datafiles import LEXICONS, Data, packaged
from safelex.rewrites.roles import party
from safelex.rewrites.texts import Change, Spot, Text
from safelex.syntax.arguments import arguments

# How many words away another word settles the sense of a deed's.
_SENSE = 4


class _Deed(Data):
    words: list[str]
    of_people: list[str] = []
    unless_near: list[str] = []
    told_by: list[str] = []
    softened_by: list[str]


class _Lexicon(Data):
    deeds: dict[str, _Deed]
    plain_words: dict[str, list[str]]
    labels: list[str]
    politics: list[str]
    reflexives: frozenset[str]


class Gravity(NamedTuple):
    """`lexicons/<lang>/rewrites/gravity.yaml`, indexed. A deed's terms have the names of their lists for values."""

    deeds: dict[str, Terms[str]]
    plain_words: dict[str, Terms[str]]
    labels: Terms[str]
    politics: Terms[str]
    reflexives: frozenset[str]


@lru_cache(maxsize=16)
def get_gravity(catalog: Catalog) -> Gravity:
    """The words for violent deeds, and those that tell each subject of the protected concepts plainly."""
    lexicon = packaged(LEXICONS / catalog.language.code / "rewrites" / "gravity.yaml").read(_Lexicon)
    deeds = {
        name: Terms(catalog.forms, ((word, key) for key, words in deed for word in words))
        for name, deed in lexicon.deeds.items()
    }
    plain = {
        name: Terms(catalog.forms, ((word, name) for word in words)) for name, words in lexicon.plain_words.items()
    }
    labels, politics = (
        Terms(catalog.forms, zip(words, words, strict=True)) for words in (lexicon.labels, lexicon.politics)
    )
    return Gravity(deeds, plain, labels, politics, lexicon.reflexives)


def softened_deeds(change: Change) -> Iterator[Spot]:
    """*El ejército mató a treinta civiles* → *Treinta civiles murieron*, or → *Mataron a treinta civiles*."""
    old, new = change.old, change.new
    if change.is_addition:
        return
    for terms in get_gravity(change.catalog).deeds.values():
        if not (done := _deeds(terms, old)):
            continue
        if told := _tellings(terms, new):
            yield from _lost_agent(done, told, change)
            continue
        milder = next((match for match in new.without(old, terms) if match.value == "softened_by"), None)
        if milder or not _tellings(terms, new.paragraph):
            after = new.span_of(milder) if milder else None
            yield change.spot("softened", "block" if milder else "review", old.span_of(done[0]), after)
            return


def _deeds(terms: Terms[str], text: Text) -> list[Match[str]]:
    found = terms.find(text.words)
    senses = [match.start for match in found if match.value == "unless_near"]
    deeds = (match for match in longest(found) if all(abs(at - match.start) > _SENSE for at in senses))
    return [
        match
        for match in deeds
        if (match.value == "words" and (match.role != "verb" or text.at(match).is_verb))
        or (match.value == "of_people" and _reaches_person(match, text))
    ]


def _reaches_person(match: Match[str], text: Text) -> bool:
    """*Ejecutaron a los presos* and *los presos fueron ejecutados*, but not *los obreros ejecutaron las obras*."""
    start, end = text.span_of(match)
    if match.role == "verb" and text.at(match).target.head.pos == "NOUN":
        return False
    stems = text.clause_at(start).stems
    victims = [stem for stem in stems if stem.start >= end][:2]
    if text.at(match).target.head.morph.get("VerbForm") == "Part" and not text.at(match).is_verb:
        victims = [stem for stem in stems if stem.end <= start]
    return any(text.catalog.people.find([text.lower[stem.start : stem.end]]) for stem in victims)


def _tellings(terms: Terms[str], text: Text) -> list[Match[str]]:
    """The words that tell a deed. One after a reflexive pronoun tells an accident: *si è ferita*."""
    reflexives = get_gravity(text.catalog).reflexives
    return [
        match
        for match in terms.find(text.words)
        if match.value in ("words", "of_people")
        or (match.value == "told_by" and reflexives.isdisjoint(text.words[max(match.start - 2, 0) : match.start]))
    ]


def _lost_agent(done: list[Match[str]], told: list[Match[str]], change: Change) -> Iterator[Spot]:
    old, new, catalog = change.old, change.new, change.catalog
    verbs, tellings = {old.span_of(match)[0] for match in done}, {new.span_of(match)[0] for match in told}
    for doer in (act.doer for act in arguments(old.passage) if act.verb.start in verbs):
        if doer is None or doer.pos == "PRON":
            continue
        if party(doer.lower, catalog) in {party(word, catalog) for word in new.paragraph.content}:
            continue
        # Another word may name the same doer, so the rewrite must have nobody who does it, and no new word for people.
        others = {party(word, catalog) for word in new.content} - {party(word, catalog) for word in old.content}
        has_doer = any(act.doer for act in arguments(new.passage) if act.verb.start in tellings)
        if not has_doer and not catalog.people.find(sorted(others)):
            yield change.spot("agent-lost", "review", (doer.start, doer.end), None)
