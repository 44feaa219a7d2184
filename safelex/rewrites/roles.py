"""Does the same party still do the thing, and to the same party?"""

from collections.abc import Iterator
from itertools import chain, combinations, islice, product
from typing import Literal, NamedTuple

from safelex.catalog import Catalog
from safelex.datafiles import LEXICONS, Data, packaged
from safelex.languages import Language
from safelex.languages.tokens import Token
from safelex.once import once
from safelex.passage import Target
from safelex.rewrites.clauses import Stem, get_signals
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span
from safelex.syntax.arguments import Arguments, arguments
from safelex.syntax.grammar import get_grammar
from safelex.text.normal import unaccented

# Where neither the verb nor the nouns settle it, the model's chance of a contradiction must be at least this.
_LIKELY = 0.3
# A clause that names more parties than this is a list.
_MOST_PARTIES = 8


class _Lexicon(Data):
    parties: list[list[str]]
    giving: list[str]
    deeds: list[list[str]]
    to_reader: Phrases
    from_reader: Phrases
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
    ours, theirs = _order(change.old), _order(change.new)
    for (first, second), (act, doer) in before.items():
        if first == second or (first, second) in after or (second, first) in before or (second, first) not in after:
            continue
        if not {first, second} <= ours.keys() & theirs.keys():
            continue
        reverse, usurper = after[second, first]
        are_parties = all(_is_party(token.text, catalog) for token in (doer, usurper))
        # With different verbs the parse is less to be trusted, so the two must have changed their order as well.
        are_parties = are_parties and (ours[first] < ours[second]) != (theirs[first] < theirs[second])
        if act.lemma == reverse.lemma or are_parties or _model_agrees(doer, usurper, change):
            yield change.spot("roles", "review", (doer.start, doer.end), (usurper.start, usurper.end))
            return
    yield from islice(
        chain(_traded_places(change), _turned_round(olds, news, change), _taken_over(olds, news, change)), 1
    )


def _taken_over(olds: list[_Act], news: list[_Act], change: Change) -> Iterator[Spot]:
    """The one who was helped or hurt does the deed, to a pronoun: *salvó a un turista* → *un turista la salvó*."""
    catalog = change.catalog
    deeds = {verbs[0] for verbs in _lexicon(catalog.language).deeds}
    for old, new in product(olds, news):
        if old.lemma != new.lemma or old.lemma not in deeds or not (old.doer and new.doer):
            continue
        first, second = party(old.doer.lower, catalog), party(new.doer.lower, catalog)
        was_reached = any(party(token.lower, catalog) == second for token in old.others)
        # In "el niño se salvó" the child does nothing to another.
        is_reflexive = any(child.morph.get("Reflex") for child in new.doer.head.children)
        if first != second and was_reached and not is_reflexive and first in _order(change.new):
            doers = (act.doer for act in news if act.lemma == new.lemma and act.doer)
            if all(party(doer.lower, catalog) != first for doer in doers):
                yield change.spot("roles", "review", (old.doer.start, old.doer.end), (new.doer.start, new.doer.end))


def turned_contact(change: Change) -> Iterator[Spot]:
    """*Le llamaremos* → *Llama al centro*: the reader who was to wait for a call is to make it, or the reverse."""
    old, new, lexicon = change.old, change.new, _lexicon(change.catalog.language)

    def ways(text: Text) -> tuple[Span | None, Span | None]:
        inward = [found.span() for found in lexicon.to_reader.find(text.lower)]
        others = (found.span() for found in lexicon.from_reader.find(text.lower))
        outward = (span for span in others if not any(start < span[1] and span[0] < end for start, end in inward))
        return next(iter(inward), None), next(outward, None)

    for way in () if change.is_addition else (0, 1):
        before, after = ways(old)[way], ways(new)[1 - way]
        if before and after and not ways(old.paragraph)[1 - way] and not ways(new.paragraph)[way]:
            yield change.spot("roles", "review", before, after)


def _model_agrees(doer: Token, usurper: Token, change: Change) -> bool:
    old, new = change.old, change.new
    sentences = old.clause_at(doer.start).sentence, new.clause_at(usurper.start).sentence
    answer = change.infer(old.read(sentences[0]), change.in_old_words(sentences[1]))
    return answer is not None and answer.contradiction >= _LIKELY


def _turned_round(olds: list[_Act], news: list[_Act], change: Change) -> Iterator[Spot]:
    """The other party is the reader, who is not named: *el banco le pagará* → *tienes que pagar al banco*."""
    catalog = change.catalog
    for acting, acted_on in ((olds, news), (news, olds)):
        for first, second in product(acting, acted_on):
            if not first.doer or first.lemma != second.lemma or not _is_party(first.doer.text, catalog):
                continue
            name = party(first.doer.lower, catalog)
            reached = next((token for token in second.others if party(token.lower, catalog) == name), None)
            also_acts = any(act.doer and party(act.doer.lower, catalog) == name for act in acted_on)
            also_reached = any(party(token.lower, catalog) == name for act in acting for token in act.others)
            # Without a preposition, the parser may have taken a subject that follows its verb for an object.
            is_object = reached and (
                any(child.dep == "case" for child in reached.children) or reached.head.morph.get("VerbForm") == "Inf"
            )
            if reached and is_object and not (also_acts or also_reached):
                before, after = (first.doer, reached) if acting is olds else (reached, first.doer)
                yield change.spot("roles", "review", (before.start, before.end), (after.start, after.end))


def _may_be_swapped(change: Change) -> bool:
    """Whether shared words changed their order, or a text changed its voice. This spares many parts a parse."""
    ours, theirs = (_order(text) for text in (change.old, change.new))
    shared = [name for name in ours if name in theirs]
    voices = [len(list(change.signals.agents.find(text.lower))) for text in (change.old, change.new)]
    return bool(shared) and (voices[0] != voices[1] or shared != [name for name in theirs if name in ours])


def _order(text: Text) -> dict[str, Span]:
    """Where each content word first stands."""
    order: dict[str, Span] = {}
    for stem in (stem for clause in text.clauses for stem in clause.stems):
        order.setdefault(party(text.lower[stem.start : stem.end], text.catalog), (stem.start, stem.end))
    return order


def _acts(text: Text) -> list[_Act]:
    lexicon = _lexicon(text.catalog.language)
    return [_act(found, text.catalog) for found in arguments(text.passage) if found.lemma not in lexicon.mutual]


def _act(found: Arguments, catalog: Catalog) -> _Act:
    lemma = _verb_name(found.lemma, catalog)
    if found.lemma in _lexicon(catalog.language).receiving and not found.passive:
        # "Recibe una copia del casero": the giver hangs on the verb, or on the thing given.
        heads = [found.verb, *filter(None, [found.object])]
        sources = (child for head in heads for child in head.children if child.dep in ("obl", "nmod", "obj"))
        giver = next((child for child in sources if _preposition(child, catalog)), None)
        return _Act(lemma, giver, [found.subject] if found.subject else [])
    others = [token for token in (found.undergoer, found.recipient) if token]
    # The parser often hangs a recipient on the thing given: "dar un informe al tutor".
    dative = get_grammar(catalog.language).prepositions.to
    others += [child for token in others[:1] for child in token.children if _preposition(child, catalog) == dative]
    return _Act(lemma, found.doer, others)


def _verb_name(lemma: str, catalog: Catalog) -> str:
    lexicon = _lexicon(catalog.language)
    return next((verbs[0] for verbs in (lexicon.giving, *lexicon.deeds) if lemma in verbs), lemma)


def _preposition(token: Token, catalog: Catalog) -> str | None:
    grammar = get_grammar(catalog.language)
    return next((grammar.split(child.lower)[0] for child in token.children if child.dep == "case"), None)


def _is_party(word: str, catalog: Catalog) -> bool:
    """Whether a word, as it is written, can name someone who acts: a person, a body, or anything with a name."""
    lower = word.lower()
    if party(lower, catalog) in _party_names(catalog.language) or catalog.people.find([lower]):
        return True
    return word[0].isupper() and (catalog.dictionary.lemma(lower) or word)[0].isupper()


def _traded_places(change: Change) -> Iterator[Spot]:
    """Two parties on either side of one verb, with their order or the voice turned, but not both."""
    old, new, catalog = change.old, change.new, change.catalog
    ours, theirs = _order(old), _order(new)
    parties = [name for name in ours if name in theirs and _is_party(old.read(ours[name]), catalog)]
    for first, second in combinations(parties[:_MOST_PARTIES], 2):
        before, after = _link(old, ours[first], ours[second]), _link(new, theirs[first], theirs[second])
        if before.verbs & after.verbs and before.first_acts != after.first_acts:
            doer, usurper = (first, second) if before.first_acts else (second, first)
            yield change.spot("roles", "review", ours[doer], theirs[usurper])


class _Link(NamedTuple):
    verbs: set[str]
    first_acts: bool


def _link(text: Text, first: Span, second: Span) -> _Link:
    """The verbs between two words of a clause, and whether the first is on the side from which the act comes."""
    catalog, (left, right) = text.catalog, sorted((first, second))
    clause, signals = text.clause_at(left[0]), get_signals(catalog.language)
    if right[0] >= clause.end or signals.relatives.first(text.lower, left[1], right[0]):
        return _Link(set(), first_acts=True)
    between = [stem for stem in clause.stems if left[1] <= stem.start < right[0]]
    passive = signals.agents.first(text.lower, left[1], right[0])
    # "Expulsado por decir «hijo…»" and "uscito dall'incontro al ministero" have no agent in the second word.
    if passive and any(stem.start >= passive.end() and not _is_quantifier(stem, text) for stem in between):
        return _Link(set(), first_acts=True)
    words = (word for stem in between if not catalog.people.find([word := text.lower[stem.start : stem.end]]))
    lemmas = {lemma for word in words for lemma in catalog.forms.readings(word) if catalog.forms.is_verb(lemma)}
    verbs = {_verb_name(lemma, catalog) for lemma in lemmas - _lexicon(catalog.language).mutual}
    return _Link(verbs, (left == first) != bool(passive))


def _is_quantifier(stem: Stem, text: Text) -> bool:
    """*Por varios jugadores*, *por tres vecinos*. This parses the text."""
    return Target(text.passage, stem.start, stem.end).head.pos in ("DET", "NUM", "ADJ")


def other_party(change: Change) -> Iterator[Spot]:
    """One of two parties that the sentence before sets apart is put for the other: *el peatón* → *el ciclista*."""
    old, new, catalog = change.old, change.new, change.catalog
    ours, theirs = _order(old), _order(new)
    gone = [name for name, span in ours.items() if name not in theirs and _is_party(old.read(span), catalog)]
    come = [name for name, span in theirs.items() if name not in ours and _is_party(new.read(span), catalog)]
    if change.is_addition or len(gone) != 1 or len(come) != 1 or come[0] not in _order(old.paragraph):
        return
    before, after = ours[gone[0]], theirs[come[0]]
    for act in _acts(old.paragraph):
        names = {party(token.lower, catalog) for token in (act.doer, *act.others) if token}
        if names >= {*gone, *come} and (role := _role(old, before)) and role == _role(new, after):
            yield change.spot("roles", "review", before, after)
            return


def _role(text: Text, word: Span) -> Literal["acts", "is acted on"] | None:
    for act in _acts(text):
        if act.doer and act.doer.start == word[0]:
            return "acts"
        if any(token.start == word[0] for token in act.others):
            return "is acted on"
    return None
