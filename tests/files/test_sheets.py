"""Fighters' sheets in spreadsheets."""

import csv
import io
from random import Random

import openpyxl
import pytest

from hqwidgets.files import sheets
from hqwidgets.locales import translator
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.starter_tables import TABLE_FREE

EN = translator("en")
ORC = hq2.Character("Ñu", 34, 24, 40, "monsters")
NAMES = "=1+1", "-2", "@a", "'=x", "1-3", 'a "b", c; d', "Ñandú|x", "Name", "+A"


def read(text, game="hq2"):
    return sheets.read(text if isinstance(text, bytes) else text.encode(), EN, game, "monsters")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Attack,Defence,Body\nÑu,34,24,40",
        "PC;defensa;NOMBRE;Ataque\r\n40;24D;Ñu;34A\r\n".encode("cp1252"),
        "Name\tAtk\tDefense\tHP (max)\nÑu\t+34\t24.0\t40".encode("utf-16"),
        "| Name | A | D | BP |\n|-|-|-|-|\n| **Ñu** | 34 | 24 | 40 |",
    ],
)
def test_headings_in_either_language_and_any_order(text):
    assert read(text) == ((ORC,), ())


def test_rows_with_no_headings_are_read_in_a_stated_order():
    guess = (
        "There are no headings, so the columns were read as Name, Attack, Defence and Body points."
    )
    assert read("Ñu\t34\t24\t40") == ((ORC,), (guess,))


def test_a_workbook_names_the_sheet_that_it_left_out():
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Nombre", "Ataque", "Defensa", "pc"])
    book.active.append(["Ñu", 34, 24.0, 40])
    book.create_sheet("Loot").append(["Gold", 5])
    book.save(out)
    assert read(out.getvalue()) == ((ORC,), ("Loot: Row 1: not part of any table, so left out.",))


def test_nothing_is_dropped_in_silence():
    found, remarks = read(
        "My monsters\nName,Attack,Defence,Body,Loot,Current\nÑu,34,24,40,gold,,stray\nÑu,1,1,1\n"
        "Rat,1.5,1,1\nBat,1,,1\nCat,1,1,5,,6\nGod,9999,1,1\nTotal,9,9,9"
    )
    assert found == (ORC,)
    assert remarks == (
        "The column “Loot” is left out.",
        "Row 3: what has no heading is left out (stray).",
        "Row 4 is left out, because Ñu is on an earlier row.",
        "Row 5 is left out, for “1.5” under Attack. It must be a whole number.",
        "Row 6 is left out, with nothing under Defence.",
        "Row 7 is left out, for “6” under Current body points. Enter a whole number from 0 to 5.",
        "Row 8 is left out, for “9999” under Attack. Enter a whole number from 0 to 2,000.",
        "Row 9 is left out, as a row of totals.",
        "Row 1: not part of any table, so left out.",
    )


@pytest.mark.parametrize(
    ("data", "code"), [(b"Dear diary", "no-sheets"), (b"%PDF-1", "not-sheets")]
)
def test_other_files_are_refused(data, code):
    with pytest.raises(InputError) as refusal:
        read(data)
    assert refusal.value.code == code


def character(dice, name):
    def some(*options):
        return tuple(each for each in options if dice.random() < 0.5)

    return hq2.Character(
        name,
        *(dice.randint(0, 30) for _ in range(3)),
        dice.choice(["heroes", "monsters", "third"]),
        total=30,
        movement=dice.choice([None, 0, 6]),
        shield=dice.choice(["white", "black"]),
        style=dice.choice("ABC"),
        weapons=some(hq2.Weapon(15), hq2.Weapon(0, 2)),
        also_hits=some("white", "black"),
        abilities=some("blind-fighting", "backstab"),
        wounds=some(hq2.Wound("light"), hq2.Wound("grave", True, 10, 2)),
        healer=dice.random() < 0.5,
        note=dice.choice(["", "two\nlines", *NAMES]),
    )


BITE = pq.Table(TABLE_FREE.rows, "=Bite")


def scavenger(dice, name):
    return pq.Fighter(
        dice.randint(-5, 9),
        dice.randint(-5, 9),
        dice.choice(["edged", "blunt", "ranged", "unarmed"]),
        dice.randint(0, 3),
        name=name,
        unarmed=dice.choice([None, 0, -1]),
        shots=dice.choice([None, 6]),
        table=dice.choice([None, BITE]),
        conditions=dice.choice([(), ("half-blind", "maimed")]),
        dead=dice.random() < 0.5,
    )


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize(("game", "make"), [("hq2", character), ("postquimeria", scavenger)])
def test_what_is_written_stays_text_and_reads_back_equal(lang, game, make):
    dice = Random(16)
    for _ in range(5):
        fighters = tuple(make(dice, name) for name in NAMES)
        text = sheets.as_csv(fighters, translator(lang), game)
        assert sheets.read(text.encode(), EN, game, "monsters", [BITE]) == (fighters, ())
        rows = list(csv.reader(io.StringIO(text), delimiter=";" if lang == "es" else ","))
        assert rows[1][0] == "'=1+1"
        assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "@"))]
