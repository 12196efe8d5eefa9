"""Uses a panel as a reader does: by the labels on show, and through the JSON that a page sends."""

import json
from base64 import b64encode
from dataclasses import replace

from hqwidgets.runtime import wire
from hqwidgets.runtime.session import Session
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import (
    Answer,
    Button,
    Choice,
    Control,
    FilePicker,
    Over,
    Toggle,
    as_json,
    walk,
)
from hqwidgets.ui.html import as_html
from hqwidgets.ui.table import Seat


class Reader:
    def __init__(self, panel, lang="en", shelf=None, figure=""):
        """Readers who are given the same `shelf`, a dict, are tabs of one browser."""
        pinned = panel.rules != type(panel.rules)()
        self.session = Session(replace(panel, pinned=pinned), lang, figure, on_page=True)
        self.shelf = {} if shelf is None else shelf
        self.answer = {}
        self.recall()

    @property
    def panel(self):
        return self.session.panel

    @property
    def text(self):
        return as_html(self.session.blocks)

    @property
    def view(self):
        return json.loads(json.dumps(self.session.view()))

    def all(self, kind):
        blocks = [*self.session.blocks, *self.session.footer.below()]
        return [block for block in walk(blocks) if isinstance(block, kind)]

    def one(self, kind):
        return self.all(kind)[0]

    def control(self, label, nth=0):
        return [each for each in self.all(Control) if each.label == label][nth]

    def button(self, label, nth=0):
        return [each for each in self.all(Button) if label in (each.label, each.name)][nth]

    def recall(self):
        return self.send()

    def send(self, **message):
        state = json.loads(wire.dumps(self.session))["state"]
        request = {"state": state, "message": message or None, "shelf": {}}
        while "needs" in (answer := json.loads(wire.answer(json.dumps(request)))):
            request["shelf"] |= {key: self.shelf.get(key) for key in answer["needs"]}
        if answer.get("same"):
            return self
        for key, text in answer["writes"].items():
            self.shelf[key] = text
            if text is None:
                del self.shelf[key]
        self.answer, self.session = answer, wire.restore(answer["state"], Shelf(self.shelf))
        assert self.view == answer["view"]
        return self

    def wait(self, slices=1000):
        """Let the second worker get on with the view's long work."""
        while (job := self.session.job) and (slices := slices - 1) >= 0:
            self.send(work=job, result=wire.answer(json.dumps({"job": job})))
        return self

    @property
    def saved(self):
        """What would survive a closed tab."""
        return {key: text for key, text in self.shelf.items() if not key.startswith("~")}

    def upload(self, label, data, name="file"):
        [picker] = [each for each in self.all(FilePicker) if each.label == label]
        data = data.encode() if isinstance(data, str) else data
        upload = {"name": name, "size": len(data), "data": b64encode(data).decode()}
        return self.send(call=picker.action, args={**picker.args, "upload": upload}, seed=1)

    def write(self, label, text, nth=0):
        return self.send(set=self.control(label, nth).field, value=text)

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

    def slide(self, label, value):
        slider = self.control(label)
        assert slider.low <= value <= slider.high
        if not slider.action:
            return self.send(set=slider.field, value=value)
        return self.send(call=slider.action, args={slider.field.rpartition(".")[2]: value}, seed=1)

    def menu(self, label):
        """At the table: close whatever is open, and pick from the menu."""
        while self.all(Over):
            self.press("Close")
        return self.press("More").press(label)

    def open_tool(self):
        return self.send(call="$tool", args={})

    def toggle(self, label, nth=0):
        control = self.control(label, nth)
        assert isinstance(control, Toggle)
        return self.send(set=control.field, value=not control.value)

    def press(self, label, seed=1, nth=0):
        button = self.button(label, nth)
        assert not button.disabled
        return self.send(call=button.action, args=as_json(button)["args"], seed=seed)


def call(reader, action, **args):
    """For what has no button, such as a tap on the board."""
    return reader.send(call=action, args=args, seed=1)


def headline(reader):
    answer = reader.one(Answer)
    return f"{answer.working} {answer.result}".strip()


def result(reader):
    return reader.one(Answer).detail


def main(reader):
    """The label of the one button that moves the fight on."""
    [button] = [each for each in reader.all(Button) if each.main]
    return button.label


def seat(reader, name):
    return next(each for each in reader.all(Seat) if each.name == name)


def on_the_wire(reader):
    return json.dumps([reader.answer["state"], reader.answer["view"]])
