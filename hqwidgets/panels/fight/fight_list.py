"""The list of named fights, in its drawer."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight import arrival, forecasts, joining, keeping, lineups
from hqwidgets.panels.fight.difficulty import Difficulty
from hqwidgets.panels.fight.lineups import Lineup
from hqwidgets.panels.fight.owner import Owner
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.checks import text
from hqwidgets.resolver.house_rules import with_library
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage import saves
from hqwidgets.storage.archive import Archive, Listed
from hqwidgets.storage.shelf import Shelf, UnreadableError
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import action, leaving_action
from hqwidgets.ui.table import Seat

F = TypeVar("F")
R = TypeVar("R")

PAGE = 8


@dataclass(frozen=True)
class Shown:
    """A page of the rows that `match`, among a `total`. `ends` are the list's first and last."""

    rows: tuple[Listed, ...] = ()
    match: int = 0
    total: int = 0
    open: int = 0
    ends: tuple[int, ...] = ()
    deleted: Listed | None = None


@dataclass(frozen=True)
class Glance(Generic[F, R]):
    """All that the difficulty on a `row` depends on. One that cannot be read has no `rules`."""

    row: Listed
    lineup: Lineup[F] = Lineup()
    rules: R | None = None


@dataclass(frozen=True)
class FightList(Generic[F, R]):
    """The part that a `KeptFight` holds as `fights`. The `chosen` one's `name` is being edited.

    Once the list is drawn, each prepared fight on show is `due` a glance in turn.
    """

    search: str = ""
    page: int = 0
    chosen: int | None = None
    name: str = ""
    shown: Shown = Shown()
    glances: tuple[Glance[F, R], ...] = ()
    due: int | None = None

    def __post_init__(self) -> None:
        text("name", self.name, limits.NAME)
        text("search", self.search, limits.NAME)

    def read(self, owner: Any, shelf: Shelf) -> Self:
        """With the page on show, which follows the chosen fight. At first it reads the index."""
        if owner.screen.drawer != "fights":
            return type(self)()
        index = Archive(shelf, owner.game).index
        live = Listed.of(index.open, keeping.head_of(owner), owner.game, is_begun=owner.is_begun)
        rows = [live if each.number == index.open else each for each in index.rows]
        wanted = self.search.strip().casefold() if len(rows) > PAGE else ""
        found = [each for each in rows if wanted in each.name.casefold()]
        places = (at // PAGE for at, each in enumerate(found) if each.number == self.chosen)
        page = max(0, min(next(places, self.page), (len(found) - 1) // PAGE))
        on_page, ends = tuple(found[page * PAGE :][:PAGE]), (rows[0].number, rows[-1].number)
        shown = Shown(on_page, len(found), len(rows), index.open, ends, index.deleted)
        glances = [each for each in self.glances if each.row in on_page]
        glances += [_glance(owner, shelf, row) for row in on_page if row.number == self.due]
        return replace(self, page=page, shown=shown, glances=tuple(glances), due=None)

    @property
    def unread(self) -> int | None:
        """The first prepared fight on show that has had no glance."""
        known = {self.shown.open, *(each.row.number for each in self.glances)}
        prepared = (row.number for row in self.shown.rows if row.enemies and not row.is_begun)
        return next((number for number in prepared if number not in known), None)

    def _difficulty(self, ui: Ui, row: Listed) -> str:
        glance = next((each for each in self.glances if each.row == row and each.rules), None)
        found = glance and Difficulty.of(ui, glance.lineup, glance.rules, is_open=False)
        found = Difficulty.at_table(ui) if row.number == self.shown.open else found
        return found.on_a_row() if found else ""

    @leaving_action
    def create(self, owner: Owner, shelf: Shelf, *, cast: str, lang: str) -> Owner:
        """A new fight: the "sample", or one with the "party" or "nobody" that asks for more.

        If nobody in the party is alive, it asks for the first hero.
        """
        t, taken = translator(lang), _names(owner, shelf)
        if cast == "sample":
            name = _free_name(t("fights.sample"), taken)
            return _showing(owner.added(owner.sample(t), name))
        party = owner.roster.setting_out() if cast == "party" else []
        name = _free_name(f"{t('fights.new')} 1", taken)
        new = _showing(owner.added(owner.engine(party).position, name), "add")
        if cast == "party" and not party:
            return new.edited(sheet=new.sheet.new(new, side=PLAYERS, stem=t("sheet.hero")))
        return new

    @leaving_action
    def open(self, owner: Owner, shelf: Shelf, *, fight: int) -> Owner:
        """Go to a fight. One that has not begun takes the party as it now stands."""
        opened = _opened(owner, shelf, fight)
        party, cast = opened.roster.party, opened.fight.fighters
        if opened.is_begun or not arrival.awaits(cast):
            return opened
        was_open = opened.log.name == owner.log.name  # whoever was just sent away stays away
        return opened.joined_by(arrival.outdated(party, cast) if was_open else party)

    @leaving_action
    def start(self, owner: Owner, shelf: Shelf, *, fight: int) -> Owner:
        """Go to any fight, and bring in the whole party as it now stands."""
        opened = _opened(owner, shelf, fight)
        return opened.joined_by(opened.roster.party)

    @leaving_action
    def choose(self, *, fight: int, title: str) -> Self:
        """Show what can be done with a fight, or hide it again."""
        return replace(self, chosen=None if fight == self.chosen else fight, name=title)

    @leaving_action
    def turn_to(self, *, page: int) -> Self:
        """Show another page."""
        return replace(self, page=page, chosen=None)

    @action
    def rename(self, owner: Owner, shelf: Shelf, *, fight: int) -> Owner:
        """Give it the name that has been typed."""
        if not (name := self.name.strip()):
            raise InputError("no-fight-name", "name", "a name")
        _stored(owner, shelf).rename(fight, name)
        return replace(_recalled(owner, shelf), fights=replace(self, chosen=None))

    @leaving_action
    def duplicate(self, owner: Owner, shelf: Shelf, *, fight: int, title: str) -> Owner:
        """Put a copy under it, ready to be renamed."""
        name = _free_name(title, [title, *_names(owner, shelf)])
        copy = _stored(owner, shelf).duplicate(fight, name)
        return replace(_recalled(owner, shelf), fights=replace(self, chosen=copy, name=name))

    @leaving_action
    def move(self, owner: Owner, shelf: Shelf, *, fight: int, by: int) -> Self:
        """Up or down the list."""
        Archive(shelf, owner.game).move(fight, by)
        return self

    @leaving_action
    def delete(self, owner: Owner, shelf: Shelf, *, fight: int) -> Owner:
        """Take it off the list. If it was open, its neighbour is opened."""
        _stored(owner, shelf).delete(fight)
        return replace(_recalled(owner, shelf), fights=replace(self, chosen=None))

    @leaving_action
    def restore(self, owner: Owner, shelf: Shelf) -> Owner:
        """Put the deleted fight back. It is opened if only a blank stood in for it."""
        archive = Archive(shelf, owner.game)
        number = archive.restore()
        if not (owner.name or owner.log.length or owner.fight.fighters):
            archive.open(number)
        return _recalled(owner, shelf)

    def view(self, ui: Ui) -> list[Block | None]:
        """The ways to start a new fight, and a page of the list. `ui` is the owner's."""
        figures = {each.number: self._difficulty(ui, each) for each in self.shown.rows}
        owner, ui, t, shown = ui.panel, ui.inside("fights"), ui.t, self.shown
        party = "fights.with-party" if owner.roster.setting_out() else "fights.with-new-party"
        labels = {"party": party, "nobody": "fight.with-nobody", "sample": "fight.with-sample"}
        new = [ui.button("create", t(key), cast=cast, lang=t.lang) for cast, key in labels.items()]
        rows: list[Block] = []
        for each in shown.rows:
            name = _title(t, owner, each)
            rows.append(self._row(ui, each, name, figures[each.number]))
            if each.number == self.chosen:
                rows.append(self._options(ui, each.number, name, owner))
        undo = shown.deleted and t("fights.restore", name=_title(t, owner, shown.deleted))
        return [
            Group("buttons", new, t("fight.new")),
            ui.text("search", t("fights.search")) if shown.total > PAGE else None,
            ui.buttons(ui.button("restore", undo)) if undo else None,
            Group("cast", rows) if rows else ui.note(t("fights.none-found")),
            self._pages(ui) if shown.match > PAGE else None,
        ]

    def _row(self, ui: Ui, row: Listed, name: str, figure: str) -> Block:
        t, is_open = ui.t, row.number == self.shown.open
        stage = t("fights." + ("over" if row.is_over else "begun" if row.is_begun else "ready"))
        state = " · ".join(filter(None, (t("fights.open") * is_open, figure or stage)))
        more = ui.button("choose", t("screen.more-about", who=name), fight=row.number, title=name)
        buttons = [
            ui.button("open", t("fights.go-to", name=name), fight=row.number),
            replace(more, icon="more"),
        ]
        sides = t("fights.sides", heroes=row.heroes, enemies=row.enemies)
        sides = t("fights.won" if row.heroes else "fights.lost") if row.is_over else sides
        return Seat(name, sides, "up" if is_open else "", line=state, blocks=buttons)

    def _options(self, ui: Ui, fight: int, name: str, owner: Owner) -> Block:
        t, (first, last) = ui.t, self.shown.ends
        start = ui.button("start", t("fights.start"), fight=fight)
        rename = ui.button("rename", t("fights.rename"), primary=True, fight=fight)
        up = ui.button("move", t("fights.up"), disabled=fight == first, fight=fight, by=-1)
        down = ui.button("move", t("fights.down"), disabled=fight == last, fight=fight, by=1)
        blocks = [
            ui.buttons(start) if owner.roster.setting_out() else None,
            Group("fields", [ui.text("name", t("fights.name")), rename]),
            ui.buttons(
                ui.button("duplicate", t("fights.duplicate"), fight=fight, title=name),
                ui.button("delete", t("fights.delete"), fight=fight),
                replace(up, icon="up", repeats=True),
                replace(down, icon="down", repeats=True),
            ),
        ]
        return Group("stack", blocks)

    def _pages(self, ui: Ui) -> Block:
        t, page, match = ui.t, self.page, self.shown.match
        stop = min(match, (page + 1) * PAGE)
        back = ui.button("turn_to", t("fights.previous"), disabled=not page, page=page - 1)
        on = ui.button("turn_to", t("fights.next"), disabled=stop == match, page=page + 1)
        where = ui.note(t("fights.range", first=page * PAGE + 1, last=stop, total=match))
        back, on = replace(back, icon="left", repeats=True), replace(on, icon="right", repeats=True)
        return Group("buttons", [back, on, where])


def _glance(owner: Owner, shelf: Shelf, row: Listed) -> Glance[Any, Any]:
    with suppress(UnreadableError):
        fight = Archive(shelf, owner.game).parked(row.number)
        readers = saves.readers_rules(shelf, owner.game.rules)
        rules = with_library(fight.rules, readers) if fight.rules else readers
        return Glance(row, lineups.of(fight.head.position), forecasts.in_play(rules))
    return Glance(row)


def _title(t: Translator, owner: Owner, row: Listed) -> str:
    return row.name or t(f"fight.{owner.game.name}")


def _stored(owner: Owner, shelf: Shelf) -> Archive:
    """The list, with the fight on show in it even if nothing has happened in that yet."""
    if not owner.log.name:
        keeping.keep(owner, shelf, None)
    return Archive(shelf, owner.game)


def _recalled(owner: Owner, shelf: Shelf) -> Owner:
    """Only a fight from release 1 can ask for the players' view, and here the GM is choosing."""
    recalled: Owner = keeping.recalled(owner, shelf)
    return replace(recalled, player_view=False)


def _opened(owner: Owner, shelf: Shelf, fight: int) -> Owner:
    keeping.leaving(owner, shelf).open(fight)
    return _showing(_recalled(owner, shelf))


def _showing(owner: Owner, drawer: str = "") -> Owner:
    return replace(owner, screen=replace(owner.screen.close(), drawer=drawer))


def _names(owner: Owner, shelf: Shelf) -> list[str]:
    return [owner.name, *(each.name for each in Archive(shelf, owner.game).index.parked)]


def _free_name(name: str, taken: Container[str]) -> str:
    return next(joining.numbered(name, taken, 2)) if name in taken else name
