"""Does the same party still do the thing, and to the same party?"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from safelex.catalog import Catalog
from safelex.datafiles import LEXICONS, Data, packaged
from safelex.languages import Language
from safelex.languages.parser import Token
from safelex.once import once
from safelex.rewrites.texts import Change, Spot, Text
from safelex.syntax.arguments import Arguments, arguments
from safelex.text.normal import unaccented


class _Lexicon(Data):
    parties: list[list[str]]
    receiving: frozenset[str]
    mutual: frozenset[str]


@once
def _lexicon(language: Language) -> _Lexicon:
    return packaged(LEXICONS / language.code / "rewrites" / "roles.yaml").read(_Lexicon)


@once
def _party_names(language: Language) -> dict[str, str]:
    return {name: names[0] for names in _lexicon(language).parties for name in names}


class _Act(NamedTuple):
    """A verb, who it comes from, and whom it reaches."""

    lemma: str
    doer: Token | None
    others: list[Token]


def party(word: str, catalog: Catalog) -> str:
    """One name for a noun's forms and for the plain words that stand for it: *arrendatari*, *llogatera*."""
    names, forms = _party_names(catalog.language), catalog.forms.nominal(word)
    return next(
        (names[form] for form in forms if form in names), unaccented((catalog.forms.lemma(word) or word).lower())
    )


def swapped_roles(change: Change) -> Iterator[Spot]:
    """*La veïna va denunciar el propietari* → *El propietari va denunciar la veïna*, in either voice."""
    if change.is_addition or not _may_be_swapped(change):
        return
    catalog = change.catalog
    olds, news = _acts(change.old), _acts(change.new)

    def directions(acts: list[_Act]) -> dict[tuple[str, str], tuple[_Act, Token]]:
        pairs = ((act, act.doer, other) for act in acts if act.doer for other in act.others)
        return {(party(a.lower, catalog), party(b.lower, catalog)): (act, a) for act, a, b in pairs}

    before, after = directions(olds), directions(news)
    for (first, second), (act, doer) in before.items():
        if first == second or (first, second) in after or (second, first) in before or (second, first) not in after:
            continue
        reverse, usurper = after[second, first]
        if act.lemma == reverse.lemma or all(_is_party(token, catalog) for token in (doer, usurper)):
            yield change.spot("roles", "review", (doer.start, doer.end), (usurper.start, usurper.end))
            return
    yield from _traded_places(change)


def _may_be_swapped(change: Change) -> bool:
    """Whether two shared words changed their order, or a text changed its voice. This spares most parts a parse."""
    ours, theirs = (_order(text) for text in (change.old, change.new))
    shared = [name for name in ours if name in theirs]
    if len(shared) < 2:
        return False
    voices = [len(list(change.signals.agents.find(text.lower))) for text in (change.old, change.new)]
    return voices[0] != voices[1] or shared != [name for name in theirs if name in ours]


def _order(text: Text) -> dict[str, int]:
    """Where each content word first stands."""
    order: dict[str, int] = {}
    for stem in (stem for clause in text.clauses for stem in clause.stems):
        order.setdefault(party(text.lower[stem.start : stem.end], text.catalog), stem.start)
    return order


def _acts(text: Text) -> list[_Act]:
    lexicon = _lexicon(text.catalog.language)
    return [_act(found, lexicon) for found in arguments(text.passage) if found.lemma not in lexicon.mutual]


def _act(found: Arguments, lexicon: _Lexicon) -> _Act:
    if found.lemma in lexicon.receiving and not found.passive:
        # "Recibe una copia del casero": the giver hangs on the verb, or on the thing given.
        heads = [found.verb, *filter(None, [found.object])]
        sources = (child for head in heads for child in head.children if child.dep in ("obl", "nmod", "obj"))
        giver = next((child for child in sources if any(each.dep == "case" for each in child.children)), None)
        return _Act(found.lemma, giver, [found.subject] if found.subject else [])
    others = [token for token in (found.undergoer, found.recipient) if token]
    # The parser often hangs a recipient on the thing given: "dar un informe al tutor".
    others += (
        child for token in others[:1] for child in token.children if child.dep == "nmod" and _is_dative(child, found)
    )
    return _Act(found.lemma, found.doer, others)


def _is_dative(token: Token, found: Arguments) -> bool:
    return any(child.dep == "case" and child.lower.startswith("a") for child in token.children)


def _is_party(token: Token, catalog: Catalog) -> bool:
    known = party(token.lower, catalog) in _party_names(catalog.language)
    return known or token.pos == "PROPN" or bool(catalog.people.find([token.lower]))


def _traded_places(change: Change) -> Iterator[Spot]:
    """Two parties on either side of one verb, each where the other stood, in the same voice. This needs no parse."""
    old, new, catalog = change.old, change.new, change.catalog
    ours, theirs = _order(old), _order(new)
    shared = [name for name in ours if name in theirs]
    parties = [name for name in shared if name in _party_names(catalog.language) or catalog.people.find([name])]
    for first, second in combinations(parties[:8], 2):
        if theirs[first] < theirs[second]:
            continue
        spans = (ours[first], ours[second]), (theirs[second], theirs[first])
        if any(text.clause_at(a) is not text.clause_at(b) for text, (a, b) in zip((old, new), spans, strict=True)):
            continue
        between = [n for n in shared if spans[0][0] < ours[n] < spans[0][1] and spans[1][0] < theirs[n] < spans[1][1]]
        voices = {
            bool(change.signals.agents.first(text.lower, *span)) for text, span in zip((old, new), spans, strict=True)
        }
        verbs = [
            name for name in between if catalog.forms.is_verb(name) and name not in _lexicon(catalog.language).mutual
        ]
        if verbs and len(voices) == 1:
            yield change.spot("roles", "review", _word_at(old, ours[first]), _word_at(new, theirs[second]))
            return


def other_party(change: Change) -> Iterator[Spot]:
    """One of two parties that the sentence before sets apart is put for the other: *el peatón* → *el ciclista*."""
    old, new, catalog = change.old, change.new, change.catalog
    ours, theirs = _order(old), _order(new)

    def parties(own: dict[str, int], other: dict[str, int]) -> list[str]:
        return [n for n in own if n not in other and (n in _party_names(catalog.language) or catalog.people.find([n]))]

    gone, come = parties(ours, theirs), parties(theirs, ours)
    if change.is_addition or len(gone) != 1 or len(come) != 1 or not {*gone, *come} <= _order(old.paragraph).keys():
        return
    for act in _acts(old.paragraph):
        names = {party(token.lower, catalog) for token in (act.doer, *act.others) if token}
        if names >= {*gone, *come} and _role(old, ours[gone[0]]) == _role(new, theirs[come[0]]) is not None:
            yield change.spot("roles", "review", _word_at(old, ours[gone[0]]), _word_at(new, theirs[come[0]]))
            return


def _role(text: Text, offset: int) -> bool | None:
    """True for the word at an offset if it acts, False if it is acted on."""
    for act in _acts(text):
        if act.doer and act.doer.start == offset:
            return True
        if any(token.start == offset for token in act.others):
            return False
    return None


def _word_at(text: Text, offset: int) -> tuple[int, int]:
    return next((word.start, word.end) for word in text.passage.words if word.start == offset)
