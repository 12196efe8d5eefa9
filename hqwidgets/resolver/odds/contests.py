"""Two sides about to fight, and what can be asked about them. There is a class for each game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from hqwidgets.resolver import InputError, hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import distinct_names, one_of, settle, several, whole
from hqwidgets.resolver.dice import Dice
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.hq2 import duel_odds as hq2_odds
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.odds import simulation
from hqwidgets.resolver.postquimeria import duel_odds as pq_odds
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.secrecy import PLAYERS

SIDES = ("first", "second")
MOST_ON_A_SIDE = 20
QUICK = limits.FIGHT_WORK // 40


@dataclass(frozen=True)
class Contest(ABC):
    """A score is named by its side and its field, as in "second.attack"."""

    # Each score that can be varied, with its range, and whether more of it is good for its owner.
    scores: ClassVar[Mapping[str, tuple[int, int, bool]]]
    fighter: ClassVar[Any]

    first: tuple[Any, ...]
    second: tuple[Any, ...]
    rules: Any

    def __post_init__(self) -> None:
        for side in SIDES:
            party = several(side, getattr(self, side), self.fighter, MOST_ON_A_SIDE)
            settle(self, **{side: party})
            for each in party:
                self._check(each)
            if not party or any(each.dead for each in party):
                raise InputError("no-contest", side, "at least one fighter, and none dead")
        distinct_names("second", [each.name for each in (*self.first, *self.second)])

    def _check(self, fighter: Any) -> None:
        for name, (low, high, _) in self.scores.items():
            whole(name, getattr(fighter, name), low, high)

    @property
    def is_duel(self) -> bool:
        """Whether it is one against one."""
        return len(self.first) == len(self.second) == 1

    def score_names(self) -> list[str]:
        """Every score of a duel."""
        return [f"{side}.{name}" for side in SIDES for name in self.scores]

    def value(self, score: str) -> int:
        """What a score is now."""
        side, name = one_of("score", score, self.score_names()).split(".")
        value: int = getattr(getattr(self, side)[0], name)
        return value

    def with_score(self, score: str, value: int) -> Self:
        """The same duel with one score changed."""
        side, name = one_of("score", score, self.score_names()).split(".")
        return replace(self, **{side: (replace(getattr(self, side)[0], **{name: value}),)})

    def lined_up(self) -> list[Any]:
        """Everyone, with the first side as the players'. Whoever that changes leaves the roster."""
        return [
            each if each.side == side else replace(each, side=side, in_roster=False)
            for side, party in ((PLAYERS, self.first), ("monsters", self.second))
            for each in party
        ]

    @property
    def rules_in_play(self) -> Any:
        """The rules, less whatever is bulky and has no bearing on this contest."""
        return self.rules

    @property
    @abstractmethod
    def is_quick(self) -> bool:
        """Whether the exact odds take no time to speak of."""

    @abstractmethod
    def exact(self) -> FightOdds:
        """The odds of a duel."""

    def chance(self) -> float:
        """The chance that the first wins a duel."""
        return self.exact().first_wins

    @abstractmethod
    def position(self) -> Any:
        """The fight, ready for an encounter."""

    def check_playable(self) -> None:  # noqa: B027 - not every game has a limit
        """Refuse fights that would take too long to simulate."""

    @abstractmethod
    def play(self, position: Any, dice: Dice) -> simulation.Played:
        """One simulated fight."""


@dataclass(frozen=True)
class Hq2Contest(Contest):
    """The first side strikes first."""

    fighter = hq2.Character
    scores: ClassVar = {
        "attack": (0, limits.DICE, True),
        "defence": (0, limits.DICE, True),
        "body": (1, limits.BODY_POINTS, True),
        "extra_attacks": (0, limits.ATTACKS - 1, True),
    }

    first: tuple[hq2.Character, ...]
    second: tuple[hq2.Character, ...]
    rules: hq2.Rules

    @property
    def _pair(self) -> tuple[hq2.Fighter, hq2.Fighter]:
        return self.first[0].scores(self.rules), self.second[0].scores(self.rules)

    @property
    def is_quick(self) -> bool:
        """One that is too long for any wait is refused just as quickly."""
        return not QUICK < hq2_odds.work_of(*self._pair) <= limits.FIGHT_WORK

    def exact(self) -> FightOdds:
        """With no criticals or bleeding."""
        return hq2_odds.sheets_odds(self.first[0], self.second[0], self.rules)

    def position(self) -> Battle:
        """With no board."""
        return Battle(tuple(self.lined_up()))

    def check_playable(self) -> None:
        """See `simulation`."""
        simulation.check_hq2(self.position(), self.rules)

    def play(self, position: Battle, dice: Dice) -> simulation.Played:
        """See `simulation`."""
        return simulation.play_hq2(hq2.Fight.at(position, self.rules), dice)


@dataclass(frozen=True)
class PqContest(Contest):
    """Everyone starts within reach."""

    fighter = pq.Fighter
    scores: ClassVar = {
        "attack": (-limits.SCORE, limits.SCORE, True),
        "defence": (-limits.SCORE, limits.SCORE, True),
        "wounds": (0, limits.SCORE, False),
    }

    first: tuple[pq.Fighter, ...]
    second: tuple[pq.Fighter, ...]
    rules: pq.Rules

    @property
    def rules_in_play(self) -> pq.Rules:
        """With only the tables that these fighters read."""
        everyone, rules = (*self.first, *self.second), self.rules
        read = [rules.table_for(each.weapon) for each in everyone]
        read += filter(None, (rules.latest(each.table) for each in everyone))
        return replace(rules, own_tables=tuple(each for each in rules.own_tables if each in read))

    @property
    def is_quick(self) -> bool:
        """See `duel_odds`."""
        return pq_odds.is_quick(self.first[0], self.second[0])

    def exact(self) -> FightOdds:
        """With no conditions."""
        return pq.fight_odds(self.first[0], self.second[0], self.rules)

    def chance(self) -> float:
        """Without the rest of the odds."""
        return pq_odds.win_chance(self.first[0], self.second[0], self.rules)

    def position(self) -> Scene:
        """With the simplest plans."""
        return pq.Fight([each.between_fights() for each in self.lined_up()]).position

    def play(self, position: Scene, dice: Dice) -> simulation.Played:
        """See `simulation`."""
        return simulation.play_pq(pq.Fight.at(position, self.rules), dice)
