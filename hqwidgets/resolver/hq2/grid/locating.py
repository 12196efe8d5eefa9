"""Who has located whom. It is tracked for each observer and enemy."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Literal

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2.grid.board import Board, Door
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.squares import Facing, Square, are_neighbours, is_behind
from hqwidgets.resolver.hq2.grid.walls import Trail, Walls
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import Step, step


@dataclass(frozen=True)
class Event:
    """The board after something happened, and what that was."""

    board: Board
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Awareness:
    """How one enemy stands to one observer. `adjacent` includes diagonals with no wall between."""

    behind: bool
    unlit: bool
    walled_off: bool
    adjacent: bool
    remembered: bool
    sneaking: bool

    @property
    def in_sight(self) -> bool:
        """To the front or flanks, lit, and with a clear line."""
        return not (self.behind or self.unlit or self.walled_off)

    @property
    def located(self) -> bool:
        """In sight, seen earlier, or adjacent without having crept up."""
        return self.in_sight or self.remembered or (self.adjacent and not self.sneaking)

    @property
    def state(self) -> Literal["in-sight", "located", "unlocated"]:
        """The three states that the book names."""
        return "in-sight" if self.in_sight else "located" if self.located else "unlocated"


def awareness(board: Board, observer: Figure, enemy: Figure) -> Awareness:
    """What `observer` knows of `enemy`."""
    behind = is_behind(observer.square, observer.facing, enemy.square)
    clear = board.index.line_clear(observer.square, enemy.square)
    return Awareness(
        behind=behind,
        unlit=enemy.square in board.dark,
        walled_off=not clear,
        adjacent=clear and are_neighbours(observer.square, enemy.square),
        remembered=enemy.name in observer.seen,
        sneaking=behind and enemy.silent and enemy.name not in observer.engaged,
    )


def _faces(board: Board, eye: Square, facing: Facing, square: Square) -> bool:
    """Whether a clear line is all that it takes to see the square."""
    return not (square in board.dark or is_behind(eye, facing, square))


def look_around(board: Board) -> Event:
    """Everyone remembers the enemies now in sight, and the heroes any open secret door."""
    spotted = [
        (observer.name, enemy.name)
        for observer in board.figures
        for enemy in board.enemies(observer)
        if enemy.name not in observer.seen
        and _faces(board, observer.square, observer.facing, enemy.square)
        and board.index.line_clear(observer.square, enemy.square)
    ]
    return _finding_doors(_remember(board, spotted), [(f, [f.square]) for f in board.figures])


def look_along(board: Board, name: str, path: Sequence[Square]) -> Event:
    """A figure goes to the end of `path`. It looks, and is looked at, on every square."""
    walker, trail = board.figure(name), Trail(path)
    first_seen: dict[tuple[str, str], int] = {}
    for enemy in board.enemies(walker):
        sees, is_seen = enemy.name in walker.seen, name in enemy.seen
        for at in () if sees and is_seen else board.index.clear_along(enemy.square, trail):
            if not sees and (sees := _faces(board, path[at], walker.facing, enemy.square)):
                first_seen[name, enemy.name] = at
            if not is_seen and (is_seen := _faces(board, enemy.square, enemy.facing, path[at])):
                first_seen[enemy.name, name] = at
            if sees and is_seen:
                break
    spotted = sorted(first_seen, key=first_seen.__getitem__)
    walked = _remember(board.updated(replace(walker, square=path[-1])), spotted)
    return _finding_doors(walked, [(walker, [walker.square, *path])])


def _finding_doors(event: Event, walks: Sequence[tuple[Figure, Sequence[Square]]]) -> Event:
    board, steps = event.board, event.steps
    for at, door in enumerate(board.doors):
        party = (walk for walk in walks if walk[0].side == PLAYERS)
        if door.secret and door.open and any(_notices(board, door, *walk) for walk in party):
            board, steps = board.with_door_found(at), (*steps, step(Rule.SIGHT, "door-found"))
    return Event(board, steps)


def _notices(board: Board, door: Door, hero: Figure, path: Sequence[Square]) -> bool:
    """Whether a hero on that path faces an open doorway, sees an enemy through it or crosses it."""
    doorway, misses = door.squares, Walls([door.span]).line_clear
    for eye in path:
        beyond = [each.square for each in board.enemies(hero) if not misses(eye, each.square)]
        ahead = not any(is_behind(eye, hero.facing, at) for at in doorway)
        for at in beyond + doorway * ahead:
            if _faces(board, eye, hero.facing, at) and board.index.line_clear(eye, at):
                return True
    return not all(misses(*stride) for stride in pairwise(path))


def _remember(board: Board, spotted: list[tuple[str, str]]) -> Event:
    news = defaultdict(set)
    for who, whom in spotted:
        news[who].add(whom)
    lookers = [evolved(f, seen=f.seen | news[f.name]) for f in board.figures if f.name in news]
    steps = tuple(step(Rule.LOCATED, "spots", who=who, whom=whom) for who, whom in spotted)
    return Event(board.updated(*lookers) if lookers else board, steps)


def perceive(board: Board, observer: str, enemy: str) -> Event:
    """A passed Perception check locates an enemy, as if it had been seen."""
    looker, found = board.figure(observer), board.figure(enemy).name
    told = step(Rule.LOCATED, "perceives", who=observer, whom=found)
    return Event(board.updated(replace(looker, seen=looker.seen | {found})), (told,))


def warn_party(board: Board, name: str) -> Event:
    """The BM lets a figure tell its side of every enemy that it has located."""
    caller = board.figure(name)
    known = {each.name for each in board.enemies(caller) if awareness(board, caller, each).located}
    party = [
        replace(each, seen=each.seen | known) for each in board.figures if each.side == caller.side
    ]
    return Event(board.updated(*party), (step(Rule.LOCATED, "warns", who=name, n=len(known)),))


def hide_in_shadows(board: Board, name: str, *, overrule: bool = False) -> Event:
    """A passed check: each enemy that has the figure behind it, and not adjacent, loses it."""
    hider = board.figure(name)
    views = [(enemy, awareness(board, enemy, hider)) for enemy in board.enemies(hider)]
    fooled = [enemy for enemy, view in views if overrule or (view.behind and not view.adjacent)]
    if views and not fooled:
        raise forbid(Rule.STEALTH, "cannot-hide", "to be behind an enemy, and not adjacent to it")
    steps = tuple(step(Rule.STEALTH, "hides", who=name, whom=enemy.name) for enemy in fooled)
    return Event(board.updated(*(replace(each, seen=each.seen - {name}) for each in fooled)), steps)


def as_known_by(board: Board, name: str) -> Board:
    """The board without the enemies that a figure has not located, or its secrets."""
    observer = board.figure(name)
    figures = tuple(
        each
        for each in board.figures
        if each.side == observer.side or awareness(board, observer, each).located
    )
    secretless = board.obstacles.isdisjoint(board.dark) and not any(d.secret for d in board.doors)
    return (board if secretless and not board.markers else board.without_secrets()).with_figures(
        figures
    )


def watched_and_blind(board: Board, party: Iterable[Figure]) -> tuple[set[Square], set[Square]]:
    """The squares that someone in a party sees, and the rest that have a clear line to it."""
    unexposed = set(product(range(board.width), range(board.height)))
    unwatched = unexposed - board.dark
    watched: set[Square] = set()
    for figure in party:
        eye = figure.square
        ahead = {at for at in unwatched if not is_behind(eye, figure.facing, at)}
        watched.add(eye)
        if undecided := ahead | unexposed:
            xs, ys = (range(min(each), max(each) + 1) for each in zip(*undecided, strict=True))
            in_line = board.index.in_clear_line(eye, xs, ys)
            unexposed -= in_line
            unwatched -= in_line & ahead
            watched |= in_line & ahead
    exposed = set(product(range(board.width), range(board.height))) - unexposed
    return watched, exposed - watched - board.obstacles
