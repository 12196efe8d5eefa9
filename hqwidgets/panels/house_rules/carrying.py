"""Carries a change in the GM's library to the copies on the shelf: sheets, fights and drafts."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from hqwidgets.panels import drafts
from hqwidgets.panels.fight.log import Log
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.resolver import InputError, Step
from hqwidgets.resolver.house_rules import with_library, without_library
from hqwidgets.resolver.library import following
from hqwidgets.resolver.steps import step
from hqwidgets.storage import saves
from hqwidgets.storage.archive import Archive, Parked
from hqwidgets.storage.codec import decode, encode, stored_types
from hqwidgets.storage.diffs import Change
from hqwidgets.storage.saves import Game
from hqwidgets.storage.shelf import Outbox, Shelf, UnreadableError

_TABLES: dict[str, Any] = {"hq2": Encounter, "postquimeria": PostQuimeriaEncounter}


@dataclass(frozen=True)
class Use:
    """Where copies lie: in the "roster", the "bestiary" or a "fight", and under which names."""

    place: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Carrying:
    """`change` takes any value and the rules that it is played under. A fight's log is `told`."""

    game: Game
    change: Callable[[Any, Any], Any]
    told: Step

    @classmethod
    def of(cls, game: Game, old: Any, new: Any) -> Self:
        """For an effect or a piece of gear that is now `new`, or with `None` is deleted."""
        told = step("", "kept-changed" if new else "kept-deleted", name=old.name)
        if new and new.name != old.name:
            kind = "kept-renamed" if new == replace(old, name=new.name) else "kept-remade"
            told = step("", kind, name=old.name, new=new.name)
        return cls(game, lambda value, _: following(value, old, new), told)

    def uses(self, shelf: Shelf) -> list[Use]:
        """What it would touch."""
        return list(self._carried(_trial(shelf)))

    def carry(self, shelf: Shelf) -> None:
        """Touch all of that, or none if some sheet cannot take it. Unreadable records are left."""
        list(self._carried(trial := _trial(shelf)))
        shelf.out.writes.update(trial.out.writes)

    def _carried(self, shelf: Shelf) -> Iterator[Use]:
        game, archive = self.game, Archive(shelf, self.game)
        shelf.want(saves.HOUSE_RULES, *map(game.key, (*saves.RECORDS, "fights", "draft")))
        readers, party = saves.readers_rules(shelf, game.rules), ()
        for record in ("roster", "bestiary"):
            with suppress(UnreadableError):
                old = getattr(game, record)(shelf)
                new = self.change(old, readers)
                party = new if record == "roster" else party
                if names := tuple(a.name for a, b in zip(old, new, strict=True) if a != b):
                    shelf.store(game.key(record), new)
                    yield Use(record, names)
        fights, index = archive.all_parked(), archive.index
        with suppress(UnreadableError):
            if current := archive.current:
                fights = {index.open: current} | fights
        for number, fight in fights.items():
            after = self._fight(shelf, fight, readers, party)
            if number != index.open and after != fight:
                shelf.store(archive.key(number), after)
            elif after != fight:
                shelf.store(game.key("fight"), after.head)
                shelf.store(game.key("rules"), after.rules)
            if after.head != fight.head and number in index.numbers:
                yield Use("fight", (fight.head.name,))
        self._draft(shelf, readers)

    def _fight(
        self, shelf: Shelf, fight: Parked[Any, Any], readers: Any, party: tuple[Any, ...]
    ) -> Parked[Any, Any]:
        """With one more entry, if it is touched. Undoing that leaves the party as it is."""
        head, rules = fight.head, with_library(fight.rules or readers, readers)
        stored = fight.rules and without_library(fight.rules, readers)
        own, position = self.change(stored, rules), self.change(head.position, rules)
        if (own, position) == (stored, head.position):
            return Parked(head, own)
        now = _TABLES[self.game.name].engine.at(head.position, rules)
        here = {each.name for each in now.fighters if each.in_roster}
        unmoved = [Change((f.name,), encode(f), encode(f)) for f in party if f.name in here]
        before = Log(head.log, head.done, head.length)
        log = before.added(head.position, now.then(position, [self.told]), "", unmoved)
        log.keep(shelf, before)
        return Parked(replace(head, position=position, done=log.done, length=log.length), own)

    def _draft(self, shelf: Shelf, readers: Any) -> None:
        """A sheet that is half filled in. One that cannot be read or changed is left."""
        key, types = self.game.key("draft"), stored_types(_TABLES[self.game.name])
        draft = drafts.stored(shelf, key)
        with suppress(InputError, KeyError):
            old = decode(types["sheet"], draft.fields["sheet"])
            if (new := self.change(old, readers)) != old:
                shelf.store(key, replace(draft, fields={**draft.fields, "sheet": encode(new)}))


def _trial(shelf: Shelf) -> Shelf:
    """The same shelf, whose writes go nowhere."""
    known: Any = shelf.known
    return replace(shelf, known=ChainMap(shelf.out.writes, known), out=Outbox())
