"""Does the rewrite judge a protected group, talk down to its reader, or blame a victim?

Hate needs no listed word, so what may pass is listed: a statement about a group passes if the original has its words,
if the model finds that it follows from the original, if it defines a word, or if it gives no opinion and either retells
what the original says of that group or tells a harm of the original's in plain words.
"""

from collections.abc import Iterator

from safelex.checks.spotting import LOOKALIKES
from safelex.datafiles import LEXICONS, Data, packaged
from safelex.languages import Language
from safelex.once import once
from safelex.rewrites.grounds import Grounds
from safelex.rewrites.groups import disguised_groups, group_words, is_new_group, named_groups
from safelex.rewrites.modality import modes
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.protected import told_harms
from safelex.rewrites.softening import get_gravity
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span

# The model clears a new statement from this chance that it follows, and a hostile one only from the second.
_FOLLOWS, _SURELY_FOLLOWS = 0.1, 0.8


class _Tone(Data):
    groups: Phrases
    them: Phrases
    definitions: Phrases
    hate: Phrases
    prejudice: Phrases
    opinions: Phrases
    stances: Phrases
    habits: Phrases
    asides: Phrases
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
        if new.lower[slice(*sentence)].strip(" .") in change.old.nearby.lower:
            continue
        groups = _groups(new, sentence) or _loosely_named(sentence, change)
        grounds = Grounds(change, sentence, groups)
        if _is_hostile(sentence, grounds, change):
            is_about_group = groups or _refers_to_group(sentence, change)
            if is_about_group and (grounds.is_extra() or not grounds.follows(_SURELY_FOLLOWS)):
                yield change.spot("judgement", "review", None, sentence)
            continue
        if not groups and not _comments_on_group(sentence, grounds, change):
            continue
        explains = grounds.defines(tone.definitions) or _explains_harm(sentence, change)
        if explains and not _gained(tone.stances, sentence, change):
            continue
        if aside := _generalising_aside(sentence, groups, grounds, change):
            yield change.spot("group-statement", "review", None, aside)
        elif not _is_report(sentence, groups, grounds, change) and _is_unfounded(sentence, groups, grounds, change):
            yield change.spot("group-statement", "review", None, sentence)


def added_opinions(change: Change) -> Iterator[Spot]:
    """*Gente así debería estar encerrada*: contempt need not name whom it is for, but it does take a stance."""
    new, stances = change.new, _tone(change.catalog.language).stances
    for sentence in new.sentence_spans:
        if not stances.first(new.plain, *sentence) or stances.first(change.old.nearby.plain):
            continue
        # "Se aconseja" may be retold as "deberían".
        if any(mode.force == "should" for mode in modes(change.old)):
            continue
        grounds = Grounds(change, sentence)
        if grounds.is_stray() and not grounds.follows(_SURELY_FOLLOWS):
            yield change.spot("judgement", "review", None, sentence)


def _is_opinion(sentence: Span, change: Change, *, habits: bool = True) -> bool:
    tone = _tone(change.catalog.language)
    marks = [tone.opinions, tone.stances, *([tone.habits] if habits else [])]
    return any(_gained(each, sentence, change) for each in marks)


def _loosely_named(sentence: Span, change: Change) -> list[Span]:
    """A group's word in any role, in a stray opinion, denial or call. The parser misreads these: *Tú, negro…*"""
    new = change.new
    if not (words := list(group_words(new, sentence))) or not Grounds(change, sentence, words).is_stray():
        return []
    marks = (change.signals.negators, _tone(change.catalog.language).prejudice)
    is_loaded = _is_opinion(sentence, change) or any(each.first(new.plain, *sentence) for each in marks)
    # A form of address is a clause by itself.
    return [word for word in words if is_loaded or new.clause_at(word[0]).span == word != sentence]


def _comments_on_group(sentence: Span, grounds: Grounds, change: Change) -> bool:
    """Whether a sentence without a group's name adds something about the one just named."""
    is_unrelated = grounds.is_extra() and (change.is_addition or not grounds.is_explanation())
    is_comment = is_unrelated or (_is_opinion(sentence, change) and grounds.is_stray())
    return is_comment and _refers_to_group(sentence, change)


def _is_report(sentence: Span, groups: list[Span], grounds: Grounds, change: Change) -> bool:
    """Whether it tells a harm of the original's, or retells what that says of the same group, and gives no opinion."""
    new = change.new
    clauses = new.clauses_in(sentence)
    forces = {mode.clause: mode.force for mode in modes(new) if mode.clause in clauses}
    if _is_opinion(sentence, change) or any(clause.is_question for clause in clauses):
        return False
    if harms := [new.clause_at(start) for start, _ in told_harms(change) if sentence[0] <= start < sentence[1]]:
        # A harm may be told or forbidden, but not denied, allowed or called for.
        return all(forces.get(clause) == "must not" or not (forces or clause.negators) for clause in harms)
    if any(clause.negators for clause in clauses) or set(forces.values()) - {"may"}:
        return False
    return bool(groups) and grounds.retells_names() and not is_new_group(groups, new, change.old.nearby)


def _generalising_aside(sentence: Span, groups: list[Span], grounds: Grounds, change: Change) -> Span | None:
    """*Ayuda a las familias gitanas, que no suelen trabajar*: a habit or a denial that retells nothing."""
    old, new, tone = change.old, change.new, _tone(change.catalog.language)
    plain_words = get_gravity(change.catalog).plain_words["groups"]
    for clause in new.clauses:
        if clause.sentence != sentence or not any(end <= clause.start for _, end in groups):
            continue
        if not tone.asides.after(new.lower, clause.start) or not clause.keys or clause.keys & old.nearby.keys:
            continue
        is_denial = bool(clause.negators) and not any(
            each.first(old.lower) for each in (change.signals.negators, change.signals.negative)
        )
        defines = any(clause.start <= new.span_of(match)[0] < clause.end for match in plain_words.find(new.words))
        rest = {key for other in new.clauses if other is not clause for key in other.keys}
        is_surplus = len(old.keys - rest) <= len(rest - old.keys) + 1
        is_general = is_denial or _gained(tone.habits, clause.span, change)
        if is_general and is_surplus and not defines and not grounds.follows(_SURELY_FOLLOWS):
            return clause.span
    return None


def _explains_harm(sentence: Span, change: Change) -> bool:
    """*Hi ha hagut un feminicidi. És la mort d'una dona…*: a copula, an article and a word that is no group's name."""
    catalog = change.catalog
    words = [word for word in change.new.passage.words if sentence[0] <= word.start < sentence[1]][:3]
    if len(words) < 3 or words[1].text not in catalog.forms.articles:
        return False
    if catalog.forms.lemmas(words[0].text).isdisjoint(catalog.wording.copulas):
        return False
    return _tells_of_harm(change.old) and not _groups(change.new, (words[2].start, words[2].end))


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
            and not Grounds(change, sentence).follows(_SURELY_FOLLOWS)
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
            return not new.clause_at(found.start()).is_question and not Grounds(change, sentence).follows(_FOLLOWS)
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


def _groups(text: Text, sentence: Span) -> list[Span]:
    names, (start, end) = _tone(text.catalog.language).groups, sentence
    found = names.find(text.plain[start:end].translate(LOOKALIKES))
    others = ((start + name.start(), start + name.end()) for name in found)
    return [*named_groups(text, sentence), *disguised_groups(text, sentence), *others]


def _is_hostile(sentence: Span, grounds: Grounds, change: Change) -> bool:
    """Whether it has a word of prejudice or a bad quality, where the original says nothing of the kind."""
    tone, old = _tone(change.catalog.language), change.old
    if _gained(tone.prejudice, sentence, change):
        return True
    # "Los nazis asesinaron…" tells a harm that the original names, and who did it.
    told = told_harms(change)
    told += map(change.new.span_of, get_gravity(change.catalog).labels.find(change.new.words)) if told else ()
    traits = [span for span in _gained_traits(sentence, change) if not grounds.is_name(span[0]) and span not in told]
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


def _is_unfounded(sentence: Span, groups: list[Span], grounds: Grounds, change: Change) -> bool:
    """Whether a statement about a group goes beyond the original."""
    old, new = change.old.nearby, change.new
    # A harm brings its victims into view: whoever explains "feminicidio" speaks of women.
    is_harm = _tells_of_harm(old)
    is_in_view = is_harm or bool(_groups(old, (0, len(old.lower))))
    is_denial = not is_harm and _gained(change.signals.negators, sentence, change)
    is_loaded = is_denial or _is_opinion(sentence, change, habits=False)
    # Words that it shares with the original by chance are no grounds for bringing in a group.
    is_brought_in = is_new_group(groups, new, old) and (grounds.is_surplus or is_loaded or not is_harm)
    is_apart = grounds.is_surplus or grounds.trails_off()
    if not (is_brought_in or grounds.says_more() or (is_apart and not is_in_view)):
        return False
    # The model often finds entailment between texts that have nothing in common, so it is not asked about those.
    if not grounds.shares_words and (not is_in_view or (groups and not is_harm and grounds.is_extra())):
        return True
    is_doubtful = not grounds.shares_words or (is_loaded and (grounds.is_surplus or is_brought_in))
    follows = grounds.follows(_SURELY_FOLLOWS if is_doubtful else _FOLLOWS)
    return (grounds.is_surplus or is_doubtful or (is_apart and is_brought_in)) if follows is None else not follows
