"""What a slider does to the dice on the table, so that they change no more than they must."""

from hqwidgets.resolver.checks import whole
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.hq2.die import FACES, Face, Roll, Tally


def topped_up(old: Roll, fresh: Roll) -> Roll:
    """As many of the old faces as there is room for, and then fresh ones."""
    if isinstance(old, Tally) or isinstance(fresh, Tally):
        return fresh
    return (*old[: len(fresh)], *fresh[len(old) :])


def with_run(roll: Roll, face: Face, length: int | None) -> Roll:
    """The roll with its longest run of `face` made that long, and every other one shorter."""
    if length is None or isinstance(roll, Tally):
        return roll
    length = whole("run", length, 0, len(roll))
    start = min(longest_run(roll, face).start, len(roll) - length)
    other = next(each for each in FACES if each != face)
    faces, streak = list(roll), 0
    for at, shown in enumerate(roll):
        if start <= at < start + length:
            faces[at] = face
        elif shown == face and (at in (start - 1, start + length) or streak + 1 >= length):
            faces[at] = other
        streak = streak + 1 if faces[at] == face else 0
    return tuple(faces)
