"""Bringing fighters into a fight: what a reader asks for, their numbers, and their places."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Any

from hqwidgets.files.sources import folded
from hqwidgets.panels.fight.owner import Owner
from hqwidgets.resolver import InputError, limits
from hqwidgets.resolver.fights import Combatant
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.steps import step

_COUNTED = (
    re.compile(r"(?P<count>\d{1,4})(?:\s*[×*]\s*|\s*x\s+|\s+)(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)(?:\s*[×*]|\s+x|x(?=\d))\s*(?P<count>\d{0,4})"),
)


def place_for(side: str, fighters: Sequence[Combatant]) -> int:
    """Where a newcomer goes in the order, from 0: the players first, and the game master last."""
    heroes = [at for at, each in enumerate(fighters, 1) if each.side == PLAYERS]
    return min(limits.FIGURES - 1, max(heroes, default=0) if side == PLAYERS else len(fighters))


def copies(party: Sequence[Any], cast: Sequence[Any]) -> list[Any]:
    """Those in a fight who stand for one of the party."""
    names = {each.name for each in party}
    return [each for each in cast if each.in_roster and each.name in names]


def absent(party: Sequence[Any], cast: Sequence[Any]) -> list[Any]:
    """Those of the party who are alive, and not in a fight."""
    present = {each.name for each in copies(party, cast)}
    return [each for each in party if not each.dead and each.name not in present]


def joined(owner: Owner, newcomers: Sequence[Any]) -> Owner:
    """With them all in the fight, each beside their own side, as one entry in the log."""
    fight, names = owner.fight, [each.name for each in newcomers]
    check_room(owner, len(names))
    fight = fight.then(fight.position, [step("", "all-join", names=names)] if names[1:] else [])
    for each in newcomers:
        place = place_for(each.side, fight.fighters)
        join = fight.kinds["Join"](owner.sheet.arriving(each, fight), place)
        fight = fight.and_then(fight.play(join))
    return owner.after(fight) if names else owner


def check_room(owner: Owner, more: int) -> None:
    """Refuse more than a fight can hold."""
    if len(owner.fight.fighters) + more > limits.FIGURES:
        raise InputError("fight-full", "count", "room for them", {"high": limits.FIGURES})


def stem_of(name: str) -> str:
    """A name without the number that tells it from others of its kind."""
    return re.sub(r" \d+$", "", name)


def numbered(name: str, taken: Container[str], first: int) -> Iterator[str]:
    """The name with each number from the `first`, less those that are `taken`."""
    stem = stem_of(name)[: limits.NAME - 5].strip()
    return (each for number in count(first) if (each := f"{stem} {number}") not in taken)


def next_names(owner: Owner, name: str, how_many: int = 1) -> list[str]:
    """Names that nobody has, in the fight or out of it. A plain "Orc" counts as the first."""
    everyone = (*owner.fight.fighters, *owner.roster.fighters, *owner.roster.templates)
    first = 1 + any(each.name == stem_of(name) for each in owner.fight.fighters)
    return list(islice(numbered(name, {each.name for each in everyone}, first), how_many))


def free_names(owner: Owner, name: str, how_many: int) -> list[str]:
    """What copies of a template are called. The only one of its kind needs no number."""
    check_room(owner, how_many)
    everyone = (*owner.fight.fighters, *owner.roster.party)
    is_alone = how_many == 1 and all(name not in (f.name, stem_of(f.name)) for f in everyone)
    return [name] if is_alone else next_names(owner, name, how_many)


def asked_for(query: str, names: Mapping[str, Sequence[str]]) -> tuple[list[str], int]:
    """The names that fit "Orc x 3", "3 orcos" or just "or", best first, and how many are wanted.

    Each name comes with all that it may be called.
    """
    wanted, how_many = folded(query), 1
    is_a_name = any(wanted == folded(name) for name in names)
    for pattern in () if is_a_name else _COUNTED:
        if match := pattern.fullmatch(wanted):
            wanted, how_many = match["name"], int(match["count"] or 1)
            break
    root = _singular(wanted)
    roots = {name: [_singular(folded(each)) for each in called] for name, called in names.items()}
    fitting = [name for name in names if any(root in each for each in roots[name])]
    return sorted(fitting, key=lambda n: (folded(n) != wanted, root not in roots[n])), how_many


def _singular(words: str) -> str:
    """The same for a word and its plural in either language, though it may be no word itself."""
    return re.sub(r"(?<=\w\w)[eisy]+\b", "", re.sub(r"ves\b", "f", re.sub(r"men\b", "man", words)))
