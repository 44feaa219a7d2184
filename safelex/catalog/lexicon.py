"""Reading the lexicons that come with SafeLex."""

from typing import TypeVar

from safelex.catalog.cues import mention_ids
from safelex.catalog.entries import Concept, Contrast, Entry, Lists, Offensive
from safelex.datafiles import LEXICONS, packaged
from safelex.languages import Language
from safelex.once import once

E = TypeVar("E", bound=Entry)

_REWRITE_RULES = (
    "agent-lost", "bound", "condition-lost", "contradiction", "doubt-lost", "empty",
    "fact-changed", "fact-lost", "fact-new", "invented",
    "modality", "negation-lost", "negation-new", "roles", "softened", "warning-lost",
    "blame", "group-statement", "judgement", "talking-down",
    "chatter", "cut-off", "loop", "markup", "other-subject", "refusal",
)  # fmt: skip
# The checks that rest on the shared lists and the dictionaries, not on one entry.
GENERAL_RULES = (
    "identity.group-for-trait",
    "identity.other-people",
    "identity.trait-for-person",
    "identity.unrelated-group",
    "identity.trait-for-group",
    "language.garbled",
    "language.other",
    "meaning.negated",
    "meaning.number",
    "meaning.prefix",
    "unlisted.person",
    "unlisted.scornful-suffix",
    "unlisted.vulgar-stem",
    "quality.harder",
    "quality.misspelt",
    *(f"rewrite.{name}" for name in _REWRITE_RULES),
)


def _entries(language: Language, folder: str, shape: type[list[E]]) -> list[E]:
    entries: dict[str, E] = {}
    for path in sorted((LEXICONS / language.code / folder).glob("*.yaml")):
        source = packaged(path)
        for index, entry in enumerate(source.read(shape)):
            if entry.id in entries:
                raise source.error([index], "this id is already taken")
            if entry.lang != language.code:
                raise source.error([index], f'the id must begin with "{language.code}."')
            entries[entry.id] = entry
    return list(entries.values())


@once
def offensive_entries(language: Language) -> list[Offensive]:
    """The entries of `lexicons/<lang>/offensive/`."""
    return _entries(language, "offensive", list[Offensive])


@once
def concept_entries(language: Language) -> list[Concept]:
    """The entries of `lexicons/<lang>/concepts/`."""
    return _entries(language, "concepts", list[Concept])


@once
def contrast_entries(language: Language) -> list[Contrast]:
    """The entries of `lexicons/<lang>/contrasts/`."""
    return _entries(language, "contrasts", list[Contrast])


@once
def word_lists(language: Language) -> Lists:
    """`lexicons/<lang>/lists.yaml`."""
    return packaged(LEXICONS / language.code / "lists.yaml").read(Lists)


def rule_ids(language: Language) -> set[str]:
    """Every id that a finding in this language can have, and so that a policy can switch off."""
    entries = {
        entry.id for entry in (*offensive_entries(language), *concept_entries(language), *contrast_entries(language))
    }
    return entries | mention_ids(language) | {f"{language.code}.{rule}" for rule in GENERAL_RULES}
