"""A PostQuimeria fight on the one screen, as a game master plays it."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from hqwidgets.locales import translator
from hqwidgets.panels.postquimeria import blows
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.ui.blocks import Button, Choice, Group, NumberField, Over, Toggle
from hqwidgets.ui.table import Distances, Seat
from tests.fights import pq_sample
from tests.reader import Reader, result, seat

REVEAL, RESOLVE = "Reveal the plans", "Resolve it all at once"
OPTIONS = "Opposed roll, real dice and tactics"


def hero(name, attack=5, defence=5, weapon="edged", **more):
    return pq.Fighter(attack, defence, weapon, name=name, **more)


def orc(name, *scores, **more):
    return hero(name, *scores, side="monsters", **more)


def table(*fighters):
    return Reader(PostQuimeriaEncounter(position=pq.Fight(fighters).position))


def main(reader):
    [button] = [each for each in reader.all(Button) if each.main]
    return button


def wounds(reader):
    return [each.wounds for each in reader.panel.fight.fighters]


def test_a_row_has_the_plan_the_wounds_and_chips_and_the_strip_has_the_gaps():
    reader = table(
        hero("Ana", wounds=2, note="Owes Bo", conditions=["maimed"]), orc("Orc", place=3)
    )
    ana = seat(reader, "Ana")
    assert (ana.value, ana.line) == ("2 wounds", "Close in twice → Orc")
    assert [each.text for each in ana.chips] == ["maimed", "Owes Bo"]
    assert [each.blocks[0].shortcut for each in reader.all(Seat)] == ["1", "2"]
    assert reader.one(Distances).description == "Distances: Ana; 3 moves further on; Orc"


def test_one_tap_selects_the_next_aims_and_the_one_after_selects_again():
    reader = table(hero("Ana", 9), orc("Near"), orc("Far", 5, 3, place=1, wounds=2))
    reader.press("Select Ana")
    # 9 + 2 - 3 needs a 12 on the middle die.
    kills = sum(sorted(dice)[1] >= 12 for dice in product(range(1, 21), repeat=3)) / 80
    assert seat(reader, "Far").chips[0].text == f"◎ kills {kills:.1f}%"
    reader.press("Aim Ana at Far")
    assert seat(reader, "Ana").line == "Close in and attack → Far"
    assert "target" in seat(reader, "Far").marks
    assert f"Attack 9 + 2 wounds against defence 3 · kills {kills:.1f}%" in reader.text
    assert "acting" in seat(reader.press("Select Far"), "Far").marks
    assert "acting" not in seat(reader.press("Let go of Far"), "Far").marks


def test_aiming_after_the_reveal_is_a_late_change_whose_disadvantage_the_gm_can_lift():
    reader = table(hero("Ana"), orc("A"), orc("B", place=1)).press(REVEAL)
    assert reader.press("Select Ana").press("Aim Ana at A").panel.log.done == 1
    reader.press("Select Ana").press("Aim Ana at B")
    assert seat(reader, "Ana").line == "Close in and attack → B · Disadvantage"
    reader.press("More about Ana").press("Change plan")
    reader.toggle("At a disadvantage, for the late change").press("Take this plan")
    assert seat(reader, "Ana").line == "Close in and attack → B"


def test_a_target_chosen_on_the_card_also_brings_the_deeds_it_needs():
    reader = table(hero("Ana"), orc("A"), orc("B", place=1), orc("C", place=4))
    reader.press("More about Ana").choose("Target", "B")
    assert seat(reader, "Ana").line == "Close in and attack → B"
    reader.press("Close").press(REVEAL).press("More about Ana").press("Change plan")
    reader.choose("Target", "C").press("Take this plan")
    assert seat(reader, "Ana").line.startswith("Close in twice → C")


def test_real_dice_outlast_a_note_and_each_blow_has_a_card_with_its_story_first():
    reader = table(hero("Ana"), orc("Orc")).press(OPTIONS).toggle("Enter real dice").press("Close")
    reader.press(REVEAL).press(RESOLVE).type_d20s(12, 3, 20).type("Die 1", 19)
    reader.press("More about Orc").write("Note (the players never see it)", "Limps").press("Close")
    assert (main(reader).label, reader.control("Die 1").value) == ("Use these dice", "19")
    reader.type_d20s(19, 19, 19)
    assert wounds(reader) == [3, 1]  # the edged rows 19 and 12
    reader.press("Read the blows")
    first, _ = (each for each in reader.all(Group) if each.layout == "card")
    story, harm, roll = first.blocks
    assert story.text.startswith("“")
    assert (harm.lead, harm.text) == ("Ana → Orc.", "Orc takes 1 wound, and now has 1.")
    assert roll.text.endswith("the 12 counts, for a total of 12")
    reader.press("Close").press("More about Ana").toggle("Advantage").press("Close")
    assert "Orc takes 1 wound" in reader.text


def test_many_blows_leave_only_their_toll_by_the_main_button():
    reader = table(hero("Ana"), hero("Bo"), orc("Orc")).press(OPTIONS).toggle("Enter real dice")
    reader.press("Close").press(REVEAL).press(RESOLVE)
    for face in (12, 19, 20):
        reader.type_d20s(face, face, face)
    assert "3 blows. Ana dies. Wounds: Orc\u00a0+4" in reader.text


def test_the_players_cards_have_no_enemy_dice_and_no_totals():
    fight = pq.Fight([hero("Ana"), orc("Orc")]).play(pq.moves.Reveal())
    heard = fight.play(pq.moves.Resolve(), SeededDice(1)).for_players().steps
    own, enemy = (each for each in blows.cards(translator("en"), heard) if isinstance(each, Group))
    assert own.blocks[2].text.endswith("counts")
    assert enemy.blocks[2] is None


def test_the_opposed_roll_comes_back_to_the_table_with_the_winner_up():
    reader = table(hero("Ana"), orc("Orc", agility=30)).press(REVEAL).press(OPTIONS)
    reader.press("Roll Agility to see who goes first: Ana and Orc")
    assert not reader.all(Over)
    assert "up" in seat(reader, "Orc").marks
    assert main(reader).label == "Resolve: Orc · kills 0.73%"  # 58 rolls of 8,000


def test_the_monsters_pick_the_likeliest_kill_and_spread_among_equals():
    heroes = hero("Ana"), hero("Bo"), hero("Cy", wounds=4, place=-2)
    reader = table(*heroes, orc("A"), orc("B"), orc("Archer", 5, 5, "ranged"))
    reader.press(OPTIONS).press("Plan for the monsters")
    assert [f.plan.target for f in reader.panel.fight.fighters[3:]] == ["Ana", "Bo", "Cy"]


def test_the_monsters_play_until_a_hero_is_up_and_are_undone_in_one_step():
    cast = orc("A", 0), orc("B", 0), hero("Ana", 5, 30), orc("C", 0)
    reader = table(*cast).menu("This fight's rules").choose("Order of a turn", "As listed")
    reader.press("Close").press(REVEAL)
    before = reader.panel.position
    reader.press("Play the monsters")
    assert [each.played for each in reader.panel.fight.fighters] == [True, True, False, False]
    assert reader.press("Undo").panel.position == before


def test_several_are_wounded_or_healed_as_one_entry():
    reader = table(hero("Ana", wounds=1), hero("Bo"), orc("Orc")).menu("Heal or hurt")
    assert "Choose at least one fighter." in str(reader.press("Wound them").view)
    reader.press("All: Heroes").type("Wounds", 2).press("Wound them")
    assert (wounds(reader), reader.panel.log.done, reader.all(Over)) == ([3, 2, 0], 1, [])
    reader.menu("Heal or hurt").choose("Who", "Ana · 3 wounds").press("Heal them")
    assert wounds(reader) == [2, 2, 0]
    reader.menu("Heal or hurt").press("All: Heroes").press("Heal all their wounds")
    assert wounds(reader) == [0, 0, 0]
    assert wounds(reader.press("Undo")) == [2, 2, 0]


@pytest.mark.parametrize(("side", "drawer"), [("heroes", "party"), ("third", "fights")])
def test_the_main_button_leads_on_when_the_fight_is_over(side, drawer):
    reader = table(replace(hero("Ana", 40, 40), side=side), orc("Orc")).press(REVEAL).press(RESOLVE)
    assert reader.press(main(reader).label).panel.screen.drawer == drawer


@pytest.mark.parametrize(("seed", "lang"), [(0, "en"), (1, "es")])
def test_random_play_has_one_main_button_is_saved_and_is_undone_whole(seed, lang):
    random, reader = Random(seed), pq_sample(lang=lang)
    positions = {0: reader.panel.position}
    ours = ("play", "plan_", "race", "form.", "seats.", "aid.", "screen.close")
    for _ in range(120):
        buttons = [
            each
            for each in reader.all(Button)
            if each.action.startswith(ours) or each.args.get("drawer") in ("turn", "fighter")
        ]
        in_card = reader.panel.screen.drawer in ("turn", "fighter")
        controls = reader.all((Choice, Toggle, NumberField)) if in_card else []
        match block := random.choice([*buttons, *controls, *[main(reader)] * 4]):
            case Button():
                reader.send(call=block.action, args=dict(block.args), seed=random.getrandbits(30))
            case Choice():
                reader.send(set=block.field, value=random.choice(block.options).value)
            case Toggle():
                reader.send(set=block.field, value=not block.value)
            case NumberField():
                reader.send(type=block.field, text=str(random.randint(11, 19)))
        positions[reader.panel.log.done] = reader.panel.position
    assert len(positions) > 4
    assert pq_sample(reader.saved).panel.position == reader.panel.position
    for done in reversed(range(reader.panel.log.done)):
        assert reader.send(call="undo", args={}, seed=1).panel.position == positions[done]


@pytest.mark.parametrize("leaving", ["For all monsters", "Roll the rest"])
def test_one_tap_leaves_the_monsters_real_dice_to_the_book(leaving):
    monsters = [pq.Fighter(0, 0, name=f"Rat {n}", side="monsters") for n in range(3)]
    position = pq.Fight([*monsters, pq.Fighter(0, 0, name="Ana")]).position
    reader = Reader(PostQuimeriaEncounter(position=position, real_dice=True), "en")
    reader.press("Reveal the plans").press("Resolve it all at once").press(leaving)
    if leaving == "For all monsters":
        assert "Ana" in reader.panel.form.rolling.wanted.who
        reader.press("Roll it for me")
    assert sum(each.kind == "attacks" for each in reader.panel.told.steps) == 4


def test_the_dock_tells_a_turns_harm_before_its_moves():
    poison = pq.Effect("Poison", wounds=1)
    rat = pq.Fighter(2, 2, name="Rat", side="monsters", place=4, effects=(poison,))
    position = pq.Fight([pq.Fighter(5, 5, name="Ana"), rat]).position
    reader = Reader(PostQuimeriaEncounter(position=position)).press(REVEAL).press(RESOLVE)
    harm, rest = result(reader).splitlines()
    assert (harm, "Ana closes in" in rest) == ("Wounds: Rat\xa0+1.", True)
