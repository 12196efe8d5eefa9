"""The fixed tables of the games, by name."""

from collections.abc import Callable
from functools import partial

from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.reference import aids, cheat_sheets, glossary
from hqwidgets.reference import hq2_tables as hq2
from hqwidgets.reference.rulings import ruling_list, switch_list
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2 import Rules
from hqwidgets.resolver.hq2.rulings import RULINGS
from hqwidgets.resolver.postquimeria import rulings as pq_rulings
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES, TABLE_FREE
from hqwidgets.ui.blocks import Block

TABLES: dict[str, Callable[[Translator], Block]] = {
    "hq2-die": hq2.combat_die,
    "hq2-criticals": hq2.criticals,
    "hq2-fumbles": hq2.fumbles,
    "hq2-runs": hq2.runs,
    "hq2-wounds": hq2.wounds,
    "hq2-fainting": hq2.fainting,
    "hq2-switches": lambda t: switch_list(t, Rules),
    "hq2-rulings": lambda t: ruling_list(t, RULINGS),
    "pq-middle-die": table_view.middle_die,
    "pq-table-free": partial(table_view.listing, table=TABLE_FREE),
    **{
        f"pq-{weapon}": partial(table_view.listing, table=table)
        for weapon, table in STARTER_TABLES.items()
    },
    "hq2-sheet": cheat_sheets.hq2_sheet,
    "pq-sheet": cheat_sheets.pq_sheet,
    "hq2-aid": aids.hq2_aid,
    "pq-aid": aids.pq_aid,
    "glossary": glossary.listing,
    "pq-switches": lambda t: switch_list(t, pq.Rules),
    "pq-rulings": lambda t: ruling_list(t, pq_rulings.RULINGS),
}
