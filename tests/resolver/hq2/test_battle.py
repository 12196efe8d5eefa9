"""A whole fight. Expected numbers are worked out by hand from the rules."""

from dataclasses import replace
from random import Random

import pytest

from hqwidgets.resolver import ForbiddenError, InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import ScriptedDice, SeededDice
from hqwidgets.resolver.hq2 import moves
from hqwidgets.resolver.hq2.battle.attacks import attacks_in, size_up
from hqwidgets.resolver.hq2.moves import Strike

CRITICALS = hq2.Rules(criticals=True)
MONK = hq2.Character("Monk", 7, 10, 100, rank=6, weapons=[20, 20])
ORC = hq2.Character("Orc", 30, 40, 50, "monsters")
ELF = hq2.Character("Elf", 9, 9, 30)
BLOW = Strike("Monk", "Orc")


def counted(strike, *blows):
    """Each blow is its hits and blocks, and perhaps the runs on either side."""
    padded = ((*blow, None, None)[:4] for blow in blows)
    rolls = ((hq2.Tally(hits, run), hq2.Tally(blocks, slip)) for hits, blocks, run, slip in padded)
    return moves.Counted(strike, tuple(rolls))


def next_turn(fight, *faces, times=1):
    for _ in range(times):
        fight = fight.play(moves.EndTurn(), ScriptedDice(faces))
    return fight


def pools(fight, strike=BLOW):
    sized = size_up(fight.position, strike, fight.rules)
    return sized.attack.dice, sized.defence.dice


def blows(fight, strike=BLOW):
    return attacks_in(fight.position, strike, fight.rules)


def named(fight, name):
    return fight.position.character(name)


def test_the_monks_54_dice_become_27_and_14_without_a_board():
    fight = hq2.Fight([MONK, ORC])
    assert pools(fight) == (54, 40)
    assert pools(fight, replace(BLOW, stance="over-the-shoulder")) == (27, 40)
    assert pools(fight, replace(BLOW, stance="over-the-shoulder", dark=True)) == (14, 20)
    assert pools(fight, replace(BLOW, stance="from-behind")) == (54, 20)
    assert pools(fight, replace(BLOW, attack=3, defence=2)) == (3, 2)


def test_a_silent_backstab_meets_no_defence_doubles_and_gives_the_attacker_away():
    fight = hq2.Fight([replace(MONK, abilities=["backstab"], silent=True, hidden=True), ORC])
    assert pools(fight) == (54, 0)
    fight = fight.play(counted(BLOW, (20, 0)))
    assert named(fight, "Orc").body == 10
    assert pools(fight) == (54, 40)


def test_multiple_attacks_stop_at_a_death_and_the_rest_go_to_another_target():
    warrior = hq2.Character("Monk", 30, 10, 50, level=8, warrior=True, weapons=[hq2.Weapon(0, 2)])
    fight = hq2.Fight([warrior, ORC, replace(ORC, name="Other")])
    assert blows(fight) == 6
    fight = fight.play(counted(BLOW, *[(30, 0)] * 6))
    assert named(fight, "Orc").dead
    second = Strike("Monk", "Other")
    assert blows(fight, second) == 4
    assert not fight.play(counted(second, *[(1, 0)] * 4)).allows(second)


def test_a_critical_is_settled_before_the_next_attack_is_made():
    minor = replace(ORC, minor=True)
    fight = hq2.Fight(
        [replace(MONK, extra_attacks=1), minor, replace(ORC, name="B")], None, CRITICALS
    )
    fight = fight.play(counted(BLOW, (12, 5, 10, 0), (12, 5, 1, 0)))
    assert (named(fight, "Orc").body, fight.moves()) == (43, [moves.Accept(), moves.Dismiss()])
    with pytest.raises(ForbiddenError):
        fight.play(BLOW, SeededDice(1))
    fight = fight.play(moves.Accept())
    assert named(fight, "Orc").dead
    assert (fight.moves()[0], blows(fight, Strike("Monk", "B"))) == (Strike("Monk", "B"), 1)


def test_an_answer_that_a_critical_holds_up_goes_on_and_costs_one_turn():
    rules, answer = replace(CRITICALS, early_attack=True), Strike("Orc", "Monk", manner="answer")
    fight = hq2.Fight([MONK, replace(ORC, extra_attacks=2)], rules=rules)
    fight = fight.play(counted(BLOW, (1, 0))).play(counted(answer, (6, 0, 5), (6, 0), (6, 0)))
    fight = fight.play(moves.Dismiss())
    assert (fight.moves(), blows(fight, answer)) == ([answer, moves.Waive()], 2)
    fight = fight.play(counted(answer, (1, 0), (1, 0)))
    assert (named(fight, "Orc").owed, named(fight, "Monk").body) == (1, 92)


def test_criticals_and_fumbles_change_nothing_until_they_are_accepted():
    fight = hq2.Fight([MONK, ORC], rules=CRITICALS).play(counted(BLOW, (20, 5, 5, 3)))
    assert named(fight, "Orc").body == 35
    heavy, slip = fight.position.proposals
    assert (heavy.consequence, heavy.amount, slip.amount) == ("damage", 10, None)
    with pytest.raises(ForbiddenError):
        next_turn(fight)
    fight = fight.play(moves.Accept())
    assert (named(fight, "Orc").body, fight.moves()) == (25, [moves.Dismiss()])
    with pytest.raises(InputError, match="amount"):
        fight.play(moves.Accept())
    assert pools(fight.play(moves.Accept(amount=7))) == (54, 33)
    fight = fight.play(moves.Accept("lost-turn"))
    assert not next_turn(fight).allows(Strike("Orc", "Monk"))
    assert next_turn(fight, times=3).allows(Strike("Orc", "Monk"))


def test_wounds_drain_as_the_victims_turn_ends_and_the_fainted_cannot_defend():
    fight = next_turn(hq2.Fight([MONK, replace(ORC, body=120, wounds=["grave"])]))
    assert (fight.up, named(fight, "Orc").body) == ("Orc", 120)
    fight = next_turn(fight, "black")
    assert (fight.round, named(fight, "Orc").body, pools(fight)) == (2, 70, (54, 0))
    fight = next_turn(fight, times=4)
    assert (fight.is_over, fight.winner, fight.moves()) == (True, "heroes", [])


def test_a_bandage_takes_the_action_and_an_ally_must_be_adjacent():
    figures = hq2.Figure("Monk", (0, 0)), hq2.Figure("Elf", (2, 0))
    fight = hq2.Fight([MONK, replace(ELF, wounds=["light"]), ORC], hq2.Board(6, 2, figures=figures))
    with pytest.raises(ForbiddenError, match="adjacent"):
        fight.play(moves.Bandage("Monk", patient="Elf"))
    fight = fight.play(moves.Bandage("Elf"))
    assert named(next_turn(fight, times=2), "Elf").body == 30
    assert not fight.allows(Strike("Elf", "Orc", "missile"))


def test_a_vial_needs_a_healer_on_the_patients_side():
    hurt, vial = replace(MONK, body=10), moves.Heal("Monk", 20, "vial")
    with pytest.raises(ForbiddenError):
        hq2.Fight([hurt, replace(ORC, healer=True)]).play(vial)
    assert hq2.Fight([replace(hurt, healer=True)]).play(vial).fighters[0].body == 30


def test_an_answer_borrows_a_whole_turn():
    answer = Strike("Orc", "Monk", manner="answer")
    fight = hq2.Fight([MONK, ORC], rules=hq2.Rules(early_attack=True))
    assert not fight.allows(answer)
    fight = fight.play(counted(BLOW, (1, 0)))
    assert fight.moves() == [moves.EndTurn(), answer]
    fight = fight.play(counted(answer, (1, 0)))
    assert named(fight, "Orc").owed == 1
    orc = named(next_turn(fight), "Orc")
    assert (orc.owed, orc.sits_out) == (0, True)


def test_in_a_collision_the_lower_score_takes_the_difference():
    fight = hq2.Fight([MONK, ORC]).play(counted(replace(BLOW, manner="collision"), (12, 19)))
    assert [each.body for each in fight.fighters] == [93, 50]


def test_a_renamed_character_is_still_remembered_and_the_dead_leave_the_board():
    fight = hq2.Fight([MONK, ORC], hq2.Board(2, 1))
    fight = fight.play(moves.Join(replace(ORC, name="Grok"), instead_of="Orc"))
    assert fight.board.figure("Monk").seen == {"Grok"}
    fight = fight.play(counted(Strike("Monk", "Grok"), (50, 0)))
    assert [each.name for each in fight.board.figures] == ["Monk"]


def test_removing_whoever_is_up_begins_the_next_turn_of_the_living():
    fallen = replace(ELF, body=0, total=30)
    fight = next_turn(hq2.Fight([fallen, MONK, ORC, replace(ORC, name="Last")]))
    fight = next_turn(fight.play(counted(BLOW, (1, 0))), times=2)
    assert (fight.round, fight.up) == (1, "Last")
    fight = fight.play(moves.Leave("Last"))
    assert (fight.round, fight.up, fight.moves()[0]) == (2, "Monk", BLOW)


def test_a_fight_that_was_emptied_takes_a_new_fighter():
    fight = next_turn(hq2.Fight([MONK, ORC]), times=2).play(moves.Leave("Orc"))
    fight = fight.play(moves.Leave("Monk")).play(moves.Join(ELF))
    assert (fight.round, fight.up, next_turn(fight).round) == (2, "Elf", 3)


def test_mistakes_name_their_cause():
    fight = hq2.Fight([MONK, ORC])
    with pytest.raises(InputError, match="SeededDice"):
        fight.play(BLOW)
    with pytest.raises(InputError, match="a move of this game"):
        fight.play(pq.moves.Reveal())
    with pytest.raises(AttributeError):
        fight.rules = CRITICALS
    with pytest.raises(InputError, match="2000 dice"):
        hq2.Character("Titan", 500, 1, 1, rank=5)


@pytest.mark.parametrize("seed", range(4))
def test_every_listed_move_can_be_played_and_leaves_the_fight_that_it_was_played_on(seed):
    random, dice = Random(seed), SeededDice(seed)
    rules = replace(CRITICALS, early_attack=True, bandage_check=seed > 1)
    cast = [replace(each, movement=3, extra_attacks=1) for each in (MONK, ELF, ORC)]
    board = hq2.Board(3, 3, doors=[hq2.Door(((1, 1), (2, 1)))]) if seed % 2 else None
    fight, played = hq2.Fight([*cast, replace(ORC, name="B", body=200)], board, rules), set()
    for _ in range(80):
        if listed := fight.moves():
            assert all(map(fight.allows, listed))
            before, move = replace(fight.position), random.choice(listed[: random.choice([2, 99])])
            after = fight.play(move, dice)
            assert (fight.position, bool(after.steps)) == (before, True)
            fight, played = after, played | {type(move)}
    assert {Strike, moves.EndTurn} < played


def test_on_a_board_the_first_move_closes_in_and_then_strikes():
    figures = hq2.Figure("Monk", (0, 0), "east"), hq2.Figure("Orc", (4, 0), "west", "monsters")
    fight = hq2.Fight([MONK, ORC], hq2.Board(6, 1, figures=figures))
    with pytest.raises(ForbiddenError, match="not adjacent"):
        fight.play(BLOW, SeededDice(1))
    assert fight.moves()[0] == moves.Walk("Monk", (3, 0))
    assert fight.play(fight.moves()[0]).moves()[0] == BLOW
