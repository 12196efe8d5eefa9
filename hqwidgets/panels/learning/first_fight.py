"""A first fight for somebody who has never played: one idea at a time, each predicted first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from hqwidgets.locales import translator
from hqwidgets.panels.learning import quiz_view
from hqwidgets.panels.learning.quiz import AnyQuestion, Quiz
from hqwidgets.panels.learning.skirmish import Skirmish, ambush
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn, standoff
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.hq2 import Wound
from hqwidgets.resolver.hq2.die import faces_of
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import meter
from hqwidgets.ui.panel import leaving_action

# Each lesson's name under `lesson` in the locales, and its question. After them comes the fight.
LESSONS: dict[str, dict[str, AnyQuestion]] = {
    "hq2": {
        "strike": hq2.CountDamage(faces_of("sws"), faces_of("bs"), "black"),
        "colours": hq2.CountDamage(faces_of("sss"), faces_of("wb"), "white"),
        "blocked": hq2.CountDamage(faces_of("wsb"), faces_of("bb"), "black"),
        "pools": hq2.CountDamage(faces_of("sswsbsswssbw"), faces_of("wsbwswbs"), "black"),
        "facing": hq2.UnseenSquares((1, 2), "east", ((4, 2), (4, 3))),
        "behind": hq2.HalvedDice(15, behind=True, dark=False),
        "bleeding": hq2.DeathTurn(18, (Wound("light"),)),
    },
    "postquimeria": {
        "middle": pq.KeptDie((17, 4, 12), "middle"),
        "advantage": pq.KeptDie((6, 15, 9), "highest"),
        "total": pq.ReadRow((3, 18, 11), 7, 5, 0, 0),
        "wounds": pq.ReadRow((11, 2, 16), 7, 5, 3, 0),
        "kill": pq.ReadRow((14, 19, 5), 7, 5, 4, 2),
        "forcing": pq.ForcedRow(13, 15),
        "turn": pq.FirstBlow(3, down=False, stowed=False),
    },
}


@dataclass(frozen=True, kw_only=True)
class FirstFight(Quiz):
    """`stage` counts the lessons behind the reader, and is kept from visit to visit."""

    game: Literal["hq2", "postquimeria"] = "hq2"
    stage: int = 0
    skirmish: Skirmish | None = None
    standoff: SimultaneousTurn | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        questions = [*LESSONS[one_of("game", self.game, list(LESSONS))].values(), None]
        settle(self, question=questions[whole("stage", self.stage, 0, len(questions) - 1)])

    def _at(self, stage: int) -> Self:
        stage = max(0, min(len(LESSONS[self.game]), stage))
        return replace(self.asking(None), stage=stage, skirmish=None, standoff=None)

    @leaving_action
    def go(self, *, stage: int) -> Self:
        """Go to a lesson."""
        return self._at(stage)

    @leaving_action
    def fight(self, *, lang: str) -> Self:
        """Start the fight, or start it again."""
        if self.game == "hq2":
            return replace(self, skirmish=Skirmish(position=ambush(translator(lang))))
        return replace(self, standoff=SimultaneousTurn(position=standoff(translator(lang))))

    def recalled(self, shelf: Shelf) -> Self:
        """At the lesson that the reader had reached."""
        stage = shelf.load(int, f"progress/first-{self.game}") or 0
        return self if stage == self.stage else self._at(stage)

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """Store how far they have got."""
        if before and before.stage != self.stage:
            shelf.store(f"progress/first-{self.game}", self.stage)
        return self

    def caption(self, ui: Ui) -> str:
        """Which game."""
        return ui.t(f"lesson.{self.game}")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The idea, the question about it, and the way on."""
        t, names = ui.t, [*LESSONS[self.game], f"fight-{self.game}"]
        name = names[self.stage]
        onward = ui.button("go", t("lesson.next"), primary=True, stage=self.stage + 1)
        body = (
            quiz_view.blocks(ui, self, t("lesson.reveal"), onward)
            if self.question
            else self._fight(ui)
        )
        lesson = [
            meter(t, t(f"lesson-title.{name}"), self.stage + 1, len(names)),
            Note(t(f"lesson-text.{name}"), tone="notice"),
            *body,
            ui.buttons(
                ui.button("go", t("lesson.back"), disabled=not self.stage, stage=self.stage - 1),
                ui.button("go", t("early.restart"), disabled=not self.stage, stage=0),
            ),
        ]
        return [Group("stack", lesson, step=self.stage)]

    def _fight(self, ui: Ui) -> list[Block | None]:
        field = "skirmish" if self.game == "hq2" else "standoff"
        fight = getattr(self, field)
        start = ui.button(
            "fight",
            ui.t("lesson.again" if fight else "lesson.fight"),
            primary=not fight,
            lang=ui.t.lang,
        )
        return [Group("stack", fight.view(ui.inside(field))) if fight else None, ui.buttons(start)]
