"""A verb takes the target's person, number and tense."""

from collections.abc import Sequence

from safelex.morphology import Number, Tense, VerbForm
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import Grammar
from safelex.syntax.links import noun_of, subject
from safelex.syntax.sentence import Sentence, Unit

_TENSES: dict[tuple[str, str], Tense] = {
    ("Ind", "Pres"): "present", ("Ind", "Imp"): "imperfect", ("Ind", "Past"): "preterite", ("Ind", "Fut"): "future",
    ("Sub", "Pres"): "present-subjunctive", ("Sub", "Imp"): "imperfect-subjunctive",
}  # fmt: skip
_MOODS: dict[str, Tense] = {"Cnd": "conditional", "Imp": "imperative", "Inf": "infinitive", "Ger": "gerund"}
_NUMBERS: dict[str, Number] = {"Sing": "sg", "Plur": "pl"}


def verb_forms(sentence: Sentence, word: str, attached: bool) -> list[VerbForm]:
    """The readings of the target verb that its place allows, likeliest first."""
    grammar, unit = sentence.grammar, sentence[sentence.at]
    forms = list(grammar.morphology.verb(word)) or _tagged(unit, grammar)
    before = sentence.skip(sentence.at - 1, -1, ("adverb",))
    if sentence.is_verb(before, (grammar.agreement.have, grammar.agreement.be)) or unit.kind == "adjective":
        forms = [form for form in forms if form.tense == "participle"] or forms
    elif attached:
        forms = [form for form in forms if form.tense in ("infinitive", "gerund", "imperative")] or forms
    elif sentence[before].kind == "preposition":
        forms = [form for form in forms if form.tense == "infinitive"] or forms
    else:
        forms = [form for form in forms if form.tense != "participle"] or forms
    if len(forms) < 2:
        return forms
    if sentence[before].kind not in ("stop", "comma", "coordinator", "bracket") and not attached:
        forms = [form for form in forms if form.tense != "imperative"] or forms
    third = grammar.full_form(sentence[sentence.at - 1].text, "pronoun") == grammar.clitics.reflexive[
        2
    ] or unit.text.startswith(f"{grammar.clitics.reflexive[2]} ")
    if third:  # Si accorse is accorgersi, and se fueron is irse.
        forms = [form for form in forms if grammar.pronominal(form.lemma) in grammar.verbs] or forms
    if third or _has_subject(sentence):
        forms = [form for form in forms if form.person == 3] or forms
    tense = _tense(unit)
    subordinate = unit.tag("Mood") == "Sub" and sentence[sentence.skip(before, -1, ("clitic", "adverb"))].kind != "stop"
    # The tagger seldom sees a first or second person singular, and text has few; so the third wins a tie.
    return sorted(
        forms,
        key=lambda form: (
            form.lemma != forms[0].lemma
            and (form.lemma not in grammar.verbs or forms[0].lemma in grammar.verbs)
            and not subordinate,
            forms[0].lemma not in grammar.verbs and form.lemma not in grammar.verbs,
            (form.tense != tense) + (form.number != _NUMBERS.get(unit.tag("Number") or "")),
            form.number == "sg" and form.person != 3 and form.tense != "imperative",
        ),
    )


def _has_subject(sentence: Sentence) -> bool:
    """Whether a noun before the target, in its own clause, is its subject and so makes it a third person."""
    noun = noun_of(subject(sentence, sentence.at))
    return noun is not None and noun < sentence.at and not any(sentence[i].finite for i in range(noun, sentence.at))


def _tense(unit: Unit) -> Tense | None:
    mood = unit.tag("Mood") or unit.tag("VerbForm") or ""
    return _TENSES.get((mood, unit.tag("Tense") or "")) or _MOODS.get(mood)


def _tagged(unit: Unit, grammar: Grammar) -> list[VerbForm]:
    """The tagger's reading of a verb that the dictionary lacks."""
    tense, person = _tense(unit), unit.tag("Person")
    if unit.kind == "adjective" and unit.tag("VerbForm") == "Part" and unit.tag("Tense") != "Pres":
        return [VerbForm(unit.text, "participle", None, f.number, f.gender) for f in grammar.readings(unit.text)[:1]]
    if unit.kind != "verb" or tense is None:
        return []
    if not unit.finite:
        return [VerbForm(unit.text, tense)]
    number = _NUMBERS.get(unit.tag("Number") or "", "sg")
    return [VerbForm(unit.text, tense, int(each), number) for each in (person or "3").split(",")]


def conjugate(
    word: str, wanted: Sequence[VerbForm], grammar: Grammar, *, reflexive: bool, governs: bool
) -> tuple[str, VerbForm]:
    """A verb in the likeliest of the wanted forms, or as it is if it has one of them, with its reading."""
    readings, zipf = grammar.morphology.verb(word), grammar.dictionary.zipf
    if reflexive:  # Si accorse is accorgersi, and not accorrere.
        readings = [r for r in readings if grammar.pronominal(r.lemma) in grammar.verbs] or readings
    if governs:  # Fue al lugar is ir, and not ser.
        readings = [r for r in readings if r.lemma != grammar.agreement.be] or readings
    if not readings:
        raise Unsure(Reason.OTHER_KIND, word)
    for form in wanted:
        rare = form is not wanted[0] and form.number == "sg" and form.person != 3 and form.tense != "imperative"
        # Esclarissin is no present of the rare esclarissar.
        rare = rare or zipf(form.lemma) < zipf(wanted[0].lemma) - 1
        for reading in readings:
            if reading[1:] == form[1:] and not rare:
                return word, reading
    lemma = min(readings, key=lambda reading: (reading.lemma != word, reading.lemma not in grammar.verbs)).lemma
    # Esperanza is a noun far more often than it is a form of esperanzar.
    if (
        lemma not in grammar.verbs
        and "noun" in grammar.morphology.parts_of_speech(word)
        and zipf(word) > zipf(lemma) + 1
    ):
        raise Unsure(Reason.OTHER_KIND, word)
    if (text := grammar.morphology.conjugate(lemma, wanted[0])) is None:
        raise Unsure(Reason.NO_FORM, word)
    return text, wanted[0]._replace(lemma=lemma)
