"""Who would meet in a prepared fight, without its board."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from hqwidgets.panels.fight import arrival
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of, has
from hqwidgets.resolver.postquimeria.fighters import NO_PLAN
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.secrecy import PLAYERS

F = TypeVar("F")


@dataclass(frozen=True)
class Lineup(Generic[F]):
    """The living `cast`, less so many `dormant`. If all are, it `is_one_room`: the strongest."""

    cast: tuple[F, ...] = ()
    dormant: int = 0
    is_one_room: bool = False


def of(position: Any) -> Lineup[Any]:
    """Those who count. On a board that no hero has reached, every monster is as good as dormant."""
    if isinstance(position, Scene):
        return Lineup(tuple(each for each in position.fighters if not each.dead))
    living, board = position.living, position.board
    enemies = [each for each in living if each.side != PLAYERS]
    counted = [each for each in enemies if each.name not in position.dormant]
    is_one_room = bool(board and enemies and (not counted or len(enemies) == len(living)))
    if is_one_room:
        counted = max(_by_room(board, enemies), key=_strength)
    names = {each.name for each in counted}
    cast = tuple(each for each in living if each.side == PLAYERS or each.name in names)
    return Lineup(cast, len(living) - len(cast), is_one_room)


def _by_room(board: hq2.Board, enemies: Sequence[hq2.Character]) -> list[list[hq2.Character]]:
    squares = {each.name: each.square for each in board.figures}
    rooms = _rooms(evolved(board, figures=()), tuple(squares[each.name] for each in enemies))
    return [[each for each in enemies if has(room, squares[each.name])] for room in rooms]


@lru_cache(maxsize=2)
def _rooms(board: hq2.Board, squares: tuple[tuple[int, int], ...]) -> list[int]:
    plan = Plan.of_rooms(board)
    rooms: list[int] = []
    for square in squares:
        if not any(has(room, square) for room in rooms):
            rooms.append(plan.flooded(area_of([square])))
    return rooms


def _strength(group: Sequence[hq2.Character]) -> int:
    """The dice that they throw in a round, times what it takes to fell them."""
    scores = [each.scores() for each in group]
    dice = sum(each.attack * each.attacks_per_turn for each in scores)
    return dice * sum(each.body + each.defence for each in scores)


def arriving(party: Sequence[Any], cast: Sequence[Any], *, is_open: bool) -> tuple[Any, ...]:
    """Those of the party whose present sheets count. Whoever was sent from the table stays away."""
    if not arrival.awaits(cast):
        return ()
    has_heroes = any(each.side == PLAYERS for each in cast)
    return tuple(arrival.outdated(party, cast) if is_open and has_heroes else party)


@lru_cache(maxsize=32)
def contest(cast: tuple[Any, ...], party: tuple[Any, ...], rules: Any) -> Any:
    """The fight once the `party` has arrived, or `None` unless it has heroes and enemies."""
    fight = bare(cast, rules)
    with suppress(InputError):  # no room for them all
        fight = bare(arrival.mustered(fight, party).living, rules) if party else fight
    sides = {each.side for each in fight.living}
    return fight if PLAYERS in sides and len(sides) > 1 else None


def bare(cast: Sequence[Any], rules: Any) -> Any:
    """At its start. Without places, plans or notes, changing them asks no new question."""
    if isinstance(rules, pq.Rules):
        fighters = tuple(evolved(each, plan=NO_PLAN, place=0, note="") for each in cast)
        return pq.Fight.at(Scene(fighters), rules)
    characters = tuple(evolved(each, note="") for each in cast)
    up = characters[0].name if characters else ""
    return hq2.Fight.at(evolved(Battle(), characters=characters, up=up), rules)
