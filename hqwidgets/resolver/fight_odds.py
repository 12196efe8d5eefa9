"""How a fight between two can end, in either game."""

from dataclasses import dataclass

from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.shown import in_words


@in_words
@dataclass(frozen=True)
class FightOdds:
    """Four chances that add up to 1, each within 1e-9. A `stalemate` is a fight that never ends.

    `rounds` is the length of a fight that does end. `first_left` is how the first fighter comes out
    of one that they win: body points left in HQ2, and wounds carried in PostQuimeria. Each is
    `None` if there is no such fight, and so is `rounds` if they are too many to follow.

    `uncounted` names the own effects that bear on the fight, and that these odds leave out.
    """

    first_wins: float
    second_wins: float
    both_fall: float = 0.0
    stalemate: float = 0.0
    rounds: Distribution | None = None
    first_left: Distribution | None = None
    second_left: Distribution | None = None
    uncounted: tuple[str, ...] = ()
