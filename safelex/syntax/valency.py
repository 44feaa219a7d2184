"""What a verb takes according to the tables, and what the target verb has in its sentence."""

from collections.abc import Sequence
from functools import cached_property

from safelex.morphology import VerbForm
from safelex.syntax.complements import (
    Complement,
    antecedent,
    complement_at,
    distant_complements,
    is_person,
    relative_before,
    remembered_time,
)
from safelex.syntax.grammar import DIRECT, Grammar, Markers
from safelex.syntax.links import noun_of, subject
from safelex.syntax.pronouns import Pronouns, VerbPhrase
from safelex.syntax.rulebook import stands_in
from safelex.syntax.sentence import Sentence
from safelex.syntax.wording import join


class Frame:
    """What the tables say of a verb, with or without its pronoun. `noun` is None where they say nothing."""

    def __init__(self, grammar: Grammar, lemma: str, tail: Sequence[str] = (), *, reflexive: bool = False) -> None:
        tables = grammar.government
        self.lemma, self.reflexive = lemma, reflexive
        self.name = name = join([grammar.pronominal(lemma) if reflexive else lemma, *tail])
        self.second = grammar.second_complements.get(name, ())
        self.labile = name in tables.labile
        # A verb that is listed only with a second complement, or only with its pronoun, takes a direct object.
        own = grammar.pronominal(lemma)
        causative = not reflexive and not tail and own in grammar.verbs and own not in tables.always_pronominal
        implied = self.second or name in tables.accusative or (causative and not self.labile)
        self.noun = grammar.verbs.get(name, (DIRECT,) if implied else _unlisted(grammar, lemma, tail, reflexive))
        # After agradar, a brings in the person, and an infinitive is the subject.
        derived = (DIRECT,) if name in tables.dative else tuple(m for m in self.noun or () if m != DIRECT)
        self.infinitive = grammar.infinitives.get(name) or derived
        self.known = self.noun is not None or self.labile or bool(self.infinitive)
        self.transitive = self.labile if self.noun is None else DIRECT in self.noun

    def markers(self, kind: str) -> Markers:
        """What may introduce a complement of this kind."""
        if kind == "infinitive":
            return self.infinitive
        if self.noun is not None:
            return self.noun
        return (DIRECT,) if kind == "clause" or (self.known and not self.reflexive) else ()

    def accepts(self, found: Complement) -> bool:
        """Whether the complement can stay as it is."""
        return found.marker.partition(" ")[0] in self.markers(found.kind)


def _unlisted(grammar: Grammar, lemma: str, tail: Sequence[str], reflexive: bool) -> Markers | None:
    """What a verb or a phrase that the tables lack takes, where its words tell."""
    if not tail:
        intransitive = lemma in grammar.government.with_be and lemma not in grammar.infinitives and not reflexive
        return () if intransitive else None
    if reflexive:
        return None
    words, can_be = grammar.agreement, grammar.morphology.parts_of_speech(tail[0])
    if lemma == words.be or lemma in words.states:
        return grammar.markers(tail[-1]) or ()  # Ser fiel a.
    # Obtener beneficios has its object already.
    if tail[0] in grammar.rows or ("noun" in can_be and "adjective" not in can_be and "adverb" not in can_be):
        own = grammar.nouns.get(grammar.morphology.noun(tail[-1]).lemma)
        opens = grammar.is_preposition(tail[0]) or grammar.is_adverb(tail[0]) or tail[0] in grammar.expansions
        return None if opens else own or ()
    return None


class TargetVerb:
    """The target as a verb, with its pronouns and complements. `link` is a preposition inside the target."""

    def __init__(self, sentence: Sentence, verb: VerbPhrase, link: str | None, forms: list[VerbForm]) -> None:
        self.sentence = sentence
        self.grammar = grammar = sentence.grammar
        self.forms = forms
        self.link = link
        self.pronouns = pronouns = Pronouns(sentence, verb, forms[0])
        self.after = complement_at(sentence, sentence.at + 1)
        self.frame = plain = Frame(grammar, forms[0].lemma, verb.tail)
        if pronouns.reflexive:
            own = Frame(grammar, plain.lemma, verb.tail, reflexive=True)
            self.frame = own if self._is_pronominal(plain, own) else plain
        auxiliary = pronouns.auxiliary
        self.with_be = auxiliary is not None and sentence.is_verb(auxiliary, (grammar.agreement.be,))
        unaccusative = pronouns.reflexive or plain.labile or plain.lemma in grammar.government.with_be
        perfect = grammar.perfect_with_be and unaccusative
        participle = forms[0].tense == "participle"
        self.shares_auxiliary = (
            participle and auxiliary is None and stands_in(sentence, sentence.at, "shared-auxiliary")
        )
        bare = auxiliary is None and not self.shares_auxiliary
        self.passive = participle and (bare or (self.with_be and not perfect))

    def _is_pronominal(self, plain: Frame, own: Frame) -> bool:
        """Whether the pronoun is the verb's own. Otherwise it is passive or impersonal: se venden pisos."""
        after, relative = self.after, self._relative
        if not plain.known or not self.pronouns.third_person:
            return own.known
        if relative and relative.marker != DIRECT and own.accepts(relative) and not plain.accepts(relative):
            return True
        if after is None or own.accepts(after) or not plain.accepts(after):
            return own.known
        return own.known and after.kind == "noun" and not own.noun

    @cached_property
    def complement(self) -> Complement | None:
        """The complement that the target governs, or may govern if the tables do not know the target."""
        if self.passive:
            return None
        frame, after = self.frame, self.after
        if relative := self._relative:
            # In el puesto en el que ocupa la presidencia, the verb has its object and the relative tells the place.
            has_object = after is not None and after.marker == DIRECT and frame.transitive and self._follows_subject
            governed = frame.accepts(relative) and (after is None or after.marker != relative.marker) and not has_object
            if self._is_object(relative) if relative.marker == DIRECT else governed:
                return relative
        if (
            self.pronouns.has_object
            and (frame.transitive or not frame.known)
            and not (after and after.kind == "infinitive")
        ):
            return None
        return after if self.link or (after and self._governs(after)) else self._further_off()

    def _governs(self, after: Complement) -> bool:
        """Whether the phrase straight after the verb is its complement."""
        frame, grammar = self.frame, self.grammar
        if not frame.known or self.is_personal(after) or after.kind == "clause" or frame.accepts(after):
            return True
        if after.kind == "infinitive":
            return after.marker == DIRECT and frame.transitive
        determined = after.marker == DIRECT and self.sentence[after.start].text in grammar.rows
        if determined and frame.noun and self._follows_subject:
            return True  # The tables lack this use: els fills assisteixen la mare.
        return f"{frame.name} {after.marker}" in grammar.government.senses  # Dio con el niño.

    def _further_off(self) -> Complement | None:
        """A complement after an adjunct, or one that looks like a phrase of time."""
        frame, prepositions = self.frame, self.grammar.prepositions
        if found := min(filter(frame.accepts, self._distant), key=lambda each: each.marker != DIRECT, default=None):
            return found
        people = (each for each in self._distant if each.head is not None and is_person(self.sentence, each.head))
        if frame.noun == (DIRECT,) and (found := next(filter(self.is_personal, people), None)):
            return found  # Recibe el domingo al líder.
        if not frame.known and self._follows_subject:
            return next((each for each in self._distant if each.marker == DIRECT), None)
        marker = frame.noun[0] if frame.noun and not (self.after or frame.labile) else None
        if marker is None or (marker in prepositions.free and marker in prepositions.manners):
            return None
        time = remembered_time(self.sentence)
        return time if time and time.marker == marker else None

    @cached_property
    def _relative(self) -> Complement | None:
        return relative_before(self.sentence)

    @cached_property
    def _distant(self) -> list[Complement]:
        return list(distant_complements(self.sentence))

    @cached_property
    def subject(self) -> int | None:
        return noun_of(subject(self.sentence, self.sentence.at))

    @cached_property
    def has_object(self) -> bool:
        """Whether a pronoun, a relative or a later phrase may be the verb's object."""
        later = any(found.marker == DIRECT for found in self._distant)
        return later or self.pronouns.reflexive or bool(self.pronouns.others or self._relative)

    @property
    def caused(self) -> bool:
        """Whether the verb follows one such as "make": hizo reír a los niños."""
        return stands_in(self.sentence, self.sentence.at, "caused")

    @property
    def middle(self) -> bool:
        """Whether a pronoun that the tables do not explain has a subject of its own: el ritmo se acelera."""
        return bool(self.pronouns.verb.attached) or self._follows_subject

    @property
    def _follows_subject(self) -> bool:
        return self.subject is not None and self.subject < self.sentence.at

    def is_personal(self, found: Complement) -> bool:
        """Whether a phrase is the direct object, with the Spanish personal a."""
        prepositions, frame = self.grammar.prepositions, self.frame
        if not prepositions.personal or found.marker != prepositions.to or found.head is None or found.kind != "noun":
            return False
        if frame.known and (not frame.transitive or frame.name in self.grammar.government.dative):
            return False
        bare = self.sentence[found.start].kind in ("noun", "adjective")  # A plena luz.
        bare = bare and self.sentence.features(found.head)[0].number == "sg"
        if bare or found.marker in frame.second or found.marker in (frame.noun or ()):
            return is_person(self.sentence, found.head)
        return True

    def is_addressee(self, found: Complement) -> bool:
        """Whether a phrase is the one to whom something is given or said: notifique a su casero."""
        frame, to, tables = self.frame, self.grammar.prepositions.to, self.grammar.government
        gives = to in frame.second or frame.name in tables.dative or frame.name in tables.addressing
        named = found.kind == "noun" and found.head is not None and is_person(self.sentence, found.head)
        return found.marker == to and gives and frame.transitive and (named or self.is_personal(found))

    def may_be_subject(self, found: Complement) -> bool:
        """Whether a noun after the verb is its subject: se venden pisos, llegó el tren."""
        if found.head is None or found.kind != "noun" or found.marker != DIRECT:
            return False
        if (self.pronouns.reflexive and not self.frame.reflexive) or self.caused:
            return True
        if self.frame.transitive and not self.frame.labile:
            return False
        # Nothing says that the verb takes an object, so the noun is one only if another is the subject.
        alone = self.subject in (None, found.head) and self._agrees(found.head)
        return alone and (self.sentence[found.head].parsed_as_subject or not self.frame.labile)

    def _is_object(self, relative: Complement) -> bool:
        """Whether a bare relative is the verb's object and not its subject."""
        sentence, after, pronouns = self.sentence, self.after, self.pronouns
        noun = antecedent(sentence, relative)
        before = sentence[sentence.skip(relative.at - 1, -1, ("comma",))]
        if noun is None or before.kind not in ("noun", "adjective") or not self.frame.transitive:
            return False
        if pronouns.others or pronouns.reflexive or (after and (after.kind != "noun" or self.is_personal(after))):
            return False
        if after is None or after.marker != DIRECT or after.head is None:
            # With no other subject, people do the deed: les famílies que viuen aquí, los niños que comen.
            alone = not any(sentence[i].kind in ("noun", "pronoun") for i in range(relative.at, sentence.at))
            acts = is_person(sentence, noun) or (self.frame.noun or (DIRECT,))[0] != DIRECT
            return not self.frame.labile and not (alone and acts and self._agrees(noun))
        if any(sentence[i].kind == "noun" for i in range(relative.at, sentence.at)):
            return False
        # One of the two nouns is the subject: the one that has the verb's number, or else the person.
        if not self._agrees(after.head):
            return False
        return not self._agrees(noun) or (is_person(sentence, after.head) and not is_person(sentence, noun))

    def _agrees(self, noun: int) -> bool:
        forms = self.grammar.morphology.verb(self.sentence[self.pronouns.first].text)
        return any(form.person == 3 and form.number == f.number for form in forms for f in self.sentence.features(noun))
