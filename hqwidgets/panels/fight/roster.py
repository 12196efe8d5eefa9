"""The fighters of an encounter: their sheets, and the roster that keeps them between fights."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Generic, Self, TypeVar

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight.log import Fight
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import instance, settle, whole
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2.battle.state import PLAYERS
from hqwidgets.resolver.steps import step
from hqwidgets.storage import saves
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.panel import action, leaving_action

P = TypeVar("P")

SIDES = (PLAYERS, "monsters", "third", "fourth")


@dataclass(frozen=True, kw_only=True)
class Troupe(Fight[P], Generic[P]):
    """`draft` is the sheet being filled in, for the fighter named `editing` or for a new one.

    Subclasses declare `draft` and `roster` again, with their own kind of fighter.
    """

    roster: tuple[Any, ...] = ()
    draft: Any = None
    editing: str = ""
    place: int = 1

    def __post_init__(self) -> None:
        instance("position", self.position, self.game.position)
        instance("rules", self.rules, self.game.rules)  # type: ignore[attr-defined]
        settle(self, place=whole("place", self.place, 1, limits.FIGURES))

    @staticmethod
    @abstractmethod
    def sample(t: Translator) -> P:
        """A fight that is ready to play."""

    @abstractmethod
    def _blank(self, name: str, side: str) -> Any:
        """A new fighter's sheet."""

    @abstractmethod
    def _fresh(self, fighters: Sequence[Any]) -> P:
        """A new fight between these."""

    @abstractmethod
    def _with_fighter(self, fighter: Any, instead_of: str, place: int) -> P:
        """The position with a fighter added or changed."""

    @abstractmethod
    def _without_fighter(self, name: str) -> P:
        """The position with a fighter gone."""

    @property
    def cast(self) -> Sequence[Any]:
        """The fighters, in their order of play."""
        return self.cast_of(self.position)

    def _named(self, name: str, among: Sequence[Any]) -> Any:
        for each in among:
            if each.name == name:
                return each
        raise InputError("no-such-fighter", "fighter", "the name of a fighter", {"name": name})

    def _free_name(self, stem: str) -> str:
        taken = {each.name for each in (*self.cast, *self.roster)}
        stem = stem.rstrip("0123456789").strip()[: limits.NAME - 4]
        return next(name for number in count(1) if (name := f"{stem} {number}") not in taken)

    def _place_for(self, side: str) -> int:
        """The players go first, and the game master last."""
        heroes = [at for at, each in enumerate(self.cast, 1) if each.side == PLAYERS]
        return min(
            limits.FIGURES, 1 + (max(heroes, default=0) if side == PLAYERS else len(self.cast))
        )

    def _check_no_draft(self, *, overrule: bool) -> None:
        if self.draft and self.draft not in self.cast and not overrule:
            raise forbid(None, "unsaved-sheet", "a confirmation", name=self.draft.name)

    @leaving_action
    def open_sheet(self, *, who: str, overrule: bool = False) -> Self:
        """Start changing a fighter."""
        self._check_no_draft(overrule=overrule)
        fighter = self._named(who, self.cast)
        return replace(self, draft=fighter, editing=who, place=self.cast.index(fighter) + 1)

    @leaving_action
    def new_sheet(self, *, side: str, stem: str, overrule: bool = False) -> Self:
        """Start on a new fighter. Heroes go in the roster unless the GM says otherwise."""
        self._check_no_draft(overrule=overrule)
        draft = replace(self._blank(self._free_name(stem), side), in_roster=side == PLAYERS)
        return replace(self, draft=draft, editing="", place=self._place_for(side))

    @action
    def copy_sheet(self) -> Self:
        """Start on another fighter like the one on the sheet."""
        name = self._free_name(self._draft.name)
        draft = replace(self._draft.between_fights(), name=name, in_roster=False)
        return replace(self, draft=draft, editing="", place=self._place_for(draft.side))

    @leaving_action
    def close_sheet(self) -> Self:
        """Put the sheet away, unsaved."""
        return replace(self, draft=None, editing="")

    @property
    def _draft(self) -> Any:
        return instance("draft", self.draft, self.game.fighter)

    @action
    def save_sheet(self) -> Self:
        """Take the sheet into the fight."""
        draft = replace(self._draft, name=self._draft.name.strip())
        if not draft.name:
            raise InputError("no-name", "draft.name", "a name")
        if draft.name != self.editing and draft.name in {each.name for each in self.cast}:
            raise InputError("same-name", "draft.name", "a new name", {"name": draft.name})
        was_kept = any(each.name == draft.name and each.in_roster for each in self.cast)
        if draft.in_roster and draft.name in {each.name for each in self.roster} and not was_kept:
            raise InputError("in-roster", "draft.name", "a new name", {"name": draft.name})
        told = step("", "sheet-changed" if self.editing else "joins", who=draft.name)
        position = self._with_fighter(draft, self.editing, self.place - 1)
        return self.close_sheet()._after(position, [told])

    @leaving_action
    def dismiss_fighter(self) -> Self:
        """Take the fighter on the sheet out of the fight."""
        name = self._named(self.editing, self.cast).name
        return self._after(self._without_fighter(name), [step("", "leaves", who=name)])

    @action
    def enlist(self, *, who: str) -> Self:
        """Bring a fighter in from the roster."""
        fighter = self._named(who, self.roster)
        position = self._with_fighter(fighter, "", self._place_for(fighter.side) - 1)
        return self._after(position, [step("", "joins", who=who)])

    @action
    def forget(self, *, who: str, overrule: bool = False) -> Self:
        """Strike a fighter off the roster."""
        if not overrule:
            raise forbid(None, "forget", "a confirmation", name=who)
        return replace(self, roster=tuple(each for each in self.roster if each.name != who))

    @leaving_action
    def new_fight(self, *, party: bool = False, sample: str = "") -> Self:
        """Start again: with nobody, the surviving `party`, or the `sample` in that language."""
        staying = [each for each in self.cast if party and each.side == PLAYERS and not each.dead]
        fresh = self._fresh([each.between_fights() for each in staying])
        position = self.sample(translator(sample)) if sample else fresh
        return self.starting(position)

    def starting(self, position: P) -> Self:
        """A new fight from that position, as one more step."""
        return replace(self, player_view=False)._after(position, [step("", "new-fight")])

    def _standing_at(self, position: P) -> Self:
        """A sheet stays open unless its fighter has changed. The roster follows a rename."""
        old = {each.name: each for each in self.cast}
        new = {each.name: each for each in self.cast_of(position)}
        gone, come = old.keys() - new.keys(), new.keys() - old.keys()
        renamed = (
            len(gone) == len(come) == 1 and new[min(come)].in_roster and old[min(gone)].in_roster
        )
        roster = tuple(each for each in self.roster if not (renamed and each.name in gone))
        same = old.get(self.editing) == new.get(self.editing)
        after = replace(self if same else self.close_sheet(), roster=roster)
        return super(Troupe, after)._standing_at(position)

    def _settled(self) -> Self:
        """The roster follows its fighters, through undo as well."""
        kept = tuple(each.between_fights() for each in self.cast if each.in_roster)
        return replace(self, roster=saves.merged(self.roster, kept))

    def adopting(self, linked: Self) -> Self:
        """Somebody else's fighters never replace those in the reader's roster."""
        for each in linked.cast:
            if each.in_roster:
                guest = replace(each, in_roster=False)
                position = linked._with_fighter(guest, each.name, linked.cast.index(each))
                linked = replace(linked, position=position)
        return super().adopting(linked)

    def recalled(self, shelf: Shelf) -> Self:
        """The saved fight and the roster."""
        return replace(super().recalled(shelf), roster=self.game.roster(shelf))

    def keep(self, shelf: Shelf, before: Self | None) -> None:
        """The fight, and the roster if it has changed."""
        super().keep(shelf, before)
        if self.roster != (before.roster if before else ()):
            shelf.store(self.game.key("roster"), self.roster)
