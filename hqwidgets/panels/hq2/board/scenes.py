"""The boards of the book. Each adds one idea to the last, and every figure is our own sample.

In a plan, `#` is solid, `:` is dark, `x` is an obstacle in the dark, and `.` is lit floor.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.board.editing import with_side
from hqwidgets.resolver.hq2 import Board, Door, Fighter, Figure, classic_board
from hqwidgets.resolver.hq2.grid.locating import look_around
from hqwidgets.resolver.hq2.grid.squares import Facing, Square

Scene = dict[str, Any]

_SCORES = {
    "barbarian": Fighter(54, 40, 30),
    "elf": Fighter(30, 24, 20),
    "monk": Fighter(40, 44, 30),
    "rogue": Fighter(20, 16, 15),
    "orc": Fighter(30, 24, 20, "black"),
    "goblin": Fighter(16, 12, 8, "black"),
    "troll": Fighter(44, 36, 40, "black"),
}


def _figure(t: Translator, kind: str, square: Square, facing: Facing, **more: Any) -> Figure:
    side = "heroes" if _SCORES[kind].shield == "white" else "monsters"
    return Figure(t(f"cast.{kind}"), square, facing, side, fighter=_SCORES[kind], **more)


def _board(plan: str, *figures: Figure, **more: Any) -> Board:
    rows = plan.split()

    def squares(letters: str) -> frozenset[Square]:
        cells = ((x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
        return frozenset((x, y) for x, y, cell in cells if cell in letters)

    more |= {"solid": squares("#"), "dark": squares(":x"), "obstacles": squares("x")}
    return Board(len(rows[0]), len(rows), figures=figures, **more)


def _doorway(t: Translator) -> Scene:
    plan = """
        ####...
        .......
        ####...
    """
    figures = _figure(t, "barbarian", (1, 1), "east", movement=5), _figure(t, "elf", (2, 1), "east")
    return {"board": _board(plan, *figures, doors=[Door(((4, 1), (4, 2)))]), "controls": ()}


def _steps(t: Translator) -> Scene:
    barbarian = _figure(t, "barbarian", (2, 2), "east", movement=4)
    return {"board": _board("........ " * 5, barbarian, walls=[((4, 1), (4, 4))]), "controls": ()}


def _field(t: Translator) -> Scene:
    return {
        "board": _board("......... " * 7, _figure(t, "barbarian", (4, 3), "north")),
        "controls": (),
    }


def _corners(t: Translator) -> Scene:
    plan = """
        .........
        .........
        ......#..
        .........
        ....#....
        ...#.....
        .........
    """
    elf, orc = _figure(t, "elf", (1, 2), "east"), _figure(t, "orc", (6, 0), "west")
    board = _board(plan, elf, orc, walls=[((4, 0), (4, 2))], doors=[Door(((4, 2), (4, 3)))])
    return {"board": board, "controls": ["line"], "target": orc.name, "kind": "magic"}


def _corridor(t: Translator) -> Scene:
    plan = """
        #########
        .....####
        ####.####
        ####.####
        ##.....##
        ##.....##
    """
    figures = _figure(t, "barbarian", (4, 3), "north"), _figure(t, "goblin", (1, 1), "east")
    return {"board": _board(plan, *figures), "controls": ["knowledge"]}


def _located(t: Translator) -> Scene:
    figures = (
        _figure(t, "barbarian", (4, 3), "east"),
        _figure(t, "orc", (7, 1), "west"),
        _figure(t, "goblin", (1, 5), "east"),
        _figure(t, "troll", (3, 2), "south"),
    )
    return {"board": _board("......... " * 7, *figures), "controls": ["knowledge"]}


def _darkness(t: Translator) -> Scene:
    barbarian, orc = _figure(t, "barbarian", (4, 2), "east"), _figure(t, "orc", (3, 2), "east")
    return {
        "board": _board("::::.... " * 5, barbarian, orc),
        "controls": ["attack"],
        "target": orc.name,
    }


def _stealth(t: Translator) -> Scene:
    rogue = _figure(t, "rogue", (2, 2), "east", abilities=["backstab"])
    troll = _figure(t, "troll", (5, 2), "east", seen=[rogue.name])
    controls = ["attack", "stealth", "overlay"]
    return {
        "board": _board("........ " * 5, rogue, troll),
        "controls": controls,
        "target": troll.name,
    }


def _ambush(t: Translator) -> Scene:
    figures = (
        _figure(t, "elf", (1, 2), "east"),
        _figure(t, "orc", (7, 1), "west"),
        _figure(t, "goblin", (6, 4), "north"),
    )
    plan = "......::: ......::: ......... ....####. ........."
    return {"board": _board(plan, *figures), "controls": ["knowledge"], "bm_view": False}


def _backs(t: Translator) -> Scene:
    party = (
        _figure(t, "barbarian", (4, 2), "north"),
        _figure(t, "elf", (5, 3), "east"),
        _figure(t, "monk", (3, 3), "north"),
    )
    plan = "......... .#.....#. ......... ......... ......... .#.....#. ........."
    return {"board": _board(plan, *party), "controls": ["party"], "shading": "party"}


def _retreat(t: Translator) -> Scene:
    barbarian, orc = (
        _figure(t, "barbarian", (3, 2), "east", movement=6),
        _figure(t, "orc", (4, 2), "west"),
    )
    # No blow can kill this orc, so the melee is sure to last.
    board = _board("........ " * 5, barbarian, replace(orc, fighter=replace(orc.fighter, body=120)))
    return {"board": board, "controls": ["attack", "rounds"], "target": orc.name}


def _missiles(t: Translator) -> Scene:
    elf, orc = _figure(t, "elf", (0, 2), "east"), _figure(t, "orc", (8, 2), "east")
    plan = "...:::... ...:::... ...:x:... ...:::... ...:::..."
    controls = ["attack", "knowledge", "missiles", "overlay"]
    scene = {"controls": controls, "target": orc.name, "kind": "missile", "bm_view": False}
    return {"board": _board(plan, elf, orc), **scene}


def _classic(t: Translator) -> Scene:
    board = classic_board()
    for side in (((10, 9), (10, 10)), ((12, 7), (13, 7)), ((16, 9), (16, 10)), ((7, 9), (8, 9))):
        board = with_side(board, "door", side, present=True)
    figures = (
        _figure(t, "barbarian", (9, 9), "east"),
        _figure(t, "elf", (6, 9), "east"),
        _figure(t, "orc", (13, 8), "north"),
        _figure(t, "troll", (14, 10), "west"),
        _figure(t, "goblin", (6, 6), "south"),
    )
    doors = (replace(board.doors[0], open=True), *board.doors[1:])
    return {"board": replace(board, doors=doors, figures=figures)}


SCENES: dict[str, Callable[[Translator], Scene]] = {
    "doorway": _doorway,
    "steps": _steps,
    "field": _field,
    "corners": _corners,
    "corridor": _corridor,
    "located": _located,
    "darkness": _darkness,
    "stealth": _stealth,
    "ambush": _ambush,
    "backs": _backs,
    "retreat": _retreat,
    "missiles": _missiles,
    "classic": _classic,
    "import": _classic,
}


def scene(name: str, t: Translator) -> Scene:
    """The fields of a `FacingBoard` for one of `SCENES`."""
    fields = SCENES[name](t)
    return fields | {"board": look_around(fields["board"]).board, "title": name}
