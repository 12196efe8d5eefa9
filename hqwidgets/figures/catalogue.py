"""Every figure, by its widget and its topic."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hqwidgets.figures import board, healing, roller, wounds
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui

Figure = Callable[[Ui, Any], Sequence[Block | None]]

FIGURES: Mapping[str, Mapping[str, Figure]] = {
    "DiceRoller": roller.FIGURES,
    "FacingBoard": board.FIGURES,
    "WoundTimer": {**wounds.FIGURES, **healing.FIGURES},
}
