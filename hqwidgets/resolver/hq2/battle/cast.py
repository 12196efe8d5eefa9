"""Setting a fight up: who is in it, and where they stand. These moves are the BM's."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from itertools import islice

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import distinct_names, evolved, instance, one_of, several, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.fights import named
from hqwidgets.resolver.hq2.battle import turns
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove, Bm, Told
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import Figure
from hqwidgets.resolver.hq2.grid.fog import Fog
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of, has
from hqwidgets.resolver.hq2.grid.squares import FACINGS, Facing, Square, outward_from, steps_between
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step

NEARBY = 30
# On a large board, enemies come in this many steps from the party, if they can, or by an ally
# who is no more than a short walk from it.
FACE_OFF, SHORT_WALK = 5, 14


def opening(characters: Iterable[Character | Fighter], board: Board | None = None) -> Battle:
    """A new fight. Figures become characters, and characters with no figure are found a square."""
    battle = Battle(
        named([*map(sheet_of, several("fighters", characters, object, limits.FIGURES))])
    )
    return battle if board is None else on_board(battle, instance("board", board, Board))


def sheet_of(given: object) -> Character:
    """Bare scores are a nameless character, on the side that their shield belongs to."""
    if isinstance(given, Fighter):
        return Character.of("", given, "heroes" if given.shield == "white" else "monsters")
    return instance("fighters", given, Character)


def on_board(battle: Battle, board: Board) -> Battle:
    """The same fight on another board, whose figures join it."""
    known = {each.name for each in battle.characters}
    joining = [Character.of_figure(each) for each in board.figures if each.name not in known]
    cast = Battle((*battle.characters, *joining), round=battle.round, up=battle.up)
    dormant = battle.dormant.union(each.name for each in joining)
    cast = evolved(cast, proposals=battle.proposals, fog=battle.fog, dormant=dormant)
    return _standing(cast, board)


@dataclass(frozen=True)
class Join(BattleMove):
    """A character comes in, at `place` in the order from 0, or takes the sheet of `instead_of`."""

    fighter: Character
    place: int = limits.FIGURES
    instead_of: str = ""

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """Until the first blow, the turn is that of whoever comes first."""
        new, old = named([*battle.characters, sheet_of(self.fighter)])[-1], self.instead_of
        others = [each for each in battle.characters if each.name != old]
        others.insert(whole("place", self.place, 0, limits.FIGURES), new)
        cast = several("fighters", others, Character, limits.FIGURES)
        distinct_names("name", [each.name for each in cast])
        if old:
            battle = _renamed(battle, battle.character(old).name, new.name)
        first_is_up = battle.up in ("", *(each.name for each in battle.characters[:1]))
        if battle.round == 1 and first_is_up and not (old or battle.last_attack):
            battle = evolved(battle, up=next((c for c in cast if not c.dead), new).name)
        elif not battle.living:
            battle = evolved(battle, up=new.name)
        battle = evolved(battle, characters=cast).updated(new)
        told = step("", "sheet-changed" if old else "joins", who=new.name)
        return battle if battle.board is None else _standing(battle, battle.board), [told]


@dataclass(frozen=True)
class Leave(BattleMove):
    """A character is taken out of the fight."""

    who: str

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """If it was their turn, the next one begins."""
        battle, steps = _without(battle, {battle.character(self.who).name})
        return battle, [step("", "leaves", who=self.who), *steps]


@dataclass(frozen=True)
class Place(BattleMove):
    """A figure is picked up and put down, at no cost."""

    who: str
    square: Square
    facing: Facing

    def apply(self, battle: Battle, bm: Bm, /) -> Told:
        """Nobody recalls where it was before. Until play begins, the party explores afresh."""
        board = battle.staged(bm.rules, ())
        figure, square = board.figure(self.who), board.square("square", self.square)
        if square != figure.square:
            board.check_free("square", square, self.who)
        figure = evolved(figure, square=square, facing=one_of("facing", self.facing, FACINGS))
        everyone = {each.name for each in board.figures}
        figures = (
            figure.forgetting(everyone) if each.name == self.who else each.forgetting({self.who})
            for each in board.figures
        )
        if figure.side != PLAYERS:
            battle = evolved(battle, dormant=battle.dormant | {self.who})
        elif not has_begun(battle):
            battle = evolved(battle, fog=evolved(battle.fog, explored=()))
            figures = (each.forgetting(everyone) for each in board.updated(figure).figures)
        return battle.with_board(board.with_figures(figures))[0], [step("", "placed", who=self.who)]


def has_begun(battle: Battle) -> bool:
    """Whether anybody has yet moved or acted."""
    acted = any(each.acted or each.attacks_made for each in battle.characters)
    return battle.round > 1 or acted or any(each.spent for each in battle.party)


@dataclass(frozen=True)
class LayBoard(BattleMove):
    """The fight goes on on another board, or on none, where whoever was unlocated stays so."""

    board: Board | None

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """A map that brings its own monsters starts a new fight, for the party."""
        battle = evolved(battle, fog=Fog(), dormant=frozenset())
        if self.board is None:
            battle = evolved(battle, board=None, partings=())
        elif self.board.figures:
            party = [each.between_fights() for each in battle.living if each.side == PLAYERS]
            battle = opening(party, self.board)
        else:
            battle = on_board(battle, self.board)
        return battle, [step("", "board-changed")]


@dataclass(frozen=True)
class Redraw(BattleMove):
    """The board as its editor has left it. Adding or removing a figure does so to the fight."""

    board: Board

    def apply(self, battle: Battle, _: Bm, /) -> Told:
        """The living who have no figure are gone, and the dead who have one make way."""
        drawn = {each.name for each in self.board.figures}
        gone = {each.name for each in battle.characters if each.dead == (each.name in drawn)}
        battle, steps = _without(battle, gone) if gone else (battle, [])
        return on_board(battle, self.board), [step("", "board-changed"), *steps]


def _without(battle: Battle, gone: Set[str]) -> Told:
    battle, steps = turns.passed_on(battle, gone) if battle.up in gone else (battle, [])
    others = tuple(each for each in battle.characters if each.name not in gone)
    up = next((each.name for each in others), "") if battle.up in gone else battle.up
    battle = evolved(battle.clear_of(set(gone)), characters=others, up=up)
    return battle if battle.board is None else battle.with_board(battle.board)[0], steps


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
        dormant=frozenset(map(named, battle.dormant)),
    )


def _standing(battle: Battle, board: Board) -> Battle:
    """With a figure for each of the living, and no other."""
    living = {each.name: each for each in battle.living}
    board = board.without({each.name for each in board.figures} - living.keys())
    drawn = {each.name for each in board.figures}
    for name, character in living.items():
        if name not in drawn:
            facing: Facing = "east" if character.side == PLAYERS else "west"
            figure = Figure(
                name, _free_square(board, character.side, battle.dormant), facing, character.side
            )
            board = board.with_figures([*board.figures, figure])
    figures = (
        evolved(each, side=living[each.name].side, silent=living[each.name].silent)
        for each in board.figures
    )
    return battle.with_board(board.with_figures(figures))[0]


def _free_square(board: Board, side: str, dormant: Set[str]) -> Square:
    """The nearest to the side's `_gathering` place, and not past a wall from it."""
    anchor = _gathering(board, side, dormant)
    taken = board.solid | board.obstacles | {each.square for each in board.figures}
    free = (at for at in outward_from(anchor, board.width, board.height) if at not in taken)
    nearest = list(islice(free, NEARBY))
    if not nearest:
        raise InputError("board-full", "board", "a free square for every fighter")
    return next((at for at in nearest if board.line_clear(anchor, at)), nearest[0])


def _gathering(board: Board, side: str, dormant: Set[str]) -> Square:
    """By an ally in play, at the entrance, a short walk from the party, or at that side's edge."""
    party = [each.square for each in board.figures if each.side == PLAYERS]
    allies = [f.square for f in board.figures if f.side == side and f.name not in dormant]
    if side == PLAYERS:
        entrances = (each.square for each in board.markers if each.entrance)
        return next(iter(allies), next(entrances, (0, board.height // 2)))
    edge = board.width - 1, board.height // 2
    if not party:
        return next(iter(allies), edge)
    near = Plan.of_ways(board).flooded(area_of(party[:1]), SHORT_WALK)
    if in_play := [at for at in (*allies, edge) if has(near, at)]:
        return in_play[0]
    around = islice(outward_from(party[0], board.width, board.height), 2 * SHORT_WALK**2)
    in_view = (at for at in around if has(near, at) and board.line_clear(party[0], at))
    return min(in_view, key=lambda at: abs(steps_between(party[0], at) - FACE_OFF))
