"""A view as HTML with still pictures, for a notebook that has not been run."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from hqwidgets.stills import boards, charts, dice
from hqwidgets.stills.marks import swatch
from hqwidgets.ui.blocks import Block, Legend, TableRow
from hqwidgets.ui.drawings import (
    BarChart,
    Bunches,
    Columns,
    D20Tray,
    DiceTray,
    Gauge,
    LineChart,
    Map,
    Meter,
    Pairing,
    Slice,
    Strip,
    TurnTrack,
)
from hqwidgets.ui.html import as_html
from hqwidgets.ui.table import Seat


def illustrated(blocks: Sequence[Block | None]) -> str:
    """What the blocks say, and their dice, boards, bars and charts."""
    return as_html(blocks, _drawn)


def _drawn(part: Block | TableRow) -> str:  # noqa: PLR0911, PLR0912 - a case for each block
    match part:
        case TableRow(face=str(face)):
            return dice.laid_out("", [dice.Die(0, 0, face[0])], cell=28) + " "
        case TableRow(mark=str(mark)):
            return swatch(mark) + " "
        case Legend():
            return f"<p>{' · '.join(f'{swatch(k.mark)} {escape(k.text)}' for k in part.keys)}</p>"
        case DiceTray():
            return _figure(part.title, part.summary, dice.tray(part))
        case Pairing():
            return _figure(part.title, part.title and part.description, dice.pairing(part))
        case Bunches():
            return "\n".join(_figure(b.label, b.remark, dice.bunch(b)) for b in part.bunches)
        case D20Tray():
            return _figure("", "", dice.d20s(part))
        case Map():
            return _figure("", "", boards.board(part))
        case BarChart():
            reading = "" if part.pointer is None else part.bars[part.pointer].reading
            return _figure("", part.title, charts.bars(part), reading)
        case LineChart():
            reading = "" if part.pointer is None else part.stops[part.pointer].text
            return _figure("", "", charts.lines(part), reading)
        case Columns():
            return _figure("", part.title, charts.columns(part))
        case TurnTrack():
            return _figure("", "", charts.turns(part), part.description)
        case Meter():
            return _over_a_bar(part, part.value or part.label, [Slice(part.fill, part.tone)])
        case Gauge():
            return _over_a_bar(part, part.value, part.slices, part.notches)
        case Strip():
            return _over_a_bar(part, part.title, [Slice(s.width, s.mark) for s in part.stretches])
        case Seat(fill=int(fill)):
            bar = _over_a_bar(replace(part, blocks=()), part.value, [Slice(fill, "life")])
            return bar + illustrated(part.blocks)
    return ""


def _figure(title: str, remark: str, picture: str, reading: str = "") -> str:
    """With no picture it is empty, and so the block is told in words."""
    lead = title and f"<strong>{escape(title)}{':' * bool(remark)}</strong>"
    lines = (f"{lead} {escape(remark)}".strip(), picture, escape(reading))
    return picture and f"<p>{'<br>'.join(filter(None, lines))}</p>"


def _over_a_bar(block: Block, alt: str, slices: Sequence[Slice], notches: int = 1) -> str:
    words = as_html([block]).removesuffix("</p>")
    return f"{words}<br>{charts.track(alt, slices, notches)}</p>"
