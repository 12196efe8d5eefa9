"""Making effects, weapons and armour, keeping them with the house rules, and changing them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.panels.effects.starters import starters
from hqwidgets.panels.house_rules.carrying import Carrying
from hqwidgets.panels.house_rules.workshop_form import KINDS, Form, Kind
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import instance, one_of
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.library import following, holds
from hqwidgets.storage.saves import HQ2, POSTQUIMERIA, Game
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.panel import action, leaving_action

MOST_NAMED = 8


class Owner(Protocol):
    """The editor, which holds the part as `workshop`."""

    @property
    def rules(self) -> HouseRules:
        """Which hold the library."""

    def edited(self, **changes: Any) -> Self:
        """With those fields changed."""


def _game(kind: Kind) -> Game:
    return POSTQUIMERIA if kind == "postquimeria" else HQ2


def _shelf_name(kind: Kind) -> str:
    return kind if kind in ("weapons", "armour") else "effects"


def kept(rules: HouseRules, kind: Kind) -> dict[str, Any]:
    """Those of a kind, by name."""
    listed = getattr(getattr(rules, _game(kind).name), _shelf_name(kind))
    return {each.name: each for each in listed}


def _one(rules: HouseRules, kind: Kind, name: str) -> Any:
    return kept(rules, kind)[one_of("name", name, list(kept(rules, kind)))]


@dataclass(frozen=True)
class Workshop:
    """It lists those of one `kind`, unless the `form` is open."""

    kind: Kind = "hq2"
    form: Form | None = None

    def __post_init__(self) -> None:
        one_of("kind", self.kind, KINDS)

    @property
    def _form(self) -> Form:
        return instance("form", self.form, Form)

    @leaving_action
    def begin(self) -> Self:
        """Open a blank form."""
        return replace(self, form=Form(self.kind))

    @leaving_action
    def copy_starter(self, *, called: str, lang: str) -> Self:
        """Open the form on one of ours."""
        ours = {each.name: each for each in starters(translator(lang), _game(self.kind).name)}
        one_of("kind", self.kind, ("hq2", "postquimeria"))
        return replace(self, form=Form.of(self.kind, ours[one_of("called", called, list(ours))]))

    @leaving_action
    def edit(self, owner: Owner, *, called: str) -> Self:
        """Open the form on one that is kept."""
        return replace(self, form=Form.of(self.kind, _one(owner.rules, self.kind, called), called))

    @leaving_action
    def drop_deed(self, *, what: str) -> Self:
        """Take a line off the form."""
        deeds = tuple(each for each in self._form.deeds if each.what != what)
        return replace(self, form=replace(self._form, deeds=deeds))

    @leaving_action
    def cancel(self) -> Self:
        """Close the form."""
        return replace(self, form=None)

    @action
    def keep(self, owner: Owner, shelf: Shelf) -> Owner:
        """Keep what the form describes. Every copy of what it was follows."""
        form, ours = self._form, kept(owner.rules, self._form.kind)
        old = ours.pop(form.editing, None)
        if not (name := form.name.strip()):
            raise InputError("give-a-name", "form.name", "a name")
        if name.casefold() in map(str.casefold, ours):
            raise InputError("name-taken", "form.name", "another name", {"name": name})
        if len(ours) >= limits.EFFECTS:
            raise InputError("library-full", "form.name", "room", {"high": limits.EFFECTS})
        new, closed = form.made(), owner.edited(workshop=Workshop(form.kind))
        if old:
            return _changed(closed, shelf, form.kind, old, new)
        game = _game(form.kind).name
        # Copies of a starter may be in play already, and are now copies of this.
        named = (
            e for lang in LANGUAGES for e in starters(translator(lang), game) if e.name == name
        )
        if form.is_effect and (starter := next(named, None)):
            closed = _changed(closed, shelf, form.kind, starter, new)
        longer: Any = {_shelf_name(form.kind): (*ours.values(), new)}
        part: Any = {game: replace(getattr(closed.rules, game), **longer)}
        return closed.edited(rules=replace(closed.rules, **part))

    @leaving_action
    def delete(self, owner: Owner, shelf: Shelf, *, lang: str, overrule: bool = False) -> Owner:
        """Delete the one that is being edited, and every copy of it."""
        kind, t = self._form.kind, translator(lang)
        gone = _one(owner.rules, kind, self._form.editing)
        if not overrule:
            places = _places(t, owner.rules, shelf, kind, gone)
            code, told = ("delete-used", t.listed(places)) if places else ("delete-unused", "")
            raise forbid(None, code, "a confirmation", name=gone.name, places=told)
        return _changed(owner.edited(workshop=Workshop(kind)), shelf, kind, gone, None)


def _changed(owner: Any, shelf: Shelf, kind: Kind, old: Any, new: Any) -> Owner:
    """The editor's own rules and drafts follow, and so does the shelf."""
    if new == old:
        return owner  # type: ignore[no-any-return]
    try:
        after: Owner = following(owner, old, new)
        Carrying.of(_game(kind), old, new).carry(shelf)
    except InputError as error:
        raise InputError("too-strong-for-a-sheet", "action", "smaller numbers") from error
    return after


def _places(t: Translator, rules: HouseRules, shelf: Shelf, kind: Kind, gone: Any) -> list[str]:
    """Wherever there is a copy of it, in words."""
    hq2, tables = rules.hq2, rules.postquimeria.own_tables
    places = [
        *(t(f"used.{n}") for n in ("critical_rows", "fumble_rows") if holds(getattr(hq2, n), gone)),
        *(t("used.weapon", name=w.name) for w in hq2.weapons if holds((w.inflicts,), gone)),
        *(
            t("used.table", name=e.name or t(f"pq-table.{e.weapon or 'secret'}"))
            for e in tables
            if holds(e, gone)
        ),
    ]
    game = _game(kind)
    found: defaultdict[str, list[str]] = defaultdict(list)
    for use in Carrying.of(game, gone, None).uses(shelf):
        found[use.place] += [name or t(f"fight.{game.name}") for name in use.names]
    places += [t(f"used.{place}", names=_few(t, names)) for place, names in found.items()]
    return _few(t, places)


def _few(t: Translator, names: list[str]) -> list[str]:
    more = len(names) - MOST_NAMED
    return [*names[:MOST_NAMED], t("used.more", n=more)] if more > 1 else names
