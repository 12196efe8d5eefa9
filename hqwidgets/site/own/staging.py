"""Gathers what Sphinx is to read: a copy of the author's folder, freshly run, and our chapters."""

import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook

from hqwidgets.site.books import OURS, Book, Edition
from hqwidgets.site.own import reading, running
from hqwidgets.site.sources import BOOK, Progress, SiteError, files_in, text_of


def stage(book: Book, scratch: Path, say: Progress, *, store: bool) -> Book:
    """The same book, as it lies in `scratch`. With `store`, notebooks keep their new outputs."""
    files = files_in(book.folder)
    shutil.rmtree(scratch, ignore_errors=True)
    for path in files:
        copy = scratch / path.relative_to(book.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    editions = []
    for edition in book.editions:
        if names := reading.unlisted(edition):
            say("unlisted", path=edition.folder / reading.CONTENTS, names=names)
        folder = scratch / edition.folder.relative_to(book.folder)
        shutil.copytree(BOOK / edition.lang, folder / OURS, ignore=shutil.ignore_patterns("[._]*"))
        (folder / reading.CONTENTS).write_text(text_of(edition.folder / reading.CONTENTS), "utf-8")
        staged = [f"{OURS}*.ipynb"]
        for document in edition.written:
            suffix, text = _chapter(edition, document, files, say, store=store)
            (folder / f"{document}{suffix}").write_text(text, "utf-8")
            staged.append(re.sub(r"[][*?]", "?", f"{document}{suffix}"))
        editions.append(
            replace(edition, folder=folder, sphinx={**edition.sphinx, "include_patterns": staged})
        )
    return Book(scratch, tuple(editions))


def _chapter(
    edition: Edition, document: str, files: list[Path], say: Progress, *, store: bool
) -> tuple[str, str]:
    """Its suffix and text for Sphinx. Markdown that has code cells becomes a notebook."""
    path = reading.source_of(edition.folder, document)
    text = text_of(path)
    if (notebook := notebook_in(path, text)) is None:
        return path.suffix, text
    if not running.is_fresh(notebook, files):
        running.refresh(notebook, path, files, edition.timeout, say)
        _check_outputs(notebook, path)
        if store and path.suffix == ".ipynb" and text_of(path) == text:  # or it was saved meanwhile
            nbformat.write(notebook, path)  # type: ignore[no-untyped-call]
    for cell in notebook.cells:  # a picture that was pasted in JupyterLab
        for name, bundle in cell.pop("attachments", {}).items():
            kind, data = next(iter(bundle.items()))
            for spelling in (name, quote(name)):
                cell.source = cell.source.replace(
                    f"attachment:{spelling}", f"data:{kind};base64,{data}"
                )
    return ".ipynb", nbformat.writes(notebook)  # type: ignore[no-untyped-call]


def notebook_in(path: Path, text: str) -> Any:
    """The notebook in a chapter's text, if it is one."""
    try:
        if path.suffix == ".ipynb":
            return nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        if is_myst_markdown_notebook(text) or re.search(r"^`{3,}\{code-cell\}", text, re.MULTILINE):
            return read_myst_markdown_notebook(text, add_source_map=True, path=path)
    except Exception as error:  # the readers raise whatever a damaged file leads them to
        raise SiteError("not-a-notebook", path=path) from error
    return None


def _check_outputs(notebook: Any, path: Path) -> None:
    """Somebody else's widget has no Python behind it on the site."""
    for index, cell in enumerate(notebook.cells):
        if any(running.LIVE_VIEW in each.get("data", ()) for each in cell.get("outputs", ())):
            raise SiteError("foreign-widget", path=path, **running.cell_named(notebook, index))
