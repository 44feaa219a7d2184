"""Changing the preposition that introduces a complement."""

from safelex.repair.draft import Draft
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.complements import Complement, antecedent, is_person, joined
from safelex.syntax.grammar import ANY_FEATURES, DIRECT, Markers
from safelex.syntax.sentence import Sentence

_RULE = "government.preposition"


def replace_marker(draft: Draft, complement: Complement, marker: str, *, verb: str = "") -> None:
    """Give a complement, and those coordinated with it, another marker. `verb` names the head, if it is one."""
    sentence = draft.sentence
    if complement.kind == "relative":
        if marker != complement.marker:
            _relative(draft, complement, marker)
        return
    prepositions = sentence.grammar.prepositions
    if complement.kind == "clause" and not prepositions.before_clause:
        marker = DIRECT
    if complement.kind == "infinitive":
        marker = prepositions.before_infinitive.get(marker, marker)
    others = joined(sentence, complement) if complement.kind != "clause" else []
    if complement.marker == DIRECT and len(others) > 1 and not prepositions.always_repeated:
        others = []
    for phrase in (complement, *others):
        new = prepositions.to if verb and marker == DIRECT and _takes_personal(sentence, phrase, verb) else marker
        bare = phrase is not complement and phrase.marker == DIRECT and sentence[phrase.start].kind == "noun"
        if new == phrase.marker or bare:
            continue
        for i in range(phrase.at, phrase.start):
            draft.drop(i, _RULE)
        if new != DIRECT:
            if (
                phrase.marker == DIRECT
                and sentence[phrase.start].kind == "pronoun"
                and len(sentence[phrase.start].text) < 3
            ):
                raise Unsure(Reason.PRONOUN, marker)
            draft.insert(phrase.at, new, _RULE)


def _takes_personal(sentence: Sentence, phrase: Complement, verb: str) -> bool:
    """Whether a direct object needs the Spanish personal a: menciona a los médicos, but necesita médicos."""
    grammar, first = sentence.grammar, sentence[phrase.start]
    if not grammar.prepositions.personal or phrase.kind != "noun" or phrase.head is None:
        return False
    if first.text in grammar.agreement.subjects or (first.kind == "pronoun" and first.tag("PronType") == "Prs"):
        raise Unsure(Reason.PRONOUN, verb)  # Él would need a weak pronoun too: dejarlo a él.
    if not is_person(sentence, phrase.head):
        return False
    if first.kind == "number" or first.text in grammar.partitives:
        return verb not in grammar.government.unspecific
    return first.kind in ("determiner", "pronoun") or sentence[phrase.head].pos == "PROPN"


def follow_link(draft: Draft, found: Complement | None, link: str, old: Markers | None) -> None:
    """Use the preposition that came with the substitute, once: afecta a + a todos."""
    sentence = draft.sentence
    after = sentence.at + 1
    if sentence[after].kind == "preposition" and sentence.word(after) == link:
        return
    if found is None:
        if sentence[after].kind not in ("determiner", "noun", "number", "pronoun", "adjective", "link"):
            raise Unsure(Reason.OWN_WORDS, link)
        draft.insert(after, link, _RULE)
    elif found.marker == DIRECT or old is None or found.marker in old:
        replace_marker(draft, found, link)
    elif found.marker != link:
        raise Unsure(Reason.OWN_WORDS, link)


def _relative(draft: Draft, relative: Complement, marker: str) -> None:
    sentence = draft.sentence
    grammar, word = sentence.grammar, relative.head
    if word is None or DIRECT not in (marker, relative.marker):
        draft.drop(relative.at, _RULE)
        draft.insert(relative.at, "" if marker == DIRECT else marker, _RULE)
        return
    noun = antecedent(sentence, relative)
    if noun is None:
        raise Unsure(Reason.UNLINKED, sentence[word].text)
    if marker == DIRECT:
        if relative.marker == grammar.prepositions.to and grammar.prepositions.personal and is_person(sentence, noun):
            return
        for i in range(relative.at, word):
            draft.drop(i, "government.relative")
        draft.put(word, grammar.agreement.relative, "government.relative")
    else:
        *article, pronoun = grammar.prepositions.relative[ANY_FEATURES.index(sentence.features(noun)[0])].split()
        draft.insert(word, " ".join((marker, *article)), "government.relative")
        draft.put(word, pronoun, "government.relative")
