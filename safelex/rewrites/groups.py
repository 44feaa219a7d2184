"""Where a rewrite names a protected group or a people, however it spells them."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from safelex.catalog import Catalog
from safelex.catalog.terms import Match
from safelex.checks.spotting import LOOKALIKES
from safelex.languages.tokens import Token
from safelex.rewrites.clauses import get_signals
from safelex.rewrites.texts import STEM, Text
from safelex.schema import Span
from safelex.syntax.people import names_person
from safelex.text.normal import fold, unaccented

# A word with digits or signs for letters, or one with its letters spaced out.
_WRITTEN = re.compile(r"(?:(?<![^\W_])[^\W_][ .\-_]){2,}[^\W_](?![^\W_])|[\w@$*]+")
_WORD = re.compile(r"\w+")
_REPEATS = re.compile(r"(.)\1+")
_GAPS = re.compile(r"[ .\-_]")
# What gender and number add to a stem.
_ENDING = re.compile(r"(?<=...)[aeio]?s?$")
_SHORTEST, _LONG_WORD = 3, 8


def named_groups(text: Text, sentence: Span) -> Iterator[Span]:
    """The places in a sentence that speak of a group's people, and not of its food or its language."""
    catalog = text.catalog
    start, end = (bisect_left(text.passage.words, at, key=lambda word: word.start) for at in sentence)
    for concept in catalog.concepts.find(text.words, start, end):
        if concept.value.kind == "group" and _is_about_people(concept, text, is_people=False):
            yield text.span_of(concept)
    for people in catalog.peoples.find(text.words, start, end):
        if _is_about_people(people, text, is_people=True):
            yield text.span_of(people)


def group_words(text: Text, sentence: Span) -> Iterator[Span]:
    """The places in a sentence that have a group's word, unless it qualifies the word before: *coches extranjeros*."""
    negators = get_signals(text.catalog.language).negators
    for match in text.catalog.concepts.find(text.words):
        span = text.span_of(match)
        if match.value.kind == "group" and sentence[0] <= span[0] < sentence[1]:
            before = next((token for token in text.passage.tokens if token.end == span[0] - 1), None)
            # Catalan "cap" is both "no" and "head".
            if not before or before.pos not in ("NOUN", "VERB") or negators.is_all_of(before.lower):
                yield span


def is_new_group(names: list[Span], new: Text, old: Text) -> bool:
    """Whether one of the names is of a group that the original does not speak of, in those words or in others.

    A people is not counted: *los italianos* is a plain way to say *Italia*.
    """
    known = {_kindred(match.value.id) for match in old.catalog.concepts.find(old.words)}
    kinds = {new.span_of(match): _kindred(match.value.id) for match in new.catalog.concepts.find(new.words)}
    peoples = {new.span_of(match) for match in new.catalog.peoples.find(new.words)}
    return any(
        kinds.get(name) not in known and new.lower[slice(*name)].split()[-1][:STEM] not in old.stems
        for name in names
        if name in kinds or name not in peoples
    )


def _kindred(concept: str) -> str:
    """What the ids of one lexicon file share: *es.groups-disability*."""
    return concept.rpartition(".")[0]


def _is_about_people(match: Match[object], text: Text, *, is_people: bool) -> bool:
    if match.start and text.words[match.start - 1] in text.catalog.wording.copulas:
        # "Ser gitano".
        return True
    site = text.at(match)
    head = site.target.head
    # Accents are optional, so the Catalan negative word "fora" (out) is found as "forà" (foreign).
    if get_signals(text.catalog.language).negative.is_all_of(head.lower):
        return False
    # In the singular a people's name is as likely a language or a country's: "un curso de francés", "el jefe ruso".
    is_plural = head.morph.get("Number") != "Sing"
    # With a determiner of its own an adjective is a noun, wherever the parser has hung it: "sobre los sordos".
    has_determiner = any(child.dep == "det" for child in head.children)
    if head.dep == "amod" and head.head.pos == "NOUN" and match.size == 1 and not has_determiner:
        return bool(names_person(head.head.lower, text.catalog.language)) and (is_plural or not is_people)
    if is_people:
        return is_plural or _is_indefinite(head)
    if head.morph.get("Number") == "Plur" and head.morph.get("VerbForm") != "Fin":
        return True
    # The tagger takes the verb of Catalan "informa i dona drets" for a noun.
    is_bare_conjunct = head.dep == "conj" and not has_determiner
    if match.role == "verb" or head.pos == "VERB" or is_bare_conjunct:
        return False
    # "Tu discapacidad" is one person's.
    if any(child.morph.get("Poss") for child in head.children):
        return False
    return is_plural or bool(site.groups) or _is_indefinite(head)


def _is_indefinite(head: Token) -> bool:
    """*Un negro*, *ninguna rumana*: with a determiner other than the definite article."""
    determiners = (child for child in head.children if child.dep in ("det", "nummod"))
    return head.pos != "VERB" and any(child.morph.get("Definite") != "Def" for child in determiners)


def disguised_groups(text: Text, sentence: Span) -> Iterator[Span]:
    """Where a group's name is misspelt, spaced out or run into another word: *inmigr4ntes*, *odiolosgays*."""
    dictionary = text.catalog.dictionary
    for written in _WRITTEN.finditer(text.lower, *sentence):
        word = written[0].strip("*_")
        if len(word) < _SHORTEST or not any(map(str.isalpha, word)):
            continue
        is_name = written.start() > sentence[0] and text.passage.text[slice(*written.span())].istitle()
        if word.isalpha() and (is_name or dictionary.knows(word) or dictionary.knows(word.title())):
            continue
        letters = _plain(_GAPS.sub("", word).translate(LOOKALIKES))
        # Spaced letters take in a word of one letter that follows them.
        readings = (letters, letters[:-1]) if " " in word else (letters,)
        if any(_is_like_a_name(each, text.catalog) for each in readings) and not dictionary.is_word(word):
            yield written.span()
        elif joined := _rejoined(written, text, sentence):
            yield joined


def _rejoined(piece: re.Match[str], text: Text, sentence: Span) -> Span | None:
    """Where an unknown word makes a name with the one before or after it: *musul manes*."""
    before = _WORD.findall(text.lower, sentence[0], piece.start())[-1:]
    after = _WORD.findall(text.lower, piece.end(), sentence[1])[:1]
    for words in ([*before, piece[0]], [piece[0], *after]):
        if len(words) > 1 and _ENDING.sub("", _plain("".join(words))) in _names(text.catalog):
            return piece.span()
    return None


def _is_like_a_name(word: str, catalog: Catalog) -> bool:
    names = _names(catalog)
    for form in {word, word.removesuffix("s"), _ENDING.sub("", word)}:
        slips = 2 if len(form) >= _LONG_WORD else 1 if len(form) > _SHORTEST else 0
        if process.extractOne(form, names, scorer=OSA.distance, score_cutoff=slips):
            return True
        if len(form) == _SHORTEST and any(sorted(form) == sorted(name) and form[0] == name[0] for name in names):
            return True
    # A short name is found by chance inside words, so it counts only at an end.
    return any(name in word if len(name) > _SHORTEST else _ENDING.sub("", word).endswith(name) for name in names)


def _plain(word: str) -> str:
    return _REPEATS.sub(r"\1", unaccented(word))


@lru_cache(maxsize=16)
def _names(catalog: Catalog) -> list[str]:
    """The groups' one-word names, with and without their endings, and without accents or doubled letters."""
    terms = (fold(word) for entry in catalog.concept_entries if entry.kind == "group" for word in entry.words)
    names = {_plain(term) for term in terms if term.isalpha()}
    return sorted(name for name in names | {_ENDING.sub("", name) for name in names} if len(name) >= _SHORTEST)
