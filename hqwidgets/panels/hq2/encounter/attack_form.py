"""The attack that is being ordered: who strikes whom, how, and with which dice."""

from dataclasses import replace

from hqwidgets.panels.fight import narration
from hqwidgets.panels.hq2.board.view import pools_label
from hqwidgets.panels.hq2.real_dice import Pools, RealDice, blow_pools, clash_pools
from hqwidgets.resolver.hq2 import Fight
from hqwidgets.resolver.hq2.battle.attacks import STANCES, attacks_in, colliders, size_up
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS, Prospect
from hqwidgets.resolver.hq2.grid.squares import steps_between
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.ui.blocks import Block, Fold, Group, Steps
from hqwidgets.ui.builder import Ui, in_words

MOST_IN_ROWS = 8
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
        enemies = [each for each in living.values() if each.side != attacker.side]
        squares = {each.name: each.square for each in battle.board.figures} if battle.board else {}
        here = squares.get(attacker.name, (0, 0))
        target = min(
            enemies,
            key=lambda each: (each.hidden, steps_between(here, squares.get(each.name, here))),
            default=None,
        )
    return replace(order, attacker=attacker.name, target=target.name if target else "")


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


def pools(fight: Fight, order: Strike) -> Pools:
    """What is rolled for each blow, or for each clash of a collision."""
    asked = fight.position, order, fight.rules
    if not order.target:
        return []
    if order.manner == "collision":
        return clash_pools(colliders(*asked), ("fight.attacker", "fight.target"))
    sized = size_up(*asked)
    return [blow_pools(sized.attack, sized.defence, fight.rules)] * attacks_in(*asked)


def view(ui: Ui, fight: Fight, order: Strike, real: RealDice) -> list[Block | None]:
    """Attacker, target, roll."""
    t = ui.t
    if not order.target:
        return _who(ui, fight, order) if order.attacker else []
    sized, rows = size_up(fight.position, order, fight.rules), pools(fight, order)
    if order.manner == "collision":
        first, second = colliders(fight.position, order, fight.rules)
        label = t("fight.collide", first=first.attack, second=second.attack)
    else:
        label = t("board.roll", pools=f"{len(rows)} × " * (len(rows) > 1) + pools_label(t, sized))
    return [
        *_who(ui, fight, order),
        _options(ui, fight, order, sized),
        *(ui.note(in_words(t, each), tone="bad", rule=each.rule) for each in sized.why_not[:1]),
        real.view(ui, rows, label),
    ]


def _who(ui: Ui, fight: Fight, order: Strike) -> list[Block | None]:
    t = ui.t
    if rule := OUT_OF_TURN.get(order.manner):
        text = t(f"fight.{order.manner}", who=order.attacker, whom=order.target)
        waive = ui.button("waive", t("fight.waive"))
        return [ui.note(text, tone="notice", rule=rule), ui.buttons(waive)]
    side = fight.position.character(order.attacker).side
    enemies_first = sorted(fight.living, key=lambda each: each.side == side)
    names = {each.name: each.name for each in fight.living}
    targets = {each.name: each.name for each in enemies_first if each.name != order.attacker}
    none = {} if order.target else {"": t("board.no-target")}
    return [
        ui.pick("order.attacker", t("fight.attacker"), names, MOST_IN_ROWS),
        ui.pick("order.target", t("fight.target"), none | targets, MOST_IN_ROWS)
        if targets
        else None,
    ]


def _options(ui: Ui, fight: Fight, order: Strike, sized: Prospect) -> Block:
    t, collides = ui.t, order.manner == "collision"
    blocks: list[Block | None] = []
    if order.manner not in OUT_OF_TURN:
        manners = ui.labels("manner", ("turn", "collision"))
        blocks.append(ui.choice("order.manner", t("fight.manner"), manners))
    if order.manner in ("turn", "answer"):
        kinds = ui.labels("attack-kind", ATTACK_KINDS)
        blocks.append(ui.choice("order.kind", t("board.kind"), kinds))
    if fight.board is None and not collides:
        stances = ui.labels("stance", STANCES)
        blocks.append(ui.choice("order.stance", t("fight.stance"), stances, style="menu"))
        blocks.append(ui.toggle("order.dark", t("fight.dark")))
    numbers = [
        ui.number("order.attack", t("roller.attack")),
        ui.number("order.defence", t("fight.own-second" if collides else "roller.defence")),
        ui.number("order.attacks", t("turn.attacks")),
        ui.number("order.penalty", t("board.penalty")) if order.kind == "missile" else None,
    ]
    blocks.append(Group("fields", numbers, title=t("fight.own-numbers")))
    if collides:
        return Fold(t("manner.collision"), blocks)
    why = Steps(t("fight.why-pools"), [narration.note(t, each) for each in sized.steps])
    return Fold(t("fight.options", kind=order.kind), [*blocks, why])
