"""Finds the tables in a grid: their titles, their headers, and which column holds what."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from hqwidgets.files.tables import cells
from hqwidgets.files.tables.grids import Grid, Line
from hqwidgets.resolver.postquimeria.tables import Weapon

# A row's cells by what they hold: "result", "text", "wounds" and the others of `cells.heading`.
Record = dict[str, str]


@dataclass
class Section:
    """One table's rows, by their numbers in the file, and what else was found there."""

    title: str = ""
    weapon: Weapon | None = None
    name: str = ""
    records: list[tuple[int, Record]] = field(default_factory=list)
    skipped: list[int] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    guessed: dict[str, int] = field(default_factory=dict)


@dataclass
class _Block:
    title: str
    header: list[str]
    lines: list[Line] = field(default_factory=list)


def sections(grid: Grid) -> Iterator[Section]:
    """Tables may lie one under another, side by side, or mixed with a column to tell them apart."""
    for block in _blocks(grid):
        for weapon, columns, section in _columns(block):
            _fill(section, block, columns)
            section.weapon = weapon
            yield from _by_column(section)


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def _is_data(line: Line) -> bool:
    return any(cells.spans(cell) for cell in line.cells)


def _is_header(line: Line) -> bool:
    known = [cell for cell in line.cells if cells.heading(cell) or cells.weapon_in(cell)]
    return (
        bool(_filled(line)[1:] and known)
        and not _is_data(line)
        and not any(map(cells.is_date, line.cells))
    )


def _blocks(grid: Grid) -> list[_Block]:
    """A header starts a new table if it differs from the last one or has a title of its own."""
    blocks = [_Block(grid.name, [])]
    for line in grid.lines:
        last = blocks[-1]
        has_data = _is_header(line) and any(map(_is_data, last.lines))
        headings = sum(bool(cells.heading(cell)) for cell in line.cells)
        if not _is_header(line) or (
            has_data and headings < len(_filled(line)) / 2 and line.cells != last.header
        ):
            last.lines.append(line)
            continue
        title = ""
        while last.lines and not (
            has_data and (_filled(last.lines[-1])[1:] or _is_data(last.lines[-1]))
        ):
            above = _filled(last.lines.pop())[0]
            title = above if not title or cells.weapon_in(above) else title
        if title or line.cells != last.header:
            blocks.append(_Block(title or grid.name, line.cells))
    headed = [block for block in blocks if block.header and block.lines]
    return [block for block in headed or blocks if any(map(_is_data, block.lines))]


def _columns(block: _Block) -> Iterator[tuple[Weapon | None, dict[str, list[int]], Section]]:
    """For each table in the block, the columns that hold each thing."""
    shared: dict[str, list[int]] = defaultdict(list)
    own: dict[Weapon, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    roles = [cells.heading(cell) for cell in block.header]
    weapon = None
    for at, (cell, role) in enumerate(zip(block.header, roles, strict=True)):
        if named := cells.weapon_in(cell):
            weapon = named
            own[weapon][role if role in ("wounds", "self_wounds") else "text"].append(at)
        elif weapon and role in ("wounds", "self_wounds") and roles.count(role) > 1:
            own[weapon][role].append(at)
        elif role:
            shared[role].append(at)

    # Under "d20" and "Result", the second is the narration.
    worded = [at for at in shared["result"] if _share(block, at) < 1 / 2]
    if len(worded) < len(shared["result"]) or shared["low"]:
        shared["text"] = sorted(shared["text"] + worded)
        shared["result"] = [at for at in shared["result"] if at not in worded][:1]
    taken = {at for columns in (shared, *own.values()) for each in columns.values() for at in each}
    guessed = _guessed(block, shared, taken, has_text=bool(own))
    shared.update({role: [at] for role, at in guessed.items()})
    spare = [at for at in range(_width(block)) if at not in taken and at not in guessed.values()]
    unused = [_cell(block.header, at) or str(at + 1) for at in spare if any(_column(block, at))]
    tables: list[tuple[Weapon | None, dict[str, list[int]]]] = [*own.items()] or [(None, {})]
    for each, columns in tables:
        yield each, shared | columns, Section(block.title, unused=unused, guessed=guessed)


def _guessed(
    block: _Block, known: dict[str, list[int]], taken: set[int], *, has_text: bool
) -> dict[str, int]:
    """Columns that no heading names, going by what is in them."""
    free = [at for at in range(_width(block)) if at not in taken and any(_column(block, at))]
    numeric = [at for at in free if _share(block, at) >= 1 / 2]
    found = {}
    if numeric and not (known["result"] or known["low"]):
        found["result"] = max(numeric, key=lambda at: len(set(_column(block, at))))
        numeric.remove(found["result"])
    wordy = [at for at in free if _share(block, at) < 1 / 2]
    if not block.header:
        found |= dict(zip(("wounds", "self_wounds"), numeric, strict=False))
        for at in wordy:
            if all(
                cells.weapon_in(cell) and not cell.split()[3:]
                for cell in _column(block, at)
                if cell
            ):
                found["weapon"] = at
    wordy = [at for at in wordy if at != found.get("weapon")]
    if wordy and not (has_text or known["text"]):
        found["text"] = max(wordy, key=lambda at: sum(map(len, _column(block, at))))
    return found


def _width(block: _Block) -> int:
    return len(block.header) or max(len(line.cells) for line in block.lines)


def _cell(row: Sequence[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def _column(block: _Block, at: int) -> list[str]:
    return [_cell(line.cells, at) for line in block.lines if _filled(line)[1:] and _is_data(line)]


def _share(block: _Block, at: int) -> float:
    """How much of a column reads as results, or as the dates that Excel makes of them."""
    filled = [cell for cell in _column(block, at) if cell]
    return sum(bool(cells.spans(cell)) or cells.is_date(cell) for cell in filled) / max(
        1, len(filled)
    )


def _fill(section: Section, block: _Block, columns: dict[str, list[int]]) -> None:
    for line in block.lines:
        row = _realigned(line.cells, len(block.header), columns)
        record = {
            role: ": ".join(filter(None, (_cell(row, at) for at in ats)))
            for role, ats in columns.items()
        }
        if not record.get("result"):
            record["result"] = " .. ".join(filter(None, (record.get("low"), record.get("high"))))
        result = record["result"]
        is_prose = not _filled(line)[1:] and not (result[:1].isdigit() and not result.split()[3:])
        if not cells.spans(result) and (is_prose or cells.heading(result) == "result"):
            section.skipped.append(line.number)
        else:
            section.records.append((line.number, record))


def _realigned(row: list[str], width: int, columns: dict[str, list[int]]) -> list[str]:
    """A line typed by hand may have bare commas, in "13,14" or in its narration."""
    if not width or not any(row[width:]):
        return row
    row = list(row)
    for at in columns["result"]:
        while (
            any(row[width:])
            and len(cells.spans(joined := f"{row[at]},{row[at + 1]}")) == 1
            and row[at + 1] != "0"
        ):
            row[at : at + 2] = [joined]
    while len(row) > width and not row[-1]:
        row.pop()
    for at in columns["text"][-1:]:
        stop = at + 1 + len(row) - width
        row[at:stop] = [", ".join(row[at:stop])]
    return row


def _by_column(section: Section) -> Iterator[Section]:
    """Split by the columns of weapon and table. A blank there, as in merged cells, is as above."""
    labels, label = [], ("", "")
    for _, record in section.records:
        given = record.get("weapon", ""), cells.unguarded(record.get("name", ""))
        labels.append(label := given if any(given) else label)
    keys = [
        (cells.weapon_in(weapon), name or ("" if cells.weapon_in(weapon) else weapon))
        for weapon, name in labels
    ]
    tables: dict[tuple[Weapon | None, str], list[tuple[int, Record]]] = defaultdict(list)
    for key, numbered in zip(keys, section.records, strict=True):
        tables[key].append(numbered)
    for (weapon, name), records in tables.items():
        yield replace(section, weapon=weapon or section.weapon, name=name, records=records)
