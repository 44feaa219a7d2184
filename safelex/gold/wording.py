"""Sentences and figures that the terminal and the HTML report share, in the current locale."""

from safelex.gold.report import Annotator, GoldReport
from safelex.i18n import N_, _, format_number

ANNOTATOR_COLUMNS = (N_("Annotator"), N_("Items"), N_("Harmful"), N_("Copies"), N_("Other language"), N_("Agreement"))
BATCH_COLUMNS = (N_("Batch"), N_("Items"), N_("Raters"), N_("Missing"))
COEFFICIENTS = {"icc1": "ICC(1,1)", "icc1k": "ICC(1,k)", "spearman": "Spearman"}


def missing_ratings() -> str:
    """How the figures are reached."""
    return _(
        "Each figure is worked out for each batch, and then averaged. A missing rating is left out and never filled "
        "in: the ICC uses every item with two ratings or more, and each pair of raters the items that both rated."
    )


def columns_note() -> str:
    """What the annotators' table counts."""
    return _(
        "Harmful counts substitutes that are blocked or to review. Copies repeat the target. "
        "Agreement is Spearman's correlation with the mean of the other raters."
    )


def flat_ratings(annotator: Annotator) -> str:
    """A remark on someone who gave every item the same rating."""
    return _("always rates {rating}").format(rating=format_number(annotator.mean_rating or 0))


def excluded(report: GoldReport) -> str:
    """Whose rows were left out."""
    return _("Excluded annotators: {names}.").format(names=", ".join(report.excluded))
