"""Questions on one chapter, which never run out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.learning import quiz_view
from hqwidgets.panels.learning.quiz import Quiz
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.dice import Dice, SeededDice
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, passing

# Each chapter's kinds of question, which take turns.
TOPICS: dict[str, tuple[Any, ...]] = {
    "hq2-basics": (hq2.CountDamage,),
    "hq2-melee": (hq2.CountDamage, hq2.FindRun),
    "hq2-wounds": (hq2.DeathTurn,),
    "hq2-healing": (hq2.DayOfRest,),
    "hq2-facing": (hq2.UnseenSquares, hq2.HalvedDice),
    "hq2-other-factors": (hq2.MartialAttack, hq2.CountAttacks),
    "pq-turn": (pq.FirstBlow,),
    "pq-rolling": (pq.KeptDie,),
    "pq-attacking": (pq.ReadRow,),
    "pq-forcing": (pq.ForcedRow,),
    "pq-tables": (pq.BandWounds, pq.ReadRow),
    "pq-duel": (pq.ReadRow, pq.FirstBlow, pq.KeptDie),
}


@dataclass(frozen=True)
class Progress:
    """What is stored for a topic."""

    asked: int = 0
    right: int = 0
    streak: int = 0


@dataclass(frozen=True, kw_only=True)
class Practice(Quiz):
    """The reader's score on the topic is kept from visit to visit."""

    is_brief = True

    topic: str = "hq2-basics"
    progress: Progress = passing(Progress())

    def __post_init__(self) -> None:
        super().__post_init__()
        one_of("topic", self.topic, list(TOPICS))

    @action
    def roll(self, dice: Dice) -> Self:
        """Put a new question."""
        kinds = TOPICS[self.topic]
        last = kinds.index(type(self.question)) if type(self.question) in kinds else -1
        return self.asking(kinds[(last + 1) % len(kinds)].generate(dice))

    @action
    def check(self) -> Self:
        """Mark the reply, and count it once."""
        if self.marked:
            return self
        was, right = self.progress, self.is_right
        progress = Progress(was.asked + 1, was.right + right, (was.streak + 1) * right)
        return replace(super().check(), progress=progress)

    def recalled(self, shelf: Shelf) -> Self:
        """With the score so far. Whoever has one has already met the page's opening question."""
        progress = shelf.load(Progress, f"progress/{self.topic}") or Progress()
        is_returning = progress.asked and not self.progress.asked
        if is_returning and self.question and self == self.asking(self.question):
            return replace(self.roll(SeededDice(progress.asked)), progress=progress)
        return replace(self, progress=progress)

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """Store the score."""
        if before and before.progress != self.progress:
            shelf.store(f"progress/{self.topic}", self.progress)
        return self

    def shared(self) -> tuple[Self, list[str]]:
        """The question, for somebody else to answer."""
        return self.asking(self.question), []

    def caption(self, ui: Ui) -> str:
        """What it is."""
        return ui.t("quiz.caption")

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The question, and the score."""
        t = ui.t
        onward = ui.button(
            "roll", t("quiz.another" if self.question else "quiz.start"), primary=True
        )
        score = t("quiz.score" if self.progress.asked else "quiz.no-score", **vars(self.progress))
        blocks = [*quiz_view.blocks(ui, self, onward), Note(score)]
        return [Group("stack", blocks, step=self.progress.asked - self.marked)]
