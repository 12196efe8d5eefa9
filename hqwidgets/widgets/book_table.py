"""The book's fixed tables, as notebook outputs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from html import escape

from hqwidgets.locales import Translator, translator
from hqwidgets.locales.language import language
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.reference import aids, cheat_sheets, glossary
from hqwidgets.reference import hq2_tables as hq2
from hqwidgets.reference.rulings import ruling_list, switch_list
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.hq2 import Rules
from hqwidgets.resolver.hq2.rulings import RULINGS
from hqwidgets.resolver.postquimeria import rulings as pq_rulings
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES, TABLE_FREE
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.html import as_html
from hqwidgets.widgets import reference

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
    **{f"api-{name}": partial(reference.listing, module=name) for name in reference.MODULES},
    "pq-switches": lambda t: switch_list(t, pq.Rules),
    "pq-rulings": lambda t: ruling_list(t, pq_rulings.RULINGS),
}


@dataclass(frozen=True, repr=False)
class _Printed:
    name: str
    table: Block
    folded_as: str = ""

    def __repr__(self) -> str:
        return f"book_table({self.name!r})"

    def _repr_html_(self) -> str:
        html = as_html([self.table])
        summary = f"<summary>{escape(self.folded_as)}</summary>"
        return (
            f'<details class="hq-long-table">{summary}{html}</details>' if self.folded_as else html
        )


def book_table(name: str, lang: str | None = None) -> object:
    """One of the book's tables, such as "hq2-criticals", for a notebook to display."""
    t = translator(language(lang))
    table = TABLES[one_of("name", name, list(TABLES))](t)
    return _Printed(name, table, _fold_title(t, name))


def _fold_title(t: Translator, name: str) -> str:
    """A table of twenty rows is folded away under one line, so as not to bury its chapter."""
    for weapon, table in STARTER_TABLES.items():
        if name == f"pq-{weapon}":
            games = sum(row.source == "game" for row in table.rows)
            return t("pq.see-rows", n=len(table.rows), games=games)
    return t("pq.see-counts") if name == "pq-middle-die" else ""
