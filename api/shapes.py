"""The bodies of the service: the library's own schema, within the operator's limits."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

import safelex
from safelex.schema import Identifier, Integer, Locale, M

from .settings import Limits

# A length limit also makes pydantic refuse half a surrogate pair, which could not be sent back as UTF-8.
_Id = Annotated[str, Field(strict=True, max_length=1_000)] | Integer | None
_Lang = Annotated[str, Field(max_length=40)] | None
_ID: TypeAdapter[Identifier] = TypeAdapter(_Id)


class Error(BaseModel):
    """Every refusal and failure. It never holds a candidate's verdict."""

    error: str = Field(description="The cause, in a sentence for a person.")


class ItemError(Error):
    """Stands in the place of an item of a batch that has no result."""

    index: int
    id: Identifier


class Batch(BaseModel):
    """Many requests, in any mix of languages."""

    requests: list[Any]


class BatchResults(BaseModel):
    """One answer for each request, in order."""

    results: list[safelex.Result | ItemError]


class BatchComparisons(BaseModel):
    """One comparison for each request, in order."""

    results: list[safelex.Comparison | ItemError]


class Status(BaseModel):
    """A probe's yes."""

    status: str


class SuggestRequest(BaseModel):
    """A word in its sentence, for which the `vectors` generator is to offer substitutes."""

    id: Identifier = None
    lang: str | None = Field(None, description=safelex.Request.model_fields["lang"].description)
    locale: Locale | None = Field(None, description=safelex.Request.model_fields["locale"].description)
    sentence: str
    target: str
    start: Integer | None = Field(None, ge=0, description=safelex.Request.model_fields["start"].description)
    count: Integer = Field(10, ge=1, le=50)


class Shapes:
    """The request models under some limits, which validation and the OpenAPI document then share."""

    def __init__(self, limits: Limits) -> None:
        text = Annotated[str, Field(max_length=limits.text)]
        word = Annotated[str, Field(max_length=limits.candidate)]
        words = Annotated[list[word], Field(max_length=limits.candidates)]
        self.request = _narrow(safelex.Request, sentence=text, target=word, candidates=words)
        self.suggest = _narrow(SuggestRequest, sentence=text, target=word)
        self.compare = _narrow(safelex.CompareRequest, original=text, rewrite=text)


def _narrow(base: type[M], **fields: Any) -> type[M]:
    lang: Any = _Lang, Field(None, description=base.model_fields["lang"].description)
    return create_model(base.__name__, __base__=base, __doc__=base.__doc__, id=(_Id, None), lang=lang, **fields)


def id_of(item: object) -> Identifier:
    """The id of an item that may be wrong in any other way."""
    try:
        return _ID.validate_python(item.get("id")) if isinstance(item, dict) else None
    except ValidationError:
        return None
