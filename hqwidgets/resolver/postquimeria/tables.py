"""Tables of results. A row's words are its own `text`, or the book's for its `key`."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import KW_ONLY, astuple, dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, Self, get_args
from zlib import crc32

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import instance, one_of, settle, several, some_of, text, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.postquimeria.effects import Effect
from hqwidgets.resolver.postquimeria.rolling import score

Weapon = Literal["edged", "blunt", "ranged", "unarmed"]
Limb = Literal["left-arm", "right-arm", "left-leg", "right-leg"]
# "pinned" cannot withdraw this turn, and "reeling" needs a Resistance check to act.
Condition = Literal[
    "knocked-down", "held", "pinned", "reeling", "off-balance", "half-blind", "maimed"
]
# "placed" is a row of ours for an effect that the game mentions without one.
Source = Literal["game", "placed", "book", "elsewhere", "own"]

WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
LIMBS: tuple[Limb, ...] = get_args(Limb)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
SOURCES: tuple[Source, ...] = get_args(Source)
KILL = 20


@dataclass(frozen=True)
class Row:
    """The results from `low` to `high`. `limbs` are those that it may strike.

    It `inflicts` an effect on the target.
    """

    low: int
    high: int
    wounds: int = 0
    text: str = ""
    _: KW_ONLY
    self_wounds: int = 0
    conditions: tuple[Condition, ...] = ()
    limbs: tuple[Limb, ...] = ()
    inflicts: Effect | None = None
    source: Source = "own"
    key: str = ""

    def __post_init__(self) -> None:
        low = score("low", self.low)
        settle(
            self,
            low=low,
            high=whole("high", self.high, low, limits.SCORE),
            wounds=whole("wounds", self.wounds, 0, limits.SCORE),
            text=text("text", self.text, limits.NARRATION),
            self_wounds=whole("self_wounds", self.self_wounds, 0, limits.SCORE),
            conditions=some_of("conditions", self.conditions, CONDITIONS),
            limbs=some_of("limbs", self.limbs, LIMBS),
            inflicts=None if self.inflicts is None else instance("inflicts", self.inflicts, Effect),
            source=one_of("source", self.source, SOURCES),
        )

    @property
    def source_once_changed(self) -> Source:
        """Words of the book's own are still that. Any other mark speaks for the game's author."""
        return "book" if self.source == "book" else "own"

    @property
    def whose(self) -> Source:
        """Its mark. The game's rows inflict nothing, but a secret effect must not show in it."""
        is_changed = self.inflicts and not self.inflicts.secret
        return self.source_once_changed if is_changed else self.source


@dataclass(frozen=True)
class Table:
    """Rows with no gap or overlap. In the house rules, it stands in for `weapon`'s table.

    With no `weapon` it is a secret table, for an enemy's own attacks. The library gives it an
    `id`, by which copies of it follow an edit or a new name. Comparisons ignore that.
    """

    rows: tuple[Row, ...]
    name: str = ""
    weapon: Weapon | None = None
    id: str = field(default="", kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        given = several("rows", self.rows, Row, limits.RESULT_ROWS)
        if not given:
            raise InputError("no-rows", "rows", "at least one row")
        rows = tuple(sorted(given, key=lambda row: row.low))
        for row, following in pairwise(rows):
            if following.low != row.high + 1:
                result = min(following.low, row.high + 1)
                accepts = f"exactly one row for the result {result}"
                raise InputError("one-row-each", "rows", accepts, {"result": result})
        settle(
            self,
            rows=rows,
            name=text("name", self.name, limits.NAME),
            weapon=one_of("weapon", self.weapon, (*WEAPONS, None)),
            id=text("id", self.id, 2 * limits.NAME),
        )

    @property
    def key(self) -> str:
        """What it is known by: its id, or failing that its name, or its contents."""
        return self.id or self.name or self._digest

    @cached_property
    def _digest(self) -> str:
        return f"#{crc32(ascii(astuple(self)).encode()):08x}"

    def answers_to(self, name: str) -> bool:
        """Whether that is its name, or the one that it had when it was given its id."""
        return bool(name) and name in (self.name, self.id.rpartition("#")[0])

    def apart_from(self, others: Iterable["Table"]) -> Self:
        """With a new id, which none of them has. The same table always gets the same."""
        taken, table = {self.key, *(each.key for each in others)}, self
        while table.key in taken:
            table = replace(table, id=self.name + table._digest)
        return table

    def within(self, result: int) -> int:
        """The result itself, or the end of the table that it lies beyond."""
        return max(self.rows[0].low, min(self.rows[-1].high, result))

    def row(self, result: int) -> Row:
        """The row for a result. One beyond either end reads the end row."""
        return self.rows[bisect_left(self.rows, self.within(result), key=lambda row: row.high)]
