import random
from dataclasses import replace
from itertools import product

import pytest

from hqwidgets.resolver import ForbiddenError
from hqwidgets.resolver.hq2 import Board, Door, Fight, Figure, in_reach, moves
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of

DOORWAY = (3, 1), (3, 2)
WALLS = ((3, 0), (3, 1)), ((3, 2), (3, 3)), ((6, 0), (6, 3))


def three_rooms(door=None):
    """Each is 3 by 3. The first has a door to the second, and the third has none."""
    figures = (
        Figure("Elf", (2, 1), "west"),
        Figure("Orc", (3, 0), "east", "monsters"),
        Figure("Ghoul", (8, 0), "east", "monsters"),
    )
    return Fight([], Board(9, 3, WALLS, doors=(door or Door(DOORWAY),), figures=figures))


def columns(count):
    return area_of(product(range(count), range(3)))


def test_monsters_take_no_turns_until_their_room_is_opened_or_they_are_woken():
    fight = three_rooms().play(moves.EndTurn())
    assert (fight.up, fight.round) == ("Elf", 2)
    fight = fight.play(moves.SwingDoor("Elf", 0)).play(moves.EndTurn())
    assert (fight.up, fight.position.dormant) == ("Orc", {"Ghoul"})
    fight = fight.play(moves.Rouse(("Ghoul",)))
    assert fight.for_players().steps == ()
    assert fight.play(moves.EndTurn()).up == "Ghoul"


def test_the_players_get_a_room_when_it_is_opened_and_keep_it():
    fight = three_rooms()
    assert fight.for_players().board.walls == WALLS[:2]
    assert fight.position.fog.known == columns(3)
    for move in (moves.SwingDoor("Elf", 0), moves.SwingDoor("Elf", 0)):
        fight = fight.play(move, overrule=True)
        assert fight.for_players().board.walls == WALLS
        assert fight.position.fog.known == columns(6)


def test_a_window_stops_movement_but_not_sight_until_it_is_opened():
    fight = three_rooms(Door(DOORWAY, window=True))
    assert fight.board.line_clear((2, 1), (5, 1))
    assert fight.position.dormant == {"Ghoul"}
    with pytest.raises(ForbiddenError):
        fight.play(moves.Walk("Elf", (4, 1)))
    fight = fight.play(moves.SwingDoor("Elf", 0)).play(moves.Walk("Elf", (4, 1)))
    assert fight.board.figure("Elf").spent == 2


def test_placing_the_party_before_play_leaves_no_trail():
    fight = three_rooms().play(moves.Place("Elf", (5, 0), "west"))
    fight = fight.play(moves.Place("Elf", (0, 0), "east"))
    assert fight.position.fog.known == columns(3)
    assert fight.position.dormant == {"Orc", "Ghoul"}


@pytest.mark.parametrize("seed", range(20))
def test_nothing_behind_a_shut_door_changes_the_players_copy(seed):
    rng, plain = random.Random(seed), three_rooms().board
    points = [(rng.uniform(4, 9), rng.uniform(0, 3)) for _ in range(10)]
    *walls, door = zip(points[::2], points[1::2], strict=True)
    other = replace(
        plain,
        walls=(*WALLS, *walls),
        doors=(Door(door), *plain.doors),
        solid=frozenset({(rng.randrange(3, 9), 2)}),
        dark=frozenset({(rng.randrange(3, 9), 1)}),
    )
    assert Fight([], other).for_players() == Fight([], plain).for_players()


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_reaches_what_a_figure_can_walk_to(seed):
    rng = random.Random(seed)
    points = [(rng.uniform(-1, 9), rng.uniform(-1, 7)) for _ in range(10)]
    walls = tuple(zip(points[::2], points[1::2], strict=True))
    board = Board(8, 6, walls, solid=frozenset({(1, 1)}), figures=(Figure("Elf", (4, 3)),))
    walked = area_of([(4, 3), *in_reach(board, "Elf")])
    assert Plan.of_ways(board).flooded(area_of([(4, 3)])) == walked


def test_a_newcomer_on_a_large_board_comes_in_near_the_party():
    fight = Fight([], Board(100, 100, figures=(Figure("Elf", (20, 20)),)))
    orc = replace(fight.fighters[0], name="Orc", side="monsters")
    x, y = fight.play(moves.Join(orc)).board.figure("Orc").square
    assert abs(x - 20) + abs(y - 20) == 5
