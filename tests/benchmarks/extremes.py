"""The largest input that is permitted, for the `limits` group."""

import json
from itertools import product
from random import Random

from hqwidgets.resolver import hq2, limits
from hqwidgets.resolver import postquimeria as pq

SIDE = limits.BOARD_SIDE


def name(number):
    return str(number).rjust(limits.NAME, "n")


def many_rows():
    """Every row changes the damage, and no two neighbours alike."""
    runs, text = range(1, limits.TABLE_ROWS + 1), "x" * limits.ROW_TEXT
    return hq2.Rules(
        criticals=True,
        critical_rows=[hq2.Row(n, "death" if n % 2 else "heavy-damage", text) for n in runs],
        fumble_rows=[hq2.Row(n, "custom", text) for n in runs],
    )


def giant(attacks=limits.ATTACKS, **more):
    return hq2.Fighter(limits.DICE, limits.DICE, limits.BODY_POINTS, "white", attacks, **more)


def champion(number, side, dice=limits.DICE):
    return hq2.Character(
        name(number),
        dice,
        dice,
        limits.BODY_POINTS,
        side,
        extra_attacks=limits.ATTACKS - 1,
        wounds=["light"] * limits.WOUNDS,
    )


def own_tables():
    def rows(number):
        words = (f"{number} {at}".ljust(limits.NARRATION, "x") for at in range(limits.RESULT_ROWS))
        return [pq.Row(at - 250, at - 250, at % 3, text) for at, text in enumerate(words)]

    tables = [
        pq.Table(rows(at), name(at), None if at else "edged") for at in range(limits.OWN_TABLES)
    ]
    return pq.Rules(tables="own", own_tables=tables)


def long_walls():
    """From edge to edge, in every direction."""
    random = Random(1)
    ends = [(random.uniform(0, SIDE), random.uniform(0, SIDE)) for _ in range(limits.WALLS)]
    return [
        ((a, 0), (b, SIDE)) if at % 2 else ((0, a), (SIDE, b)) for at, (a, b) in enumerate(ends)
    ]


def slanting_walls():
    """Side by side across one corner, which leaves most of the board in sight of all of them."""
    return [((0, 60 + at / 1000), (60 + at / 1000, 0)) for at in range(limits.WALLS)]


def maze():
    """One square long, but for a door at the top left."""
    sides = [
        ((x, y), (x + dx, y + 1 - dx)) for x, y, dx in product(range(SIDE), range(SIDE), (0, 1))
    ]
    return Random(1).sample(sides, limits.WALLS - 1)


def winding_walls():
    """A single corridor that passes through every square."""
    return [((y % 2, y), (SIDE - 1 + y % 2, y)) for y in range(1, SIDE)]


def board(walls=(), **more):
    """With the most figures, anywhere, and the most markers. The first two stand face to face."""
    random = Random(2)
    squares = [
        (100, 100),
        (101, 100),
        *random.sample(list(product(range(0, SIDE, 3), range(0, SIDE, 3))), limits.FIGURES - 2),
    ]
    figures = [
        hq2.Figure(
            name(at),
            square,
            ("east", "west")[at % 2],
            ("heroes", "monsters")[at % 2],
            movement=limits.MOVEMENT,
        )
        for at, square in enumerate(squares)
    ]
    markers = [hq2.Marker((at % SIDE, at // SIDE), name(at)) for at in range(limits.MARKERS)]
    return hq2.Board(SIDE, SIDE, walls, figures=figures, markers=markers, **more)


def map_file(walls):
    """As Universal VTT."""
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": SIDE, "y": SIDE}}
    lines = [[{"x": x, "y": y} for x, y in wall] for wall in walls]
    return json.dumps({"format": 0.3, "resolution": resolution, "line_of_sight": lines}).encode()
