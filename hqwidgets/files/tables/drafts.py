"""A table as it was understood, which may still have gaps, overlaps and unreadable cells."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from hqwidgets.files.tables import cells
from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, one_of, settle, several, some_of, text, whole
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES, TABLE_FREE
from hqwidgets.resolver.postquimeria.tables import (
    CONDITIONS,
    LIMBS,
    WEAPONS,
    Condition,
    Limb,
    Weapon,
)


@dataclass(frozen=True)
class DraftRow:
    """`line` is its number in the file. `result` is as typed, and `wounds` is `None` if unknown."""

    line: int
    result: str
    wounds: int | None = 0
    text: str = ""
    _: KW_ONLY
    self_wounds: int = 0
    conditions: tuple[Condition, ...] = ()
    limbs: tuple[Limb, ...] = ()
    inflicts: pq.Effect | None = None

    def __post_init__(self) -> None:
        settle(
            self,
            result=text("result", self.result, cells.LONGEST + 1),
            wounds=None if self.wounds is None else whole("wounds", self.wounds, 0, limits.SCORE),
            text=text("text", self.text, limits.NARRATION),
            self_wounds=whole("self_wounds", self.self_wounds, 0, limits.SCORE),
            conditions=some_of("conditions", self.conditions, CONDITIONS),
            limbs=some_of("limbs", self.limbs, LIMBS),
        )
        if self.inflicts is not None:
            instance("inflicts", self.inflicts, pq.Effect)


class Fault(NamedTuple):
    """What must be put right, at that position in the rows. A gap has the `missing` results."""

    error: InputError
    row: int
    missing: tuple[int, int] | None = None


@dataclass(frozen=True)
class Draft:
    """`remarks` say whatever was assumed or left out in reading it."""

    rows: tuple[DraftRow, ...]
    name: str = ""
    weapon: Weapon | None = None
    remarks: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        settle(
            self,
            rows=several("rows", self.rows, DraftRow, limits.RESULT_ROWS),
            name=text("name", self.name, limits.NAME),
            weapon=one_of("weapon", self.weapon, (*WEAPONS, None)),
        )

    @classmethod
    def of(cls, table: pq.Table, t: Translator) -> "Draft":
        """A finished table, to be edited or written out."""
        rows = (
            DraftRow(
                line,
                spelled(t, row.low, row.high),
                row.wounds,
                t(f"row.{row.key}") if row.key else row.text,
                self_wounds=row.self_wounds,
                conditions=row.conditions,
                limbs=row.limbs,
                inflicts=row.inflicts,
            )
            for line, row in enumerate(table.rows, 1)
        )
        return cls(tuple(rows), table.name, table.weapon)

    @cached_property
    def placed(self) -> list[tuple[int, int, int]]:
        """Low, high and position of whatever can be read, in order. Open ends take in the rest."""
        read = [(span, at) for at, row in enumerate(self.rows) for span in cells.spans(row.result)]
        ends = [end for span, _ in read for end in span if end is not None]
        lowest, highest = min([1, *ends]), max([1, *ends])
        return sorted(
            (lowest if low is None else low, highest if high is None else high, at)
            for (low, high), at in read
        )

    @cached_property
    def faults(self) -> list[Fault]:
        """Cells that cannot be read, and then gaps and overlaps."""
        if not self.rows:
            return [Fault(InputError("no-rows", "rows", "at least one row"), 0)]
        return [*self.unreadable(), *self._misfits()]

    def unreadable(self) -> Iterator[Fault]:
        """The rows whose result or wounds are not known."""
        for at, row in enumerate(self.rows):
            if not cells.spans(row.result):
                code = "result-is-date" if cells.is_date(row.result) else "bad-result"
                yield Fault(_error(code, line=row.line, cell=row.result), at)
            elif row.wounds is None:
                yield Fault(_error("bad-wounds", line=row.line), at)

    def _misfits(self) -> Iterator[Fault]:
        reached, last = None, 0
        for low, high, at in self.placed:
            lines = {"first": self.rows[last].line, "second": self.rows[at].line}
            if reached is not None and low > reached + 1:
                gap = reached + 1, low - 1
                yield Fault(_error("gap", results=_dashed(*gap), **lines), last, gap)
            elif reached is not None and low <= reached:
                yield Fault(
                    _error("overlap", results=_dashed(low, min(high, reached)), **lines), at
                )
            if reached is None or high > reached:
                reached, last = high, at

    def finished(self, low: int, high: int, at: int) -> pq.Row:
        """One row. The book's words stay the book's, but other numbers are never the game's."""
        row = self.rows[at]
        effects = {name: getattr(row, name) for name in ("self_wounds", "conditions", "limbs")}
        own = pq.Row(low, high, row.wounds or 0, row.text.strip(), **effects)
        books = _books_rows()
        if own in books:
            own = books[own]
        elif worded := next((books[each] for each in books if each.text == own.text), None):
            own = replace(own, text="", key=worded.key, source=worded.source_once_changed)
        return replace(own, inflicts=row.inflicts)

    def table(self) -> pq.Table:
        """The finished table, or the first fault."""
        if self.faults:
            raise self.faults[0].error
        return pq.Table(
            tuple(self.finished(*each) for each in self.placed), self.name.strip(), self.weapon
        )


def spelled(t: Translator, low: int, high: int) -> str:
    """A range in words, which no spreadsheet takes for a date or a formula."""
    if low == high:
        return str(low)
    return t(
        "sheet-range.plain" if low >= 0 else "sheet-range.signed", low=str(low), high=str(high)
    )


def _dashed(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _error(code: str, **numbers: object) -> InputError:
    return InputError(code, "file", "one readable row for each result", numbers)


@cache
def _books_rows() -> dict[pq.Row, pq.Row]:
    rows = [row for table in (TABLE_FREE, *STARTER_TABLES.values()) for row in table.rows]
    return {
        replace(row, text=t(f"row.{row.key}"), key="", source="own"): row
        for t in map(translator, LANGUAGES)
        for row in rows
    }
