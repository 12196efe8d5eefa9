"""Running a cell, and keeping its widgets alive. `answer` is all that the worker calls."""

import ast
import json
import linecache
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import ipywidgets

from hqwidgets.locales import ToldError, Translator, translator
from hqwidgets.resolver import InputError
from hqwidgets.scratchpad import controls
from hqwidgets.scratchpad.screen import MOST_TEXT, Screen
from hqwidgets.widgets import kernel_shelf, set_language
from hqwidgets.widgets.base import PanelWidget

FILE = "<cell>"

_screens: dict[str, Screen] = {}
_running: list[Screen] = []


def current() -> Screen:
    """The screen of the cell whose code is running."""
    return _running[0]


def show_error(error: BaseException) -> None:
    """It names the reader's own line, and none of ours."""
    t, stack = current().t, traceback.extract_tb(error.__traceback__)
    frames = [(each.lineno, each.line) for each in stack if each.filename == FILE]
    told = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError):
        frames, told = [(error.lineno, error.text)], f"{type(error).__name__}: {error.msg}"
    if isinstance(error, InputError):
        told = f"InputError: {ToldError.of(error, t.lang)}"
    where = [f"{t('site.at-line', line=n)} {(line or '').strip()}" for n, line in frames[-1:]]
    current().area.append({"error": "\n".join([*where, told])[:MOST_TEXT]})


def _no_input(_prompt: object = "") -> str:
    raise EOFError(current().t("site.no-input"))


def _run(code: str) -> None:
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    names = {"__name__": "__main__", "display": current().display, "input": _no_input}
    module = ast.parse(code, FILE)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    exec(compile(module, FILE, "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), FILE, "eval"), names)
        if value is not None and not code.rstrip().endswith(";"):
            current().display(value)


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
        _run(asked["code"])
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
