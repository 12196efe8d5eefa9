"""The party, the bestiary and the sheets, at the table."""

import re
from dataclasses import replace
from random import Random

import pytest

from hqwidgets.panels.fight.carrying import carried
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2.moves import EndTurn
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import NumberField, Over, TextField, walk
from hqwidgets.ui.table import Seat
from tests.reader import Reader, call

HEROES = "Name,Attack,Defence,Body,Current body\nAna,20,12,45,10\nBo,9,9,30\nCy,9,9,30\nDi,9,9,30"
SCAVENGERS = "Name,Attack,Defence,Wounds\nAna,7,5,3\nBo,6,4\nCy,5,5\nDi,5,6"


def table(game=Encounter, lang="en", shelf=None):
    return Reader(game(), lang, shelf)


def with_party(game=Encounter, rows=None):
    rows = rows or (HEROES if game is Encounter else SCAVENGERS)
    reader = table(game).menu("The party").upload("Open a spreadsheet", rows)
    return reader.press(f"Keep {len(rows.splitlines()) - 1} sheets")


def names(reader):
    return [each.name for each in reader.panel.fight.fighters]


def fighter(reader, name):
    return next(each for each in reader.panel.fight.fighters if each.name == name)


def edit(reader, name):
    while reader.all(Over):
        reader.press("Close")
    return reader.press(f"More about {name}").press(f"Edit {name}")


def rows(reader):
    return [each for each in walk([reader.one(Over)]) if isinstance(each, Seat)]


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [(Encounter, "Orc", "Goblin"), (PostQuimeriaEncounter, "Raider", "Looter")],
)
def test_four_against_six_takes_four_taps_and_three_entries(game, first, second):
    reader = with_party(game).press("Close")
    taps = "Add fighters", "Bring in the whole party", f"Add {first} × 3", f"Add {second} × 3"
    for label in taps:
        reader.press(label)
    assert "4 heroes, 6 enemies" in reader.text
    enemies = [f"{kind} {n}" for kind in (first, second) for n in (1, 2, 3)]
    assert names(reader.press("Close")) == ["Ana", "Bo", "Cy", "Di", *enemies]
    assert reader.panel.log.done == 3
    assert len(names(reader.press("Undo"))) == 7


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("Orc x 3", "Orco × 3"),
        ("3 orcos", "Orco × 3"),
        ("orco×12", "Orco × 12"),
        ("2 guerreros del caos", "Guerrero del Caos × 2"),
        ("5 TROLES", "Trol × 5"),
        ("6 giant wolves", "Lobo gigante × 6"),
        ("7x gargo", "Gárgola × 7"),
    ],
)
def test_a_number_of_creatures_can_be_typed(typed, label):
    reader = table(lang="es").press("Añadir combatientes")
    reader.write("Busca una criatura, o escribe «3 orcos»", typed).press(f"Añadir {label}")
    kind, count = label.split(" × ")
    assert names(reader) == [f"{kind} {n + 1}" for n in range(int(count))]


@pytest.mark.parametrize("game", [Encounter, PostQuimeriaEncounter])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_hint_of_the_search_finds_three_creatures(game, lang):
    reader = call(table(game, lang), "screen.open", drawer="add")
    hint = reader.one(TextField).label
    reader.write(hint, re.search("[“«](.+)[”»]", hint)[1])
    assert len(names(call(reader, "roster.summon_typed", lang=lang))) == 3


def test_numbers_never_clash_and_a_full_fight_says_so():
    reader = table().press("Add fighters").press("Add Orc × 1").press("Add Orc × 2")
    assert names(reader.press("Add Orc × 1")) == ["Orc", "Orc 2", "Orc 3", "Orc 4"]
    reader.write("Find a creature, or type “Orc x 3”", "Orc x 999").press("Add Orc × 999")
    assert "at most 200 fighters" in reader.text


@pytest.mark.parametrize("game", [Encounter, PostQuimeriaEncounter])
def test_the_samples_say_that_they_are_ours(game):
    listed = rows(table(game).menu("The bestiary"))
    assert [each.chips[0].text for each in listed] == ["Our sample"] * 12


@pytest.mark.parametrize(("game", "who"), [(Encounter, "Orc"), (PostQuimeriaEncounter, "Looter")])
def test_a_sample_is_labelled_where_it_is_chosen_and_joins_with_no_note(game, who):
    reader = table(game).press("Add fighters")
    assert "Our sample" in reader.text
    reader.press(f"Add {who} × 2").press("Close")
    assert [each.note for each in reader.panel.fight.fighters] == ["", ""]


def test_a_template_shadows_a_sample_and_needs_no_fight():
    reader = table().menu("The bestiary").press("Edit Orc").type("Base attack", 50).press("Save")
    reader = table(shelf=reader.saved).menu("The bestiary").write("Find a creature", "orc")
    assert [(each.line, each.chips) for each in rows(reader)] == [("50A 24D 40\xa0bp", [])]
    reader.press("Edit Orc").press("Forget Orc").press("Yes, go ahead")
    assert reader.panel.roster.templates == ()
    assert reader.panel.log.done == 0


def test_a_wounded_fighter_is_kept_as_a_fresh_template():
    reader = edit(table().press("Add fighters").press("Add Troll × 2"), "Troll 2")
    reader.type("Current body points", 3).press("Add a grave wound").press("Keep in the bestiary")
    [troll] = reader.panel.roster.templates
    assert (troll.name, troll.body, troll.wounds) == ("Troll", 75, ())


def test_an_enemy_in_an_old_roster_comes_fresh_and_stays_as_it_was():
    orc = hq2.Character("Grug", 9, 9, 2, "monsters", total=20, wounds=["light"], in_roster=True)
    shelf = Shelf({})
    shelf.store(Encounter.game.key("roster"), (orc,))
    reader = table(shelf=dict(shelf.out.writes)).press("Add fighters").press("Add Grug × 1")
    assert (fighter(reader, "Grug").body, fighter(reader, "Grug").wounds) == (20, ())
    edit(reader, "Grug").type("Current body points", 7).press("Save")
    assert reader.panel.roster.fighters == (orc,)


def test_an_older_copy_passes_on_only_what_happens_to_it():
    reader = with_party().press("Bring in the whole party")
    reader.upload("Open a spreadsheet", "Name,A,D,BP,Current\nBo,9,9,30,12\nCy,9,9,30,4")
    assert "older sheet" in reader.press("Keep 2 sheets").text
    edit(reader, "Bo").type("Current body points", 25).press("Save")
    assert [each.body for each in reader.panel.roster.fighters] == [10, 7, 4, 30]
    assert [each.body for each in reader.press("Undo").panel.roster.fighters] == [10, 12, 4, 30]


def with_an_older_copy(own):
    """Bo has 20 of 30 in the fight, and his `own` in the party."""
    reader = with_party(rows="Name,A,D,BP,Current\nBo,9,9,30,20\nCy,9,9,30")
    reader.press("Bring in the whole party")
    reader.upload("Open a spreadsheet", f"Name,A,D,BP,Current\nBo,9,9,30,{own}\nCy,9,9,30")
    return reader.press("Keep 2 sheets")


@pytest.mark.parametrize(("own", "typed", "left"), [(12, 2, 1), (12, 0, 0), (30, 30, 30)])
def test_undo_gives_the_party_back_just_what_an_older_copy_took_even_after_a_reload(
    own, typed, left
):
    reader = edit(with_an_older_copy(own), "Bo").type("Current body points", typed).press("Save")
    assert reader.panel.roster.fighters[0].body == left
    for label, body in (("Undo", own), ("Redo", left), ("Undo", own)):
        assert table(shelf=reader.shelf).press(label).panel.roster.fighters[0].body == body


def test_a_name_and_a_note_for_an_older_copy_are_undone_in_the_party_too():
    reader = with_an_older_copy(12)
    party = reader.panel.roster.fighters
    edit(reader, "Bo").write("Name", "Bob").press("Save").press("More about Bob")
    bob, _ = (
        reader.write("Note (the players never see it)", "a")
        .write("Note (the players never see it)", "ab")
        .panel.roster.fighters
    )
    assert (bob.name, bob.note, bob.body) == ("Bob", "ab", 12)
    assert reader.press("Undo").press("Undo").panel.roster.fighters == party


def test_healing_the_party_is_undone_though_the_fight_has_an_older_copy():
    reader = with_an_older_copy(5).send(call="roster.rest", args={"care": "points"}, seed=1)
    assert [each.body for each in reader.panel.roster.fighters] == [15, 30]
    assert [each.body for each in reader.press("Undo").panel.roster.fighters] == [5, 30]


def test_harm_to_an_older_copy_never_heals_the_party():
    dice = Random(16)
    for _ in range(200):
        own, old = dice.randint(0, 30), dice.randint(1, 30)
        member, before, after = (
            hq2.Character("Ana", 9, 9, body, total=30, in_roster=True)
            for body in (own, old, dice.randint(0, old))
        )
        assert carried([member], [before], [after])[0].body <= own
        hurt = pq.Fighter(5, 5, wounds=old, name="Ana", in_roster=True)
        [kept] = carried([replace(hurt, wounds=own)], [hurt], [replace(hurt, wounds=old + 1)])
        assert kept.wounds == own + 1


def test_renaming_a_hero_in_the_party_renames_their_copy():
    reader = with_party().press("Bring in the whole party")
    reader.press("Edit Bo").write("Name", "Bea").press("Save")
    assert (
        names(reader)
        == [e.name for e in reader.panel.roster.fighters]
        == ["Ana", "Bea", "Cy", "Di"]
    )
    assert reader.press("Close").press("Undo").panel.roster.fighters[1].name == "Bo"


@pytest.mark.parametrize(
    ("care", "body"),
    [
        ("A complete meal", 15),  # a tenth of 45, rounded up
        ("A night's sleep", 15),
        ("A day of rest", 20),
        ("Magic healing", 20),
        ("A visit to a temple", 45),
    ],
)
def test_the_party_rests_with_no_fight_and_takes_it_back(care, body):
    reader = with_party().press(care)
    assert table(shelf=reader.saved).panel.roster.fighters[0].body == body
    assert reader.press("Take it back").panel.roster.fighters[0].body == 10


def test_undo_and_redo_of_a_rest_reach_those_who_are_not_in_the_fight():
    reader = with_party(PostQuimeriaEncounter, "Name,Attack,Defence,Wounds\nAna,7,5,3\nBo,6,4,2")
    reader.menu("Add fighters").press("Join the fight: Ana").menu("The party")

    def wounds():
        return [each.wounds for each in (*reader.panel.roster.fighters, fighter(reader, "Ana"))]

    reader.press("One wound healed")
    assert wounds() == [2, 1, 2]
    reader.press("Take it back")
    assert wounds() == [3, 2, 3]
    reader.press("Close").press("Redo")
    assert wounds() == [2, 1, 2]


@pytest.mark.parametrize("turns_ended", [0, 1])
def test_nobody_sleeps_in_the_first_round_while_an_enemy_stands(turns_ended):
    orcs = [hq2.Character(f"Orc {n}", 1, 0, 1, "monsters") for n in (1, 2)]
    fight = hq2.Fight([hq2.Character("Elf", 90, 9, 30), *orcs])
    fight = fight.play(fight.moves()[0], SeededDice(1))
    for _ in range(turns_ended):
        fight = fight.play(EndTurn(), SeededDice(1))
    assert (len(fight.living), fight.position.round) == (2, 1)
    reader = Reader(Encounter(position=fight.position)).menu("The party")
    reader.upload("Open a spreadsheet", HEROES).press("Keep 4 sheets").press("A night's sleep")
    assert reader.panel.roster.fighters[0].body == 10


def test_the_bleeding_are_bandaged_before_they_rest():
    reader = with_party().press("Edit Ana").press("Add a light wound").press("Save")
    assert "Ana is still bleeding" in reader.press("A day of rest").text
    reader.press("Bandages").press("A day of rest").press("A day of rest")
    assert (reader.panel.roster.fighters[0].body, reader.panel.roster.fighters[0].wounds) == (
        30,
        (),
    )


@pytest.mark.parametrize("game", [Encounter, PostQuimeriaEncounter])
def test_a_sheet_opens_on_three_numbers_and_asks_before_it_loses_them(game):
    reader = table(game).menu("The party").press("Add a hero")
    _, scores, saving, *_ = reader.one(Over).blocks[1].blocks
    assert [type(each) for each in scores.blocks] == [NumberField] * (4 if game is Encounter else 3)
    assert saving.blocks[0].label == "Save"
    assert "unsaved changes" in reader.write("Name", "Ana").press("Cancel").text
    reader.press("Save and add another").press("Cancel")
    assert [each.name for each in rows(reader)] == ["Ana"]


def test_body_points_are_saved_as_typed_or_refused():
    reader = (
        table().press("Add fighters").press("Add a hero").type_key_by_key("Total body points", "24")
    )
    assert (
        "from 0 to 24"
        in reader.type("Current body points", 25).control("Current body points").error
    )
    reader.type("Current body points", 20).type("Total body points", 22).press("Save")
    assert (fighter(reader, "Hero 1").body, fighter(reader, "Hero 1").total) == (20, 22)


def test_a_change_of_side_brings_its_shield():
    reader = table().press("Add fighters").press("Add a hero").choose("Side", "Enemies")
    assert fighter(reader.press("Save"), "Hero 1").shield == "black"


def test_an_enemy_never_lands_among_the_heroes():
    reader = (
        with_party(PostQuimeriaEncounter).press("Bring in the whole party").menu("Add fighters")
    )
    reader.press("Add Raider × 1").press("Add an enemy").press("Save")
    edit(reader, "Raider").press("Add another like this").press("Save")
    assert [each.place for each in reader.panel.fight.fighters] == [0] * 4 + [2] * 3


def test_an_import_says_what_it_would_replace_and_leave_out():
    reader = with_party().upload("Open a spreadsheet", "Name,A,D,BP\nAna,1,1,1\nEd,many,1,1")
    assert "would be replaced: Ana" in reader.text
    assert "Row 3 is left out, for “many” under Attack" in reader.text
    assert reader.press("Cancel").panel.roster.fighters[0].attack == 20
    written = reader.press("Download yours as CSV").answer["download"]["text"]
    assert written.splitlines()[1].startswith("Ana,20,12,45,10,")
