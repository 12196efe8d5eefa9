"""Estimates where a GM's question comes up: difficulty, the best moves, and the house rules.

One attack die against no defence hits half the time, and kills whoever has one body point. So a
hero who strikes first beats one such goblin with p = 1/2 + p/4, which is 2/3, and two of them with
p = 1/4 * 2/3 + p/8, which is 4/21.
"""

import json
import re
from dataclasses import replace

import pytest

import hqwidgets
from hqwidgets.panels.fight import fairness, forecasts
from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.odds import outlook
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Answer, Button, Group, Note, Over, Table, walk
from hqwidgets.ui.table import Seat
from tests.fights import hq2_sample, pq_sample
from tests.panels.test_fight_list import Watched, create, join
from tests.reader import Reader

ELF = hq2.Character("Elf", 1, 0, 1, in_roster=True)
GOBLIN = hq2.Character("Imp", 1, 0, 1, "monsters")
RAT = hq2.Character("Rat", 0, 0, 1, "monsters")
AIM = "How often the party should win"
both_games = pytest.mark.parametrize("sample", [hq2_sample, pq_sample])


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(forecasts, "_found", {})
    monkeypatch.setattr(fairness, "_found", {})


def stocked(party=(ELF,), game="hq2"):
    shelf = Shelf({})
    shelf.store(f"roster/{game}", party)
    shelf.store(f"bestiary/{game}", (GOBLIN,) if game == "hq2" else ())
    return dict(shelf.out.writes)


def table(*cast, board=None, shelf=None):
    return Reader(Encounter(position=hq2.Fight(cast, board).position), shelf=shelf)


def percents(text):
    return [int(each) for each in re.findall(r"(\d+)\s?%", text)]


def about(*chances):
    return pytest.approx([100 * each for each in chances], abs=2.5)


def brief(reader):
    note = [each for each in reader.all(Group) if each.layout == "forecast"][-1].blocks[0]
    return f"{note.lead} {note.text}"


def in_drawer(reader, kind):
    return [each for each in walk(reader.one(Over).blocks) if isinstance(each, kind)]


def test_each_enemy_that_is_added_moves_the_difficulty():
    reader = table(ELF, shelf=stocked()).menu("Add fighters")
    assert "its difficulty shows here" in brief(reader)
    assert "Estimating" in brief(reader.press("Add Imp × 1"))
    saved, log = reader.saved, reader.panel.log
    assert percents(brief(reader.wait())) == about(2 / 3, 1 / 3)
    assert (reader.saved, reader.panel.log) == (saved, log)
    assert percents(brief(reader.press("Add Imp × 1").wait())) == about(4 / 21, 17 / 21)
    assert "without the board" in brief(reader)

    [gauge] = [b for b in reader.press("Close").all(Button) if b.label.startswith("Win")]
    reader.press(gauge.label)
    assert percents(in_drawer(reader, Answer)[0].result) == about(4 / 21)
    assert [row.cells[0] for row in in_drawer(reader, Table)[0].rows] == ["Elf"]


def test_a_sure_win_shows_what_it_costs():
    """Each imp kills an elf before the giant, who goes last, kills them."""
    imp, giant = replace(GOBLIN, attack=40), hq2.Character("Giant", 90, 200, 90)
    reader = table(imp, replace(imp, name="Twin"), ELF, replace(ELF, name="Bo"), giant).wait()
    assert reader.button("Win >99%\n≈2 deaths").name == "Difficulty. Win >99% ≈2 deaths"
    [row] = in_drawer(reader.menu("Fights").wait(), Seat)
    assert row.line == "on the table · win >99% · ≈2 deaths"
    assert table(giant, GOBLIN).wait().button("Win\n>99%")


@both_games
def test_the_difficulty_goes_to_the_menu_once_the_fight_begins(sample):
    reader = sample().wait()
    assert "The party wins" in reader.text
    reader.press(next(each.label for each in reader.all(Button) if each.main))
    assert "The party wins" not in reader.text
    assert not reader.session.job
    reader.menu("Difficulty").wait()
    assert ("The party wins" in reader.text, "Make it fair" in reader.text) == (True, False)
    assert "The party wins" in reader.press("Close").press("Undo").text


def test_the_difficulty_follows_a_bandage_and_the_turn_that_it_costs():
    """He has one blow unbandaged. Bandaged, he strikes second at an imp: 1/2 * 2/3."""
    reader = table(replace(ELF, total=50, wounds=(hq2.Wound("light"),)), GOBLIN)
    assert percents(in_drawer(reader.menu("Difficulty").wait(), Answer)[0].result) == about(1 / 2)
    reader.press(in_drawer(reader.menu("Best moves").wait(), Seat)[-1].blocks[0].label)
    reader.press(in_drawer(reader, Button)[1].label).menu("Difficulty").wait()
    assert percents(in_drawer(reader, Answer)[0].result) == about(1 / 3)


def test_a_postquimeria_duel_has_its_exact_chance():
    pair = pq.Fighter(8, 5, name="Ana"), pq.Fighter(5, 5, name="Bo", side="monsters")
    reader = Reader(PostQuimeriaEncounter(position=pq.Fight(pair).position)).wait()
    exact = float(pq.fight_odds(*pair).first_wins)
    assert percents(brief(reader)) == about(exact, 1 - exact)


def quest(*heroes, width=6):
    """The party's room, one with an imp and one with two, which is the strongest."""
    imps = [replace(GOBLIN, name=f"Imp {n}") for n in (1, 2, 3)]
    figures = [hq2.Figure(each.name, (0, 0), "east") for each in heroes]
    figures += [
        hq2.Figure(each.name, (x, 0), "west", "monsters")
        for each, x in zip(imps, (2, 4, 5), strict=True)
    ]
    board = hq2.Board(width, 1, [((x, 0), (x, 1)) for x in (2, 4)], figures=figures)
    return table(*heroes, *imps, board=board, shelf=stocked())


@pytest.mark.parametrize("heroes", [[ELF], []])
def test_a_quest_that_is_all_dormant_gives_its_strongest_room(heroes):
    reader = quest(*heroes).wait()
    assert percents(brief(reader)) == about(4 / 21, 17 / 21)
    reader.press(next(b.label for b in reader.all(Button) if b.label.startswith("Win")))
    assert "strongest by its scores: Imp 2 and Imp 3" in reader.text


def test_dormant_monsters_are_left_out_once_one_is_awake():
    reader = join(quest(ELF), replace(GOBLIN, name="Scout")).wait()
    assert percents(brief(reader)) == about(2 / 3, 1 / 3)
    assert "or dormant monsters" in brief(reader)


def test_the_list_reads_only_its_page_after_it_is_drawn_and_uses_the_party_as_it_stands():
    reader = table(ELF, GOBLIN, shelf=stocked())
    for number in range(10):
        join(create(reader, f"Room {number}", "With the party"), GOBLIN)
    # With two body points, p = 1/2 + p/4 + 1/4 * 2/3, which is 8/9.
    shelf = Watched(reader.saved | stocked((replace(ELF, body=2, total=2),)))
    reader = Reader(Encounter(), shelf=shelf).menu("Fights")
    assert not [key for key in shelf.read if key.startswith("parked")]
    lines = " ".join(each.line for each in in_drawer(reader.wait(), Seat))
    assert percents(lines) == about(*[8 / 9] * 8)
    assert len({key for key in shelf.read if key.startswith("parked")}) == 7


@pytest.mark.parametrize("imps", [1, 5])
def test_make_it_fair_is_one_entry(imps):
    """With two body points: 8/9 against one imp, a half against two, and far less against three.

    Against two, p = 1/2 (1/2 * 8/9 + 1/2 * 2/3) + 1/2 (p/4 + 1/2 * 4/21), which is 220/441.
    """
    cast = [replace(GOBLIN, name=f"Imp {n + 1}") for n in range(imps)]
    reader = table(replace(ELF, body=2, total=2), *cast)
    before = reader.panel.position
    [row] = in_drawer(reader.press("Make it fair").choose(AIM, "Even 50%").wait(), Seat)
    assert (row.value, percents(row.line)) == (f"{imps} → 2", about(220 / 441))
    reader.press(row.blocks[0].label).wait()
    assert [each.name for each in reader.panel.fight.fighters] == ["Elf", "Imp 1", "Imp 2"]
    assert percents(brief(reader))[:1] == about(220 / 441)
    assert reader.panel.log.done == 1
    assert reader.press("Undo").panel.position == before


def test_a_fair_number_in_postquimeria_is_as_many_as_there_are_twins_of_them():
    cast = [pq.Fighter(6, 4, name=name) for name in ("Ana", "Bo", "Cy")]
    cast.append(pq.Fighter(6, 4, name="Thug", side="monsters"))
    reader = Reader(PostQuimeriaEncounter(position=pq.Fight(cast).position))
    reader.press("Make it fair").choose(AIM, "Even 50%").wait().press("Make it Thug × 3")
    assert (len(reader.panel.fight.fighters), reader.panel.log.done) == (6, 1)


def test_the_aim_decides_the_number():
    """One imp leaves 8/9, which is nearer to 75% and to 90% than the half that two leave."""
    reader = table(replace(ELF, body=2, total=2), GOBLIN).press("Make it fair")
    for aim, value in [("Hard 75%", "1, as now"), ("Even 50%", "1 → 2")]:
        assert [row.value for row in in_drawer(reader.choose(AIM, aim).wait(), Seat)] == [value]


@pytest.mark.parametrize("aim", ["Even 50%", "Hard 75%", "Comfortable 90%"])
def test_no_change_is_offered_that_is_no_nearer_the_aim(aim):
    reader = pq_sample().press("Make it fair").choose(AIM, aim).wait()
    [goal], [now] = percents(aim), percents(in_drawer(reader, Answer)[0].detail)
    for row in in_drawer(reader, Seat):
        if row.blocks:
            assert abs(percents(row.line)[0] - goal) <= abs(now - goal)
        else:
            assert row.line == "No other number comes nearer the aim."
    assert "alphabetical order" in reader.text


def test_on_a_quest_the_newcomers_sleep_in_the_same_room_if_they_fit():
    reader = quest(ELF, width=7)
    reader.send(call="make_fair", args={"names": ["Imp 2", "Imp 3"], "count": 4}, seed=1)
    assert "no space for so many" in reader.text
    reader.send(call="make_fair", args={"names": ["Imp 2", "Imp 3"], "count": 3}, seed=1)
    battle = reader.panel.position
    assert (battle.board.figure("Imp 4").square, len(battle.dormant)) == ((6, 0), 4)


def ranked(reader):
    return {each.name: percents(each.value)[0] for each in in_drawer(reader.wait(), Seat)}


def test_the_best_move_comes_first_and_a_tap_readies_it():
    """After a blow at the harmless rat, the imp strikes first: 1/2 * 2/3."""
    reader = table(ELF, GOBLIN, RAT).menu("Best moves")
    assert "Weighing 2 moves for Elf" in reader.text
    moves = ranked(reader)
    assert list(moves) == ["Attack Imp", "Attack Rat"]
    assert list(moves.values()) == about(2 / 3, 1 / 3)
    assert "clearly the best" in reader.text
    reader.press(in_drawer(reader, Seat)[1].blocks[0].label)
    assert (reader.panel.order.target, reader.panel.log.done, reader.all(Over)) == ("Rat", 0, [])


def test_on_a_board_a_far_enemy_is_weighed_only_for_one_who_shoots():
    places = {"Imp": (11, 1), "Rat": (1, 0)}
    figures = [hq2.Figure(name, at, "west", "monsters") for name, at in places.items()]
    board = hq2.Board(12, 2, figures=[hq2.Figure("Elf", (1, 1), "east"), *figures])
    reader = table(ELF, GOBLIN, RAT, board=board)
    assert list(ranked(reader.menu("Best moves"))) == ["Attack Rat"]
    reader.send(set="order.kind", value="missile")
    assert list(ranked(reader)) == ["Shoot at Imp", "Attack Rat"]


def test_a_monster_is_told_its_own_sides_chance():
    assert list(ranked(table(GOBLIN, ELF).menu("Best moves")).values()) == about(2 / 3)


def test_twins_are_weighed_once():
    reader = table(ELF, GOBLIN, replace(GOBLIN, name="Twin")).menu("Best moves")
    assert "Weighing 1 move" in reader.text
    [row] = in_drawer(reader.wait(), Seat)
    assert percents(f"{row.value} {row.line}") == about(4 / 21, 17 / 21)
    assert "The same goes for Twin" in row.line


def test_postquimeria_twins_are_weighed_once_unless_a_friend_is_at_one():
    cast = [pq.Fighter(6, 4, name=name) for name in ("Ana", "Bo")]
    cast += [pq.Fighter(6, 4, name=f"Thug {n}", side="monsters") for n in (1, 2, 3)]
    fight = pq.Fight(cast)
    moves = outlook.grouped(fight, outlook.choices(fight, "Ana"))
    unforced = {m.plan.target: alike for m, alike in moves.items() if not m.plan.force}
    assert unforced == {"Thug 1": [], "Thug 2": ["Thug 3"]}


def test_a_tie_goes_to_the_move_that_the_mover_survives():
    """The friend beats the harmless rat anyway. Unbandaged, the elf bleeds unless he hits."""
    hurt = replace(ELF, total=50, wounds=(hq2.Wound("light"),))
    reader = table(hurt, replace(ELF, name="Bo"), RAT).menu("Best moves").wait()
    bandage, blow = in_drawer(reader, Seat)
    assert bandage.name.startswith("Bandage Elf")
    assert percents(bandage.line + blow.line) == about(0, 1 / 2)
    assert "the first is the safest for Elf" in reader.text


def test_the_best_bandage_is_listed_though_five_blows_are_better():
    hurt = replace(ELF, attack=30, body=30, total=50, wounds=(hq2.Wound("light"),))
    imps = [replace(GOBLIN, name=f"Imp {n}", attack=5 + n) for n in range(5)]
    moves = [name.split()[0] for name in ranked(table(hurt, *imps).menu("Best moves"))]
    assert moves == ["Attack", "Attack", "Attack", "Bandage"]


def test_a_bandage_beats_a_blow_that_leaves_the_hero_to_bleed_to_death():
    """Unbandaged he has one blow, and bandaged all the time in the world."""
    hurt = replace(ELF, total=50, wounds=(hq2.Wound("light"),))
    reader = table(hurt, RAT).menu("Best moves")
    assert list(ranked(reader).values()) == about(1, 1 / 2)
    reader.press(in_drawer(reader, Seat)[0].blocks[0].label)
    assert reader.panel.log.done == 0
    assert in_drawer(reader, Button)[1].label.startswith("Elf bandages")


def test_in_postquimeria_a_tap_writes_the_plan_and_undo_takes_it_back():
    reader = pq_sample().menu("Best moves").press("Tinker").wait()
    before, seat = reader.panel.position, in_drawer(reader, Seat)[-1]
    reader.press(seat.blocks[0].label)
    assert next(each.line for each in reader.all(Seat) if each.name == "Tinker") == seat.name
    assert reader.press("Undo").panel.position == before


def test_an_enemy_who_cannot_be_struck_this_turn_is_not_advised():
    moves = " ".join(ranked(pq_sample().menu("Best moves").press("Scout")))
    assert ("Hound" in moves, "Raider" in moves) == (True, False)


@both_games
def test_advice_is_dropped_when_another_tab_moves_the_fight_on(sample):
    reader = sample().menu("Best moves")
    other = sample(reader.shelf)
    other.press(next(each.label for each in other.all(Button) if each.main))
    assert not reader.recall().all(Over)


def test_a_kernel_answers_first_and_works_afterwards():
    widget = hqwidgets.Encounter()

    def worked():
        while job := widget._frame["view"]["job"]:
            widget._on_message(widget, {"work": job}, [])
        return json.dumps(widget._frame["view"], ensure_ascii=False)

    def call(action, **args):
        widget._on_message(widget, {"call": action, "args": args, "seed": 1}, [])

    assert "Estimating the difficulty" in json.dumps(widget._frame["view"])
    assert "The party wins" in worked()
    for _ in range(2):
        call("fights.create", cast="sample", lang="en")
    call("screen.open", drawer="fights")
    assert len(re.findall(r"win \S+%", worked())) >= 2


def notes(reader):
    return " ".join(each.text for each in reader.all(Note))


def party_tables(reader):
    tables = (each for each in reader.wait().all(Table) if each.columns[0] == "Your party")
    return [[row.cells[1:] for row in each.rows] for each in tables]


def test_the_house_rules_say_what_a_switch_does_to_the_party():
    assert not Reader(HouseRulesEditor()).session.job
    shelf = join(table(ELF, shelf=stocked()), GOBLIN).saved
    reader = Reader(HouseRulesEditor(), shelf=shelf)
    wins, deaths = party_tables(reader)[0]
    # One die makes no run, so there are no criticals.
    assert (percents(" ".join(wins)), deaths) == (about(2 / 3, 2 / 3), ["0.3", "0.3"])
    assert "Elf against the enemies on the table: Imp." in notes(reader)
    assert notes(reader).count("cannot see this: it is about the board") == 2
    assert "is beyond the margin of error" not in notes(reader)


def test_with_no_enemies_the_party_meets_a_stated_sample():
    party = (pq.Fighter(7, 5, name="Ana"), pq.Fighter(7, 5, name="Bo"))
    reader = Reader(HouseRulesEditor(), shelf=stocked(party, "postquimeria"))
    assert len(party_tables(reader)) == 3
    assert "a sample of ours: Raider × 2" in notes(reader)


def test_an_effect_on_the_bench_is_tried_on_each_side():
    """Two dice hit 3/4 of the time: 3/4 / (1 - 1/8) for the hero, and 1/2 / (1 - 1/8) against."""
    shelf = join(table(ELF, shelf=stocked()), GOBLIN).saved
    reader = Reader(HouseRulesEditor(topic="workshop"), shelf=shelf)
    reader.send(call="workshop.begin", args={}, seed=1)
    reader.send(set="workshop.form.more", value="attack")
    reader.send(type="workshop.form.deeds.0.amount", text="1")
    reader.send(set="workshop.form.is_counted", value=False)
    [(wins, _)] = party_tables(reader)
    assert percents(" ".join(wins)) == about(2 / 3, 6 / 7, 4 / 7)
    assert "is beyond the margin of error" in notes(reader)
    assert not reader.write("Name", "Fury").session.job
