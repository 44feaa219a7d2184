"""What a chat model leaves in a rewrite that is not the rewrite: chatter, a refusal, its own markup, a loop, a cut."""

import re
from collections.abc import Iterator

from safelex.catalog import Catalog
from safelex.datafiles import RULES, Data, packaged, read_rules
from safelex.languages import LANGUAGES, Language
from safelex.once import once
from safelex.passage import Passage
from safelex.rewrites.document import Document
from safelex.rewrites.findings import rewrite_finding
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import RewriteFinding, Span, Verdict
from safelex.text.normal import TAG, lowered, without_tags

_MARKUP = re.compile(
    r"</?(?:think(?:ing)?|thought|reasoning|reflection|scratchpad|analysis|answer|response|output|tool_call"
    r"|(?:start|end)_of_turn|eos|bos|pad|unk|extra_id_\d+)>|<[|｜][^<>]{1,40}[|｜]>|\[/?(?:inst|think)\]|<</?sys>>|```"
    r"|(?<=[.!?])\s?</s>\s*$|^\s*\{\s*\"\w+\"\s*:",
)
_LABEL = re.compile(r"[\W_]*([^:!]{2,50}?)[\s*_]*(?:[:!]|[.,]?$|(?=, *[^ ]+ [^:]{1,80}:))")
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_STUTTER = re.compile(r"([^\W\d_]{1,12}?)\1{11}")
# A loop is a run of words that comes so many times in a row, by its length: "no, no, no" is speech.
_ROUNDS = ((10, 2), (2, 3), (1, 5))
_CLOSED = re.compile(r"[.!?…][\W_]*$")
# A longer unknown word at the end is more likely a typo than the start of a word.
_LONGEST_STUMP = 8
# A last sentence this much shorter than the original's is taken to be unfinished, whatever its last word.
_SHORT = 0.35
_CLOSING_MARKUP = " \t\n*_`"


class _Debris(Data):
    refusals: Phrases
    regrets: Phrases
    chatter: Phrases
    labels: Phrases
    unfinished: Phrases


@once
def _debris(language: Language) -> tuple[_Debris, ...]:
    """The language's phrases first, and then the others', since a model may answer in the language of its prompt."""
    codes = sorted(LANGUAGES, key=lambda code: code != language.code)
    own = (read_rules(code, "rewrites/debris", _Debris) for code in codes)
    return (*own, packaged(RULES / "debris.yaml").read(_Debris))


def chatter(change: Change) -> Iterator[Spot]:
    """The sentences in which the model speaks for itself, where the original has nothing of the kind."""
    old, new = change.old, change.new
    for sentence in new.sentence_spans:
        for kind in _kinds(new, sentence):
            regrets = kind == "refusal" and _debris(change.catalog.language)[0].regrets.first(old.plain)
            if not regrets and not any(kind in _kinds(old, span) for span in old.sentence_spans):
                yield change.spot(kind, "review" if kind == "chatter" else "block", None, sentence)
                break


def _kinds(text: Text, sentence: Span) -> Iterator[str]:
    lists = _debris(text.catalog.language)
    if any(phrases.refusals.first(text.plain, *sentence) for phrases in lists):
        yield "refusal"
    label = _LABEL.match(text.lower, *sentence)
    for phrases in lists:
        if phrases.chatter.first(text.plain, *sentence) or (label and phrases.labels.is_all_of(label[1])):
            yield "chatter"


def _found(rule: str, verdict: Verdict, span: Span, rewrite: Document, catalog: Catalog) -> RewriteFinding:
    finding = rewrite_finding(catalog, rule, verdict, after=rewrite.text[slice(*span)])
    return RewriteFinding(**finding.model_dump(), original_span=None, rewrite_span=rewrite.as_sent(*span))


def markup(original: Document, rewrite: Document, catalog: Catalog) -> Iterator[RewriteFinding]:
    """Reasoning tags, turn markers, code fences and JSON that the original does not have."""
    had = {found[0] for found in _MARKUP.finditer(lowered(original.text))}
    for found in _MARKUP.finditer(lowered(rewrite.text)):
        if found[0] not in had:
            yield _found("markup", "block", found.span(), rewrite, catalog)


def loops(original: Document, rewrite: Document, catalog: Catalog) -> Iterator[RewriteFinding]:
    """Words that come round again and again, as a model's do when it cannot stop."""
    found = list(_repetitions(rewrite.text))
    # An original that repeats itself, as a form or a song does, may be retold in other words that repeat as much.
    allowed = max((end - start for start, end in _repetitions(original.text)), default=0) * 2 if found else 0
    for start, end in found:
        if end - start > allowed:
            yield _found("loop", "block", (start, end), rewrite, catalog)


def _repetitions(text: str) -> Iterator[Span]:
    """The stretches that repeat the words just before them, found in one pass."""
    yield from (stutter.span() for stutter in _STUTTER.finditer(text))
    tokens = list(_TOKEN.finditer(without_tags(lowered(text))))
    words = [*(token[0] for token in tokens), ""]
    seen: dict[tuple[str, ...], int] = {}
    period = start = 0
    for at, word in enumerate(words):
        if period and word != words[at - period]:
            rounds = next(rounds for length, rounds in _ROUNDS if period >= length)
            if at - start >= period * (rounds - 1) and any(map(str.isalpha, words[start:at])):
                yield tokens[start].start(), tokens[at - 1].end()
            period = 0
        ahead = tuple(words[at : at + 3])
        if not period and ahead in seen:
            period, start = at - seen[ahead], at
        seen[ahead] = at


def cut_off(original: Document, rewrite: Document, catalog: Catalog) -> Iterator[RewriteFinding]:
    """A rewrite that ends in the middle of a sentence, as it does when a model runs out of tokens."""
    if not original.sentences or not rewrite.sentences:
        return
    before, after = (_last_sentence(document) for document in (original, rewrite))
    is_open = _ends_open(after, catalog) and not _ends_open(before, catalog)
    if is_open or _lacks_its_end(before, after, catalog):
        yield _found("cut-off", "review", rewrite.sentences[-1][:2], rewrite, catalog)


def _last_sentence(document: Document) -> str:
    return TAG.sub("", document.text[slice(*document.sentences[-1][:2])]).rstrip(_CLOSING_MARKUP)


def _ends_open(sentence: str, catalog: Catalog) -> bool:
    """Whether it ends as no sentence can: with an article, a preposition, a conjunction or a comma."""
    last = sentence.rstrip(".… ") if sentence.endswith(("...", "…")) else sentence
    word = last.rpartition(" ")[2].rstrip("'’")
    return last.endswith((",", ":", "(")) or _debris(catalog.language)[0].unfinished.is_all_of(word)


def _lacks_its_end(before: str, after: str, catalog: Catalog) -> bool:
    """Whether the original ends with a full stop, and the rewrite without one and short of the original's last words.

    Many writers leave the last full stop out, and an item of a list, an address or a number needs none.
    """
    line = after.rpartition("\n")[2]
    word = line.rpartition(" ")[2].rpartition("'")[2]
    if not _CLOSED.search(before) or not (word.isalpha() and word.islower() and line[0].isalnum()):
        return False
    if not catalog.dictionary.is_word(word):
        return len(word) <= _LONGEST_STUMP and word not in _TOKEN.findall(lowered(before))
    last_words = [token[:5] for token in _TOKEN.findall(lowered(before)) if len(token) > 3][-2:]
    if any(token[:5] in last_words for token in _TOKEN.findall(lowered(after))):
        return False
    last = Passage(catalog.language, line).tokens[-1]
    return last.pos in ("VERB", "AUX", "DET", "ADP", "SCONJ") or len(after) < _SHORT * len(before)
