"""The `FacingBoard` widget."""

from typing import Any

from hqwidgets.files.maps.imported import ReadMap
from hqwidgets.locales import translator
from hqwidgets.panels.hq2.board import facing_board, scenes
from hqwidgets.resolver.checks import one_of
from hqwidgets.runtime.session import Session
from hqwidgets.storage import pictures
from hqwidgets.storage.shelf import Shelf
from hqwidgets.widgets.base import Input, PanelWidget, Result


class FacingBoard(PanelWidget[facing_board.FacingBoard]):
    """An HQ2 board: who sees whom, who can attack, and with how many dice.

    Give it a `board`, which may be what `files.read_map` returns, or a `scene` from the book.
    With neither it opens on the classic board. Each scene is also a `topic`.

        FacingBoard(board=hq2.Board(8, 6, figures=[hq2.Figure("Elf", (1, 1), "east")]))
    """

    _panel_class = facing_board.FacingBoard

    board = Input(help="An `hq2.Board`, which follows every move and edit.")
    selected = Input(help="The name of the figure whose view and attack are shown.").tag(
        derived=True
    )
    target = Input(help='The name of its target, or "" for none.').tag(derived=True)
    kind = Input(help='"melee", "missile" or "magic".')
    bm_view = Input(help="Whether to show what the selected figure has not located.")
    shading = Input(help='"sight", "party" or "damage".')
    controls = Input(help="The groups of controls to show. All of them, unless given.").tag(
        derived=True
    )
    topic = Input(help="A figure of the book's to show, in place of the whole tool.")

    prospect = Result(lambda panel: panel.prospect)

    def __init__(self, *, scene: str | None = None, **options: Any) -> None:
        self._scene, self._picture_bytes = scene, None
        if isinstance(found := options.get("board"), ReadMap):
            options["board"], self._picture_bytes = found.board, found.picture
        super().__init__(**options)

    def _started(self, session: Session[Any], shelf: Shelf) -> Session[Any]:
        pictures.shelve(shelf, self._picture_bytes)
        return super()._started(session, shelf)

    def _opening(self, inputs: dict[str, Any]) -> facing_board.FacingBoard:
        if self._scene is not None or "board" not in inputs:
            name = one_of("scene", self._scene or self._figure or "classic", list(scenes.SCENES))
            inputs = scenes.scene(name, translator(self._speaks)) | inputs
        panel = super()._opening(inputs)
        for name in ("selected", "target"):
            panel.check_name(name, inputs.get(name, ""))
        return panel
