"""Cutting a stream into batches of lines as they arrive."""

import codecs
import json
from collections.abc import Iterator
from io import IncrementalNewlineDecoder, RawIOBase
from typing import NamedTuple

from safelex.errors import InputError

MAX_LINE = 2_000_000
_BATCH = 64
_CHUNK = 1 << 16


class Line(NamedTuple):
    """A line that is not empty, counted from 1. One past the limit is cut short just after it."""

    number: int
    text: str
    problem: str | None = None  # why a row of a sheet gave no request


def batches(stream: RawIOBase) -> Iterator[list[Line]]:
    """The lines that have come so far, in batches. It never waits to fill one, so a pipe is answered at once."""
    number, unfinished = 0, ""
    for chunk in _text(stream):
        *finished, unfinished = (unfinished + chunk).split("\n")
        unfinished = unfinished[: MAX_LINE + 1]
        lines = [Line(at, text) for at, text in enumerate(finished, number + 1) if text.strip()]
        number += len(finished)
        yield from (lines[at : at + _BATCH] for at in range(0, len(lines), _BATCH))
    if unfinished.strip():
        yield [Line(number + 1, unfinished)]


def _text(stream: RawIOBase) -> Iterator[str]:
    """The stream in whichever of JSON's encodings it has. A byte that does not decode spoils only its line."""
    chunk = stream.read(_CHUNK) or b""
    characters = codecs.getincrementaldecoder(json.detect_encoding(chunk))("surrogateescape")
    decoder = IncrementalNewlineDecoder(characters, translate=True)
    try:
        while chunk:
            yield decoder.decode(chunk)
            chunk = stream.read(_CHUNK) or b""
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise InputError(f"the input is not text that JSON allows ({error}); save it as UTF-8") from None
