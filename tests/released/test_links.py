"""Release 1's links open on the same example."""

import json

import pytest

from tests.released import documents, internals, release_1, schema
from tests.released.documents import Reading, differences
from tests.released.release_1 import LINKS

TODAY = Reading(schema.generate())


@pytest.mark.parametrize("lang", internals.LANGUAGES)
@pytest.mark.parametrize("name", LINKS)
def test_a_link_keeps_every_value(name, lang):
    widget, example = documents.linked(LINKS[name])
    was = release_1.reading().document(f"link {widget}", example)
    reader = internals.following(LINKS[name], lang)
    shown, state = internals.state(reader)
    assert shown == widget
    assert differences(was, TODAY.document(f"link {widget}", state)) == []
    for trait in release_1.SURFACE["traits"].get(f"hqwidgets.{widget}", []):
        if isinstance(value := was.get(key := trait.partition("=")[0]), int | str):
            assert internals.trait(reader, key) == value
    assert reader.saved == {}


@pytest.mark.parametrize(
    ("widget", "hero"), [("Encounter", "Elf"), ("PostQuimeriaEncounter", "Tinker")]
)
def test_a_players_link_has_no_way_to_the_game_masters_view(widget, hero):
    shown = json.dumps(internals.following(LINKS[f"{widget} for players"]).answer["view"])
    assert hero in shown
    assert "game master's view" not in shown
    assert "Undo" not in shown


def test_a_links_history_can_be_undone():
    def has_history(link):
        widget, example = documents.linked(link)
        return widget == "WoundTimer" and "history" in example

    for link in filter(has_history, LINKS.values()):
        reader = internals.following(link)
        history = release_1.reading().document("link WoundTimer", documents.linked(link)[1])[
            "history"
        ]
        for entry in reversed(history):
            assert internals.trait(reader.press("Undo"), "body") == entry["health"]["body"]
