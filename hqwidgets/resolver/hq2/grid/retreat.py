"""5.8 Retreat: who is locked in melee, and what leaving costs."""

from dataclasses import replace

from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.locating import Event, look_around
from hqwidgets.resolver.hq2.grid.prospects import AttackKind, Prospect, prospect
from hqwidgets.resolver.hq2.grid.squares import steps_between
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step


def record_attack(board: Board, attacker: str, target: str, kind: AttackKind) -> Board:
    """Note that an attack was made. A melee attack engages both, and ends a silent approach."""
    first, second = replace(board.figure(attacker), attacked=True), board.figure(target)
    if kind != "melee":
        return board.updated(first)
    first = replace(first, silent=False, engaged=first.engaged | {target})
    return parted(board.updated(first, replace(second, engaged=second.engaged | {attacker})))


def parted(board: Board) -> Board:
    """End each melee whose fighters are no longer side by side."""
    named, changed = {each.name: each for each in board.figures}, []
    for figure in board.figures:
        foes = (named[name] for name in figure.engaged if name in named)
        gone = figure.engaged - {
            foe.name for foe in foes if foe.side != figure.side and _in_contact(board, figure, foe)
        }
        if gone:
            changed.append(
                replace(figure, engaged=figure.engaged - gone, locked=figure.locked - gone)
            )
    return board.updated(*changed) if changed else board


def _in_contact(board: Board, first: Figure, second: Figure) -> bool:
    return steps_between(first.square, second.square) == 1 and board.line_clear(
        first.square, second.square
    )


def next_round(board: Board) -> Event:
    """Movement points come back, and every melee that has lasted into this round locks."""
    board = parted(look_around(board).board)
    figures = [
        replace(each, spent=0, attacked=False, locked=each.engaged) for each in board.figures
    ]
    locks = (
        step(Rule.RETREAT, "locked", who=figure.name, whom=enemy)
        for figure in figures
        for enemy in sorted(figure.locked)
        if figure.name < enemy
    )
    return Event(board.with_figures(figures), (step(Rule.TURN, "new-round"), *locks))


def retreat_attacks(board: Board, name: str, rules: Rules = BOOK_RULES) -> tuple[Prospect, ...]:
    """The one attack that each enemy gets if this figure steps away now, facing as it does."""
    figure = board.figure(name)
    if figure.attacked and rules.attacking_frees:
        return ()
    return tuple(prospect(board, enemy, name, rules=rules) for enemy in sorted(figure.locked))
