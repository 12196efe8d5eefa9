"""A quest at the table: its monsters' sheets, and what it has to tell the BM."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.files.sources import folded
from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight.creatures import unlabelled
from hqwidgets.panels.hq2.board.map_file import MapFile, marker_list
from hqwidgets.resolver.hq2 import Board, Character, Figure
from hqwidgets.resolver.hq2.grid.squares import Square
from hqwidgets.resolver.limits import NAME
from hqwidgets.ui.blocks import Block, Note
from hqwidgets.ui.builder import Ui


def _unnumbered(name: str) -> str:
    return re.sub(r"[\s#(]*\d+\)?$", "", name) or name


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(_unnumbered(name)))


@cache
def _in_english() -> dict[str, str]:
    english, spanish = translator("en").strings, translator("es").strings
    keys = (key for key in spanish if key.startswith(("map-object.", "creature.")))
    return {
        _letters(spanish[key]): _letters(english.get(key, key.partition(".")[2])) for key in keys
    }


def _kind(name: str) -> str:
    """The same for a creature's name in either language, however it is written or numbered."""
    return _in_english().get(_letters(name), _letters(name))


def sheets(figures: Sequence[Figure], bestiary: Sequence[Character]) -> list[Character]:
    """A sheet for each figure that the bestiary has a template for. The first that fits is used."""
    templates = {_kind(each.name): each for each in reversed(bestiary)}
    return [
        replace(unlabelled(template), name=figure.name, side=figure.side, in_roster=False)
        for figure in figures
        if (template := templates.get(_kind(figure.name)))
    ]


def with_matching(
    t: Translator, found: ReadMap, figures: Sequence[Figure], matched: Sequence[Character]
) -> ReadMap:
    """Its remark that all have sample scores gives way to which of the `figures` found a sheet."""
    names, usual = {c.name for c in matched}, t("map-remark.figures", n=len(found.board.figures))
    unmatched = [_unnumbered(each.name) for each in figures if each.name not in names]
    told = [t("quest.matched", n=len(matched))] if matched else []
    if unmatched:
        kinds = ", ".join(dict.fromkeys(unmatched))
        told.append(t("quest.unmatched", n=len(unmatched), names=kinds))
    return replace(found, warnings=(*told, *(each for each in found.warnings if each != usual)))


def title(t: Translator, found: ReadMap) -> str:
    """The name of a fight on that map."""
    number = f" ({found.number})" if found.boards > 1 else ""
    return (found.name or t("quest.unnamed"))[: NAME - len(number)] + number


def has_text(board: Board | None, map_file: MapFile) -> bool:
    """Whether the drawer has anything to show."""
    return bool(map_file.report or (board and (board.notes or board.markers)))


def drawer(ui: Ui, board: Board | None, map_file: MapFile) -> list[Block | None]:
    """The quest's text, and the report on its file. `ui` is the encounter's."""
    summary, *warnings = map_file.report or [""]
    return [
        Note(summary, alert=True) if summary else None,
        map_file.other_boards(ui),
        *(Note(each) for each in (board.notes if board else ())),
        *(Note(each, tone="notice") for each in warnings),
        marker_list(ui, board) if board else None,
    ]


def marker_card(ui: Ui, board: Board, square: Square, who: str) -> list[Block | None]:
    """The notes on one square. The tap was not taken for a move, so that is offered."""
    notes = [Note(each.note, lead=each.label) for each in board.markers if each.square == square]
    going = ui.button("top.go_there", ui.t("quest.go-there", who=who), who=who)
    return [*notes, ui.buttons(going) if who else None]
