"""The choices that a facing board offers."""

from typing import Literal, get_args

# The groups of controls that a board can show. A teaching board has only those that it needs.
Control = Literal[
    "line", "knowledge", "attack", "stealth", "party", "overlay", "rounds", "missiles", "edit"
]
Shading = Literal["sight", "party", "damage"]
Aim = Literal["none", "passed", "failed"]

CONTROLS: tuple[Control, ...] = get_args(Control)
SHADINGS: tuple[Shading, ...] = get_args(Shading)
AIMS: tuple[Aim, ...] = get_args(Aim)
