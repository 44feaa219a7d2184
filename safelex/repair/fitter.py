"""Deciding what kind of word a candidate is fitted as. The target is analysed once for all its candidates."""

import re
from functools import cached_property

from safelex.passage import Target
from safelex.repair.adjective import TargetAdjective, fit_adjective
from safelex.repair.draft import Draft
from safelex.repair.government import check_mood, govern_nominal
from safelex.repair.locutions import find_locutions, swap_locution, unlisted_locution
from safelex.repair.markers import follow_link
from safelex.repair.noun import TargetNoun, fit_noun
from safelex.repair.reasons import Reason, Unsure
from safelex.repair.verb import fit_verb
from safelex.syntax.complements import complement_at
from safelex.syntax.grammar import DIRECT, get_grammar
from safelex.syntax.pronouns import VerbPhrase
from safelex.syntax.rulebook import stands_in
from safelex.syntax.sentence import Kind, Sentence
from safelex.syntax.tagging import sentence_of
from safelex.syntax.valency import TargetVerb
from safelex.syntax.verb_forms import verb_forms
from safelex.syntax.wording import Wording, read_wording
from safelex.syntax.words import can_be_adjective, is_no_adverb, is_usual_noun

_HYPHEN = re.compile(r"[^\W\d]-[^\W\d]")


class Fitter:
    """Fits each candidate as the target's kind of word, or as its own where that shows the tagger to be wrong."""

    def __init__(self, target: Target) -> None:
        self.grammar = grammar = get_grammar(target.passage.language)
        self._target = target
        self._sentence = sentence = sentence_of(target, self._phrase_kind(read_wording(target.text.lower(), grammar)))
        self._unit = sentence[sentence.at]
        self._wording = read_wording(self._unit.text, grammar)
        self._locutions = find_locutions(sentence)

    def _phrase_kind(self, wording: Wording) -> Kind | None:
        """A phrase is what its first word makes it, whatever the parser took for its head."""
        if len(wording.words) == 1:
            return None
        if self.grammar.is_preposition(wording.words[0]) or wording.words[0] in self.grammar.expansions:
            return "other"
        verb = VerbPhrase.read(wording, self.grammar)
        can_be = self.grammar.morphology.parts_of_speech(verb.word)
        has_pronoun = verb.before and verb.before[0] not in self.grammar.rows
        return "verb" if can_be.only("verb") or (has_pronoun and "verb" in can_be) else None

    def fit(self, candidate: Wording) -> Draft:
        """The changes that a candidate needs, sound apart."""
        if self._is_in_compound:
            raise Unsure(Reason.LOCUTION, candidate.text)
        check_mood(self._sentence, candidate)
        locutions = self._locutions or unlisted_locution(self._sentence, candidate)
        if locutions and swap_locution(draft := Draft(self._sentence), locutions, candidate):
            return draft
        candidate = self._without_echo(candidate)
        if self._is_verb(candidate) and self._verb:
            return fit_verb(self._verb, candidate)
        kind = self._kind(candidate)
        if kind == "noun":
            return fit_noun(self._noun, candidate)
        verb = self._verb if self._unit.kind in ("verb", "adjective") else None
        if kind == "adjective" and not (verb and verb.forms[0].tense == "participle" and not verb.passive):
            return fit_adjective(self._adjective, candidate)
        if verb and kind in ("verb", "adjective"):
            return _instead_of_verb(verb, candidate)
        return _invariable(self._sentence, self._wording, candidate)

    @cached_property
    def _verb(self) -> TargetVerb | None:
        verb, sentence = VerbPhrase.read(self._wording, self.grammar), self._sentence
        if self._unit.kind not in ("verb", "adjective"):
            if not self.grammar.morphology.verb(verb.word) or not self._stands_in("verb-place"):
                return None
            sentence = sentence_of(self._target, "verb")
        forms = verb_forms(sentence, verb.word, bool(verb.attached))
        return TargetVerb(sentence, verb, self._wording.link, forms) if forms else None

    @cached_property
    def _noun(self) -> TargetNoun:
        return TargetNoun(sentence_of(self._target, "noun"), self._wording)

    @cached_property
    def _adjective(self) -> TargetAdjective:
        return TargetAdjective(sentence_of(self._target, "adjective"), self._wording)

    def _stands_in(self, construction: str) -> bool:
        return stands_in(self._sentence, self._sentence.at, construction)

    @cached_property
    def _is_in_compound(self) -> bool:
        """Whether a hyphen ties the target to another word: a corre-[[cuita]]."""
        text, start, end = self._sentence.text, self._unit.start, self._unit.end
        return bool(_HYPHEN.fullmatch(text, max(start - 2, 0), start + 1) or _HYPHEN.match(text, end - 1))

    def _without_echo(self, candidate: Wording) -> Wording:
        """A candidate may repeat the target's neighbours: està [[ultimant]] + està preparant."""
        sentence, grammar, words = self._sentence, self.grammar, candidate.words
        if len(words) == 1:
            return candidate
        before, after = sentence[sentence.at - 1], sentence[sentence.at + 1]
        if words[-1] == after.text and not candidate.link and after.kind in ("adjective", "noun"):
            words = words[:-1]
        if len(words) > 1 and words[0] != grammar.clitics.negation:
            same = words[0] == before.text and before.kind in ("adverb", "preposition", "noun")
            if same or sentence.is_verb(sentence.at - 1, grammar.lemmas(words[0]) & grammar.agreement.auxiliaries):
                words = words[1:]
        return Wording(words, candidate.link)

    def _is_verb(self, candidate: Wording) -> bool:
        """Whether the candidate is fitted as a verb. One that can be nothing else may overrule the tagger."""
        grammar, kind = self.grammar, self._unit.kind
        target = self._verb if kind == "adjective" else None
        participle = target if target and target.forms[0].tense == "participle" else None
        # Reading a word as a verb is slow, so the place is asked first.
        mistagged = not participle and kind in ("noun", "adjective", "adverb") and self._stands_in("verb-place")
        if not (kind == "verb" or participle or mistagged):
            return False
        word = VerbPhrase.read(candidate, grammar).word
        if not grammar.morphology.verb(word) or word in grammar.agreement.degrees:
            return False
        can_be = grammar.morphology.parts_of_speech(word)
        if participle is None:
            return kind == "verb" or can_be.only("verb")
        # A participle is replaced as a verb in a compound tense, and else if neither word has an adjective's ways.
        if not participle.passive or can_be.only("verb"):
            return True
        if grammar.morphology.is_participle(word):
            return not (grammar.markers(self._unit.text) or grammar.markers(word) or self._stands_in("before-noun"))
        return grammar.morphology.is_infinitive(word) and "adjective" not in can_be

    def _kind(self, candidate: Wording) -> Kind:
        """What any other candidate is fitted as."""
        grammar, kind = self.grammar, self._unit.kind
        word = candidate.words[len(candidate.words) > 1 and candidate.words[0] == grammar.clitics.negation]
        if self._stands_in("set-off") and _is_adverbial(candidate, self._sentence):
            return "adverb"
        if kind == "noun":
            return "adjective" if self._stands_in("adjective-place") and self._is_modifier(candidate) else kind
        if self._stands_in("noun-place") and not (grammar.is_preposition(word) or grammar.is_adverb(word)):
            is_noun = "noun" in grammar.morphology.parts_of_speech(word)
            if (kind == "adjective" and not can_be_adjective(word, grammar)) or (is_noun and kind != "adjective"):
                return "noun"
        if kind == "determiner" and self._unit.text in grammar.rows:
            return "adjective"
        return "adjective" if self._stands_in("adjective-place") else kind

    def _is_modifier(self, candidate: Wording) -> bool:
        """Whether a candidate shows a supposed noun to be an adjective: un gos [[pigall]]."""
        grammar, first = self.grammar, candidate.words[0]
        if len(candidate.words) > 1:
            return grammar.is_preposition(first) or grammar.is_adverb(first)
        can_be = grammar.morphology.parts_of_speech(first)
        if "adjective" not in can_be:
            return False
        joined = self._sentence[self._sentence.at - 1].kind == "coordinator" and not is_usual_noun(first, grammar)
        return "noun" not in can_be or joined or self._stands_in("agrees-with-noun")


def _is_adverbial(candidate: Wording, sentence: Sentence) -> bool:
    grammar = sentence.grammar
    words = grammar.split(candidate.text) or [""]
    listed = any(each.words == words for each in grammar.locutions.get(words[-1], ()) if not each.link)
    return listed or grammar.is_adverb(candidate.text)


def _instead_of_verb(target: TargetVerb, candidate: Wording) -> Draft:
    """Only a preposition can stand for a verb, and only for a gerund: dependiendo de → según."""
    grammar, found, draft = target.grammar, target.complement, Draft(target.sentence)
    if target.forms[0].tense != "gerund" or found is None or not grammar.is_preposition(candidate.text):
        raise Unsure(Reason.OTHER_KIND, candidate.text)
    draft.substitute(candidate.text)
    govern_nominal(draft, (found.marker,), grammar.adjectives.get(candidate.text), None, strict=True)
    return draft


def _invariable(sentence: Sentence, target: Wording, candidate: Wording) -> Draft:
    """An adverb, a preposition or a conjunction changes nothing but the preposition after it."""
    grammar, at, draft = sentence.grammar, sentence.at, Draft(sentence)
    manner = target.text.endswith(grammar.agreement.adverb_ending) and candidate.text.isalpha()
    # Spanish grades an adjective with muy and a verb with mucho.
    grades = sentence[at + 1].kind == "adjective" and sentence[at].kind == "adverb"
    if grades and candidate.text in grammar.amounts - grammar.agreement.degrees:
        raise Unsure(Reason.OTHER_KIND, candidate.text)
    draft.substitute(_as_adverb(candidate.text, sentence) if manner else candidate.text)
    old = grammar.adjectives.get(target.text, (DIRECT,) if sentence[at].kind == "preposition" else None)
    old = old or (grammar.markers(target.text) if len(target.words) > 1 else None)
    if candidate.link:
        follow_link(draft, complement_at(sentence, at + 1), candidate.link, old)
    elif target.link and not grammar.is_preposition(candidate.text):
        draft.insert(at + 1, grammar.adjectives.get(candidate.text, (target.link,))[0], "government.preposition")
    elif new := grammar.adjectives.get(candidate.text) or (old and grammar.markers(candidate.text)):
        govern_nominal(draft, old, new, None, strict=True)
    return draft


def _as_adverb(word: str, sentence: Sentence) -> str:
    """A word in the place of an adverb of manner: chiaramente + esplicito → esplicitamente, but treballar junts."""
    grammar = sentence.grammar
    can_be = grammar.morphology.parts_of_speech(word)
    if "adjective" in can_be and "adverb" not in can_be and word not in grammar.rows:
        adverb = word if grammar.readings(word)[0].number == "pl" else grammar.morphology.adverb(word)
    else:
        adverb = None if is_no_adverb(word, grammar) else word
    if adverb is None:
        raise Unsure(Reason.OTHER_KIND, word)
    return adverb
