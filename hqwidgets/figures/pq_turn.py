"""The figures of a PostQuimeria turn."""

from collections.abc import Sequence
from dataclasses import replace

from hqwidgets.figures import pq_parts as parts
from hqwidgets.locales import Translator
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.postquimeria import turn_view
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.errors import ForbiddenError
from hqwidgets.resolver.postquimeria.fighters import ACTIONS, DEEDS
from hqwidgets.resolver.postquimeria.scene import check_plan
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui, View, in_columns, in_words, sentence

PLANNING = ("declaring", "plans", "changes-plan", "changes-plan-late")
# What is told of a fighter who made no attack.
INSTEAD = (
    "does",
    "closes",
    "in-reach",
    "withdraws",
    "action-lost",
    "held-turn",
    "out-of-reach",
    "effect-stops",
)


def reveal(ui: Ui, panel: SimultaneousTurn) -> View:
    """Plans lie face down, are turned up together, and both blows land."""
    return _turn(ui, panel, [])


def change(ui: Ui, panel: SimultaneousTurn) -> View:
    """With the plans face up, the first fighter may still do something else."""
    t, scene = ui.t, panel.position
    if not scene.revealed or panel.fight.is_over or scene.fighters[0].played:
        return reveal(ui, panel)
    own = scene.fighters[0]
    second_thoughts = {
        "dive": pq.Plan("cover", target=own.plan.target),
        "charge": pq.Plan("close", "attack", own.plan.target, disadvantage=True),
    }
    buttons = [
        move_button(ui, t(f"pq-figure.{name}"), pq.moves.Declare(own.name, plan))
        for name, plan in second_thoughts.items()
    ]
    return _turn(ui, panel, [ui.buttons(*buttons)])


def moves(ui: Ui, panel: SimultaneousTurn) -> View:
    """Two slots, of which only one may be an action."""
    t, scene = ui.t, panel.position
    if scene.revealed or panel.fight.is_over:
        return reveal(ui, panel)
    own, deeds = scene.fighters[0], {deed: sentence(t(f"deed.{deed}")) for deed in DEEDS}
    slots = [
        ui.choice(f"position.fighters.0.plan.{n}", t(f"plan.{n}"), deeds, style="menu")
        for n in ("first", "second")
    ]
    kinds = [t("pq-figure.action" if d in ACTIONS else "pq-figure.move") for d in own.plan.deeds]
    shape = sentence(" + ".join(kinds) or t("deed.nothing"))
    try:
        check_plan(own)
        verdict = Answer(shape, detail=t("pq-figure.allowed"), tone="good")
    except ForbiddenError as error:
        verdict = Answer(shape, detail=t.error(error), tone="bad")
    return in_columns([Group("fields", slots)], [verdict])


def _turn(ui: Ui, panel: SimultaneousTurn, choices: View) -> View:
    t, scene = ui.t, panel.position
    told = [each for each in panel.steps if each.kind not in PLANNING]
    plans = [_plan(t, each, revealed=scene.revealed) for each in scene.fighters]
    outcomes = [_outcome(t, each.name, told) for each in scene.fighters]
    shown = [*outcomes, *signs.footnotes(t, told)] if told else [Group("fields", plans)]
    # A story that is on show tells of its own conditions.
    fighters = [
        replace(
            each, conditions=tuple(c for c in each.conditions if c == "knocked-down" or not told)
        )
        for each in scene.fighters
    ]
    return in_columns(
        [parts.stage(t, fighters)],
        [*shown, *choices, _next(ui, panel)],
    )


def _next(ui: Ui, panel: SimultaneousTurn) -> Block:
    t, scene = ui.t, panel.position
    if panel.fight.is_over:
        return Answer("", detail=turn_view.headline(t, panel.fight).detail)
    if not scene.revealed:
        label = t("pq-figure.reveal", turn=scene.turn)
        return ui.buttons(move_button(ui, label, pq.moves.Reveal(), primary=True))
    label = turn_view.resolving(t, panel.fight)
    return ui.buttons(move_button(ui, label, pq.moves.Resolve(), primary=True))


def _plan(t: Translator, fighter: pq.Fighter, *, revealed: bool) -> Block:
    if not revealed:
        return Group("face-down", [Note(t("pq-figure.face-down"), fighter.name)])
    plan = turn_view.plan_note(t, replace(fighter.plan, target=""))
    late = Note(t("pq-figure.changed")) if fighter.plan.changed else None
    return Group("face-up", [Note(plan.text, fighter.name), late])


def _outcome(t: Translator, name: str, told: Sequence[Step]) -> Block | None:
    """A fighter's dice and their story, or what they did instead."""
    own = [each for each in told if each.numbers.get("who") == name]
    story = next((each for each in own if each.kind.endswith("story")), None)
    if story is None:
        instead = " ".join(in_words(t, each) for each in own if each.kind in INSTEAD)
        return Note(instead) if instead else None
    summed = next(each for each in own if each.kind == "attack-total")
    lead = t("pq-figure.totals", **summed.numbers)
    said = Note(in_words(t, story), lead, signs=signs.in_steps(t, [story]))
    return Group("roll", [parts.dice(t, own), said])


FIGURES = {"reveal": reveal, "change": change, "moves": moves}
