"""House rules, links, files, and what happens to whatever cannot be read."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.switches import switches
from hqwidgets.runtime import links
from hqwidgets.storage import saves
from hqwidgets.ui.blocks import Control, Note, Table
from tests.fights import hq2_sample, pq_sample
from tests.reader import Reader

# Written by the first release. They must open for ever, so never write them again.
FIXTURES = Path(__file__).parent.parent / "fixtures" / "release-1"
FILE = (FIXTURES / "version-1.json").read_text(encoding="utf-8")
LINKS = json.loads((FIXTURES / "version-1-links.json").read_text(encoding="utf-8"))
CRITICALS = "Play with criticals and fumbles"


def said(reader):
    return " ".join(note.text for note in reader.all(Note))


def with_criticals():
    return Reader(HouseRulesEditor()).toggle(CRITICALS).saved


def test_the_editor_has_every_switch_of_both_games():
    fields = {control.field for control in Reader(HouseRulesEditor()).all(Control)}
    for game, rules in (("hq2", hq2.Rules), ("postquimeria", pq.Rules)):
        assert {f"rules.{game}.{name}" for name in switches(rules)} <= fields


def test_the_editor_shows_the_odds_before_and_after():
    tables = Reader(HouseRulesEditor()).all(Table)
    rows = {row.cells[0]: row.cells[1:] for table in reversed(tables) for row in table.rows}
    # The published figures: a run of 4 in 54 dice, fainting by turn 4, and 4,598 or 5,196 of 8,000.
    assert rows["A critical with 54A"] == ["0%", "85.1%"]
    assert rows["Fainting within 4 turns of bandaging a grave wound"] == ["51.8%", "0%"]
    assert tables[-1].rows[0].cells[1:] == ["57.5%", "64.8%"]


def test_a_widget_follows_the_house_rules_says_so_and_can_go_back():
    reader = Reader(DiceRoller(), shelf=with_criticals())
    assert (reader.panel.rules.criticals, reader.session.footer.sign()) == (True, "House rules")
    assert not reader.press("Play without house rules").recall().panel.rules.criticals
    assert reader.press("Use my house rules").panel.rules.criticals
    assert reader.saved == with_criticals()


def test_a_fights_own_rules_are_saved_with_it():
    shelf = hq2_sample(with_criticals()).menu("Play without house rules").saved
    assert not hq2_sample(shelf).panel.rules.criticals
    assert hq2_sample(hq2_sample(shelf).menu("Use my house rules").saved).panel.rules.criticals


def test_a_link_restores_an_example_and_its_rules_and_touches_nothing_saved():
    sender = Reader(DiceRoller(attack=54), shelf=with_criticals()).press("Roll 66 dice")
    receiver = Reader(DiceRoller(), "es").send(link=sender.press("Copy link").answer["link"])
    assert (receiver.recall().panel, receiver.saved) == (replace(sender.panel, pinned=True), {})


def test_a_linked_fight_is_played_apart_and_adopting_it_replaces_no_other():
    guest = hq2.Character("Hero 1", 9, 9, 9, in_roster=True)
    link = Reader(Encounter(position=hq2.Fight([guest]).position)).menu("Copy link")
    own = hq2_sample().press("Next turn")
    position, saved = own.panel.position, own.saved
    own.send(link=link.answer["link"]).press("Next turn").press("Undo")
    assert ([each.name for each in own.panel.fight.fighters], own.saved) == (["Hero 1"], saved)
    own = hq2_sample(own.press("Make it mine").saved)
    assert ([each.name for each in own.panel.fight.fighters], own.panel.roster.fighters) == (
        ["Hero 1"],
        (),
    )
    assert own.menu("Fights").press("Open An HQ2 fight", nth=1).panel.position == position


def test_a_link_leaves_secret_tables_out_and_says_so():
    secret = pq.Table([pq.Row(1, 20, 0, "hush")])
    for reader in (
        pq_sample().press("More"),
        Reader(TableAttack(table=secret, rules=pq.Rules(own_tables=[secret]))),
    ):
        linked = repr(links.unpacked(reader.press("Copy link").answer["link"]))
        assert "Row(" not in linked
        assert "The link leaves out the secret tables." in said(reader)


def packed(**document):
    return urlsafe_b64encode(zlib.compress(json.dumps(document).encode())).decode()


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("", "damaged"),
        ("ñ", "damaged"),
        (LINKS["DiceRoller"][:-9], "damaged"),
        (packed(format="hqwidgets", version=99), "newer edition"),
        (packed(format="hqwidgets", version=1, widget=["os"]), "damaged"),
        (
            packed(format="hqwidgets", version=1, widget="DiceRoller", example={"attack": -1}),
            "damaged",
        ),
        (
            packed(format="hqwidgets", version=1, widget="FacingBoard", example={"title": "?"}),
            "damaged",
        ),
        (packed(format="hqwidgets", version=1, padding=" " * 5_000_000), "damaged"),
    ],
    ids=range(8),
)
def test_a_bad_link_shows_why_and_no_example(link, cause):
    reader = Reader(DiceRoller(attack=9)).send(link=link)
    assert cause in said(reader)
    [note, way_on] = reader.view["blocks"][0]["blocks"]
    assert (len(reader.view["blocks"]), reader.view["footer"], note["alert"]) == (1, [], True)
    assert [each["action"] for each in way_on["blocks"]] == ["$reset"]
    assert "9" not in reader.view["caption"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_was_opened_and_saved_in_an_editor_still_opens(encoding):
    text = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert saves.read(text.encode(encoding)) == saves.read(FILE)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "is empty"),
        (FILE[:900], "cut short"),
        (b"\x89PNG\r\n", "not a JSON file"),
        ('{"name": "A table"}', "not saved by this book"),
        (FILE.replace('"version":1', '"version":99'), "newer edition"),
        (FILE.replace('"attack":48', '"attack":"x"', 1), "hq2.fight.position.characters.3.attack"),
        (FILE.replace('"kind":"deals"', '"kind":"?"', 1), "steps"),
        (FILE.replace('"old":40', '"old":[]', 1), "damaged"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause_and_what_was_there_stays(data, cause):
    reader = hq2_sample().press("Next turn").menu("Backup")
    panel, saved = reader.panel, reader.saved
    assert cause in said(reader.upload("Open a saved file", data))
    assert (reader.panel, reader.saved) == (panel, saved)


def slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@pytest.mark.slow
@given(st.randoms(), st.sampled_from([None, -1, 0, 10**9, 0.5, "", "Orc", [], [[]], {}, True]))
def test_a_file_with_any_one_value_changed_is_refused_or_can_be_played(random, junk):
    document = json.loads(FILE)
    holder, key = random.choice(list(slots(document)))
    holder[key] = junk
    reader = hq2_sample().menu("Backup").upload("Open a saved file", json.dumps(document))
    if reader.panel.file.offer:
        reader.send(call="file.take_file", args={}, seed=0)
        for each in (reader, pq_sample(reader.saved)):
            each.send(call="undo", args={}, seed=0)
            assert not each.session.detached
    else:
        assert reader.saved == {}


@pytest.mark.parametrize("record", ["{", '{"format":"hqwidgets","version":99}'])
def test_a_stored_fight_that_cannot_be_read_is_kept(record):
    reader = hq2_sample({"fight/hq2": record}).press("Next turn")
    assert reader.saved == {"fight/hq2": record}
    assert "cannot be read" in said(reader)
    file = json.loads(reader.press("Download what is stored").answer["download"]["text"])
    assert file["unreadable"] == {"fight/hq2": record}
    saved = reader.press("Set it aside, and save again").saved
    assert record in saved.values()
    assert hq2_sample(saved).panel.position.up == "Monk"
