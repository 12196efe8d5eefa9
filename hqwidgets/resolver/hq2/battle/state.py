"""How a fight stands: the characters in their order of play, the board, and what is pending."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import distinct_names, evolved, one_of, settle, several, whole
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.fights import Move, Referee
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.criticals import Row
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.figure import SAMPLE_SCORES, Figure
from hqwidgets.resolver.hq2.grid.fog import Fog
from hqwidgets.resolver.hq2.grid.locating import Event, awareness, look_around
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.grid.retreat import parted
from hqwidgets.resolver.hq2.grid.rooms import Plan, area_of, has
from hqwidgets.resolver.hq2.grid.squares import Square
from hqwidgets.resolver.hq2.house_rules import Rules
from hqwidgets.resolver.hq2.wounds import Change
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import Step, about

# The kinds of step that say the same of a named character.
_BY_NAME = {"died": "falls", "hurt": "drops"}

Consequence = Literal[
    "damage",
    "attack-penalty",
    "defence-penalty",
    "lost-turn",
    "light-wound",
    "serious-wound",
    "grave-wound",
    "death",
    "story",
]
CONSEQUENCES: tuple[Consequence, ...] = get_args(Consequence)


@dataclass(frozen=True)
class Proposal:
    """A critical or a fumble that waits for the BM. `amount` is `None` where the BM sizes it.

    If the blow has yet to hurt, any damage from this also brings what the weapon `inflicts`.
    """

    who: str
    kind: Literal["critical", "fumble"]
    row: Row
    consequence: Consequence
    amount: int | None = None
    inflicts: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        one_of("consequence", self.consequence, CONSEQUENCES)
        if self.amount is not None:
            settle(self, amount=whole("amount", self.amount, 0, limits.BODY_POINTS))


@dataclass(frozen=True)
class Battle:
    """`up` names whose turn it is. On a `board`, each living character has a figure of that name.

    Those figures hold a place and a memory, and `staged` lends them their characters' scores.
    `partings` are the attacks that a retreat has drawn, and `last_attack` is who attacked whom.
    If that was an answer which a critical cut short, `answer_left` is the blows still to come.

    The `dormant` are enemies in rooms not yet opened. They take no turns, by a ruling of ours.
    """

    characters: tuple[Character, ...] = ()
    board: Board | None = None
    round: int = 1
    up: str = ""
    proposals: tuple[Proposal, ...] = ()
    partings: tuple[Prospect, ...] = ()
    last_attack: tuple[str, ...] = ()
    answer_left: int = 0
    dormant: frozenset[str] = frozenset()
    fog: Fog = Fog()

    # Only in the players' copy, in place of secrets: it is some enemy's turn, whatever `up` says,
    # and the fight is not over although no enemy is in sight.
    enemies_play: bool = False
    goes_on: bool = False

    def __post_init__(self) -> None:
        characters = several("fighters", self.characters, Character, limits.FIGURES)
        names = [each.name for each in characters]
        distinct_names("fighters", names)
        settle(
            self,
            characters=characters,
            round=whole("round", self.round, 1, limits.ROUNDS),
            up=one_of("up", self.up or [*names, ""][0], names or [""]),
        )
        living = {each.name for each in self.living}
        if self.board and {figure.name for figure in self.board.figures} != living:
            raise InputError("unplaced", "board", "a figure for each living character")
        for name in (*(each.who for each in self.proposals), *self.last_attack, *self.dormant):
            one_of("fighter", name, names)

    @property
    def living(self) -> list[Character]:
        """Those who are not dead, in their order of play."""
        return [each for each in self.characters if each.body]

    @property
    def party(self) -> list[Figure]:
        """The heroes' figures."""
        return [each for each in self.board.figures if each.side == PLAYERS] if self.board else []

    @property
    def seen_so_far(self) -> Fog:
        """The fog. A fight that was stored without any starts from where the heroes stand."""
        return self.fog if self.fog.explored else self.exploring().fog

    @property
    def is_over(self) -> bool:
        """Whether someone has fallen, and at most one side is left alive."""
        sides, fallen = {each.side for each in self.living}, len(self.living) < len(self.characters)
        return len(sides) <= 1 and fallen and not self.goes_on

    def character(self, name: str) -> Character:
        """The character with that name."""
        for each in self.characters:
            if each.name == name:
                return each
        accepts = f"one of {[each.name for each in self.characters]}, not {name!r}"
        raise InputError("no-such-fighter", "fighter", accepts, {"name": name})

    def updated(self, *characters: Character) -> "Battle":
        """With these in place of their namesakes. The dead leave the board."""
        changed = {each.name: each for each in characters}
        everyone = tuple(changed.get(each.name, each) for each in self.characters)
        fallen = {each.name for each in characters if each.dead}
        battle = evolved(self, characters=everyone)
        return battle.clear_of(fallen) if fallen else battle

    def clear_of(self, names: set[str]) -> "Battle":
        """With no figure, memory or pending matter that concerns those characters."""
        board = self.board and self.board.without(names)
        return evolved(
            self,
            board=board,
            dormant=self.dormant - names,
            proposals=tuple(each for each in self.proposals if each.who not in names),
            partings=tuple(p for p in self.partings if names.isdisjoint((p.attacker, p.target))),
            **({} if names.isdisjoint(self.last_attack) else {"last_attack": (), "answer_left": 0}),
        )

    def after_event(self, event: Event) -> "Told":
        """With something that happened on the staged board."""
        battle, seen = self.with_board(event.board)
        return battle, [*event.steps, *seen]

    def after(self, name: str, change: Change) -> "Told":
        """With a change to one character's health."""
        steps = [
            replace(each, kind=_BY_NAME.get(each.kind, each.kind))
            for each in about(name, change.steps)
        ]
        return self.updated(self.character(name).with_health(change.health)), steps

    def staged(self, rules: Rules, only: Iterable[str] | None = None) -> Board:
        """The board, with the scores of every figure or of `only` those."""
        if self.board is None:
            raise InputError("no-board", "board", "a fight on a board")
        cast = {each.name: each for each in self.living}
        figures = self.board.figures if only is None else map(self.board.figure, only)
        return self.board.updated(*(dressed(each, cast[each.name], rules) for each in figures))

    def with_board(self, board: Board) -> "Told":
        """With the figures as they now stand, once everyone has looked round."""
        seen = look_around(parted(board))
        board = seen.board.with_figures(map(_bare, seen.board.figures))
        party = [each for each in board.figures if each.side == PLAYERS]
        hidden = {
            enemy.name: not any(
                enemy.name in hero.seen or awareness(board, hero, enemy).located for hero in party
            )
            for enemy in board.figures
            if enemy.side != PLAYERS
        }
        characters = tuple(
            each
            if each.dead or each.hidden == hidden.get(each.name, False)
            else evolved(each, hidden=not each.hidden)
            for each in self.characters
        )
        after = evolved(self, board=board, characters=characters)
        is_familiar = self.fog.explored and self.board and _terrain(self.board) == _terrain(board)
        stood = {each.square for each in self.party}
        fresh = [each.square for each in party if each.square not in stood] if is_familiar else None
        return after.exploring(fresh), list(seen.steps)

    def exploring(self, squares: Sequence[Square] | None = None) -> "Battle":
        """With what the heroes see from some `squares`, or else from where they stand.

        At their first look, every enemy is dormant who is not woken by it.
        """
        if self.board is None or not (eyes := [each.square for each in self.party]):
            return evolved(self, dormant=frozenset())
        dormant = self.dormant if self.fog.explored else {each.name for each in self.living}
        fog = self.fog.after_looking(self.board, eyes if squares is None else squares)
        hidden = {each.name for each in self.living if each.hidden and each.name in dormant}
        unseen = [
            each
            for each in self.board.figures
            if each.name in hidden and not has(fog.areas[0], each.square)
        ]
        opened = Plan.of_ways(self.board).flooded(area_of(eyes)) if unseen else 0
        shut_in = frozenset(each.name for each in unseen if not has(opened, each.square))
        return evolved(self, fog=fog, dormant=shut_in)


# A fight after something happened, and what that was.
Told = tuple[Battle, list[Step]]
Bm = Referee[Rules]
BattleMove = Move[Battle, Rules]


def dressed(figure: Figure, character: Character, rules: Rules) -> Figure:
    """The figure with its character's scores and skills."""
    return evolved(
        figure,
        fighter=character.scores(rules),
        movement=character.speed,
        abilities=character.abilities,
        silent=character.silent,
        dodge=0 if character.unconscious else character.dodge,
    )


def _terrain(board: Board) -> tuple[object, ...]:
    return board.width, board.height, board.walls, board.doors, board.solid, board.dark


def _bare(figure: Figure) -> Figure:
    if figure.fighter is SAMPLE_SCORES and not (
        figure.abilities or figure.dodge or figure.movement is not None
    ):
        return figure
    return evolved(figure, fighter=SAMPLE_SCORES, movement=None, abilities=(), dodge=0)
