"""Turning a file's bytes into text."""


def decode(data: bytes) -> str:
    """The text of UTF-8, UTF-16 with a BOM, Windows-1252, or UTF-8 with some Windows-1252 in it."""
    import ftfy

    text, _ = ftfy.guess_bytes(data)
    return "".join(map(ftfy.fix_encoding, text.splitlines(keepends=True))).removeprefix("\ufeff")
