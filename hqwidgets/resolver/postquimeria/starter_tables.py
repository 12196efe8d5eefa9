"""The numbers of table-free play and of the four starter tables. The words are in `locales`."""

from dataclasses import replace
from typing import Any

from hqwidgets.resolver.postquimeria.tables import KILL, LIMBS, WEAPONS, Row, Table, Weapon

TABLE_FREE = Table(
    tuple(
        Row(low, high, wounds, source="elsewhere", key=f"free-{high}")
        for low, high, wounds in ((1, 5, 0), (6, 10, 0), (11, 15, 1), (16, 19, 2), (KILL, KILL, 0))
    )
)

_ARMS, _LEGS = LIMBS[:2], LIMBS[2:]

# The 14 rows that the game's worked examples reveal.
_GAMES: dict[str, dict[str, Any]] = {
    "edged-11": {"wounds": 0, "conditions": ["off-balance"]},
    "edged-12": {"wounds": 1},
    "edged-14": {"wounds": 1, "conditions": ["pinned"]},
    "edged-19": {"wounds": 3, "conditions": ["reeling"]},
    "blunt-6": {"wounds": 0},
    "ranged-6": {"wounds": 0},
    "ranged-9": {"wounds": 0},
    "ranged-18": {"wounds": 1, "conditions": ["half-blind"]},
    "unarmed-2": {"wounds": 0, "self_wounds": 1},
    "unarmed-6": {"wounds": 0},
    "unarmed-10": {"wounds": 0},
    "unarmed-13": {"wounds": 1},
    "unarmed-15": {"wounds": 1, "conditions": ["knocked-down"], "limbs": _LEGS},
    "unarmed-17": {"wounds": 1, "conditions": ["held"]},
}

# Every other row is this book's, with the wounds of its table-free band. These add something.
_OURS: dict[str, dict[str, Any]] = {
    "edged-3": {"source": "placed"},
    "edged-13": {"limbs": _ARMS},
    "edged-15": {"limbs": _LEGS},
    "edged-17": {"limbs": _ARMS, "conditions": ["maimed"]},
    "edged-18": {"limbs": _LEGS, "conditions": ["knocked-down"]},
    "blunt-12": {"limbs": _ARMS},
    "blunt-13": {"conditions": ["off-balance"]},
    "blunt-15": {"limbs": _LEGS, "conditions": ["knocked-down"]},
    "blunt-17": {"limbs": LIMBS, "conditions": ["maimed"]},
    "blunt-18": {"conditions": ["knocked-down"]},
    "blunt-19": {"conditions": ["reeling"]},
    "ranged-3": {"source": "placed"},
    "ranged-12": {"limbs": _ARMS},
    "ranged-14": {"conditions": ["off-balance"]},
    "ranged-15": {"limbs": _LEGS, "conditions": ["knocked-down"]},
    "ranged-17": {"source": "placed"},
    "ranged-19": {"conditions": ["reeling"]},
    "unarmed-14": {"conditions": ["off-balance"]},
    "unarmed-16": {"conditions": ["knocked-down"]},
    "unarmed-18": {"source": "placed", "limbs": LIMBS},
    "unarmed-19": {"conditions": ["reeling"]},
}


def _row(weapon: Weapon, result: int) -> Row:
    key = f"{weapon}-{result}"
    plain = Row(result, result, TABLE_FREE.row(result).wounds, source="book", key=key)
    if key in _GAMES:
        return replace(plain, source="game", **_GAMES[key])
    return replace(plain, **_OURS.get(key, {}))


STARTER_TABLES: dict[Weapon, Table] = {
    weapon: Table(tuple(_row(weapon, result) for result in range(1, KILL + 1)), weapon=weapon)
    for weapon in WEAPONS
}
