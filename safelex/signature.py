"""What this installation brings to every answer, whatever the language and the policy."""

import hashlib
from functools import cache
from importlib.metadata import version

from safelex.datafiles import LEXICONS, RULES

# The packages whose word lists decide what is a word, its lemma and how common it is.
_DICTIONARIES = ("simplemma", "wordfreq")


@cache
def installation() -> dict[str, str]:
    """SafeLex's version, a hash of the lexicons and rules of all languages, and the dictionaries' versions."""
    from safelex.languages.hunspell import dictionaries_name

    digest = hashlib.sha256()
    for folder in (LEXICONS, RULES):
        for path in sorted(folder.rglob("*.yaml"), key=lambda path: path.parts):
            digest.update(path.read_text("utf-8").encode())
    return {
        "safelex": version("safelex"),
        "lexicons": digest.hexdigest()[:12],
        "dictionaries": ",".join([*(f"{name}-{version(name)}" for name in _DICTIONARIES), dictionaries_name()]),
    }
