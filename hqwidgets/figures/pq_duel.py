"""The figures of the game's duel."""

from dataclasses import replace
from typing import Any

from hqwidgets.figures import pq_parts as parts
from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import scene_view
from hqwidgets.panels.postquimeria.duel_replay import DuelReplay
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.rolling import SIDES, THROWN
from hqwidgets.resolver.postquimeria.turns import Beat
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui, View, in_columns, in_words

# What the fighters do between rolls, and what a condition costs them.
BETWEEN = (
    "does",
    "closes",
    "in-reach",
    "withdraws",
    "changes-plan",
    "throws-down",
    "held-turn",
    "effect-stops",
)
COSTS = (
    *BETWEEN,
    "attacks",
    "condition",
    "move-stopped",
    "must-resist",
    "resists",
    "action-lost",
    "effect-begins",
    "effect-lasts",
)


def story(ui: Ui, duel: DuelReplay) -> View:
    """One roll at a time: who did what, the dice, and the row."""
    t, beat = ui.t, duel.beat
    scene = _scene(ui, duel)
    if beat is None or beat.roll is None:
        return in_columns(scene, [Answer("", detail=t("duel.opening"))])
    moved = _told(t, beat, BETWEEN)
    return in_columns(scene, [Note(moved) if moved else None, *_roll(t, duel, beat)])


def conditions(ui: Ui, duel: DuelReplay) -> View:
    """The same story without its numbers, which no condition changes."""
    t, beat = ui.t, duel.beat
    told = _told(t, beat, (*COSTS, "hurries", "goes-first", "falls")) if beat else t("duel.opening")
    return in_columns(_scene(ui, duel), [Answer("", detail=told)])


def what_if(ui: Ui, duel: DuelReplay) -> View:
    """The dice of one roll under sliders, and the ending that follows from them."""
    t, beat = ui.t, duel.beat
    ending = Answer("", detail=duel.ending(ui).text)
    if beat is None or beat.throw not in duel.throws:
        return [*duel.stepper(ui), ending]
    path = f"throws.{duel.throws.index(beat.throw)}.dice"
    sliders = [ui.slider(f"{path}.{at}", t("d20.die", n=at + 1), 1, SIDES) for at in range(THROWN)]
    *_, row = _roll(t, duel, beat)
    return in_columns([*duel.stepper(ui), Group("dice", sliders)], [row, ending])


def _scene(ui: Ui, duel: DuelReplay) -> View:
    buttons, progress = duel.stepper(ui)
    return [buttons, parts.stage(ui.t, duel.scene.fighters, progress.label)]


def _told(t: Translator, beat: Beat, kinds: tuple[str, ...]) -> str:
    """Of two moves in a row, the second says it all."""
    steps = {
        (s.kind.replace("in-reach", "closes"), s.numbers.get("who"), s.numbers.get("deed")): s
        for s in beat.steps
    }
    return " ".join(in_words(t, each) for each in steps.values() if each.kind in kinds)


def _roll(t: Translator, duel: DuelReplay, beat: Beat) -> list[Block]:
    blow = beat.roll
    if not isinstance(blow, pq.Blow):
        return scene_view.roll_blocks(t, beat)[::-1]
    said: dict[str, Any] = {each.kind: each.numbers for each in beat.steps}
    terms = {name: said["attack-total"][name] for name in ("attack", "wounds", "defence")}
    table = duel.rules.table_for(said["attacks"]["weapon"])
    row = parts.ladder(t, table, [blow.row], blow.row, duel.rules)
    title = t("pq-figure.attacks", **said["attacks"])
    rolled = Group("roll", [parts.dice(t, blow.steps), parts.added(t, blow, "plain", **terms)])
    return [rolled, replace(row, title=title)]


FIGURES = {"story": story, "conditions": conditions, "what-if": what_if}
