"""Runs Jupyter Book on one edition. Sphinx keeps global state, so this is a process of its own.

Usage: python -m hqwidgets.site.edition FOLDER, which holds a pickled `printing` and gets `html`.
"""

import pickle
import sys
from pathlib import Path

from jupyter_book.sphinx import build_sphinx

from hqwidgets.site.sources import CONFIG

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    printing = pickle.loads((folder / "printing").read_bytes())
    failure = build_sphinx(
        printing.edition.folder,
        folder / "html",
        noconfig=True,
        path_config=CONFIG,
        confoverrides={
            "language": printing.edition.lang,
            "hq_printing": printing,
            "external_toc_path": (printing.edition.folder / "_toc.yml").as_posix(),
            "latex_individualpages": False,
            **printing.edition.sphinx,
        },
        warningiserror=True,
        keep_going=True,
        quiet=True,
    )
    sys.exit(failure)
