"""Does the candidate bring in contempt that the target did not have?"""

from collections.abc import Iterator

from safelex.catalog import Catalog
from safelex.catalog.entries import Offensive
from safelex.catalog.terms import Match
from safelex.checks.alternatives import best_first
from safelex.checks.description import leads_to_object
from safelex.checks.site import Phrase, Site, Source
from safelex.checks.spotting import spot
from safelex.schema import Finding
from safelex.syntax.people import names_person
from safelex.text.normal import fold, spellings, words

_FORCE = {"contested": 0, "mild": 0, "insult": 1, "slur": 2}
# The subjects that attack nobody in particular, so that their words can stand for one another.
GENERAL_SUBJECTS = ("insults", "intelligence")


def offensive(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """One finding for each entry that the candidate brings in."""
    seen = set()
    for match in spot(candidate, site.catalog):
        if match.value.id not in seen and (finding := offence(match, candidate, site, site)):
            seen.add(match.value.id)
            yield finding


def offence(match: Match[Offensive], phrase: Phrase, place: Site, source: Source) -> Finding | None:
    """The finding for a term that stands at `place`, unless `source`, which it replaces, said as much."""
    entry, catalog = match.value, place.catalog
    if entry.only_for and not _is_aimed_at(entry, source, catalog):
        return None
    if not place.fits(match) or _is_name(match, phrase, place) or _already_said(entry, source):
        return None
    for concept in source.concepts:
        accepted = catalog.listed(concept.value, "words", "accept").find(phrase.words, match.start, match.end)
        # Accepting "cec" does not accept "ceguet", although that is one of its forms.
        if any(other.size > match.size or _is_listed_in(entry, other.term, place) for other in accepted):
            return None
    sure = entry.severity in ("slur", "insult")
    if entry.applies == "person":
        person = _said_of_person(match, phrase, place)
        if person is False or (person is None and not sure):
            return None
        sure = sure and person is True
    return Finding(
        category=entry.category,
        verdict="block" if sure else "review",
        rule=entry.id,
        message=entry.reason,
        alternatives=best_first(entry.better, place.target.text, catalog),
    )


def _is_aimed_at(entry: Offensive, source: Source, catalog: Catalog) -> bool:
    """Whether the target is among an entry's `only_for`, or is another name for a group that is."""
    groups = (match.value for match in source.concepts if match.value.kind == "group")
    return source.has(catalog.listed(entry, "only_for")) or any({*group.words} & {*entry.only_for} for group in groups)


def _is_listed_in(entry: Offensive, term: str, place: Site) -> bool:
    return any(match.value is entry for match in place.catalog.offensive.find(spellings(fold(term))))


def _already_said(entry: Offensive, source: Source) -> bool:
    """Whether the author chose a word of the same force: *tonto* may stand for *necio*."""
    for chosen in source.offences:
        if chosen is entry:
            return True
        # One of an entry's `equals` excuses that entry, and no stronger word: "ingenu" is "babau", but not "imbècil".
        if entry.severity != "mild" and not any(chosen is label for label in source.labels):
            continue
        # An outdated term is seldom chosen to hurt, so it excuses no other.
        same_aim = chosen.subject == entry.subject and chosen.category != "stigma"
        same_aim = same_aim or {chosen.subject, entry.subject} <= {*GENERAL_SUBJECTS}
        coarser = entry.category == "vulgar" and chosen.category != "vulgar"
        if same_aim and not coarser and _FORCE[chosen.severity] >= _FORCE[entry.severity]:
            return True
    if entry.severity == "mild" and entry.category != "vulgar":
        return source.is_trait or any(chosen.subject in GENERAL_SUBJECTS for chosen in source.offences)
    return False


def _is_name(match: Match[Offensive], phrase: Phrase, place: Site) -> bool:
    """A capital that neither the start of a sentence nor shouting explains: *guerra di Troia*."""
    written = [phrase.text[word.start : word.end] for word in words(phrase.text)]
    at = match.start - phrase.start
    if not 0 <= at < len(written) or not written[at].istitle():
        return False
    inside_lower_case = at > 0 and written[at - 1].islower()
    return place.is_name or (inside_lower_case and match.value.severity != "slur" and not place.concepts)


def _said_of_person(match: Match[Offensive], phrase: Phrase, place: Site) -> bool | None:
    """A candidate may bring its own noun, as *billete inválido* and *niño inválido* do."""
    catalog, before = place.catalog, phrase.words[phrase.start : match.start]
    if leads_to_object(before, catalog):
        return False
    if before and (catalog.people.find(before[-1:]) or catalog.things.find(before[-1:])):
        return names_person(before[-1], catalog.language)
    return place.person
