"""Which form the target verb is: of those that its spelling allows, the ones that its place bears out."""

from collections.abc import Callable

from safelex.morphology import Number, Tense, VerbForm
from safelex.syntax.grammar import Grammar
from safelex.syntax.links import agreement, noun_of, subject
from safelex.syntax.sentence import Sentence, Unit

_TENSES: dict[tuple[str, str], Tense] = {
    ("Ind", "Pres"): "present", ("Ind", "Imp"): "imperfect", ("Ind", "Past"): "preterite", ("Ind", "Fut"): "future",
    ("Sub", "Pres"): "present-subjunctive", ("Sub", "Imp"): "imperfect-subjunctive",
}  # fmt: skip
_MOODS: dict[str, Tense] = {"Cnd": "conditional", "Imp": "imperative", "Inf": "infinitive", "Ger": "gerund"}
_NUMBERS: dict[str, Number] = {"Sing": "sg", "Plur": "pl"}


def verb_forms(sentence: Sentence, word: str, attached: bool) -> list[VerbForm]:
    """The readings of the target verb, likeliest first. `attached`: pronouns are written after it."""
    grammar, unit = sentence.grammar, sentence[sentence.at]
    forms = list(grammar.morphology.verb(word)) or _tagged(sentence)
    before = sentence.skip(sentence.at - 1, -1, ("adverb",))
    if sentence.is_verb(before, (grammar.agreement.have, grammar.agreement.be)) or unit.kind == "adjective":
        forms = _keep(forms, lambda form: form.tense == "participle")
    elif attached:
        forms = _keep(forms, lambda form: form.tense in ("infinitive", "gerund", "imperative"))
    elif sentence[before].kind == "preposition":
        forms = _keep(forms, lambda form: form.tense == "infinitive")
    else:
        forms = _keep(forms, lambda form: form.tense != "participle")
    if len(forms) < 2:
        return forms
    if sentence[before].kind not in ("stop", "comma", "coordinator", "bracket") and not attached:
        forms = _keep(forms, lambda form: form.tense != "imperative")
    third_person = grammar.clitics.reflexive[2]
    reflexive = third_person in (grammar.full_form(sentence[sentence.at - 1].text, "pronoun"), unit.text.split()[0])
    if reflexive:  # Si accorse is accorgersi, and se fueron is irse.
        forms = _keep(forms, lambda form: grammar.pronominal(form.lemma) in grammar.verbs)
    if reflexive or _has_subject(sentence):
        forms = _keep(forms, lambda form: form.person == 3)
    opens = sentence[sentence.skip(before, -1, ("clitic", "adverb"))].kind == "stop"
    subjunctive = unit.tag("Mood") == "Sub" and not opens
    return sorted(forms, key=lambda form: _unlikeliness(form, forms[0].lemma, unit, grammar, subjunctive=subjunctive))


def _keep(forms: list[VerbForm], test: Callable[[VerbForm], bool]) -> list[VerbForm]:
    """The forms that pass a test, or all of them if none does."""
    return list(filter(test, forms)) or forms


def _unlikeliness(
    form: VerbForm, commonest: str, unit: Unit, grammar: Grammar, *, subjunctive: bool
) -> tuple[int, ...]:
    """The commonest verb comes first, unless the tables list only the other; then the form that the tagger saw."""
    listed, commonest_listed = form.lemma in grammar.verbs, commonest in grammar.verbs
    return (
        form.lemma != commonest and (commonest_listed or not listed) and not subjunctive,
        not (listed or commonest_listed),
        (form.tense != _tense(unit)) + (form.number != _NUMBERS.get(unit.tag("Number") or "")),
        # The tagger seldom sees a first or second person singular, and text has few; so the third wins a tie.
        form.number == "sg" and form.person != 3 and form.tense != "imperative",
    )


def _has_subject(sentence: Sentence) -> bool:
    """Whether a noun before the target, in its own clause, is its subject and so makes it a third person."""
    noun = noun_of(subject(sentence, sentence.at))
    return noun is not None and noun < sentence.at and not any(sentence[i].finite for i in range(noun, sentence.at))


def _tense(unit: Unit) -> Tense | None:
    mood = unit.tag("Mood") or unit.tag("VerbForm") or ""
    return _TENSES.get((mood, unit.tag("Tense") or "")) or _MOODS.get(mood)


def _tagged(sentence: Sentence) -> list[VerbForm]:
    """The tagger's reading of a verb that the dictionary lacks."""
    unit = sentence[sentence.at]
    tense, person = _tense(unit), unit.tag("Person")
    if unit.kind == "adjective" and unit.tag("VerbForm") == "Part" and unit.tag("Tense") != "Pres":
        # The shape of an unknown word may not tell its gender: una llengua minoritzada.
        link = agreement(sentence, sentence.at)
        possible = link.features if link else sentence.grammar.readings(unit.text)
        return [VerbForm(unit.text, "participle", None, f.number, f.gender) for f in possible[:1]]
    if unit.kind != "verb" or tense is None:
        return []
    if not unit.finite:
        return [VerbForm(unit.text, tense)]
    number = _NUMBERS.get(unit.tag("Number") or "", "sg")
    return [VerbForm(unit.text, tense, int(each), number) for each in (person or "3").split(",")]
