"""A kernel that starts inside a book of one's own speaks its language, and has its starting point.

So a chapter gives the same outputs in JupyterLab, in the build and under nbval.
"""

import re
from pathlib import Path

from hqwidgets.locales import LANGUAGES
from hqwidgets.locales.language import set_language
from hqwidgets.storage import saves, starting_point
from hqwidgets.widgets import kernel_shelf


def adopt() -> None:
    """Look for the book's contents in the working folder, and above it."""
    folder = Path.cwd()
    edition = next((f for f in (folder, *folder.parents) if (f / "_toc.yml").is_file()), None)
    if edition is None or not (config := edition / "_config.yml").is_file():
        return
    if named := re.search(rb"^language *: *['\"]?(en|es)\b", config.read_bytes(), re.MULTILINE):
        set_language(named[1].decode())
    is_one_of_two = edition.name in LANGUAGES and not (edition / starting_point.FILE).is_file()
    start = (edition.parent if is_one_of_two else edition) / starting_point.FILE
    if start.is_file():
        kernel_shelf.common.update(starting_point.records(saves.read(start.read_text("utf-8"))))
