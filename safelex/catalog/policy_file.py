"""Reading a policy's YAML as people and programs write it. What cannot be read rightly is refused, with its line."""

import codecs
import re
from pathlib import Path
from typing import Any

import yaml

from safelex.datafiles import Loader, YamlFile
from safelex.errors import CatalogError
from safelex.text.decode import decode

MAX_POLICY_BYTES = 20_000_000
_MAX_DEPTH = 10
# YAML's ways to write no value, and `.nan`, which is what a data frame's empty cell becomes.
_NULLS = frozenset(("", "~", "null", "Null", "NULL", ".nan", ".NaN", ".NAN"))
_YAML_TAG = "tag:yaml.org,2002:"
# Any bytes can be read as Windows-1252. That was the file's encoding only if they give what our languages write.
_UNEXPECTED = re.compile(r"[^\x00-\x7fàáèéìíïòóùúüçñÀÁÈÉÌÍÏÒÓÙÚÜÇÑ·¿¡«»‘’“”–—…€ºª°\xa0]")
_LOST = re.compile("\ufffd")


class _PolicyLoader(Loader):
    """Also reads what `yaml.safe_dump` writes: a null is a key left out, a set is a list, and `<<` merges."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NULLS:
            return None
        if node.tag == f"{_YAML_TAG}set" and isinstance(node, yaml.MappingNode):
            return [self.construct_object(key) for key, _ in node.value]
        return super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        merged = mapping.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise yaml.MarkedYAMLError(problem='"<<" takes keys with values', problem_mark=node.start_mark)
            mapping = defaults | mapping
        return {key: value for key, value in mapping.items() if value is not None}


class PolicyYaml(YamlFile):
    """The text of a policy file, within the limits of size and depth."""

    loader = _PolicyLoader

    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_POLICY_BYTES + 1)
        except OSError as error:
            raise CatalogError(f"{path}: cannot read the policy: {error.strerror}") from None
        if len(data) > MAX_POLICY_BYTES:
            raise CatalogError(f"{path}: a policy may hold {MAX_POLICY_BYTES // 1_000_000} MB at most")
        super().__init__(str(path), decode(data))
        if all(line.lstrip()[:1] in ("", "#") for line in self.text.splitlines()):
            raise CatalogError(f'{path}: the policy is empty; it needs "version: 1" at least')
        self._refuse_garbled(data)
        self._refuse_blowups()

    def _refuse_garbled(self, data: bytes) -> None:
        """A garbled word matches nothing, so its rule would be off and nobody would know."""
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text, garbled = self.text, _LOST
        elif data.decode(errors="ignore").isascii():
            text, garbled = self.text, _UNEXPECTED
        else:
            # It has accents in UTF-8, so a byte that is not UTF-8 is a stray.
            text, garbled = data.decode("utf-8-sig", errors="replace"), _LOST
        for number, line in enumerate(text.split("\n"), 1):
            if not line.lstrip().startswith("#") and (found := garbled.search(line)):
                raise CatalogError(
                    f"{self.name}:{number}: the character in column {found.start() + 1} is garbled; "
                    "type it again and save the file as UTF-8"
                )

    def _refuse_blowups(self) -> None:
        """Aliases of aliases and deep nesting let a small file take any amount of time or stack."""
        size = 0
        anchored: dict[str | None, int] = {}
        unclosed: list[tuple[str | None, int]] = []
        with self.reporting():
            for event in yaml.parse(self.text, self.loader):
                if isinstance(event, yaml.AliasEvent):
                    if any(event.anchor == anchor for anchor, _ in unclosed):
                        raise self._refusal(event, "an alias cannot stand inside what it names")
                    size += anchored.get(event.anchor, 0)
                elif isinstance(event, yaml.ScalarEvent):
                    anchored[event.anchor] = len(event.value) + 1
                    size += len(event.value) + 1
                elif isinstance(event, yaml.CollectionStartEvent):
                    unclosed.append((event.anchor, size))
                    size += 1
                elif isinstance(event, yaml.CollectionEndEvent):
                    anchor, before = unclosed.pop()
                    anchored[anchor] = size - before
                if len(unclosed) > _MAX_DEPTH:
                    raise self._refusal(event, f"a policy cannot be nested over {_MAX_DEPTH} deep")
                if size > MAX_POLICY_BYTES:
                    limit = MAX_POLICY_BYTES // 1_000_000
                    raise self._refusal(event, f"with its aliases written out, the policy is over {limit} MB")

    def _refusal(self, event: yaml.Event, problem: str) -> CatalogError:
        return CatalogError(f"{self.name}:{event.start_mark.line + 1 if event.start_mark else 1}: {problem}")
