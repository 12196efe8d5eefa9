import json
from base64 import b64encode
from itertools import product

import pytest
from hypothesis import given, settings

from hqwidgets import files
from hqwidgets.resolver import InputError, hq2
from tests.files.mangling import mangled
from tests.maps import QUEST, crypt, png, points


def test_universal_vtt_walls_stay_where_they_are_less_the_origin():
    found = files.read_map(crypt())
    assert found.board.walls == (((3, 0), (3, 1)), ((3, 2), (3, 4)), ((5.25, 2.1), (5.75, 3.9)))
    assert found.board.doors == (hq2.Door(((3, 1), (3, 2))),)
    assert not found.board.line_clear((1, 1), (5, 1))
    assert not found.board.line_clear((4, 3), (6, 3))
    assert (found.picture, found.board.dark) == (png(), frozenset())
    assert found.markers == (hq2.Marker((2, 1), "Light"),)
    assert found.warnings == (
        "Left out: 1 wall or door of no length.",
        "Left out: 1 wall or door outside the map.",
    )


@pytest.mark.parametrize(("closed", "beyond"), [(True, set()), (False, {(3, 1)})])
def test_on_a_dim_map_only_what_a_light_reaches_is_lit(closed, beyond):
    portals = [{"bounds": points((13, 21), (13, 22)), "closed": closed}]
    board = files.read_map(crypt(environment={"ambient_light": "ff202030"}, portals=portals)).board
    # From (2.2, 1.5), these centres lie within 1.9; of those past the wall, only one is in line.
    near = {(0, 1), *product((1, 2), (0, 1, 2))}
    assert set(product(range(8), range(4))) - board.dark == near | beyond


def test_a_heroscribe_quest():
    found = files.read_map(QUEST, lang="es")
    board = found.board
    assert board.doors == (
        hq2.Door(((2, 4), (3, 4))),
        hq2.Door(((5, 2), (5, 3)), open=True),
        hq2.Door(((0, 9), (0, 10))),
        hq2.Door(((5, 4), (6, 4)), secret=True),
    )
    assert board.line_clear((4, 2), (5, 2))
    assert not board.line_clear((2, 3), (2, 4))
    assert board.with_door_swung(0).line_clear((2, 3), (2, 4))
    assert board.solid == {(0, 4), (0, 5), *product(range(13, 26), range(19))}
    assert [(each.name, each.square) for each in board.figures] == [
        ("Orco 1", (2, 5)),
        ("Orco 2", (3, 5)),
    ]
    assert [each.label for each in found.markers] == [
        "Escalera",
        "Entrada",
        "A",
        "Guerrero del Caos",
    ]
    assert len(found.warnings) == 4


@pytest.mark.parametrize(
    ("rotation", "span"),
    [("leftward", ((6, 4), (6, 5))), ("upward", ((5, 5), (6, 5))), ("rightward", ((5, 4), (5, 5)))],
)
def test_a_secret_door_opens_by_its_rotation(rotation, span):
    quest = QUEST.replace(b'"SecretDoor"', f'"SecretDoor" rotation="{rotation}"'.encode())
    assert files.read_map(quest).board.doors[-1].span == span


def test_a_quest_on_several_boards_says_which_it_opened():
    found = files.read_map(
        QUEST.replace(b"<board>", b'<board><dark left="1" top="1"/></board><board>')
    )
    assert found.warnings[0].startswith("The quest has 2 boards. This is number 2")


def test_one_bad_item_is_reported_and_the_rest_of_the_map_opens():
    found = files.read_map(crypt(portals=[{}], lights=[{}], image=b64encode(png()[:50]).decode()))
    assert len(found.board.walls) == 3
    for cause in ("1 door with no ends", "1 light with no position", "picture is left out"):
        assert any(cause in each for each in found.warnings)


REFUSED = {
    "is empty": b"",
    "cut short. Save": crypt()[:200],
    "is cut short": QUEST[:400],
    "is a picture": png(),
    "is a table": b'{"results": []}',
    "another kind": b"<html></html>",
    "entities": b'<!DOCTYPE quest [<!ENTITY a "aaaa">]><quest><board>&a;</board></quest>',
    "from 1 to 200": crypt(resolution={"map_size": {"x": 201, "y": 5}}),
    "limit of 20,000": crypt(line_of_sight=[points(*[(11, 21), (12, 22)] * 10_002)]),
    "at “line_of_sight”": crypt(line_of_sight=[[{"x": 1}]]),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        files.read_map(REFUSED[cause])


DIM = crypt(environment={"ambient_light": "ff000000"})


@settings(max_examples=400)
@given(mangled([QUEST, DIM, json.dumps(json.loads(DIM), indent=1).encode("utf-16")]))
def test_any_bytes_give_a_map_or_a_refusal(data):
    try:
        found = files.read_map(data)
    except InputError as error:
        refusal = str(error)
    else:
        assert (0, 0) in found.board.visible((0, 0), "east")
        return
    assert refusal.startswith("file: ")
