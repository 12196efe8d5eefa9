"""What both encounters share: a fight that is kept on the shelf, and who is looking at it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight import drawers, players, transcript
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.fight.log_page import LogPage
from hqwidgets.panels.fight.playing import AnyFight, Playing
from hqwidgets.panels.fight.roster import Roster, named
from hqwidgets.panels.fight.save_file import SaveFile
from hqwidgets.panels.fight.screen import Screen, Spread
from hqwidgets.resolver import Step
from hqwidgets.resolver.checks import evolved, flag, instance
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.house_rules import with_library, without_library, without_secrets
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step
from hqwidgets.storage import pictures, saves
from hqwidgets.storage.saves import Entry, Game, Head
from hqwidgets.storage.shelf import Download, Shelf
from hqwidgets.ui.blocks import Block
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import half_done, leaving_action, passing


@dataclass(frozen=True, kw_only=True)
class KeptFight(Playing):
    """Subclasses declare `roster` and `sheet` again, with their game's types.

    `player_view` belongs to the window, and is never stored with the fight. In it, `heard` is the
    last thing that the players may read. What leaves Python is then a `veiled` copy, which is never
    kept: its actions read the fight from the shelf again. A link to that view is `players_only`.
    """

    is_kept = True
    game: ClassVar[Game]

    player_view: bool = False
    players_only: bool = False
    veiled: bool = passing(False)
    heard: tuple[Step, ...] = passing(())

    name: str = ""
    screen: Screen = passing(Screen())
    log: Log = passing(Log())
    page: LogPage = passing(LogPage())
    pictures: tuple[str, ...] = passing(())
    roster: Roster[Any] = passing(Roster())
    sheet: Any = half_done(None)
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
    def fresh(self, fighters: Sequence[Any]) -> Any:
        """The position of a new fight between these."""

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

    def after(self, fight: AnyFight, gesture: str = "", /) -> Self:
        """One more entry in the log."""
        return self._standing_at(fight.position, self.log.added(self.position, fight, gesture))

    def _standing_at(self, position: Any, log: Log) -> Self:
        """Every change of position comes through here."""
        casts = self.fight.fighters, self.engine.at(position, self.rules).fighters
        roster, sheet = self.roster.following(*casts), self.sheet.following(*casts)
        moved = replace(self, position=position, log=log, roster=roster, sheet=sheet)
        return moved.settled(self.fight)

    def starting(self, position: Any, kind: str = "new-fight") -> Self:
        """Another fight, as one more entry, so that this one is an undo away."""
        return self.after(self.fight.then(position, [step("", kind)]))

    def added(self, position: Any, name: str) -> Self:
        """On a new fight at that position."""
        return replace(self.starting(position), name=name)

    @leaving_action
    def new_fight(self, *, party: bool = False, sample: str = "") -> Self:
        """Start again: with nobody, the surviving `party`, or the `sample` in that language."""
        staying = [f.between_fights() for f in self.fight.living if party and f.side == PLAYERS]
        return self.starting(self.sample(translator(sample)) if sample else self.fresh(staying))

    @leaving_action
    def undo(self, shelf: Shelf) -> Self:
        """Take back the latest entry."""
        if not self.log.done:
            return self
        earlier = self.log.at(shelf, self.log.done - 1)
        return self._standing_at(self.log.crossed(self.position, forward=False), earlier)

    @leaving_action
    def redo(self, shelf: Shelf) -> Self:
        """Put back the entry that was last undone."""
        if self.log.done == self.log.length:
            return self
        later = self.log.at(shelf, self.log.done + 1)
        return self._standing_at(later.crossed(self.position, forward=True), later)

    @leaving_action
    def clear_log(self, *, overrule: bool = False) -> Self:
        """Forget how the fight came to where it is, and the backgrounds that it had then."""
        if not overrule:
            raise forbid(None, "clear-log", "a confirmation")
        in_use = tuple(each for each in self.pictures if each == self.picture)
        return replace(self, log=Log(), pictures=in_use)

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
        told = self._readable(self.log.entries(shelf, 0, self.log.done))
        return transcript.markdown(t, t(f"fight.{self.game.name}"), told)

    def _readable(self, entries: Iterable[Entry]) -> Iterator[tuple[Step, ...]]:
        for each in entries:
            steps = self.fight.public(each.steps, each.secret) if self.player_view else each.steps
            yield from [steps] if steps else ()

    @leaving_action
    def show(self, shelf: Shelf, *, players: bool) -> Self:
        """Turn this window to the players, or back if the whole fight is there to go back to."""
        whole = self._whole(shelf)
        if whole.veiled or whole.players_only:
            return replace(whole, players_only=True)
        return replace(whole, player_view=players, page=LogPage(min(1, self.page.number)))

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
        game, panel = self.game, self
        shelf.want(saves.BACKUP, saves.HOUSE_RULES, *map(game.key, saves.RECORDS))
        if (head := game.head(shelf)) and head != self._head:
            log = Log(head.log, length=head.length).at(shelf, head.done)
            turned = self.player_view or head.player_view
            panel = replace(self, pictures=head.pictures, player_view=turned, veiled=False)
            panel = panel._standing_at(head.position, log)
        own = shelf.load(game.rules, game.key("rules"))
        readers = saves.readers_rules(shelf, game.rules)
        return replace(
            panel,
            rules=with_library(own, readers) if own else readers,
            pinned=own is not None,
            roster=replace(
                self.roster, fighters=game.roster(shelf), templates=game.bestiary(shelf)
            ),
            file=self.file.recalled(shelf),
        )._read(shelf)

    @property
    def _head(self) -> Head[Any]:
        log = self.log
        return Head(self.position, log.name, log.done, log.length, pictures=self.pictures)

    def keep(self, shelf: Shelf, before: Self | None) -> Self:
        """A fight is first stored when something happens in it, or it is shown to the players."""
        if self.veiled:
            return self
        before = before and before._whole(shelf)
        panel, game = self, self.game
        if self._is_unsaved(shelf, before):
            panel = replace(self, log=replace(self.log, name=self.log.name or saves.new_log()))
            shelf.store(game.key("fight"), panel._head)
            panel.log.keep(shelf, before.log if before else None)
            for name in set(before.pictures if before else ()) - set(self.pictures):
                shelf.put(pictures.key(name), None)
        stored = before.roster if before else Roster()
        if self.roster.fighters != stored.fighters:
            shelf.store(game.key("roster"), self.roster.fighters)
        if self.roster.templates != stored.templates:
            shelf.store(game.key("bestiary"), self.roster.templates)
        if self._own_rules != (before and before._own_rules):
            readers = saves.readers_rules(shelf, game.rules)
            shelf.store(game.key("rules"), without_library(self._own_rules, readers))
        return panel._read(shelf)

    def _is_unsaved(self, shelf: Shelf, before: Self | None) -> bool:
        """Turning back from the players writes it too, to clear what version 1 stored of that."""
        if before is None:
            return not (self.log.name and shelf.get(self.game.key("fight")))
        if self.player_view and not self.log.name:
            return True
        turned_back = before.player_view and not self.player_view
        return turned_back or (before._head, before.log.latest) != (self._head, self.log.latest)

    @property
    def _own_rules(self) -> Any:
        return self.rules if self.pinned else None

    def _read(self, shelf: Shelf) -> Self:
        """With as much of the log as is on show."""
        if self.veiled:
            return self
        page = LogPage.of(self.page.number, self._readable(self.log.backwards(shelf)))
        heard = next(self._readable(self.log.backwards(shelf)), ()) if self.player_view else ()
        return (
            self
            if (page, heard) == (self.page, self.heard)
            else replace(self, page=page, heard=heard)
        )

    def shared(self) -> tuple[Self, list[str]]:
        """Only the position and the rules are not `passing`."""
        if self.player_view:
            return replace(self.outward(), players_only=True), ["log", "bm-secrets"]
        return self, ["log"] * bool(self.log.done)

    def adopting(self, linked: Self) -> Self:
        """Somebody else's fighters never replace those in the reader's roster."""
        guests = (replace(each, in_roster=False) for each in linked.fight.fighters)
        adopted = self.starting(linked.position.updated(*guests), "from-link")
        same = without_secrets(linked.rules) == without_secrets(self.rules)
        return adopted if same else adopted.edited(rules=linked.rules)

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
