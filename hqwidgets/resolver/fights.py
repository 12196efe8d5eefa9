"""What both games' engines share. A fight is a value, and a move takes it to the next one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from hqwidgets.resolver.checks import evolved, flag, settle, some_of
from hqwidgets.resolver.dice import Dice, SeededDice
from hqwidgets.resolver.dice.sources import check_dice
from hqwidgets.resolver.errors import InputError, forbid
from hqwidgets.resolver.secrecy import PLAYERS, may_be_told
from hqwidgets.resolver.shown import in_words
from hqwidgets.resolver.steps import Step


class Combatant(Protocol):
    """What an engine needs to know of either game's fighters."""

    @property
    def name(self) -> str:
        """No two in a fight have the same."""

    @property
    def side(self) -> str:
        """The players' is "heroes"."""

    @property
    def dead(self) -> bool:
        """Whether they are out of the fight for good."""


P = TypeVar("P")  # a position
F = TypeVar("F", bound=Combatant)
R = TypeVar("R")  # one game's rules


def named(fighters: Sequence[F]) -> tuple[F, ...]:
    """The nameless are numbered. If all are on one side, they become the enemy.

    When nobody has a name, the first stays behind to face them.
    """
    names, sides = {each.name for each in fighters}, {each.side for each in fighters}
    free = (name for number in count(1) if (name := f"#{number}") not in names)
    cast = list(fighters)
    for at, each in enumerate(fighters):
        if not each.name:
            turns = len(sides) == 1 and (at or any(names))
            enemy = "monsters" if each.side == PLAYERS else PLAYERS
            cast[at] = evolved(each, name=next(free), side=enemy if turns else each.side)
    return tuple(cast)


def chosen(who: str | Iterable[str], fighters: Sequence[F]) -> list[F]:
    """The one of that name, or those of several."""
    names = some_of("who", who, [each.name for each in fighters])
    if not names:
        raise InputError("nobody-chosen", "who", "at least one fighter")
    return [each for each in fighters if each.name in names]


@dataclass(frozen=True)
class Referee(Generic[R]):
    """What a move is played under: the rules, the dice, and whether the GM overrules."""

    rules: R
    dice: Dice
    overrule: bool = False

    def forbid(self, rule: str, code: str, accepts: str, /, **limits: object) -> None:
        """Refuse the move, unless the GM overrules."""
        if not self.overrule:
            raise forbid(rule, code, accepts, **limits)


class Move(ABC, Generic[P, R]):
    """Subclasses are frozen dataclasses: plain data, with the rule that carries it out."""

    @abstractmethod
    def apply(self, position: P, referee: Referee[R], /) -> tuple[P, list[Step]]:
        """The position after the move, and what happened."""


class _NoDice:
    def roll(self, *_: object) -> Any:
        check_dice(None)


@in_words
@dataclass(frozen=True, init=False)
class Engine(ABC, Generic[P, F, R]):
    """`steps` led to `position`, and `secret` numbers those that the players may not read."""

    # The game's moves, by name.
    kinds: ClassVar[Mapping[str, type[Move[Any, Any]]]]

    position: P
    rules: R
    steps: tuple[Step, ...] = ()
    secret: tuple[int, ...] = ()

    @classmethod
    def at(cls, position: P, rules: R) -> Self:
        """The fight that stands at a position."""
        fight = object.__new__(cls)
        settle(fight, position=position, rules=rules, steps=(), secret=())
        return fight

    @property
    @abstractmethod
    def fighters(self) -> tuple[F, ...]:
        """Everyone, dead or alive, in their order of play."""

    @property
    def living(self) -> list[F]:
        """Those who are not dead."""
        return [each for each in self.fighters if not each.dead]

    @property
    def is_over(self) -> bool:
        """Whether someone has fallen, and at most one side is left alive."""
        living = self.living
        return len({each.side for each in living}) <= 1 and len(living) < len(self.fighters)

    @property
    def winner(self) -> str | None:
        """The side that is left. It is `None` until the fight is over, and if everyone fell."""
        return next((each.side for each in self.living), None) if self.is_over else None

    def moves(self) -> list[Move[P, R]]:
        """The moves that the rules allow now, the most pressing first. None once it is over."""
        return [] if self.is_over or not self.living else list(self._legal())

    @abstractmethod
    def _legal(self) -> Iterable[Move[P, R]]:
        """The moves of a fight that goes on."""

    def allows(self, move: Move[P, R]) -> bool:
        """Whether a move could be played without overruling. The rules are asked by trying it."""
        try:
            move.apply(self.position, Referee(self.rules, SeededDice(0)))
        except InputError:
            return False
        return True

    def play(self, move: Move[P, R], dice: Dice | None = None, *, overrule: bool = False) -> Self:
        """The fight after a move. A forbidden one raises `ForbiddenError`, unless overruled."""
        if not isinstance(move, tuple(self.kinds.values())):
            raise InputError("not-a-move", "move", "a move of this game, as `moves()` lists them")
        if dice is not None:
            check_dice(dice)
        referee = Referee(self.rules, dice or _NoDice(), flag("overrule", overrule))
        return self.then(*move.apply(self.position, referee))

    def then(self, position: P, steps: Iterable[Step]) -> Self:
        """The fight at another position, which those steps led to."""
        after = evolved(self, position=position, steps=tuple(steps))
        enemies = self._enemies | after._enemies
        hidden = after.unlocated | (self.unlocated - {each.name for each in after.fighters})
        told = enumerate(after.steps)
        return evolved(
            after, secret=tuple(at for at, each in told if not may_be_told(each, enemies, hidden))
        )

    def and_then(self, later: Self) -> Self:
        """The `later` fight, told from this one's steps on. Each keeps the secrecy that it had."""
        secret = (*self.secret, *(len(self.steps) + at for at in later.secret))
        return evolved(later, steps=(*self.steps, *later.steps), secret=secret)

    @property
    def _enemies(self) -> set[str]:
        return {each.name for each in self.fighters if each.side != PLAYERS}

    @property
    def unlocated(self) -> set[str]:
        """The fighters whom the players do not know to be there."""
        return set()

    def for_players(self) -> Self:
        """The same fight, less every secret."""
        steps = self.public(self.steps, self.secret)
        return evolved(self._outwardly(), steps=steps, secret=())

    @abstractmethod
    def _outwardly(self) -> Self:
        """With the position and the rules as the players may know them."""

    def public(self, steps: Sequence[Step], secret: Sequence[int]) -> tuple[Step, ...]:
        """What the players may now read of the steps of this move, or of an earlier one.

        Each is judged again, since a log may be older than the rule, and an enemy may have hidden
        since. One may hide just after joining, so a joining is told only of those still here.
        """
        present, enemies, hidden = {f.name for f in self.fighters}, self._enemies, self.unlocated
        return tuple(
            each
            for at, each in enumerate(steps)
            if at not in secret
            and may_be_told(each, enemies, hidden)
            and (each.kind != "joins" or str(each.numbers["who"]) in present)
        )
