"""What each annotator's answers and ratings say of their work."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from safelex.audit.judging import Judged
from safelex.gold.agreement import FEWEST_ITEMS, correlation
from safelex.gold.annotations import Item
from safelex.gold.report import Annotator
from safelex.languages import LANGUAGES
from safelex.languages.dictionary import get_dictionary
from safelex.text.debris import strip_debris
from safelex.text.normal import fold, spellings, unaccented

# Besides SafeLex's own, the languages that its annotators are likely to slip into.
_NEIGHBOURS = ("en", "fr", "pt")
# On the Zipf scale: how common a word must be in another language, and how much more so than in the item's.
_COMMON = 3.0
_LEAD = 1.0
_SHORTEST = 3


def screen(items: Sequence[Item], judged: Sequence[Judged]) -> list[Annotator]:
    """Every annotator, in the order in which the file first names them."""
    work: dict[str, list[tuple[Item, Judged]]] = defaultdict(list)
    for item, verdicts in zip(items, judged, strict=True):
        for name in item.annotations:
            work[name].append((item, verdicts))
    return [_annotator(name, done) for name, done in work.items()]


def _annotator(name: str, done: list[tuple[Item, Judged]]) -> Annotator:
    answers = [(text, judged) for item, judged in done for text in item.annotations[name].substitutes]
    # A mentioned target makes any answer wrong, which is the item's fault and not the annotator's.
    harmful = [judged.harm[text].verdict for text, judged in answers if text in judged.harm]
    own = [(text, judged) for text, judged in answers if not _is_copy(text, judged)]
    foreign = [text for text, judged in own if not judged.foreign and is_foreign(text, judged.row.lang)]
    tables = [ratings for item, _ in done if name in (ratings := item.ratings())]
    given = [ratings.pop(name) for ratings in tables]
    return Annotator(
        name=name,
        items=len(done),
        substitutes=len(answers),
        harmful=len(harmful),
        blocked=harmful.count("block"),
        copied=len(answers) - len(own),
        foreign=len(foreign),
        foreign_answers=list(dict.fromkeys(foreign)),
        ratings=len(given),
        mean_rating=fmean(given) if given else None,
        flat=len(given) >= FEWEST_ITEMS and len(set(given)) == 1,
        agreement=correlation([(own, fmean(rest.values())) for own, rest in zip(given, tables, strict=True) if rest]),
    )


def _is_copy(text: str, judged: Judged) -> bool:
    return fold(strip_debris(text)) in (fold(judged.row.target), fold(judged.row.word))


def is_foreign(answer: str, lang: str) -> bool:
    """Whether an answer has a word of another language. A word that both languages have raises no doubt."""
    return any(_is_foreign_word(word, lang) for word in spellings(fold(answer)) if len(word) >= _SHORTEST)


@lru_cache(maxsize=20_000)
def _is_foreign_word(word: str, lang: str) -> bool:
    from wordfreq import zipf_frequency

    dictionary = get_dictionary(LANGUAGES[lang])
    others = (code for code in (*LANGUAGES, *_NEIGHBOURS) if code != lang)
    elsewhere = max(zipf_frequency(word, code, "small") for code in others)
    if elsewhere < max(_COMMON, dictionary.zipf(word) + _LEAD) or dictionary.is_word(word):
        return False
    # Spanish "rapido" lacks its accent, and only happens to be Italian.
    return all(unaccented(near) != unaccented(word) for near in dictionary.neighbours(word))
