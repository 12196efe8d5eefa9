"""A cell runs by itself with what it needs of the earlier ones, as it did after them all."""

import pytest

from hqwidgets.site import needs


def setup_of(*cells):
    *before, last = (needs.statements(needs.without_magics(cell)) for cell in cells)
    return "\n".join(
        each.text for each in needs.needed([each for cell in before for each in cell], last)
    )


def result_of(*cells):
    names = {}
    for cell in cells:
        exec(needs.without_magics(cell), names)
    return names["result"]


@pytest.mark.parametrize(
    "cells",
    [
        ("import math\nunused = 1", "N = 9\ndef root(): return math.sqrt(N)", "result = root()"),
        ("N = 1\ndef get(): return N", "N = 2; unused = 3", "result = get()"),
        (
            "def get(): return helper()",
            "N = 4\ndef helper(): return N\nunused = 0",
            "result = get()",
        ),
        ("n = 'unused'", "n = 1", "n += 2", "n *= 2\nresult = n"),
        ("rows = {}\nrows['a'] = 1", "for k in 'bc':\n    rows.update({k: 2})", "result = rows"),
        ("rows = [1, 2]", "last = rows.pop()\nprint(rows, 'unused')", "result = rows"),
        ("rows = []\ndef add(n): rows.append(n)", "add(3)", "result = rows"),
        ("rows = []\ndef add(to): to.append(1)", "add(rows)", "result = rows"),
        ("n = 0\ndef bump():\n    global n\n    n += 1", "bump()", "result = n"),
        ("R = []\ndef rule(f): R.append(f())", "@rule\ndef a(): return 1", "result = R"),
        ("import math, json as unused", "result = math.pi"),
        ("import random\nrandom.seed(4)", "result = random.random()"),
        ("from math import *\nimport os.path\nimport os", "result = floor(2.5), os.path.sep"),
        ("attack = 'unused'", "def f(attack): return attack\nresult = f(1)"),
        ("N = 2\nclass Rule:\n    n = N", "if N:\n    M = 3", "result = Rule.n, [M for _ in 'a']"),
        ("%load_ext autoreload\n!ls\n%time n = 7 \\\n  % 4", "%%time\nm = n", "len?\nresult = m"),
        ("n = 1", "%%bash\nn=unused", "if n:\n    %pwd\nresult = n"),
    ],
)
def test_the_setup_gives_the_same_result_and_leaves_out_the_rest(cells):
    setup = setup_of(*cells)
    assert result_of(setup, cells[-1]) == result_of(*cells)
    assert "unused" not in setup


def test_a_plot_of_a_value_is_not_needed_for_the_value():
    plotted = "import matplotlib.pyplot as plt\nodds = [1]\nplt.plot(odds)\nplt.show()"
    assert setup_of(plotted, "print(odds)") == "odds = [1]"
