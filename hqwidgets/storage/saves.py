"""Saved games: the records on the shelf, and the one file that holds them all.

`docs/saves.md` describes the format. The names and defaults of these fields, and of the resolver's
values inside them, are part of it.
"""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, TypeVar

from hqwidgets.resolver import Step, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules, play_alike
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
    """

    steps: tuple[Step, ...]
    changes: tuple[Change, ...] = ()
    secret: tuple[int, ...] = ()
    gesture: str = ""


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

    def __post_init__(self) -> None:
        if not 0 <= self.done <= self.length:
            raise damaged("done")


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


@dataclass(frozen=True)
class SavedGame(Generic[P, F, R]):
    """All that is kept of one of the two games."""

    roster: tuple[F, ...] = ()
    fight: SavedFight[P, R] | None = None


SavedHq2 = SavedGame[Battle, hq2.Character, hq2.Rules]
SavedPostQuimeria = SavedGame[Scene, pq.Fighter, pq.Rules]


@dataclass(frozen=True)
class Save:
    """The file. `unreadable` carries along, as they are, records that could not be read."""

    house_rules: HouseRules | None = None
    hq2: SavedHq2 | None = None
    postquimeria: SavedPostQuimeria | None = None
    pictures: Mapping[str, str] | None = field(default=None, hash=False)
    unreadable: Mapping[str, str] | None = field(default=None, hash=False)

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

    def key(self, record: str) -> str:
        """The key of its "fight", its "roster", or the fight's own "rules"."""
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


HQ2 = Game("hq2", Battle, hq2.Character, hq2.Rules)
POSTQUIMERIA = Game("postquimeria", Scene, pq.Fighter, pq.Rules)
GAMES = (HQ2, POSTQUIMERIA)
RECORDS = ("fight", "roster", "bestiary", "rules")
_RECORDS = [HOUSE_RULES, *(game.key(each) for game in GAMES for each in RECORDS)]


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


def gathered(shelf: Shelf) -> Save:
    """Everything on the shelf. One record that cannot be read never holds the others back."""
    shelf.want(*_RECORDS)
    unreadable: dict[str, str] = {}
    backgrounds: dict[str, str] = {}

    def load(kind: Any, key: str) -> Any:
        try:
            return shelf.load(kind, key)
        except UnreadableError:
            unreadable[key] = shelf.get(key) or ""
            return None

    def fight(game: Game) -> SavedFight[Any, Any] | None:
        head = load(Head[game.position], game.key("fight"))  # type: ignore[name-defined]
        if head is None:
            return None
        keys = [entry_key(head.log, number) for number in range(head.length)]
        shelf.want(*keys, *map(pictures.key, head.pictures))
        backgrounds.update(
            {name: url for name in head.pictures if (url := shelf.get(pictures.key(name)))}
        )
        log = [load(Entry, key) for key in keys]
        # Undo cannot cross a hole, so the file has the unbroken stretch round the present.
        start = max((at + 1 for at in range(head.done) if not log[at]), default=0)
        stop = next((at for at in range(head.done, len(log)) if not log[at]), len(log))
        unreadable.update({key: shelf.get(key) or "" for key in keys[:start] + keys[stop:]})
        rules = load(game.rules, game.key("rules"))
        entries = tuple(log[start:stop])
        return SavedFight(head.position, entries, stop - head.done, rules, head.player_view)

    games: dict[str, Any] = {}
    for game in GAMES:
        roster = load(tuple[game.fighter, ...], game.key("roster")) or ()  # type: ignore[name-defined]
        saved = SavedGame(roster, fight(game))
        games[game.name] = saved if saved.roster or saved.fight else None
    return Save(
        load(HouseRules, HOUSE_RULES),
        **games,
        pictures=backgrounds or None,
        unreadable=unreadable or None,
    )


def restock(shelf: Shelf, save: Save) -> None:
    """Take a file in: its house rules and fights replace ours, and the rest joins ours."""
    shelf.want(*_RECORDS)
    if save.house_rules:
        ours = _readable(shelf, lambda: shelf.load(HouseRules, HOUSE_RULES)) or HouseRules()
        shelf.store(HOUSE_RULES, ours.taking(save.house_rules))
    for game, saved in save.games():
        if saved.roster:
            roster = _readable(shelf, partial(game.roster, shelf)) or ()
            shelf.store(game.key("roster"), merged(roster, saved.roster))
        if fight := saved.fight:
            if old := _readable(shelf, partial(game.head, shelf)):
                entries = (entry_key(old.log, number) for number in range(old.length))
                for key in (*entries, *map(pictures.key, old.pictures)):
                    shelf.put(key, None)
            backgrounds = (save.pictures if game is HQ2 else None) or {}
            for name, url in backgrounds.items():
                shelf.put(pictures.key(name), url)
            log, length = new_log(), len(fight.log)
            for number, entry in enumerate(fight.log):
                shelf.store(entry_key(log, number), entry)
            head = Head(
                fight.position,
                log,
                length - fight.undone,
                length,
                fight.player_view,
                tuple(backgrounds),
            )
            shelf.store(game.key("fight"), head)
            shelf.store(game.key("rules"), fight.rules or _carried(shelf, save, game))
    shelf.out.restocked = True


def _carried(shelf: Shelf, save: Save, game: Game) -> Any:
    """A fight in a file with no house rules followed the book's, and goes on doing so."""
    book, readers = game.rules(), readers_rules(shelf, game.rules)
    return None if save.house_rules or play_alike(book, readers) else book


def _readable(shelf: Shelf, load: Callable[[], F]) -> F | None:
    try:
        return load()
    except UnreadableError as error:
        set_aside(shelf, error.field)
        return None


def set_aside(shelf: Shelf, key: str) -> None:
    """Move a record that cannot be read out of the way, and keep it."""
    shelf.put(f"set-aside/{key}/{new_log()}", shelf.get(key))
    shelf.put(key, None)


def written(save: Save) -> str:
    """The text of the file."""
    return envelope.sealed(encode(save))


def backup(shelf: Shelf) -> str:
    """The file of everything on the shelf, cut down until `read` would take it.

    What it has to leave out is noted in the shelf's outbox.
    """
    save = gathered(shelf)
    while len((text := written(save)).encode()) > LARGEST:
        save, left_out = _lighter(save)
        shelf.out.left_out += [left_out] * (left_out not in shelf.out.left_out)
    return text


def _lighter(save: Save) -> tuple[Save, str]:
    """Without the oldest background that only undo could bring back, or else with less log."""
    board = save.hq2.fight.position.board if save.hq2 and save.hq2.fight else None
    kept = dict(save.pictures or {})
    if old := next((name for name in kept if not board or name != board.picture), None):
        del kept[old]
        return replace(save, pictures=kept or None), "old-pictures"
    for game, saved in save.games():
        if (fight := saved.fight) and fight.log:
            done = fight.log[: len(fight.log) - fight.undone]
            shorter = replace(fight, log=done[(len(done) + 1) // 2 :], undone=0)
            less: dict[str, Any] = {game.name: replace(saved, fight=shorter)}
            return replace(save, **less), "old-log"
    if save.unreadable:
        return replace(save, unreadable=None), "unreadable"
    raise envelope.too_large(LARGEST)


def read(text: str) -> Save:
    """The file, checked from end to end: each log must lead to its fight and back."""
    save = decode(Save, envelope.opened(text))
    if not all(map(pictures.DATA_URL.fullmatch, (save.pictures or {}).values())):
        raise damaged("pictures")
    for game, saved in save.games():
        if fight := saved.fight:
            if not 0 <= fight.undone <= len(fight.log):
                raise damaged(f"{game.name}.fight.undone")
            done = len(fight.log) - fight.undone
            for entries, forward in ((fight.log[:done][::-1], False), (fight.log[done:], True)):
                position = encode(fight.position)
                for entry in entries:
                    position = applied(position, entry.changes, forward=forward)
                decode(game.position, position)
    return save
