"""Foundry VTT's RollTable, old and new, as a grid."""

import re
from html.parser import HTMLParser
from typing import Any

from hqwidgets.files.documents import refused
from hqwidgets.files.tables.grids import MOST_LINES, Grid, Line
from hqwidgets.resolver import limits

_DOCUMENT_LINK = re.compile(r"@\w{1,20}\[[^\]]{0,200}\]\{([^}]{0,200})\}")
_BREAKS = ("p", "br", "li", "div", "tr", "h1", "h2", "h3")


class _Text(HTMLParser):
    """The words of some HTML."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:  # noqa: ARG002
        self.parts += [" "] * (tag in _BREAKS)

    def handle_data(self, data: str) -> None:
        self.parts += [data] * (self.cdata_elem is None)


def _words(html: object) -> str:
    if not isinstance(html, str):
        return ""
    parser = _Text()
    # Markup takes room, but not so much that a row within the limit could be longer than this.
    parser.feed(html[: 10 * limits.NARRATION].replace("<![", "&lt;!["))
    parser.close()
    return " ".join(_DOCUMENT_LINK.sub(r"\1", "".join(parser.parts)).split())


def _text(result: dict[str, Any]) -> str:
    """Up to version 12 it is in `text`. Since then there is a plain `name` and a `description`."""
    name = result.get("name")
    parts = [name.strip() if isinstance(name, str) else "", _words(result.get("description"))]
    return _words(result.get("text")) or ": ".join(dict.fromkeys(filter(None, parts)))


def _line(number: int, result: object) -> Line:
    if not isinstance(result, dict):
        return Line(number, ["?", "?"])
    ends = result.get("range") or [result.get("rangeL"), result.get("rangeH")]
    match ends:
        case [int() | float() | str() as low, int() | float() | str() as high]:
            return Line(number, [str(low) if low == high else f"{low} .. {high}", _text(result)])
    return Line(number, ["?", _text(result)])


def grids(document: object) -> list[Grid]:
    """A grid for the table, or for each of a list of them. Ranges decide the draw, not weights."""
    found = []
    for table in document if isinstance(document, list) else [document]:
        if not isinstance(table, dict) or not isinstance(results := table.get("results"), list):
            is_map = isinstance(table, dict) and "resolution" in table
            is_save = isinstance(table, dict) and table.get("format") == "hqwidgets"
            kind = "map" if is_map else "save" if is_save else "json"
            raise refused("not-a-table", "a RollTable", kind=kind)
        if len(results) > MOST_LINES:
            raise refused("too-many-rows", f"at most {MOST_LINES} rows", high=MOST_LINES)
        lines = [Line(0, ["result", "effect"]), *(_line(*each) for each in enumerate(results, 1))]
        name = table.get("name")
        found.append(Grid(name if isinstance(name, str) else "", lines))
    return found
