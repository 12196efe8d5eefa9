from itertools import product
from random import Random

import pytest

from hqwidgets.resolver import hq2
from hqwidgets.resolver.hq2.grid.classic import ROOMS
from tests import sight_twin as twin

FACINGS = list(twin.AHEAD)


def squares(board):
    return list(product(range(board.width), range(board.height)))


def random_board(seed):
    """Ends on a coarse lattice, so that joints, grazes and walls through centres are common."""
    random = Random(seed)
    width, height = random.randint(1, 8), random.randint(1, 8)
    per_square = [1, 1, 2, 10][seed % 4]

    def corner():
        return tuple(
            random.randint(-per_square, (size + 1) * per_square) / per_square
            for size in (width, height)
        )

    def wall():
        x, y = start = corner()
        near = round(x + random.randint(-2, 2), 1), round(y + random.randint(-2, 2), 1)
        return start, random.choice([near, near, corner()])

    def some(share):
        return [at for at in product(range(width), range(height)) if random.random() < share]

    walls = [wall() for _ in range(random.randint(0, 12))]
    doors = [hq2.Door(wall(), random.random() < 0.5) for _ in range(2)]
    return hq2.Board(width, height, walls, doors=doors, solid=some(0.1), dark=some(0.1))


@pytest.mark.parametrize("seed", range(60))
def test_hq2_sight_matches_brute_force_from_every_edge_and_facing(seed):
    board = random_board(seed)
    corners = product({0, board.width - 1}, {0, board.height - 1})
    for square, facing in product([*corners, *Random(seed).choices(squares(board), k=3)], FACINGS):
        assert board.visible(square, facing) == twin.visible(board, square, facing)


@pytest.mark.parametrize("seed", range(40))
def test_hq2_sight_lines_match_brute_force_and_are_clear_both_ways(seed):
    board, random = random_board(seed), Random(seed)
    walls = twin.segments(board)
    for _ in range(60):
        a, b = random.choices(squares(board), k=2)
        assert board.line_clear(a, b) == board.line_clear(b, a) == twin.line_clear(walls, a, b)
        assert bool(board.index.first_block(a, b)) != board.line_clear(a, b)


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("rotated", [True, False])
def test_hq2_sight_is_the_same_on_a_rotated_or_mirrored_board(seed, rotated):
    board = random_board(seed)

    def point(x, y):
        return (round(board.height - y, 1), x) if rotated else (round(board.width - x, 1), y)

    def square(at):
        return tuple(int(number) for number in point(at[0] + 0.5, at[1] + 0.5))

    def wall(ends):
        return [point(*end) for end in ends]

    other = hq2.Board(
        *((board.height, board.width) if rotated else (board.width, board.height)),
        [wall(each) for each in board.walls],
        doors=[hq2.Door(wall(door.span), door.open) for door in board.doors],
        solid=map(square, board.solid),
        dark=map(square, board.dark),
    )
    eye = Random(seed).choice(squares(board))
    for at, facing in enumerate(FACINGS):
        turned = FACINGS[(at + 1 if rotated else -at) % 4]
        assert other.visible(square(eye), turned) == set(map(square, board.visible(eye, facing)))


@pytest.mark.parametrize(
    ("terrain", "clear"),
    [
        ({"walls": [((1, 1), (1, 0))]}, True),  # a grazed end
        ({"walls": [((1, 1), (1, 0)), ((1, 1), (2, 1))]}, True),  # a grazed corner
        ({"walls": [((1, 1), (1, 0)), ((1, 1), (1, 2))]}, False),  # a joint in a straight wall
        ({"walls": [((1, 1), (1, 0)), ((1, 1), (0, 1))]}, False),  # into the corner of a room
        ({"walls": [((1, 1), (1, 0)), ((2, 2), (2, 3))]}, True),  # one graze on each side
        ({"walls": [((1, 1), (2, 2))]}, True),  # along the line
        ({"solid": [(1, 0)]}, True),
        ({"solid": [(1, 0), (0, 1)]}, False),  # a pinch
        ({"solid": [(1, 1)]}, False),
        ({"obstacles": [(1, 1)], "dark": [(1, 1)]}, True),
        ({"doors": [hq2.Door(((1, 0), (1, 3)))]}, False),
        ({"doors": [hq2.Door(((1, 0), (1, 3)), open=True)]}, True),
    ],
)
def test_hq2_sight_lines_on_the_diagonal(terrain, clear):
    assert hq2.Board(3, 3, **terrain).line_clear((0, 0), (2, 2)) is clear


def test_hq2_sight_counts_the_figures_own_row_as_flank():
    assert hq2.Board(3, 3).visible((1, 1), facing="north") == set(product(range(3), range(2)))


def test_the_classic_board_has_22_closed_rooms_of_346_squares():
    board = hq2.classic_board()

    def region(square):
        walker = board.with_figures([hq2.Figure("a", square)])
        return {square, *hq2.in_reach(walker, "a")}

    rooms = [region((x, y)) for x, y, _, _ in ROOMS]
    assert (len(rooms), sum(map(len, rooms))) == (22, 346)
    assert len(region((0, 0))) == 26 * 19 - 346
    assert (17, 13) in region((14, 13))
    assert board.visible((9, 9), "north") == twin.visible(board, (9, 9), "north")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"width": 201}, "width: expected a whole number from 1 to 200"),
        ({"walls": [((0, 0), (1, 1))] * 20_001}, "walls: expected a list of at most 20000"),
        ({"walls": [((0, 0), (float("nan"), 1))]}, "walls: expected two"),
        ({"solid": [(5, 0)]}, "solid: expected a square on the board"),
        ({"figures": [hq2.Figure("a", (5, 0))]}, "within the 5 x 5 board"),
        ({"figures": [hq2.Figure("a", (0, 0)), hq2.Figure("b", (0, 0))]}, "is taken"),
        ({"figures": [hq2.Figure("a", (0, 0)), hq2.Figure("a", (1, 0))]}, "only one figure"),
    ],
)
def test_an_impossible_board_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        hq2.Board(**{"width": 5, "height": 5, **arguments})
