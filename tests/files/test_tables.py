import csv
import datetime
import io
import json
import zipfile
from itertools import pairwise

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hqwidgets import files
from hqwidgets.resolver import InputError
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, LIMBS, WEAPONS
from tests.files.mangling import mangled

HEADER = ["Resultado", "Heridas", "Efecto"]
ROWS = [
    ["1-10", "0", "Fallas, ¡qué lástima!"],
    ["11-12", "1", 'Un "rasguño"; poca cosa'],
    ["13-19", "2", "Un tajo en el riñón"],
    ["20+", "0", "Muere"],
]
CLEAN = (
    pq.Row(1, 10, 0, ROWS[0][2]),
    pq.Row(11, 12, 1, ROWS[1][2]),
    pq.Row(13, 19, 2, ROWS[2][2]),
    pq.Row(20, 20, 0, ROWS[3][2]),
)


def separated(rows, separator=",", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue().encode(encoding)


def workbook(merges=(), **sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(out)
    return out.getvalue()


def markdown(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in rows).encode()


def read(text, *weapon):
    return files.read_table(io.StringIO(text), *weapon)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "mac_roman", "cp850"]
)
def test_any_separator_in_any_encoding(separator, encoding):
    found = files.read_table(separated([HEADER, *ROWS], separator, encoding))
    assert (found.rows, found.warnings) == (CLEAN, ())


SAVED_AS = {
    "a title and blank rows": separated(
        [["Mi tabla", "", ""], [], HEADER, ROWS[0], ["", "", ""], *ROWS[1:]]
    ),
    "a title with a number": separated([["Versión", "2"], HEADER, *ROWS]),
    "capitals, in English": separated([["ROLL", "wounds", "EFFECT"], *ROWS]),
    "another order": separated([row[::-1] for row in [HEADER, *ROWS[::-1]]]),
    "no header": separated(ROWS),
    "no header, another order": separated([row[::-1] for row in ROWS]),
    "an empty first column": separated([["", *row] for row in [HEADER, *ROWS]]),
    "a repeated header": separated([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "a note at the foot": separated([HEADER, *ROWS, [], ["Revisada en 2019"]]),
    "hard spaces, in a code fence": b"```csv\n"
    + separated([HEADER, *ROWS]).replace(b" ", b"\xc2\xa0")
    + b"```",
    "a footer": separated([HEADER, *ROWS, ["Nota:", "", "ver página 3"]]),
    "rows above the header": separated([*ROWS[:2], HEADER, *ROWS[2:]]),
    "other columns": separated(
        [
            ["Range", "Wounds", "Effect", "Tipo", "Damage type", "Distancia de empuje"],
            *([*r, r[1], "x", "1"] for r in ROWS),
        ]
    ),
    "two ends": separated(
        [["De", "A", *HEADER[1:]], *([r.low, r.high, r.wounds, r.text] for r in CLEAN)]
    ),
    "folded in two": separated(
        [[*HEADER, "", *HEADER], *([*a, "", *b] for a, b in (ROWS[::2], ROWS[1::2]))]
    ),
    "Excel's sep line": b"sep=;\r\n" + separated([HEADER, *ROWS], ";"),
    "bare commas": "\n".join(
        map(",".join, [HEADER, ROWS[0], ["11,12", *ROWS[1][1:]], *ROWS[2:]])
    ).encode(),
    "Markdown": b"# Filo\n\n"
    + markdown([["dice: 1d20", "Wounds", "Result"], ["---", ":-:", "---"], *ROWS]),
    "a workbook": workbook(Hoja1=[["Título"], [], HEADER, *[[a, int(b), c] for a, b, c in ROWS]]),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_is_the_same_table(way):
    assert files.read_table(SAVED_AS[way]).rows == CLEAN


@pytest.mark.parametrize(
    ("low", "high", "spellings"),
    [
        (14, 14, ["14", "14.0", "14,0", " 014 ", "'14"]),
        (
            1,
            5,
            [
                "01-05",
                "1–5",
                "1 a 5",
                "1 to 5",
                "1..5",
                "=<5",
                "≤5",
                "<6",
                "5 o menos",
                "5 or less",
                '="1-5"',
            ],
        ),
        (13, 14, ["13,14", "13, 14", "13 y 14", "13.14"]),
        (20, 20, ["20+", "≥20", "=>20", ">19", "20 o más", "20 OR MORE"]),
        (-3, -3, ["-3", "−3"]),
        (-3, -1, ["-3--1", "de -3 a -1"]),
        (91, 100, ["91-00"]),
    ],
)
def test_any_spelling_of_a_range(low, high, spellings):
    for spelling in spellings:
        [row] = files.read_table(separated([HEADER, [spelling, "1", "x"]], ";")).rows
        assert (row.low, row.high) == (low, high), spelling


@pytest.mark.parametrize(
    "date", ["03-ene", "1-Mar", "01/03/2026", "46025", datetime.date(2026, 3, 1)]
)
def test_a_range_that_became_a_date_is_named_and_not_guessed(date):
    with pytest.raises(ValueError, match=r"Row 2: .* is a date"):
        files.read_table(workbook(Hoja=[HEADER, [date, 0, "x"], *ROWS[1:]]))


def test_wounds_come_from_the_text_or_else_from_the_general_rule():
    found = read(
        "1|Ay (1 herida al atacante)\n2-12|Nada ### mucho\n13|Corte (3 wounds)\n14|Dos heridas"
    )
    assert [(r.low, r.wounds, r.self_wounds) for r in found.rows] == [
        (1, 0, 1),
        (2, 0, 0),
        (11, 1, 0),
        (13, 3, 0),
        (14, 2, 0),
    ]
    assert found.row(5).text == "Nada: mucho"
    assert found.warnings[-1].startswith("Row 2: no wounds are given, so the general rule")


@pytest.mark.parametrize(
    ("text", "harm"),
    [
        ("Tajo (2 heridas, tira Resistencia)", (2, 0)),
        ("(2 heridas, atacante derribado)", (2, 0)),
        ("(2 heridas, 1 al atacante)", (2, 1)),
        ("Le abres una herida enorme: 3 heridas", (3, 0)),
        ("Tajo —hondo— (heridas: 3)…", (3, 0)),
    ],
)
def test_wounds_in_a_narration(text, harm):
    row = files.read_table(f"11–19 {text}".encode()).row(11)
    assert (row.text, row.wounds, row.self_wounds) == (text, *harm)


@pytest.mark.parametrize("cells", [";;(1 a 3 heridas)", ";;1d3 wounds", "X;;a", ";1d3;a"])
def test_wounds_that_vary_or_cannot_be_read_are_not_guessed(cells):
    with pytest.raises(ValueError, match="Row 2: it is not clear"):
        read(f"Roll;Wounds;Wounds to the attacker;Effect\n11+;{cells}")


def test_gaps_and_overlaps_are_named_by_row_and_the_ends_are_open():
    found = read("Result,Wounds,Effect\n3-5,0,a\n5-10,0,b\n14,1,c")
    assert found.warnings == (
        "An overlap: rows 2 and 3 both cover 5.",
        "A gap: nothing covers 11–13, between rows 3 and 4.",
    )
    assert [found.row(n).text for n in (-50, 6, 99)] == ["a", "b", "c"]
    for unknown in (lambda: found.row(5), lambda: found.row(12), lambda: found.table):
        with pytest.raises(InputError):
            unknown()


SEVERAL = {
    "columns": b"Tirada;Filo;Contundente\n1-10;a;b\n11+;c (1 herida);d (2 heridas)",
    "columns of wounds": b"Roll;Edged;Wounds;Blunt;Wounds\n1-10;a;0;b;0\n11+;c;1;d;2",
    "a column": b"Arma;Tirada;Heridas;Efecto\nFilo;1-10;0;a\n;11+;1;c\n"
    b"Contundente;1-10;0;b\n;11+;2;d",
    "stacked": b"Filo\nRoll;Wounds;Effect\n1-10;0;a\n11+;1;c\n\n"
    b"Blunt\nRoll;Wounds;Effect\n1-10;0;b\n11+;2;d",
    "wounds first": b"Roll;Wounds;Edged;Wounds;Blunt\n11+;1;c;2;d",
    "side by side": b"Tirada;Filo;Tirada;Contundente\n1-13;a;1-10;b\n14+;c;11+;d (2 heridas)",
    "subheadings": b"Roll;Wounds;Effect\nFilo\n11+;1;c\nContundente\n11+;2;d",
    "Markdown": b"<!-- mine -->\n## Edged\nNot blunt.\n|Roll|Effect|\n|-|-|\n|11+|c|\n"
    b"## Blunt\n|Roll|Effect|\n|-|-|\n|11+|d (2 wounds)|",
    "merged cells": workbook(
        ["A1:A2", "B1:C1", "D1:E1", "D3:D4"],
        Hoja=[
            ["Tirada", "Filo", None, "Contundente"],
            [None, *HEADER[1:] * 2],
            [13, 0, "a", 2, "b"],
            [14, 1, "c", None, "d"],
        ],
    ),
    "sheets": workbook(
        Notas=[["Versión", 2]],
        Filo=[HEADER, ["11+", 1, "c"]],
        Contundente=[HEADER, ["11+", 2, "d"]],
    ),
}


@pytest.mark.parametrize("layout", SEVERAL)
def test_weapon_picks_one_of_several_tables(layout):
    rows = [files.read_table(SEVERAL[layout], weapon).row(14) for weapon in ("filo", "blunt")]
    assert [(row.text[0], row.wounds) for row in rows] == [("c", 1), ("d", 2)]
    with pytest.raises(ValueError, match="edged and blunt"):
        files.read_table(SEVERAL[layout])


FOUNDRY = {
    "name": "Leech",
    "results": [
        {"type": 0, "text": "It <b>slides</b> &amp; goes", "weight": 9, "range": [1, 10]},
        {
            "type": "text",
            "name": "A <bite>",
            "description": "<p>Ow</p><p>(2 wounds)</p>",
            "range": [11, 20],
        },
    ],
}


def test_foundry_old_and_new():
    assert read(json.dumps(FOUNDRY)).table == pq.Table(
        [pq.Row(1, 10, 0, "It slides & goes"), pq.Row(11, 20, 2, "A <bite>: Ow (2 wounds)")],
        "Leech",
    )


TEXT = st.text("aé 1e\xa0-=+@'\",;|#\n\t<(", max_size=12).map(str.strip)


@st.composite
def tables(draw):
    edges = sorted(draw(st.sets(st.integers(-9, 30), min_size=2, max_size=6)))
    rows = [
        pq.Row(
            low,
            stop - 1,
            draw(st.integers(0, 3)),
            draw(TEXT),
            self_wounds=draw(st.integers(0, 1)),
            conditions=draw(st.sets(st.sampled_from(CONDITIONS))),
            limbs=draw(st.sets(st.sampled_from(LIMBS))),
        )
        for low, stop in pairwise(edges)
    ]
    return pq.Table(rows, draw(TEXT), draw(st.sampled_from([*WEAPONS, None])))


@given(tables() | st.sampled_from(list(STARTER_TABLES.values())), st.sampled_from(["en", "es"]))
def test_an_export_is_safe_in_excel_and_reads_back_unchanged(tmp_path_factory, table, lang):
    path = tmp_path_factory.mktemp("export") / "filo.csv"
    files.write_table(table, path, lang=lang)
    assert files.read_table(path).table == table
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        for result, *others in csv.reader(file, delimiter=";" if lang == "es" else ","):
            assert "-" not in result or result.lstrip("-").isdigit() or result[0].isalpha()
            assert not any(cell.startswith(("=", "+", "-", "@")) for cell in others)


def zipped(name, data):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return out.getvalue()


REFUSED = {
    "is empty": lambda: b"\xef\xbb\xbf \r\n",
    "limit of 5 MB": lambda: b"1,x\n" * 1_300_000,
    "limit of 50 MB": lambda: zipped("xl/workbook.xml", bytes(51_000_000)),
    "limit of 500": lambda: "".join(f"{n},x\n" for n in range(501)).encode(),
    "is cut short": lambda: SAVED_AS["a workbook"][:900],
    "never closed": lambda: b'1,0,a\n2,0,"cut',
    "workbook is damaged": lambda: zipped("xl/workbook.xml", "<"),
    "cut short. Save": lambda: "1,añoé".encode()[:-1],
    "not a text file": lambda: bytes(range(256)),
    "is a PDF": lambda: b"%PDF-1.7",
    "is a map": lambda: b'{"resolution": {}}',
    "No table was found": lambda: b"Dear diary,\nnothing today.",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        files.read_table(REFUSED[cause]())


def test_the_cause_is_in_the_readers_language():
    with pytest.raises(ValueError, match="El archivo está vacío"):
        files.read_table(b"", lang="es")


@settings(max_examples=400)
@given(mangled([*SAVED_AS.values(), *SEVERAL.values(), json.dumps(FOUNDRY).encode()]))
def test_any_bytes_give_a_table_or_a_refusal(data):
    try:
        found = files.read_table(data)
    except InputError as error:
        refusal = str(error)
    else:
        assert found.rows
        return
    assert refusal.startswith(("file: ", "weapon: "))
