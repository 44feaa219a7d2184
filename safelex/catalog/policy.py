"""A user's house rules, read from a versioned YAML file."""

import hashlib
import os
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import AfterValidator, StringConstraints

from safelex.catalog.entries import Concept, Contrast, Entry, Offensive
from safelex.catalog.lexicon import rule_ids
from safelex.datafiles import Data, YamlFile, suggestion
from safelex.errors import CatalogError
from safelex.languages import LANGUAGES, get_language
from safelex.schema import Harm, Verdict
from safelex.text.decode import decode

MAX_POLICY_BYTES = 20_000_000
_MAX_DEPTH = 10


def _version(version: int) -> int:
    if version != 1:
        raise ValueError(f"this release reads policies of version 1, not {version}")
    return version


Lang = Annotated[str, AfterValidator(lambda name: get_language(name).code)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Pair(Data):
    """The verdict on one candidate for one target, everywhere or in one sentence."""

    lang: Lang | None = None
    target: Words
    candidate: str
    verdict: Verdict
    sentence: str | None = None
    category: Literal["pejorative", "stigma", "vulgar", "euphemism", "identity"] = "pejorative"
    why: Words = "The house rules do not accept this substitute."


class Mention(Data):
    """Whether a target counts as mentioned, everywhere or in one sentence."""

    lang: Lang | None = None
    target: Words
    mentioned: bool
    sentence: str | None = None
    why: Words = "The house rules keep this word as it is."


class HouseRules(Data):
    """The content of a policy file."""

    version: Annotated[int, AfterValidator(_version)]
    disable: list[str] = []
    verdicts: dict[Harm, Verdict] = {}
    offensive: list[Offensive] = []
    concepts: list[Concept] = []
    contrasts: list[Contrast] = []
    pairs: list[Pair] = []
    mentions: list[Mention] = []

    @property
    def entries(self) -> list[tuple[str, int, Entry]]:
        """Each entry that the policy adds, after its section and its place there."""
        sections = ("offensive", "concepts", "contrasts")
        return [(section, index, entry) for section in sections for index, entry in enumerate(getattr(self, section))]


class Policy:
    """Validated house rules. Two policies are equal if they say the same."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        content = rules.model_dump_json(exclude_defaults=True, exclude={"version"})
        self.digest = "none" if content == "{}" else hashlib.sha256(content.encode()).hexdigest()[:12]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Policy) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)


def as_policy(policy: str | os.PathLike[str] | Policy | None) -> Policy:
    """A policy as it is, the one at a path, or the empty one."""
    if policy is None:
        return Policy(HouseRules(version=1))
    if not isinstance(policy, str | os.PathLike | Policy):
        raise CatalogError(f"a policy is the path of a YAML file, not a {type(policy).__name__}")
    return policy if isinstance(policy, Policy) else _validated(policy_source(Path(policy)))


def policy_source(path: Path) -> YamlFile:
    """The text of a policy file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_POLICY_BYTES + 1)
    except OSError as error:
        raise CatalogError(f"{path}: cannot read the policy: {error.strerror}") from None
    if len(data) > MAX_POLICY_BYTES:
        raise CatalogError(f"{path}: a policy may hold {MAX_POLICY_BYTES // 1_000_000} MB at most")
    return YamlFile(str(path), decode(data))


def _validated(source: YamlFile) -> Policy:
    if all(line.lstrip()[:1] in ("", "#") for line in source.text.splitlines()):
        raise CatalogError(f'{source.name}: the policy is empty; it needs "version: 1" at least')
    _refuse_blowups(source)
    rules = source.read(HouseRules)
    _check_ids(source, rules)
    return Policy(rules)


def _refuse_blowups(source: YamlFile) -> None:
    """Aliases and deep nesting let a small file take any amount of time or stack."""
    depth = 0
    with source.reporting():
        for event in yaml.parse(source.text, source.loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > _MAX_DEPTH:
                place = f"{source.name}:{event.start_mark.line + 1 if event.start_mark else 1}"
                raise CatalogError(f"{place}: a policy cannot use aliases or be nested over {_MAX_DEPTH} deep")


def _check_ids(source: YamlFile, rules: HouseRules) -> None:
    names = [*rules.disable, *(entry.id for _, _, entry in rules.entries)]
    named = {name.partition(".")[0] for name in names} & LANGUAGES.keys()
    known = {name for lang in named for name in rule_ids(LANGUAGES[lang])}
    for section, index, entry in rules.entries:
        if entry.id in known:
            raise source.error((section, index), "this id is already taken")
        known.add(entry.id)
    for index, name in enumerate(rules.disable):
        if name not in known:
            raise source.error(("disable", index), f'unknown id "{name}"{suggestion(name, sorted(known))}')
