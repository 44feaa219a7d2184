"""The last step: elision, short forms and contractions wherever a word has a new neighbour."""

from safelex.morphology import Gender
from safelex.repair.draft import SUBSTITUTE, Draft, Piece
from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import Grammar
from safelex.syntax.rulebook import stands_in
from safelex.syntax.rules import Role
from safelex.syntax.sentence import Sentence

_ROLES: dict[str, Role] = {"determiner": "modifier", "clitic": "pronoun"}


def respell(draft: Draft) -> list[Piece]:
    """The words from before the first change to after the last, as they are written. A dropped word is empty."""
    sentence = draft.sentence
    touched = [*draft.replaced, *draft.inserted]
    pieces: list[Piece] = []
    first, last = min(touched), max(touched)
    # A change reaches back only through words that have other shapes or contract.
    first -= (
        3
        if sentence[first - 1].text in sentence.grammar.function_words or sentence[first - 1].kind == "adjective"
        else 1
    )
    last += 2 if sentence[last + 1].start == sentence[last + 2].start else 1
    for i in range(max(first, 1), min(last + 1, len(sentence.units) - 1)):
        pieces += draft.inserted.get(i, ())
        pieces.append(draft.replaced.get(i) or Piece(i, sentence[i].text, noun=sentence[i].kind == "noun"))
    following: Piece | None = None
    disturbed = False
    for piece in reversed(pieces):
        if not piece.text:
            disturbed = True
            continue
        if following and (piece.rule or disturbed):
            _shape(piece, following, draft)
            _contract(piece, following, draft)
        following, disturbed = piece, piece.rule is not None
    return pieces


def _shape(piece: Piece, following: Piece, draft: Draft) -> None:
    sentence = draft.sentence
    grammar, written = sentence.grammar, piece.text
    own = piece.inserted or piece.rule == SUBSTITUTE
    if piece.rule is None:
        if _stands_alone(sentence, piece.at, following.at):
            return
        piece.role = _role(sentence, piece.at)
        word = grammar.full_form(written, piece.role, _gender(sentence, piece.at))
        # An elided word that the rules do not list (senz'altro), or a cluster of pronouns (se'l).
        fixed = word.endswith("'") or ("'" in word and word.partition("'")[0] in grammar.clitics.pronouns)
        if fixed and _opens_with_vowel(following.text) != _opens_with_vowel(sentence[piece.at + 1].text):
            raise Unsure(Reason.ELISION, written)
    else:
        word = grammar.full_form(written, piece.role) if own else written
    piece.text = _variant(grammar, word, written if own else sentence[piece.at].text, piece.role, following)
    if piece.rule is None and piece.text != written:
        piece.rule = draft.rule("sound.elision" if "'" in written + piece.text else "sound.form")


def _stands_alone(sentence: Sentence, i: int, following: int) -> bool:
    """Whether a word does not lean on the next: a determiner without a noun (nessuno ha), a pronoun without a verb."""
    unit = sentence[i]
    if unit.text in sentence.grammar.indefinite and sentence[i + 1].kind == "clitic":
        return True  # Uno le dichiari.
    if unit.text.endswith("'") or sentence.grammar.is_article(unit.text):
        return False
    if unit.kind == "clitic":
        return sentence[following].kind in ("noun", "adjective")
    return stands_in(sentence, i, "nounless")


def _role(sentence: Sentence, i: int) -> Role | None:
    if sentence[i].kind == "adjective" and sentence[i + 1].kind in ("noun", "adjective"):
        return "modifier" if stands_in(sentence, i, "before-noun") else None
    return _ROLES.get(sentence[i].kind)


def _variant(grammar: Grammar, word: str, kept: str, role: Role | None, following: Piece) -> str:
    """The shape of a full form before a word. An optional shape is used only where the writer had it."""
    for variant in grammar.variants.get(word, ()):
        if (
            variant.role in (None, role)
            and (not variant.optional or variant.becomes == kept)
            and (not variant.noun_only or following.noun)
            and following.text[0].isalnum()
            and grammar.sound.onsets[variant.before].match(following.text.lower())
        ):
            return variant.becomes
    return word


def _contract(piece: Piece, article: Piece, draft: Draft) -> None:
    sentence = draft.sentence
    grammar, first, second = sentence.grammar, sentence[piece.at], sentence[article.at]
    joined = grammar.contractions.get((grammar.full_form(piece.text), article.text))
    if joined is None or article.role == "pronoun" or (not article.rule and second.kind == "clitic"):
        return
    # Neither across a quote mark nor with the article of a name: de «el País», a El Salvador.
    if not piece.inserted and sentence.text[first.end : sentence[piece.at + 1].start].strip():
        return
    if not article.rule and sentence.text[second.start : second.end].istitle():
        return
    piece.text, article.text, article.absorbed = joined, "", True
    piece.rule = piece.rule or article.rule or draft.rule("sound.contraction")
    article.rule = article.rule or piece.rule


def _gender(sentence: Sentence, i: int) -> Gender | None:
    """What an elided l' stands for: its noun's gender, or for a pronoun that of the last noun."""
    if sentence[i].kind == "determiner":
        noun = sentence.phrase_head(i)
        if sentence[i].text.endswith("'") and noun is not None:
            return sentence.features(noun)[0].gender
    elif sentence[i].kind == "clitic" and sentence[i].text.endswith("'"):
        for noun in range(i, -1, -1):
            if sentence[noun].kind == "noun" and sentence[sentence.phrase_start(noun) - 1].kind != "preposition":
                features = sentence.features(noun)[0]
                # The noun just before the pronoun is the subject.
                other_clause = (
                    any(unit.kind == "verb" for unit in sentence.units[:i]) or sentence[i - 1].kind == "comma"
                )
                if features.number == "sg" and other_clause:
                    return features.gender
    return None


def _opens_with_vowel(word: str) -> bool:
    return word.lower().lstrip("h")[:1] in set("aeiouàèéìíòóùú")
