from collections import Counter

import pytest

from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import ScriptedDice, SeededDice

D6 = range(1, 7)


def test_seeded_dice_follow_the_mersenne_twister():
    # Random(42).random() gives 0.639, 0.025, 0.275, 0.223 and 0.736 in every Python 3.
    assert SeededDice(42).roll(D6, 5) == (4, 1, 2, 2, 5)


def test_seeded_dice_are_fair():
    counts = Counter(SeededDice(1).roll(D6, 60_000))
    assert all(abs(counts[face] - 10_000) < 400 for face in D6)


def test_a_script_is_played_in_order_and_survives_a_refusal():
    dice = ScriptedDice([3, 5, 9])
    assert dice.roll(D6, 1) == (3,)
    with pytest.raises(InputError, match="dice: expected one of 1, 2"):
        dice.roll(D6, 2)
    with pytest.raises(InputError, match="1 more"):
        dice.roll(D6, 3)
    assert dice.roll(range(1, 21), 2) == (5, 9)
