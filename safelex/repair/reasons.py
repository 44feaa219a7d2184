"""Why no sentence is offered."""

from enum import Enum

from safelex.i18n import N_, _


class Reason(Enum):
    """Each is a sentence for the user, about the word in braces."""

    ADDRESS = N_("The target is part of a web or mail address.")
    ALTERNATIVES = N_("The substitute offers more than one word.")
    SAME = N_("In the form that the sentence needs, the substitute is the target itself.")
    TOO_LONG = N_("The sentence is too long to find every word that agrees with the target.")
    OTHER_KIND = N_('"{word}" does not seem to be the kind of word that this place needs.')
    NO_FORM = N_('The form of "{word}" that the sentence needs cannot be made.')
    PLACE = N_('"{word}" cannot stand before the noun, as the target does.')
    OWN_WORDS = N_('"{word}" brings words of its own that do not fit those around the target.')
    COUNTED = N_('The target is counted, and "{word}" does not have its number.')
    PERSON = N_('"{word}" would change the gender of the person.')
    UNLINKED = N_('"{word}" may agree with the target or with something else.')
    UNKNOWN_GENDER = N_('The sentence does not show which gender "{word}" must have.')
    UNKNOWN_FRAME = N_('It is not known which preposition "{word}" takes here.')
    NO_COMPLEMENT = N_('"{word}" cannot take the complement that the target has.')
    NO_OBJECT = N_('"{word}" needs an object, and the target has none.')
    UNCLEAR_COMPLEMENT = N_('The phrase that begins with "{word}" may or may not depend on the target.')
    ROLES = N_('With "{word}" the subject, the object or the addressee would have another role.')
    PASSIVE = N_('"{word}" cannot be used in this passive or impersonal sentence.')
    PRONOUN = N_('The pronouns of the sentence cannot be fitted to "{word}".')
    MOOD = N_('After "{word}" the next verb would need another mood.')
    LOCUTION = N_('The target is part of a fixed phrase, in which "{word}" cannot stand.')
    ELISION = N_('"{word}" is shortened, and its full form is not known.')


class Unsure(Exception):
    """No repair can be trusted. `str` gives the reason in the current locale."""

    def __init__(self, reason: Reason, word: str = "") -> None:
        super().__init__(_(reason.value).format(word=word))
