"""One language's rule files, indexed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from safelex.datafiles import read_rules
from safelex.languages import Language
from safelex.languages.dictionary import get_dictionary
from safelex.morphology import Gender, Number, VerbForm, get_morphology
from safelex.once import once
from safelex.syntax import rules
from safelex.syntax.people import names_person

# Quote marks are no words: agreement and elision pass through them.
_WORD = re.compile(r"\w+(?:(?:[-'·]|(?<=\d)[.,](?=\d))\w+)*'?|[^\w\s\"'“”«»„‹›*]")
DIRECT = "direct"
Markers = tuple[str, ...]
"""What may introduce a head's complement, the usual one first. Empty if it takes none."""


class Features(NamedTuple):
    """What agrees."""

    gender: Gender
    number: Number


MASCULINE_SINGULAR = Features("m", "sg")
ANY_FEATURES = [MASCULINE_SINGULAR, Features("f", "sg"), Features("m", "pl"), Features("f", "pl")]
"""In the order of a row of forms."""


class Locution(NamedTuple):
    """A fixed phrase: `a causa de` is the lead `a`, the key `causa` and the link `de`."""

    lead: tuple[str, ...]
    key: tuple[str, ...]
    link: str | None
    group: int

    @property
    def words(self) -> list[str]:
        """Without the link."""
        return [*self.lead, *self.key]


class Grammar:
    """What SafeLex knows about the grammar of a language."""

    def __init__(self, language: Language) -> None:
        self.language, self.code = language, language.code
        code = language.code
        self.morphology = get_morphology(language)
        self.dictionary = get_dictionary(language)
        self.determiners = read_rules(code, "determiners", rules.Determiners)
        self.agreement = read_rules(code, "agreement", rules.Agreement)
        self.clitics = read_rules(code, "clitics", rules.Clitics)
        self.sound = read_rules(code, "sound", rules.Sound)
        self.prepositions = read_rules(code, "prepositions", rules.Prepositions)
        self.government = government = read_rules(code, "government", rules.Government)
        locutions = read_rules(code, "locutions", rules.Locutions)
        self.locution_groups, self.bound = locutions.groups, locutions.bound
        self.perfect_with_be = self.agreement.be in self.clitics.compound_tenses
        self.verbs = _by_word(government.verbs)
        self.infinitives = _by_word(government.infinitives)
        self.second_complements = _by_word(government.second_complements)
        self.adjectives = _by_word(government.adjectives)
        self.nouns = _by_word(government.nouns)
        self.senses = {
            (target, phrase.rpartition(" ")[0]): phrase.rpartition(" ")[2]
            for phrase, targets in government.senses.items()
            for target in targets
        }
        times = self.prepositions.times
        self.times = times | {self.morphology.inflect_noun(noun, "pl") or noun for noun in times}
        self.pronominal = lru_cache(maxsize=5000)(self._pronominal)
        self._index_sound()
        self._index_determiners()
        self.function_words = self._function_words()
        self.readings = lru_cache(maxsize=5000)(self._readings)
        self.lemmas = lru_cache(maxsize=5000)(self._lemmas)
        self.markers = lru_cache(maxsize=5000)(self._markers)
        self.long_adverbs: dict[str, list[list[str]]] = defaultdict(list)
        for adverb in sorted(self.agreement.adverbs, key=len, reverse=True):
            if len(words := self.split(adverb)) > 1:
                self.long_adverbs[words[0]].append(words)
        self.locutions: dict[str, list[Locution]] = defaultdict(list)
        for number, group in enumerate(self.locution_groups):
            for phrase in group.phrases:
                locution = self._locution(phrase, number)
                self.locutions[locution.key[-1]].append(locution)

    def _function_words(self) -> frozenset[str]:
        """Every word whose kind a list may decide."""
        words, prepositions = self.agreement, self.prepositions
        return frozenset((words.relative, *self.rows, *self._sources)).union(
            (phrase.partition(" ")[0] for phrase in prepositions.compound),
            *(prepositions.all, self.clitics.pronouns, self.determiners.invariable, words.possessives),
            *(words.coordinators, words.subordinators, words.other_relatives, words.article_relatives),
            *(words.adverbs, words.degrees),
        )

    def _index_sound(self) -> None:
        self.variants: dict[str, list[rules.Variant]] = defaultdict(list)
        self._sources: dict[str, list[rules.Variant]] = defaultdict(list)
        for variant in self.sound.variants:
            self.variants[variant.word].append(variant)
            self._sources[variant.becomes].append(variant)
        written = self.sound.contractions | self.sound.optional_contractions
        self.expansions = {word: tuple(parts.split()) for word, parts in written.items()}
        self.contractions = {self.expansions[word]: word for word in self.sound.contractions}

    def _index_determiners(self) -> None:
        self.rows: dict[str, rules.Row] = {}
        self.shown: dict[str, list[Features]] = defaultdict(list)
        for row in self.determiners.forms:
            for form, features in zip(row, ANY_FEATURES, strict=True):
                shapes = [v.becomes for v in self.variants.get(form, ()) if v.role != "pronoun"]
                for shape in dict.fromkeys([form, *shapes] if form != "-" else ()):
                    self.rows.setdefault(shape, row)
                    self.shown[shape].append(features)
        self.partitives = {form for form, row in self.rows.items() if not self.determiners.partitive.isdisjoint(row)}
        self.amounts = {form for form, row in self.rows.items() if row[0] in self.determiners.amounts}
        self.definite, self.indefinite = self.determiners.forms[:2]

    def _locution(self, phrase: str, group: int) -> Locution:
        words = self.split(phrase)
        link = words.pop() if len(words) > 1 and words[-1] in self.prepositions.all else None
        lead = 0
        while lead < len(words) - 1 and (self.is_preposition(words[lead]) or words[lead] in self.rows):
            lead += 1
        return Locution(tuple(words[:lead]), tuple(words[lead:]), link, group)

    @cached_property
    def listed_words(self) -> frozenset[str]:
        """The words that a pattern can tell apart. To patterns, all others of one kind are alike."""
        return frozenset(
            word for members in self.word_classes.values() for word in members.replace(",", "").split()
        ).union(self._sources)

    @cached_property
    def word_classes(self) -> dict[str, str]:
        """The lists by which a pattern may ask for words, as `<degree>`."""
        words, determiners, prepositions, clitics = self.agreement, self.determiners, self.prepositions, self.clitics
        holding = {*clitics.object, *(word for word, parts in clitics.clusters.items() if parts[-1] in clitics.object)}
        objects = [form for form in (*holding, *self._sources) if self.full_form(form, "pronoun") in holding]
        lists: dict[str, Iterable[str]] = {
            "determiner": self.rows,
            "article": filter(self.is_article, self.rows),
            "definite": self._shapes(self.definite),
            "demonstrative": self._shapes(determiners.demonstratives),
            "before-article": self._shapes(determiners.before_article),
            "partitive": self.partitives,
            "amount": self.amounts,
            "counting": determiners.counting,
            "pointer": determiners.pointers,
            "invariable": determiners.invariable,
            "neuter": determiners.neuter,
            "approximator": determiners.approximators,
            "share": determiners.shares,
            "short-adjective": (
                v.becomes for v in self.sound.variants if v.role == "modifier" and v.word not in self.rows
            ),
            "possessive": words.possessives,
            "personal": words.subjects,
            "thing-subject": words.thing_subjects,
            "thing-object": words.thing_objects,
            "that": [words.relative],
            "which": words.article_relatives - {words.relative},
            "article-relative": words.article_relatives,
            "relative": {words.relative, *words.article_relatives, *words.other_relatives},
            "interrogative": words.interrogatives,
            "subordinator": words.subordinators,
            "adverb": (adverb for adverb in words.adverbs if adverb.isalpha()),
            "rank": words.ranks,
            "particle": words.particles,
            "degree": words.degrees,
            "compound-opener": (phrase.split()[0] for phrase in prepositions.compound),
            "of": [prepositions.of],
            "to": [prepositions.to],
            "by": [prepositions.agent],
            "time": self.times,
            "occasion": prepositions.occasions,
            "ago": prepositions.ago,
            "clitic": (
                word
                for word in (*clitics.pronouns, *self._sources)
                if self.full_form(word, "pronoun") in clitics.pronouns
            ),
            "reflexive": clitics.reflexive,
            "cluster": clitics.clusters,
            "indirect": clitics.indirect,
            "object-pronoun": objects,
            "participle-object": objects if clitics.participle_agrees else (),
        }
        return {name: ", ".join(sorted(members)) for name, members in lists.items()}

    def _shapes(self, forms: Iterable[str]) -> list[str]:
        """Every form and shape of the determiners that have one of these forms."""
        return [shape for shape, row in self.rows.items() if not set(row).isdisjoint(set(forms) - {"-"})]

    def written_words(self, text: str) -> Iterator[tuple[str, int, int]]:
        """Each word and mark of a clean text, in lower case, with its span.

        An elided word stands alone (l'home); a pronoun after its verb does not (veure'l).
        """
        for found in _WORD.finditer(text):
            start, end = found.span()
            if "'" not in (word := found[0]):
                yield word.lower(), start, end
                continue
            while start < end:
                cut = text.find("'", start, end) + 1 or end
                word = text[start:cut].lower()
                if word.endswith("'") and not self.is_elided(word):
                    if cut == end and end < len(text):  # A closing quote mark.
                        cut = end = end - 1
                    elif end - cut < 3 and text[cut:end].isascii():
                        cut = end
                    word = text[start:cut].lower()
                yield word, start, cut
                start = cut

    def split(self, phrase: str) -> list[str]:
        """The words of a folded phrase, with contractions undone: `dell'arte` gives `di`, `l'`, `arte`."""
        if phrase.isalpha():
            return [*self.expansions.get(phrase, (phrase,))]
        return [part for word, _, _ in self.written_words(phrase) for part in self.expansions.get(word, (word,))]

    def full_form(self, word: str, role: rules.Role | None = None, gender: Gender | None = None) -> str:
        """A word as it is before sound shortens it: `d'` gives `de`, and `l'` gives `la` for a feminine."""
        if word not in self._sources:
            return word
        sources = [variant.word for variant in self._sources[word] if variant.role in (None, role)]
        if not sources:
            return word
        if word in self.rows.get(word, ()) and role != "pronoun":
            sources.insert(0, word)
        fitting = (source for source in sources if any(f.gender == gender for f in self.shown.get(source, ())[:1]))
        return next(fitting, sources[0])

    def is_elided(self, word: str) -> bool:
        """Whether this is a known shape that ends in an apostrophe."""
        return word in self._sources or word in self.expansions

    def is_article(self, word: str) -> bool:
        return self.rows.get(word) in (self.definite, self.indefinite)

    def is_preposition(self, word: str) -> bool:
        return self.full_form(word) in self.prepositions.all

    def is_adverb(self, word: str) -> bool:
        ending = self.agreement.adverb_ending
        return word in self.agreement.adverbs or (
            word.endswith(ending) and "adverb" in self.morphology.parts_of_speech(word)
        )

    def is_manner_adverb(self, word: str) -> bool:
        """Whether a word is an adverb made from an adjective: claramente."""
        return word.endswith(self.agreement.adverb_ending) and self.is_adverb(word)

    def is_adjective_in(self, word: str, lemmas: frozenset[str]) -> bool:
        """Whether a word can be a form of one of these adjectives."""
        return any(reading.lemma in lemmas for reading in self.morphology.adjective(word))

    def is_function_word(self, word: str) -> bool:
        """Whether a word is one of those that never head a noun's or an adjective's phrase."""
        return word == self.clitics.negation or word in self.expansions or self.full_form(word, "pronoun") in self._weak

    @cached_property
    def _weak(self) -> frozenset[str]:
        words = self.agreement
        return words.coordinators.union(self.clitics.pronouns, words.subordinators, words.degrees, words.subjects)

    def _markers(self, adjective: str) -> Markers | None:
        """What any form of an adjective takes."""
        lemmas = (adjective, *(reading.lemma for reading in self.morphology.adjective(adjective)))
        words = self.split(adjective)
        for locution in self.locutions.get(words[-1], ()) if len(words) > 1 else ():
            if locution.link and locution.words == words:
                return (locution.link,)  # Al lado de.
        return next((self.adjectives[lemma] for lemma in lemmas if lemma in self.adjectives), None)

    def is_person(self, noun: str) -> bool:
        """Whether a noun, in any form, names a person or a group of people."""
        return names_person(noun, self.language, guess=False) is True

    def is_thing(self, noun: str) -> bool:
        """Whether a noun, in any form, is listed as naming no person."""
        return names_person(noun, self.language, guess=False) is False

    def _readings(self, adjective: str) -> list[Features]:
        """The genders and numbers that a form can have as an adjective."""
        # Bell' is bello or bella.
        forms = [variant.word for variant in self._sources.get(adjective, ())] if adjective.endswith("'") else ()
        readings = (reading for form in forms or [adjective] for reading in self.morphology.adjective(form))
        return [Features(reading.gender, reading.number) for reading in readings]

    def verb_forms(self, word: str) -> Sequence[VerbForm]:
        """The readings of a verb, with any pronouns attached."""
        return self.morphology.verb(self.morphology.split_enclitics(word)[0])

    def _lemmas(self, verb: str) -> frozenset[str]:
        return frozenset(form.lemma for form in self.verb_forms(verb))

    def object_features(self, word: str) -> list[Features]:
        """What an object pronoun of the third person shows, alone or at the end of a verb."""
        if attached := self.morphology.split_enclitics(word)[1]:
            return [
                f for f, form in zip(ANY_FEATURES, self.clitics.object_attached, strict=True) if form == attached[-1]
            ]
        forms = {word, *(variant.word for variant in self._sources.get(word, ()) if variant.role != "modifier")}
        forms = {self.clitics.clusters.get(form, (form,))[-1] for form in forms}
        return [f for f, form in zip(ANY_FEATURES, self.clitics.object, strict=True) if form in forms]

    def _pronominal(self, infinitive: str) -> str:
        """A verb as the tables list it with its pronoun: `quejar` gives `quejarse`."""
        return self.morphology.attach_enclitics(infinitive, self.clitics.reflexive_attached[2:3])


def _by_word(table: rules.Table) -> Mapping[str, Markers]:
    markers = {key: () if key == "none" else tuple(key.split(", ")) for key in table}
    return {word: markers[key] for key, words in table.items() for word in words}


@once
def get_grammar(language: Language) -> Grammar:
    """The process's grammar for a language."""
    return Grammar(language)
