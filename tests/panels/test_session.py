"""What holds for every panel, tried by pressing and typing at random."""

from random import Random

import pytest

from hqwidgets.panels.blocks import Button, Choice, NumberField, Toggle
from hqwidgets.panels.catalogue import PANELS
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from tests.reader import Reader

TYPED = ["0", "1", "2", "3", "5", "8", "13", "20", "40", "", "-1", "x", "9" * 30]


def random_message(reader, random):
    wrong = [field for field in reader.all(NumberField) if field.error]
    if wrong and random.random() < 0.6:
        return {"type": wrong[0].field, "text": random.choice("123")}
    buttons = [each for each in reader.all(Button) if each.action != "$reset"]  # the host's own
    block = random.choice(buttons * 3 + reader.all((Choice, NumberField, Toggle)))
    match block:
        case Button():
            return {"call": block.action, "args": dict(block.args), "seed": random.getrandbits(53)}
        case Choice():
            verb = "flip" if block.style == "many" else "set"
            return {verb: block.field, "value": random.choice(block.options).value}
        case Toggle():
            return {"set": block.field, "value": not block.value}
    if random.random() < 0.3:
        return {"nudge": block.field, "by": random.choice([-1, 1])}
    return {"type": block.field, "text": random.choice(TYPED)}


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in (2, 3))]
)
@pytest.mark.parametrize("name", PANELS)
def test_any_use_draws_a_view_and_a_refusal_changes_nothing(name, seed):
    random = Random(seed)
    reader = Reader(PANELS[name](), ["en", "es"][seed % 2])
    for _ in range(120):
        before = reader.session
        reader.send(**random_message(reader, random))
        if reader.session.refusal or set(reader.session.typos) - set(before.typos):
            assert reader.panel == before.panel


@pytest.mark.parametrize("action", ["view", "__init__", "rules.__post_init__", "nowhere.roll"])
def test_only_actions_can_be_called(action):
    reader = Reader(DiceRoller()).send(call=action, args={}, seed=1)
    assert reader.session.refusal.message == "There is no such field or action."
