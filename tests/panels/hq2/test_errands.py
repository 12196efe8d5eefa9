"""What takes long is left to the other worker, and then reads as it does in a notebook."""

from dataclasses import replace
from itertools import product

import pytest

from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.runtime import wire
from hqwidgets.ui import errands
from hqwidgets.ui.blocks import as_json
from hqwidgets.ui.drawings import BarChart
from tests.reader import Reader

CRITICALS = hq2.Rules(criticals=True)
HERO = hq2.Figure("hero", (1, 1), "east", fighter=hq2.Fighter(310, 9, 9))
DUEL = hq2.Board(5, 4, figures=[HERO, hq2.Figure("orc", (2, 1), "west", "monsters")])
PARTY = [hq2.Figure(f"{x} {y}", (x, y), "east") for x, y in product(range(5, 10), range(6))]
HALL = hq2.Board(40, 40, [((20, 0), (20, 30))], figures=PARTY)
LONG = {
    "criticals": DiceRoller(attack=310, defence=200, body=90, minor=True, rules=CRITICALS),
    "attacks": DiceRoller(attack=100, defence=60, attacks=30, body=900),
    "too large": DiceRoller(attack=900, attacks=30),
    "collision": Collision(first=hq2.Fighter(300, 0, 20, attacks_per_turn=3)),
    "damage": FacingBoard(board=DUEL, target="orc", shading="damage", rules=CRITICALS),
    "nested": FacingBoard(roller=DiceRoller(attack=100, defence=61, attacks=30)),
    "party": FacingBoard(board=HALL, shading="party"),
    "players": Encounter(position=cast.opening((), HALL), player_view=True),
}


@pytest.fixture(autouse=True)
def _fresh_worker():
    errands._answers.clear()


@pytest.mark.parametrize("name", LONG)
def test_a_long_answer_arrives_later_and_is_the_one_that_a_notebook_shows(name):
    reader = Reader(LONG[name])
    in_notebook = replace(reader.session, on_page=False)
    state, before = wire.dumps(in_notebook), as_json(reader.session.blocks)
    assert reader.session.job
    assert not in_notebook.job
    reader.wait(3)
    assert not reader.session.job
    assert before != as_json(reader.session.blocks) == as_json(in_notebook.blocks)
    assert wire.dumps(replace(reader.session, on_page=False)) == state


def test_the_dice_roll_while_the_odds_are_on_their_way_and_a_stale_answer_is_dropped():
    reader = Reader(LONG["attacks"])
    job = reader.session.job
    assert "Working out the odds" in reader.send(call="roll", args={}, seed=1).text
    assert len(reader.panel.rolls) == 30
    reader.send(nudge="attack", by=1).send(work=job, result=wire.work(job))
    assert not reader.all(BarChart)
    assert reader.wait().all(BarChart)


def test_the_usual_pools_need_no_other_worker():
    assert not Reader(DiceRoller(attack=200, defence=150, attacks=3, rules=CRITICALS)).session.job
