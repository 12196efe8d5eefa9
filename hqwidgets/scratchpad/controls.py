"""ipywidgets' own controls, drawn with the book's blocks so that they can be linked to ours."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import ipywidgets

from hqwidgets.locales import Translator
from hqwidgets.runtime.session import FRAME_STRINGS
from hqwidgets.ui.blocks import (
    Block,
    Button,
    Choice,
    Note,
    NumberField,
    Option,
    TextField,
    Toggle,
    as_json,
)

DECIMALS = 10


def _block(control: Any) -> Block:
    label, value = getattr(control, "description", ""), getattr(control, "value", None)
    if isinstance(control, ipywidgets.Button):
        return Button(label, "click")
    if hasattr(control, "_options_labels") and not isinstance(value, tuple):
        options = [
            Option(at, text, at == control.index) for at, text in enumerate(control._options_labels)
        ]
        return Choice("index", label, None, options, "menu")
    if isinstance(value, bool):
        return Toggle("value", label, None, value)
    if isinstance(value, int | float):
        return NumberField("value", label, None, str(round(value, DECIMALS)), signed=True)
    if isinstance(control, ipywidgets.Text | ipywidgets.Textarea):
        return TextField("value", label, None, control.value)
    return Note(repr(control) if value is None else str(value), lead=label)


def view(control: Any, t: Translator) -> dict[str, Any]:
    """A view like one of our own widgets'."""
    strings = {name: t(f"frame.{name}") for name in FRAME_STRINGS}
    blank = dict.fromkeys(("caption", "sign", "job", "picture"), "")
    blocks = {"blocks": as_json([_block(control)]), "footer": []}
    return {"widget": type(control).__name__, "lang": t.lang, "strings": strings, **blank, **blocks}


def receive(control: Any, message: Mapping[str, Any], t: Translator) -> None:
    """Do what the reader did."""
    match message:
        case {"nudge": _, "by": int(by)}:
            control.value = round(control.value + by * (getattr(control, "step", 0) or 1), DECIMALS)
        case {"type": _, "text": str(text)} if isinstance(control.value, float):
            with suppress(ValueError):
                control.value = float(text.replace(",", "."))
        case {"type": _, "text": str(text)} if isinstance(number := t.read_number(text), int):
            control.value = number
        case {"set": "index" | "value" as trait, "value": value}:
            setattr(control, trait, value)
        case {"call": "click"}:
            control.click()
