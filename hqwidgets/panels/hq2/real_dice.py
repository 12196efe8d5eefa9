"""The form in which a reader types what real dice showed."""

from dataclasses import dataclass

from hqwidgets.panels.blocks import Block, Group
from hqwidgets.panels.ui import Ui, sentence
from hqwidgets.resolver import InputError
from hqwidgets.resolver.hq2 import Tally
from hqwidgets.resolver.hq2.die import Face, tally


@dataclass(frozen=True)
class Count:
    """One roll as typed so far. It holds anything, and is checked against its pool when used."""

    scored: int | str | None = None
    run: int | str | None = None


@dataclass(frozen=True)
class CountedPool:
    """A pool to be counted. `trigger` is the face whose run matters, if any does."""

    dice: int
    letter: str
    scoring: tuple[Face, ...]
    trigger: Face | None = None

    def fields(self, ui: Ui, path: str) -> Block:
        """The fields for the `Count` at `path`."""
        pool = {"dice": self.dice, "pool": self.letter}
        scored = sentence(ui.t("real-dice.scored", faces=self.scoring, **pool))
        fields = [ui.number(f"{path}.scored", scored)]
        if self.trigger:
            fields.append(
                ui.number(f"{path}.run", ui.t("real-dice.run", face=self.trigger, **pool))
            )
        return Group("fields", fields)

    def checked(self, path: str, count: Count) -> Tally:
        """The count as a roll that this pool could have shown."""
        try:
            return tally(
                count.scored,
                count.run if self.trigger else None,
                self.dice,
                self.scoring,
                self.trigger,
            )
        except InputError as error:
            raise error.at(f"{path}.{error.field}") from None
