"""The exact odds of a blow."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import gcd

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import checked, instance, one_of, whole
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.dice.pools import Pool, difference, successes
from hqwidgets.resolver.dice.runs import chance_of_run, longest_run_odds, orders_without_run
from hqwidgets.resolver.errors import InputError
from hqwidgets.resolver.hq2.criticals import Row, bands
from hqwidgets.resolver.hq2.damage import Attack, DamageSum, Defence
from hqwidgets.resolver.hq2.die import COMBAT_DIE, FACES, Face, Shield, chance_of
from hqwidgets.resolver.hq2.house_rules import BOOK_RULES, Rules


@checked
def damage_odds(
    attack: int,
    defence: int,
    shield: Shield = "white",
    *,
    also_hits: Collection[Face] = (),
    also_blocks: Collection[Face] = (),
    skull_value: int = 1,
    extra_skulls: int = 0,
    doublings: int = 0,
    rules: Rules = BOOK_RULES,
) -> Distribution:
    """The damage of one blow. Heavy-damage criticals count if `rules` has criticals on."""
    return blow_odds(
        Attack(attack, also_hits, skull_value, extra_skulls, doublings),  # type: ignore[arg-type]
        Defence(defence, shield, also_blocks),  # type: ignore[arg-type]
        instance("rules", rules, Rules),
    ).damage


def run_odds(dice: int, face: Face = "skull") -> Distribution:
    """The length of the longest run of `face` in one roll."""
    return longest_run_odds(_run_pool(dice, face))


def row_odds(dice: int, face: Face, rows: Sequence[Row]) -> dict[Row, Fraction]:
    """The chance that each row is the one that applies, shortest run first."""
    pool = _run_pool(dice, face)
    return {
        row: chance_of_run(pool, row.run) - (chance_of_run(pool, takeover) if takeover else 0)
        for row, takeover in bands(rows)
    }


def _run_pool(dice: int, face: Face) -> Pool:
    return Pool(whole("dice", dice, 0, limits.DICE), chance_of([one_of("face", face, FACES)]))


@dataclass(frozen=True, eq=False)
class BlowOdds:
    """What a blow may do. `slain` is the chance of a death critical; `spared`, the damage if not.

    Dice forfeited to a fumble are left out, since that is the BM's choice.
    """

    damage: Distribution
    slain: Fraction
    spared: Distribution

    def kill(self, body: int) -> Fraction:
        """The chance of killing a defender who has `body` points."""
        return self.slain + (1 - self.slain) * self.spared.at_least(body)

    def repeated(self, attacks: int) -> "BlowOdds":
        """The odds of so many blows at one defender, with their damage added up."""
        if attacks == 1:
            return self
        check_size(self.damage, attacks)
        damage = self.damage.repeated(attacks)
        spared = self.spared.repeated(attacks) if self.slain else damage
        return BlowOdds(damage, 1 - (1 - self.slain) ** attacks, spared)

    def followed_by(self, later: "BlowOdds", attacks: int) -> "BlowOdds":
        """The same, if every blow after the first to hurt has the `later` odds.

        A death critical depends on the attack alone, so it is as likely in either.
        """
        for each in (self, later):
            check_size(each.damage, attacks)
        damage = _once_hurt(self.damage, later.damage, attacks)
        spared = _once_hurt(self.spared, later.spared, attacks) if self.slain else damage
        return BlowOdds(damage, 1 - (1 - self.slain) ** attacks, spared)

    def hurts(self, body: int) -> Fraction:
        """The chance that a defender who has `body` points is hurt, and lives."""
        return (1 - self.slain) * self.spared.between(1, body - 1)


def _once_hurt(first: Distribution, later: Distribution, attacks: int) -> Distribution:
    """A mixture over which blow is the first to hurt, summed by Horner's rule."""
    first, later, nothing = first.shortened(), later.shortened(), Distribution({0: 1})
    if (miss := first.between(0, 0)) == 1:
        return nothing
    rest, weight = nothing, Fraction(1)
    for missed in range(1, attacks):
        rest = Distribution.mixture([(miss**missed, nothing), (weight, rest.plus(later))])
        weight += miss**missed
    hurt = first.given(bool).plus(rest)
    return Distribution.mixture([(miss**attacks, nothing), (1 - miss**attacks, hurt)])


def check_size(damage: Distribution, attacks: int) -> None:
    """Refuse, before any work is done, to add up odds with too many possible totals."""
    if attacks * (max(damage) - min(damage)) // (damage.stride or 1) > limits.OUTCOMES:
        accepts = f"few enough attacks and dice for at most {limits.OUTCOMES} possible totals"
        raise InputError("too-many-outcomes", "attacks", accepts, {"high": limits.OUTCOMES})


@lru_cache(maxsize=16)
def turn_odds(
    attack: Attack,
    defence: Defence,
    attacks: int,
    rules: Rules,
    minor: bool,
    once_hurt: Defence | None = None,
) -> BlowOdds:
    """The odds of a whole turn, if every attack is made.

    `once_hurt` is the defence from the first blow that hurts, where a weapon's effect changes it.
    """
    first = blow_odds(attack, defence, rules, minor)
    if once_hurt is None or once_hurt == defence or attacks <= 1:
        return first.repeated(attacks)
    return first.followed_by(blow_odds(attack, once_hurt, rules, minor), attacks)


@lru_cache(maxsize=16)
def blow_odds(
    attack: Attack, defence: Defence, rules: Rules = BOOK_RULES, minor: bool = False
) -> BlowOdds:
    """The odds of one blow, criticals included."""
    blocks = Pool(defence.dice, chance_of(defence.faces))
    plain = DamageSum.of(attack)
    if not rules.criticals:
        hits = Pool(attack.dice, chance_of(attack.faces))
        unblocked = difference(hits, blocks, plain.skull_value, plus=plain.points(0), floor=0)
        damage = unblocked.map(plain.damage) if attack.doublings else unblocked
        return BlowOdds(damage, Fraction(0), damage)

    blocked = successes(blocks).map(lambda count: -count)
    heavy = tuple(row for row in rules.critical_rows if row.effect == "heavy-damage")
    slaying = tuple(row for row in rules.critical_rows if row.effect == "death" and minor)
    rolled = attack.dice, attack.faces, rules.critical_face, rules.critical_rows
    ways = scores_by_row(*rolled, only=heavy + slaying)
    every_way = sum(map(sum, ways.values()))
    cases = {}
    for row, weights in ways.items():
        damage_sum = plain.made_heavy(rules) if row in heavy else plain
        points = Distribution(dict(enumerate(weights))).map(damage_sum.points)
        cases[row] = Fraction(sum(weights), every_way), points.plus(blocked).map(damage_sum.damage)

    damage = Distribution.mixture(cases.values())
    slain = sum((cases.pop(row)[0] for row in slaying if row in cases), Fraction(0))
    return BlowOdds(damage, slain, Distribution.mixture(cases.values()) if slain else damage)


@lru_cache(maxsize=4)
def scores_by_row(
    dice: int,
    scoring: tuple[Face, ...],
    trigger: Face,
    rows: tuple[Row, ...],
    only: tuple[Row, ...] | None = None,
) -> dict[Row | None, list[int]]:
    """The ways to roll each number of scoring faces, split by the row that the roll reaches.

    A long run and a high count go together, so the two cannot be worked out apart. Rows other than
    `only` those count as none.
    """
    any_order = list(orders_without_run(dice, dice + 1))
    orders: dict[Row | None, list[int]] = {None: any_order}
    for row, takeover in bands(rows):
        if only is None or row in only:
            short_of_row = orders_without_run(dice, row.run)
            short_of_next = orders_without_run(dice, takeover) if takeover else any_order
            orders[row] = _minus(short_of_next, short_of_row)
            orders[None] = _minus(orders[None], orders[row])
    return {row: _ways_to_hit(each, scoring, trigger) for row, each in orders.items() if any(each)}


def _minus(left: Sequence[int], right: Sequence[int]) -> list[int]:
    return [a - b for a, b in zip(left, right, strict=True)]


def _ways_to_hit(orders: list[int], hitting: tuple[Face, ...], trigger: Face) -> list[int]:
    """From the orders for each number of triggers to the ways to roll each number of hits."""
    others = [face in hitting for face in COMBAT_DIE if face != trigger]
    sides = COMBAT_DIE.count(trigger), others.count(True), others.count(False)
    trigger_sides, hit_sides, miss_sides = (count // gcd(*sides) for count in sides)

    if trigger in hitting and not hit_sides:  # the triggers are the hits
        most = len(orders) - 1
        return [n * trigger_sides**at * miss_sides ** (most - at) for at, n in enumerate(orders)]

    # Horner's rule: every trigger fewer is one more die that is free to hit or miss.
    ways: list[int] = []
    for triggers, count in enumerate(orders):
        ways = [
            miss_sides * same + hit_sides * one_fewer
            for same, one_fewer in zip([*ways, 0], [0, *ways], strict=True)
        ]
        ways[triggers if trigger in hitting else 0] += count * trigger_sides**triggers
    return ways
