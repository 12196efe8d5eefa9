"""The shortcuts that only boards with many walls take, against brute force."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from hqwidgets.resolver import hq2
from hqwidgets.resolver.hq2.grid import geometry, locating
from hqwidgets.resolver.hq2.grid.squares import outward_from
from hqwidgets.resolver.hq2.grid.walls import indexed
from tests import sight_twin as twin

WIDTH, HEIGHT = 19, 8
SQUARES = list(product(range(WIDTH), range(HEIGHT)))
seeded = pytest.mark.parametrize("seed", range(8))


def crowded(seed):
    """Short walls and a few long ones, on a lattice that makes joints and grazes common."""
    random = Random(seed)
    lattice = 1 + seed % 2
    walls = []
    for reach in [1] * 30 + [9] * 4:
        x, y = (random.randint(0, size * lattice) / lattice for size in (WIDTH, HEIGHT))
        dx, dy = (random.randint(-reach * lattice, reach * lattice) / lattice for _ in "xy")
        walls.append(((x, y), (x + dx, y + dy)))
    figures = [
        hq2.Figure(str(at), square, random.choice(list(twin.AHEAD)), ("heroes", "monsters")[at % 2])
        for at, square in enumerate(random.sample(SQUARES, 6))
    ]
    return hq2.Board(WIDTH, HEIGHT, walls, dark=random.sample(SQUARES, 15), figures=figures)


@seeded
@pytest.mark.parametrize("patience", [0, geometry.PATIENCE])
def test_a_field_of_view_is_the_same_if_the_sweep_gives_up(seed, patience, monkeypatch):
    monkeypatch.setattr(geometry, "PATIENCE", patience)
    board = crowded(seed)
    eye, facing = board.figures[0].square, board.figures[0].facing
    assert board.visible(eye, facing) == twin.visible(board, eye, facing)


@seeded
@pytest.mark.parametrize("many", [1, 100])
def test_a_step_is_stopped_by_a_wall_across_it_or_under_its_end(seed, many, monkeypatch):
    monkeypatch.setattr("hqwidgets.resolver.hq2.grid.walls.CROWDED", many)
    indexed.cache_clear()
    board = crowded(seed)
    walls = twin.segments(board)
    for (x, y), (dx, dy) in product(Random(seed).sample(SQUARES, 40), twin.AHEAD.values()):
        end = x + dx, y + dy
        clear = twin.line_clear(walls, (x, y), end) and not twin.is_astride(walls, end)
        assert board.index.step_clear((x, y), end) == clear


@seeded
def test_walls_along_the_grid_stop_the_steps_across_them(seed):
    random, others = Random(seed), crowded(seed).walls[: 10 * (seed % 3)]
    ends = [(random.randint(-2, WIDTH + 2), random.randint(-2, HEIGHT + 2)) for _ in range(16)]
    upright = [((x, y), (x, y + random.randint(-4, 4))) for x, y in ends[:8]]
    level = [((x, y), (x + random.randint(-9, 9), y)) for x, y in ends[8:]]
    board = hq2.Board(WIDTH, HEIGHT, [*upright, *level, *others, ((-999, 5), (999, 5))])
    walls = twin.segments(board)
    for (x, y), (dx, dy) in product(random.sample(SQUARES, 40), twin.AHEAD.values()):
        if (end := (x + dx, y + dy)) in SQUARES:
            clear = twin.line_clear(walls, (x, y), end) and not twin.is_astride(walls, end)
            assert board.index.step_clear((x, y), end) == clear


@seeded
def test_a_walk_spots_whoever_is_in_sight_from_each_square_in_order(seed):
    board = crowded(seed)
    walker, walls = board.figures[0], twin.segments(board)
    path = [*((x, seed) for x in range(WIDTH)), *((3, y) for y in range(HEIGHT)), walker.square]
    expected = {}
    for square, enemy in product(path, board.enemies(walker)):
        there = replace(walker, square=square)
        for looker, other in ((there, enemy), (enemy, there)):
            if twin.sees(board, walls, looker.square, looker.facing, other.square):
                expected[looker.name, other.name] = True
    steps = locating.look_along(board, walker.name, path).steps
    assert [(each.numbers["who"], each.numbers["whom"]) for each in steps] == list(expected)


@seeded
def test_a_party_watches_what_any_of_its_members_sees(seed):
    board = crowded(seed)
    party, walls = board.figures[:3], twin.segments(board)
    watched = set().union(*(twin.visible(board, each.square, each.facing) for each in party))
    exposed = {at for at in SQUARES if any(twin.line_clear(walls, f.square, at) for f in party)}
    assert locating.watched_and_blind(board, party) == (watched, exposed - watched)


@seeded
def test_a_light_reaches_the_squares_round_it_that_have_a_clear_line(seed):
    board, xs, ys = crowded(seed), range(4, 13), range(1, 7)
    walls = twin.segments(board)
    lit = {at for at in product(xs, ys) if twin.line_clear(walls, (8, 3), at)}
    assert board.index.lit_from((8.5, 3.5), xs, ys) == lit


@pytest.mark.parametrize("centre", [(0, 0), (18, 7), (5, 3)])
def test_squares_come_nearest_first(centre):
    by_steps = sorted(SQUARES, key=lambda at: abs(at[0] - centre[0]) + abs(at[1] - centre[1]))
    assert list(outward_from(centre, WIDTH, HEIGHT)) == by_steps
