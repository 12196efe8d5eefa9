"""The list of fighters. A tap on an enemy aims at it, and one on an ally has it act."""

from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import chips
from hqwidgets.panels.fight.screen import card_opener
from hqwidgets.panels.fight.view import SIDES, side_name
from hqwidgets.panels.hq2.encounter import standing
from hqwidgets.panels.hq2.encounter.orders import OUT_OF_TURN
from hqwidgets.resolver.hq2 import Character, Fight
from hqwidgets.resolver.hq2.moves import Strike
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Button, Key
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.table import Seat

SHORTCUTS = "1234567890"
_SPOKEN = ("enemy", "up", "acting", "target")


def rows(ui: Ui, fight: Fight, order: Strike) -> list[Seat]:
    """In order of play, with those who take no turns yet at the end."""
    dormant, keys = fight.position.dormant, iter(SHORTCUTS)
    cast = sorted(fight.fighters, key=lambda each: each.name in dormant)
    return [
        _seat(ui, fight, order, each, next(keys, None), is_dormant=each.name in dormant)
        for each in cast
    ]


def pick_button(ui: Ui, who: str, *, acts: bool) -> Button:
    """Aims at a fighter, or has it be the one who `acts`."""
    return ui.button("pick", ui.t("seat.act" if acts else "seat.aim", who=who), who=who, acts=acts)


def _seat(
    ui: Ui, fight: Fight, order: Strike, who: Character, key: str | None, *, is_dormant: bool
) -> Seat:
    t, name, goes_on = ui.t, who.name, not fight.is_over
    marked = {
        "enemy": who.side != PLAYERS,
        "up": goes_on and name == fight.up,
        "acting": goes_on and name == order.attacker,
        "target": name == order.target,
        "away": not who.dead and (is_dormant or who.hidden or who.unconscious),
        "dead": who.dead,
    }
    marks = [mark for mark, applies in marked.items() if applies]
    tap = None
    if not who.dead and order.manner not in OUT_OF_TURN:
        is_ally = who.side == fight.position.character(order.attacker).side
        tap = replace(pick_button(ui, name, acts=is_ally), shortcut=key)
    return Seat(
        name,
        f"{t.number(who.body)}/{t.number(who.total)}",
        " ".join(marks),
        ", ".join(t(f"seat.{mark}") for mark in marks if mark in _SPOKEN),
        thousandths(who.body, who.total),
        "" if who.dead else standing.scores_of(t, who, fight.rules),
        _chips(t, who, is_dormant=is_dormant),
        [tap, card_opener(ui, name)],
    )


def _chips(t: Translator, who: Character, *, is_dormant: bool) -> list[Key]:
    told = standing.states(t, replace(who, hidden=False) if is_dormant else who)
    marks = iter([] if who.dead else ["good" if each.bandaged else "bad" for each in who.wounds])
    others = (
        (who.side not in SIDES[:2], Key("plain", side_name(t, who.side))),
        (is_dormant, Key("plain", t("seat.dormant"))),
        (who.note, Key("note", who.note)),
    )
    states = [Key(next(marks, "plain"), text) for text in told]
    rest = [chip for applies, chip in others if applies]
    return states + chips.on_a_row(t, who, is_crowded=bool(states or rest)) + rest
