"""The attack that is ready to roll, and how it follows the fight."""

from dataclasses import replace

from hqwidgets.resolver.hq2 import Rules
from hqwidgets.resolver.hq2.battle.attacks import size_up
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.squares import steps_between
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.resolver.hq2.rule_ids import Rule

OUT_OF_TURN = {"parting": Rule.RETREAT, "answer": Rule.EARLY_ATTACK}


def aimed(battle: Battle, order: Strike, *, anew: bool = False) -> Strike:
    """The order between two of the living: by default, whoever is up against the nearest enemy.

    An ally stays the target only if the attacker is not chosen `anew`.
    """
    living = {each.name: each for each in battle.living}
    if not living:
        return Strike()
    attacker = living.get(order.attacker) or living.get(battle.up) or battle.living[0]
    target, anew = living.get(order.target), anew or attacker.name != order.attacker
    if target is None or target is attacker or (anew and target.side == attacker.side):
        awake = (living[name] for name in living if name not in battle.dormant)
        enemies = [each for each in awake if each.side != attacker.side]
        squares = {each.name: each.square for each in battle.board.figures} if battle.board else {}
        here = squares.get(attacker.name, (0, 0))
        target = min(
            enemies,
            key=lambda each: (each.hidden, steps_between(here, squares.get(each.name, here))),
            default=None,
        )
    return replace(order, attacker=attacker.name, target=target.name if target else "")


def changed(battle: Battle, old: Strike, new: Strike) -> Strike:
    """Another attacker starts from a plain attack, and the target strikes back if it is chosen."""
    if new.attacker == old.attacker:
        return new
    target = old.attacker if new.attacker == old.target else new.target
    return aimed(battle, Strike(new.attacker, target), anew=True)


def next_order(battle: Battle, last: Strike) -> Strike:
    """After a move: whatever attack waits to be made, or the last without the BM's numbers."""
    if battle.partings:
        return Strike(battle.partings[0].attacker, battle.partings[0].target, manner="parting")
    if battle.answer_left:
        who, whom = battle.last_attack
        return Strike(who, whom, last.kind, "answer", stance=last.stance, dark=last.dark)
    if last.manner in OUT_OF_TURN:
        return Strike()
    return Strike(last.attacker, last.target, last.kind, stance=last.stance, dark=last.dark)


def after_walking(battle: Battle, order: Strike, rules: Rules) -> Strike:
    """Whoever walks up to an enemy aims at it, unless their target is within reach as well."""
    if order.manner in OUT_OF_TURN or not order.target or size_up(battle, order, rules).possible:
        return order
    nearest = aimed(battle, replace(order, target=""))
    return nearest if nearest.target and size_up(battle, nearest, rules).possible else order


def after_undoing(order: Strike, was: Battle, now: Battle) -> Strike:
    """When a kill is taken back, its victim is the target again."""
    dead = {each.name for each in was.characters if each.dead}
    own = {each.side for each in now.living if each.name == order.attacker}
    risen = [each.name for each in now.living if each.name in dead and each.side not in own]
    return replace(order, target=risen[0]) if risen else order


def outlasts(order: Strike, was: Battle, now: Battle) -> bool:
    """Whether it is still to be made after a move, as it is after a note, a walk or a cure."""

    def attacks(battle: Battle) -> object:
        made = {each.name: each.attacks_made for each in battle.characters if each.attacks_made}
        return (
            battle.round,
            battle.up,
            battle.last_attack,
            battle.partings,
            battle.answer_left,
            made,
        )

    if order.manner not in OUT_OF_TURN:
        return attacks(was) == attacks(now) and not (now.partings or now.answer_left)
    both_live = {order.attacker, order.target} <= {each.name for each in now.living}
    return attacks(was) == attacks(now) and both_live
