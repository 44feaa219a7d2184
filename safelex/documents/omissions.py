"""What a file holds that is not read. It is always named, so that nobody takes it for checked."""

from collections import Counter
from typing import Literal

from safelex.i18n import _, format_number, ngettext

Omission = Literal["picture", "object", "comment", "deleted", "hidden", "navigation", "metadata"]


class Omissions(Counter[Omission]):
    """How many of each kind of thing a reader of files passed over."""

    def describe(self) -> list[str]:
        """A phrase for each kind, in the current locale."""
        return [_phrase(kind, count).format(count=format_number(count)) for kind, count in sorted(self.items())]


def _phrase(kind: Omission, count: int) -> str:
    match kind:
        case "picture":
            return ngettext("{count} picture without alt text", "{count} pictures without alt text", count)
        case "object":
            return ngettext(
                "{count} chart, formula, symbol or embedded object",
                "{count} charts, formulas, symbols or embedded objects",
                count,
            )
        case "comment":
            return ngettext("{count} comment", "{count} comments", count)
        case "deleted":
            return _("deleted or struck-out text")
        case "hidden":
            return _("hidden text")
        case "navigation":
            return _("menus and tables of contents")
        case "metadata":
            return _("the metadata at the top of the file")
