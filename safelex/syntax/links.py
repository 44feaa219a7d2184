"""What each word agrees with, and each verb's subject, by the rules of `links.yaml`."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple, cast

from safelex.syntax.grammar import ANY_FEATURES, Features
from safelex.syntax.patterns import Pattern
from safelex.syntax.rulebook import LinkRule, Matcher, get_rulebook, head, stands_in
from safelex.syntax.sentence import Sentence

Relation = Literal["agreement", "subjects"]
# Enough for "la casa, que parece haber sido vendida y derribada", and a bound on a sentence made to have no end.
_LONGEST_CHAIN = 12


class Link(NamedTuple):
    """Where a chain of rules leads from a word."""

    rules: tuple[str, ...]
    """Their ids, the word's own first."""
    nouns: tuple[int, ...]
    """The noun or pronoun, or several that are joined. Empty for a word that agrees with nothing."""
    features: tuple[Features, ...]
    """Those that the word can still have, given all that it agrees with."""
    rivals: frozenset[int] = frozenset()
    """Every noun that it may be, if the rules cannot tell. `nouns` is then a guess."""
    gender_only: bool = False

    @property
    def noun(self) -> int | None:
        return self.nouns[0] if self.nouns else None


def agreement(sentence: Sentence, i: int, features: Iterable[Features] | None = None) -> Link | None:
    """What an adjective, a determiner, a pronoun or a relative agrees with. None if no rule finds anything."""
    return _link(sentence, "agreement", i, tuple(sentence.features(i) if features is None else features), 0)


def subject(sentence: Sentence, verb: int, features: Iterable[Features] = ANY_FEATURES) -> Link | None:
    """A verb's subject, among the nouns that can have these features."""
    return _link(sentence, "subjects", verb, tuple(features), 0)


def noun_of(link: Link | None) -> int | None:
    """The likeliest noun of a link."""
    return link.noun if link else None


def chain_start(sentence: Sentence, verb: int) -> int:
    """The first of the auxiliaries that lead to a verb, or the verb itself: puede haber sido vendida."""
    while not sentence[verb].finite and (before := head(sentence, verb, "after-auxiliary")) is not None:
        verb = before
    return verb


def _link(sentence: Sentence, relation: Relation, i: int, features: tuple[Features, ...], depth: int) -> Link | None:
    key = (relation, i, features)
    if key not in sentence.memo and depth < _LONGEST_CHAIN:
        sentence.memo[key] = None  # A chain that comes back here ends.
        if relation == "subjects" and sentence[i].finite:
            numbers = {form.number for form in sentence.grammar.verb_forms(sentence[i].text) if form.finite}
            features = tuple(each for each in features if not numbers or each.number in numbers)
        sentence.memo[key] = _first_link(sentence, relation, i, features, depth) if features else None
    return cast(Link | None, sentence.memo.get(key))


def _first_link(
    sentence: Sentence, relation: Relation, i: int, features: tuple[Features, ...], depth: int
) -> Link | None:
    matcher = Matcher(sentence, i, features)
    tried = get_rulebook(sentence.language).links[relation].worth_trying(*sentence.tokens[i - 1 : i + 2])
    for each, group in groupby(tried, key=lambda pair: pair[0]):
        rule, options = each.rule, dict[int, Link]()
        for _, pattern in group:
            if not pattern.capture and matcher.fits(pattern) and not matcher.is_excepted(each):
                return Link((rule.id,), (), features)
            for place in matcher.captures(pattern) if pattern.capture else ():
                if options and rule.choose == "nearest":
                    break
                if found := _through(sentence, relation, rule, pattern, place, features, depth + 1):
                    options.setdefault(place, found)
        if options and not matcher.is_excepted(each):
            return _choose(sentence, rule, i, options)
    return None


def _through(
    sentence: Sentence,
    relation: Relation,
    rule: LinkRule,
    pattern: Pattern,
    place: int,
    features: tuple[Features, ...],
    depth: int,
) -> Link | None:
    """The link that goes through a captured word, if the features allow one."""
    wanted = features
    if rule.shares == "gender":
        wanted = tuple(each for each in ANY_FEATURES if any(each.gender == own.gender for own in features))
    found = (
        _link(sentence, "subjects", place, wanted, depth)
        if pattern.capture == "verb"
        else _end(sentence, relation, place, wanted, depth)
    )
    if found is None:
        return None
    if rule.shares == "gender":
        left = tuple(own for own in features if any(each.gender == own.gender for each in found.features))
        found = found._replace(features=left, gender_only=True)
    return found._replace(rules=(rule.id, *found.rules))


def _end(sentence: Sentence, relation: Relation, i: int, features: tuple[Features, ...], depth: int) -> Link | None:
    """A noun ends a chain. Any other word passes it on, and a pronoun that cannot ends it too."""
    kind = sentence[i].kind
    shared = tuple(each for each in features if each in sentence.features(i))
    if kind == "noun":
        joined = _joined(sentence, i, features) if relation == "subjects" or not shared else None
        if joined and (not shared or stands_in(sentence, min(joined.nouns), "opens-clause")):
            return joined
        return Link((), (i,), shared) if shared else None
    further = _link(sentence, "agreement", i, shared, depth) if shared else None
    if kind in ("adjective", "link") or not shared:
        return further
    return further if further and further.nouns else Link((), (i,), shared)


def _joined(sentence: Sentence, noun: int, features: tuple[Features, ...]) -> Link | None:
    """Joined nouns are a plural, feminine only if all are."""
    if all(each.number == "sg" for each in features):
        return None
    nouns = [noun]
    for side in ("before-conjunct", "after-conjunct"):
        last: int | None = noun
        while last is not None and (last := head(sentence, last, side)) is not None:
            nouns.append(last)
    if len(nouns) == 1:
        return None
    genders = [{each.gender for each in sentence.features(i)} for i in nouns]
    possible = {"m": any("m" in each for each in genders), "f": all("f" in each for each in genders)}
    shared = tuple(each for each in features if each.number == "pl" and possible[each.gender])
    return Link((), tuple(nouns), shared) if shared else None


def _choose(sentence: Sentence, rule: LinkRule, i: int, options: dict[int, Link]) -> Link:
    """One of the links that a rule found. Where the rule cannot choose, all their nouns are rivals."""
    links = list(options.values())
    if rule.choose == "nearest" or (rule.choose != "never" and len({frozenset(link.nouns) for link in links}) == 1):
        return links[0]
    parsed = next((link for place, link in options.items() if _is_parsed(sentence, i, place)), None)
    if parsed and rule.choose == "parser":
        return parsed
    return (parsed or links[0])._replace(rivals=frozenset(n for link in links for n in (*link.nouns, *link.rivals)))


def _is_parsed(sentence: Sentence, i: int, noun: int) -> bool:
    """Whether the parser has a noun as a verb's subject, or as the first noun above any other word."""
    if sentence[i].kind == "verb":
        return sentence[noun].parsed_as_subject
    above: int | None = i
    for _ in range(3):
        above = None if above is None else sentence.head(above)
        if above is None or sentence[above].kind == "noun":
            break
    return above == noun
