"""Rendering a Jinja template whose words are translated.

| in a template | gives |
|---|---|
| `{{ _("Found in {file}", file=name) }}` | a message; numbers among the values are written the locale's way |
| `{{ ngettext("{count} row", "{count} rows", rows) }}` | the form that goes with a count |
| `{{ localized(function, *arguments) }}` | what a Python function that uses `_` returns |
| `{{ number(0.25, "0.0%") }}` | a number, with a CLDR pattern if wanted |
| `<input {{ _("Search") | attribute("placeholder") }}>` | any of those as an attribute |
| `{{ _("All") | element("option", value="all") }}` | any of those in an element that may hold only text |
| `{{ locale_switch() }}` | the labelled menu of locales, with the catalogue that `i18n.js` reads |
"""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from safelex import i18n

ASSETS = Path(__file__).parent


class Words:
    """Text in the current locale. On a page with a switch it carries the other locales too, for `i18n.js`."""

    def __init__(self, switch: bool, write: Callable[..., object], /, *args: object, **kwargs: object) -> None:
        self._write = partial(write, *args, **kwargs)
        self._switch = switch

    def __str__(self) -> str:
        return str(self._write())

    def __html__(self) -> Markup:
        return self.element("span") if self._switch else escape(str(self))

    def element(self, tag: str, /, **attributes: object) -> Markup:
        """An element that holds this text."""
        written = Markup().join(Markup(' {}="{}"').format(*pair) for pair in attributes.items())
        return Markup("<{0}{1}{2}>{3}</{0}>").format(tag, written, self._versions("data-i18n"), str(self))

    def attribute(self, name: str) -> Markup:
        """An attribute whose value is this text."""
        return Markup('{}="{}"{}').format(name, str(self), self._versions(f"data-i18n-{name}"))

    def _versions(self, name: str) -> Markup:
        if not self._switch:
            return Markup()
        return Markup(" {}='{}'").format(name, _json(i18n.in_each_locale(str, self)))


def render_page(template: Path, values: Mapping[str, object], *, switch: bool = True) -> str:
    """A template, written in the current locale. It may include its neighbours, and the files of this package.

    With `switch`, the page must run `i18n.js`, which turns it to the browser's language or the one chosen.
    """
    environment = Environment(
        loader=FileSystemLoader([template.parent, ASSETS]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters |= {"attribute": Words.attribute, "element": Words.element}
    environment.globals |= {
        "_": partial(Words, switch, _message),
        "ngettext": partial(Words, switch, _counted),
        "number": partial(Words, switch, i18n.format_number),
        "localized": partial(Words, switch),
        "locale": i18n.current_locale(),
        "locale_switch": _locale_switch,
    }
    return environment.get_template(template.name).render(values)


def _message(message: str, /, **values: object) -> str:
    return _fill(i18n._(message), values)


def _counted(singular: str, plural: str, count: int, /, **values: object) -> str:
    return _fill(i18n.ngettext(singular, plural, count), {"count": count, **values})


def _fill(message: str, values: Mapping[str, object]) -> str:
    numbers = {name: i18n.format_number(value) for name, value in values.items() if isinstance(value, int | float)}
    return message.format_map({**values, **numbers}) if values else message


def _locale_switch() -> Markup:
    from babel import Locale

    options = Markup().join(
        Markup('<option value="{0}" lang="{0}">{1}</option>').format(code, str(Locale(code).display_name).capitalize())
        for code in i18n.LOCALES
    )
    return Markup(
        '<div class="locale"><label for="locale">{}</label> <select id="locale">{}</select></div>'
        '<script type="application/json" id="catalogue">{}</script>'
    ).format(Words(True, _message, i18n.N_("Show this page in")), options, _json(i18n.in_each_locale(_for_scripts)))


def _for_scripts() -> dict[str, tuple[str, ...]]:
    """The translations of the messages that scripts use."""
    locale = i18n.current_locale()
    entries = () if locale == i18n.ENGLISH else i18n.read_catalogue(locale)
    used = {i18n.as_forms(one.id)[0] for one in entries if any(file.endswith(".js") for file, _ in one.locations)}
    return {message: forms for message, forms in i18n.translations(locale).items() if message in used}


def _json(value: Any) -> Markup:
    """JSON that is safe in a script element and in an attribute between single quotes."""
    return htmlsafe_json_dumps(value, ensure_ascii=False, separators=(",", ":"))
