"""A board with its figures. A picture that the reader uploaded is never part of it."""

from hqwidgets.stills.marks import ALARM, FLOOR, SECRET, SIGHTINGS, Style, layer
from hqwidgets.stills.svg import BLUE, GOLD, GREEN, LETTER, PAPER, RED, box, image, path, tag, text
from hqwidgets.ui.drawings import Map, Token

SQUARE = 40
WIDEST = 640
# Each from the middle of a square.
POINTS = {
    "north": "m0-21 9 10h-18z",
    "east": "m21 0-10 9v-18z",
    "south": "m0 21 9-10h-18z",
    "west": "m-21 0 10 9v-18z",
}
DIAMOND = "m0-17 17 17-17 17-17-17z"
SIDES = {
    "hero": ("m0-14a14 14 0 1 0 .1 0z", BLUE),
    "monster": ("m-13-13h26v26h-26z", RED),
    "third-side": (DIAMOND, GREEN),
}


def board(block: Map) -> str:
    """The part of the board that the widget shows."""
    left, top, columns, rows = block.crop or (0, 0, block.width, block.height)
    layers = (layer(each.mark, each.path) for each in block.layers)
    markers = (f"M{_middle(x)} {_middle(y)}{DIAMOND}" for x, y, _ in block.markers)
    words = [text(_middle(x), _middle(y) + 5, s) for x, y, s in (*block.markers, *block.labels)]
    words += (_tag(each, block) for each in block.tokens)
    drawn = "".join(
        [
            tag("g", "".join(layers), transform=f"scale({SQUARE})", fill="none"),
            path("".join(markers), fill=PAPER, stroke=SECRET),
            *map(_token, block.tokens),
            any(words)
            * tag("g", "".join(words), stroke=PAPER, stroke_width=4, paint_order="stroke"),
        ]
    )
    if left or top:
        drawn = tag("g", drawn, transform=f"translate({-left * SQUARE} {-top * SQUARE})")
    figures = "; ".join(": ".join(filter(None, (each.name, each.tag))) for each in block.tokens)
    return image(
        " ".join(f"{each.rstrip('.')}." for each in (block.name, figures, block.spoken) if each),
        (columns * SQUARE, rows * SQUARE),
        drawn,
        style=f"background:{FLOOR};font:bold 13px sans-serif;text-anchor:middle;stroke-width:2",
        width=min(WIDEST, columns * SQUARE),
    )


def _middle(square: int) -> int:
    return square * SQUARE + SQUARE // 2


def _token(token: Token) -> str:
    """Round for a hero and square for a monster, with a point where it faces."""
    marks, x, y = token.marks.split(), _middle(token.x), _middle(token.y)
    shape, colour = next((SIDES[each] for each in marks[::-1] if each in SIDES), SIDES["hero"])
    unseen = next((SIGHTINGS[each] for each in marks if each in ("located", "unlocated")), None)
    style: Style = unseen or {"fill": colour, "stroke": GOLD if "selected" in marks else PAPER}
    letters = token.name[:1] + token.initials if token.initials.isdecimal() else token.initials
    target = box(x - 19, y - 19, 38, 38) * ("target" in marks)
    return (
        path(target, fill="none", stroke=ALARM, stroke_dasharray=5)
        + path(f"M{x} {y}{POINTS[token.facing]}")
        + path(f"M{x} {y}{shape}", **style)
        + text(x, y + 5, letters or token.name[:2], fill=None if unseen else PAPER)
    )


def _tag(token: Token, block: Map) -> str:
    """It hangs below its token, unless the board ends there or another stands in its way."""
    is_crowded = any(
        (other.y == token.y + 1 and abs(other.x - token.x) <= 1)
        or (other.y == token.y and other.tag and other.x - token.x in (1, 2))
        for other in block.tokens
    )
    is_above = token.y > 0 and (is_crowded or token.y == block.height - 1)
    half = len(token.tag) * (LETTER + 1) // 2
    x = max(half, min(_middle(token.x), block.width * SQUARE - half))
    return text(x, _middle(token.y) + (-24 if is_above else 33), token.tag)
