"""The routes."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel

from safelex import Comparison, InputError, Result
from safelex.schema import validated

from .admission import Places, read_json, require_key, while_connected
from .examples import Example, examples
from .failures import handle_refusals
from .metrics import CONTENT_TYPE
from .middleware import Envelope
from .openapi import batch_schema, body, refusals
from .page import page_routes
from .page_work import page_work_routes
from .service import Service
from .shapes import Batch, BatchComparisons, BatchResults, Status

_JSON = "application/json"
Repair = Annotated[bool, Query(description="`false` judges only, which is much faster.")]


def create_app(service: Service, is_ready: Callable[[], bool]) -> FastAPI:
    """One worker's application. It does no work until `is_ready`."""
    app = FastAPI(
        title="SafeLex",
        version=version("safelex"),
        description="Judges and repairs a text simplifier's substitutes. `allow` means that nothing was found. "
        "Offsets count Unicode code points.",
        # These two pages load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        # Its records would hold the messages of exceptions, and so users' text.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    places = Places(service.settings.limits.pending, is_ready)
    app.include_router(_guard_routes(service, places))
    app.include_router(_operator_routes(service, places))
    app.include_router(page_routes(service.settings))
    app.include_router(page_work_routes(service, places))
    app.add_middleware(Envelope, service)
    handle_refusals(app)
    return app


def _guard_routes(service: Service, places: Places) -> APIRouter:
    settings, shapes, limits = service.settings, service.shapes, service.settings.limits
    router = APIRouter(dependencies=[*require_key(settings.key), Depends(places.hold)], responses=refusals())
    words = examples("words", *settings.languages)
    rewrites = examples("rewrites", *settings.languages)
    bare = [(f"Substitutes for {asked['target']}", _without(asked, "candidates")) for _, asked in words]

    def batch_body(item: type[BaseModel], shown: list[tuple[str, Example]]) -> dict[str, Any]:
        return body(batch_schema(item, settings), [("Several requests", {"requests": [asked for _, asked in shown]})])

    async def read_batch(request: Request) -> list[object]:
        items = validated(Batch, await read_json(request, limits)).requests
        if len(items) > limits.batch:
            raise InputError(f"the batch has {len(items):,} items, over the limit of {limits.batch:,}")
        return items

    @router.post("/v1/sanitize", openapi_extra=body(shapes.request.model_json_schema(), words))
    async def sanitize(request: Request, repair: Repair = True) -> Result:
        """Judge each candidate for a word, and repair the sentence around those that are not blocked."""
        return await while_connected(request, service.sanitize(await read_json(request, limits), repair))

    @router.post("/v1/sanitize/batch", response_model=BatchResults, openapi_extra=batch_body(shapes.request, words))
    async def sanitize_batch(request: Request, repair: Repair = True) -> Response:
        """Answer many requests in order. A bad item gets its own error, and the rest go on."""
        return StreamingResponse(service.sanitize_batch(await read_batch(request), repair), media_type=_JSON)

    @router.post("/v1/compare", openapi_extra=body(shapes.compare.model_json_schema(), rewrites))
    async def compare(request: Request) -> Comparison:
        """Find whether the rewrite of a whole text still says the same, and whether it does harm."""
        return await while_connected(request, service.compare(await read_json(request, limits)))

    @router.post(
        "/v1/compare/batch", response_model=BatchComparisons, openapi_extra=batch_body(shapes.compare, rewrites)
    )
    async def compare_batch(request: Request) -> Response:
        """Compare many rewrites in order. A bad item gets its own error, and the rest go on."""
        return StreamingResponse(service.compare_batch(await read_batch(request)), media_type=_JSON)

    @router.post("/v1/suggest", openapi_extra=body(shapes.suggest.model_json_schema(), bare))
    async def suggest(request: Request) -> Result:
        """Ask the `vectors` baseline for candidates, and judge and repair them as `/v1/sanitize` does."""
        return await while_connected(request, service.suggest(await read_json(request, limits)))

    return router


def _operator_routes(service: Service, places: Places) -> APIRouter:
    router = APIRouter()

    @router.head("/healthz", include_in_schema=False)
    @router.get("/healthz")
    async def healthz() -> Status:
        """Whether the service is alive. It answers while models load and while a batch runs."""
        return Status(status="ok")

    @router.head("/readyz", include_in_schema=False)
    @router.get("/readyz", responses=refusals(503))
    async def readyz() -> Status:
        """Whether every worker has loaded its models."""
        places.require_ready()
        return Status(status="ready")

    keyed = require_key(service.settings.key)

    @router.get("/metrics", response_class=PlainTextResponse, dependencies=keyed, responses=refusals(401))
    def metrics() -> Response:
        """Requests, latency and verdicts of all workers, for Prometheus."""
        return Response(service.metrics.report(), media_type=CONTENT_TYPE)

    return router


def _without(request: dict[str, object], name: str) -> dict[str, object]:
    return {key: value for key, value in request.items() if key != name}
