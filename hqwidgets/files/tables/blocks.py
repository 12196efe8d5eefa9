"""Cuts a grid into blocks: where each table starts and ends, its title and its header."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile, zip_longest
from math import inf

from hqwidgets.files.tables import cells
from hqwidgets.files.tables.grids import Grid, Line


@dataclass
class Block:
    """One table's lines, or those of several that share their columns."""

    title: str
    header: list[str]
    lines: list[Line] = field(default_factory=list)

    @cached_property
    def rows(self) -> list[list[str]]:
        """The lines that look like rows, once it has all its lines."""
        return [line.cells for line in self.lines if filled_cells(line)[1:] and is_data(line)]


def blocks_of(grid: Grid) -> list[Block]:
    """Tables may lie one under another or side by side."""
    stacked = (part for whole in _under_headers(grid) for part in _one_under_another(whole))
    return [part for whole in stacked for part in _side_by_side(whole)]


def filled_cells(line: Line) -> list[str]:
    """Those that are not blank."""
    return [cell for cell in line.cells if cell]


def is_data(line: Line) -> bool:
    """Whether any of its cells could be a result."""
    return any(cells.spans(cell) for cell in line.cells)


def width_of(block: Block) -> int:
    """How many columns it has."""
    return len(block.header) or max(len(line.cells) for line in block.lines)


def cell_at(row: Sequence[str], at: int) -> str:
    """Blank past the end of a short row."""
    return row[at] if at < len(row) else ""


def column_of(block: Block, at: int) -> list[str]:
    """Its cells, in the lines that look like rows."""
    return [cell_at(row, at) for row in block.rows]


def share_of_results(block: Block, at: int) -> float:
    """How much of a column reads as results, or as the dates that Excel makes of them."""
    filled = [cell for cell in column_of(block, at) if cell]
    return sum(bool(cells.spans(cell)) or cells.is_date(cell) for cell in filled) / max(
        1, len(filled)
    )


def numeric_columns(block: Block, columns: Iterable[int]) -> list[int]:
    """Those that are mostly results or numbers."""
    return [at for at in columns if share_of_results(block, at) >= 1 / 2]


def _is_header(line: Line, last: Block) -> bool:
    """In the middle of a table it takes more than one likely word to make a header."""
    filled = filled_cells(line)
    if not filled[1:] or is_data(line) or any(map(cells.is_date, filled)):
        return False
    known = sum(bool(cells.heading(cell).role) for cell in filled)
    is_inside = known and any(map(is_data, last.lines))
    return known >= len(filled) / 2 or line.cells == last.header if is_inside else bool(known)


def _title(block: Block) -> str:
    """Take off the end of a block the lines that are really the next table's introduction."""
    has_data, above = any(map(is_data, block.lines)), []
    while block.lines and not (
        has_data and (filled_cells(block.lines[-1])[1:] or is_data(block.lines[-1]))
    ):
        above.append(filled_cells(block.lines.pop())[0])
    likely = [each for each in above if each.startswith("#") or cells.heading(each).weapon]
    return [*likely, *above, ""][0].lstrip("# ")


def _under_headers(grid: Grid) -> list[Block]:
    """A header starts a new table if it differs from the last one or has a title of its own."""
    blocks = [Block(grid.name, [])]
    for line in grid.lines:
        last = blocks[-1]
        if not _is_header(line, last):
            last.lines.append(line)
        elif not last.lines and any(cells.heading(cell).weapon for cell in last.header):
            pairs = zip_longest(last.header, line.cells, fillvalue="")
            last.header = [" ".join(dict.fromkeys(filter(None, pair))) for pair in pairs]
        elif (title := _title(last)) or line.cells != last.header:
            blocks.append(Block(title or grid.name, line.cells))
    if blocks[1:]:  # rows above the first header are its own, if they fit under it
        first, header = blocks.pop(0), blocks[0].header
        results = [at for at, cell in enumerate(header) if cells.heading(cell).role == "result"]
        blocks[0].lines[:0] = [
            line
            for line in first.lines
            if any(cells.spans(cell_at(line.cells, at)) for at in results)
        ]
    else:
        blocks[0].header = _unknown_header(blocks[0])
    return [block for block in blocks if any(map(is_data, block.lines))]


def _unknown_header(block: Block) -> list[str]:
    """Words over every column, just above the first row, are headings even if none is known."""
    above = [*takewhile(lambda line: not is_data(line), block.lines)][-1:]
    for line in above:
        is_full = len(filled_cells(line)) >= max(
            2, *(len(filled_cells(each)) for each in block.lines)
        )
        if is_full and not any(
            cell[0].isdigit() or cells.is_date(cell) for cell in filled_cells(line)
        ):
            return line.cells
    return []


def _one_under_another(block: Block) -> list[Block]:
    """Results that start again, after a title or a blank line, are another table's."""
    roles = [cells.heading(cell).role for cell in block.header]
    numeric = numeric_columns(block, range(width_of(block)))
    if not numeric or {"weapon", "type", "name"} & {*roles}:
        return [block]
    at = max(
        numeric, key=lambda at: (roles[at : at + 1] == ["result"], len({*column_of(block, at)}))
    )
    parts, starts = [Block(block.title, block.header)], list[int | None]()
    for before, line in pairwise([block.lines[0], *block.lines]):
        for low, _ in cells.spans(cell_at(line.cells, at))[:1]:
            is_titled = not is_data(before) and not filled_cells(before)[1:]
            is_apart = is_titled or (line.number > before.number + 1 and len(starts) > 1)
            names_weapon = is_titled and cells.heading(filled_cells(before)[0]).weapon
            if low in starts[: None if is_titled else 1] and is_apart and not names_weapon:
                parts.append(Block(_title(parts[-1]) or block.title, block.header))
                starts = []
            starts.append(low)
        parts[-1].lines.append(line)
    first = filled_cells(parts[0].lines[0])
    is_title = not (first[1:] or is_data(parts[0].lines[0]) or cells.heading(first[0]).weapon)
    if parts[1:] and is_title:
        parts[0].title = first[0].lstrip("# ")
        del parts[0].lines[0]
    return parts


def _unfolded(block: Block) -> Block:
    """With no headings, a table was printed in parts if their results fit together exactly."""
    used = [at for at in range(width_of(block)) if any(column_of(block, at))]
    numeric = {*numeric_columns(block, used)}
    for parts in range(2, len(used) // 2 + 1):
        size, odd = divmod(len(used), parts)
        if odd or not numeric.issuperset(used[::size]) or numeric.issuperset(used[:size]):
            continue
        groups = [used[start : start + size] for start in range(0, len(used), size)]
        lines = [
            Line(line.number, [cell_at(line.cells, at) for at in group])
            for group in groups
            for line in block.lines
        ]
        whole = Block(block.title, [], [line for line in lines if filled_cells(line)])
        results = [cells.spans(line.cells[0]) for line in whole.lines if filled_cells(line)[1:]]
        ordered = sorted(
            (span for each in results for span in each),
            key=lambda span: -inf if span.low is None else span.low,
        )
        fit = all(a.high is not None and b.low == a.high + 1 for a, b in pairwise(ordered))
        if len(ordered) > parts and all(results) and fit:
            return whole
    return block


def _side_by_side(block: Block) -> list[Block]:
    """Each column of results starts a part. Parts under the same headings are one table, folded."""
    if not block.header:
        return [_unfolded(block)]
    headings = enumerate(map(cells.heading, block.header))
    starts = [
        at
        for at, each in headings
        if each.role == "result" and share_of_results(block, at) >= 1 / 2
    ]
    if not starts[1:] or starts[1] == starts[0] + 1:
        return [block]
    parts: dict[tuple[str, ...], Block] = {}
    for start, stop in pairwise([0, *starts[1:], len(block.header)]):
        header = block.header[start:stop]
        part = parts.setdefault(tuple(filter(None, header)), Block(block.title, header))
        lines = (Line(line.number, line.cells[start:stop]) for line in block.lines)
        part.lines += filter(filled_cells, lines)
    return list(parts.values())
