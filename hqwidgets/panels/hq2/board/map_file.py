"""Opening a map from a file, for any panel that has a board."""

from base64 import b64decode
from collections import Counter
from dataclasses import dataclass
from typing import Any, Protocol, Self

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import Translator, translator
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

    def on_map(self, shelf: Shelf, found: ReadMap) -> Self:
        """The panel on that board, with its background on the shelf."""

    def edited(self, **changes: Any) -> Self:
        """See `Panel`."""


def read(upload: Upload, t: Translator, board: int | None = None) -> ReadMap:
    """The map in a file that a reader has picked."""
    from hqwidgets.files.maps.reading import map_in  # noqa: PLC0415 - few readers ever need it

    return map_in(contents(upload, envelope.LARGEST), t, board)


@dataclass(frozen=True)
class MapFile:
    """`report` says what was read from the last file, and what was left out of it.

    A quest that has `others` among its boards is held as `data`, so that they can be opened.
    """

    report: tuple[str, ...] = ()
    others: tuple[int, ...] = ()
    data: str = ""

    @classmethod
    def of(
        cls, t: Translator, found: ReadMap, upload: Upload, about_figures: list[str] | None = None
    ) -> Self:
        """The report on a map. What is said `about_figures` replaces the reader's remark on them."""
        board, warnings = found.board, list(found.warnings)
        counts = {name: len(getattr(board, name)) for name in ("doors", "figures", "markers")}
        summary = t("map-file.opened", width=board.width, height=board.height, **counts)
        if about_figures is not None:
            usual = t("map-remark.figures", n=len(board.figures))
            warnings = [*about_figures, *(each for each in warnings if each != usual)]
        numbers = range(1, min(found.boards, MOST_BOARDS) + 1)
        others = tuple(each for each in numbers if each != found.number)
        return cls((summary, *warnings), others, upload["data"] if others else "")

    @property
    def upload(self) -> Upload:
        """The quest that is held."""
        return {"name": "", "size": len(b64decode(self.data)), "data": self.data}

    @leaving_action
    def open(
        self, owner: Owner, shelf: Shelf, *, upload: Upload, lang: str, board: int | None = None
    ) -> Owner:
        """Read a file, and move to its board."""
        t = translator(lang)
        found = read(upload, t, board)
        return owner.on_map(shelf, found).edited(map_file=self.of(t, found, upload))

    @leaving_action
    def open_board(self, owner: Owner, shelf: Shelf, *, board: int, lang: str) -> Owner:
        """Move to another board of the last quest."""
        return self.open(owner, shelf, upload=self.upload, lang=lang, board=board)

    def other_boards(self, ui: Ui, action: str) -> Block | None:
        """A button for each of them."""
        t = ui.t
        buttons = [
            ui.button(action, t("quest.open-board", n=each), board=each, lang=t.lang)
            for each in self.others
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
        return Group("opened", [*notes, self.other_boards(ui, "map_file.open_board"), ui.buttons(close)])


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
