"""Any file of tables as rows of text cells."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from hqwidgets.files.documents import MEGABYTE, refused
from hqwidgets.files.tables import cells
from hqwidgets.resolver import InputError

LARGEST_UNZIPPED = 50 * MEGABYTE
MOST_LINES = 5_000
MOST_COLUMNS = 60
# A sheet that was formatted to its last row ends, for us, after so many blank ones.
MOST_BLANKS = 2_000
MOST_MERGED = 100
_SEPARATORS = "\t;|,"
_INVISIBLE = str.maketrans({"\u200b": None, "\ufeff": None})
_GLANCE = 20_000
_RULER = re.compile(r"[\s|:+=-]*")
_LONGEST_RESULT = 4  # in words


class Line(NamedTuple):
    """A row that is not blank, with its number in the file."""

    number: int
    cells: list[str]


class Grid(NamedTuple):
    """One sheet, or a whole text file."""

    name: str
    lines: list[Line]


def _lines(rows: Iterable[tuple[int, Iterable[str]]]) -> list[Line]:
    lines = []
    for number, row in rows:
        tidy = [cell and _tidy(cell) for cell in islice(row, MOST_COLUMNS)]
        if any(tidy):
            lines.append(Line(number, tidy))
        if len(lines) > MOST_LINES:
            raise refused("too-many-rows", f"at most {MOST_LINES} rows", high=MOST_LINES)
    return lines


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFC", cell).replace("\r\n", "\n").replace("\r", "\n")
    return text.translate(_INVISIBLE).strip()


def of_text(text: str) -> Grid:
    """Separated values, Markdown, or a list in which each line opens with its result."""
    declared = re.match(r'"?sep=(.)"?[;,]*\r*\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text
    opening = max(_score(_glance(text.lstrip().partition("\n")[0], each)) for each in "\t;,")
    if not opening and re.search(
        r"^ {0,3}\|.*\|\s*$|^ *:?-{3,}:? *\|", text[:_GLANCE], re.MULTILINE
    ):
        return Grid("", _lines(_markdown(text)))
    scores = {each: _score(_glance(text, each)) for each in _SEPARATORS}
    separator = max(scores, key=lambda each: scores[each])
    has_results = any(
        cells.spans(cell) for row in _glance(text, separator) if row[1:] for cell in row
    )
    if _score(row for _, row in _listed(text[:_GLANCE])) > scores[separator] * has_results:
        return Grid("", _lines(_listed(text)))
    try:
        return Grid("", _lines(_separated(text, separator)))
    except csv.Error as error:
        if "end of data" in str(error) and separator != "\t":
            raise refused("open-quote", "a closing quotation mark") from None
        # Narration that opens with a quotation, in a file whose cells are not quoted.
        return Grid("", _lines(enumerate((line.split(separator) for line in _split(text)), 1)))


def _split(text: str) -> Iterator[str]:
    return (line.rstrip("\r\n") for line in io.StringIO(text, newline=""))


def _separated(
    text: str, separator: str, *, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    for number, row in enumerate(rows, 1):
        # Excel wraps a whole line in quotes when it has opened a file with the wrong separator.
        is_wrapped = len(row) == 1 and separator in row[0] and row[0].isprintable()
        yield number, next(csv.reader(row, delimiter=separator)) if is_wrapped else row


def _glance(text: str, separator: str) -> list[list[str]]:
    return [row for _, row in _separated(text[:_GLANCE], separator, strict=False)]


def _score(rows: Iterable[list[str]]) -> int:
    """How many rows look like those of a table."""
    wide = (row[:MOST_COLUMNS] for row in islice(rows, 100) if row[1:])
    return sum(any(cells.spans(cell) or cells.heading(cell).role for cell in row) for row in wide)


def _listed(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(_split(text), 1):
        words = re.sub(r"^\s*[-*•] ", "", line).split(maxsplit=_LONGEST_RESULT)
        ends = (n for n in range(len(words) - 1, 0, -1) if cells.spans(" ".join(words[:n])))
        end = next((n for n in ends if words[n - 1] not in "-–—"), 0)
        rest = " ".join(words[end:]).lstrip("-–—: ")
        yield number, [" ".join(words[:end]), rest] if end else [line]


def _markdown(text: str) -> Iterator[tuple[int, Iterable[str]]]:
    for number, line in enumerate(_split(text), 1):
        if not _RULER.fullmatch(line):
            inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
            yield number, map(_unmarked, re.split(r"(?<!\\)\|", inner, maxsplit=MOST_COLUMNS))


def _unmarked(cell: str) -> str:
    text = re.sub(r"<br ?/?>", "\n", cell)
    text = re.sub(r"(?<![\\\w])(\*\*|__|[*_`])(?=\S)([^*_`]{1,2000})\1", r"\2", text)
    return re.sub(r"\\([^\w\s]|_)", r"\1", text)


def of_workbook(data: bytes) -> list[Grid]:
    """Every sheet that is on show, with the values that its formulas last had."""
    _check_archive(data)
    import openpyxl  # noqa: PLC0415 - the browser fetches it only when a workbook is opened

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and charts that it skips
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [Grid(sheet.title, _unmerged(_lines(_rows_of(sheet)), sheet)) for sheet in shown]
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise refused("bad-workbook", "a workbook that can be opened") from error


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
    for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
        if any(value is not None for value in row):
            last = number
            yield (
                number,
                ["" if value is None else str(value).removesuffix(" 00:00:00") for value in row],
            )
        elif number - last > MOST_BLANKS:
            return
