"""What one cell has on show, kept as a notebook's front end would keep it."""

import io
from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets

from hqwidgets.locales import Translator
from hqwidgets.panels.live.faults import MOST_TEXT
from hqwidgets.widgets.live import LiveExample

MOST_OUTPUTS = 50

# A widget, or a mapping from "text", "html" or "error" to what it says.
Item = Any


class Screen(io.TextIOBase):
    """It stands in for `sys.stdout`, and keeps only so much, in case a loop prints for ever."""

    def __init__(self, t: Translator) -> None:
        self.t = t
        # The cell's own items are under `None`, and the rest under the `Output` that took them.
        self._areas: dict[object, list[Item]] = {None: []}
        self.capturing: list[object] = [None]
        self.begin(lambda _: None)

    def begin(self, on_print: Callable[[str], object]) -> None:
        """Get ready for more of the reader's code. `on_print` hears its text straight away."""
        self._on_print, self._room = on_print, MOST_TEXT

    @property
    def area(self) -> list[Item]:
        """Where things are being shown just now."""
        return self._areas.setdefault(self.capturing[-1], [])

    def write(self, text: str) -> int:
        """Show printed text."""
        if self._room > 0 and text:
            kept = text[: self._room] + f"\n{self.t('site.cut')}" * (len(text) >= self._room)
            self._room -= len(text)
            if not (self.area and isinstance(self.area[-1], dict) and "text" in self.area[-1]):
                self.area.append({"text": ""})
            self.area[-1]["text"] += kept
            if self.capturing == [None]:
                self._on_print(kept)
        return len(text)

    def display(self, *values: Any) -> None:
        """Show each value as a notebook would."""
        for value in values[: max(0, MOST_OUTPUTS - len(self.area))]:
            if isinstance(value, LiveExample) and value in self.area:
                continue  # it was shown as it was made
            if isinstance(value, ipywidgets.Widget):
                self.area.append(value)
            elif hasattr(value, "_repr_html_"):
                self.area.append({"html": value._repr_html_()})
            else:
                self.write(f"{value!r}\n")

    def items(self) -> list[Item]:
        """Everything in order, with boxes and `Output` areas opened out."""
        return list(self._opened(self._areas[None], ()))

    def _opened(self, items: Any, within: tuple[Item, ...]) -> Iterator[Item]:
        for item in (each for each in items if each not in within):
            if isinstance(item, ipywidgets.Box):
                yield from self._opened(item.children, (*within, item))
            elif isinstance(item, ipywidgets.Output):
                yield from self._opened(self._areas.get(item, ()), (*within, item))
            elif isinstance(item, ipywidgets.HTML):
                yield {"html": item.value}
            else:
                yield item
