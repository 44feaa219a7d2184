"""`safelex models`: fetch the models ahead of time, mend damaged ones, and say where they are."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from safelex.cli.common import note
from safelex.errors import ModelError
from safelex.languages import LANGUAGES, Language, get_language
from safelex.languages.dictionary import get_dictionary
from safelex.languages.models import find_model, installed_model, model_package
from safelex.languages.parser import Parser
from safelex.languages.store import Resource
from safelex.rewrites.entailment import MODEL, Entailment

_NAMES = "ca, es, it, dictionaries or entailment"

app = typer.Typer(help="Fetch the models ahead of time, mend them, or find them.", no_args_is_help=True)


@app.command()
def install(
    names: Annotated[list[str] | None, typer.Argument(help=f"{_NAMES}; all if none.")] = None,
    entailment: Annotated[bool, typer.Option(help="With the 574 MB model that only `compare` uses.")] = True,
) -> None:
    """Fetch models into the cache, which SAFELEX_HOME moves. Those that are there are checked, and mended."""
    from safelex.languages.hunspell import DICTIONARIES, get_hunspell, installed_dictionaries

    names = names or [*LANGUAGES]
    languages = [get_language(name) for name in names if name not in (MODEL.argument, DICTIONARIES.argument)]
    if (languages or DICTIONARIES.argument in names) and not installed_dictionaries():
        _install(DICTIONARIES, lambda: [*map(get_hunspell, LANGUAGES.values())])
    for language in languages:
        get_dictionary(language)
        if folder := installed_model(language):
            _try_parser(language)
            note(f"{language.code}: {folder} (installed as a package)")
        else:
            _install(model_package(language), partial(_try_parser, language))
    if (entailment and languages) or MODEL.argument in names:
        _install(MODEL, Entailment)


@app.command()
def path(name: Annotated[str, typer.Argument(help=f"{_NAMES}.")]) -> None:
    """Print the folder of a model."""
    from safelex.languages.hunspell import DICTIONARIES, installed_dictionaries

    resource: Resource
    if name == MODEL.argument:
        resource, folder = MODEL, MODEL.find()
    elif name == DICTIONARIES.argument:
        resource, folder = DICTIONARIES, installed_dictionaries() or DICTIONARIES.find()
    else:
        resource, folder = model_package(get_language(name)), find_model(get_language(name))
    if folder is None:
        raise ModelError(f"the {resource.title} is not installed; run `safelex models install {resource.argument}`")
    print(folder)


def _install(resource: Resource, load: Callable[[], object]) -> None:
    resource.ensure()
    if not _is_sound(resource, load):
        note(f"The {resource.title} in {resource.folder} is damaged.", "yellow")
        resource.mend()
        load()
    note(f"{resource.argument}: {resource.folder} (licence: {resource.licence})")


def _is_sound(resource: Resource, load: Callable[[], object]) -> bool:
    """Whether a model's files are those that were fetched. Where that was not recorded, whether it loads."""
    if (intact := resource.is_intact()) is not None:
        return intact
    try:
        load()
    except ModelError:
        return False
    return True


def _try_parser(language: Language) -> None:
    Parser(language).parse([language.name])
