"""Whether one figure can attack another from where it stands, and with how many dice."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, instance, one_of, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.damage import Attack, Defence
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.locating import Awareness, awareness
from hqwidgets.resolver.hq2.grid.squares import (
    Square,
    Wall,
    are_neighbours,
    facing_toward,
    is_behind,
    sides,
    steps_between,
)
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.odds import blow_odds
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import Step, step

AttackKind = Literal["melee", "missile", "magic"]
ATTACK_KINDS: tuple[AttackKind, ...] = get_args(AttackKind)


@dataclass(frozen=True)
class Prospect:
    """An attack before it is rolled.

    `why_not` is empty if it is possible. The pools are worked out regardless, for a BM who allows
    it. `chain` is the attack pool after each change, and `blocked_by` the walls that stop the line.
    """

    attacker: str
    target: str
    attack: Attack
    defence: Defence
    chain: tuple[int, ...]
    steps: tuple[Step, ...]
    why_not: tuple[Step, ...] = ()
    blocked_by: tuple[Wall, ...] = ()

    @property
    def possible(self) -> bool:
        """Whether the rules allow it."""
        return not self.why_not


@checked
def prospect(
    board: Board,
    attacker: str,
    target: str,
    kind: AttackKind = "melee",
    *,
    penalty: int = 0,
    aimed: bool | None = None,
    rules: Rules = BOOK_RULES,
) -> Prospect:
    """Size up an attack. `penalty` is the dice that the BM takes off a long shot.

    `aimed` is the marksmanship check of an aimed shot, whose effect is the BM's to tell.
    """
    first, second = instance("board", board, Board).figure(attacker), board.figure(target)
    if first is second:
        raise InputError("own-target", "target", "a figure other than the attacker")
    kind, rules = one_of("kind", kind, ATTACK_KINDS), instance("rules", rules, Rules)
    sees, is_seen = awareness(board, first, second), awareness(board, second, first)
    blocked_by, obstructions = _obstruction(board, first, second, kind)
    why_not = [*_out_of_reach(first, second, kind, sees), *obstructions]

    attack, chain, steps = first.fighter.attack_pool, [first.fighter.attack], []
    if kind == "missile" and (penalty := whole("penalty", penalty, 0, limits.DICE)):
        chain.append(max(0, attack.dice - penalty))
        steps.append(step(Rule.MISSILES, "long-shot", penalty=penalty, dice=chain[-1]))
    if kind != "magic":
        halves, reasons = _halved("attack", chain[-1], first, second, sees, rules=rules)
        chain += halves
        steps += reasons
    elif sees.behind or sees.unlit:
        steps.append(step(Rule.LOCATED, "magic-unaffected"))
    attack = replace(attack, dice=chain[-1])

    defence, reasons = _defence(second, first, kind, is_seen, rules)
    steps += reasons
    if kind == "melee" and is_seen.behind and "backstab" in first.abilities:
        attack = replace(attack, doublings=min(limits.DOUBLINGS, attack.doublings + 1))
        steps.append(step(Rule.STEALTH, "backstab", who=attacker))
    if kind == "missile" and aimed:
        steps.append(step(Rule.MISSILES, "aimed-hit"))
    elif kind == "missile" and aimed is False:
        why_not.append(step(Rule.MISSILES, "aimed-miss"))
    return Prospect(
        attacker, target, attack, defence, tuple(chain), tuple(steps), tuple(why_not), blocked_by
    )


def _out_of_reach(first: Figure, second: Figure, kind: AttackKind, sees: Awareness) -> list[Step]:
    names = {"who": first.name, "whom": second.name}
    reasons = [] if sees.located else [step(Rule.LOCATED, "not-located", **names)]
    if kind == "melee" and not are_neighbours(first.square, second.square):
        reasons.append(step(Rule.TURN, "too-far", **names))
    elif kind == "melee" and steps_between(first.square, second.square) > 1:
        reasons += [] if "diagonal-weapon" in first.abilities else [step(Rule.TURN, "diagonal")]
    return reasons


def _in_the_way(board: Board, *ends: Figure) -> dict[Square, str | None]:
    """What stops a missile but not sight: other figures by name, and obstacles."""
    others = {each.square: each.name for each in board.figures if each not in ends}
    return dict.fromkeys(board.obstacles) | others


def _obstruction(
    board: Board, first: Figure, second: Figure, kind: AttackKind
) -> tuple[tuple[Wall, ...], list[Step]]:
    bodies = _in_the_way(board, first, second) if kind == "missile" else {}
    walls = board.index.first_block(first.square, second.square, bodies)
    if not walls:
        return (), []
    if culprits := [square for square in sorted(bodies) if set(sides(square)) & set(walls)]:
        square = min(culprits, key=lambda each: steps_between(first.square, each))
        cause = "figure-blocks" if bodies[square] is not None else "obstacle-blocks"
        outline = tuple(wall for each in culprits for wall in sides(each))
        return (*walls, *outline), [step(Rule.MISSILES, cause, whom=bodies[square])]
    if any(door.span in walls and not door.open for door in board.doors):
        return walls, [step(Rule.SIGHT_LINES, "door-blocks")]
    return walls, [step(Rule.SIGHT_LINES, "wall-blocks" if len(walls) == 1 else "joint-blocks")]


def _defence(
    defender: Figure, attacker: Figure, kind: AttackKind, view: Awareness, rules: Rules
) -> tuple[Defence, list[Step]]:
    pool = defender.fighter.defence_against(attacker.fighter)
    names = {"who": defender.name, "whom": attacker.name}
    free_blow = kind == "melee" and view.sneaking
    if free_blow or not view.located:
        rule, why = (Rule.STEALTH, "free-blow") if free_blow else (Rule.LOCATED, "no-defence")
        steps = [step(rule, why, **names)]
        if defender.dodge:
            steps.append(step(Rule.LOCATED, "dodges", who=defender.name, dice=defender.dodge))
        return replace(pool, dice=defender.dodge), steps
    halves, steps = _halved("defence", pool.dice, defender, attacker, view, rules=rules)
    if piercing := attacker.fighter.piercing:
        pierces = step(Rule.OWN_GEAR, "pierces", who=attacker.name, whom=defender.name, n=piercing)
        steps = [pierces, *steps]
    return replace(pool, dice=[pool.dice, *halves][-1]), steps


def _halved(
    role: str, dice: int, figure: Figure, enemy: Figure, view: Awareness, *, rules: Rules
) -> tuple[list[int], list[Step]]:
    """The pool after each halving. Each divides the full pool, so there is only one rounding."""
    names = {"who": figure.name, "whom": enemy.name}
    causes = [(Rule.LOCATED, "behind")] * view.behind + [(Rule.DARKNESS, "dark")] * view.unlit
    if not causes:
        return [], [step(Rule.SIGHT, f"{role}-full", dice=dice, **names)]
    if "blind-fighting" in figure.abilities:
        return [], [step(Rule.STEALTH, f"{role}-blind", dice=dice, **names)]
    shares = [2, 4][: len(causes)]
    pools = [-(-dice // share) if rules.halves == "up" else dice // share for share in shares]
    steps = [
        step(rule, f"{role}-{cause}", share=share, full=dice, dice=pool, **names)
        for (rule, cause), share, pool in zip(causes, shares, pools, strict=True)
    ]
    return pools, steps


def damage_by_square(
    board: Board,
    attacker: str,
    target: str,
    kind: AttackKind,
    *,
    penalty: int = 0,
    rules: Rules = BOOK_RULES,
) -> dict[Square, Fraction]:
    """The mean damage from each square that the attack can be made from, facing the target.

    The attacker is simply put there: nobody sees it on the way.
    """
    first, second = board.figure(attacker), board.figure(target)
    bodies = _in_the_way(board, first, second)
    squares = board.in_line_with(second.square, bodies if kind == "missile" else ())
    means: dict[object, Fraction | None] = {}
    found = {}
    for square in squares - bodies.keys() - {second.square}:
        # With a clear line, this is all that can set one square apart from another.
        case = (
            is_behind(second.square, second.facing, square),
            square in board.dark,
            are_neighbours(square, second.square) and steps_between(square, second.square),
        )
        if case not in means:
            moved = replace(first, square=square, facing=facing_toward(square, second.square))
            there = prospect(
                board.updated(moved), attacker, target, kind, penalty=penalty, rules=rules
            )
            odds = blow_odds(there.attack, there.defence, rules) if there.possible else None
            means[case] = odds.damage.mean if odds else None
        if (mean := means[case]) is not None:
            found[square] = mean
    return found
