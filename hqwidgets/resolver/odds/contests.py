"""Two sides about to fight, and what can be asked about them. There is a class for each game."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from typing import Any, ClassVar, Self

from hqwidgets.resolver import InputError, hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import (
    distinct_names,
    evolved,
    instance,
    one_of,
    settle,
    several,
    whole,
)
from hqwidgets.resolver.estimates import Arena
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.hq2 import duel_odds as hq2_odds
from hqwidgets.resolver.hq2 import simulation as hq2_simulation
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.postquimeria import duel_odds as pq_odds
from hqwidgets.resolver.postquimeria import simulation as pq_simulation
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.secrecy import PLAYERS

SIDES = ("first", "second")
COUNT = "count"
MOST_ON_A_SIDE = 20
QUICK = limits.FIGHT_WORK // 40
# An arena starts quickly with so many blows in a round, and dice in one pool and in all of them.
QUICK_BLOWS, QUICK_POOL, QUICK_DICE = 24, 150, 500


@dataclass(frozen=True)
class Kind:
    """Those on a side who differ only in the number after their names, by their `places`."""

    side: str
    name: str
    places: tuple[int, ...]


def _stem(name: str) -> str:
    return re.sub(r" \d+$", "", name)


@dataclass(frozen=True)
class Contest(ABC):
    """A score belongs to a whole `Kind`, whose "count" is a score too.

    It is named as "second.attack" for a side's first kind, and "second.1.attack" for the next.
    """

    # Each score that can be varied, with its range, and whether more of it is good for its owner.
    scores: ClassVar[Mapping[str, tuple[int, int, bool]]]
    game: ClassVar[Any]
    fighter: ClassVar[Any]

    first: tuple[Any, ...]
    second: tuple[Any, ...]
    rules: Any
    first_tactic: Any
    second_tactic: Any

    def __post_init__(self) -> None:
        instance("rules", self.rules, self.game.Rules)
        for side in SIDES:
            party = several(side, getattr(self, side), self.fighter, MOST_ON_A_SIDE)
            settle(self, **{side: party})
            instance(f"{side}_tactic", getattr(self, f"{side}_tactic"), self.game.Tactic)
            for each in party:
                for name, (low, high, _) in self.scores.items():
                    whole(name, getattr(each, name), low, high)
            if not party or any(each.dead for each in party):
                raise InputError("no-contest", side, "at least one fighter, and none dead")
        distinct_names("second", [each.name for each in (*self.first, *self.second)])

    @property
    def is_duel(self) -> bool:
        """Whether it is one against one."""
        return len(self.first) == len(self.second) == 1

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """By what the names of their scores begin with."""
        found = {}
        for side in SIDES:
            party, alike = getattr(self, side), dict[Any, list[int]]()
            for at, each in enumerate(party):
                plain = evolved(each, name=_stem(each.name), in_roster=False, side="")
                alike.setdefault(plain, []).append(at)
            for number, (plain, places) in enumerate(alike.items()):
                name = plain.name if places[1:] else party[places[0]].name
                found[f"{side}.{number}" if number else side] = Kind(side, name, tuple(places))
        return found

    def score_names(self) -> list[str]:
        """Every score."""
        return [f"{kind}.{name}" for kind in self.kinds for name in (COUNT, *self.scores)]

    def owner(self, score: str) -> tuple[Kind, str]:
        """Whose it is, and its field."""
        kind, _, name = one_of("score", score, self.score_names()).rpartition(".")
        return self.kinds[kind], name

    def value(self, score: str) -> int:
        """What a score is now."""
        kind, name = self.owner(score)
        leader = getattr(self, kind.side)[kind.places[0]]
        return len(kind.places) if name == COUNT else int(getattr(leader, name))

    def range_of(self, score: str) -> tuple[int, int, bool]:
        """Its least and its most, and whether more of it is good for the first side."""
        kind, name = self.owner(score)
        room = MOST_ON_A_SIDE - len(getattr(self, kind.side)) + len(kind.places)
        low, high, is_good = (1, room, True) if name == COUNT else self.scores[name]
        return low, high, is_good == (kind.side == "first")

    def with_score(self, score: str, value: int) -> Self:
        """The same contest with one score changed."""
        kind, name = self.owner(score)
        party = getattr(self, kind.side)
        if name != COUNT:
            changed = (
                replace(each, **{name: value}) if at in kind.places else each
                for at, each in enumerate(party)
            )
            return replace(self, **{kind.side: tuple(changed)})
        more = whole(COUNT, value, *self.range_of(score)[:2]) - len(kind.places)
        staying = [each for at, each in enumerate(party) if at not in kind.places[value:]]
        end = kind.places[-1] + 1
        staying[end:end] = self.copies(
            party[kind.places[0]], max(0, more), (*self.first, *self.second)
        )
        return replace(self, **{kind.side: tuple(staying)})

    @staticmethod
    def copies(fighter: Any, how_many: int, present: tuple[Any, ...]) -> list[Any]:
        """Numbered, unless it is the only one of its name."""
        taken, stem = {each.name for each in present}, _stem(fighter.name)
        if how_many == 1 and not {fighter.name} & {*taken, *map(_stem, taken)}:
            return [fighter]
        names = (f"{stem[: limits.NAME - 4].strip()} {n}" for n in count(1 + (stem in taken)))
        free = islice((name for name in names if name not in taken), how_many)
        return [replace(fighter, name=name, in_roster=False) for name in free]

    def lined_up(self) -> list[Any]:
        """Everyone, with the first side as the players'. Whoever that changes leaves the roster."""
        return [
            each if each.side == side else replace(each, side=side, in_roster=False)
            for side, party in ((PLAYERS, self.first), ("monsters", self.second))
            for each in party
        ]

    @property
    def tactics(self) -> tuple[Any, Any]:
        """Each side's."""
        return self.first_tactic, self.second_tactic

    @cached_property
    def is_exact(self) -> bool:
        """Whether it is a duel whose exact odds leave out nothing that it was given."""
        return self.is_duel and not (self.ignored or self.uncounted)

    @property
    @abstractmethod
    def ignored(self) -> list[str]:
        """Whichever of "criticals", "bleeding" and "forcing" bear on it. Exact odds count none."""

    @property
    @abstractmethod
    def uncounted(self) -> tuple[str, ...]:
        """The own effects that a duel's exact odds leave out."""

    @property
    @abstractmethod
    def rules_in_play(self) -> Any:
        """The rules, less whatever is bulky and has no bearing on this contest."""

    @property
    @abstractmethod
    def is_quick(self) -> bool:
        """Whether the exact odds take no time to speak of."""

    @property
    @abstractmethod
    def starts_quickly(self) -> bool:
        """Whether the same goes for the arena and its first few fights."""

    @abstractmethod
    def exact(self) -> FightOdds:
        """The odds of a duel."""

    @abstractmethod
    def chances(self) -> tuple[float, float]:
        """Just the chance that each wins it."""

    @abstractmethod
    def position(self) -> Any:
        """The fight, ready for an encounter."""

    @abstractmethod
    def arena(self) -> Arena:
        """The fight, ready to be simulated."""


@dataclass(frozen=True)
class Hq2Contest(Contest):
    """The first side strikes first."""

    game: ClassVar[Any] = hq2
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
    def ignored(self) -> list[str]:
        """Bandaging matters only to those who bleed."""
        bleeds = any(wound.drain for each in (*self.first, *self.second) for wound in each.wounds)
        return ["criticals"] * self.rules.criticals + ["bleeding"] * bleeds

    @property
    def uncounted(self) -> tuple[str, ...]:
        """See `duel_odds`."""
        return hq2_odds.uncounted(self.first[0], self.second[0])

    @property
    def rules_in_play(self) -> hq2.Rules:
        """Sheets hold their own copies of the library."""
        return evolved(self.rules, effects=(), weapons=(), armour=())

    @property
    def is_quick(self) -> bool:
        """One that is too long for any wait is refused just as quickly."""
        pair = self.first[0].scores(self.rules), self.second[0].scores(self.rules)
        return not QUICK < hq2_odds.work_of(*pair) <= limits.FIGHT_WORK

    @property
    def starts_quickly(self) -> bool:
        """Each different pool has a table to compile."""
        scores = [each.scores(self.rules) for each in (*self.first, *self.second)]
        pools = {pool for each in scores for pool in (each.attack_pool, each.defence_pool)}
        dice = [pool.dice for pool in pools]
        blows = sum(each.attacks_per_turn for each in scores)
        return blows <= QUICK_BLOWS and max(dice) <= QUICK_POOL and sum(dice) <= QUICK_DICE

    def exact(self) -> FightOdds:
        """With no criticals or bleeding."""
        return hq2_odds.sheets_odds(self.first[0], self.second[0], self.rules)

    def chances(self) -> tuple[float, float]:
        """They cost as much as the rest."""
        odds = self.exact()
        return odds.first_wins, odds.second_wins

    def position(self) -> Battle:
        """With no board."""
        return Battle(tuple(self.lined_up()))

    def arena(self) -> Arena:
        """See `simulation`."""
        return hq2_simulation.arena(self.position(), self.rules_in_play, self.tactics)


@dataclass(frozen=True)
class PqContest(Contest):
    """Everyone starts within reach."""

    game: ClassVar[Any] = pq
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
    def ignored(self) -> list[str]:
        """Exact odds force no row."""
        return ["forcing"] * any(each.force for each in self.tactics)

    @property
    def uncounted(self) -> tuple[str, ...]:
        """See `duel_odds`."""
        return pq_odds.uncounted(self.first[0], self.second[0], self.rules)

    @property
    def rules_in_play(self) -> pq.Rules:
        """With only the tables that these fighters read."""
        everyone, rules = (*self.first, *self.second), self.rules
        read = [rules.table_for(each.weapon) for each in everyone]
        read += filter(None, (rules.latest(each.table) for each in everyone))
        tables = tuple(each for each in rules.own_tables if each in read)
        return replace(rules, own_tables=tables, effects=())

    @property
    def is_quick(self) -> bool:
        """See `duel_odds`."""
        return pq_odds.is_quick(self.first[0], self.second[0])

    @property
    def starts_quickly(self) -> bool:
        """Each has one blow."""
        return len(self.first) + len(self.second) <= QUICK_BLOWS

    def exact(self) -> FightOdds:
        """With no conditions."""
        return pq.fight_odds(self.first[0], self.second[0], self.rules)

    def chances(self) -> tuple[float, float]:
        """Without the rest of the odds."""
        return pq_odds.win_chances(self.first[0], self.second[0], self.rules)

    def position(self) -> Scene:
        """With the simplest plans."""
        return pq.Fight([each.between_fights() for each in self.lined_up()]).position

    def arena(self) -> Arena:
        """See `simulation`."""
        scene = Scene(tuple(each.between_fights() for each in self.lined_up()))
        return pq_simulation.arena(scene, self.rules_in_play, self.tactics)
