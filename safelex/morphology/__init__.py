"""The forms of single words: what a form is, and how to make another. No sentence is seen here.

Every method takes and gives one folded word. A form that cannot be made with confidence is None.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from safelex.datafiles import read_rules
from safelex.languages import Language
from safelex.languages.dictionary import get_dictionary
from safelex.morphology.adjectives import AdjectiveRules, Adjectives
from safelex.morphology.conjugations import VerbRules
from safelex.morphology.enclitics import EncliticRules, Enclitics
from safelex.morphology.forms import Adjective, Gender, Noun, Number, PartOfSpeech, Tense, VerbForm
from safelex.morphology.gender import GenderRules, Genders
from safelex.morphology.nouns import NounRules, Nouns
from safelex.morphology.parts import Parts
from safelex.morphology.people import People, PeopleRules
from safelex.morphology.tables import CACHE_SIZE
from safelex.morphology.verbs import Verbs
from safelex.once import once

__all__ = ["Adjective", "Gender", "Morphology", "Noun", "Number", "PartOfSpeech", "Tense", "VerbForm", "get_morphology"]


class Morphology:
    """One language's nouns, adjectives and verbs, safe to share between threads."""

    def __init__(self, language: Language) -> None:
        code, dictionary = language.code, get_dictionary(language)
        self._genders = genders = Genders(read_rules(code, "genders", GenderRules), language)
        people = People(read_rules(code, "people", PeopleRules), dictionary)
        self._nouns = Nouns(read_rules(code, "nouns", NounRules), genders, people, dictionary)
        self._verbs = Verbs(read_rules(code, "verbs", VerbRules), dictionary)
        self._adjectives = Adjectives(read_rules(code, "adjectives", AdjectiveRules), self._verbs, dictionary)
        self._enclitics = Enclitics(read_rules(code, "enclitics", EncliticRules), self._verbs, dictionary)
        self._dictionary = dictionary
        self.infinitive_endings = self._verbs.infinitive_endings
        tests: dict[PartOfSpeech, Callable[[str], bool]] = {
            "noun": self._can_be_noun,
            "verb": self._can_be_verb,
            "adjective": self._can_be_adjective,
            "adverb": self._can_be_adverb,
        }
        self._parts = lru_cache(CACHE_SIZE)(partial(Parts, tests=tests, attested=dictionary.is_attested))

    def noun(self, word: str) -> Noun:
        """The word read as a noun. Any word gets an answer: `parts_of_speech` tells whether it can be one."""
        return self._nouns.read(word)

    def prepare_nouns(self, words: Iterable[str]) -> None:
        """Say which words are about to be read as nouns. It changes no answer, and saves runs of the model."""
        self._nouns.prepare(words)

    def is_listed_noun(self, word: str) -> bool:
        """Whether the rules name the word as a noun."""
        return self._nouns.is_listed(word)

    def inflect_noun(self, word: str, number: Number, gender: Gender | None = None) -> str | None:
        """Any form of a noun in this number, or None if it has none (salud, víveres).

        `gender` asks for a person's: alcalde → alcaldesa. A noun of common gender serves both, and one that has only
        the other gender (víctima) gives None. Ask `noun` for the gender of the result, since uovo → uova changes it.
        """
        return self._nouns.inflect(word, number, gender)

    def gender_in_sense(self, noun: str, like: str, *, person: bool) -> Gender | None:
        """The gender of a noun that has both, where it means something like another noun. None for any other noun."""
        return self._genders.in_sense(self.noun(noun).lemma, self.noun(like).lemma, person=person)

    def gender_in_phrase(self, noun: str, following: Sequence[str]) -> Gender | None:
        """The gender of a noun that has both, if a complement settles it, or else an adjective straight after it."""
        lemma = self.noun(noun).lemma
        if not following or not self.has_both_genders(noun):
            return None
        is_adjective = "adjective" in self.parts_of_speech(following[0])
        shown = {reading.gender for reading in self.adjective(following[0])} if is_adjective else set()
        return self._genders.in_phrase(lemma, following) or (shown.pop() if len(shown) == 1 else None)

    def has_both_genders(self, noun: str) -> bool:
        """Whether a noun has one gender in one sense and the other in another."""
        return self._genders.has_both(self.noun(noun).lemma)

    def adjective(self, word: str) -> Sequence[Adjective]:
        """Every reading of the word as an adjective or participle, by its shape, likeliest first."""
        return self._adjectives.readings(word)

    def inflect_adjective(self, word: str, gender: Gender, number: Number) -> str | None:
        """Any form of an adjective or participle in this gender and number. Short forms are read (buen), not made."""
        return self._adjectives.inflect(word, gender, number)

    def adverb(self, adjective: str) -> str | None:
        """The adverb made from any form of an adjective, if it is in use: claro → claramente."""
        return self._adjectives.adverb(adjective)

    def is_participle(self, word: str) -> bool:
        """Whether the form can be a verb's participle."""
        return self._verbs.is_participle(word)

    def verb(self, word: str) -> Sequence[VerbForm]:
        """Every reading of a form without attached pronouns, likeliest first. Empty if it is no verb's."""
        return self._verbs.readings(word)

    def possible_verbs(self, word: str) -> dict[str, bool]:
        """Every infinitive that a form may have, in a dictionary or not, and whether the form is its participle."""
        return self._verbs.possible(word)

    def possible_hosts(self, word: str) -> list[str]:
        """What a word may be without attached pronouns, in a dictionary or not."""
        return self._enclitics.possible_hosts(word)

    def possible_infinitives(self, word: str) -> list[str]:
        """Those of `possible_hosts` that end like an infinitive."""
        return self._enclitics.possible_hosts(word, self._verbs.infinitive_endings)

    def is_listed_verb(self, word: str) -> bool:
        """Whether the word is an infinitive that the rules or the dictionary have, and no noun that ends like one."""
        return self._verbs.is_listed(word)

    def conjugate(self, lemma: str, form: VerbForm) -> str | None:
        """An infinitive in the tense, person, number and gender of `form`, whose own lemma is ignored."""
        return self._verbs.conjugate(lemma, form)

    def split_enclitics(self, word: str) -> tuple[str, tuple[str, ...]]:
        """A verb as it stands alone and its attached pronouns, or the word and () if it has none.

        Pronouns come in the full form that they have alone after a verb, with no hyphen: diciéndole → diciendo, (le);
        dirglielo → dire, (gli, lo); veure'l → veure, (lo); anar-se'n → anar, (se, ne); pentirsi → pentire, (si).
        """
        return self._enclitics.split(word)

    def attach_enclitics(self, verb: str, clitics: Sequence[str]) -> str:
        """The reverse of `split_enclitics`, with the accents, hyphens and apostrophes that the result needs."""
        return self._enclitics.attach(verb, clitics)

    def parts_of_speech(self, word: str) -> Parts:
        """What the form can be, as far as can be told without a sentence. Participles are verbs and adjectives."""
        return self._parts(word)

    def is_infinitive(self, word: str) -> bool:
        """Whether the form, without attached pronouns, is a verb's infinitive."""
        return self._verbs.is_infinitive(word)

    def _can_be_noun(self, word: str) -> bool:
        if self.split_enclitics(word)[1]:
            return False
        if self.is_infinitive(word) or self._adjectives.is_adverb(word):
            return self._nouns.is_listed(word)
        if self._nouns.is_headword(word) or self._nouns.is_listed(word):
            return True
        # The dictionary leaves out many nouns that have one form, so a word that is nothing else is taken for one.
        return self._dictionary.is_attested(word) and not self.verb(word) and not self._adjectives.is_adjective(word)

    def _can_be_adjective(self, word: str) -> bool:
        return (self._adjectives.is_adjective(word) or self.is_participle(word)) and not self.split_enclitics(word)[1]

    def _can_be_verb(self, word: str) -> bool:
        return bool(self.split_enclitics(word)[1] or self.verb(word))

    def _can_be_adverb(self, word: str) -> bool:
        return self._adjectives.is_adverb(word) and not self.split_enclitics(word)[1]


@once
def get_morphology(language: Language) -> Morphology:
    """The process's morphology for a language."""
    return Morphology(language)
