"""Setting a fight up: who is in it, and where they stand."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import distinct_names, evolved, instance, several
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import PLAYERS, Battle
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.squares import Square, outward_from

NEARBY = 30


def opening(characters: Iterable[Character], board: Board | None = None) -> Battle:
    """A new fight. Figures become characters, and characters with no figure are found a square."""
    battle = Battle(several("fighters", characters, Character, limits.FIGURES))
    return battle if board is None else on_board(battle, instance("board", board, Board))


def on_board(battle: Battle, board: Board) -> Battle:
    """The same fight on another board, whose figures join it."""
    known = {each.name for each in battle.characters}
    joining = [Character.of_figure(each) for each in board.figures if each.name not in known]
    cast = Battle((*battle.characters, *joining), round=battle.round, up=battle.up)
    return _standing(evolved(cast, proposals=battle.proposals), board)


def on_map(battle: Battle, board: Board) -> Battle:
    """The fight on a map from a file. One that brings its own monsters starts a new fight."""
    if not board.figures:
        return on_board(battle, board)
    party = [each.between_fights() for each in battle.living if each.side == PLAYERS]
    return opening(party, board)


def off_board(battle: Battle) -> Battle:
    """The same fight with no board. Whoever was unlocated stays so."""
    return evolved(battle, board=None, partings=())


def redrawn(battle: Battle, board: Board) -> Battle:
    """After the board's editor, where adding or removing a figure does so to the fight."""
    drawn = {each.name for each in board.figures}
    # The living who have no figure are gone, and the dead who have one make way for a newcomer.
    if gone := [each.name for each in battle.characters if each.dead == (each.name in drawn)]:
        battle = without(battle, *gone)
    return on_board(battle, board)


def with_character(battle: Battle, character: Character, instead_of: str, place: int) -> Battle:
    """With a new character, or a new sheet `instead_of` an old one, at `place` in the order."""
    others = [each for each in battle.characters if each.name != instead_of]
    cast = several(
        "fighters", [*others[:place], character, *others[place:]], Character, limits.FIGURES
    )
    distinct_names("name", [each.name for each in cast])
    if instead_of and instead_of != character.name:
        battle = _renamed(battle, instead_of, character.name)
    untouched = battle.round == 1 and battle.up in ("", *(c.name for c in battle.characters[:1]))
    fresh = untouched and not instead_of and not battle.last_attack
    battle = evolved(battle, characters=cast, up=cast[0].name if fresh else battle.up)
    battle = battle.updated(character)
    return battle if battle.board is None else _standing(battle, battle.board)


def without(battle: Battle, *names: str) -> Battle:
    """With those characters gone from the fight."""
    gone = {battle.character(name).name for name in names}
    order = [each.name for each in battle.characters]
    at = order.index(battle.up)
    up = next((name for name in order[at:] + order[:at] if name not in gone), "")
    others = tuple(each for each in battle.characters if each.name not in gone)
    battle = evolved(battle.clear_of(gone), characters=others, up=up)
    return battle if battle.board is None else battle.with_board(battle.board)[0]


def placed(battle: Battle, board: Board, name: str) -> Battle:
    """After the BM picks a figure up and puts it down: nobody recalls where it was before."""
    figure = board.figure(name).forgetting({each.name for each in board.figures})
    figures = (figure if each.name == name else each.forgetting({name}) for each in board.figures)
    return battle.with_board(board.with_figures(figures))[0]


def _renamed(battle: Battle, old: str, new: str) -> Battle:
    def named(name: str) -> str:
        return new if name == old else name

    def figure(each: Figure) -> Figure:
        memories = {"seen": each.seen, "engaged": each.engaged, "locked": each.locked}
        renamed = {kind: frozenset(map(named, known)) for kind, known in memories.items()}
        return evolved(each, name=named(each.name), **renamed)

    return evolved(
        battle,
        board=battle.board and battle.board.with_figures(map(figure, battle.board.figures)),
        up=named(battle.up),
        proposals=tuple(replace(each, who=named(each.who)) for each in battle.proposals),
        partings=tuple(
            replace(each, attacker=named(each.attacker), target=named(each.target))
            for each in battle.partings
        ),
        last_attack=tuple(map(named, battle.last_attack)),
    )


def _standing(battle: Battle, board: Board) -> Battle:
    """With a figure for each of the living, and no other."""
    living = {each.name: each for each in battle.living}
    board = board.without({each.name for each in board.figures} - living.keys())
    drawn = {each.name for each in board.figures}
    for name, character in living.items():
        if name not in drawn:
            facing = "east" if character.side == PLAYERS else "west"
            figure = Figure(name, _free_square(board, character.side), facing, character.side)  # type: ignore[arg-type]
            board = board.with_figures([*board.figures, figure])
    figures = (
        evolved(each, side=living[each.name].side, silent=living[each.name].silent)
        for each in board.figures
    )
    return battle.with_board(board.with_figures(figures))[0]


def _free_square(board: Board, side: str) -> Square:
    """The nearest to an ally, the entrance or that side's edge, and not past a wall from it."""
    edge = (0 if side == PLAYERS else board.width - 1), board.height // 2
    entrances = (each.square for each in board.markers if each.entrance and side == PLAYERS)
    allies = (each.square for each in board.figures if each.side == side)
    anchor = next(allies, next(entrances, edge))
    taken = board.solid | board.obstacles | {each.square for each in board.figures}
    free = (at for at in outward_from(anchor, board.width, board.height) if at not in taken)
    nearest = list(islice(free, NEARBY))
    if not nearest:
        raise InputError("board-full", "board", "a free square for every fighter")
    return next((at for at in nearest if board.line_clear(anchor, at)), nearest[0])
