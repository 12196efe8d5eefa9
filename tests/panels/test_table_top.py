import json

import pytest

from hqwidgets.files import read_map
from hqwidgets.panels.hq2.encounter import quest
from hqwidgets.resolver import InputError
from hqwidgets.resolver.hq2 import Character, Figure
from hqwidgets.ui.drawings import Map
from tests.fights import hq2_sample

# The stairs are in the room at 1,1, which is 4 by 3. Its door leads east, to the orcs.
TOMB = """<quest name="The Tomb" width="2" height="1">
<board>
  <object id="Stairway" left="3" top="3"/><object id="LetterA" left="5" top="4"/>
  <object id="Door" left="5" top="2" rotation="rightward"/>
  <object id="Orc" left="8" top="3"/><object id="Orc" left="9" top="3"/>
  <object id="Yeti" left="12" top="10"/>
</board>
<board><object id="Mummy" left="12" top="10"/></board>
<speech>Find the  seal.</speech><note>A: A needle
  in the lock.</note><note>A rat wanders here.</note>
</quest>"""


def opened(lang="en"):
    reader = hq2_sample(lang=lang)
    drawer, label = {"en": ("The board", "Open a map"), "es": ("El tablero", "Abrir un mapa")}[lang]
    reader.send(seed=1, call="screen.open", args={"drawer": "board"})
    assert drawer in reader.text
    return reader.upload(label, TOMB, "tomb.xml")


def shown_to_players(reader):
    return reader.panel.fight.for_players().position.fog.known.bit_count()


@pytest.mark.parametrize(("lang", "orc"), [("en", "Orc 2"), ("es", "Orco 2")])
def test_a_quest_becomes_a_fight_whose_monsters_come_from_the_bestiary(lang, orc):
    reader = opened(lang)
    battle = reader.panel.position
    assert reader.panel.name == "The Tomb (1)"
    assert (battle.character(orc).attack, battle.character(orc).body) == (34, 40)
    assert len(battle.dormant) == 3
    assert ": Yeti." in reader.text
    assert "Find the seal." in reader.text


def test_a_template_is_found_in_the_other_language_however_it_is_written():
    mine = Character("GARGOLA 1", 7, 8, 9, "monsters")
    figures = [Figure("Gargoyle 3", (0, 0), side="monsters"), Figure("Orc", (1, 0))]
    assert [(each.name, each.attack) for each in quest.sheets(figures, [mine])] == [
        ("Gargoyle 3", 7)
    ]


def test_another_board_of_the_quest_is_opened():
    reader = opened().press("Open board 2")
    assert reader.panel.name == "The Tomb (2)"
    assert reader.panel.position.dormant == {"Mummy"}
    assert [each.name for each in read_map(TOMB.encode(), board=2).board.figures] == ["Mummy"]
    with pytest.raises(InputError, match="1 to 2"):
        read_map(TOMB.encode(), board=3)


def test_a_map_goes_under_the_present_fight_on_request():
    reader = hq2_sample().menu("The board")
    before = reader.panel
    reader.toggle("Put the map under this fight, instead of starting a new one")
    reader.upload("Open a map", TOMB)
    assert reader.panel.name == before.name
    assert {c.name for c in before.fight.fighters} < {c.name for c in reader.panel.fight.fighters}


def test_a_marker_gives_its_note_to_the_gm_alone():
    reader = opened().press("Close")
    picture = reader.one(Map)
    assert picture.noted == [(4, 3)]
    reader.send(seed=1, call=picture.on_note, args={"x": 4.5, "y": 3.5})
    assert "A needle in the lock." in reader.text
    assert "rat wanders" not in reader.text
    who = reader.panel.order.attacker
    assert reader.press(f"Move {who} here").panel.position.board.figure(who).square == (4, 3)
    reader.send(seed=1, call="show", args={"players": True})
    assert not any(word in json.dumps(reader.answer) for word in ("needle", "seal", "Yeti"))
    assert reader.one(Map).crop == (0, 0, 6, 5)


def test_the_gm_shows_a_room_hides_it_and_takes_that_back():
    reader = opened().press("Close").menu("The board").press("Show or hide rooms")
    tap = {"seed": 1, "call": f"{reader.one(Map).prefix}tap", "args": {"x": 11.2, "y": 8.7}}
    assert shown_to_players(reader) == 4 * 3
    assert shown_to_players(reader.send(**tap)) == 4 * 3 + 6 * 5
    assert shown_to_players(reader.send(**tap)) == 4 * 3
    assert shown_to_players(reader.press("Undo")) == 4 * 3 + 6 * 5
    assert shown_to_players(reader.menu("The board").press("Reveal the whole map")) == 26 * 19
    assert len(reader.panel.position.dormant) == 3
    assert not reader.menu("The board").press("Wake the 3 dormant monsters").panel.position.dormant


@pytest.mark.parametrize(
    "note", ["A: Gold.", "(A) Gold.", "Nota A. Gold.", "B, A - Gold.", "A Gold."]
)
def test_a_note_finds_its_letter(note):
    text = (
        f'<quest><board><object id="LetterA" left="2" top="2"/></board><note>{note}</note></quest>'
    )
    assert read_map(text.encode()).markers[0].note == "Gold."


def test_a_small_board_is_shown_whole_while_its_figures_are_placed():
    reader = hq2_sample(lang="es").press("Más").press("El tablero").press("Un tablero vacío")
    assert reader.one(Map).whole
    assert "El tablero ha cambiado." in reader.text
    assert not reader.press("Terminar de colocar").one(Map).whole
    assert not opened().one(Map).whole
