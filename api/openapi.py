"""The parts of the OpenAPI document that FastAPI cannot infer, since the routes read their own bodies."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from .examples import Example
from .settings import Settings
from .shapes import Batch, Error

_REFUSALS = {
    401: "The API key is missing or wrong.",
    408: "The body came too slowly.",
    413: "The body is over its limit.",
    422: "The request cannot be used: bad JSON, a field over its limit, a target that is not in its sentence.",
    503: "The service is starting or overloaded. `Retry-After` says how many seconds to wait.",
}


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route: these refusals, or all."""
    return {status: {"model": Error, "description": _REFUSALS[status]} for status in statuses or _REFUSALS}


def body(schema: dict[str, Any], examples: Iterable[tuple[str, Example]]) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes JSON."""
    shown = {f"example-{n}": {"summary": title, "value": value} for n, (title, value) in enumerate(examples, 1)}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema, "examples": shown}}}}


def batch_schema(item: type[BaseModel], settings: Settings) -> dict[str, Any]:
    """A batch is valid even if an item is not."""
    other = {"description": "Anything else gets an error in its place, and the rest go on."}
    schema = Batch.model_json_schema()
    schema["properties"]["requests"] |= {
        "items": {"anyOf": [item.model_json_schema(), other]},
        "maxItems": settings.limits.batch,
    }
    return schema
