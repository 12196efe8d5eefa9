"""The form for one fighter. Each game has a subclass, which knows what its fighters are made of."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.effects import choosing, wording
from hqwidgets.panels.fight import joining
from hqwidgets.panels.fight.carrying import differences
from hqwidgets.panels.fight.owner import Owner
from hqwidgets.panels.fight.roster import HOMES, named
from hqwidgets.panels.fight.view import SIDES, side_name
from hqwidgets.resolver import InputError, Step, limits
from hqwidgets.resolver.checks import one_of, settle, whole
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Button, Fold, Group, Note, Over
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action


@dataclass(frozen=True)
class Sheet(ABC):
    """`draft` is being filled in, for the fighter named `editing` or else for a new one.

    It began as `opened`, and is saved to its `home`: the fight, the party or the bestiary. With no
    `place` it takes the usual one. `templated` is the name that it was just given in the bestiary.
    An `effect` that is chosen goes straight on the draft.
    """

    # What can be done for the whole party between fights.
    cares: ClassVar[tuple[str, ...]]
    # The fields of a fighter whose items have a card each.
    lists: ClassVar[tuple[str, ...]] = ("effects",)

    draft: Any = None
    editing: str = ""
    place: int | None = None
    opened: Any = None
    home: str = "fight"
    templated: str = ""
    effect: Any = None

    def __post_init__(self) -> None:
        one_of("home", self.home, ("fight", *HOMES))
        if self.place is not None:
            settle(self, place=whole("place", self.place, 1, limits.FIGURES))

    @abstractmethod
    def blank(self, name: str, side: str, /) -> Any:
        """A new fighter."""

    @abstractmethod
    def fresh(self, fighter: Any, /) -> Any:
        """Unhurt, and no part of the party."""

    def _like(self, fighter: Any) -> Any:
        """Another of their kind. Outside the bestiary, an effect that wears off is a mishap."""
        lasting = (each for each in fighter.effects if self.home == "bestiary" or not each.turns)
        return replace(self.fresh(fighter), effects=tuple(lasting))

    def edited(self, **changes: Any) -> Self:
        """On a template, an effect lasts until it is lifted unless it is then given turns."""
        if effect := changes.pop("effect", None):
            effect = replace(effect, turns=None) if self.home == "bestiary" else effect
            changes["draft"] = replace(self.filled, effects=(*self.filled.effects, effect))
        return replace(self, **changes)

    @leaving_action
    def drop(self, *, field: str, at: int) -> Self:
        """Take one item off one of the draft's `lists`."""
        items = getattr(self.filled, one_of("field", field, self.lists))
        return replace(self, draft=replace(self.filled, **{field: items[:at] + items[at + 1 :]}))

    def arriving(self, fighter: Any, _: Any, /) -> Any:
        """As they come into that fight."""
        return fighter

    @abstractmethod
    def tended(
        self, care: str, points: int, fight: Any, fighter: Any, /, *, overrule: bool
    ) -> tuple[Any, list[Step]]:
        """After one of the `cares`, and what it did."""

    @abstractmethod
    def summary(self, t: Translator, fighter: Any, rules: Any, /) -> str:
        """Their scores, in a few characters."""

    @abstractmethod
    def health(self, t: Translator, fighter: Any, /) -> str:
        """How hurt they are, in as few."""

    @abstractmethod
    def ailments(self, t: Translator, fighter: Any, /) -> list[str]:
        """Whatever else they carry from fight to fight."""

    @property
    def filled(self) -> Any:
        """The draft, which must be there."""
        if self.draft is None:
            raise InputError("unknown", "draft", "an open sheet")
        return self.draft

    def following(self, before: Sequence[Any], after: Sequence[Any]) -> Self:
        """It stays open while the fight goes on, unless its fighter has changed."""
        old, new = ([f for f in cast if f.name == self.editing] for cast in (before, after))
        return self if old == new or self.home != "fight" else self.closed()

    def closed(self) -> Self:
        """With nothing on it."""
        return type(self)()

    def _on(self, draft: Any, home: str, editing: str = "") -> Self:
        return type(self)(draft, editing, opened=draft, home=home)

    @leaving_action
    def open(
        self,
        owner: Owner,
        *,
        who: str,
        home: str = "fight",
        lang: str = "en",
        overrule: bool = False,
    ) -> Self:
        """Start changing a fighter. One of our samples is the start of a template of one's own."""
        self._check_saved(overrule=overrule)
        cast = owner.fight.fighters
        if home == "fight":
            return self._on(named(who, cast), home, who)
        if home == "bestiary" and all(each.name != who for each in owner.roster.templates):
            sample = named(who, owner.roster.bestiary(translator(lang), owner.game.name))
            return self._on(replace(sample, note=""), home)
        return self._on(named(who, owner.roster.at(home)), home, who)

    @leaving_action
    def new(
        self, owner: Owner, *, side: str, stem: str, home: str = "fight", overrule: bool = False
    ) -> Self:
        """Start on a new fighter. Heroes go in the party unless the GM says otherwise."""
        self._check_saved(overrule=overrule)
        [name] = joining.next_names(owner, stem)
        draft = replace(self.blank(name, side), in_roster=side == PLAYERS)
        return self._on(self.arriving(draft, owner.fight), home)

    @action
    def copy(self, owner: Owner) -> Self:
        """Start on another fighter like this one."""
        [name] = joining.next_names(owner, self.filled.name)
        draft = self.arriving(replace(self._like(self.filled), name=name), owner.fight)
        return replace(self._on(draft, self.home), opened=self.opened)

    def _check_saved(self, *, overrule: bool) -> None:
        if (self.draft != self.opened or self.place) and not overrule:
            raise forbid(None, "unsaved-sheet", "a confirmation", name=self.filled.name)

    @leaving_action
    def close(self, *, overrule: bool = False) -> Self:
        """Put the form away, unsaved."""
        self._check_saved(overrule=overrule)
        return self.closed()

    @action
    def save(self, owner: Owner, *, another: str = "") -> Owner:
        """Take the draft to its home, and perhaps start on `another`, whose name begins so."""
        draft = self._named()
        owner = owner.edited(sheet=self.closed(), screen=_off_the_card(owner))
        owner = self._to_fight(owner, draft) if self.home == "fight" else self._kept(owner, draft)
        if another:
            blank = self.closed().new(owner, side=draft.side, stem=another, home=self.home)
            return owner.edited(sheet=blank)
        return owner

    def _named(self) -> Any:
        if not (name := self.filled.name.strip()):
            raise InputError("no-name", "draft.name", "a name")
        return replace(self.filled, name=name)

    def _check_name(self, name: str, among: Sequence[Any], code: str) -> None:
        if name != self.editing and any(each.name == name for each in among):
            raise InputError(code, "draft.name", "a new name", {"name": name})

    def _to_fight(self, owner: Owner, draft: Any) -> Owner:
        cast, kept = owner.fight.fighters, owner.roster.fighters
        self._check_name(draft.name, cast, "same-name")
        is_kept = any(each.name == draft.name for each in kept)
        was_kept = draft.name == self.editing and named(draft.name, cast).in_roster
        if draft.in_roster and is_kept and not was_kept:
            raise InputError("in-roster", "draft.name", "a new name", {"name": draft.name})
        if not self.editing and draft.side != self.opened.side:
            draft = self.arriving(draft, owner.fight)
        if self.place:
            place = whole("place", self.place, 1, len(cast) + (not self.editing)) - 1
        elif self.editing:
            place = cast.index(named(self.editing, cast))
        else:
            place = joining.place_for(draft.side, cast)
        owner = owner.played(owner.fight.kinds["Join"](draft, place, self.editing))
        if draft.in_roster and all(each.name != draft.name for each in owner.roster.fighters):
            return owner.edited(roster=owner.roster.keeping("party", draft))
        return owner

    def _kept(self, owner: Owner, draft: Any) -> Owner:
        """A party member's copy in the open fight is changed too, unless it is an older one."""
        roster, cast = owner.roster, owner.fight.fighters
        if self.home == "bestiary":
            self._check_name(draft.name, roster.templates, "in-bestiary")
            draft = self.fresh(draft)
        else:
            self._check_name(draft.name, roster.fighters, "in-roster")
        for at, copy in enumerate(cast if self.home == "party" else ()):
            if copy.name == self.editing and copy.between_fights() == self.opened != draft:
                self._check_name(draft.name, cast, "same-name")
                changed = replace(copy, **differences(self.opened, draft))
                owner = owner.played(owner.fight.kinds["Join"](changed, at, copy.name))
        return owner.edited(roster=roster.keeping(self.home, draft, instead_of=self.editing))

    @action
    def keep_template(self, owner: Owner, *, overrule: bool = False) -> Owner:
        """Put an unhurt copy of the draft in the bestiary."""
        draft = self._named()
        name = joining.stem_of(draft.name)
        if any(each.name == name for each in owner.roster.templates) and not overrule:
            raise forbid(None, "replace-template", "a confirmation", name=name)
        roster = owner.roster.keeping("bestiary", replace(self._like(draft), name=name))
        return owner.edited(roster=roster, sheet=replace(self, templated=name))

    @leaving_action
    def dismiss(self, owner: Owner, *, who: str) -> Owner:
        """Take a fighter out of the fight."""
        return owner.edited(screen=_off_the_card(owner)).played(owner.fight.kinds["Leave"](who))

    def framed(self, ui: Ui, scores: Sequence[Block], rest: Sequence[Block | None]) -> Block:
        """The form: a name, the game's main `scores`, Save, and then the `rest`."""
        t, is_hero = ui.t, self.draft.side == PLAYERS
        stem = t(
            "sheet.hero" if is_hero else "sheet.enemy" if self.home == "fight" else "sheet.creature"
        )
        saving = [
            ui.button("save", t("sheet.save"), primary=True),
            ui.button("save", t("sheet.save-and-add"), another=stem),
        ]
        form = [
            ui.text("draft.name", t("sheet.name")),
            Group("fields", scores),
            Group("menu", saving),
            *rest,
            Fold(t("sheet.placing" if self.home == "fight" else "sheet.about"), self._placing(ui)),
        ]
        done = Note(t("sheet.templated", name=self.templated), tone="good", alert=True)
        blocks = [Group("form", form), self._others(ui), done if self.templated else None]
        title = self.editing or t(f"sheet.new-{self.home}")
        return Over(title, [ui.button("close", t("common.cancel")), *blocks])

    def effects(self, ui: Ui, rules: Any) -> list[Block]:
        """A card for each of the draft's, and a menu of more."""
        cards = [
            item_card(ui, each.name, "effects", at, Note(wording.sentence(ui.t, each)), turns)
            for at, each in enumerate(self.filled.effects)
            for turns in [ui.number(f"draft.effects.{at}.turns", ui.t("borne.turns"))]
        ]
        return [*cards, choosing.effect(ui, "effect", ui.t("borne.add"), rules)]

    def _placing(self, ui: Ui) -> list[Block | None]:
        t, in_fight = ui.t, self.home == "fight"
        sides = {side: side_name(t, side) for side in (*SIDES, self.draft.side)}
        may_stay = in_fight and (self.draft.side == PLAYERS or self.draft.in_roster)
        return [
            ui.choice("draft.side", t("sheet.side"), sides, style="menu"),
            ui.number("place", t("sheet.place")) if in_fight else None,
            ui.toggle("draft.in_roster", t("sheet.in-roster")) if may_stay else None,
            ui.text("draft.note", t("screen.note")),
        ]

    def _others(self, ui: Ui) -> Block:
        t, who = ui.t, self.editing
        if self.home == "fight":
            remove = ui.button("dismiss", t("sheet.dismiss"), who=who)
        else:
            owners = replace(ui, prefix=ui.prefix.removesuffix("sheet."))
            remove = owners.button(
                "roster.forget", t("roster.forget", who=who), who=who, home=self.home
            )
        return ui.buttons(
            ui.button("keep_template", t("sheet.template")) if self.home != "bestiary" else None,
            *((ui.button("copy", t("sheet.copy")), remove) if who else ()),
        )


def _off_the_card(owner: Owner) -> Any:
    """A fighter's card goes with their sheet. A drawer that lists fighters stays open."""
    return owner.screen.close() if owner.screen.about else owner.screen


def item_card(ui: Ui, title: str, field: str, at: int, *blocks: Block) -> Block:
    """One item of one of a sheet's `lists`, with the button that takes it off."""
    is_own_name = getattr(getattr(ui.panel.draft, field)[at], "name", "")
    name = ui.t("timer.remove", name=title if is_own_name else title.lower())
    remove = ui.button("drop", ui.t("common.remove"), name=name, field=field, at=at)
    return Group("card", [*blocks, ui.buttons(remove)], title)


def edit_button(ui: Ui, name: str) -> Button:
    """Opens a fighter's sheet."""
    return ui.button("open", ui.t("sheet.edit"), name=ui.t("sheet.edit-who", who=name), who=name)
