"""The workshop's form: a name, and a short list of things that the effect or the gear does."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from hqwidgets.resolver import hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.checks import flag, one_of, settle, some_of, text, whole
from hqwidgets.resolver.hq2.die import FACES, Face
from hqwidgets.resolver.hq2.effects import RANGES, inflicted

Kind = Literal["hq2", "weapons", "armour", "postquimeria"]
KINDS: tuple[Kind, ...] = get_args(Kind)
CLASSES: dict[str, Any] = {
    "hq2": hq2.Effect,
    "weapons": hq2.Weapon,
    "armour": hq2.Armour,
    "postquimeria": pq.Effect,
}
LESS = "-less"


def _either_way(**most: int) -> dict[str, Any]:
    return {name + way: range(1, n + 1) for name, n in most.items() for way in ("", LESS)}


# What each kind can do, by its field: a range of amounts, faces to pick, an effect, or just True.
DEEDS: dict[str, dict[str, Any]] = {
    "hq2": {**_either_way(**RANGES), "stuns": True},
    "weapons": {
        "bonus": range(1, limits.DICE + 1),
        "piercing": range(1, limits.DICE + 1),
        "inflicts": hq2.Effect,
        "attacks": range(2, limits.ATTACKS + 1),
        "also_hits": FACES,
        "skull_value": range(2, limits.SKULL_VALUE + 1),
        "extra_skulls": range(1, limits.DICE + 1),
        "doublings": range(1, limits.DOUBLINGS + 1),
    },
    "armour": {"bonus": range(1, limits.DICE + 1), "also_blocks": FACES},
    "postquimeria": {
        **_either_way(wounds=limits.SCORE, attack=limits.SCORE, defence=limits.SCORE),
        **dict.fromkeys(("advantage", "disadvantage", "stuns"), True),
    },
}


@dataclass(frozen=True)
class Deed:
    """One of the `DEEDS`, with whichever of an `amount`, `faces` or an `effect` it takes."""

    what: str
    amount: int = 1
    faces: tuple[Face, ...] = ()
    effect: hq2.Effect | None = None

    def __post_init__(self) -> None:
        settle(self, faces=some_of("faces", self.faces, FACES), effect=inflicted(self.effect))

    @property
    def field(self) -> str:
        """The one that it sets."""
        return self.what.removesuffix(LESS)

    def value(self, kind: Kind) -> object:
        """What it sets that to."""
        takes = DEEDS[kind][one_of("what", self.what, list(DEEDS[kind]))]
        if isinstance(takes, range):
            amount = whole("amount", self.amount, takes[0], takes[-1])
            return amount if self.what == self.field else -amount
        return self.faces if takes is FACES else takes is True or self.effect


@dataclass(frozen=True)
class Form:
    """`editing` names the kept one that it is an edit of. Choosing `more` adds that deed."""

    kind: Kind
    name: str = ""
    deeds: tuple[Deed, ...] = ()
    is_counted: bool = True
    turns: int = 3
    secret: bool | None = None
    editing: str = ""
    more: str = ""

    def __post_init__(self) -> None:
        one_of("kind", self.kind, KINDS)
        text("name", self.name, limits.NAME)
        flag("is_counted", self.is_counted)
        whole("turns", self.turns, 1, limits.TURNS)
        self.made("?")

    @classmethod
    def of(cls, kind: Kind, kept: Any, editing: str = "") -> Self:
        """Filled in for one that there is."""
        plain, deeds = CLASSES[kind](name=kept.name), []
        for what, takes in DEEDS[kind].items():
            if what.endswith(LESS) or (value := getattr(kept, what)) == getattr(plain, what):
                continue
            if isinstance(takes, range):
                deeds.append(Deed(what + LESS * (value < 0), abs(value)))
            elif takes is FACES:
                deeds.append(Deed(what, faces=value))
            else:
                deeds.append(Deed(what, effect=None if takes is True else value))
        turns, secret = getattr(kept, "turns", None), getattr(kept, "secret", None)
        return cls(kind, kept.name, tuple(deeds), bool(turns), turns or cls.turns, secret, editing)

    @property
    def is_effect(self) -> bool:
        """As against gear."""
        return self.kind in ("hq2", "postquimeria")

    @property
    def unused(self) -> list[str]:
        """The deeds that can still be added."""
        used = {each.field for each in self.deeds}
        return [what for what in DEEDS[self.kind] if Deed(what).field not in used]

    def edited(self, *, more: str = "", **changes: Any) -> Self:
        """A new deed starts at its least amount."""
        if more:
            takes = DEEDS[self.kind][one_of("more", more, self.unused)]
            deed = Deed(more, takes[0]) if isinstance(takes, range) else Deed(more)
            changes["deeds"] = (*self.deeds, deed)
        return replace(self, **changes)

    def made(self, stand_in: str = "") -> Any:
        """What it describes, under a name that may `stand_in` for a blank one."""
        values = {each.field: each.value(self.kind) for each in self.deeds}
        if self.is_effect:
            values |= {"turns": self.turns if self.is_counted else None, "secret": self.secret}
        return CLASSES[self.kind](name=self.name.strip() or stand_in, **values)
