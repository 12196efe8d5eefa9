"""The fog on a map: a veil for the BM, and a cover for the players."""

import re
from dataclasses import replace

from hqwidgets.resolver.hq2.grid.rooms import Area, area_of, bounds, box, rows_of
from hqwidgets.ui.drawings import Layer, Map

# Whatever is drawn from the first of these on stands clear of the fog.
ABOVE = ("wall", "door", "secret-door", "open-door", "window", "line-clear", "line-blocked")


def veiled(picture: Map, known: Area, mark: str = "fog") -> Map:
    """With a layer over every square that is not `known`."""
    unknown = box(range(picture.width), range(picture.height)) & ~known
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows_of(unknown))
        for run in re.finditer("1+", f"{row:b}"[::-1])
    )
    layers = list(picture.layers)
    at = next((at for at, each in enumerate(layers) if each.mark in ABOVE), len(layers))
    return replace(picture, layers=[*layers[:at], *[Layer(mark, path)] * bool(path), *layers[at:]])


def covered(picture: Map, known: Area) -> Map:
    """Blacked out beyond the `known` squares, and cropped to those, the tokens and a margin."""
    xs, ys = bounds(known | area_of((each.x, each.y) for each in picture.tokens))
    left, top = max(0, xs.start - 1), max(0, ys.start - 1)
    right, bottom = min(picture.width, xs.stop + 1), min(picture.height, ys.stop + 1)
    crop = left, top, max(1, right - left), max(1, bottom - top)
    return replace(veiled(picture, known, "unexplored"), crop=crop)
