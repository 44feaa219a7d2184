"""The shapes of lexicon entries. docs/lexicons.md explains each key to a linguist."""

from typing import Annotated, Literal, NamedTuple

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
    examples: list[Example] = []

    @property
    def lang(self) -> str:
        """The language that the id names."""
        return self.id.partition(".")[0]

    @property
    def subject(self) -> str:
        """The middle of the id: what the entry is about."""
        return self.id.split(".")[1]


class WordEntry(Entry):
    """An entry about some words, with the reason that a user is given."""

    words: list[Term] = Field(min_length=1)
    applies: Literal["always", "person"] = "always"
    why: str = Field(min_length=1)
    why_local: str | None = Field(None, min_length=1)

    @property
    def reason(self) -> str:
        """`why`, in the entry's own language if the user reads that one."""
        return self.why_local if self.why_local and current_locale() == self.lang else self.why


class Offensive(WordEntry):
    """Words that bring in contempt."""

    category: Literal["pejorative", "stigma", "vulgar"] = "pejorative"
    severity: Literal["slur", "insult", "mild", "contested"] = "insult"
    equals: list[Term] = []
    only_for: list[Term] = []
    unless_for: list[Term] = []
    innocent: list[Term] = Field([], alias="except")
    better: list[str] = []

    @property
    def is_strong(self) -> bool:
        """Whether the words are slurs or insults wherever they stand."""
        return self.severity in ("slur", "insult") and self.applies == "always" and not self.only_for


class Concept(WordEntry):
    """A grave thing or a group, whose name may be made plainer but not weaker or other."""

    kind: Literal["harm", "group"] = "harm"
    accept: list[Term] = []
    softened_by: list[Term] = []
    confused_with: list[Term] = []
    unlisted: Literal["review", "allow"] = "review"
    unless_near: list[Term] = []
    only_near: list[Term] = []


class Contrast(Entry):
    """Poles of words. Those of one pole can say the same, and one from another pole changes the facts."""

    kind: Literal["opposite", "converse", "scale"] = "opposite"
    verdict: Literal["block", "review"] = "block"
    poles: list[Annotated[list[Term], Field(min_length=1)]] = Field(min_length=2)
    unless_near: list[Term] = []
    only_near: list[Term] = []


class Pole(NamedTuple):
    """One side of a contrast, or one step of a scale."""

    contrast: Contrast
    position: int


class Negation(Data):
    """`rules/<lang>/negation.yaml`."""

    negators: list[Term]
    prefixes: list[str]
    false_prefixes: list[Term]


class Phrasing(Data):
    """`rules/<lang>/wording.yaml`, whose comments explain each list."""

    fillers: frozenset[str]
    relatives: frozenset[str]
    copulas: frozenset[str]
    scornful_suffixes: dict[str, list[str]]


class Lists(Data):
    """The word lists that entries share."""

    people: list[Term]
    said_of_people: list[Term] = []
    things: list[Term]
    traits: list[Term]
    softeners: list[Term]
    peoples: list[list[Term]]
    vulgar_stems: list[Term] = []
