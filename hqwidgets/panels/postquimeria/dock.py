"""What stays under the game master's thumb: the last result, and the way on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.fight.screen import opener
from hqwidgets.panels.fight.view import ending
from hqwidgets.panels.postquimeria import blows, turn_view
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria import tactics
from hqwidgets.resolver.postquimeria.prospects import prospect
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer, Block, Button, Note
from hqwidgets.ui.builder import Ui

# The entries that tell of nothing happening in the fight.
PAPERWORK = ("declaring", "noted")


def news(log: Log) -> Sequence[Step]:
    """The last thing that happened. Writing plans or notes leaves it on show."""
    entries = [log.latest.steps, *log.earlier] if log.latest else [()]
    return next((s for s in entries if s and s[0].kind not in PAPERWORK), entries[0])


def result(t: Translator, steps: Sequence[Step]) -> list[Block]:
    """The news in brief. Revealed plans are on their rows already."""
    if steps and steps[0].kind == "plans":
        return [Answer("", detail=t("pq-dock.revealed"))]
    return blows.in_brief(t, steps)


def controls(ui: Ui, panel: Any) -> list[Block | None]:
    """One main button, whatever the stage."""
    t, fight = ui.t, panel.fight
    if panel.form.rolling:
        return turn_view.typing_dice(ui, panel, is_main=True)
    reading = opener(ui, "latest", label=t("pq-blow.read"))
    read = reading if blows.count(panel.told.steps) > 1 else None
    if fight.is_over:
        over = ending(t, fight.fighters)
        has_party = fight.winner == PLAYERS
        drawer, label = ("party", "rest") if has_party else ("fights", "next-fight")
        onward = opener(ui, drawer, label=t(f"pq-dock.{label}"))
        return [Note(over.detail, over.result), ui.buttons(read, ui.main(onward))]
    if len({each.side for each in fight.living}) <= 1:
        return [ui.buttons(ui.main(opener(ui, "add")))]
    options = replace(opener(ui, "turn"), icon="options", shortcut="o")
    return [_guidance(t, panel), ui.buttons(options, *_onward(ui, panel, read))]


def _onward(ui: Ui, panel: Any, read: Button | None) -> list[Button | None]:
    t, fight = ui.t, panel.fight
    if not fight.position.revealed:
        return [read, ui.main(move_button(ui, t("plan.reveal"), pq.moves.Reveal()))]
    label, up = turn_view.resolving(t, fight), fight.position.up_next(fight.rules)
    if len(up) == 1 and (
        odds := prospect(fight.position, fight.position.fighter(up[0]), fight.rules)
    ):
        label = t("pq-dock.kills", label=label, chance=t.percent(odds.kills))
    monsters = replace(ui.button("play_monsters", t("pq-dock.play-monsters")), shortcut="m")
    return [
        monsters if tactics.monster_up(fight) else read,
        ui.main(ui.button("form.resolve", label)),
    ]


def _guidance(t: Translator, panel: Any) -> Note:
    """The selected fighter's attack, and what the next tap on a row does."""
    fight, seats = panel.fight, panel.seats
    if (fighter := seats.fighter(fight)) is None:
        return Note(t("pq-seat.hint"), tone="hint")
    aiming = t("pq-seat.aiming-late" if fight.position.revealed else "pq-seat.aiming")
    said = [turn_view.outlook(t, fight, fighter), aiming * seats.aiming]
    return Note(". ".join(filter(None, said)), f"{fighter.name}:", tone="hint")


def options(ui: Ui, panel: Any) -> list[Block | None]:
    """The drawer with the opposed roll, real dice and the monsters' tactic."""
    t, fight = ui.t, panel.fight
    race = turn_view.racing(ui, panel, "race")
    planning = ui.button(
        "plan_monsters", t("pq-dock.plan-monsters"), disabled=not tactics.planners(fight)
    )
    in_order = fight.rules.turn_order == "listed"
    return [
        *(race or [Note(t("pq-dock.race-later"), tone="hint")]),
        ui.toggle("real_dice", t("real-dice.open")),
        ui.buttons(planning),
        Note(t("pq-dock.tactic"), tone="hint"),
        Note(t("pq-dock.playing"), tone="hint") if in_order else None,
    ]
