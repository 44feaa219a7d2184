"""Reading YAML into validated models, with errors that name file, line and entry."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from rapidfuzz import fuzz, process

from safelex.errors import CatalogError

T = TypeVar("T")
Place = Sequence[str | int]

LEXICONS = Path(str(files("safelex.lexicons")))
RULES = Path(str(files("safelex.rules")))


class Data(BaseModel):
    """The base of everything read from YAML: a mistyped key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Builds only strings, lists and mappings, so that `no` stays a word; pydantic converts numbers."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            seen = set()
            for key, _ in node.value:
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f'the key "{key.value}" is repeated', problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return mapping


class YamlFile:
    """The text of a YAML file."""

    loader: type[Loader] = Loader

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text

    def read(self, shape: type[T]) -> T:
        """The content, validated as `shape`: a `Data` model, or a list or mapping of them."""
        with self.reporting():
            content = yaml.load(self.text, self.loader)
        try:
            return _adapter(shape).validate_python(content)  # type: ignore[no-any-return,arg-type]
        except ValidationError as error:
            raise self._invalid(error, shape) from None

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn the errors of YAML into ours."""
        try:
            yield
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise CatalogError(f"{self.name}:{line}: cannot read the YAML: {error.problem}") from None
        except yaml.reader.ReaderError as error:
            line = self.text.partition(chr(int(error.character)))[0].count("\n") + 1
            raise CatalogError(f"{self.name}:{line}: cannot read the YAML: {error.reason}") from None
        except yaml.YAMLError as error:
            raise CatalogError(f"{self.name}: cannot read the YAML: {error}") from None

    def error(self, place: Place, problem: str) -> CatalogError:
        """An error about the value at a path of keys and list indexes."""
        node = yaml.compose(self.text, self.loader)
        line, entry = 0, ""
        for step in place:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line
            if isinstance(node, yaml.MappingNode):
                ids = (value.value for key, value in node.value if key.value == "id")
                entry = next((f"{name}: " for name in ids if isinstance(name, str)), entry)
        return CatalogError(f"{self.name}:{line + 1}: {entry}{problem}")

    def _invalid(self, error: ValidationError, shape: type[Any]) -> CatalogError:
        problems = error.errors()
        # A mistyped key shows as one unknown and one missing, and the unknown one has the line.
        first = next((problem for problem in problems if problem["type"] == "extra_forbidden"), problems[0])
        place = [step for step in first["loc"] if step != "[key]"]
        key = next((step for step in reversed(place) if isinstance(step, str)), "the file")
        if first["type"] == "extra_forbidden":
            return self.error(place, f'unknown key "{key}"{suggestion(key, _keys(shape))}')
        if first["type"] == "missing":
            return self.error(place, f'the key "{key}" is missing')
        if first["type"] == "model_type":
            return self.error(place, f"{key}: expected keys with values, written as `key: value`")
        return self.error(place, f"{key}: {first['msg'].removeprefix('Value error, ')}")


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _keys(shape: type[Any]) -> list[str]:
    """Every key that a file of this shape may have, at any depth."""
    schema = TypeAdapter(shape).json_schema()
    return [key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())]


def suggestion(mistyped: str, known: Sequence[str]) -> str:
    """` (did you mean …?)`, if something known is close."""
    closest = process.extractOne(mistyped, known, scorer=fuzz.ratio, score_cutoff=70)
    return f' (did you mean "{closest[0]}"?)' if closest else ""


def packaged(path: Path) -> YamlFile:
    """One of the files in `lexicons/` or `rules/`."""
    return YamlFile(str(path), path.read_text("utf-8"))


def read_rules(lang: str, name: str, shape: type[T]) -> T:
    """`rules/<lang>/<name>.yaml`, validated as `shape`."""
    return packaged(RULES / lang / f"{name}.yaml").read(shape)
