"""Pinning a result, changing something, and reading the two against each other."""

import json
import zlib
from base64 import urlsafe_b64decode
from dataclasses import replace
from itertools import product

import pytest

from hqwidgets.panels.compare.pins import Pin, Pins
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.panels.odds.games import FightOdds, PostQuimeriaFightOdds
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.runtime import links
from hqwidgets.ui.blocks import Answer, Group, Table, walk
from tests.panels.test_compare import damage
from tests.reader import Reader

PIN = "Pin to compare"
CRITICALS = "rules.criticals"
DUEL = {
    "first": (hq2.Character("Ana", 12, 6, 10),),
    "second": (hq2.Character("Orc", 8, 6, 12, "monsters", shield="white"),),
}


def board(reader):
    return list(walk(next(each for each in reader.all(Group) if each.layout == "compared").blocks))


def said(reader):
    return next(each for each in board(reader) if isinstance(each, Answer)).detail


def rows(reader):
    table = next(each for each in board(reader) if isinstance(each, Table))
    return {row.cells[0]: row.cells[1:] for row in table.rows}


def sword_and_axe(defence=12):
    reader = Reader(DiceRoller(attack=24, defence=defence)).press(PIN)
    return reader.type("Attack dice", 14).type("Doublings", 1)


def linked(reader):
    return Reader(DiceRoller()).send(link=reader.send(call="$link", args={}).answer["link"])


@pytest.mark.parametrize(
    "tool", [DiceRoller, MartialArts, TableAttack, FightOdds, PostQuimeriaFightOdds]
)
def test_a_tool_with_nothing_pinned_has_one_button_more(tool):
    reader = Reader(tool())
    before = reader.view["blocks"]
    assert [each.label for each in board(reader)[1:]] == [PIN]
    assert "change something" in said(reader.press(PIN))
    assert reader.button("Pinned").disabled
    assert reader.press("Unpin").view["blocks"] == before


def test_the_flip_is_where_icepool_puts_it():
    ahead = [d for d in range(61) if damage(14, d, 2).mean() > damage(24, d).mean()]
    assert ahead == list(range(len(ahead)))
    a, b = float(damage(24, 12).mean()), float(damage(14, 12, 2).mean())
    assert said(sword_and_axe()) == (
        f"“24A” is better than “14A, 1 doubling”, by {a - b:.2f} on average "
        f"({a:.2f} against {b:.2f}), but “14A, 1 doubling” is better "
        f"against less than {len(ahead)}D."
    )
    assert said(sword_and_axe(2)).endswith(f"but “24A” is better against {len(ahead)}D or more.")


def test_piercing_moves_the_flip():
    reader = Reader(DiceRoller(attack=24)).press(PIN).type("Attack dice", 22).type("Piercing", 6)
    ahead = [d for d in range(7) if damage(24, d).mean() > damage(22, max(0, d - 6)).mean()]
    assert said(reader).endswith(f"but “24A” is better against less than {len(ahead)}D.")


def test_a_defence_that_differs_is_not_varied_and_body_points_break_a_tie():
    reader = Reader(DiceRoller()).press(PIN).type("Defence dice", 15)
    assert said(reader).endswith("and is at least as likely to reach any total.")
    reader.type("Defence dice", 12).type("Defender's body points", 5)
    a, b = (float(damage(20, 12).probability(">=", body)) for body in (5, 10))
    assert said(reader).endswith(f"in the chance to kill ({a:.1%} against {b:.1%}).")
    assert list(rows(reader)) == ["10 bp", "5 bp (now)"]


def test_pins_are_renamed_gone_back_to_and_unpinned():
    reader = sword_and_axe().press(PIN).write("Your name for “24A”", "<b>Sword")
    assert "“&lt;b&gt;Sword” is better" in reader.text
    reader.write("Your name for “24A”", "x" * 41)
    assert "at most 40" in reader.control("Your name for “24A”").error
    reader.press("Go back to it: <b>Sword")
    assert (reader.panel.attack, reader.panel.doublings) == (24, 0)
    assert list(rows(reader)) == ["<b>Sword (now)", "14A, 1 doubling"]
    reader.press("Unpin: 14A, 1 doubling")
    assert [each.name for each in reader.panel.pins.held] == ["<b>Sword"]


def test_four_are_overlaid_and_a_fifth_is_refused():
    reader = Reader(DiceRoller())
    for dice in (21, 22, 23):
        reader.press(PIN).type("Attack dice", dice)
    assert said(reader).startswith("“23A” is best, ahead of “22A”")
    assert "Unpin one first" in reader.press(PIN).text
    assert list(rows(reader)) == ["20A", "21A", "22A", "23A (now)"]


def test_names_keep_all_that_differs_and_the_runner_up_is_of_the_measure_quoted():
    reader = Reader(DiceRoller(attack=24, defence=11)).press(PIN).type("Attack dice", 12)
    reader.send(set="attacks", value=2).press(PIN).type("Defence dice", 4).press(PIN)
    reader.type("Defender's body points", 20)
    best, kill = "12A, 2 attacks, 4D, 10 bp", float(damage(24, 11).probability(">=", 10))
    assert said(reader).startswith(f"“{best}” is best, ahead of “24A, 1 attack, 11D, 10 bp”")
    assert f"against {kill:.1%})" in said(reader)
    reader.type("Attack dice", 15)
    assert said(reader).startswith("“15A, 2 attacks, 4D, 20 bp” is best")
    assert said(reader).endswith(f"but “{best}” is likelier to kill.")
    assert reader.control(f"Your name for “{best}”")
    assert best in reader.press("Download as CSV").answer["download"]["text"]


def test_a_tie_break_is_called_one_when_another_leads_that_measure():
    reader = Reader(DiceRoller(attack=18, body=1)).press(PIN).type("Attack dice", 20)
    reader.type("Defender's body points", 5).press(PIN).type("Defender's body points", 10)
    assert said(reader).startswith("“20A, 5 bp” ties for first with “20A, 10 bp”, and beats it")


def test_deaths_part_two_fights_that_are_both_won():
    # Nothing gets through 200D, so only Bo can die, and only while he has no defence.
    first = hq2.Character("Bo", 0, 0, 1), hq2.Character("Ana", 30, 200, 50)
    second = (hq2.Character("Orc", 20, 0, 25, "monsters"),)
    reader = Reader(FightOdds(first=first, second=second)).press(PIN).wait()
    reader.send(set="first.0.defence", value=200).wait()
    unarmed, armed = rows(reader).values()
    assert (unarmed[0], armed[0], armed[2]) == (">99%", ">99%", "0.00")
    assert said(reader).endswith(f"“Bo: defence 0” (0.00 a fight against {unarmed[2]}).")
    text = reader.press("Download as CSV").answer["download"]["text"]
    assert {"Dies: Ana,,0,0", "Dies: Orc,,1,1"} <= set(text.splitlines())


def test_a_pin_keeps_its_rules():
    reader = Reader(DiceRoller()).press(PIN).send(set=CRITICALS, value=True)
    assert list(rows(reader)) == ["No criticals", "Criticals (now)"]
    assert not reader.press("Go back to it").panel.rules.criticals


def test_pins_travel_in_a_link_into_spanish_and_into_a_file():
    reader = sword_and_axe()
    opened = linked(reader)
    assert said(opened) == said(reader)
    assert list(rows(opened.send(lang="es"))) == ["24A", "14A, duplica 1 vez (ahora)"]
    assert ";24A;14A, duplica 1 vez" in opened.press("Descargar en CSV").answer["download"]["text"]


@pytest.mark.parametrize("inputs", ["{", '{"attack": -1}', "[]"])
def test_a_link_with_a_damaged_pin_is_broken(inputs, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(DiceRoller, "earlier", [DiceRoller()])
        link, _ = links.packed(DiceRoller(pins=Pins((Pin(inputs),))))
    assert Reader(DiceRoller()).send(link=link).session.detached == "broken-link"


LEECH = pq.Table([pq.Row(1, 10, 0, "Hush"), pq.Row(11, 20, 1, "Hush")], name="Hush")


@pytest.mark.parametrize(
    ("tool", "field", "value"),
    [
        (
            DiceRoller(attacker_effects=(hq2.Effect("Hush", attack=2, secret=True),)),
            "attacker_effects",
            [],
        ),
        (TableAttack(table=LEECH), "table", None),
        (TableAttack(enemy="Hush", rules=pq.Rules(own_tables=(LEECH,))), "enemy", ""),
    ],
)
def test_a_pin_with_a_secret_stays_out_of_a_link(tool, field, value):
    reader = Reader(tool).press(PIN).send(set=field, value=value).press(PIN)
    assert "Hush" in reader.text
    link = reader.send(call="$link", args={}).answer["link"]
    text = zlib.decompress(urlsafe_b64decode(link + "==")).decode()
    assert "Hush" not in text
    assert len(json.loads(text)["example"]["pins"]["held"]) == 1
    assert "the pins that use a secret" in reader.session.notice


def test_martial_arts_are_compared_against_one_defence():
    # A +20A weapon costs the monk two ranks: 7 x 4 + 20A. With rank 2 and haste, 7 + 20A twice.
    reader = Reader(MartialArts(weapons=(20,))).press(PIN)
    reader.type("Rank (×)", 2).type("Extra from haste", 1)
    reader.type("Compare against a defence of (D)", 30)
    means = float(damage(48, 30).mean()), 2 * float(damage(27, 30).mean())
    assert [cells[-1] for cells in rows(reader).values()] == [f"{each:.2f}" for each in means]
    flip = next(d for d in range(30) if 2 * damage(27, d).mean() <= damage(48, d).mean())
    assert said(reader).endswith(f"from haste” is better against less than {flip}D.")
    assert reader.press("Go back to it").panel.opponent == 30
    assert (
        len([each for each in reader.press("Attack").all(Group) if each.layout == "compared"]) == 1
    )


def test_advantage_against_a_higher_attack_by_brute_force():
    rolls = [sorted(dice) for dice in product(range(1, 21), repeat=3)]

    def harms(kept, bonus):
        return sum(dice[kept] + bonus >= 11 for dice in rolls) / 8000

    reader = Reader(TableAttack(attack=5, defence=5, weapon="blunt", advantage=True)).press(PIN)
    reader.send(set="advantage", value=False).type("Attack", 10)
    shown = [float(cells[-1].rstrip("%")) for cells in rows(reader).values()]
    assert shown == pytest.approx([100 * harms(2, 0), 100 * harms(1, 5)], abs=0.051)
    ahead = [d for d in range(30) if harms(1, 10 - d) > harms(2, 5 - d)]
    assert "“Attack 10” is better against a defence under" in said(reader)
    first_behind = next(d for d in range(30) if d not in ahead)
    again = next(d for d in ahead if d > first_behind)
    assert said(reader).endswith(f"under {first_behind}, or a defence of {again} or more.")


def test_a_duel_flips_where_its_exact_odds_do():
    reader = Reader(FightOdds(**DUEL)).press(PIN).type("Attack", 8).type("Doublings", 1).wait()
    [ana], [orc] = DUEL.values()

    def wins(hero, defence):
        return hq2.fight_odds(hero, replace(orc, defence=defence)).first_wins

    axe = replace(ana, attack=8, doublings=1)
    flip = next(d for d in range(20) if wins(axe, d) < wins(ana, d))
    assert 0 < flip <= 6
    assert f"doublings 1” is better against less than {flip}D" in said(reader)
    assert rows(reader)["Ana: attack 12"][0] == f"{wins(ana, 6):.1%}"


def test_a_pinned_estimate_keeps_the_fights_played_since_and_is_not_played_again():
    party = DUEL | {"second": (*DUEL["second"], hq2.Character("Imp", 2, 1, 2, "monsters"))}
    reader = Reader(FightOdds(**party)).press(PIN)
    early = reader.panel.estimate.found.fights
    found = reader.wait().panel.estimate.found
    assert found.fights > early
    reader.send(set=CRITICALS, value=True)
    assert list(rows(reader)) == ["No criticals", "Criticals (now)"]
    assert rows(linked(reader)) == rows(reader)
    assert reader.press("Go back to it").panel.estimate.found == found
    assert not reader.session.job


def test_wounds_never_count_against_a_kill():
    reader = Reader(TableAttack(attack=9, defence=0, weapon="unarmed", force=16)).press(PIN)
    assert "wounds" not in said(reader.choose("Row to force", "Do not force"))
