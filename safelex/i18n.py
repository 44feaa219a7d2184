"""The language in which SafeLex speaks to its user, which need not be the language of the text that it judges."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from safelex.errors import InputError
from safelex.once import once

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("locales")
LOCALES = (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))

_locale: ContextVar[str] = ContextVar("locale", default=ENGLISH)


def get_locale(name: str) -> str:
    """The locale with this code or tag, in any case: `ca`, `es-MX`."""
    wanted = str(name).strip().lower().replace("_", "-").partition("-")[0]
    if wanted not in LOCALES:
        raise InputError(f'unknown locale "{str(name)[:40]}"; use one of {", ".join(LOCALES)}')
    return wanted


def current_locale() -> str:
    """The locale of the messages that this thread or task is writing."""
    return _locale.get()


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Write messages in a locale for the length of a block. Do not yield from inside it."""
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def _(message: str) -> str:
    """A message in the current locale, or in English if its catalogue lacks it. Fill it in with `str.format`."""
    locale = _locale.get()
    return message if locale == ENGLISH else translations(locale).get(message, message)


def N_(message: str) -> str:
    """Mark a message for the catalogues where it is defined; `_` translates it where it is used."""
    return message


@once
def translations(locale: str) -> dict[str, str]:
    """`locales/<locale>.po`, from each English message to its translation."""
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{locale}.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}
