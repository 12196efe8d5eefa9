"""Tables in plain text: separated values, Markdown, or a list whose lines open with a result."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from hqwidgets.files.tables import cells, lists, markdown
from hqwidgets.files.tables.grids import MOST_COLUMNS, Grid, grid_of
from hqwidgets.storage.envelope import refused

SEPARATORS = "\t;|,"
_GLANCE = 20_000


def grids(text: str) -> list[Grid]:
    """In whichever of those ways it reads as the most rows."""
    text = undeclared(text)
    if markdown.may_have_tables(text) and not _opens_as_separated(text):
        found = markdown.tables(text)
        if _has_results(line.cells for grid in found for line in grid.lines):
            return found
    scores = {each: _score(glance(text, each)) for each in SEPARATORS}
    separator = max(scores, key=lambda each: scores[each])
    listed = _score(lists.split(line) for line in islice(_split(text), 1000) if line.strip())
    if listed > scores[separator] * _has_results(glance(text, separator)):
        is_marked = markdown.has_markup(text)
        return [lists.grid(markdown.prose(text) if is_marked else enumerate(_split(text), 1))]
    try:
        return [grid_of("", separated(text, separator))]
    except csv.Error as error:
        if "end of data" in str(error) and separator != "\t":
            raise refused("open-quote", "a closing quotation mark") from None
        # Narration that opens with a quotation, in a file whose cells are not quoted.
        return [grid_of("", enumerate((line.split(separator) for line in _split(text)), 1))]


def undeclared(text: str) -> str:
    """Less the line that tells Excel the separator. The others keep their numbers."""
    declared = re.match(r'"?sep=(.)"?[;,]*\r*\n', text, re.IGNORECASE)
    return "\n" + text[declared.end() :] if declared else text


def _opens_as_separated(text: str) -> bool:
    """One likely word is not enough: a sentence has commas too."""
    first = text.lstrip().partition("\n")[0]
    rows = [row for each in "\t;," for row in glance(first, each) if row[1:] and "|" not in row[0]]
    known = (sum(bool(cells.heading(cell).role) for cell in row[:MOST_COLUMNS]) for row in rows)
    return any(cells.spans(row[0]) for row in rows) or any(n > 1 for n in known)


def _has_results(rows: Iterable[list[str]]) -> bool:
    return any(cells.spans(cell) for row in rows if row[1:] for cell in row)


def _split(text: str) -> Iterator[str]:
    return (line.rstrip("\r\n") for line in io.StringIO(text, newline=""))


def separated(text: str, separator: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Numbered rows."""
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    for number, row in enumerate(rows, 1):
        # Excel wraps a whole line in quotes when it has opened a file with the wrong separator.
        is_wrapped = len(row) == 1 and separator in row[0] and row[0].isprintable()
        yield number, next(csv.reader(row, delimiter=separator)) if is_wrapped else row


def glance(text: str, separator: str) -> list[list[str]]:
    """The first rows, however they are quoted."""
    return [row for _, row in separated(text[:_GLANCE], separator, strict=False)]


def _score(rows: Iterable[list[str]]) -> int:
    """How many rows look like those of a table."""
    wide = islice((row[:MOST_COLUMNS] for row in rows if row[1:]), 100)
    return sum(any(cells.spans(cell) or cells.heading(cell).role for cell in row) for row in wide)
