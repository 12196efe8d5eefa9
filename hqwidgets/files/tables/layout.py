"""Finds the tables in a grid: their titles, their headers, and which column holds what."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from hqwidgets.files.tables import cells
from hqwidgets.files.tables.grids import Grid, Line
from hqwidgets.resolver.postquimeria.tables import Weapon

# A row's cells by what they hold: "result", "text", "wounds" and the others of `cells.heading`.
Record = dict[str, str]
# The positions of the columns that hold each of those.
Columns = dict[str, list[int]]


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
    for block in (part for whole in _blocks(grid) for part in _side_by_side(whole)):
        for weapon, columns, section in _columns(block):
            _fill(section, block, columns)
            section.weapon = weapon
            yield from _by_column(section)


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def _is_data(line: Line) -> bool:
    return any(cells.spans(cell) for cell in line.cells)


def _is_header(line: Line, last: _Block) -> bool:
    """In the middle of a table it takes more than one likely word to make a header."""
    filled = _filled(line)
    if not filled[1:] or _is_data(line) or any(map(cells.is_date, filled)):
        return False
    known = sum(bool(cells.heading(cell).role) for cell in filled)
    is_inside = known and any(map(_is_data, last.lines))
    return known >= len(filled) / 2 or line.cells == last.header if is_inside else bool(known)


def _title(block: _Block) -> str:
    """Take off the end of a block the lines that are really the next table's introduction."""
    has_data, above = any(map(_is_data, block.lines)), []
    while block.lines and not (
        has_data and (_filled(block.lines[-1])[1:] or _is_data(block.lines[-1]))
    ):
        above.append(_filled(block.lines.pop())[0])
    likely = [each for each in above if each.startswith("#") or cells.heading(each).weapon]
    return [*likely, *above, ""][0].lstrip("# ")


def _blocks(grid: Grid) -> list[_Block]:
    """A header starts a new table if it differs from the last one or has a title of its own."""
    blocks = [_Block(grid.name, [])]
    for line in grid.lines:
        last = blocks[-1]
        if not _is_header(line, last):
            last.lines.append(line)
        elif not last.lines and any(cells.heading(cell).weapon for cell in last.header):
            pairs = zip_longest(last.header, line.cells, fillvalue="")
            last.header = [" ".join(dict.fromkeys(filter(None, pair))) for pair in pairs]
        elif (title := _title(last)) or line.cells != last.header:
            blocks.append(_Block(title or grid.name, line.cells))
    if blocks[1:]:  # rows above the first header are its own, if they fit under it
        first, header = blocks.pop(0), blocks[0].header
        results = [at for at, cell in enumerate(header) if cells.heading(cell).role == "result"]
        blocks[0].lines[:0] = [
            line
            for line in first.lines
            if any(cells.spans(_cell(line.cells, at)) for at in results)
        ]
    return [block for block in blocks if any(map(_is_data, block.lines))]


def _side_by_side(block: _Block) -> list[_Block]:
    """Each column of results starts a part. Parts under the same headings are one table, folded."""
    headings = enumerate(map(cells.heading, block.header))
    starts = [at for at, each in headings if each.role == "result" and _share(block, at) >= 1 / 2]
    if not starts[1:] or starts[1] == starts[0] + 1:
        return [block]
    parts: dict[tuple[str, ...], _Block] = {}
    for start, stop in pairwise([0, *starts[1:], len(block.header)]):
        header = block.header[start:stop]
        part = parts.setdefault(tuple(filter(None, header)), _Block(block.title, header))
        lines = (Line(line.number, line.cells[start:stop]) for line in block.lines)
        part.lines += filter(_filled, lines)
    return list(parts.values())


def _headed(block: _Block) -> tuple[Columns, dict[Weapon, Columns]]:
    """The columns that are common to every table in a block, and each weapon's own."""
    shared: Columns = defaultdict(list)
    own: dict[Weapon, Columns] = defaultdict(lambda: defaultdict(list))
    headings = [cells.heading(cell) for cell in block.header]
    armed = [(at, each.weapon) for at, each in enumerate(headings) if each.weapon]
    for at, (role, weapon) in enumerate(headings):
        alike = [other for other, each in enumerate(headings) if each == (role, None)]
        if weapon and role:
            own[weapon]["text" if role == "result" else role].append(at)
        elif armed and role in ("wounds", "self_wounds") and alike[1:]:
            # One beside each weapon: all before theirs, or all after.
            before = [each for other, each in armed if other < at]
            after = [each for other, each in armed if other > at]
            own[after[0] if alike[0] < armed[0][0] and after else before[-1]][role].append(at)
        elif role == "type" and any(map(cells.weapon_in, _column(block, at))):
            shared["weapon"].append(at)
        elif role and role != "type" and (role in ("result", "text") or not shared[role]):
            shared[role].append(at)
    return shared, own


def _columns(block: _Block) -> Iterator[tuple[Weapon | None, Columns, Section]]:
    """For each table in the block, the columns that hold each thing."""
    shared, own = _headed(block)
    # Under "d20" and "Result", the second is the narration.
    worded = [at for at in shared["result"] if _share(block, at) < 1 / 2]
    if len(worded) < len(shared["result"]) or shared["low"]:
        shared["text"] = sorted(shared["text"] + worded)
        shared["result"] = [at for at in shared["result"] if at not in worded][:1]
    if own and all(columns["text"] for columns in own.values()):
        shared["text"] = []
    taken = {at for columns in (shared, *own.values()) for each in columns.values() for at in each}
    guessed = _guessed(block, shared, taken, has_text=bool(own))
    shared.update({role: [at] for role, at in guessed.items()})
    spare = [at for at in range(_width(block)) if at not in taken and at not in guessed.values()]
    unused = [_cell(block.header, at) or str(at + 1) for at in spare if any(_column(block, at))]
    tables: list[tuple[Weapon | None, Columns]] = [*own.items()] or [(None, {})]
    for each, columns in tables:
        filled = {role: ats for role, ats in columns.items() if ats}
        yield each, shared | filled, Section(block.title, unused=unused, guessed=guessed)


def _guessed(block: _Block, known: Columns, taken: set[int], *, has_text: bool) -> dict[str, int]:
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


def _fill(section: Section, block: _Block, columns: Columns) -> None:
    last, subheading = max(line.number for line in block.lines if _is_data(line)), ""
    for line in block.lines:
        row = _realigned(line.cells, len(block.header), columns)
        record = {
            role: ": ".join(dict.fromkeys(filter(None, (_cell(row, at) for at in ats))))
            for role, ats in columns.items()
        }
        if not record.get("result"):
            record["result"] = " .. ".join(filter(None, (record.get("low"), record.get("high"))))
        result, is_alone = record["result"], not _filled(line)[1:]
        is_numeric = result[:1].isdigit() and not result.split()[3:]
        is_prose = not is_numeric and (is_alone or (line.number > last and result.endswith(":")))
        if is_alone and cells.heading(_filled(line)[0]).weapon:
            subheading = _filled(line)[0]
        elif not cells.spans(result) and (is_prose or cells.heading(result).role == "result"):
            section.skipped.append(line.number)
        else:
            section.records.append((line.number, {"weapon": subheading} | record))


def _realigned(row: list[str], width: int, columns: Columns) -> list[str]:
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
