"""Straight lines against wall segments, decided in whole numbers so that nothing is approximate.

The decisions, by name:

- A line *crosses* a wall if each passes from one side of the other to the opposite side.
- A line *grazes* a wall if it passes through one end of it. That alone does not block.
- A line is *pinched* where walls graze it at one point from both sides. That blocks.
- A wall that lies *along* the line, or meets it only at one of the line's own ends, is ignored.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from math import atan2, tau
from operator import itemgetter

Point = tuple[int, int]
Segment = tuple[int, int, int, int]
Contact = tuple[int, int, int]

# Angles only pick which targets are worth the exact test, so they are widened past any rounding.
SLACK = 1e-9
CROSSES = (0, 0, 0)
# A sweep gives up once it has left its targets undecided this many times each.
PATIENCE = 4

_angle = itemgetter(0)


def _contact(ax: int, ay: int, bx: int, by: int, x: int, y: int) -> Contact | None:
    """How the line from the origin to (x, y) meets the wall from a to b, if it does.

    The answer is `CROSSES`, or for a graze the point touched and the wall's side, 1 or -1.
    """
    a_side, b_side = x * ay - y * ax, x * by - y * bx
    if a_side * b_side > 0 or a_side == b_side:
        return None
    origin_side = ax * by - ay * bx
    if origin_side * (origin_side + a_side - b_side) >= 0:  # both ends of the line on one side
        return None
    if a_side == 0:
        return ax, ay, 1 if b_side > 0 else -1
    if b_side == 0:
        return bx, by, 1 if a_side > 0 else -1
    return CROSSES


def blockers(start: Point, end: Point, walls: Iterable[Segment]) -> Iterator[tuple[Segment, ...]]:
    """Each wall that the line crosses, and each pair that pinches it, in no particular order."""
    (ox, oy), (x, y) = start, (end[0] - start[0], end[1] - start[1])
    (left, right), (top, bottom) = sorted((ox, end[0])), sorted((oy, end[1]))
    grazes: dict[Contact, Segment] = {}
    for wall in walls:
        ax, ay, bx, by = wall
        if ax < left > bx or ax > right < bx or ay < top > by or ay > bottom < by:
            continue
        contact = _contact(ax - ox, ay - oy, bx - ox, by - oy, x, y)
        if contact is CROSSES:
            yield (wall,)
        elif contact:
            grazes[contact] = wall
            if opposite := grazes.get((contact[0], contact[1], -contact[2])):
                yield opposite, wall


def hides(wall: Segment, eye: Point, points: Iterable[Point]) -> bool:
    """Whether the line to each point crosses the wall. Then so does any line between those."""
    (ox, oy), (ax, ay, bx, by) = eye, wall
    ax, ay, bx, by = ax - ox, ay - oy, bx - ox, by - oy
    return all(_contact(ax, ay, bx, by, x - ox, y - oy) is CROSSES for x, y in points)


def nearest_blocker(start: Point, end: Point, walls: Iterable[Segment]) -> tuple[Segment, ...]:
    """Of the `blockers`, the one that leaves the least share of the line before it, if any."""
    (sx, sy), (ex, ey) = start, end
    nearest: tuple[Segment, ...] = ()
    share, whole = 1, 1
    for blocker in blockers(start, end, walls):
        ax, ay, bx, by = blocker[0]
        before = abs((ax - sx) * (by - sy) - (ay - sy) * (bx - sx))
        after = abs((ax - ex) * (by - ey) - (ay - ey) * (bx - ex))
        if before * whole < share * (before + after):
            nearest, share, whole = blocker, before, before + after
    return nearest


def lies_on(point: Point, wall: Segment) -> bool:
    """Whether the point is on the wall, ends included."""
    (x, y), (ax, ay, bx, by) = point, wall
    in_line = (ax - x) * (by - y) == (ay - y) * (bx - x)
    return in_line and (ax - x) * (bx - x) + (ay - y) * (by - y) <= 0


def in_clear_line(
    xs: range,
    ys: range,
    walls: Iterable[Segment],
    eye: Point,
    is_clear: Callable[[Point, Point], bool],
) -> list[Point]:
    """Those offsets from `eye`, each an x and a y, that a clear line reaches.

    Targets are kept in order of angle and walls are taken nearest first. Each wall looks only at
    the undecided targets in its own wedge, and settles nearly all of them: they are either hidden
    by it, or nearer than it and so than every wall to come. That makes the sweep n log n.
    Long walls can leave the same targets undecided time after time, and then `is_clear` is asked.
    """
    pending = [(atan2(y, x), x, y) for x in xs for y in ys]
    pending.sort(key=_angle)
    clear: list[Point] = []
    grazes: set[tuple[int, ...]] = set()
    patience = PATIENCE * len(pending)
    for distance, ax, ay, bx, by in _nearest_first(walls, eye):
        if patience < 0:
            return clear + [
                (x, y) for _, x, y in pending if is_clear(eye, (eye[0] + x, eye[1] + y))
            ]
        first, last = atan2(ay, ax), atan2(by, bx)
        dx, dy, turn = bx - ax, by - ay, ax * by - ay * bx
        wraps = ay >= 0 > by  # the wedge spans due west, where the angles start again
        for low, high in ((first, tau), (-tau, last)) if wraps else ((first, last),):
            start = bisect_left(pending, low - SLACK, key=_angle)
            stop = bisect_right(pending, high + SLACK, start, key=_angle)
            inner_low, inner_high = low + SLACK, high - SLACK
            undecided = []
            for target in pending[start:stop]:
                angle, x, y = target
                if inner_low < angle < inner_high and x * dy - y * dx > turn:
                    continue  # well inside the wedge, and past the wall
                if -distance <= x <= distance and -distance <= y <= distance:
                    clear.append((x, y))
                elif (contact := _contact(ax, ay, bx, by, x, y)) is None:
                    undecided.append(target)
                elif contact is not CROSSES and (x, y, *contact[:2], -contact[2]) not in grazes:
                    grazes.add((x, y, *contact))
                    undecided.append(target)
            pending[start:stop] = undecided
            patience -= len(undecided)
        if not pending:
            break
    return clear + [(x, y) for _, x, y in pending]


def _nearest_first(walls: Iterable[Segment], eye: Point) -> list[tuple[int, int, int, int, int]]:
    """Walls as seen from the eye, running toward rising angles, each after its least distance."""
    ex, ey = eye
    seen = []
    for x1, y1, x2, y2 in walls:
        ax, ay, bx, by = x1 - ex, y1 - ey, x2 - ex, y2 - ey
        if turn := ax * by - ay * bx:  # a wall seen edge-on hides nothing
            gap_x = 0 if ax * bx <= 0 else abs(ax if (ax < bx) == (ax > 0) else bx)
            gap_y = 0 if ay * by <= 0 else abs(ay if (ay < by) == (ay > 0) else by)
            distance = gap_x if gap_x > gap_y else gap_y  # noqa: FURB136 - a call costs more
            seen.append((distance, ax, ay, bx, by) if turn > 0 else (distance, bx, by, ax, ay))
    seen.sort(key=itemgetter(0))
    return seen
