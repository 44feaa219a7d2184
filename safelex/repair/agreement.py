"""When a noun's gender or number changes, every word that showed the old one is accounted for.

It is linked to the noun and follows it, or linked to something else and stays. If it may be either, repair is unsure.
"""

import re
from collections.abc import Iterator
from typing import cast

from safelex.repair.draft import Draft
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import ANY_FEATURES, Features, Grammar
from safelex.syntax.links import Link, agreement, subject
from safelex.syntax.rulebook import head, stands_in
from safelex.syntax.rules import Row
from safelex.syntax.sentence import REACH, Sentence

# In powers of ten.
_FAR_RARER = 3.0
# An ordinal in figures shows its gender: 3.ª, 7a, 1er.
_ORDINAL = re.compile(r"\b(\d+(?:\.?[ºª°]|[^\W\d]{1,2})) $")


def make_agree(draft: Draft, old: Features, new: Features) -> None:
    """Make the sentence agree with a target noun that had the old features and now has the new."""
    sentence, at = draft.sentence, draft.sentence.at
    if new == old:
        # Sound needs to know that el in "el agua" is feminine.
        if sentence[at - 1].kind == "determiner" and old in sentence.grammar.shown.get(sentence[at - 1].text, ()):
            _put(draft, at - 1, new)
        return
    if REACH in (sentence[at].start - sentence.span[0], sentence.span[1] - sentence[at].end):
        raise Unsure(Reason.TOO_LONG)
    if ordinal := _ORDINAL.search(sentence.text, max(sentence[at].start - 10, 0), sentence[at].start):
        raise Unsure(Reason.NO_FORM, ordinal[1])
    if _agreeing_words not in sentence.memo:
        sentence.memo[_agreeing_words] = list(_agreeing_words(sentence))
    for i, shown in cast(list[tuple[int, list[Features]]], sentence.memo[_agreeing_words]):
        if _is_untouched(sentence, i, shown, old, new) or not (link := agreement(sentence, i, shown)):
            continue
        wanted = _wanted(sentence, link, new) if at in (*link.nouns, *link.rivals) else None
        if wanted is None or (wanted in shown and link.rivals):
            continue
        if link.rivals:
            raise Unsure(Reason.UNLINKED, sentence.written(i))
        if link.gender_only and old.number != new.number and i < at:  # Una de las casas.
            raise Unsure(Reason.COUNTED, sentence.written(i))
        _put(draft, i, wanted)
    if new.number != old.number:
        echo = head(sentence, at, "shows-number")
        if echo is not None and any(features.number == old.number for features in sentence.features(echo)):
            raise Unsure(Reason.UNLINKED, sentence.written(echo))
        _renumber_verbs(draft, old, new)


def _agreeing_words(sentence: Sentence) -> Iterator[tuple[int, list[Features]]]:
    """Each word but the target that shows a gender or a number, with what it shows."""
    grammar = sentence.grammar
    for i, unit in enumerate(sentence.units):
        after = sentence[i + 1]
        before_other_noun = after.kind == "noun" and after.pos != "ADJ" and i + 1 != sentence.at
        if unit.kind == "determiner" and unit.pos != "PRON" and before_other_noun:
            continue
        if unit.kind in ("determiner", "link") or (unit.kind == "adverb" and after.kind == "preposition"):
            shown = grammar.shown.get(unit.text)
            row = grammar.rows.get(unit.text, ())
            # El is feminine only before a noun: el agua.
            before_adjective = after.pos == "ADJ" and i + 1 != sentence.at
            if unit.text in row and (before_adjective or stands_in(sentence, i, "nounless")):
                shown = [features for features, form in zip(ANY_FEATURES, row, strict=True) if form == unit.text]
        elif unit.kind in ("clitic", "verb"):
            shown = grammar.object_features(unit.text)
        elif unit.kind == "noun" and sentence[i - 1].kind != "determiner" and not unit.is_name:
            shown = grammar.readings(unit.text)  # It may be an adjective that the tagger missed.
        else:
            shown = sentence.features(i) if unit.kind in ("adjective", "pronoun") else None
        if shown and len(shown) < len(ANY_FEATURES) and i != sentence.at:
            yield i, shown


def _is_untouched(sentence: Sentence, i: int, shown: list[Features], old: Features, new: Features) -> bool:
    """Whether a word keeps its form whatever it agrees with. An elided one may still need its vowel back."""
    genders = [features.gender for features in shown]
    if old.gender not in genders:
        return True
    hides_gender = new.gender in genders and not sentence[i].text.endswith("'")
    return old.number == new.number and hides_gender and sentence[i].kind != "determiner"


def _wanted(sentence: Sentence, link: Link, new: Features) -> Features:
    """The features of a word that is linked to the target."""
    number = link.features[0].number
    if len(link.nouns) > 1:  # La casa y la nave están rotas, but el piso y la nave están rotos.
        masculine = any(sentence.features(i)[0].gender == "m" for i in link.nouns if i != sentence.at)
        return Features("m" if masculine else new.gender, number)
    return Features(new.gender, number) if link.gender_only else new


def _put(draft: Draft, i: int, new: Features) -> None:
    """Give a word the new features."""
    sentence, grammar = draft.sentence, draft.sentence.grammar
    unit, clitics = sentence[i], grammar.clitics
    if unit.kind == "clitic":
        pronoun = _object_pronoun(grammar, sentence.word(i), _form(clitics.object, new, unit.text))
        # Se la would become one word: se'l.
        if sentence[i - 1].kind == "clitic" and f"{sentence[i - 1].text}'{pronoun[1:]}" in clitics.clusters:
            raise Unsure(Reason.NO_FORM, unit.text)
        draft.put(i, pronoun, "agreement.pronoun", "pronoun")
    elif unit.kind == "verb":
        verb, attached = grammar.morphology.split_enclitics(unit.text)
        pronouns = (*attached[:-1], _form(clitics.object_attached, new, unit.text))
        draft.put(i, grammar.morphology.attach_enclitics(verb, pronouns), "agreement.pronoun")
    elif unit.text in grammar.rows:
        _put_determiner(draft, i, new)
    elif new not in sentence.features(i) or unit.text.endswith("'"):
        form = grammar.morphology.inflect_adjective(grammar.full_form(unit.text, "modifier"), *new)
        # A form that is far rarer than the word shows that the word is no adjective: ivi, ive.
        if form is None or grammar.dictionary.zipf(form) < grammar.dictionary.zipf(unit.text) - _FAR_RARER:
            raise Unsure(Reason.NO_FORM, unit.text)
        # A word that clashes with the noun before it and has no other form in use is invariable: squadre antisommossa.
        if sentence[i - 1].kind == "noun" and i - 1 != sentence.at and not grammar.dictionary.is_attested(form):
            raise Unsure(Reason.NO_FORM, unit.text)
        leads = sentence[i + 1].kind in ("noun", "adjective") and stands_in(sentence, i, "before-noun")
        rule = "agreement.pronoun" if unit.kind == "pronoun" else "agreement.adjective"
        draft.put(i, form, rule, "modifier" if leads else None)


def _object_pronoun(grammar: Grammar, old: str, new: str) -> str:
    """A new object pronoun, in its cluster if the old one was part of one: gliela, glielo."""
    clusters = grammar.clitics.clusters
    if old not in clusters:
        return new
    if word := next((word for word, parts in clusters.items() if parts == (clusters[old][0], new)), None):
        return word
    raise Unsure(Reason.NO_FORM, old)


def _put_determiner(draft: Draft, i: int, new: Features) -> None:
    sentence, grammar = draft.sentence, draft.sentence.grammar
    row, after = grammar.rows[sentence[i].text], sentence[i + 1]
    is_relative = after.kind == "link" and after.text in grammar.agreement.article_relatives
    if is_relative and after.text != grammar.agreement.relative and new.number != sentence.features(i)[0].number:
        raise Unsure(Reason.NO_FORM, after.text)
    # An article is short wherever it stands; other words only before their noun: quello più antico.
    leads = row == grammar.definite or not stands_in(sentence, i, "nounless")
    rule = "agreement.relative" if is_relative else "agreement.determiner"
    draft.put(i, _form(row, new, sentence[i].text), rule, "modifier" if leads else None)
    linked = sentence[i].text in grammar.determiners.linked_amounts and i + 2 == sentence.at
    if linked and sentence.word(i + 1) == grammar.prepositions.of:
        draft.drop(i + 1, rule)  # Molt de soroll, molta gent.


def _renumber_verbs(draft: Draft, old: Features, new: Features) -> None:
    sentence, morphology = draft.sentence, draft.sentence.grammar.morphology
    either = [features for features in ANY_FEATURES if features.number == old.number]
    for i, unit in enumerate(sentence.units):
        link = subject(sentence, i, either) if unit.finite else None
        if link and sentence.at in link.rivals:
            raise Unsure(Reason.UNLINKED, sentence.written(i))
        if link and link.nouns == (sentence.at,) and not link.gender_only:
            form = next((form for form in morphology.verb(unit.text) if form.person == 3), None)
            if not (text := form and morphology.conjugate(form.lemma, form._replace(number=new.number))):
                raise Unsure(Reason.NO_FORM, unit.text)
            draft.put(i, text, "agreement.verb")


def _form(row: Row, features: Features, word: str) -> str:
    if (form := row[ANY_FEATURES.index(features)]) == "-":
        raise Unsure(Reason.NO_FORM, word)
    return form
