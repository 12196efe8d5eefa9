"""Keeps a panel's `half_done` fields on the shelf, so that they outlast a reload.

They are written as they change, and read once, when the page opens. So each tab goes on with its
own, and a reload finds the one that was typed last.
"""

from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any, TypeVar

from hqwidgets.locales import translator
from hqwidgets.storage.codec import decode, encode, stored_fields, stored_types
from hqwidgets.storage.saves import Unfinished
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel

P = TypeVar("P", bound=Panel)

_MISFITS = (LookupError, TypeError, ValueError, ArithmeticError, AttributeError)


@cache
def _half_done(kind: Any) -> dict[str, object]:
    return {each.name: each.default for each in fields(kind) if "half_done" in each.metadata}


def of(panel: Panel, moment: str = "", beside: Collection[str] = ()) -> Unfinished | None:
    """Whatever is half done at that `moment`, and the fields that give it its meaning."""
    defaults = _half_done(type(panel))
    if not (begun := [name for name, usual in defaults.items() if getattr(panel, name) != usual]):
        return None
    named = stored_fields(type(panel)).items()
    kept = {key: getattr(panel, each.name) for key, each in named if each.name in (*begun, *beside)}
    return Unfinished(encode(kept), moment)


def are_due(shelf: Shelf, *, resumed: bool) -> bool:
    """Whether to read them: as a page opens, and when a file has been loaded."""
    return shelf.out.restocked or not (resumed or shelf.whole)


def stored(shelf: Shelf, key: str) -> Unfinished:
    """One that cannot be read counts as none."""
    shelf.want(key)
    try:
        return shelf.load(Unfinished, key) or Unfinished({})
    except _MISFITS:
        return Unfinished({})


def restored(panel: P, values: Mapping[str, object]) -> P:
    """The panel with those fields, or as it was if they do not fit it or cannot be drawn."""
    if not values:
        return panel
    named, types = stored_fields(type(panel)), stored_types(type(panel))
    try:
        changes = {named[key].name: decode(types[key], data) for key, data in values.items()}
        resumed = replace(panel, **changes)
        resumed.view(Ui(translator("en"), resumed, errands=[]))
    except _MISFITS:
        return panel
    return resumed
