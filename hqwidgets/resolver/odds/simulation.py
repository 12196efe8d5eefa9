"""Fights with no exact method, played out by the encounters' own rules with a simple tactic."""

from math import sqrt
from typing import Literal, NamedTuple

from hqwidgets.resolver import hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.battle import attacks, proposals, turns
from hqwidgets.resolver.hq2.battle.state import PLAYERS, Battle
from hqwidgets.resolver.hq2.blows import roll_blow
from hqwidgets.resolver.hq2.odds import blow_odds
from hqwidgets.resolver.postquimeria import scene as pq_scene
from hqwidgets.resolver.postquimeria.throws import Purpose, Throw
from hqwidgets.resolver.postquimeria.turns import play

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


def _winner(sides_left: set[str]) -> Winner:
    if len(sides_left) > 1:
        return "unfinished"
    return "neither" if not sides_left else "first" if PLAYERS in sides_left else "second"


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
    if rules.criticals:  # wounds may end what damage alone would not
        rounds = min(rounds, MOST_ROUNDS / 2)
    if rounds > MOST_ROUNDS / 2 or rounds * blows > MOST_BLOWS:
        raise InputError("simulation-too-long", "fight", "fewer fighters, attacks or body points")


def play_hq2(battle: Battle, dice: Dice, rules: hq2.Rules) -> Played:
    """Everyone attacks the enemy with the fewest body points, and nobody moves, bandages or heals.

    The BM accepts each critical that needs no number of theirs, and dismisses every fumble.
    """
    played = 0
    while not battle.is_over and battle.round <= MOST_ROUNDS:
        name, played = battle.up, played + 1
        while (order := _next_attack(battle, name, rules)) is not None:
            sized, blows = (
                attacks.size_up(battle, order, rules),
                attacks.attacks_in(battle, order, rules),
            )
            rolls = [roll_blow(sized.attack, sized.defence, dice) for _ in range(blows)]
            battle = _ruled(attacks.attack(battle, order, rolls, rules)[0])
        if not battle.is_over:
            battle, _ = turns.next_turn(battle, dice, rules)
    return Played(_winner({each.side for each in battle.living}), battle.round, played)


def _next_attack(battle: Battle, name: str, rules: hq2.Rules) -> attacks.Order | None:
    attacker = battle.character(name)
    enemies = [each for each in battle.living if each.side != attacker.side]
    spent = attacker.attacks_made >= attacker.scores(rules).attacks_per_turn
    if spent or attacker.unconscious or not enemies:
        return None
    return attacks.Order(name, min(enemies, key=lambda each: each.body).name)


def _ruled(battle: Battle) -> Battle:
    while battle.proposals:
        first = battle.proposals[0]
        needs_number = first.consequence in proposals.SIZED and first.amount is None
        full = len(battle.character(first.who).wounds) >= limits.WOUNDS
        if first.kind == "fumble" or needs_number or full:
            battle, _ = proposals.dismiss(battle)
        else:
            battle, _ = proposals.accept(battle, first)
    return battle


def play_pq(scene: pq_scene.Scene, dice: Dice, rules: pq.Rules) -> Played:
    """Everyone keeps at one enemy until it falls, standing up and reloading as they must."""
    played = 0
    while (
        len(sides := {f.side for f in scene.fighters if not f.dead}) > 1
        and scene.turn <= MOST_ROUNDS
    ):
        scene = pq_scene.with_simple_plans(scene)
        while names := scene.up_next(rules):
            throws = [
                Throw(scene.turn, name, purpose).made(dice) for name in names for purpose in _ROLLS
            ]
            *_, last = play(scene, names, throws, rules)
            scene, played = last.scene, played + len(names)
        scene = pq_scene.end_turn(scene)
    return Played(_winner(sides), scene.turn - 1, played)


_ROLLS: tuple[Purpose, ...] = ("action", "resistance")
