"""What both encounters share: a position, a log that undoes and redoes it, and a roster.

The state holds the position and the latest entry. The other entries lie on the shelf, so an action
costs the same at the end of a long fight as at its start.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from hqwidgets.locales import Translator, translator
from hqwidgets.panels.fight import transcript
from hqwidgets.panels.fight.save_file import Keeper, can_be_told
from hqwidgets.resolver import Step
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.hq2.battle.state import PLAYERS
from hqwidgets.resolver.secrecy import may_be_told, named_in
from hqwidgets.resolver.steps import step
from hqwidgets.storage import pictures, saves
from hqwidgets.storage.codec import damaged, decode, encode
from hqwidgets.storage.diffs import applied, between
from hqwidgets.storage.saves import Entry, Game, Head
from hqwidgets.storage.shelf import Download, Shelf, UnreadableError
from hqwidgets.ui.panel import leaving_action, shelf_action

P = TypeVar("P")

PAGE = 8
UNREADABLE = Entry((step("", "unreadable"),))


@dataclass(frozen=True, kw_only=True)
class Fight(Keeper, Generic[P]):
    """Of the `length` entries in the log named `log`, the first `done` have led to `position`.

    `page` is the entries on show, up to number `page_end`, and is empty while the log is closed.
    A link from the player view is `players_only`: it has no other view to turn to.
    """

    game: ClassVar[Game]

    position: P
    log: str = ""
    done: int = 0
    length: int = 0
    latest: Entry | None = None
    page: tuple[Entry, ...] = ()
    page_end: int = 0
    player_view: bool = False
    players_only: bool = False
    pictures: tuple[str, ...] = ()

    @staticmethod
    @abstractmethod
    def cast_of(position: P) -> Sequence[Any]:
        """The fighters in a position."""

    @staticmethod
    @abstractmethod
    def for_players(position: P) -> P:
        """A position without its secrets."""

    def unlocated_in(self, position: P) -> set[str]:  # noqa: ARG002 - for a game that has any
        """The fighters whom the players do not know to be there."""
        return set()

    def _settled(self) -> Self:
        """With whatever was half done for another position put away."""
        return self

    def _standing_at(self, position: P) -> Self:
        """With another position. Every change of position comes through here."""
        return replace(self, position=position)._settled()

    def _after(self, position: P, steps: Iterable[Step], gesture: str = "") -> Self:
        """Move on to `position`, as one entry. It replaces the last if they share a `gesture`."""
        start, told = self._rewound(gesture), tuple(steps)
        heroes = {each.name for each in self.cast_of(position) if each.side == PLAYERS}
        gone = self.unlocated_in(start.position) - {each.name for each in self.cast_of(position)}
        hidden = self.unlocated_in(position) | gone
        entry = Entry(
            told,
            tuple(between(encode(start.position), encode(position))),
            tuple(at for at, each in enumerate(told) if not may_be_told(each, heroes, hidden)),
            gesture,
        )
        done, follows = start.done + 1, self.page and self.page_end == self.done
        earlier = self.page if start is self else self.page[:-1]
        return replace(
            self,
            log=self.log or saves.new_log(),
            done=done,
            length=done,
            latest=entry,
            page=(*earlier, entry)[-PAGE:] if follows else self.page,
            page_end=done if follows else self.page_end,
        )._standing_at(position)

    def _rewound(self, gesture: str) -> Self:
        """The fight as it was before a gesture that is still going on."""
        latest = self.latest
        if not (gesture and latest and latest.gesture == gesture and self.done == self.length):
            return self
        return replace(self, position=self._moved(latest, forward=False), done=self.done - 1)

    def _moved(self, entry: Entry, *, forward: bool) -> P:
        if entry == UNREADABLE:
            raise damaged("log")
        data = applied(encode(self.position), entry.changes, forward=forward)
        position: P = decode(self.game.position, data)
        return position

    @shelf_action
    def undo(self, shelf: Shelf) -> Self:
        """Take back the latest entry."""
        if self.latest is None:
            return self
        earlier = self._at(shelf, self.done - 1)
        return earlier._standing_at(self._moved(self.latest, forward=False))

    @shelf_action
    def redo(self, shelf: Shelf) -> Self:
        """Put back the entry that was last undone. Nothing is rolled again."""
        if self.done == self.length:
            return self
        later = self._at(shelf, self.done + 1)
        position = self._moved(later.latest or UNREADABLE, forward=True)
        return later._standing_at(position)

    def _at(self, shelf: Shelf, done: int) -> Self:
        entries = self._entries(shelf, done - (PAGE if self.page else 1), done)
        page = entries if self.page else ()
        latest = entries[-1] if entries else None
        return replace(self, done=done, latest=latest, page=page, page_end=done if page else 0)

    def _entries(self, shelf: Shelf, start: int, stop: int) -> tuple[Entry, ...]:
        keys = [saves.entry_key(self.log, number) for number in range(max(0, start), stop)]
        shelf.want(*keys)
        return tuple(_entry(shelf, key) for key in keys)

    @shelf_action
    def turn_to(self, shelf: Shelf, *, end: int) -> Self:
        """Show the page of the log that ends at that entry. 0 closes the log."""
        end = max(0, min(self.done, end))
        return replace(self, page=self._entries(shelf, end - PAGE, end), page_end=end)

    @shelf_action
    def download_log(self, shelf: Shelf, *, lang: str) -> Self:
        """Hand over the log as Markdown."""
        text = self.markdown(shelf, translator(lang))
        shelf.out.download = Download(f"{self.game.name}-log.md", "text/markdown", text)
        return self

    def markdown(self, shelf: Shelf, t: Translator) -> str:
        """The whole log, or in the player view what the players may read of it."""
        told = map(self.readable, self._entries(shelf, 0, self.done))
        return transcript.markdown(t, t(f"fight.{self.game.name}"), told)

    def readable(self, entry: Entry) -> Sequence[Step]:
        """The steps of an entry that may be shown just now."""
        if not self.player_view:
            return entry.steps
        hidden = self.unlocated_in(self.position)
        told = (each for at, each in enumerate(entry.steps) if at not in entry.secret)
        return [each for each in told if hidden.isdisjoint(named_in(each))]

    @leaving_action
    def clear_log(self, *, overrule: bool = False) -> Self:
        """Forget how the fight came to where it is."""
        if not overrule:
            raise forbid(None, "clear-log", "a confirmation")
        return self._unlogged()

    def _unlogged(self) -> Self:
        return replace(
            self, log=saves.new_log(), done=0, length=0, latest=None, page=(), page_end=0
        )

    @leaving_action
    def show(self, *, players: bool) -> Self:
        """Turn the screen to the players, or back."""
        return replace(self, player_view=players, log=self.log or saves.new_log(), offer=None)

    @property
    def _head(self) -> Head[P]:
        return Head(
            self.position, self.log, self.done, self.length, self.player_view, self.pictures
        )

    def recalled(self, shelf: Shelf) -> Self:
        """The saved fight, if there is one."""
        shelf.want(saves.BACKUP, *map(self.game.key, ("fight", "roster", "rules")))
        fight, head = super().recalled(shelf), self.game.head(shelf)
        if head is None or head == self._head:
            return fight
        cursor = {name: value for name, value in vars(head).items() if name != "position"}
        same = replace(fight, **cursor)
        return same._at(shelf, head.done)._standing_at(head.position)

    def keep(self, shelf: Shelf, before: Self | None) -> None:
        """Write the head and the latest entry, and delete the entries that have been dropped."""
        if before and before._head == self._head and before.latest == self.latest:
            return
        shelf.store(self.game.key("fight"), self._head)
        if self.latest and self.latest != UNREADABLE:
            shelf.store(saves.entry_key(self.log, self.done - 1), self.latest)
        if before:
            for number in range(self.length if before.log == self.log else 0, before.length):
                shelf.put(saves.entry_key(before.log, number), None)
            for name in set(before.pictures) - set(self.pictures):
                shelf.put(pictures.key(name), None)

    def exported(self, shelf: Shelf) -> str:
        """The file has the fight on show, even if nothing has happened in it yet."""
        if not self.log:
            self.keep(shelf, None)
        return super().exported(shelf)

    def adopting(self, linked: Self) -> Self:
        """The linked position comes in as one more step, so the reader's own is an undo away."""
        return self._after(linked.position, [step("", "from-link")])

    def shared(self) -> tuple[Self, list[str]]:
        """The position alone. In the player view it is the one that the players see."""
        position = self.for_players(self.position) if self.player_view else self.position
        rules = self.rules  # type: ignore[attr-defined]
        bare = type(self)(position=position, player_view=self.player_view, rules=rules)  # type: ignore[call-arg]
        bare = replace(bare, players_only=self.player_view)
        return bare, ["log"] * bool(self.done) + ["bm-secrets"] * self.player_view


def _entry(shelf: Shelf, key: str) -> Entry:
    try:
        entry = shelf.load(Entry, key)
    except UnreadableError:
        return UNREADABLE
    return entry if entry and can_be_told(entry) else UNREADABLE
