"""Runs an author's notebook, unless its stored outputs are those of its last run here.

That run leaves a seal in the notebook's metadata. It covers the code, the outputs, the files that
the code may read, and this package, so a change to any of them breaks it.
"""

import hashlib
import json
import os
import re
import secrets
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from textwrap import shorten
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from traitlets.config import Config

from hqwidgets.runtime import wire
from hqwidgets.site.sources import PACKAGE, Progress, SiteError, digest, files_in
from hqwidgets.storage import starting_point

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
# Names a model that dies with the kernel. Without it JupyterLab shows the example as text.
LIVE_VIEW = "application/vnd.jupyter.widget-view+json"

# The outputs of this process's runs, by their inputs, for chapters that have nowhere to store them.
_remembered: dict[str, list[Any]] = {}


def kernel_config() -> Config:
    """Connects a kernel through socket files, where there are any.

    Over TCP, Jupyter picks five free ports and lets go of them until the kernel has started. If
    anything else takes one meanwhile, such as a parallel kernel, the kernel dies before replying.
    """
    if os.name != "posix":
        return Config()
    name = Path(tempfile.gettempdir(), f"kernel-{secrets.token_hex(4)}")
    return Config({"KernelManager": {"transport": "ipc", "ip": str(name)}})


def run(notebook: Any, path: Path, timeout: int | None = None) -> None:
    """Fill in the outputs, with this Python and in the chapter's own folder."""
    started: list[int] = []
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), config=kernel_config()
        ),
        timeout=timeout,
        record_timing=False,
        store_widget_state=False,
        on_cell_start=lambda cell_index, **_: started.append(cell_index),
    )
    try:
        client.execute(cwd=str(path.parent), cleanup_kc=True)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        where = {"path": path, **cell_named(notebook, started[-1] if started else 0)}
        if isinstance(error, CellExecutionError):
            raise SiteError("cell-failed", **where, told=_traceback(error)) from None
        key = "cell-slow" if isinstance(error, CellTimeoutError) else "cell-died"
        raise SiteError(key, **where, seconds=timeout) from None
    notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
    for cell in code_cells(notebook):
        for output in cell.outputs:
            if wire.MIME_TYPE in output.get("data", {}):
                output.data.pop(LIVE_VIEW, None)


def _traceback(error: CellExecutionError) -> str:
    """The author's own lines, as IPython points at them, and what was raised."""
    told = re.sub(r"\x1b\[[\d;]*m", "", error.traceback)
    pointed = re.findall(r"Cell In\[\d+\], line \d+.*?-+> *(\d+ .*?)\n", told, re.DOTALL)
    return "\n".join(f"    {line}" for line in (*pointed, f"{error.ename}: {error.evalue}"))


def cell_named(notebook: Any, index: int) -> dict[str, object]:
    """A cell's number, counting from 1 as JupyterLab's status bar does, and how it opens."""
    opening = notebook.cells[index].source.strip().partition("\n")[0]
    return {"cell": index + 1, "opening": shorten(opening, 50, placeholder="…")}


def code_cells(notebook: Any) -> list[Any]:
    """Those that are run."""
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def is_fresh(notebook: Any, files: Iterable[Path]) -> bool:
    """Whether running it again would tell nothing new. `files` are all those of its book."""
    seal = notebook.metadata.get("hqwidgets", {}).get("run")
    return not code_cells(notebook) or seal == _seal(notebook, _inputs(notebook, files))


def refresh(notebook: Any, path: Path, files: list[Path], timeout: int, say: Progress) -> None:
    """Give it fresh outputs and their seal."""
    if known := _remembered.get(f"{path}:{_inputs(notebook, files)}"):
        for cell, (count, outputs) in zip(code_cells(notebook), known, strict=True):
            cell.update(execution_count=count, outputs=outputs)
    else:
        say("running", path=path)
        run(notebook, path, timeout)
    inputs = _inputs(notebook, files)  # it may have written to a file that it names
    _remembered[f"{path}:{inputs}"] = [(c.execution_count, c.outputs) for c in code_cells(notebook)]
    notebook.metadata.update(kernelspec=KERNEL, hqwidgets={"run": _seal(notebook, inputs)})


def _inputs(notebook: Any, files: Iterable[Path]) -> str:
    code = json.dumps([cell.source for cell in code_cells(notebook)], ensure_ascii=False)
    always = (starting_point.FILE, "_config.yml")
    read = (f for f in files if f.suffix == ".py" or f.name in always or f.name in code)
    return code + digest(read) + _package()


@cache
def _package() -> str:
    return digest(path for path in files_in(PACKAGE) if path.suffix in (".py", ".toml"))


def _seal(notebook: Any, inputs: str) -> str:
    outputs = json.dumps([cell.outputs for cell in code_cells(notebook)], sort_keys=True)
    return hashlib.sha256((inputs + outputs).encode()).hexdigest()[:12]
