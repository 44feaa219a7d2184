"""A verb's pronouns: those that are written with it, and those that stand before its auxiliaries."""

from dataclasses import dataclass

from safelex.morphology import VerbForm
from safelex.syntax.grammar import Grammar
from safelex.syntax.links import chain_start
from safelex.syntax.sentence import Sentence
from safelex.syntax.wording import Wording


@dataclass(frozen=True, slots=True)
class VerbPhrase:
    """A verb phrase taken apart: se | dio | cuenta."""

    before: tuple[str, ...]
    word: str
    attached: tuple[str, ...]
    tail: tuple[str, ...]
    negated: bool = False
    auxiliary: str | None = None
    """Of a compound tense, whose participle or infinitive is `word`: ha dicho, va dir."""

    @classmethod
    def read(cls, phrase: Wording, grammar: Grammar) -> "VerbPhrase":
        words, before = list(phrase.words), []
        if negated := len(words) > 1 and words[0] == grammar.clitics.negation:
            del words[0]
        while len(words) > 1 and (pronoun := grammar.full_form(words[0], "pronoun")) in grammar.clitics.pronouns:
            before.append(pronoun)
            del words[0]
        auxiliary = None
        if len(words) > 1:
            main = grammar.morphology.verb(grammar.morphology.split_enclitics(words[1])[0])
            wanted = {grammar.clitics.compound_tenses.get(lemma) for lemma in grammar.lemmas(words[0])}
            if any(form.tense in wanted for form in main) and (
                grammar.agreement.be not in grammar.lemmas(words[0])
                or before
                or main[0].lemma in grammar.government.with_be
            ):
                auxiliary = words.pop(0)
        word, attached = grammar.morphology.split_enclitics(words[0])
        return cls(tuple(before), word, attached, tuple(words[1:]), negated, auxiliary)


class Pronouns:
    """Where the target verb's pronouns stand: before its first auxiliary, on an auxiliary, or on the verb itself."""

    def __init__(self, sentence: Sentence, verb: VerbPhrase, form: VerbForm) -> None:
        self.sentence, self.verb, self.form = sentence, verb, form
        self.grammar = grammar = sentence.grammar
        at, clitics = sentence.at, grammar.clitics
        self.first = at if form.finite else chain_start(sentence, at)
        """The first verb of the group."""
        self.start = self._first_pronoun()
        person = self._person()
        self.third_person = person in (2, 5)
        self.shapes = free, attached = clitics.reflexive[person], clitics.reflexive_attached[person]
        """The subject's reflexive before a verb, and after it."""
        words = {i: grammar.full_form(sentence[i].text, "pronoun") for i in range(self.start, self.first)}
        joined = clitics.reflexive_joined.get(free) if len(words) > 1 else None
        self.reflexive_at = next((i for i, word in words.items() if word in (free, attached, joined)), None)
        auxiliaries = (grammar.morphology.split_enclitics(sentence[i].text) for i in range(self.first, at))
        self.on_auxiliary = any(attached in pronouns for _, pronouns in auxiliaries)
        cluster = clitics.clusters.get(sentence[self.start - 1].text, ())
        own = free in verb.before or attached in verb.attached
        self.reflexive = self.reflexive_at is not None or self.on_auxiliary or own or free in cluster
        self.others = [word for i, word in words.items() if i != self.reflexive_at]
        self.others += [word for word in (*cluster, *verb.before, *verb.attached) if word not in self.shapes]
        before = sentence.skip(at - 1, -1, ("adverb",))
        compound = form.tense == "participle" and sentence.is_verb(
            before, (grammar.agreement.have, grammar.agreement.be)
        )
        self.auxiliary = before if compound else None

    def _first_pronoun(self) -> int:
        """Where the pronouns before a finite verb begin. The tagger takes some of them for articles."""
        sentence, clitics, start = self.sentence, self.grammar.clitics, self.first
        while self.form.finite or sentence[self.first].finite:
            unit, word = sentence[start - 1], sentence.word(start - 1)
            shaped = word in clitics.pronouns or unit.text.endswith("'")
            if not (shaped and (unit.kind in ("clitic", "determiner") or word == clitics.reflexive[2])):
                break
            start -= 1
        return start

    def _person(self) -> int:
        """The place, in the rows of reflexives, of the person whom the verb speaks of."""
        form: VerbForm | None = self.form
        if not self.form.finite:
            for cell, pronoun in enumerate(self.grammar.clitics.reflexive_attached):
                if cell in (2, 5) and pronoun in self.verb.attached:
                    return cell
            verb = self.sentence.skip(self.first, -1, ("adverb", "preposition"))
            if not self.sentence[verb].finite:
                verb = self.sentence.skip(self.first - 1, -1, ("adverb", "preposition"))
            forms = self.grammar.morphology.verb(self.sentence[verb].text) if self.sentence[verb].finite else ()
            form = min((f for f in forms if f.finite), key=lambda f: f.person != 3, default=None)
        return 2 if form is None or form.person is None else form.person - 1 + 3 * (form.number == "pl")

    @property
    def person_is_doubtful(self) -> bool:
        """Whether an infinitive may speak of another person than its reflexive would: te aconsejo quedarte."""
        sentence, grammar = self.sentence, self.grammar
        if self.form.finite or sentence[self.first].finite:
            return False
        verb = sentence.skip(self.first - 1, -1, ("adverb", "preposition"))
        if sentence[verb].finite:
            speakers = set(grammar.clitics.reflexive) - {grammar.clitics.reflexive[2], *self.shapes}
            return sentence.word(verb - 1) in speakers or (
                not self.third_person and sentence[verb - 1].kind == "clitic"
            )
        own_subject = sentence[sentence.at + 1].kind == "determiner" and sentence[verb].kind == "determiner"
        return not own_subject and any(
            unit.finite and all(form.person in (1, 2) for form in grammar.verb_forms(unit.text) or [self.form])
            for unit in sentence.units
        )

    @property
    def has_object(self) -> bool:
        """Whether a pronoun is a direct object in the third person."""
        clitics = self.grammar.clitics
        return any(word in clitics.object or word in clitics.object_attached for word in self.others)

    @property
    def shows_case(self) -> bool:
        """Whether a pronoun has one form as a direct object and another as an indirect one."""
        return self.has_object or not self.grammar.clitics.indirect.isdisjoint(self.others)
