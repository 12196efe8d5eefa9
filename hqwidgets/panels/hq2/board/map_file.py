"""Opening a map from a file, for any panel that has a board."""

from collections import Counter
from dataclasses import dataclass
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


class Owner(Protocol):
    """A panel with a board, which holds the part as `map_file`."""

    def on_map(self, shelf: Shelf, found: ReadMap) -> Self:
        """The panel on that board, with its background on the shelf."""

    def edited(self, **changes: Any) -> Self:
        """See `Panel`."""


@dataclass(frozen=True)
class MapFile:
    """`report` says what was read from the last file, and what was left out of it."""

    report: tuple[str, ...] = ()

    @leaving_action
    def open(self, owner: Owner, shelf: Shelf, *, upload: Upload, lang: str) -> Owner:
        """Read a file, and move to its board."""
        from hqwidgets.files.maps.reading import map_in  # noqa: PLC0415 - few readers ever need it

        t = translator(lang)
        found = map_in(contents(upload, envelope.LARGEST), t)
        board = found.board
        counts = {name: len(getattr(board, name)) for name in ("doors", "figures", "markers")}
        summary = t("map-file.opened", width=board.width, height=board.height, **counts)
        return owner.on_map(shelf, found).edited(map_file=MapFile((summary, *found.warnings)))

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
        return Group("opened", [*notes, ui.buttons(close)])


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
