"""How the reader's own tables are drawn: the list, and the bench where one is mended."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from hqwidgets.files import sources
from hqwidgets.files.tables.drafts import Draft, Fault
from hqwidgets.locales import Translator
from hqwidgets.panels.effects import choosing
from hqwidgets.panels.house_rules.own_tables import TableBench
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, KILL, LIMBS, WEAPONS
from hqwidgets.ui.blocks import Block, Button, Fold, Group, Note, Table, TableRow
from hqwidgets.ui.builder import Ui, sentence
from hqwidgets.ui.charts import span_label

MOST_FAULTS = 6


def blocks(ui: Ui, bench: TableBench, rules: pq.Rules) -> list[Block | None]:
    """The draft if there is one, and otherwise the ways to start one."""
    t = ui.t
    if bench.draft:
        return [_bench(ui, bench, bench.draft, rules)]
    starters = (
        ui.button("copy_starter", t(f"weapon-type.{weapon}"), weapon=weapon, lang=t.lang)
        for weapon in WEAPONS
    )
    unused = rules.tables != "own" and any(each.weapon for each in rules.own_tables)
    return [
        ui.file(
            "open_table",
            t("own-tables.open"),
            "",
            sources.LARGEST_TABLE,
            paste=t("own-tables.paste"),
        ),
        ui.buttons(ui.button("export_table", t("own-tables.template"), table=None, lang=t.lang)),
        Fold(t("own-tables.from-starter"), [ui.buttons(*starters)]),
        Note(t("own-tables.unused"), tone="notice") if unused else None,
        Group("cards", [_kept(ui, each, at) for at, each in enumerate(rules.own_tables)]),
    ]


def _use(t: Translator, weapon: str | None) -> str:
    return t("own-tables.for-weapon", weapon=weapon) if weapon else t("own-tables.for-enemy")


def _kept(ui: Ui, table: pq.Table, at: int) -> Block:
    t, name = ui.t, table_view.table_name(ui.t, table)

    def button(action: str, key: str, **args: Any) -> Button:
        return ui.button(action, t(key), name=f"{t(key)}: {name}", table=at, **args)

    buttons = [
        button("edit_table", "sheet.edit", lang=t.lang),
        button("export_table", "own-tables.export", lang=t.lang),
        button("remove_table", "common.remove"),
    ]
    about = f"{_use(t, table.weapon)} · {t('own-tables.rows', n=len(table.rows))}"
    return Group("card", [Note(about), ui.buttons(*buttons)], title=name)


def _bench(ui: Ui, bench: TableBench, draft: Draft, rules: pq.Rules) -> Block:
    t, faults = ui.t, draft.faults
    uses = {each: _use(t, each) for each in (*WEAPONS, None)}
    rows = {None: t("own-tables.no-row")} | {
        at: t("own-tables.row", line=row.line, result=row.result)
        for at, row in enumerate(draft.rows)
    }
    verdict = t("own-tables.faults", n=len(faults)) if faults else t("own-tables.sound")
    following = min(limits.SCORE, max((high for _, high, _ in draft.placed), default=0) + 1)
    add = {"after": len(draft.rows) - 1, "low": following, "high": following, "lang": t.lang}
    blocks = [
        ui.text("draft.name", t("sheet.name")),
        ui.choice("draft.weapon", t("own-tables.use"), uses, style="menu"),
        ui.choice("row", t("own-tables.edit-row"), rows, style="menu"),
        None if bench.row is None else _row_form(ui, bench.row, rules),
        Note(verdict, tone="bad" if faults else "good", alert=True),
        *(_fault(ui, draft, each) for each in faults[:MOST_FAULTS]),
        *(Note(each, tone="notice") for each in draft.remarks),
        ui.buttons(
            ui.button("keep_table", t("own-tables.keep"), primary=True, disabled=bool(faults)),
            ui.button("insert_row", t("rows.add"), **add),  # type: ignore[arg-type]
            ui.button("skip_table", t("own-tables.skip" if bench.waiting else "common.cancel")),
        ),
        _preview(t, draft, bench.row),
    ]
    more = t("own-tables.more", n=len(bench.waiting)) if bench.waiting else t("own-tables.bench")
    return Group("opened", blocks, title=more)


def _fault(ui: Ui, draft: Draft, fault: Fault) -> Block:
    t, mend = ui.t, None
    if fault.missing:
        low, high = fault.missing
        label = t("own-tables.fill", results=span_label(t, range(low, high + 1)))
        mend = ui.button("insert_row", label, after=fault.row, low=low, high=high, lang=t.lang)
    elif draft.rows:
        mend = ui.button(
            "open_row", t("own-tables.mend", line=draft.rows[fault.row].line), row=fault.row
        )
    return Group("card", [Note(t.error(fault.error)), ui.buttons(mend)])


def _row_form(ui: Ui, at: int, rules: pq.Rules) -> Block:
    t, path = ui.t, f"draft.rows.{at}"
    conditions = {each: sentence(t(f"condition.{each}")) for each in CONDITIONS}
    effects = [
        ui.choice(f"{path}.conditions", t("column.conditions"), conditions, style="many"),
        ui.choice(f"{path}.limbs", t("column.limbs"), ui.labels("limb", LIMBS), style="many"),
        choosing.effect(ui, f"{path}.inflicts", t("own.inflicts"), rules),
    ]
    wounds = [
        ui.number(f"{path}.{name}", t(f"column.{name}")) for name in ("wounds", "self_wounds")
    ]
    blocks = [
        ui.text(f"{path}.result", t("own-tables.result")),
        Group("fields", wounds),
        replace(ui.text(f"{path}.text", t("pq.what-happens")), lines=3),
        Fold(t("own-tables.effects"), effects),
        ui.buttons(ui.button("delete_row", t("own-tables.delete-row"))),
    ]
    return Group("form", blocks)


def _preview(t: Translator, draft: Draft, lit: int | None) -> Table:
    spans: defaultdict[int, list[range]] = defaultdict(list)
    for low, high, at in draft.placed:
        spans[at].append(range(low, high + 1))
    rows = []
    for at, row in enumerate(draft.rows):
        results = ", ".join(span_label(t, each) for each in spans[at]) or "?"
        if draft.placed and at == draft.placed[-1][2] and len(spans[at]) == 1:
            results = t("odds.or-more", run=spans[at][0].start)
        kills = any(each.start >= KILL for each in spans[at])
        harm = table_view.harm(
            t, row.wounds or 0, row.self_wounds, kills=kills, inflicts=row.inflicts
        )
        remark = t("own-tables.wounds-unknown") if row.wounds is None else harm
        rows.append(TableRow([results, row.text, t.number(row.line)], lit=at == lit, remark=remark))
    columns = [t("column.result"), t("pq.what-happens"), t("own-tables.line")]
    return Table(t("own-tables.preview"), columns, "llr", rows)
