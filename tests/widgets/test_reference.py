import inspect
import re
from importlib import import_module

import pytest

import hqwidgets
from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.widgets import reference


@pytest.mark.parametrize(
    ("section", "module"), [each for each in reference.MODULES.items() if "moves" not in each[0]]
)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_reference_lists_every_public_name_and_no_other(lang, section, module):
    listed = [each.term for each in reference.listing(translator(lang), section).entries]
    assert sorted(listed) == sorted(import_module(module).__all__)


@pytest.mark.parametrize(("game", "section"), [(hq2, "hq2-moves"), (pq, "pq-moves")])
def test_the_reference_lists_the_moves_that_a_fight_can_offer(game, section):
    offered = set(re.findall(r"moves\.([A-Z]\w+)", inspect.getsource(game.Fight)))
    listed = {each.term for each in reference.listing(translator("en"), section).entries}
    assert offered == listed - {"Afflict", "Heal", "Hurt", "Join", "Leave", "Lift"}


def test_arguments_come_from_the_code():
    entries = {e.term: e.aside for e in reference.listing(translator("en"), "hq2").entries}
    assert entries["run_odds"] == "(dice, face='skull')"


@pytest.mark.parametrize("rules", [hq2.Rules(halves="down"), pq.Rules()])
@pytest.mark.parametrize("name", ["FirstFight", "Practice"])
def test_a_widget_of_both_games_takes_either_games_rules(name, rules):
    assert getattr(hqwidgets, name)(rules=rules).rules.part(type(rules)) == rules


@pytest.mark.parametrize("name", ["FacingBoard", "FightOdds", "HouseRulesEditor", "WoundTimer"])
def test_every_choice_that_the_reference_offers_is_taken(name):
    [entry] = (e for e in reference.listing(translator("en"), "widgets").entries if e.term == name)
    argument, options = re.search(r"`(scene|topic)`: (.*?)\.", entry.text).groups()
    offered = re.findall(r'"([\w-]+)"', options)
    widgets = [getattr(hqwidgets, name)(**{argument: option}) for option in offered]
    assert len(widgets) > 1
    assert argument == "scene" or [each.topic for each in widgets] == offered
