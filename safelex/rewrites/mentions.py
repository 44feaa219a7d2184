"""Was a word that the original talks about replaced, or a name altered?"""

from collections import Counter
from collections.abc import Iterator

from safelex.checks.judge import HOUSE_MENTION, mention_of
from safelex.checks.site import Site
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Finding

_QUOTES = frozenset("\"'«»“”‹›*_")


def replaced_mentions(change: Change) -> Iterator[Spot]:
    """A word that the original talks about and the rewrite lacks, or a name in which one word was changed."""
    old, new = change.old, change.new
    if change.is_addition or not (gone := _mentioned(old, set(Counter(old.words) - Counter(new.words)))):
        return
    spoken_of = {site.phrase.own[0] for _, site in _mentioned(old, old.spelt & new.spelt)}
    still = _mentioned(new, new.spelt)
    stays = {site.phrase.own[0] for _, site in still}
    come = [(finding, site) for finding, site in still if site.phrase.own[0] not in spoken_of]
    by_neighbour = {neighbour: site for _, site in come for neighbour in _neighbours(site)}
    words_come = [site for finding, site in come if not _is_in_name(finding, site)]
    for finding, before in gone:
        word = before.phrase.own[0]
        # A word that is still there has been replaced only if another is now spoken of in its stead.
        if word in stays or (word in new.spelt and (_is_in_name(finding, before) or not words_come)):
            continue
        after = next(filter(None, map(by_neighbour.get, _neighbours(before))), None)
        # A name may be left out or explained, but not altered. A word that is spoken of must stay.
        spoken = not _is_in_name(finding, before) and (words_come or _is_quoted(before))
        if after or spoken or finding.rule.endswith(HOUSE_MENTION):
            yield Spot(finding, before, after or next(iter(words_come), None))


def _is_in_name(finding: Finding, site: Site) -> bool:
    return site.target.text.istitle() or finding.rule.endswith(("name", "title"))


def _is_quoted(site: Site) -> bool:
    text, start, end = site.target.passage.text, site.target.start, site.target.end
    return text[start - 1 : start] in _QUOTES and text[end : end + 1] in _QUOTES


def _mentioned(text: Text, among: set[str]) -> list[tuple[Finding, Site]]:
    wanted = among - text.catalog.forms.loose
    sites = (text.site(at, at + 1) for at, word in enumerate(text.words) if word in wanted)
    return [(finding, site) for site in sites if (finding := mention_of(site.target, text.catalog))]


def _neighbours(site: Site) -> list[tuple[int, str]]:
    """The nearest content word on each side."""
    _, words, start, end = site.phrase
    sides = (
        [word for word in side if word not in site.catalog.forms.loose] for side in (words[:start][::-1], words[end:])
    )
    return [(direction, side[0]) for direction, side in enumerate(sides) if side]
