"""Opening a map from a file, for any panel that has a board."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePath
from typing import Any, Protocol, Self

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import translator
from hqwidgets.resolver.hq2 import Board
from hqwidgets.storage import envelope
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Fold, Group, Note, Table, TableRow
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import leaving_action
from hqwidgets.ui.uploads import Upload, contents

MOST_BOARDS = 100


class Owner(Protocol):
    """A panel with a board, which holds the part as `map_file`."""

    @property
    def map_file(self) -> "MapFile":
        """The part."""

    def on_map(self, shelf: Shelf, found: ReadMap) -> Self:
        """The panel on that board, with its background on the shelf."""

    def edited(self, **changes: Any) -> Self:
        """See `Panel`."""


@dataclass(frozen=True)
class MapFile:
    """`report` says what was read from the last file, and what was left out of it.

    A quest that has `others` among its boards is held as `data`, so that they can be opened.
    """

    report: tuple[str, ...] = ()
    others: tuple[int, ...] = ()
    data: str = ""

    @classmethod
    def of(cls, found: ReadMap) -> Self:
        """The report on a map."""
        t, board = translator(found.lang), found.board
        counts = {name: len(getattr(board, name)) for name in ("doors", "figures", "markers")}
        summary = t("map-file.opened", width=board.width, height=board.height, **counts)
        numbers = range(1, min(found.boards, MOST_BOARDS) + 1)
        return cls((summary, *found.warnings), tuple(n for n in numbers if n != found.number))

    @leaving_action
    def open(
        self, owner: Owner, shelf: Shelf, *, upload: Upload, lang: str, board: int | None = None
    ) -> Owner:
        """Read a file, and move to its board. The owner may revise the report."""
        found = _read(contents(upload, envelope.LARGEST), lang, board)
        found = replace(found, name=found.name or PurePath(upload["name"]).stem)
        after = owner.edited(map_file=self.of(found)).on_map(shelf, found)
        data = upload["data"] if found.boards > 1 else ""
        return after.edited(map_file=replace(after.map_file, data=data))

    @leaving_action
    def open_board(self, owner: Owner, shelf: Shelf, *, board: int, lang: str) -> Owner:
        """Move to another board of the last quest."""
        upload = Upload(name="", size=len(self.data), data=self.data)
        return self.open(owner, shelf, upload=upload, lang=lang, board=board)

    def other_boards(self, ui: Ui) -> Block | None:
        """A button for each of them. `ui` is the owner's."""
        t = ui.t
        buttons = [
            ui.button("map_file.open_board", t("quest.open-board", n=n), board=n, lang=t.lang)
            for n in self.others
        ]
        return ui.buttons(*buttons) if buttons else None

    @leaving_action
    def close(self) -> Self:
        """Put the report away."""
        return type(self)()

    def picker(self, ui: Ui) -> Block:
        """The place to pick, drop or paste a map. `ui` is the owner's."""
        label, paste = ui.t("map-file.open"), ui.t("map-file.paste")
        return ui.file("map_file.open", label, "", envelope.LARGEST, paste=paste)

    def view(self, ui: Ui) -> Block | None:
        """What the file held."""
        if not self.report:
            return None
        summary, *warnings = self.report
        notes = [Note(summary, alert=True), *(Note(each, tone="notice") for each in warnings)]
        close = ui.button("map_file.close", ui.t("common.close"))
        return Group("opened", [*notes, self.other_boards(ui), ui.buttons(close)])


@lru_cache(maxsize=1)  # the message comes again after each trip to the shelf
def _read(data: bytes, lang: str, board: int | None) -> ReadMap:
    from hqwidgets.files.maps.reading import map_in  # noqa: PLC0415 - few readers ever need it

    return map_in(data, translator(lang), board)


def marker_list(ui: Ui, board: Board) -> Block | None:
    """What each marker on the board stands for."""
    t = ui.t
    counts = Counter(each.label for each in board.markers)
    rows = [
        TableRow([sign, label, t.number(counts[label])]) for label, sign in signs(board).items()
    ]
    columns = [t("map-file.sign"), t("map-file.what"), t("map-file.count")]
    title = t("map-file.markers", n=len(board.markers))
    return Fold(title, [Table(title, columns, "llr", rows)]) if rows else None


def signs(board: Board) -> dict[str, str]:
    """By label, what there is room for in a square. Labels that begin alike are numbered."""
    labels = list(dict.fromkeys(each.label for each in board.markers))
    starts = Counter(label[:2] for label in labels)
    return {
        label: label[:2] if starts[label[:2]] == 1 else f"#{number}"
        for number, label in enumerate(labels, 1)
    }
