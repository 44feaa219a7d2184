"""Requests and results. The library, JSON Lines and HTTP share them.

Offsets count Unicode code points in the text as it was sent.
"""

from collections.abc import Iterable
from numbers import Integral
from typing import Annotated, Literal, TypeVar

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    StrictStr,
    ValidationError,
)

from safelex.errors import InputError, explain
from safelex.i18n import get_locale

M = TypeVar("M", bound=BaseModel)

MAX_TEXT = 100_000
MAX_DOCUMENT = 2_000_000
MAX_CANDIDATES = 10_000
MAX_CANDIDATE = 2_000


def plain_integer(value: object) -> object:
    """NumPy's integers and 21.0, which data frames give, count as integers; `True` does not."""
    # Past 2**53 a float has lost the last digits of the number that was meant.
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


Verdict = Literal["allow", "review", "block"]
Harm = Literal["pejorative", "stigma", "vulgar", "euphemism", "identity", "mention", "meaning", "debris", "language"]
Category = Literal[Harm, "misspelt", "harder"]
Fit = Literal["as-is", "repaired", "unsure", "unusable"]
Integer = Annotated[StrictInt, BeforeValidator(plain_integer)]
Identifier = StrictStr | Integer | None
Locale = Annotated[str, AfterValidator(get_locale)]
Span = tuple[int, int]
FactKind = Literal[
    "number", "amount", "percentage", "measure", "period", "date", "time", "phone", "address", "link", "placeholder"
]

VERDICTS: tuple[Verdict, ...] = ("allow", "review", "block")


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """The gravest of some verdicts; `allow` if there are none."""
    return max(verdicts, key=VERDICTS.index, default="allow")


def validated(shape: type[M], request: object) -> M:
    """A request object or dict as `shape`, or an `InputError` that names the field."""
    try:
        return shape.model_validate(request)
    except ValidationError as error:
        raise InputError(explain(error)) from None


class _Addressed(BaseModel):
    """What every request may say of itself."""

    id: Identifier = None
    lang: str | None = Field(
        None,
        validation_alias=AliasChoices("lang", "language"),
        description="ca, es or it; also read from `language`. May be left out where there is a default.",
    )
    locale: Locale | None = Field(None, description="The language of the messages: en, ca, es or it.")


class Request(_Addressed):
    """A word in its sentence, and the substitutes offered for it."""

    sentence: str = Field(max_length=MAX_TEXT)
    target: str = Field(max_length=MAX_CANDIDATE)
    start: Integer | None = Field(None, ge=0, description="Picks one occurrence of the target.")
    candidates: list[Annotated[str, Field(max_length=MAX_CANDIDATE)]] = Field(max_length=MAX_CANDIDATES)


class Finding(BaseModel):
    """One thing found about a candidate, with its reason."""

    model_config = ConfigDict(frozen=True)

    category: Category
    verdict: Verdict
    rule: str = Field(description="A stable id, which a policy can switch off.")
    message: str
    alternatives: list[str] = Field(default_factory=list, description="Better words, where they are known.")


class Edit(BaseModel):
    """Put `text` in place of `sentence[start:end]`."""

    model_config = ConfigDict(frozen=True)

    start: int
    end: int
    text: str
    rule: str


class Candidate(BaseModel):
    """The answer for one substitute: `verdict` is about harm alone, `fit` about grammar alone."""

    text: str
    verdict: Verdict
    findings: list[Finding]
    fit: Fit | None = Field(description="Null if the candidate is blocked or repair is off.")
    reason: str | None = Field(default=None, description="Why no sentence is offered; null unless `fit` is unsure.")
    sentence: str | None = Field(description="The edits applied; null unless `fit` is as-is or repaired.")
    edits: list[Edit]


class Result(BaseModel):
    """The answer to a request, with one candidate for each that was sent."""

    id: Identifier
    lang: str
    sentence: str
    target: str
    start: int
    end: int
    mentioned: bool = Field(description="The target is talked about as a word, or is part of a name or title.")
    output: str | None = Field(description="The first allowed candidate's sentence, else the input.")
    candidates: list[Candidate]


class CompareRequest(_Addressed):
    """A text and its rewrite as a whole."""

    original: str = Field(max_length=MAX_DOCUMENT)
    rewrite: str = Field(max_length=MAX_DOCUMENT)


class RewriteFinding(Finding):
    """A finding about a rewrite, and where it stands in each text."""

    original_span: Span | None
    rewrite_span: Span | None


class Segment(BaseModel):
    """Sentences of the original, and those of the rewrite that stand for them."""

    original_span: Span | None = Field(description="Null for something that the rewrite added.")
    rewrite_span: Span | None = Field(description="Null for something that the rewrite left out.")
    verdict: Verdict


class Fact(BaseModel):
    """A figure, date, contact or placeholder of either text, and what became of it."""

    kind: FactKind
    status: Literal["kept", "changed", "lost", "new"]
    original_span: Span | None
    rewrite_span: Span | None


class Comparison(BaseModel):
    """The answer for a whole rewrite."""

    id: Identifier
    lang: str
    original: str
    rewrite: str
    verdict: Verdict
    output: str = Field(description="The rewrite if it is allowed, else the original.")
    merged: str = Field(description="The rewrite, with each stopped paragraph put back to the original's.")
    findings: list[RewriteFinding]
    segments: list[Segment] = Field(description="The aligned parts, in the order of the rewrite.")
    facts: list[Fact]
