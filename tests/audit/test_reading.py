import csv
import io
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from safelex import InputError
from safelex.audit import Dialect, read_dataset
from safelex.audit.layout import is_row
from safelex.tables.delimited import Splitter

ROWS = [
    ['Ella dijo "basta", y dejó la reunión.', "reunión", "junta", "junta", "charla"],
    ["El sueldo llegó tarde, como siempre; nadie protestó.", "sueldo", "paga"],
    ["Los niños aguardaban en el salón de la casa.", "aguardaban", "esperaban", "hacían tiempo"],
]
HEADER = ["context", "target", "substitution_1", "substitution_2", "substitution_3"]
TSV = "".join("\t".join(row) + "\n" for row in ROWS)


def content(path, lang=None):
    dataset = read_dataset(path, lang)
    assert dataset.skipped == []
    return [[row.sentence, row.target, *row.candidates] for row in dataset.rows]


def skips(path):
    return [(item.line, item.reason) for item in read_dataset(path).skipped]


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


FORMS = {
    "literal quote marks": TSV,
    "CRLF": TSV.replace("\n", "\r\n"),
    "CR": TSV.replace("\n", "\r"),
    "no last line end": TSV.rstrip(),
    "spaces and empty cells": TSV.replace("\n", " \t\t\n")
    .replace("\tjunta", " \tjunta")
    .replace("\tcharla", "\t\tcharla"),
    "empty rows": "\n" + TSV.replace("\n", "\n\t\t\n  \n"),
    "BOM": TSV.encode("utf-8-sig"),
    "UTF-16": TSV.encode("utf-16"),
    "Windows-1252": TSV.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", TSV),
    "header": [HEADER, *ROWS],
    "header in another case": [[name.upper().replace("_", " ") for name in HEADER], *ROWS],
    "short header": [["sentence", "complex word"], *ROWS],
    "repeated header": [HEADER, ROWS[0], HEADER, *ROWS[1:]],
    "title above the header": [["Gold set, second version."], ["Exported", "today"], [], HEADER, *ROWS],
    "title with no header": [["Gold set"], *ROWS],
    "id": [[f"es_{n}", *row] for n, row in enumerate(ROWS)],
    "id, language and complexity": [[str(n), "Spanish", *row[:2], "0,5", *row[2:]] for n, row in enumerate(ROWS)],
    "columns in another order": [["target", "notes", "context", "sub1"], *([r[1], "x", r[0], *r[2:]] for r in ROWS)],
    "columns reversed": [row[::-1] for row in (HEADER, *([*row, "", ""][:5] for row in ROWS))],
    "TSV with CSV quoting": as_csv(ROWS, delimiter="\t"),
    "TSV with everything quoted": as_csv(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
    "commas": as_csv([HEADER, *ROWS]),
    "commas with no header": as_csv(ROWS),
    "semicolons": as_csv(ROWS, delimiter=";"),
    "JSON Lines": "\n".join(json.dumps({"sentence": r[0], "target": r[1], "candidates": r[2:]}) for r in ROWS),
    "flat JSON Lines": "\n".join(json.dumps(dict(zip(HEADER, row, strict=False))) for row in ROWS),
    "UTF-8 with one Windows-1252 byte": "frase\tpalabra\tSinónimos\n".encode("cp1252") + TSV.encode(),
    "UTF-8 read as Windows-1252 and saved again": TSV.encode().decode("cp1252"),
    "Catalan header": [["Oració", "Paraula complexa", "Substitut 1", "Alternativa 2"], *ROWS],
    "Spanish header": as_csv([["Oración", "Palabra compleja", "Sustituto 1", "Sinónimo 2"], *ROWS], delimiter=";"),
    "Italian header": [["Contesto", "Parola complessa", "Sostituto 1", "Sinonimo 2"], *ROWS],
    "list with commas": as_csv(
        [["document_id", "word_id", "word", "sentence", "Sinónimos"]]
        + [[1, n, r[1], r[0], ", ".join(r[2:])] for n, r in enumerate(ROWS)],
        delimiter=";",
    ),
    "list with semicolons": [[*r[:2], ";".join(r[2:])] for r in ROWS],
    "list on several lines": as_csv([[*r[:2], "\n".join(r[2:])] for r in ROWS]),
    "list as pandas writes it": as_csv([["", *HEADER[:3]], *([n, *r[:2], r[2:]] for n, r in enumerate(ROWS))]),
    "list as NumPy prints it": [[*r[:2], str(r[2:]).replace(",", "")] for r in ROWS],
    "list as JSON in a cell": as_csv([[*r[:2], json.dumps(r[2:])] for r in ROWS]),
    "missing values": [[*r[:2], "NA", *r[2:], "NaN", "nan", "#N/A", "TRUE"] for r in ROWS],
    "missing values in JSON": "\n".join(
        json.dumps({"sentence": r[0], "target": r[1], "subs": [*r[2:], float("nan"), None, False]}) for r in ROWS
    ),
    "boolean and error cells": as_xlsx([[*r, True, False, "#REF!"] for r in ROWS]),
    "xlsx": as_xlsx([["Notes"]], [["Gold set"], [], HEADER, *ROWS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_rows(write, form):
    assert content(write(FORMS[form])) == ROWS


def test_quote_marks_around_an_answer_are_part_of_it(write):
    rows = [["Presentó su renuncia ayer.", "renuncia", "dimisión", '"cese"']]
    assert content(write(rows)) == rows


def test_stray_quote_marks_swallow_nothing(write):
    rows = [
        ['"No volveré a esta morada nunca más.', "morada", '"', "casa", '"'],
        ['La morada era grande y estaba vacía"', "morada", "casa", '"'],
        ['La morada tenía un patio con flores"', "morada", '"hogar'],
        ['Una morada sin luz no es para vivir"', "morada", "casa"],
    ]
    assert content(write(rows)) == rows
    assert content(write("".join(",".join(row) + "\n" for row in rows[1:]))) == rows[1:]


@pytest.mark.parametrize("separator", "\t,;")
def test_a_line_break_in_a_quoted_sentence_keeps_later_line_numbers(write, separator):
    rows = [["El sueldo llegó\ntarde este mes.", "sueldo", "paga"], ROWS[2]]
    dataset = read_dataset(write(as_csv(rows, delimiter=separator)))
    assert [(row.line, row.sentence) for row in dataset.rows] == [(1, rows[0][0]), (3, rows[1][0])]


@given(st.text('ab "\t,\r\n', max_size=40), st.sampled_from("\t,"))
def test_splitting_accounts_for_every_character(text, separator):
    rows = list(Splitter(text, separator, is_row))
    assert "".join(text[row.start : row.end] for row in rows) == text
    assert [separator.join(row.typed) for row in rows] == [
        text[row.start : row.end].removesuffix("\n").removesuffix("\r") for row in rows
    ]


def test_the_target_is_found_in_another_case_twice_or_inside_a_word(write):
    rows = [
        ["Notifique el cambio a su banco.", "notifique "],
        ["El sueldo de hoy no es el sueldo de ayer.", "sueldo"],
        ["Conviene archivarlos en una caja.", "archivarlo"],
    ]
    dataset = read_dataset(path := write(rows), "es")
    assert [(row.word, row.start) for row in dataset.rows] == [("Notifique", 0), ("sueldo", 3), ("archivarlos", 9)]
    assert dataset.warnings == [
        f'{path}:3: the target "archivarlo" is only inside "archivarlos", which is taken for it'
    ]


def test_start_picks_an_occurrence(write):
    line = {"sentence": "El sueldo de hoy no es el sueldo de ayer.", "target": "sueldo", "start": 26, "candidates": []}
    assert [row.start for row in read_dataset(write(json.dumps(line))).rows] == [26]


def test_bad_lines_are_listed_with_their_reasons(write):
    rows = [
        ["Nuestro saldo bajó tanto ayer.", "sueldo", "paga"],
        *ROWS,
        ["Una frase sola."],
        ["Una frase sin palabra.", "", "nada"],
        ["El niño juega en el patio.", "juega", "PERÃ’"],
        [*ROWS[1][:2], *["paga"] * 1000],
        [*ROWS[1][:2], "a" * 2001],
        ["The children were waiting in the hall of the house.", "waiting", "staying"],
    ]
    assert skips(write(rows)) == [
        (1, 'the target "sueldo" is not in the sentence (closest: "saldo")'),
        (5, "the line has one cell; a row needs a sentence and a target, set apart like those of the others"),
        (6, "the target is empty"),
        (7, "the accents are garbled; save the whole file again as UTF-8"),
        (8, "a row may have 1,000 cells at most"),
        (9, "a target or substitute may have 2,000 characters at most"),
        (10, "cannot tell that the sentence is in one of ca, es, it; name it with --lang"),
    ]


def test_a_broken_first_row_is_not_taken_for_a_title(write):
    assert [line for line, _ in skips(write("El sueldo llegó tarde. sueldo paga\n" + TSV))] == [1]


def test_bad_json_lines_are_listed(write):
    votes = json.dumps({"sentence": ROWS[1][0], "target": "sueldo", "candidates": {"paga": 2}})
    assert skips(write("\n".join([FORMS["JSON Lines"], "{oops", "7", '{"target": "a"}', votes]))) == [
        (4, "the line is not JSON: Expecting property name enclosed in double quotes"),
        (5, "the line is not a JSON object"),
        (6, 'no column is named "sentence"; rename one, or use --column sentence=NAME'),
        (7, '"candidates" must hold text, or a list of texts'),
    ]


def test_languages_are_worked_out_row_by_row(write, examples):
    rows = [line.split("\t") for line in (examples / "gold.tsv").read_text("utf-8").splitlines()[1:]]
    assert [row.lang for row in read_dataset(write([row[2:] for row in rows])).rows] == [row[1] for row in rows]


def test_a_short_row_follows_its_file(write):
    assert {row.lang for row in read_dataset(write([*ROWS, ["Una pizza.", "pizza"]])).rows} == {"es"}


def test_a_rows_language_wins_over_the_default(write):
    dataset = read_dataset(write([["CA", *ROWS[0]], ["", *ROWS[1]], ["english", *ROWS[2]]]), "it")
    assert [row.lang for row in dataset.rows] == ["ca", "it"]
    assert [item.reason for item in dataset.skipped] == ['unknown language "english"; use one of ca, es, it']


def test_a_rating_that_is_no_number_costs_no_row(write):
    rows = [[*row[:2], rating, *row[2:]] for row, rating in zip(ROWS, ("0.25", "alta", "1"), strict=True)]
    dataset = read_dataset(path := write(rows), "es")
    assert [row.complexity for row in dataset.rows] == [0.25, None, 1]
    assert dataset.warnings == [
        f'{path}:2: the complexity "alta" is not a number from 0 to 1; the baseline stands in for it'
    ]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ([["paga", "paga", "sueldo"]], "the sentence is the target alone; is a column missing?"),
        ([[*HEADER[:3], "other"], ROWS[2]], 'not read: "other"; --column substitute=NAME reads one'),
    ],
)
def test_a_doubtful_layout_gets_a_warning(write, rows, warning):
    assert [warning in told for told in read_dataset(write(rows), "es").warnings] == [True]


@pytest.mark.parametrize("separator", "\t,;")
def test_a_header_without_the_sentence_is_named_whatever_the_separator(write, separator):
    with pytest.raises(InputError, match=':1: no column is named "sentence"'):
        read_dataset(write(as_csv([row[1:] for row in (HEADER, *ROWS)], delimiter=separator)))


UNUSABLE = {
    "the file is empty": b"\n\n",
    "the file has no rows": [HEADER],
    "this is one JSON document": '[{"sentence": "a"}]',
    "this is not text": bytes(100),
    "cannot read this as an xlsx workbook": FORMS["xlsx"][:200],
    "the sheets Sheet1, Sheet2 all hold rows": as_xlsx(ROWS, ROWS),
    'no column is named "sentence"': [["id", *HEADER[1:]], ["1", "sueldo", "paga"]],
    "no row of the file can be read": "Una frase sola.\n",
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_file_names_the_cause(write, cause):
    with pytest.raises(InputError, match=rf"gold\.tsv.*{cause}"):
        read_dataset(write(UNUSABLE[cause]))


def test_a_file_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr("safelex.tables.table.MAX_BYTES", 1_000_000)
    for large in (TSV * 5000, as_xlsx([[f"{n}" + "a" * 30_000] for n in range(40)])):
        with pytest.raises(InputError, match="may hold 1 MB at most"):
            read_dataset(write(large))


def test_a_header_decides_the_separator_against_rows_that_another_one_would_split(write):
    rows = [["refugiadas", "Las refugiadas llegan de Siria, Siria, sí.", "exiliadas"]]
    assert content(write([["target", "sentence", "substitute_1"], *rows])) == [[rows[0][1], "refugiadas", "exiliadas"]]


def test_valid_utf8_is_never_changed(write):
    rows = [["PERÒ la Xarxa d'Òrgans ha triat un coŀlegi.", "triat", "escollit"]]
    assert content(write(rows), "ca") == rows


def test_nan_is_a_word_in_catalan_alone(write):
    rows = [["ca", "És un home molt baix.", "baix", "nan"], ["es", "Es un hombre muy bajo.", "bajo", "nan"]]
    assert [row.candidates for row in read_dataset(write(rows)).rows] == [["nan"], []]


def test_a_comma_in_a_number_or_between_brackets_parts_nothing(write):
    row = [*ROWS[1][:2], "1,5 pagas, dinero (fijo, mensual)"]
    assert content(write([row])) == [[*row[:2], "1,5 pagas", "dinero (fijo, mensual)"]]


def test_a_formula_with_no_saved_value_is_not_read_as_empty(write):
    rows = [[*ROWS[1][:2], '=LOWER("PAGA")'], ROWS[2]]
    assert [(line, reason[:22]) for line, reason in skips(write(as_xlsx(rows)))] == [(1, "a formula has no saved")]


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("Qué~Dónde~Cuál\n", {"target": "qué", "sentence": "Dónde", "substitute": ["Cuál"]}),
        ("sentence~word~Cuál\n", {"target": "sentence", "context": "word"}),
        ("word~Dónde~Cuál\n", {"sentence": 2}),
        ("", {"target": 1, "sentence": 2}),
    ],
)
def test_a_dialect_overrules_separator_encoding_and_columns(write, header, columns):
    path = write(f"{header}sueldo~{ROWS[1][0]}~paga\n".encode("cp850"))
    dataset = read_dataset(path, "es", Dialect("~", "cp850", columns))
    assert ([[row.sentence, row.target, *row.candidates] for row in dataset.rows], dataset.skipped) == ([ROWS[1]], [])


@pytest.mark.parametrize(
    ("dialect", "cause"),
    [
        (Dialect(separator="::"), "the separator must be one character"),
        (Dialect(encoding="klingon"), "unknown encoding: klingon"),
        (Dialect(encoding="ascii"), "cannot decode the file"),
        (Dialect(columns={"colour": "a"}), 'a column cannot hold "colour"'),
        (Dialect(columns={"substitute": "Sinonims"}), 'the header has no column "sinonims"'),
    ],
)
def test_a_wrong_dialect_names_the_cause(write, dialect, cause):
    with pytest.raises(InputError, match=cause):
        read_dataset(write([HEADER, *ROWS]), "es", dialect)


def test_the_rest_of_a_sentence_is_not_taken_for_a_substitute(write):
    text = f"word;sentence;Sinónimos\nsueldo;{ROWS[1][0]};paga\nsueldo;Cobra su sueldo;paga; salario\n"
    assert [(line, reason[:22]) for line, reason in skips(write(text))] == [(2, "the sentence seems cut")]
