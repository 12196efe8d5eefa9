"""A list whose rows open with their results, and may be wrapped as on a printed page."""

import re
from collections.abc import Iterable

from hqwidgets.files.tables import cells
from hqwidgets.files.tables.grids import Grid, Line, grid_of

_LONGEST_RESULT = 4  # in words
_STOPS = (".", "!", "?", ")")


def split(line: str) -> list[str]:
    """A line's result and its text, or the whole line if it opens with no result."""
    words = re.sub(r"^\s*[-*•] ", "", line).split(maxsplit=_LONGEST_RESULT)
    plain = [word.strip("*_") for word in words]
    ends = (n for n in range(len(words) - 1, 0, -1) if cells.spans(" ".join(plain[:n])))
    end = next((n for n in ends if words[n - 1] not in "-–—"), 0)
    return [" ".join(plain[:end]), " ".join(words[end:]).lstrip("-–—: ")] if end else [line]


def grid(numbered: Iterable[tuple[int, str]]) -> Grid:
    """A line that carries on from the row just above it is joined to that row."""
    lines = grid_of("", ((number, [text]) for number, text in numbered)).lines
    parts = [split(line.cells[0]) for line in lines]
    rows: list[Line] = []
    in_sentences = any(line.cells[0].endswith(_STOPS) for line in lines[:-1])
    joined = []
    for at, (number, [text]) in enumerate(lines):
        is_under_row = at and lines[at - 1].number == number - 1 and rows[-1].cells[1:]
        following = next((each for each in parts[at + 1 : at + 3] if each[1:]), None)
        if is_under_row and _carries_on(
            rows[-1].cells, parts[at], following, in_sentences=in_sentences
        ):
            rows[-1].cells[1] += f" {text}"
            joined.append(number)
        else:
            rows.append(Line(number, parts[at]))
    return Grid("", rows, {"joined": joined})


def _carries_on(
    row: list[str], line: list[str], following: list[str] | None, *, in_sentences: bool
) -> bool:
    is_finished = row[1].endswith(_STOPS)
    if line[1:]:  # as in "takes", and then "2 wounds and falls"
        is_out_of_turn = not _follows(row, line) and (not following or _follows(row, following))
        return is_out_of_turn and not is_finished and line[0].isdigit() and line[1][:1].islower()
    if line[0].startswith("#") or cells.heading(line[0]).weapon:
        return False
    if following and not _follows(row, following):  # the title of another table, most likely
        return line[0][0].islower() and not cells.heading(line[0]).role
    return bool(following) or (in_sentences and not is_finished) or not line[0][0].isupper()


def _follows(row: list[str], other: list[str]) -> bool:
    high, low = cells.spans(row[0])[-1].high, cells.spans(other[0])[0].low
    return high is not None and low is not None and low > high
