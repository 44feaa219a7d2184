"""The kind of word that its neighbours call for, where the tagger has taken a verb, a noun or an adjective amiss."""

from safelex.syntax.sentence import Kind, Sentence
from safelex.syntax.words import can_be_adjective


def by_place(sentence: Sentence, i: int) -> Kind:
    """The kind that the neighbours call for, if the word can be it."""
    kind = sentence[i].kind
    if kind in ("noun", "adjective") and _is_verb_here(sentence, i):
        return "verb"
    if kind != "adjective" and _is_adjective_here(sentence, i):
        return "adjective"
    if kind in ("verb", "adjective") and _is_noun_here(sentence, i):
        return "noun"
    if kind == "adjective" and sentence[i + 1].kind == "determiner":  # Seguir excloent les escoles.
        words = sentence.grammar.agreement
        gerund = any(form.tense == "gerund" for form in sentence.grammar.morphology.verb(sentence[i].text))
        return "verb" if gerund and sentence.is_verb(i - 1, words.auxiliaries - {words.be}) else kind
    return kind


def is_adjective(sentence: Sentence, i: int) -> bool:
    """Whether the dictionary allows a unit to be an adjective."""
    return "adjective" in sentence.grammar.morphology.parts_of_speech(sentence[i].text)


def _is_verb_here(sentence: Sentence, i: int) -> bool:
    """Whether the tagger has missed a verb: la farmacia ritira farmaci, els perjudicis de vacunar el menor."""
    grammar, word, before, after = sentence.grammar, sentence[i].text, sentence[i - 1], sentence[i + 1]
    can_be = grammar.morphology.parts_of_speech(word)
    if before.kind == "determiner" or "verb" not in can_be:
        return False
    listed = can_be.only("verb") and any(lemma in grammar.verbs for lemma in grammar.lemmas(word))
    has_object = after.kind == "determiner" and not sentence.is_circumstance(sentence.phrase_head(i + 1) or i)
    forms = grammar.morphology.verb(word)
    if not any(form.finite for form in forms):
        infinitive = any(form.tense == "infinitive" for form in forms) and before.kind in ("preposition", "verb")
        return (listed and not sentence.is_participle(i)) or (infinitive and has_object)
    if before.kind == "preposition":
        return False
    if sentence.is_participle(i):  # Il deputato seguita a parlare.
        clashes = before.kind == "noun" and set(grammar.readings(word)).isdisjoint(sentence.features(i - 1))
        return clashes and any(form.person == 3 for form in forms) and _lacks_verb(sentence, i)
    if listed or (before.kind == "clitic" and before.text not in grammar.rows):
        return True
    if not any(form.person == 3 or form.tense == "preterite" for form in forms) or not _lacks_verb(sentence, i):
        return False
    if can_be.only("verb"):
        return not can_be_adjective(word, grammar) or has_object
    if before.text == grammar.agreement.relative and sentence[i].kind == "noun":
        return sentence[i - 2].kind in ("noun", "adjective") and before.pos == "PRON"
    # A word that can be more must follow its subject, and be no adjective of it.
    subject = sentence.skip(i - 1, -1, ("adjective", "adverb"))
    if sentence[subject].kind != "noun":
        return False
    return has_object or (after.kind != "stop" and set(grammar.readings(word)).isdisjoint(sentence.features(subject)))


def _lacks_verb(sentence: Sentence, i: int) -> bool:
    """Whether no finite verb stands in a word's clause."""
    for step, ends in ((-1, ("stop", "link")), (1, ("stop", "link", "comma", "coordinator"))):
        j = i + step
        while sentence[j].kind not in ends and not (j == i - 1 and sentence[j].kind == "coordinator"):
            if sentence[j].finite:
                return False
            j += step
    return True


def _is_adjective_here(sentence: Sentence, i: int) -> bool:
    grammar, unit, before, after = sentence.grammar, sentence[i], sentence[i - 1], sentence[i + 1]
    can_be = grammar.morphology.parts_of_speech(unit.text)
    left = sentence.skip(i - 1, -1, ("adverb",))
    if sentence[link := sentence.skip(left, -1, ("adverb", "comma"))].kind == "coordinator":
        left = link  # Intensa y, sobre todo, fría.
    if not can_be and _is_predicate(sentence, i):
        return True
    around = [sentence[j].kind for j in (i - 3, i - 2, i - 1, i + 1)]
    if around == ["determiner", "adjective", "coordinator", "noun"] and can_be_adjective(unit.text, grammar):
        return True  # Un llarg i tens diàleg.
    if not can_be:
        # A rare word that rhymes with the adjective that it is joined to.
        joined = before.kind == "coordinator" and sentence[i - 2].kind == "adjective"
        return joined and unit.kind != "verb" and sentence[i - 2].text[-1] == unit.text[-1]
    if unit.kind not in ("noun", "verb"):
        return False
    if _extends_adjectives(sentence, i) or (unit.kind == "noun" and _is_missed_adjective(sentence, i, left)):
        return True
    if _is_predicate(sentence, i):
        return can_be_adjective(unit.text, grammar)
    if unit.kind == "noun" and "adjective" in can_be and after.kind not in ("noun", "adjective"):
        words = grammar.agreement
        joined = after.kind == "coordinator" and sentence[i + 2].kind == "adjective"
        owns = sentence.word(i + 1) == grammar.prepositions.of and not grammar.markers(unit.text)  # Diventa motivo di.
        if (sentence.is_verb(left, words.states) and not owns) or (joined and sentence.is_verb(left, (words.be,))):
            return True  # Parecen húmedos.
        if i != sentence.at and sentence.is_verb(left, (words.be,)) and not owns and after.kind != "link":
            return not grammar.is_person(unit.text)  # La vivienda es cara.
    if "adjective" not in can_be:
        # Un revés dur i inesperat: the dictionary has only the verb, but the word has a feminine.
        return (
            sentence[left].kind == "noun"
            and after.kind == "coordinator"
            and sentence[i + 2].kind == "adjective"
            and not unit.finite
        )
    if (
        unit.kind == "noun"
        and before.kind == "comma"
        and after.kind == "preposition"
        and sentence[i - 2].kind == "noun"
    ):
        # Il bastimento, carico di grano. The nouns of a list would all have an article or all lack one.
        agrees = not set(grammar.readings(unit.text)).isdisjoint(sentence.features(i - 2))
        return agrees and sentence[sentence.phrase_start(i - 2)].kind == "determiner"
    if sentence[i - 2].kind == "verb" and (before.kind, after.kind) == ("preposition", "determiner"):
        return unit.kind == "noun" and sentence.is_participle(i)  # Van donar per closa la sessió.
    if unit.kind == "noun" and before.kind == "stop" and after.kind == "preposition" and sentence.is_participle(i):
        return sentence.word(i + 1) != grammar.prepositions.of  # Preoccupate per la siccità, …
    described = sentence.word(i + 1) == grammar.prepositions.of or after.kind in ("adjective", "link")
    if (
        unit.kind == "noun"
        and not described
        and sentence.is_participle(i)
        and sentence.is_verb(left, (grammar.agreement.be,))
    ):
        return True  # Fueron repuestos, but es resultado de.
    if (sentence[i - 2].kind, before.kind, after.kind) == (
        "adjective",
        "comma",
        "coordinator",
    ):  # Seca, lletja i buida.
        readings = [set(grammar.readings(sentence[j].text)) for j in (i - 2, i, i + 2)]
        if is_adjective(sentence, i + 2) and set.intersection(*readings):
            return True
    if sentence.is_participle(i) and (unit.kind == "verb" or "noun" not in can_be):
        words = grammar.agreement
        if sentence.is_verb(left, (words.have, words.be)) or (unit.kind == "noun" and before.kind == "stop"):
            return True
    if unit.kind == "noun":
        graded = before.kind == "adverb" and sentence[left].kind == "determiner"  # Quelle più tristi.
        return graded or _continues_phrase(sentence, i, left)
    if unit.finite and after.kind == "coordinator" and sentence[left].kind == "comma":  # Ormai fiacca e screditata.
        shared = set(grammar.readings(unit.text)) & set(grammar.readings(sentence[i + 2].text))
        return sentence[i + 2].kind == "adjective" and bool(shared)
    # An adjective that looks like a verb, where another verb follows or none is wanted: llengua vehicular.
    verbless = after.finite or after.kind == "stop" or not unit.finite
    if sentence[left].kind == "coordinator" and sentence[left - 1].kind == "adjective":  # Sorda e continua.
        shared = set(grammar.readings(unit.text)) & set(grammar.readings(sentence[left - 1].text))
        return unit.finite and bool(shared) and (verbless or after.kind == "comma")
    return verbless and sentence[left].kind == "noun" and _continues_phrase(sentence, i, left)


def _extends_adjectives(sentence: Sentence, i: int) -> bool:
    """Whether a word is one more of the target's adjectives: cálido aunque algo opaco, húmeda y molesta."""
    grammar, word = sentence.grammar, sentence[i].text
    link = sentence.skip(i - 1, -1, ("adverb",))
    if sentence[link].kind not in ("coordinator", "comma", "link") or sentence[link - 1].kind != "adjective":
        return False
    if sentence.skip(link - 1, -1, ("adjective", "adverb", "comma")) != sentence.at or grammar.is_person(word):
        return False
    readings = grammar.readings(word)
    if len(readings) != 1 or readings[0] not in grammar.readings(sentence[link - 1].text):
        return False
    if sentence[i + 1].kind in ("determiner", "noun", "adjective", "verb"):
        return False
    if sentence[i].kind == "verb":
        return sentence[link].kind == "coordinator" and link == i - 1 and is_adjective(sentence, i)
    return link < i - 1 and can_be_adjective(word, grammar, perhaps=True)


def _is_missed_adjective(sentence: Sentence, i: int, left: int) -> bool:
    """Whether the words on both sides show a supposed noun to be an adjective or a participle."""
    grammar, word, before, after = sentence.grammar, sentence[i].text, sentence[i - 1], sentence[i + 1]
    words = grammar.agreement
    if sentence.is_verb(left, (words.have,)):  # Ha nuociuto ai vigneti.
        owns = after.kind == "adjective" or sentence.word(i + 1) == grammar.prepositions.of
        return not owns and sentence.is_participle(i)
    if sentence.is_verb(left, words.copulas):  # És exempt de lactosa.
        return sentence.word(i + 1) in (grammar.markers(word) or ())
    if before.text in words.degrees and sentence[i - 2].kind == "coordinator":  # Ni muy espeso ni muy salado.
        graded = before.text not in grammar.determiners.invariable and (
            before.kind == "adverb" or after.kind == "coordinator"
        )
        return graded and can_be_adjective(word, grammar, perhaps=True) and not grammar.is_person(word)
    return False


def _is_predicate(sentence: Sentence, i: int) -> bool:
    """Whether a word can only be a copula's adjective: it is graded (són molt angostos), or a second finite verb."""
    words, before = sentence.grammar.agreement, sentence[i - 1]
    if sentence[i].finite:
        stays = before.kind == "adjective" and sentence.is_verb(i - 1, words.states) and sentence.is_compound(i - 1)
        return stays or (before.finite and sentence.is_verb(i - 1, (words.be,)))  # È rimasta ferma.
    graded = before.text in words.degrees and sentence[i].kind == "noun"
    return graded and sentence.is_verb(sentence.skip(i - 2, -1, ("adverb",)), words.copulas)


def _is_noun_here(sentence: Sentence, i: int) -> bool:
    grammar, unit, before, after = sentence.grammar, sentence[i], sentence[i - 1], sentence[i + 1]
    words, can_be = grammar.agreement, grammar.morphology.parts_of_speech(unit.text)
    left = sentence.skip(i - 1, -1, ("adverb",))
    if sentence[left].kind == "verb" and after.kind != "noun" and can_be.only("noun"):
        return not sentence.is_verb(left, words.copulas | words.object_copulas)  # Mengen sobretot insectes.
    if before.text in grammar.amounts and before.kind == "adverb" and before.text not in words.degrees:
        return unit.kind == "adjective" and "noun" in can_be and not sentence.is_participle(i)  # Tant espant.
    if before.kind == "adjective" and after.kind != "noun" and can_be.only("noun"):
        # A run of adjectives needs a noun: protegeix extensos aiguamolls situats…
        start = sentence.skip(i - 1, -1, ("adjective", "adverb", "coordinator"))
        return sentence[start].kind in ("verb", "preposition", "determiner") and not sentence.is_compound(start + 1)
    if unit.finite:
        # No finite verb follows a plain preposition, and none in the first person another verb: avere scampo.
        third = any(form.person == 3 for form in grammar.morphology.verb(unit.text))
        plain = sentence.word(i - 1) in (grammar.prepositions.of, grammar.prepositions.to)
        if (before.kind == "preposition" and plain and not can_be.only("verb")) or (
            before.kind == "verb" and bool(can_be) and not third
        ):
            return True
    if before.kind not in ("determiner", "preposition") or before.text in words.adverbs:
        return False
    can_be_noun = "noun" in can_be
    after_article = before.kind == "determiner" and grammar.is_article(before.text)
    if unit.kind == "verb":
        # El ser humano, but al ser humano may be "on being human".
        modified = after.kind == "adjective" and before.start != sentence[i - 2].start
        return after_article and (modified if sentence.is_infinitive(i) else can_be_noun)
    if before.kind == "preposition" and after.kind == "determiner" and "adjective" in can_be:
        return False  # Dieron por cerrada la discusión.
    if before.kind == "determiner" and after.kind == "adjective" and can_be_noun:
        # One of the run must be the noun, and most adjectives follow theirs: uns vailets entremaliats.
        leads = grammar.is_adjective_in(unit.text, words.prenominal)
        end = sentence.skip(i + 1, 1, ("adjective", "adverb", "coordinator", "comma"))
        return sentence[end].kind != "noun" and not leads and is_adjective(sentence, i + 1)
    following = sentence[sentence.skip(i + 2, 1, ("adverb",))]
    joined = after.kind in ("coordinator", "comma") and following.kind == "adjective"
    return after.kind not in ("noun", "adjective", "number") and not joined and (after_article or can_be_noun)


def _continues_phrase(sentence: Sentence, i: int, left: int) -> bool:
    """Whether a word agrees with the noun before it, or with the adjective that it is joined to: rojas y amarillas."""
    readings = set(sentence.grammar.readings(sentence[i].text))
    if sentence[left].kind == "noun":
        return sentence[left].pos != "PROPN" and not readings.isdisjoint(sentence.features(left))
    if sentence[left].kind == "adjective":  # Efígies romanes robades, va ser declarada secreta.
        first = sentence.skip(left, -1, ("adjective", "adverb"))
        agrees = not readings.isdisjoint(sentence.grammar.readings(sentence[left].text))
        if sentence[first].kind == "noun":
            return agrees and not readings.isdisjoint(sentence.features(first))
        words = sentence.grammar.agreement
        return agrees and sentence.is_verb(first, (words.be,)) and sentence.is_verb(left, words.object_copulas)
    if sentence[left].kind != "coordinator" or sentence[left - 1].kind != "adjective":
        return False
    word = sentence[i].text
    # Two nouns are as often joined (datos nuevos y resultados), so the word must be one that changes its gender.
    changes = len(readings) == 1 and not sentence.grammar.is_person(word)
    known = "noun" not in sentence.grammar.morphology.parts_of_speech(word) or sentence.head(i) == left - 1
    # A singular noun would repeat the article: un indret sec i buit.
    noun = sentence.skip(left - 1, -1, ("adjective", "adverb", "comma"))
    counted = sentence[noun].kind == "noun" and sentence[sentence.phrase_start(noun)].kind == "determiner"
    known = known or (counted and all(f.number == "sg" for f in readings))
    return changes and known and not readings.isdisjoint(sentence.grammar.readings(sentence[left - 1].text))
