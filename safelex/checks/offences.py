"""The words of a text that offend as they stand, so that a page can veil them."""

import re

from safelex.catalog import Catalog
from safelex.catalog.entries import Offensive
from safelex.catalog.terms import Match
from safelex.checks.judge import mention_of
from safelex.checks.site import Site
from safelex.checks.spotting import spot
from safelex.passage import Passage, Target
from safelex.schema import Span

# A word with digits or signs inside it may be a disguise: m4ric0n, p*ta.
_DISGUISE = re.compile(r"(?<![\w@$*#])(?=\w{0,30}[\d@$*#])[\w@$*#]{3,30}(?![\w@$*#])")


def find_offences(passage: Passage, catalog: Catalog, *, cited: bool) -> list[Span]:
    """Where each offensive word stands in the text as it came, in order. `cited` words stand in no sentence."""
    spans = {(word.start, word.end) for word in passage.words}
    spans |= {found.span() for found in _DISGUISE.finditer(passage.text) if any(map(str.isalpha, found[0]))}
    sites = (Site(Target(passage, *span), catalog) for span in sorted(spans))
    return [
        passage.source.to_original(site.target.start, site.target.end)
        for site in sites
        if any(_offends(match, site, cited) for match in spot(site.phrase, catalog))
    ]


def _offends(match: Match[Offensive], site: Site, cited: bool) -> bool:
    """*Cerdo* offends when it is said of a person, or cited as a word; on a farm it does not."""
    entry = match.value
    if entry.only_for:
        return False
    is_harsh = entry.severity in ("slur", "insult")
    if is_harsh and (cited or mention_of(site.target, site.catalog)):
        return True
    if not cited and not site.fits(match):
        return False
    if entry.applies == "always" or site.person:
        return True
    # A noun does not show whom it is said of, and a slur that leaks is worse than a vixen that is veiled.
    return (is_harsh and site.person is None) or (entry.severity == "slur" and site.target.head.pos == "NOUN")
