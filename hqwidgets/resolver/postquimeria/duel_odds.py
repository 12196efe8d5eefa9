"""Who wins a PostQuimeria fight between two, within reach, attacking every turn.

Conditions, forcing and reloading are ignored, and so are effects that come and go. The state is
then the two counts of wounds, which only ever rise, so each state is settled once, in order.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from math import fsum, log

from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.fight_odds import FightOdds
from hqwidgets.resolver.postquimeria.attacks import outcome
from hqwidgets.resolver.postquimeria.effects import Effect, keep_under
from hqwidgets.resolver.postquimeria.fighters import Fighter
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.rolling import Keep, die_odds

MOST_STEPS = 200_000
MOST_ROUND_STEPS = 10_000_000
UNLIKELY = 1e-15  # a state is followed until it is this unlikely
QUICK_GAP = 4
SCALE = 2**70

State = tuple[int, int]
# A blow: whether it kills, the wounds that it deals, and those that the attacker takes.
Blow = tuple[bool, int, int]
# A turn: whether the first falls, whether the second does, and the wounds after it.
Turn = tuple[bool, bool, State]


class _Duel:
    def __init__(self, first: Fighter, second: Fighter, rules: Rules) -> None:
        given = instance("first", first, Fighter), instance("second", second, Fighter)
        self.rules = instance("rules", rules, Rules)
        self.fighters = [replace(f, effects=tuple(filter(_is_steady, f.effects))) for f in given]
        self.tables = [rules.latest(f.table) or rules.table_for(f.weapon) for f in given]
        passing = [e for f in given for e in f.effects if not _is_steady(e)]
        passing += [e for f in given for e in f.coming]
        passing += [row.inflicts for table in self.tables for row in table.rows if row.inflicts]
        self.uncounted = tuple(dict.fromkeys(e.name for e in passing if e.bears_on_odds))
        self.start = first.wounds, second.wounds
        self.turns: dict[State, list[tuple[Turn, float]]] = {}
        self._blows = lru_cache(maxsize=None)(self._work_out_blows)

    def _work_out_blows(self, side: int, target_wounds: int) -> list[tuple[Blow, float]]:
        attacker, target = self.fighters[side], self.fighters[1 - side]
        modifier = attacker.score("attack") + target_wounds - target.score("defence")
        chances: defaultdict[Blow, float] = defaultdict(float)
        for face, chance in _faces(keep_under(attacker.effects)[0]):
            read = outcome(face + modifier, self.tables[side], None, self.rules)
            chances[read.kills, read.wounds, read.self_wounds] += chance
        return list(chances.items())

    def _turn(self, one: int, two: int) -> Iterator[tuple[Turn, float]]:
        in_order = self.rules.turn_order == "listed"
        for (kills, deals, own), chance in self._blows(0, two):
            if in_order and kills:
                yield (False, True, (one + own, two + deals)), chance
                continue
            for (killed, takes, theirs), other in self._blows(1, one + own * in_order):
                yield (killed, kills, (one + own + takes, two + deals + theirs)), chance * other

    def endings(self) -> tuple[dict[Turn, float], set[State], float]:
        """The chance of each ending; the states from which nothing can happen, and their chance."""
        reached, pending = {self.start: 1.0}, [self.start]
        endings: defaultdict[Turn, float] = defaultdict(float)
        stuck, stalemate, steps = set(), 0.0, 0
        while pending:
            state = heappop(pending)
            self.turns[state] = list(self._turn(*state))
            if (steps := steps + len(self.turns[state])) > MOST_STEPS:
                raise InputError("too-many-wounds", "fight", "less defence, or more attack")
            # A turn that changes nothing is simply played again.
            changes = [each for each in self.turns[state] if each[0] != (False, False, state)]
            if not changes:
                stuck.add(state)
                stalemate += reached[state]
            total = fsum(chance for _, chance in changes)
            for (first_falls, second_falls, after), chance in changes:
                share = reached[state] * chance / total
                if first_falls or second_falls:
                    endings[first_falls, second_falls, after] += share
                    continue
                if after not in reached:
                    heappush(pending, after)
                reached[after] = reached.get(after, 0.0) + share
        return endings, stuck, stalemate

    def rounds(self, stuck: set[State]) -> dict[int, float]:
        """The chance of ending on each turn, or nothing if there are too many turns to follow."""
        ending: defaultdict[State, float] = defaultdict(float)
        onward: dict[State, defaultdict[State, float]] = {}
        for state in self.turns.keys() - stuck:
            onward[state] = defaultdict(float)
            for (first_falls, second_falls, after), chance in self.turns[state]:
                if first_falls or second_falls:
                    ending[state] += chance
                else:
                    onward[state][after] += chance
        lingers = max((each.get(state, 0.0) for state, each in onward.items()), default=0.0)
        steps = sum(map(len, onward.values()))
        if lingers and steps * log(UNLIKELY) < MOST_ROUND_STEPS * log(lingers):
            return {}

        going, ends = {self.start: 1.0}, dict[int, float]()
        while going := {s: c for s, c in going.items() if c > UNLIKELY and s in onward}:
            ends[len(ends) + 1] = fsum(reached * ending[s] for s, reached in going.items())
            following: defaultdict[State, float] = defaultdict(float)
            for state, reached in going.items():
                for after, chance in onward[state].items():
                    following[after] += reached * chance
            going = following
        return ends


def _is_steady(effect: Effect) -> bool:
    return not (effect.turns or effect.wounds or effect.stuns)


@lru_cache
def _faces(keep: Keep) -> list[tuple[int, float]]:
    return [(face, float(chance)) for face, chance in die_odds(keep).items()]


def _distribution(chances: Mapping[int, float]) -> Distribution | None:
    total = fsum(chances.values())
    return (
        Distribution({n: round(c / total * SCALE) for n, c in chances.items()}) if total else None
    )


def is_quick(first: Fighter, second: Fighter) -> bool:
    """Whether either hits often enough for the fight to be a short one."""
    pairs = (first, second), (second, first)
    return any(
        other.score("defence") - one.score("attack") - other.wounds <= QUICK_GAP
        for one, other in pairs
    )


def uncounted(first: Fighter, second: Fighter, rules: Rules) -> tuple[str, ...]:
    """The names of the effects that bear on the fight, and that its exact odds leave out."""
    return _Duel(first, second, rules).uncounted


def win_chances(first: Fighter, second: Fighter, rules: Rules = BOOK_RULES) -> tuple[float, float]:
    """Just `first_wins` and `second_wins`, which is much quicker."""
    endings, _, _ = _Duel(first, second, rules).endings()
    one, two = (
        min(1.0, fsum(chance for (*falls, _), chance in endings.items() if falls == outcome))
        for outcome in ([False, True], [True, False])
    )
    return one, two


def fight_odds(first: Fighter, second: Fighter, rules: Rules = BOOK_RULES) -> FightOdds:
    """A fight to the death. Turns are simultaneous unless the rules say not, so both can fall."""
    duel = _Duel(first, second, rules)
    endings, stuck, stalemate = duel.endings()
    left: tuple[defaultdict[int, float], ...] = (defaultdict(float), defaultdict(float))
    both_fall = 0.0
    for (first_falls, second_falls, wounds), chance in endings.items():
        if first_falls and second_falls:
            both_fall += chance
        else:
            left[first_falls][wounds[first_falls]] += chance
    first_wins, second_wins = (min(1.0, fsum(each.values())) for each in left)
    rounds = _distribution(duel.rounds(stuck))
    one, two = map(_distribution, left)
    return FightOdds(
        first_wins, second_wins, both_fall, stalemate, rounds, one, two, duel.uncounted
    )
