import codecs
import json
import tracemalloc
import zipfile

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font

from safelex import InputError
from safelex.audit import audit

FEMICIDE = "Denuncien els feminicidis de cada any."
MENTION = "Fan servir paraules com transsexual o lesbiana."
HOUSE = "Viuen en un habitatge petit, però càlid."
BEFORE = (
    "Gold set\r\n\r\ncontext\ttarget\tsub_1\tsub_2\tsub_3\tnotes\r\n"
    f'"{HOUSE}"\thabitatge \t pis\t\t"\n'
    f"{FEMICIDE}\tfeminicidis\tassassinats \tcrims masclistes\tassassinats\tmorts\r\n"
    f"{MENTION}\tlesbiana\thomosexual\r\n"
    "una línia trencada\r\n"
    f"{FEMICIDE}\tfeminicidis\tmorts\tfeminicidis\r\n"
    f"{HOUSE}\tcàlid"
)
AFTER = (
    "Gold set\r\n\r\ncontext\ttarget\tsub_1\tsub_2\tsub_3\tnotes\r\n"
    f'"{HOUSE}"\thabitatge \t pis\t\t"\n'
    f"{FEMICIDE}\tfeminicidis\tcrims masclistes\t\t\tmorts\r\n"
    f"{HOUSE}\tcàlid"
)


@pytest.fixture
def clean(tmp_path):
    return tmp_path / "clean"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "utf-16"), (b"", "cp1252")],
)
def test_only_blocked_cells_and_dropped_rows_change(write, clean, mark, encoding):
    report = audit(write(mark + BEFORE.encode(encoding)), lang="ca", clean=clean)
    assert clean.read_bytes() == mark + AFTER.encode(encoding)
    assert (report.clean.rows, report.clean.votes_removed) == (3, 2)
    assert [(row.line, row.reason) for row in report.clean.dropped] == [
        (6, "the target is mentioned"),
        (8, "no substitute is left"),
    ]


def test_a_ragged_csv_row_shrinks_and_keeps_its_quoting(write, clean):
    audit(write(f'"{FEMICIDE}";"feminicidis";"morts";"crims masclistes"\n'), lang="ca", clean=clean)
    assert clean.read_text() == f'"{FEMICIDE}";"feminicidis";"crims masclistes"\n'


def test_json_lines_keep_their_other_keys(write, clean):
    row = {"sentence": FEMICIDE, "target": "feminicidis", "source": {"page": 3}}
    untouched = f'{{ "sentence":"{HOUSE}" , "target":"habitatge", "candidates":["pis"] }}'
    before = [row | {"candidates": ["morts", "crims masclistes"]}, row | {"sub1": "morts", "sub2": "crims masclistes"}]
    after = [row | {"candidates": ["crims masclistes"]}, row | {"sub1": "crims masclistes", "sub2": None}]
    audit(write("\n".join([*map(json.dumps, before), untouched])), lang="ca", clean=clean)
    assert clean.read_text("utf-8").split("\n") == [*map(json.dumps, after), untouched]


def test_a_workbook_stays_a_workbook_and_text_stays_text(tmp_path):
    book = Workbook()
    mention, house = [MENTION, "lesbiana", "homosexual"], [HOUSE, "habitatge", "pis"]
    for row in (mention, [FEMICIDE, "feminicidis", "morts", "=crims masclistes"], mention, mention, house, mention):
        book.active.append(row)
    book.active["D2"].data_type = "s"
    book.create_sheet("Notes").append(["kept"])
    book.save(tmp_path / "gold.xlsx")
    audit(tmp_path / "gold.xlsx", lang="ca", clean=tmp_path / "clean.xlsx")
    rows, notes = load_workbook(tmp_path / "clean.xlsx")
    assert list(rows.values) == [(FEMICIDE, "feminicidis", "=crims masclistes"), tuple(house)]
    assert (rows["C1"].data_type, list(notes.values)) == ("s", [("kept",)])


def test_the_clean_example_has_nothing_blocked(examples, clean):
    assert audit(examples / "gold.tsv", clean=clean).count("block") > 0
    assert audit(clean).count("block") == 0


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_no_input_is_written_over_under_any_name(write, clean, link):
    gold, predictions, policy = write(BEFORE), write(BEFORE, "system.tsv"), write("version: 1", "policy.yaml")
    getattr(clean, link)(gold)
    for place in (gold, predictions, policy, clean):
        with pytest.raises(InputError, match="will not write over an input"):
            audit(gold, predictions, policy=policy, clean=place)
    assert gold.read_bytes() == BEFORE.encode()


def test_a_failed_write_leaves_the_old_file_and_nothing_else(write, monkeypatch, tmp_path):
    def full(_):
        raise OSError(28, "No space left on device")

    gold, old = write(AFTER), write("old", "clean.tsv")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="cannot write the file: No space left"):
        audit(gold, lang="ca", clean=old)
    assert (old.read_text(), set(tmp_path.iterdir())) == ("old", {gold, old})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("morts, crims masclistes, assassinats de dones", "crims masclistes, assassinats de dones"),
        ("crims masclistes|morts", "crims masclistes"),
        ("\"['crims masclistes', 'morts', nan, 'femicidis']\"", "\"['crims masclistes', 'femicidis']\""),
        ("['morts' 'crims masclistes' 'femicidis']", "['crims masclistes' 'femicidis']"),
        ('"[""morts"", ""femicidis""]"', '"[""femicidis""]"'),
        ("femicidis;morts, crims masclistes", "femicidis;crims masclistes"),
    ],
)
def test_a_list_in_a_cell_keeps_its_good_items_and_its_form(write, clean, before, after):
    start = f"sentence;word;Sinònims\n{FEMICIDE};feminicidis;"
    audit(write(start + before), lang="ca", clean=clean)
    assert clean.read_text("utf-8") == start + after


def test_skipped_lines_are_set_aside_and_never_over_a_file_with_corrections(write, tmp_path):
    header, good, broken = "context\ttarget\tsub\n", f"{HOUSE}\thabitatge\tpis\n", f"{HOUSE}\tdona\tgallimarsot\n"
    gold, clean, aside = write(header + broken + good), tmp_path / "clean.tsv", tmp_path / "clean.skipped.tsv"
    report = audit(gold, lang="ca", clean=clean)
    assert (clean.read_text("utf-8"), aside.read_text("utf-8")) == (header + good, header + broken)
    assert (report.clean.set_aside, str(aside) in report.warnings[-1]) == (str(aside), True)
    aside.write_text("corrected")
    assert audit(gold, lang="ca", clean=clean).clean.set_aside == str(tmp_path / "clean.skipped-2.tsv")
    assert aside.read_text() == "corrected"


def test_a_file_of_mixed_encodings_is_cleaned_into_utf8(write, clean):
    header, row = "frase\tparaula\tsinònims\n", f"{HOUSE}\thabitatge\tpis\n"
    report = audit(write(header.encode("cp1252") + row.encode()), lang="ca", clean=clean)
    assert (clean.read_text("utf-8"), "written as UTF-8" in report.warnings[-1]) == (header + row, True)


def test_no_clean_file_is_written_with_an_unread_column_or_a_misleading_name(write, tmp_path):
    with pytest.raises(InputError, match='the column "altres" holds words and was not read'):
        audit(write(f"context,target,sub,altres\n{FEMICIDE},feminicidis,femicidis,morts"), clean=tmp_path / "c.csv")
    with pytest.raises(InputError, match=r'cannot be named "\.xlsx"'):
        audit(write(AFTER), lang="ca", clean=tmp_path / "clean.xlsx")
    assert [path.name for path in tmp_path.iterdir()] == ["gold.tsv"]


def test_a_workbook_keeps_the_values_of_its_formulas_and_a_far_cell_costs_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("safelex.tables.table.MAX_BYTES", 1_000_000)  # the size of the reading buffer
    book = Workbook()
    for row in ([MENTION, "lesbiana", 0.1, "homosexual"], [FEMICIDE, "feminicidis", "=1/4", "morts, femicidis"]):
        book.active.append(row)
    book.active["Z50000"].font = Font(bold=True)
    book.save(tmp_path / "unsaved.xlsx")
    with zipfile.ZipFile(tmp_path / "unsaved.xlsx") as old, zipfile.ZipFile(tmp_path / "gold.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v></v>", b"<v />").replace(b"<v />", b"<v>0.25</v>"))
    audit(tmp_path / "gold.xlsx", lang="ca")  # loads the models
    tracemalloc.start()
    audit(tmp_path / "gold.xlsx", lang="ca", clean=tmp_path / "clean.xlsx")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    first, second = load_workbook(tmp_path / "clean.xlsx").active.iter_rows(max_row=2, max_col=4, values_only=True)
    assert (first, second) == ((FEMICIDE, "feminicidis", 0.25, "femicidis"), (None,) * 4)
    assert peak < 20_000_000
