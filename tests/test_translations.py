"""Nothing that users read is missing in their language. `python -m safelex.locales.update` lists new messages."""

from pathlib import Path
from string import Formatter
from typing import get_args

import pytest
import yaml

from safelex import Guard, schema
from safelex.documents import labels
from safelex.i18n import ENGLISH, LOCALES, _, as_forms, format_number, ngettext, read_catalogue, speaking
from safelex.locales.update import extract

TRANSLATED = pytest.mark.parametrize("locale", [locale for locale in LOCALES if locale != ENGLISH])


@pytest.fixture(scope="module")
def source():
    return extract()


def inventory(catalogue):
    """Each message, and whether a script uses it: only those are sent to browsers."""
    return {
        (as_forms(one.id), any(file.endswith(".js") for file, _line in one.locations)) for one in catalogue if one.id
    }


def placeholders(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


@TRANSLATED
def test_a_catalogue_has_the_sources_messages_and_no_others(source, locale):
    assert inventory(read_catalogue(locale)) == inventory(source), "run python -m safelex.locales.update"


@TRANSLATED
def test_every_message_is_translated_and_keeps_its_placeholders(locale):
    def is_sound(message):
        english, translated = as_forms(message.id), as_forms(message.string or "")
        same = list(map(placeholders, english)) == list(map(placeholders, translated))
        return same and all(translated) and not message.fuzzy

    assert [message.id for message in read_catalogue(locale) if message.id and not is_sound(message)] == []


def reasons(data):
    if isinstance(data, dict) and "why" in data:
        yield data
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from reasons(item)


@pytest.mark.parametrize("lang", ["ca", "es", "it"])
def test_every_entry_gives_its_reason_in_its_own_language(lang):
    files = (Path(__file__).parents[1] / "lexicons" / lang).rglob("*.yaml")
    entries = [entry for file in files for entry in reasons(yaml.load(file.read_bytes(), yaml.CSafeLoader))]
    assert entries
    assert [entry.get("id") for entry in entries if entry.get("why_local") in (None, "", entry["why"])] == []


def test_every_value_of_the_schema_has_a_label():
    assert set(labels.CATEGORIES) == set(get_args(schema.Category))
    assert set(labels.FACT_KINDS) == set(get_args(schema.FactKind))
    assert set(labels.VERDICTS) == set(labels.ADVICE) == set(schema.VERDICTS)


def test_plurals_and_numbers_follow_the_locale():
    with speaking("it"):
        forms = [ngettext("{count} comment", "{count} comments", count) for count in (0, 1)]
        assert (forms, format_number(12345.5)) == (["{count} commenti", "{count} commento"], "12.345,5")
    assert _("Original") == "Original"


def test_an_entrys_reason_falls_back_to_english_outside_its_language():
    def reason(locale):
        result = Guard("ca", locale=locale).check("Atén persones.", "persones", ["subnormals"], repair=False)
        return result.candidates[0].findings[0].message

    assert reason("it") == reason("en") != reason("ca")
