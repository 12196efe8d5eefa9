"""What the players see of an HQ2 fight."""

from collections.abc import Sequence
from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import chips, narration, players
from hqwidgets.panels.hq2.encounter import standing, table_top
from hqwidgets.resolver import Step
from hqwidgets.resolver.hq2 import Character, Fight
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Key, Legend
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Map
from hqwidgets.ui.table import Seat


def view(ui: Ui, known: Fight, heard: Sequence[Step]) -> list[Block | None]:
    """The board, how everyone stands, and what they heard last."""
    t = ui.t
    return players.laid_out(
        t,
        standing.headline(t, known),
        [_seat(t, known, each) for each in known.fighters],
        [
            *players.since(t, ui.panel.later),
            *narration.in_brief(t, heard),
            *narration.few_dice(t, heard),
        ],
        board=[_unhatched(each) for each in table_top.for_players(ui, known)],
    )


def _unhatched(block: Block) -> Block:
    """Less the party's blind spots, which only a legend could explain."""
    if isinstance(block, Map):
        return replace(block, layers=[each for each in block.layers if each.mark != "blind"])
    if isinstance(block, Legend):
        return Legend([each for each in block.keys if each.mark != "map-blind"])
    return block


def _seat(t: Translator, known: Fight, each: Character) -> Seat:
    is_hero = each.side == PLAYERS
    marks = {"enemy": not is_hero, "up acting": each.name == known.up, "dead": each.dead}
    return Seat(
        each.name,
        f"{t.number(each.body)}/{t.number(each.total)}" if is_hero else "",
        " ".join(name for name, is_so in marks.items() if is_so),
        t("seat.up") if each.name == known.up else "",
        fill=thousandths(each.body, each.total) if is_hero else None,
        chips=[Key("plain", state) for state in standing.states(t, each)] + chips.in_full(t, each),
    )
