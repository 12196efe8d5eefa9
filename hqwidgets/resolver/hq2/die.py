"""The combat die, and the two ways to record a roll of many."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, settle, several, whole
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.errors import InputError

Face = Literal["skull", "white", "black"]
Shield = Literal["white", "black"]

FACES: tuple[Face, ...] = get_args(Face)
SHIELDS: tuple[Shield, ...] = get_args(Shield)
COMBAT_DIE: tuple[Face, ...] = ("skull", "skull", "skull", "white", "white", "black")


_SIXTHS = [Fraction(sides, len(COMBAT_DIE)) for sides in range(len(COMBAT_DIE) + 1)]


def chance_of(faces: Collection[Face]) -> Fraction:
    """The chance that one die shows any of `faces`, none of which is named twice."""
    return _SIXTHS[sum(map(COMBAT_DIE.count, faces))]


@dataclass(frozen=True)
class Tally:
    """Real dice, as counted at the table: how many scored and, if anyone looked, the longest run.

    Attack dice score by hitting and defence dice by blocking. The run is of the face that triggers
    criticals or fumbles, which need not be a face that scores.
    """

    scored: int
    run: int | None = None

    def __post_init__(self) -> None:
        settle(
            self,
            scored=whole("scored", self.scored, 0, limits.DICE),
            run=None if self.run is None else whole("run", self.run, 0, limits.DICE),
        )


# Every face in the order rolled, or only the count.
Roll = tuple[Face, ...] | Tally


def count(field: str, roll: Roll, dice: int, scoring: Collection[Face], trigger: Face) -> Tally:
    """Count a roll of `dice` dice, and refuse one that they could not have shown."""
    if isinstance(roll, Tally):
        try:
            return tally(roll.scored, roll.run, dice, scoring, trigger)
        except InputError as error:
            raise error.at(f"{field}.{error.field}") from None
    listed = several(field, roll, object, limits.DICE)
    faces = [face if face in FACES else one_of(field, face, FACES) for face in listed]
    if len(faces) != dice:
        raise InputError("faces", field, f"a face for each of {dice} dice", {"dice": dice})
    return Tally(sum(face in scoring for face in faces), len(longest_run(faces, trigger)))


def tally(
    scored: object, run: object, dice: int, scoring: Collection[Face], trigger: Face | None
) -> Tally:
    """Counts from the table, if `dice` dice can show them."""
    scored = whole("scored", scored, dice if len(scoring) == len(FACES) else 0, dice)
    if run is None:
        return Tally(scored)
    scores = trigger in scoring
    candidates = scored if scores else dice - scored
    all_triggers = len(scoring) == (1 if scores else len(FACES) - 1)
    # The other dice can split the triggers into only so many runs.
    shortest = -(-candidates // (dice - candidates + 1)) if all_triggers else 0
    run = whole("run", run, 0, dice)
    if not shortest <= run <= candidates:
        accepts = (
            f"a run from {shortest} to {candidates}, given that {scored} of {dice} dice scored"
        )
        numbers = {"low": shortest, "high": candidates, "scored": scored, "dice": dice}
        raise InputError("impossible-run", "run", accepts, numbers)
    return Tally(scored, run)


def faces_of(letters: str) -> tuple[Face, ...]:
    """The faces with those initials, which is how a step records a roll."""
    by_initial = {face[0]: face for face in FACES}
    return tuple(by_initial[letter] for letter in letters)
