"""Hiding and finding in a fight. The checks are made elsewhere, so each move is one that passed."""

from dataclasses import dataclass

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Told
from hqwidgets.resolver.hq2.grid import locating
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step


@dataclass(frozen=True)
class Hide(BattleMove):
    """Hide in Shadows."""

    who: str

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """On a board it takes somewhere to hide."""
        if board := battle.board:
            hid = locating.hide_in_shadows(board, self.who, overrule=bm.overrule)
            return battle.after_event(hid)
        hider = evolved(battle.character(self.who), hidden=True)
        return battle.updated(hider), [step(Rule.STEALTH, "vanishes", who=self.who)]


@dataclass(frozen=True)
class Creep(BattleMove):
    """Move Silently."""

    who: str

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """It lasts until the next melee attack."""
        battle = battle.updated(evolved(battle.character(self.who), silent=True))
        if board := battle.board:
            figure = evolved(board.figure(self.who), silent=True)
            battle = battle.with_board(board.updated(figure))[0]
        return battle, [step(Rule.STEALTH, "creeps", who=self.who)]


@dataclass(frozen=True)
class Perceive(BattleMove):
    """Perception."""

    who: str
    whom: str

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """The enemy is located."""
        if battle.board:
            return battle.after_event(locating.perceive(battle.board, self.who, self.whom))
        found = evolved(battle.character(self.whom), hidden=False)
        told = step(Rule.LOCATED, "perceives", who=battle.character(self.who).name, whom=self.whom)
        return battle.updated(found), [told]


@dataclass(frozen=True)
class Warn(BattleMove):
    """A figure tells its side what it knows."""

    who: str

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """It takes no action."""
        return battle.after_event(locating.warn_party(battle.staged(bm.rules, ()), self.who))
