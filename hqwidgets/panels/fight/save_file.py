"""Panels whose state the reader keeps, and the file that takes it all from device to device."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, ClassVar, Self

from hqwidgets.files.sources import decoded
from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight import narration
from hqwidgets.resolver.checks import instance
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.storage import envelope, saves
from hqwidgets.storage.codec import damaged
from hqwidgets.storage.saves import Save
from hqwidgets.storage.shelf import Download, Shelf, UnreadableError
from hqwidgets.ui.blocks import Block, Fold, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.panel import Panel, shelf_action
from hqwidgets.ui.uploads import Upload, contents

_OFFERED = "offered-file"


@dataclass(frozen=True)
class Offer:
    """What is in a file that has been read and not yet taken in."""

    house_rules: bool
    fights: tuple[str, ...]
    roster: int


@dataclass(frozen=True, kw_only=True)
class Keeper(Panel):
    """It has no reset. What a link brings is played apart, until the reader adopts it."""

    # Where the panel's own house rules are kept, if it can have any.
    own_rules_key: ClassVar[str] = ""

    offer: Offer | None = None
    backed_up: str = ""  # the day that the file was last downloaded, as 2026-01-31

    @abstractmethod
    def adopting(self, linked: Self) -> Self:
        """The reader's own panel, having taken in one that came by link."""

    @shelf_action
    def download(self, shelf: Shelf) -> Self:
        """Hand over the file."""
        shelf.out.download = Download("hqwidgets.json", "application/json", self.exported(shelf))
        today = datetime.now().astimezone().date().isoformat()
        shelf.store(saves.BACKUP, today)
        return replace(self, backed_up=today)

    def recalled(self, shelf: Shelf) -> Self:
        """With the day of the last backup."""
        with suppress(UnreadableError):
            return replace(self, backed_up=shelf.load(str, saves.BACKUP) or "")
        return self

    def exported(self, shelf: Shelf) -> str:
        """The text of a file with everything that is kept."""
        return saves.backup(shelf)

    @shelf_action
    def open_file(self, shelf: Shelf, *, upload: Upload, **_: str) -> Self:
        """Read a file, and say what is in it before anything is replaced."""
        save = read_save(contents(upload, saves.LARGEST))
        shelf.scratch().put(_OFFERED, saves.written(save))
        fights = tuple(game.name for game, saved in save.games() if saved.fight)
        roster = sum(len(saved.roster) for _, saved in save.games())
        return replace(self, offer=Offer(save.house_rules is not None, fights, roster))

    @shelf_action
    def take_file(self, shelf: Shelf) -> Self:
        """Take in the file that was read."""
        instance("offer", self.offer, Offer)
        saves.restock(shelf, saves.read(shelf.scratch().get(_OFFERED) or ""))
        return self.drop_file(shelf)

    @shelf_action
    def drop_file(self, shelf: Shelf) -> Self:
        """Forget the file that was read."""
        shelf.scratch().put(_OFFERED, None)
        return replace(self, offer=None)

    def file_controls(self, ui: Ui) -> Block:
        """Saving to a file and opening one."""
        t = ui.t
        picker = ui.file(
            "open_file", t("file.open"), ".json,application/json", saves.LARGEST, paste=""
        )
        blocks = [
            ui.note(t("file.about")),
            ui.buttons(ui.button("download", t("file.download"))),
            self._offered(ui, self.offer) if self.offer else picker,
            ui.note(t("file.safari")),
        ]
        title = t("file.title", backup=self._last_backup(t))
        return Fold(title, blocks, open=self.offer is not None)

    def _last_backup(self, t: Translator) -> str:
        if not self.backed_up:
            return t("file.no-backup")
        day = date.fromisoformat(self.backed_up)
        return t("file.backup", day=day.day, month=day.month, year=str(day.year))

    def _offered(self, ui: Ui, offer: Offer) -> Block:
        t = ui.t
        lines = [t(f"file.has-{game}") for game in offer.fights]
        lines += [t("file.has-rules")] * offer.house_rules
        lines += [t("file.has-roster", n=offer.roster)] * bool(offer.roster)
        buttons = ui.buttons(
            ui.button("take_file", t("file.take"), primary=True, disabled=not lines),
            ui.button("drop_file", t("common.cancel")),
        )
        notes = [ui.note(line) for line in lines or [t("file.has-nothing")]]
        return Group("card", [*notes, buttons], title=t("file.holds"), tone="notice")


def readers_rules(shelf: Shelf, kind: type[Any]) -> Any:
    """One game's part of the reader's house rules."""
    house = None
    with suppress(UnreadableError):  # their editor says so
        house = shelf.load(HouseRules, saves.HOUSE_RULES)
    return (house or HouseRules()).part(kind)


def read_save(data: bytes) -> Save:
    """A saved game whose logs can also be told."""
    envelope.check_size(len(data), saves.LARGEST)
    save = saves.read(decoded(data))
    for game, saved in save.games():
        for number, entry in enumerate(saved.fight.log if saved.fight else ()):
            if not can_be_told(entry):
                raise damaged(f"{game.name}.fight.log.{number}.steps")
    return save


def can_be_told(entry: saves.Entry) -> bool:
    """Whether each of its steps is one that we know, with the numbers that its sentence needs."""
    t = translator("en")
    try:
        for each in entry.steps:
            narration.note(t, each)
            narration.dice(t, each)
    except (LookupError, TypeError, ValueError):
        return False
    return True
