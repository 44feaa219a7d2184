from hypothesis import given
from hypothesis import strategies as st

from safelex import Comparison
from safelex.documents import SideBySide


def texts(blocks):
    return ["".join(stretch.text for stretch in block.stretches) for block in blocks]


def test_a_paragraph_stands_beside_those_that_it_became(compared):
    original = "La piscina abre en junio. La entrada cuesta poco.\n\nEl museo cierra por obras.\n\nGracias por leer."
    rewrite = "La piscina abre en junio.\n\nLa entrada cuesta poco.\n\nEl museo cierra.\nGracias por leer."
    rows = compared(("a.txt", original), ("b.txt", rewrite)).rows
    assert [(texts(row.original), texts(row.rewrite)) for row in rows] == [
        (
            ["La piscina abre en junio. La entrada cuesta poco."],
            ["La piscina abre en junio.", "La entrada cuesta poco."],
        ),
        (["El museo cierra por obras."], ["El museo cierra."]),
        (["Gracias por leer."], ["Gracias por leer."]),
    ]


def test_a_moved_paragraph_does_not_swallow_the_rows_that_it_passed(compared):
    lines = ["La piscina abre en junio.", "El museo cierra por obras.", "Los perros van atados.", "Gracias por leer."]
    rows = compared(("a.txt", "\n\n".join(lines)), ("b.txt", "\n\n".join([lines[3], *lines[:3]]))).rows
    assert [texts(row.rewrite) for row in rows] == [[lines[3], lines[0]], [lines[1]], [lines[2]]]


@st.composite
def comparisons(draw):
    original, rewrite = (draw(st.text("ab \n", max_size=30)) for _side in range(2))

    def spans():
        span = lambda text: st.none() | st.tuples(*[st.integers(0, len(text))] * 2).map(sorted)  # noqa: E731
        return draw(st.lists(st.fixed_dictionaries({"original_span": span(original), "rewrite_span": span(rewrite)})))

    finding = {"category": "meaning", "verdict": "block", "rule": "r", "message": "m"}
    fixed = {"id": None, "lang": "es", "verdict": "block", "output": "", "merged": "", "facts": []}
    segments = sorted(spans(), key=lambda one: one["rewrite_span"] or [0])
    return Comparison(
        original=original,
        rewrite=rewrite,
        findings=[finding | one for one in spans()],
        segments=[one | {"verdict": "allow"} for one in segments],
        **fixed,
    )


@given(comparisons())
def test_all_text_is_shown_once_and_every_finding_is_pinned_on_both_sides(comparison):
    view = SideBySide.of_texts(comparison)
    assert [remark for row in view.rows for remark in row.remarks] == view.remarks
    for side in ("original", "rewrite"):
        blocks = [block for row in view.rows for block in getattr(row, side)]
        assert " ".join(texts(blocks)).split() == getattr(comparison, side).split()
        pinned = [remark.number for block in blocks for stretch in block.stretches for remark in stretch.ending]
        assert sorted(pinned) == [remark.number for remark in view.remarks if getattr(remark, side)]
