"""Reads a file of tables, whatever its kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from hqwidgets.files import sources
from hqwidgets.files.tables import cells, foundry, grids, layout, texts
from hqwidgets.files.tables.cells import Harm
from hqwidgets.files.tables.drafts import Draft, DraftRow, spelled
from hqwidgets.files.tables.grids import Grid, check_length
from hqwidgets.files.tables.layout import Record, Section
from hqwidgets.locales import Translator, translator
from hqwidgets.locales.language import language
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import several
from hqwidgets.resolver.postquimeria.rolling import SUCCESS
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, KILL, LIMBS
from hqwidgets.storage.envelope import refused

MOST_LISTED = 12


@dataclass(frozen=True)
class ReadTable:
    """A table from a file. `warnings` name every gap and overlap, and all that was assumed."""

    _draft: Draft
    _lang: str

    @property
    def warnings(self) -> tuple[str, ...]:
        """Each in a sentence."""
        faults = (translator(self._lang).error(each.error) for each in self._draft.faults)
        return (*faults, *self._draft.remarks)

    @property
    def rows(self) -> tuple[pq.Row, ...]:
        """Every row, from the lowest result up."""
        return tuple(self._worded(*each) for each in self._draft.placed)

    @property
    def table(self) -> pq.Table:
        """The table to play with. It cannot have a gap or an overlap."""
        with sources.told_in(self._lang):
            return self._draft.table()

    def row(self, result: int) -> pq.Row:
        """The one row for a result. One beyond either end reads the end row."""
        placed = self._draft.placed
        result = max(placed[0][0], min(max(high for _, high, _ in placed), result))
        found = [each for each in placed if each[0] <= result <= each[1]]
        with sources.told_in(self._lang):
            if len(found) != 1:
                raise InputError("one-row-each", "result", "one row for it", {"result": result})
        return self._worded(*found[0])

    def _worded(self, low: int, high: int, at: int) -> pq.Row:
        return replace(self._draft.finished(low, high, at), text=self._draft.rows[at].text)


def read_table(
    source: sources.Source,
    weapon: str | None = None,
    *,
    lang: str | None = None,
    effects: Iterable[pq.Effect] = (),
) -> ReadTable:
    """A table from a path, bytes or an open file: CSV, TSV, Markdown, .xlsx or Foundry's.

    `weapon` picks one of several, by its type of weapon or its name. A row inflicts the one
    of `effects` that it names.
    """
    t = translator(language(lang))
    with sources.told_in(t.lang):
        data, name = sources.taken(source, sources.LARGEST_TABLE)
        known = several("effects", effects, pq.Effect, limits.EFFECTS)
        draft = _picked(t, drafts_in(data, name, t, known), weapon, PurePath(name).stem)
        for fault in draft.unreadable():
            raise fault.error
    return ReadTable(draft, t.lang)


def _picked(t: Translator, drafts: list[Draft], wanted: str | None, stem: str) -> Draft:
    if wanted is not None:
        weapon = cells.weapon_in(wanted)
        named = [each for each in drafts if sources.folded(each.name) == sources.folded(wanted)]
        if matching := named or [each for each in drafts if weapon and each.weapon == weapon]:
            return matching[0]
        if weapon and len(drafts) == 1 and drafts[0].weapon is None:
            return replace(drafts[0], weapon=weapon)
        if len(drafts) == 1 and sources.folded(wanted) == sources.folded(stem):
            return drafts[0]
    elif len(drafts) == 1:
        return drafts[0]
    options = t.listed([each.weapon or each.name for each in drafts])
    raise InputError("which-table", "weapon", f"one of {options}", {"options": options})


def drafts_in(
    data: bytes, file_name: str, t: Translator, effects: Sequence[pq.Effect] = ()
) -> list[Draft]:
    """Every table in a file, as far as it can be understood."""
    found = [(grid, _sections(grid, effects)) for grid in _grids(data)]
    # A sheet of notes may have a number in it, and is no table for that.
    sure = [(grid, [each for each in some if _is_sure(grid, each)]) for grid, some in found]
    found = sure if any(some for _, some in sure) else found
    count = sum(len(some) for _, some in found)
    if not count:
        raise refused("no-table", "a column of results")
    check_length(count, limits.OWN_TABLES, "tables")
    stem, drafts = "" if count > 1 else PurePath(file_name).stem, []
    elsewhere = _left_out([grid for grid, some in found if not some], t)
    for grid, some in found:
        remarks = _remarks({**grid.remarks, "passed-over": layout.passed_over(grid, some)}, t)
        for section in some:
            draft = _named(_Reading(section, t, effects).draft(), grid, section, stem)
            drafts.append(replace(draft, remarks=(*draft.remarks, *remarks, *elsewhere)))
    return list(_told_apart(drafts))


def _sections(grid: Grid, effects: Sequence[pq.Effect]) -> list[Section]:
    found = layout.sections(grid, effects)
    return [each for each in found if any(record["result"] for _, record in each.records)]


def _is_sure(grid: Grid, section: Section) -> bool:
    is_range = any(not record["result"].isdigit() for _, record in section.records)
    return bool(section.records[1:] or not section.guessed or (grid.is_titled and is_range))


def _named(draft: Draft, grid: Grid, section: Section, stem: str) -> Draft:
    if "name" in section.records[0][1]:  # our own exports have that column, and are exact
        return replace(draft, name=section.name[: limits.NAME].strip(), weapon=section.weapon)
    titled = cells.heading(section.title).weapon or grid.weapon
    fallback = "" if section.weapon else (section.title if grid.is_titled else "") or stem
    name = (section.name or fallback or section.title)[: limits.NAME].strip()
    return replace(draft, name=name, weapon=section.weapon or cells.weapon_in(stem) or titled)


def _told_apart(drafts: list[Draft]) -> Iterator[Draft]:
    """Tables with the same name and weapon are numbered, so that each can be asked for."""
    counts, seen = Counter((each.name, each.weapon) for each in drafts), Counter[object]()
    for draft in drafts:
        seen[key := (draft.name, draft.weapon)] += 1
        numbered = f"{draft.name[: limits.NAME - 3]} {seen[key]}".strip()
        yield replace(draft, name=numbered) if counts[key] > 1 else draft


def _left_out(unread: list[Grid], t: Translator) -> list[str]:
    """About the parts of a file that gave no table."""
    remarks: defaultdict[str, list[int | str]] = defaultdict(list)
    for grid in unread:
        for line in grid.lines[:1]:
            remarks["no-results"].append((grid.name or " ".join(line.cells))[: limits.NAME])
        for code, lines in grid.remarks.items():
            remarks[code] += lines
    return _remarks(remarks, t)


def _remarks(noted: Mapping[str, Sequence[int | str]], t: Translator) -> list[str]:
    return [
        t(f"remark.{code}", n=len(lines), lines=sources.some(lines, MOST_LISTED))
        for code, lines in noted.items()
        if lines
    ]


def _grids(data: bytes) -> list[Grid]:
    if kind := sources.binary_kind(data):
        if kind == "zip":
            return grids.of_workbook(data)
        raise refused("not-a-table", "a table", kind=kind)
    text = sources.decoded(data)
    if re.match(r"\s*(\{(?!\{)|\[\s*[{\]])", text):
        return foundry.grids(text)
    if foundry.is_yaml(text):
        raise refused("foundry-yaml", "a RollTable exported as JSON")
    if re.match(r"\s*<(\?xml|!doctype|html|quest|table|meta)", text, re.IGNORECASE):
        raise refused("not-a-table", "a table", kind="map" if "<quest" in text else "document")
    return texts.grids(text)


class _Reading:
    """Turns records into rows, and notes the lines on which it had to assume something."""

    def __init__(self, section: Section, t: Translator, effects: Sequence[pq.Effect]) -> None:
        self.section, self.t, self.effects = section, t, effects
        self.labels: dict[str, None] = {}
        self.noted: defaultdict[str, list[int]] = defaultdict(list)

    def draft(self) -> Draft:
        section, t = self.section, self.t
        rows = [row for number, record in section.records for row in self._rows(number, record)]
        check_length(len(rows), limits.RESULT_ROWS)
        remarks = [
            t("remark.guessed", column=at + 1, role=role) for role, at in section.guessed.items()
        ]
        remarks += [t("remark.unused", column=name[: limits.NAME]) for name in section.unused]
        remarks += _remarks({"skipped": list(dict.fromkeys(section.skipped)), **self.noted}, t)
        remarks += _remarks({"labels": list(self.labels)}, t)
        return Draft(tuple(rows), remarks=tuple(remarks))

    def _rows(self, line: int, record: Record) -> Iterator[DraftRow]:
        text = cells.unguarded(record.get("text", ""))
        if "name" not in record:  # our own exports have that column, and are exact
            text = text.replace("\xa0", " ").replace(" ### ", ": ")
        if len(text) > limits.NARRATION:
            raise refused("row-too-long", "shorter text", line=line, high=limits.NARRATION)
        conditions, odd = cells.named(record.get("conditions", ""), "condition", CONDITIONS)
        limbs, odder = cells.named(record.get("limbs", ""), "limb", LIMBS)
        self.noted["no-text"] += [line] * (not text)
        self.noted["unknown-effects"] += [line] * bool(odd or odder)
        result = record["result"][: cells.LONGEST + 1]
        row = DraftRow(line, result, None, text, conditions=conditions, limbs=limbs)  # type: ignore[arg-type]
        if cell := record.get("inflicts"):
            row = replace(row, inflicts=self._effect(cell))

        spans = cells.spans(result) or [cells.Span(0, 0)]
        low = min(-limits.SCORE if each.low is None else each.low for each in spans)
        high = max(limits.SCORE if each.high is None else each.high for each in spans)
        own = cells.harm_in_cell(record.get("self_wounds") or "0", kills=False)
        told = cells.harms_in_text(text)
        if cell := record.get("wounds"):
            harm = cells.harm_in_cell(cell, kills=low >= KILL)
        elif told is None or own is None:
            harm = None
        elif told:
            harm = self._from_text(
                line, told, is_odd=high < SUCCESS or cells.mentions_attacker(text)
            )
        else:
            yield from self._by_general_rule(replace(row, self_wounds=max(own)), low, high)
            return
        if harm and own:
            row = replace(row, wounds=harm.wounds, self_wounds=max(*own, harm.self_wounds))
        yield row

    def _effect(self, cell: str) -> pq.Effect | None:
        """A name that the GM has no effect for is kept, as a label."""
        if (known := cells.effect_named(cell, self.effects)) or cells.is_blank(cell):
            return known
        label = pq.Effect(cells.unguarded(cell).strip()[: limits.NAME])
        self.labels[label.name] = None
        return label

    def _from_text(self, line: int, told: set[Harm], *, is_odd: bool) -> Harm | None:
        wounds, own = ({each[side] for each in told} - {0} for side in (0, 1))
        self.noted["whose-wounds"] += [line] * bool(is_odd and wounds and not own)
        return None if len(wounds) > 1 or len(own) > 1 else Harm(sum(wounds), sum(own))

    def _by_general_rule(self, row: DraftRow, low: int, high: int) -> Iterator[DraftRow]:
        """11 or more wounds. A row that spans both sides of that becomes two."""
        self.noted["assumed"] += [row.line] * (high >= SUCCESS and low < KILL)
        spans = cells.spans(row.result)
        if low < SUCCESS <= high and len(spans) == 1:
            first, last = spans[0]
            below = f"≤{SUCCESS - 1}" if first is None else spelled(self.t, first, SUCCESS - 1)
            above = f"{SUCCESS}+" if last is None else spelled(self.t, SUCCESS, last)
            yield from (replace(row, result=below, wounds=0), replace(row, result=above, wounds=1))
        else:
            yield replace(row, wounds=None if low < SUCCESS <= high else int(low >= SUCCESS))
