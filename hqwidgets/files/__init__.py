"""Other people's formats: tables and maps. The names listed here are public.

    files.read_table("filo.csv").row(14).text
    files.read_map("crypt.dd2vtt").board

They load on first use, because most pages of the book never open a file.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hqwidgets.files.maps.reading import read_map
    from hqwidgets.files.tables.reading import read_table
    from hqwidgets.files.tables.writing import write_table

__all__ = ["read_map", "read_table", "write_table"]

_MODULES = {
    "read_map": "maps.reading",
    "read_table": "tables.reading",
    "write_table": "tables.writing",
}


def __getattr__(name: str) -> object:
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
