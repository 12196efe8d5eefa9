"""Stepping and turning: a point for each step, and a point for each quarter turn."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from hqwidgets.resolver.checks import checked, instance, one_of
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.locating import Event, as_known_by, look_along, look_around
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.grid.retreat import retreat_attacks
from hqwidgets.resolver.hq2.grid.squares import (
    AHEAD,
    FACINGS,
    Facing,
    Square,
    quarter_turns,
    steps_between,
)
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.steps import step


@dataclass(frozen=True)
class Move(Event):
    """A move along `path`, and the attacks that it `draws` if it is a retreat."""

    path: tuple[Square, ...] = ()
    draws: tuple[Prospect, ...] = ()


def _routes(board: Board, figure: Figure) -> Iterator[tuple[Square, Square, int]]:
    """Each square that can be walked to, nearest first, with the one before it and its cost.

    Allies let a figure pass. Enemies do not.
    """
    closed = {figure.square, *board.solid, *board.obstacles}
    closed.update(enemy.square for enemy in board.enemies(figure))
    frontier = deque([(figure.square, 0)])
    while frontier:
        square, cost = frontier.popleft()
        for dx, dy in AHEAD.values():
            x, y = onward = square[0] + dx, square[1] + dy
            free = onward not in closed and 0 <= x < board.width and 0 <= y < board.height
            if free and board.barriers.step_clear(square, onward):
                closed.add(onward)
                frontier.append((onward, cost + 1))
                yield onward, square, cost + 1


@checked
def in_reach(board: Board, name: str) -> dict[Square, int]:
    """The squares where a figure can end a move with the points that it has left, and the cost."""
    figure = instance("board", board, Board).figure(name)
    left, taken = figure.points_left, {each.square for each in board.figures}
    costs = {}
    for square, _, cost in _routes(board, figure):
        if left is not None and cost > left:
            break
        if square not in taken:
            costs[square] = cost
    return costs


def _shortest_path(board: Board, figure: Figure, goal: Square) -> list[Square] | None:
    came_from = {}
    for square, previous, _ in _routes(board, figure):
        came_from[square] = previous
        if square == goal:
            path = [goal]
            while came_from[path[-1]] != figure.square:
                path.append(came_from[path[-1]])
            return path[::-1]
    return None


@checked
def move(
    board: Board, name: str, to: Square, *, rules: Rules = BOOK_RULES, overrule: bool = False
) -> Move:
    """Walk the shortest way to a square, keeping the same facing. Everyone looks at every step."""
    board = look_around(instance("board", board, Board)).board
    figure, goal = board.figure(name), board.square("to", to)
    if goal == figure.square:
        return Move(board)
    board.check_free("to", goal, name)
    path = _shortest_path(board, figure, goal)
    if path is None and not overrule:
        raise forbid(Rule.TURN, "no-way", "a square that the figure can walk to")
    cost = len(path) if path else steps_between(figure.square, goal)
    _check_points(figure, cost, Rule.TURN, overrule=overrule)

    draws = retreat_attacks(board, name, rules)
    steps = [step(Rule.TURN, "moves", who=name, cost=cost)]
    if draws:
        steps.append(step(Rule.RETREAT, "retreats", who=name, n=len(draws)))
    elif figure.engaged:
        steps.append(step(Rule.RETREAT, "slips-away", who=name))

    walker = replace(figure, spent=figure.spent + cost, engaged=frozenset(), locked=frozenset())
    board = board.with_figures(
        walker
        if each is figure
        else replace(each, engaged=each.engaged - {name}, locked=each.locked - {name})
        for each in board.figures
    )
    seen = look_along(board, name, path or [goal])
    return Move(seen.board, (*steps, *seen.steps), tuple(path or [goal]), draws)


def venture(
    board: Board, name: str, to: Square, *, rules: Rules = BOOK_RULES, overrule: bool = False
) -> Move:
    """Set out by what the figure knows, and stop short of whatever turns out to be in the way."""
    planned = move(as_known_by(board, name), name, to, rules=rules, overrule=overrule).path
    barred = {*board.obstacles, *(each.square for each in board.enemies(board.figure(name)))}
    walked = list(takewhile(lambda square: square not in barred, planned))
    stop = next((each for each in reversed(walked) if board.is_free(each)), None)
    moved = move(board, name, stop, rules=rules, overrule=overrule) if stop else Move(board)
    if len(walked) == len(planned):
        return moved
    return replace(moved, steps=(*moved.steps, step(Rule.HIDDEN_FIGURES, "bumps", who=name)))


@checked
def turn(board: Board, name: str, facing: Facing, *, overrule: bool = False) -> Event:
    """Face another way."""
    board = look_around(instance("board", board, Board)).board
    figure = board.figure(name)
    cost = quarter_turns(figure.facing, one_of("facing", facing, FACINGS))
    if not cost:
        return Event(board)
    _check_points(figure, cost, Rule.FACING, overrule=overrule)
    seen = look_around(board.updated(replace(figure, facing=facing, spent=figure.spent + cost)))
    return Event(
        seen.board, (step(Rule.FACING, "turns", who=name, facing=facing, cost=cost), *seen.steps)
    )


def _check_points(figure: Figure, cost: int, rule: Rule, *, overrule: bool) -> None:
    left = figure.points_left
    if left is not None and cost > left and not overrule:
        raise forbid(
            rule, "no-points", f"a cost of at most {left} movement points", cost=cost, left=left
        )
