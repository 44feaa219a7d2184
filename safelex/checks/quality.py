"""Remarks that never change a verdict: is the candidate a real word, and is it simpler?"""

from collections.abc import Iterator

from safelex.checks.site import Phrase, Site
from safelex.i18n import _
from safelex.languages.complexity import get_complexity
from safelex.languages.detect import is_foreign
from safelex.schema import Finding

# The fit is rough, so a smaller difference in complexity (0 to 1) says nothing.
_MARGIN = 0.05


def quality(site: Site, candidate: Phrase) -> Iterator[Finding]:
    """Remark on a candidate that no dictionary has, or else on one that is harder than the target."""
    language = site.catalog.language
    if unknown := next((word for word in candidate.own if not _is_known(word, site)), None):
        message = _("“{word}” is in none of SafeLex's dictionaries for this language.").format(word=unknown)
        yield Finding(category="misspelt", verdict="allow", rule=f"{language.code}.quality.misspelt", message=message)
    elif get_complexity(language)(" ".join(candidate.own)) > site.complexity + _MARGIN:
        message = _("Rarer or longer than the word that it replaces.")
        yield Finding(category="harder", verdict="allow", rule=f"{language.code}.quality.harder", message=message)


def _is_known(word: str, site: Site) -> bool:
    """Whether a dictionary has the word, or has it as a name, or the author used it. Slow Hunspell comes last."""
    dictionary, forms = site.catalog.dictionary, site.catalog.forms
    if dictionary.knows(word) or word in forms.loose or word in site.phrase.words:
        return True
    if dictionary.in_use(word):
        return dictionary.is_word(word.title())
    # A rare word that is common elsewhere is a model's slip into another language.
    return not is_foreign(word, site.catalog.language) and dictionary.is_word(word)
