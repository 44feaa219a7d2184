"""A tagged text as plain tokens, which outlive spaCy's memory zone. Their tree is parsed when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(slots=True, eq=False)
class Token:
    """A token with its Universal Dependencies analysis. `dep`, `head` and `children` cost as much again as the tags."""

    i: int
    text: str
    lower: str
    start: int
    end: int
    pos: str
    morph: Mapping[str, str]
    tree: Tree = field(repr=False)

    @property
    def dep(self) -> str:
        """Its relation to its head."""
        return self.tree.node(self.i).dep

    @property
    def head(self) -> Token:
        """The token that it depends on. A root is its own head."""
        return self.tree.node(self.i).head

    @property
    def children(self) -> list[Token]:
        """The tokens that depend on it, in order."""
        return self.tree.node(self.i).children


class _Node(NamedTuple):
    dep: str
    head: Token
    children: list[Token]


class Tree:
    """The dependencies among `tokens`. `parse` gives each token's relation and the index of its head."""

    def __init__(self, parse: Callable[[], Iterable[tuple[str, int]]]) -> None:
        self.tokens: list[Token] = []
        self._parse = parse
        self._nodes: list[_Node] | None = None

    def node(self, i: int) -> _Node:
        """A token's place in the tree."""
        if self._nodes is None:
            nodes = [_Node(dep, self.tokens[head], []) for dep, head in self._parse()]
            for token, node in zip(self.tokens, nodes, strict=True):
                if node.head is not token:
                    nodes[node.head.i].children.append(token)
            self._nodes = nodes
        return self._nodes[i]
