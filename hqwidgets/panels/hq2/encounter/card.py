"""What can be done with one fighter: on its card, and among the deeds of whoever acts."""

from collections.abc import Iterator
from dataclasses import replace

from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.hq2.encounter import standing, table_top
from hqwidgets.panels.hq2.encounter.orders import OUT_OF_TURN
from hqwidgets.panels.hq2.encounter.seats import pick_button
from hqwidgets.panels.hq2.wound_timer_view import wound_name
from hqwidgets.resolver.hq2 import Character, Fight, moves
from hqwidgets.ui.blocks import Block, Button, Note
from hqwidgets.ui.builder import Ui


def view(ui: Ui, fight: Fight, order: moves.Strike, name: str) -> list[Block | None]:
    """The game's part of the drawer "fighter"."""
    t, who = ui.t, fight.position.character(name)
    described = Note(standing.described(t, who, fight.rules))
    if who.dead:
        return [described]
    may_pick = name != order.attacker and order.manner not in OUT_OF_TURN
    give_turn = move_button(ui, t("seat.give-turn", who=name), moves.SetTurn(name, fight.round))
    actor = fight.position.character(order.attacker)
    return [
        described,
        ui.buttons(
            *_bandages(ui, fight, actor if actor.side == who.side else who, who),
            *_recoveries(ui, who),
            ui.button("aid.open", t("drawer.aid"), who=name),
        ),
        ui.buttons(
            pick_button(ui, name, acts=True) if may_pick else None,
            pick_button(ui, name, acts=False) if may_pick and name != order.target else None,
            give_turn if name != fight.up else None,
        ),
    ]


def _bandages(ui: Ui, fight: Fight, giver: Character, patient: Character) -> Iterator[Button]:
    t = ui.t
    for at in (at for at, wound in enumerate(patient.wounds) if not wound.bandaged):
        label = t("fight.bandage", who=giver.name, name=wound_name(t, patient.wounds, at).lower())
        move = moves.Bandage(giver.name, at, "" if giver is patient else patient.name)
        if fight.rules.bandage_check:
            yield move_button(ui, f"{label}. {t('timer.passed')}", replace(move, passed=True))
            yield move_button(ui, f"{label}. {t('timer.failed')}", replace(move, passed=False))
        else:
            yield move_button(ui, label, move)


def _recoveries(ui: Ui, who: Character) -> list[Button]:
    t, name = ui.t, who.name
    recoveries = (
        (who.unconscious, t("timer.wake"), moves.Wake(name)),
        (who.attack_penalty or who.defence_penalty, t("fight.recover"), moves.Recover(name)),
        (who.attack_penalty, t("fight.pick-up"), moves.Recover(name, takes_turn=True)),
    )
    return [move_button(ui, label, move) for offered, label, move in recoveries if offered]


def deeds(ui: Ui, fight: Fight, order: moves.Strike) -> list[Block | None]:
    """The drawer "deeds"."""
    t, who, whom = ui.t, order.attacker, order.target
    if not who:
        return [Note(t("fight.empty"))]
    if order.manner in OUT_OF_TURN:
        return [Note(t(f"fight.{order.manner}", who=who, whom=whom))]
    actor, door = fight.position.character(who), table_top.door_to_find(fight.board, who)
    deeds = (
        (True, t("fight.hide"), moves.Hide(who)),
        (not actor.silent, t("fight.creep"), moves.Creep(who)),
        (whom, t("board.perceive", whom=whom), moves.Perceive(who, whom)),
        (fight.board, t("board.warn"), moves.Warn(who)),
        (door is not None, t("fight.find-door"), moves.FindDoor(door or 0)),
    )
    buttons = [move_button(ui, label, move) for offered, label, move in deeds if offered]
    if whom and not fight.board:
        label = t("fight.retreat", whom=whom)
        buttons.append(ui.button("get_ready", label, who=whom, whom=who, manner="parting"))
    described = Note(standing.described(t, actor, fight.rules), lead=who)
    return [described, ui.buttons(*_recoveries(ui, actor), *buttons)]
