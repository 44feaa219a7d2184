"""Does the candidate say the opposite of the target, its converse, or another value on its scale?"""

from collections.abc import Iterator

from safelex.catalog.entries import Contrast
from safelex.checks.claims import Stance, claim_of, without_shared_words
from safelex.checks.site import Phrase, Site
from safelex.i18n import N_, _
from safelex.schema import Finding, Verdict

_MESSAGES = {
    "opposite": N_("“{candidate}” says the opposite of “{target}”."),
    "converse": N_("“{candidate}” swaps the roles that “{target}” gives."),
    "scale": N_("“{candidate}” is not the same as “{target}”: it changes a fact."),
    "negated": N_("“{candidate}” and “{target}” differ by a negation."),
    "prefix": N_("“{candidate}” and “{target}” seem to differ by a negative prefix."),
}


def meaning(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Flag *prohibido* → *permitido*, *semanal* → *diaria* and *apto* → *no apto*, but not *carece de* → *no tiene*."""
    old, new = claim_of(site.phrase, site.catalog), claim_of(candidate, site.catalog)
    if len(old.words) > 1 and len(new.words) > 1 and (rest := without_shared_words(old, new, site.catalog)):
        old, new = rest
    if not (old.words and new.words):
        return
    if old.is_same_word(new):
        if old.negated != new.negated:
            yield _finding(site, candidate, "negated", "block")
        return
    pairs = [(ours, theirs) for ours in old.stances for theirs in new.stances if ours.contrast is theirs.contrast]
    if agreed := {ours.contrast.verdict for ours, theirs in pairs if _agree(ours, theirs)}:
        # Words of one loose pole only lean the same way, which does not answer a contrast that is certain.
        pairs = [] if "block" in agreed else [pair for pair in pairs if _verdict(*pair) == "block"]
    clashes = [pair for pair in pairs if _clash(*pair) and _holds_here(site, *pair)]
    if clashes:
        ours, theirs = min(clashes, key=lambda pair: _verdict(*pair) != "block")
        kind = "negated" if ours.position == theirs.position else ours.contrast.kind
        yield _finding(site, candidate, kind, _verdict(ours, theirs), ours.contrast)
    elif not agreed and old.negated == new.negated and (old.undoes(new) or new.undoes(old)):
        yield _finding(site, candidate, "prefix", "review")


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
