"""The little that ipywidgets and our widgets need of IPython and anywidget.

traitlets and ipywidgets are the real ones. These two would add megabytes and seconds, for a shell
and a front end that the page does not use.
"""

import sys
from types import ModuleType
from typing import Any


def _module(name: str, **contents: Any) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents, __path__=[])


def _display(*values: object) -> None:
    from hqwidgets.scratchpad.cells import display  # noqa: PLC0415 - it needs these to be in place

    display(*values)


def install() -> None:
    """Put them in place of the real ones."""
    _module("IPython", get_ipython=lambda: None)
    _module("IPython.display", display=_display, clear_output=lambda **_: None)
    _module("IPython.core")
    _module("IPython.core.interactiveshell", InteractiveShell=None)
    import ipywidgets  # noqa: PLC0415 - likewise

    _module("anywidget", AnyWidget=type("AnyWidget", (ipywidgets.DOMWidget,), {}))
