"""Every panel that stands by itself, by the name that pages, notebooks and links know it by."""

from importlib import import_module
from inspect import getmembers, isabstract, isclass
from pkgutil import walk_packages

from hqwidgets import panels
from hqwidgets.ui.panel import Panel

PANELS: dict[str, type[Panel]] = {
    name: kind
    for module in walk_packages(panels.__path__, f"{panels.__name__}.")
    for name, kind in getmembers(import_module(module.name), isclass)
    if issubclass(kind, Panel) and not (isabstract(kind) or kind.is_part)
}
