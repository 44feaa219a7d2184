"""The routes that only the page calls: a text's language, a file's text, and a comparison as an editor's report.

They need the key and a free place, and keep to the service's limits. They are no part of the public interface.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import Base64Bytes, BaseModel, Field

from safelex.documents import (
    DocumentLimits,
    FormattedDocument,
    SideBySide,
    html_report,
    parse_document,
    side_by_side_html,
    word_report,
)
from safelex.i18n import ENGLISH, in_each_locale, speaking
from safelex.languages import LANGUAGES
from safelex.languages.detect import likely_language, other_language
from safelex.schema import Locale, validated

from .admission import Places, read_json, require_key, while_connected
from .lane import Lane
from .service import Service
from .settings import Limits

T = TypeVar("T")
PageFormat = Literal["view", "html", "docx"]

_DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
_FEWEST_WORDS = 3


class _PageRequest(BaseModel):
    locale: Locale = ENGLISH


class _LanguageRequest(_PageRequest):
    text: str = Field(max_length=4_000)
    chosen: str | None = None


class _Upload(_PageRequest):
    name: str = Field(max_length=255)
    data: Base64Bytes


class _ReportRequest(_PageRequest):
    lang: str
    original: _Upload | str
    rewrite: _Upload | str


def document_limits(limits: Limits) -> DocumentLimits:
    """A file travels in base64, a third larger, and leaves room in the body for the other text."""
    return DocumentLimits(characters=limits.text, file=limits.body * 7 // 10)


def page_work_routes(service: Service, places: Places) -> APIRouter:
    """The routes."""
    settings, lane = service.settings, Lane()
    router = APIRouter(dependencies=[*require_key(settings.key), Depends(places.hold)], include_in_schema=False)
    read = partial(_document, document_limits(settings.limits))

    async def in_turn(request: Request, asked: _PageRequest, work: Callable[[], T]) -> T:
        def localized() -> T:
            with speaking(asked.locale):
                return work()

        return await while_connected(request, lane.run(localized))

    @router.post("/page/language")
    async def language(request: Request) -> dict[str, str | None]:
        asked = validated(_LanguageRequest, await read_json(request, settings.limits))
        chosen = asked.chosen if asked.chosen in settings.languages else None
        return {"lang": await in_turn(request, asked, partial(_language, asked.text, chosen))}

    @router.post("/page/read")
    async def read_file(request: Request) -> dict[str, object]:
        upload = validated(_Upload, await read_json(request, settings.limits))
        document = await in_turn(request, upload, partial(read, upload))
        return {"text": document.text, "omissions": in_each_locale(document.omissions.describe)}

    @router.post("/page/compare")
    async def report(request: Request, format: PageFormat = "view") -> Response:
        asked = validated(_ReportRequest, await read_json(request, settings.limits))
        original, rewrite = await in_turn(request, asked, lambda: (read(asked.original), read(asked.rewrite)))
        texts = {"lang": asked.lang, "locale": asked.locale, "original": original.text, "rewrite": rewrite.text}
        view = SideBySide(original, rewrite, await while_connected(request, service.compare(texts)))
        return await in_turn(request, asked, partial(_response, view, format, service))

    return router


def _language(text: str, chosen: str | None) -> str | None:
    """The chosen language, unless the text is plainly in another. With no choice, the likeliest, if it can be told."""
    if chosen:
        return other_language(text, LANGUAGES[chosen]) or chosen
    return likely_language([text]) if len(text.split()) >= _FEWEST_WORDS else None


def _document(limits: DocumentLimits, source: _Upload | str) -> FormattedDocument:
    if isinstance(source, _Upload):
        return parse_document(source.name, source.data, limits)
    limits.check_text(len(source))
    return FormattedDocument.from_text("", source)


def _response(view: SideBySide, form: PageFormat, service: Service) -> Response:
    if form == "docx":
        return Response(word_report([view]), media_type=_DOCX)
    if form == "html":
        return HTMLResponse(html_report([view], service.signature(view.comparison.lang)))
    shown = {"verdict": view.comparison.verdict, "tally": view.tally, "merged": view.comparison.merged}
    return JSONResponse({**shown, "html": side_by_side_html(view)})
