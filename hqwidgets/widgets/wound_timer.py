"""The `WoundTimer` widget."""

from collections.abc import Mapping
from typing import Any, ClassVar

from hqwidgets.figures.healing import SAMPLE_POINTS
from hqwidgets.panels.hq2 import wound_timer
from hqwidgets.widgets.base import Input, PanelWidget, Result

# Where each figure's controls start out.
_OPENINGS: Mapping[str, Mapping[str, object]] = {
    "bandage": {"delay": 3},
    "rest": {"days": 3},
    "magic": {"points": SAMPLE_POINTS},
    "vials": {"points": SAMPLE_POINTS, "remedy": "vial", "healer": "party"},
}


class WoundTimer(PanelWidget[wound_timer.WoundTimer]):
    """An HQ2 character's wounds, turn by turn: bleeding, fainting, healing, death and return.

    WoundTimer(total=200, wounds=["light", "grave"]).dies_on
    """

    _panel_class = wound_timer.WoundTimer
    _tool_topics: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("bleeding", "bandage", "fainting"), "bleeding"),
        **dict.fromkeys(("magic", "vials"), "magic"),
        "rest": "rest",
        **dict.fromkeys(("temple", "death"), "temple"),
    }

    total = Input(help="Total body points at the character's level.")
    body = Input(help="Current body points. They start at the total unless given.").tag(
        derived=True
    )
    wounds = Input(help='Each "light", "serious" or "grave", or an `hq2.Wound`.')
    effects = Input(help="The `hq2.Effect`s that the character bears, with the turns left.")
    in_combat = Input(help="In combat there is a roll for fainting, and no natural healing.")
    topic = Input(
        help='One figure: "bleeding", "bandage", "fainting", "rest", "magic", "vials", "temple" '
        'or "death".'
    )

    health = Result(lambda panel: panel.health)
    turn = Result(lambda panel: panel.turn)
    dies_on = Result(lambda panel: panel.dies_on)

    def _opening(self, inputs: dict[str, Any]) -> wound_timer.WoundTimer:
        whole = {"body": inputs["total"]} if "total" in inputs else {}
        return super()._opening({**_OPENINGS.get(self._figure, {}), **whole, **inputs})

    def next_turn(self, seed: int | None = None) -> None:
        """Let a turn go by."""
        self._roll(wound_timer.WoundTimer.next_turn, seed)

    def undo(self) -> None:
        """Take back the last thing that happened."""
        self._act(wound_timer.WoundTimer.undo)
