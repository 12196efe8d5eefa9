"""What the players see of a PostQuimeria fight."""

from collections.abc import Sequence

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration, players
from hqwidgets.panels.fight.view import ending
from hqwidgets.panels.postquimeria import blows, standing
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Answer, Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.table import Seat

# More blows than this are told in a line each.
MOST_CARDS = 2


def view(ui: Ui, known: pq.Fight, heard: Sequence[Step]) -> list[Block | None]:
    """Where everyone stands, what they mean to do, and what they heard last."""
    t = ui.t
    stage = t("players.revealed" if known.position.revealed else "players.declaring")
    headline = Answer(stage, t("plan.turn", turn=known.turn))
    told = blows.cards if blows.count(heard) <= MOST_CARDS else blows.in_lines
    return players.laid_out(
        t,
        ending(t, known.fighters) if known.is_over else headline,
        [_seat(t, each) for each in known.fighters],
        [*told(t, heard), *narration.few_dice(t, heard)],
        distances=standing.distances(t, known.position),
    )


def _seat(t: Translator, fighter: pq.Fighter) -> Seat:
    marks = {"enemy": fighter.side != PLAYERS, "done": fighter.played, "dead": fighter.dead}
    has_plan = fighter.plan.deeds and not fighter.dead
    return Seat(
        fighter.name,
        t("pq.dead") if fighter.dead else t("pq.wounds", n=fighter.wounds),
        " ".join(name for name, is_so in marks.items() if is_so),
        line=standing.plan_line(t, fighter.plan) if has_plan else "",
        chips=standing.chips(t, fighter),
    )
