import pytest
from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver.hq2 import Attack, Defence, Rolls, Row, Rules, Tally
from tests.combat_dice import faces, script

CRITICALS = Rules(criticals=True)


def blow(attack, defence="", *, shield="white", also_blocks=(), rules=None, minor=False, **weapon):
    return hq2.strike(
        Attack(len(faces(attack)), **weapon),
        Defence(len(faces(defence)), shield, also_blocks),
        script(attack + defence),
        rules=rules or Rules(),
        minor=minor,
    )


def effect(row):
    return row and row.effect


def test_hq2_damage_is_skulls_minus_shields_of_the_right_colour():
    assert blow("ssssw", "wwbs").damage == 2
    assert blow("ssssw", "wwbs", shield="black").damage == 3


def test_hq2_damage_is_never_negative_and_kills_at_zero():
    assert blow("s", "www").damage == 0
    assert [blow("sss").body_left(body) for body in (2, 3, 4)] == [0, 0, 1]


@pytest.mark.parametrize(
    ("variant", "damage"),
    [
        ({"also_hits": ["black"]}, 3),
        ({"also_blocks": ["black"]}, 1),
        ({"skull_value": 3}, 8),
        ({"doublings": 1}, 4),
        ({"doublings": 2}, 8),
        (
            {
                "also_hits": "black",
                "extra_skulls": 1,
                "skull_value": 3,
                "also_blocks": "black",
                "doublings": 2,
            },
            52,
        ),
    ],
)
def test_hq2_damage_variants(variant, damage):
    assert blow("sssbw", "wbs", **variant).damage == damage


def test_hq2_damage_variants_are_explained_in_order():
    steps = blow("sss", "w", extra_skulls=1, skull_value=2, doublings=1).steps
    assert [(step.rule, step.kind, dict(step.numbers)) for step in steps[2:]] == [
        ("hq2-damage-variants", "extra-skulls", {"hits": 3, "extra": 1, "skulls": 4}),
        ("hq2-damage-variants", "skull-value", {"skulls": 4, "value": 2, "points": 8}),
        ("hq2-damage", "subtract", {"points": 8, "blocks": 1, "unblocked": 7}),
        ("hq2-damage-variants", "multiply", {"unblocked": 7, "times": 2, "damage": 14}),
    ]


def test_hq2_criticals_and_fumbles_are_off_by_default():
    rolled = blow("ssssss", "ssssss")
    assert (rolled.critical, rolled.fumble) == (None, None)


def test_hq2_criticals_read_the_highest_row_reached():
    found = [effect(blow("s" * run, rules=CRITICALS, minor=True).critical) for run in range(3, 12)]
    assert found == [
        None,
        "off-balance",
        "heavy-damage",
        "light-wound",
        "serious-wound",
        "grave-wound",
        "grave-wound",
        "death",
        "death",
    ]


def test_hq2_criticals_need_an_unbroken_run_of_the_trigger_face():
    assert blow("sss b sss", rules=CRITICALS, also_hits=["black"]).critical is None


def test_hq2_criticals_apply_even_when_fully_blocked():
    rolled = blow("ssss", "wwwww", rules=CRITICALS)
    assert (rolled.damage, effect(rolled.critical)) == (0, "off-balance")


@pytest.mark.parametrize(("reading", "damage"), [("extra-skulls", 13), ("double", 6)])
def test_hq2_criticals_heavy_damage_both_ways(reading, damage):
    assert blow("sssss", "ww", rules=Rules(criticals=True, heavy_damage=reading)).damage == damage


def test_hq2_criticals_kill_only_minor_enemies():
    assert blow("s" * 10, rules=CRITICALS, minor=True).body_left(500) == 0
    spared = blow("s" * 10, rules=CRITICALS)
    assert (effect(spared.critical), spared.body_left(500)) == ("grave-wound", 490)


def test_hq2_criticals_take_another_face_and_other_rows():
    rows = [Row(3, "custom", "Disarmed"), Row(2, "light-wound")]
    rules = Rules(criticals=True, critical_face="black", critical_rows=rows)
    assert effect(blow("ssssss bb", rules=rules).critical) == "light-wound"
    assert blow("bbbb", rules=rules).critical.text == "Disarmed"


def test_hq2_fumbles_read_the_defence_roll():
    found = [effect(blow("", "s" * run, rules=CRITICALS).fumble) for run in range(2, 8)]
    assert found == [None, "slip", "dropped-weapon", "lost-balance", "self-cut", "self-cut"]
    assert (
        effect(blow("", "bbb", rules=Rules(criticals=True, fumble_face="black")).fumble) == "slip"
    )


@pytest.mark.parametrize(("forfeit", "damage"), [(False, 0), (True, 2)])
def test_hq2_fumbles_offer_the_dice_after_the_fifth_skull(forfeit, damage):
    rolls = Rolls(faces("sss"), faces("w sssss wwb"), forfeit)
    rolled = hq2.read_blow(Attack(3), Defence(9), rolls, rules=CRITICALS)
    assert (rolled.forfeitable, rolled.damage) == (3, damage)


def test_real_dice_are_taken_as_counts_with_an_optional_run():
    def typed(run):
        rolls = Rolls(Tally(27, run), Tally(2))
        return hq2.read_blow(Attack(54), Defence(40), rolls, rules=CRITICALS)

    assert (typed(None).damage, typed(None).critical) == (25, None)
    assert typed(5).damage == 35


@pytest.mark.parametrize(
    ("tally", "message"),
    [
        (Tally(7), "attack.scored: expected a whole number from 0 to 6"),
        (Tally(3, 4), "attack.run: expected a run from 1 to 3"),
        (Tally(5, 2), "attack.run: expected a run from 3 to 5"),
    ],
)
def test_counts_that_the_dice_cannot_show_are_refused(tally, message):
    with pytest.raises(InputError, match=message):
        hq2.read_blow(Attack(6), Defence(0), Rolls(tally, ()))


@given(st.text("swb", max_size=14), st.sampled_from("swb"), st.sets(st.sampled_from("wb")))
def test_the_counts_of_any_real_roll_resolve_like_its_faces(roll, trigger, also):
    attack = Attack(len(roll), faces("".join(also)))
    rules = Rules(criticals=True, critical_face=faces(trigger)[0])
    run = max(n for n in range(15) if trigger * n in roll)
    counted = Tally(sum(letter in {"s", *also} for letter in roll), run)
    from_counts, from_faces = (
        hq2.read_blow(attack, Defence(0), Rolls(each, ()), rules=rules)
        for each in (counted, faces(roll))
    )
    assert from_counts.steps == from_faces.steps


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"criticals": "yes"}, "criticals"),
        ({"critical_rows": [Row(4, "death"), Row(4, "off-balance")]}, "critical_rows"),
        ({"critical_rows": [(4, "death")]}, "critical_rows"),
        ({"fumble_rows": [Row(4, "death")]}, "fumble_rows"),
    ],
)
def test_bad_house_rules_name_their_field(options, field):
    with pytest.raises(ValueError, match=f"^{field}: expected"):
        Rules(**options)


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("attack", lambda: hq2.strike(3, 2, script(""))),
        ("dice", lambda: hq2.strike(Attack(3), Defence(2), 7)),
        ("attack", lambda: hq2.read_blow(Attack(3), Defence(2), Rolls(2, 1))),
        ("defence", lambda: hq2.read_blow(Attack(1), Defence(2), Rolls(faces("s"), faces("w")))),
    ],
)
def test_arguments_of_the_wrong_kind_name_their_field(field, call):
    with pytest.raises(InputError, match=f"^{field}: expected"):
        call()
