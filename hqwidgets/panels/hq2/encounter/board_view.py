"""How the encounter's board is drawn: filling its box, over one row of controls."""

from dataclasses import replace

from hqwidgets.panels.fight import chips, players
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.hq2.board import fog_layer
from hqwidgets.panels.hq2.board.editing import TOOLS
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.picture import Picture, lines
from hqwidgets.panels.hq2.board.view import doors_at_hand, sizing
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2 import Fight, Figure, moves
from hqwidgets.resolver.hq2.grid.squares import Square, sides
from hqwidgets.ui.blocks import Block, Group, Key, Legend, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.drawings import Layer, Map

# So many squares across, and a finger can still place a figure with the whole board on show.
FITS_A_PHONE = 14


def _widget(fight: Fight, order: moves.Strike) -> FacingBoard:
    board = fight.position.staged(fight.rules)
    shown = FacingBoard(board=board, rules=fight.rules, selected=order.attacker)
    target = order.target if order.target in [each.name for each in shown.enemies] else ""
    return evolved(shown, target=target, kind=order.kind, penalty=order.penalty)


def _filling(ui: Ui, picture: Map) -> Map:
    labels = ui.t("table-top.whole-map"), ui.t("table-top.to-the-play")
    return replace(picture, fills=True, hint="", zoom_labels=labels)


def _map(ui: Ui, fight: Fight, shown: FacingBoard) -> Map:
    battle = fight.position
    picture = fog_layer.veiled(Picture(ui, shown).map(), battle.seen_so_far.known)
    tokens = [
        replace(each, marks=f"{each.marks} dormant") if each.name in battle.dormant else each
        for each in picture.tokens
    ]
    return chips.on_tokens(replace(_filling(ui, picture), tokens=tokens), fight.fighters)


def playing(ui: Ui, fight: Fight, order: moves.Strike, *, placing: bool) -> list[Block | None]:
    """The map, and what the selected figure can do where it stands. `ui` is the encounter's."""
    t, shown = ui.t, _widget(fight, order)
    board, figure = shown.board, shown.figure
    taken = {each.square for each in board.figures}
    noted = [each.square for each in board.markers if each.note and each.square not in taken]
    whole = placing and max(board.width, board.height) <= FITS_A_PHONE
    picture = replace(_map(ui, fight, shown), noted=noted, on_note="top.read", whole=whole)
    row: list[Block | None] = []
    if figure:
        row += [
            replace(ui.button("turn", t("board.turn-left"), by=-1), icon="left"),
            replace(ui.button("turn", t("board.turn-right"), by=1), icon="right"),
        ]
    if placing:
        row.append(ui.button("top.work_on", t("table-top.placed"), task="play"))
    elif figure and figure.name in fight.position.dormant:
        row.append(
            move_button(ui, t("table-top.rouse", who=figure.name), moves.Rouse((figure.name,)))
        )
    elif figure:
        doors = doors_at_hand(t, board, figure, secret=True).items()
        row.append(players.reminder(ui, ui.panel) or _moved(ui, fight, figure))
        row += [move_button(ui, label, moves.SwingDoor(figure.name, at)) for at, label in doors]
    return [picture, Group("buttons", row)]


def _moved(ui: Ui, fight: Fight, figure: Figure) -> Block:
    """The points spent. With no score to count them against, it leads to the sheet."""
    t, spent = ui.t, figure.spent
    if figure.movement is not None:
        return Note(t("table-top.spent-of", spent=spent, of=figure.movement))
    moving = [e.name for e in fight.position.character(figure.name).effects if e.movement]
    told = t("table-top.spent", spent=spent)
    if moving:
        told = t("borne.no-score", spent=spent, names=t.listed(moving))
    return ui.button("sheet.open", told, who=figure.name)


def fogging(ui: Ui, fight: Fight, order: moves.Strike, cursor: Square) -> list[Block | None]:
    """The map, on which a tap shows or hides a room."""
    t, picture = ui.t, _map(ui, fight, _widget(fight, replace(order, target="")))
    picture = replace(
        picture,
        layers=[*picture.layers, Layer("cursor", lines(sides(cursor)))],
        prefix=f"{ui.prefix}top.",
        picking=True,
        cursor=cursor,
        keys=t("table-top.fog-keys"),
        spoken=t("board.cursor", x=cursor[0], y=cursor[1]),
    )
    done = ui.button("top.work_on", t("board.done"), task="play")
    return [picture, Group("buttons", [done, Note(t("table-top.fog-hint"))])]


def editing(ui: Ui, editor: FacingBoard) -> list[Block | None]:
    """The map and its tools. `ui` is the editor's."""
    t = ui.t
    row = [
        ui.button("pick_tool", t("board.done"), tool="play"),
        ui.choice("tool", t("board.tool"), ui.labels("tool", TOOLS[1:]), style="menu"),
        replace(ui.undo(editor.history), icon="undo"),
    ]
    return [_filling(ui, Picture(ui, editor).map()), Group("buttons", row)]


def options(ui: Ui, fight: Fight, order: moves.Strike, editor: FacingBoard | None) -> list[Block]:
    """Whatever can be done to the board that is laid, and its legend."""
    t, dormant = ui.t, tuple(sorted(fight.position.dormant))
    if editor:
        return sizing(ui.inside("top.editor"))
    work = [
        ui.button("top.work_on", t("fight.placing"), task="place"),
        ui.button("top.open_editor", t("board.edit")),
    ]
    fog = [
        ui.button("top.work_on", t("table-top.fog"), task="fog"),
        ui.button("top.reveal_all", t("table-top.reveal-all"), shown=True),
        ui.button("top.reveal_all", t("table-top.hide-all"), shown=False),
    ]
    if dormant:
        fog.append(move_button(ui, t("table-top.rouse-all", n=len(dormant)), moves.Rouse(dormant)))
    _, legend = Picture(ui, _widget(fight, order)).blocks()
    return [
        Note(t("fight.board-hint")),
        Legend([*legend.keys, Key("map-fog", t("table-top.key-fog"))]),
        Group("menu", work),
        Group("menu", fog, t("table-top.exploring")),
        Note(t("table-top.our-ruling")),
    ]
