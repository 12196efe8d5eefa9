"""The book's fixed tables, as notebook outputs."""

from collections.abc import Callable
from dataclasses import dataclass

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.blocks import Group, Table
from hqwidgets.panels.hq2 import tables as hq2
from hqwidgets.panels.reading import as_html
from hqwidgets.panels.rulings import ruling_list, switch_list
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.hq2 import Rules
from hqwidgets.resolver.hq2.rulings import RULINGS
from hqwidgets.widgets.language import language

TABLES: dict[str, Callable[[Translator], Table | Group]] = {
    "hq2-die": hq2.combat_die,
    "hq2-criticals": hq2.criticals,
    "hq2-fumbles": hq2.fumbles,
    "hq2-runs": hq2.runs,
    "hq2-wounds": hq2.wounds,
    "hq2-fainting": hq2.fainting,
    "hq2-switches": lambda t: switch_list(t, Rules),
    "hq2-rulings": lambda t: ruling_list(t, RULINGS),
}


@dataclass(frozen=True, repr=False)
class _Printed:
    name: str
    table: Table | Group

    def __repr__(self) -> str:
        return f"book_table({self.name!r})"

    def _repr_html_(self) -> str:
        return as_html([self.table])


def book_table(name: str, lang: str | None = None) -> object:
    """One of the book's tables, such as "hq2-criticals", for a notebook to display."""
    return _Printed(name, TABLES[one_of("name", name, list(TABLES))](translator(language(lang))))
