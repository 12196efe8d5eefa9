"""A GM's own effects and gear, at the two tables."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from hqwidgets.locales import translator
from hqwidgets.panels.fight.carrying import carried
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.library import without_secret_effects
from hqwidgets.storage.saves import HOUSE_RULES
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Button, Over
from hqwidgets.ui.drawings import Map
from tests.fights import MARKUP, hq2_sample, pq_sample
from tests.panels.postquimeria.test_table import RESOLVE, REVEAL
from tests.panels.test_hq2_table import table
from tests.panels.test_party import edit, fighter, with_party
from tests.reader import Reader, main, result, seat

ACID = hq2.Effect("Acid", defence=-1, turns=2)
FANG = hq2.Weapon(5, name="Fang", piercing=3, inflicts=ACID)
SCALE = hq2.Armour(4, name="Scale")
GEAR = hq2.Rules(effects=[ACID, hq2.Effect(MARKUP)], weapons=[FANG], armour=[SCALE])
ELF, ORC = hq2.Character("Elf", 20, 12, 30), hq2.Character("Orc", 9, 9, 40, "monsters")
POISON = "Poison · 3 turns"


def house(rules):
    (stock := Shelf()).store(HOUSE_RULES, HouseRules.of(rules))
    return dict(stock.out.writes)


def sample(game, rules=None):
    return (hq2_sample if game == "hq2" else pq_sample)(rules and house(rules))


def at_table(reader):
    while reader.all(Over):
        reader.press("Close")
    return reader


def put(reader, who, effect):
    return at_table(reader).press(f"More about {who}").press("Effects").press(effect)


def on_all(reader, effect):
    reader.menu("Heal or hurt")
    field = "aid.patients" if isinstance(reader.panel, Encounter) else "aid.who"
    reader.send(set=field, value=[each.name for each in reader.panel.fight.living])
    return reader.press("Effects").press(effect)


def chips(reader, who):
    return [each.text for each in seat(reader, who).chips if each.mark.endswith("effect")]


def test_an_effect_is_a_chip_and_a_mark_that_counts_down_and_is_lifted():
    reader = put(hq2_sample(), "Barbarian", POISON)
    assert chips(reader, "Barbarian") == [POISON]
    assert [e.name for e in reader.one(Map).tokens if "affected" in e.marks] == ["Barbarian"]
    reader.press("Next")
    assert chips(reader, "Barbarian") == ["Poison · 2 turns"]
    assert seat(reader, "Barbarian").value == "88/90"
    assert chips(reader.press("More about Barbarian").press("Lift Poison"), "Barbarian") == []


def test_a_row_counts_the_effects_that_it_has_no_room_for():
    reader = sample("hq2", GEAR)
    for effect in (POISON, MARKUP, "Acid · 2 turns", "Blessed · 3 turns"):
        put(reader, "Orc", effect)
    assert chips(reader, "Orc") == ["Poison 3", MARKUP, "+2"]
    assert seat(reader, "Orc").line == "37A, 26D"  # 34 + 3, and 24 + 3 − 1
    assert MARKUP not in reader.press("More about Orc").text


def test_players_see_an_enemys_effect_only_once_it_is_shown():
    reader = put(hq2_sample(), "Orc", POISON).menu("Player view")
    assert not chips(reader, "Orc")
    assert "affected" not in str(reader.one(Map))
    reader.press("Back to the game master's view").press("More about Orc")
    reader.press("Show the players: Poison").menu("Player view")
    assert chips(reader, "Orc") == [POISON]
    assert "affected" in str(reader.one(Map))


def test_an_effect_can_go_on_a_hero_in_secret():
    reader = hq2_sample().press("More about Barbarian").press("Effects")
    reader.toggle("Keep it from the players").press(POISON).press("Next").menu("Player view")
    assert seat(reader, "Barbarian").value == "88/90"
    seen = str([reader.answer["state"], reader.view])
    assert not [word for word in ("Poison", "own-effects") if word in seen]


def test_many_bearers_are_one_entry_and_one_sentence():
    orcs = [replace(ORC, name=f"Orc {n}", effects=()) for n in range(6)]
    reader = on_all(table(*orcs, ELF), POISON)
    assert reader.panel.log.done == 1
    assert result(reader) == "Poison (house effect): takes hold of 7 fighters."
    on_all(reader, "Stunned · 1 turn").press("Play the monsters")
    assert result(reader).splitlines() == [
        "Poison (house effect): drains 2 from 6 fighters. "
        "Stunned (house effect): ends for 6 fighters; 5 fighters lose a turn.",
        "Stunned (house effect): Elf loses this turn.",
    ]
    assert fighter(reader, "Elf").body == 30
    assert main(reader) == "Next turn"


def test_an_effect_that_hurts_and_ends_names_its_bearers_once():
    sting = [hq2.Effect("Sting", drain=1, turns=1)]
    orcs = [replace(ORC, name=f"Orc {n}", effects=sting) for n in (1, 2)]
    told = result(table(*orcs, ELF).press("Play the monsters"))
    assert "Sting (house effect): drains 1 from Orc 1 and Orc 2; then ends." in told


def test_a_turns_toll_is_one_sentence_about_its_bearer():
    elf = replace(ELF, effects=[hq2.Effect("Veneno", drain=2)])
    reader = Reader(Encounter(position=hq2.Fight([elf, ORC]).position), "es").press("Siguiente")
    assert "Elf acaba el turno y pasa de 30 a 28 pc." in result(reader)


def test_one_with_no_attacks_is_told_why_and_the_monsters_pass_over_it():
    numb = [hq2.Effect("Numb", attacks=-1)]
    reader = table(replace(ELF, effects=numb), replace(ORC, effects=numb))
    assert "Elf has no attacks while Numb lasts" in reader.text
    reader.press("Next turn").press("Play the monsters")
    assert (reader.panel.fight.up, fighter(reader, "Elf").body) == ("Elf", 30)


def test_movement_obeys_or_says_that_there_is_no_score():
    slow = [hq2.Effect("Slow", movement=-2)]
    figures = [hq2.Figure("Elf", (0, 0)), hq2.Figure("Orc", (3, 0), "west", "monsters")]
    for movement, told in ((6, "Moved 0/4"), (None, "no score for Slow to change")):
        elf = replace(ELF, effects=slow, movement=movement)
        assert told in str(table(elf, ORC, board=hq2.Board(4, 1, figures=figures)).view)


def twice_with_acid(attack, defence, body):
    weapons = [hq2.Weapon(inflicts=ACID)]
    elf = replace(ELF, attack=attack, extra_attacks=1, weapons=weapons)
    return table(elf, hq2.Character("Orc", 9, defence, body, "monsters"))


def test_the_chance_of_a_kill_counts_the_defence_that_the_first_blow_takes():
    """One die against one black shield hurts 1/2 × 5/6 of the time, and against none 1/2."""
    assert main(twice_with_acid(1, 1, 2)).endswith(translator("en").percent(Fraction(5, 24)))


def test_real_dice_wait_for_a_defence_that_has_changed():
    reader = twice_with_acid(20, 9, 40).press("Enter real dice")
    for field, count in {"0.0": 10, "0.1": 2, "1.0": 7, "1.1": 9}.items():
        reader.send(type=f"real.counts.{field}.scored", text=str(count))
    assert "roll the defence again, now with 8 dice" in reader.press("Use these dice").text
    reader.press(main(reader)).send(type="real.counts.0.1.scored", text="1")
    assert fighter(reader.press("Use these dice"), "Orc").body == 40 - (10 - 2) - (7 - 1)


def test_a_ruling_names_what_its_row_inflicts():
    rows = [hq2.Row(3, "light-wound", inflicts=ACID)]
    reader = table(ELF, ORC, rules=hq2.Rules(criticals=True, critical_rows=rows))
    reader.press("Enter real dice")
    for field, count in {"0.scored": 5, "0.run": 3, "1.scored": 1, "1.run": 1}.items():
        reader.send(type=f"real.counts.0.{field}", text=str(count))
    assert "It inflicts Acid (house effect)" in reader.press("Use these dice").text
    assert "Acid 2" in chips(reader.press("Accept"), "Orc")


def test_a_sheet_takes_gear_by_name_and_an_odd_weapon():
    reader = edit(table(ELF, ORC, rules=GEAR), "Elf")
    reader.choose("Hand over one of your weapons", "Fang")
    reader.choose("Hand over some of your armour", "Scale").press("Save")
    assert seat(reader, "Elf").line == "25A, 16D"
    assert "25A" in main(reader)
    assert "6D" in main(reader)
    edit(reader, "Elf").press("Remove Fang").send(call="sheet.add", args={}, seed=1)
    reader.type("Piercing", 2).choose("Inflicts", "Acid").press("Save")
    assert fighter(reader, "Elf").weapons == (hq2.Weapon(piercing=2, inflicts=ACID),)


@pytest.mark.parametrize(
    ("game", "name"), [(Encounter, "Troll"), (PostQuimeriaEncounter, "Raider")]
)
def test_a_templates_effect_lasts_and_comes_with_each_copy(game, name):
    reader = Reader(game()).menu("The bestiary").press(f"Edit {name}")
    reader.choose("Add an effect", "Regeneration (our starter)").press("Save")
    at_table(reader.menu("Add fighters").press(f"Add {name} × 2"))
    assert chips(reader, f"{name} 1") == chips(reader, f"{name} 2") == ["Regeneration"]
    edit(put(reader, f"{name} 1", POISON), f"{name} 1").send(call="sheet.copy", args={}, seed=1)
    assert [each.name for each in reader.panel.sheet.draft.effects] == ["Regeneration"]


@pytest.mark.parametrize("game", [Encounter, PostQuimeriaEncounter])
def test_the_party_carries_effects_until_a_night_ends_those_that_count_turns(game):
    rows = "Name,Attack,Defence,Body,Effects\nAna,7,5,30,Blessed (until lifted)\nBo,7,5,30,"
    reader = put(with_party(game, rows).press("Bring in the whole party"), "Ana", POISON)
    assert "rest ends Poison. Blessed stays until you lift it." in reader.menu("The party").text
    ana, _ = reader.press("A night's sleep").panel.roster.party
    assert [each.name for each in ana.effects] == ["Blessed"]


def test_an_older_copy_carries_only_its_own_change_of_effects():
    curse, elf = hq2.Effect("Curse"), replace(ELF, in_roster=True)
    old = replace(elf, effects=[ACID])
    new = replace(elf, effects=[replace(ACID, turns=1), hq2.Effect("Mark")])
    [member] = carried([replace(elf, effects=[curse])], [old], [new])
    assert [each.name for each in member.effects] == ["Curse", "Mark"]


def duel(*effects):
    scout = pq.Fighter(7, 5, name="Scout", effects=effects, plan=pq.Plan("attack", target="Rat"))
    rat = pq.Fighter(0, 5, name="Rat", side="monsters", plan=pq.Plan("cover"))
    return Reader(PostQuimeriaEncounter(position=pq.Fight([scout, rat]).position))


def test_postquimeria_tells_an_effect_in_the_plan_the_outlook_and_the_blow():
    reader = duel(pq.Effect("Keen", attack=-2, advantage=True))
    assert seat(reader, "Scout").line.lower().endswith("advantage")
    assert "Attack 5 + 0 wounds against defence 5" in reader.press("More about Scout").text
    put(at_table(reader).press(REVEAL), "Scout", POISON)
    assert chips(reader, "Scout") == ["Keen", "Poison · next turn"]
    reader.press(RESOLVE)
    assert (chips(reader, "Scout"), fighter(reader, "Scout").wounds) == (["Keen", "Poison 3"], 0)
    reader.send(call="screen.open", args={"drawer": "latest"}, seed=1)
    card = str(
        next(each for each in reader.one(Over).blocks if getattr(each, "layout", "") == "card")
    )
    assert "Keen (house effect) gives advantage" in card
    assert "total" in card  # the effect's steps do not cut the blow in two


def test_the_stunned_have_no_action_in_postquimeria():
    reader = put(duel(), "Scout", "Stunned · 1 turn")
    assert seat(reader, "Scout").line.endswith("no action")
    assert "Scout loses the action" in reader.press(REVEAL).press(RESOLVE).text


def test_a_link_that_is_adopted_follows_the_house_whatever_the_libraries():
    link = put(sample("hq2", GEAR), "Orc", "Acid · 2 turns").menu("Copy link").answer["link"]
    reader = sample("hq2", hq2.Rules(effects=[hq2.Effect("Mine")])).send(link=link)
    reader.send(call="$adopt", args={}, seed=1)
    assert not reader.panel.pinned
    assert fighter(reader, "Orc").effects == (ACID,)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["hq2", "pq"])
def test_effects_survive_undo_redo_saving_a_backup_and_a_link(game, seed):
    random, reader = Random(seed), sample(game, GEAR)
    positions = {0: reader.panel.position}
    for turn in range(14):
        who = random.choice(reader.panel.fight.living).name
        at_table(reader).press(f"More about {who}")
        own = [
            e.name
            for e in reader.all(Button)
            if (e.name or "").startswith(("Lift", "Hide", "Show"))
        ]
        if own and random.random() < 0.6:
            reader.press(random.choice(own))
        elif turn % 3 == 1:
            at_table(reader).press(main(reader), seed=turn)
        else:
            offered = [e for e in reader.press("Effects").all(Button) if e.action == "bearing.put"]
            reader.press(random.choice(offered).label)
        positions[reader.panel.log.done] = reader.panel.position
    last, panel = at_table(reader).panel.position, type(reader.panel)
    assert any(each.effects for each in reader.panel.fight.fighters)
    for label in ["Undo"] * reader.panel.log.done + ["Redo"] * reader.panel.log.done:
        assert reader.press(label).panel.position == positions[reader.panel.log.done]
    assert Reader(panel(), shelf=reader.saved).panel.position == last

    file = reader.menu("Backup").press("Download the file").answer["download"]["text"]
    other = Reader(panel()).menu("Backup").upload("Open a saved file", file).press("Load it")
    assert other.panel.position == last
    linked = Reader(panel()).send(link=reader.menu("Copy link").answer["link"]).panel.fight
    sent = without_secret_effects(reader.panel.fight.fighters)
    assert [each.effects for each in linked.fighters] == [each.effects for each in sent]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_spreadsheet_keeps_effects_and_gear(lang):
    odd = hq2.Effect('2 "bad", (very); bad', drain=1)
    rules = replace(GEAR, effects=[ACID, odd])
    elf = replace(
        ELF,
        in_roster=True,
        weapons=[FANG, hq2.Weapon(3, 2, piercing=1, inflicts=odd)],
        worn=[SCALE, hq2.Armour(2)],
        effects=[replace(ACID, turns=1, secret=True), replace(odd, secret=False)],
    )
    reader = edit(table(replace(elf, in_roster=False), rules=rules), "Elf")
    reader.send(set="sheet.draft.in_roster", value=True).press("Save")
    args = {"home": "party", "lang": lang}
    file = reader.send(call="roster.download", args=args, seed=1).answer["download"]["text"]

    same = Reader(Encounter(), shelf=house(rules)).menu("The party")
    roster = same.upload("Open a spreadsheet", file).panel.roster
    assert (roster.offered, roster.remarks) == ((replace(elf, in_roster=False),), ())
    bare = Reader(Encounter()).menu("The party").upload("Open a spreadsheet", file)
    remarks, [read] = " ".join(bare.panel.roster.remarks), bare.panel.roster.offered
    assert all(f"“{name}”" in remarks for name in ("Fang", "Scale", "Acid", odd.name))
    assert read.scores() == replace(elf, effects=()).scores()


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        ("fang (9A),", "other numbers"),
        (",Poison (soon)", "“soon”, in brackets, is not understood"),
        (",Poison (0)", "Effects"),
    ],
)
def test_a_cell_that_does_not_fit_is_reported(cells, told):
    reader = Reader(Encounter(), shelf=house(GEAR)).menu("The party")
    reader.upload(
        "Open a spreadsheet", f"Name,Attack,Defence,Body,Weapons,Effects\nA,1,1,1,{cells}"
    )
    assert told in " ".join(reader.panel.roster.remarks)
