"""The language in which SafeLex speaks to its user, which need not be the language of the text that it judges."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from safelex.errors import InputError
from safelex.once import once

if TYPE_CHECKING:
    from babel.messages import Catalog

P = ParamSpec("P")
T = TypeVar("T")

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


def in_each_locale(write: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> dict[str, T]:
    """What a function returns in each locale."""
    written = {}
    for locale in LOCALES:
        with speaking(locale):
            written[locale] = write(*args, **kwargs)
    return written


def _(message: str) -> str:
    """A message in the current locale, or in English if its catalogue lacks it. Fill it in with `str.format`."""
    return translations(_locale.get()).get(message, (message,))[0]


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that goes with a count. In every locale that SafeLex has, only 1 is singular."""
    forms = translations(_locale.get()).get(singular, (singular, plural))
    return forms[0] if count == 1 else forms[-1]


def N_(message: str) -> str:
    """Mark a message for the catalogues where it is defined; `_` translates it where it is used."""
    return message


def format_number(value: float, pattern: str | None = None) -> str:
    """A number as the current locale writes it. A `pattern` is CLDR's: `0.000`, `0.0%`."""
    from babel.numbers import format_decimal

    return format_decimal(value, pattern, locale=_locale.get())


@once
def translations(locale: str) -> dict[str, tuple[str, ...]]:
    """From each English message to its translation, or from its singular to its translated singular and plural."""
    if locale == ENGLISH:
        return {}
    found = (
        (as_forms(entry.id)[0], as_forms(entry.string or "")) for entry in read_catalogue(locale) if not entry.fuzzy
    )
    return {message: forms for message, forms in found if message and all(forms)}


@once
def read_catalogue(locale: str) -> "Catalog":
    """`locales/<locale>.po`."""
    from babel.messages.pofile import read_po

    with (CATALOGUES / f"{locale}.po").open("rb") as file:
        return read_po(file)


def as_forms(message: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    """A catalogue's message as a tuple, whether or not it has a plural."""
    return (message,) if isinstance(message, str) else tuple(message)
