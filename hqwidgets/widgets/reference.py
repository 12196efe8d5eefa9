"""The API reference: each public name with its real arguments, and a line from the locales."""

import inspect
from importlib import import_module

from hqwidgets.locales import Translator
from hqwidgets.panels.blocks import Group, Note
from hqwidgets.widgets.base import Input, PanelWidget, Result

MODULES = {
    "widgets": "hqwidgets.widgets",
    "hq2": "hqwidgets.resolver.hq2",
    "postquimeria": "hqwidgets.resolver.postquimeria",
    "dice": "hqwidgets.resolver.dice",
    "files": "hqwidgets.files",
}
# Readers get these back from a call, and never make one.
_RESULTS = ("Blow", "Dice", "Distribution")


def listing(t: Translator, module: str) -> Group:
    """One module's names, in the order that the locales give them."""
    prefix, notes = f"api.{module}.", []
    for key in (key for key in t.strings if key.startswith(prefix)):
        name = key.removeprefix(prefix)
        value = getattr(import_module(MODULES[module]), name)
        notes.append(
            Note(f"{_arguments(value) * (name not in _RESULTS)} {t(key)}".strip(), lead=name)
        )
    return Group("stack", notes)


def _arguments(value: object) -> str:
    if not callable(value):
        return ""
    is_widget = isinstance(value, type) and issubclass(value, PanelWidget)
    parameters = inspect.signature(value.__init__ if is_widget else value).parameters.values()  # type: ignore[misc]
    names = [
        each.name + "=" * (each.default is not each.empty)
        for each in parameters
        if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL) and each.name != "self"
    ]
    if isinstance(value, type) and issubclass(value, PanelWidget):
        names = sorted(
            {*names, *(f"{name}=" for name in value._names(Input))} - {"lang=", "rules="}
        )
        results = ", ".join(value._names(Result))
        return f"({', '.join(names)})" + f" → {results}." * bool(results)
    return f"({', '.join(names)})"
