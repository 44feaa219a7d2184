"""Writing results without ever harming an input or leaving half a file."""

import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from safelex.errors import InputError

File = str | os.PathLike[str]

_FORMATS = {"txt": "text", "htm": "html", "ndjson": "jsonl"}
# A program that opens one of these would fail on anything else under the name.
BINARY_FORMATS = frozenset({"xlsx", "xls", "ods", "docx", "doc", "odt", "pdf", "parquet", "gz", "zip"})


def named_format(file: File) -> str:
    """The format that a file's extension promises; empty if it has none."""
    extension = Path(file).suffix[1:].lower()
    return _FORMATS.get(extension, extension)


def output_format(output: File | None, asked: str | None, formats: Sequence[str]) -> str:
    """The format asked for, else that of the output's extension, else the first. An extension must not mislead."""
    named = "" if output is None else named_format(output)
    form = asked or named or formats[0]
    if form not in formats or (named in BINARY_FORMATS and named != form):
        raise InputError(f'{output}: cannot write this as "{named}"; the formats are {", ".join(formats)}')
    return form


def check_outputs(outputs: Iterable[File | None], inputs: Iterable[File | None]) -> None:
    """Refuse, before any work is done, a place that cannot or must not be written."""
    taken = {Path(file): "an input" for file in inputs if file is not None}
    for path in (Path(file) for file in outputs if file is not None):
        for other, use in taken.items():
            if _same(path, other):
                raise InputError(f"{path}: will not write over {use}; choose another name")
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name a file")
        if not path.parent.is_dir():
            raise InputError(f"{path}: the folder {path.parent} does not exist")
        taken[path] = "the other output"


def _same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()


def is_stream(file: File) -> bool:
    """Whether a path names a pipe, a device or a file that the shell has opened, such as /dev/stdout."""
    path = Path(file)
    folder = path.parent.resolve()
    opened = folder == Path("/dev") or (folder.name == "fd" and folder.parts[1] in ("dev", "proc"))
    return path.exists() and (opened or not path.is_file() or _standard_stream(path) is not None)


def _standard_stream(path: Path) -> int | None:
    for descriptor in (1, 2):
        with suppress(OSError):  # it may be closed
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _add_to_stream(path: Path, data: bytes) -> None:
    """Opening /dev/stdout anew would lose the place at which the shell's file is being written."""
    descriptor = _standard_stream(path)
    sys.stdout.flush()
    with path.open("ab") if descriptor is None else open(descriptor, "wb", closefd=False) as stream:
        stream.write(data)


def write_atomically(file: File, data: bytes) -> None:
    """Afterwards the file holds either all of `data` or what it held before."""
    path = Path(file)
    try:
        if is_stream(path):
            _add_to_stream(path, data)
            return
        path = path.resolve()
        with TemporaryDirectory(dir=path.parent, prefix=".safelex-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{file}: cannot write the file: {error.strerror}") from None
