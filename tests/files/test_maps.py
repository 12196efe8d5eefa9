import json
from base64 import b64encode
from itertools import product
from math import cos, sin
from pathlib import Path
from random import Random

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
    assert len(found.warnings) == 3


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


MISREAD = Path(__file__).with_name("misread")


def quest(*ids, attributes=""):
    objects = (f'<object id="{each}" left="{2 + n}" top="5"/>' for n, each in enumerate(ids))
    return f"<quest {attributes}><board>{''.join(objects)}</board></quest>".encode()


def test_an_alternate_secret_door_is_a_secret_door():
    board = files.read_map(MISREAD / "quest-door-lost.xml").board
    assert board.doors == (hq2.Door(((2, 4), (3, 4)), secret=True),)
    assert board.with_door_swung(0).line_clear((2, 3), (2, 4))


def test_a_later_catalogues_doors_are_doors_and_are_named():
    found = files.read_map(quest("LockedDoor", "TrapDoor", "DoorTrap", "SecretDoorRed"))
    assert found.board.doors == (
        hq2.Door(((1, 5), (2, 5))),
        hq2.Door(((3, 5), (4, 5))),
        hq2.Door(((4, 4), (5, 4)), secret=True),
    )
    [warning] = found.warnings
    assert warning.endswith(": LockedDoor, SecretDoorRed.")


def test_a_later_catalogues_figures_take_their_sides():
    board = files.read_map(MISREAD / "quest-figure-lost.xml").board
    assert [each.side for each in board.figures] == ["heroes", "monsters", "monsters"]
    board = files.read_map(quest("JapaneseElf", "ChaosDwarf", "Bookshelf", "OgreThrone")).board
    assert [each.side for each in board.figures] == ["heroes", "monsters"]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_whatever_is_not_recognised_is_named(lang):
    odd = quest("Grue", "ThroneRoom", "Table").replace(b"<board>", b"<weather/><board><bridge/>")
    told = " ".join(files.read_map(odd, lang=lang).warnings)
    assert all(name in told for name in ("Grue", "ThroneRoom", "weather", "bridge"))
    assert "Table" not in told
    assert "(terrain)" in files.read_map(crypt(terrain=[1]), lang=lang).warnings[-1]


def test_another_board_is_named_and_gets_no_classic_walls():
    found = files.read_map(MISREAD / "quest-other-board.xml")
    assert "“Blank HeroQuest”" in found.warnings[0]
    assert found.board.line_clear((4, 2), (5, 2))
    wide = files.read_map(quest(*["Orc"] * 40, attributes='boardName="Wide"')).board
    assert len(wide.figures) == 40
    classic = files.read_map(quest(attributes='boardName="HeroQuest"'))
    assert (classic.board.walls, classic.warnings) == (hq2.classic_board().walls, ())


def test_a_door_opens_though_a_wall_is_drawn_under_it_or_it_is_there_twice():
    document = json.loads((MISREAD / "door-wont-open.uvtt").read_text())
    for portals in ([], [{"bounds": points((3, 2), (3.001, 1)), "closed": False}]):
        board = files.read_map(
            json.dumps(document | {"portals": portals + document["portals"]}).encode()
        ).board
        assert not board.line_clear((2, 1), (3, 1))
        assert board.with_door_swung(0).line_clear((2, 1), (3, 1))
        assert not board.with_door_swung(0).line_clear((2, 2), (3, 2))


@pytest.mark.parametrize("seed", range(20))
def test_a_door_near_a_wall_at_any_angle_seals_it_until_opened(seed):
    random = Random(seed)
    angle, off = random.uniform(0, 7), random.uniform(-0.05, 0.05)

    def at(along, across=0):
        x, y = along * cos(angle) - across * sin(angle), along * sin(angle) + across * cos(angle)
        return 6.01 + x, 6.02 + y

    board = files.read_map(
        crypt(
            resolution={"map_size": {"x": 12, "y": 12}},
            line_of_sight=[points(at(-20), at(0.3), at(20))],
            objects_line_of_sight=[],
            portals=[{"bounds": points(at(-1, off), at(1, off))}],
        )
    ).board
    eye, far = (tuple(map(int, at(0, side))) for side in (4, -4))
    for x, y in board.in_line_with(eye):
        assert (y + 0.5 - 6.02) * cos(angle) - (x + 0.5 - 6.01) * sin(angle) > -0.06
    assert board.with_door_swung(0).line_clear(eye, far)


def test_lights_past_the_work_that_a_tap_allows_cast_no_shadows_and_it_is_said():
    fence = [points((x / 50, 1), (x / 50, 3)) for x in range(100, 8100)]
    lights = [{"position": {"x": 0.5, "y": 2}, "range": 170}] * 3
    size, dim = {"map_size": {"x": 200, "y": 4}}, {"ambient_light": "ff000000"}
    found = files.read_map(
        crypt(resolution=size, line_of_sight=fence, lights=lights, environment=dim)
    )
    assert found.board.dark == set(product(range(170, 200), range(4)))
    assert "1 light shines through walls" in " ".join(found.warnings)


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
