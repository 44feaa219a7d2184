"""What kind of word each unit is: the tagger's guess, overruled where word order and the dictionary are against it."""

from safelex.morphology import PartOfSpeech
from safelex.syntax.neighbours import by_place, is_adjective
from safelex.syntax.sentence import Kind, Sentence
from safelex.syntax.words import can_be_adjective

_MARKS: dict[str, Kind] = {",": "comma", "%": "number", "€": "number", "$": "number", "/": "coordinator"}
_MARKS |= dict.fromkeys("()[]–—-", "bracket")
_TAGS: dict[str, Kind] = {
    "NOUN": "noun", "PROPN": "noun", "PRON": "pronoun", "ADJ": "adjective", "VERB": "verb", "AUX": "verb",
    "ADV": "adverb", "DET": "determiner", "NUM": "number", "ADP": "preposition", "CCONJ": "coordinator",
    "SCONJ": "link",
}  # fmt: skip
# The tagger knows the function words that are at least this frequent.
_COMMON = 4.2
_NEAR = 7
_CONTENT = ("NOUN", "PROPN", "ADJ", "VERB", "AUX")


def classify(sentence: Sentence) -> None:
    """Set every unit's kind."""
    units, grammar = sentence.units, sentence.grammar
    listed = [_function_word(sentence, i) for i in range(len(units))]
    for unit, kind in zip(units, listed, strict=True):
        participle = not kind and unit.pos != "NOUN" and unit.tag("VerbForm") == "Part"
        unit.kind = kind or ("adjective" if participle else _TAGS.get(unit.pos, "other"))
    for i, unit in enumerate(units):
        for words in grammar.long_adverbs.get(unit.text, ()):
            span = range(i, i + len(words))
            if (
                sentence[i + 1].text == words[1]
                and [sentence[j].text for j in span] == words
                and sentence.at not in span
            ):
                for j in span:
                    units[j].kind = listed[j] = "adverb"
                break
        if listed[i]:
            continue
        # The tagger takes many a first word for a name.
        opening = sentence[i - 1].kind == "stop" and unit.kind == "noun"
        opening = opening and (grammar.dictionary.lemma(unit.text) or "").islower()
        # Looking words up is the dear part, and far from the target only a noun's agreement needs it.
        near = abs(i - sentence.at) <= _NEAR or ((i > sentence.at or opening) and sentence[sentence.at].kind == "noun")
        if near and (unit.pos != "PROPN" or opening) and not _is_beyond_doubt(sentence, i):
            unit.kind = _by_dictionary(sentence, i)
            unit.kind = by_place(sentence, i)
    _settle_leader(sentence)
    _settle_joined(sentence)
    for i, unit in enumerate(units):
        # Tanto ruido, molt temari: before a noun a quantifier is no adverb.
        if unit.kind == "adverb" and unit.text in grammar.rows and sentence[i + 1].kind == "noun":
            in_phrase = f"{sentence[i - 1].text} {unit.text}" in grammar.agreement.adverbs  # Sobre todo conejos.
            unit.kind = "adverb" if in_phrase else "determiner"
        elif (
            unit.kind == "determiner" and unit.text in grammar.agreement.degrees and sentence[i + 1].kind == "adjective"
        ):
            unit.kind = "determiner" if sentence[i + 2].kind == "noun" else "adverb"


def _settle_leader(sentence: Sentence) -> None:
    """The tagger may take a leading adjective for the noun: garantisce una buona paga, una nova central eòlica."""
    grammar, at = sentence.grammar, sentence.at
    if [sentence[i].kind for i in (at - 2, at - 1)] != ["determiner", "noun"]:
        return
    can_be = grammar.morphology.parts_of_speech(sentence[at].text)
    leads = grammar.is_adjective_in(sentence[at - 1].text, grammar.agreement.prenominal)
    is_object = sentence[at - 3].kind == "verb" or sentence.is_compound(at - 3)
    mistaken = is_object if sentence[at].finite else sentence[at].kind == sentence[at + 1].kind == "adjective"
    if mistaken and ("noun" in can_be or not can_be) and leads:
        sentence[at - 1].kind, sentence[at].kind = "adjective", "noun"


def _settle_joined(sentence: Sentence) -> None:
    """Of two joined adjectives before the target, the tagger may make a noun and a determiner: una vera e propria."""
    first, second = sentence[sentence.at - 3], sentence[sentence.at - 1]
    kinds = [sentence[sentence.at - back].kind for back in (4, 3, 2, 1)]
    if kinds == ["determiner", "noun", "coordinator", "determiner"] and not sentence.grammar.is_article(second.text):
        readings = set(sentence.grammar.readings(first.text)) & set(sentence.grammar.shown.get(second.text, ()))
        if readings and "noun" not in sentence.grammar.morphology.parts_of_speech(first.text):
            first.kind = second.kind = "adjective"


def _is_beyond_doubt(sentence: Sentence, i: int) -> bool:
    """Whether a word's place and its lemma bear the tagger out, so that its forms need not be looked up."""
    grammar, unit, before, after = sentence.grammar, sentence[i], sentence[i - 1].kind, sentence[i + 1].kind
    if unit.kind == "noun" and before in ("determiner", "number"):
        return True
    lemma = grammar.dictionary.lemma(unit.text)
    if unit.kind == "noun":
        return before == "preposition" and after != "determiner" and lemma not in grammar.verbs
    if unit.kind == "verb":
        opens = before in ("clitic", "link", "pronoun") or (after == "determiner" and before != "determiner")
        return opens and lemma in grammar.verbs and not sentence.is_participle(i)
    if unit.kind == "adjective" and before == "noun" and lemma:
        return not grammar.morphology.is_infinitive(lemma)
    return False


def _function_word(sentence: Sentence, i: int) -> Kind | None:
    grammar, unit = sentence.grammar, sentence[i]
    words, text, pos = grammar.agreement, unit.text, unit.pos
    if not text[:1].isalpha():
        return "number" if text[:1].isdigit() else _MARKS.get(text, "stop")
    if i and sentence[i - 1].start == unit.start:
        return "determiner"
    if text not in grammar.function_words:
        if pos != "NUM":
            return None
        return "adjective" if len(grammar.readings(text)) == 1 and is_adjective(sentence, i) else "number"  # Media.
    content, after = pos in _CONTENT, sentence[i + 1]
    if grammar.full_form(text, "pronoun") in grammar.clitics.pronouns:
        verbal = after.pos in ("VERB", "AUX") or after.text in grammar.clitics.pronouns
        noun = content and verbal and sentence[i - 1].pos not in ("DET", "ADJ", "ADP")  # Ens vam…
        if noun or (pos == "PRON" and (verbal or text not in grammar.rows)):
            return "clitic"
    if f"{text} {after.text}" in grammar.prepositions.compound and i != sentence.at and sentence[i - 1].pos != "DET":
        return "preposition"
    placed = sentence[i - 1].pos in _CONTENT or (sentence[i - 2].pos, sentence[i - 1].pos) == ("ADJ", "CCONJ")
    if text in words.degrees and after.pos == "ADJ" and placed and text not in grammar.rows:
        return "adverb"  # Menges força lleugeres.
    if text in grammar.determiners.invariable and pos == "ADP" and after.pos in ("NOUN", "ADJ"):
        return "determiner"  # Cap inconvenient, but cap a casa.
    if grammar.is_preposition(text) and (len(text) < 3 or not (content or pos in ("DET", "PRON"))):
        return "preposition"
    if text in words.coordinators:
        return "coordinator"
    if text in words.other_relatives or text == words.relative:
        return "link"
    if text in words.article_relatives and grammar.rows.get(sentence[i - 1].text) == grammar.definite:
        return "link"
    if text in words.subordinators and not content:
        return "link"
    short = text not in grammar.rows and grammar.full_form(text, "modifier") != text and sentence[i - 1].pos == "DET"
    if text in words.possessives or (short and after.text[:1].isalpha() and text not in words.adverbs):
        return "adjective"
    if grammar.is_article(text) or (text in grammar.rows and pos not in ("NOUN", "VERB", "AUX", "ADV")):
        return "determiner"
    if text in grammar.rows and pos == "NOUN" and (sentence[i - 1].pos, after.pos) == ("DET", "NOUN"):
        return "determiner"  # Unas cuantas aldeas.
    if not content and text in words.adverbs:
        return "adverb"
    if not content and text in grammar.determiners.invariable:
        return "determiner"
    return "number" if pos == "NUM" else None


def _by_dictionary(sentence: Sentence, i: int) -> Kind:
    """The tagger's kind, unless the word cannot be one."""
    grammar, unit = sentence.grammar, sentence[i]
    can_be = grammar.morphology.parts_of_speech(unit.text)
    # The dictionary misses more nouns than the tagger invents.
    if unit.kind in ("noun", "preposition", "link", "coordinator"):
        return unit.kind
    if ((unit.kind == "adjective" or unit.kind == "adverb") and unit.kind in can_be) or not can_be:
        return unit.kind
    if unit.kind == "verb" and "verb" in can_be:
        forms = grammar.morphology.verb(unit.text)
        return "adjective" if forms and all(form.tense == "participle" for form in forms) else "verb"
    if unit.kind == "determiner" and "adjective" in can_be and unit.text not in grammar.determiners.invariable:
        return "adjective"  # Diverse statue.
    if unit.kind in ("adverb", "pronoun", "determiner") and grammar.dictionary.zipf(unit.text) > _COMMON:
        return unit.kind
    if unit.kind == "adjective":
        if sentence[sentence.skip(i - 1, -1, ("adverb",))].kind in ("noun", "adjective"):
            return "adjective"
        if can_be_adjective(unit.text, grammar) or sentence.is_compound(i):
            return "adjective"
        # Un'improvvisa scossa, but quegli artifici maligni.
        if sentence[i + 1].kind == "noun" and not ("noun" in can_be and is_adjective(sentence, i + 1)):
            return "adjective"
    order: tuple[PartOfSpeech, ...] = ("adjective", "noun", "verb", "adverb")
    return next(kind for kind in order if kind in can_be)
