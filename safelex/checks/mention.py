"""Is the target talked about as a word, or one part of a name or title?"""

from collections.abc import Iterator

from safelex.checks.surroundings import View, views
from safelex.languages.dictionary import get_dictionary
from safelex.passage import Target
from safelex.schema import Finding
from safelex.syntax.cues import Rule, get_cues
from safelex.syntax.patterns import Pattern

_FORMS = frozenset({"Base", "Inflected"})


def mentions(target: Target) -> Iterator[Finding]:
    """One finding for each rule by which the target is mentioned."""
    cues = get_cues(target.passage.language)
    found: set[Rule] = set()
    for view in views(target, cues):
        for rule, pattern in cues.worth_trying(view.tokens):
            if rule not in found and pattern.fits(view.tokens, view.at) and _holds(rule, pattern, view, target):
                found.add(rule)
                yield rule.finding


def _holds(rule: Rule, pattern: Pattern, view: View, target: Target) -> bool:
    """Whether a pattern whose words fit survives the rule's exceptions and the parse, which is asked last."""
    # Quotation marks beside a cue settle most doubts: el término municipal, but el término «municipal».
    exceptions = [each for each in rule.unless if each.quoted == view.quoted and each.fits(view.tokens, view.at)]
    if any(not exception.tags for exception in exceptions):
        return False
    return (view.quoted or _tagged(pattern, target)) and not any(_tagged(each, target) for each in exceptions)


def _tagged(pattern: Pattern, target: Target) -> bool:
    return all(_has_one(tags, target) for tags in pattern.tags)


def _has_one(tags: frozenset[str], target: Target) -> bool:
    # The tagger is at its worst on mentioned words, which stand where their class does not. The dictionary is not.
    if not tags.isdisjoint(_FORMS) and ("Base" if _is_base(target) else "Inflected") in tags:
        return True
    return not tags <= _FORMS and not tags.isdisjoint((target.head.pos, *target.head.morph.values()))


def _is_base(target: Target) -> bool:
    word, language = target.text.lower(), target.passage.language
    cues = get_cues(language)
    # The dictionary has one lemma for a form, and files many nouns and adjectives under a verb: disminuido, balzello.
    if word.endswith(cues.base_endings) and not word.endswith(cues.verb_endings):
        return True
    return get_dictionary(language).lemma(word) in (word, None)
