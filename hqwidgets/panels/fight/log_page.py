"""The page of the log that is on show."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Self

from hqwidgets.panels.fight import narration
from hqwidgets.resolver import Step
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Block, Fold, Group, Steps
from hqwidgets.ui.builder import Ui

PAGE = 8


@dataclass(frozen=True)
class LogPage:
    """Pages are numbered from the newest, and 0 is a closed log.

    They count only what the audience may read, so their numbers give nothing away.
    """

    number: int = 0
    entries: tuple[tuple[Step, ...], ...] = ()
    has_older: bool = False

    @classmethod
    def of(cls, number: int, newest_first: Iterable[tuple[Step, ...]]) -> Self:
        """That page of a log."""
        if number <= 0:
            return cls()
        entries = tuple(islice(newest_first, (number - 1) * PAGE, number * PAGE + 1))
        return cls(number, entries[:PAGE], len(entries) > PAGE) if entries else cls()

    def view(self, ui: Ui, *, is_empty: bool, done: int | None) -> Block:
        """The page, or the button that opens it. Only the GM is given `done`, to number it by."""
        t = ui.t
        download = ui.button("download_log", t("log.download"), disabled=is_empty, lang=t.lang)
        if not self.number:
            opening = ui.button("turn_to", t("log.open"), disabled=is_empty, page=1)
            return Group("stack", [ui.buttons(opening, download)])
        entries: list[Block] = []
        for back, steps in enumerate(self.entries, (self.number - 1) * PAGE):
            number = "" if done is None else f"{t.number(done - back)}. "
            notes = Steps(t("common.steps"), [narration.note(t, each) for each in steps])
            title = number + narration.outcome(t, steps)
            entries.append(Fold(title, [notes], informs=True, signs=signs.in_steps(t, steps)))
        entries += signs.footnotes(t, (each for steps in self.entries for each in steps))
        turning = ui.buttons(
            ui.button("turn_to", t("log.close"), page=0),
            ui.button("turn_to", t("log.newer"), disabled=self.number == 1, page=self.number - 1),
            ui.button("turn_to", t("log.older"), disabled=not self.has_older, page=self.number + 1),
        )
        clear = None if done is None else ui.button("clear_log", t("log.clear"))
        listed = Group("stack", entries, title=t("log.title"))
        return Group("stack", [turning, listed, ui.buttons(download, clear)])
