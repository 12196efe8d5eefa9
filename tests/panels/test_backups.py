"""The file that a reader downloads: when it was last made, and that it can always be opened."""

import re

from hqwidgets.panels.blocks import Fold
from hqwidgets.panels.house_rules_editor import HouseRulesEditor
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from tests.reader import Reader


def titles(reader):
    return " ".join(fold.title for fold in reader.all(Fold))


def test_the_last_backup_shows_wherever_the_file_is_offered():
    editor = Reader(HouseRulesEditor())
    assert "no backup yet" in titles(editor)
    editor.press("Download the file")
    for panel in (HouseRulesEditor(), Encounter(), PostQuimeriaEncounter()):
        reader = Reader(panel, shelf=editor.saved)
        assert re.search(r"last backup: \d\d? [A-Z][a-z]{2} \d{4}", titles(reader))


def test_the_day_is_written_in_the_readers_language():
    shelf = {"backup": '{"format":"hqwidgets","version":1,"value":"2026-01-31"}'}
    assert "última copia: 31 ene 2026" in titles(Reader(HouseRulesEditor(), "es", shelf))
