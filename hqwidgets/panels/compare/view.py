"""The table and the chart of a comparison."""

from dataclasses import replace
from fractions import Fraction

from hqwidgets.locales import Translator
from hqwidgets.panels import estimating
from hqwidgets.panels.compare import figures, overlay
from hqwidgets.panels.compare.results import Named, Result
from hqwidgets.ui.blocks import Block, Button, Fold, Group, Key, Legend, Note, Table, TableRow
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import CHART_MODES, span_label

RARE = Fraction(1, 20)


def blocks(ui: Ui, results: Named, download: Button, lit: str = "") -> list[Block | None]:
    """For a panel or part with a `chart`. A fight is about who wins, so its length is folded."""
    t, table = ui.t, _table(ui.t, results, lit)
    chart = overlay.chart(t, results, ui.panel.chart)
    mode = ui.choice("chart", t("chart.mode"), ui.labels("chart", CHART_MODES))
    if next(iter(results.values())).kind != "fight":
        brief = replace(download, label=t("compare.csv-button"), name=download.label)
        return [chart, table, Group("unprinted", [Group("line", [mode, brief])])]
    keys = [Key(overlay.mark(at), name) for at, name in enumerate(results) if results[name].odds]
    counts = sorted({each.fights for each in results.values() if each.fights})
    fights = counts and span_label(t, range(counts[0], counts[-1] + 1))
    return [
        table,
        Note(t("compare.estimated", fights=fights), tone="hint") if counts else None,
        Fold(t("compare.length"), [chart, Legend(keys), mode]) if chart else None,
        ui.buttons(download),
    ]


def _table(t: Translator, results: Named, lit: str) -> Table:
    """The measure that decides comes last, except in a fight, where its interval follows it."""
    first = next(iter(results.values()))
    columns = list(first.measures)[::-1]
    is_rough = any(each.fights for each in results.values())
    if first.kind == "fight":
        parties = {each.party for each in results.values()}
        cost = "losses" if 0 in parties else "dies" if parties == {1} else "deaths"
        columns = ["wins", "interval", cost] if is_rough else ["wins", cost, "rounds"]
    elif first.kind != "attack":
        columns.insert(0, "usual")
    rows = [
        TableRow(
            [
                t("compare.now", name=name) if name == lit else name,
                *(_cell(t, each, column, 0 if is_rough else 1) for column in columns),
            ],
            lit=name == lit,
            mark=None if each.kind == "fight" else overlay.mark(at),
        )
        for at, (name, each) in enumerate(results.items())
    ]
    headings = [t(f"compare.column.{column}") for column in ("name", *columns)]
    return Table(t("compare.table"), headings, "l" + "r" * len(columns), rows)


def _cell(t: Translator, result: Result, column: str, places: int) -> str:
    if column in ("wins", "losses", "dies"):
        return figures.share(t, result, "deaths" if column == "dies" else column, places)
    if column == "usual" and result.odds:
        return span_label(t, range(result.odds.quantile(RARE), result.odds.quantile(1 - RARE) + 1))
    if column != "interval":
        return figures.said(t, result, column)
    if not result.fights:
        return t("compare.exact")
    low, high = estimating.bounds(result.wins, result.fights)
    return t("number.percent", digits=span_label(t, range(low, high + 1)))
