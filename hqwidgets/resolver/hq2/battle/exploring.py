"""The BM's say over the fog, and over who lies dormant."""

from dataclasses import dataclass

from hqwidgets.resolver.checks import evolved, flag, several
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Told
from hqwidgets.resolver.hq2.grid.fog import Fog, room_at
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of
from hqwidgets.resolver.hq2.grid.squares import Square
from hqwidgets.resolver.limits import FIGURES
from hqwidgets.resolver.steps import step


@dataclass(frozen=True)
class Reveal(BattleMove):
    """The players are `shown` the room at a square, or no longer. With no square, the whole map."""

    square: Square | None = None
    shown: bool = True

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Nobody wakes. What the heroes can see comes back as they move, or when a door does."""
        board = battle.staged(bm.rules, ())
        if self.square is None:
            area = Plan.of_rooms(board).whole
        else:
            area = room_at(board, board.square("square", self.square))
        explored, revealed = battle.seen_so_far.areas
        if flag("shown", self.shown):
            fog, kind = Fog.of(board, explored, revealed | area), "map-revealed"
        else:
            underfoot = area_of(each.square for each in battle.party)
            fog, kind = Fog.of(board, explored & ~area | underfoot, revealed & ~area), "map-hidden"
        return evolved(battle, fog=fog), [step("", kind)]


@dataclass(frozen=True)
class Rouse(BattleMove):
    """Dormant monsters start to take turns."""

    names: tuple[str, ...]

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """The players are not told."""
        names = [battle.character(each).name for each in several("names", self.names, str, FIGURES)]
        roused = evolved(battle, dormant=battle.dormant.difference(names))
        return roused, [step("", "roused", who=name) for name in names]
