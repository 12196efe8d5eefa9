"""Rolled dice on show: combat dice, and three d20."""

from collections.abc import Sequence

from hqwidgets.locales import Translator
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.hq2.die import FACES, Face, Roll, Tally
from hqwidgets.ui.drawings import D20Tray, DiceTray


def dice_tray(
    t: Translator,
    title: str,
    summary: str,
    roll: Roll,
    scoring: tuple[Face, ...],
    *,
    trigger: Face | None = None,
    cancelled: int = 0,
    forfeited: int = 0,
) -> DiceTray:
    """One side's dice: the first `cancelled` hits struck out, and the run of `trigger` marked."""
    if isinstance(roll, Tally):
        faces, run = scoring * roll.scored if len(scoring) == 1 else (), range(0)
        summary = description = " · ".join(filter(None, (summary, t("blow.counted"))))
    else:
        faces, run = roll, longest_run(roll, trigger)
        names = {face: t(f"a-face.{face}") for face in FACES}
        description = t("blow.in-order", faces=", ".join(map(names.__getitem__, faces)))
        if trigger:
            summary = " · ".join(filter(None, (summary, t("blow.run", run=len(run)))))
    kept = len(faces) - forfeited
    marks = "".join("+" if face in scoring and at < kept else "-" for at, face in enumerate(faces))
    letters = "".join(face[0] for face in faces)
    return DiceTray(
        title,
        summary,
        description,
        letters,
        marks.replace("+", "x", cancelled),
        (run.start, run.stop),
    )


def d20_tray(t: Translator, dice: Sequence[int], kept: int) -> D20Tray:
    """The dice as they fell, with the kept one marked."""
    description = t("d20.description", dice=list(dice), kept=kept)
    return D20Tray(description, dice, dice.index(kept), t("d20.kept"))
