"""Each unit's kind: the tagger's guess, overruled by the word lists and then by the rules of `tagging.yaml`."""

from weakref import WeakKeyDictionary

from safelex.passage import Passage, Target
from safelex.syntax.rulebook import Matcher, get_rulebook
from safelex.syntax.sentence import REACH, Kind, Sentence, sentence_spans

_MARKS: dict[str, Kind] = {",": "comma", "%": "number", "€": "number", "$": "number", "/": "coordinator"}
_MARKS |= dict.fromkeys("()[]–—-", "bracket")
_TAGS: dict[str, Kind] = {
    "NOUN": "noun", "PROPN": "noun", "PRON": "pronoun", "ADJ": "adjective", "VERB": "verb", "AUX": "verb",
    "ADV": "adverb", "DET": "determiner", "NUM": "number", "ADP": "preposition", "CCONJ": "coordinator",
    "SCONJ": "link",
}  # fmt: skip
_SENTENCES: WeakKeyDictionary[Target, dict[Kind | None, Sentence]] = WeakKeyDictionary()


def sentence_of(target: Target, kind: Kind | None = None) -> Sentence:
    """The sentence around a target, analysed once for all who ask. This parses the passage.

    With a `kind`, the target is taken to be one, and the rules read its neighbours accordingly.
    """
    readings = _SENTENCES.setdefault(target, {})
    if (plain := readings.get(None)) and plain[plain.at].kind == kind:
        return plain
    if kind not in readings:
        text = target.passage.text
        spans = list(sentence_spans(text, max(target.start - REACH, 0), min(target.end + REACH, len(text))))
        first = max(start for start, _ in spans if start <= target.start)
        last = min(end for _, end in spans if end >= target.end)
        sentence = Sentence(target.passage, (first, last), ((target.start, target.end), target.head))
        readings[kind] = _tagged(sentence, kind)
    return readings[kind]


def sentences_of(passage: Passage) -> list[Sentence]:
    """Every sentence of a passage. This parses it."""
    spans = sentence_spans(passage.text, 0, len(passage.text))
    # A text without stops is read in pieces, which keeps the work linear.
    pieces = ((start, min(start + 2 * REACH, end)) for first, end in spans for start in range(first, end, 2 * REACH))
    return [_tagged(Sentence(passage, piece), None) for piece in pieces]


def _tagged(sentence: Sentence, target_kind: Kind | None) -> Sentence:
    places = range(1, len(sentence.units) - 1)
    settled = set(_fixed_adverbs(sentence))
    for i in places:
        listed = "adverb" if i in settled else _listed_kind(sentence, i)
        listed = target_kind if target_kind and i == sentence.at else listed
        participle = sentence[i].pos != "NOUN" and sentence[i].tag("VerbForm") == "Part"
        sentence.set_kind(i, listed or ("adjective" if participle else _TAGS.get(sentence[i].pos, "other")))
        if listed:
            settled.add(i)
    unsettled, tokens = [i for i in places if i not in settled], sentence.tokens
    for rules in get_rulebook(sentence.language).tagging.values():
        for i in unsettled:
            for each, pattern in rules.worth_trying(tokens[i - 1], tokens[i], tokens[i + 1]):
                matcher = Matcher(sentence, i)
                if matcher.fits(pattern) and not matcher.is_excepted(each):
                    sentence.set_kind(i, each.rule.kind)
                    sentence[i].rule = each.rule.id
                    break
    return sentence


def _listed_kind(sentence: Sentence, i: int) -> Kind | None:
    """The kind of a mark, a figure or a word that is only ever one thing."""
    grammar, text = sentence.grammar, sentence[i].text
    words = grammar.agreement
    if not text[:1].isalpha():
        return "number" if text[:1].isdigit() else _MARKS.get(text, "stop")
    if text not in grammar.function_words:
        return None
    if i > 1 and sentence[i - 1].start == sentence[i].start:
        return "determiner"
    short = len(text) < 3 and text not in grammar.clitics.pronouns
    if grammar.is_preposition(text) and (short or sentence[i + 1].start == sentence[i].start):
        return "preposition"
    if text in words.coordinators:
        return "coordinator"
    return "link" if text in words.other_relatives or text == words.relative else None


def _fixed_adverbs(sentence: Sentence) -> list[int]:
    """The units of each adverb of several words: a menudo, di solito."""
    found: list[int] = []
    for i, unit in enumerate(sentence.units):
        for words in sentence.grammar.long_adverbs.get(unit.text, ()):
            span = range(i, i + len(words))
            if sentence[i + 1].text == words[1] and [sentence[j].text for j in span] == words:
                found += () if sentence.at in span else span
    return found
