"""The list of named fights, what is half done in them, and the file that holds them all."""

import json
import random
from base64 import b64encode
from dataclasses import replace

import pytest

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.learning.practice import TOPICS
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.storage import envelope, pictures, saves
from hqwidgets.storage.codec import encode
from hqwidgets.ui.table import Seat
from tests import maps
from tests.fights import MARKUP, hq2_sample, pq_sample
from tests.reader import Reader

ELF, DWARF, MONK = (hq2.Character(n, 30, 24, 60, in_roster=True) for n in ("Elf", "Dwarf", "Monk"))
ORC = hq2.Character("Orc", 34, 24, 40, "monsters")
both_games = pytest.mark.parametrize("table", [hq2_sample, pq_sample])


class Watched(dict):
    """A shelf that notes what is read from it."""

    def __init__(self, records):
        super().__init__(records)
        self.read = []

    def get(self, key, default=None):
        self.read.append(key)
        return super().get(key, default)


def listed(reader):
    seats = reader.menu("Fights").all(Seat)
    return [
        each.name for each in seats if each.blocks[0] and each.blocks[0].action == "fights.open"
    ]


def options(reader, name):
    return reader.menu("Fights").press(f"More about {name}")


def create(reader, name, cast="The sample fight"):
    options(reader, reader.menu("Fights").press(cast).panel.name)
    return reader.write("Name of the fight", name).press("Rename")


def go_to(reader, name):
    return reader.menu("Fights").press(f"Open {name}")


def join(reader, fighter, instead_of=""):
    move = {"fighter": encode(fighter), "instead_of": instead_of}
    return reader.send(call="play", args={"kind": "Join", "move": move}, seed=1)


def note(reader, text):
    who = reader.panel.fight.fighters[0].name
    reader.send(call="screen.open", args={"drawer": "fighter", "who": who}, seed=1)
    return reader.send(set="screen.note", value=text).press("Close")


def bodies(fighters):
    return {each.name: each.body for each in fighters}


def download(reader):
    return reader.menu("Backup").press("Download the file").answer["download"]["text"]


def load(reader, text):
    return reader.menu("Backup").upload("Open a saved file", text).press("Load it")


@both_games
def test_each_fight_keeps_its_name_its_log_and_its_undo(table):
    reader = note(create(table(), "Crypt"), "first")
    note(create(reader, MARKUP), "second")
    reader = table(reader.saved)
    assert (listed(reader), "<img" in reader.text) == ([MARKUP, "Crypt"], False)
    assert go_to(reader, "Crypt").panel.fight.fighters[0].note == "first"
    assert reader.press("Undo").panel.fight.fighters[0].note == ""
    assert go_to(reader, MARKUP).panel.fight.fighters[0].note == "second"
    assert go_to(reader, "Crypt").press("Redo").panel.fight.fighters[0].note == "first"


def test_a_fight_keeps_its_own_rules_and_a_new_one_follows_the_house():
    reader = create(hq2_sample(), "Crypt").send(set="rules.criticals", value=True)
    assert not create(reader, "Bridge").panel.rules.criticals
    assert go_to(reader, "Crypt").panel.rules.criticals
    assert not go_to(hq2_sample(reader.saved), "Bridge").panel.rules.criticals


def test_a_fight_needs_a_name_that_fits():
    reader = options(create(hq2_sample(), "Crypt"), "Crypt")
    refusal = reader.write("Name of the fight", " ").press("Rename").session.refusal
    assert (refusal.field, refusal.message) == ("fights.name", "Give the fight a name.")
    assert reader.write("Name of the fight", "x" * 41).control("Name of the fight").error
    assert listed(hq2_sample(reader.saved)) == ["Crypt"]


@both_games
def test_deleting_the_only_fight_can_be_undone_after_a_reload(table):
    reader = options(note(create(table(), "Crypt"), "kept"), "Crypt").press("Delete")
    assert reader.panel.fight.fighters == ()
    reader = table(reader.saved).menu("Fights").press("Undo deleting “Crypt”")
    assert (listed(reader), reader.panel.fight.fighters[0].note) == (["Crypt"], "kept")


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_changes_leaves_the_list_that_a_plain_list_would_be(seed):
    rng, reader = random.Random(seed), create(pq_sample(), "a", "With nobody")
    names = ["a"]
    for new in "bcdefghijklm":
        at = rng.randrange(len(names))
        verb = rng.choice(["new", "Duplicate", "Move up", "Delete", "open"])
        if verb == "new":
            create(reader, new, "With nobody")
            names.insert(0, new)
        elif verb == "Duplicate":
            options(reader, names[at]).press(verb).write("Name of the fight", new).press("Rename")
            names.insert(at + 1, new)
        elif verb == "Move up" and at:
            options(reader, names[at]).press(verb)
            names.insert(at - 1, names.pop(at))
        elif verb == "Delete" and len(names) > 1:
            options(reader, names.pop(at)).press(verb)
        else:
            assert go_to(reader, names[at]).panel.name == names[at]
        assert listed(reader) == names[:8]


def test_a_picture_and_a_log_go_only_with_the_last_fight_that_uses_them():
    url, name = "data:image/png;base64," + b64encode(maps.png()).decode(), "crypt"
    battle = hq2.Fight([ELF], replace(hq2.Board(4, 4), picture=name)).position
    fight = saves.SavedFight(battle, name="Crypt")
    file = saves.written(saves.Save(hq2=saves.SavedGame(fight=fight), pictures={name: url}))
    reader = options(note(load(hq2_sample(), file), "x"), "Crypt").press("Duplicate")
    for spare in "ab":
        create(reader, spare, "With nobody")
    for doomed in ("Crypt", "a"):
        options(reader, doomed).press("Delete")
    assert reader.saved[pictures.key(name)] == url
    assert go_to(reader, "Crypt 2").press("Undo").panel.fight.fighters[0].note == ""
    for doomed in ("Crypt 2", "b"):
        options(reader, doomed).press("Delete")
    assert not [key for key in reader.saved if key.startswith(("picture/", "log/"))]


def two_nights():
    """Since the crypt was prepared, the elf is hurt, the dwarf is dead, and a monk has come."""
    reader = create(
        hq2_sample({"roster/hq2": envelope.dumped((ELF, DWARF))}), "Crypt", "With the party"
    )
    join(join(reader, ORC), replace(ELF, body=55), "Elf")
    create(reader, "Bridge", "With the party")
    join(join(reader, replace(ELF, body=20), "Elf"), replace(DWARF, body=0), "Dwarf")
    return join(reader, MONK)


def test_a_new_fight_has_the_living_party_and_asks_for_enemies():
    panel = two_nights().menu("Fights").press("With the party").panel
    assert (bodies(panel.fight.fighters), panel.screen.drawer) == ({"Elf": 20, "Monk": 60}, "add")


def test_a_prepared_fight_starts_with_the_party_as_it_stands():
    reader = options(two_nights(), "Crypt").press("Start with the party as it stands")
    assert bodies(reader.panel.fight.fighters) == {"Elf": 20, "Monk": 60, "Orc": 40}
    assert bodies(reader.press("Undo").panel.fight.fighters) == {"Elf": 55, "Dwarf": 60, "Orc": 40}
    assert bodies(reader.recall().panel.roster.fighters) == {"Elf": 20, "Dwarf": 0, "Monk": 60}


def test_opening_an_old_fight_and_undoing_in_it_leave_newer_wounds_alone():
    reader = two_nights()
    roster = reader.saved["roster/hq2"]
    assert (
        bodies(go_to(reader, "Crypt").press("Undo").press("Undo").panel.fight.fighters)["Elf"] == 60
    )
    assert reader.press("Redo").saved["roster/hq2"] == roster


def test_undoing_a_wound_just_taken_heals_it_in_the_roster_too():
    assert bodies(two_nights().press("Undo").press("Undo").panel.roster.fighters)["Dwarf"] == 60


def test_a_second_window_follows_a_switch():
    reader = two_nights()
    other = hq2_sample(reader.shelf)
    go_to(reader, "Crypt")
    assert (other.recall().panel.name, other.panel.position) == ("Crypt", reader.panel.position)


def test_a_long_list_is_paged_and_searched_from_its_index_alone():
    scene = pq.Fight([pq.Fighter(5, 5, name="Ana")]).position
    fights = tuple(saves.SavedFight(scene, name=f"Room {n}") for n in range(200))
    file = saves.written(saves.Save(postquimeria=saves.SavedGame(others=fights)))
    reader = pq_sample(shelf := Watched(load(pq_sample(), file).saved))
    shelf.read.clear()
    assert listed(reader) == [f"Room {n}" for n in range(8)]
    assert "9 to 16 of 200" in reader.press("Next page").text
    assert set(shelf.read) == {"fights/postquimeria"}
    assert reader.write("Find by name", "m 199").press("Open Room 199").panel.name == "Room 199"


def test_a_list_that_cannot_be_read_is_made_again():
    saved = create(create(create(hq2_sample(), "a"), "b"), "c").saved
    reader = hq2_sample(saved | {"fights/hq2": "{"})
    assert sorted(listed(reader)) == ["a", "b", "c"]
    assert go_to(reader, "a").panel.name == "a"


def test_a_parked_fight_that_cannot_be_read_blocks_nothing_and_is_kept():
    saved = create(create(hq2_sample(), "a"), "b").saved
    [key] = [key for key in saved if key.startswith("parked/")]
    reader = go_to(hq2_sample(saved | {key: "{"}), "a")
    assert (reader.panel.name, bool(reader.session.refusal)) == ("b", True)
    assert json.loads(download(reader))["unreadable"] == {key: "{"}


def test_a_deleted_table_lives_on_in_parked_fights_and_the_bestiary():
    old, new = (pq.Table([pq.Row(1, 20, 0, text)], "Bite", id="bite") for text in ("old", "new"))
    hound = pq.Fighter(5, 3, name="Hound", side="monsters", table=old)
    shelf = {
        "rules": envelope.dumped(HouseRules(postquimeria=pq.Rules(own_tables=[new]))),
        "bestiary/postquimeria": envelope.dumped((hound,)),
    }
    create(join(create(pq_sample(shelf), "Den", "With nobody"), hound), "Road")
    editor = Reader(HouseRulesEditor(), shelf=shelf)
    editor.send(call="bench.remove_table", args={"table": 0, "overrule": True}, seed=1)
    reader = go_to(pq_sample(shelf), "Den")
    assert (reader.panel.fight.fighters[0].table, reader.panel.roster.templates[0].table) == (
        new,
        new,
    )
    assert reader.press("Undo").press("Undo").panel.fight.fighters == ()


def half_filled(reader):
    reader.send(call="sheet.new", args={"side": "monsters", "stem": "Orc"}, seed=1)
    return reader.send(set="sheet.draft.name", value="Half done")


@both_games
def test_a_sheet_survives_a_reload_until_it_is_put_away(table):
    reader = table(half_filled(table()).saved)
    assert reader.panel.sheet.draft.name == "Half done"
    assert table(reader.press("Cancel").saved).panel.sheet.draft.name == "Half done"
    assert table(reader.press("Yes, go ahead").saved).panel.sheet.draft is None


def test_real_dice_survive_a_reload_with_their_target_and_stay_out_of_another_fight():
    reader = create(create(hq2_sample(), "a"), "b").press("Close")
    target = reader.panel.fight.fighters[-1].name
    reader.send(set="order.target", value=target)
    reader.send(call="screen.open", args={"drawer": "dice"}, seed=1)
    reader.send(call="real.open", args={}, seed=1)
    again = hq2_sample(reader.send(type="real.counts.0.0.scored", text="7").saved)
    assert (again.panel.real.counts[0][0].scored, again.panel.order.target) == (7, target)
    assert go_to(again, "a").panel.real.counts == ()


def test_an_open_tab_keeps_its_own_draft_and_a_tap_reads_nothing():
    shelf = Watched({})
    other, reader = pq_sample(shelf), pq_sample(shelf)
    shelf.read.clear()
    half_filled(reader)
    assert (shelf.read, list(reader.saved)) == ([], ["draft/postquimeria"])
    assert note(other.recall(), "moved on").panel.sheet.draft is None
    assert pq_sample(reader.saved).panel.sheet.draft.name == "Half done"


@pytest.mark.parametrize("fields", [None, {"sheet": 3}, {"gone": {}}, {"sheet": {"draft": 1}}])
def test_a_draft_that_cannot_be_read_never_blocks_the_fight(fields):
    draft = envelope.dumped(saves.Unfinished(fields, "0 0 ")) if fields else "{"
    reader = note(hq2_sample({"draft/hq2": draft}), "played")
    assert (reader.session.detached, "fight/hq2" in reader.saved) == ("", True)


def test_a_table_on_the_bench_survives_a_reload():
    editor = Reader(HouseRulesEditor())
    editor.send(call="bench.copy_starter", args={"weapon": "edged", "lang": "en"}, seed=1)
    editor.send(set="bench.draft.name", value="Mine")
    assert Reader(HouseRulesEditor(), shelf=editor.saved).panel.bench.draft.name == "Mine"


def test_a_file_adds_its_fights_once_and_replaces_none():
    file, reader = download(two_nights()), note(create(hq2_sample(), "Mine"), "mine")
    assert listed(load(load(reader, file), file)) == ["Bridge", "Crypt", "Mine"]
    assert reader.panel.name == "Bridge"
    assert go_to(reader, "Mine").panel.fight.fighters[0].note == "mine"
    note(go_to(reader, "Crypt"), "played on")
    assert listed(load(reader, file)) == ["Crypt", "Bridge", "Crypt", "Mine"]


def test_a_file_has_room_for_every_chapters_score():
    assert set(saves.PRACTISED) == set(TOPICS)
