"""Which column holds what. A role is what a column holds, such as `sentence`; `rules/columns.yaml` has its names."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from safelex.datafiles import RULES, Data, packaged
from safelex.errors import InputError
from safelex.text.normal import fold, unaccented

MAX_CELLS = 1_000
IGNORE = "ignore"


class Vocabulary(Data):
    """The content of `rules/columns.yaml`."""

    names: dict[str, str]
    missing: frozenset[str]
    missing_unless: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    return packaged(RULES / "columns.yaml").read(Vocabulary)


@dataclass(frozen=True)
class Columns:
    """The place of each role. The repeated one stands in `listed`, and in every column from `rest` on.

    `unread` has the name of each column with no role, and `ignored` those that are known to be beside the point.
    """

    places: Mapping[str, int]
    rest: int
    listed: tuple[int, ...] = ()
    unread: Mapping[int, str] = field(default_factory=dict)
    ignored: frozenset[int] = frozenset()

    def repeated(self, width: int) -> list[int]:
        """The columns of the repeated role in a row of this many cells."""
        return [*(column for column in self.listed if column < width), *range(self.rest, width)]


@dataclass(frozen=True)
class Layout:
    """The roles in one kind of table. `repeated` is the role that may fill many columns.

    `is_row` knows a row of data by its cells alone, and `guess` finds the columns of a table that has no header.
    """

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    repeated: str | None = None
    is_row: Callable[[Sequence[str]], bool] = lambda cells: False
    guess: Callable[[Sequence[Sequence[str]]], Columns] | None = None

    @property
    def roles(self) -> tuple[str, ...]:
        return (*self.required, *self.optional, *filter(None, [self.repeated]), IGNORE)


@dataclass(frozen=True)
class Dialect:
    """What the user says of a file, which overrules what would be worked out.

    `columns` gives a role its column, or several, by name or by number from 1.
    """

    separator: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str | int | Sequence[str | int]] = field(default_factory=dict)


class HeaderReader:
    """Gives roles to the cells of a header: as the user says, else by their names."""

    def __init__(self, layout: Layout, dialect: Dialect) -> None:
        self.layout = layout
        self.chosen: dict[str, str] = {}
        for name, columns in dialect.columns.items():
            if (role := _role(name, layout.roles) or name) not in layout.roles:
                raise InputError(f'a column cannot hold "{name}"; use one of {", ".join(layout.roles)}')
            for column in [columns] if isinstance(columns, str | int) else columns:
                self.chosen[fold(str(column))] = role
        self._taken = set(self.chosen.values()) - {IGNORE, layout.repeated}

    def roles(self, names: Sequence[str]) -> list[str | None]:
        """The role of each cell, if these cells are a header."""
        free = tuple(role for role in self.layout.roles if role not in self._taken)
        chosen = self.chosen
        return [
            (chosen and (chosen.get(fold(name)) or chosen.get(str(number)))) or _role(name, free)
            for number, name in enumerate(names[:MAX_CELLS], 1)
        ]

    def is_header(self, cells: Sequence[str]) -> bool:
        """Whether the cells place every required role, and name a column: numbers alone would fit any row."""
        if not {*self.layout.required} <= {*self.roles(cells)} or self.layout.is_row(cells):
            return False
        return any(fold(cell) in self.chosen or _role(cell, self.layout.roles[:-1]) for cell in cells[:MAX_CELLS])

    def absent(self, names: Sequence[str]) -> list[str]:
        """The columns that the user named and a header lacks."""
        return [name for name in self.chosen if not name.isdigit() and name not in map(fold, names)]

    def columns(self, names: Sequence[str]) -> Columns:
        """The columns under these names. An `InputError` names the roles that they lack."""
        roles, layout = self.roles(names), self.layout
        if lacking := [role for role in layout.required if role not in roles]:
            needed = " and ".join(f'"{role}"' for role in lacking)
            raise InputError(f"no column is named {needed}; rename one, or use --column {lacking[0]}=NAME")
        places = {role: roles.index(role) for role in (*layout.required, *layout.optional) if role in roles}
        others = [column for column in range(len(roles)) if column not in places.values()]
        listed = self._listed(names, roles, others, last=max(places[role] for role in layout.required))
        unread = {column: names[column].strip() or f"column {column + 1}" for column in others if column not in listed}
        ignored = frozenset(column for column in unread if roles[column] == IGNORE)
        return Columns(places, len(names), tuple(listed), unread, ignored)

    def _listed(self, names: Sequence[str], roles: list[str | None], others: list[int], last: int) -> list[int]:
        """The repeated role has its own columns and the unnamed ones at the end.

        A table that could do without a header may name them anyhow: if none has a known name, all the last ones count.
        """
        repeated = self.layout.repeated
        if repeated is None:
            return []
        takes_all = repeated not in roles and self.layout.guess is not None
        listed = [
            column
            for column in others
            if roles[column] == repeated
            or (column > last and roles[column] is None and (takes_all or not names[column].strip()))
        ]
        # The number in a name is a rank, wherever the column was moved.
        ranks = {column: int(found[0]) for column in listed if (found := re.search("[0-9]{1,4}", names[column]))}
        return sorted(listed, key=ranks.__getitem__) if len(ranks) == len(listed) else listed


@lru_cache(maxsize=4096)
def _role(name: str, roles: tuple[str, ...]) -> str | None:
    letters = re.sub("[^a-z]", "", unaccented(fold(name[:60])))
    return next((role for role in roles if re.fullmatch("|".join(vocabulary().names[role].split()), letters)), None)
