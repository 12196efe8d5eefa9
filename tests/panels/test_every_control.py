"""What holds for every example in the book, whatever its reader does."""

import json
from copy import copy
from random import Random

import pytest

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.players.screens import PlayersScreen
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.runtime import wire
from hqwidgets.runtime.catalogue import PANELS
from hqwidgets.site.sources import BOOK
from hqwidgets.ui.blocks import FilePicker, NumberField
from hqwidgets.ui.drawings import HeatMap
from tests import monkey
from tests.panels.test_borne import GEAR, on_all, sample
from tests.panels.test_party import with_party
from tests.panels.test_table_top import TOMB
from tests.reader import Reader


def examples():
    for page in sorted(BOOK.glob("en/*.ipynb")):
        cells = json.loads(page.read_text(encoding="utf-8"))["cells"]
        shown = [out.get("data", {}) for cell in cells for out in cell.get("outputs", [])]
        for place, data in enumerate(each for each in shown if wire.MIME_TYPE in each):
            state = json.loads("".join(data[wire.MIME_TYPE]))["state"]
            if state["widget"] != "Live":  # it cannot be restored without its function
                yield pytest.param(wire.restore(state), id=f"{page.stem}-{place}")


EXAMPLES = list(examples())


def use(reader, message):
    """Send one message, and check whatever comes of it."""
    before = reader.session
    reader.send(**message)
    if refusal := reader.session.refusal:
        assert reader.panel == before.panel
        assert refusal.message != reader.session.t("errors.unknown"), message
        in_sight = list(monkey.blocks_in(reader.view["blocks"], in_sight=True))
        assert any(each.get("alert") or each.get("error") for each in in_sight), message
    if set(reader.session.typos) - set(before.typos):
        assert reader.panel == before.panel
    if reader.session is before:
        return
    if link := reader.answer["link"]:
        opened = Reader(DiceRoller()).send(link=link)
        assert opened.session.detached == "link", message
    if (file := reader.answer["download"]) and file["name"] == "hqwidgets.json":
        opened = Reader(HouseRulesEditor()).upload("Open a saved file", file["text"])
        assert opened.panel.file.offer, message


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_control_that_an_example_opens_with_works(example):
    opening = Reader(example.panel, figure=example.figure)
    for message in monkey.controls(opening.view, Random(0)).values():
        reader = copy(opening)
        reader.shelf = dict(opening.shelf)
        use(reader, message)


@pytest.mark.slow
@pytest.mark.parametrize("example", [each for each in EXAMPLES if each.values[0].figure])
def test_a_figure_draws_whatever_its_whole_tool_leaves(example):
    reader = Reader(example.panel, "es", figure=example.figure)
    for seed in range(4):
        wander(reader.open_tool(), Random(seed), 6)
        assert reader.send(call="$figure", args={}).view["blocks"]


def wander(reader, random, steps):
    """Go for what has not been tried yet, and take a link and a save every so often."""
    tried = set()
    for step in range(steps):
        controls = monkey.controls(reader.view, random)
        name = random.choice([each for each in controls if each not in tried] or list(controls))
        tried.add(name)
        use(reader, controls[name])
        if step % 10 == 9:
            for name, message in monkey.controls(reader.view, random).items():
                if name.endswith(("$link {}", "download {}")):
                    use(reader, message)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("name", [n for n in PANELS if not issubclass(PANELS[n], PlayersScreen)])
def test_a_long_wander_through_a_widget_breaks_nothing(name, seed):
    wander(Reader(PANELS[name](), ["en", "es"][seed]), Random(seed), 100)


def on_a_quest():
    return with_party().menu("The board").upload("Open a map", TOMB)


def with_scavengers():
    return with_party(PostQuimeriaEncounter).menu("Fights").press("The sample fight")


def under_effects(game):
    """The sample, with effects on everybody, and for HQ2 some gear in the workshop."""
    reader = sample(game, GEAR if game == "hq2" else None)
    for effect in ("Poison · 3 turns", "Stunned · 1 turn"):
        on_all(reader, effect)
    return reader


def kind_of(reader, name, message):
    """Which drawer, which action and, if it matters, which way of using it."""
    args = message.get("args", {})
    ways = [str(args.get(each)) for each in ("drawer", "cast", "care", "task", "kind", "overrule")]
    return reader.panel.screen.drawer, name.split()[0], *ways, args.get("upload", {}).get("size")


def explored(start, random):
    """Try each kind of thing once, from where it is first seen. A wander gets stuck in a sheet."""
    tried, waiting = set(), [start]
    for reader in waiting:
        view = reader.view
        draws = 40 if reader.all(FilePicker) else 1
        for name, message in (c for _ in range(draws) for c in monkey.on_top(view, random).items()):
            if (kind := kind_of(reader, name, message)) not in tried:
                tried.add(kind)
                waiting.append(after := copy(reader))
                after.shelf = dict(reader.shelf)
                use(after, message)
    return {f"{drawer} {action}" for drawer, action, *_ in tried}


IN_BOTH = {
    "fights fights.start", "fights fights.duplicate", "fights fights.restore", "add roster.summon",
    "add sheet.save", "party roster.rest", "party roster.take", "party roster.forget",
    "bestiary roster.take", "bestiary sheet.save", "file file.take_file",
}  # fmt: skip
ON_A_BOARD = {"board map_file.open", "quest map_file.open_board", "marker top.go_there"}


@pytest.mark.slow
@pytest.mark.parametrize(("start", "own"), [(on_a_quest, ON_A_BOARD), (with_scavengers, set())])
def test_every_control_in_every_drawer_of_the_table_works(start, own):
    assert (IN_BOTH | own) - explored(start(), Random(0)) == set()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["hq2", "pq"])
def test_every_control_of_a_table_with_effects_works(game):
    wanted = {"effects bearing.put", "effects play", "fighter bearing.tell", "fighter sheet.drop"}
    assert wanted - explored(under_effects(game), Random(0)) == set()
    wander(under_effects(game), Random(0), 60)


@pytest.mark.exhaustive
@pytest.mark.parametrize("example", EXAMPLES)
def test_a_long_wander_from_any_example_breaks_nothing(example):
    wander(Reader(example.panel, figure=example.figure), Random(2), 200)


@pytest.mark.parametrize("action", ["view", "__init__", "rules.__post_init__", "nowhere.roll"])
def test_only_actions_can_be_called(action):
    reader = Reader(DiceRoller()).send(call=action, args={}, seed=1)
    assert "There is no such field or action." in reader.text


def test_a_heat_map_says_why_it_waits_for_a_typo():
    reader = Reader(PANELS["FightOdds"]()).press("Draw the map")
    field = reader.one(NumberField)
    reader.type(field.label, "x")
    reader.send(**monkey.controls(reader.view, Random(0))[reader.one(HeatMap).action])
    shown = list(monkey.blocks_in(reader.view["blocks"], in_sight=True))
    after_the_map = shown[[each["kind"] for each in shown].index("HeatMap") + 2]
    assert field.label in after_the_map["text"]
