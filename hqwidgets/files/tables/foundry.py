"""Foundry VTT's RollTable, old and new, alone or in a compendium, as a grid."""

import re
from html.parser import HTMLParser
from typing import Any

from hqwidgets.files.tables.grids import Grid, Line, check_length
from hqwidgets.files.tables.inline import UNNAMED, without_brackets
from hqwidgets.resolver import limits
from hqwidgets.storage.envelope import parsed, refused

_BREAKS = ("p", "br", "li", "div", "tr", "td", "th", "h1", "h2", "h3")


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
    return " ".join(without_brackets("".join(parser.parts)).split())


def _text(result: dict[str, Any]) -> str:
    """Up to version 12 it is in `text`. Since then there is a plain `name` and a `description`."""
    name = result.get("name")
    parts = [
        without_brackets(name).strip() if isinstance(name, str) else "",
        _words(result.get("description")),
    ]
    return _words(result.get("text")) or ": ".join(dict.fromkeys(filter(None, parts)))


def _line(number: int, result: object) -> Line:
    if not isinstance(result, dict):
        return Line(number, ["?", "?"])
    ends = result.get("range") or [result.get("rangeL"), result.get("rangeH")]
    match ends:
        case [int() | float() | str() as low, int() | float() | str() as high]:
            return Line(number, [str(low) if low == high else f"{low} .. {high}", _text(result)])
    return Line(number, ["?", _text(result)])


def is_yaml(text: str) -> bool:
    """Whether it is a compendium's source, which is not read."""
    return all(re.search(key, text, re.MULTILINE) for key in (r"^results:", r"^[ -]+range:"))


def _tables(text: str) -> list[Any]:
    """A `.db` has a table on each line, and a later line replaces or deletes one with its id."""
    listed, joins = re.subn(r"(?<=\})(?= *[\r\n]\s*\{)", ",", text)
    document = parsed(f"[{listed}]" if joins else text)
    latest: dict[object, Any] = {}
    for at, table in enumerate(document if isinstance(document, list) else [document]):
        fields = table if joins and isinstance(table, dict) else {}
        key = str(fields.get("_id") or at)
        latest[key] = table
        if "$$deleted" in fields or "$$indexCreated" in fields:
            del latest[key]
    return list(latest.values())


def grids(text: str) -> list[Grid]:
    """A grid for each table. Ranges decide the draw, not weights."""
    found = []
    for table in _tables(text):
        if not isinstance(table, dict) or not isinstance(results := table.get("results"), list):
            is_map = isinstance(table, dict) and "resolution" in table
            is_save = isinstance(table, dict) and table.get("format") == "hqwidgets"
            kind = "map" if is_map else "save" if is_save else "json"
            raise refused("not-a-table", "a RollTable", kind=kind)
        check_length(len(results))
        lines = [Line(0, ["result", "effect"]), *(_line(*each) for each in enumerate(results, 1))]
        name = table.get("name")
        remarks = {"unnamed-links": [line.number for line in lines if UNNAMED in line.cells[1]]}
        found.append(Grid(name if isinstance(name, str) else "", lines, remarks, is_titled=True))
    return found
