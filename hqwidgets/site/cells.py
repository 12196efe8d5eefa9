"""What a page needs to run its chapter's code cells."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from hqwidgets.locales import translator

EDITOR_WORDS = (
    *("editor", "run", "stop", "restore", "undo-restore"),
    *("edited", "open-edited", "not-kept", "stray", "discard"),
    *("starting", "running", "stopped", "no-python", "ended", "no-output"),
)


def connect(app: Sphinx) -> None:
    """Give each page of a notebook its `cells`."""
    app.connect("html-page-context", _describe_cells)


def _describe_cells(app: Sphinx, page: str, _: str, context: dict[str, Any], __: object) -> None:
    """The editor opens with the chapter's hidden first cell, so that its code runs anywhere."""
    source, t = Path(app.srcdir, f"{page}.ipynb"), translator(app.config.language)
    if source.is_file():
        cells = json.loads(source.read_text(encoding="utf-8"))["cells"]
        setup = next(("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"), "")
        context["cells"] = {
            "setup": setup,
            "words": {word: t(f"site.{word}") for word in EDITOR_WORDS},
        }
