"""The blocks that only the game table has."""

from collections.abc import Sequence
from dataclasses import dataclass

from hqwidgets.ui.blocks import Block, Holder, Key


@dataclass(frozen=True)
class Seat(Holder):
    """A fighter's row. `marks` are styles, separated by spaces, and `spoken` says what they show.

    The marks are enemy, up, acting, target, done, away and dead. `fill` is a bar in thousandths,
    `line` is small print, and a chip's mark is bad, good, note, plain, effect or unseen-effect. Of
    its `blocks`, the first button is the whole row's, and a second stands at its end.
    """

    name: str
    value: str
    marks: str
    spoken: str = ""
    fill: int | None = None
    line: str = ""
    chips: Sequence[Key] = ()
    blocks: Sequence[Block | None] = ()


@dataclass(frozen=True)
class Huddle:
    """Fighters who stand together, each with a seat's marks. `gap` is written before the next."""

    fighters: Sequence[Key]
    gap: str = ""


@dataclass(frozen=True)
class Distances(Block):
    """Who stands where on a line, from left to right."""

    description: str
    huddles: Sequence[Huddle]
