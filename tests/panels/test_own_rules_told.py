"""What the page, the warnings and the log say of a GM's own effects, and what they leave unsaid."""

from dataclasses import replace

import pytest

from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.odds.games import FightOdds
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.storage import envelope, saves
from hqwidgets.ui.blocks import Table
from tests.panels.test_fight_list import create, go_to, join, listed
from tests.panels.test_switching import call
from tests.panels.test_workshop import CURSE, VENOM, editor, file_of, holding, link_of, said, table
from tests.reader import Reader

HEX = pq.Effect("Hex", attack=-1, secret=True)
BLADE = hq2.Weapon(name="Odd blade", inflicts=CURSE)
EDGED = STARTER_TABLES["edged"]
GAMES, BOOKS = ([row.source for row in EDGED.rows].index(each) for each in ("game", "book"))


def benched(at, effect=None, wounds=None):
    """A shelf on which one row of a copy of the edged table has been changed, in English."""
    reader = editor(holding(pq.Rules(effects=[effect or HEX])), "tables")
    call(call(reader, "bench.copy_starter", weapon="edged", lang="en"), "bench.open_row", row=at)
    if effect:
        reader.choose("Inflicts", effect.name)
    if wounds:
        reader.send(type=f"bench.draft.rows.{at}.wounds", text=str(wounds))
    return call(reader, "bench.keep_table").saved


def in_spanish(shelf):
    return editor(shelf, "summary", "es").one(Table).rows


@pytest.mark.parametrize("at", [GAMES, BOOKS])
def test_a_row_with_a_secret_effect_reads_like_any_other(at):
    assert in_spanish(benched(at, HEX)) == in_spanish(benched(at))


@pytest.mark.parametrize("change", [{"effect": replace(HEX, secret=None)}, {"wounds": 7}])
@pytest.mark.parametrize("at", [GAMES, BOOKS])
def test_a_changed_row_keeps_its_translation_and_is_never_the_games(at, change):
    usual = in_spanish(benched(at))[at].cells[1]
    assert in_spanish(benched(at, **change))[at].cells[1] == usual.replace("◆", "")


def test_a_row_stops_being_the_games_when_its_effect_stops_being_secret():
    shelf = benched(GAMES, HEX)
    reader = editor(shelf).choose("What to make", "PostQuimeria effects").press("Edit: Hex")
    reader.send(set="workshop.form.secret", value=False).press("Save")
    assert "◆" not in in_spanish(shelf)[GAMES].cells[1]


@pytest.mark.parametrize("way", ["rules", "backup"])
def test_the_file_with_the_secrets_completes_what_the_link_brought(way):
    second = editor(benched(GAMES, HEX)).panel.rules.postquimeria
    rules = HouseRules(hq2.Rules(effects=[CURSE], weapons=[BLADE]), second)
    sender, shelf = editor(holding(rules), "summary"), {}
    assert "Odd blade." in said(sender).splitlines()
    link = link_of(sender)
    file = file_of(sender.toggle("Put the secrets on the page and in the file"))
    [bare] = editor(shelf).send(link=link).press("Make it mine").panel.rules.hq2.weapons
    shelf["roster/hq2"] = envelope.dumped((hq2.Character("Elf", 9, 9, 9, weapons=[bare]),))
    if way == "rules":
        editor(shelf, "summary").upload("Open a file of rules", file).press("Make it mine")
    else:
        editor(shelf).upload("Open a saved file", file).press("Load it")
    assert editor(shelf).panel.rules == rules
    assert table(shelf).panel.roster.fighters[0].weapons == (BLADE,)
    assert editor(shelf).send(link=link).press("Make it mine").panel.rules == rules


def bitten():
    orc = hq2.Character("Orc", 9, 9, 30, "monsters", effects=[VENOM])
    position = hq2.Fight([hq2.Character("Elf", 9, 9, 30), orc]).position
    head = envelope.dumped(saves.Head(position, "a"))
    return holding(hq2.Rules(effects=[VENOM])) | {"fight/hq2": head}


def test_the_warning_calls_a_fight_what_the_list_does():
    reader = call(editor(bitten(), lang="es"), "workshop.edit", called="Venom")
    assert "la lista de combates (Un combate de HQ2)." in said(reader.press("Borrar"))


def test_a_shorter_effect_cuts_a_count_and_leaves_prepared_fights_prepared():
    shelf = bitten()
    join(create(table(shelf), "Other"), hq2.Character("Rat", 1, 1, 9, "monsters", effects=[VENOM]))
    editor(shelf).press("Edit: Venom").type("Turns", 1).press("Save")
    reader = table(shelf)
    assert len(listed(reader)) == 2
    assert not any(row.is_begun for row in reader.panel.fights.shown.rows)
    opened = go_to(reader, "An HQ2 fight").panel
    assert (opened.fight.fighters[1].effects[0].turns, opened.is_begun) == (1, False)


def test_a_turn_that_passes_to_the_stunned_begins_the_fight():
    orc = hq2.Character("Orc", 9, 9, 9, "monsters", effects=[hq2.Effect("Daze", stuns=True)])
    reader = Reader(Encounter(position=hq2.Fight([hq2.Character("Elf", 9, 9, 9), orc]).position))
    assert table(reader.press("Next turn").saved).panel.is_begun


def test_a_match_up_that_differs_only_in_its_library_follows_the_house_rules():
    reader = Reader(FightOdds(rules=hq2.Rules(effects=[VENOM])))
    assert not table(reader.wait().press("Play this fight").saved).panel.pinned


@pytest.mark.parametrize("is_hurt", [False, True])
def test_healing_is_told_only_if_there_is_something_to_heal(is_hurt):
    troll = hq2.Character("Troll", 9, 9, 75, effects=[hq2.Effect("Regrowth", drain=-2)])
    cast = [replace(troll, body=75 - is_hurt), hq2.Character("Orc", 9, 9, 9, "monsters")]
    first = Reader(Encounter(position=hq2.Fight(cast).position)).press("Next turn")
    mending = [pq.Effect("Regrowth", wounds=-1)]
    cast = [
        pq.Fighter(5, 5, name="Troll", wounds=int(is_hurt), effects=mending),
        pq.Fighter(5, 5, name="Orc", side="monsters", place=2),
    ]
    second = Reader(PostQuimeriaEncounter(position=pq.Fight(cast).position))
    call(call(second, "play", kind="Reveal", move={}), "form.resolve")
    for reader in first, second:
        assert ("(house effect) heals" in call(reader, "turn_to", page=1).text) == is_hurt
