"""How the attack that is ready is shown: its button, its line in the dock and its options."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.hq2.board.view import pools_label
from hqwidgets.panels.hq2.encounter.orders import OUT_OF_TURN
from hqwidgets.panels.hq2.odds_errands import CollisionErrand, TurnErrand
from hqwidgets.panels.hq2.real_dice import Pools, blow_pools, clash_pools
from hqwidgets.resolver import InputError, Step
from hqwidgets.resolver.hq2 import Defence, Fight
from hqwidgets.resolver.hq2.battle.afflictions import landed
from hqwidgets.resolver.hq2.battle.attacks import STANCES, attacks_in, colliders, size_up
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step
from hqwidgets.ui.blocks import Block, Button, Fold, Group, Note, Steps
from hqwidgets.ui.builder import Ui, in_words


def pools(fight: Fight, order: Strike) -> Pools:
    """What is rolled for each blow, or for each clash of a collision."""
    asked = fight.position, order, fight.rules
    if not order.target:
        return []
    if order.manner == "collision":
        return clash_pools(colliders(*asked), ("fight.attacker", "fight.target"))
    sized = size_up(*asked)
    return [blow_pools(sized.attack, sized.defence, fight.rules)] * attacks_in(*asked)


def roll_button(ui: Ui, fight: Fight, order: Strike) -> Button:
    """With the pools and, once it is known, the chance that all the blows together kill."""
    t, asked = ui.t, (fight.position, order, fight.rules)
    if order.manner == "collision":
        first, second = colliders(*asked)
        label = t("fight.collide", first=first.attack, second=second.attack)
    else:
        blows = attacks_in(*asked)
        label = t("board.roll", pools=f"{blows} × " * (blows > 1) + pools_label(t, size_up(*asked)))
    chance = _kill_chance(ui, fight, order)
    return ui.button("roll", label if chance is None else t("dock.kills", roll=label, p=chance))


def _kill_chance(ui: Ui, fight: Fight, order: Strike) -> Fraction | None:
    asked, victim = (fight.position, order, fight.rules), fight.position.character(order.target)
    if order.manner == "collision":
        exchange = ui.answer(CollisionErrand(*colliders(*asked)))
        return exchange.second_dies if exchange else None
    sized, blows = size_up(*asked), attacks_in(*asked)
    later = _once_hurt(fight, order) if blows > 1 else None
    errand = TurnErrand(sized.attack, sized.defence, fight.rules, blows, victim.minor, later)
    return odds.kill(victim.body) if (odds := ui.answer(errand)) else None


def _once_hurt(fight: Fight, order: Strike) -> Defence | None:
    """The target's defence under whatever the attacker's weapons inflict."""
    if inflicts := fight.position.character(order.attacker).inflicts:
        with suppress(InputError):  # there is no room for another effect
            battle, _ = landed(fight.position, order.target, inflicts)
            return size_up(battle, order, fight.rules).defence
    return None


def waiting(before: Fight, after: Fight, order: Strike) -> Step | None:
    """That later blows need another roll, if an attack has left an effect on the defence."""
    was, now = (each.position.character(order.target) for each in (before, after))
    if order.manner == "collision" or now.dead or was.effects == now.effects:
        return None
    later = _once_hurt(before, order)
    if later is None or later == size_up(before.position, order, before.rules).defence:
        return None
    return step(Rule.OWN_EFFECTS, "blows-wait", who=now.name, dice=later.dice)


def summary(ui: Ui, fight: Fight, order: Strike) -> Note:
    """Who strikes whom, whatever is not plain about it, and why it cannot be done."""
    t, victim = ui.t, fight.position.character(order.target)
    parts = [t("fight.body", part=victim.body, whole=victim.total), *_unusual(t, fight, order)]
    rule = OUT_OF_TURN.get(order.manner)
    lead = t(f"fight.{order.manner}" if rule else "dock.aim", who=order.attacker, whom=order.target)
    if rule:
        parts[0] = f"{victim.name}: {parts[0]}"
    if why_not := size_up(fight.position, order, fight.rules).why_not:
        return ui.note(
            " · ".join([*parts, in_words(t, why_not[0])]), lead=lead, rule=why_not[0].rule
        )
    return ui.note(" · ".join(parts), lead=lead, tone="notice" if rule else "plain", rule=rule)


def _unusual(t: Translator, fight: Fight, order: Strike) -> list[str]:
    told_by_hand = fight.board is None and order.manner != "collision"
    own = (order.attack, order.defence, order.attacks) != (None, None, None)
    remarks = (
        (order.kind != "melee" and order.manner != "collision", t(f"attack-kind.{order.kind}")),
        (told_by_hand and order.stance != "face-to-face", t(f"stance.{order.stance}")),
        (told_by_hand and order.dark, t("fight.dark")),
        (order.kind == "missile" and order.penalty, t("state.attack_penalty", n=order.penalty)),
        (own, t("dock.own-numbers")),
    )
    return [text for applies, text in remarks if applies]


def options(ui: Ui, fight: Fight, order: Strike) -> list[Block | None]:
    """The drawer. Its button rolls even an attack that the dock does not offer."""
    t, collides = ui.t, order.manner == "collision"
    blocks: list[Block | None] = [summary(ui, fight, order)]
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
    blocks.append(ui.buttons(replace(roll_button(ui, fight, order), primary=True)))
    if collides:
        return blocks
    why = [narration.note(t, each) for each in size_up(fight.position, order, fight.rules).steps]
    fold = Fold(t("fight.why-pools"), [Steps(t("fight.why-pools"), why)])
    return [*blocks, _uncounted(t, fight, order), fold]


def _uncounted(t: Translator, fight: Fight, order: Strike) -> Note | None:
    """The rows' effects that the chance of a kill leaves out."""
    rules = fight.rules
    rows = (*rules.critical_rows, *rules.fumble_rows) if rules.criticals else ()
    names = [row.inflicts.name for row in rows if row.inflicts and row.inflicts.defence]
    if not names or attacks_in(fight.position, order, rules) == 1:
        return None
    return Note(t("own.rows-uncounted", names=t.listed(list(dict.fromkeys(names)))), tone="hint")
