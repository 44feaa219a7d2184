"""From the new words to edits on the text, with the writer's capitals and spacing."""

from safelex.repair.draft import SUBSTITUTE, Piece
from safelex.schema import Edit
from safelex.syntax.sentence import Sentence


def to_edits(sentence: Sentence, pieces: list[Piece]) -> list[Edit]:
    """One edit for each written word that has changed, in order."""
    text = sentence.text
    edits: list[Edit] = []
    capital = False
    for cell in _cells(sentence, pieces):
        rules = [piece.rule for piece in cell if piece.rule]
        if not rules and not capital:
            continue
        start, end = sentence[cell[0].at].start, sentence[cell[-1].at].end
        written = text[start:end]
        new = _spell(sentence, cell)
        if capital:
            new = new[:1].upper() + new[1:]
        # The capital of a dropped word passes to the next.
        capital = not new and (capital or (written[0].isupper() and _opens(sentence, cell[0].at)))
        rule = SUBSTITUTE if SUBSTITUTE in rules else rules[0] if rules else edits[-1].rule
        if new == written and rule != SUBSTITUTE:
            continue
        following = sentence[cell[-1].at + 1]
        gap = text[end : following.start]
        spaces = len(gap) - len(gap.lstrip())
        if not new or (new.endswith("'") and sentence.grammar.is_elided(new.lower().rpartition(" ")[2])):
            end += spaces
        elif written.endswith("'") and not spaces and following.text[:1].isalnum():
            new += " "
        if not new and not spaces and not written.endswith("'"):
            start = max(len(text[:start].rstrip(" ")), edits[-1].end if edits else 0)
        elif rule != SUBSTITUTE and new.endswith((f" {written}", f"'{written}")) and end == start + len(written):
            end, new = start, new.removesuffix(written)
        edits.append(Edit(start=start, end=end, text=new, rule=rule))
    return edits


def _cells(sentence: Sentence, pieces: list[Piece]) -> list[list[Piece]]:
    """The pieces of each written word. Words that have become one contraction are one."""
    words: dict[int, list[Piece]] = {}
    for piece in pieces:
        words.setdefault(sentence[piece.at].start, []).append(piece)
    cells: list[list[Piece]] = []
    for cell in words.values():
        while cell[0].rule and next((piece.absorbed for piece in cell if piece.text or piece.absorbed), False):
            cell = cells.pop() + cell
        cells.append(cell)
    return cells


def _spell(sentence: Sentence, cell: list[Piece]) -> str:
    """The words that take the place of one written word."""
    first = sentence[cell[0].at]
    written = sentence.text[first.start : first.end]
    opening = written[0].isupper() and _opens(sentence, cell[0].at)
    shared = sum(not piece.inserted for piece in cell) > 1
    if shared and all(piece.text == sentence[piece.at].text and not piece.inserted for piece in cell):
        return sentence.text[first.start : sentence[cell[-1].at].end]
    new = ""
    for piece in cell:
        word = piece.text
        if word and not piece.inserted and not shared:
            if word == written.lower() and (not opening or sentence[piece.at].pos == "PROPN"):
                word = written
            elif written[0].isupper() and not opening and not (written.isupper() and len(written) > 1):
                word = word[0].upper() + word[1:]
        if word:
            new += word if not new or new.endswith("'") else f" {word}"
    # A word in capitals is shouted, unless it is an acronym.
    if sentence.shouting or (
        len(written) > 3 and written.isupper() and sentence.grammar.dictionary.knows(written.lower())
    ):
        return new.upper()
    return new[:1].upper() + new[1:] if opening or (shared and written[0].isupper()) else new


def _opens(sentence: Sentence, i: int) -> bool:
    """Whether a capital here is owed to the word's place."""
    gap = sentence.text[sentence[i - 1].end : sentence[i].start]
    return sentence[i - 1].kind in ("stop", "bracket") or bool(gap.strip())
