"""A comparison as a CSV file: a column for each result, and chances from 0 to 1."""

from collections.abc import Iterable
from fractions import Fraction

from hqwidgets.files.tables.cells import guarded
from hqwidgets.files.tables.writing import csv_of
from hqwidgets.locales import Translator
from hqwidgets.panels.compare.results import KILLED, Named
from hqwidgets.resolver.estimates import interval
from hqwidgets.storage.shelf import Download

_LABELS = {"deaths": "compare.csv.deaths"}


def download(t: Translator, results: Named) -> Download:
    """The measures, who dies, and then every outcome's chance: exactly, and at least."""
    every = list(results.values())
    kind = every[0].kind

    def row(label: str, outcome: object, values: Iterable[Fraction | float | None]) -> list[object]:
        digits = ("" if each is None else f"{float(each):.10g}" for each in values)
        return [label, outcome, *(each.replace(".", t("number.point")) for each in digits)]

    rows: list[list[object]] = [
        [t("compare.csv.measure"), t(f"compare.axis.{kind}"), *map(guarded, results)]
    ]
    for measure in dict.fromkeys(name for each in every for name in each.measures):
        values = (each.measures.get(measure) for each in every)
        rows.append(row(t(_LABELS.get(measure, f"compare.column.{measure}")), "", values))
    if any(each.fights for each in every):
        rough = [
            (*interval(e.wins, e.fights), e.fights) if e.fights else (None,) * 3 for e in every
        ]
        for label, *figures in zip(("low", "high", "fights"), *rough, strict=True):
            rows.append(row(t(f"compare.csv.{label}"), "", figures))
    for who in dict.fromkeys(name for each in every for name, _ in each.falls if name):
        falls = (dict(each.falls).get(who) for each in every)
        rows.append(row(t("compare.csv.dies", who=who), "", falls))
    outcomes = sorted({outcome for each in every for outcome in each.odds or ()})
    labels = {KILLED: t("compare.killed")} if kind == "attack" else {}
    for n in outcomes:
        exactly = (each.odds.between(n, n) if each.odds else None for each in every)
        rows.append(row(t("chart.exactly"), labels.get(n, n), exactly))
    for n in outcomes:
        at_least = (each.odds.at_least(n) if each.odds else None for each in every)
        rows.append(row(t("chart.at-least"), labels.get(n, n), at_least))
    return Download(f"{t('compare.csv.name')}.csv", "text/csv", csv_of(rows, t))
