"""Finding what a head governs in the original: a noun, an infinitive, a clause or a relative."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from safelex.syntax.grammar import DIRECT
from safelex.syntax.links import chain_start
from safelex.syntax.rulebook import heads, stands_in
from safelex.syntax.sentence import Sentence

# In words from the verb.
_FARTHEST = 9


class Complement(NamedTuple):
    """`marker` is a preposition, whose words begin at `at`, or DIRECT. The phrase itself begins at `start`."""

    kind: Literal["noun", "infinitive", "clause", "relative"]
    marker: str
    at: int
    start: int
    head: int | None = None
    """The noun; for a relative, the relative word; None for an interrogative."""


def complement_at(sentence: Sentence, i: int, *, times: bool = False) -> Complement | None:
    """The phrase that begins here, after any adverbs, unless it tells the manner or, without `times`, the time."""
    at = sentence.skip(i, 1, ("adverb",))
    # Pide más dinero, más de cien euros: the word of amount is part of the phrase.
    amount = at > i and sentence[at - 1].text in sentence.grammar.determiners.invariable
    if sentence[at].kind != "preposition":
        counted = sentence[at].kind in ("noun", "adjective", "determiner", "number")
        at -= amount and counted and not sentence.is_infinitive(at)
        return _phrase(sentence, DIRECT, at, at, times=times)
    if amount and stands_in(sentence, at, "before-number"):
        return Complement("noun", DIRECT, at - 1, at - 1, sentence.phrase_head(at + 1))
    double = sentence[at + 1].kind == "preposition" and not _opens_locution(sentence, at + 1)  # Per a, cap a.
    start = at + 1 + double
    marker = " ".join(sentence.word(j) for j in range(at, start))
    # Lejos de, davanti a: the preposition is the adverb's.
    adverb = sentence[at - 1].text if sentence[at - 1].kind == "adverb" and at - 1 != sentence.at else ""
    adjunct = marker in sentence.grammar.adjectives.get(adverb, ()) or _tells_manner(sentence, marker, start)
    return None if adjunct or _opens_locution(sentence, at) else _phrase(sentence, marker, at, start, times=times)


def _phrase(sentence: Sentence, marker: str, at: int, start: int, *, times: bool) -> Complement | None:
    """What a marker introduces."""
    grammar = sentence.grammar
    if sentence.is_infinitive(sentence.skip(start, 1, ("adverb",))):
        return Complement("infinitive", marker, at, start)
    if marker != DIRECT and sentence[start].start == sentence[at].start and sentence.is_infinitive(start + 1):
        # Nel negare holds an article; Spanish al llegar tells the time.
        return Complement("infinitive", marker, at, start + 1) if grammar.prepositions.before_infinitive else None
    if sentence[start].text == grammar.agreement.relative:
        return Complement("clause", marker, at, start)
    approximate = sentence[start].kind == "adverb" and stands_in(sentence, start + 1, "before-number")
    head = sentence.phrase_head(start + 2 if approximate else start)  # De más de cien euros.
    if head is None or (sentence.is_time(head) and not times):
        return None
    # Un doce por ciento says by how much, and en 1990 says when.
    year = sentence[head].text.isdigit() and len(sentence[head].text) == 4
    adjunct = _is_measure(sentence, head) if marker == DIRECT else year
    return None if adjunct else Complement("noun", marker, at, start, head)


def later_complement(sentence: Sentence, after: int, markers: tuple[str, ...]) -> Complement | None:
    """The first phrase with one of these markers after a noun phrase, within its clause."""
    for i in range(after + 1, min(after + 12, len(sentence.units))):
        if sentence[i].kind in ("stop", "comma", "link", "coordinator", "bracket") or sentence[i].finite:
            break
        if sentence[i].kind == "verb" or (sentence.word(i) in markers and sentence[i - 1].kind != "preposition"):
            found = complement_at(sentence, i)
            if found and found.marker in markers:
                return found
            if sentence[i].kind == "verb":
                break
    return None


def distant_complements(sentence: Sentence) -> Iterator[Complement]:
    """Phrases that may be the target verb's although an adjunct comes first: alberga desde 1990 una colección."""
    at = sentence.at
    for i in heads(sentence, at, "after-aside"):
        found = complement_at(sentence, i)
        if found and not _is_subject(sentence, found) and (found.marker != DIRECT or sentence[i].kind == "determiner"):
            yield found
    for i in sorted(i for i in heads(sentence, at, "after-adjunct") if i < at + _FARTHEST):
        found = complement_at(sentence, i)
        if found is None or _is_subject(sentence, found):
            continue
        # A preposition after a noun may be the noun's own, so there the parser must agree.
        after_time = sentence[i - 1].kind in ("number", "adverb") or sentence.is_time(i - 1)
        parsed = found.head is not None and sentence.head(found.head) == at
        if (
            found.marker == DIRECT
            or found.kind == "infinitive"
            or parsed
            or (after_time and found.marker != sentence.grammar.prepositions.of)
        ):
            yield found


def remembered_time(sentence: Sentence) -> Complement | None:
    """A noun of time that the target verb may speak of, since it is singled out: evoca el dia de la nevada."""
    found = complement_at(sentence, sentence.at + 1, times=True)
    if found is None or found.head is None or sentence[found.start].kind not in ("determiner", "number"):
        return None
    after = sentence.skip(found.head + 1, 1, ("adjective",))
    owner = sentence.phrase_head(after + 1) if sentence.word(after) == sentence.grammar.prepositions.of else None
    if owner is not None and sentence[owner].kind == "noun" and not sentence.is_time(owner):
        return found
    if sentence[after].text == sentence.grammar.agreement.relative and found.marker != DIRECT:
        return found
    return found if found.marker == sentence.grammar.prepositions.of and sentence[after].kind == "stop" else None


def relative_before(sentence: Sentence) -> Complement | None:
    """The relative or interrogative that opens the target verb's clause: el libro al que aludió."""
    grammar, words = sentence.grammar, sentence.grammar.agreement
    first = chain_start(sentence, sentence.at)
    end = sentence.skip(first - 1, -1, ("adverb", "clitic"))
    for start in (end - 1, end):  # Nadie sabe en qué estriba.
        asks = " ".join(sentence[i].text for i in range(start, end + 1)) in words.interrogatives
        if asks and sentence[start - 1].kind == "preposition" and sentence[start - 2].kind in ("verb", "stop"):
            return Complement("relative", sentence.word(start - 1), start - 1, start)
    link = sentence.skip(first - 1, -1, ("adverb", "clitic", "noun", "pronoun", "determiner", "adjective", "number"))
    text = sentence[link].text
    if sentence[link].kind != "link" or not (
        text == words.relative or text in words.article_relatives or text in words.other_relatives
    ):
        return None
    start = link - 1 if grammar.rows.get(sentence[link - 1].text) == grammar.definite else link
    if sentence[start - 1].kind == "preposition":
        return Complement("relative", sentence.word(start - 1), start - 1, start, link)
    return Complement("relative", DIRECT, link, link, link) if text == words.relative and start == link else None


def antecedent(sentence: Sentence, relative: Complement) -> int | None:
    """The noun that a relative clause describes."""
    nouns = list(heads(sentence, relative.at, "after-nouns"))
    parsed = sentence.head(chain_start(sentence, sentence.at)), sentence.head(sentence.at)
    return next((noun for noun in nouns if noun in parsed), nouns[0] if nouns else None)


def joined(sentence: Sentence, first: Complement) -> list[Complement]:
    """The complements that are coordinated with one: de bosques y de ríos."""
    found: list[Complement] = []
    listed: list[Complement] = []
    heads = {first.head}
    crossed = False
    for i in range(first.start + 1, len(sentence.units)):
        unit = sentence[i]
        if found and i < found[-1].start:
            continue
        if unit.kind in ("stop", "link", "clitic") or unit.finite:
            break
        if unit.kind not in ("coordinator", "comma"):
            within = listed[-1:] or found[-1:] or [first]
            if unit.kind == "preposition" and i > within[0].start and not _opens_locution(sentence, i):
                crossed = crossed or first.marker in (DIRECT, sentence.word(i))
            continue
        other = complement_at(sentence, (_aside_end(sentence, i + 1) if unit.kind == "coordinator" else i) + 1)
        if other is None or other[:2] != first[:2] or _is_subject(sentence, other):
            if unit.kind == "comma" and other is not None:
                break
            continue
        # After "de la casa de Ana y de Luis" only the parser can say whose the last phrase is.
        if crossed and other.head is not None and sentence.head(other.head) not in heads:
            continue
        if other.marker == DIRECT and other.kind == "noun" and sentence[other.start].kind != sentence[first.start].kind:
            continue
        heads.add(other.head)
        listed.append(other)
        if unit.kind == "coordinator":
            found += listed
            listed = []
    # A list may do without its last link: dei monti, dei piani, delle valli.
    return found + listed if len(listed) > 1 and first.marker != DIRECT else found


def _aside_end(sentence: Sentence, i: int) -> int:
    """The comma that closes a short aside which opens here (y, en menor grado, …), or else the unit before."""
    commas = (j for j in range(i + 2, i + 7) if sentence[j].kind == "comma")
    return next(commas, i - 1) if sentence[i].kind == "comma" else i - 1


def is_person(sentence: Sentence, noun: int) -> bool:
    """Whether a noun names a person. A name without an article is taken for one."""
    unit, grammar = sentence[noun], sentence.grammar
    if unit.pos == "PROPN" and sentence[noun - 1].kind != "determiner":
        return True
    return unit.text in grammar.agreement.subjects or grammar.is_person(unit.text)


def _tells_manner(sentence: Sentence, marker: str, start: int) -> bool:
    """Con mucho cuidado, de la misma forma; but con el cuidado de su madre, de la forma de votar."""
    grammar = sentence.grammar
    words = grammar.prepositions.manners.get(marker, ())
    head = start if sentence[start].text in words else sentence.phrase_head(start)
    if head is None or sentence[head].text not in words:
        return False
    if sentence.is_infinitive(head):  # A partire da ieri, but si accinge a partire.
        return sentence.word(head + 1) in (grammar.prepositions.of, grammar.prepositions.agent)
    if head == start or sentence[start].kind != "determiner" or sentence.word(start) in grammar.amounts:
        return True
    return marker == grammar.prepositions.of and sentence[head + 1].kind not in ("preposition", "link")


def _is_measure(sentence: Sentence, head: int) -> bool:
    return sentence[head].kind == "number" or sentence[head].text in sentence.grammar.prepositions.measures


def _is_subject(sentence: Sentence, phrase: Complement) -> bool:
    return phrase.marker == DIRECT and phrase.head is not None and stands_in(sentence, phrase.head, "starts-clause")


def _opens_locution(sentence: Sentence, i: int) -> bool:
    """Whether a preposition begins a fixed phrase, and so is not the head's: a causa de, de repente."""
    for key in (i + 1, i + 2):
        for locution in sentence.grammar.locutions.get(sentence[key].text, ()):
            if locution.lead == tuple(unit.text for unit in sentence.units[i:key]) and (
                locution.link == sentence.word(key + 1) or (locution.link is None and key == i + 1)
            ):
                return True
    return False
