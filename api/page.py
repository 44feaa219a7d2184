"""The page: its files, and what its script must know of this service. None of it needs the key."""

from dataclasses import asdict
from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse, HTMLResponse

from safelex import documents, pages
from safelex.documents import labels
from safelex.i18n import _, in_each_locale
from safelex.languages import LANGUAGES
from safelex.languages.detect import language_name

from .examples import examples
from .page_work import document_limits
from .settings import Settings

# Listed here because the system's table of types calls a script plain text on some Windows machines.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOLDER = Path(__file__).parent / "static"


def page_routes(settings: Settings) -> APIRouter:
    """The routes of the page."""
    router = APIRouter(include_in_schema=False)
    folders = (_FOLDER, pages.ASSETS, documents.PAGE)
    assets = {path.name: path for folder in folders for path in folder.iterdir() if path.suffix in _TYPES}
    markup = pages.render_page(_FOLDER / "index.html", {})
    limits = document_limits(settings.limits)
    described = {
        "languages": settings.languages,
        "needsKey": settings.key is not None,
        "limits": asdict(settings.limits) | {"document": limits.characters, "file": limits.file},
        "labels": in_each_locale(_labels),
        "words": examples("words", *settings.languages),
        "rewrites": examples("rewrites", *settings.languages),
    }

    @router.api_route("/", methods=["GET", "HEAD"])
    async def page() -> HTMLResponse:
        return HTMLResponse(markup)

    @router.get("/static/{name}")
    async def asset(name: str) -> FileResponse:
        if name not in assets:
            raise HTTPException(404)
        return FileResponse(assets[name], media_type=_TYPES[assets[name].suffix])

    @router.get("/page.json")
    async def setup() -> dict[str, object]:
        return dict(described)

    return router


def _labels() -> dict[str, dict[str, str]]:
    titles = {title: title for title, _request in (*examples("words", *LANGUAGES), *examples("rewrites", *LANGUAGES))}
    tables = {"verdicts": labels.VERDICTS, "advice": labels.ADVICE, "categories": labels.CATEGORIES, "examples": titles}
    translated = {kind: {value: _(name) for value, name in table.items()} for kind, table in tables.items()}
    return translated | {"languages": {code: language_name(code) for code in LANGUAGES}}
