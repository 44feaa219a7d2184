"""Bring the catalogues up to date with the source: `python -m safelex.locales.update`, in a clone.

A new message gets an empty translation, a reworded one keeps its old translation marked fuzzy, and one that is gone
is dropped. The test of translations fails until none is empty or fuzzy.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from safelex.i18n import CATALOGUES, ENGLISH, LOCALES, read_catalogue

ROOT = CATALOGUES.parents[1]

_KEYWORDS: Any = {"_": None, "N_": None, "ngettext": (1, 2)}
_EXTRACTORS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_OPTIONS: Any = {"template_string": False, "silent": "false"}
# Where data files hold words that users see: the files, and the keys within them.
_DATA = {"rules/**/*.yaml": ("message",), "rules/mention.yaml": ("why",), "api/examples.yaml": ("title",)}


def extract() -> Catalog:
    """Every message that the source marks for translation, with the files that it is in."""
    found = Catalog()
    for path in sorted(path for folder in ("safelex", "api") for path in (ROOT / folder).rglob("*")):
        if path.suffix in _EXTRACTORS:
            for _line, message, *_rest in extract_from_file(_EXTRACTORS[path.suffix], path, _KEYWORDS, (), _OPTIONS):
                _add(found, message, path)
    for pattern, keys in _DATA.items():
        for path in sorted(ROOT.glob(pattern)):
            for text in _values(yaml.load(path.read_bytes(), yaml.CSafeLoader), keys):
                _add(found, text, path)
    return found


def _add(catalogue: Catalog, message: str | tuple[str, ...], path: Path) -> None:
    # With no line numbers, a catalogue changes only when a message does.
    catalogue.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])


def _values(data: object, keys: Sequence[str]) -> Iterator[str]:
    if isinstance(data, Mapping):
        yield from (data[key] for key in keys if isinstance(data.get(key), str))
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from _values(item, keys)


def save(catalogue: Catalog, locale: str) -> None:
    with (CATALOGUES / f"{locale}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    source = extract()
    for locale in (locale for locale in LOCALES if locale != ENGLISH):
        catalogue = read_catalogue(locale)
        catalogue.update(source, update_creation_date=False)
        save(catalogue, locale)
        waiting = [one for one in catalogue if one.id and (one.fuzzy or not one.string or "" in (*one.string,))]
        print(f"{locale}.po: {len(catalogue)} messages, {len(waiting)} to translate")


if __name__ == "__main__":
    main()
