"""Opens a copy of the chapters in JupyterLab."""

import shutil
import sys
from pathlib import Path

from hqwidgets.site.output import check_folder
from hqwidgets.site.sources import BOOK, files_in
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


def lab_command(folder: Path, lang: str) -> list[str]:
    """The command that starts JupyterLab on the front page in `lang`."""
    settings = {"websocket_max_message_size": 2 * LARGEST}
    return [
        sys.executable,
        *("-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder.resolve()}",
        # A saved game or a map reaches the kernel as one message, in base64.
        f"--ServerApp.tornado_settings={settings}",
        f"--LabApp.default_url=/lab/tree/{lang}/index.ipynb",
    ]
