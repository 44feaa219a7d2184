"""A verb's pronouns, and the auxiliary that goes with them."""

from dataclasses import dataclass

from safelex.morphology import VerbForm
from safelex.repair.draft import Draft
from safelex.repair.reasons import Reason, Unsure
from safelex.repair.wording import Wording
from safelex.syntax.grammar import ANY_FEATURES, MASCULINE_SINGULAR, Features, Grammar
from safelex.syntax.links import chain_start, noun_of, subject
from safelex.syntax.sentence import Sentence

_RULE = "clitics.reflexive"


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
        self.sentence = sentence
        self.grammar = grammar = sentence.grammar
        self.verb = verb
        self.form = form
        at = sentence.at
        self.first = first = at if form.finite else chain_start(sentence, at)
        self.start = first
        while sentence.word(self.start - 1) in grammar.clitics.pronouns or sentence[self.start - 1].text.endswith("'"):
            if (
                sentence[self.start - 1].kind not in ("clitic", "determiner")
                and sentence.word(self.start - 1) != grammar.clitics.reflexive[2]
            ):
                break
            if not (form.finite or sentence[first].finite):
                break
            self.start -= 1
        self._cell = self._person()
        self.third_person = self._cell in (2, 5)
        reflexive, attached = grammar.clitics.reflexive[self._cell], grammar.clitics.reflexive_attached[self._cell]
        words = {i: grammar.full_form(sentence[i].text, "pronoun") for i in range(self.start, first)}
        shapes = (reflexive, attached, grammar.clitics.reflexive_joined.get(reflexive) if len(words) > 1 else None)
        self._free = next((i for i, word in words.items() if word in shapes), None)
        self._on_auxiliary = any(
            attached in grammar.morphology.split_enclitics(sentence[i].text)[1] for i in range(first, at)
        )
        self._own = reflexive in verb.before or attached in verb.attached
        cluster = grammar.clitics.clusters.get(sentence[self.start - 1].text, ())
        self.reflexive = self._free is not None or self._on_auxiliary or self._own or reflexive in cluster
        self.others = [word for i, word in words.items() if i != self._free]
        self.others += [word for word in cluster if word != reflexive]
        self.others += [word for word in (*verb.before, *verb.attached) if word not in (reflexive, attached)]
        before = sentence.skip(at - 1, -1, ("adverb",))
        tenses = (grammar.agreement.have, grammar.agreement.be)
        self.auxiliary = before if form.tense == "participle" and sentence.is_verb(before, tenses) else None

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
    def has_object(self) -> bool:
        """Whether a pronoun is a direct object in the third person."""
        clitics = self.grammar.clitics
        return any(word in clitics.object or word in clitics.object_attached for word in self.others)

    @property
    def shows_case(self) -> bool:
        """Whether a pronoun has one form as a direct object and another as an indirect one."""
        return self.has_object or not self.grammar.clitics.indirect.isdisjoint(self.others)

    def negate(self, draft: Draft) -> None:
        """Add the negation that a substitute came with."""
        negation = self.grammar.clitics.negation
        if self.start < self.sentence.at or self.sentence[self.start - 1].text == negation:
            raise Unsure(Reason.OWN_WORDS, negation)
        draft.insert(self.start, negation, "clitics.negation")

    def place(self, draft: Draft, word: str, reflexive: bool, brought: tuple[str, ...]) -> str:
        """The new verb with its attached pronouns; those that stand apart go into the draft.

        `brought` are the other pronouns that the substitute came with.
        """
        clitics, at = self.grammar.clitics, self.sentence.at
        free, bound = clitics.reflexive[self._cell], clitics.reflexive_attached[self._cell]
        before, attached = list(self.verb.before), list(self.verb.attached)
        if brought and not self.others:
            if self.form.finite and self.form.tense != "imperative":
                raise Unsure(Reason.PRONOUN, word)
            attached += brought
        if reflexive != self.reflexive and self.others and not clitics.joins_others:
            raise Unsure(Reason.PRONOUN, word)
        if self.reflexive and not reflexive:
            if self._on_auxiliary:
                raise Unsure(Reason.PRONOUN, word)
            if self._free is not None:
                draft.drop(self._free, _RULE)
            before, attached = [p for p in before if p != free], [p for p in attached if p != bound]
        elif reflexive and not self.reflexive:
            negated = self.sentence[self.start - 1].text == clitics.negation
            opening = self.sentence[self.start - 1].kind == "stop" and self.form.tense == "present-subjunctive"
            if (
                self.form.tense in ("infinitive", "gerund")
                or opening
                or (self.form.tense == "imperative" and not negated)
            ):
                attached.insert(0, bound)
            elif self.form.finite or (self.sentence[self.first].finite and self.auxiliary == self.first):
                draft.insert(self.start, free, _RULE)
            else:
                raise Unsure(Reason.PRONOUN, word)
        for pronoun in before:
            draft.insert(at, pronoun, _RULE)
        return self.grammar.morphology.attach_enclitics(word, attached) if attached else word

    def change_auxiliary(self, draft: Draft, lemma: str, to_be: bool) -> str:
        """Swap "have" and "be" before the participle, and return the participle that then agrees."""
        grammar, sentence, at = self.grammar, self.sentence, self.auxiliary
        assert at is not None
        old, new = (grammar.agreement.have, grammar.agreement.be)[:: 1 if to_be else -1]
        forms = [form for form in grammar.morphology.verb(sentence[at].text) if form.lemma == old]
        # Sono is "I am" or "they are", and the participle tells which.
        forms = [form for form in forms if to_be or form.number in (None, self.form.number)]
        if not forms or forms[0].tense == "participle":
            raise Unsure(Reason.NO_FORM, lemma)
        form = min(forms, key=lambda form: form.person != 3)
        features = MASCULINE_SINGULAR
        if to_be:
            possible = [f for f in ANY_FEATURES if form.number in (None, f.number)]
            noun = noun_of(subject(sentence, sentence.at, possible))
            known = [f for f in sentence.features(noun) if f in possible] if noun is not None else []
            if noun is not None and len(known) > 1 and sentence[noun].pos == "PROPN":
                known = [
                    f
                    for f in known
                    if grammar.readings(sentence[noun].text)[:1] == [f] and sentence[noun].text[-1] in "ao"
                ]
            # A group of unknown gender is masculine; one person's gender cannot be guessed.
            if len(known) != 1 and form.number != "pl":
                raise Unsure(Reason.UNKNOWN_GENDER, lemma)
            features = known[0] if known else Features("m", "pl")
        auxiliary = grammar.morphology.conjugate(new, form)
        participle = grammar.morphology.conjugate(
            lemma, VerbForm(lemma, "participle", None, features.number, features.gender)
        )
        if auxiliary is None or participle is None:
            raise Unsure(Reason.NO_FORM, lemma)
        draft.put(at, auxiliary, "clitics.auxiliary")
        return participle
