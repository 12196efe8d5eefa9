"""An author's function in a notebook: its controls, its results and its mistakes."""

import inspect
import json
import re
from fractions import Fraction
from functools import cache

import nbformat
import pytest
from nbclient import NotebookClient

import hqwidgets
from hqwidgets import Compare, live
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Distribution, ScriptedDice, SeededDice
from hqwidgets.runtime.wire import MIME_TYPE
from hqwidgets.site.own.running import kernel_config

ELF, ORC = hq2.Character("Elf", 20, 12, 30), hq2.Character("Orc", 18, 10, 25, "monsters")


def blocks(example, kind):
    def walk(listed):
        for block in listed:
            yield block
            yield from walk(block.get("blocks", ()))

    return [each for each in walk(example._frame["view"]["blocks"]) if each["kind"] == kind]


def send(example, **message):
    example._handle_custom_msg({"id": "1", "seed": 7, **message}, [])
    return example


def said(example):
    return blocks(example, "Answer")[0]["detail"]


def showing(value):
    return live(lambda: value)


def test_each_argument_gets_its_control_and_reaches_the_function():
    @live(attack=(1, 100), luck=(0, 1), foe=[ELF, ORC], edge={"None": 0, "Keen": 2})
    def blow(
        attack=20, /, body_points=3, luck=0.5, weight=1.5, *, foe=ORC, edge, far=False, cry=""
    ):
        """A blow of our own.

        And more.
        """
        return repr((attack, body_points, luck, weight, foe.body, edge, far, cry))

    kinds = ("Slider", "NumberField", "Choice", "Toggle", "TextField")
    controls = {each["label"]: each for kind in kinds for each in blocks(blow, kind)}
    assert list(controls) == [
        "Attack",
        "Luck",
        "Body points",
        "Weight",
        "Foe",
        "Edge",
        "Far",
        "Cry",
    ]
    assert blow._frame["view"]["caption"] == "A blow of our own"
    assert said(blow) == "(20, 3, 0.5, 1.5, 25, 0, False, '')"

    for label, value in {"Attack": 7, "Luck": 1, "Foe": "Elf", "Edge": "Keen", "Far": True}.items():
        send(blow, set=controls[label]["field"], value=value)
    send(blow, set=controls["Cry"]["field"], value="<b>")
    send(blow, nudge=controls["Body points"]["field"], by=-1)
    send(blow, type=controls["Weight"]["field"], text="2,25")
    after = "(7, 2, 1.0, 2.25, 30, 2, True, '<b>')"
    assert said(blow) == after
    assert "<b>" not in blow._repr_mimebundle_()[0]["text/html"]

    send(blow, set=controls["Attack"]["field"], value=101)
    assert blocks(blow, "Slider")[0]["error"] == "Enter a whole number from 1 to 100."
    assert said(blow) == after
    assert said(send(blow, call="$reset", args={})).startswith("(20, 3,")


@live
@cache
def triangle(n=4):
    return n and n + triangle(n - 1)


def test_it_is_still_the_plain_function_and_may_call_itself():
    assert blocks(triangle, "Answer")[0]["result"] == "10"
    assert (triangle(3), triangle.__name__) == (6, "triangle")
    assert str(inspect.signature(triangle)) == "(n=4)"


def test_an_argument_named_rules_follows_the_house_rules_of_its_game():
    example = live(lambda rules=hq2.Rules(): f"criticals: {rules.criticals}")  # noqa: B008
    assert said(example) == "criticals: False"
    editor = hqwidgets.HouseRulesEditor(rules=hq2.Rules(criticals=True))
    assert said(example) == "criticals: True"
    assert said(send(example, call="$book", args={})) == "criticals: False"
    assert said(live(lambda rules=pq.Rules(): str(rules == editor.value.postquimeria))) == "True"  # noqa: B008
    assert said(live(lambda rules="ours": rules)) == "ours"


def test_an_argument_named_dice_rolls_only_when_the_button_is_pressed():
    example = live(lambda dice, count=30: dice.roll(["skull", "white"], count))
    opening = blocks(example, "DiceTray")[0]["faces"]
    assert opening == "".join(SeededDice(1).roll("sw", 30))
    rolled = blocks(send(example, call="roll", args={}), "DiceTray")[0]["faces"]
    assert rolled != opening
    send(example, nudge=blocks(example, "NumberField")[0]["field"], by=-1)
    assert blocks(example, "DiceTray")[0]["faces"] == rolled[:-1]
    assert not blocks(live(lambda dice=3: dice), "Button")


@pytest.mark.parametrize(
    ("function", "hints", "told"),
    [
        (lambda a=1: a, {"b": (1, 2)}, "b: <lambda> no tiene"),
        (lambda a: a, {}, "a: Da a este argumento"),
        (lambda a=ELF: a, {}, "a: No hay ningún control para un valor de tipo Character"),
        (lambda *a: a, {}, "a: *args"),
        (lambda a=1: a, {"a": (5, 1)}, "a: Un intervalo"),
        (lambda a=1: a, {"a": (1, "x")}, "a: (1, 'x') no sirve"),
        (lambda a=1: a, {"a": []}, "a: [] no sirve"),
        (lambda a=0: a, {"a": (1, 5)}, "a: El valor por defecto, 0,"),
        (lambda a=2: a, {"a": (1, 9, 2)}, "a: El valor por defecto, 2,"),
        (lambda a="x": a, {"a": ["y"]}, "a: El valor por defecto, 'x',"),
        (lambda a=1: a, {"a": [1, "1"]}, "a: Hay dos opciones"),
        ((1, 100), {}, "no un valor de tipo tuple"),
    ],
)
def test_a_bad_hint_or_argument_is_named_in_the_authors_language(function, hints, told):
    hqwidgets.set_language("es")
    with pytest.raises(InputError, match=re.escape(told)):
        live(function, **hints)


@pytest.mark.parametrize(
    ("value", "table"),
    [
        ([{"A": 1, "B": "x"}, {"A": 2000, "C": 0.5}], ["A|B|C", "1|x|–", "2,000|–|0.500"]),
        ([["A", "B"], [1, hq2.fainting_chance(1)]], ["A|B", "1|16.7%"]),
        ([(1, True), (2, Fraction(7, 3))], ["1|2", "1|Yes", "2|2.33"]),
        ({"Hits": 3}, ["Name|Value", "Hits|3"]),
        ({"A": [1, 2], "B": [3, 4]}, ["A|B", "1|3", "2|4"]),
        ({"Elf": {"A": 1}}, ["Name|A", "Elf|1"]),
    ],
)
def test_tables(value, table):
    [shown] = blocks(showing(value), "Table")
    rows = [shown["columns"], *(row["cells"] for row in shown["rows"])]
    assert ["|".join(row) for row in rows] == table


def test_a_distribution_is_the_books_chart():
    example = showing(("Two dice", hq2.damage_odds(2, 0)))
    assert said(example) == "Two dice"
    assert [bar["height"] for bar in blocks(example, "BarChart")[0]["bars"]] == [500, 1000, 500]
    send(example, set="chart", value="at-least")
    assert [bar["height"] for bar in blocks(example, "BarChart")[0]["bars"]] == [1000, 750, 250]


@pytest.mark.parametrize("made", [Compare, dict])
def test_a_comparison_is_drawn_as_the_widget_draws_it(made):
    odds = {"sword": hq2.damage_odds(24, 12), "axe": hq2.damage_odds(14, 12, doublings=1)}
    example, widget = live(lambda: made(**odds)), Compare(**odds)
    for message in (
        {"set": "chart", "value": "at-least"},
        {"call": "download", "args": {"lang": "en"}},
    ):
        frames = [send(each, **message)._frame for each in (example, widget)]
        assert frames[0]["view"]["blocks"][0]["blocks"] == frames[1]["view"]["blocks"]
    assert frames[0]["download"] == frames[1]["download"] is not None


def test_results_of_the_rules_come_with_their_dice_and_steps():
    blow = hq2.strike(hq2.Attack(2), hq2.Defence(1), ScriptedDice(["skull", "skull", "white"]))
    assert blocks(showing(blow), "Answer")[0]["result"] == "1 damage"
    assert [each["faces"] for each in blocks(showing(blow), "DiceTray")] == ["ss", "w"]
    played = [hq2.Fight([ELF, ORC]), pq.Fight([pq.Fighter(6, 4)] * 2)]
    for seed in range(3):
        played = [each.play(each.moves()[0], SeededDice(seed)) for each in played]
    others = [pq.attack((3, 9, 12), 5, 4), pq.check((3, 9, 12)), hq2.attacks_per_turn(54)]
    for result in (
        blow,
        *played,
        *others,
        hq2.end_turn(hq2.Health(60, 40, ["light"]), SeededDice(1)),
    ):
        assert len(blocks(showing(result), "Steps")[0]["steps"]) == len(result.steps)
    assert "Body points left" in said(showing(hq2.collide(ELF, ORC, SeededDice(1))))
    assert "The first wins: 100%" in said(showing(hq2.fight_odds(ORC, hq2.Fighter(0, 0, 1))))
    [deaths] = blocks(showing(hq2.simulate([ELF], [ORC], fights=50, seed=1)), "Table")
    assert [row["cells"][0] for row in deaths["rows"]] == ["Elf", "Orc"]


@pytest.mark.parametrize(
    ("value", "told"),
    [
        ({1}, "type set cannot be shown"),
        ([{"A": object()}], "cannot hold a value of type object"),
        (Distribution({}), "no outcomes"),
        (None, "returned no result"),
    ],
)
def test_what_cannot_be_shown_is_named(value, told):
    assert told in blocks(showing(value), "Note")[0]["text"]


def test_chances_given_as_weights_are_refused_in_words():
    [note] = blocks(live(lambda: Distribution({0: 0.5, 1: 0.5})), "Note")
    assert "weights are whole numbers" in note["text"]


def test_an_exception_shows_the_authors_line_and_the_example_goes_on():
    @live
    def share(heroes=1):
        print("Sharing")
        return 12 // heroes

    field = blocks(share, "NumberField")[0]["field"]
    [note] = blocks(send(share, nudge=field, by=-1), "Note")
    assert re.match(r"Line \d+: return 12 // heroes\nZeroDivisionError", note["text"])
    assert said(share) == "Sharing"
    assert blocks(send(share, type=field, text="4"), "Answer")[1]["result"] == "3"


@pytest.mark.slow
def test_a_cell_shows_its_example_once_and_stores_the_same_view_each_time():
    made = "import hqwidgets\n@hqwidgets.live\ndef d6(dice, n=2): return dice.roll(range(6), n)"
    cells = [nbformat.v4.new_code_cell(code) for code in (made, f"{made}\nd6", "d6")]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, kernel_name="python3", config=kernel_config()).execute()
    [first], [second], [third] = ([out.data[MIME_TYPE] for out in cell.outputs] for cell in cells)
    assert first == second == third
    rolled = ", ".join(map(str, SeededDice(1).roll(range(6), 2)))
    assert rolled in json.loads(first)["live"]["html"]
