import pytest

from hqwidgets import DiceRoller, Encounter, HouseRulesEditor, PostQuimeriaEncounter, TableAttack
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq


def press(widget, action, **args):
    widget._handle_custom_msg({"call": action, "args": args, "seed": 1, "id": "a"}, [])


def test_the_editors_value_pins_any_widget_and_the_others_follow_it():
    editor, follower = HouseRulesEditor(), DiceRoller(attack=5, defence=0)
    pinned = DiceRoller(attack=5, defence=0, rules=editor.value)
    editor._handle_custom_msg({"set": "rules.hq2.criticals", "value": True, "id": "a"}, [])
    assert (follower.mean_damage, pinned.mean_damage) == (2.5 + 10 / 32, 2.5)
    assert DiceRoller(rules=editor.rules).rules == hq2.Rules(criticals=True)
    editor.rules = pq.Rules(tables="table-free")
    assert TableAttack(rules=editor.value).rules.tables == "table-free"
    assert HouseRulesEditor().value.hq2.criticals


def test_a_fight_goes_through_a_file_with_its_log(tmp_path):
    pair = [
        hq2.Character("Elf", 30, 24, 60, in_roster=True),
        hq2.Character("Orc", 3, 0, 99, "monsters"),
    ]
    fight = Encounter(fighters=pair, rules=hq2.Rules(halves="down"))
    press(fight, "roll")
    fight.save(tmp_path / "fight.json")
    other = Encounter(lang="es")
    other.load(tmp_path / "fight.json")
    assert (other.fighters, other.rules) == (fight.fighters, fight.rules)
    assert "Elf ataca a Orc" in other.markdown()
    other.undo()
    assert list(other.fighters) == pair != list(fight.fighters)


def test_a_refused_file_changes_nothing(tmp_path):
    (tmp_path / "other.json").write_text("[]")
    fight = PostQuimeriaEncounter(lang="es")
    fighters = fight.fighters
    with pytest.raises(ValueError, match="no lo ha guardado este libro"):
        fight.load(tmp_path / "other.json")
    assert fight.fighters == fighters


def test_reset_goes_back_to_the_opening_roll():
    roller = DiceRoller(attack=54, seed=3)
    blows = roller.blows
    roller.attack = 5
    press(roller, "$reset")
    assert (roller.attack, roller.blows) == (54, blows)
