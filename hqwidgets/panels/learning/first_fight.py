"""A first fight for somebody who has never played: they play it, and a coach adds each idea."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from hqwidgets.panels.fight.playing import AnyMove
from hqwidgets.panels.learning import hq2_lesson, pq_lesson, quiz_view, skirmish, standoff
from hqwidgets.panels.learning.quiz import Quiz
from hqwidgets.panels.learning.script import Beat, Stage, run
from hqwidgets.panels.learning.skirmish import Skirmish
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn
from hqwidgets.resolver import ForbiddenError, InputError
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.dice.sources import ScriptedDice
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.die import faces_of
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing
from hqwidgets.resolver.hq2.moves import Walk
from hqwidgets.resolver.practice.hq2 import DeathTurn, UnseenSquares
from hqwidgets.resolver.practice.postquimeria import KeptDie
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage.codec import decode
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Answer, Block, Button, Group, Note
from hqwidgets.ui.builder import Ui, in_columns
from hqwidgets.ui.charts import meter
from hqwidgets.ui.panel import action, leaving_action

# A stage's place in its lesson is stored, and is in links, so it never changes.
LESSONS: dict[str, tuple[Stage, ...]] = {"hq2": hq2_lesson.STAGES, "postquimeria": pq_lesson.STAGES}


@dataclass(frozen=True, kw_only=True)
class FirstFight(Quiz):
    """The learner is at a `beat` of a `stage`. Until they move, its fight is at its opening."""

    is_kept = True
    is_brief = True

    game: Literal["hq2", "postquimeria"] = "hq2"
    stage: int = 0
    beat: int = 0
    finished: bool = False
    skirmish: Skirmish | None = None
    standoff: SimultaneousTurn | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        stages = LESSONS[one_of("game", self.game, list(LESSONS))]
        stage = stages[whole("stage", self.stage, 0, len(stages) - 1)]
        whole("beat", self.beat, 0, max(0, len(stage.beats) - 1))
        settle(self, question=stage.question)

    @property
    def _stage(self) -> Stage:
        return LESSONS[self.game][self.stage]

    @property
    def _beat(self) -> Beat | None:
        """There is none in the real fight."""
        return self._stage.beats[self.beat] if self._stage.beats else None

    @cached_property
    def fight(self) -> Any:
        """The engine, with what last happened."""
        opening, held = self._stage.opening, self.skirmish if self.game == "hq2" else self.standoff
        return opening.then(held.position, held.steps) if held else opening

    @property
    def _afresh(self) -> Any:
        return self.fight.then(self.fight.position, ())

    def _scripted(self, beat: Beat) -> Any:
        return run(self._afresh, beat.moves, ScriptedDice(faces_of(beat.faces)))

    def _holding(self, fight: Any) -> Self:
        panel = replace(self, finished=self.finished or (fight.is_over and not self._beat))
        if self.game == "hq2":
            return replace(panel, skirmish=Skirmish(fight.position, fight.steps))
        return replace(panel, standoff=SimultaneousTurn(position=fight.position, steps=fight.steps))

    def _next_beat(self, fight: Any) -> Self:
        if self.beat + 1 == len(self._stage.beats):
            return self.go(stage=self.stage + 1)
        return replace(self._holding(fight).asking(None), beat=self.beat + 1)

    @leaving_action
    def go(self, *, stage: int) -> Self:
        """Go to the opening of a stage."""
        stage = max(0, min(len(LESSONS[self.game]) - 1, stage))
        return replace(self.asking(None), stage=stage, beat=0, skirmish=None, standoff=None)

    @action
    def onward(self, dice: Dice) -> Self:
        """Do as the coach says. In the real fight of HQ2, let the book play the next monster."""
        if beat := self._beat:
            fight = self._scripted(beat)
            return self._next_beat(fight.then(fight.position, ()) if beat.asks else fight)
        if self.game != "hq2" or self.fight.is_over:
            return self
        return self._holding(hq2_lesson.next_monster(self._afresh, dice))

    @action
    def play(self, dice: Dice, *, kind: str, move: Mapping[str, object]) -> Self:
        """Play the move that a `move_button` holds."""
        kinds = self.fight.kinds
        return self._played(decode(kinds[one_of("kind", kind, list(kinds))], move), dice)

    def _played(self, move: AnyMove, dice: Dice) -> Self:
        beat = self._beat
        if beat and not beat.until:
            return self
        try:
            fight = self.fight.play(move, dice)
        except ForbiddenError as error:  # a learner is no GM, and is not offered an overrule
            raise InputError(error.code, error.field, error.accepts, error.limits) from error
        if beat and beat.until:
            done = beat.until(fight)
            return self._next_beat(fight) if done else self._holding(hq2_lesson.with_points(fight))
        return self._holding(hq2_lesson.with_partings(fight, dice) if self.game == "hq2" else fight)

    @action
    def tap(self, dice: Dice, *, x: float, y: float) -> Self:  # type: ignore[override]
        """Pick a square for the question, or walk to it."""
        if not self._may_walk:
            return super().tap(x=x, y=y) if self._picks else self
        walk = Walk(hq2_lesson.hero_of(self.fight).name, (int(x), int(y)))
        return self._played(walk, dice)

    @action
    def key(self, dice: Dice, *, arrow: Facing | None, **_: object) -> Self:  # type: ignore[override]
        """Move the question's cursor, or take a step."""
        if not (self._may_walk and arrow):
            return super().key(arrow=arrow) if self._picks else self
        x, y = hq2_lesson.figure_of(self.fight).square
        dx, dy = AHEAD[one_of("arrow", arrow, FACINGS)]
        return self.tap(dice, x=x + dx, y=y + dy)

    @property
    def _picks(self) -> bool:
        return bool(self._beat and self._beat.asks and isinstance(self.question, UnseenSquares))

    @property
    def _may_walk(self) -> bool:
        if beat := self._beat:
            return any(isinstance(move, Walk) for move in beat.moves)
        fight = self.fight
        if self.game != "hq2" or fight.is_over or not fight.board:
            return False
        return bool(fight.up == hq2_lesson.hero_of(fight).name)

    @property
    def _bookmark(self) -> Self:
        """All but a reply that has yet to be marked."""
        return replace(self if self.marked else self.asking(None), rules=HouseRules(), pinned=False)

    def recalled(self, shelf: Shelf) -> Self:
        """Where the reader left off. An older record holds only the stage."""
        key, older = f"lesson/{self.game}", f"progress/first-{self.game}"
        shelf.want(key, older)
        if saved := shelf.load(type(self), key):
            is_same = saved == self._bookmark
            return self if is_same else replace(saved, rules=self.rules, pinned=self.pinned)
        stage = shelf.load(int, older) or 0
        return self if stage == self.stage else self.go(stage=stage)

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """Store the lesson, with its fight."""
        if before is None or before._bookmark != self._bookmark:
            shelf.store(f"lesson/{self.game}", self._bookmark)
        return self

    def caption(self, ui: Ui) -> str:
        """Which game, or that it is done."""
        return ui.t("lesson.finished" if self.finished else f"lesson.{self.game}")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The coach and the scene; and beside or under them, the dice and what to do."""
        t, beat = ui.t, self._beat
        is_marked = bool(beat and beat.asks and self.marked)
        fight = self._scripted(beat) if beat and is_marked else self.fight
        if self._picks and isinstance(self.question, UnseenSquares):
            scene: Sequence[Block | None] = quiz_view.room(ui, self, self.question)
        elif self.game == "hq2":
            scene = skirmish.scene(ui, fight, may_move=self._may_walk)
        else:
            scene = standoff.scene(ui, fight)
        is_coached = not is_marked and (beat or not fight.steps)
        coach = Note(t(f"coach.{(beat or self._stage).name}"), tone="notice")
        columns = in_columns([coach if is_coached else None, *scene], self._play(ui, fight))
        return [Group("stack", [self._progress(ui), *columns], step=self.stage)]

    def _progress(self, ui: Ui) -> Block:
        t, stage = ui.t, self.stage
        bar = meter(t, t(f"lesson-title.{self._stage.name}"), stage + 1, len(LESSONS[self.game]))
        back = ui.button("go", t("lesson.back"), disabled=not stage, stage=stage - 1)
        return Group("row", [replace(bar, tone="good") if self.finished else bar, back])

    def _play(self, ui: Ui, fight: Any) -> list[Block | None]:
        t, beat = ui.t, self._beat
        if beat and beat.asks and not self.marked:
            asked = quiz_view.dice(ui, self, hero_first=True)
            return [*asked, Answer(""), quiz_view.form(ui, self, "lesson.show")]
        if self.game == "hq2":
            dice, told = skirmish.rolled(t, fight), skirmish.outcome(t, fight)
        else:
            with_sum = not isinstance(self.question, KeptDie)
            dice, told = standoff.rolled(t, fight), standoff.outcome(t, fight, with_sum=with_sum)
        answer = Answer("", detail=told)
        if beat and beat.asks and self.question:
            is_unexplained = not self.question.solution().mistake_behind(self.reply or 0)
            why = quiz_view.working(ui, self.question)[-1:] * (is_unexplained and not self.is_right)
            if isinstance(self.question, DeathTurn) or not told:  # no fight has shown the answer
                told = " ".join(filter(None, (told, *(each.text for each in why))))
            answer = quiz_view.verdict(ui, self, told)
        elif not beat and fight.is_over:
            answer = Answer(t("lesson.won" if fight.winner == PLAYERS else "lesson.lost"), "", told)
        story = standoff.story(t, fight) if self.game == "postquimeria" else []
        return [*dice, answer, *story, ui.buttons(*self._buttons(ui, fight))]

    def _buttons(self, ui: Ui, fight: Any) -> list[Button]:
        t, beat = ui.t, self._beat
        if beat and beat.until and not self._may_walk:
            left, right = skirmish.pivots(ui, fight)
            return [left, replace(right, primary=True)]
        if beat:
            cue = f"cue.{beat.name}"
            return [ui.button("onward", t(cue if cue in t.strings else "cue.next"), primary=True)]
        if fight.is_over:
            again = ui.button("go", t("lesson.again"), stage=self.stage)
            return [again, ui.button("go", t("lesson.restart"), stage=0)]
        return skirmish.choices(ui, fight) if self.game == "hq2" else standoff.choices(ui, fight)
