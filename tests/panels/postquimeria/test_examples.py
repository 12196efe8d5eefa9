import json
from itertools import product

import pytest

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


@pytest.mark.parametrize("figure", ["", "forcing"])
def test_forcing_shows_every_row_with_what_it_gives_up_and_a_tap_chooses_one(figure):
    reader = Reader(TableAttack(attack=7, defence=4, weapon="unarmed"), figure=figure)
    totals = [sorted(dice)[1] + 3 for dice in product(range(1, 21), repeat=3)]
    rows = [each for each in reader.control("Row to force").options if each.cells]
    assert [each.value for each in rows] == list(range(11, 20))
    for row in rows:
        spans = (row.value, 99), (20, 99), (row.value + 1, 19), (11, row.value - 1)
        counts = [sum(low <= total <= high for total in totals) for low, high in spans]
        shown = [float(cell.rstrip("%")) for cell in row.cells]
        assert shown == pytest.approx([count / 80 for count in counts], abs=0.051)
    assert rows[4].remark.startswith("1 wound, knocked down, a limb of your choice")
    assert reader.choose("Row to force", "15").panel.force == 15
    assert "<strong>15.</strong>" in reader.text


def test_a_band_of_results_is_one_row_and_forcing_can_be_left():
    reader = Reader(TableAttack(attack=0, defence=0, force=17, rules=pq.Rules(tables="table-free")))
    [chosen] = [each for each in reader.control("Row to force").options if each.chosen]
    assert chosen.cells[1:3] == ["0.73%", "0%"]  # 58 of 8,000 rolls keep a 20
    assert reader.choose("Row to force", "Do not force").panel.force is None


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
