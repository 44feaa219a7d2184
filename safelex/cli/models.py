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

app = typer.Typer(help="Fetch the models ahead of time, mend them, or find them.", no_args_is_help=True)


@app.command()
def install(
    names: Annotated[list[str] | None, typer.Argument(help="ca, es, it or entailment; all if none.")] = None,
    entailment: Annotated[bool, typer.Option(help="With the 574 MB model that only `compare` uses.")] = True,
) -> None:
    """Fetch models into the cache, which SAFELEX_HOME moves. Those that are there are checked, and mended."""
    for language in [get_language(name) for name in names or LANGUAGES if name != MODEL.argument]:
        get_dictionary(language)
        if folder := installed_model(language):
            _try_parser(language)
            note(f"{language.code}: {folder} (installed as a package)")
        else:
            _install(model_package(language), partial(_try_parser, language))
    if entailment or MODEL.argument in (names or ()):
        _install(MODEL, Entailment)


@app.command()
def path(name: Annotated[str, typer.Argument(help="ca, es, it or entailment.")]) -> None:
    """Print the folder of a model."""
    resource = MODEL if name == MODEL.argument else model_package(get_language(name))
    folder = MODEL.find() if resource is MODEL else find_model(get_language(name))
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
