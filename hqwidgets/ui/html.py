"""A view as plain HTML, for wherever no script runs: old browsers, previews, unrun notebooks."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import chain

from hqwidgets.ui.blocks import (
    Answer,
    Block,
    Choice,
    Citation,
    Definitions,
    Fold,
    Footnotes,
    Group,
    Key,
    Note,
    Over,
    Stats,
    Steps,
    Table,
    TableRow,
)
from hqwidgets.ui.drawings import (
    Bunches,
    Columns,
    D20Tray,
    DiceTray,
    Gauge,
    HeatMap,
    Ladder,
    Limbs,
    Meter,
    Pairing,
    Stage,
    Strip,
    Sum,
    TurnTrack,
)
from hqwidgets.ui.table import Distances, Seat

# HTML to stand in place of a block's words, or before a row's. It is empty if there is no picture.
Draw = Callable[[Block | TableRow], str]


def as_html(blocks: Sequence[Block | None], draw: Draw = lambda _: "") -> str:
    """What the blocks say, without the controls and whatever is folded away."""
    lines = (
        [drawn] if (drawn := draw(each)) else _lines(each, draw) for each in filter(None, blocks)
    )
    return "\n".join(chain.from_iterable(lines))


def _lines(block: Block, draw: Draw) -> Iterator[str]:  # noqa: PLR0912 - a case for each block
    match block:
        case Fold(open=False):
            yield from [_paragraph("", block.title)] if block.informs else []
        case Group() | Fold() | Over():
            if inner := as_html(block.blocks, draw):
                if block.title:
                    yield f'<p class="hq-title"><strong>{escape(block.title)}</strong></p>'
                yield inner
        case Answer():
            headline = f"{block.working} {block.result}".strip(" .")
            yield _paragraph(headline and f"{headline}.", block.detail)
        case Note():
            yield _paragraph(block.lead, block.text, block.citation)
        case Meter():
            yield _paragraph(
                "", " · ".join(filter(None, (f"{block.label}: {block.value}", block.remark)))
            )
        case Seat():
            said = (block.value, block.spoken, block.line, *(each.text for each in block.chips))
            yield _paragraph("", f"{block.name}: {' · '.join(filter(None, said))}")
            yield from filter(None, [as_html(block.blocks, draw)])
        case Gauge():
            yield _paragraph("", f"{block.label}: {block.value}")
        case Columns():
            yield _paragraph("", block.description)
        case DiceTray():
            yield _paragraph(block.title and f"{block.title}:", block.summary or block.description)
        case Pairing() if block.title:  # one with no title is the picture of an answer
            yield _paragraph(f"{block.title}:", block.description)
        case Bunches():
            yield from (_paragraph(f"{each.label}:", each.remark) for each in block.bunches)
        case D20Tray() | TurnTrack() | Distances():
            yield _paragraph("", block.description)
        case Footnotes():
            yield _footnotes(block.signs)
        case Sum() | Ladder() | Strip() | Stage() | Limbs():
            yield from _in_words(block)
        case Steps():
            yield "<ol>"
            yield from (f"<li>{escape(step.text)}</li>" for step in block.steps)
            yield "</ol>"
        case Stats():
            yield "<ul>"
            yield from (f"<li>{escape(s.label)}: {escape(s.value)}</li>" for s in block.stats)
            yield "</ul>"
        case Definitions():
            yield from _definitions(block)
        case Choice(columns=[*columns]):
            rows = [
                TableRow([f"{each.label}: {each.remark}", *each.cells], lit=each.chosen)
                for each in block.options
                if each.cells
            ]
            yield from _table(Table(block.label, columns, "l".ljust(len(columns), "r"), rows), draw)
        case Table() | HeatMap():
            yield from _table(block if isinstance(block, Table) else _as_table(block), draw)


def _in_words(block: Sum | Ladder | Strip | Stage | Limbs) -> Iterator[str]:
    match block:
        case Sum():
            yield _paragraph("", " ".join(f"{each.value} ({each.label})" for each in block.terms))
        case Ladder():
            yield from [_paragraph(block.title, "")] if block.title else []
            for each in block.rungs:
                told = _signed(f"{each.heading}: {each.story} ({each.harm})", block.signs)
                yield f"<p><strong>{told}</strong></p>" if each.lit else f"<p>{told}</p>"
            yield _footnotes(block.signs)
        case Strip():
            yield _paragraph(f"{block.title}:", "; ".join(each.name for each in block.stretches))
        case Stage():
            yield from (_paragraph(f"{each.name}:", each.state) for each in block.players)
            yield _paragraph("", block.caption)
        case Limbs():
            yield _paragraph("", "; ".join(f"{each.label}: {each.chance}" for each in block.aims))


def _signed(text: str, signs: Sequence[Key] | None) -> str:
    text = escape(text)
    for each in signs or ():
        named = f'<span class="hq-mark" role="img" aria-label="{escape(each.text)}">'
        text = text.replace(each.mark, f"{named}{each.mark}</span>")
    return text


def _footnotes(signs: Sequence[Key]) -> str:
    keys = " ".join(f"<span>{each.mark} {escape(each.text)}</span>" for each in signs)
    return f'<p class="hq-footnotes">{keys}</p>'


def _as_table(heat_map: HeatMap) -> Table:
    width, texts = len(heat_map.xs), [cell.text for cell in heat_map.cells]
    rows = [TableRow([y, *texts[at * width :][:width]]) for at, y in enumerate(heat_map.ys)]
    caption = f"{heat_map.caption} (↓ {heat_map.y_title}; → {heat_map.x_title})"
    return Table(caption, ["", *heat_map.xs], "l" + "r" * width, rows)


def _paragraph(lead: str, text: str, rule: Citation | None = None) -> str:
    parts = [f"<strong>{escape(lead)}</strong>" if lead else "", escape(text)]
    if rule:
        parts.append(f'<a class="hq-cite" href="{_href(rule)}">{escape(rule.title)}</a>')
    return f"<p>{' '.join(filter(None, parts))}</p>"


def _href(rule: Citation) -> str:
    """It works as it is in JupyterLab, and the site's build points it at the page."""
    return f"{rule.page}.ipynb#{rule.anchor}"


def _definitions(definitions: Definitions) -> Iterator[str]:
    yield f'<dl class="hq-definitions" data-style="{definitions.style}">'
    for each in definitions.entries:
        term, text = escape(each.term), re.sub("`(.+?)`", r"<code>\1</code>", escape(each.text))
        if each.citation:
            term = f'<a href="{_href(each.citation)}">{term}</a>'
        aside = each.aside and f"<span>{escape(each.aside)}</span>"
        yield f"<div><dt><strong>{term}</strong>{aside}</dt> <dd>{text}</dd></div>"
    yield "</dl>"


def _table(table: Table, draw: Draw) -> Iterator[str]:
    heads = "".join(
        f'<th scope="col" data-align="{align}">{escape(column)}</th>'
        for column, align in zip(table.columns, table.align, strict=True)
    )
    yield f'<table class="hq-table"><caption>{escape(table.caption)}</caption>'
    yield f"<thead><tr>{heads}</tr></thead><tbody>"
    yield from (_row(row, draw(row), table.align, table.signs) for row in table.rows)
    yield "</tbody></table>"
    yield from [_footnotes(table.signs)] if table.signs else []


def _row(row: TableRow, picture: str, align: str, signs: Sequence[Key] | None) -> str:
    heading = f'<th scope="row" data-align="{align[0]}">{picture}{escape(row.cells[0])}</th>'
    texts = [_signed(cell, signs) for cell in row.cells[1:]]
    if row.remark:
        texts[0] += f" <small>{escape(row.remark)}</small>"
    cells = "".join(
        f'<td data-align="{side}">{text}</td>' for text, side in zip(texts, align[1:], strict=True)
    )
    return f"<tr{' data-lit' if row.lit else ''}>{heading}{cells}</tr>"
