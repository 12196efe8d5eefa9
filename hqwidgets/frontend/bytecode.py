"""What `bytecode.mjs` has Pyodide do. Bytecode suits only the Python that made it."""

import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# A .pyc file's header, for one that Python is to trust without reading its source.
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What the standard library loads only when it is first used.
ON_FIRST_USE = """
importlib.readers importlib.resources._adapters encodings.ascii encodings.cp437 encodings.latin_1
encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
"""


def compiled(source: str | bytes, filename: str) -> bytes:
    """The contents of a .pyc file."""
    return UNCHECKED + marshal.dumps(compile(source, filename, "exec", dont_inherit=True))


def core_library(imports: str) -> bytes:
    """A zip of the standard modules that Pyodide and these `imports` load, compiled."""
    for name in (ON_FIRST_USE + imports).split():
        with suppress(ModuleNotFoundError):  # it is no module of the standard library
            import_module(name)
    path = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(path) as whole, ZipFile("core.zip", "w") as core:
        for name in sorted(whole.namelist()):
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if module in sys.modules and not FrozenImporter.find_spec(module):
                code = compiled(whole.read(name), f"{path}/{name}")
                core.writestr(ZipInfo(f"{name}c"), code, ZIP_DEFLATED, 9)
    return Path("core.zip").read_bytes()
