"""`Board.visible` against the brute-force twin, and on a board ten times the size."""

from itertools import product
from random import Random

from hqwidgets.resolver import hq2
from tests import sight_twin as twin
from tests.benchmarks.timing import faster, grows, side_by_side


def _looks(board, visible):
    random = Random(1)
    eyes = [
        ((random.randrange(board.width), random.randrange(board.height)), facing)
        for facing in list(twin.AHEAD) * 15
    ]
    return lambda: [visible(board, square, facing) for square, facing in eyes]


def measure():
    classic = hq2.classic_board()
    walls = [
        [(x + 26 * across, y + 19 * down) for x, y in wall]
        for across, down in product(range(5), range(2))
        for wall in classic.walls
    ]
    tenfold = hq2.Board(130, 38, walls)
    (ours, theirs, large), answers = side_by_side(
        _looks(classic, hq2.Board.visible),
        _looks(classic, twin.visible),
        _looks(tenfold, hq2.Board.visible),
    )
    assert answers[0] == answers[1]
    yield faster("60 fields of view on the classic board, against brute force", ours, theirs, 10)
    yield grows("the same with ten times the squares and walls, in ms", ours, large, 20)
