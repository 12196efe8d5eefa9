"""What every question has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Self, TypeVar

from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.hq2.grid.squares import Square
from hqwidgets.resolver.steps import Step

T = TypeVar("T")

Reply = int | frozenset[Square]


class Solution(NamedTuple):
    """The `answer`, how it is reached, and what each of the usual `mistakes` would give."""

    answer: Reply
    steps: Sequence[Step]
    mistakes: Mapping[str, Reply]

    def mistake_behind(self, reply: Reply) -> str | None:
        """The usual mistake that gives this wrong reply, if there is one."""
        wrong = (name for name, gives in self.mistakes.items() if gives == reply != self.answer)
        return next(wrong, None)


class Question(ABC):
    """Subclasses are frozen dataclasses. No two have the same fields, so JSON tells them apart."""

    name: ClassVar[str]

    @classmethod
    @abstractmethod
    def generate(cls, dice: Dice) -> Self:
        """A new question."""

    @abstractmethod
    def solution(self) -> Solution:
        """Work it out, by the book's rules."""


def pick(dice: Dice, options: Sequence[T]) -> T:
    """Any one of them."""
    return dice.roll(options, 1)[0]
