"""The encounter's controls: the attack, what waits for the BM, the next turn, and other deeds."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hqwidgets.panels.fight import narration
from hqwidgets.panels.hq2.blow_view import effect_name, effect_text
from hqwidgets.panels.hq2.board.view import pools_label
from hqwidgets.panels.hq2.wound_timer_view import DIE_OPTIONS, wound_name
from hqwidgets.resolver.hq2.battle.attacks import STANCES, colliders
from hqwidgets.resolver.hq2.battle.proposals import SIZED
from hqwidgets.resolver.hq2.battle.state import CONSEQUENCES
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS, Prospect
from hqwidgets.resolver.hq2.healing import REMEDIES
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.hq2.wounds import may_faint
from hqwidgets.ui.blocks import Block, Fold, Group, Note, Steps
from hqwidgets.ui.builder import Ui, in_words

if TYPE_CHECKING:
    from hqwidgets.panels.hq2.encounter.encounter import Encounter

MOST_IN_ROWS = 8


def attack(ui: Ui, fight: "Encounter") -> list[Block | None]:
    """Attacker, target, roll."""
    t, order, sized = ui.t, fight.order, fight.sized
    names = {each.name: each.name for each in fight.position.living}
    if not names:
        return []
    if order.manner in ("parting", "answer"):
        rule = Rule.RETREAT if order.manner == "parting" else Rule.EARLY_ATTACK
        text = t(f"fight.{order.manner}", who=order.attacker, whom=order.target)
        waive = ui.buttons(ui.button("waive", t("fight.waive")))
        who: list[Block | None] = [ui.note(text, tone="notice", rule=rule), waive]
    else:
        side = fight.position.character(order.attacker).side if order.attacker else ""
        enemies_first = sorted(fight.position.living, key=lambda each: each.side == side)
        targets = {each.name: each.name for each in enemies_first if each.name != order.attacker}
        none = {} if order.target else {"": t("board.no-target")}
        who = [
            ui.pick("order.attacker", t("fight.attacker"), names, MOST_IN_ROWS),
            ui.pick("order.target", t("fight.target"), none | targets, MOST_IN_ROWS)
            if targets
            else None,
        ]
    if sized is None:
        return who
    why_not = [ui.note(in_words(t, each), tone="bad", rule=each.rule) for each in sized.why_not[:1]]
    return [
        *who,
        _options(ui, fight, sized),
        *why_not,
        fight.roll_controls(ui, _label(ui, fight, sized)),
    ]


def _label(ui: Ui, fight: "Encounter", sized: Prospect) -> str:
    t = ui.t
    if fight.order.manner == "collision":
        first, second = colliders(fight.position, fight.order, fight.rules)
        return t("fight.collide", first=first.attack, second=second.attack)
    pools = pools_label(t, sized)
    return t("board.roll", pools=f"{fight.blows} × {pools}" if fight.blows > 1 else pools)


def _options(ui: Ui, fight: "Encounter", sized: Prospect) -> Block:
    t, order = ui.t, fight.order
    blocks: list[Block | None] = []
    if order.manner in ("turn", "collision"):
        blocks.append(
            ui.choice("order.manner", t("fight.manner"), ui.labels("manner", ("turn", "collision")))
        )
    if order.manner in ("turn", "answer"):
        blocks.append(
            ui.choice("order.kind", t("board.kind"), ui.labels("attack-kind", ATTACK_KINDS))
        )
    if fight.position.board is None and order.manner != "collision":
        blocks += [
            ui.choice(
                "order.stance", t("fight.stance"), ui.labels("stance", STANCES), style="menu"
            ),
            ui.toggle("order.dark", t("fight.dark")),
        ]
    second = "fight.own-second" if order.manner == "collision" else "roller.defence"
    numbers = [
        ui.number("order.attack", t("roller.attack")),
        ui.number("order.defence", t(second)),
        ui.number("order.attacks", t("turn.attacks")),
        ui.number("order.penalty", t("board.penalty")) if order.kind == "missile" else None,
    ]
    why = Steps(t("fight.why-pools"), [narration.note(t, each) for each in sized.steps])
    return Fold(
        t("fight.options", kind=order.kind)
        if order.manner != "collision"
        else t("manner.collision"),
        [
            *blocks,
            Group("fields", numbers, title=t("fight.own-numbers")),
            None if order.manner == "collision" else why,
        ],
    )


def pending(ui: Ui, fight: "Encounter") -> list[Block | None]:
    """The first critical or fumble that waits, and the chance to answer an attack."""
    t, battle, ruling = ui.t, fight.position, fight.ruling
    blocks: list[Block | None] = []
    if ruling:
        waiting, consequences = len(battle.proposals), ui.labels("consequence", CONSEQUENCES)
        rule = Rule.CRITICALS if ruling.kind == "critical" else Rule.FUMBLES
        lead = t(f"blow.{ruling.kind}", name=effect_name(t, replace(ruling.row, text="")).lower())
        fields = [
            ui.choice(
                "ruling.consequence", t("fight.suffers", who=ruling.who), consequences, style="menu"
            ),
            ui.number("ruling.amount", t("fight.amount")) if ruling.consequence in SIZED else None,
        ]
        buttons = ui.buttons(
            ui.button("accept", t("fight.accept"), primary=True),
            ui.button("dismiss", t("fight.dismiss"), count=1),
            ui.button("dismiss", t("fight.dismiss-all", n=waiting), count=waiting)
            if waiting > 1
            else None,
        )
        note = ui.note(effect_text(t, ruling.row, fight.rules), lead=lead, rule=rule)
        blocks.append(Group("card", [note, *fields, buttons], tone="notice"))
    if fight.rules.early_attack and battle.last_attack and fight.order.manner != "answer":
        blocks.append(
            ui.buttons(ui.button("answer", t("fight.answers", who=battle.last_attack[-1])))
        )
    return blocks


def next_turn(ui: Ui, fight: "Encounter") -> list[Block | None]:
    """The button, with the die for fainting if this turn ends with one."""
    t, battle = ui.t, fight.position
    if not battle.living:
        return []
    ending = battle.character(battle.up)
    dice = {"roll": t("timer.roll-it")} | ui.labels("face", DIE_OPTIONS[1:])
    rolls = may_faint(ending.health, fight.rules) and not battle.is_over
    return [
        ui.choice("die", t("timer.die"), dice, style="menu") if rolls else None,
        ui.buttons(ui.button("next_turn", t("early.next"), primary=True)),
    ]


def other_deeds(ui: Ui, fight: "Encounter") -> list[Block | None]:
    """Aid, and stealth and the rest, each in a fold."""
    t, battle, order = ui.t, fight.position, fight.order
    if not order.attacker or order.manner in ("parting", "answer"):
        return []
    actor, whom = battle.character(order.attacker), order.target
    hampered = actor.attack_penalty or actor.defence_penalty
    buttons = ui.buttons(
        ui.button("recover", t("fight.recover"), takes_turn=False) if hampered else None,
        ui.button("recover", t("fight.pick-up"), takes_turn=True) if actor.attack_penalty else None,
        ui.button("hide", t("fight.hide")),
        ui.button("creep", t("fight.creep"), disabled=actor.silent),
        ui.button("perceive", t("board.perceive", whom=whom)) if whom else None,
        ui.button("warn", t("board.warn")) if battle.board else None,
        ui.button("retreat", t("fight.retreat", whom=whom)) if whom and not battle.board else None,
    )
    return [
        Fold(t("fight.aid"), _aid(ui, fight)),
        Fold(t("fight.deeds", who=actor.name), [buttons]),
    ]


def _aid(ui: Ui, fight: "Encounter") -> list[Block | None]:
    t, patient = ui.t, fight.position.character(fight.treated)
    names = {"": fight.order.attacker} | {
        each.name: each.name for each in fight.position.living if each.name != fight.order.attacker
    }
    wounds = {at: wound_name(t, patient.wounds, at) for at in range(len(patient.wounds))}
    bandages = []
    for at in (at for at, wound in enumerate(patient.wounds) if not wound.bandaged):
        label = t("fight.bandage", who=fight.order.attacker, name=wounds[at].lower())
        checks = {"passed": True, "failed": False} if fight.rules.bandage_check else {}
        bandages += [
            ui.button("bandage", f"{label}. {t(f'timer.{key}')}", wound=at, passed=passed)
            for key, passed in checks.items()
        ] or [ui.button("bandage", label, wound=at)]
    fields = [
        ui.number("points", t("fight.points")),
        ui.choice("remedy", t("timer.remedy"), ui.labels("remedy", REMEDIES), style="menu"),
    ]
    return [
        ui.choice("patient", t("fight.patient"), names, style="menu"),
        ui.buttons(*bandages) if bandages else Note(t("fight.no-bleeding", who=patient.name)),
        ui.buttons(ui.button("wake", t("timer.wake"))) if patient.unconscious else None,
        Group("fields", fields),
        ui.choice("toward", t("timer.toward"), wounds, style="menu") if wounds else None,
        ui.buttons(ui.button("heal", t("timer.heal")), ui.button("hurt", t("fight.hurt"))),
    ]
