"""Running a cell, and keeping its widgets alive. `answer` is all that the worker calls."""

import json
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import ipywidgets

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.live.faults import fault
from hqwidgets.scratchpad import controls, examples, running
from hqwidgets.scratchpad.screen import Screen
from hqwidgets.widgets import kernel_shelf, set_language
from hqwidgets.widgets.base import PanelWidget

_screens: dict[str, Screen] = {}
_running: list[Screen] = []


def current() -> Screen:
    """The screen of the cell whose code is running."""
    return _running[0]


def show_error(error: BaseException) -> None:
    """It names the reader's own line, and none of ours."""
    current().area.append({"error": fault(current().t, error)})


def _widgets(screen: Screen) -> dict[str, Any]:
    return {each._model_id: each for each in screen.items() if isinstance(each, ipywidgets.Widget)}


def _values(widget: Any, t: Translator) -> dict[str, object]:
    if isinstance(widget, PanelWidget):
        return {"_frame": widget._frame, "_picture": widget._picture}
    return {"_frame": {"view": controls.view(widget, t)}, "_picture": ""}


def _obey(asked: dict[str, Any]) -> None:
    if "code" in asked:
        kernel_shelf.common.update(asked["shelf"])
        set_language(asked["lang"])
        running.provide(asked.get("modules", {}))
        screen = current()
        running.run(asked["code"], f"<{asked['cell']}>", running.namespace(screen), screen.display)
    elif isinstance(widget := _widgets(current()).get(asked["widget"]), PanelWidget):
        widget._on_message(widget, asked["message"], None)
    elif widget:
        controls.receive(widget, asked["message"], current().t)


def answer(request: str, on_print: Callable[[str], object]) -> str:
    """Run a `cell`'s `code`, or pass a `message` to one of its widgets.

    The code gets a copy of the `shelf`, so that its widgets never touch what is saved.
    """
    asked = json.loads(request)
    t, cell = translator(asked["lang"]), asked["cell"]
    if "source" in asked:  # a live example, which has no screen on show
        _running[:] = [unseen := Screen(t)]
        with redirect_stdout(unseen), redirect_stderr(unseen):
            return examples.answer(asked, unseen)
    if "code" in asked:
        for old in _widgets(_screens.get(cell, Screen(t))).values():
            old.close()
        _screens[cell] = Screen(t)
    screen = _screens[cell]
    screen.begin(on_print)
    _running[:] = [screen]
    with redirect_stdout(screen), redirect_stderr(screen):
        try:
            _obey(asked)
        except BaseException as error:
            show_error(error)
    outputs = [
        each if isinstance(each, dict) else {"widget": each._model_id} for each in screen.items()
    ]
    values = {name: _values(each, t) for name, each in _widgets(screen).items()}
    return json.dumps({"outputs": outputs, "widgets": values})
