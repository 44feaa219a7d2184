"""Who does what to whom: the subject and the objects of each verb."""

from typing import NamedTuple

from safelex.languages.tokens import Token
from safelex.passage import Passage
from safelex.syntax.grammar import Grammar
from safelex.syntax.links import chain_start, subject
from safelex.syntax.sentence import Sentence
from safelex.syntax.tagging import sentences_of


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
    return [
        _of_verb(sentence, i, unit.token)
        for sentence in sentences_of(passage)
        for i, unit in enumerate(sentence.units)
        if unit.token and unit.pos == "VERB" and unit.kind in ("verb", "adjective")
    ]


def _of_verb(sentence: Sentence, i: int, verb: Token) -> Arguments:
    grammar = sentence.grammar
    lemma = next((form.lemma for form in grammar.verb_forms(sentence[i].text)), verb.lower)
    after_be = any(sentence.is_verb(j, (grammar.agreement.be,)) for j in range(chain_start(sentence, i), i))
    passive = after_be and sentence.is_participle(i) and lemma not in grammar.government.with_be
    link = subject(sentence, i)
    noun = sentence[min(link.nouns)].token if link and link.nouns and not link.rivals else None
    prepositions = grammar.prepositions
    direct, indirect, agent = (_dependent(verb, each, grammar) for each in (None, prepositions.to, prepositions.agent))
    if passive:
        return Arguments(verb, lemma, True, noun, None, indirect, agent)
    direct = None if direct is noun else direct
    if direct is None and prepositions.personal:
        direct, indirect = indirect, None
    return Arguments(verb, lemma, False, noun, direct, indirect, None)


def _dependent(verb: Token, marker: str | None, grammar: Grammar) -> Token | None:
    """The first noun that the parser hangs on a verb with this preposition, or with none."""
    for child in verb.children:
        if child.dep.partition(":")[0] in ("obj", "iobj", "obl") and child.pos in ("NOUN", "PROPN"):
            markers = (word for each in child.children if each.dep == "case" for word in grammar.split(each.lower))
            if next(markers, None) == marker and child.lower not in grammar.times:
                return child
    return None
