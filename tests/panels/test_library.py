"""The GM's tables, and everything that uses them."""

import json

import pytest

import hqwidgets
from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.odds.games import PostQuimeriaFightOdds
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.storage import envelope
from tests.fights import pq_sample
from tests.reader import Reader

MENU = "Table for attacks"


def editor(shelf):
    return Reader(HouseRulesEditor(), shelf=shelf)


def add(shelf, name, text):
    editor(shelf).upload("Open a table", f"1+,0,{text}", f"{name}.csv").press("Keep this table")
    return shelf


def rewrite(shelf, name, new_name, text):
    reader = editor(shelf).press(f"Edit: {name}").write("Name", new_name)
    reader.choose("Change a row", "Row 1: 1").write("What happens", text).press("Keep this table")


def pinned(shelf):
    return pq_sample(shelf).send(set="rules.edged_eleven", value="always-wounds")


def hounds_sheet(shelf):
    return pq_sample(shelf).press("More about Hound").press("Edit Hound")


def give_hound(shelf, name):
    reader = hounds_sheet(shelf).choose(MENU, name)
    return reader.send(set="sheet.draft.in_roster", value=True).press("Save")


def a_turn(shelf):
    """What is told of the next turn, played on a copy."""
    reader = pq_sample(dict(shelf)).press("Reveal the plans").press("Resolve it all at once")
    return reader.press("Read the blows").text


def menu(shelf):
    options = hounds_sheet(dict(shelf)).control(MENU).options[1:]
    return {each.label: each.chosen for each in options}


def library(shelf):
    return {each.name: each.row(1).text for each in editor(shelf).panel.tables}


@pytest.fixture(params=["today", "release 1"])
def shelf(request):
    """The hound, who is in the roster, reads the table Leech in a fight with rules of its own."""
    shelf = {}
    if request.param == "today":
        pinned(add(shelf, "Leech", "Nip"))
    else:
        tables = [pq.Table([pq.Row(1, 1, 0, "Nip")], "Leech")]
        shelf["rules"] = envelope.dumped(HouseRules(postquimeria=pq.Rules(own_tables=tables)))
        own = pq.Rules(edged_eleven="always-wounds", own_tables=tables)
        shelf["rules/postquimeria"] = envelope.dumped(own)
    give_hound(shelf, "Leech")
    return shelf


def test_a_fight_with_rules_of_its_own_sees_new_tables_and_keeps_its_switches(shelf):
    pq_sample(shelf).send(set="rules.tables", value="own")
    add(add(shelf, "Bat", "Flap"), "ranged", "Twang")
    assert menu(shelf) == {"Leech": True, "Bat": False}
    assert "Twang" in a_turn(shelf)
    rewrite(shelf, "ranged", "Bows", "Thud")
    assert "Thud" in a_turn(shelf)
    assert pq_sample(shelf).panel.rules.edged_eleven == "always-wounds"


def test_a_renamed_table_keeps_its_users_even_from_a_new_one_of_the_old_name(shelf):
    rewrite(shelf, "Leech", "Slug", "Slurp")
    add(shelf, "Leech", "Nip")
    assert menu(shelf) == {"Slug": True, "Leech": False}
    assert "Slurp" in a_turn(shelf)
    odds = Reader(PostQuimeriaFightOdds(), shelf=shelf)
    assert (
        "Slug"
        in odds.send(
            call="join", args={"side": "second", "who": "Hound", "alone": True}, seed=1
        ).text
    )


def test_a_deleted_table_stays_with_its_users_as_last_edited_and_undo_goes_on(shelf):
    rewrite(shelf, "Leech", "Slug", "Slurp")
    editor(shelf).press("Remove: Slug").press("Yes, go ahead")
    assert library(shelf) == {}
    assert "Slurp" in a_turn(shelf)
    assert pq_sample(shelf).panel.roster.fighters[-1].table.name == "Slug"
    pq_sample(shelf).press("Undo").press("Undo")
    assert "Slurp" not in a_turn(shelf)
    pq_sample(shelf).press("Redo").press("Redo")
    assert "Slurp" in a_turn(shelf)


def test_a_file_brings_its_tables_and_loses_none_of_the_receivers(shelf):
    file = pq_sample(shelf).menu("Backup").press("Download the file").answer["download"]["text"]
    stranger = add(add({}, "Leech", "Chomp"), "Bat", "Flap")
    rewrite(shelf, "Leech", "Leech", "Slurp")
    for receiver, kept in (
        (stranger, {"Leech 2": "Chomp", "Bat": "Flap"}),
        (shelf, {"Leech 2": "Slurp"}),
    ):
        for _ in range(2):
            editor(receiver).upload("Open a saved file", file).press("Load it")
            assert library(receiver) == {"Leech": "Nip", **kept}
        assert "Nip" in a_turn(receiver)


def test_an_example_with_a_switch_of_its_own_follows_the_table_that_it_picked(shelf):
    reader = Reader(TableAttack(), shelf=shelf).choose(MENU, "Leech")
    reader.send(set="rules.edged_eleven", value="always-wounds")
    rewrite(shelf, "Leech", "Slug", "Slurp")
    assert "Slurp" in reader.recall().text


def test_the_players_of_a_fight_with_rules_of_its_own_get_no_secret_table(shelf):
    assert "Leech" not in json.dumps(pq_sample(shelf).send(players=True).recall().answer["state"])


@pytest.mark.parametrize("widget", [hqwidgets.TableAttack, hqwidgets.PostQuimeriaEncounter])
def test_a_widget_that_was_given_tables_keeps_them(widget):
    def rules(text):
        return pq.Rules(tables="own", own_tables=[pq.Table([pq.Row(1, 1, 0, text)], "A", "edged")])

    given, bare = widget(rules=rules("Mine")), widget(rules=pq.Rules(tables="own"))
    hqwidgets.HouseRulesEditor(rules=rules("Shelved"))
    assert (given.rules, bare.rules) == (rules("Mine"), rules("Shelved"))


def test_an_id_is_the_same_every_time_and_no_part_of_a_comparison():
    assert (shelf := add({}, "Leech", "Nip")) == add({}, "Leech", "Nip")
    assert editor(shelf).panel.tables == (pq.Table([pq.Row(1, 1, 0, "Nip")], "Leech"),)
