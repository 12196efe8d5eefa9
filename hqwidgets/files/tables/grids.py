"""Rows of text cells, which every file of tables becomes, and how a workbook does."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hqwidgets.resolver import InputError
from hqwidgets.resolver.postquimeria.tables import Weapon
from hqwidgets.storage.envelope import MEGABYTE, refused

LARGEST_UNZIPPED = 50 * MEGABYTE
MOST_LINES = 5_000
MOST_COLUMNS = 60
# A sheet that was formatted to its last row ends, for us, after so many blank ones.
MOST_BLANKS = 2_000
MOST_MERGED = 100
_INVISIBLE = str.maketrans({"\0": None, "\u200b": None, "\ufeff": None})


class Line(NamedTuple):
    """A row that is not blank, with its number in the file."""

    number: int
    cells: list[str]


class Grid(NamedTuple):
    """One sheet, one of a note's tables, or a whole text file.

    `remarks` are the lines that each kind of warning is about. The name of one that `is_titled`
    was given to the table itself, and so outranks the file's.
    """

    name: str
    lines: list[Line]
    remarks: Mapping[str, Sequence[int | str]] = {}
    is_titled: bool = False
    weapon: Weapon | None = None


def check_length(count: int, most: int = MOST_LINES, what: str = "rows") -> None:
    """Refuse too many of something."""
    if count > most:
        raise refused(f"too-many-{what}", f"at most {most} {what}", high=most)


def grid_of(name: str, rows: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    """Numbered rows, tidied, less those that are blank or only a ruled line."""
    lines, wide = [], []
    for number, row in rows:
        tidy = [cell and _tidy(cell) for cell in row[:MOST_COLUMNS]]
        wide += [number] * any(row[MOST_COLUMNS:])
        if "".join(tidy).strip(":+=-"):
            lines.append(Line(number, tidy))
        check_length(len(lines))
    return Grid(name, lines, {"extra-cells": wide})


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFC", cell).replace("\r\n", "\n").replace("\r", "\n")
    return text.translate(_INVISIBLE).strip()


def of_workbook(data: bytes) -> list[Grid]:
    """Every sheet that is on show, with the values that its formulas last had."""
    _check_archive(data)
    import openpyxl  # noqa: PLC0415 - the browser fetches it only when a workbook is opened

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and charts that it skips
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_of_sheet(sheet) for sheet in book.worksheets]
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise refused("bad-workbook", "a workbook that can be opened") from error


def _of_sheet(sheet: Any) -> Grid:
    if sheet.sheet_state != "visible":
        return Grid(sheet.title, [], {"hidden-sheets": [sheet.title]})
    grid = grid_of(sheet.title, _rows_of(sheet))
    return grid._replace(lines=_unmerged(grid.lines, sheet))


def _check_archive(data: bytes) -> None:
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise refused("file-cut-short", "a whole file") from None
    if sum(each.file_size for each in members) > LARGEST_UNZIPPED:
        megabytes = LARGEST_UNZIPPED // MEGABYTE
        raise refused("too-large-unzipped", f"at most {megabytes} MB", megabytes=megabytes)
    if not any(each.filename.startswith("xl/") for each in members):
        raise refused("not-a-table", "a workbook", kind="document")


def _unmerged(lines: list[Line], sheet: Any) -> list[Line]:
    """A merged cell says the same in each of its places, unless it is alone in its row."""
    from openpyxl.utils import range_boundaries  # noqa: PLC0415

    # Only openpyxl's slow mode reads these, and that makes a cell for each place in every range.
    with sheet._get_source() as source:
        merges = re.findall(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', source.read())
    rows = {line.number: line.cells for line in lines}
    for merge in merges[:MOST_LINES]:
        left, top, right, bottom = (end or 1 for end in range_boundaries(merge.decode()))
        first = rows.get(top, [])
        if sum(map(bool, first)) > 1 and left <= len(first):
            for number in range(top, min(bottom, top + MOST_MERGED) + 1):
                row = rows.get(number, [])
                row[left - 1 : right] = [first[left - 1]] * len(row[left - 1 : right])
    return lines


def _rows_of(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs write them wrongly
    last = 0
    for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS + 1, values_only=True), 1):
        if any(value is not None for value in row):
            last = number
            yield (
                number,
                ["" if value is None else str(value).removesuffix(" 00:00:00") for value in row],
            )
        elif number - last > MOST_BLANKS:
            return
