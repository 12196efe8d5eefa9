"""The little that ipywidgets and our widgets need of IPython and anywidget.

traitlets and ipywidgets are the real ones. These two would add megabytes and seconds, for a shell
and a front end that the page does not use.
"""

import sys
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any


def _module(name: str, **contents: Any) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents, __path__=[])


def _cells() -> Any:
    """It cannot be imported until the stand-ins are in place."""
    return import_module("hqwidgets.scratchpad.cells")


@dataclass
class HTML:
    """As `IPython.display.HTML`."""

    data: str

    def _repr_html_(self) -> str:
        return self.data


def _capture(output: object) -> None:
    _cells().current().capturing.append(output)


def _release(_output: object, _kind: object, error: BaseException | None, _trace: object) -> bool:
    if error:
        _cells().show_error(error)
    _cells().current().capturing.pop()
    return True


def install() -> None:
    """Put them in place of the real ones."""
    _module("IPython", get_ipython=lambda: None)
    _module(
        "IPython.display",
        HTML=HTML,
        display=lambda *values: _cells().current().display(*values),
        clear_output=lambda *_, **__: _cells().current().area.clear(),
    )
    _module("IPython.core")
    _module("IPython.core.interactiveshell", InteractiveShell=None)
    ipywidgets = import_module("ipywidgets")
    ipywidgets.Output.__enter__, ipywidgets.Output.__exit__ = _capture, _release
    _module("anywidget", AnyWidget=type("AnyWidget", (ipywidgets.DOMWidget,), {}))
