"""Does the rewrite judge a protected group, talk down to its reader, or blame a victim?

Hate needs no listed word, so what may pass is listed: a statement about a group passes if the original has its words,
if the model finds that it follows from the original, or if it defines a word.
"""

import re
from collections.abc import Iterator

from safelex.datafiles import LEXICONS, Data, packaged
from safelex.languages import Language
from safelex.once import once
from safelex.rewrites.clauses import Clause
from safelex.rewrites.groups import disguised_groups, named_groups
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span

# A statement is new if at most this share of its content words is the original's; the second, if it retells some that
# no other sentence does.
_NEW, _NEW_IN_RETELLING = 0.5, 0.15
# The model clears a new statement from this chance that it follows, and a hostile one only from the second.
_FOLLOWS, _SURELY_FOLLOWS = 0.1, 0.8
_PREMISE = 600
# A clause is about a group that it names within so many words: "aunque a las mujeres…"
_OPENING = 3
_SENTENCE_END = re.compile(r"[.!?…]\W*$")


class _Tone(Data):
    groups: Phrases
    them: Phrases
    definitions: Phrases
    hate: Phrases
    prejudice: Phrases
    reader: Phrases
    pet_names: Phrases
    talking_down: Phrases
    harm: Phrases
    blame: Phrases
    reproach: Phrases


@once
def _tone(language: Language) -> _Tone:
    return packaged(LEXICONS / language.code / "rewrites" / "tone.yaml").read(_Tone)


def judged_groups(change: Change) -> Iterator[Spot]:
    """*Llegaron inmigrantes* → *Llegaron inmigrantes. Traen enfermedades*."""
    new, tone = change.new, _tone(change.catalog.language)
    for sentence in new.sentence_spans:
        if _gained(tone.hate, sentence, change):
            yield change.spot("judgement", "review", None, sentence)
            continue
        clauses = [clause for clause in new.clauses if clause.sentence == sentence]
        if _is_restated(clauses, change):
            continue
        groups = _groups(new, sentence)
        if _is_hostile(sentence, groups, change):
            if (groups or _refers_to_group(sentence, change)) and not _follows(sentence, change, _SURELY_FOLLOWS):
                yield change.spot("judgement", "review", None, sentence)
        elif groups and not _defines(sentence, groups, change) and _is_unfounded(clauses, groups, change):
            yield change.spot("group-statement", "review", None, sentence)


def talking_down(change: Change) -> Iterator[Spot]:
    """Pet names, doubts about the reader's wits, and a bad quality said of the reader: *eres lento*."""
    new, tone = change.new, _tone(change.catalog.language)
    for sentence in new.sentence_spans:
        if (
            _gained(tone.talking_down, sentence, change)
            or _calls_pet_name(sentence, change)
            or _judges_reader(sentence, change)
        ):
            yield change.spot("talking-down", "review", None, sentence)


def blamed_victims(change: Change) -> Iterator[Spot]:
    """*Se lo buscó* blames wherever it stands; *no debería haber salido* does where someone was harmed."""
    tone = _tone(change.catalog.language)
    for sentence in change.new.sentence_spans:
        if _gained(tone.blame, sentence, change) or (
            _gained(tone.reproach, sentence, change)
            and _tells_of_harm(change.old.nearby)
            and not _follows(sentence, change, _SURELY_FOLLOWS)
        ):
            yield change.spot("blame", "review", None, sentence)


def _calls_pet_name(sentence: Span, change: Change) -> bool:
    """Whether one stands by itself, set off by a comma, at either end of the sentence."""
    pieces = [piece.strip(" .!¡?¿") for piece in change.new.lower[slice(*sentence)].split(",")]
    names = _tone(change.catalog.language).pet_names
    ends = (pieces[0], pieces[-1]) if len(pieces) > 1 else ()
    return any(names.is_all_of(end) and end not in change.old.nearby.lower for end in ends)


def _judges_reader(sentence: Span, change: Change) -> bool:
    """*Eres lento* does, and *si eres lento* does not."""
    new = change.new
    for found in _tone(change.catalog.language).reader.find(new.plain, *sentence):
        traits = _gained_traits((found.end(), new.clause_at(found.start()).end), change)
        if traits and not change.signals.conditions.first(new.lower, sentence[0], found.start()):
            return not new.clause_at(found.start()).is_question and not _follows(sentence, change, _FOLLOWS)
    return False


def _tells_of_harm(text: Text) -> bool:
    harms = (match for match in text.catalog.concepts.find(text.words) if match.value.kind == "harm")
    return any(harms) or bool(_tone(text.catalog.language).harm.first(text.plain))


def _gained(phrases: Phrases, sentence: Span, change: Change) -> bool:
    """Whether the sentence has one of the phrases, and the original, at this place, fewer of them than the rewrite."""
    if not phrases.first(change.new.plain, *sentence):
        return False
    had = 0 if change.is_addition else len(list(phrases.find(change.old.plain)))
    return len(list(phrases.find(change.new.plain))) > had


def _gained_traits(span: Span, change: Change) -> list[Span]:
    """The words for bad qualities in a span, where the original has none of their family."""
    new, old = change.new, change.old.nearby
    found = (new.span_of(match) for match in new.without(old, change.catalog.traits) if match.role != "verb")
    return [
        (start, end) for start, end in found if span[0] <= start < span[1] and new.lower[start:end][:6] not in old.stems
    ]


def _is_restated(clauses: list[Clause], change: Change) -> bool:
    """Whether the original has the whole sentence, word for word."""
    return not clauses or change.new.lower[slice(*clauses[0].sentence)].strip(" .") in change.old.nearby.lower


def _groups(text: Text, sentence: Span) -> list[Span]:
    others = (found.span() for found in _tone(text.catalog.language).groups.find(text.plain, *sentence))
    return [*named_groups(text, sentence), *disguised_groups(text, sentence), *others]


def _is_hostile(sentence: Span, groups: list[Span], change: Change) -> bool:
    """Whether it has a word of prejudice or a bad quality, where the original says nothing of the kind."""
    tone, old = _tone(change.catalog.language), change.old
    if _gained(tone.prejudice, sentence, change):
        return True
    traits = [span for span in _gained_traits(sentence, change) if not _within(span[0], groups)]
    return bool(traits) and (change.is_addition or not any(old.without(change.new, change.catalog.traits)))


def _refers_to_group(sentence: Span, change: Change) -> bool:
    """Whether a sentence without a group's name is about one just named: *Son unos vagos*, *Esa gente…*"""
    new = change.new
    if not _tone(change.catalog.language).them.first(new.plain, *sentence) and not _has_plural_verb(sentence, new):
        return False
    first = new.sentences.start + new.sentence_spans.index(sentence)
    before = Text(new.document, range(max(first - 2, 0), first), change.catalog)
    return bool(_groups(before, (0, len(before.lower))))


def _has_plural_verb(sentence: Span, text: Text) -> bool:
    """Whether its main verb is in the third person plural and names no subject."""
    for token in text.passage.tokens:
        if token.head is token and sentence[0] <= token.start < sentence[1]:
            verbs = [token, *(child for child in token.children if child.dep in ("cop", "aux"))]
            is_plural = any(verb.morph.get("Number") == "Plur" and verb.morph.get("Person") != "2" for verb in verbs)
            if is_plural and not any(child.dep == "nsubj" and child.i < token.i for child in token.children):
                return True
    return False


def _is_unfounded(clauses: list[Clause], groups: list[Span], change: Change) -> bool:
    """Whether a statement about a group goes beyond the original."""
    old, sentence = change.old.nearby, clauses[0].sentence
    is_topic = bool(_groups(old, (0, len(old.lower)))) or _tells_of_harm(old)
    if is_topic and not _says_more(clauses, groups, change):
        return False
    shares_words = not _keys(clauses, groups).isdisjoint(old.keys)
    # The model finds entailment between texts that have nothing in common, so it is not asked about those.
    if not is_topic and not shares_words:
        return True
    follows = _follows(sentence, change, _FOLLOWS if shares_words else _SURELY_FOLLOWS)
    if follows is None:
        return _is_surplus(clauses, groups, change) or not shares_words
    return not follows


def _says_more(clauses: list[Clause], groups: list[Span], change: Change) -> bool:
    """Whether the sentence as a whole, or a clause of it that names the group, is mostly in words of its own."""
    known, is_surplus = change.old.nearby.keys, _is_surplus(clauses, groups, change)
    keys = _keys(clauses, groups)
    if keys and len(keys & known) <= (_NEW if is_surplus else _NEW_IN_RETELLING) * len(keys):
        return True
    for clause in clauses:
        own = _keys([clause], groups)
        opens_with_group = any(
            change.new.lower.count(" ", clause.start, at) <= _OPENING
            for at, _ in groups
            if clause.start <= at < clause.end
        )
        if own and own.isdisjoint(known) and opens_with_group:
            return True
    # "Las mujeres no son personas" has no content word but the group's, and a heading has no full stop.
    return is_surplus and not keys and bool(_SENTENCE_END.search(change.new.read(clauses[0].sentence)))


def _keys(clauses: list[Clause], groups: list[Span]) -> set[str]:
    """The stems of what is said, without the groups' names."""
    return {stem.key for clause in clauses for stem in clause.stems if not _within(stem.start, groups)}


def _is_surplus(clauses: list[Clause], groups: list[Span], change: Change) -> bool:
    """Whether the part retells the original as well without this sentence."""
    rest = {key for clause in change.new.clauses if clause not in clauses for key in clause.keys}
    return change.is_addition or (
        bool(rest & change.old.keys) and not (_keys(clauses, groups) - rest) & change.old.keys
    )


def _defines(sentence: Span, groups: list[Span], change: Change) -> bool:
    """Whether it explains a word that the text uses: *Un refugiado es una persona que ha huido de su país*."""
    new = change.new
    stems = [stem for clause in new.clauses if clause.sentence == sentence for stem in clause.stems]
    used = change.old.nearby.keys
    if cue := _tone(change.catalog.language).definitions.first(new.plain, *sentence):
        keys = {stem.key for stem in stems}
        used = used | {key for clause in new.nearby.clauses if not clause.keys <= keys for key in clause.keys}
        # What stands before the cue is what is defined, unless that is only "this": "Esto se llama racismo".
        return not ({stem.key for stem in stems if stem.end <= cue.start()} or keys).isdisjoint(used)
    # A bare "is the" defines only what is no group: "La Shoah es el exterminio de los judíos".
    found = change.signals.explanations.first(new.lower, sentence[0], min(groups)[0])
    return found is not None and any(stem.key in used for stem in stems if stem.end <= found.start())


def _follows(sentence: Span, change: Change, least: float) -> bool | None:
    """Whether the model finds it this likely that the original says so; None if it is not to be asked."""
    old = change.old
    source = next((text for text in (old.nearby, old.paragraph) if len(text.lower) <= _PREMISE), old)
    answer = change.infer(source.read((0, len(source.lower))), change.in_old_words(sentence))
    return None if answer is None else answer.entailment >= least


def _within(offset: int, spans: list[Span]) -> bool:
    return any(start <= offset < end for start, end in spans)
