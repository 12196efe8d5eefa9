"""Match-ups that are estimated: parties, criticals and own effects."""

from dataclasses import replace

import pytest

from hqwidgets import FightOdds as Widget
from hqwidgets.figures.matchup import FIGURES
from hqwidgets.locales import translator
from hqwidgets.panels.odds.games import MONK, OGRE, FightOdds, PostQuimeriaFightOdds
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.storage import envelope
from hqwidgets.ui.blocks import Answer, Fold, Note, Table
from tests.reader import Reader
from tests.released import internals
from tests.released.release_1 import LINKS

ELF, DWARF = hq2.Character("Elf", 12, 9, 14), hq2.Character("Dwarf", 12, 12, 20)
VENOM = hq2.Effect("Venom", drain=5, turns=3)
FANGED = replace(OGRE, weapons=(hq2.Weapon(name="Fangs", inflicts=VENOM),))


def rats(how_many, attack=8):
    return tuple(hq2.Character(f"Rat {n + 1}", attack, 6, 6, "monsters") for n in range(how_many))


def party(how_many=5, **more):
    return FightOdds(first=(ELF, DWARF), second=rats(how_many), **more)


def percent(text):
    return int(text.strip("<>%"))


def fights(reader):
    return reader.panel.estimate.found.fights


def titles(reader):
    return [each.title.partition(" · ")[0] for each in reader.all(Fold) if each.informs]


def test_a_party_has_an_answer_at_once_which_sharpens_by_itself():
    reader = Reader(party())
    assert 0 < fights(reader) < 1000
    assert "95% interval" in reader.one(Answer).detail
    known = hq2.simulate([ELF, DWARF], rats(5), seed=99)
    assert abs(percent(reader.wait().one(Answer).result) - 100 * known.first_wins) < 2.5
    assert "10,000 fights" in reader.one(Answer).detail
    for name, left, dies in (row.cells for row in reader.one(Table).rows):
        assert abs(percent(dies) - 100 * known.deaths[name]) < 2.5
        assert float(left) == pytest.approx(known.left[name], abs=0.4)
    label, found = reader.panel.result(translator("en"))
    assert (label, found.fights) == ("Elf and 1 more against Rat × 5", 10_000)


def test_a_stopped_estimate_stays_stopped_through_other_work_a_reload_and_a_link():
    reader = Reader(party()).press("One more Rat")
    job, played = reader.session.job, fights(reader.press("Stop"))
    assert fights(reader.send(work=job).press("Find the value").wait()) == played
    reloaded = Reader(party(), shelf=reader.saved)
    linked = internals.following(reader.press("Copy link").answer["link"])
    for each in (reloaded, linked):
        assert (titles(each)[-1], fights(each.wait())) == ("Rat × 6", played)
        assert "Stopped" in each.text
    assert fights(reloaded.press("Go on").wait(1)) > played


def test_each_match_up_of_a_page_comes_back_as_it_was_left_with_its_own_rules():
    shelf = Reader(party()).toggle("Play with criticals and fumbles").type("Attack", 9, 2).saved
    again = Reader(party(), shelf=shelf).recall().panel
    assert (again.second, again.rules.criticals) == (rats(5, attack=9), True)
    assert Reader(party(topic="fair"), shelf=shelf).panel.second == rats(5)


def test_the_sides_come_from_the_party_and_the_bestiary_with_their_gear():
    hero = replace(ELF, in_roster=True, weapons=(hq2.Weapon(3, name="Sting"),))
    records = {"roster/hq2": (hero, DWARF), "bestiary/hq2": (replace(FANGED, name="Spider"),)}
    reader = Reader(FightOdds(), shelf={k: envelope.dumped(v) for k, v in records.items()})
    ask = "Who? Such as “Orc x 3”"
    reader.press("Use my party").write(ask, "3 orcs", nth=1).press("Replace with Orc × 3")
    reader.write(ask, "spi", nth=1).press("Add Spider", nth=-1).press("One fewer Orc")
    assert titles(reader) == ["Elf", "Dwarf", "Orc × 2", "Spider"]
    assert (reader.panel.first[0], reader.panel.second[-1].inflicts) == (hero, [VENOM])
    assert "Fangs" in reader.text
    assert "from 1 to 20" in reader.write(ask, "Orc x 18", nth=1).press("Add Orc × 18").text
    assert titles(reader.press("Remove Orc")) == ["Elf", "Dwarf", "Spider"]


@pytest.mark.parametrize(
    ("duel", "thing"),
    [({"second": (FANGED,)}, "Venom"), ({"rules": hq2.Rules(criticals=True)}, "criticals")],
)
def test_a_duel_never_leaves_anything_out_in_silence(duel, thing):
    reader = Reader(FightOdds(**duel)).press("Draw the map").press("Find the value").wait()
    known = hq2.simulate([MONK], reader.panel.second, rules=reader.panel.rules, seed=99)
    assert abs(percent(reader.one(Answer).result) - 100 * known.first_wins) < 2.5
    assert abs(known.first_wins - 0.833) > 0.05
    assert f"would leave out {thing}, so this is an estimate" in reader.text
    assert any(f"exact odds, which leave out {thing}" in each.text for each in reader.all(Note))
    assert "Wins, estimated from" in reader.all(Table)[-1].caption


def test_a_tactic_is_chosen_for_one_side_and_changes_the_estimate():
    cast = (pq.Fighter(6, 9, name="A"),), (pq.Fighter(6, 9, name="B"),)
    reader = Reader(PostQuimeriaFightOdds(first=cast[0], second=cast[1]))
    reader.choose("What they force", "Row 19", nth=1).wait()
    known = pq.simulate(*cast, second_tactic=pq.Tactic(force=19), seed=99).first_wins
    assert abs(percent(reader.one(Answer).result) - 100 * known) < 2.5
    assert known > 0.6
    assert reader.press("Swap sides").panel.first_tactic == pq.Tactic(force=19)


def test_the_fair_number_of_rats_is_the_best_of_all_and_can_be_used():
    wins = {n: hq2.simulate([ELF, DWARF], rats(n), fights=500).first_wins for n in range(1, 9)}
    best = min(wins, key=lambda n: abs(wins[n] - 0.85))
    reader = Reader(party(1, wanted=85)).choose("Score to change", "Rat 1: how many")
    reader.press("Find the value").wait().press(f"Use {best}")
    assert reader.panel.second == rats(best)


def test_a_fair_score_is_given_to_every_rat():
    reader = Reader(party(3)).press("Find the value").wait()
    attack = int(reader.all(Answer)[-1].result)
    misses = [
        abs(hq2.simulate([ELF, DWARF], rats(3, attack + by), fights=2000).first_wins - 0.5)
        for by in (0, -1, 1)
    ]
    assert misses[0] == min(misses)
    assert reader.press(f"Use {attack}").panel.second == rats(3, attack)


def test_an_even_duel_in_which_both_may_fall_is_already_fair():
    twins = [(pq.Fighter(9, 3, name=name),) for name in "AB"]
    odds = pq.fight_odds(*twins[0], *twins[1])
    reader = Reader(PostQuimeriaFightOdds(first=twins[0], second=twins[1]))
    answer, each = reader.press("Find the value").wait().all(Answer)[-1], f"{odds.first_wins:.1%}"
    assert odds.both_fall > 0.15
    assert (answer.result, answer.detail) == ("9", f"A wins {each}, and B {each}.")


def test_release_1s_estimate_and_fair_value_are_worked_out_again():
    reader = internals.following(LINKS["PostQuimeriaFightOdds 1"]).wait()
    assert (fights(reader), reader.panel.fair.best.second > 0) == (10_000, True)
    assert not internals.following(LINKS["PostQuimeriaFightOdds 2"]).session.job


def test_a_notebook_may_change_one_of_a_kind():
    widget, mixed = Widget(ELF, rats(2)), (rats(2, attack=20)[0], rats(2)[1])
    widget.second = mixed
    assert widget.second == mixed


@pytest.mark.parametrize("topic", FIGURES)
def test_a_figure_draws_whatever_the_tool_leaves_and_nothing_of_an_open_fight(topic):
    for panel in (party(), FightOdds(), PostQuimeriaFightOdds()):
        assert Reader(panel, "es", figure=topic).text
    reader = Reader(party(), figure=topic).open_tool().press("Play this fight")
    assert "Rat" not in reader.send(call="$figure", args={}).text
