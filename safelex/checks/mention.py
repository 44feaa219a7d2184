"""Is the target talked about as a word, or one part of a name or title?"""

from collections.abc import Callable, Iterator
from itertools import dropwhile

from safelex.checks.surroundings import View, views
from safelex.i18n import _
from safelex.languages.dictionary import get_dictionary
from safelex.morphology import PartOfSpeech, get_morphology
from safelex.morphology.parts import Parts
from safelex.passage import Target
from safelex.schema import Finding
from safelex.syntax.cues import Rule, get_cues
from safelex.syntax.patterns import Pattern

# A negator, an adverb and a pronoun may stand between a subject and its verb.
_VERB_REACH = 4


def mentions(target: Target) -> Iterator[Finding]:
    """One finding for each rule by which the target is mentioned."""
    cues = get_cues(target.passage.language)
    found: set[Rule] = set()
    for view in views(target, cues):
        for rule, pattern in cues.worth_trying(view.tokens, view.at):
            if rule not in found and pattern.fits(view.tokens, view.at) and _holds(rule, pattern, view, target):
                found.add(rule)
                yield rule.finding.model_copy(update={"message": _(rule.finding.message)})


def _holds(rule: Rule, pattern: Pattern, view: View, target: Target) -> bool:
    """Whether a pattern whose words fit survives the rule's exceptions and the parse, which is asked last."""
    # Quotation marks beside a cue settle most doubts: el término municipal, but el término «municipal».
    exceptions = [each for each in rule.unless if each.quoted == view.quoted and each.fits(view.tokens, view.at)]
    if any(not exception.tags for exception in exceptions):
        return False
    return _tagged(pattern, target, quoted=view.quoted) and not any(_tagged(each, target) for each in exceptions)


def _tagged(pattern: Pattern, target: Target, *, quoted: bool = False) -> bool:
    """Whether the target has the pattern's tags. Quotation marks stand in for them, unless it asks for both."""
    return (quoted and not pattern.quoted) or all(_has_one(tags, target) for tags in pattern.tags)


def _has_one(tags: frozenset[str], target: Target) -> bool:
    # The tagger is at its worst on mentioned words, which stand where their class does not. The dictionary is not.
    if any(_BY_DICTIONARY[tag](target) for tag in tags & _BY_DICTIONARY.keys()):
        return True
    return not tags <= _BY_DICTIONARY.keys() and not tags.isdisjoint((target.head.pos, *target.head.morph.values()))


def _is_base(target: Target) -> bool:
    word, language = target.text.lower(), target.passage.language
    cues = get_cues(language)
    host, pronouns = get_morphology(language).split_enclitics(word)
    if pronouns:
        return get_morphology(language).is_infinitive(host)
    # The dictionary has one lemma for a form, and files many nouns and adjectives under a verb: disminuido, balzello.
    if word.endswith(cues.base_endings) and not word.endswith(cues.verb_endings):
        return True
    return get_dictionary(language).lemma(word) in (word, None)


def _parts(target: Target) -> Parts | tuple[PartOfSpeech]:
    """What the target can be. A misspelt, coined or dialect word is in no dictionary, and is cited as a noun is."""
    return get_morphology(target.passage.language).parts_of_speech(target.text.lower()) or ("noun",)


def _is_only_noun(target: Target) -> bool:
    parts = _parts(target)
    return "noun" in parts and "adjective" not in parts and "adverb" not in parts


def _is_subject(target: Target) -> bool:
    """Whether the target is a noun or an adjective, and the next word that counts can only be a singular verb."""
    language, words = target.passage.language, target.passage.words
    morphology, cues = get_morphology(language), get_cues(language)
    following = (word.text for word in words[target.overlapping(words).stop :][:_VERB_REACH])
    verb = next((word for word in following if word not in cues.before_verb), "")
    forms = morphology.verb(verb)
    if not forms or (forms[0].person, forms[0].number) != (3, "sg"):
        return False
    if verb not in cues.plain_verbs and get_dictionary(language).lemma(verb) != forms[0].lemma:
        return False
    parts = _parts(target)
    return ("noun" in parts or "adjective" in parts) and "adverb" not in parts


def _is_object(target: Target) -> bool:
    """Whether the last word that counts is a verb, and not one that a bare noun follows in plain use."""
    language, words = target.passage.language, target.passage.words
    morphology, cues = get_morphology(language), get_cues(language)
    at = target.overlapping(words).start
    earlier = [word.text for word in reversed(words[max(at - _VERB_REACH, 0) : at])]
    verb, before, *_rest = [*dropwhile(cues.after_verb.__contains__, earlier), "", ""]
    lemmas = {form.lemma for form in morphology.verb(morphology.split_enclitics(verb)[0])} if verb else set()
    if not lemmas or not lemmas.isdisjoint(cues.light_verbs) or before in cues.before_noun:
        return False
    # Many nouns are spelt like a verb. One that the dictionary files under itself needs a verb's place as well.
    return get_dictionary(language).lemma(verb) in lemmas or not before or before in cues.before_verb | cues.plain_verbs


def _is_singular(target: Target) -> bool:
    word, morphology = target.text.lower(), get_morphology(target.passage.language)
    parts = _parts(target)
    if "adverb" in parts:
        return False
    if "noun" in parts:
        return morphology.noun(word).number != "pl"
    return "adjective" in parts and any(reading.lemma == word for reading in morphology.adjective(word))


def _is_common(target: Target) -> bool:
    word, language = target.text.lower(), target.passage.language
    lemma = get_dictionary(language).lemma(word)
    return lemma is not None and lemma in (word, get_morphology(language).noun(word).lemma)


_BY_DICTIONARY: dict[str, Callable[[Target], bool]] = {
    "Base": _is_base,
    "Inflected": lambda target: not _is_base(target),
    "Noun": _is_only_noun,
    "Singular": _is_singular,
    "Common": _is_common,
    "Subject": _is_subject,
    "Object": _is_object,
}
