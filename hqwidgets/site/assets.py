"""The files that every page shares: bundles, fonts, the rules as Python source, and Pyodide.

Folder names follow their contents, so a browser never pairs a new page with an old script, and
keeps its copy of Pyodide from one edition to the next.
"""

import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from hqwidgets.site.sources import PACKAGE, STATIC, SiteError, digest, files_in

WORKER_PACKAGES = ("resolver", "locales", "files", "panels")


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
        app = digest([*_front_end(), *_worker_sources()])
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
        with zipfile.ZipFile(site / self.app / "hqwidgets.zip", "w") as archive:
            for path in _worker_sources():
                entry = zipfile.ZipInfo(path.relative_to(PACKAGE.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def _front_end() -> list[Path]:
    return [path for path in files_in(STATIC) if path.parent.name != "pyodide"]


def _worker_sources() -> list[Path]:
    modules = (path for name in WORKER_PACKAGES for path in files_in(PACKAGE / name))
    return [PACKAGE / "__init__.py", *modules]
