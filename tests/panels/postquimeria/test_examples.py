import json

from hqwidgets.locales import translator
from hqwidgets.panels.postquimeria.duel_replay import DuelReplay
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn, standoff
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.ui.blocks import Table
from tests.reader import Reader


def test_typed_dice_light_their_row_and_a_wrong_die_is_explained():
    reader = Reader(TableAttack(attack=5, defence=6, weapon="ranged")).press("Enter real dice")
    assert (
        reader.type("Die 1", 21).control("Die 1").error
        == "A d20 shows a whole number from 1 to 20."
    )
    reader.type_d20s(19, 19, 17)
    [lit] = [row for row in reader.one(Table).rows if row.lit]
    assert (lit.cells[0], lit.cells[2], lit.remark) == (
        "18",
        "2.1%",
        "1 wound",
    )
    reader.type("Row to force (11 to 19)", 20)
    assert "Only rows 11 to 19" in reader.control("Row to force (11 to 19)").error


def test_forcing_shows_what_it_gains_and_risks():
    stakes = Reader(TableAttack(attack=0, defence=0, force=19)).one(Table)
    # Of 8,000 rolls, 166 keep a 19 and 58 a 20, and 3,402 keep 12 or more, which wounds.
    assert {row.cells[0]: row.cells[1:] for row in stakes.rows} == {
        "Getting row 19": ["2.1%", "2.8%"],
        "Doing any harm": ["42.5%", "2.8%"],
        "Kill": ["0.73%", "0%"],
        "Throwing away a wound": ["0%", "39.7%"],
    }


def test_a_secret_roll_shows_the_narration_alone():
    table = pq.Table([pq.Row(1, 10, 0, "unseen"), pq.Row(11, 20, 1, "It bites.")], name="Leech")
    reader = Reader(TableAttack(attack=77, defence=71, table=table, secret=True, dice=(13, 13, 13)))
    view = json.dumps(reader.session.view())
    assert "It bites." in view
    assert [word for word in ("unseen", "Leech", "77", "71", "13", "19") if word in view] == []


def test_the_duel_changes_from_a_changed_die_and_can_be_fought_on():
    reader = Reader(DuelReplay(at=18))
    assert "Julton dies on turn 9" in reader.text
    reader.press("Change these dice").type_d20s(1, 1, 1)
    assert "On turn 10 the story needs a roll" in reader.text
    assert reader.press("Roll the next dice").panel.at == 19
    reader.press("Back to the printed dice").choose(
        "On an 11 with no wound in its row", "11 always wounds"
    )
    assert "Julton dies on turn 7" in reader.text


def test_a_turn_is_declared_revealed_changed_and_ends_in_a_mutual_kill():
    reader = Reader(SimultaneousTurn(position=standoff(translator("en"))))
    reader.choose("First", "Use a skill").press("Reveal the plans")
    assert "Guard has two actions" in reader.text
    reader.choose("First", "Take cover").press("Reveal the plans").press("Change plan: Guard")
    reader.choose("First", "Close in").press("Take this plan").toggle("Enter real dice")
    reader.press("Resolve it all at once").type_d20s(20, 11, 20).type_d20s(1, 12, 20)
    assert "The dice show 20, 11, 20, and 11 is kept." in reader.text
    assert "Nobody is left standing." in reader.text
