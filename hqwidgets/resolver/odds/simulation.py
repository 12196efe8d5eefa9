"""Fights with no exact method, played out by the games' engines with a simple tactic."""

from math import sqrt
from typing import Literal, NamedTuple

from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2 import tactics
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove
from hqwidgets.resolver.hq2.odds import blow_odds
from hqwidgets.resolver.secrecy import PLAYERS

Winner = Literal["first", "second", "neither", "unfinished"]

MOST_ROUNDS = 200
MOST_BLOWS = 5_000  # expected in one fight, counting a blow of many dice as several
DICE_TO_A_BLOW = 500
Z_95 = 1.96


class Played(NamedTuple):
    """One fight: who won, in which round, and how many turns that took to play."""

    winner: Winner
    rounds: int
    turns: int


def interval(wins: int, fights: int) -> tuple[float, float]:
    """Wilson's 95% interval for the chance behind so many wins."""
    centre = (wins + Z_95**2 / 2) / (fights + Z_95**2)
    spread = Z_95 * sqrt(wins * (fights - wins) / fights + Z_95**2 / 4) / (fights + Z_95**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def _winner(fight: hq2.Fight | pq.Fight) -> Winner:
    if not fight.is_over:
        return "unfinished"
    return "neither" if fight.winner is None else "first" if fight.winner == PLAYERS else "second"


def check_hq2(battle: Battle, rules: hq2.Rules) -> None:
    """Refuse, before any is played, fights that would go on too long. The heroes are first."""
    sides = [
        [c.scores(rules) for c in battle.living if (c.side == PLAYERS) == first]
        for first in (True, False)
    ]
    rounds = float("inf")
    for own, others in (sides, sides[::-1]):
        softest = min((each.defence_pool for each in others), key=lambda pool: pool.dice)
        dealt = sum(f.attacks_per_turn * blow_odds(f.attack_pool, softest).damage.mean for f in own)
        rounds = min(rounds, sum(each.body for each in others) / max(float(dealt), 1e-9))
    blows = sum(
        f.attacks_per_turn * (1 + f.attack / DICE_TO_A_BLOW) for side in sides for f in side
    )
    if rules.criticals or any(c.effects or c.inflicts for c in battle.living):
        # wounds and effects may end what damage alone would not
        rounds = min(rounds, MOST_ROUNDS / 2)
    if rounds > MOST_ROUNDS / 2 or rounds * blows > MOST_BLOWS:
        raise InputError("simulation-too-long", "fight", "fewer fighters, attacks or body points")


def play_hq2(fight: hq2.Fight, dice: Dice) -> Played:
    """Everyone attacks the enemy with the fewest body points, and nobody moves, bandages or heals.

    The BM accepts each critical that needs no number of theirs, and dismisses every fumble.
    Whatever a row inflicts stands regardless.
    """
    turns = 1
    while not fight.is_over and fight.round <= MOST_ROUNDS:
        move = _simplest(fight)
        fight, turns = fight.play(move, dice), turns + isinstance(move, hq2.moves.EndTurn)
    return Played(_winner(fight), fight.round, turns)


def _simplest(fight: hq2.Fight) -> BattleMove:
    if not (waiting := fight.position.proposals):
        return tactics.next_move(fight)
    if tactics.needs_no_number(fight):
        return hq2.moves.Accept()
    return hq2.moves.Accept("story") if waiting[0].row.inflicts else hq2.moves.Dismiss()


def play_pq(fight: pq.Fight, dice: Dice) -> Played:
    """Everyone keeps at one enemy until it falls, standing up and reloading as they must."""
    turns = 0
    while not fight.is_over and fight.turn <= MOST_ROUNDS:
        if not fight.position.revealed:
            fight, turns = fight.play(pq.moves.Reveal()), turns + len(fight.living)
        fight = fight.play(pq.moves.Resolve(), dice, overrule=True)
    return Played(_winner(fight), fight.turn - (not fight.position.revealed), turns)
