"""What a single word can be, where the dictionary's parts of speech are not enough."""

from safelex.syntax.grammar import Grammar

# In powers of ten: a form that is this much rarer than another form of its word is hardly in use.
_RARE = 1.1
_SOMEWHAT_RARER = 0.7
# The rules name the adjectives that are more frequent than this and that nothing else gives away.
_UNLISTED = 3.7


def can_be_adjective(word: str, grammar: Grammar, *, perhaps: bool = False) -> bool:
    """The dictionary lacks some adjectives, so their shape counts too. Nouns for people serve: es experta.

    `perhaps` also admits a word whose other gender may be a verb's form: disperso, but trabajo too.
    """
    can_be = grammar.morphology.parts_of_speech(word)
    if word in grammar.rows or word in grammar.adjectives or "adjective" in can_be or not can_be:
        return len(word) > 1
    shaped = grammar.agreement.adjective_endings.search(word) and not can_be.only("verb")
    if shaped and "verb" in can_be:  # Vehicular has a plural in use, and conjuntar has none.
        return grammar.dictionary.zipf(grammar.morphology.inflect_adjective(word, "m", "pl") or "") > 0
    rare = grammar.dictionary.zipf(word) < _UNLISTED and not grammar.agreement.noun_endings.search(word)
    if rare and "verb" not in can_be and len({f.gender for f in grammar.readings(word)}) > 1:
        return not grammar.morphology.is_listed_noun(word)
    return bool(shaped) or changes_gender(word, grammar, perhaps=perhaps) or grammar.is_person(word)


def changes_gender(word: str, grammar: Grammar, *, perhaps: bool) -> bool:
    """Whether the word has a counterpart of the other gender that is in real use."""
    morphology, zipf = grammar.morphology, grammar.dictionary.zipf
    for gender, number in grammar.readings(word)[:1]:
        other = morphology.inflect_adjective(word, "m" if gender == "f" else "f", number)
        if other is None or other == word or zipf(other) <= max(min(zipf(word) - _RARE, _UNLISTED), 0):
            return False
        # A verb's second person is far rarer than an adjective's plural: trabajas, but desnudas.
        feminine, plural = (morphology.inflect_adjective(word, "f", each) or "" for each in ("sg", "pl"))
        verbal = any(form.finite for each in (word, other) for form in morphology.verb(each))
        return perhaps or not verbal or zipf(plural) > zipf(feminine) - _SOMEWHAT_RARER
    return False


def is_usual_noun(word: str, grammar: Grammar) -> bool:
    """Whether the lists have the word as a noun, whatever else it can be: el partido, los viejos."""
    listed = grammar.morphology.is_listed_noun(word) or grammar.is_thing(word) or grammar.is_person(word)
    return listed and "noun" in grammar.morphology.parts_of_speech(word)


def is_no_adjective(word: str, grammar: Grammar) -> bool:
    """Whether a word is plainly a noun for a thing, though it has an adjective's shape: moviment, foglio."""
    can_be = grammar.morphology.parts_of_speech(word)
    if "adjective" in can_be or "noun" not in can_be or word in grammar.rows or word in grammar.adjectives:
        return False
    common = grammar.dictionary.zipf(word) > _UNLISTED or grammar.agreement.noun_endings.search(word)
    return bool(common or is_usual_noun(word, grammar)) and not grammar.is_person(word)


def is_no_noun(word: str, grammar: Grammar) -> bool:
    """The dictionary lacks some nouns, so a word is refused only if it is plainly something else."""
    morphology = grammar.morphology
    if morphology.split_enclitics(word)[1]:
        return True
    forms = morphology.verb(word)
    if morphology.is_infinitive(word):
        plural = morphology.inflect_noun(word, "pl")  # Placer, placeres.
        return plural is None or grammar.dictionary.zipf(plural) < grammar.dictionary.zipf(word) - _RARE
    if forms and forms[0].tense == "present" and forms[0].number == "sg":
        # Tria is a noun too, since it is far more frequent than trien.
        plural = morphology.conjugate(forms[0].lemma, forms[0]._replace(person=3, number="pl")) or ""
        if grammar.dictionary.zipf(word) > grammar.dictionary.zipf(plural) + _RARE and not has_rare_plural(
            word, grammar
        ):
            return False
    if forms:
        return all(form.tense != "participle" for form in forms) and (
            not forms[0].finite or forms[0].lemma in grammar.verbs or forms[0].tense != "present"
        )
    return word in grammar.agreement.adverbs or "adjective" in morphology.parts_of_speech(word)


def is_no_adverb(word: str, grammar: Grammar) -> bool:
    """Many adverbs are in no list, so a word is refused only if it is plainly a verb or a noun."""
    can_be = grammar.morphology.parts_of_speech(word)
    if not can_be or "adverb" in can_be or grammar.is_function_word(word) or word in grammar.locutions:
        return False
    if "noun" not in can_be:
        return can_be.only("verb") and all(form.tense != "gerund" for form in grammar.morphology.verb(word))
    return grammar.morphology.noun(word).number != "invariable" and not has_rare_plural(word, grammar)


def has_rare_plural(noun: str, grammar: Grammar) -> bool:
    """Whether a singular noun mostly does without its plural: dinero, but not lluvia."""
    zipf = grammar.dictionary.zipf
    return zipf(noun) - zipf(grammar.morphology.inflect_noun(noun, "pl") or "") > _RARE


def is_plausible(form: str, made_from: str, grammar: Grammar) -> bool:
    """Whether a form that was made can be trusted: a foreign or misspelt word gives none."""
    dictionary = grammar.dictionary
    return dictionary.is_attested(form) or dictionary.knows(made_from)
