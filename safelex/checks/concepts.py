"""Does the candidate still say what a protected target says?"""

from collections.abc import Iterator
from typing import Literal

from safelex.catalog import Catalog
from safelex.catalog.entries import Concept
from safelex.catalog.lexicon import concept_entries, word_lists
from safelex.catalog.terms import Match, longest
from safelex.checks.alternatives import best_first
from safelex.checks.likeness import shares_pole
from safelex.checks.site import Phrase, Site
from safelex.i18n import _
from safelex.languages import Language
from safelex.languages.parser import get_parser
from safelex.languages.separator import Separator, separator
from safelex.once import once
from safelex.schema import Finding
from safelex.text.normal import fold

Standing = Literal["accepted", "softened", "confused", "unlisted"]
KEEPING = ("words", "accept")

_ALTERNATIVES = 3
# The cosine from which a word is taken for a near synonym of one that the concept accepts.
_SYNONYM = 0.9
# The graveness below which a word has nothing grave about it.
_HARMLESS = 0.15


def protected(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Flag a candidate that says less than a protected target, or names another group."""
    standings = [(match.value, _standing(match, site, candidate)) for match in site.concepts]
    if any(standing == "accepted" for _, standing in standings):
        return
    for concept, standing in sorted(standings, key=lambda pair: pair[1] == "unlisted"):
        if standing != "unlisted" or concept.unlisted == "review" or _is_harmless(concept, site, candidate):
            yield concept_finding(concept, standing, site)
            return


def is_accepted(site: Site, candidate: Phrase) -> bool:
    """Whether a concept of the target lists the whole candidate as a plain way to say it."""
    lists = (site.catalog.listed(match.value, "accept") for match in site.concepts)
    found = (match for terms in lists for match in terms.find(candidate.own))
    return any((match.start, match.end) == (0, len(candidate.own)) for match in found)


def listed_terms(concept: Concept, phrase: Phrase, catalog: Catalog) -> list[Match[str]]:
    """The concept's own, accepted, softened and confused terms in a phrase, each named by its list."""
    terms = catalog.listed(concept, *KEEPING, "softened_by", "confused_with")
    found = phrase.find(terms)
    # A word can be a form of two terms. The lemma that it spells out is the likelier.
    exact = {match.start for match in found if match.size == 1 and match.term == phrase.words[match.start]}
    return longest([m for m in found if m.size > 1 or m.start not in exact or m.term == phrase.words[m.start]])


def _standing(named: Match[Concept], site: Site, candidate: Phrase) -> Standing:
    concept, catalog = named.value, site.catalog
    found = listed_terms(concept, candidate, catalog)
    kept = [match for match in found if match.value in KEEPING]
    if concept.kind == "group" and concept.unlisted == "review":
        # A diminutive of a group's name belittles it.
        kept = [match for match in kept if not catalog.is_coinage(match, candidate.words)]
    lost = [match for match in found if match.value not in KEEPING and not any(map(match.overlaps, kept))]
    if kept and (not lost or _outweighs(concept, kept, lost)):
        return "accepted"
    if lost:
        return "confused" if any(match.value == "confused_with" for match in lost) else "softened"
    if concept.kind == "harm" and is_softener(candidate, catalog):
        return "softened"
    # The target was one word of a phrase, and the rest still says it: "[[persona]] con discapacidad".
    grown = candidate.end - site.phrase.end
    rest = catalog.listed(concept, *KEEPING).find(candidate.words, named.start, max(named.end + grown, 0))
    if any(match.end <= candidate.start or match.start >= candidate.end for match in rest):
        return "accepted"
    others = (match.value for match in catalog.concepts.find(candidate.own) if match.role != "verb")
    if concept.kind == "group" and any(other.kind == "group" and other.subject == concept.subject for other in others):
        return "confused" if concept.unlisted == "review" else "unlisted"
    return "unlisted"


def is_softener(candidate: Phrase, catalog: Catalog) -> bool:
    """Whether the candidate ends in a word that plays anything down: *un hecho* does, *un hecho ilícito* does not."""
    return any(match.end == len(candidate.own) for match in catalog.softeners.find(candidate.own))


def _is_harmless(concept: Concept, site: Site, candidate: Phrase) -> bool:
    """Whether one word with nothing grave about it stands for a harm: *estafado* → *atendido*."""
    catalog = site.catalog
    content = [word for word in candidate.own if word not in catalog.forms.loose]
    if concept.kind != "harm" or len(content) != 1 or catalog.traits.find(content) or catalog.concepts.find(content):
        return False
    forms = {content[0], catalog.dictionary.lemma(content[0]) or content[0]}
    scores = [score for score in map(graveness(catalog.language), forms) if score is not None]
    if not scores or sum(scores) / len(scores) >= _HARMLESS or shares_pole(site, candidate):
        return False
    parser, kept = get_parser(catalog.language), [*concept.words, *concept.accept]
    if any(parser.nearest(form, kept, _SYNONYM) for form in forms):
        return False
    # What is done to a thing is often a figure of speech.
    return site.target.head.pos in ("NOUN", "ADJ") or site.person is True


@once
def graveness(language: Language) -> Separator:
    """Above 0 for a word that is like the names of harms, below for one like their softenings or everyday nouns."""
    harms = [concept for concept in concept_entries(language) if concept.kind == "harm"]
    lists = word_lists(language)
    grave = {word for harm in harms for word in (*harm.words, *harm.accept)}
    mild = {*lists.softeners, *lists.things, *lists.people, *(word for harm in harms for word in harm.softened_by)}
    return separator(language, sorted(grave), sorted(mild - grave))


def _outweighs(concept: Concept, kept: list[Match[str]], lost: list[Match[str]]) -> bool:
    """For a candidate that has both: *persona ciega* keeps the group, *matar por accidente* loses the intent."""
    if concept.kind == "group":
        return all(match.value == "softened_by" for match in lost)
    return any(match.value == "words" or match.size > max(other.size for other in lost) for match in kept)


def concept_finding(concept: Concept, standing: Standing, site: Site) -> Finding:
    """A known softening or confusion is blocked; anything else that is not accepted goes to review."""
    said = site.target.text
    doubt = _("Not a known plain way to say “{words}”, so a person should check that nothing is lost.")
    own = site.catalog.forms.lemmas(fold(said))
    alternatives = best_first([word for word in concept.accept if word not in own], said, site.catalog)
    return Finding(
        category="identity" if concept.kind == "group" or standing == "confused" else "euphemism",
        verdict="review" if standing == "unlisted" else "block",
        rule=concept.id,
        message=doubt.format(words=said) if standing == "unlisted" else concept.reason,
        alternatives=alternatives[:_ALTERNATIVES],
    )
