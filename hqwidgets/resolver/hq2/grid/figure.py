"""A figure on the board: where it stands, what it can do, and what it remembers."""

from collections.abc import Set
from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, flag, one_of, settle, some_of, text, whole
from hqwidgets.resolver.hq2.fighter import Fighter, kept_scores
from hqwidgets.resolver.hq2.grid.squares import FACINGS, Facing, Square, square_on

Ability = Literal["blind-fighting", "backstab", "diagonal-weapon"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)

SAMPLE_SCORES = Fighter(attack=54, defence=40, body=30)


@dataclass(frozen=True)
class Figure:
    """Figures on different sides are enemies. Names are unique on a board.

    `movement` is the points for a turn, or `None` to count them without a limit. `silent` says
    that Move Silently was passed on this approach. `dodge` is the defence dice that skills or magic
    give against an unlocated enemy, which is for the BM to set.
    """

    name: str
    square: Square
    facing: Facing = "north"
    side: str = "heroes"
    _: KW_ONLY
    fighter: Fighter = SAMPLE_SCORES
    movement: int | None = None
    abilities: tuple[Ability, ...] = ()
    silent: bool = False
    dodge: int = 0

    # What has happened this round: movement points spent, and whether it has attacked.
    spent: int = 0
    attacked: bool = False
    # The names of enemies that it has seen or perceived; that it has traded melee attacks with and
    # not parted from since; and of those, the ones that it began this round locked with.
    seen: frozenset[str] = frozenset()
    engaged: frozenset[str] = frozenset()
    locked: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        settle(
            self,
            name=text("name", self.name, limits.NAME),
            square=square_on("square", self.square, limits.BOARD_SIDE, limits.BOARD_SIDE),
            facing=one_of("facing", self.facing, FACINGS),
            side=text("side", self.side, limits.NAME),
            fighter=kept_scores("fighter", self.fighter),
            abilities=some_of("abilities", self.abilities, ABILITIES),
            silent=flag("silent", self.silent),
            dodge=whole("dodge", self.dodge, 0, limits.DICE),
            seen=frozenset(self.seen),
            engaged=frozenset(self.engaged),
            locked=frozenset(self.locked),
        )
        if self.movement is not None:
            settle(self, movement=whole("movement", self.movement, 0, limits.MOVEMENT))

    @property
    def points_left(self) -> int | None:
        """Movement points still to spend, or `None` if there is no limit."""
        return None if self.movement is None else max(0, self.movement - self.spent)

    def forgetting(self, names: Set[str]) -> "Figure":
        """The figure with no memory of those others."""
        memories = {"seen": self.seen, "engaged": self.engaged, "locked": self.locked}
        return evolved(self, **{kind: known - names for kind, known in memories.items()})
