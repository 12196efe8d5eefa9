"""Fetches a library at the moment that a cell imports it.

The page's worker answers a request again once it has the library. A reader's code must run only
once, so here the import waits for the download, which a worker is free to do.
"""

import io
import sysconfig
import zipfile
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder

from hqwidgets.files.libraries import LIBRARIES
from hqwidgets.scratchpad.cells import current


class Fetcher:
    """The last finder on `sys.meta_path`, so it is asked only for what is not there yet."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Unpack the zip that lies beside the worker's script."""
        if name not in LIBRARIES:
            return None
        request = import_module("js").XMLHttpRequest.new()
        request.open("GET", f"{name}.zip", False)
        request.responseType = "arraybuffer"
        try:
            request.send()
            archive = zipfile.ZipFile(io.BytesIO(request.response.to_bytes()))
        except (import_module("pyodide.ffi").JsException, zipfile.BadZipFile):
            raise ConnectionError(current().t("library.not-fetched", name=name)) from None
        archive.extractall(sysconfig.get_path("purelib"))
        invalidate_caches()
        return PathFinder.find_spec(name)
