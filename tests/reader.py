"""Uses a panel as a reader does: by the labels on show, and through the JSON that a page sends."""

import json

from hqwidgets.panels import wire
from hqwidgets.panels.blocks import Button, Choice, Control, Toggle, walk
from hqwidgets.panels.reading import as_html
from hqwidgets.panels.session import Session


class Reader:
    def __init__(self, panel, lang="en"):
        self.session = Session(panel, lang)

    @property
    def panel(self):
        return self.session.panel

    @property
    def text(self):
        return as_html(self.session.blocks)

    def all(self, kind):
        return [block for block in walk(self.session.blocks) if isinstance(block, kind)]

    def one(self, kind):
        return self.all(kind)[0]

    def control(self, label, nth=0):
        return [each for each in self.all(Control) if each.label == label][nth]

    def button(self, label, nth=0):
        return [each for each in self.all(Button) if label in (each.label, each.name)][nth]

    def send(self, **message):
        state = json.loads(wire.dumps(self.session))["state"]
        answer = json.loads(wire.answer(json.dumps({"state": state, "message": message})))
        self.session = wire.restore(answer["state"])
        assert json.loads(json.dumps(self.session.view())) == answer["view"]
        return self

    def type(self, label, text, nth=0):
        return self.send(type=self.control(label, nth).field, text=str(text))

    def type_key_by_key(self, label, text):
        field = self.control(label).field
        for length in range(1, len(text) + 1):
            self.send(type=field, text=text[:length], again=length > 1)
        return self

    def type_d20s(self, *faces):
        for number, face in enumerate(faces, 1):
            self.type(f"Die {number}", face)
        return self.press("Use these dice")

    def choose(self, label, option, nth=0):
        control = self.control(label, nth)
        assert isinstance(control, Choice)
        [value] = [each.value for each in control.options if each.label == option]
        return self.send(
            **{"flip" if control.style == "many" else "set": control.field}, value=value
        )

    def toggle(self, label, nth=0):
        control = self.control(label, nth)
        assert isinstance(control, Toggle)
        return self.send(set=control.field, value=not control.value)

    def press(self, label, seed=1, nth=0):
        button = self.button(label, nth)
        assert not button.disabled
        return self.send(call=button.action, args=dict(button.args), seed=seed)
