"""The engine: everything that plays an HQ2 fight goes through `Fight`."""

from collections.abc import Iterable, Iterator
from types import MappingProxyType
from typing import Self

from hqwidgets.resolver.checks import evolved, instance, settle
from hqwidgets.resolver.fights import Engine
from hqwidgets.resolver.hq2 import moves, tactics
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.for_players import battle_for_players, unlocated
from hqwidgets.resolver.hq2.battle.state import Battle, BattleMove
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.grid.board import Board
from hqwidgets.resolver.hq2.grid.movement import in_reach
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS, AttackKind
from hqwidgets.resolver.hq2.grid.squares import FACINGS
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.library import unstocked, without_secret_effects


class Fight(Engine[Battle, Character, Rules]):
    """An HQ2 fight, as a value. The fighters play in the order given.

    On a `board`, whoever has no figure is found a square, and figures join as characters.
    """

    kinds = MappingProxyType({name: getattr(moves, name) for name in moves.__all__})

    def __init__(
        self,
        fighters: Iterable[Character | Fighter],
        board: Board | None = None,
        rules: Rules = BOOK_RULES,
    ) -> None:
        settle(self, position=cast.opening(fighters, board), rules=instance("rules", rules, Rules))

    @property
    def fighters(self) -> tuple[Character, ...]:
        """Everyone, dead or alive, in their order of play."""
        return self.position.characters

    @property
    def board(self) -> Board | None:
        """The board, if it is played on one."""
        return self.position.board

    @property
    def round(self) -> int:
        """The round, from 1."""
        return self.position.round

    @property
    def up(self) -> str | None:
        """The name of whoever's turn it is. The players are not told which enemy's."""
        return None if self.position.enemies_play else self.position.up or None

    @property
    def is_over(self) -> bool:
        """Whether someone has fallen, and at most one side is left alive."""
        return self.position.is_over

    @property
    def unlocated(self) -> set[str]:
        """The enemies that no hero has located."""
        return unlocated(self.position)

    def _outwardly(self) -> Self:
        rules = without_secret_effects(unstocked(self.rules))
        return evolved(self, position=battle_for_players(self.position), rules=rules)

    def _legal(self) -> Iterator[BattleMove]:
        if pending := list(self._pending()):
            yield from filter(self.allows, pending)
        elif self.up:
            actions = list(filter(self.allows, self._actions(self.position.character(self.up))))
            movements = list(self._movements(self.up))
            in_melee = any(isinstance(m, moves.Strike) and m.kind == "melee" for m in actions)
            closing = [] if in_melee else self._closing_in(self.up, movements)
            yield from (*closing, *actions, moves.EndTurn())
            yield from filter(self.allows, self._answers())
            yield from (each for each in movements if each not in closing)

    def _closing_in(self, who: str, movements: list[BattleMove]) -> list[BattleMove]:
        if not (self.board and movements):
            return []
        board = self.position.staged(self.rules)
        walk = tactics.closing_in(board, who, board.enemies(board.figure(who)))
        return [each for each in movements if each == walk]

    def _pending(self) -> Iterator[BattleMove]:
        """What must be settled before anything else."""
        battle = self.position
        if battle.proposals:
            yield from (moves.Accept(), moves.Dismiss())
        elif battle.partings:
            first = battle.partings[0]
            yield from (moves.Strike(first.attacker, first.target, manner="parting"), moves.Waive())
        elif battle.answer_left:
            who, whom = battle.last_attack
            yield from (moves.Strike(who, whom, kind, "answer") for kind in self._attack_kinds)
            yield moves.Waive()

    def _actions(self, actor: Character) -> Iterator[BattleMove]:
        who, checks = actor.name, (True, False) if self.rules.bandage_check else (None,)
        for kind in self._attack_kinds:
            yield from (
                moves.Strike(who, c.name, kind) for c in self.living if c.side != actor.side
            )
        for ally in (each for each in self.living if each.side == actor.side):
            patient = "" if ally is actor else ally.name
            for wound in (at for at, each in enumerate(ally.wounds) if not each.bandaged):
                yield from (moves.Bandage(who, wound, patient, passed) for passed in checks)
        if actor.attack_penalty:
            yield moves.Recover(who, takes_turn=True)

    @property
    def _attack_kinds(self) -> tuple[AttackKind, ...]:
        """With no board everyone is within reach, so a missile adds nothing."""
        return ATTACK_KINDS if self.board else ("melee",)

    def _answers(self) -> Iterator[BattleMove]:
        if self.rules.early_attack and self.position.last_attack:
            whom, who = self.position.last_attack
            yield from (moves.Strike(who, whom, kind, "answer") for kind in self._attack_kinds)

    def _movements(self, who: str) -> Iterator[BattleMove]:
        """Every square in reach is as legal as the first, so only that one is tried."""
        if self.board is None or self.position.character(who).dead:
            return
        figure = self.board.figure(who)
        walks = [moves.Walk(who, to) for to in in_reach(self.position.staged(self.rules), who)]
        yield from walks if walks and self.allows(walks[0]) else ()
        pivots = (moves.Pivot(who, facing) for facing in FACINGS if facing != figure.facing)
        doors = (moves.SwingDoor(who, door) for door in self.board.doors_beside(figure.square))
        yield from filter(self.allows, (*pivots, *doors))
