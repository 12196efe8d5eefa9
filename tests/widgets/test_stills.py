"""The pictures in a widget's stored output, read back as a viewer would read them."""

import re
import subprocess
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

import hqwidgets
from hqwidgets import DiceRoller, Encounter, TableAttack, book_table, files
from hqwidgets.resolver import hq2
from hqwidgets.stills.dice import MOST_DICE
from hqwidgets.ui.blocks import walk
from hqwidgets.ui.drawings import DiceTray
from hqwidgets.widgets.distributions import as_chart
from tests.maps import crypt

WIDGETS = [getattr(hqwidgets, name) for name in hqwidgets.__all__ if name[0].isupper()]


def stored(widget):
    return widget._repr_mimebundle_()[0]["text/html"]


def pictures(html):
    """Each image's alt text and parsed SVG."""
    return [
        (each["alt"], ElementTree.fromstring(b64decode(each["src"].split("svg+xml;base64,")[1])))
        for each in BeautifulSoup(html, "html.parser").select("img")
    ]


def faces(svg):
    return "".join(each.get("href")[1:] for each in svg.findall("{*}use"))


def words(svg):
    return [each.text for each in svg.findall(".//{*}text")]


def table(name="Orc", lurker=(0, 0), **options):
    """The elf faces east, with a wall behind."""
    cast = [hq2.Character("Elf", 20, 12, 30), hq2.Character(name, 9, 9, 9, "monsters")]
    cast.append(hq2.Character("Zombie", 9, 9, 9, "monsters"))
    figures = [hq2.Figure("Elf", (3, 1), "east"), hq2.Figure(name, (5, 1), "west", "monsters")]
    figures.append(hq2.Figure("Zombie", lurker, "east", "monsters"))
    board = hq2.Board(7, 3, walls=[((2, 0), (2, 3))], figures=figures)
    return Encounter(fighters=cast, board=board, **options)


def test_combat_dice_are_drawn_in_the_order_rolled():
    roller = DiceRoller(attack=14, defence=5, seed=3)
    trays = [each for each in walk(roller._session.blocks) if isinstance(each, DiceTray)]
    drawn = {alt: faces(svg) for alt, svg in pictures(stored(roller))}
    assert [len(each.faces) for each in trays] == [14, 5]
    assert all(drawn[each.description] == each.faces for each in trays)


def test_a_huge_pool_is_counted_past_what_is_drawn():
    html = stored(DiceRoller(attack=900, defence=0, seed=1))
    assert len(faces(pictures(html)[0][1])) == MOST_DICE
    assert f"+{900 - MOST_DICE}" in html


def test_the_kept_d20_stands_out_and_is_named():
    (alt, svg), *_ = pictures(stored(TableAttack(dice=(3, 19, 12), topic="attack")))
    assert alt == "The dice show 3, 12, 19, and 12 is kept."
    assert words(svg) == ["3", "12", "19", "kept"]
    low, kept, high = (each.get("fill") for each in svg.findall("{*}use"))
    assert low == high != kept


def test_the_table_of_faces_shows_three_shapes():
    drawn = [svg for _, svg in pictures(book_table("hq2-die")._repr_html_())]
    assert [faces(svg) for svg in drawn] == ["s", "w", "b"]
    assert len({svg.find(".//{*}path").get("d") for svg in drawn}) == 3


def test_a_distributions_bars_are_as_tall_as_its_chances():
    [(alt, svg)] = pictures(as_chart(hq2.damage_odds(4, 0)))
    heights = [int(h) for h in re.findall(r"v-(\d+)", ElementTree.tostring(svg).decode())]
    assert [round(6 * each / max(heights)) for each in heights] == [1, 4, 6, 4, 1]
    assert words(svg) == ["37.5%", "0", "1", "2", "3", "4"]
    assert alt.startswith("A distribution from 0 to 4")


def test_a_health_bar_is_as_long_as_what_is_left():
    fight = table()
    fight.play(hq2.moves.Hurt("Elf", 20))
    bar = dict(pictures(stored(fight)))["10/30"]
    length = int(re.search(r"h(\d+)", bar.find("{*}path").get("d"))[1])
    assert length / int(bar.get("viewBox").split()[2]) == pytest.approx(1 / 3, abs=0.01)


def test_a_name_stays_text_in_the_picture_and_round_it():
    html = stored(table('<&"><b>'))
    alt, board = pictures(html)[0]
    assert "<&" in words(board)
    assert '<&"><b>' in alt
    assert not BeautifulSoup(html, "html.parser").select("b")


def test_the_players_picture_holds_no_hidden_monster():
    here, there = (stored(table(lurker=at, player_view=True)) for at in ((0, 0), (1, 2)))
    assert here == there
    assert words(pictures(here)[0][1]) == ["El", "Or"]
    assert "Zo" in words(pictures(stored(table()))[0][1])


def test_an_uploaded_picture_is_left_out(tmp_path):
    (tmp_path / "crypt.dd2vtt").write_bytes(crypt())
    fight = Encounter(board=files.read_map(tmp_path / "crypt.dd2vtt"))
    assert fight._picture
    assert not pictures(stored(fight))[0][1].findall(".//{*}image")
    assert "image/png" not in stored(fight)


@pytest.mark.parametrize("kind", WIDGETS)
def test_every_whole_tool_draws_the_same_sound_pictures_twice(kind):
    assert stored(kind()) == stored(kind())
    assert all(len(svg) or alt for alt, svg in pictures(stored(kind())))


def test_a_page_starts_without_the_drawing_code():
    code = "import sys, hqwidgets.runtime.wire; print('hqwidgets.stills' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"
