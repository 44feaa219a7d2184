"""`safelex lexicon`: look a word up, list entries, lint a policy."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from safelex.catalog import Catalog, load_catalog
from safelex.catalog.entries import Concept, Contrast, Entry, Offensive
from safelex.catalog.house import sentence_key
from safelex.catalog.policy import HouseRules, Mention, Pair, as_policy
from safelex.catalog.policy_file import PolicyYaml
from safelex.cli.common import Lang, PolicyFile, note, out, printable
from safelex.datafiles import Place
from safelex.errors import InputError
from safelex.guards import Guards
from safelex.languages import LANGUAGES, get_language
from safelex.text.locate import unmark
from safelex.text.normal import fold, spellings

app = typer.Typer(help="Look a word up, list entries, or lint a policy.", no_args_is_help=True)


def _catalogs(lang: str | None, policy: Path | None) -> Iterator[Catalog]:
    rules = as_policy(policy)
    return (load_catalog(get_language(code), rules) for code in ([lang] if lang else LANGUAGES))


def _kind(entry: Offensive | Concept) -> str:
    return f"{entry.category} {entry.severity}" if isinstance(entry, Offensive) else f"protected {entry.kind}"


def _word_lists(entry: Entry) -> dict[str, list[str]]:
    fields = entry.model_dump(by_alias=True, exclude={"examples"})
    return {key: value for key, value in fields.items() if isinstance(value, list) and value}


@app.command()
def lookup(word: str, lang: Lang = None, policy: PolicyFile = None) -> None:
    """Show the entries that flag, protect or contrast a word or phrase, in any of its forms."""
    words = spellings(fold(word))
    entries: dict[str, Offensive | Concept] = {}
    contrasts: dict[str, Contrast] = {}
    shared = []
    for catalog in _catalogs(lang, policy):
        # Another language's slur counts, unless it is an ordinary word in this one.
        foreign = [] if all(map(catalog.dictionary.knows, words)) else catalog.foreign
        for terms in (catalog.offensive, catalog.charged, *foreign):
            entries |= {match.value.id: match.value for match in terms.find(words)}
        names = ("people", "said_of_people", "things", "traits", "softeners", "peoples")
        shared += [f"{catalog.language.code}: {name}" for name in names if getattr(catalog, name).find(words)]
        entries |= {match.value.id: match.value for match in catalog.concepts.find(words)}
        contrasts |= {match.value.contrast.id: match.value.contrast for match in catalog.poles.find(words)}
    for entry in entries.values():
        scope = ", said of a person" if entry.applies == "person" else ""
        out.print(Text.assemble((printable(entry.id), "bold"), f"  {_kind(entry)}{scope}\n  ", printable(entry.why)))
        for key, listed in _word_lists(entry).items():
            out.print(printable(f"  {key}: {', '.join(listed)}"))
    for contrast in contrasts.values():
        out.print(Text.assemble((printable(contrast.id), "bold"), f"  {contrast.kind}"))
        for pole in contrast.poles:
            out.print(printable(f"  pole: {', '.join(pole)}"))
    if shared:
        out.print(f"In the shared lists: {', '.join(shared)}")
    elif not entries and not contrasts:
        out.print(printable(f'No entry lists "{word}". That does not mean that it is harmless.'))


@app.command("list")
def list_entries(
    prefix: Annotated[str, typer.Argument(help="Only ids that hold this, such as 'disability'.")] = "",
    lang: Lang = None,
    policy: PolicyFile = None,
) -> None:
    """List entries, one a line: id, kind and words, separated by tabs."""
    for catalog in _catalogs(lang, policy):
        entries: list[Offensive | Concept] = [*catalog.offensive_entries, *catalog.concept_entries]
        rows = [(entry.id, _kind(entry), ", ".join(entry.words)) for entry in entries]
        rows += ((each.id, each.kind, " / ".join(map(", ".join, each.poles))) for each in catalog.contrast_entries)
        for row in rows:
            if prefix in row[0]:
                print(*map(printable, row), sep="\t")


@app.command()
def lint(policy: Annotated[Path, typer.Argument(help="A YAML file of house rules.")]) -> None:
    """Check a policy's keys and ids, that each ruling can apply, and the examples of its entries."""
    guards = Guards(policy=policy)
    rules, source = guards.policy.rules, PolicyYaml(policy)
    examples = [
        ((section, index, "examples", number), entry, example)
        for section, index, entry in rules.entries
        for number, example in enumerate(entry.examples)
    ]
    failures = 0
    for place, entry, example in examples:
        sentence, target, start = unmark(example.sentence)
        result = guards.get(entry.lang).check(sentence, target, [example.candidate], start=start, repair=False)
        if (verdict := result.candidates[0].verdict) != example.verdict:
            failures += 1
            note(str(source.error(place, f'"{example.candidate}" gets {verdict}, not {example.verdict}')), "red")
    idle = list(_idle_rulings(rules))
    for where, ruling in idle:
        note(str(source.error(where, f'the target "{ruling.target}" is not in this sentence')), "red")
    if failures:
        raise InputError(f"{policy}: {failures} of {len(examples)} examples fail")
    if idle:
        raise InputError(f"{policy}: rulings that can never apply: {len(idle)}")
    out.print(printable(f"{policy}: no errors; examples run: {len(examples)}"))


def _idle_rulings(rules: HouseRules) -> Iterator[tuple[Place, Pair | Mention]]:
    """The rulings for a sentence that does not have their target."""
    for section in ("pairs", "mentions"):
        for index, ruling in enumerate(getattr(rules, section)):
            sentence = sentence_key(ruling.sentence)
            if sentence and fold(ruling.target) not in sentence:
                yield (section, index, "sentence"), ruling
