"""Which rules a fight is played under, and how the BM's rulings are told."""

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.resolver import hq2
from tests.fights import hq2_sample
from tests.reader import Reader

CRITICALS = "Play with criticals and fumbles"
RULES = "This fight's rules"


def after_a_run_of_10():
    """Two attacks on a minor orc, both typed in. The first has a run of 10."""
    elf = hq2.Character("Elf", 30, 24, 60, extra_attacks=1)
    orc = hq2.Character("Orc", 9, 9, 40, "monsters", minor=True)
    position = hq2.Fight([elf, orc]).position
    reader = Reader(Encounter(position=position)).menu(RULES).toggle(CRITICALS)
    reader.press("Close").press("Enter real dice")
    for blow, counts in enumerate([(12, 10, 2, 1), (7, 2, 1, 1)]):
        for at, count in enumerate(counts):
            field = f"real.counts.{blow}.{at // 2}.{('scored', 'run')[at % 2]}"
            reader.send(type=field, text=str(count))
    return reader.press("Use these dice")


def test_a_changed_critical_is_told_as_changed_and_the_second_attack_waits_with_its_dice():
    reader = after_a_run_of_10()
    assert "Elf deals 10 damage to Orc" in reader.text
    reader.press("Change the ruling").choose("What Orc suffers", "A light wound").press("Accept")
    assert "The BM rules for Orc: A light wound" in reader.text
    assert "Death" not in reader.text
    assert "Elf deals 6 damage to Orc" in reader.press("Use the dice you entered").text


def test_a_fight_saved_under_the_books_rules_keeps_them_at_another_table():
    file = hq2_sample().menu("Backup").press("Download the file").answer["download"]["text"]
    shelf = Reader(HouseRulesEditor()).toggle(CRITICALS).saved
    reader = hq2_sample(shelf).menu("Backup").upload("Open a saved file", file).press("Load it")
    assert not hq2_sample(shelf).panel.rules.criticals
    assert Reader(HouseRulesEditor(), shelf=shelf).panel.rules.hq2.criticals
    assert reader.menu("Use my house rules").panel.rules.criticals


def test_a_fight_with_rules_of_its_own_can_always_follow_the_house_rules_again():
    shelf = {}
    hq2_sample(shelf).menu(RULES).toggle(CRITICALS).toggle(CRITICALS).menu("Use my house rules")
    Reader(HouseRulesEditor(), shelf=shelf).toggle(CRITICALS)
    assert hq2_sample(shelf).panel.rules.criticals
