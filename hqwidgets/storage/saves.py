"""Saved games: the records on the shelf, and the one file that holds them all.

`docs/saves.md` describes the format. The names and defaults of these fields, and of the resolver's
values inside them, are part of it.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Generic, TypeVar

from hqwidgets.resolver import InputError, Step, hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import text
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.storage import envelope, pictures
from hqwidgets.storage.codec import damaged, decode, encode
from hqwidgets.storage.diffs import Change, applied
from hqwidgets.storage.shelf import Shelf, UnreadableError

P = TypeVar("P")  # a position
F = TypeVar("F")  # a fighter
R = TypeVar("R")  # one game's rules

HOUSE_RULES = "rules"
BACKUP = "backup"
LARGEST = 250 * envelope.MEGABYTE  # in base64 it must still fit in one of a browser's strings


@dataclass(frozen=True)
class Entry:
    """One thing that was done. `secret` lists the positions of the steps that players may not read.

    An entry is replaced by the next if they have the same `gesture`, such as one drag.
    `party` has, by name, the party's own sheet of each hero whose older copy it changed.
    """

    steps: tuple[Step, ...]
    changes: tuple[Change, ...] = ()
    secret: tuple[int, ...] = ()
    gesture: str = ""
    party: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Head(Generic[P]):
    """A fight on the shelf. Its entries lie apart, and the first `done` have not been undone.

    `pictures` names every background that the fight or its log has used. Only version 1 wrote
    `player_view`, and a fight that has it opens turned to the players.
    """

    position: P
    log: str
    done: int = 0
    length: int = 0
    player_view: bool = False
    pictures: tuple[str, ...] = ()
    name: str = ""

    def __post_init__(self) -> None:
        if not 0 <= self.done <= self.length:
            raise damaged("done")

    @property
    def entry_keys(self) -> list[str]:
        """Where its whole log lies."""
        return [entry_key(self.log, number) for number in range(self.length)]


@dataclass(frozen=True)
class Unfinished:
    """A panel's half-done `fields`, and the `moment` of its fight that they were typed at."""

    fields: Mapping[str, object] = field(hash=False)
    moment: str = ""


def entry_key(log: str, number: int) -> str:
    """Where an entry lies on the shelf."""
    return f"log/{log}/{number}"


def new_log() -> str:
    """A name that no other log has, so that a new fight never writes over an old one's entries."""
    return secrets.token_hex(6)


@dataclass(frozen=True)
class SavedFight(Generic[P, R]):
    """A fight in a file. `rules` are its own, where it does not follow the house rules."""

    position: P
    log: tuple[Entry, ...] = ()
    undone: int = 0
    rules: R | None = None
    player_view: bool = False
    name: str = ""
    pictures: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        text("name", self.name, limits.NAME)


@dataclass(frozen=True)
class SavedGame(Generic[P, F, R]):
    """All that is kept of one game. The open `fight` has that `place` among `others`."""

    roster: tuple[F, ...] = ()
    fight: SavedFight[P, R] | None = None
    bestiary: tuple[F, ...] = ()
    others: tuple[SavedFight[P, R], ...] = ()
    place: int = 0

    def __post_init__(self) -> None:
        if self.place < 0:
            raise damaged("place")

    @property
    def fights(self) -> list[SavedFight[P, R]]:
        """The whole list."""
        return [*self.others[: self.place], *filter(None, [self.fight]), *self.others[self.place :]]

    def by_path(self) -> Iterator[tuple[str, SavedFight[P, R]]]:
        """Each fight, after where it is in the file."""
        yield from [("fight", self.fight)] if self.fight else ()
        yield from ((f"others.{at}", each) for at, each in enumerate(self.others))


SavedHq2 = SavedGame[Battle, hq2.Character, hq2.Rules]
SavedPostQuimeria = SavedGame[Scene, pq.Fighter, pq.Rules]


@dataclass(frozen=True)
class Save:
    """The file. `bookmarks` and `unreadable` carry records along as they are, by key."""

    house_rules: HouseRules | None = None
    hq2: SavedHq2 | None = None
    postquimeria: SavedPostQuimeria | None = None
    pictures: Mapping[str, str] | None = field(default=None, hash=False)
    unreadable: Mapping[str, str] | None = field(default=None, hash=False)
    bookmarks: Mapping[str, str] | None = field(default=None, hash=False)

    def games(self) -> Iterator[tuple["Game", SavedGame[Any, Any, Any]]]:
        """Each game that it holds."""
        pairs = ((game, getattr(self, game.name)) for game in GAMES)
        return ((game, saved) for game, saved in pairs if saved)


@dataclass(frozen=True)
class Game:
    """One game's classes, and where its records lie on the shelf."""

    name: str
    position: Any
    fighter: Any
    rules: Any
    cast: Callable[[Any], tuple[Any, ...]]

    def key(self, record: str) -> str:
        """The key of one of its records, such as the open "fight" or that fight's own "rules"."""
        return f"{record}/{self.name}"

    def head(self, shelf: Shelf) -> Head[Any] | None:
        """The fight in progress."""
        return shelf.load(Head[self.position], self.key("fight"))  # type: ignore[name-defined]

    def roster(self, shelf: Shelf) -> tuple[Any, ...]:
        """The fighters that are kept between fights."""
        return shelf.load(tuple[self.fighter, ...], self.key("roster")) or ()  # type: ignore[name-defined]

    def bestiary(self, shelf: Shelf) -> tuple[Any, ...]:
        """The reader's own templates."""
        return shelf.load(tuple[self.fighter, ...], self.key("bestiary")) or ()  # type: ignore[name-defined]


HQ2 = Game("hq2", Battle, hq2.Character, hq2.Rules, attrgetter("characters"))
POSTQUIMERIA = Game("postquimeria", Scene, pq.Fighter, pq.Rules, attrgetter("fighters"))
GAMES = (HQ2, POSTQUIMERIA)
RECORDS = ("fight", "roster", "bestiary", "rules")
TABLE_DRAFT = "draft/tables"
PRACTISED = (
    "hq2-basics",
    "hq2-melee",
    "hq2-wounds",
    "hq2-healing",
    "hq2-facing",
    "hq2-other-factors",
    "pq-turn",
    "pq-rolling",
    "pq-attacking",
    "pq-forcing",
    "pq-tables",
    "pq-duel",
)
# Where the reader had got to. A file brings these only to a shelf that lacks them.
BOOKMARKS = (
    TABLE_DRAFT,
    *(game.key(each) for game in GAMES for each in ("draft", "lesson")),
    *(f"progress/first-{game.name}" for game in GAMES),
    *(f"progress/{topic}" for topic in PRACTISED),
)


def readers_rules(shelf: Shelf, kind: type[R]) -> R:
    """One game's part of the reader's house rules."""
    house = None
    with suppress(UnreadableError):  # their editor says so
        house = shelf.load(HouseRules, HOUSE_RULES)
    rules: R = (house or HouseRules()).part(kind)
    return rules


def merged(roster: tuple[Any, ...], fighters: tuple[Any, ...]) -> tuple[Any, ...]:
    """A roster with these fighters added, or in place of their namesakes."""
    return tuple({each.name: each for each in (*roster, *fighters)}.values())


def set_aside(shelf: Shelf, key: str) -> None:
    """Move a record that cannot be read out of the way, and keep it."""
    shelf.put(f"set-aside/{key}/{new_log()}", shelf.get(key))
    shelf.put(key, None)


def written(save: Save) -> str:
    """The text of the file."""
    return envelope.sealed(encode(save))


def read(document: str) -> Save:
    """The file, checked from end to end: each log must lead to its fight and back."""
    save = decode(Save, envelope.opened(document))
    if not all(map(pictures.DATA_URL.fullmatch, (save.pictures or {}).values())):
        raise damaged("pictures")
    try:
        for record in (save.bookmarks or {}).values():
            envelope.opened(record)
    except InputError:
        raise damaged("bookmarks") from None
    for game, saved in save.games():
        for path, fight in saved.by_path():
            if not 0 <= fight.undone <= len(fight.log):
                raise damaged(f"{game.name}.{path}.undone")
            done = len(fight.log) - fight.undone
            for entries, forward in ((fight.log[:done][::-1], False), (fight.log[done:], True)):
                position = encode(fight.position)
                for entry in entries:
                    position = applied(position, entry.changes, forward=forward)
                decode(game.position, position)
    return save
