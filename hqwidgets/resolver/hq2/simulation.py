"""Many HQ2 fights, quickly. There is no board: everyone is within reach, and in plain sight.

All that sets a character apart but their body points is a *form*. What a form rolls, and which
form follows a wound or the end of a turn, is asked of the rules once, when it is first needed.
A fight then only draws from tables. The engine is the oracle in `tests/resolver/oracles.py`.

The BM accepts each critical that needs no number of theirs, and dismisses every fumble.
Whatever a row inflicts stands regardless.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import inf
from typing import Any, Literal, get_args

from hqwidgets.resolver import effects, limits
from hqwidgets.resolver.checks import evolved, instance, one_of, several
from hqwidgets.resolver.estimates import UNFINISHED, Arena, Estimate, Played, lined_up
from hqwidgets.resolver.hq2 import wounds
from hqwidgets.resolver.hq2.battle.cast import sheet_of
from hqwidgets.resolver.hq2.battle.character import Character
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.criticals import Row, as_it_falls
from hqwidgets.resolver.hq2.damage import Attack, DamageSum, Defence
from hqwidgets.resolver.hq2.effects import Effect
from hqwidgets.resolver.hq2.fighter import Fighter
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.hq2.odds import scores_by_row
from hqwidgets.resolver.memo import Memo
from hqwidgets.resolver.secrecy import PLAYERS

Target = Literal["weakest", "deadliest", "paired"]
Bandaging = Literal["never", "dying", "always"]
TARGETS: tuple[Target, ...] = get_args(Target)
BANDAGINGS: tuple[Bandaging, ...] = get_args(Bandaging)

# One is dying who has no more turns to live than this.
DYING_TURNS = 3
FAINTS = float(wounds.fainting_chance(1))


@dataclass(frozen=True)
class Tactic:
    """How a side fights. These are ours: HQ2 leaves every such choice to its players.

    The "weakest" has the fewest body points, the "deadliest" began with the most attack dice in a
    turn, and "paired" spreads the side over its enemies. They `bandage` their own worst wound.
    """

    target: Target = "weakest"
    bandage: Bandaging = "never"

    def __post_init__(self) -> None:
        one_of("target", self.target, TARGETS)
        one_of("bandage", self.bandage, BANDAGINGS)


USUAL = Tactic()


def simulate(
    first: Iterable[Character | Fighter],
    second: Iterable[Character | Fighter],
    *,
    rules: Rules = BOOK_RULES,
    fights: int = 10_000,
    seed: int = 0,
    first_tactic: Tactic = USUAL,
    second_tactic: Tactic = USUAL,
) -> Estimate:
    """Play a fight to the death many times, with no board. They go in the order given."""
    one, two = (
        [*map(sheet_of, several(field, side, object, limits.FIGURES))]
        for field, side in (("first", first), ("second", second))
    )
    tactics = (
        instance("first_tactic", first_tactic, Tactic),
        instance("second_tactic", second_tactic, Tactic),
    )
    battle = Battle(tuple(lined_up(one, two)))
    return arena(battle, instance("rules", rules, Rules), tactics).estimate(fights, seed)


# The running chances of a roll's outcomes, and those outcomes.
_Table = tuple[list[float], list[Any]]


def _table(ways: Iterable[tuple[Any, int]]) -> _Table:
    """The likeliest come first, so that no rounding of the last few can matter."""
    outcomes, weights = zip(*sorted((w for w in ways if w[1]), key=lambda w: -w[1]), strict=True)
    *running, total = accumulate(weights)
    return [weight / total for weight in running], list(outcomes)


@lru_cache(maxsize=256)
def _attack_table(attack: Attack, rules: Rules) -> _Table:
    """An outcome is the attack's points, what multiplies its damage, and any row that lasts."""
    plain = DamageSum.of(attack)
    rows = rules.critical_rows if rules.criticals else ()
    ways = []
    for row, weights in scores_by_row(attack.dice, attack.faces, rules.critical_face, rows).items():
        damage = plain.made_heavy(rules) if row and row.effect == "heavy-damage" else plain
        lasting = row if row and (row.inflicts or _harm(row, minor=True)) else None
        ways += [((damage.points(n), damage.multiplier, lasting), w) for n, w in enumerate(weights)]
    return _table(ways)


@lru_cache(maxsize=256)
def _defence_table(defence: Defence, rules: Rules) -> _Table:
    """An outcome is the blocks, and whatever a fumble inflicts."""
    counts = rules.criticals and any(row.inflicts for row in rules.fumble_rows)
    ways = scores_by_row(defence.dice, defence.faces, rules.fumble_face, rules.fumble_rows * counts)
    return _table(
        ((blocks, row and row.inflicts), weight)
        for row, weights in ways.items()
        for blocks, weight in enumerate(weights)
    )


def _harm(row: Row, *, minor: bool) -> wounds.Severity | Literal["death"] | None:
    effect = as_it_falls(row, minor=minor).effect
    return "death" if effect == "death" else wounds.severity_of(effect)


class _Form:
    """A character, whatever their body points. They have `lost` the turns that they will miss."""

    def __init__(self, who: Character, tactic: Tactic, rules: Rules, forms: Memo[Any, Any]) -> None:
        self.who, self.rules, self.forms = who, rules, forms
        scores, health = who.scores(rules), who.health
        is_able = not (who.unconscious or who.lost or who.stunned_by)
        self.attacks = max(0, scores.attacks_per_turn - who.attacks_made) * is_able
        self.odds, self.hits = _attack_table(scores.attack_pool, rules)
        self.piercing, self.inflicts = scores.piercing, who.inflicts
        self.defences: Memo[int, _Table] = Memo(self._defence)

        most = {"never": 0, "dying": DYING_TURNS * health.toll, "always": inf}[tactic.bandage]
        self.bandages_at = most if is_able and health.drain and not who.attacks_made else 0
        self.toll, self.total = health.toll, who.total
        self.may_faint = wounds.may_faint(health, rules)
        self.is_troubled = bool(who.wounds or who.effects or who.lost or who.attacks_made)
        # The form that follows a critical, an effect, or one of the events that `_after` names.
        self.after: Memo[Row | Effect | str, _Form | None] = Memo(self._after)

    def _defence(self, piercing: int) -> _Table:
        scores = self.who.scores(self.rules)
        return _defence_table(
            scores.defence_against(evolved(scores, piercing=piercing)), self.rules
        )

    def _after(self, event: Row | Effect | str) -> "_Form | None":
        who, health = self.who, self.who.health
        if isinstance(event, Row):
            if (harm := _harm(event, minor=who.minor)) == "death":
                return None
            if harm and len(who.wounds) < limits.WOUNDS:
                who = who.with_health(wounds.inflict(health, harm).health)
            event = event.inflicts or ""
        if isinstance(event, Effect):
            who = evolved(who, effects=effects.put_on(who.effects, event)[0])
        elif event == "bandage":
            change = wounds.bandage(health, wounds.worst(health), passed=True, rules=self.rules)
            who = who.with_health(change.health)
        elif event == "faint":
            who = evolved(who, unconscious=True)
        elif event == "turn":
            left, _ = effects.aged(who.effects)
            who = evolved(who, effects=left, lost=max(0, who.lost - 1), attacks_made=0)
        form: _Form = self.forms[evolved(who, wounds=tuple(sorted(who.wounds, key=repr)))]
        return form


@lru_cache(maxsize=16)
def arena(battle: Battle, rules: Rules, tactics: tuple[Tactic, Tactic], aim: str = "") -> Arena:
    """A fight from where it stands, with the players' tactic and then everyone else's.

    Whoever is up attacks the enemy named in `aim` this once.
    """
    return _Battle(battle, rules, tactics, aim)


class _Battle(Arena):
    dead = 0

    def __init__(
        self, battle: Battle, rules: Rules, tactics: tuple[Tactic, Tactic], aim: str
    ) -> None:
        cast, order = battle.living, [each.name for each in battle.characters]
        super().__init__([each.name for each in cast], [each.side for each in cast])
        self.opening = [
            at for at, c in enumerate(cast) if order.index(c.name) >= order.index(battle.up)
        ]
        self.aim = self.names.index(one_of("aim", aim, self.names)) if aim else None
        self.bodies = [each.body for each in cast]
        self.targets = [tactics[each.side != PLAYERS].target for each in cast]
        scores = [each.scores(rules) for each in cast]
        self.threats = [each.attack * each.attacks_per_turn for each in scores]
        self.round_work = sum(each.attacks_per_turn + 1 for each in scores)

        rules = evolved(rules, effects=(), weapons=(), armour=())
        kinds = [_forms(tactic, rules) for tactic in tactics]
        self.forms: list[_Form] = [
            kinds[each.side != PLAYERS][_plain(each, has_gone=at not in self.opening)]
            for at, each in enumerate(cast)
        ]

    def play(self, random: Callable[[], float]) -> Played:  # noqa: PLR0912 - a call costs as much as a blow
        """One fight."""
        bodies, forms, foes = self.bodies.copy(), self.forms.copy(), [*map(list, self.foes)]
        living, order, aim = [*range(len(bodies))], self.opening, self.aim
        camps, targets, body_of = self.camps, self.targets, bodies.__getitem__
        for number in range(1, limits.SIMULATED_ROUNDS + 1):
            for at in order:
                if not bodies[at]:
                    continue
                form: Any = forms[at]
                blows = form.attacks
                if form.is_troubled and aim is None and bodies[at] <= form.bandages_at:
                    form, blows = form.after["bandage"], 0
                target, aim = aim, None
                for _ in range(blows):
                    if target is None:
                        near = foes[camps[at]]
                        is_usual = targets[at] == "weakest"
                        target = min(near, key=body_of) if is_usual else self._target(at, near)
                    victim: Any = forms[target]
                    points, times, row = form.hits[bisect(form.odds, random())]
                    odds, defences = victim.defences[form.piercing]
                    blocks, fumbled = defences[bisect(odds, random())]
                    if points > blocks:
                        bodies[target] -= (points - blocks) * times
                        for effect in form.inflicts:
                            victim = victim.after[effect]
                    if row:
                        victim = victim.after[row]
                    if bodies[target] > 0 and victim:
                        forms[target] = victim.after[fumbled] if fumbled else victim
                        continue
                    bodies[target] = 0
                    if (ending := self.bury(target, living, foes)) is not None:
                        return ending, number, bodies
                    target = None
                if form.is_troubled:
                    bodies[at] = max(0, min(form.total, bodies[at] - form.toll))
                    if not bodies[at] and (ending := self.bury(at, living, foes)) is not None:
                        return ending, number, bodies
                    faints = form.may_faint and random() < FAINTS
                    forms[at] = (form.after["faint"] if faints else form).after["turn"]
            order = living.copy()
        return UNFINISHED, limits.SIMULATED_ROUNDS, bodies

    def _target(self, at: int, foes: list[int]) -> int:
        if self.targets[at] == "deadliest":
            return max(foes, key=self.threats.__getitem__)
        return foes[self.numbers[at] % len(foes)]


def _forms(tactic: Tactic, rules: Rules) -> Memo[Character, _Form]:
    forms: Memo[Character, _Form] = Memo(lambda who: _Form(who, tactic, rules, forms))
    return forms


def _plain(who: Character, *, has_gone: bool) -> Character:
    """Without what tells it from another of its kind, so that the two share their forms."""
    spent = 0 if has_gone else limits.ATTACKS if who.acted else who.attacks_made
    lost = who.lost + who.owed + (who.sits_out and not has_gone)
    blank = evolved(who.between_fights(), name="", note="", body=who.total)
    penalties = {name: getattr(who, name) for name in ("attack_penalty", "defence_penalty")}
    return evolved(blank, lost=lost, attacks_made=spent, **penalties)
