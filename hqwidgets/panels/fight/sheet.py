"""The form for one fighter. Each game has a subclass, with its own fields."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Protocol, Self

from hqwidgets.panels.fight.playing import AnyFight, AnyMove
from hqwidgets.panels.fight.roster import Roster, named, place_for
from hqwidgets.panels.fight.view import SIDES, side_name
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import settle, whole
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Button, Group, Over
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action


class Owner(Protocol):
    """The encounter, which holds the form as `sheet`."""

    fight: AnyFight
    roster: Roster[Any]

    def edited(self, **changes: Any) -> Self:
        """See `Panel`."""

    def played(self, move: AnyMove) -> Self:
        """See `Playing`."""


@dataclass(frozen=True)
class Sheet(ABC):
    """`draft` is being filled in, for the fighter named `editing` or else for a new one."""

    draft: Any = None
    editing: str = ""
    place: int = 1

    def __post_init__(self) -> None:
        settle(self, place=whole("place", self.place, 1, limits.FIGURES))

    @abstractmethod
    def blank(self, name: str, side: str, fight: Any, /) -> Any:
        """A new fighter."""

    @property
    def filled(self) -> Any:
        """The draft, which must be there."""
        if self.draft is None:
            raise InputError("unknown", "draft", "an open sheet")
        return self.draft

    def following(self, before: Sequence[Any], after: Sequence[Any]) -> Self:
        """It stays open while the fight goes on, unless its fighter has changed."""
        old, new = (
            [each for each in cast if each.name == self.editing] for cast in (before, after)
        )
        return self if old == new else self.close()

    @leaving_action
    def open(self, owner: Owner, *, who: str, overrule: bool = False) -> Self:
        """Start changing a fighter."""
        self._check_saved(owner, overrule=overrule)
        fighter = named(who, owner.fight.fighters)
        return type(self)(fighter, who, owner.fight.fighters.index(fighter) + 1)

    @leaving_action
    def new(self, owner: Owner, *, side: str, stem: str, overrule: bool = False) -> Self:
        """Start on a new fighter. Heroes go in the roster unless the GM says otherwise."""
        self._check_saved(owner, overrule=overrule)
        draft = self.blank(_free_name(owner, stem), side, owner.fight)
        return self._for_newcomer(owner, replace(draft, in_roster=side == PLAYERS))

    @action
    def copy(self, owner: Owner) -> Self:
        """Start on another fighter like this one."""
        name = _free_name(owner, self.filled.name)
        return self._for_newcomer(
            owner, replace(self.filled.between_fights(), name=name, in_roster=False)
        )

    def _for_newcomer(self, owner: Owner, draft: Any) -> Self:
        return type(self)(draft, place=place_for(draft.side, owner.fight.fighters) + 1)

    def _check_saved(self, owner: Owner, *, overrule: bool) -> None:
        if self.draft and self.draft not in owner.fight.fighters and not overrule:
            raise forbid(None, "unsaved-sheet", "a confirmation", name=self.draft.name)

    @leaving_action
    def close(self) -> Self:
        """Put the form away, unsaved."""
        return type(self)()

    @action
    def save(self, owner: Owner) -> Owner:
        """Take the draft into the fight."""
        draft, cast = replace(self.filled, name=self.filled.name.strip()), owner.fight.fighters
        if not draft.name:
            raise InputError("no-name", "draft.name", "a name")
        if draft.name != self.editing and draft.name in {each.name for each in cast}:
            raise InputError("same-name", "draft.name", "a new name", {"name": draft.name})
        others = {e.name for e in owner.roster.fighters} - {e.name for e in cast if e.in_roster}
        if draft.in_roster and draft.name in others:
            raise InputError("in-roster", "draft.name", "a new name", {"name": draft.name})
        join: Any = owner.fight.kinds["Join"]
        return owner.edited(sheet=self.close()).played(join(draft, self.place - 1, self.editing))

    @leaving_action
    def dismiss(self, owner: Owner) -> Owner:
        """Take the fighter out of the fight."""
        leave: Any = owner.fight.kinds["Leave"]
        return owner.played(leave(self.editing))

    def adding(self, ui: Ui) -> Block:
        """The buttons that start a new sheet."""
        t = ui.t
        return ui.buttons(
            ui.button("new", t("sheet.add-hero"), side=PLAYERS, stem=t("board.new-heroes")),
            ui.button("new", t("sheet.add-enemy"), side="monsters", stem=t("sheet.enemy")),
        )

    def framed(self, ui: Ui, fields: Sequence[Block | None]) -> Block:
        """The form, round the game's own `fields`."""
        t = ui.t
        sides = {side: side_name(t, side) for side in (*SIDES, self.draft.side)}
        placing = [
            ui.choice("draft.side", t("sheet.side"), sides, style="menu"),
            ui.number("place", t("sheet.place")),
        ]
        more = ui.button("copy", t("sheet.copy")), ui.button("dismiss", t("sheet.dismiss"))
        blocks = [
            ui.text("draft.name", t("sheet.name")),
            Group("fields", placing),
            ui.toggle("draft.in_roster", t("sheet.in-roster")),
            *fields,
            ui.buttons(ui.button("save", t("sheet.save"), primary=True)),
            ui.buttons(*more) if self.editing else None,
        ]
        cancel = ui.button("close", t("common.cancel"))
        return Over(self.editing or t("sheet.new"), [cancel, *blocks])


def _free_name(owner: Owner, stem: str) -> str:
    taken = {each.name for each in (*owner.fight.fighters, *owner.roster.fighters)}
    stem = stem.rstrip("0123456789").strip()[: limits.NAME - 4]
    return next(name for number in count(1) if (name := f"{stem} {number}") not in taken)


def edit_button(ui: Ui, name: str) -> Button:
    """Opens a fighter's sheet."""
    return ui.button("open", ui.t("sheet.edit"), name=ui.t("sheet.edit-who", who=name), who=name)
