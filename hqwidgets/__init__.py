"""A living rulebook for the combat rules of HQ2 and PostQuimeria.

The names of `widgets` load on first use: the browser imports this package too, and has no Jupyter.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from hqwidgets.resolver import shown as _shown

_shown.describe = lambda value: import_module("hqwidgets.locales.sentences").describe(value)
_shown.draw = lambda odds: import_module("hqwidgets.widgets.distributions").as_chart(odds)

if TYPE_CHECKING:
    from hqwidgets.widgets import *  # noqa: F403
else:

    def __dir__() -> list[str]:
        offered = vars(import_module("hqwidgets.widgets"))
        return sorted(name for name, value in offered.items() if callable(value))

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return __dir__()
        # `from hqwidgets import files` asks here before it looks for the module.
        if not (name.startswith("_") or find_spec(f"hqwidgets.{name}")) and name in __dir__():
            return getattr(import_module("hqwidgets.widgets"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
