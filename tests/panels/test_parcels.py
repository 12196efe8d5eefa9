"""The big parts of a state cross to the page once."""

import json
from random import Random

import pytest

from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.runtime import parcels, wire
from hqwidgets.runtime.session import Session
from hqwidgets.storage import envelope
from hqwidgets.storage.shelf import Shelf
from tests.page import Page


def rules(letters):
    tables = [
        pq.Table([pq.Row(at, at, 1, letter * 2000) for at in range(50)], letter)
        for letter in letters
    ]
    return pq.Rules(own_tables=tables)


def stored(letters):
    return envelope.dumped(HouseRules(postquimeria=rules(letters)))


def parcels_on(shelf):
    return [key for key in shelf if key.startswith("~parcel/")]


def test_a_roll_carries_none_of_the_readers_tables():
    page = Page(TableAttack(), {"rules": stored("abc")}).send()
    assert page.exchanged > 300_000
    assert page.call("roll").exchanged < 30_000
    assert [key for key in page.shelf if not key.startswith("~")] == ["rules"]


def test_a_new_worker_fetches_the_parcels_and_answers_alike():
    page = Page(TableAttack(), {"rules": stored("abc")}).send()
    before = page.answer
    after = page.call("roll").answer
    wire._latest.clear()
    page.answer = before
    assert page.call("roll").answer == after
    assert wire.restore(after["state"], Shelf(page.shelf)).panel.rules == rules("abc")


def test_a_parcel_is_deleted_once_its_own_widget_cannot_go_back_to_it():
    shelf = {"rules": stored("ab")}
    page, other = Page(TableAttack(), shelf).send(), Page(TableAttack(), shelf).send()
    before, shelf["rules"] = page.answer["state"], stored("a")
    page.send()
    assert wire.restore(before, Shelf(shelf)).panel.rules == rules("ab")
    page.call("roll")
    assert len(parcels_on(shelf)) == 3
    assert wire.restore(other.answer["state"], Shelf(shelf)).panel.rules == rules("ab")


def test_a_notebooks_output_is_whole():
    session = Session(TableAttack(rules=rules("ab")))
    assert wire.restore(json.loads(wire.dumps(session))["state"]) == session


@pytest.mark.parametrize("seed", range(20))
def test_any_state_comes_back_as_it_went(seed, monkeypatch):
    monkeypatch.setattr(parcels, "BIG", 60)
    random, shelf, packer = Random(seed), Shelf(), parcels.Packer()

    def part(depth):
        if not depth:
            return random.choice([None, 7, 0.5, "ñ" * random.randrange(70)])
        items = [part(random.randrange(depth)) for _ in range(random.randrange(5))]
        return items if random.random() < 0.5 else dict(zip("abcd", items, strict=False))

    state, sent = {}, {}
    for _ in range(8):
        state = {**state, random.choice("xyz"): part(4)}
        sent = json.loads(json.dumps(parcels.wrapped(state, sent, shelf, packer)))
        assert parcels.unwrapped(sent, shelf) == state
