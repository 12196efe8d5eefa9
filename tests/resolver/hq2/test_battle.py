"""A whole fight. Expected numbers are worked out by hand from the rules."""

from dataclasses import replace

import pytest

from hqwidgets.resolver import ForbiddenError, InputError, hq2
from hqwidgets.resolver.dice import ScriptedDice
from hqwidgets.resolver.hq2.battle import attacks, cast, deeds, proposals, turns
from hqwidgets.resolver.hq2.battle.attacks import Order
from hqwidgets.resolver.hq2.collision import ClashRolls

BOOK, CRITICALS = hq2.Rules(), hq2.Rules(criticals=True)
MONK = hq2.Character("Monk", 7, 10, 100, rank=6, weapons=[20, 20])
ORC = hq2.Character("Orc", 30, 40, 50, "monsters")
BLOW = Order("Monk", "Orc")


def counted(hits, blocks, run=None, fumble=None):
    return hq2.Rolls(hq2.Tally(hits, run), hq2.Tally(blocks, fumble))


def next_turn(battle, *faces, rules=BOOK):
    return turns.next_turn(battle, ScriptedDice(faces), rules)[0]


def pools(battle, order=BLOW):
    sized = attacks.size_up(battle, order, BOOK)
    return sized.attack.dice, sized.defence.dice


def test_the_monks_54_dice_become_27_and_14_without_a_board():
    battle = cast.opening([MONK, ORC])
    assert pools(battle) == (54, 40)
    assert pools(battle, replace(BLOW, stance="over-the-shoulder")) == (27, 40)
    assert pools(battle, replace(BLOW, stance="over-the-shoulder", dark=True)) == (14, 20)
    assert pools(battle, replace(BLOW, stance="from-behind")) == (54, 20)
    assert pools(battle, replace(BLOW, attack=3, defence=2)) == (3, 2)


def test_a_silent_backstab_meets_no_defence_doubles_and_gives_the_attacker_away():
    battle = cast.opening([replace(MONK, abilities=["backstab"], silent=True, hidden=True), ORC])
    assert pools(battle) == (54, 0)
    battle, _ = attacks.attack(battle, BLOW, [counted(20, 0)], BOOK)
    assert battle.character("Orc").body == 10
    assert pools(battle) == (54, 40)


def test_multiple_attacks_stop_at_a_death_and_the_rest_go_to_another_target():
    warrior = hq2.Character("Monk", 30, 10, 50, level=8, warrior=True, weapons=[hq2.Weapon(0, 2)])
    battle = cast.opening([warrior, ORC, replace(ORC, name="Other")])
    assert attacks.attacks_in(battle, BLOW, BOOK) == 6
    battle, _ = attacks.attack(battle, BLOW, [counted(30, 0)] * 6, BOOK)
    assert battle.character("Orc").dead
    second = Order("Monk", "Other")
    assert attacks.attacks_in(battle, second, BOOK) == 4
    battle, _ = attacks.attack(battle, second, [counted(1, 0)] * 4, BOOK)
    with pytest.raises(ForbiddenError):
        attacks.check_order(battle, second, BOOK)


def test_criticals_and_fumbles_change_nothing_until_they_are_accepted():
    battle, _ = attacks.attack(cast.opening([MONK, ORC]), BLOW, [counted(20, 5, 5, 3)], CRITICALS)
    assert battle.character("Orc").body == 35
    heavy, slip = battle.proposals
    assert (heavy.consequence, heavy.amount, slip.amount) == ("damage", 10, None)
    with pytest.raises(ForbiddenError):
        next_turn(battle)
    battle, _ = proposals.accept(battle, heavy)
    assert battle.character("Orc").body == 25
    with pytest.raises(InputError, match="amount"):
        proposals.accept(battle, slip)
    assert pools(proposals.accept(battle, replace(slip, amount=7))[0]) == (54, 33)
    battle, _ = proposals.accept(battle, replace(slip, consequence="lost-turn"))
    with pytest.raises(ForbiddenError):
        attacks.check_order(next_turn(battle), Order("Orc", "Monk"), BOOK)
    attacks.check_order(next_turn(next_turn(next_turn(battle))), Order("Orc", "Monk"), BOOK)


def test_wounds_drain_as_the_victims_turn_ends_and_the_fainted_cannot_defend():
    battle = cast.opening([MONK, replace(ORC, body=120, wounds=["grave"])])
    battle = next_turn(battle)
    assert (battle.up, battle.character("Orc").body) == ("Orc", 120)
    battle = next_turn(battle, "black")
    assert (battle.round, battle.character("Orc").body, pools(battle)) == (2, 70, (54, 0))
    for _ in range(4):
        battle = next_turn(battle)
    assert battle.is_over


def test_a_bandage_takes_the_action_and_an_ally_must_be_adjacent():
    figures = hq2.Figure("Monk", (0, 0)), hq2.Figure("Elf", (2, 0))
    hurt = hq2.Character("Elf", 9, 9, 30, wounds=["light"])
    battle = cast.opening([MONK, hurt, ORC], hq2.Board(6, 2, figures=figures))
    with pytest.raises(ForbiddenError, match="adjacent"):
        deeds.bandage(battle, "Monk", "Elf", 0, passed=None, rules=BOOK, overrule=False)
    battle, _ = deeds.bandage(battle, "Elf", "Elf", 0, passed=None, rules=BOOK, overrule=False)
    assert next_turn(next_turn(battle)).character("Elf").body == 30
    with pytest.raises(ForbiddenError):
        attacks.check_order(battle, Order("Elf", "Orc", "missile"), BOOK)


def test_a_vial_needs_a_healer_on_the_patients_side():
    hurt = replace(MONK, body=10)
    with pytest.raises(ForbiddenError):
        deeds.heal(
            cast.opening([hurt, replace(ORC, healer=True)]),
            "Monk",
            20,
            "vial",
            None,
            overrule=False,
        )
    battle, _ = deeds.heal(
        cast.opening([replace(hurt, healer=True)]), "Monk", 20, "vial", None, overrule=False
    )
    assert battle.character("Monk").body == 30


def test_an_answer_borrows_a_whole_turn():
    early, answer = hq2.Rules(early_attack=True), Order("Orc", "Monk", manner="answer")
    battle = cast.opening([MONK, ORC])
    with pytest.raises(ForbiddenError):
        attacks.check_order(battle, answer, early)
    battle, _ = attacks.attack(battle, BLOW, [counted(1, 0)], early)
    attacks.check_order(battle, answer, early)
    battle, _ = attacks.attack(battle, answer, [counted(1, 0)], early)
    assert battle.character("Orc").owed == 1
    orc = next_turn(battle).character("Orc")
    assert (orc.owed, orc.sits_out) == (0, True)


def test_in_a_collision_the_lower_score_takes_the_difference():
    rolls = [ClashRolls(hq2.Tally(12), hq2.Tally(19))]
    battle, _ = attacks.collide(
        cast.opening([MONK, ORC]), replace(BLOW, manner="collision"), rolls, BOOK
    )
    assert [each.body for each in battle.characters] == [93, 50]


def test_a_renamed_character_is_still_remembered_and_the_dead_leave_the_board():
    battle = cast.opening([MONK, ORC], hq2.Board(2, 1))
    battle = cast.with_character(battle, replace(ORC, name="Grok"), "Orc", 1)
    assert battle.board.figure("Monk").seen == {"Grok"}
    battle, _ = attacks.attack(battle, Order("Monk", "Grok"), [counted(50, 0)], BOOK)
    assert [each.name for each in battle.board.figures] == ["Monk"]


def test_scores_past_the_limits_are_refused():
    with pytest.raises(InputError, match="2000 dice"):
        hq2.Character("Titan", 500, 1, 1, rank=5)
