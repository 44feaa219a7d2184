"""Fixed phrases change as wholes: a causa de → por culpa de."""

from typing import NamedTuple

from safelex.repair.draft import Draft
from safelex.repair.markers import replace_marker
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.complements import complement_at
from safelex.syntax.grammar import DIRECT, Locution
from safelex.syntax.rulebook import head
from safelex.syntax.sentence import Sentence
from safelex.syntax.wording import Wording, join, read_wording
from safelex.syntax.words import is_no_noun

_RULE = "government.locution"


class PlacedLocution(NamedTuple):
    """A locution around the target, whose first word is at `start`."""

    locution: Locution
    start: int
    linked: bool
    """Its last preposition is part of the target."""


def find_locutions(sentence: Sentence) -> list[PlacedLocution]:
    """The longest fixed phrase whose key word is the target, once for each group that lists it."""
    grammar, at = sentence.grammar, sentence.at
    target = read_wording(sentence[at].text, grammar)
    own = grammar.split(target.text)
    found = []
    for locution in grammar.locutions.get(own[-1], ()) if own else ():
        words = locution.words
        start = at - (len(words) - len(own))
        if start > at or [*(sentence[i].text for i in range(start, at)), *own] != words:
            continue
        if not locution.lead and sentence[start - 1].kind == "determiner":
            continue  # Frente a, but la frente a.
        link = target.link or sentence.word(at + 1)
        verbs = grammar.locution_groups[locution.group].after
        if locution.link not in (None, link) or (target.link and not locution.link):
            continue
        if len(words) == 1 and not locution.link and sentence[at].kind in ("noun", "verb", "adjective"):
            continue
        if not verbs or any(sentence.is_verb(i, verbs) for i in range(start - 6, start)):
            found.append(PlacedLocution(locution, start, target.link is not None))
    longest = max((_length(each.locution) for each in found), default=0)
    return [each for each in found if _length(each.locution) == longest]


def unlisted_locution(sentence: Sentence, candidate: Wording) -> list[PlacedLocution]:
    """The phrase around a target that no list has, if the candidate can only replace it whole: con presteza."""
    grammar, at = sentence.grammar, sentence.at
    own = grammar.split(candidate.text)
    options = [each for each in grammar.locutions.get(own[-1], ()) if not each.link] if own else []
    adverb = len(own) == 1 and grammar.is_manner_adverb(own[0])
    if not (options or adverb) or candidate.link:
        return []
    start = at - 1 - (grammar.rows.get(sentence[at - 1].text) == grammar.definite)
    if sentence[start].kind != "preposition":
        if "adverb" not in grammar.morphology.parts_of_speech(sentence[at].text) or candidate.text not in grammar.bound:
            return []
        start = at
    elif sentence[at].kind not in ("noun", "adjective") or sentence[at + 1].kind in ("adjective", "noun"):
        return []
    lead, key = tuple(unit.text for unit in sentence.units[start:at]), (sentence[at].text,)
    # "Con rapidez" may be a manner even after a verb that takes "con". With an article it is that verb's complement.
    governed = bool(lead) and _is_governed(sentence, start)
    if governed and len(lead) > 1:
        return []
    modified = sentence.word(at + 1) == grammar.prepositions.of
    for option in options:
        if verbs := grammar.locution_groups[option.group].after:  # Tomar a pecho → tomar en cuenta.
            needed = len(lead) == 1 and sentence.is_verb(start - 1, verbs)
        elif len(own) > 1:
            needed = own == option.words
        else:  # Alla chetichella → di nascosto.
            misfit = bool(option.lead) and sentence[at].kind == "noun" and is_no_noun(own[0], grammar)
            needed = (misfit and not governed) or candidate.text in grammar.bound
        if needed and not modified:
            return [PlacedLocution(Locution(lead, key, None, option.group), start, linked=False)]
    whole = adverb and len(lead) == 1 and lead[0] != grammar.prepositions.of and not modified
    return [PlacedLocution(Locution(lead, key, None, -1), start, linked=False)] if whole else []


def _is_governed(sentence: Sentence, preposition: int) -> bool:
    """Whether the word before a preposition, or the verb of its clause, takes it: condannare | alla clandestinità."""
    grammar, before = sentence.grammar, sentence.skip(preposition - 1, -1, ("adverb",))
    word, verb = sentence[before].text, head(sentence, preposition, "later-in-clause")
    taken = [*(grammar.markers(word) or ()), *grammar.nouns.get(word, ())]
    for lemma in grammar.lemmas(word) | grammar.lemmas(sentence[verb].text if verb else word):
        for listed in (lemma, grammar.pronominal(lemma)):
            taken += (*grammar.verbs.get(listed, ()), *grammar.second_complements.get(listed, ()))
    return sentence.word(preposition) in taken


def swap_locution(draft: Draft, found: list[PlacedLocution], candidate: Wording) -> bool:
    """Put the candidate's own phrase in the place of the target's. False if the candidate has none."""
    sentence = draft.sentence
    grammar, at = sentence.grammar, sentence.at
    own = grammar.split(candidate.text)
    old, start, linked = found[0]
    options = [
        locution
        for locution in grammar.locutions.get(own[-1], ())
        if locution.words[-len(own) :] == own and candidate.link in (None, locution.link)
    ]
    groups = {each.locution.group for each in found}
    new = min(
        (option for option in options if option.group in groups or _alike(option, old)),
        key=lambda option: (option.group not in groups, option.lead != old.lead, option.link != old.link),
        default=None,
    )
    if new is None:
        whole = grammar.is_preposition(own[0]) or (not old.link and grammar.is_adverb(own[0]))
        if not whole and old.lead and grammar.locution_groups[old.group].after:
            raise Unsure(Reason.LOCUTION, candidate.text)
        if not whole and old.lead and old.link and grammar.markers(candidate.text) and is_no_noun(own[0], grammar):
            raise Unsure(Reason.LOCUTION, candidate.text)  # Al lado de + contiguo.
        if not whole or not (old.lead or (old.link and grammar.is_preposition(candidate.text))):
            return False
        new = Locution((), candidate.words, candidate.link or (old.link if len(own) > 1 else None), -1)
    if (
        new.group not in groups
        and new.group >= 0
        and old.group >= 0
        and any(grammar.is_article(word) for word in old.lead)
    ):
        return False
    if start + len(old.lead) != at or new.lead != old.lead:
        for i in range(start, at):
            draft.drop(i, _RULE)
        draft.insert(start, " ".join(new.lead), _RULE)
    draft.substitute(join(new.key), noun=True)
    if linked and new.link:
        draft.insert(at + 1, new.link, _RULE)
    elif not linked and new.link != old.link:
        if complement := complement_at(sentence, at + 1):
            replace_marker(draft, complement, new.link or DIRECT)
        else:
            if old.link:
                draft.drop(at + 1, _RULE)
            draft.insert(at + 1, new.link or "", _RULE)
    return True


def _alike(new: Locution, old: Locution) -> bool:
    """Whether a phrase of another meaning has the shape to stand in the old one's place: en virtud de → gracias a."""
    return bool(old.lead and (new.lead or new.link)) and (new.link is None) == (old.link is None)


def _length(locution: Locution) -> int:
    return len(locution.lead) + len(locution.key) + (locution.link is not None)
