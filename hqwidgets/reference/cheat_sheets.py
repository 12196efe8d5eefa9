"""Each game on one page. Every number comes from the resolver."""

from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.reference import hq2_tables
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2.grid.squares import quarter_turns
from hqwidgets.resolver.hq2.healing import NATURAL_PERCENT
from hqwidgets.resolver.hq2.martial_arts import BONUS_PER_RANK
from hqwidgets.resolver.hq2.multiple_attacks import LEVELS_PER_ATTACK
from hqwidgets.resolver.hq2.wounds import FAINTING_FACE
from hqwidgets.resolver.postquimeria.attacks import FELL_SHORT, FORCIBLE
from hqwidgets.resolver.postquimeria.rolling import SUCCESS
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES, TABLE_FREE
from hqwidgets.resolver.postquimeria.tables import KILL
from hqwidgets.resolver.practice.hq2 import HalvedDice
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Definition, Definitions, Group, Note, Table, TableRow
from hqwidgets.ui.citations import cite

POOL = 54


def _briefly(t: Translator, *rules: str, **numbers: object) -> Definitions:
    entries = [
        Definition(t(f"rules.{rule}"), t(f"brief.{rule}", **numbers), citation=cite(rule, t))
        for rule in rules
    ]
    return Definitions("brief", entries)


def hq2_sheet(t: Translator) -> Group:
    """HQ2."""
    half, quarter = (
        HalvedDice(POOL, behind=True, dark=dark).solution().answer for dark in (False, True)
    )
    monk = hq2.martial_attack(7, 6, "B", [20, 20])
    blocks = [
        hq2_tables.combat_die(t),
        _briefly(t, "hq2-turn", "hq2-damage", "hq2-damage-variants"),
        _briefly(t, "hq2-multiple-attacks", every=LEVELS_PER_ATTACK),
        _briefly(t, "hq2-martial-arts", per=BONUS_PER_RANK, monk=monk.total),
        _briefly(t, "hq2-facing", cost=quarter_turns("north", "east")),
        _briefly(t, "hq2-located", full=POOL, half=half, quarter=quarter),
        _briefly(
            t, "hq2-stealth", "hq2-retreat", "hq2-missiles", "hq2-early-attack", "hq2-collision"
        ),
        *(
            replace(table, caption=t("brief.optional", title=table.caption))
            for table in (hq2_tables.criticals(t), hq2_tables.fumbles(t))
        ),
        hq2_tables.wounds(t),
        _briefly(t, "hq2-wounds", "hq2-fainting", face=FAINTING_FACE),
        _briefly(t, "hq2-natural-healing", percent=NATURAL_PERCENT),
    ]
    return Group("stack", blocks)


def _in_brief(t: Translator, row: pq.Row) -> str:
    harm = (
        "†"
        if row.low >= KILL
        else f"({row.self_wounds})"
        if row.self_wounds
        else str(row.wounds or "–")
    )
    marks = "".join(t(f"brief.mark-{each}") for each in row.conditions)
    return f"{harm}{marks}{t('row-mark.game') * (row.source == 'game')}"


def pq_sheet(t: Translator) -> Group:
    """PostQuimeria, with the numbers of the starter tables."""
    rows = [
        TableRow(
            [
                t.number(result),
                *(_in_brief(t, each.row(result)) for each in STARTER_TABLES.values()),
            ]
        )
        for result in range(1, KILL + 1)
    ]
    columns = [t("pq.result"), *(t(f"brief.{weapon}") for weapon in STARTER_TABLES)]
    blocks = [
        _briefly(t, "pq-simultaneous-turns", "pq-moves-and-actions", "pq-middle-die"),
        _briefly(
            t, "pq-checks", "pq-opposed-rolls", "pq-attack", "pq-wounds", success=SUCCESS, kill=KILL
        ),
        _briefly(t, "pq-forcing", low=FORCIBLE[0], high=FORCIBLE[-1], short=FELL_SHORT),
        _briefly(t, "pq-conditions"),
        table_view.listing(t, TABLE_FREE),
        Table(t("brief.starter"), columns, "lrrrr", rows, signs.for_sources(t, ["game"])),
        Note(t("brief.key")),
    ]
    return Group("stack", blocks)
