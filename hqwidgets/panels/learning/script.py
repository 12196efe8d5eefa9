"""What a lesson is written in: stages, each a small scene, and the beats that the coach calls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from hqwidgets.locales import Translator
from hqwidgets.panels.fight.playing import AnyFight, AnyMove
from hqwidgets.panels.learning.quiz import AnyQuestion
from hqwidgets.resolver import Step
from hqwidgets.resolver.dice import Dice

F = TypeVar("F", bound=AnyFight)


@dataclass(frozen=True)
class Beat:
    """The coach says `coach.<name>`, and a button labelled `cue.<name>` plays the `moves`.

    One that `asks` puts the stage's question first. `faces` are its staged combat dice.
    With `until`, the learner moves freely until that is true of the fight.
    """

    name: str
    moves: tuple[AnyMove, ...] = ()
    faces: str = ""
    asks: bool = False
    until: Callable[[Any], bool] | None = None


@dataclass(frozen=True)
class Stage:
    """One idea. It has its own `opening`, so nothing done earlier can spoil it.

    The last stage has no beats: it is a whole fight, with real dice.
    """

    name: str
    opening: AnyFight
    question: AnyQuestion | None = None
    beats: tuple[Beat, ...] = ()


def run(fight: F, moves: Iterable[AnyMove], dice: Dice | None = None) -> F:
    """The fight after several moves, with their steps added to those that it has."""
    for move in moves:
        after = fight.play(move, dice)
        fight = after.then(after.position, fight.steps + after.steps)
    return fight


def called(t: Translator, name: str) -> str:
    """The cast is stored by its English names, so that a lesson can change language midway."""
    key = f"cast.{name.lower()}"
    return t(key) if key in t.strings else name


def retold(t: Translator, steps: Sequence[Step]) -> list[Step]:
    """The steps, with the cast's names in the reader's language."""

    def names(told: Step) -> dict[str, str]:
        return {k: called(t, str(v)) for k, v in told.numbers.items() if k in ("who", "whom")}

    return [replace(each, numbers={**each.numbers, **names(each)}) for each in steps]
