"""What both encounters share: a fight that is kept on the shelf, and who is looking at it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight import (
    arrival,
    drawers,
    effect_steps,
    fairness,
    keeping,
    players,
    transcript,
)
from hqwidgets.panels.fight.bearing import Bearing
from hqwidgets.panels.fight.carrying import passed_on
from hqwidgets.panels.fight.fight_list import FightList
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.fight.log_page import LogPage
from hqwidgets.panels.fight.playing import AnyFight, Playing
from hqwidgets.panels.fight.roster import Roster, named
from hqwidgets.panels.fight.save_file import SaveFile
from hqwidgets.panels.fight.screen import Screen, Spread
from hqwidgets.resolver import Step, limits
from hqwidgets.resolver.checks import evolved, flag, instance
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.house_rules import play_alike, without_secrets
from hqwidgets.resolver.steps import step
from hqwidgets.storage import beginning, saves
from hqwidgets.storage.archive import Archive
from hqwidgets.storage.codec import decode
from hqwidgets.storage.saves import Entry, Game
from hqwidgets.storage.shelf import Download, Shelf
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import half_done, leaving_action, passing


@dataclass(frozen=True, kw_only=True)
class KeptFight(Playing):
    """Subclasses declare `fights`, `roster` and `sheet` again, with their game's types.

    `player_view` belongs to the window, and is never stored with the fight. In it, `heard` is the
    last thing that the players may read. What leaves Python is then a `veiled` copy, which is never
    kept: its actions read the fight from the shelf again. A link to that view is `players_only`.

    `later` is what the players' screen has heard since, while `heard` lingers. `showing` is whether
    that screen is to show the fight, if the game master has said. One who `keeps_sheets` has
    declined the party's newer ones, until another fight is opened.
    """

    is_kept = True
    game: ClassVar[Game]

    player_view: bool = False
    players_only: bool = False
    veiled: bool = passing(False)
    heard: tuple[Step, ...] = passing(())
    later: tuple[tuple[Step, ...], ...] = passing(())
    showing: bool | None = passing(None)

    name: str = ""
    fights: FightList[Any, Any] = passing(FightList())
    resumed: bool = passing(False)
    keeps_sheets: bool = half_done(False)
    screen: Screen = passing(Screen())
    log: Log = passing(Log())
    page: LogPage = passing(LogPage())
    pictures: tuple[str, ...] = passing(())
    roster: Roster[Any] = passing(Roster())
    sheet: Any = half_done(None)
    bearing: Bearing = passing(Bearing())
    file: SaveFile = passing(SaveFile())

    def __post_init__(self) -> None:
        instance("position", self.position, self.game.position)
        instance("rules", self.rules, self.game.rules)
        flag("player_view", self.player_view)

    @staticmethod
    @abstractmethod
    def sample(t: Translator) -> Any:
        """A position that is ready to play."""

    @abstractmethod
    def settled(self, before: AnyFight, /) -> Self:
        """With whatever was half done for the fight as it stood `before` put away."""

    @abstractmethod
    def for_gm(self, ui: Ui) -> Spread:
        """What the game master sees."""

    @abstractmethod
    def for_players(self, ui: Ui) -> list[Block | None]:
        """What the players see. It is only ever called on a veiled copy."""

    def edited(self, **changes: Any) -> Self:
        """Writing a note is a move."""
        if (screen := changes.get("screen")) and screen.about:
            fighter = named(screen.about, self.fight.fighters)
            if screen.note not in (fighter.note, self.screen.note):
                position = self.position.updated(replace(fighter, note=screen.note))
                noted = self.fight.then(position, [step("", "noted", who=fighter.name)])
                return replace(self.after(noted, f"note {fighter.name}"), **changes)
        return super().edited(**changes)

    @property
    def told(self) -> AnyFight:
        """The fight, with the steps of the log's latest entry."""
        latest = self.log.latest or Entry(())
        fight: AnyFight = evolved(self.fight, steps=latest.steps, secret=latest.secret)
        return fight

    @property
    def is_begun(self) -> bool:
        """Whether anything has been played, as against set up."""
        return self.log.has_play or beginning.is_under_way(self.position)

    @property
    def is_shown(self) -> bool:
        """Whether the players' screen has it. The sample of a first visit is not yet stored."""
        return (self.is_begun or not self.log.name) if self.showing is None else self.showing

    @leaving_action
    def put_on_screen(self, shelf: Shelf, *, shown: bool) -> Self:
        """Have the players' screen show the fight, or wait."""
        Archive(shelf, self.game).show(shown=shown)
        return replace(self, showing=shown)

    @leaving_action
    def catch_up(self) -> Self:
        """Give the party's sheets to the heroes who have older ones here."""
        return self.joined_by(arrival.outdated(self.roster.party, self.fight.fighters))

    @leaving_action
    def stay_behind(self) -> Self:
        """Go on with the older ones."""
        return replace(self, keeps_sheets=True)

    @leaving_action
    def make_fair(self, *, names: Sequence[str], count: int) -> Self:
        """Have so many of the enemies who are named, as one entry."""
        fight = fairness.recounted(self, names, count)
        return self.after(fight).edited(screen=self.screen.close()) if fight.steps else self

    def joined_by(self, party: Sequence[Any]) -> Self:
        """With those of the party as they now stand, as one entry if it changes anything."""
        fight = arrival.mustered(self.fight, party)
        if fight.position == self.position:
            return self
        return replace(self.after(fight), roster=self.roster)

    def after(self, fight: AnyFight, gesture: str = "", /) -> Self:
        """One more entry in the log."""
        casts = self.fight.fighters, fight.fighters
        log = self.log.added(self.position, fight, gesture, passed_on(self.roster.fighters, *casts))
        return replace(self.standing_at(fight.position, log), roster=self.roster.following(*casts))

    def standing_at(self, position: Any, log: Log) -> Self:
        """Every change of position comes through here. It leaves the roster alone."""
        if log.name != self.log.name:
            fresh = replace(self, **keeping.cleared(self), position=position, log=log)
            return fresh.settled(self.engine.at(self.game.position(), self.rules))
        cast, before = self.engine.at(position, self.rules).fighters, self.fight
        sheet = self.sheet.following(before.fighters, cast)
        is_stale = self.screen.drawer == "advice" and position != self.position
        screen = self.screen.close() if is_stale else self.screen
        return replace(self, position=position, log=log, sheet=sheet, screen=screen).settled(before)

    def starting(self, position: Any, kind: str) -> Self:
        """At quite another position, as one more entry of this fight."""
        return self.after(self.fight.then(position, [step("", kind)]))

    def added(self, position: Any, name: str) -> Self:
        """On a new fight, under the house rules. Keeping it parks this one in the list."""
        new = self.standing_at(position, Log(saves.new_log()))
        used = tuple(filter(None, [new.picture]))
        name = name.strip()[: limits.NAME]
        return replace(new, name=name, pictures=used, pinned=False, showing=None)

    @leaving_action
    def undo(self, shelf: Shelf) -> Self:
        """Take back the latest entry."""
        if not self.log.done:
            return self
        return self._across(self.log.at(shelf, self.log.done - 1), forward=False)

    @leaving_action
    def redo(self, shelf: Shelf) -> Self:
        """Put back the entry that was last undone."""
        if self.log.done == self.log.length:
            return self
        return self._across(self.log.at(shelf, self.log.done + 1), forward=True)

    def _across(self, log: Log, *, forward: bool) -> Self:
        """The roster follows, unless the entry was its own arrival."""
        crossed = log if forward else self.log
        moved = self.standing_at(crossed.crossed(self.position, forward=forward), log)
        entry = crossed.latest or Entry(())
        if any(each.kind == arrival.KIND for each in entry.steps):
            return moved
        sides = ((each.old, each.new) if forward else (each.new, each.old) for each in entry.party)
        sheets = [(decode(self.game.fighter, a), decode(self.game.fighter, b)) for a, b in sides]
        casts = self.fight.fighters, moved.fight.fighters
        return replace(moved, roster=self.roster.retracing(*casts, sheets))

    @leaving_action
    def clear_log(self, *, overrule: bool = False) -> Self:
        """Forget how the fight came to where it is, and the backgrounds that it had then."""
        if not overrule:
            raise forbid(None, "clear-log", "a confirmation")
        in_use = tuple(each for each in self.pictures if each == self.picture)
        return replace(self, log=Log(has_play=self.log.has_play), pictures=in_use)

    @property
    def picture(self) -> str:
        """The name of the background, if there is one."""
        return ""

    @leaving_action
    def turn_to(self, shelf: Shelf, *, page: int) -> Self:
        """Show a page of the log."""
        return replace(self._whole(shelf), page=LogPage(page))

    @leaving_action
    def download_log(self, shelf: Shelf, *, lang: str) -> Self:
        """Hand over the log as Markdown."""
        text = self._whole(shelf).markdown(shelf, translator(lang))
        shelf.out.download = Download(f"{self.game.name}-log.md", "text/markdown", text)
        return self

    def markdown(self, shelf: Shelf, t: Translator) -> str:
        """As much of the log as the audience may read."""
        told = list(self._readable(reversed(self.log.entries(shelf, 0, self.log.done))))
        return transcript.markdown(t, t(f"fight.{self.game.name}"), reversed(told))

    def _readable(self, newest_first: Iterable[Entry]) -> Iterator[tuple[Step, ...]]:
        if self.player_view:
            return filter(None, effect_steps.for_players(self.fight, newest_first))
        return filter(None, (each.steps for each in newest_first))

    @leaving_action
    def show(self, shelf: Shelf, *, players: bool) -> Self:
        """Turn this window to the players, or back if the whole fight is there to go back to."""
        whole = self._whole(shelf)
        if whole.veiled or whole.players_only:
            return replace(whole, players_only=True)
        turned = replace(whole, player_view=players, page=LogPage(min(1, self.page.number)))
        shown: Self = keeping.resumed(turned, shelf)
        return shown

    def _whole(self, shelf: Shelf) -> Self:
        return self.recalled(shelf) if self.veiled else self

    def outward(self) -> Self:
        """In the player view, a copy that is made from what they may know and nothing else."""
        if self.veiled or not self.player_view:
            return self
        known = self.fight.for_players()
        return type(self)(
            position=known.position,
            rules=known.rules,
            pinned=self.pinned,
            player_view=True,
            players_only=self.players_only,
            veiled=True,
            heard=self.heard,
            page=self.page,
        )

    def recalled(self, shelf: Shelf) -> Self:
        """The saved fight, if there is one, with its rules and the roster."""
        panel: Self = keeping.recalled(self, shelf)
        if panel.fights.glances:  # another tab may have changed those fights, or the rules
            panel = replace(panel, fights=replace(panel.fights, glances=()))
        return panel._read(shelf)

    def work(self) -> Self | None:
        """Nothing but a pause, so that a fight in the list is read only after the list is drawn."""
        number = None if self.player_view else self.fights.unread
        blank: Any = type(self)
        return None if number is None else blank(fights=FightList(due=number))

    def taking(self, worked: Self) -> Self:
        """The pause is over."""
        return replace(self, fights=replace(self.fights, due=worked.fights.due))

    def worked(self) -> Self:
        """The same in a kernel. A blank that was sent to pause comes back as it went."""
        return self.taking(pause) if (pause := self.work()) else self

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """A fight is first stored when something happens in it, or it is shown to the players."""
        if self.veiled:
            return self
        panel: Self = keeping.keep(self, shelf, before and before._whole(shelf))
        return panel._read(shelf)

    def _read(self, shelf: Shelf) -> Self:
        """With as much of the log, and of the list of fights, as is on show."""
        if self.veiled:
            return self
        page = LogPage.of(self.page.number, self._readable(self.log.backwards(shelf)))
        heard = next(self._readable(self.log.backwards(shelf)), ()) if self.player_view else ()
        fights = self.fights.read(self, shelf)
        if (page, heard, fights) == (self.page, self.heard, self.fights):
            return self
        return replace(self, page=page, heard=heard, fights=fights)

    def shared(self) -> tuple[Self, list[str]]:
        """Only the position and the rules are not `passing`."""
        if self.player_view:
            return replace(self.outward(), players_only=True), ["log", "bm-secrets"]
        return self, ["log"] * bool(self.log.done)

    def adopting(self, linked: Self) -> Self:
        """Somebody else's fighters never replace those in the reader's roster."""
        guests = (replace(each, in_roster=False) for each in linked.fight.fighters)
        adopted = self.added(linked.position.updated(*guests), linked.name)
        same = play_alike(without_secrets(linked.rules), without_secrets(self.rules))
        return adopted if same and not self.pinned else adopted.edited(rules=linked.rules)

    def caption(self, ui: Ui) -> str:
        """The game, or that it is the players' view."""
        return ui.t("fight.for-players" if self.player_view else f"fight.{self.game.name}")

    @property
    def places_foot(self) -> bool:
        """In the menu."""
        return not self.player_view

    def view(self, ui: Ui) -> Sequence[Block | None]:
        """The table, or as much of it as the players may see."""
        if self.player_view:
            known = self.outward()
            return players.view(replace(ui, panel=known), known)
        return drawers.view(ui, self)
