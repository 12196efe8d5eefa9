"""One game's list of fights. One of them is open, and the others are parked under their numbers.

The open fight has the records that a lone fight has, so a move never touches the list.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Generic, Self, TypeVar

from hqwidgets.resolver import InputError
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.storage import beginning, pictures, saves
from hqwidgets.storage.codec import damaged
from hqwidgets.storage.saves import Game, Head
from hqwidgets.storage.shelf import Shelf, UnreadableError

P = TypeVar("P")
R = TypeVar("R")

_STRETCH = 256


@dataclass(frozen=True)
class Parked(Generic[P, R]):
    """A fight with its own rules, if it has any. Its log and its pictures stay where they are."""

    head: Head[P]
    rules: R | None = None


@dataclass(frozen=True)
class Listed:
    """All that the list shows of a fight, and the pictures that must be kept for it."""

    number: int
    name: str = ""
    heroes: int = 0
    enemies: int = 0
    is_begun: bool = False
    pictures: tuple[str, ...] = ()
    is_over: bool = False

    @classmethod
    def of(cls, number: int, head: Head[Any], game: Game, *, is_begun: bool) -> Self:
        """The row for a fight. It counts the living."""
        cast = game.cast(head.position)
        sides = [each.side for each in cast if not each.dead]
        heroes, is_over = sides.count(PLAYERS), len(set(sides)) <= 1 and len(sides) < len(cast)
        return cls(number, head.name, heroes, len(sides) - heroes, is_begun, head.pictures, is_over)


@dataclass(frozen=True)
class Index:
    """The row of the `open` fight only holds its place. The last one `deleted` is still parked.

    The players' screen never shows a fight that is `hidden`. It shows the open one before that has
    begun if it is `previewed`.
    """

    rows: tuple[Listed, ...] = (Listed(0),)
    open: int = 0
    deleted: Listed | None = None
    deleted_from: int = 0
    hidden: tuple[int, ...] = ()
    previewed: bool = False

    def __post_init__(self) -> None:
        if self.open not in self.numbers or len(set(self.numbers)) < len(self.rows):
            raise damaged("rows")

    @property
    def numbers(self) -> list[int]:
        """Those of the rows, in order."""
        return [each.number for each in self.rows]

    @property
    def parked(self) -> list[Listed]:
        """Every row but the open one, and the deleted one too."""
        return [each for each in (*self.rows, self.deleted) if each and each.number != self.open]

    def place(self, number: int) -> int:
        """Where a fight is in the list, from 0."""
        if number not in self.numbers:
            raise InputError("no-such-fight", "fight", "a fight in the list")
        return self.numbers.index(number)

    def free_numbers(self) -> Iterator[int]:
        """The lowest first, so that the fights can be found without their index."""
        taken = {self.open, *(each.number for each in self.parked)}
        return (number for number in count() if number not in taken)

    def with_row(self, row: Listed, place: int) -> Self:
        """With that row put in, or moved to, that place."""
        rows = [each for each in self.rows if each.number != row.number]
        rows.insert(max(0, place), row)
        return replace(self, rows=tuple(rows))

    def without(self, number: int) -> Self:
        """Less one row."""
        return replace(self, rows=tuple(each for each in self.rows if each.number != number))


@dataclass(frozen=True)
class Archive:
    """Reads and changes the list. Whoever shows the open fight must then recall it."""

    shelf: Shelf
    game: Game

    def key(self, number: int) -> str:
        """Where a parked fight lies."""
        return f"{self.game.key('parked')}/{number}"

    @property
    def index(self) -> Index:
        """One that cannot be read is made again from the fights themselves."""
        with suppress(UnreadableError):
            return self.shelf.load(Index, self.game.key("fights")) or Index()
        found: list[int] = []
        for start in count(0, _STRETCH):
            stretch = range(start, start + _STRETCH)
            self.want(stretch)
            if not (more := [number for number in stretch if self.shelf.get(self.key(number))]):
                break
            found += more
        heads = {number: fight.head for number in found if (fight := self._readable(number))}
        rows = [self._row(n, heads[n]) if n in heads else Listed(n) for n in found]
        free = next(number for number in count() if number not in found)
        return Index((Listed(free), *rows), free)

    def _row(self, number: int, head: Head[Any]) -> Listed:
        is_begun = beginning.is_under_way(head.position)
        is_begun = is_begun or beginning.has_play(self.shelf, head.log, head.done)
        return Listed.of(number, head, self.game, is_begun=is_begun)

    @property
    def showing(self) -> bool | None:
        """Whether the players' screen is to show the open fight, if the game master has said."""
        index = self.index
        return False if index.open in index.hidden else index.previewed or None

    def show(self, *, shown: bool) -> None:
        """Put the open fight on the players' screen, or take it off."""
        index = self.index
        others = [each for each in index.hidden if each != index.open]
        hidden = tuple(others if shown else [*others, index.open])
        self._write(replace(index, hidden=hidden, previewed=shown))

    def _write(self, index: Index) -> None:
        self.shelf.store(self.game.key("fights"), index)

    def want(self, numbers: Iterable[int]) -> None:
        """Ask for several parked fights in one trip."""
        self.shelf.want(*map(self.key, numbers))

    def parked(self, number: int) -> Parked[Any, Any]:
        """A fight that is not open."""
        kind: Any = Parked[self.game.position, self.game.rules]  # type: ignore[name-defined]
        fight: Parked[Any, Any] | None = self.shelf.load(kind, self.key(number))
        if fight is None:
            raise UnreadableError("no-such-fight", self.key(number), "a fight in the list")
        return fight

    def _readable(self, number: int) -> Parked[Any, Any] | None:
        with suppress(UnreadableError):
            return self.parked(number)
        return None

    def all_parked(self) -> dict[int, Parked[Any, Any]]:
        """Those that can be read, by number."""
        numbers = [each.number for each in self.index.parked]
        self.want(numbers)
        return {number: fight for number in numbers if (fight := self._readable(number))}

    @property
    def current(self) -> Parked[Any, Any] | None:
        """The open fight, once it has been stored."""
        head = self.game.head(self.shelf)
        if head is None:
            return None
        return Parked(head, self.shelf.load(self.game.rules, self.game.key("rules")))

    def fight(self, number: int) -> Parked[Any, Any]:
        """A fight, open or not."""
        return (number == self.index.open and self.current) or self.parked(number)

    def add(self, *fights: Parked[Any, Any], place: int = 0) -> list[int]:
        """Park some more fights at that place in the list, and return their numbers."""
        index, rows = self.index, []
        for number, fight in zip(index.free_numbers(), fights, strict=False):
            self.shelf.store(self.key(number), fight)
            rows.append(self._row(number, fight.head))
        hidden = tuple(n for n in index.hidden if all(n != each.number for each in rows))
        index = replace(index, hidden=hidden)
        self._write(replace(index, rows=(*index.rows[:place], *rows, *index.rows[place:])))
        return [each.number for each in rows]

    def open(self, number: int) -> None:
        """Park the open fight, unless there is nothing to it, and put this one in its place."""
        index, shelf, game = self.index, self.shelf, self.game
        if index.place(number) == index.place(left := index.open):
            return
        wanted, leaving = self.parked(number), self.current
        index = replace(index, open=number, previewed=False)
        if leaving and leaving.head != Head(game.position(), leaving.head.log):
            shelf.store(self.key(left), leaving)
            self._write(index.with_row(self._row(left, leaving.head), index.place(left)))
        else:
            self._write(index.without(left))
        shelf.store(game.key("fight"), wanted.head)
        shelf.store(game.key("rules"), wanted.rules)
        shelf.put(self.key(number), None)
        self._drop_draft()

    def _drop_draft(self) -> None:
        """Of what was half done, only a sheet for the party or the bestiary outlasts its fight."""
        key = self.game.key("draft")
        with suppress(UnreadableError):
            if draft := self.shelf.load(saves.Unfinished, key):
                sheet = draft.fields.get("sheet")
                stays = isinstance(sheet, dict) and sheet.get("home", "fight") != "fight"
                self.shelf.store(key, saves.Unfinished({"sheet": sheet}) if stays else None)

    def rename(self, number: int, name: str) -> None:
        """Give a fight another name."""
        index, fight = self.index, self.fight(number)
        head = replace(fight.head, name=name)
        if number == index.open:
            self.shelf.store(self.game.key("fight"), head)
        else:
            self.shelf.store(self.key(number), replace(fight, head=head))
        self._write(index.with_row(self._row(number, head), index.place(number)))

    def duplicate(self, number: int, name: str) -> int:
        """Put a copy after a fight. It has a log of its own, and shares the pictures."""
        fight, log = self.fight(number), saves.new_log()
        self.shelf.want(*fight.head.entry_keys)
        for at, key in enumerate(fight.head.entry_keys):
            self.shelf.put(saves.entry_key(log, at), self.shelf.get(key))
        copy = replace(fight, head=replace(fight.head, log=log, name=name))
        return self.add(copy, place=self.index.place(number) + 1)[0]

    def move(self, number: int, by: int) -> None:
        """Up or down the list."""
        index = self.index
        place = index.place(number)
        self._write(index.with_row(index.rows[place], place + by))

    def delete(self, number: int) -> None:
        """Take a fight off the list. Only now does the one that was deleted before go for good."""
        before = self.index
        place = before.place(number)
        if number == before.open:
            others = before.numbers[place + 1 :] + before.numbers[:place][::-1]
            readable = (each for each in others if self._readable(each))
            if (following := next(readable, None)) is None:
                [following] = self.add(Parked(Head(self.game.position(), saves.new_log())))
            self.open(following)
        index = self.index
        if row := next((each for each in index.rows if each.number == number), None):
            self._write(replace(index.without(number), deleted=row, deleted_from=place))
            if index.deleted:
                self._erase(index.deleted)

    def restore(self) -> int:
        """Put the deleted fight back where it was, and return its number."""
        index = self.index
        if index.deleted is None:
            raise InputError("no-such-fight", "fight", "a deleted fight")
        self._write(replace(index, deleted=None).with_row(index.deleted, index.deleted_from))
        return index.deleted.number

    def _erase(self, row: Listed) -> None:
        if fight := self._readable(row.number):
            for key in (*fight.head.entry_keys, self.key(row.number)):
                self.shelf.put(key, None)
            self.release(row.pictures)
        else:
            saves.set_aside(self.shelf, self.key(row.number))

    def release(self, names: Iterable[str]) -> None:
        """Delete those of the pictures that no fight uses."""
        if unused := set(names):
            for user in filter(None, (self.game.head(self.shelf), *self.index.parked)):
                unused -= set(user.pictures)
            for name in unused:
                self.shelf.put(pictures.key(name), None)
