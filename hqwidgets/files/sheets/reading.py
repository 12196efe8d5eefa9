"""Reads sheets. A row with a cell that is not understood is left out whole, and the reader told."""

import csv
import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Any

from hqwidgets.files import sources
from hqwidgets.files.sheets import named
from hqwidgets.files.sheets.columns import COLUMNS, NEEDED, SIDES, heading
from hqwidgets.files.tables import grids, markdown, texts
from hqwidgets.files.tables.grids import Grid, Line
from hqwidgets.locales import Translator
from hqwidgets.resolver import InputError, hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import whole
from hqwidgets.storage.envelope import refused

MOST_SHEETS = 500
MOST_REMARKS = 40
MOST_LISTED = 12
GUESSED = 4
_SUMS = ("total", "totals", "totales")


def read(
    data: bytes, t: Translator, game: str, side: str, kept: Iterable[Any] = ()
) -> tuple[tuple[Any, ...], tuple[str, ...]]:
    """The fighters in a file, and a sentence for all that was left out or assumed.

    They are on that `side` unless the file gives another, and may name what the GM has `kept`:
    tables, effects, weapons and armour.
    """
    reading, found = _Reading(t, game, side, list(kept)), _grids(data, game)
    for grid in found:
        reading.take(grid, grid.name if found[1:] else "")
    if not reading.has_columns:
        needed = t.listed([t(f"sheet-column.{each}") for each in NEEDED[game]])
        raise refused("no-sheets", "a row of headings", columns=needed)
    remarks = list(dict.fromkeys(reading.remarks))
    if more := len(remarks[MOST_REMARKS:]):
        remarks[MOST_REMARKS:] = [t("sheet-remark.more", n=more)]
    return tuple(reading.fighters.values()), tuple(remarks)


def _grids(data: bytes, game: str) -> list[Grid]:
    if (kind := sources.binary_kind(data)) == "zip":
        return grids.of_workbook(data)
    if kind:
        raise refused("not-sheets", "a spreadsheet", kind=kind)
    text = texts.undeclared(sources.decoded(data))

    def score(rows: list[list[str]]) -> tuple[int, int]:
        known = (
            sum(bool(heading(cell, game)) for cell in row[: grids.MOST_COLUMNS])
            for row in rows[:50]
        )
        return max((n for n in known if n > 1), default=0), sum(map(_is_bare_sheet, rows))

    separator = max(texts.SEPARATORS, key=lambda each: score(texts.glance(text, each)))
    if separator == "|" and markdown.may_have_tables(text) and (found := markdown.tables(text)):
        return found
    try:
        return [grids.grid_of("", texts.separated(text, separator))]
    except csv.Error:
        raise refused("open-quote", "a closing quotation mark") from None


def _is_bare_sheet(cells: list[str]) -> bool:
    """A name, and then numbers."""
    is_number = [bool(re.fullmatch(r"\s*[+-]?\d+[AD]?\s*", cell)) for cell in cells[:3]]
    return is_number == [False, True, True]


class _Reading:
    """Gathers fighters by name, and remarks."""

    def __init__(self, t: Translator, game: str, side: str, kept: list[Any]) -> None:
        self.t, self.game, self.side = t, game, side
        self.tables = {
            sources.folded(each.name): each for each in kept if isinstance(each, pq.Table)
        }
        self.kept = [each for each in kept if not isinstance(each, pq.Table)]
        self.fighters: dict[str, Any] = {}
        self.remarks: list[str] = []
        self.has_columns = False
        self.where = ""

    def say(self, key: str, **numbers: object) -> None:
        self.remarks.append(self.where + self.t(key, **numbers))

    def take(self, grid: Grid, title: str) -> None:
        """Each row of headings holds for the rows below it."""
        self.where = f"{title}: " if title else ""
        roles: list[str | None] = []
        skipped = []
        if not any(map(self._roles, grid.lines)) and any(
            _is_bare_sheet(e.cells) for e in grid.lines[:1]
        ):
            roles = [*COLUMNS[self.game]][:GUESSED]  # type: ignore[assignment]
            self.say("sheet-remark.guessed", columns=self.t.listed([self._title(e) for e in roles]))
        for line in grid.lines:
            if headed := self._roles(line):
                roles = headed
                for cell in (
                    cell for cell, role in zip(line.cells, roles, strict=True) if cell and not role
                ):
                    self.say("remark.unused", column=cell[: limits.NAME])
                roles = [
                    role or ("" if cell else None)
                    for cell, role in zip(line.cells, roles, strict=True)
                ]
            elif roles:
                self._row(line, roles)
            else:
                skipped.append(line.number)
        self.has_columns |= bool(roles)
        for kind, lines in {**grid.remarks, "passed-over": skipped}.items():
            if lines:
                self.say(f"remark.{kind}", n=len(lines), lines=sources.some(lines, MOST_LISTED))

    def _roles(self, line: Line) -> list[str | None]:
        """The field of each column, if these are headings. Of two alike, the first counts."""
        roles = [heading(cell, self.game) if cell else None for cell in line.cells]
        if "total" not in roles:
            roles = ["total" if role == "body" else role for role in roles]
        if not set(NEEDED[self.game]) <= set(roles):
            return []
        return [None if role in roles[:at] else role for at, role in enumerate(roles)]

    def _title(self, role: str | None) -> str:
        return self.t(f"sheet-column.{role}")

    def _row(self, line: Line, roles: list[str | None]) -> None:
        """A column with no heading has the role `None`, and one with an unknown heading ""."""
        paired = list(zip_longest(roles, line.cells))
        record = {role: cell for role, cell in paired if role and cell}
        if stray := [cell[: limits.NAME] for role, cell in paired if role is None and cell]:
            self.say("sheet-remark.stray", line=line.number, cells=sources.some(stray, MOST_LISTED))
        if missing := [self._title(role) for role in NEEDED[self.game] if role not in record]:
            self.say("sheet-remark.missing", line=line.number, columns=self.t.listed(missing))
            return
        if sources.folded(record["name"]) in _SUMS:
            self.say("sheet-remark.sums", line=line.number)
            return
        try:
            fighter = self._fighter(line.number, record)
        except InputError as error:
            role = error.field if error.field in record else "name"
            about = {"column": self._title(role), "cell": record[role][: limits.NAME]}
            self.say("sheet-remark.bad", line=line.number, why=self.t.error(error), **about)
            return
        if self.fighters.setdefault(fighter.name, fighter) is not fighter:
            self.say("sheet-remark.repeated", line=line.number, name=fighter.name)
        grids.check_length(len(self.fighters), MOST_SHEETS)

    def _fighter(self, line: int, record: Mapping[str, str]) -> Any:
        values: dict[str, Any] = {"side": self.side}
        library = named.Library(self.t, self.game, self.kept)
        for role, cell in record.items():
            try:
                values[role] = COLUMNS[self.game][role].read(cell, self.t)
                if role in named.ROLES:
                    values[role] = library.read(role, values[role])
            except InputError as error:
                raise InputError(error.code, role, "a cell that fits", error.limits) from None
        for kind, name in library.unknown:
            self.say(f"sheet-remark.no-{kind}", line=line, name=name)
        for name in library.differing:
            self.say("sheet-remark.other-gear", line=line, name=name)
        if values["side"] not in SIDES:
            self.say("sheet-remark.own-side", side=values["side"][: limits.NAME])
        if self.game == "hq2":
            total = whole("total", values["total"], 1, limits.BODY_POINTS)
            values["body"] = whole("body", values.get("body", total), 0, total)
            return hq2.Character(**values)
        if name := values.pop("table", ""):
            values["table"] = self.tables.get(sources.folded(name))
            if not values["table"]:
                self.say("sheet-remark.no-table", line=line, name=name[: limits.NAME])
        return pq.Fighter(**values)
