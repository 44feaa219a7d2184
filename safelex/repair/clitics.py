"""A verb gains or loses its reflexive pronoun, and with it an Italian verb changes its auxiliary."""

from safelex.morphology import VerbForm
from safelex.repair.draft import Draft
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import ANY_FEATURES, MASCULINE_SINGULAR, Features
from safelex.syntax.links import noun_of, subject
from safelex.syntax.pronouns import Pronouns
from safelex.syntax.sentence import Sentence

_RULE = "clitics.reflexive"


def negate(draft: Draft, pronouns: Pronouns) -> None:
    """Add the negation that a substitute came with."""
    sentence, negation = draft.sentence, pronouns.grammar.clitics.negation
    if pronouns.start < sentence.at or sentence[pronouns.start - 1].text == negation:
        raise Unsure(Reason.OWN_WORDS, negation)
    draft.insert(pronouns.start, negation, "clitics.negation")


def place_pronouns(draft: Draft, pronouns: Pronouns, word: str, brought: tuple[str, ...], *, reflexive: bool) -> str:
    """The new verb with its attached pronouns; those that stand apart go into the draft.

    `brought` are the other pronouns that the substitute came with.
    """
    grammar, form = pronouns.grammar, pronouns.form
    before, attached = pronouns.verb.before, pronouns.verb.attached
    if brought and not pronouns.others:
        if form.finite and form.tense != "imperative":
            raise Unsure(Reason.PRONOUN, word)
        attached += brought
    if reflexive != pronouns.reflexive:
        if pronouns.on_auxiliary or (pronouns.others and not grammar.clitics.joins_others):
            raise Unsure(Reason.PRONOUN, word)
        if reflexive:
            attached = _add_reflexive(draft, pronouns, word) + attached
        else:
            before, attached = (tuple(p for p in side if p not in pronouns.shapes) for side in (before, attached))
            if pronouns.reflexive_at is not None:
                draft.drop(pronouns.reflexive_at, _RULE)
    draft.insert(draft.sentence.at, " ".join(before), _RULE)
    return grammar.morphology.attach_enclitics(word, attached)


def _add_reflexive(draft: Draft, pronouns: Pronouns, word: str) -> tuple[str, ...]:
    """Put the reflexive before the verb group, or return it if it must be attached."""
    sentence, form = draft.sentence, pronouns.form
    free, attached = pronouns.shapes
    before = sentence[pronouns.start - 1]
    # A subjunctive that opens a sentence is a polite command.
    command = before.kind == "stop" and form.tense == "present-subjunctive"
    command = command or (form.tense == "imperative" and before.text != pronouns.grammar.clitics.negation)
    if pronouns.person_is_doubtful:
        raise Unsure(Reason.PRONOUN, word)
    if command or form.tense in ("infinitive", "gerund"):
        return (attached,)
    if not (form.finite or (sentence[pronouns.first].finite and pronouns.auxiliary == pronouns.first)):
        raise Unsure(Reason.PRONOUN, word)
    draft.insert(pronouns.start, free, _RULE)
    return ()


def change_auxiliary(draft: Draft, auxiliary: int, old_form: VerbForm, lemma: str, *, to_be: bool) -> str:
    """Swap "have" and "be" before the participle, and return the participle that then agrees."""
    sentence, morphology, words = draft.sentence, draft.sentence.grammar.morphology, draft.sentence.grammar.agreement
    old, new = (words.have, words.be) if to_be else (words.be, words.have)
    forms = [form for form in morphology.verb(sentence[auxiliary].text) if form.lemma == old]
    # Sono is "I am" or "they are", and the participle tells which.
    forms = [form for form in forms if to_be or form.number in (None, old_form.number)]
    if not forms or forms[0].tense == "participle":
        raise Unsure(Reason.NO_FORM, lemma)
    form = min(forms, key=lambda form: form.person != 3)
    if not (features := _subject_features(sentence, form) if to_be else MASCULINE_SINGULAR):
        raise Unsure(Reason.UNKNOWN_GENDER, lemma)
    changed = morphology.conjugate(new, form)
    participle = morphology.conjugate(lemma, VerbForm(lemma, "participle", None, features.number, features.gender))
    if changed is None or participle is None:
        raise Unsure(Reason.NO_FORM, lemma)
    draft.put(auxiliary, changed, "clitics.auxiliary")
    return participle


def _subject_features(sentence: Sentence, auxiliary: VerbForm) -> Features | None:
    """A group of unknown gender is masculine; one person's gender cannot be guessed."""
    possible = [each for each in ANY_FEATURES if auxiliary.number in (None, each.number)]
    noun = noun_of(subject(sentence, sentence.at, possible))
    known = [each for each in sentence.features(noun) if each in possible] if noun is not None else []
    if noun is not None and len(known) > 1 and sentence[noun].is_name:  # Maria and Paolo end as adjectives do.
        known = [each for each in known if sentence.grammar.readings(sentence[noun].text) == [each]]
    if auxiliary.number == "pl":
        return known[0] if known else Features("m", "pl")
    return known[0] if len(known) == 1 else None
