"""Opening a map from a file, for any panel that has a board."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import translator
from hqwidgets.resolver.hq2 import Board
from hqwidgets.storage import envelope, pictures
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.blocks import Block, Fold, Group, Note, Table, TableRow
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, leaving_action, shelf_action
from hqwidgets.ui.uploads import Upload, contents


@dataclass(frozen=True, kw_only=True)
class MapFile(Panel):
    """`map_report` says what was read from the last file, and what was left out of it."""

    map_report: tuple[str, ...] = ()

    @abstractmethod
    def on_map(self, board: Board) -> Self:
        """The panel on that board."""

    def picture_shelf(self, shelf: Shelf) -> Shelf:
        """Where the background goes. Only a fight's is saved."""
        return shelf.scratch()

    @shelf_action
    def open_map(self, shelf: Shelf, *, upload: Upload, lang: str) -> Self:
        """Read a file, and move to its board."""
        from hqwidgets.files.maps.reading import map_in  # noqa: PLC0415 - few readers ever need it

        t = translator(lang)
        found = map_in(contents(upload, envelope.LARGEST), t)
        board = found.board
        counts = {name: len(getattr(board, name)) for name in ("doors", "figures", "markers")}
        summary = t("map-file.opened", width=board.width, height=board.height, **counts)
        return replace(self.with_map(shelf, found), map_report=(summary, *found.warnings))

    def with_map(self, shelf: Shelf, found: ReadMap) -> Self:
        """The panel on a map that has been read."""
        after = self.on_map(found.board)
        pictures.shelve(self.picture_shelf(shelf), found.picture)
        return after

    @leaving_action
    def close_report(self) -> Self:
        """Put the report away."""
        return replace(self, map_report=())

    def map_picker(self, ui: Ui) -> Block:
        """The place to pick, drop or paste a map."""
        t = ui.t
        return ui.file(
            "open_map", t("map-file.open"), "", envelope.LARGEST, paste=t("map-file.paste")
        )

    def report(self, ui: Ui) -> Block | None:
        """What the file held."""
        if not self.map_report:
            return None
        summary, *warnings = self.map_report
        notes = [Note(summary, alert=True), *(Note(each, tone="notice") for each in warnings)]
        return Group(
            "opened", [*notes, ui.buttons(ui.button("close_report", ui.t("common.close")))]
        )


def marker_list(ui: Ui, board: Board) -> Block | None:
    """What each marker on the board stands for."""
    t = ui.t
    rows = [
        TableRow([initials(each.label), each.label, str(each.square)]) for each in board.markers
    ]
    columns = [t("map-file.sign"), t("map-file.what"), t("map-file.square")]
    title = t("map-file.markers", n=len(rows))
    return Fold(title, [Table(title, columns, "llr", rows)]) if rows else None


def initials(label: str) -> str:
    """What there is room for in a square."""
    return label[:2]
