"""The game's duel, roll by roll. Only the dice are stored: the resolver tells the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from hqwidgets.panels.postquimeria import scene_view, table_view
from hqwidgets.panels.postquimeria.d20s import RealD20s
from hqwidgets.resolver import limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import instance, settle, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.postquimeria.duel import OPENING, PRINTED, Story, replay
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.postquimeria.throws import Throw
from hqwidgets.resolver.postquimeria.turns import Beat
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Note, Table, TableRow
from hqwidgets.ui.builder import Ui, in_columns
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Meter
from hqwidgets.ui.panel import Panel, action, leaving_action, passing


@dataclass(frozen=True, kw_only=True)
class DuelReplay(Panel):
    """`at` is how many rolls have been told."""

    retired = ("typed",)

    at: int = 0
    throws: tuple[Throw, ...] = PRINTED
    rules: pq.Rules = BOOK_RULES
    real: RealD20s = passing(RealD20s())

    def __post_init__(self) -> None:
        instance("rules", self.rules, pq.Rules)
        settle(self, at=min(whole("at", self.at, 0, limits.DICE), len(self.story.beats)))

    @cached_property
    def story(self) -> Story:
        """The whole duel, with these dice and rules."""
        return replay(self.throws, self.rules)

    @property
    def beat(self) -> Beat | None:
        """The roll on show."""
        return self.story.beats[self.at - 1] if self.at else None

    @property
    def scene(self) -> Scene:
        """How things stand after the roll on show."""
        return self.beat.scene if self.beat else OPENING

    @leaving_action
    def replay(self, *, by: int) -> Self:
        """Go forward or back."""
        return replace(self, at=max(0, self.at + by), real=RealD20s())

    @action
    def change_dice(self) -> Self:
        """Open the form on the dice on show."""
        return replace(self, real=RealD20s(self._told[-1].dice if self.at else ()))

    @action
    def use_typed(self) -> Self:
        """Tell the story again from this roll, with the dice that were typed."""
        faces, shown = self.real.faces(), self._told[-1:]
        throws = (replace(each, dice=faces) if each in shown else each for each in self.throws)
        return replace(self, throws=tuple(throws), real=RealD20s())

    @action
    def roll(self, dice: Dice) -> Self:
        """Forget the rolls still to come, and make the next one afresh."""
        told = self._told
        wanted = replay(told, self.rules).wants
        if wanted is None:
            return self
        # A roll that the printed duel lacks is slipped in, and the printed ones go on after it.
        kept = self.throws if self.at == len(self.story.beats) else told
        return replace(self, throws=(*kept, wanted.made(dice)), at=self.at + 1, real=RealD20s())

    @leaving_action
    def restore(self) -> Self:
        """Go back to the printed dice."""
        return replace(self, throws=PRINTED, real=RealD20s())

    @property
    def _told(self) -> tuple[Throw, ...]:
        return tuple(beat.throw for beat in self.story.beats[: self.at] if beat.throw)

    def caption(self, ui: Ui) -> str:
        """The two names."""
        return ui.t("duel.caption")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The buttons come first, so that they stay under the thumb from roll to roll."""
        t, beats = ui.t, self.story.beats
        beat, at_end = self.beat, self.at == len(beats)
        left = [
            *self.stepper(ui),
            *(scene_view.roll_blocks(t, beat) if beat else [Answer("", detail=t("duel.opening"))]),
            self._standing(ui),
            self._meddling(ui, over=at_end),
            self.ending(ui),
        ]
        right = [
            ui.steps(beat.steps) if beat else None,
            ui.switch("edged_eleven"),
        ]
        return [
            *in_columns(left, right),
            self._all_rolls(ui),
        ]

    def stepper(self, ui: Ui) -> tuple[Group, Meter]:
        """The buttons that go from roll to roll, and how far they have got."""
        t, rolls = ui.t, len(self.story.beats)
        at_end = self.at == rolls
        progress = t("duel.progress", turn=self.scene.turn, at=self.at, of=rolls)
        return (
            ui.buttons(
                ui.button("replay", t("duel.back"), disabled=not self.at, by=-1),
                ui.button("roll", t("duel.missing"), primary=True)
                if at_end and self.story.wants
                else ui.button("replay", t("duel.forward"), primary=True, disabled=at_end, by=1),
            ),
            Meter(progress, "", thousandths(self.at, rolls)),
        )

    def _standing(self, ui: Ui) -> Block:
        t, fighters = ui.t, self.scene.fighters
        rows = []
        for each in fighters:
            state = ", ".join(
                filter(None, (scene_view.status(t, each), *table_view.borne(t, each)))
            )
            rows.append(TableRow([each.name, state or "–", t.number(each.wounds)]))
        columns = [t("pq.fighter"), t("pq.state"), t("pq.wound-count")]
        return Table(scene_view.distance(t, *fighters), columns, "llr", rows)

    def _meddling(self, ui: Ui, *, over: bool) -> Block:
        t = ui.t
        if self.real.typed:
            return self.real.form(ui, t("duel.change"))
        return ui.buttons(
            ui.button("change_dice", t("duel.change"), disabled=not self.at),
            ui.button("roll", t("duel.fight-on"), disabled=over),
            ui.button("restore", t("duel.restore")) if self.throws != PRINTED else None,
        )

    def ending(self, ui: Ui) -> Note:
        """Where these dice lead."""
        t, story = ui.t, self.story
        if story.wants:
            roll = scene_view.occasion(t, story.wants)
            return Note(t("duel.unfinished", turn=story.wants.turn, roll=roll), tone="notice")
        last = story.beats[-1].scene
        [fallen] = [each.name for each in last.fighters if each.dead]
        return Note(t("duel.ending", who=fallen, turn=last.turn), tone="notice")

    def _all_rolls(self, ui: Ui) -> Block:
        t, rows = ui.t, []
        for at, beat in enumerate(self.story.beats, 1):
            if beat.throw and beat.roll:
                wounds = "/".join(t.number(each.wounds) for each in beat.scene.fighters)
                cells = [
                    t.number(beat.throw.turn),
                    scene_view.occasion(t, beat.throw),
                    t.number(beat.roll.total),
                    wounds,
                ]
                remark = " ".join(map(str, beat.throw.dice))
                rows.append(TableRow(cells, lit=at == self.at, remark=remark))
        columns = [t("timeline.turn"), t("duel.roll"), t("duel.total"), t("pq.wound-count")]
        return Fold(t("duel.all"), [Table(t("duel.caption"), columns, "llrr", rows)])
