"""The files that every page shares: bundles, fonts, the rules in Python, and Pyodide.

Folder names follow their contents, so a browser never pairs a new page with an old script, and
keeps its copy of Pyodide from one edition to the next.
"""

import hashlib
import shutil
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata
from itertools import chain
from pathlib import Path

from hqwidgets.files.libraries import LIBRARIES
from hqwidgets.site.sources import PACKAGE, STATIC, SiteError, digest, files_in

WORKER_PACKAGES = (
    *("resolver", "locales", "storage", "files", "ui", "panels", "figures", "reference"),
    *("runtime", "stills", "widgets", "scratchpad"),
)
NOT_AT_START = "hqwidgets/stills/"  # only a reader's own code draws them
ZIPPED = LIBRARIES | {"ipywidgets": ("ipywidgets", "traitlets", "comm")}  # for readers' own code
_KEPT = (".py", ".bin")  # chardet's models are .bin


@dataclass(frozen=True)
class Assets:
    """The two folders, relative to the site's root."""

    app: str
    pyodide: str

    @classmethod
    def current(cls) -> "Assets":
        """The names for the code as it stands."""
        if not (STATIC / "host.js").is_file():
            raise SiteError("no-front-end")
        libraries = _library_files(*chain(*ZIPPED.values())).values()
        sources = _worker_sources()
        app = digest([*_front_end(), *sources.values(), *compiled(sources).values(), *libraries])
        return cls(f"assets/app-{app}", f"assets/pyodide-{digest(files_in(STATIC / 'pyodide'))}")

    @property
    def fonts(self) -> list[str]:
        """The font files, for pages to preload."""
        return [f"{self.app}/fonts/{font.name}" for font in files_in(STATIC / "fonts")]

    def write(self, site: Path) -> None:
        """Copy everything into `site`."""
        shutil.copytree(STATIC / "pyodide", site / self.pyodide, dirs_exist_ok=True)
        for path in _front_end():
            target = site / self.app / path.relative_to(STATIC)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
        first = {n: path for n, path in _worker_sources().items() if not n.startswith(NOT_AT_START)}
        _zip(site / self.app / "hqwidgets.zip", compiled(first))
        _zip(site / self.app / "hqwidgets-source.zip", _worker_sources())
        for name, distributions in ZIPPED.items():
            _zip(site / self.app / f"{name}.zip", _library_files(*distributions))


def _zip(target: Path, files: Mapping[str, Path]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, path in files.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)


def _library_files(*names: str) -> dict[str, Path]:
    """The installed packages' Python, data and licences. Compiled speed-ups are left out."""
    files = (file for name in names for file in metadata.files(name) or ())
    wanted = (file for file in files if file.suffix in _KEPT or file.name.startswith("LICEN"))
    wanted = (file for file in wanted if "tests" not in file.parts)
    return {file.as_posix(): Path(file.locate()) for file in sorted(wanted)}


def _front_end() -> list[Path]:
    return [path for path in files_in(STATIC) if path.parent.name not in ("pyodide", "bytecode")]


def _worker_sources() -> dict[str, Path]:
    modules = (path for name in WORKER_PACKAGES for path in files_in(PACKAGE / name))
    paths = (PACKAGE / "__init__.py", *modules)
    return {path.relative_to(PACKAGE.parent).as_posix(): path for path in paths}


def compiled(sources: Mapping[str, Path]) -> dict[str, Path]:
    """The files, with bytecode in place of each that is as `frontend/bytecode.mjs` last saw it."""
    files = dict(sources)
    for name, path in sources.items():
        key = hashlib.sha256(f"{name}\n".encode() + path.read_bytes()).hexdigest()[:24]
        if (bytecode := STATIC / "bytecode" / key).is_file():
            del files[name]
            files[f"{name}c"] = bytecode
    return files
