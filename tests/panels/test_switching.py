"""Nothing that is passing or half done in one fight turns up in another."""

import pytest

from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.resolver import hq2
from hqwidgets.ui.blocks import Button
from tests.fights import hq2_sample, pq_sample
from tests.panels.test_fight_list import create, download, go_to, load, options
from tests.panels.test_workshop import editor, holding
from tests.reader import Reader, call


def by_list(reader, table):
    call(reader, "fights.open", fight=number_of(table, reader, "a"))


def by_new(reader, _):
    call(reader, "fights.create", cast="sample", lang="en")


def by_deleting(reader, table):
    call(reader, "fights.delete", fight=number_of(table, reader, "b"))


def by_file(reader, table):
    editor(reader.shelf).upload("Open a saved file", download(create(table(), "c"))).press(
        "Load it"
    )
    reader.recall()


def by_another_tab(reader, table):
    by_list(table(reader.shelf), table)
    reader.recall()


def number_of(table, reader, name):
    tab = call(table(dict(reader.shelf)), "screen.open", drawer="fights")
    return next(row.number for row in tab.panel.fights.shown.rows if row.name == name)


@pytest.mark.parametrize("way", ["sample", "prepared", "deleting", "file", "tab"])
def test_a_critical_that_waits_stays_in_its_own_fight(way):
    shelf = holding(hq2.Rules(criticals=True, critical_rows=[hq2.Row(1, "death")]))
    reader = create(create(hq2_sample(shelf), "a"), "b").press("Close")
    assert call(reader, "roll").button("Accept")
    {
        "sample": lambda: reader.menu("Fights").press("The sample fight"),
        "prepared": lambda: go_to(reader, "a"),
        "deleting": lambda: options(reader, "b").press("Delete").press("Close"),
        "file": lambda: load(reader, download(create(hq2_sample(), "c"))),
        "tab": lambda: (go_to(Reader(Encounter(), shelf=shelf), "a"), reader.recall()),
    }[way]()
    actions = {each.action for each in reader.all(Button)}
    assert ("roll" in actions, "ending.accept" in actions) == (True, False)
    if way != "deleting":
        assert not go_to(reader, "b").press("Dismiss").session.refusal


@pytest.mark.parametrize("way", [by_list, by_new, by_deleting, by_file, by_another_tab])
@pytest.mark.parametrize("table", [hq2_sample, pq_sample])
def test_a_twin_fight_gets_none_of_what_was_begun(table, way):
    reader = create(create(table(), "a"), "b").press("Close")
    untouched, who = reader.panel, reader.panel.fight.fighters[0].name
    if table is hq2_sample:
        call(call(reader, "aid.open", who=who), "real.open").send(set="ending.die", value="skull")
        begun = ["aid", "real", "ending", "bearing", "sheet"]
    else:
        call(call(reader, "seats.select", who=who), "aid.choose_side", side="monsters")
        call(reader, "form.open_change", who=who)
        begun = ["aid", "seats", "form", "bearing", "sheet"]
    call(reader, "screen.open", drawer="fighter", who=who).send(set="bearing.secretly", value=True)
    call(reader, "sheet.new", side="monsters", stem="Newcomer")
    assert all(getattr(reader.panel, each) != getattr(untouched, each) for each in begun)
    assert call(reader, "clear_log").session.refusal
    assert reader.send(type="sheet.draft.attack", text="x").session.typos
    way(reader, table)
    for tab in reader, table(reader.saved):
        assert [e for e in begun if getattr(tab.panel, e) != getattr(untouched, e)] == []
        assert (tab.panel.screen.about, tab.session.typos, tab.session.refusal) == ("", (), None)


@pytest.mark.parametrize("table", [hq2_sample, pq_sample])
def test_a_question_is_not_answered_in_another_fight_but_the_partys_sheet_stays_open(table):
    reader = create(create(table(), "a"), "b")
    call(reader, "sheet.new", side="heroes", stem="Newcomer", home="party")
    assert call(reader, "clear_log").session.refusal
    by_another_tab(reader, table)
    assert reader.session.refusal is None
    assert reader.panel.sheet.draft == table(reader.saved).panel.sheet.draft is not None
