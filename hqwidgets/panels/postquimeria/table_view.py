"""How a table of results is shown. A row never appears without saying whose it is."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil

from hqwidgets.locales import Translator
from hqwidgets.panels.effects import wording
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.attacks import Outcome
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.rolling import KEEPS, SIDES, SUCCESS, THROWN, die_odds
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.postquimeria.starter_tables import TABLE_FREE
from hqwidgets.resolver.postquimeria.tables import KILL
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Key, Note, Table, TableRow
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import FULL_HEIGHT, span_label


def story(t: Translator, row: pq.Row) -> str:
    """A row's narration, and the mark that says whose it is."""
    return (t(f"row.{row.key}") if row.key else row.text) + t(f"row-mark.{row.whose}")


def story_note(t: Translator, blow: pq.Blow) -> Note:
    """What a blow looked like, and whose words those are."""
    limb = f" {t('pq.limb', limb=blow.limb)}" if blow.limb else ""
    return Note(story(t, blow.row) + limb, tone="notice", signs=key(t, [blow.row]))


def key(t: Translator, rows: Iterable[pq.Row]) -> list[Key]:
    """What the marks on those rows mean."""
    return signs.for_sources(t, (row.whose for row in rows))


def harm(
    t: Translator, wounds: int, self_wounds: int, *, kills: bool, inflicts: pq.Effect | None
) -> str:
    """What a result does, in a few words."""
    parts = [t("pq.kills")] if kills else [t("pq.wounds", n=wounds)] if wounds else []
    if self_wounds:
        parts.append(t("pq.self-wounds", n=self_wounds))
    told = t.listed(parts) if parts else t("pq.no-wound")
    return t("own.row-and", row=told, name=inflicts.name) if inflicts and not kills else told


def row_harm(t: Translator, row: pq.Row, rules: pq.Rules) -> str:
    """The same for a row, under the house rules."""
    strict = rules.edged_eleven == "always-wounds" and row.low == row.high == SUCCESS
    effect = harm(
        t,
        max(row.wounds, int(strict)),
        row.self_wounds,
        kills=row.low >= KILL,
        inflicts=row.inflicts,
    )
    return t("pq.by-house-rule", effect=effect) if strict and not row.wounds else effect


def reading(t: Translator, blow: pq.Blow) -> str:
    """The row that a blow read, and what it did."""
    effect = harm(t, blow.wounds, blow.self_wounds, kills=blow.kills, inflicts=blow.row.inflicts)
    kinds = {each.kind for each in blow.steps}
    how = "forced-row" if "forced" in kinds else "fell-short" if "fell-short" in kinds else "reads"
    return t(f"table-attack.{how}", result=blow.result, effect=effect)


def borne(t: Translator, fighter: pq.Fighter) -> list[str]:
    """Each effect on a living fighter with its turns left, and then those that are coming."""
    coming = (t("own.coming", name=each.name) for each in fighter.coming)
    return [] if fighter.dead else [*(wording.chip(t, e).text for e in fighter.effects), *coming]


def table_name(t: Translator, table: pq.Table) -> str:
    """Its own name, or else what it is for."""
    if table == TABLE_FREE:
        return t("rules.pq-table-free")
    return table.name or t(f"pq-table.{table.weapon or 'secret'}")


def results(t: Translator, table: pq.Table, row: pq.Row) -> str:
    """The results that read a row. The end rows are open."""
    if row is table.rows[-1]:
        return t("odds.or-more", run=row.low)
    return (
        t("pq.or-less", n=row.high)
        if row is table.rows[0]
        else span_label(t, range(row.low, row.high + 1))
    )


def listing(
    t: Translator,
    table: pq.Table,
    odds: Mapping[Outcome, Fraction] | None = None,
    lit: pq.Row | None = None,
    rules: pq.Rules = BOOK_RULES,
) -> Table:
    """Every row, with its chance if there are `odds`."""
    chances = dict.fromkeys(table.rows, Fraction(0))
    for outcome, chance in (odds or {}).items():
        chances[outcome.row] += chance
    top, lines = max(chances.values()), []
    for row, chance in chances.items():
        lines.append(
            TableRow(
                [results(t, table, row), story(t, row), *([t.percent(chance)] if odds else [])],
                lit=row == lit,
                remark=row_harm(t, row, rules),
                bar=ceil(FULL_HEIGHT * chance / top) if odds else None,
            )
        )
    columns = [t("pq.result"), t("pq.what-happens"), *([t("odds.chance")] if odds else [])]
    return Table(table_name(t, table), columns, "llr"[: len(columns)], lines, key(t, table.rows))


def choices(t: Translator, tables: Iterable[pq.Table]) -> dict[str, str]:
    """A menu of secret tables by key, after the weapon's."""
    return {"": t("pq-sheet.weapons-table")} | {each.key: table_name(t, each) for each in tables}


def no_own_tables(ui: Ui, rules: pq.Rules) -> Note | None:
    """Where to get tables of one's own, for a reader who has chosen them and has none."""
    lacking = rules.tables == "own" and not any(each.weapon for each in rules.own_tables)
    return ui.note(ui.t("pq.no-own-tables"), tone="notice", rule=Rule.TABLES) if lacking else None


def middle_die(t: Translator) -> Table:
    """How often each face is kept, of every possible roll."""
    rolls = SIDES**THROWN
    rows = [
        TableRow([t.number(face), *(t.number(int(rolls * die_odds(k)[face])) for k in KEEPS)])
        for face in die_odds()
    ]
    columns = [t("pq.face"), *(t(f"keep.{keep}") for keep in KEEPS)]
    return Table(t("pq.counts-caption", rolls=rolls), columns, "lrrr", rows)
