"""Runs the chapters and stores their outputs, leaving out whatever differs from run to run.

It also writes the contents, and the links from each chapter to its neighbours.
Usage: python -m scripts.refresh_outputs [NOTEBOOK ...]
"""

import hashlib
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import nbformat

from hqwidgets.site.own.running import KERNEL, LIVE_VIEW, run
from hqwidgets.site.sources import BOOK
from scripts.navigation import add_navigation


def refresh(path: Path) -> Path:
    """Execute one notebook and write it back."""
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    run(notebook, path)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    notebook.nbformat_minor = 5
    taken: set[str] = set()
    for cell in notebook.cells:
        cell.id = _stable_id(cell.source, taken)
        _normalise(cell)
    nbformat.write(nbformat.from_dict(notebook), path)  # type: ignore[no-untyped-call]
    return path


def _stable_id(source: str, taken: set[str]) -> str:
    name = source
    while (name := hashlib.sha256(name.encode()).hexdigest()[:8]) in taken:
        pass
    taken.add(name)
    return name


def _normalise(cell: Any) -> None:
    tags = cell.metadata.get("tags")
    cell.metadata = {"tags": tags} if tags else {}
    if cell.cell_type == "code":
        cell.metadata["jupyter"] = {"source_hidden": True}
        if "for-rules-only" in (tags or ()):  # a notebook always shows the figure instead
            cell.metadata["jupyter"]["outputs_hidden"] = True
        for output in cell.outputs:
            output.get("data", {}).pop(LIVE_VIEW, None)


if __name__ == "__main__":
    chapters = [Path(name) for name in sys.argv[1:]] or sorted(BOOK.glob("*/*.ipynb"))
    for chapter in chapters:  # first, because each reads its neighbours' titles
        add_navigation(chapter)
    with ProcessPoolExecutor() as pool:
        for done in pool.map(refresh, chapters):
            print(f"refreshed {done.parent.name}/{done.name}")
