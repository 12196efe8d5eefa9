"""Runs Jupyter Book on one language. Sphinx keeps global state, so this is a process of its own.

Usage: python -m hqwidgets.site.edition LANG OUT
"""

import sys
from pathlib import Path

from jupyter_book.sphinx import build_sphinx

from hqwidgets.site.sources import BOOK, CONFIG

if __name__ == "__main__":
    lang, out = sys.argv[1:]
    failure = build_sphinx(
        BOOK / lang,
        Path(out),
        noconfig=True,
        path_config=CONFIG,
        confoverrides={
            "language": lang,
            "hq_whole_site": True,
            "external_toc_path": (BOOK / lang / "_toc.yml").as_posix(),
            "latex_individualpages": False,
        },
        warningiserror=True,
        keep_going=True,
        quiet=True,
    )
    sys.exit(failure)
