"""What SafeLex needs to know about a language besides its lexicons and rules."""

from dataclasses import dataclass


@dataclass(frozen=True)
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

    def __hash__(self) -> int:
        # A language is the key to every cache, so this is asked hundreds of times a request.
        return hash(self.code)
