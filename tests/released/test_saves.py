"""Release 1's files and browser records open whole, read the same, and undo and redo."""

import json
import re

import pytest

import hqwidgets
from hqwidgets.resolver import hq2
from tests.released import documents, internals, release_1, schema
from tests.released.documents import Reading, differences
from tests.released.release_1 import GAMES, RECORDS, SAVES

TODAY = Reading(schema.generate())
WIDGETS = {"hq2": "Encounter", "postquimeria": "PostQuimeriaEncounter"}
FIGHTS = [(name, game) for name in ("campaign", "version-1") for game in GAMES]
ANA = 'Ñuño "el Rojo"'


def stored(name):
    return documents.body(release_1.text(f"{name}.json"))


def loaded(name, game, **options):
    widget = getattr(hqwidgets, WIDGETS[game])(**options)
    widget.load(release_1.FOLDER / f"{name}.json")
    return widget


def saved(widget, folder):
    widget.save(folder / "again.json")
    return (folder / "again.json").read_text(encoding="utf-8")


def changed(name, text):
    """Where a file written today differs from release 1's, both with their defaults filled in."""
    was = release_1.reading().document("file", stored(name))
    del was["unreadable"]  # ignored on loading
    held = {key: part for key, part in was.items() if part is not None}
    return differences(held, TODAY.document("file", documents.body(text)))


@pytest.mark.parametrize("name", SAVES)
def test_a_file_keeps_every_value_in_a_notebook(name, tmp_path):
    assert changed(name, saved(loaded(name, "hq2"), tmp_path)) == []


@pytest.mark.parametrize("name", SAVES)
def test_a_file_keeps_every_value_on_the_site(name):
    reader = internals.example_page("HouseRulesEditor", {})
    reader.upload("Open a saved file", release_1.text(f"{name}.json")).press("Load it")
    assert changed(name, internals.download(reader)) == []


@pytest.mark.parametrize("name", RECORDS)
def test_a_browsers_records_keep_every_value(name):
    text = internals.download(internals.fight_page("hq2", dict(RECORDS[name])))
    assert changed(name, text) == []
    assert json.loads(text).get("unreadable") == stored(name).get("unreadable")


def test_the_values_reach_the_attributes_that_they_were_written_from():
    fight = loaded("campaign", "hq2")
    ana, orc, elf, _ = fight.fighters
    assert (ana.name, ana.total, ana.style, ana.weapons) == (ANA, 60, "C", (hq2.Weapon(2, 2),))
    assert (orc.side, orc.shield, orc.skull_value, orc.minor) == ("monsters", "white", 2, True)
    assert (elf.unconscious, elf.wounds[-1].severity) == (True, "grave")
    assert (fight.round, fight.board.width, fight.board.height) == (2, 8, 4)
    assert [each.name for each in fight.roster] == [ANA]
    scout, *_, hound = loaded("campaign", "postquimeria").fighters
    assert (scout.name, scout.agility, scout.resistance, scout.unarmed) == ("Inés", 2, 1, 3)
    assert hound.table.row(6).text == "Ñam."
    rules = hqwidgets.HouseRulesEditor().value
    assert (rules.hq2.critical_face, rules.hq2.fumble_face) == ("white", "black")
    assert rules.postquimeria.table_for("edged").row(10).limbs == ("left-arm", "right-leg")
    assert (rules.hq2.attacking_frees, fight.rules.attacking_frees) == (True, False)


def in_the_games_terms(log):
    """Release 1 put these otherwise."""
    for paraphrase, term in (
        (
            "The wall cuts the line, centre to centre, to 3 more",
            "The wall hides 3 more: it cuts the line from the hero's centre to theirs",
        ),
        (
            "El muro corta la línea, de centro a centro, a 3 más",
            "El muro tapa 3 más: corta la línea que va del centro del héroe al suyo",
        ),
        ("Cambia el tablero", "El tablero ha cambiado"),
        ("la tirada de puntería", "el chequeo de puntería"),
        ("una tirada de Resistencia", "un chequeo de Resistencia"),
        ("La tirada falla", "El chequeo falla"),
        ("El daño tremendo duplica", "Los daños importantes duplican"),
        ("El daño tremendo añade", "Los daños importantes añaden"),
    ):
        log = log.replace(paraphrase, term)
    return log


def spelled_out(log):
    """With each row's mark replaced by its key, which release 1 wrote out after every story."""
    for line, mark, words in re.findall(r"(\n([◆◈◇]) (.+)\n)", log):
        log = log.replace(line, "").replace(mark, f" ({words})")
    return log


@pytest.mark.parametrize("lang", internals.LANGUAGES)
@pytest.mark.parametrize(("name", "game"), [*FIGHTS, ("other-steps", "hq2")])
def test_a_files_log_reads_as_it_did(name, game, lang):
    widget = loaded(name, game, lang=lang)
    widget.player_view = False
    released = release_1.text(f"logs/{name}.{game}.{lang}.md")
    assert spelled_out(widget.markdown()) == in_the_games_terms(released)


@pytest.mark.parametrize("game", GAMES)
def test_the_players_read_no_more_of_a_log_than_they_did(game):
    def steps(log):
        return set(re.findall(r"^ +- (.+)", log, re.MULTILINE))

    widget = loaded("campaign", game)
    widget.player_view = True
    assert (
        set()
        < steps(spelled_out(widget.markdown()))
        <= steps(release_1.text(f"logs/campaign.{game}.players.md"))
    )
    assert "Shadow" not in widget.markdown()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "game"), FIGHTS)
def test_undo_and_redo_pass_through_every_position(name, game, tmp_path):
    fight, widget = stored(name)[game]["fight"], loaded(name, game)
    positions = [release_1.reading().position(game, each) for each in documents.positions(fight)]
    done = len(fight["log"]) - fight.get("undone", 0)
    back = [(widget.undo, each) for each in reversed(positions[:done])]
    for move, expected in back + [(widget.redo, each) for each in positions[1:]]:
        move()
        now = documents.body(saved(widget, tmp_path))[game]["fight"]["position"]
        assert differences(expected, TODAY.position(game, now)) == []


@pytest.mark.parametrize("lang", internals.LANGUAGES)
def test_a_browsers_fight_reads_as_it_did(lang):
    reader = internals.fight_page("hq2", dict(RECORDS["campaign"]), lang)
    assert internals.log(reader) == in_the_games_terms(
        release_1.text(f"logs/campaign.hq2.{lang}.md")
    )


def test_a_browsers_fight_is_redone_and_undone_across_visits():
    records = dict(RECORDS["campaign"])
    reader = internals.fight_page("hq2", records).press("Redo")
    assert "Orc dies" in internals.log(reader)
    reader = internals.fight_page("hq2", records).press("Undo")
    assert changed("campaign", internals.download(reader)) == []


def test_a_fight_that_was_left_in_the_player_view_opens_without_its_secrets():
    shown = json.dumps(internals.fight_page("hq2", dict(RECORDS["handover"])).answer["view"])
    assert ("Dwarf" in shown, "Lurker" in shown) == (True, False)


def test_scores_lessons_and_what_was_set_aside_are_kept():
    records = dict(RECORDS["campaign"])
    practice = internals.example_page("Practice", records, topic="hq2-melee")
    assert vars(internals.trait(practice, "progress")) == {"asked": 4, "right": 2, "streak": 1}
    for game, lesson in (("hq2", "4 of 8"), ("postquimeria", "6 of 8")):
        assert lesson in internals.example_page("FirstFight", records, game=game).text
        internals.fight_page(game, records)
    aside = {key: text for key, text in RECORDS["campaign"].items() if key.startswith("set-aside/")}
    assert aside.items() <= records.items()
