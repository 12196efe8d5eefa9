"""Tables as they lie in people's notes, lists, sheets and compendiums."""

import io
import json
from pathlib import Path
from random import Random

import openpyxl
import pytest
from hypothesis import given, settings

from hqwidgets import files
from hqwidgets.resolver import InputError
from tests.files.mangling import mangled

MISREAD = Path(__file__).with_name("misread")
HEAD = "| d20 | Effect |\n|---|---|\n"


def read(text, *which, **options):
    return files.read_table(io.StringIO(text), *which, **options)


def told(found):
    return "; ".join(f"{row.low}-{row.high} {row.text}" for row in found.rows)


@pytest.mark.parametrize(
    ("name", "which", "rows"),
    [
        ("md-blockid-title.md", "bite", "1-2 Teeth snap on air; 3-4 Teeth find a sleeve"),
        ("md-blockid-title.md", "claw", "1-2 Nails scrape stone; 3-4 Nails tear a strap"),
        ("md-short-ruler.md", None, "1-10 A wild swing; 11-20 A clean cut"),
        ("md-markup.md", None, "1-10 You are prone; 11-20 The foe is dazed & slow"),
        ("md-not-seen.md", None, "1-10 You stumble; 11-20 You recover"),
        ("md-late-table.md", None, "1-10 A miss; 11-20 A hit"),
        ("md-prose-as-rows.md", "Mishaps", "2-2 The strap breaks; 3-3 The torch gutters"),
        ("md-headless-merged.md", "Espada", "1-10 El tajo se pierde; 11-20 El tajo entra"),
        ("md-headless-merged.md", "Honda", "1-10 La piedra rebota; 11-20 La piedra acierta"),
        (
            "folded-headless.md",
            None,
            "1-1 Tropiezas; 2-2 Dudas; 3-3 Fallas; 4-4 Rozas; 5-5 Empujas; 6-6 Aciertas",
        ),
        (
            "list-wrapped.txt",
            None,
            "1-1 Your grip slips and the axe spins off into the reeds.; "
            "2-2 You tread on your own cloak and sit down hard.; "
            "3-3 Nothing happens.; 4-4 You hit a post.",
        ),
        (
            "start-end-columns.csv",
            None,
            "1-5 The bowstring frays; 6-10 The arrow drops; 11-20 The shot goes wide",
        ),
        ("result-is-text.csv", None, "1-10 Whiff; 11-20 Thump"),
        ("type-column.csv", "edged", "1-10 The edge skids; 11-20 The edge bites"),
        ("type-column.csv", "blunt", "1-10 The club bounces; 11-20 The club lands"),
    ],
)
def test_an_ordinary_file(name, which, rows):
    found = files.read_table(MISREAD / name, which)
    assert told(found) == rows
    assert [row.wounds for row in found.table.rows] == [int(row.low > 10) for row in found.rows]


SAME = {
    "in a callout": "> [!tip] Slips\n> | d20 | Effect |\n> |-|-|\n> | 1-2 | a |\n> | 3-4 | b |",
    "front matter": f"---\ntags: [x]\nlevel: 3\n---\n{HEAD}| 1-2 | a |\n| 3-4 | b |",
    "indented": "Slips\n\n    | d20 | Effect |\n    |-|-|\n    | 1-2 | a |\n    | 3-4 | b |",
    "no ruler": "| **1-2** | a |\n| **3-4** | *b* |",
    "a ruler too short": "| d20 | Effect |\n|---|\n| 1-2 | a |\n| 3-4 | b |",
    "a spaced ruler": "d20 | Effect\n- | -\n1-2 | a\n3-4 | b",
    "a box": "+-----+---+\n| 1-2 | a |\n+-----+---+\n| 3-4 | b |\n+-----+---+",
    "a blank line": f"{HEAD}| 1-2 | a |\n\n| 3-4 | b |",
    "a repeated header": f"{HEAD}| 1-2 | a |\n\n{HEAD}| 3-4 | b |",
    "a Markdown list": "# Slips\n\n- **1-2** [a](a.md)\n- **3-4**: [[b]]",
    "a template's field": f"{{{{date}}}}\n\n{HEAD}| 1-2 | a |\n| 3-4 | b |",
    "between two fences": f"```\nx\n```\n{HEAD}| 1-2 | a |\n| 3-4 | b |\n\n```\ny\n```",
    "a title that opens like a bitmap": "BM's slips\n1-2,a\n3-4,b",
    "a list with a footer": "1-2 a\n3-4 b\nSource: my notes",
    "padded with NUL": "1-2,a\0\n3-4,b" + " " * 200,
    "unknown headings": "Foo,Bar\n1-2,a\n3-4,b",
    "ends with no headings": "1,2,a\n3,4,b",
    "ends with unknown headings": "x,y,Effect\n1,2,a\n3,4,b",
    "text under Result": "#,Result\n1-2,a\n3-4,b",
    "text under Damage": "Roll,Damage\n1-2,a\n3-4,b",
    "types that are no tables": "Roll,Kind,Effect\n1-2,slashing,a\n3-4,bludgeoning,b",
}


@pytest.mark.parametrize("way", SAME)
def test_the_same_table_however_it_is_laid_out(way):
    assert told(read(SAME[way])) == "1-2 a; 3-4 b"


TWO = {
    "bold titles": f"**Ogre**\n\n{HEAD}|1|a|\n|2|b|\n\n**Bat**\n\n{HEAD}|1|c|\n|2|d|",
    "names apart": f"{HEAD}|1|a|\n|2|b|\n\n^ogre\n\n{HEAD}|1|c|\n|2|d|\n\n^bat",
    "headings": f"# Ogre\nSee below\n\n{HEAD}|1|a|\n|2|b|\n# Bat\n{HEAD}|1|c|\n|2|d|",
    "lists": "Ogre\n1 a\n2 b\nBat\n1 c\n2 d",
    "Markdown lists": "## Ogre\n1. a\n2. b\n\n## Bat\n1. c\n1. _d_",
    "no headers": "Ogre\n1,a\n2,b\nBat\n1,c\n2,d",
    "any column": "Roll,Monster,Effect\n1,Ogre,a\n2,,b\n1,Bat,c\n2,,d",
}


@pytest.mark.parametrize("way", TWO)
def test_each_of_two_tables_has_its_name(way):
    assert [told(read(TWO[way], name)) for name in ("ogre", "bat")] == [
        "1-1 a; 2-2 b",
        "1-1 c; 2-2 d",
    ]


def test_a_files_only_table_answers_to_the_files_name_too():
    assert (
        files.read_table(MISREAD / "md-prose-as-rows.md", "md-prose-as-rows").table.name
        == "Mishaps"
    )


def test_tables_with_no_names_of_their_own_are_numbered():
    assert told(read(f"# Slips\n{HEAD}|1|a|\n|2|b|\n\n{HEAD}|1|c|\n|2|d|", "Slips 2")) == (
        "1-1 c; 2-2 d"
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_list_is_the_same_wherever_its_lines_are_broken(seed):
    random = Random(seed)
    words = ["the", "axe", "Ogre", "slips,", "and", "falls"]
    texts = [f"You {' '.join(random.choices(words, k=9))}." for _ in range(6)]
    lines = (
        f"{n}. You" + "".join(random.choice("   \n") + word for word in text.split()[1:])
        for n, text in enumerate(texts, 1)
    )
    assert [row.text for row in read("\n".join(lines)).rows] == texts


def test_a_wrapped_line_may_open_with_a_number():
    assert told(read("11 It takes\n2 wounds and falls.\n12 It dies.")) == (
        "11-11 It takes 2 wounds and falls.; 12-12 It dies."
    )


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("[[Rules|prone]], [[Rules#Stunned]] and [[Fear]]", "prone, Stunned and Fear"),
        ("a<br>b <b>c</b> ==d== `e`", "a\nb c d e"),
        (r"<target> falls \| 2 * 3, snake_case_word", "<target> falls | 2 * 3, snake_case_word"),
    ],
)
def test_markup_becomes_its_words(cell, text):
    assert read(f"{HEAD}| 1 | {cell} |").row(1).text == text


def roll_table(text, **more):
    return json.dumps({"results": [{"range": [1, 2], "text": text}], **more})


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("Stunned for [[/r 1d4 # rounds]] turns![[1d6]]", "Stunned for 1d4 turns!1d6"),
        ("[[/gmr 2d6[fire]]] or [[/r 1d6]]{a die}", "2d6 fire or a die"),
        (
            "@UUID[Item.a1B2c3D4e5F6g7H8]{Axe}, @Compendium[my.spells.Fire Bolt]",
            "Axe, Fire Bolt",
        ),
        ("You are &amp;Reference[prone], @Actor[Ogre]", "You are prone, Ogre"),
    ],
)
def test_foundrys_rolls_and_links_become_their_words(html, text):
    assert read(roll_table(html)).row(1).text == text


def test_a_compendium_has_a_table_on_each_line_and_the_last_word_counts():
    lines = [
        roll_table("old", name="Bat", _id="b"),
        roll_table("gone", name="Rat", _id="r"),
        roll_table("a", name="Ogre", _id="o"),
        roll_table("new", name="Bat", _id="b"),
        '{"$$deleted":true,"_id":"r"}',
    ]
    assert read("\r".join(lines), "Bat").row(1).text == "new"
    with pytest.raises(InputError, match="has: Bat and Ogre"):
        read("\n".join(lines))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_compendiums_source_is_refused_with_the_way_to_export_it(lang):
    with pytest.raises(InputError, match=r"YAML.*Export.*JSON"):
        files.read_table(MISREAD / "foundry-source.yml", lang=lang)


def with_sheets():
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["1-2", "a"])
    book.create_sheet("Notes").append(["Ask Ana"])
    book.create_sheet("Spare").sheet_state = "hidden"
    book.save(out)
    return out.getvalue()


PRICES = (MISREAD / "md-prose-as-rows.md").read_bytes()


@pytest.mark.parametrize(
    ("data", "english", "spanish"),
    [
        (PRICES, "results: Prices", "resultados: Prices"),
        (PRICES, "Line 3: outside", "Línea 3: fuera"),
        (with_sheets(), "results: Notes", "resultados: Notes"),
        (with_sheets(), "left out: Spare", "oculta: Spare"),
        (f"{HEAD}|1|a|b|".encode(), "Row 3: cells beyond", "Fila 3: se dejan fuera"),
        (b"Roll,Effect,End\n1,a,no", "“End” is left out", "«End» se ha dejado"),
        (b"Version,2\nRoll,Effect\n1,a", "Row 1: not part", "Fila 1: no forma"),
        (b"Fumble,You fall\n2-10,a", "Row 1: no result", "Fila 1: sin resultado"),
        (roll_table("@UUID[Item.a1B2c3D4e5F6g7H8]").encode(), "Row 1: a link", "Fila 1: un enlace"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whatever_is_left_out_is_named(data, english, spanish):
    for lang, warning in (("en", english), ("es", spanish)):
        assert warning in " ".join(files.read_table(data, lang=lang).warnings)


@settings(max_examples=400)
@given(mangled([PRICES, *(each.encode() for each in (*SAME.values(), *TWO.values()))]))
def test_any_note_gives_a_table_or_a_refusal(data):
    try:
        found = files.read_table(data)
    except InputError as error:
        refusal = str(error)
    else:
        assert found.rows
        return
    assert refusal.startswith(("file: ", "weapon: "))
