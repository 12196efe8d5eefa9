"""A fight's log, which is also how it is undone and redone.

The state holds only the latest entry. The others lie on the shelf, so an action costs the same at
the end of a long fight as at its start.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from hqwidgets.panels.fight.narration import can_be_told, outcomes
from hqwidgets.panels.fight.playing import AnyFight
from hqwidgets.resolver.steps import Step, step
from hqwidgets.storage import beginning, saves
from hqwidgets.storage.codec import damaged, decode, encode
from hqwidgets.storage.diffs import Change, applied, between
from hqwidgets.storage.saves import Entry
from hqwidgets.storage.shelf import Shelf, UnreadableError

P = TypeVar("P")

UNREADABLE = Entry((step("", "unreadable"),))
FIRST_TRIP = 16
EARLIER = 8


@dataclass(frozen=True)
class Log:
    """Of its `length` entries, the first `done` have not been undone. It is named once stored.

    `earlier` is what came of the few before the latest, newest first. It `has_play` if any
    entry that is done is a real move.
    """

    name: str = ""
    done: int = 0
    length: int = 0
    latest: Entry | None = None
    earlier: tuple[tuple[Step, ...], ...] = ()
    has_play: bool = False

    def continues(self, gesture: str) -> bool:
        """Whether the latest entry is of a gesture, such as a drag, that is still going on."""
        same = self.latest is not None and self.latest.gesture == gesture != ""
        return same and self.done == self.length

    def start_of(self, gesture: str, position: P) -> P:
        """Where the fight stood before that gesture, given where it stands now."""
        return self.crossed(position, forward=False) if self.continues(gesture) else position

    def added(self, position: Any, fight: AnyFight, gesture: str, party: Sequence[Change]) -> Self:
        """With an entry for the move from `position` to `fight`. Whatever was undone is dropped."""
        changes = between(encode(self.start_of(gesture, position)), encode(fight.position))
        entry = Entry(fight.steps, tuple(changes), fight.secret, gesture, tuple(party))
        if self.latest and self.continues(gesture):
            sheets = {each.at: each for each in self.latest.party}
            sheets |= {c.at: replace(sheets.get(c.at, c), new=c.new) for c in party}
            return replace(self, latest=replace(entry, party=tuple(sheets.values())))
        last = [outcomes(self.latest.steps)] if self.latest else []
        earlier, done = (*last, *self.earlier)[:EARLIER], self.done + 1
        played = self.has_play or beginning.is_play(fight.steps)
        return replace(self, done=done, length=done, latest=entry, earlier=earlier, has_play=played)

    def crossed(self, position: P, *, forward: bool) -> P:
        """The position on the other side of the latest entry. Nothing is resolved again."""
        if self.latest is None or self.latest == UNREADABLE:
            raise damaged("log")
        data = applied(encode(position), self.latest.changes, forward=forward)
        return decode(type(position), data)

    def at(self, shelf: Shelf, done: int) -> Self:
        """The same log with so many entries done."""
        newest_first = self.entries(shelf, done - 1 - EARLIER, done)[::-1]
        earlier = tuple(outcomes(each.steps) for each in newest_first[1:])
        played = any(beginning.is_play(each.steps) for each in newest_first)
        played = played or beginning.has_play(shelf, self.name, done)
        latest = next(iter(newest_first), None)
        return replace(self, done=done, latest=latest, earlier=earlier, has_play=played)

    def entries(self, shelf: Shelf, start: int, stop: int) -> list[Entry]:
        """A stretch of the log, fetched in one trip."""
        keys = [saves.entry_key(self.name, number) for number in range(max(0, start), stop)]
        shelf.want(*keys)
        return [_entry(shelf, key) for key in keys]

    def backwards(self, shelf: Shelf) -> Iterator[Entry]:
        """The entries that are done, newest first, fetched in ever longer stretches."""
        yield from filter(None, [self.latest])
        stop, stretch = self.done - 1, FIRST_TRIP
        while stop > 0:
            yield from reversed(self.entries(shelf, stop - stretch, stop))
            stop, stretch = stop - stretch, 2 * stretch

    def keep(self, shelf: Shelf, before: Self | None) -> None:
        """Write the latest entry, and delete those that have been dropped."""
        if self.latest and self.latest != UNREADABLE:
            shelf.store(saves.entry_key(self.name, self.done - 1), self.latest)
        if before:
            for number in range(self.length if before.name == self.name else 0, before.length):
                shelf.put(saves.entry_key(before.name, number), None)


def _entry(shelf: Shelf, key: str) -> Entry:
    try:
        entry = shelf.load(Entry, key)
    except UnreadableError:
        return UNREADABLE
    return entry if entry and can_be_told(entry.steps) else UNREADABLE
