"""From the shelf to the one file that holds it all, and back."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import Any, TypeVar

from hqwidgets.resolver import InputError
from hqwidgets.resolver.house_rules import HouseRules, play_alike, renamed
from hqwidgets.resolver.library import following, holds
from hqwidgets.resolver.steps import step
from hqwidgets.storage import envelope, pictures, saves
from hqwidgets.storage.archive import Archive, Parked
from hqwidgets.storage.codec import encode
from hqwidgets.storage.diffs import between
from hqwidgets.storage.saves import GAMES, HOUSE_RULES, Entry, Game, Head, Save, SavedFight
from hqwidgets.storage.shelf import Shelf, UnreadableError

T = TypeVar("T")

_KEYS = [
    HOUSE_RULES,
    *saves.BOOKMARKS,
    *(game.key(each) for game in GAMES for each in (*saves.RECORDS, "fights")),
]


def backup(shelf: Shelf) -> str:
    """The file of everything on the shelf, cut down until `saves.read` would take it.

    What it has to leave out is noted in the shelf's outbox.
    """
    save = _Gathering(shelf).save()
    while len((text := saves.written(save)).encode()) > saves.LARGEST:
        save, left_out = _lighter(save)
        shelf.out.left_out += [left_out] * (left_out not in shelf.out.left_out)
    return text


@dataclass
class _Gathering:
    """One record that cannot be read never holds the others back."""

    shelf: Shelf
    unreadable: dict[str, str] = field(default_factory=dict)
    backgrounds: dict[str, str] = field(default_factory=dict)

    def save(self) -> Save:
        self.shelf.want(*_KEYS)
        games: dict[str, Any] = {game.name: self._game(game) for game in GAMES}
        return Save(
            self._load(HouseRules, HOUSE_RULES),
            **games,
            pictures=self.backgrounds or None,
            bookmarks=dict(self._bookmarks()) or None,
            unreadable=self.unreadable or None,
        )

    def _bookmarks(self) -> Iterator[tuple[str, str]]:
        for key in saves.BOOKMARKS:
            with suppress(InputError):
                envelope.opened(text := self.shelf.get(key) or "")
                yield key, text

    def _tried(self, load: Callable[[], T]) -> T | None:
        try:
            return load()
        except UnreadableError as error:
            self.unreadable[error.field] = self.shelf.get(error.field) or ""
            return None

    def _load(self, kind: Any, key: str) -> Any:
        return self._tried(partial(self.shelf.load, kind, key))

    def _game(self, game: Game) -> saves.SavedGame[Any, Any, Any] | None:
        shelf, archive = self.shelf, Archive(self.shelf, game)
        index = archive.index
        archive.want(index.numbers)
        head = self._tried(partial(game.head, shelf))
        current = Parked(head, self._load(game.rules, game.key("rules"))) if head else None
        listed = (
            current if number == index.open else self._tried(partial(archive.parked, number))
            for number in index.numbers
        )
        fights = [each for each in listed if each]
        for_each = ((*f.head.entry_keys, *map(pictures.key, f.head.pictures)) for f in fights)
        shelf.want(*(key for keys in for_each for key in keys))
        saved = saves.SavedGame(
            roster=self._tried(partial(game.roster, shelf)) or (),
            fight=self._fight(current) if current else None,
            bestiary=self._tried(partial(game.bestiary, shelf)) or (),
            others=tuple(self._fight(each) for each in fights if each is not current),
            place=next((at for at, each in enumerate(fights) if each is current), 0),
        )
        return None if saved == saves.SavedGame() else saved

    def _fight(self, fight: Parked[Any, Any]) -> SavedFight[Any, Any]:
        head, keys, get = fight.head, fight.head.entry_keys, self.shelf.get
        self.backgrounds |= {n: url for n in head.pictures if (url := get(pictures.key(n)))}
        log = [self._load(Entry, key) for key in keys]
        # Undo cannot cross a hole, so the file has the unbroken stretch round the present.
        start = max((at + 1 for at in range(head.done) if not log[at]), default=0)
        stop = next((at for at in range(head.done, len(log)) if not log[at]), len(log))
        self.unreadable |= {key: get(key) or "" for key in keys[:start] + keys[stop:]}
        entries, undone = tuple(log[start:stop]), stop - head.done
        return SavedFight(
            head.position, entries, undone, fight.rules, head.player_view, head.name, head.pictures
        )


def _lighter(save: Save) -> tuple[Save, str]:
    """Less a background: one that only undo could bring back, or else one of a fight not open.

    After those it is the logs that are cut.
    """
    hq2, kept = save.hq2 or saves.SavedGame(), dict(save.pictures or {})
    for fights in (hq2.fights, [hq2.fight]):
        on_show = {board.picture for each in fights if each and (board := each.position.board)}
        if old := next((name for name in kept if name not in on_show), None):
            del kept[old]
            return replace(save, pictures=kept or None), "old-pictures"
    for game, saved in save.games():
        if any(each.log for each in saved.fights):
            fight, others = saved.fight and _halved(saved.fight), tuple(map(_halved, saved.others))
            less: dict[str, Any] = {game.name: replace(saved, fight=fight, others=others)}
            return replace(save, **less), "old-log"
    if save.unreadable:
        return replace(save, unreadable=None), "unreadable"
    raise envelope.too_large(saves.LARGEST)


def _halved(fight: SavedFight[Any, Any]) -> SavedFight[Any, Any]:
    done = fight.log[: len(fight.log) - fight.undone]
    return replace(fight, log=done[(len(done) + 1) // 2 :], undone=0)


def restock(shelf: Shelf, save: Save) -> None:
    """Take a file in: its switches replace ours, and the rest joins ours."""
    shelf.want(*_KEYS)
    if save.house_rules:
        ours = _readable(shelf, lambda: shelf.load(HouseRules, HOUSE_RULES)) or HouseRules()
        shelf.store(HOUSE_RULES, ours.taking(save.house_rules))
        _complete(shelf, ours.completions(save.house_rules))
        save = _renamed(save, ours.renamings(save.house_rules))
    for game, saved in save.games():
        for record in ("roster", "bestiary"):
            if theirs := getattr(saved, record):
                fighters = _readable(shelf, partial(getattr(game, record), shelf)) or ()
                shelf.store(game.key(record), saves.merged(fighters, theirs))
        if saved.fights:
            _add_fights(Archive(shelf, game), save, saved)
    for key, text in (save.bookmarks or {}).items():
        if key in saves.BOOKMARKS and not shelf.get(key):
            shelf.put(key, text)
    shelf.out.restocked = True


def _complete(shelf: Shelf, weapons: list[tuple[Any, Any]]) -> None:
    """Give the party's and the bestiary's copies of those weapons their secret effects."""
    for (old, new), record in product(weapons, ("roster", "bestiary")):
        if sheets := _readable(shelf, partial(getattr(saves.HQ2, record), shelf)):
            shelf.store(saves.HQ2.key(record), following(sheets, old, new))


def _renamed(save: Save, renamings: list[tuple[Any, str]]) -> Save:
    """Its sheets and fights, under the names that its effects and gear have here."""

    def followed(fight: SavedFight[Any, Any]) -> SavedFight[Any, Any]:
        position, rules = renamed(fight.position, renamings), renamed(fight.rules, renamings)
        if position == fight.position:
            return replace(fight, rules=rules)
        used = [(old, new) for old, new in renamings if holds(fight.position, old)]
        steps = tuple(step("", "kept-renamed", name=old.name, new=new) for old, new in used)
        changes = tuple(between(encode(fight.position), encode(position)))
        entry = Entry(steps, changes, secret=tuple(range(len(steps))))
        log = (*fight.log[: len(fight.log) - fight.undone], entry)
        return replace(fight, position=position, rules=rules, log=log, undone=0)

    games: dict[str, Any] = {
        game.name: replace(
            saved,
            roster=renamed(saved.roster, renamings),
            bestiary=renamed(saved.bestiary, renamings),
            fight=saved.fight and followed(saved.fight),
            others=tuple(map(followed, saved.others)),
        )
        for game, saved in save.games()
    }
    return replace(save, **games)


def _add_fights(archive: Archive, save: Save, saved: saves.SavedGame[Any, Any, Any]) -> None:
    """Those that the list lacks go on top of it, and the file's open fight is opened."""
    shelf, game, index = archive.shelf, archive.game, archive.index
    ours = {n: fight for n, fight in archive.all_parked().items() if n in index.numbers}
    _readable(shelf, partial(shelf.load, game.rules, game.key("rules")))
    if current := _readable(shelf, lambda: archive.current):
        ours[index.open] = current
    numbers: dict[int, int] = {}
    new: dict[int, Parked[Any, Any]] = {}
    for at, fight in enumerate(saved.fights):
        twin = next((n for n, each in ours.items() if _is_same(game, each, fight)), None)
        if twin is None:
            new[at] = _shelved(shelf, game, save, fight)
        else:
            numbers[at] = twin
            del ours[twin]
    numbers |= zip(new, archive.add(*new.values()), strict=True)
    archive.open(numbers[min(saved.place, len(saved.others))])


def _is_same(game: Game, ours: Parked[Any, Any], theirs: SavedFight[Any, Any]) -> bool:
    """The book's rules count as none, because `_shelved` may have pinned them."""
    head, book = ours.head, game.rules()
    return (
        (head.name, head.length, head.length - head.done)
        == (theirs.name, len(theirs.log), theirs.undone)
        and head.position == theirs.position
        and (ours.rules or book) == (theirs.rules or book)
    )


def _shelved(shelf: Shelf, game: Game, save: Save, fight: SavedFight[Any, Any]) -> Parked[Any, Any]:
    """Write its log and its pictures. In version 1, all the pictures were the one HQ2 fight's."""
    urls, log, length = save.pictures or {}, saves.new_log(), len(fight.log)
    is_alone = save.hq2 is not None and fight is save.hq2.fight and not save.hq2.others
    names = tuple(name for name in urls if is_alone or name in fight.pictures)
    for name in names:
        shelf.put(pictures.key(name), urls[name])
    for number, entry in enumerate(fight.log):
        shelf.store(saves.entry_key(log, number), entry)
    done = length - fight.undone
    head = Head(fight.position, log, done, length, fight.player_view, names, fight.name)
    return Parked(head, fight.rules or _carried(shelf, save, game))


def _carried(shelf: Shelf, save: Save, game: Game) -> Any:
    """A fight in a file with no house rules followed the book's, and goes on doing so."""
    book, readers = game.rules(), saves.readers_rules(shelf, game.rules)
    return None if save.house_rules or play_alike(book, readers) else book


def _readable(shelf: Shelf, load: Callable[[], T]) -> T | None:
    try:
        return load()
    except UnreadableError as error:
        saves.set_aside(shelf, error.field)
        return None
