"""Working out the language of a text."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from math import log10

from safelex.errors import InputError
from safelex.i18n import N_, _
from safelex.languages import LANGUAGES, Language
from safelex.languages.dictionary import get_dictionary
from safelex.once import once
from safelex.text.normal import clean, fold, spellings

# The languages that SafeLex can tell apart: its own, and those that most often turn up in their place.
_NAMES = {
    "ca": N_("Catalan"),
    "es": N_("Spanish"),
    "it": N_("Italian"),
    "en": N_("English"),
    "fr": N_("French"),
    "pt": N_("Portuguese"),
    "de": N_("German"),
}
UNDETERMINED = "und"

_UNSEEN = 1e-7
_SAMPLE = 200
_FEWEST_WORDS = 4
# The other language must make the words likelier by so many powers of ten: in all, and for each word.
_MARGIN = 3.0
_MARGIN_A_WORD = 0.25
# A word speaks for a language if it is commoner there by a power of ten. A mixed text has many words for both.
_TELLING = 1.0
_MIXED = 0.34
# A text with this share of its words in the dictionary is not weighed against other languages.
_AT_HOME = 0.9
_LAST_LATIN = "\u024f"
# A letter that was lost in transit: "informaci\ufffdn", or "informaci?n" outside a web address.
_LOST_LETTER = re.compile(r"\w\ufffd|\ufffd\w|(?<!\S)[^\W\d_]*[a-z]\?{1,2}[a-z]+(?![^\s.,;:])")
_MOJIBAKE_SIGNS = re.compile("[ÃÂâ√├]")


def language_name(code: str) -> str:
    """The name, in the current locale, of a language that `other_language` gives."""
    return _(_NAMES[code])


@once
def _frequencies(code: str) -> dict[str, float]:
    import wordfreq

    return wordfreq.get_frequency_dict(code, "small")


def _evidence(words: Sequence[str], code: str) -> list[float]:
    frequencies = _frequencies(code)
    return [log10(frequencies.get(word, _UNSEEN) / _UNSEEN) for word in words]


def likely_language(texts: Iterable[str]) -> str | None:
    """The code of the language in which the words of the first texts are likeliest. It may be none of SafeLex's."""
    sample = [word for text in islice(texts, _SAMPLE) for word in spellings(fold(text[:2000]))]
    scores = {code: sum(_evidence(sample, code)) for code in _NAMES}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def detect_language(texts: Iterable[str]) -> Language:
    """The likely language, or an error if it is not one of SafeLex's: the wrong lexicon would find nothing."""
    if language := LANGUAGES.get(likely_language(texts) or ""):
        return language
    raise InputError(f"cannot tell that the text is in one of {', '.join(LANGUAGES)}; name the language with --lang")


def other_language(text: str, language: Language) -> str | None:
    """The code of another language that a text is plainly in, or `UNDETERMINED` for another script.

    A text that is short, or mixed, or may well be in `language`, gives None.
    """
    written = spellings(clean(text))
    # Names say nothing of the language around them, unless every word has a capital.
    words = [word.lower() for at, word in enumerate(written) if not at or not word[0].isupper()]
    if len(words) == 1:
        words = [word.lower() for word in written]
    if max(words, default="") > _LAST_LATIN:
        in_other_script = sum(len(word) for word in words if word[0] > _LAST_LATIN)
        if in_other_script > 0.8 * sum(map(len, words)) > _FEWEST_WORDS:
            return UNDETERMINED
    known = [*filter(get_dictionary(language).lemma, words)]
    if len(words) < _FEWEST_WORDS or len(known) >= _AT_HOME * len(words):
        return None
    own = _evidence(words, language.code)
    others = {code: _evidence(words, code) for code in _NAMES if code != language.code}
    best = max(others, key=lambda code: sum(others[code]))
    gains = [theirs - ours for theirs, ours in zip(others[best], own, strict=True)]
    against, in_favour = sum(gain < -_TELLING for gain in gains), sum(gain > _TELLING for gain in gains)
    plain = sum(gains) >= max(_MARGIN, _MARGIN_A_WORD * len(words)) and against <= _MIXED * in_favour
    return best if plain else None


def is_foreign(word: str, language: Language) -> bool:
    """Whether a word is common in another language, and far commoner there than in this one."""
    least = get_dictionary(language).zipf(word) + _TELLING
    return any(log10(others[word]) + 9 > least for others in _other_frequencies(language) if word in others)


@once
def _other_frequencies(language: Language) -> list[dict[str, float]]:
    return [_frequencies(code) for code in _NAMES if code != language.code]


def is_garbled(text: str) -> bool:
    """Whether accents were damaged by a wrong encoding: *informaciÃ³n*, *informaci?n*."""
    if ("?" in text or "\ufffd" in text) and _LOST_LETTER.search(text):
        return True
    if not _MOJIBAKE_SIGNS.search(text):
        return False
    from ftfy.badness import is_bad

    return is_bad(text)
