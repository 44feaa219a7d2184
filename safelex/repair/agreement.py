"""When a noun's gender or number changes, so does everything that agrees with it."""

from collections.abc import Iterator
from functools import cached_property

from safelex.morphology import Number
from safelex.repair.draft import Draft
from safelex.syntax.conjuncts import Conjunct, joined_subject
from safelex.syntax.controllers import antecedent, controller, is_relative, subject
from safelex.syntax.grammar import CELLS, Features, Unsure
from safelex.syntax.rules import Row
from safelex.syntax.sentence import Sentence
from safelex.syntax.stand_ins import picker, stand_ins
from safelex.syntax.strays import is_stray


class Concord:
    """The words that agree with a target noun. They are looked for once, and only if a candidate needs it."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.grammar = sentence.grammar
        self.start = sentence.phrase_start(sentence.at)
        possible = sentence.features(sentence.at)
        entry = self.grammar.morphology.noun(sentence[sentence.at].text)
        if entry.gender not in (possible[0].gender, "common") and self._stands_for_noun(sentence.at - 1):
            # The article is another phrase's: presero dagli orientali | nozioni.
            self.start = sentence.at
            possible = [Features(g, possible[0].number) for g in ("m", "f") if g == entry.gender]
        # A noun of common gender shows it in its adjectives: estudiantes italianas.
        for i in (sentence.at + 1, sentence.at - 1):
            if sentence[i].kind == "adjective":
                possible = [f for f in possible if f in self.grammar.readings(sentence[i].text)] or possible
        # A bare noun's gender is the dictionary's guess, and an adjective that can be no other noun's knows better.
        following = self.grammar.readings(sentence[sentence.at + 1].text)
        alone = self.start == sentence.at and sentence[sentence.at - 1].kind in ("verb", "stop")
        if (
            alone
            and sentence[sentence.at + 1].kind == "adjective"
            and len(following) == 1
            and not sentence.is_participle(sentence.at + 1)
        ):
            possible = [f for f in following if f.number == possible[0].number] or possible
        if len({f.gender for f in possible}) > 1:  # L'ospite è arrivata.
            possible = self._shown_later(possible) or possible
        self.features = possible[0]
        self.gender_shown = len({f.gender for f in possible}) == 1

    def _shown_later(self, possible: list[Features]) -> list[Features]:
        for i in self._in_sentence():
            shown = self.grammar.readings(self.sentence[i].text) if self.sentence[i].kind == "adjective" else []
            if len(shown) == 1 and shown[0] in possible and controller(self.sentence, i, shown) == self.sentence.at:
                return shown
        return []

    def _stands_for_noun(self, i: int) -> bool:
        word = self.sentence[i]
        leads = self.grammar.is_adjective_in(word.text, self.grammar.agreement.prenominal)
        article = self.sentence[self.start].kind == "determiner"
        return word.kind == "adjective" and article and not leads

    def apply(self, draft: Draft, new: Features) -> None:
        """Make the sentence agree with a noun that has these features."""
        sentence, old = self.sentence, self.features
        if new == old:
            # Sound needs to know that el in "el agua" is feminine.
            if sentence.at - 1 in self.determiners:
                self._determiner(draft, sentence.at - 1, new)
            return
        if new.gender != old.gender and self._has_stray:
            raise Unsure
        if new.number != old.number:
            self._renumber(draft, new)
        for i in self.determiners:
            self._determiner(draft, i, new)
        if (amount := self._amount) is not None:
            self._determiner(draft, amount, new)
            draft.drop(amount + 1, "agreement.determiner")
        if new.gender != old.gender:
            for i, number in self._stand_ins.items():
                self._regender(draft, i, Features(new.gender, number))
        if self._pair and self._pair.gender == "f" and new.gender != old.gender:
            for i in self._pair.predicates:
                self._regender(draft, i, Features(new.gender, "pl"))
        for i in self._adjectives:
            if sentence[i + 1].kind == "coordinator" and sentence[i + 2].kind == "adjective":
                # Its partner has a form that the morphology cannot read.
                numbers = {f.number for f in self.grammar.readings(sentence[i + 2].text)}
                if old.number not in numbers and not self.grammar.dictionary.knows(sentence[i + 2].text):
                    raise Unsure
            if new not in self.grammar.readings(sentence[i].text) or sentence[i].text.endswith("'"):
                form = self.grammar.morphology.inflect_adjective(
                    self.grammar.full_form(sentence[i].text, "modifier"), *new
                )
                if form is None:
                    raise Unsure
                before = min(self.start, sentence.at - 1) <= i < sentence.at and sentence[i + 1].kind in (
                    "noun",
                    "adjective",
                )
                draft.put(i, form, "agreement.adjective", "modifier" if before else None)
        for i in self._relatives:
            self._determiner(draft, i, new, "agreement.relative")
            if new.number != old.number and sentence[i + 1].text != self.grammar.agreement.relative:
                raise Unsure
        for i in self._pronouns:
            self._pronoun(draft, i, new)

    def fit_article(self, draft: Draft, noun: str, new: Features) -> None:
        """Drop or add the article before a possessive, as the new noun needs: la sua consorte → sua moglie."""
        sentence, rules, article = self.sentence, self.grammar.determiners, self.sentence.at - 2
        if sentence[article + 1].text not in rules.kin_possessives:
            return
        bare = noun in rules.kin and sentence[sentence.at + 1].kind != "adjective"
        if bare and self.grammar.rows.get(sentence[article].text) == self.grammar.definite:
            draft.drop(article, "agreement.determiner")
        elif not bare and sentence[sentence.at].text in rules.kin and self.start > article:
            draft.insert(article + 1, _cell(self.grammar.definite, new), "agreement.determiner")

    @cached_property
    def determiners(self) -> list[int]:
        """Those of the target's own phrase that can change."""
        sentence, start = self.sentence, self.start
        if sentence[start - 1].kind == "coordinator" and sentence[start - 2].kind == "determiner":
            start -= 2  # Uno u otro camino.
        return [i for i in range(start, sentence.at) if sentence[i].kind != "adverb" and self._shows(i)]

    @cached_property
    def _amount(self) -> int | None:
        """A word of amount whose de goes when it changes: molt de soroll → molta gent. Not un poc de."""
        sentence, i = self.sentence, self.start - 2
        linked = not self.determiners and sentence.word(i + 1) == self.grammar.prepositions.of
        found = linked and sentence[i].text in self.grammar.determiners.linked_amounts and self._shows(i)
        return i if found and sentence[i - 1].kind != "determiner" else None

    @cached_property
    def _pair(self) -> Conjunct | None:
        return joined_subject(self.sentence, self.start)

    @cached_property
    def _stand_ins(self) -> dict[int, Number]:
        """The words that have the noun's gender but a number of their own, with their adjectives."""
        sentence, gender = self.sentence, self.features.gender
        found = dict(stand_ins(sentence, self.start, self.features, self._in_sentence()))
        for i in self._relatives:
            found.pop(i, None)
            if picks := picker(sentence, i, self.features):
                found.update([picks])
        for i in self._in_sentence() if found else ():
            adjective = sentence[i].kind == "adjective" or (sentence[i].pos == "ADJ" and i - 1 in found)
            if adjective and len(shown := self.grammar.readings(sentence[i].text)) == 1:
                leader = sentence.skip(i - 1, -1, ("adverb",))
                if shown[0].gender == gender and (leader in found or controller(sentence, i, shown) in found):
                    found[i] = shown[0].number
        return {i: number for i, number in found.items() if i not in self._adjectives}

    def _regender(self, draft: Draft, i: int, new: Features) -> None:
        grammar, word = self.grammar, self.sentence[i].text
        if word in grammar.rows:
            self._determiner(draft, i, new)
        elif form := grammar.morphology.inflect_adjective(word, *new):
            draft.put(i, form, "agreement.pronoun" if word in grammar.agreement.subjects else "agreement.adjective")
        else:
            raise Unsure

    @cached_property
    def _adjectives(self) -> list[int]:
        sentence, found = self.sentence, []
        for i in self._in_sentence():
            unit = sentence[i]
            after_noun = unit.kind == "determiner" and i == sentence.at + 1 and sentence.phrase_head(i) == i
            if (
                (unit.kind != "adjective" and not after_noun)
                or i in self.determiners
                or (self._pair and i in self._pair.predicates)
            ):
                continue
            readings = self.grammar.readings(unit.text)
            if self.features not in readings or self.grammar.is_article(unit.text):
                continue
            readings = [f for f in readings if f.number == self.features.number]
            if self.start <= i < sentence.at or controller(sentence, i, readings) in (sentence.at, *self._pronouns):
                found.append(i)
        return found

    @cached_property
    def _has_stray(self) -> bool:
        """Whether a word shows the noun's gender and nothing else explains it, so that it may agree unseen."""
        sentence = self.sentence
        known = {*self._adjectives, *self._stand_ins, *(self._pair.predicates if self._pair else ())}
        return any(i not in known and is_stray(sentence, i, self.features) for i in self._in_sentence())

    @cached_property
    def _relatives(self) -> list[int]:
        """Articles and demonstratives that stand for the noun: por la cual; su casa es la de la esquina."""
        sentence, words, found = self.sentence, self.grammar.agreement, []
        for i in self._in_sentence():
            if i <= sentence.at or sentence[i].kind != "determiner" or not self._shows(i):
                continue
            following = sentence[i + 1]
            verb = sentence.skip(i - 1, -1, ("adverb",))
            if sentence.is_verb(verb, (words.be,)):
                alone = sentence.phrase_head(i) == i or (following.kind == "adverb" and i + 2 in self._adjectives)
                # In "es uno de los mejores" the gender is that of the group.
                picks = following.kind == "preposition" and sentence.word(i) in self.grammar.pickers
                if alone and not picks and subject(sentence, verb, [self.features]) == sentence.at:
                    found.append(i)
            elif following.kind == "link" and following.text in words.article_relatives:
                end = sentence.skip(i - 1, -1, ("preposition",)) + 1
                if end == i and following.text == words.relative:
                    continue
                if antecedent(sentence, self._chain_end(i, end), [self.features], i + 1) == sentence.at:
                    found.append(i)
        return found

    def _chain_end(self, article: int, end: int) -> int:
        """Where the phrases that may hold a relative's noun end. `end` is the start of the relative's own words."""
        sentence, grammar = self.sentence, self.grammar
        owned = sentence[end - 1].kind == "noun" and sentence.word(end) == grammar.prepositions.of
        if owned and end - 1 != sentence.at and sentence[article + 1].text != grammar.agreement.relative:
            inner = sentence.phrase_start(end - 1) - 1
            follows = sentence.skip(inner - 1, -1, ("comma", "adjective")) == sentence.at
            if follows and sentence[inner].kind == "preposition":  # Un vial al final del qual.
                end = inner
        if picker(sentence, article, self.features):  # Olis, molts dels quals.
            end -= 1
        if sentence[end - 1].kind == "coordinator":  # La vía que une…, y por la que circulan.
            first = next((j for j in range(end - 1, sentence.at, -1) if is_relative(sentence, j)), None)
            end = end if first is None else sentence.skip(first - 1, -1, ("determiner", "preposition")) + 1
        return end

    @cached_property
    def _pronouns(self) -> list[int]:
        """Object pronouns, alone or attached, that no other noun can explain: compró una casa y la vendió."""
        sentence, clitics = self.sentence, self.grammar.clitics
        cell = CELLS.index(self.features)
        is_object = sentence[self.start - 1].kind in ("verb", "adjective")
        found = []
        for i in self._in_sentence():
            unit = sentence[i]
            if i <= sentence.at:
                continue
            if unit.kind == "noun" and self.features in sentence.features(i) and not sentence.is_circumstance(i):
                break
            alone = unit.kind == "clitic" and (unit.text == clitics.object[cell] or self._shown_by_participle(i))
            attached = self.grammar.morphology.split_enclitics(unit.text)[1] if unit.kind == "verb" else ()
            if alone or attached[-1:] == (clitics.object_attached[cell],):
                verb = sentence.skip(i, 1, ("clitic",))
                if sentence[verb].kind != "verb" or (not cell and sentence.is_verb(verb, clitics.neuter_hosts)):
                    continue  # Lo que, hacerlo.
                own_verb = sentence[verb].finite and subject(sentence, verb) == sentence.at
                if (not own_verb or is_object) and self._is_direct_object(i, verb):
                    found.append(i)
        rivals = (
            i
            for i in self._in_sentence()
            if i < sentence.at and sentence[i].kind == "noun" and self.features in sentence.features(i)
        )
        if found and any(not sentence.is_circumstance(i) for i in rivals):
            return []
        return found if sentence[self.start - 1].kind != "preposition" or cell else []

    def _is_direct_object(self, pronoun: int, verb: int) -> bool:
        """Whether a pronoun can stand for the noun. Italian le and Catalan els are indirect objects too."""
        sentence, grammar = self.sentence, self.grammar
        if pronoun == verb:
            return True
        opening = sentence.skip(pronoun, -1, ("clitic", "adverb"))
        if sentence[opening].kind == "link" and antecedent(sentence, opening, CELLS, opening) == sentence.at:
            return False
        return sentence[verb + 1].kind != "determiner" and not sentence.is_verb(
            verb, {grammar.agreement.be, *grammar.government.dative}
        )

    def _shown_by_participle(self, i: int) -> bool:
        """Whether an elided pronoun has the noun's gender: l'ha venduta."""
        participle = self.sentence[i + 2]
        shown = participle.kind == "adjective" and self.grammar.readings(participle.text) == [self.features]
        elided = self.sentence.is_elided_object(i) and self.features.number == "sg"
        return elided and shown and bool(self.grammar.government.with_be)

    def _in_sentence(self) -> Iterator[int]:
        sentence, at = self.sentence, self.sentence.at
        first = next((i for i in range(at, -1, -1) if sentence[i].text in (".", "!", "?")), -1)
        for i in range(first + 1, len(sentence.units)):
            if i > at and sentence[i].text in (".", "!", "?"):
                return
            if i != at:
                yield i

    def _shows(self, i: int) -> bool:
        return self.features in self.grammar.shown.get(self.sentence[i].text, ())

    def _determiner(self, draft: Draft, i: int, new: Features, rule: str = "agreement.determiner") -> None:
        form = _cell(self.grammar.rows[self.sentence[i].text], new)
        sentence = self.sentence
        # An article is short wherever it stands; other words only before their noun: quello più antico.
        before_noun = (self.start <= i < sentence.at or sentence.ends_numeral(i)) or self.grammar.rows[
            sentence[i].text
        ] == self.grammar.definite
        draft.put(i, form, rule, "modifier" if before_noun else None)

    def _pronoun(self, draft: Draft, i: int, new: Features) -> None:
        clitics, morphology = self.grammar.clitics, self.grammar.morphology
        if self.sentence[i].kind == "clitic":
            draft.put(i, _cell(clitics.object, new), "agreement.pronoun", "pronoun")
        else:
            verb, attached = morphology.split_enclitics(self.sentence[i].text)
            form = morphology.attach_enclitics(verb, (*attached[:-1], _cell(clitics.object_attached, new)))
            draft.put(i, form, "agreement.pronoun")

    def _renumber(self, draft: Draft, new: Features) -> None:
        sentence, morphology = self.sentence, self.grammar.morphology
        phrase = sentence.units[max(self.start - 1, 0) : sentence.at]
        if picker(sentence, self.start, self.features) is not None or any(
            u.kind == "number" or u.text in self.grammar.determiners.counting for u in phrase
        ):
            raise Unsure
        for i in self._verbs:
            form = next((f for f in morphology.verb(sentence[i].text) if f.person == 3), None)
            text = form and morphology.conjugate(form.lemma, form._replace(number=new.number))
            if not text:
                raise Unsure
            draft.put(i, text, "agreement.verb")

    @cached_property
    def _verbs(self) -> list[int]:
        sentence, at = self.sentence, self.sentence.at
        if "coordinator" in (sentence[self.start - 1].kind, sentence[at + 1].kind):
            joined = sentence[self.start - 2].kind == "noun" or sentence.phrase_head(at + 2) is not None
            if joined:
                return []
        parsed = sentence[at].parsed_as_subject
        # After its verb a noun is more often the object, so there the parser must call it the subject too.
        verbs = [i for i in self._in_sentence() if sentence[i].finite and (i > at or parsed)]
        # After a preposition it can only be the subject of its relative clause.
        if sentence[self.start - 1].kind == "preposition" and not parsed:
            links = [i for i in range(at, max(verbs, default=at)) if sentence[i].kind == "link"]
            verbs = [i for i in verbs if links and i > links[0]]
        either = [f for f in CELLS if f.number == self.features.number]
        return [i for i in verbs if subject(sentence, i, either) == at]


def _cell(row: Row, features: Features) -> str:
    if (form := row[CELLS.index(features)]) == "-":
        raise Unsure
    return form
