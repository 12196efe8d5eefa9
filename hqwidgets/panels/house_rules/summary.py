"""Everything in which a table's rules differ from the book's, in sentences, to read or to print."""

from collections.abc import Iterator
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.effects import wording
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.library import rewritten, shelves
from hqwidgets.resolver.switches import switches
from hqwidgets.ui.blocks import Block, Group, Note


def blocks(t: Translator, rules: HouseRules) -> list[Block]:
    """A group for each thing that differs, game by game."""
    groups: list[Block] = [
        Group("stack", lines, title=t("summary.title", game=t(f"house.{game}"), what=t(what)))
        for game in ("hq2", "postquimeria")
        for what, lines in _sections(t, getattr(rules, game))
        if lines
    ]
    return groups or [Note(t("summary.nothing"))]


def _sections(t: Translator, rules: Any) -> Iterator[tuple[str, list[Block]]]:
    yield "summary.switches", list(_switches(t, rules))
    if isinstance(rules, hq2.Rules):
        for table in ("critical_rows", "fumble_rows"):
            yield f"summary.{table}", _rows(t, rules, table)
    for name, kept in (shelves(rules) | {"effects": _effects(rules)}).items():
        lines: list[Block] = [Note(wording.sentence(t, e), wording.heading(t, e)) for e in kept]
        yield f"summary.{name}", lines
    if isinstance(rules, pq.Rules):
        yield "summary.tables", [b for each in rules.own_tables for b in _table(t, rules, each)]


def _switches(t: Translator, rules: Any) -> Iterator[Block]:
    for name, switch in switches(rules).items():
        if (chosen := getattr(rules, name)) != switch.options[0]:
            ours, book = (t(f"switches.{name}.{each}") for each in (chosen, switch.options[0]))
            lead = t("summary.lead", what=t(f"switches.{name}.label"))
            yield Note(t("summary.against", ours=ours, book=book), lead)


def _rows(t: Translator, rules: hq2.Rules, table: str) -> list[Block]:
    ours, book = ({r.run: r for r in getattr(each, table)} for each in (rules, hq2.Rules()))
    lines: list[Block] = [
        Note(
            t("summary.against", ours=_row(t, ours.get(run)), book=_row(t, book.get(run))),
            t("summary.run", n=run),
        )
        for run in sorted(ours | book)
        if ours.get(run) != book.get(run)
    ]
    is_idle = bool(lines) and not rules.criticals
    return lines + [Note(t("summary.criticals-off"), tone="hint")] * is_idle


def _row(t: Translator, row: hq2.Row | None) -> str:
    if row is None:
        return t("summary.no-row")
    what = row.text.strip().rstrip(".") if row.effect == "custom" else t(f"effect.{row.effect}")
    if row.inflicts:
        return t(
            "summary.and-inflicts" if what else "summary.inflicts",
            what=what,
            name=row.inflicts.name,
        )
    return what or t("effect.custom")


def _effects(rules: Any) -> tuple[OwnEffect, ...]:
    """Those that are kept, and any other that a row or a weapon inflicts."""
    found = dict.fromkeys(rules.effects)
    rewritten(rules, OwnEffect, lambda each: found.setdefault(each) or each)
    return tuple(found)


def _table(t: Translator, rules: pq.Rules, table: pq.Table) -> list[Block]:
    is_in_play = table.weapon and rules.table_for(table.weapon) == table
    use = "secret-table" if not table.weapon else "table-in-play" if is_in_play else "table-idle"
    lead = t("summary.lead", what=table_view.table_name(t, table))
    note = Note(t(f"summary.{use}", weapon=table.weapon), lead)
    return [note, table_view.listing(t, table, rules=rules)]
