"""Markdown notes, Obsidian's included: their tables, each with its name, and their plain words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from hqwidgets.files.tables import cells, lists
from hqwidgets.files.tables.grids import MOST_COLUMNS, MOST_LINES, Grid, check_length, grid_of
from hqwidgets.files.tables.inline import without_brackets
from hqwidgets.resolver import limits

if TYPE_CHECKING:
    from markdown_it.token import Token

MOST_CELLS = 50_000
MOST_MARKS = 30_000  # asterisks, brackets and the like, which are what is slow to parse
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,100}?---\n")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_FORMATTING = re.compile(
    r"<!--|</?(a|b|i|u|em|strong|span|font|small|sub|sup|mark|code|div|center|p|ul|ol|li)[\s/>]",
    re.IGNORECASE,
)


def may_have_tables(text: str) -> bool:
    """Whether it is worth fetching the parser: a ruler, or a line between pipes."""
    lines = (line.strip("> \t") for line in text.splitlines() if "|" in line)
    return any(line[0] == line[-1] == "|" or not line.strip("|:- ") for line in lines)


def has_markup(text: str) -> bool:
    """Whether a list was written in Markdown."""
    return bool(re.search(r"^#{1,6} |\*\*|\*\w[^*\n]*\w\*|\]\(|\[\[", text, re.MULTILINE))


def prose(text: str) -> Iterator[tuple[int, str]]:
    """The lines of a note that has no table, without their markup."""
    note = _Note(text)
    for kind, number, [line] in (each for each in note.parts() if len(each[2]) == 1):
        yield number, "# " * (kind == "heading") + line


@dataclass
class _Table:
    name: str
    heading: str
    rows: list[tuple[int, list[str]]] = field(default_factory=list)


def tables(text: str) -> list[Grid]:
    """A table is named by the `^name` under it, or else by the title above it."""
    note, found, outside = _Note(text), list[_Table](), []
    heading, title, current = "", "", None
    for kind, number, row in note.parts():
        if found and (named := _BLOCK_ID.fullmatch("".join(row))) and not title:
            found[-1].name, current = named[1], None
        elif kind in ("header", "row"):
            # A header that is repeated, with nothing in between, carries the same table on.
            if not current or (kind == "header" and (row != current.rows[0][1] or not any(row))):
                found.append(current := _Table(title or heading, heading))
            current.rows.append((number, row))
            title = ""
        elif kind == "heading":
            heading, title, current = row[0], "", None
        else:
            is_row = bool(lists.split(row[0])[1:]) or kind == "code"
            is_title = len(row[0]) <= limits.NAME and not row[0].endswith((".", ":", "!", "?"))
            outside += [number] * is_row
            is_named = kind == "text" and heading and (not found or found[-1].heading != heading)
            title, current = row[0] if is_title and not (is_row or is_named) else "", None
    grids = [
        grid_of(each.name, each.rows)._replace(
            is_titled=True, weapon=cells.heading(each.heading).weapon
        )
        for each in found
    ]
    return [*grids, Grid("", [], {"outside-tables": outside, "extra-cells": note.overfull})]


class _Note:
    """Only the blocks are parsed at first, and the words of each when they are asked for."""

    def __init__(self, text: str) -> None:
        from markdown_it import MarkdownIt  # noqa: PLC0415 - the browser fetches it on first use

        text = re.sub(r"\r*\n|\r", "\n", text)
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
        self._lines = without_brackets(text).split("\n")
        check_length(sum(bool(line.strip()) for line in self._lines))
        check_length(len(self._lines), 10 * MOST_LINES)
        width = max(line.count("|") for line in self._lines) - 1
        check_length(width, MOST_COLUMNS, "columns")
        check_length(width * sum("|" in line for line in self._lines), MOST_CELLS, "cells")
        self._env: dict[str, Any] = {}
        self._inline = MarkdownIt()
        blocks = MarkdownIt().enable("table").disable(["inline", "code", "html_block"])
        self._tokens = blocks.parse("\n".join(self._lines), self._env)
        self._marks = 0
        self.overfull: list[int] = []

    def parts(self) -> Iterator[tuple[str, int, list[str]]]:
        """Each heading, title, header, row, and line of text or code, with its number."""
        row: list[str] = []
        number, marker, items = 0, "", list[str]()
        for before, token in zip([None, *self._tokens], self._tokens, strict=False):
            number = token.map[0] + 1 if token.map else number
            within = before.tag if before else ""
            if token.type == "list_item_open":
                # A list may be typed as 1, 1, 1, and is shown as 1, 2, 3.
                if within != "li":
                    items.clear()
                items.append(token.info)
                shown = len(items) if token.info == items[0] == "1" else token.info
                marker = f"{shown}. " if shown else ""
            elif token.type == "fence":
                lines = enumerate(token.content.split("\n"), number + 1)
                yield from (("code", at, [line]) for at, line in lines if "|" in line)
            elif token.type == "tr_close":
                self.overfull += [number] * any(_cells(self._lines[number - 1])[len(row) :])
                yield "header" if within == "th" else "row", number, row
                row = []
            elif token.type == "inline" and within in ("th", "td"):
                row.append(self._words(token.content))
            elif token.type == "inline" and within == "p":
                yield from self._paragraph(token, number, marker)
                marker = ""
            elif token.type == "inline":
                yield "heading", number, [self._words(token.content)]

    def _paragraph(
        self, token: "Token", number: int, marker: str
    ) -> Iterator[tuple[str, int, list[str]]]:
        """Rows with no ruler, or cut off from theirs by a blank line, are still rows."""
        for at, line in enumerate(map(str.strip, token.content.split("\n")), number):
            if not line.strip("|:+=- "):
                continue
            if line.startswith("|"):
                yield "row", at, [self._words(cell) for cell in _cells(line)]
            elif words := self._words(re.sub(r"^\[![\w-]+\][+-]?", "", line)):  # less a callout's
                is_title = line.startswith(("[!", "**", "__"))
                yield "title" if is_title else "text", at, [marker * (at == number) + words]

    def _words(self, source: str) -> str:
        # Markup takes room, but not so much that a row within the limit could be longer than this.
        source = re.sub(r"==(\S[^=]*)==", r"\1", source[: 10 * limits.NARRATION])
        if not (marks := len(re.findall(r"[*_`\[<&\\]", source))):
            return source.strip()
        self._marks += marks
        check_length(self._marks, MOST_MARKS, "marks")
        [line] = self._inline.parseInline(source, self._env)
        return "".join(map(_shown, line.children or ())).strip()


def _shown(token: "Token") -> str:
    """A tag that formats nothing, such as <target>, is the writer's own word."""
    if token.type != "html_inline":
        return token.content
    if re.match(r"<br\b|</li", token.content, re.IGNORECASE):
        return "\n"
    return "" if _FORMATTING.match(token.content) else token.content


def _cells(line: str) -> list[str]:
    from markdown_it.rules_block.table import escapedSplit  # noqa: PLC0415

    split = escapedSplit(line.strip().lstrip("> ").removeprefix("|"))
    return [cell.strip() for cell in (split if split[-1] else split[:-1])]
