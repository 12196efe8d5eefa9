import subprocess
import sys

import ipywidgets
import pytest

import hqwidgets
from hqwidgets import DiceRoller
from hqwidgets.resolver import hq2


def test_importing_the_package_leaves_jupyter_alone():
    code = "import sys, hqwidgets.runtime.wire; from hqwidgets import site; "
    code += "sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_seed_decides_only_the_opening_roll():
    assert DiceRoller().damage is None
    first, second = (DiceRoller(attack=54, defence=40, seed=3) for _ in range(2))
    assert first.blows == second.blows
    first.roll()
    second.roll()
    assert first.blows != second.blows


def test_observers_see_inputs_and_results_that_agree():
    roller, seen = DiceRoller(attack=2, defence=0), []
    roller.observe(lambda change: seen.append((roller.attack, change.new)), "mean_damage")
    roller.observe(lambda change: seen.append((change.new, roller.mean_damage)), "attack")
    roller.attack = 10
    assert seen == [(10, 5.0), (10, 5.0)]


def test_links_work_both_ways():
    slider, roller = ipywidgets.IntSlider(30), DiceRoller(defence=0)
    ipywidgets.link((slider, "value"), (roller, "attack"))
    assert roller.mean_damage == 15
    roller._handle_custom_msg({"type": "attack", "text": "8", "id": "a"}, [])
    assert (slider.value, roller.mean_damage, roller._frame["answered"]) == (8, 4, "a")


def test_an_observer_may_change_the_widget_again():
    roller = DiceRoller(attack=2, defence=0)
    roller.observe(lambda _: setattr(roller, "attack", min(roller.attack, 6)), "attack")
    roller.attack = 50
    assert (roller.attack, roller.mean_damage) == (6, 3)


def test_bad_input_is_a_value_error_in_the_widgets_language_and_changes_nothing():
    hqwidgets.set_language("es")
    roller = DiceRoller(attack=3)
    with pytest.raises(ValueError, match="attack: Escribe un número entero entre 0 y 2000"):
        roller.attack = -1
    assert roller.attack == 3
    with pytest.raises(ValueError, match="shield: Choose one of these: white, black"):
        DiceRoller(shield="red", lang="en")
    with pytest.raises(ValueError, match="lang"):
        roller.lang = "fr"
    with pytest.raises(TypeError, match="no input named 'atack'"):
        DiceRoller(atack=3)


def test_language_and_rules_are_traits():
    roller = DiceRoller(attack=5, defence=0)
    roller.lang = "es"
    assert repr(roller) == "DiceRoller: 5A contra 0D, con escudos blancos"
    assert (roller.rules, roller.mean_damage) == (None, 2.5)
    roller.rules = hq2.Rules(criticals=True)
    assert roller.mean_damage == 2.5 + 10 / 32
    roller.rules = None
    assert (roller.rules, roller.mean_damage) == (None, 2.5)


def test_a_timer_starts_at_its_total_and_steps_from_python():
    timer = hqwidgets.WoundTimer(total=45, wounds=["light", "serious"])
    assert (timer.body, timer.dies_on) == (45, 3)
    timer.next_turn()
    assert (timer.turn, timer.body, timer.health.body) == (1, 25, 25)
    timer.undo()
    timer.wounds = ["light"]
    assert (timer.turn, timer.dies_on, timer.wounds) == (0, 9, (hq2.Wound("light"),))


def test_the_monks_attack_can_drive_a_roller():
    monk, roller = hqwidgets.MartialArts(), DiceRoller()
    ipywidgets.dlink((monk, "attack"), (roller, "attack"))
    assert roller.attack == 54
    monk.weapons = []
    assert roller.attack == 42
