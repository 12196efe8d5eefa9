"""Sheets as a CSV file that Excel opens correctly, and that reads back unchanged."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from hqwidgets.files.sheets.columns import COLUMNS
from hqwidgets.locales import Translator


def as_csv(fighters: Iterable[Any], t: Translator, game: str) -> str:
    """All that lasts between fights. A fighter's own table is written by its name alone."""
    out, columns = io.StringIO(), COLUMNS[game]
    writer = csv.writer(out, delimiter=t("column.separator"))
    writer.writerow(t(f"sheet-column.{name}") for name in columns)
    for each in fighters:
        writer.writerow(column.write(getattr(each, name), t) for name, column in columns.items())
    return "\ufeff" + out.getvalue()
