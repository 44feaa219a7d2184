"""What SafeLex needs to know about a language besides its lexicons and rules."""

from dataclasses import dataclass


# A language is the key to every cache, hundreds of times a request, so it is known by its identity.
@dataclass(frozen=True, eq=False)
class Language:
    """A language, its spaCy model and its Hunspell dictionary."""

    code: str
    name: str
    model: str
    model_sha256: str
    model_licence: str
    hunspell: str
    model_version: str = "3.8.0"
    vector_overlap: float = 0.0
    """The share that all the model's vectors have in common, which raises the cosine of any two words."""
