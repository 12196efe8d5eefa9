from pathlib import Path

import pytest

import hqwidgets
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.likeness import WORDS
from hqwidgets.resolver.hq2 import Board, Figure, Marker
from hqwidgets.ui.blocks import Table
from hqwidgets.ui.drawings import Map
from tests.reader import Reader


def tokens(*names, side="monsters"):
    figures = [Figure(name, (x, 0), side=side) for x, name in enumerate(names)]
    return Reader(FacingBoard(board=Board(9, 1, figures=figures))).one(Map).tokens


@pytest.mark.parametrize(
    ("name", "art"),
    [
        ("Bárbaro", "warrior"),
        ("Guerrero orco", "orc"),
        ("ORC2", "orc"),
        ("Trol", "troll"),
        ("Enana", "dwarf"),
        ("Esqueletos", "skeleton"),
        ("Sorcerer", "wizard"),
        ("Myself", "monster"),
    ],
)
def test_a_whole_word_of_the_name_picks_the_art(name, art):
    assert tokens(name)[0].art == art


def test_only_figures_that_look_alike_wear_a_badge():
    monsters = tokens("Orc 1", "Orc 12", "Goblin", "Troll", "Ogre", "Skeleton A", "Skeleton B")
    assert [each.initials for each in monsters] == ["1", "12", "", "T", "O", "A", "B"]
    heroes = tokens("Ana", "Alba", "Beto", side="heroes")
    assert [each.initials for each in heroes] == ["An", "Al", "B"]
    assert {each.art for each in heroes} == {"hero"}


def test_markers_are_found_by_their_signs_and_not_by_coordinates():
    labels = ("Trap", "Treasure", "Light", "Light")
    board = Board(4, 1, markers=[Marker((x, 0), label) for x, label in enumerate(labels)])
    reader = Reader(FacingBoard(board=board))
    assert [sign for *_, sign in reader.one(Map).markers] == ["#1", "#2", "Li", "Li"]
    assert reader.one(Table).rows[-1].cells == ["Li", "Light", "2"]


def test_every_silhouette_is_drawn():
    styles = (Path(hqwidgets.__file__).parent / "static/widgets.css").read_text()
    assert [art for art in (*WORDS, "hero", "monster") if f"[data-art={art}]" not in styles] == []
