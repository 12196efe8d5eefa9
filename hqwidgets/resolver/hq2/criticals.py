"""Criticals and fumbles: tables of effects, read by the longest run in a roll."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, several, text, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.effects import Effect, inflicted

CriticalEffect = Literal[
    "off-balance", "heavy-damage", "light-wound", "serious-wound", "grave-wound", "death", "custom"
]
FumbleEffect = Literal["slip", "dropped-weapon", "lost-balance", "self-cut", "custom"]
RowEffect = CriticalEffect | FumbleEffect

CRITICAL_EFFECTS: tuple[RowEffect, ...] = get_args(CriticalEffect)
FUMBLE_EFFECTS: tuple[RowEffect, ...] = get_args(FumbleEffect)
HEAVY_DAMAGE_SKULLS = 10


@dataclass(frozen=True)
class Row:
    """What happens on a run of at least `run`. A "custom" effect is whatever `text` says.

    Any row also `inflicts` an `Effect` on the defender. `Row(5, poison)` is one that does no more.
    """

    run: int
    effect: RowEffect
    text: str = ""
    _: KW_ONLY
    inflicts: Effect | None = None

    def __post_init__(self) -> None:
        given: object = self.effect
        if isinstance(given, Effect):
            settle(self, effect="custom", inflicts=given)
        effects = tuple(dict.fromkeys(CRITICAL_EFFECTS + FUMBLE_EFFECTS))
        settle(
            self,
            run=whole("run", self.run, 1, limits.DICE),
            effect=one_of("effect", self.effect, effects),
            text=text("text", self.text, limits.ROW_TEXT),
            inflicts=inflicted(self.inflicts),
        )


CRITICAL_ROWS = (
    Row(4, "off-balance"),
    Row(5, "heavy-damage"),
    Row(6, "light-wound"),
    Row(7, "serious-wound"),
    Row(8, "grave-wound"),
    Row(10, "death"),
)
FUMBLE_ROWS = (
    Row(3, "slip"),
    Row(4, "dropped-weapon"),
    Row(5, "lost-balance"),
    Row(6, "self-cut"),
)


def table(field: str, rows: object, effects: Sequence[RowEffect]) -> tuple[Row, ...]:
    """Rows in any order, each with one of `effects` and a length of its own."""
    checked = several(field, rows, Row, limits.TABLE_ROWS)
    lengths = [row.run for row in checked]
    for row in checked:
        one_of(field, row.effect, effects)
        if lengths.count(row.run) > 1:
            accepts = f"only one row for a run of {row.run}"
            raise InputError("repeated-row", field, accepts, {"run": row.run})
    return checked


def row_reached(rows: Sequence[Row], run: int | None) -> Row | None:
    """Lengths are minimums, and only the highest row reached applies."""
    reached = [row for row in rows if run is not None and run >= row.run]
    return max(reached, key=lambda row: row.run, default=None)


def as_it_falls(row: Row, *, minor: bool) -> Row:
    """Only a minor enemy is slain outright. Anyone else takes a grave wound."""
    return replace(row, effect="grave-wound") if row.effect == "death" and not minor else row


def bands(rows: Sequence[Row]) -> list[tuple[Row, int | None]]:
    """Each row, shortest first, with the length at which the next one takes over."""
    ordered = sorted(rows, key=lambda row: row.run)
    takeovers = [*(row.run for row in ordered[1:]), None]
    return list(zip(ordered, takeovers, strict=False))
