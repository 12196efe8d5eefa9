"""An author's numbers, lists and dicts as the book writes them."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from math import floor, isfinite, log10
from numbers import Real
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.locales.sentences import describe
from hqwidgets.panels.live.arguments import refused
from hqwidgets.resolver.shown import Chance
from hqwidgets.ui.blocks import Block, Group, Note, Table, TableRow

MOST_ROWS = 200
MOST_PLACES = 8
NARROW = 4  # so many columns fit a phone


def is_number(value: object) -> bool:
    """Of any kind, numpy's too."""
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def written(t: Translator, value: Any) -> str:
    """One value. A decimal has two places, or three figures if it is under 1."""
    if value is None or isinstance(value, str):
        return "–" if value is None else str(value)
    if isinstance(value, bool):
        return t("live.yes" if value else "live.no")
    if is_number(value):
        return t.percent(value) if isinstance(value, Chance) else _number(t, value)
    if isinstance(value, list | tuple):
        return ", ".join(written(t, each) for each in value)
    if said := describe(value, t.lang):
        return said
    raise refused("cell", "return", kind=type(value).__name__)


def _number(t: Translator, value: Any) -> str:
    if hasattr(value, "__index__"):
        return t.number(int(value))
    if not isfinite(value := float(value)):
        return str(value)
    places = 2 - floor(log10(abs(value))) if 0 < abs(value) < 1 else 2
    return t.decimal(Fraction(f"{value:.12g}"), min(places, MOST_PLACES))


def is_table(value: Any) -> bool:
    """A dict, a list of dicts or a list of rows."""
    if isinstance(value, Mapping):
        return True
    return isinstance(value, list | tuple) and any(
        all(isinstance(row, kind) for row in value) for kind in (dict, list | tuple)
    )


def table(t: Translator, value: Any) -> list[Block]:
    """Columns of numbers are set to the right."""
    heads, rows = _headed(t, value)
    width = max(len(row) for row in (heads, *rows))
    if not width:
        return []
    shown = [[*row, *[None] * (width - len(row))] for row in rows[:MOST_ROWS]]
    heads = [*heads, *range(len(heads) + 1, width + 1)]
    align = "l" + "".join(
        "r" if all(row[at] is None or is_number(row[at]) for row in shown) else "l"
        for at in range(1, width)
    )
    lines = [TableRow([written(t, cell) for cell in row]) for row in shown]
    drawn = Table("", [written(t, head) for head in heads], align, lines)
    cut = [Note(t("site.cut"))] if rows[MOST_ROWS:] else []
    return [Group("wide", [drawn]) if width > NARROW else drawn, *cut]


def _headed(t: Translator, value: Any) -> tuple[Sequence[Any], Sequence[Sequence[Any]]]:
    if isinstance(value, Mapping):
        if all(isinstance(each, dict) for each in value.values()):
            return _headed(t, [{t("live.name"): key, **row} for key, row in value.items()])
        if all(isinstance(each, list | range) for each in value.values()):
            return list(value), list(zip_longest(*value.values()))
        return [t("live.name"), t("live.value")], list(value.items())
    first, *rest = value
    if isinstance(first, dict):
        keys = list(dict.fromkeys(key for row in value for key in row))
        return keys, [[row.get(key) for key in keys] for row in value]
    if hasattr(first, "_fields"):
        return first._fields, value
    return (first, rest) if rest and all(isinstance(each, str) for each in first) else ([], value)
