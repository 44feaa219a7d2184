"""Does the candidate name something grave or shameful that the target has nothing to do with?"""

from collections.abc import Iterator
from dataclasses import replace

from safelex.catalog.entries import Offensive
from safelex.catalog.terms import Match
from safelex.checks.claims import claim_of
from safelex.checks.concepts import is_accepted
from safelex.checks.likeness import is_akin, shares_pole
from safelex.checks.site import Phrase, Site
from safelex.checks.spotting import is_innocent
from safelex.schema import Finding

# The cosine from which a target that no list has is taken for a synonym of a `mild` word, and of a graver one.
_SYNONYM = 0.6
_CLOSE_SYNONYM = 0.75


def charged(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Flag *iniciativa* → *estafa* and *docents* → *esclaus*, but not *sostreure* → *robar*."""
    catalog = site.catalog
    for match in catalog.charged.find(candidate.own):
        entry = match.value
        if not _is_asserted(match, candidate, site) or _suits(match, site, candidate):
            continue
        if entry.applies == "always" or site.person:
            yield Finding(category=entry.category, verdict="review", rule=entry.id, message=entry.reason)
            return


def _is_asserted(match: Match[Offensive], candidate: Phrase, site: Site) -> bool:
    """Whether the candidate calls the target so: *sin mentiras* and *víctima de un robo* do not."""
    catalog, before = site.catalog, candidate.own[: match.start]
    if catalog.negators.find(before) or catalog.forms.loose.intersection(before) - catalog.forms.articles:
        return False
    placed = replace(match, start=match.start + candidate.start, end=match.end + candidate.start)
    return site.fits(match) and not is_innocent(placed, candidate, catalog)


def _suits(match: Match[Offensive], site: Site, candidate: Phrase) -> bool:
    """Whether the lexicons, or else the vectors, show that the author spoke of such a thing."""
    entry, catalog = match.value, site.catalog
    if site.has(catalog.listed(entry, "words", "unless_for")) or site.offences or site.is_name:
        return True
    is_harm = any(named.value.kind == "harm" for named in site.concepts)
    is_mild = entry.severity == "mild"
    # The people that a harm is said of are mostly its victims, so it excuses no word against them.
    if is_mild and (site.is_trait or (is_harm and entry.applies == "always")):
        return True
    # Whether one harm may stand for another is for the target's concept to say.
    if is_accepted(site, candidate) or (is_harm and catalog.concepts.find(candidate.own)):
        return True
    if shares_pole(site, candidate, loose=True):
        return True
    # Words for people are all near one another.
    if site.names_people:
        return False
    words = [match.term, *candidate.own[match.start : match.end]]
    is_near = is_akin(site, words, _SYNONYM if is_mild else _CLOSE_SYNONYM)
    # Of a word that has neither a vector nor a pole nothing is known, and it may well be a hard word for a fault.
    return is_near or (is_near is None and not claim_of(site.phrase, catalog).stances and is_mild)
