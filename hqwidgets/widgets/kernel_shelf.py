"""The shelf in a notebook, which is the kernel's memory.

House rules, rosters and bestiaries are common to every widget, as they are on the site. Each widget
has fights of its own, so that several can stand in one notebook.
"""

from collections import ChainMap
from collections.abc import Callable
from weakref import WeakMethod

from hqwidgets.storage.saves import GAMES, HOUSE_RULES
from hqwidgets.storage.shelf import Shelf

COMMON_KEYS = {HOUSE_RULES, *(game.key(each) for game in GAMES for each in ("roster", "bestiary"))}

common: dict[str, str | None] = {}
_listeners: list[WeakMethod[Callable[[], None]]] = []


class KernelShelf:
    """One widget's part. `on_change` is called when another widget changes what is common."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._own: dict[str, str | None] = {}
        self._on_change = on_change
        _listeners[:] = [*(each for each in _listeners if each()), WeakMethod(on_change)]

    def open(self) -> Shelf:
        """A shelf for one message."""
        return Shelf(ChainMap(self._own, common))

    def close(self, shelf: Shelf) -> None:
        """Make that message's writes."""
        for key, text in shelf.out.writes.items():
            place = common if key in COMMON_KEYS else self._own
            place[key] = text
            if text is None:
                del place[key]

    def announce(self, shelf: Shelf) -> None:
        """Tell the other widgets, if those writes concern them."""
        if not COMMON_KEYS.isdisjoint(shelf.out.writes):
            for listener in filter(None, [each() for each in _listeners]):
                if listener != self._on_change:
                    listener()
