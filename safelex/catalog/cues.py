"""The files of rules that tell a mentioned word from a used one. `syntax/cues.py` compiles them."""

from safelex.datafiles import RULES, Data, YamlFile, packaged
from safelex.languages import Language
from safelex.once import once


class Construction(Data):
    """A rule as one file writes it. A language's entry adds to the shared one with the same id."""

    id: str
    why: str = ""
    patterns: list[str] = []
    unless: list[str] = []
    mentions: list[str] = []
    uses: list[str] = []


class CueFile(Data):
    """`rules/mention.yaml` or `rules/<lang>/mention.yaml`."""

    classes: dict[str, str]
    unless: list[str] = []
    rules: list[Construction]


def cue_files(language: Language) -> tuple[YamlFile, YamlFile]:
    """The shared rules, and the language's own."""
    return packaged(RULES / "mention.yaml"), packaged(RULES / language.code / "mention.yaml")


@once
def mention_ids(language: Language) -> frozenset[str]:
    """The id of every mention rule."""
    rules = (rule for source in cue_files(language) for rule in source.read(CueFile).rules)
    return frozenset(f"{language.code}.mention.{rule.id}" for rule in rules)
