"""The GM's own effects in PostQuimeria's tools, and in the files of their tables."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from hqwidgets import files
from hqwidgets.figures.catalogue import FIGURES
from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.postquimeria.duel_replay import DuelReplay
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn, standoff
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.ui.blocks import Answer, Stats
from tests.reader import Reader

VENOM = pq.Effect("Ponzoña", wounds=1, turns=3)
LUCK = pq.Effect("=Luck", attack=2, advantage=True)
DAZE = pq.Effect("Daze", stuns=True, turns=2)
BITE = pq.Table((pq.Row(1, 10, 0, "Miss"), pq.Row(11, 20, 1, "Bite", inflicts=VENOM)), "Spider")


def inflicting(effect):
    tables = tuple(
        replace(table, rows=[replace(r, inflicts=effect if r.wounds else None) for r in table.rows])
        for table in STARTER_TABLES.values()
    )
    return pq.Rules(tables="own", own_tables=tables)


def test_the_attack_counts_both_sides_effects_and_gives_the_chance_of_a_rows():
    shield = pq.Effect("Shield", defence=3)
    rules = pq.Rules(effects=(LUCK, shield))
    reader = Reader(TableAttack(table=BITE, dice=(4, 12, 9), rules=rules))
    reader.choose("Effects on the attacker", "=Luck").choose("Effects on the defender", "Shield")
    answer = reader.one(Answer)
    assert answer.result == "13"  # the highest die, 12 + (7 + 2) - (5 + 3)
    assert "− 1 from effects" in answer.working.replace("\xa0", " ")
    assert "with Ponzoña (house effect)" in answer.detail
    lands = sum(11 <= max(dice) + 1 < 20 for dice in product(range(1, 21), repeat=3))
    stat = reader.one(Stats).stats[-1]
    assert stat.label == "Lives, with Ponzoña"
    assert stat.value == translator("en").percent(Fraction(lands, 8000))
    for figure in FIGURES["TableAttack"]:
        assert "gives advantage" in Reader(reader.panel, figure=figure).text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_export_brings_its_effects_back(tmp_path, lang):
    table = replace(BITE, rows=(replace(BITE.rows[0], inflicts=LUCK), BITE.rows[1]))
    files.write_table(table, tmp_path / "t.csv", lang=lang)
    read = files.read_table(tmp_path / "t.csv", effects=[VENOM, LUCK])
    assert (read.table, read.warnings) == (table, ())


@pytest.mark.parametrize("heading", ["Inflicts", "Efecto de la casa", "Effect"])
def test_a_name_matches_whatever_its_case_and_an_unknown_one_is_kept_and_reported(heading):
    text = f"Roll,Wounds,Text,{heading}\n1-10,0,Miss,-\n11-15,1,Bite,PONZONA\n16-20,1,Spin,Web\n"
    read = files.read_table(text.encode(), effects=[VENOM], lang="en")
    assert [row.inflicts for row in read.rows] == [None, VENOM, pq.Effect("Web")]
    assert [row.text for row in read.rows] == ["Miss", "Bite", "Spin"]
    assert "You have no effect named Web." in read.warnings[0]


def test_the_bench_matches_an_import_and_lets_any_row_inflict():
    text = "Result,Wounds,Text,Inflicts\n1-10,0,Miss,\n11-20,1,Bite,poison\n"
    reader = Reader(HouseRulesEditor(topic="tables")).upload("Open a table", text, "Spider.csv")
    assert "with Poison (house effect)" in reader.text
    reader.choose("Change a row", "Row 2: 1-10").choose("Inflicts", "Stunned (our starter)")
    rows = reader.press("Keep this table").panel.tables[0].rows
    assert (rows[0].inflicts.stuns, rows[1].inflicts.wounds) == (True, 1)


@pytest.mark.parametrize("effect", [VENOM, DAZE, replace(DAZE, turns=None)])
def test_the_duel_is_told_to_its_end_with_effects_on_its_fighters(effect):
    reader = Reader(DuelReplay(at=1, rules=inflicting(effect)), figure="story")
    assert effect.name in reader.text
    for seed in range(90):
        if reader.panel.at < len(reader.panel.story.beats):
            reader.send(call="replay", args={"by": 1}, seed=seed)
        elif reader.panel.story.wants:
            reader.send(call="roll", args={}, seed=seed)
    assert "dies on turn" in reader.open_tool().text


def test_a_turn_shows_what_a_fighter_bears():
    scene = standoff(translator("en"))
    scene = scene.updated(replace(scene.fighters[0], effects=(VENOM,)))
    for figure in ("", "reveal"):
        assert "Ponzoña · 3 turns" in Reader(SimultaneousTurn(position=scene), figure=figure).text
