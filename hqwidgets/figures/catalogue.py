"""Every figure, by its widget and its topic."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hqwidgets.figures import (
    board,
    collision,
    early,
    healing,
    martial,
    matchup,
    pq_attack,
    pq_check,
    pq_duel,
    pq_turn,
    roller,
    wounds,
)
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui

Figure = Callable[[Ui, Any], Sequence[Block | None]]

FIGURES: Mapping[str, Mapping[str, Figure]] = {
    "Collision": collision.FIGURES,
    "DiceRoller": roller.FIGURES,
    "EarlyAttack": early.FIGURES,
    "FightOdds": matchup.FIGURES,
    "MartialArts": martial.FIGURES,
    "FacingBoard": board.FIGURES,
    "WoundTimer": {**wounds.FIGURES, **healing.FIGURES},
    "SimultaneousTurn": pq_turn.FIGURES,
    "SkillCheck": pq_check.FIGURES,
    "TableAttack": pq_attack.FIGURES,
    "DuelReplay": pq_duel.FIGURES,
}
