"""The game master's one screen, and the drawers that open over it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.fight.playing import Playing
from hqwidgets.panels.fight.roster import named
from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import one_of, text
from hqwidgets.ui.blocks import Block, Button, Group, Icon, Note, Over
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import leaving_action

# What a drawer holds. Only the open one is ever drawn.
Drawer = Callable[[], Sequence[Block | None]]

# The drawers that the menu offers, if the game has them. The others open from the fight itself.
MENU = {
    "playing": ("advice", "difficulty", "aid", "deeds", "board", "quest", "rules"),
    "preparing": ("fights", "add", "party", "bestiary", "file"),
}
# How often, in a hundred, a game master may want the party to win.
AIMS = {50: "even", 75: "hard", 90: "comfortable"}


@dataclass(frozen=True)
class Spread:
    """What a game lays on the table.

    `when` says where the fight has got to. The `controls` stay under the thumb, after the `result`
    of the last move, which is told in the usual way unless it is given. A phone shows the `board`
    or the `seats`. The drawer "fighter" is what the game adds to the card of `Screen.about`, and
    the `patients` are those who are chosen in its drawer "aid". A `gauge` follows the result.
    """

    when: str
    seats: Sequence[Block | None]
    controls: Sequence[Block | None]
    drawers: Mapping[str, Drawer]
    board: Sequence[Block | None] = ()
    result: Sequence[Block | None] = ()
    sheet: Block | None = None
    patients: Sequence[str] = ()
    gauge: Button | None = None


@dataclass(frozen=True)
class Screen:
    """The part that an encounter holds as `screen`.

    `drawer` is open, perhaps `about` one fighter, whose `note` is on show. A fight is made
    fair to the `aim`.
    """

    drawer: str = ""
    about: str = ""
    note: str = ""
    shows_list: bool = False
    aim: int = 75

    def __post_init__(self) -> None:
        text("note", self.note, limits.NOTE)
        one_of("aim", self.aim, tuple(AIMS))

    @leaving_action
    def open(self, owner: Playing, *, drawer: str, who: str = "") -> Self:
        """Open a drawer, in place of any other."""
        note = named(who, owner.fight.fighters).note if who else ""
        return replace(self, drawer=drawer, about=who, note=note)

    @leaving_action
    def close(self) -> Self:
        """Back to the fight."""
        return type(self)(shows_list=self.shows_list, aim=self.aim)

    @leaving_action
    def flip(self) -> Self:
        """Between the board and the list."""
        return replace(self, shows_list=not self.shows_list)

    def table(self, ui: Ui, name: str, spread: Spread, log: Log, tv: Sequence[Block]) -> Block:
        """The fight. `ui` is the owner's, and a wide bar has room for the controls of the `tv`."""
        t, steps = ui.t, log.latest.steps if log.latest else ()
        board = Group("board-away" if self.shows_list else "board", spread.board)
        adding = ui.buttons(opener(ui, "add"))
        # Coming and going have no dice to show, and the gauge can use the room.
        has_details = steps and not (
            spread.gauge and any(s.kind in ("joins", "leaves") for s in steps)
        )
        details = opener(ui, "latest", label=t("screen.see-all")) if has_details else None
        latest = spread.result or narration.in_brief(t, steps)
        result = Group("result", [*latest, details, spread.gauge])
        told = [Note(narration.outcome(t, each)) for each in log.earlier]
        return Group(
            "table",
            [
                self._bar(ui, name, spread, log, tv),
                board if spread.board else None,
                Group("cast", [*spread.seats, adding]),
                Group("recent", [*narration.few_dice(t, steps), *told], t("drawer.recent")),
                Group("dock", [result, *spread.controls]),
            ],
        )

    def _bar(self, ui: Ui, name: str, spread: Spread, log: Log, tv: Sequence[Block]) -> Block:
        t = ui.t
        side: Icon = "board" if self.shows_list else "list"
        fights = replace(opener(ui, "fights"), label=f"{name}\n{spread.when}")
        undo = ui.undo(log.done)
        redo = ui.button("redo", t("fight.redo"), disabled=log.done == log.length)
        flip = ui.button("screen.flip", t(f"screen.show-{side}"))
        return Group(
            "table-bar",
            [
                fights,
                Group("buttons", tv) if tv else None,
                replace(undo, icon="undo", shortcut="z"),
                replace(redo, icon="redo", shortcut="y"),
                replace(flip, icon=side) if spread.board else None,
                replace(opener(ui, "menu"), icon="more", shortcut="."),
            ],
        )

    def over(self, ui: Ui, drawers: Mapping[str, Drawer]) -> Block | None:
        """The open drawer."""
        if self.drawer not in drawers:
            return None
        title = ui.t(f"drawer.{self.drawer}", who=self.about)
        return over(ui, title, "screen.close", drawers[self.drawer]())


def over(ui: Ui, title: str, close: str, blocks: Sequence[Block | None], **args: Any) -> Block:
    """Some blocks over the fight, until the action `close` is called."""
    return Over(title, [ui.button(close, ui.t("common.close"), **args), *blocks])


def opener(ui: Ui, drawer: str, who: str = "", label: str = "") -> Button:
    """A button that opens a drawer, named after it unless it has a `label`. `ui` is the owner's."""
    label = label or ui.t(f"drawer.{drawer}", who=who)
    return ui.button("screen.open", label, drawer=drawer, who=who)


def card_opener(ui: Ui, who: str) -> Button:
    """The button at the end of a fighter's row."""
    return replace(opener(ui, "fighter", who, ui.t("screen.more-about", who=who)), icon="more")


def menu(ui: Ui, drawers: Mapping[str, Drawer], *playing: Block) -> list[Block]:
    """A button for each drawer, some more for `playing`, and the foot of the widget."""
    groups: dict[str, list[Block]] = {
        group: [opener(ui, each) for each in names if each in drawers]
        for group, names in MENU.items()
    }
    groups["playing"] += playing
    titled = (Group("menu", each, ui.t(f"screen.{group}")) for group, each in groups.items())
    return [*titled, Group("foot", ui.foot)]
