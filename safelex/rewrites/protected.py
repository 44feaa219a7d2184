"""Does the rewrite still name the protected concepts and the peoples that the original names?"""

from collections.abc import Iterator

from safelex.catalog.entries import Concept
from safelex.catalog.terms import Match
from safelex.checks.concepts import KEEPING, concept_finding, listed_terms
from safelex.checks.identity import identity_finding
from safelex.checks.site import Site
from safelex.i18n import _
from safelex.rewrites.softening import get_gravity
from safelex.rewrites.texts import STEM, Change, Spot, Text
from safelex.schema import Finding, Span

# The model's chance that the original follows from the rewrite, from which a concept counts as said in other words.
_FOLLOWS = 0.95


def lost_concepts(change: Change) -> Iterator[Spot]:
    """Protected concepts that the rewrite says more weakly, confuses with another, or no longer says."""
    for places in () if change.is_addition else change.old.concepts.values():
        if fate := _fate(places[0][0].value, [site for _match, site in places], change):
            finding, match = fate
            yield Spot(finding, places[0][1], change.new.at(match) if match else None)


def _fate(concept: Concept, places: list[Site], change: Change) -> tuple[Finding, Match[str] | None] | None:
    """What became of a concept, with the words that took its place; None if the rewrite still says it."""
    old, new, catalog = change.old, change.new, change.catalog
    found = listed_terms(concept, new.phrase, catalog)
    site = places[0]
    kept = [match for match in found if match.value in KEEPING]
    covered = {at for match in kept for at in range(match.start, match.end)}
    weaker = [m for m in found if m.start not in covered and not old.spelt.issuperset(new.words[m.start : m.end])]
    is_harm, is_strict = concept.kind == "harm", concept.unlisted == "review"
    if weaker:
        # An accepted word that the original had as well, for something else, does not make up for a weaker one.
        kept = [m for m in kept if m.value == "words" or not old.spelt.issuperset(new.words[m.start : m.end])]
    if kept:
        # Where the original says it several times, one may stay and another be softened.
        apart = [match for match in weaker if not _in_sentence_with(match, covered, new)]
        softened_once = is_harm and apart and len({match.start for match in kept}) < len(places)
        return (concept_finding(concept, "unlisted", site), apart[0]) if softened_once else None
    if any(_same_family(place, new) for place in places) or catalog.listed(concept, "words").scattered(new.words):
        return None
    for match in weaker:
        if match.value == "confused_with" and (is_strict or new.at(match).person):
            return concept_finding(concept, "confused", site), match
    if _said_otherwise(concept, change, bool(weaker)) or _is_explained(concept, weaker, change):
        return None
    if weaker and is_harm:
        return concept_finding(concept, "softened", site), max(weaker, key=lambda match: match.size)
    softener = next(new.without(old, catalog.softeners), None) if is_harm else None
    if not softener and (not is_strict or _is_still_said(concept, site, change)):
        return None
    return _lost(concept, site), softener


def _lost(concept: Concept, site: Site) -> Finding:
    message = _("The original speaks of “{words}”, and nothing in the rewrite is known to say that.")
    return concept_finding(concept, "unlisted", site).model_copy(
        update={"message": message.format(words=site.target.text)}
    )


def _is_explained(concept: Concept, weaker: list[Match[str]], change: Change) -> bool:
    """Whether the rewrite brought in plain words that tell what it is: *desahucio*, *obligan a dejar la casa*."""
    terms = get_gravity(change.catalog).plain_words.get("groups" if concept.kind == "group" else concept.subject)
    plain = list(change.new.without(change.old, terms)) if terms else []
    # A plain word that the concept lists as a softening is one: "asesinato" drops the motive of a "feminicidio".
    return any(not any(other.overlaps(match) and other.size >= match.size for other in weaker) for match in plain)


def told_harms(change: Change) -> list[Span]:
    """Where the rewrite tells a harm of the original's, by its name or in plain words: *tratar peor*."""
    new, catalog = change.new, change.catalog
    harms = {match.value.id: match.value for match in catalog.concepts.find(change.old.words)}
    lists = (
        terms
        for harm in harms.values()
        if harm.kind == "harm"
        for terms in (get_gravity(catalog).plain_words.get(harm.subject), catalog.listed(harm, *KEEPING))
    )
    return [new.span_of(match) for terms in lists if terms for match in terms.find(new.words)]


def _is_still_said(concept: Concept, site: Site, change: Change) -> bool:
    """Whether the paragraph names it elsewhere, or the model finds that the rewrite says as much."""
    old, new = change.old, change.new
    if change.catalog.listed(concept, *KEEPING).find(new.paragraph.words):
        return True
    sentence = old.read(old.clause_at(site.target.start).sentence)
    answer = change.infer(new.read((0, len(new.lower))), sentence) if new.words else None
    return answer is not None and answer.entailment >= _FOLLOWS


def _same_family(site: Site, text: Text) -> bool:
    """Whether the text has a word that begins like each of the site's: *discriminan* for *discriminación*."""
    return all(word[:STEM] in text.stems for word in site.phrase.own if word not in site.catalog.forms.loose)


def _said_otherwise(concept: Concept, change: Change, softened: bool) -> bool:
    """Whether the rewrite has an accepted phrase in another order, or as grave a thing of the same kind."""
    if change.catalog.listed(concept, "accept").scattered(change.new.words):
        return True
    others = (places[0][0].value for places in change.new.concepts.values())
    return concept.kind == "harm" and not softened and any(other.subject == concept.subject for other in others)


def _in_sentence_with(match: Match[str], others: set[int], text: Text) -> bool:
    """Whether a word is in the sentence of one of the others or next to it, where it may be explaining it."""
    words, reach = text.passage.words, 30
    for other in others.intersection(range(match.start - reach, match.start + reach)):
        first, last = sorted((other, match.start))
        between = text.passage.text[words[first].end : words[last].start]
        if sum(map(between.count, ".!?")) <= (other < match.start):
            return True
    return False


def swapped_peoples(change: Change) -> Iterator[Spot]:
    """One people went and another came: *bambini ucraini*, *bambini russi*."""
    gone, come = _peoples(change.old, change.new), _peoples(change.new, change.old)
    if gone and come:
        yield Spot(identity_finding(gone, "other-people", "review"), gone, come)


def _peoples(text: Text, other: Text) -> Site | None:
    """The first name of a people that is said of persons in one text and that the other does not have."""
    terms = text.catalog.peoples
    shared = {match.value for match in terms.find(other.words)}
    sites = (text.at(match) for match in text.without(other, terms) if match.role != "verb")
    return next((site for site in sites if shared.isdisjoint(site.peoples) and site.person), None)
