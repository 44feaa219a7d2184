"""Finding a language's spaCy model: installed as a package, in the user's cache, or yet to be fetched."""

import json
from importlib.util import find_spec
from pathlib import Path

from safelex.languages.base import Language
from safelex.languages.conda import CondaPackage


def model_package(language: Language) -> CondaPackage:
    """The model that SafeLex fetches for a language."""
    name = f"{language.model}-{language.model_version}"
    return CondaPackage(
        name=name,
        title=f"{language.name} model",
        licence=language.model_licence,
        argument=language.code,
        file=f"spacy-model-{name}-pyhd8ed1ab_0.conda",
        sha256=language.model_sha256,
        inside=f"site-packages/{language.model}/{name}",
    )


def installed_model(language: Language) -> Path | None:
    """The folder of a model that is installed as a Python package. It wins over the cache."""
    package = find_spec(language.model)
    configs = Path(package.origin).parent.glob(f"{language.model}-*/config.cfg") if package and package.origin else ()
    return next((config.parent for config in configs), None)


def find_model(language: Language) -> Path | None:
    """The model's folder, if it is there."""
    return installed_model(language) or model_package(language).find()


def ensure_model(language: Language) -> Path:
    """The model's folder, fetched first if need be."""
    return installed_model(language) or model_package(language).ensure()


def model_name(language: Language) -> str:
    """The name and version of the model that is used, as it gives them itself, or of the one that would be fetched."""
    folder = find_model(language)
    try:
        version = json.loads((folder / "meta.json").read_bytes())["version"] if folder else language.model_version
    except (OSError, ValueError, KeyError):
        version = "damaged"
    return f"{language.model}-{version}"
