import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest

from hqwidgets.scratchpad import cells, screen
from hqwidgets.storage import envelope


def ask(on_print=len, **request):
    return json.loads(cells.answer(json.dumps({"cell": "0", "lang": "en", **request}), on_print))


def run(code, **more):
    return ask(code=code, shelf={}, **more)


def test_printed_text_and_the_last_value_are_shown():
    assert run("print('a')\n1 + 1")["outputs"] == [{"text": "a\n2\n"}]
    assert run("x = 1")["outputs"] == []
    assert run("1 + 1;")["outputs"] == []


def test_a_distribution_is_a_chart():
    [shown] = run("from hqwidgets.resolver import hq2\nhq2.damage_odds(4, 0)")["outputs"]
    assert "from 0 to 4, with a mean of 2" in shown["html"]
    assert shown["html"].count("<img") == 1


def test_each_run_starts_in_the_language_of_the_page():
    run("import hqwidgets\nhqwidgets.set_language('en')", lang="es")
    code = "from hqwidgets.resolver import hq2\nhq2.damage_odds(4, 0)"
    assert "de 0 a 4" in run(code, lang="es")["outputs"][0]["html"]


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("x = 1\nx / 0", "Línea 2: x / 0\nZeroDivisionError"),
        ("for x in", "Línea 1: for x in\nSyntaxError"),
        ("import sys; sys.exit(3)", "SystemExit: 3"),
        ("from hqwidgets import *\nDiceRoller(attack=-1, lang='es')", "entre 0 y"),
        ("from hqwidgets.resolver import hq2\nhq2.damage_odds(-1, 0)", "entre 0 y"),
        ("input('¿Cuántos?')", "Pon el valor en el código"),
    ],
)
def test_an_error_names_the_readers_line_and_none_of_ours(code, told):
    [shown] = run(code, lang="es")["outputs"]
    assert told in shown["error"]
    assert ".py" not in shown["error"]


def test_a_flood_of_text_is_cut():
    heard = []
    [shown] = run("for n in range(100_000): print(n)", on_print=heard.append)["outputs"]
    assert "".join(heard) == shown["text"]
    assert len(shown["text"]) < screen.MOST_TEXT + 100
    assert shown["text"].endswith("(The rest is left out.)")


def test_a_slider_drives_a_widget_that_is_linked_to_it():
    shown = run(
        "import ipywidgets as w\nfrom hqwidgets import DiceRoller\n"
        "slider, roller = w.IntSlider(10), DiceRoller()\n"
        "w.link((slider, 'value'), (roller, 'attack'))\nw.VBox([slider, roller])"
    )
    slider, roller = (each["widget"] for each in shown["outputs"])
    after = ask(widget=slider, message={"nudge": "value", "by": 1})
    assert after["widgets"][roller]["_frame"]["view"]["caption"].startswith("11A")


def test_a_float_slider_is_typed_and_stepped_and_an_html_widget_follows_it():
    shown = run(
        "import ipywidgets as w\nslider, note = w.FloatSlider(0.2, step=0.1), w.HTML()\n"
        "w.dlink((slider, 'value'), (note, 'value'), lambda n: f'<b>{n}</b>')\n"
        "w.HBox([slider, note])"
    )
    slider = shown["outputs"][0]["widget"]
    for message, html in [
        ({"nudge": "value", "by": 1}, "<b>0.3</b>"),
        ({"type": "value", "text": "1,5"}, "<b>1.5</b>"),
    ]:
        assert ask(widget=slider, message=message)["outputs"][1] == {"html": html}


LIVE = """import hqwidgets
@hqwidgets.live(n=(1, 9), shield=["white", "black"])
def blow(n=2, shield="white"): return f"{n} {shield}"
"""


def tell(message, source=LIVE, cell="live", state=None):
    code = {"cell": cell, "setup": "", "source": source, "modules": {}, "name": "blow", "nth": 0}
    state = state or {"widget": "Live", "panel": {}, "on_page": True}
    return ask(**code, state=state, message=message)


def test_a_live_example_in_a_readers_cell_is_shown_once():
    assert len(run(LIVE)["outputs"]) == len(run(f"{LIVE}blow")["outputs"]) == 1


def test_a_live_examples_link_holds_only_its_values():
    state = tell({"set": "values.0.1", "value": 7})["state"]
    link = tell({"call": "$link", "args": {}}, state=state)["link"]
    held = json.loads(zlib.decompress(urlsafe_b64decode(f"{link}==")))["example"]
    assert held == {"values": [["n", 7], ["shield", "white"]]}
    assert "7 white" in json.dumps(tell({"link": link})["view"])


@pytest.mark.parametrize(
    "example",
    [
        {"values": [["n", 10]]},
        {"values": [["n", "2"]]},
        {"values": [["shield", "print(1)"]]},
        {"values": [["other", 1]]},
        {"source": "print(1)"},
        {"seed": -1},
    ],
)
def test_a_link_that_the_controls_could_not_have_made_is_refused(example):
    text = envelope.sealed({"widget": "Live", "example": example})
    view = tell({"link": urlsafe_b64encode(zlib.compress(text.encode())).decode()})["view"]
    assert "damaged" in json.dumps(view["blocks"])


def test_code_that_fails_only_in_the_browser_says_so():
    told = tell(None, "import missing_here", cell="broken")["broken"]
    assert "Line 1: import missing_here\nModuleNotFoundError" in told
