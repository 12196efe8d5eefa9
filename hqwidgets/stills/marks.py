"""How each mark looks, in a picture and in its legend alike."""

from hqwidgets.stills import dice
from hqwidgets.stills.svg import (
    BLUE,
    BRONZE,
    EDGE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SKY,
    WELL,
    box,
    image,
    path,
    tag,
)

Style = dict[str, object]

FLOOR = "#bba"
STONE = "#554"
WOOD = "#b72"
ALARM = "#d21"
SECRET = "#74a"
UNLOCATED = "#ccc"

# Bars, slices and turns.
_FILLS: dict[str, Style] = {
    **{mark: {"fill": RED} for mark in ("bad", "life", "turn-played")},
    **{mark: {"fill": GREEN} for mark in ("good", "wound", "regained")},
    **{mark: {"fill": GOLD} for mark in ("notice", "mended", "wasted", "turn-early")},
    "pointer": {"fill": GOLD, "stroke": INK},
    "drained": {"fill": PAPER, "stroke": RED},
    "empty": {"fill": WELL},
    "turn-due": {"fill": PAPER, "stroke": EDGE},
    **{
        mark: {"fill": PAPER, "stroke": BRONZE, "stroke_dasharray": 3}
        for mark in ("forfeit", "turn-lost")
    },
}
# Each line has its own dashes as well as its own colour.
_LINES = {
    "line-0": (INK, None),
    "line-1": (RED, "8 4"),
    "line-2": (GREEN, "2 3"),
    "line-3": (BLUE, "4"),
    "line-4": (BRONZE, "14 4"),
    "line-5": (EDGE, None),
    "line-saved": (GREEN, None),
    "series-0": (BLUE, None),
    "series-1": (RED, "8 4"),
    "series-2": (GREEN, "2 3"),
    "series-3": (INK, "10 3 2 3"),
}
# A board's layers. Lengths are in squares.
_LAYERS: dict[str, Style] = {
    "seen": {"fill": "#fd9"},
    "dark": {"fill": "#334"},
    "blind": {"fill": "url(#h)"},
    **{f"heat-{n}": {"fill": "#f74", "opacity": n / 4} for n in (1, 2, 3, 4)},
    "solid": {"fill": STONE},
    "obstacle": {"fill": "#852"},
    "fog": {"fill": "#112", "opacity": 0.5},
    "unexplored": {"fill": "#112"},
    "grid": {"stroke": "#0003", "stroke_width": 0.03},
    "wall": {"stroke": STONE, "stroke_width": 0.2, "stroke_linecap": "square"},
    "door": {"stroke": WOOD, "stroke_width": 0.3},
    "open-door": {"stroke": WOOD, "stroke_width": 0.3, "stroke_dasharray": ".12 .76"},
    "door-leaf": {"stroke": WOOD, "stroke_width": 0.12},
    "secret-door": {"stroke": SECRET, "stroke_width": 0.3, "stroke_dasharray": ".14 .07"},
    "window": {"stroke": "#6bd", "stroke_width": 0.14},
    "reach": {"stroke": BLUE, "stroke_width": 0.2, "stroke_linecap": "round"},
    "path": {"stroke": BLUE, "stroke_width": 0.09, "stroke_dasharray": 0.1},
    "blocker": {"stroke": ALARM, "stroke_width": 0.2},
    "line-clear": {"stroke": GREEN, "stroke_width": 0.08},
    "line-blocked": {"stroke": ALARM, "stroke_width": 0.08, "stroke_dasharray": 0.15},
}
_HATCH = tag(
    "pattern",
    path("M0 .25l.25-.25", stroke=ALARM, stroke_width=0.05),
    id="h",
    width=0.25,
    height=0.25,
    patternUnits="userSpaceOnUse",
)
# An enemy out of sight is hollow, and grey too if it has not been located.
SIGHTINGS: dict[str, Style] = {
    "in-sight": {"fill": RED, "stroke": PAPER},
    "located": {"fill": PAPER, "stroke": RED},
    "unlocated": {"fill": UNLOCATED, "stroke": STONE},
}
_DICE = {"scores": "+", "cancelled": "x", "idle": "-", "run": "+"}


def filled(mark: str) -> Style:
    """For an area."""
    return _FILLS.get(mark, {"fill": SKY})


def stroked(mark: str) -> Style:
    """For a line of a chart."""
    colour, dashes = _LINES.get(mark, (INK, None))
    return {"fill": "none", "stroke": colour, "stroke_width": 2, "stroke_dasharray": dashes}


def layer(mark: str, d: str) -> str:
    """Part of a board. The cursor, which is only for painting, has no style and is left out."""
    return _HATCH * (mark == "blind") + path(d, **_LAYERS[mark]) if mark in _LAYERS else ""


def swatch(mark: str) -> str:
    """A sample of the mark, to stand before the words that explain it."""
    name = mark.removeprefix("map-")
    if mark in _DICE:
        die = dice.Die(0, 0, "d", _DICE[mark])
        return dice.laid_out("", [die], [die] * (mark == "run"), cell=18)
    if mark in _LINES:
        return image("", (28, 12), path("M0 6h28", **stroked(mark)), style=f"background:{PAPER}")
    if name in _LAYERS:
        line = "M.5.5h0" if name == "reach" else "M0 .5h1"
        sample = layer(name, box(0, 0, 1, 1) if "fill" in _LAYERS[name] else line)
        return image("", (1, 1), sample, style=f"background:{FLOOR}", width=14)
    return image(
        "", (14, 14), path(box(1, 1, 12, 12), **SIGHTINGS.get(name, filled(mark))), style=None
    )
