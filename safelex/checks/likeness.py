"""Evidence that a word is about the same thing as the target."""

from collections.abc import Sequence

from safelex.checks.claims import claim_of
from safelex.checks.site import Phrase, Site
from safelex.languages.parser import get_parser


def is_akin(site: Site, words: Sequence[str], least: float) -> bool | None:
    """Whether the vector of a word of the target has this cosine with one of the words'. None if it has no vector."""
    parser, forms = get_parser(site.catalog.language), site.catalog.forms
    least += (1 - least) * site.catalog.language.vector_overlap
    own = {form for word in site.phrase.own if word not in forms.loose for form in (word, forms.lemma(word) or word)}
    known = [word for word in own if parser.vector(word) is not None]
    return any(parser.nearest(word, words, least) for word in known) if known else None


def shares_pole(site: Site, candidate: Phrase, *, loose: bool = False) -> bool:
    """Whether a contrast lists the candidate on the target's side. A `loose` one shows a leaning, but no synonym."""
    ours, theirs = (claim_of(phrase, site.catalog).stances for phrase in (site.phrase, candidate))
    poles = [one.match.value for one in ours if loose or one.contrast.verdict == "block"]
    return any(pole is other.match.value for pole in poles for other in theirs)
