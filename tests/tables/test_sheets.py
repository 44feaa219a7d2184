import csv

import pytest

from safelex import InputError
from safelex.tables import Layout, read_sheet

PAIRS = Layout(required=("original", "rewrite"), optional=("id",))
ROWS = [['Primera frase, larga.\nY otra; con "comillas".', "Una frase.\n\nOtra."], ["Texto corto.", ""]]


@pytest.mark.parametrize("separator", "\t,;|")
@pytest.mark.parametrize("header", [["original", "rewrite"], ["Texto original", "Lectura fácil"]])
def test_any_layout_is_read_by_its_header(tmp_path, separator, header):
    with (tmp_path / "pairs").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["Pairs for review"], [], header, *ROWS])
    sheet = read_sheet(tmp_path / "pairs", PAIRS)
    assert [[row.cell("original"), row.cell("rewrite")] for row in sheet.rows] == ROWS
    assert ([row.line for row in sheet.rows], sheet.skipped, sheet.warnings) == ([4, 8], [], [])


def test_a_row_that_spills_over_its_header_is_not_cut_short(tmp_path):
    (tmp_path / "pairs").write_text("original,rewrite\nUno, dos.,Uno.\nTres.,Tres.\n")
    sheet = read_sheet(tmp_path / "pairs", PAIRS)
    assert ([row.line for row in sheet.rows], [item.line for item in sheet.skipped]) == ([3], [2])


def test_a_table_with_no_known_header_names_what_it_lacks(tmp_path):
    (tmp_path / "pairs").write_text("a,b\nUno.,Dos.\n")
    with pytest.raises(InputError, match='pairs:1: no column is named "original" and "rewrite"'):
        read_sheet(tmp_path / "pairs", PAIRS)
