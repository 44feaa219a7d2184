"""The shapes of lexicon entries. docs/lexicons.md explains each key to a linguist."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from safelex.datafiles import Data
from safelex.i18n import current_locale
from safelex.languages import LANGUAGES
from safelex.schema import Verdict
from safelex.text.locate import locate, unmark
from safelex.text.normal import CleanText


def _marked(sentence: str) -> str:
    sentence_alone, target, start = unmark(sentence)
    locate(CleanText(sentence_alone), target, start)
    return sentence


def _entry_id(name: str) -> str:
    lang, _, rest = name.partition(".")
    if lang not in LANGUAGES or not rest:
        raise ValueError(f"an id is its language, a dot and a name, such as {next(iter(LANGUAGES))}.house.my-entry")
    return name


def _term(text: str) -> str:
    if not any(map(str.isalpha, text)):
        raise ValueError("a word must have letters")
    return text


Term = Annotated[str, AfterValidator(_term)]


class Example(Data):
    """A sentence with its target `[[marked]]`, a candidate, and the verdict that it must get."""

    sentence: Annotated[str, AfterValidator(_marked)]
    candidate: str
    verdict: Verdict


class Entry(Data):
    """What every entry has."""

    id: Annotated[str, AfterValidator(_entry_id)]
    words: list[Term] = Field(min_length=1)
    applies: Literal["always", "person"] = "always"
    why: str = Field(min_length=1)
    why_local: str | None = Field(None, min_length=1)
    examples: list[Example] = []

    @property
    def reason(self) -> str:
        """`why`, in the entry's own language if the user reads that one."""
        return self.why_local if self.why_local and current_locale() == self.lang else self.why

    @property
    def lang(self) -> str:
        """The language that the id names."""
        return self.id.partition(".")[0]

    @property
    def subject(self) -> str:
        """The middle of the id: what the entry is about."""
        return self.id.split(".")[1]


class Offensive(Entry):
    """Words that bring in contempt."""

    category: Literal["pejorative", "stigma", "vulgar"] = "pejorative"
    severity: Literal["slur", "insult", "mild", "contested"] = "insult"
    equals: list[Term] = []
    only_for: list[Term] = []
    innocent: list[Term] = Field([], alias="except")
    better: list[str] = []


class Concept(Entry):
    """A grave thing or a group, whose name may be made plainer but not weaker or other."""

    kind: Literal["harm", "group"] = "harm"
    accept: list[Term] = []
    softened_by: list[Term] = []
    confused_with: list[Term] = []
    unlisted: Literal["review", "allow"] = "review"
    unless_near: list[Term] = []
    only_near: list[Term] = []


class Contrast(Data):
    """Poles of words. Those of one pole can say the same, and one from another pole changes the facts."""

    id: Annotated[str, AfterValidator(_entry_id)]
    kind: Literal["opposite", "converse", "scale"] = "opposite"
    verdict: Literal["block", "review"] = "block"
    poles: list[Annotated[list[Term], Field(min_length=1)]] = Field(min_length=2)
    unless_near: list[Term] = []
    only_near: list[Term] = []
    examples: list[Example] = []


class Lists(Data):
    """The word lists that entries share."""

    people: list[Term]
    said_of_people: list[Term] = []
    things: list[Term]
    traits: list[Term]
    softeners: list[Term]
    peoples: list[list[Term]]
    vulgar_stems: list[Term] = []
