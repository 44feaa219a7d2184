"""Is the sentence in the language that was asked for, with its accents whole? If not, no list can find its words."""

from collections.abc import Iterator

from safelex.i18n import _
from safelex.languages import Language
from safelex.languages.detect import UNDETERMINED, is_garbled, language_name, other_language
from safelex.passage import Target
from safelex.schema import Finding

# How many characters each way. A long text may quote a passage in another language, or change language half way.
_REACH = 300


def language(target: Target) -> Iterator[Finding]:
    """Send every candidate to review where the text around the target cannot be judged."""
    text = target.passage.text[max(target.start - _REACH, 0) : target.end + _REACH]
    return unreadable(text, target.passage.language)


def unreadable(text: str, expected: Language) -> Iterator[Finding]:
    """A finding if a text is garbled, or plainly in another language."""
    if is_garbled(text):
        rule, message = (
            "garbled",
            _("The sentence has garbled accents, so its words cannot be checked. Save it as UTF-8."),
        )
    elif (found := other_language(text, expected)) == UNDETERMINED:
        rule, message = "other", _("The sentence is not in {expected}, so its words cannot be checked.")
    elif found:
        rule, message = (
            "other",
            _("The sentence seems to be in {found}, not {expected}, so its words cannot be checked."),
        )
        message = message.replace("{found}", language_name(found))
    else:
        return
    message = message.format(expected=language_name(expected.code))
    yield Finding(category="language", verdict="review", rule=f"{expected.code}.language.{rule}", message=message)
