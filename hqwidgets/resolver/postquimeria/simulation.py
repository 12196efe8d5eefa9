"""Many PostQuimeria fights, quickly. Everyone is within reach, and nobody races or withdraws.

All that sets a fighter apart but their wounds is a *form*. What a form does with a turn, and which
form follows, is asked of the rules once, when it is first needed. A fight then only draws from
tables. The engine is the oracle in `tests/resolver/oracles.py`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, Literal, get_args

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import evolved, instance, one_of, settle, several
from hqwidgets.resolver.estimates import UNFINISHED, Arena, Estimate, Played, lined_up
from hqwidgets.resolver.memo import Memo
from hqwidgets.resolver.postquimeria import turns
from hqwidgets.resolver.postquimeria.afflictions import afflicted, turn_ended
from hqwidgets.resolver.postquimeria.attacks import checked_force, outcome
from hqwidgets.resolver.postquimeria.effects import Effect, keep_under
from hqwidgets.resolver.postquimeria.fighters import NO_PLAN, Fighter
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.rolling import SIDES, SUCCESS, THROWN, Keep, die_odds
from hqwidgets.resolver.postquimeria.scene import Scene, plan_to
from hqwidgets.resolver.postquimeria.tables import KILL, Condition, Table
from hqwidgets.resolver.secrecy import PLAYERS

Target = Literal["steady", "weakest", "deadliest", "paired"]
TARGETS: tuple[Target, ...] = get_args(Target)

# A side that forces a row does so while a kill is less likely than this.
LONG_SHOT = Fraction(1, 10)
THROWS = SIDES**THROWN


@dataclass(frozen=True)
class Tactic:
    """How a side fights. These are ours: PostQuimeria leaves every such choice to its players.

    The "steady" keep at one enemy until it falls, and pick each in alphabetical order, as the
    table's default plans do: renaming a fighter can change who dies. The "weakest" has the most
    wounds, the "deadliest" began with the highest attack, and "paired" spreads the side out.
    They `force` that row while a kill is less likely than one in ten.
    """

    target: Target = "steady"
    force: int | None = None

    def __post_init__(self) -> None:
        one_of("target", self.target, TARGETS)
        settle(self, force=checked_force(self.force))


USUAL = Tactic()


def simulate(
    first: Iterable[Fighter],
    second: Iterable[Fighter],
    *,
    rules: Rules = BOOK_RULES,
    fights: int = 10_000,
    seed: int = 0,
    first_tactic: Tactic = USUAL,
    second_tactic: Tactic = USUAL,
) -> Estimate:
    """Play a fight to the death many times, with everyone within reach."""
    one = several("first", first, Fighter, limits.FIGURES)
    two = several("second", second, Fighter, limits.FIGURES)
    tactics = (
        instance("first_tactic", first_tactic, Tactic),
        instance("second_tactic", second_tactic, Tactic),
    )
    scene = Scene(tuple(lined_up(one, two)))
    return arena(scene, instance("rules", rules, Rules), tactics).estimate(fights, seed)


# What a row does that lasts: its conditions and its effect.
_Mark = tuple[tuple[Condition, ...], Effect | None]
# A blow that does something: whether it kills, its wounds, the attacker's own, and its mark.
_Blow = tuple[bool, int, int, _Mark | None]


@cache
def _faces(keep: Keep) -> list[int]:
    """The face that is kept, for each of the equally likely throws."""
    return [face for face, chance in die_odds(keep).items() for _ in range(int(chance * THROWS))]


@cache
def _kills_from(keep: Keep) -> int:
    """The least that must be added to the die for a kill to be no long shot."""
    return KILL - max(n for n in die_odds(keep) if die_odds(keep).at_least(n) >= LONG_SHOT)


@lru_cache(maxsize=64)
def _blows(table: Table, force: int | None, rules: Rules) -> Memo[int, _Blow | None]:
    def read(total: int) -> _Blow | None:
        blow = outcome(total, table, force, rules)
        mark = blow.row.conditions, blow.row.inflicts
        done = blow.kills, blow.wounds, blow.self_wounds, mark if any(mark) else None
        return done if any(done) else None

    return Memo(read)


class _Always:
    """Dice that all show the same."""

    def __init__(self, at: int) -> None:
        self.at = at

    def roll(self, die: Any, count: int) -> tuple[Any, ...]:
        return (die[self.at],) * count


_DUMMY = Fighter(0, limits.SCORE, name="dummy", side="dummies")


class _Form:
    """A fighter, whatever their wounds. They keep their `plan` only where it is to be followed."""

    def __init__(self, who: Fighter, tactic: Tactic, rules: Rules, forms: Memo[Any, Any]) -> None:
        self.who, self.rules, self.forms = who, rules, forms
        keep, self.is_planned = who.keep[0], who.plan != NO_PLAN
        table = rules.latest(who.table) or rules.table_for(who.weapon)
        self.attack, self.defence, self.faces = (
            who.score("attack"),
            who.score("defence"),
            _faces(keep),
        )
        self.free = _blows(table, who.plan.force, rules)
        self.forced = self.free if self.is_planned else _blows(table, tactic.force, rules)
        self.forces_below = _kills_from(keep)
        self.toll = sum(each.wounds for each in who.effects)
        self.changes = bool(who.effects or who.coming or who.played or self.is_planned)
        self.is_troubled = bool(
            who.conditions or who.played or who.stunned_by or not who.drawn or who.shots
        )
        self.marked: Memo[_Mark, _Form] = Memo(self._marked)

    @cached_property
    def turn(self) -> "tuple[float, _Form, _Form]":
        """The chance of getting to attack, and the forms after a turn with and without that."""
        if self.who.played:
            return 0.0, self, self
        (lucky, strikes), (unlucky, strikes_anyway) = self._played(-1), self._played(0)
        resists = die_odds(keep_under(self.who.effects)[0]).at_least(SUCCESS - self.who.resistance)
        return float(resists if strikes != strikes_anyway else strikes), lucky, unlucky

    def _played(self, face: int) -> "tuple[_Form, bool]":
        """The engine plays its turn against a dummy, with every die at that end of its faces."""
        who = evolved(self.who, plan=plan_to("attack", self.who, _DUMMY), newly_held=False)
        beats = list(turns.play(Scene((who, _DUMMY)), [who.name], (), BOOK_RULES, _Always(face)))
        after = beats[-1].scene.fighters[0]
        strikes = any(told.kind == "attacks" for beat in beats for told in beat.steps)
        return self._of(evolved(after, played=False, plan=self.who.plan)), strikes

    def _marked(self, mark: _Mark) -> "_Form":
        conditions, effect = mark
        who = replace(self.who, conditions=tuple({*self.who.conditions, *conditions}))
        waits = self.rules.turn_order == "simultaneous"
        return self._of(afflicted(who, effect, waits=waits)[0] if effect else who)

    @cached_property
    def rested(self) -> "_Form":
        """Once its turn has ended."""
        return self._of(evolved(turn_ended(self.who)[0].between_turns(), plan=NO_PLAN))

    def _of(self, who: Fighter) -> "_Form":
        form: _Form = self.forms[_plain(who)]
        return form


def _plain(who: Fighter) -> Fighter:
    """Without what tells it from another of its kind, or has no bearing here."""
    conditions = tuple(c for c in who.conditions if c in ("knocked-down", "held", "reeling"))
    return evolved(who, name="", note="", place=0, wounds=0, new_wounds=0, conditions=conditions)


def _forms(tactic: Tactic, rules: Rules) -> Memo[Fighter, _Form]:
    forms: Memo[Fighter, _Form] = Memo(lambda who: _Form(who, tactic, rules, forms))
    return forms


@lru_cache(maxsize=16)
def arena(scene: Scene, rules: Rules, tactics: tuple[Tactic, Tactic], planned: str = "") -> Arena:
    """A fight from where it stands, with the players' tactic and then everyone else's.

    The fighter named in `planned` attacks as their plan says this once.
    """
    return _Scene(scene, rules, tactics, planned)


class _Scene(Arena):
    dead = -1

    def __init__(
        self, scene: Scene, rules: Rules, tactics: tuple[Tactic, Tactic], planned: str
    ) -> None:
        cast = scene.living
        super().__init__([each.name for each in cast], [each.side for each in cast])
        self.in_order = rules.turn_order == "listed"
        self.wounds = [each.wounds for each in cast]
        self.threats = [each.score("attack") for each in cast]
        self.targets = [tactics[each.side != PLAYERS].target for each in cast]
        self.aims = [self._aim(each) for each in cast]
        kinds = [_forms(tactic, rules) for tactic in tactics]
        self.forms: list[_Form] = [
            kinds[f.side != PLAYERS][_plain(f if f.name == planned else evolved(f, plan=NO_PLAN))]
            for f in cast
        ]

    def _aim(self, fighter: Fighter) -> int:
        foes = self.foes[self.camps[self.names.index(fighter.name)]]
        return min(foes, key=lambda at: (self.names[at] != fighter.plan.target, self.names[at]))

    def play(self, random: Callable[[], float]) -> Played:  # noqa: PLR0912 - a call costs as much as a blow
        """One fight. In a simultaneous turn, whatever lands waits for everyone to have struck."""
        wounds, forms, aims = self.wounds.copy(), self.forms.copy(), self.aims.copy()
        living, foes = [*range(len(wounds))], [*map(list, self.foes)]
        in_order, targets = self.in_order, self.targets
        landed: list[tuple[int, bool, Any]] = []
        for number in range(1, limits.SIMULATED_ROUNDS + 1):
            for wave in [[at] for at in living] if in_order else [living]:
                counted = wounds.copy()
                for at in wave:
                    if counted[at] < 0:
                        continue
                    form = forms[at]
                    if form.is_troubled:
                        chance, lucky, unlucky = form.turn
                        forms[at] = lucky if (strikes := random() < chance) else unlucky
                        if not strikes:
                            continue
                    target = aims[at]
                    if counted[target] < 0 or (targets[at] != "steady" and not form.is_planned):
                        target = aims[at] = self._target(at, foes[self.camps[at]], counted)
                    added = form.attack + counted[target] - forms[target].defence
                    blows = form.forced if added < form.forces_below else form.free
                    if blow := blows[form.faces[int(random() * THROWS)] + added]:
                        kills, dealt, own, mark = blow
                        wounds[target] += dealt
                        wounds[at] += own
                        if kills or mark:
                            landed.append((target, kills, mark))
                ending = None
                while landed:
                    target, kills, mark = landed.pop()
                    if not kills:
                        forms[target] = forms[target].marked[mark]
                    elif wounds[target] >= 0:
                        wounds[target] = self.dead
                        ending = self.bury(target, living, foes)
                for at in wave:
                    if (form := forms[at]).changes and wounds[at] >= 0:
                        wounds[at], forms[at] = max(0, wounds[at] + form.toll), form.rested
                if ending is not None:
                    return ending, number, wounds
        return UNFINISHED, limits.SIMULATED_ROUNDS, wounds

    def _target(self, at: int, foes: list[int], wounds: list[int]) -> int:
        match self.targets[at]:
            case "steady":
                return min(foes, key=self.names.__getitem__)
            case "paired":
                return foes[self.numbers[at] % len(foes)]
            case way:
                return max(foes, key=(wounds if way == "weakest" else self.threats).__getitem__)
