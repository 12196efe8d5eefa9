"""Wounds, fainting and healing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.resolver import ForbiddenError, InputError, hq2
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2 import Health, Rules, Wound
from hqwidgets.resolver.hq2.wounds import forecast, hurt, inflict, wake
from tests.combat_dice import script

NO_ROLL = script("")


def bandaged(*severities):
    return [Wound(severity, bandaged=True) for severity in severities]


@pytest.mark.parametrize(
    ("severity", "drain", "healing", "days"),
    [("light", 5, 20, 2), ("serious", 15, 60, 7), ("grave", 50, 150, 14)],
)
def test_hq2_wounds_table(severity, drain, healing, days):
    assert hq2.end_turn(Health(200, 200, [severity]), script("s")).health.body == 200 - drain
    health = Health(200, 200, bandaged(severity))
    nearly = hq2.heal(health, healing - 1, wound=0).health
    assert (len(nearly.wounds), hq2.heal(nearly, 1, wound=0).health.wounds) == (1, ())
    nearly = hq2.rest(health, days - 1).health
    assert (len(nearly.wounds), hq2.rest(nearly, 1).health.wounds) == (1, ())


def test_hq2_wounds_add_up_and_are_bandaged_one_at_a_time():
    health = Health(100, 41, ["light", "serious"])
    assert (health.drain, health.turns_left) == (20, 3)
    assert hq2.end_turn(hq2.bandage(health, 1).health, NO_ROLL).health.body == 36
    assert [each.body for each in forecast(health, [1, 0])] == [36, 36]


@pytest.mark.parametrize(
    ("check", "passed", "drain"), [(False, False, 0), (True, True, 0), (True, False, 5)]
)
def test_hq2_wounds_bandaging_with_and_without_a_check(check, passed, drain):
    change = hq2.bandage(
        Health(9, 9, ["light"]), 0, passed=passed, rules=Rules(bandage_check=check)
    )
    assert change.health.drain == drain


def test_hq2_wounds_a_check_is_asked_for_and_never_assumed():
    with pytest.raises(InputError, match="passed"):
        hq2.bandage(Health(9, 9, ["light"]), 0, rules=Rules(bandage_check=True))


def test_hq2_wounds_healing_counts_toward_one_and_rest_toward_all():
    health = hq2.heal(Health(100, 90, bandaged("light", "serious", "serious")), 30, wound=1).health
    assert (health.body, [wound.healing for wound in health.wounds]) == (100, [0, 30, 0])
    assert [wound.days for wound in hq2.rest(health, 3).health.wounds] == [3, 3]


@pytest.mark.parametrize(("face", "faints"), [("s", False), ("w", False), ("b", True)])
def test_hq2_fainting_is_one_roll_however_many_grave_wounds(face, faints):
    assert hq2.end_turn(Health(500, 500, ["grave"] * 2), script(face)).health.unconscious is faints


@pytest.mark.parametrize(("until", "faints"), [("healed", True), ("bandaged", False)])
def test_hq2_fainting_after_a_bandage_both_ways(until, faints):
    change = hq2.end_turn(
        Health(9, 9, bandaged("grave")), script("b"), rules=Rules(fainting_until=until)
    )
    assert change.health.unconscious is faints


def test_hq2_fainting_needs_no_roll_out_of_combat_or_from_the_dead():
    assert hq2.end_turn(Health(99, 99, ["grave"]), NO_ROLL, in_combat=False).health.body == 49
    assert hq2.end_turn(Health(50, 50, ["grave"]), NO_ROLL).health.dead


def test_hq2_fainting_leaves_a_character_bleeding_and_helpless_until_healed():
    out = Health(400, 400, ["grave", "light"], unconscious=True)
    assert hq2.end_turn(out, NO_ROLL).health.body == 345
    with pytest.raises(ForbiddenError):
        hq2.bandage(out, 0)
    assert hq2.bandage(out, 0, by_ally=True).health.drain == 5
    assert hq2.heal(out, 20, wound=1).health.unconscious
    assert not hq2.heal(out, 150, wound=0).health.unconscious
    assert not wake(out).health.unconscious


def test_hq2_fainting_published_chance_by_turn_four():
    assert round(100 * float(hq2.fainting_chance(4)), 1) == 51.8


def test_hq2_natural_healing_is_a_tenth_rounded_up_once_a_day():
    fed = hq2.eat(Health(55, 10)).health
    assert fed.body == 16
    with pytest.raises(ForbiddenError, match="one healing meal a day"):
        hq2.eat(fed)
    assert hq2.eat(hq2.sleep(fed).health).health.body == 28
    assert hq2.rest(fed, 2).health.body == 16 + 3 * 6
    assert hq2.sleep(Health(55, 53)).health.body == 55


def test_hq2_natural_healing_gives_nothing_for_a_snack_or_a_broken_night():
    health = Health(55, 10)
    assert (
        hq2.eat(health, complete=False).health == hq2.sleep(health, unbroken=False).health == health
    )


@pytest.mark.parametrize(
    "care", [hq2.eat, hq2.sleep, hq2.visit_temple, lambda h, **o: hq2.rest(h, 1, **o)]
)
def test_hq2_magic_healing_is_all_that_works_in_combat_unless_overruled(care):
    with pytest.raises(ForbiddenError, match="the combat to be over"):
        care(Health(50, 10), in_combat=True)
    assert care(Health(50, 10), in_combat=True, overrule=True).health.body > 10


def test_hq2_vials_need_a_healer():
    with pytest.raises(ForbiddenError) as refusal:
        hq2.heal(Health(50, 10), 5, "vial")
    assert refusal.value.rule == "hq2-vials"
    with pytest.raises(ForbiddenError, match="a healer in the party"):
        hq2.heal(Health(50, 10), 5, "vial", healer="hired", in_combat=True)
    hired = hq2.heal(Health(50, 10), 5, "vial", healer="hired")
    assert (hired.health.body, hired.steps[-1].kind) == (15, "fee")
    assert hq2.heal(Health(50, 10), 5, "vial", healer="party", in_combat=True).health.body == 15


def test_hq2_temples_cure_everything_and_hq2_death_can_be_undone_at_a_lower_total():
    assert hq2.visit_temple(Health(50, 1, ["grave"], unconscious=True)).health == Health(50, 50)
    assert hq2.raise_dead(Health(50, 0, ["grave"]), 40).health == Health(40, 40)
    with pytest.raises(InputError, match="a dead character"):
        hq2.raise_dead(Health(50, 1), 40)


EVENTS = [
    lambda health, n: hq2.end_turn(health, SeededDice(n)),
    lambda health, n: inflict(health, ["light", "serious", "grave"][n % 3]),
    lambda health, n: hq2.bandage(health, n % 3, overrule=True),
    lambda health, n: hq2.heal(health, n, wound=0 if health.wounds else None),
    lambda health, n: hq2.rest(health, n % 9 + 1, overrule=True),
    lambda health, _: hq2.eat(health, overrule=True),
    lambda health, _: hq2.sleep(health, overrule=True),
    lambda health, _: hq2.visit_temple(health),
    lambda health, _: wake(health),
    hurt,
]


@given(
    st.integers(1, 300),
    st.lists(st.tuples(st.sampled_from(EVENTS), st.integers(1, 90)), min_size=10, max_size=30),
)
def test_whatever_happens_the_invariants_hold(total, events):
    health = Health(total, total, ["light", "serious", "light"])
    for event, n in events:
        if health.dead:
            with pytest.raises(InputError, match="a living character"):
                event(health, n)
            continue
        drains = {"light": 5, "serious": 15, "grave": 50}
        open_drain = sum(drains[wound.severity] for wound in health.wounds if not wound.bandaged)
        assert hq2.end_turn(health, SeededDice(n)).health.body == max(0, health.body - open_drain)
        try:
            health = event(health, n).health
        except InputError as error:
            assert error.field == "wound"  # noqa: PT017 - only a bandage may find nothing to do
        assert 0 <= health.body <= total
