from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2 import Attack, Character, Defence, Effect, Rolls, Row, Rules, Weapon
from hqwidgets.resolver.hq2.blows import read_blow, roll_blow
from hqwidgets.resolver.hq2.die import COMBAT_DIE
from hqwidgets.resolver.hq2.multiple_attacks import read_turn
from hqwidgets.resolver.hq2.odds import turn_odds
from hqwidgets.resolver.hq2.sparring import Sparring


def blow(attack, defence):
    return (attack @ icepool.coin(1, 2) - defence @ icepool.coin(1, 3)).map(lambda n: max(0, n))


@pytest.mark.parametrize(
    ("attack", "defence", "later", "attacks"),
    [(3, 4, 1, 3), (5, 2, 9, 4), (2, 6, 0, 2), (0, 3, 1, 3), (20, 12, 7, 5)],
)
def test_a_defence_that_changes_once_hurt_agrees_with_icepool(attack, defence, later, attacks):
    total = icepool.Die([0])
    for _ in range(attacks):
        total = total.map(lambda n: n + blow(attack, later if n else defence))
    odds = turn_odds(Attack(attack), Defence(defence), attacks, Rules(), False, Defence(later))
    assert dict(odds.damage) == {n: total.probability(n) for n in total if total.quantity(n)}


def test_with_criticals_it_agrees_with_every_roll_there_is():
    rows = Row(2, "heavy-damage"), Row(3, "death")
    rules = Rules(criticals=True, critical_rows=rows, heavy_damage="double")

    def blows(defence):
        rolls = product(product(COMBAT_DIE, repeat=3), product(COMBAT_DIE, repeat=defence))
        read = (
            read_blow(Attack(3), Defence(defence), Rolls(*each), rules=rules, minor=True)
            for each in rolls
        )
        counts = Counter((each.damage, each.slays) for each in read)
        return [(each, Fraction(n, counts.total())) for each, n in counts.items()]

    pools, turns = {False: blows(2), True: blows(0)}, {(0, False): Fraction(1)}
    for _ in range(3):
        after = Counter()
        for (total, dead), chance in turns.items():
            for (damage, slays), share in pools[total > 0]:
                after[total + damage, dead or slays] += chance * share
        turns = after
    odds = turn_odds(Attack(3), Defence(2), 3, rules, True, Defence(0))
    assert odds.kill(5) == sum(p for (n, dead), p in turns.items() if dead or n >= 5)
    assert odds.hurts(5) == sum(p for (n, dead), p in turns.items() if not dead and 0 < n < 5)


def test_each_blow_meets_the_defence_that_those_before_it_left():
    rust, guard = Effect("Rust", defence=-2), Effect("Guard", defence=5)
    rules = Rules(criticals=True, critical_rows=(Row(2, guard),), fumble_rows=())
    attacker = Character("", 2, 0, 1, extra_attacks=3, weapons=[Weapon(inflicts=rust)])
    pair = Sparring(attacker, Character("", 0, 3, 50), rules)
    attacks = ("black",) * 2, ("skull", "black"), ("skull",) * 2, ("black",) * 2
    rolls = [Rolls(each, ("skull",) * (8 if at else 3)) for at, each in enumerate(attacks)]
    assert [len(each.defence) for each in pair.roll(SeededDice(1))] == [3, 8, 8, 8]
    assert [each.defence.dice for each in pair.read(rolls).blows] == [3, 3, 1, 6]
    assert pair.uncounted == ["Guard"]


@pytest.mark.parametrize("seed", range(40))
def test_with_no_effects_a_turn_is_what_the_plain_rules_give(seed):
    pick = Random(seed).randint
    attack = Attack(pick(0, 40), ("black",) * pick(0, 1), pick(1, 3), pick(0, 2), pick(0, 2))
    defence, attacks, body = Defence(pick(0, 30)), pick(1, 4), pick(1, 90)
    rules, minor = Rules(criticals=bool(seed % 2)), bool(seed % 3)
    variants = {name: value for name, value in vars(attack).items() if name != "dice"}
    pair = Sparring(
        Character("", attack.dice, 0, 1, extra_attacks=attacks - 1, **variants),
        Character("", 0, defence.dice, body, minor=minor),
        rules,
    )
    dice = SeededDice(seed)
    rolls = tuple(roll_blow(attack, defence, dice) for _ in range(attacks))
    plain = read_turn(attack, defence, rolls, body=body, rules=rules, minor=minor)
    assert pair.roll(SeededDice(seed)) == rolls
    assert (pair.read(rolls).blows, pair.read(rolls).body) == (plain.blows, plain.body)
