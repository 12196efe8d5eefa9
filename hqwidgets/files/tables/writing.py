"""A table as a CSV file that Excel opens correctly, and that reads back unchanged."""

import csv
import io
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from hqwidgets.files.sources import told_in
from hqwidgets.files.tables.cells import guarded
from hqwidgets.files.tables.drafts import Draft
from hqwidgets.locales import Translator, translator
from hqwidgets.locales.language import language
from hqwidgets.resolver import InputError
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance

_OTHER_FORMATS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers", ".json", ".md", ".tsv")
COLUMNS = (
    "result",
    "wounds",
    "text",
    "self_wounds",
    "conditions",
    "limbs",
    "weapon",
    "name",
    "source",
)


def csv_of(rows: Iterable[Iterable[object]], t: Translator) -> str:
    """With the byte order mark that makes Excel show accents, and the separator it expects."""
    out = io.StringIO()
    csv.writer(out, delimiter=t("column.separator")).writerows(rows)
    return "\ufeff" + out.getvalue()


def as_csv(table: pq.Table, t: Translator) -> str:
    """A line for each row."""
    inflicts = any(row.inflicts for row in table.rows)
    columns = *COLUMNS, *["inflicts"] * inflicts
    lines: list[list[object]] = [[t(f"column.{name}") for name in columns]]
    for row, original in zip(Draft.of(table, t).rows, table.rows, strict=True):
        lines.append(
            [
                row.result,
                row.wounds,
                guarded(row.text),
                row.self_wounds,
                ", ".join(t(f"condition.{each}") for each in row.conditions),
                ", ".join(t(f"limb.{each}") for each in row.limbs),
                t(f"weapon-type.{table.weapon}") if table.weapon else "",
                guarded(table.name),
                t(f"row-source.{original.whose}"),
                *[guarded(row.inflicts.name) if row.inflicts else ""] * inflicts,
            ]
        )
    return csv_of(lines, t)


def write_table(table: pq.Table, path: str | PathLike[str], *, lang: str | None = None) -> None:
    """Write a table as CSV, with its headings and separator in that language."""
    t = translator(language(lang))
    with told_in(t.lang):
        text = as_csv(instance("table", table, pq.Table), t)
        if not isinstance(path, str | PathLike) or Path(path).suffix.lower() in _OTHER_FORMATS:
            raise InputError("not-csv", "path", "a name that ends in .csv")
    Path(path).write_bytes(text.encode())
