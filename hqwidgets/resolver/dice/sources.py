"""Where rolls come from. A die is the sequence of its faces."""

from collections import deque
from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol, TypeVar

from hqwidgets.resolver.checks import one_of, whole
from hqwidgets.resolver.errors import InputError

FaceT = TypeVar("FaceT")

LARGEST_SEED = 2**64 - 1


class Dice(Protocol):
    """Anything that can roll."""

    def roll(self, die: Sequence[FaceT], count: int) -> tuple[FaceT, ...]:
        """The faces of `count` dice, in the order rolled."""


def check_dice(dice: object) -> None:
    """Refuse what cannot roll, such as a bare seed."""
    if not callable(getattr(dice, "roll", None)):
        accepts = "a source of dice, such as SeededDice(7)"
        raise InputError("kind", "dice", accepts, {"kind": "SeededDice"})


class SeededDice:
    """Random dice that repeat for the same seed, on every version of Python."""

    def __init__(self, seed: int) -> None:
        self._random = Random(whole("seed", seed, 0, LARGEST_SEED))

    def roll(self, die: Sequence[FaceT], count: int) -> tuple[FaceT, ...]:
        """The faces of `count` dice, in the order rolled."""
        # Of Random's methods, only random() is promised never to change.
        return tuple(die[int(self._random.random() * len(die))] for _ in range(count))


class ScriptedDice:
    """Dice that show the given faces in turn: a worked example, or a roll on a real table."""

    def __init__(self, faces: Iterable[object]) -> None:
        self._faces = deque(faces)

    def roll(self, die: Sequence[FaceT], count: int) -> tuple[FaceT, ...]:
        """The next `count` faces of the script, which must be faces of `die`."""
        if count > len(self._faces):
            missing = count - len(self._faces)
            raise InputError(
                "script", "dice", f"a script with {missing} more", {"missing": missing}
            )
        options = tuple(dict.fromkeys(die))
        faces = tuple(one_of("dice", self._faces[at], options) for at in range(count))
        for _ in faces:
            self._faces.popleft()
        return faces
