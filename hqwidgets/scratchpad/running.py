"""Runs a cell's code as a notebook would."""

import ast
import linecache
import sys
import tempfile
from collections.abc import Callable, Mapping
from functools import cache
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

from hqwidgets.scratchpad.screen import Screen
from hqwidgets.widgets.live import stage

_provided: dict[str, str] = {}


def namespace(screen: Screen) -> dict[str, Any]:
    """The names that a cell starts with."""

    def no_input(_prompt: object = "") -> str:
        raise EOFError(screen.t("site.no-input"))

    return {"__name__": "__main__", "display": screen.display, "input": no_input}


def run(code: str, file: str, names: dict[str, Any], show: Callable[[Any], None]) -> None:
    """`show` gets the last expression, and each live example as it is made."""
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    module = ast.parse(code, file)
    last = module.body.pop() if module.body and isinstance(module.body[-1], ast.Expr) else None
    staged = stage.set(show)
    try:
        exec(compile(module, file, "exec"), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), file, "eval"), names)
            if value is not None and not code.rstrip().endswith(";"):
                show(value)
    finally:
        stage.reset(staged)


@cache
def _folder() -> Path:
    sys.path.insert(0, folder := tempfile.mkdtemp())
    return Path(folder)


def provide(modules: Mapping[str, str]) -> None:
    """Let the code import the author's modules, given their sources by name."""
    if modules.items() <= _provided.items():
        return
    for name in _provided:  # a chapter in another folder may have other modules of the same names
        sys.modules.pop(name, None)
    _provided.update(modules)
    for name, source in modules.items():
        (_folder() / f"{name}.py").write_text(source, encoding="utf-8")
    invalidate_caches()
