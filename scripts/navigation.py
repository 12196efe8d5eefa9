"""The cells that lead through an edition where there is no site: in JupyterLab, and on GitHub."""

import re
from pathlib import Path
from typing import Any

import nbformat
from sphinx_external_toc.parsing import parse_toc_yaml

from hqwidgets.locales import translator

TAG = "navigation"


def add_navigation(path: Path) -> None:
    """Write a chapter's cells afresh from the table of contents beside it."""
    nbformat.write(with_navigation(path), path)  # type: ignore[no-untyped-call]


def with_navigation(path: Path) -> Any:
    """The notebook, ending in links to its neighbours. The front page also gets the contents."""
    folder, t = path.parent, translator(path.parent.name)
    toc = parse_toc_yaml(folder / "_toc.yml").root
    parts = {part.caption: part.files() for part in toc.subtrees}
    pages = [toc.docname, *(page for part in parts.values() for page in part)]
    at = pages.index(path.stem)

    notebook = _read(path)
    cells = [each for each in notebook.cells if TAG not in each.metadata.get("tags", ())]
    links = [f"{t('site.next')}: {_link(folder, page)} →" for page in pages[at + 1 :][:1]]
    if at:
        before = f"← {t('site.previous')}: {_link(folder, pages[at - 1])}"
        links = [before, f"[{t('site.contents')}]({pages[0]}.ipynb#contents)", *links]
    else:
        lines = (
            f"1. **{caption}:** {' · '.join(_link(folder, page) for page in part)}"
            for caption, part in parts.items()
        )
        heading = f'## {t("site.contents")} <a id="contents"></a>'
        cells.insert(2, _cell("\n".join([heading, "", *lines])))  # after the opening and the set-up
    notebook.cells = [*cells, _cell(f"---\n\n{' · '.join(links)}")]
    return notebook


def _read(path: Path) -> Any:
    return nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]


def _link(folder: Path, page: str) -> str:
    heading = _read(folder / f"{page}.ipynb").cells[0].source.splitlines()[0]
    return f"[{re.sub('^# | <a id=.*', '', heading)}]({page}.ipynb)"


def _cell(source: str) -> Any:
    """The site has its own navigation, and leaves this out."""
    metadata = {"tags": [TAG, "remove-cell"]}
    return nbformat.v4.new_markdown_cell(source, metadata=metadata)  # type: ignore[no-untyped-call]
