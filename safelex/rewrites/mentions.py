"""Was a word that the original talks about replaced, or a name altered?"""

from collections import Counter
from collections.abc import Iterator

from rapidfuzz import fuzz

from safelex.checks.judge import HOUSE_MENTION, mention_of
from safelex.checks.site import Site
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Finding
from safelex.text.normal import unaccented

# The likeness (0 to 100) from which two words are spellings or forms of one, and the letters that a name's forms share.
_VARIANT, _NAME_STEM = 72, 5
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
        if after and _is_in_name(finding, before) and not _alters_name(before, after):
            after = None
        # A name may be left out or explained, but not altered. A word that is spoken of must stay.
        spoken = not _is_in_name(finding, before) and (words_come or is_quoted(before))
        if after or spoken or finding.rule.endswith(HOUSE_MENTION):
            yield Spot(finding, before, after or next(iter(words_come), None))


def _alters_name(before: Site, after: Site) -> bool:
    """Whether one word took another's place in a name that is otherwise the same, and is no other spelling of it."""
    if _is_variant(before.target.text, after.target.text):
        return False
    if not before.target.text.istitle():
        return _neighbours(before) == _neighbours(after)
    return _rest_of_name(before) == _rest_of_name(after)


def _is_variant(first: str, second: str) -> bool:
    """Another spelling or form, or an acronym."""
    return second.isupper() or fuzz.ratio(unaccented(first.lower()), unaccented(second.lower())) >= _VARIANT


def _rest_of_name(site: Site) -> list[list[str]]:
    """The capitalised words that a word runs on from, and into."""
    passage, loose = site.target.passage, site.catalog.forms.loose
    at = site.target.overlapping(passage.words)
    sides = []
    for step, first in ((-1, at.start - 1), (1, at.stop)):
        side, index = [], first
        while 0 <= index < len(passage.words):
            word, inner = passage.words[index], passage.words[index - step]
            gap = passage.text[min(word.end, inner.end) : max(word.start, inner.start)]
            if gap.strip(" '") or not (passage.text[word.start].isupper() or word.text in loose):
                break
            side += [] if word.text in loose else [word.text]
            index += step
        sides.append(side)
    return sides


def changed_names(change: Change) -> Iterator[Spot]:
    """One person or place for another, after the same word: *en Lleida* → *en Girona*."""
    old, new = change.old, change.new
    if change.is_addition:
        return
    come = {new.words[at - 1]: at for at in _names_only_in(new, old.nearby)}
    for at in _names_only_in(old, new.nearby):
        if (other := come.get(old.words[at - 1])) and not _is_variant(old.words[at], new.words[other]):
            spans = (text.passage.words[index][1:] for text, index in ((old, at), (new, other)))
            yield change.spot("fact-changed", "review", *spans)


def _names_only_in(text: Text, other: Text) -> Iterator[int]:
    """Where the text has a proper name that is no common word, and of which the other has nothing."""
    starts = {start for start, _ in text.sentence_spans}
    for at, word in enumerate(text.passage.words):
        is_name = at > 0 and word.start not in starts and text.passage.text[word.start : word.end].istitle()
        if is_name and unaccented(word.text)[:_NAME_STEM] not in unaccented(other.lower):
            lemma = text.catalog.dictionary.lemma(word.text)
            if (lemma is None or lemma.istitle()) and not text.catalog.peoples.find([word.text]):
                yield at


def _is_in_name(finding: Finding, site: Site) -> bool:
    return site.target.text.istitle() or finding.rule.endswith(("name", "title"))


def is_quoted(site: Site) -> bool:
    """Whether quotation marks or emphasis enclose the site alone."""
    text, start, end = site.target.passage.text, site.target.start, site.target.end
    return text[start - 1 : start] in _QUOTES and text[end : end + 1] in _QUOTES


def _mentioned(text: Text, among: set[str]) -> list[tuple[Finding, Site]]:
    wanted = among - text.catalog.forms.loose
    sites = (text.site(at, at + 1) for at, word in enumerate(text.words) if word in wanted)
    return [(finding, site) for site in sites if (finding := mention_of(site.target, text.catalog))]


def _neighbours(site: Site) -> list[tuple[int, str]]:
    """The nearest content word on each side."""
    words, start, end = site.phrase.words, site.phrase.start, site.phrase.end
    sides = (
        [word for word in side if word not in site.catalog.forms.loose] for side in (words[:start][::-1], words[end:])
    )
    return [(direction, side[0]) for direction, side in enumerate(sides) if side]
