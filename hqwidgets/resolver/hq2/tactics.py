"""How the book plays a fighter. The tactic is ours: HQ2 leaves every such choice to the BM."""

from collections.abc import Sequence
from typing import TypeVar

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.fights import Engine
from hqwidgets.resolver.hq2.battle.attacks import Strike, size_up
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove
from hqwidgets.resolver.hq2.grid import movement
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.locating import awareness
from hqwidgets.resolver.hq2.grid.squares import (
    FACINGS,
    Square,
    facing_toward,
    is_behind,
    steps_between,
)
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.moves import Accept, EndTurn, Pivot, Walk

Hq2Engine = Engine[Battle, Character, Rules]
E = TypeVar("E", bound=Hq2Engine)

# A way round a wall is looked for this many steps ahead.
HORIZON = 40
# A horde is played in several goes, each of about so many steps, so that none hangs a phone.
LONGEST_RUN = 1_000
DICE_TO_A_STEP = 100


def may_attack(character: Character, rules: Rules) -> bool:
    """Whether they have an attack left this round, and are fit to make it."""
    barred = character.dead or character.unconscious or character.misses_turn or character.acted
    return not barred and character.attacks_made < character.scores(rules).attacks_per_turn


def next_move(fight: Hq2Engine) -> BattleMove:
    """For whoever is up: close in on a located enemy, face the weakest in reach, and strike."""
    battle, rules = fight.position, fight.rules
    actor = battle.character(who := battle.up)
    if not may_attack(actor, rules) or who in battle.dormant:
        return EndTurn()
    enemies = sorted((c for c in battle.living if c.side != actor.side), key=lambda c: c.body)
    if battle.board is None:
        return next((Strike(who, each.name) for each in enemies if not each.hidden), EndTurn())

    board = battle.staged(rules)
    figure, others = board.figure(who), (board.figure(each.name) for each in enemies)
    located = [each for each in others if awareness(board, figure, each).located]
    for enemy in located:
        if size_up(battle, strike := Strike(who, enemy.name), rules).possible:
            return _facing(fight, figure, enemy.square) or strike
    if not located:
        return EndTurn()
    nearest = min(located, key=lambda each: steps_between(figure.square, each.square))
    return closing_in(board, who, located) or _facing(fight, figure, nearest.square) or EndTurn()


def closing_in(board: Board, who: str, enemies: Sequence[Figure]) -> Walk | None:
    """The walk along the shortest way to one of them, if the figure can get any nearer."""
    figure, goals = board.figure(who), [each.square for each in enemies]
    if not goals or figure.points_left == 0:
        return None

    def gap(square: Square) -> tuple[bool, int]:
        steps = [steps_between(square, goal) for goal in goals]
        beside = (goal for goal, apart in zip(goals, steps, strict=True) if apart == 1)
        return not any(board.index.line_clear(square, goal) for goal in beside), min(steps)

    tireless = board.updated(evolved(figure, movement=HORIZON, spent=0))
    costs = {figure.square: 0} | movement.in_reach(tireless, who)
    best = min(costs, key=lambda square: (gap(square), costs[square]))
    way = movement.move(tireless, who, best).path[: figure.points_left]
    return next((Walk(who, square) for square in reversed(way) if square in costs), None)


def _facing(fight: Hq2Engine, figure: Figure, square: Square) -> Pivot | None:
    """Straight at the square or, short of points for that, with it to one side."""
    ways = [facing_toward(figure.square, square)]
    if is_behind(figure.square, figure.facing, square):
        ways += [way for way in FACINGS if not is_behind(figure.square, way, square)]
    pivots = (Pivot(figure.name, way) for way in ways if way != figure.facing)
    return next(filter(fight.allows, pivots), None)


def needs_no_number(fight: Hq2Engine) -> bool:
    """Whether the ruling that waits is a critical that can stand just as it is suggested."""
    waiting = fight.position.proposals
    return bool(waiting) and waiting[0].kind == "critical" and fight.allows(Accept())


def criticals_applied(fight: E) -> E:
    """With each such critical accepted, and told after the steps that the fight has."""
    while needs_no_number(fight):
        fight = fight.and_then(fight.play(Accept()))
    return fight


def followed_through(fight: E, strike: Strike, dice: Dice, *, overrule: bool = False) -> E:
    """After a strike: its criticals are accepted, and the blows that they held up are made."""
    while needs_no_number(fight):
        fight = criticals_applied(fight)
        battle = fight.position
        on_turn = strike.manner == "turn" and not strike.attacks
        left = may_attack(battle.character(strike.attacker), fight.rules) and on_turn
        if battle.proposals or battle.character(strike.target).dead:
            break
        if left or battle.answer_left:
            rest = evolved(strike, attacks=None)
            fight = fight.and_then(fight.play(rest, dice, overrule=overrule))
    return fight


def play_side(fight: E, dice: Dice, *, applies_criticals: bool = False) -> E:
    """Play turn after turn until another side is up, or somebody has something to decide.

    That is a ruling, a parting attack or, where the house rules allow one, an early answer.
    """
    fight = fight.then(fight.position, ())
    side, ended, work = fight.position.character(fight.position.up).side, set[str](), 0
    while not (fight.is_over or _waits(battle := fight.position)) and work < LONGEST_RUN:
        if battle.up in ended or battle.character(battle.up).side != side:
            break
        after = fight.play(move := next_move(fight), dice)
        after = criticals_applied(after) if applies_criticals else after
        rolled = sum(len(str(each.numbers.get("rolled", ""))) for each in after.steps)
        fight, work = fight.and_then(after), work + len(after.steps) + rolled // DICE_TO_A_STEP
        if isinstance(move, EndTurn):
            ended.add(battle.up)
        elif isinstance(move, Strike) and fight.rules.early_attack and after.position.last_attack:
            break
    return fight


def _waits(battle: Battle) -> bool:
    return bool(battle.proposals or battle.partings or battle.answer_left)
