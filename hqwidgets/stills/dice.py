"""Combat dice and d20s. The faces are those of `frontend/art`, in far fewer strokes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hqwidgets.stills.svg import BLUE, BRONZE, EDGE, GOLD, PAPER, RED, WELL, image, path, tag, text
from hqwidgets.ui.drawings import Bunch, D20Tray, DiceTray, Pairing

CELL = 32
PER_ROW = 10
WIDEST_ROW = 20
MOST_DICE = 200  # any more are only counted
BLANK = tag("rect", id="o", x=1, y=1, width=30, height=30, rx=6, fill=PAPER, stroke=EDGE)
FACES = {
    "s": path("M11 27v-6a10 9 0 1 1 10 0v6zM9 12q2 9 6 2zm8 2q4 7 6-2zm-1 4-2 4h4z", fill=RED),
    "w": path("M8 8l8-2 8 2q0 14-8 19Q8 22 8 8zm4 10 4-5 4 5", fill="#fff", stroke=BLUE),
    "b": path("M16 5a11 11 0 1 1-.1 0zm0 8a3 3 0 1 0 .1 0z"),
    "a": path("M26 6l-1 6-9 8 3 3-2 2-4-4-5 6-3-3 6-5-4-4 2-2 3 3 8-9z", fill=RED),
}
D20 = "M32 2 60 18v32L32 66 4 50V18zv9L55 49H9L32 11 4 18 9 49 32 66 55 49 60 18 32 11"


class Die(NamedTuple):
    """A face's letter in its cell, with a `DiceTray`'s mark."""

    column: int
    row: int
    face: str
    mark: str = "+"


def tray(block: DiceTray) -> str:
    """The dice in the order rolled, with the longest run on gold."""
    faces = block.faces[:MOST_DICE]
    per_row = PER_ROW if len(faces) <= 3 * PER_ROW else WIDEST_ROW
    dice = [
        Die(at % per_row, at // per_row, face, block.marks[at : at + 1])
        for at, face in enumerate(faces)
    ]
    run = dice[slice(*block.run)]
    return laid_out(block.description, dice, run) + _more(len(block.faces) - len(faces))


def pairing(block: Pairing) -> str:
    """Two rows that cancel one for one. A long pair of rows carries on beneath."""
    pairs, rows = min(len(block.upper), len(block.lower)), (block.upper, block.lower)
    depth = 2 if all(rows) else 1
    dice = [
        Die(at % WIDEST_ROW, at // WIDEST_ROW * depth + row % depth, face, mark)
        for row, faces in enumerate(rows)
        for at, face in enumerate(faces[: MOST_DICE // 2])
        for mark in ["x" if at < pairs and (row == 0 or block.strikes_back) else "+"]
    ]
    return laid_out(block.description, dice) + _more(sum(map(len, rows)) - len(dice))


def bunch(block: Bunch) -> str:
    """So many of one thing."""
    count = block.columns * block.rows
    per_row = min(block.columns, WIDEST_ROW)
    dice = [Die(at % per_row, at // per_row, block.icon) for at in range(min(count, MOST_DICE))]
    return laid_out(block.label, dice) + _more(count - len(dice))


def _more(count: int) -> str:
    return f" +{count}" if count else ""


def laid_out(alt: str, dice: Sequence[Die], run: Sequence[Die] = (), cell: int = 26) -> str:
    """Dice at `cell` pixels each. Every face is written once, however often it shows."""
    if not dice:
        return ""
    columns, rows = max(d.column for d in dice) + 1, max(d.row for d in dice) + 1
    blank = tag("use", href="#o")
    faces = (tag("g", blank + FACES.get(f, ""), id=f) for f in sorted({d.face for d in dice}))
    placed = (
        tag("use", href=f"#{d.face}", x=d.column * CELL or None, y=d.row * CELL or None)
        for d in dice
    )
    idle = (each for each in dice if each.mark == "-" and each not in run)
    struck = (each for each in dice if each.mark == "x")
    return image(
        alt,
        (columns * CELL, rows * CELL),
        tag("defs", BLANK + "".join(faces)),
        *placed,
        path(_strokes(idle, CELL // 2, f"h{CELL}"), stroke=PAPER, stroke_width=CELL, opacity=0.6),
        path(_strokes(run, CELL - 3, f"h{CELL}"), stroke=GOLD, stroke_width=6),
        path(_strokes(struck, CELL, f"l{CELL}-{CELL}"), stroke=BLUE, stroke_width=4),
        style="stroke-width:2",
        width=columns * cell,
    )


def _strokes(dice: Iterable[Die], down: int, stroke: str) -> str:
    """The same stroke over each die, from so far `down` its left edge."""
    return "".join(f"M{each.column * CELL} {each.row * CELL + down}{stroke}" for each in dice)


def d20s(block: D20Tray) -> str:
    """The kept die is gold, and named."""
    parts = [tag("defs", tag("path", id="d", d=D20))]
    for at, face in enumerate(block.faces):
        fill, stroke = (GOLD, BRONZE) if at == block.kept else (WELL, EDGE)
        parts.append(tag("use", href="#d", x=8 + at * 64, fill=fill, stroke=stroke))
        parts.append(text(40 + at * 64, 43, str(face), font_size=20))
    parts.append(text(40 + block.kept * 64, 80, block.label) * (block.kept >= 0))
    return image(block.description, (16 + len(block.faces) * 64, 86), *parts)
