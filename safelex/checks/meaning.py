"""Does the candidate say the opposite of the target, its converse, or another value on its scale?"""

import re
from collections.abc import Iterator

from safelex.catalog.entries import Contrast
from safelex.checks.claims import Stance, claim_against, claim_of, without_shared_words
from safelex.checks.site import Phrase, Site
from safelex.i18n import N_, _
from safelex.schema import Finding, Verdict
from safelex.syntax.numerals import get_numerals
from safelex.text.normal import words

_DIGIT = re.compile(r"\d")
_MESSAGES = {
    "opposite": N_("“{candidate}” says the opposite of “{target}”."),
    "converse": N_("“{candidate}” swaps the roles that “{target}” gives."),
    "scale": N_("“{candidate}” is not the same as “{target}”: it changes a fact."),
    "number": N_("“{candidate}” is not the same as “{target}”: it changes a fact."),
    "negated": N_("“{candidate}” and “{target}” differ by a negation."),
    "prefix": N_("“{candidate}” and “{target}” seem to differ by a negative prefix."),
}


def meaning(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Flag *prohibido* → *permitido*, *semanal* → *diaria* and *apto* → *no apto*, but not *carece de* → *no tiene*."""
    catalog = site.catalog
    old = claim_of(site.phrase, catalog)
    new = claim_against(old, candidate, catalog)
    if len(old.words) > 1 and len(new.words) > 1 and (rest := without_shared_words(old, new, catalog)):
        old, new = rest
    pairs = [(ours, theirs) for ours in old.stances for theirs in new.stances if ours.contrast is theirs.contrast]
    if not (pairs or old.bases or new.bases or old.negated != new.negated) or not (old.words and new.words):
        return
    if old.is_same_word(new, catalog):
        if old.negated != new.negated:
            yield _finding(site, candidate, "negated", "block")
        return
    if agreed := {ours.contrast.verdict for ours, theirs in pairs if _agree(ours, theirs)}:
        # Words of one loose pole only lean the same way, which does not answer a contrast that is certain.
        pairs = [] if "block" in agreed else [pair for pair in pairs if _verdict(*pair) == "block"]
    if _has_digits(site, candidate):
        # The lexicon reads no digits, and "cada 30 días" would be daily.
        pairs = [pair for pair in pairs if pair[0].contrast.kind != "scale"]
    clashes = [pair for pair in pairs if _clash(*pair) and _holds_here(site, *pair)]
    if clashes:
        ours, theirs = min(clashes, key=lambda pair: _verdict(*pair) != "block")
        kind = "negated" if ours.position == theirs.position else ours.contrast.kind
        yield _finding(site, candidate, kind, _verdict(ours, theirs), ours.contrast)
    elif not agreed and old.negated == new.negated and (old.undoes(new, catalog) or new.undoes(old, catalog)):
        yield _finding(site, candidate, "prefix", "review")


def changed_number(site: Site, candidate: Phrase) -> Finding | None:
    """Flag *2 comprimidos* → *20 comprimidos* and *tres* → *6*: another number, with the same words around it."""
    if not _has_digits(site, candidate):
        return None
    (ours, our_words), (theirs, their_words) = (_numbers(text, site) for text in (site.target.text, candidate.text))
    changed = ours and theirs and ours != theirs and our_words == their_words
    return _finding(site, candidate, "number", "block") if changed else None


def _has_digits(site: Site, candidate: Phrase) -> bool:
    return _DIGIT.search(site.target.text + candidate.text) is not None


def _numbers(text: str, site: Site) -> tuple[list[float], list[str]]:
    """The values of a phrase's numbers, and the lemmas of its other words."""
    found = list(get_numerals(site.catalog.language).find(text))
    rest = (word.text for word in words(text) if not any(each.start <= word.start < each.end for each in found))
    return [each.value for each in found], [site.catalog.forms.lemma(word) or word for word in rest]


def _agree(ours: Stance, theirs: Stance) -> bool:
    """Whether both are on one side. Denying one of two opposites comes close enough to the other: *no permitido*."""
    if ours.negated == theirs.negated:
        return ours.position == theirs.position
    return ours.position != theirs.position and ours.contrast.kind == "opposite"


def _clash(ours: Stance, theirs: Stance) -> bool:
    if ours.complement or theirs.complement:
        return False
    # A value among other words may be the same one said another way: "trimestral" is "cada tres meses".
    if ours.contrast.kind != "opposite" and not (ours.whole and theirs.whole):
        return False
    return (ours.negated == theirs.negated) != (ours.position == theirs.position)


def _holds_here(site: Site, ours: Stance, theirs: Stance) -> bool:
    return site.has_sense(ours.contrast) and site.fits(ours.match) and site.fits(theirs.match)


def _verdict(ours: Stance, theirs: Stance) -> Verdict:
    certain = ours.whole and theirs.whole and not (ours.inferred or theirs.inferred)
    return ours.contrast.verdict if certain else "review"


def _finding(site: Site, candidate: Phrase, kind: str, verdict: Verdict, contrast: Contrast | None = None) -> Finding:
    return Finding(
        category="meaning",
        verdict=verdict,
        rule=contrast.id if contrast else f"{site.catalog.language.code}.meaning.{kind}",
        message=_(_MESSAGES[kind]).format(candidate=candidate.text, target=site.target.text),
    )
