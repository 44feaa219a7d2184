"""Which noun an adjective, a relative or a verb agrees with.

Word order and agreement in the original decide; the parser only chooses among the nouns that they leave.
"""

from collections.abc import Collection

from safelex.syntax.grammar import CELLS, Features
from safelex.syntax.sentence import Sentence


def controller(sentence: Sentence, i: int, features: Collection[Features]) -> int | None:
    """The noun or pronoun that the adjective or participle at `i`, which shows these features, agrees with."""
    words = sentence.grammar.agreement
    left = _before_siblings(sentence, i)
    if (noun := following_noun(sentence, i)) is not None and _agrees(sentence, noun, features):
        # The noun's features are read from this very adjective, so its own number must bear them out.
        number = sentence.grammar.morphology.noun(sentence[noun].text).number
        if number == "invariable" or any(f.number == number for f in features):
            return noun
    if (noun := _absolute(sentence, i, left, features)) is not None:
        return noun
    if (copula := _copula_before_aside(sentence, i)) is not None:
        return subject(sentence, copula, features)
    if (first := _opening_partner(sentence, i, left)) is not None:
        return _anticipated(sentence, first, features)
    asking = sentence[left].kind in ("stop", "determiner", "pronoun") and sentence[left - 1].kind == "stop"
    if (
        asking
        and sentence[i + 1].finite
        and sentence.is_verb(i + 1, words.copulas)
        and sentence[i + 2].kind == "determiner"
    ):
        return sentence.phrase_head(i + 2)  # ¡Qué bonita es la casa!
    copula = i + 1 + (sentence[i + 1].text == words.relative)
    fronted = sentence[left].kind == "preposition" or sentence[left - 1].kind == "preposition"
    if fronted and sentence[left].kind != "noun" and sentence.is_verb(copula, words.copulas):
        noun = _determined_noun(sentence, copula + 1, features)  # Por muy intensa que sea la fatiga.
        if noun is not None:
            return noun
    if sentence[left].kind == "verb":
        pronoun = chain_start(sentence, left) - 1
        objects = dict(zip(sentence.grammar.clitics.object, CELLS, strict=True))
        shown = objects.get(sentence[pronoun].text) in features or sentence.is_elided_object(pronoun)
        # Las considera injustas; and in Italian, l'ha venduta.
        agrees = bool(sentence.grammar.government.with_be) or not sentence.is_verb(left, (words.have,))
        if sentence[pronoun].kind == "clitic" and shown and agrees and not sentence.is_verb(left, (words.be,)):
            return pronoun
    if sentence.is_verb(left, (words.have,)):  # Ha lasciato aperto l'uscio.
        leaves = sentence[i - 1].kind == "adjective" and sentence.is_verb(i - 1, words.object_copulas)
        return _determined_noun(sentence, i + 1, features) if leaves else None
    if sentence[left].kind == "determiner" and sentence[left + 1].kind == "adverb":
        left -= 1  # A superlative: es la más cara.
    if sentence[left].kind in ("verb", "adjective"):
        after = sentence.skip(i + 1, 1, ("adverb",))
        if sentence.is_verb(left, words.object_copulas):
            noun = _determined_noun(sentence, after, features)  # Dejó abierta la puerta.
            if noun is not None:
                return noun
        middle = sentence.word(left - 1) == sentence.grammar.clitics.reflexive[2] and CELLS[0] not in features
        if sentence.is_verb(left, words.copulas) or (sentence[left].finite and (middle or sentence.is_participle(i))):
            return subject(sentence, left, features, predicate=i)
        return None
    if sentence[left].kind in ("preposition", "link") and (found := _across(sentence, i, left, features)) is not None:
        return found
    if sentence[left].kind in ("preposition", "determiner"):
        return None
    if sentence[left].kind == "link" and sentence[left].text in words.article_relatives - {words.relative}:
        return antecedent(sentence, left - 1, features, left)  # La cual, intencionada o no, …
    if sentence[left].kind in ("stop", "link"):
        return (
            _anticipated(sentence, i, features) if sentence[left].kind == "stop" or sentence.is_participle(i) else None
        )
    if sentence[left + 1].kind == "comma" and sentence.grammar.is_adjective_in(sentence[i].text, words.feelings):
        # La alcaldesa presentó la ley, convencida de su éxito.
        nouns = (j for j in range(left, -1, -1) if sentence[j].kind == "noun" and _agrees(sentence, j, features))
        if (person := next((j for j in nouns if sentence.grammar.is_person(sentence[j].text)), None)) is not None:
            return person
    return antecedent(sentence, left + 1, features, i)


def _across(sentence: Sentence, i: int, link: int, features: Collection[Features]) -> int | None:
    """The noun of an adjective that a link or a preposition ties to another, or to a verb."""
    grammar, before = sentence.grammar, sentence.skip(link - 1, -1, ("comma",))
    is_link = sentence[link].kind == "link"
    if not is_link and sentence[i + 1].kind == "determiner":
        return None  # Hasta pasada la medianoche.
    # Conmovedora, aunque larga; tildada de falsa; but rodado en blanco y negro.
    names = sentence.word(link) in (grammar.prepositions.of, grammar.prepositions.agent) or CELLS[0] not in features
    if sentence[before].kind == "adjective" and (is_link or (names and sentence.is_participle(before))):
        shared = [f for f in grammar.readings(sentence[before].text) if f in features]
        return controller(sentence, before, shared) if shared else None
    if sentence[before].kind == "noun" and is_link and not is_relative(sentence, link):
        return antecedent(sentence, before + 1, features, i)  # La casa, aunque vieja, …
    if sentence[before].kind == "noun" and not is_link and sentence[sentence.phrase_start(before) - 1].kind == "verb":
        return before if _agrees(sentence, before, features) else None  # Calificó la ley de injusta.
    pronoun = chain_start(sentence, before) - 1
    if sentence[before].kind != "verb" or sentence[pronoun].kind != "clitic":
        return None
    if sentence.word(pronoun) in grammar.clitics.reflexive:
        return subject(sentence, before, features, predicate=i)  # Se dio por cerrada.
    return pronoun if sentence[pronoun].text in grammar.clitics.object else None


def _absolute(sentence: Sentence, i: int, left: int, features: Collection[Features]) -> int | None:
    """The noun of a participle that makes a clause with it: una vez terminada la reunión."""
    noun = _determined_noun(sentence, i + 1, features) if sentence.is_participle(i) else None
    if noun is None or sentence[noun].kind != "noun" or sentence.is_circumstance(noun):
        return None
    opens = sentence[i - 1].kind in ("comma", "stop", "link") or sentence.is_circumstance(left)
    # Dieron por cerrada la discusión.
    opens = opens or (sentence[i - 1].kind == "preposition" and sentence[i - 2].kind in ("verb", "adjective"))
    return noun if opens else None


def following_noun(sentence: Sentence, i: int) -> int | None:
    """The noun before which the adjective at `i` stands, if it stands before one."""
    j = i + 1
    while sentence[j].kind in ("coordinator", "comma", "adjective", "adverb"):
        j += 1
    if sentence[j].kind != "noun" or (j > i + 1 and sentence[j - 1].kind != "adjective"):
        return None
    left = _before_siblings(sentence, i)
    if sentence[left].kind == "noun" and (
        j > i + 1 or all(unit.kind in ("adjective", "adverb") for unit in sentence.units[left + 1 : i])
    ):
        return None
    return None if sentence.is_verb(left, (sentence.grammar.agreement.have,)) else j


def antecedent(sentence: Sentence, end: int, features: Collection[Features], dependent: int) -> int | None:
    """The noun that a modifier at `dependent` belongs to, in the chain of phrases that ends before `end`."""
    words = sentence.grammar.agreement
    found: list[int] = []
    i = end - 1
    if sentence[i].kind in ("pronoun", "determiner"):
        return i if _agrees(sentence, i, features) else None
    while sentence[i].kind not in ("stop", "link", "verb", "clitic"):
        if sentence[i].kind == "bracket" and sentence[i].text in ")]":
            i = next((j for j in range(i - 1, -1, -1) if sentence[j].kind == "bracket"), 0)
        elif sentence[i].kind == "noun" and _agrees(sentence, i, features):
            found.append(i)
        i -= 1
    if not found:
        if sentence.is_verb(i, words.copulas) and sentence[sentence.skip(i + 1, 1, ("adverb",))].kind == "adjective":
            return subject(sentence, i, features)  # Es rica en agua y famosa.
        parsed = _parsed_head(sentence, dependent) if sentence[end].kind == "comma" else None
        return parsed if parsed is not None and parsed < end and _agrees(sentence, parsed, features) else None
    nearest = found[0]
    if len(found) == 1:
        return nearest
    if nearest == end - 1 and sentence[dependent].kind == "adjective" and sentence[end].kind != "comma":
        # In "un bidón de combustible vacío" the bare noun only says what kind; a classifying adjective stays with it.
        bare = sentence.word(nearest - 1) == sentence.grammar.prepositions.of and found[1] == nearest - 2
        if not bare or sentence.is_circumstance(nearest) or words.classifying.search(sentence[dependent].text):
            return nearest
        if features == [CELLS[0]] or features == [CELLS[1]]:
            return found[1]
    parsed = _parsed_head(sentence, dependent)
    return parsed if parsed in found else nearest


def chain_start(sentence: Sentence, verb: int) -> int:
    """The first of the auxiliaries that lead to a verb, or the verb itself: puede haber sido vendida."""
    auxiliaries = sentence.grammar.agreement.auxiliaries
    while not sentence[verb].finite:
        before = sentence.skip(verb - 1, -1, ("adverb",))
        if sentence[before].kind == "preposition" or sentence[before].text == sentence.grammar.agreement.relative:
            before -= 1
        if not sentence.is_verb(before, auxiliaries):
            break
        verb = before
    return verb


def subject(
    sentence: Sentence, verb: int, features: Collection[Features] = CELLS, predicate: int | None = None
) -> int | None:
    """The noun or pronoun that is the subject of a verb, among those that can have these features."""
    first = chain_start(sentence, verb)
    unit = sentence[first]
    if unit.finite:
        forms = [form for form in sentence.grammar.morphology.verb(unit.text) if form.finite]
        if forms:
            numbers = {form.number for form in forms if form.person == 3}
            features = [f for f in features if f.number in numbers]
    before = sentence.skip(first - 1, -1, ("adverb", "clitic"))
    if predicate is not None and CELLS[0] in features and _is_impersonal(sentence, predicate):
        return None
    if unit.finite and (found := _subject_before(sentence, first, before, features)) is not None:
        return found
    after = sentence.skip((predicate or verb) + 1, 1, ("adverb",))
    noun = _determined_noun(sentence, after, features)
    if noun is not None and not sentence.is_circumstance(noun):
        return noun  # Fue aprobada la ley.
    if predicate is not None and sentence[after].kind in ("link", "verb") and CELLS[0] in features:
        return None  # Es necesario que vengan.
    if unit.finite and is_relative(sentence, before):
        opening = before - 1 if sentence[before - 1].kind == "determiner" else before
        if sentence[opening - 1].kind not in ("preposition", "verb", "adverb"):
            return antecedent(sentence, opening, features, predicate or verb)
    if predicate is not None and sentence[before].kind != "coordinator" and unit.finite:
        later = _subject_after(sentence, predicate)
        if later is not None and _agrees(sentence, later, features):
            return later
    return _understood(sentence, first, features)


def _subject_after(sentence: Sentence, predicate: int) -> int | None:
    """The first noun phrase without a preposition in the rest of the clause: fue abierta en Madrid la sede."""
    for i in range(predicate + 1, predicate + 14):
        if sentence[i].kind in ("stop", "link", "verb", "coordinator", "clitic"):
            break
        opens = sentence[i].kind == "determiner" and sentence[i - 1].kind not in ("preposition", "determiner")
        if opens and (noun := sentence.phrase_head(i)) is not None and not sentence.is_circumstance(noun):
            following = sentence.skip(noun + 1, 1, ("adjective", "adverb", "clitic"))
            return noun if sentence[noun].kind == "noun" and not sentence[following].finite else None
    return None


def _is_impersonal(sentence: Sentence, predicate: int) -> bool:
    """Whether an adjective is said of the clause after it: fu arduo riprendere, but es tan alto que…"""
    words, after = sentence.grammar.agreement, predicate + 1
    if sentence[after].text == words.relative:
        return sentence[predicate - 1].text not in words.degrees
    return sentence[after].kind == "verb" and sentence.is_infinitive(after) and not sentence.is_participle(predicate)


def _subject_before(sentence: Sentence, verb: int, i: int, features: Collection[Features]) -> int | None:
    """A noun phrase without a preposition between the start of the verb's clause and the verb."""
    found: list[int] = []
    while sentence[i].kind != "stop":
        unit = sentence[i]
        if unit.kind == "link" and not (sentence[i + 1].kind != "verb" and _inside_aside(sentence, i, verb)):
            break
        if unit.finite:
            # Pass over a relative clause, whose nouns are its own; any other verb ends the search.
            link = next((j for j in range(i, -1, -1) if sentence[j].kind in ("link", "stop")), -1)
            set_off = [j for j in range(i, verb) if sentence[j].kind in ("comma", "coordinator")]
            found = [j for j in found if set_off and j > set_off[0]]
            if found:
                break
            if is_relative(sentence, link) and sentence[link - 1].kind not in ("verb", "adverb"):
                i = link
            elif (opening := _aside_start(sentence, i, verb)) is not None:
                i = opening
            else:
                break
        elif unit.kind in ("noun", "pronoun") and _agrees(sentence, i, features) and not sentence.is_circumstance(i):
            if not _governed(sentence, i):
                found.append(i)
        elif unit.kind == "noun" and unit.parsed_as_subject and _agrees(sentence, i, features):
            found += [] if _governed(sentence, i) else [i]  # A noun of time.
        elif (
            unit.kind == "determiner"
            and sentence[i + 1].kind in ("preposition", "verb", "clitic", "link")
            and sentence[i - 1].kind != "preposition"
            and _agrees(sentence, i, features)
        ):
            found.append(i)  # Una de las casas es…
        i -= 1
    parsed = [j for j in found if sentence[j].parsed_as_subject]
    return parsed[0] if parsed else found[-1] if found else None


def _aside_start(sentence: Sentence, inside: int, verb: int) -> int | None:
    """The comma that opens a clause which ends just before a verb: los sueldos, como dice el informe, son…"""
    if sentence[sentence.skip(verb - 1, -1, ("adverb", "clitic"))].kind != "comma":
        return None
    opening = next((j for j in range(inside, -1, -1) if sentence[j].kind in ("comma", "stop")), -1)
    return opening if sentence[opening].kind == "comma" else None


def _inside_aside(sentence: Sentence, link: int, verb: int) -> bool:
    """Whether a link opens a verbless aside that a comma closes: la casa, como la mía, es…"""
    between = sentence.units[link:verb]
    return (
        not is_relative(sentence, link)
        and sentence[link - 1].kind in ("comma", "noun")
        and any(unit.kind == "comma" for unit in between)
    )


def _governed(sentence: Sentence, noun: int) -> bool:
    """Whether a noun follows a preposition, an infinitive or another noun, or is joined to one that does."""
    before = sentence.phrase_start(noun) - 1
    if sentence[before].kind == "coordinator" and sentence[before - 1].kind == "noun" and before + 1 == noun:
        return _governed(sentence, before - 1)
    if sentence[before].kind == "noun":
        return before + 1 == noun
    return sentence[before].kind == "preposition" or (sentence[before].kind == "verb" and not sentence[before].finite)


def _understood(sentence: Sentence, verb: int, features: Collection[Features]) -> int | None:
    """The subject that a verb leaves unsaid: that of an earlier verb, or the one noun that it can be."""
    start = next((j for j in range(verb, -1, -1) if sentence[j].kind == "stop" and sentence[j].text not in ";:"), -1)
    for earlier in range(verb - 1, start, -1):
        if sentence[earlier].finite:
            before = sentence.skip(earlier - 1, -1, ("adverb", "clitic"))
            if (found := _subject_before(sentence, earlier, before, features)) is not None:
                return found
    nouns = [j for j in range(start + 1, verb) if sentence[j].kind == "noun" and _agrees(sentence, j, features)]
    # A masculine singular is also what a predicate shows when it agrees with nothing.
    if len(nouns) == 1 and (CELLS[0] not in features or not sentence[verb].finite):
        return nouns[0]
    near = nouns and nouns[-1] >= verb - 3
    if not near or (CELLS[0] in features and sentence[verb].finite):
        return None
    # Traieu la coca de la llauna quan sigui freda.
    free = [j for j in nouns if not _governed(sentence, j)] if sentence[verb].finite else []
    return (free or nouns)[-1]


def _copula_before_aside(sentence: Sentence, i: int) -> int | None:
    """The copula that an aside parts from its predicate: son, a juicio de todos, demasiado altos."""
    close = sentence.skip(i - 1, -1, ("adverb",))
    if sentence[close].kind != "comma":
        return None
    ends = (j for j in range(close - 1, max(close - 12, 0), -1) if sentence[j].kind in ("comma", "stop"))
    opening = next(ends, 0)
    parted = sentence[opening].kind == "comma" and sentence.is_verb(opening - 1, sentence.grammar.agreement.copulas)
    return opening - 1 if parted and sentence[opening - 1].kind == "verb" else None


def _opening_partner(sentence: Sentence, i: int, left: int) -> int | None:
    """The participle that opens the sentence, if this word is joined to it: Nacida en Vic y formada en Roma, …"""
    if all(sentence[j].kind != "coordinator" for j in range(left + 1, i)):
        return None
    first = (
        next((j for j in range(left, -1, -1) if sentence[j].kind in ("stop", "comma") or sentence[j].finite), -1) + 1
    )
    opens = sentence[first - 1].kind == "stop" and sentence[first].kind == "adjective" and sentence.is_participle(first)
    readings = sentence.grammar.readings
    return first if opens and readings(sentence[first].text) == readings(sentence[i].text) else None


def _anticipated(sentence: Sentence, i: int, features: Collection[Features]) -> int | None:
    """The noun of an adjective that opens its clause: Situada junto al río, la casa…"""
    set_off = False
    for j in range(i + 1, len(sentence.units)):
        set_off = set_off or sentence[j].kind == "comma"
        # Before the comma a verb only tells the time: reformada hace cuarenta años, la casa…
        ago = not set_off and sentence.is_circumstance(sentence.phrase_head(j + 1) or j + 1)
        if sentence[j].kind in ("stop", "link") or (sentence[j].finite and not ago):
            break
        dates = sentence.is_circumstance(j) and not set_off  # Publicat divendres, …
        if sentence[j].kind == "noun" and not dates and not _governed(sentence, j):
            return j if _agrees(sentence, j, features) else None
    return None


def _before_siblings(sentence: Sentence, i: int) -> int:
    """The unit before a run of adjectives and their adverbs: fue | muy larga y costosa."""
    copulas = sentence.grammar.agreement.copulas
    i -= 1
    while sentence[i].kind in ("adverb", "coordinator", "comma", "bracket", "adjective"):
        if sentence[i].kind == "adjective" and sentence.is_verb(i, copulas) and chain_start(sentence, i) < i:
            break
        if sentence[i].kind == "bracket" and sentence[i].text in ")]":
            break
        i -= 1
    return i


def _parsed_head(sentence: Sentence, i: int) -> int | None:
    """The noun on which the parser hangs a modifier, through any that it is joined to."""
    head = sentence.head(i)
    for _ in range(3):
        if head is None or sentence[head].kind == "noun":
            return head
        head = sentence.head(head) if sentence[head].kind == "adjective" or sentence[i].kind == "link" else None
    return None


def is_relative(sentence: Sentence, i: int) -> bool:
    """Whether a unit can open a relative clause."""
    words = sentence.grammar.agreement
    text = sentence[i].text
    return sentence[i].kind == "link" and (
        text in words.article_relatives or text in words.other_relatives or text == words.relative
    )


def _determined_noun(sentence: Sentence, start: int, features: Collection[Features]) -> int | None:
    """The head of the phrase that a determiner opens here, if it can have these features."""
    noun = sentence.phrase_head(start) if sentence[start].kind == "determiner" else None
    return noun if noun is not None and _agrees(sentence, noun, features) else None


def _agrees(sentence: Sentence, noun: int, features: Collection[Features]) -> bool:
    return any(own in features for own in sentence.features(noun))
