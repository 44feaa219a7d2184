"""Who does what to whom: the subject and the objects of each verb."""

from typing import NamedTuple

from safelex.languages.parser import Token
from safelex.passage import Passage
from safelex.syntax.grammar import Grammar, get_grammar


class Arguments(NamedTuple):
    """A main verb and the head word of each of its arguments. One that is unsaid or unclear is None."""

    verb: Token
    lemma: str
    passive: bool
    subject: Token | None
    """For a relative clause the noun that it describes; for a joined verb that of the first."""
    object: Token | None
    recipient: Token | None
    """The indirect object."""
    agent: Token | None
    """Of a passive."""

    @property
    def doer(self) -> Token | None:
        """Who acts, in either voice."""
        return self.agent if self.passive else self.subject

    @property
    def undergoer(self) -> Token | None:
        """Who is acted on, in either voice."""
        return self.subject if self.passive else self.object


def arguments(passage: Passage) -> list[Arguments]:
    """The arguments of every main verb, in order. This parses the passage."""
    grammar = get_grammar(passage.language)
    return [_of_verb(token, grammar) for token in passage.tokens if token.pos == "VERB"]


def _of_verb(verb: Token, grammar: Grammar) -> Arguments:
    prepositions = grammar.prepositions
    helpers = {lemma for child in verb.children if child.pos == "AUX" for lemma in grammar.lemmas(child.lower)}
    lemma = min(grammar.lemmas(verb.lower), default=verb.lower)
    passive = verb.morph.get("VerbForm") == "Part" and grammar.agreement.be in helpers
    passive = passive and lemma not in grammar.government.with_be
    marked: dict[str | None, Token] = {}
    for child in reversed(verb.children):
        if child.dep.partition(":")[0] in ("obj", "iobj", "obl") and child.pos in ("NOUN", "PROPN"):
            markers = (grammar.split(each.lower)[0] for each in child.children if each.dep == "case")
            marked[next(markers, None)] = child
    direct, recipient = marked.get(None), marked.get(prepositions.to)
    if direct is None and prepositions.personal and not passive:
        direct, recipient = recipient, None
    agent = marked.get(prepositions.agent) if passive else None
    return Arguments(verb, lemma, passive, _subject(verb), direct, recipient, agent)


def _subject(verb: Token) -> Token | None:
    found = next((child for child in verb.children if child.dep.startswith("nsubj")), None)
    if found and "Rel" in found.morph.get("PronType", ""):
        return verb.head
    return found or (_subject(verb.head) if verb.dep in ("conj", "xcomp") else None)
