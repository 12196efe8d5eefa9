"""Rolls of three d20, filed under whose they are and what for.

A turn asks for each by name. So real dice can be typed in as they are needed, and changing one
roll of a story never hands the later dice to somebody else.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from hqwidgets.resolver.checks import settle
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.attacks import LIMB_DIE
from hqwidgets.resolver.postquimeria.rolling import three_dice

Purpose = Literal["action", "second-action", "agility", "resistance"]


@dataclass(frozen=True)
class Throw:
    """A roll, or with no `dice` the request for one."""

    turn: int
    who: str
    purpose: Purpose
    dice: tuple[int, ...] = ()
    limb_die: int | None = None

    def __post_init__(self) -> None:
        if self.dice:
            settle(self, dice=three_dice(self.dice))

    @property
    def occasion(self) -> tuple[int, str, Purpose]:
        """What it is filed under."""
        return self.turn, self.who, self.purpose

    def made(self, dice: Dice, faces: tuple[int, ...] = ()) -> "Throw":
        """The roll itself: `faces` if they were thrown on the table, and otherwise fresh ones."""
        return replace(self, dice=faces or three_dice(dice), limb_die=dice.roll(LIMB_DIE, 1)[0])


class MissingThrowError(LookupError):
    """The turn cannot go on until `wanted` is rolled."""

    def __init__(self, wanted: Throw) -> None:
        super().__init__(wanted)
        self.wanted = wanted


def find(throws: Iterable[Throw], wanted: Throw, dice: Dice | None = None) -> Throw:
    """The roll that was made for that occasion. If there is none, `dice` make it now."""
    for throw in throws:
        if throw.occasion == wanted.occasion:
            return throw
    if dice is None:
        raise MissingThrowError(wanted)
    return wanted.made(dice)
