"""Opens a copy of the chapters in JupyterLab."""

import re
import shutil
import sys
from pathlib import Path
from urllib.parse import quote

from hqwidgets.site.output import check_folder
from hqwidgets.site.own import reading
from hqwidgets.site.sources import BOOK, files_in, text_of
from hqwidgets.storage.saves import LARGEST


def copy_chapters(folder: Path) -> tuple[int, int]:
    """Copy the chapters that `folder` lacks. Returns how many were copied and how many kept."""
    check_folder(folder)
    chapters = [path for path in files_in(BOOK) if path.suffix == ".ipynb"]
    missing = [path for path in chapters if not (folder / path.relative_to(BOOK)).exists()]
    for chapter in missing:
        target = folder / chapter.relative_to(BOOK)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(chapter, target)
    return len(missing), len(chapters) - len(missing)


def first_notebook(folder: Path, lang: str) -> str | None:
    """Where to open a book of one's own, if `folder` is one. It opens however broken it is."""
    editions = sorted(reading.edition_folders(folder), key=lambda each: each.name != lang)
    if not editions:
        return None
    named = re.findall(
        r"(?:root|file): *['\"]?([^'\"#\n]+)", text_of(editions[0] / reading.CONTENTS)
    )
    paths = (editions[0] / f"{name.strip().removesuffix('.ipynb')}.ipynb" for name in named)
    return (
        next(filter(Path.is_file, paths), editions[0] / reading.CONTENTS)
        .relative_to(folder)
        .as_posix()
    )


def lab_command(folder: Path, front: str) -> list[str]:
    """The command that starts JupyterLab on the file `front`."""
    settings = {"websocket_max_message_size": 2 * LARGEST}
    return [
        sys.executable,
        *("-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder.resolve()}",
        # A saved game or a map reaches the kernel as one message, in base64.
        f"--ServerApp.tornado_settings={settings}",
        f"--LabApp.default_url=/lab/tree/{quote(front)}",
    ]
