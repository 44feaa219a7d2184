"""The target's place in its sentence, analysed once for all its candidates."""

from functools import cached_property

from safelex.passage import Target
from safelex.repair.agreement import Concord
from safelex.repair.clitics import Verb
from safelex.repair.conjugation import verb_forms
from safelex.repair.draft import Draft
from safelex.repair.government import govern_nominal
from safelex.repair.inflection import (
    adjective_features,
    inflect_adjective_phrase,
    inflect_noun_phrase,
    noun_head,
)
from safelex.repair.locutions import find_locutions, swap_locution, unlisted_locution
from safelex.repair.markers import follow_link
from safelex.repair.phrase import Wording, join, read_phrase
from safelex.repair.valency import TargetVerb
from safelex.repair.verbs import fit_verb
from safelex.syntax.complements import complement_at
from safelex.syntax.controllers import controller, following_noun
from safelex.syntax.grammar import DIRECT, Features, Grammar, Markers, Unsure
from safelex.syntax.kinds import classify
from safelex.syntax.sentence import Sentence
from safelex.syntax.words import can_be_adjective, is_no_adverb


class Fitter:
    """Decides what kind of word the target is, and fits each candidate as that kind."""

    def __init__(self, target: Target, grammar: Grammar) -> None:
        self.grammar = grammar
        self.sentence = sentence = Sentence(target, grammar)
        classify(sentence)
        self.unit = sentence[sentence.at]
        self.target = read_phrase(self.unit.text, grammar)
        if len(self.target.words) > 1:
            self._classify_phrase()
        self.locutions = find_locutions(sentence)

    def _classify_phrase(self) -> None:
        """A phrase is what its first word makes it, whatever the parser took for its head."""
        verb = Verb.read(self.target, self.grammar)
        can_be = self.grammar.morphology.parts_of_speech(verb.word)
        if self.grammar.is_preposition(self.target.words[0]) or self.target.words[0] in self.grammar.expansions:
            self.unit.kind = "other"
        elif "verb" in can_be and (can_be.only("verb") or (verb.before and verb.before[0] not in self.grammar.rows)):
            self.unit.kind = "verb"

    def fit(self, candidate: Wording) -> Draft:
        """The changes that a candidate needs, sound apart."""
        draft = Draft(self.sentence)
        locutions = self.locutions or unlisted_locution(self.sentence, candidate)
        if locutions and swap_locution(draft, locutions, candidate):
            return draft
        if len(candidate.words) > 1:
            candidate = self._without_echo(candidate)
        word = candidate.words[len(candidate.words) > 1 and candidate.words[0] == self.grammar.clitics.negation]
        if self._verb and self._is_verb(Verb.read(candidate, self.grammar).word):
            fit_verb(draft, self._verb, candidate)
        elif self._is_aside(candidate):
            self._invariable(draft, candidate)
        elif self._is_modifier(candidate):
            self._adjective(draft, candidate)
        elif self._is_noun(word):
            self._noun(draft, candidate)
        elif self._is_adjective():
            self._adjective(draft, candidate)
        elif self.unit.kind == "verb" and self._verb:
            self._instead_of_verb(draft, candidate)
        else:
            self._invariable(draft, candidate)
        return draft

    def _without_echo(self, candidate: Wording) -> Wording:
        """A candidate may repeat the target's neighbours: està [[ultimant]] + està preparant."""
        sentence, at, words = self.sentence, self.sentence.at, candidate.words
        before = sentence[at - 1]
        if words[-1] == sentence[at + 1].text and not candidate.link and sentence[at + 1].kind in ("adjective", "noun"):
            words = words[:-1]
        same = words[0] == before.text and before.kind in ("adverb", "preposition", "noun")
        auxiliaries = self.grammar.lemmas(words[0]) & self.grammar.agreement.auxiliaries
        if len(words) > 1 and (same or sentence.is_verb(at - 1, auxiliaries)):
            words = words if words[0] == self.grammar.clitics.negation else words[1:]
        return Wording(words, candidate.link)

    @cached_property
    def _verb(self) -> TargetVerb | None:
        if self.unit.kind == "noun" and not self._may_be_verb():
            return None
        verb = Verb.read(self.target, self.grammar)
        forms = verb_forms(self.sentence, verb.word, bool(verb.attached))
        return TargetVerb(self.sentence, verb, self.target.link, forms) if forms else None

    @cached_property
    def _concord(self) -> Concord:
        # The candidate has shown the target to be a noun, whatever it is for the other candidates.
        return Concord(self.sentence if self.unit.kind == "noun" else self.sentence.with_target_as("noun"))

    @cached_property
    def _features(self) -> list[Features]:
        words = self.target.words
        return adjective_features(self.sentence, next((w for w in words if not self.grammar.is_adverb(w)), words[0]))

    @cached_property
    def _prenominal(self) -> bool:
        return following_noun(self.sentence, self.sentence.at) is not None

    @cached_property
    def _is_bare_noun(self) -> bool:
        """Whether a supposed adjective can be a noun, has no noun to agree with, and has an adjective of its own."""
        sentence, word = self.sentence, self.unit.text
        if sentence[sentence.at - 1].kind not in ("noun", "adjective") or sentence.is_compound(sentence.at):
            return False
        readings = self.grammar.readings(word)
        described = set(readings) & set(self.grammar.readings(sentence[sentence.at + 1].text))
        can_be = (
            "noun" in self.grammar.morphology.parts_of_speech(word) and sentence[sentence.at + 1].kind == "adjective"
        )
        return can_be and bool(described) and controller(sentence, sentence.at, readings) is None

    def _is_verb(self, word: str) -> bool:
        """Whether the candidate is fitted as a verb. One that can be nothing else may overrule the tagger."""
        morphology, kind = self.grammar.morphology, self.unit.kind
        if not morphology.verb(word) or word in self.grammar.agreement.degrees:
            return False
        if kind == "verb" or (kind == "adjective" and self._wants_participle(word)):
            return True
        return kind in ("noun", "adjective") and morphology.parts_of_speech(word).only("verb") and self._may_be_verb()

    def _wants_participle(self, word: str) -> bool:
        """Whether a target participle is replaced as a verb: always in a compound tense, else by another verb."""
        assert self._verb
        if self._verb.forms[0].tense != "participle":
            return False
        if not self._verb.passive:
            return True
        tenses = {form.tense for form in self.grammar.morphology.verb(word)}
        if "participle" in tenses:
            return not (self.grammar.markers(self.unit.text) or self.grammar.markers(word) or self._prenominal)
        can_be = self.grammar.morphology.parts_of_speech(word)
        return can_be.only("verb") or ("infinitive" in tenses and "adjective" not in can_be)

    def _may_be_verb(self) -> bool:
        """Whether the tagger may have missed a verb: nothing before it calls for a noun or an adjective."""
        sentence, at = self.sentence, self.sentence.at
        if sentence.word(at - 1) in self.grammar.clitics.pronouns and sentence[at - 2].kind == "link":
            return True
        before = sentence[at - 1].kind
        if before == "adjective" and sentence[at - 2].kind in ("determiner", "number"):
            return False
        return before not in ("determiner", "preposition", "verb") or sentence.is_infinitive(at)

    def _is_aside(self, candidate: Wording) -> bool:
        """Whether an adverb replaces a word that commas set off, whatever the tagger made of it: [[Empero]], …"""
        sentence, grammar, at = self.sentence, self.grammar, self.sentence.at
        if sentence[at - 1].kind not in ("stop", "comma") or sentence[at + 1].kind != "comma":
            return False
        words = grammar.split(candidate.text)
        listed = any(each.words == words for each in grammar.locutions.get(words[-1], ()) if not each.link)
        return listed or grammar.is_adverb(candidate.text)

    def _is_modifier(self, candidate: Wording) -> bool:
        """Whether a candidate that can only modify shows a supposed noun to be an adjective: un gos [[pigall]]."""
        sentence, grammar, first = self.sentence, self.grammar, candidate.words[0]
        if self.unit.kind != "noun":
            return False
        left = sentence.skip(sentence.at - 1, -1, ("adverb",))
        joined = sentence[left].kind == "coordinator" and sentence[left - 1].kind == "adjective"
        placed = joined or sentence.is_verb(left, grammar.agreement.copulas)
        if sentence[left].kind != "noun" and not (placed and can_be_adjective(self.unit.text, grammar)):
            return False
        if len(candidate.words) > 1:
            return grammar.is_preposition(first) or grammar.is_adverb(first)
        can_be = grammar.morphology.parts_of_speech(first)
        agrees = sentence[left].kind == "noun" and set(grammar.readings(self.unit.text)) & set(sentence.features(left))
        return "adjective" in can_be and ("noun" not in can_be or bool(agrees))

    def _is_noun(self, word: str) -> bool:
        """Whether the candidate is fitted as a noun. The tagger may take a noun for an adjective: alzas y bajas."""
        sentence = self.sentence
        if (
            self.unit.kind == "adjective"
            and self.grammar.morphology.parts_of_speech(word).only("noun")
            and self._is_bare_noun
        ):
            return True
        before = sentence.skip(sentence.at - 1, -1, ("comma", "coordinator"))
        joined = sentence[before].kind == "adjective" and (
            before < sentence.at - 1 or sentence[before - 1].kind == "noun"
        )
        if self.unit.kind != "adjective" or joined or sentence[sentence.at - 1].kind in ("noun", "adverb"):
            return self.unit.kind == "noun"
        if self._prenominal or "noun" not in self.grammar.morphology.parts_of_speech(self.unit.text):
            return False
        return not can_be_adjective(word, self.grammar) and not self.grammar.is_preposition(word)

    def _is_adjective(self) -> bool:
        """Whether the target is an adjective. The tagger may take one for a verb: llengua vehicular."""
        sentence, word = self.sentence, self.unit.text
        if self.unit.kind != "verb":
            return self.unit.kind == "adjective" or (self.unit.kind == "determiner" and word in self.grammar.rows)
        shaped = sentence.is_infinitive(sentence.at) and self.grammar.agreement.adjective_endings.search(word)
        can_be = bool(shaped) or "adjective" in self.grammar.morphology.parts_of_speech(word)
        return can_be and sentence[sentence.skip(sentence.at - 1, -1, ("adverb",))].kind == "noun"

    def _participle_markers(self, word: str) -> Markers | None:
        """A participle takes what its verb takes after the object: afectado por, compuesto de."""
        forms = self.grammar.morphology.verb(word)
        lemmas = [form.lemma for form in forms if form.tense == "participle"]
        return self.grammar.markers(word) or next(
            (self.grammar.seconds[v] for v in lemmas if v in self.grammar.seconds), None
        )

    def _noun(self, draft: Draft, candidate: Wording) -> None:
        grammar, sentence, concord = self.grammar, self.sentence, self._concord
        words = list(candidate.words)
        article = words.pop(0) if len(words) > 1 and grammar.is_article(words[0].lower()) else None
        if grammar.is_preposition(words[0]) and len(words) > 1:
            raise Unsure
        if grammar.is_article(self.target.words[0]) and len(self.target.words) > 1:
            raise Unsure
        # It has a determiner of its own, or ends in a preposition that nothing here can follow.
        counted = len(words) > 1 and words[0] in grammar.rows
        dangling = candidate.link and not self.target.link and sentence[sentence.at + 1].kind != "preposition"
        if (counted and concord.determiners) or dangling:
            raise Unsure
        words, features = inflect_noun_phrase(words, concord)
        if counted and words[0] != candidate.words[0] and words[0] not in grammar.amounts:
            raise Unsure
        concord.apply(draft, features)
        concord.fit_article(draft, join(words), features)
        head = noun_head(words, grammar)
        if article and concord.start == sentence.at:
            if tuple(words) != candidate.words[1:]:
                raise Unsure
            draft.insert(
                sentence.at, grammar.full_form(article.lower(), "modifier", features.gender), "agreement.determiner"
            )
        # The tagger may have swapped adjective and noun: un [[insigne]] matemático → un gran matemático.
        after, can_be = sentence[sentence.at + 1], grammar.morphology.parts_of_speech
        leads = after.kind in ("adjective", "noun") and after.pos != "PROPN" and "noun" in can_be(after.text)
        leads = leads and join(words) in grammar.variants and can_be_adjective(self.unit.text, grammar)
        draft.substitute(join(words), "modifier" if leads else None, noun=head == 0 and features.gender == "f")
        lemma = grammar.morphology.noun
        old, new = grammar.nouns.get(lemma(self.unit.text).lemma), grammar.nouns.get(lemma(words[head]).lemma)
        govern_nominal(draft, old, new, candidate.link or self.target.link, strict=False)

    def _adjective(self, draft: Draft, candidate: Wording) -> None:
        grammar, sentence = self.grammar, self.sentence
        if self._verb and self._verb.forms[0].tense == "participle" and not self._verb.passive:
            raise Unsure
        first = candidate.words[0]
        if len(candidate.text) < 2:
            raise Unsure
        if self._prenominal and (candidate.link or (len(candidate.words) > 1 and not grammar.is_adverb(first))):
            raise Unsure
        # Rintronava incessante → incessantemente; no adverb of manner can stand by a noun or after a copula.
        manner = grammar.is_manner_adverb(candidate.text)
        if manner and (sentence[sentence.at - 1].kind != "verb" or sentence.is_compound(sentence.at)):
            raise Unsure
        words = inflect_adjective_phrase(candidate.words, self._features, grammar)
        if self._prenominal and sentence[sentence.at + 1].kind in ("noun", "adjective"):
            draft.substitute(join(words), "modifier")
        else:
            draft.substitute(join([*words[:-1], grammar.full_form(words[-1], "modifier")]))
        head = next((word for word in words if not grammar.is_adverb(word)), words[0])
        new = grammar.markers(candidate.text) or self._participle_markers(head)
        link = candidate.link or self.target.link
        old = self._participle_markers(self.unit.text) or self._unlisted_markers(head, new)
        govern_nominal(draft, old, new, link, strict=True)

    def _unlisted_markers(self, adjective: str, new: Markers | None) -> Markers | None:
        """The preposition after an unlisted target is its own if it brings in an agent, or follows a predicate."""
        sentence, prepositions = self.sentence, self.grammar.prepositions
        found = complement_at(sentence, sentence.at + 1)
        if not new or not found or found.kind != "noun":
            return None
        if sentence.is_participle(sentence.at):  # Pervaso dal disgusto → pieno del disgusto.
            governed = found.marker == prepositions.agent and not self.grammar.morphology.is_participle(adjective)
            return (found.marker,) if governed else None
        if new[0] in prepositions.free - {prepositions.to}:
            return None
        governed = found.marker in (prepositions.of, prepositions.to) and sentence.is_compound(sentence.at)
        # In più durevoli di quelle, di is "than".
        degree = sentence[sentence.at - 1].text
        compares = degree in self.grammar.agreement.degrees and degree in self.grammar.determiners.invariable
        return (found.marker,) if governed and not compares and sentence[found.start].kind == "determiner" else None

    def _instead_of_verb(self, draft: Draft, candidate: Wording) -> None:
        """Only a preposition can stand for a verb, and only for a gerund: dependiendo de → según."""
        assert self._verb
        found = self._verb.complement
        if self._verb.forms[0].tense != "gerund" or found is None or not self.grammar.is_preposition(candidate.text):
            raise Unsure
        draft.substitute(candidate.text)
        govern_nominal(draft, (found.marker,), self.grammar.adjectives.get(candidate.text), None, strict=True)

    def _invariable(self, draft: Draft, candidate: Wording) -> None:
        sentence, table = self.sentence, self.grammar.adjectives
        draft.substitute(self._as_adverb(candidate.text))
        old = table.get(self.target.text, (DIRECT,) if self.unit.kind == "preposition" else None)
        old = old or (self.grammar.markers(self.target.text) if len(self.target.words) > 1 else None)
        if candidate.link:
            follow_link(draft, complement_at(sentence, sentence.at + 1), candidate.link, old)
        elif self.target.link and not self.grammar.is_preposition(candidate.text):
            draft.insert(sentence.at + 1, table.get(candidate.text, (self.target.link,))[0], "government.preposition")
        elif new := table.get(candidate.text) or (old and self.grammar.markers(candidate.text)):
            govern_nominal(draft, old, new, None, strict=True)

    def _as_adverb(self, text: str) -> str:
        """A word in the place of an adverb of manner: chiaramente + esplicito → esplicitamente."""
        grammar = self.grammar
        if not self.unit.text.endswith(grammar.agreement.adverb_ending) or not text.isalpha():
            return text
        can_be = grammar.morphology.parts_of_speech(text)
        if "adjective" in can_be and "adverb" not in can_be and text not in grammar.rows:
            if grammar.readings(text)[0].number == "pl":
                return text  # Treballar junts.
            text = grammar.morphology.adverb(text) or ""
        if not text or is_no_adverb(text, grammar):
            raise Unsure
        return text
