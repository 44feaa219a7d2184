"""Is a word that no entry lists likely to offend all the same?"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from safelex.catalog import Catalog
from safelex.catalog.terms import Terms
from safelex.checks.claims import claim_of
from safelex.checks.likeness import is_akin, shares_pole
from safelex.checks.site import Phrase, Site
from safelex.i18n import N_, _
from safelex.languages.detect import is_foreign
from safelex.schema import Category, Finding

_RULES: dict[str, tuple[Category, str]] = {
    "vulgar-stem": ("vulgar", N_("“{word}” seems to be built on a coarse or insulting word.")),
    "scornful-suffix": ("pejorative", N_("“{word}” has an ending that shows contempt.")),
    "person": ("pejorative", N_("“{word}” is not a known neutral word for people, so a person should check it.")),
}
# A part of a compound, or the base of a derivative, is at least this long.
_SHORTEST_PART = 3
# The cosines from which the base of a derivative is taken to mean the target, and a word to be its near synonym.
_SAME_THING = 0.45
_SYNONYM = 0.5
# A word as common as this (Zipf) would be listed if it offended.
_EVERYDAY = 4.0


def unlisted(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Flag *hijaputa*, *vivienda* → *casucha*, and a word for people that nothing vouches for."""
    catalog = site.catalog
    for word in candidate.own:
        if catalog.dictionary.in_use(word) or word in site.phrase.own:
            continue
        if _has_vulgar_stem(word, catalog) and not site.offences:
            yield _finding(site, "vulgar-stem", word)
            return
        if _is_scornful(word, site):
            yield _finding(site, "scornful-suffix", word)
            return
    if _names_people(site) and not _is_vouched_for(site, candidate) and site.is_person_noun:
        yield _finding(site, "person", candidate.text)


def _finding(site: Site, rule: str, word: str) -> Finding:
    category, message = _RULES[rule]
    code = site.catalog.language.code
    return Finding(
        category=category, verdict="review", rule=f"{code}.unlisted.{rule}", message=_(message).format(word=word)
    )


def _has_vulgar_stem(word: str, catalog: Catalog) -> bool:
    """Whether a word that is in no dictionary holds a vulgar stem, or joins a real word to a strong insult."""
    dictionary = catalog.dictionary
    if dictionary.knows(word):
        return False
    cuts = ((word[:at], word[at:]) for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART))
    joined = (tail for head, tail in cuts if dictionary.in_use(head) and dictionary.is_attested(tail))
    found = (match for tail in joined for match in catalog.offensive.find([tail]) if match.role != "verb")
    coarse = any(map(word.__contains__, catalog.lists.vulgar_stems)) or any(match.value.is_strong for match in found)
    return coarse and not dictionary.is_word(word) and not dictionary.knows(word.title())


def _is_scornful(word: str, site: Site) -> bool:
    """Whether the word is the target, or a word for the same thing, with a suffix of contempt."""
    catalog = site.catalog
    undone = chain.from_iterable(map(catalog.scornful.undo, catalog.forms.nominal(word)))
    bases = [base for base in undone if len(base) > _SHORTEST_PART and catalog.dictionary.in_use(base)]
    if not bases or _is_listed([word], catalog, catalog.people, catalog.things, catalog.poles):
        return False
    lemmas = claim_of(site.phrase, catalog).lemmas(catalog)
    return not lemmas.isdisjoint(bases) or is_akin(site, bases, _SAME_THING) is True


def _is_listed(words: Sequence[str], catalog: Catalog, *lists: Terms[Any]) -> bool:
    """Whether a list has one of the words as it is, and not only the word that it was coined from."""
    matches = (match for terms in lists for match in terms.find(words))
    return any(not catalog.is_coinage(match, words) for match in matches)


def _names_people(site: Site) -> bool:
    """Whether the target is a word for people that no protected concept answers for. This needs no parse."""
    if not (site.names_people or site.peoples or site.groups):
        return False
    return not any(match.value.unlisted == "review" for match in site.concepts) and not site.labels


def _is_vouched_for(site: Site, candidate: Phrase) -> bool:
    """Whether the candidate has a neutral word for people, describes them, or is shown to mean the target."""
    catalog, words = site.catalog, candidate.own
    content = [word for word in words if word not in catalog.forms.loose]
    if not content or content[0] in catalog.wording.relatives:
        return True
    neutral: list[Terms[Any]] = [catalog.people, catalog.said_of_people, catalog.peoples, catalog.concepts]
    neutral += (catalog.listed(group, "accept") for group in site.groups)
    if site.is_trait or site.offences:
        # The offensive entries have had their say on a word as hard as the author's.
        neutral += catalog.traits, catalog.offensive, catalog.equals
    if _is_listed(words, catalog, *neutral) or all(catalog.dictionary.zipf(word) >= _EVERYDAY for word in content):
        return True
    if shares_pole(site, candidate) or is_akin(site, content, _SYNONYM):
        return True
    # A slip of the fingers: "propitario".
    slips = (
        []
        if catalog.dictionary.knows(content[0]) or is_foreign(content[0], catalog.language)
        else catalog.dictionary.neighbours(content[0])
    )
    return any(catalog.people.find([slip]) for slip in slips) and not catalog.dictionary.is_word(content[0])
