"""The file that takes all that a reader keeps from device to device."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Self

from hqwidgets.files.sources import decoded
from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.resolver.checks import instance
from hqwidgets.storage import backups, envelope, saves
from hqwidgets.storage.codec import damaged
from hqwidgets.storage.saves import Save
from hqwidgets.storage.shelf import Download, Shelf, UnreadableError
from hqwidgets.ui.blocks import Block, Group
from hqwidgets.ui.builder import Ui, sentence
from hqwidgets.ui.panel import Panel, leaving_action
from hqwidgets.ui.uploads import Upload, contents

_OFFERED = "offered-file"


@dataclass(frozen=True)
class Offer:
    """What is in a file that has been read and not yet taken in."""

    house_rules: bool
    fights: tuple[tuple[str, int], ...]
    roster: int
    bestiary: int
    bookmarks: bool


@dataclass(frozen=True)
class SaveFile:
    """The part that writes the file and takes one in. Its owner holds it as `file`."""

    offer: Offer | None = None
    backed_up: str = ""  # the day that the file was last downloaded, as 2026-01-31

    @leaving_action
    def download(self, owner: Panel, shelf: Shelf) -> Panel:
        """Hand over the file. It has the fight on show, even if nothing has happened in it yet."""
        stored = owner.keep(shelf, None)
        shelf.out.download = Download("hqwidgets.json", "application/json", backups.backup(shelf))
        today = datetime.now().astimezone().date().isoformat()
        shelf.store(saves.BACKUP, today)
        return stored.edited(file=replace(self, backed_up=today))

    def recalled(self, shelf: Shelf) -> Self:
        """With the day of the last backup."""
        with suppress(UnreadableError):
            return replace(self, backed_up=shelf.load(str, saves.BACKUP) or "")
        return self

    @leaving_action
    def open_file(self, shelf: Shelf, *, upload: Upload, **_: str) -> Self:
        """Read a file, and say what is in it before anything is replaced."""
        save = read_save(contents(upload, saves.LARGEST))
        shelf.scratch().put(_OFFERED, saves.written(save))
        games = list(save.games())
        offer = Offer(
            house_rules=save.house_rules is not None,
            fights=tuple((game.name, len(saved.fights)) for game, saved in games if saved.fights),
            roster=sum(len(saved.roster) for _, saved in games),
            bestiary=sum(len(saved.bestiary) for _, saved in games),
            bookmarks=bool(save.bookmarks),
        )
        return replace(self, offer=offer)

    @leaving_action
    def take_file(self, shelf: Shelf) -> Self:
        """Take in the file that was read."""
        instance("offer", self.offer, Offer)
        backups.restock(shelf, saves.read(shelf.scratch().get(_OFFERED) or ""))
        return self.drop_file(shelf)

    @leaving_action
    def drop_file(self, shelf: Shelf) -> Self:
        """Forget the file that was read."""
        shelf.scratch().put(_OFFERED, None)
        return replace(self, offer=None)

    def view(self, ui: Ui) -> list[Block]:
        """Saving to a file and opening one."""
        t = ui.t
        picker = ui.file(
            "open_file", t("file.open"), ".json,application/json", saves.LARGEST, paste=""
        )
        return [
            ui.note(t("file.about")),
            ui.buttons(ui.button("download", t("file.download"))),
            ui.note(sentence(self.last_backup(t))),
            self._offered(ui, self.offer) if self.offer else picker,
            ui.note(t("file.safari")),
        ]

    def last_backup(self, t: Translator) -> str:
        """When that was, in a few words."""
        if not self.backed_up:
            return t("file.no-backup")
        day = date.fromisoformat(self.backed_up)
        return t("file.backup", day=day.day, month=day.month, year=str(day.year))

    def _offered(self, ui: Ui, offer: Offer) -> Block:
        t = ui.t
        lines = [t(f"file.has-{game}", n=n) for game, n in offer.fights]
        lines += [t("file.has-rules")] * offer.house_rules
        lines += [t("file.has-roster", n=offer.roster)] * bool(offer.roster)
        lines += [t("file.has-bestiary", n=offer.bestiary)] * bool(offer.bestiary)
        lines += [t("file.has-bookmarks")] * offer.bookmarks
        buttons = ui.buttons(
            ui.button("take_file", t("file.take"), primary=True, disabled=not lines),
            ui.button("drop_file", t("common.cancel")),
        )
        notes = [ui.note(line) for line in lines or [t("file.has-nothing")]]
        return Group("card", [*notes, buttons], title=t("file.holds"), tone="notice")


def read_save(data: bytes) -> Save:
    """A saved game whose logs can also be told."""
    envelope.check_size(len(data), saves.LARGEST)
    save = saves.read(decoded(data))
    for game, saved in save.games():
        for path, fight in saved.by_path():
            for number, entry in enumerate(fight.log):
                if not narration.can_be_told(entry.steps):
                    raise damaged(f"{game.name}.{path}.log.{number}.steps")
    return save
