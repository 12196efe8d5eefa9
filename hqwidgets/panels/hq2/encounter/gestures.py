"""The move that a button or a key stands for, for a figure on the board."""

from hqwidgets.panels.hq2.encounter.table_top import TableTop
from hqwidgets.resolver.checks import one_of
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2 import Board, Fight, Figure
from hqwidgets.resolver.hq2.battle.state import BattleMove
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS, Facing
from hqwidgets.resolver.hq2.rule_ids import Rule

# No rule of the game: only how far a tap is trusted to take a figure with no movement score.
LONG_WALK = 6


def turned(top: TableTop, figure: Figure, by: int) -> BattleMove:
    """So many quarters clockwise."""
    return top.facing(figure, FACINGS[(FACINGS.index(figure.facing) + by) % len(FACINGS)])


def stepped(
    top: TableTop, board: Board, figure: Figure, way: Facing, *, overrule: bool
) -> BattleMove:
    """One square that way, and never the long way round a wall."""
    (x, y), (dx, dy) = figure.square, AHEAD[one_of("arrow", way, FACINGS)]
    onward = board.square("square", (x + dx, y + dy))
    if not (overrule or top.placing or board.index.step_clear((x, y), onward)):
        raise forbid(Rule.TURN, "no-way", "a step that no wall blocks")
    return top.going(figure, onward)


def check_meant(figure: Figure, walked: Fight) -> None:
    """Nothing else stops a figure with no movement score from following a stray tap anywhere."""
    now = walked.position.staged(walked.rules).figure(figure.name)
    if now.movement is None and (cost := now.spent - figure.spent) > LONG_WALK:
        raise forbid(None, "long-walk", "a confirmation", who=figure.name, cost=cost)
