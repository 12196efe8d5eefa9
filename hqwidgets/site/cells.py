"""What a page needs to run its chapter's cells: for the editor, and for live examples."""

import ast
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from docutils import nodes
from myst_nb.core.read import create_nb_reader
from sphinx.application import Sphinx
from sphinx.util import logging

from hqwidgets.files.libraries import LIBRARIES
from hqwidgets.locales import translator
from hqwidgets.site import needs
from hqwidgets.site.sources import text_of

EDITOR_WORDS = (
    *("editor", "run", "stop", "restore", "undo-restore"),
    *("edited", "open-edited", "not-kept", "stray", "discard"),
    *("starting", "running", "stopped", "no-python", "ended", "no-output"),
)
LIVE_WORDS = ("slow", "stop", "stopped", "halted")

_NOT_IN_PYODIDE = {
    *("curses", "dbm", "ensurepip", "grp", "idlelib", "msvcrt", "nt", "pwd", "pydoc_data"),
    *("readline", "resource", "syslog", "tkinter", "turtle", "turtledemo", "venv"),
    *("winreg", "winsound"),
}
IN_BROWSER = {
    *(sys.stdlib_module_names - _NOT_IN_PYODIDE),
    *("hqwidgets", "ipywidgets", "traitlets", "IPython", *LIBRARIES),
}


def connect(app: Sphinx) -> None:
    """Give each page of a notebook its `cells`."""
    app.connect("doctree-read", _read_cells)
    app.connect("html-page-context", _describe_cells)


def _read_cells(app: Sphinx, doctree: nodes.document) -> None:
    """Hidden cells are not in the tree, and others may rest on them."""
    env: Any = app.env
    path, t = Path(env.doc2path(env.docname)), translator(app.config.language)
    text = path.read_text(encoding="utf-8-sig")
    if not (reader := create_nb_reader(str(path), env.myst_config, env.mystnb_config, text)):
        return
    containers = doctree.findall(nodes.container)
    shown = {e["cell_index"]: e for e in containers if e.get("nb_element") == "cell_code"}
    earlier: list[needs.Statement] = []
    code: dict[str, dict[str, str]] = {}
    modules: dict[str, str] = {}
    for at, cell in enumerate(reader.read(text).cells):
        if cell.cell_type != "code":
            continue
        source = needs.without_magics(cell.source.strip())
        if at in shown:
            own = needs.statements(source)
            setup = needs.needed(earlier, own)
            code[f"cell-{at}"] = {"setup": _joined(setup), "source": source}
            shown[at]["classes"].append(f"cell-{at}")
            trees: list[ast.AST] = [each.node for each in (*setup, *own)]
            modules |= (beside := _beside(trees, path.parent))
            for key, values in _obstacles(shown[at], trees, beside):
                told = t(f"live.{key}", **values).replace("\n", " · ")
                logging.getLogger(__name__).warning(told, location=shown[at])
        shows = at in shown and any(shown[at].findall(_is_result))
        earlier += needs.statements(source, is_first=not earlier, shows=shows)
    doctree["hq_cells"] = {"code": code, "modules": modules}


def _is_result(node: nodes.Node) -> bool:
    return isinstance(node, nodes.container) and node.get("nb_element") == "mime_bundle"


def _joined(statements: Sequence[needs.Statement]) -> str:
    """With a blank line after the imports, and round whatever takes several lines."""
    text, last = "", None
    for each in statements:
        kind = each if "\n" in each.text else isinstance(each.node, needs.IMPORTS)
        text, last = text + "\n" * (1 + (kind != last)) + each.text, kind
    return text.strip()


def _imports(node: ast.AST, *, optional: bool) -> Iterator[str]:
    """One is `optional` if it is tried, or only there for a type checker."""
    match node:
        case ast.Import(names=names):
            yield from (each.name.partition(".")[0] for each in names)
        case ast.ImportFrom(module=str(module)):
            yield module.partition(".")[0]
        case ast.Try(handlers=[_, *_]) | ast.If(test=ast.Name(id="TYPE_CHECKING")) if not optional:
            return
    for child in ast.iter_child_nodes(node):
        yield from _imports(child, optional=optional)


def _beside(trees: Sequence[ast.AST], folder: Path) -> dict[str, str]:
    """The author's modules that the code imports, and those that they import, by name."""
    found: dict[str, str] = {}
    waiting = list(trees)
    while waiting:
        for name in _imports(waiting.pop(), optional=True):
            if name not in found and (path := folder / f"{name}.py").is_file():
                found[name] = text_of(path)
                waiting += [each.node for each in needs.statements(found[name])]
    return found


def _file_read(node: ast.AST) -> str | None:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=args):
            has_path = args and isinstance(getattr(args[0], "value", None), str)
            is_ours = name in ("read_table", "read_map", "load") and has_path
            return name if is_ours or name in ("open", "read_text", "read_bytes") else None
    return None


def _obstacles(
    cell: nodes.Element, trees: Sequence[ast.AST], modules: dict[str, str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Why the cell's live examples, if it has any, would not work on the page."""
    faults = [each["hq_fault"] for each in cell.findall(nodes.raw) if "hq_fault" in each]
    if not faults:
        return
    yield from (("fails", {"fault": fault}) for fault in faults if fault)
    trees = [*trees, *(e.node for text in modules.values() for e in needs.statements(text))]
    imported = {name for tree in trees for name in _imports(tree, optional=False)}
    yield from (("lacks", {"module": name}) for name in sorted(imported - {*IN_BROWSER, *modules}))
    calls = {_file_read(node) for tree in trees for node in ast.walk(tree)}
    yield from (("reads", {"call": f"{name}()"}) for name in sorted(filter(None, calls)))


def _describe_cells(
    app: Sphinx, _page: str, _: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    t = translator(app.config.language)
    if doctree and (cells := doctree.get("hq_cells")):
        context["cells"] = cells | {
            "words": {word: t(f"site.{word}") for word in EDITOR_WORDS},
            "live": {word: t(f"live.{word}") for word in LIVE_WORDS},
        }
