"""Finds which column of a block holds what, and so its tables' records."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from hqwidgets.files.tables import cells
from hqwidgets.files.tables.blocks import (
    Block,
    blocks_of,
    cell_at,
    column_of,
    filled_cells,
    is_data,
    numeric_columns,
    share_of_results,
    width_of,
)
from hqwidgets.files.tables.grids import Grid
from hqwidgets.resolver.postquimeria.effects import Effect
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


def sections(grid: Grid, effects: Sequence[Effect] = ()) -> Iterator[Section]:
    """A block has several if each weapon has columns of its own, or a column tells them apart."""
    for block in blocks_of(grid):
        for weapon, columns, section in _columns(block, effects):
            _fill(section, block, columns)
            section.weapon = weapon
            yield from _by_column(section)


def passed_over(grid: Grid, found: Sequence[Section]) -> list[int]:
    """The lines that have a result and are in none of those tables."""
    seen = {number for each in found for number in (*each.skipped, *dict(each.records))}
    return [line.number for line in grid.lines if line.number not in seen and is_data(line)]


def _headed(block: Block) -> tuple[Columns, dict[Weapon, Columns]]:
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
        elif role == "type" and any(map(cells.weapon_in, column_of(block, at))):
            shared["weapon"].append(at)
        elif role and role != "type" and (role in ("result", "text") or not shared[role]):
            shared[role].append(at)
    return shared, own


def _columns(
    block: Block, effects: Sequence[Effect]
) -> Iterator[tuple[Weapon | None, Columns, Section]]:
    """For each table in the block, the columns that hold each thing."""
    shared, own = _headed(block)
    # Under "d20" and "Result", the second is the narration.
    worded = [at for at in shared["result"] if share_of_results(block, at) < 1 / 2]
    unnamed = [at for at, cell in enumerate(block.header) if not cells.heading(cell).role]
    if len(worded) < len(shared["result"]) or shared["low"] or numeric_columns(block, unnamed):
        shared["text"] = sorted(shared["text"] + worded)
        shared["result"] = [at for at in shared["result"] if at not in worded][:1]
    if shared["text"][1:] and not shared["inflicts"]:  # "Effect", beside "Description"
        shared["inflicts"] = [at for at in shared["text"] if _names_effects(block, at, effects)][
            -1:
        ]
        shared["text"] = [at for at in shared["text"] if at not in shared["inflicts"]]
    for end in ("low", "high"):  # such a heading means something else beside a column of results
        shared[end] = [] if numeric_columns(block, shared["result"]) else shared[end]
    if not (shared["text"] or own or unnamed) and _is_narration(block, shared["wounds"]):
        shared["text"] = shared.pop("wounds")
    if own and all(columns["text"] for columns in own.values()):
        shared["text"] = []
    taken = {at for columns in (shared, *own.values()) for each in columns.values() for at in each}
    guessed = _guessed(block, shared, taken, has_text=bool(own))
    shared.update({role: [at] for role, at in guessed.items()})
    spare = [at for at in range(width_of(block)) if at not in taken and at not in guessed.values()]
    unused = [cell_at(block.header, at) or str(at + 1) for at in spare if any(column_of(block, at))]
    tables: list[tuple[Weapon | None, Columns]] = [*own.items()] or [(None, {})]
    for each, columns in tables:
        filled = {role: ats for role, ats in columns.items() if ats}
        yield each, shared | filled, Section(block.title, unused=unused, guessed=guessed)


def _guessed(block: Block, known: Columns, taken: set[int], *, has_text: bool) -> dict[str, int]:
    """Columns that no heading names, going by what is in them."""
    free = [at for at in range(width_of(block)) if at not in taken and any(column_of(block, at))]
    numeric, found = numeric_columns(block, free), {}
    if numeric and not (known["result"] or known["low"]):
        ends = next((pair for pair in pairwise(numeric) if _are_ends(block, *pair)), None)
        most_varied = max(numeric, key=lambda at: len(set(column_of(block, at))))
        found = {"low": ends[0], "high": ends[1]} if ends else {"result": most_varied}
        numeric = [at for at in numeric if at not in found.values()]
    wordy = [at for at in free if share_of_results(block, at) < 1 / 2]
    if not block.header:
        found |= dict(zip(("wounds", "self_wounds"), numeric, strict=False))
        for at in wordy:
            if all(
                cells.weapon_in(cell) and not cell.split()[3:]
                for cell in column_of(block, at)
                if cell
            ):
                found["weapon"] = at
    results = [
        *known["result"],
        *known["low"],
        *(found[k] for k in ("result", "low") if k in found),
    ]
    if results and not (known.get("weapon") or known.get("name") or "weapon" in found):
        labels = (at for at in wordy if _tells_apart(block, at, results[0]))
        found |= dict(zip(["weapon"], labels, strict=False))
    wordy = [at for at in wordy if at != found.get("weapon")]
    if wordy and not (has_text or known["text"]):
        found["text"] = max(wordy, key=lambda at: sum(map(len, column_of(block, at))))
    return found


def _names_effects(block: Block, at: int, effects: Sequence[Effect]) -> bool:
    """Whether at least half of what a column says is the names of the GM's effects."""
    filled = [cell for cell in column_of(block, at) if not cells.is_blank(cell)] if effects else []
    return 0 < len(filled) <= 2 * sum(bool(cells.effect_named(cell, effects)) for cell in filled)


def _is_narration(block: Block, wounds: list[int]) -> bool:
    """Whether a column under "Damage" or the like has only words, and no count of wounds."""
    filled = [cell for at in wounds for cell in column_of(block, at) if cell]
    return any(filled) and not any(
        cell[0].isdigit() or cells.harm_in_cell(cell, kills=True) for cell in filled
    )


def _are_ends(block: Block, first: int, second: int) -> bool:
    """Whether two columns are where each range starts and ends: most follow on from the last."""
    pairs = zip(column_of(block, first), column_of(block, second), strict=True)
    found = [cells.spans(f"{low} .. {high}" if high else low) for low, high in pairs]
    ranges = [each[0] for each in found if each]
    following = sum(a.high is not None and b.low == a.high + 1 for a, b in pairwise(ranges))
    return all(found) and 2 * following >= len(ranges) and any(low != high for low, high in ranges)


def _tells_apart(block: Block, at: int, results: int) -> bool:
    """Whether results are repeated, but never under the same one of a column's few labels."""
    label = ""
    labels = [label := cell or label for cell in column_of(block, at)]
    numbers = column_of(block, results)
    is_repeated = 3 * len({*numbers}) <= 2 * len(numbers)
    is_unique = len({*zip(labels, numbers, strict=True)}) == len(numbers)
    return is_repeated and is_unique and 2 * len({*labels}) <= len(labels)


def _fill(section: Section, block: Block, columns: Columns) -> None:
    last, subheading = max(line.number for line in block.lines if is_data(line)), ""
    for line in block.lines:
        row = _realigned(line.cells, len(block.header), columns)
        record = {
            role: ": ".join(dict.fromkeys(filter(None, (cell_at(row, at) for at in ats))))
            for role, ats in columns.items()
        }
        if not record.get("result"):
            record["result"] = " .. ".join(filter(None, (record.get("low"), record.get("high"))))
        result, is_alone = record["result"], not filled_cells(line)[1:]
        is_numeric = result[:1].isdigit() and not result.split()[3:]
        is_prose = not is_numeric and (
            is_alone or line.cells == block.header or (line.number > last and result.endswith(":"))
        )
        if is_alone and cells.heading(filled_cells(line)[0]).weapon:
            subheading = filled_cells(line)[0]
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
