"""A verb takes the target's person, number and tense."""

from collections.abc import Sequence

from safelex.morphology import VerbForm
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import Grammar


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
