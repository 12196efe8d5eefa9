"""An HQ2 fight on the one screen: the list, the dock, and the book playing the monsters."""

import re
from dataclasses import replace
from random import Random

import pytest

from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2 import tactics
from hqwidgets.storage.saves import HOUSE_RULES
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Over
from hqwidgets.ui.table import Seat
from tests.fights import hq2_sample
from tests.reader import Reader, call, main, result, seat

ANA, BRUNO = hq2.Character("Ana", 30, 10, 90), hq2.Character("Bruno", 20, 10, 80)
GNOLLS = [hq2.Character(f"Gnoll {n}", 12, 6, 43, "monsters") for n in (1, 2, 3)]
CRITICALS = hq2.Rules(criticals=True)
UNASKED = "Apply criticals that need no number without asking"


def table(*fighters, board=None, rules=None, shelf=None):
    position = hq2.Fight(fighters or [ANA, BRUNO, *GNOLLS], board).position
    if rules:
        (stock := Shelf()).store(HOUSE_RULES, HouseRules(hq2=rules))
        shelf = dict(stock.out.writes)
    return Reader(Encounter(position=position), shelf=shelf)


def onward(reader, seed=1):
    return reader.press(main(reader), seed)


def bodies(reader):
    return [each.body for each in reader.panel.fight.fighters]


def with_a_run(reader, run):
    reader.press("Enter real dice").type("Skulls (30 attack dice)", 15)
    reader.type("Longest run of skulls (optional)", run).type("Black shields (6 defence dice)", 1)
    return reader.press("Use these dice")


def test_a_turn_is_aim_roll_and_next():
    reader = table().press("Aim at Gnoll 2")
    assert (seat(reader, "Ana").marks, seat(reader, "Gnoll 2").marks) == (
        "up acting",
        "enemy target",
    )
    assert main(onward(reader)) == "Next turn"
    assert [body < 43 for body in bodies(reader)[2:]] == [False, True, False]
    assert result(onward(reader)) == "It is Bruno's turn."
    assert [reader.button(f"Aim at Gnoll {n}").shortcut for n in (1, 2, 3)] == ["3", "4", "5"]


def test_tapping_the_target_again_keeps_the_aim_and_an_ally_takes_over():
    reader = hq2_sample()
    for x, y in ((4.5, 1.5), (4.5, 1.5), (2.5, 2.5)):
        reader.send(call="tap", args={"x": x, "y": y}, seed=0)
    assert (reader.panel.order.attacker, reader.panel.order.target) == ("Monk", "Orc")
    assert "Monk → Orc: 40 of 40 bp" in re.sub("<.*?>", "", reader.text)


def test_walking_up_to_an_enemy_aims_at_it():
    reader = hq2_sample().press("Next turn").send(call="tap", args={"x": 5, "y": 2}, seed=0)
    assert (reader.panel.order.target, main(reader)[:4]) == ("Troll", "Roll")


@pytest.mark.parametrize(("blows", "body", "chance"), [(1, 1, "41.7%"), (2, 2, "17.4%")])
def test_the_button_has_the_chance_that_all_the_blows_kill(blows, body, chance):
    """A skull and no black shield is 1/2 × 5/6 = 5/12, and twice running is 25/144."""
    hero = hq2.Character("Ana", 1, 1, 5, extra_attacks=blows - 1)
    assert main(table(hero, hq2.Character("Rat", 1, 1, body, "monsters"))).endswith(chance)


def test_a_long_sum_does_not_hold_the_button_up():
    reader = table(
        replace(ANA, attack=2000, extra_attacks=2), replace(GNOLLS[0], body=9000, total=0)
    )
    assert main(reader) == "Roll 3 × 2,000A against 6D"
    assert reader.session.job


def test_what_is_not_a_plain_attack_shows_in_the_dock_and_outlasts_a_note():
    reader = table().press("Attack options").toggle("It is dark").type("Attack dice", 8)
    reader.press("Enter real dice").type("Skulls (8 attack dice)", 5)
    reader.type("Black shields (3 defence dice)", 1).press("Close").press("More about Bruno")
    reader.write("Note (the players never see it)", "Has the key").press("Close")
    assert [chip.text for chip in seat(reader, "Bruno").chips] == ["Has the key"]
    assert "It is dark · Your own numbers" in reader.text
    assert result(onward(reader)) == (
        "Ana deals 4 damage to Gnoll 1 (5 skulls − 1 shield). Gnoll 1 has 39 left."
    )


def test_a_ruling_takes_the_main_button_and_can_be_changed():
    reader = with_a_run(table(rules=CRITICALS), 6)
    assert main(reader) == "Accept"
    reader.press("Change the ruling").choose("What Gnoll 1 suffers", "More damage")
    reader.type("How much (the BM decides)", 4).press("Accept")
    assert (bodies(reader)[2], reader.all(Over), main(reader)) == (43 - 14 - 4, [], "Next turn")


def test_criticals_apply_unasked_in_the_attacks_own_entry():
    [row] = [each for each in CRITICALS.critical_rows if each.effect == "light-wound"]
    reader = table(rules=CRITICALS).menu("This fight's rules").toggle(UNASKED).press("Close")
    with_a_run(reader, row.run)
    assert (reader.panel.log.done, main(reader)) == (1, "Next turn")
    assert [chip.mark for chip in seat(reader, "Gnoll 1").chips] == ["bad"]


def test_the_blows_that_an_unasked_critical_held_up_are_made():
    rules = replace(CRITICALS, critical_rows=(hq2.Row(2, "light-wound"),), fumble_rows=())
    reader = table(replace(ANA, extra_attacks=2), replace(GNOLLS[0], body=500), rules=rules)
    onward(reader.menu("This fight's rules").toggle(UNASKED).press("Close"))
    ana, gnoll = reader.panel.fight.fighters
    assert (ana.attacks_made, len(gnoll.wounds), reader.panel.log.done) == (3, 3, 1)


def test_the_monsters_are_played_as_one_entry():
    reader = table().press("Next turn").press("Next turn")
    before = reader.panel.position
    assert "this book's own" in reader.press("How?").text.replace("&#x27;", "'")
    told = result(reader.press("Play the monsters"))
    lost = 80 - bodies(reader)[1]
    assert told.startswith(f"Gnoll 1, Gnoll 2 and Gnoll 3 deal {lost} damage to Bruno (")
    assert told.endswith(f"Bruno has {80 - lost} left.\nRound 2 begins. It is Ana's turn.")
    assert reader.press("Undo").panel.position == before


def test_they_stop_for_a_ruling_and_for_an_answer():
    rules = replace(CRITICALS, critical_rows=(hq2.Row(2, "off-balance"),))
    reader = table(replace(GNOLLS[0], attack=40), GNOLLS[1], ANA, rules=rules)
    assert (main(reader.press("Play the monsters")), reader.panel.fight.up) == ("Accept", "Gnoll 1")
    reader = table(*GNOLLS, ANA, rules=hq2.Rules(early_attack=True)).press("Play the monsters")
    assert main(reader.press("Ana answers at once")).startswith("Roll 30A against 6D")


def test_a_monster_goes_round_a_wall_and_faces_its_prey():
    """Four steps round the wall's end, and not the one square that lies through it."""
    figures = (
        hq2.Figure("Gnoll 1", (1, 0), "north", "monsters", seen=frozenset(["Ana"])),
        hq2.Figure("Ana", (2, 0), "south"),
    )
    board = hq2.Board(4, 3, (((2, 0), (2, 2)),), figures=figures)
    reader = table(replace(GNOLLS[0], movement=3), ANA, board=board).press("Play the monsters")
    assert (reader.panel.fight.board.figure("Gnoll 1").square, bodies(reader)[1]) == ((2, 2), 90)
    reader.press("Next turn").press("Play the monsters")
    assert reader.panel.fight.board.figure("Gnoll 1").square == (2, 1)
    assert "Gnoll 1 deals" in result(reader)


@pytest.mark.parametrize("seed", range(12))
def test_a_run_is_legal_ends_and_tells_no_more_than_its_moves_would(seed):
    random = Random(seed)
    squares = random.sample([(x, y) for x in range(7) for y in range(5)], 8)
    cast = [
        replace(each, movement=random.choice([None, 0, 2, 6])) for each in (*GNOLLS, ANA, BRUNO)
    ]
    ways = random.choices(["north", "east", "south", "west"], k=5)
    figures = tuple(map(hq2.Figure, (c.name for c in cast), squares, ways, (c.side for c in cast)))
    fight = hq2.Fight(cast, hq2.Board(7, 5, solid=frozenset(squares[5:]), figures=figures))
    run, dice, public = tactics.play_side(fight, SeededDice(seed)), SeededDice(seed), []
    while fight.up != "Ana":
        fight = fight.play(tactics.next_move(fight), dice)
        public += [each for at, each in enumerate(fight.steps) if at not in fight.secret]
    assert run.position == fight.position
    assert [each for at, each in enumerate(run.steps) if at not in run.secret] == public


def test_several_are_hurt_or_healed_in_one_entry():
    reader = table().menu("Heal or hurt").press("Deal that much damage")
    assert reader.control("Who").error == "Pick at least one fighter."
    reader.press("Enemies: all").choose("Who", "Ana").press("Deal that much damage")
    assert reader.control("Points for each").error
    reader.type("Points for each", 10).press("Deal that much damage")
    assert (bodies(reader), reader.panel.log.done) == ([80, 80, 33, 33, 33], 1)
    reader.press("More about Gnoll 2").press("Heal or hurt").type("Points for each", 4).press(
        "Heal"
    )
    assert (bodies(reader), reader.all(Over)) == ([80, 80, 33, 37, 33], [])


def test_a_card_bandages_aims_at_an_ally_and_gives_the_turn():
    reader = table(ANA, replace(BRUNO, wounds=("light",)), *GNOLLS)
    reader.press("More about Bruno").press("Aim at Bruno")
    assert seat(reader, "Bruno").marks == "target"
    reader.press("More about Bruno").press("Ana bandages: light wound")
    assert ([c.mark for c in seat(reader, "Bruno").chips], main(reader)) == (["good"], "Next turn")
    assert (
        reader.press("More about Gnoll 3").press("Give Gnoll 3 the turn").panel.fight.up
        == "Gnoll 3"
    )


def test_a_real_die_for_fainting():
    reader = table(replace(ANA, body=900, wounds=("grave",)), *GNOLLS).press(
        "Real die for fainting"
    )
    reader.choose("The die for fainting", "Black shield").press("Close")
    assert reader.button("Die for fainting: Black shield")
    assert reader.press("Next turn").panel.fight.fighters[0].unconscious


def test_the_end_leads_on_to_the_party_or_to_the_next_fight():
    rat = hq2.Character("Rat", 50, 0, 1, "monsters")
    assert onward(onward(table(ANA, rat))).panel.screen.drawer == "party"
    assert main(onward(table(rat, replace(ANA, body=1)))) == "Fights"


def test_a_monster_in_an_unopened_room_is_listed_last_and_is_nobodys_target():
    figures = hq2.Figure("Gnoll 1", (1, 0), side="monsters"), hq2.Figure("Ana", (0, 0), "east")
    board = hq2.Board(2, 1, doors=(hq2.Door(((1, 0), (1, 1))),), figures=figures)
    reader = table(GNOLLS[0], ANA, board=board).press("Next turn")
    assert [each.marks for each in reader.all(Seat)] == ["up acting", "enemy away"]
    assert [chip.text for chip in seat(reader, "Gnoll 1").chips] == ["in an unopened room"]
    assert main(reader) == "Next turn"


def test_the_setting_and_typed_dice_outlast_a_reload_with_their_target():
    reader = table(rules=CRITICALS).menu("This fight's rules").toggle(UNASKED).press("Close")
    reader.press("Aim at Gnoll 3").press("Enter real dice").type("Skulls (30 attack dice)", 15)
    reader = table(shelf=reader.type("Black shields (6 defence dice)", 1).saved)
    assert bodies(onward(reader))[2:] == [43, 43, 29]
    assert table(shelf=reader.saved).menu("This fight's rules").control(UNASKED).value


def in_a_corridor(hero):
    figures = [hq2.Figure("Ana", (0, 0)), hq2.Figure("Gnoll 1", (11, 0), "west", "monsters")]
    return table(hero, GNOLLS[0], board=hq2.Board(12, 1, figures=figures))


@pytest.mark.parametrize(
    ("movement", "x", "asks"), [(None, 7, True), (None, 6, False), (9, 9, False)]
)
def test_a_long_tap_waits_for_a_yes_if_no_movement_score_limits_it(movement, x, asks):
    reader = call(in_a_corridor(replace(ANA, movement=movement)), "tap", x=x, y=0)
    assert ("Ana has no movement score. Walk 7 squares?" in reader.text) == asks
    if asks:
        assert reader.panel.log.done == 0
        reader.press("Yes, go ahead")
    assert reader.panel.position.board.figure("Ana").square == (x, 0)


def test_the_board_leads_to_a_missing_movement_score():
    reader = in_a_corridor(ANA).press("Moved 0 · Set a limit")
    reader.type("Movement (optional)", 5).press("Save")
    assert "Moved 2/5" in call(reader, "tap", x=2, y=0).text


def test_several_victims_have_a_short_line_each():
    reader = table(*GNOLLS, replace(ANA, defence=0, body=1), replace(BRUNO, defence=0))
    first, second, *_ = result(reader.press("Play the monsters")).splitlines()
    left = bodies(reader)[-1]
    assert first.startswith("Ana: ")
    assert second == f"Bruno: {80 - left} damage. {left} left."
    assert "Gnoll 3 deals" in reader.press("See\nall").text


def test_undoing_a_kill_aims_at_its_victim_again():
    orcs = [hq2.Character(f"Orc {n}", 1, 0, 1, "monsters") for n in (1, 2)]
    fight = hq2.Fight([hq2.Character("Elf", 90, 9, 30), *orcs])
    reader = Reader(Encounter(position=fight.position)).send(call="roll", args={}, seed=1)
    assert reader.panel.order.target == "Orc 2"
    assert reader.press("Undo").panel.order.target == "Orc 1"
