"""The shadings that can take long on a large board: a party's sight, damage and reach."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from hqwidgets.panels.hq2.odds_errands import TurnErrand
from hqwidgets.resolver.hq2 import Board, Figure, Rules, in_reach
from hqwidgets.resolver.hq2.grid.locating import watched_and_blind
from hqwidgets.resolver.hq2.grid.prospects import AttackKind, damage_by_square
from hqwidgets.resolver.hq2.grid.squares import Square
from hqwidgets.ui.errands import Errand

# The most squares and walls, over all the fields of view, that are swept on the spot.
QUICK_SWEEP = 40_000
QUICK_REACH = 4_000
SIDES = 4


def _sweep(board: Board) -> int:
    blocks = SIDES * (len(board.solid) + len(board.obstacles))
    return board.width * board.height + len(board.walls) + len(board.doors) + blocks


@dataclass(frozen=True)
class PartyErrand(Errand[tuple[set[Square], set[Square]]]):
    """The squares that the board's figures watch between them, and their blind spots."""

    board: Board

    @classmethod
    def of(cls, board: Board, side: str) -> Self:
        """With nothing that does not bear on the answer, so that it holds while enemies move."""
        party = (each for each in board.figures if each.side == side)
        return cls(board.with_figures(Figure(f.name, f.square, f.facing) for f in party))

    @property
    def is_quick(self) -> bool:
        """A sweep for each figure."""
        return len(self.board.figures) * _sweep(self.board) <= QUICK_SWEEP

    def run(self) -> tuple[set[Square], set[Square]]:
        """See `watched_and_blind`."""
        return watched_and_blind(self.board, self.board.figures)

    def packed(self, answer: tuple[set[Square], set[Square]]) -> Any:
        """Two lists."""
        return [list(squares) for squares in answer]

    def unpacked(self, data: Any) -> tuple[set[Square], set[Square]]:
        """The reverse."""
        watched, blind = ({(x, y) for x, y in squares} for squares in data)
        return watched, blind


@dataclass(frozen=True)
class ReachErrand(Errand[list[Square]]):
    """The squares where a figure with a limit to its movement can end a move."""

    board: Board
    name: str

    @property
    def is_quick(self) -> bool:
        """By the most squares that there can be."""
        points = self.board.figure(self.name).points_left or 0
        return min(2 * points**2, self.board.width * self.board.height) <= QUICK_REACH

    def run(self) -> list[Square]:
        """See `in_reach`."""
        return list(in_reach(self.board, self.name))

    def packed(self, answer: list[Square]) -> Any:
        """As it is."""
        return answer

    def unpacked(self, data: Any) -> list[Square]:
        """The reverse."""
        return [(x, y) for x, y in data]


@dataclass(frozen=True)
class DamageErrand(Errand[Mapping[Square, Fraction]]):
    """The mean damage from each square."""

    board: Board
    attacker: str
    target: str
    kind: AttackKind
    penalty: int
    rules: Rules

    @property
    def is_quick(self) -> bool:
        """One sweep, and the odds of a few blows."""
        attack = self.board.figure(self.attacker).fighter.attack_pool
        defence = self.board.figure(self.target).fighter.defence_pool
        odds = TurnErrand(attack, defence, self.rules, attacks=SIDES)
        return odds.is_quick and _sweep(self.board) <= QUICK_SWEEP

    def run(self) -> Mapping[Square, Fraction]:
        """See `damage_by_square`."""
        names = self.attacker, self.target
        return damage_by_square(
            self.board, *names, self.kind, penalty=self.penalty, rules=self.rules
        )

    def packed(self, answer: Mapping[Square, Fraction]) -> Any:
        """Each mean, with its squares."""
        squares: dict[float, list[Square]] = {}
        for square, mean in answer.items():
            squares.setdefault(float(mean), []).append(square)
        return list(squares.items())

    def unpacked(self, data: Any) -> Mapping[Square, Fraction]:
        """The reverse."""
        means = ((Fraction(mean), squares) for mean, squares in data)
        return {(x, y): mean for mean, squares in means for x, y in squares}
