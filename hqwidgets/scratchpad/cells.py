"""Running a cell, and keeping its widgets alive. `answer` is all that the worker calls."""

import ast
import io
import json
import linecache
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import ipywidgets

from hqwidgets.locales import Translator, translator
from hqwidgets.resolver import InputError
from hqwidgets.resolver.dice import Distribution
from hqwidgets.scratchpad import controls
from hqwidgets.widgets import kernel_shelf
from hqwidgets.widgets.base import PanelWidget
from hqwidgets.widgets.distributions import as_chart

FILE = "<cell>"
MOST_TEXT = 20_000
MOST_OUTPUTS = 50

# What the message in hand has shown so far, and every widget on show by its cell.
_outputs: list[dict[str, str]] = []
_widgets: dict[str, dict[str, Any]] = {}
_shown: dict[str, Any] = {}


class _Printer(io.TextIOBase):
    """Keeps only so much, in case a loop prints for ever."""

    def __init__(self, t: Translator) -> None:
        self.room, self.cut = MOST_TEXT, t("site.cut")

    def write(self, text: str) -> int:
        if self.room > 0:
            if not (_outputs and "text" in _outputs[-1]):
                _outputs.append({"text": ""})
            _outputs[-1]["text"] += text[: self.room] + f"\n{self.cut}" * (len(text) >= self.room)
            self.room -= len(text)
        return len(text)


def display(*values: object) -> None:
    """Show each value as a notebook would."""
    for value in values[: max(0, MOST_OUTPUTS - len(_outputs))]:
        if isinstance(value, ipywidgets.Box):
            display(*value.children)
        elif isinstance(value, ipywidgets.Widget):
            _shown[value.model_id] = value
            _outputs.append({"widget": value.model_id})
        elif isinstance(value, Distribution):
            _outputs.append({"html": as_chart(value)})
        elif hasattr(value, "_repr_html_"):
            _outputs.append({"html": value._repr_html_()})
        else:
            print(repr(value))


def _run(code: str) -> None:
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    module, names = ast.parse(code, FILE), {"__name__": "__main__", "display": display}
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, FILE, "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), FILE, "eval"), names)
        display(*[value] * (value is not None))


def _guarded(act: Callable[[], None], t: Translator) -> None:
    """An error names the reader's own line, and none of ours."""
    printer = _Printer(t)
    try:
        with redirect_stdout(printer), redirect_stderr(printer):
            act()
    except BaseException as error:
        frames = [
            (f.lineno, f.line)
            for f in traceback.extract_tb(error.__traceback__)
            if f.filename == FILE
        ]
        message = str(error)
        if isinstance(error, SyntaxError):
            frames, message = [(error.lineno, error.text)], error.msg
        where = "".join(
            f"{t('site.at-line', line=n)} {(line or '').strip()}\n" for n, line in frames[-1:]
        )
        kind = ValueError if isinstance(error, InputError) else type(error)
        _outputs.append({"error": f"{where}{kind.__name__}: {message}"[:MOST_TEXT]})


def _values(widget: Any, t: Translator) -> dict[str, object]:
    if isinstance(widget, PanelWidget):
        return {"_frame": widget._frame, "_picture": widget._picture}
    return {"_frame": {"view": controls.view(widget, t)}, "_picture": ""}


def answer(request: str) -> str:
    """Run a `cell`'s `code`, or pass a `message` to one of its widgets.

    The code gets a copy of the `shelf`, so that its widgets never touch what is saved.
    """
    asked = json.loads(request)
    t, cell = translator(asked["lang"]), asked["cell"]
    _outputs.clear()
    _shown.clear()
    if "code" in asked:
        for old in _widgets.pop(cell, {}).values():
            old.close()
        kernel_shelf.common.update(asked["shelf"])
        _guarded(lambda: _run(asked["code"]), t)
    elif isinstance(widget := _widgets[cell][asked["widget"]], PanelWidget):
        _guarded(lambda: widget._on_message(widget, asked["message"], None), t)
    else:
        _guarded(lambda: controls.receive(widget, asked["message"], t), t)
    alive = _widgets.setdefault(cell, {})
    alive.update(_shown)
    values = {name: _values(each, t) for name, each in alive.items()}
    return json.dumps({"outputs": _outputs, "widgets": values})
