"""The place that a substitute must fill: the target's part of speech and inflection."""

from safelex.morphology import PartOfSpeech, VerbForm, get_morphology
from safelex.passage import Target
from safelex.syntax.grammar import ANY_FEATURES
from safelex.syntax.links import agreement
from safelex.syntax.tagging import sentence_of
from safelex.syntax.verb_forms import verb_forms
from safelex.text.normal import fold

_PARTS: tuple[PartOfSpeech, ...] = ("noun", "adjective", "verb")
_COMMON_VERB_FORMS = (
    VerbForm("", "infinitive"),
    VerbForm("", "gerund"),
    VerbForm("", "participle", None, "sg", "m"),
    VerbForm("", "present", 3, "sg"),
    VerbForm("", "present", 3, "pl"),
)


class Slot:
    """A target's form. `part` is None for adverbs, phrases and whatever else takes a substitute as it comes."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self._morphology = morphology = get_morphology(target.passage.language)
        self.word, self._clitics = fold(target.text), tuple[str, ...]()
        self.part = None if " " in self.word else self._find_part()
        sentence = sentence_of(target, None if self.part == "verb" else self.part)
        link = agreement(sentence, sentence.at) if self.part == "adjective" else None
        self._gender, self._number = (link.features if link else sentence.features(sentence.at))[0]
        self._verb = _COMMON_VERB_FORMS[0]
        if self.part == "verb":
            self.word, self._clitics = morphology.split_enclitics(self.word)
            self._verb = verb_forms(sentence, self.word, bool(self._clitics))[0]

    def fit(self, word: str) -> str | None:
        """A word in the target's form, without its pronouns; None if it cannot be that part of speech."""
        morphology = self._morphology
        if self.part is None:
            return word
        if self.part not in morphology.parts_of_speech(word):
            return None
        if self.part == "verb":
            readings = morphology.verb(morphology.split_enclitics(word)[0])
            return morphology.conjugate(readings[0].lemma, self._verb) if readings else None
        if self.part == "adjective":
            return morphology.inflect_adjective(word, self._gender, self._number)
        return morphology.inflect_noun(word, self._number, self._gender if morphology.noun(word).paired else None)

    def forms(self, word: str) -> list[str]:
        """A fitted word and its commonest other forms."""
        morphology = self._morphology
        others: list[str | None] = []
        if self.part == "verb" and (readings := morphology.verb(word)):
            lemma = max(readings, key=lambda form: form[1:] == self._verb[1:]).lemma
            others = [morphology.conjugate(lemma, form) for form in _COMMON_VERB_FORMS]
        elif self.part == "adjective":
            others = [morphology.inflect_adjective(word, *features) for features in ANY_FEATURES]
        elif self.part == "noun":
            others = [morphology.inflect_noun(word, "sg"), morphology.inflect_noun(word, "pl")]
        return list(dict.fromkeys([word, *filter(None, others)]))

    def written(self, word: str) -> str:
        """A fitted word with the target's pronouns: guardar for archivarlo is guardarlo."""
        return self._morphology.attach_enclitics(word, self._clitics) if self._clitics else word

    def _find_part(self) -> PartOfSpeech | None:
        morphology = self._morphology
        possible = set(morphology.parts_of_speech(self.word))
        if not morphology.verb(morphology.split_enclitics(self.word)[0]):
            possible.discard("verb")
        sentence = sentence_of(self.target)
        # To syntax a participle is an adjective, but its substitutes are verbs.
        is_verb = self.target.head.pos == "VERB" and morphology.is_participle(self.word)
        tagged = "verb" if is_verb else next((part for part in _PARTS if part == sentence[sentence.at].kind), None)
        if tagged is None or "adverb" in possible:
            return None
        # The tagger often takes a rare noun for an adjective, and the dictionary a rare adjective for a noun.
        if tagged == "adjective" and possible != {"verb"}:
            possible.add("adjective")
        if not morphology.adjective(self.word):
            possible.discard("adjective")
        return next((part for part in (tagged, *_PARTS) if part in possible), None)
