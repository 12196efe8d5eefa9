"""A question, and the reader's reply to it. `quiz_view` draws them."""

from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing, Square, square_on
from hqwidgets.resolver.practice import hq2
from hqwidgets.resolver.practice import postquimeria as pq
from hqwidgets.resolver.practice.question import Reply
from hqwidgets.ui.panel import Panel, action, passing

AnyQuestion = (
    hq2.CountDamage
    | hq2.FindRun
    | hq2.DeathTurn
    | hq2.DayOfRest
    | hq2.UnseenSquares
    | hq2.HalvedDice
    | hq2.MartialAttack
    | hq2.CountAttacks
    | pq.KeptDie
    | pq.ReadRow
    | pq.ForcedRow
    | pq.BandWounds
    | pq.FirstBlow
)


@dataclass(frozen=True, kw_only=True)
class Quiz(Panel):
    """The reply is a `number`, or some `squares` with a `cursor` for the keyboard."""

    question: AnyQuestion | None = None
    number: int | None = passing(None)
    squares: frozenset[Square] = passing(frozenset())
    cursor: Square | None = passing(None)
    marked: bool = False
    # Questions are marked by the book's rules, so there is nothing here for house rules to change.
    rules: HouseRules = HouseRules()

    def __post_init__(self) -> None:
        if self.number is not None:
            settle(self, number=whole("number", self.number, -limits.SCORE, limits.SCORE))

    def edited(self, **changes: Any) -> Self:
        """No answer is below 0, though an old link may hold such a reply."""
        if changes.get("number") is not None:
            whole("number", changes["number"], 0, limits.SCORE)
        return super().edited(**changes)

    def asking(self, question: AnyQuestion | None) -> Self:
        """With a new question, and no reply yet."""
        return replace(
            self, question=question, number=None, squares=frozenset(), cursor=None, marked=False
        )

    @property
    def reply(self) -> Reply | None:
        """What the reader says."""
        return self.squares if isinstance(self.question, hq2.UnseenSquares) else self.number

    @property
    def is_right(self) -> bool:
        """Whether that is the answer."""
        return self.question is not None and self.reply == self.question.solution().answer

    @action
    def check(self) -> Self:
        """Mark the reply."""
        if self.reply is None:
            raise InputError("no-reply", "number", "an answer")
        return replace(self, marked=True)

    @action
    def tap(self, *, x: float, y: float) -> Self:
        """Pick a square, or drop it."""
        square = square_on("square", (int(x), int(y)), *hq2.ROOM)
        return self if self.marked else replace(self, squares=self.squares ^ {square})

    @action
    def key(self, *, arrow: Facing | None, **_: object) -> Self:
        """An arrow moves the cursor, and Enter picks its square."""
        x, y = self.cursor or (0, 0)
        if arrow is None:
            return replace(Quiz.tap(self, x=x, y=y), cursor=(x, y))
        (dx, dy), (width, height) = AHEAD[one_of("arrow", arrow, FACINGS)], hq2.ROOM
        return replace(self, cursor=((x + dx) % width, (y + dy) % height))
