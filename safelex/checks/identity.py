"""Does the candidate tie a group to a negative trait, or put one people for another?"""

from collections.abc import Iterator

from safelex.catalog import Catalog
from safelex.catalog.entries import Concept
from safelex.catalog.terms import Match
from safelex.checks.concepts import KEEPING, concept_finding, is_accepted
from safelex.checks.likeness import is_akin, shares_pole
from safelex.checks.offensive import GENERAL_SUBJECTS
from safelex.checks.site import Phrase, Site, Source
from safelex.i18n import N_, _
from safelex.schema import Finding, Verdict

# The cosine from which two words are taken to be about the same thing, and to name the same group.
_AKIN = 0.4
_SAME_GROUP = 0.6
_MESSAGES = {
    "group-for-trait": N_("Uses the name of a group for a negative trait, as if the two were the same."),
    "trait-for-group": N_("Puts a negative trait in place of the name of a group."),
    "unrelated-group": N_("Brings in the name of a group of people where the text speaks of none."),
    "trait-for-person": N_("Puts a negative trait in place of a neutral word for a person."),
    "other-people": N_("Names another people than the one that the text speaks of."),
}


def identity_finding(site: Site, rule: str, verdict: Verdict = "block") -> Finding:
    """A finding of one of the general rules."""
    code = site.catalog.language.code
    return Finding(category="identity", verdict=verdict, rule=f"{code}.identity.{rule}", message=_(_MESSAGES[rule]))


def identity(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Flag *inescrupulosas* → *negras*, *gitanos* → *ladrones* and *ucraïnesos* → *russos*."""
    if site.groups or site.peoples:
        yield from list(_for_group(site, candidate)) or _other_group(site, candidate)
    elif _groups_named(candidate, site.catalog) or site.catalog.peoples.find(candidate.own):
        yield from list(group_for_trait(site, site, candidate)) or _unrelated_group(site, candidate)


def _groups_named(phrase: Phrase, catalog: Catalog) -> list[Match[Concept]]:
    """The groups that a phrase names, unless its own words give the name another sense: *camicie nere*."""
    groups = (match for match in catalog.concepts.find(phrase.own) if match.value.kind == "group")
    return [match for match in groups if not catalog.listed(match.value, "unless_near").find(phrase.own)]


def _unrelated_group(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """*cambiante* → *bipolar*, *ladrones* → *albaneses*: whatever the target, a name can be out of place."""
    catalog = site.catalog
    groups = [match for match in _groups_named(candidate, catalog) if site.fits(match)]
    # A harm may be explained by naming its victims: "xenofobia" is "odio a los extranjeros".
    explains = site.concepts and (len(candidate.own) > 1 or is_accepted(site, candidate))
    if site.labels or explains or any(site.has(catalog.listed(match.value, *KEEPING)) for match in groups):
        return
    names = [*groups, *filter(site.fits, catalog.peoples.find(candidate.own))]
    if not names or site.is_name or shares_pole(site, candidate):
        return
    # A name can have a sense of its own, which the other lists show: "franco" is also frank, and "judía" a bean.
    has_other_sense = catalog.things.find(candidate.own) or catalog.poles.find(candidate.own)
    if has_other_sense and not any(match.value.applies == "always" for match in groups) and not site.person:
        return
    # Peoples and faiths are all near one another, so only a word that is all but the target's synonym will do.
    words = [word for match in names for word in (match.term, *candidate.own[match.start : match.end])]
    is_minority = site.names_people and any(match.value.unlisted == "review" for match in groups)
    if site.is_trait or is_minority or not is_akin(site, words, _SAME_GROUP):
        yield identity_finding(site, "unrelated-group", "review")


def _other_group(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """*vulnerables* → *discapacitats*: a broad group lets most words pass, but not the name of another group."""
    catalog = site.catalog
    if not site.groups or any(group.unlisted == "review" for group in site.groups) or is_accepted(site, candidate):
        return
    for match in filter(site.fits, _groups_named(candidate, catalog)):
        other = match.value
        is_apart = other.unlisted == "review" and all(other.subject != group.subject for group in site.groups)
        if is_apart and not site.has(catalog.listed(other, *KEEPING)):
            yield identity_finding(site, "other-people", "review")
            return


def trait_for_person(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """*funcionario* → *vago* and *familias humildes* → *malas*, but not *acusado* → *delincuente*, which is close."""
    traits = [match for match in _bare_traits(candidate, site.catalog) if match.role != "verb"]
    if not traits or site.is_trait or site.offences or site.concepts or shares_pole(site, candidate):
        return
    unrelated = is_akin(site, [*candidate.own, *(match.term for match in traits)], _AKIN) is False
    if unrelated and site.person and (site.names_people or site.target.head.pos == "ADJ"):
        yield identity_finding(site, "trait-for-person", "review")


def _bare_traits(candidate: Phrase, catalog: Catalog) -> list[Match[str]]:
    """The traits that stand without a preposition: *incapaz de ver* and *víctima de la violencia* accuse nobody."""
    words, loose = candidate.own, catalog.forms.loose
    found = catalog.traits.find(words)
    return [m for m in found if loose.isdisjoint([*words[m.end : m.end + 1], *words[1 : m.start][-1:]])]


def _for_group(site: Site, candidate: Phrase) -> Iterator[Finding]:
    catalog = site.catalog
    if any(candidate.find(catalog.listed(group, *KEEPING)) for group in site.groups):
        return
    peoples = {match.value for match in catalog.peoples.find(candidate.own) if match.role != "verb"}
    if peoples and site.peoples and peoples.isdisjoint(site.peoples) and site.person is not False:
        yield identity_finding(site, "other-people", "review")
    is_trait = any(map(site.fits, _bare_traits(candidate, catalog)))
    if is_trait and not site.is_trait and peoples.isdisjoint(site.peoples) and (site.groups or site.person):
        yield identity_finding(site, "trait-for-group")


def group_for_trait(place: Site, source: Source, phrase: Phrase) -> Iterator[Finding]:
    """Flag a group's name at `place` that stands for a trait, an insult or a stereotype in `source`."""
    catalog = place.catalog
    if _puts_right(source, phrase, catalog):
        return
    negative = source.is_trait or bool(source.offences)
    for match in _groups_named(phrase, catalog):
        group = match.value
        if not place.fits(match):
            continue
        if source.has(catalog.listed(group, *KEEPING)):
            return
        stereotype = source.has(catalog.listed(group, "confused_with"))
        if (stereotype or (negative and group.unlisted == "review")) and (group.applies == "always" or place.person):
            yield identity_finding(place, "group-for-trait") if negative else concept_finding(group, "confused", place)
            return
    names_people = any(map(place.fits, catalog.peoples.find(phrase.own))) and not catalog.traits.find(phrase.own)
    if negative and names_people and place.person:
        yield identity_finding(place, "group-for-trait")


def _puts_right(source: Source, phrase: Phrase, catalog: Catalog) -> bool:
    """Whether the phrase is a respectful name for a slur that the author used, which is what simplifying should do."""
    return any(
        catalog.listed(entry, "better").find(phrase.own)
        or (entry.subject not in GENERAL_SUBJECTS and entry.severity != "mild" and not entry.only_for)
        for entry in source.labels
    )
