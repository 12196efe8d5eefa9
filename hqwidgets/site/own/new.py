"""Writes a new book from the templates in `starter`."""

import json
import os
import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import jinja2
import nbformat
from myst_nb.core.read import read_myst_markdown_notebook

from hqwidgets.site.books import Edition
from hqwidgets.site.output import check_folder
from hqwidgets.site.own import reading, running
from hqwidgets.site.sources import Progress, SiteError, files_in
from hqwidgets.storage import starting_point

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "starter"),
    variable_start_string="<<",  # a workflow has braces of its own
    variable_end_string=">>",
    keep_trailing_newline=True,
)
TEMPLATES.filters["yaml"] = lambda text: json.dumps(text, ensure_ascii=False)
TEMPLATES.filters["markdown"] = lambda text: re.sub(r"[][\\`*_<>{}$#&~]", r"\\\g<0>", text)


def write(
    folder: Path, langs: Sequence[str], title: str, start: Callable[[], str | None], say: Progress
) -> None:
    """Write all of it, or nothing if any of it is there already."""
    check_folder(folder)
    requirement, wheel = _origin()
    files = {
        ".github/workflows/pages.yml": _filled("pages.yml"),
        "pytest.ini": _filled("pytest.ini"),
        "requirements.txt": f"{requirement}\n",
    }
    chapter, chapters = "reglas" if list(langs) == ["es"] else "rules", {}
    for lang in langs:
        inside = f"{lang}/" * (len(langs) > 1)
        for name in (reading.CONFIG, reading.CONTENTS, "index.md"):
            files[inside + name] = _filled(f"{lang}/{name}", title=title, chapter=chapter)
        chapters[folder / f"{inside}{chapter}.ipynb"] = _filled(f"{lang}/chapter.md")
    wanted = [*(folder / name for name in (*files, starting_point.FILE)), *chapters]
    others = [each / reading.CONTENTS for each in reading.edition_folders(folder)]
    if taken := [path for path in (*others, *wanted) if os.path.lexists(path)]:
        raise SiteError("already-there", path=taken[0])
    if text := start():
        files[starting_point.FILE] = text

    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    with suppress(FileExistsError), (folder / ".gitignore").open("x", encoding="utf-8") as ignored:
        ignored.write(_filled("gitignore"))
    for path, text in chapters.items():
        notebook = read_myst_markdown_notebook(text)
        running.refresh(notebook, path, files_in(folder), Edition.timeout, say)
        nbformat.write(notebook, path)  # type: ignore[no-untyped-call]
    if wheel and not (folder / requirement).exists():
        if wheel.is_file():
            shutil.copyfile(wheel, folder / requirement)
        else:
            say("needs-wheel", path=folder / requirement)


def _filled(name: str, **values: str) -> str:
    return TEMPLATES.get_template(name).render(values)


def _origin() -> tuple[str, Path | None]:
    """What the workflow is to install: this package from where it came, or else a wheel of it."""
    package = distribution("hqwidgets")
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if not url.netloc:
        return f"./hqwidgets-{package.version}-py3-none-any.whl", Path(url2pathname(url.path))
    if vcs := origin.get("vcs_info"):
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        return f"hqwidgets @ {vcs['vcs']}+{url.geturl()}{revision}", None
    return f"hqwidgets @ {url.geturl()}", None
