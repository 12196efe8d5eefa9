from dataclasses import replace
from itertools import product

import pytest

from hqwidgets.resolver import ForbiddenError, hq2
from hqwidgets.resolver.hq2.grid import locating, retreat
from hqwidgets.resolver.hq2.grid.prospects import damage_by_square
from hqwidgets.resolver.hq2.grid.squares import facing_toward


def hero(square=(3, 2), facing="east", **more):
    return hq2.Figure("hero", square, facing, fighter=hq2.Fighter(54, 40, 30), **more)


def orc(square=(4, 2), facing="west", name="orc", **more):
    return hq2.Figure(name, square, facing, "monsters", fighter=hq2.Fighter(30, 21, 20), **more)


def board(*figures, **terrain):
    return hq2.Board(8, 5, figures=figures, **terrain)


def state(board):
    return locating.awareness(board, board.figure("hero"), board.figure("orc")).state


def reasons(attack):
    return [step.kind for step in attack.why_not]


@pytest.mark.parametrize(("facing", "cost"), [("east", 0), ("north", 1), ("south", 1), ("west", 2)])
def test_hq2_facing_costs_a_point_for_each_quarter_turn(facing, cost):
    assert hq2.turn(board(hero()), "hero", facing).board.figure("hero").spent == cost


def test_hq2_turn_steps_are_orthogonal_and_go_round_walls_and_enemies():
    start = board(hero((0, 0), movement=3), orc((1, 1)), walls=[((1, 0), (1, 1))])
    assert hq2.in_reach(start, "hero") == {(0, 1): 1, (0, 2): 2, (0, 3): 3, (1, 2): 3}
    with pytest.raises(ForbiddenError, match="at most 3 movement points"):
        hq2.move(start, "hero", (1, 0))
    moved = hq2.move(start, "hero", (1, 0), overrule=True).board.figure("hero")
    assert (moved.square, moved.facing, moved.spent) == ((1, 0), "east", 7)


def test_hq2_turn_an_ally_can_be_passed_but_not_stood_on():
    corridor = hq2.Board(3, 1, figures=[hero((0, 0)), hq2.Figure("ally", (1, 0))])
    assert hq2.in_reach(corridor, "hero") == {(2, 0): 2}
    assert hq2.move(corridor, "hero", (2, 0)).board.figure("hero").square == (2, 0)
    with pytest.raises(ValueError, match="is taken"):
        hq2.move(corridor, "hero", (1, 0), overrule=True)


@pytest.mark.parametrize(
    ("square", "terrain", "unseen", "seen"),
    [
        ((6, 2), {}, "in-sight", "in-sight"),
        ((3, 0), {}, "in-sight", "in-sight"),
        ((0, 2), {}, "unlocated", "located"),
        ((2, 1), {}, "located", "located"),
        ((6, 2), {"dark": [(6, 2)]}, "unlocated", "located"),
        ((6, 2), {"dark": [(3, 2), (5, 2)]}, "in-sight", "in-sight"),
        ((4, 2), {"walls": [((4, 0), (4, 5))]}, "unlocated", "located"),
    ],
)
def test_hq2_located_table(square, terrain, unseen, seen):
    assert state(board(hero(), orc(square), **terrain)) == unseen
    assert state(board(hero(seen=["orc"]), orc(square), **terrain)) == seen


def test_hq2_located_is_remembered_from_the_middle_of_a_move():
    wall = [((0, 2), (3, 2)), ((4, 2), (8, 2))]  # with a gap that shows the orc for one step
    start = board(hero((0, 2), "north"), orc((3, 0), "north"), walls=wall)
    assert state(hq2.move(start, "hero", (2, 2)).board) == "unlocated"
    after = hq2.move(start, "hero", (7, 2)).board
    assert state(after) == "located"
    assert reasons(hq2.prospect(after, "hero", "orc", "magic")) == ["wall-blocks"]
    assert after.figure("orc").seen == frozenset()


@pytest.mark.parametrize("kind", ["melee", "missile", "magic"])
def test_hq2_located_no_attack_on_and_no_defence_against_the_unlocated(kind):
    ambush = board(hero(), orc((0, 2), "east"))
    assert "not-located" in reasons(hq2.prospect(ambush, "hero", "orc", kind))
    assert hq2.prospect(ambush, "orc", "hero", kind).defence.dice == 0
    assert hq2.prospect(ambush.updated(hero(dodge=6)), "orc", "hero", kind).defence.dice == 6
    found = locating.perceive(ambush, "hero", "orc").board
    assert hq2.prospect(found, "orc", "hero", kind).defence.dice == 20


@pytest.mark.parametrize(("halves", "chain"), [("up", (54, 27, 14)), ("down", (54, 27, 13))])
def test_hq2_darkness_and_behind_leave_a_quarter(halves, chain):
    worst, rules = board(hero(), orc((2, 2), "east"), dark=[(2, 2)]), hq2.Rules(halves=halves)
    assert hq2.prospect(worst, "hero", "orc", rules=rules).chain == chain
    assert hq2.prospect(worst, "orc", "hero", rules=rules).defence.dice == 10
    assert hq2.prospect(worst, "hero", "orc", "magic", rules=rules).attack.dice == 54


def test_hq2_stealth_blind_fighting_keeps_the_dice_and_locates_nobody():
    blind = hero(abilities=["blind-fighting"])
    assert hq2.prospect(board(blind, orc((2, 2)), dark=[(2, 2)]), "hero", "orc").chain == (54,)
    assert state(board(blind, orc((0, 2)))) == "unlocated"
    assert hq2.prospect(board(blind, orc((2, 2), silent=True)), "orc", "hero").defence.dice == 0


def test_hq2_stealth_hiding_works_from_behind_and_not_while_adjacent():
    watchful = hero(seen=["orc"])
    hidden = locating.hide_in_shadows(board(watchful, orc((0, 2))), "orc").board
    assert state(hidden) == "unlocated"
    for square in ((2, 2), (6, 2)):
        with pytest.raises(ForbiddenError):
            locating.hide_in_shadows(board(watchful, orc(square)), "orc")


@pytest.mark.parametrize(
    ("square", "kind", "doublings"),
    [((2, 2), "melee", 1), ((3, 1), "melee", 0), ((2, 2), "missile", 0)],
)
def test_hq2_stealth_backstab_doubles_melee_from_behind(square, kind, doublings):
    stab = board(hero(), orc(square, abilities=["backstab"]))
    assert hq2.prospect(stab, "orc", "hero", kind).attack.doublings == doublings


def test_hq2_hidden_figures_are_absent_from_what_a_figure_knows():
    known = locating.as_known_by(board(hero(), orc((0, 0)), orc((7, 0), name="seen")), "hero")
    assert [figure.name for figure in known.figures] == ["hero", "seen"]


def test_hq2_turn_melee_needs_a_special_weapon_to_strike_diagonally():
    assert reasons(hq2.prospect(board(hero(), orc((4, 1))), "hero", "orc")) == ["diagonal"]
    pike = board(hero(abilities=["diagonal-weapon"]), orc((4, 1)))
    assert hq2.prospect(pike, "hero", "orc").possible


@pytest.mark.parametrize(
    ("more", "terrain", "why"),
    [
        ([], {"dark": [(5, 2)]}, []),
        ([], {"dark": [(5, 2)], "obstacles": [(5, 2)]}, ["obstacle-blocks"]),
        ([orc((5, 2), name="other")], {}, ["figure-blocks"]),
    ],
)
def test_hq2_missiles_cross_darkness_but_not_what_is_in_the_way(more, terrain, why):
    shot = board(hero(), orc((7, 2)), *more, **terrain)
    assert reasons(hq2.prospect(shot, "hero", "orc", "missile")) == why
    assert hq2.prospect(shot, "hero", "orc", "magic").possible
    assert hq2.prospect(shot, "hero", "orc", "missile", penalty=10).attack.dice == 44


def test_hq2_retreat_is_free_in_the_round_that_a_melee_starts():
    struck = retreat.record_attack(board(hero(), orc()), "hero", "orc", "melee")
    assert hq2.move(struck, "hero", (1, 2)).draws == ()


@pytest.mark.parametrize(("frees", "drawn"), [(False, 2), (True, 0)])
def test_hq2_retreat_from_a_lasting_melee_draws_an_attack_from_each_enemy(frees, drawn):
    melee = board(hero(), orc(), orc((3, 1), "south", "second"), orc((3, 3), "north", "idle"))
    melee = retreat.record_attack(melee, "hero", "orc", "melee")
    melee = retreat.record_attack(melee, "second", "hero", "melee")
    locked, rules = retreat.next_round(melee).board, hq2.Rules(attacking_frees=frees)
    backing = hq2.move(locked, "hero", (2, 2), rules=rules)
    assert [(each.attacker, each.defence.dice) for each in backing.draws] == [
        ("orc", 40),
        ("second", 40),
    ]
    assert hq2.move(backing.board, "hero", (1, 2)).draws == ()
    fleeing = hq2.move(hq2.turn(locked, "hero", "west").board, "hero", (2, 2), rules=rules)
    assert [each.defence.dice for each in fleeing.draws] == [20, 40]
    struck = retreat.record_attack(locked, "hero", "orc", "melee")
    assert len(hq2.move(struck, "hero", (2, 2), rules=rules).draws) == drawn


@pytest.mark.parametrize("kind", ["melee", "missile", "magic"])
def test_the_damage_overlay_matches_trying_every_square(kind):
    rogue, target = hero((0, 0), abilities=["backstab"]), orc((4, 2), "north")
    terrain = {"dark": [(5, 2), (0, 4), (4, 4)], "solid": [(2, 1)], "obstacles": [(6, 3)]}
    start, expected = board(rogue, target, **terrain), {}
    for square in set(product(range(8), range(5))) - {(4, 2), (2, 1), (6, 3)}:
        moved = replace(rogue, square=square, facing=facing_toward(square, (4, 2)))
        there = hq2.prospect(start.updated(moved), "hero", "orc", kind)
        if there.possible:
            pools = there.attack.dice, there.defence.dice
            expected[square] = hq2.damage_odds(*pools, doublings=there.attack.doublings).mean
    assert damage_by_square(start, "hero", "orc", kind) == expected
    assert len(set(expected.values())) > 1
