"""The book's fixed tables, as notebook outputs."""

import re
from dataclasses import dataclass
from functools import partial
from html import escape

from hqwidgets.locales import Translator, translator
from hqwidgets.locales.language import language
from hqwidgets.reference import catalogue
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.stills import illustrated
from hqwidgets.ui.blocks import Block
from hqwidgets.widgets import reference

TABLES = catalogue.TABLES | {
    f"api-{name}": partial(reference.listing, module=name) for name in reference.MODULES
}


@dataclass(frozen=True, repr=False)
class _Printed:
    name: str
    table: Block
    folded_as: str = ""

    def __repr__(self) -> str:
        return f"book_table({self.name!r})"

    def _repr_html_(self) -> str:
        html = illustrated([self.table])
        summary = f"<summary>{escape(self.folded_as)}</summary>"
        return (
            f'<details class="hq-long-table">{summary}{html}</details>' if self.folded_as else html
        )

    def _mime_(self) -> tuple[str, str]:
        """For marimo, which styles a table only in prose, and cannot open a chapter."""
        html = re.sub(r"</?a\b[^>]*>", "", self._repr_html_())
        html = html.replace('data-align="l"', 'style="text-align:left"')
        return "text/html", f'<div class="markdown prose dark:prose-invert">{html}</div>'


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
