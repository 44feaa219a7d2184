"""A user's house rules, read from a versioned YAML file."""

import hashlib
import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints

from safelex.catalog.entries import Concept, Contrast, Entry, Offensive
from safelex.catalog.lexicon import rule_ids
from safelex.catalog.policy_file import PolicyYaml
from safelex.datafiles import Data, YamlFile, suggestion
from safelex.errors import CatalogError
from safelex.languages import LANGUAGES, get_language
from safelex.schema import Harm, Verdict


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
    category: Literal["pejorative", "stigma", "vulgar", "euphemism", "identity", "meaning", "debris"] = "pejorative"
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
    return policy if isinstance(policy, Policy) else _validated(PolicyYaml(Path(policy)))


def _validated(source: YamlFile) -> Policy:
    rules = source.read(HouseRules)
    _check_ids(source, rules)
    return Policy(rules)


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
