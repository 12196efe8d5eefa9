"""The columns of each game's sheets: what they are headed, and how a cell is read and written."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from hqwidgets.files.sources import folded
from hqwidgets.files.tables import cells
from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.resolver import InputError
from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.resolver.hq2 import Armour, Weapon, Wound
from hqwidgets.resolver.hq2.die import FACES, SHIELDS
from hqwidgets.resolver.hq2.grid.figure import ABILITIES
from hqwidgets.resolver.hq2.martial_arts import STYLES
from hqwidgets.resolver.hq2.wounds import SEVERITIES
from hqwidgets.resolver.postquimeria.tables import CONDITIONS, WEAPONS

SIDES = ("heroes", "monsters", "third", "fourth")

# What else people write, folded, besides a key and our own word for it in each language.
_ALSO = {
    "sheet-column": {
        "name": "character|creature|monster|hero|personaje|criatura|monstruo|heroe",
        "attack": "a|at|atk|att|atq|base attack|attack dice|ataque base|dados de ataque",
        "defence": "d|def|defense|defend|base defence|defence dice|defensa base|dados de defensa",
        "total": "body|bp|hp|total body points|pc|pv|cuerpo|vida|total de pc",
        "body": "current|current body|current bp|current hp|actuales|puntos corporales actuales",
        "movement": "move|mov",
        "armour": "armor",
        "agility": "agi",
        "resistance": "res",
        "weapon": "weapon type|tipo de arma",
        "note": "notes|notas",
        "effects": "effect|efecto",
        "worn": "named armor",
    },
    "side": {
        "heroes": "hero|heroe|party|grupo|pj",
        "monsters": "enemy|monster|enemigo|monstruo|monstruos",
    },
    "face": {"white": "blanco", "black": "negro"},
    "wound": {"light": "leve", "serious": "seria", "grave": "grave"},
    "sheet-cell": {"yes": "y|s|x|1|true|verdadero", "no": "n|0|false|falso"},
}


class Column(NamedTuple):
    """`read` is never given a blank cell."""

    read: Callable[[str, Translator], Any]
    write: Callable[[Any, Translator], str]


@cache
def _known(table: str, keys: tuple[str, ...]) -> dict[str, str]:
    also = _ALSO.get(table, {})
    known = {_plain(key): key for key in keys}
    known |= {word: key for key in keys if key in also for word in also[key].split("|")}
    return known | {
        _plain(translator(at)(f"{table}.{key}")): key for at in LANGUAGES for key in keys
    }


def _plain(words: str) -> str:
    return folded(re.sub(r"[_.:*-]", " ", words))


def heading(cell: str, game: str) -> str | None:
    """The field that a column is for. What follows in brackets, such as a unit, does not count."""
    return _known("sheet-column", tuple(COLUMNS[game])).get(_plain(re.sub(r"\([^(]*\)$", "", cell)))


def _unclear(code: str, **limits: object) -> InputError:
    return InputError(code, "cell", "a cell that can be understood", limits)


def number(cell: str, t: Translator) -> int:
    """As the rules write it too: 20A, 12D, 30 pc."""
    bare = re.sub(
        r"(?<=\d)([.,]00?|\s*(a|d|pc|bp))$", "", cells.unguarded(cell), flags=re.IGNORECASE
    )
    if isinstance(read := t.read_number(bare), int):
        return read
    raise _unclear("cell-number")


def _word(table: str, keys: Sequence[str]) -> Column:
    def read(cell: str, t: Translator) -> str:
        if key := _known(table, tuple(keys)).get(_plain(cell)):
            return key
        raise _unclear("option", options=tuple(t(f"{table}.{each}") for each in keys))

    return Column(read, lambda key, t: t(f"{table}.{key}"))


def _several(item: Column) -> Column:
    def read(cell: str, t: Translator) -> tuple[Any, ...]:
        parts = (each.strip() for each in re.split(r"[,;\n]", cells.unguarded(cell)))
        return tuple(item.read(each, t) for each in parts if each)

    return Column(read, lambda items, t: cells.guarded(", ".join(item.write(e, t) for e in items)))


def _by_name(write: Callable[[Any, Translator], str]) -> Column:
    """Its text is read by `named`, which knows what the GM keeps."""
    return Column(_TEXT.read, _several(Column(_TEXT.read, write)).write)


def _quoted(name: str) -> str:
    is_plain = not re.search(r'^[+-]?\d|[,;()"\n]', name)
    return name if is_plain else '"' + name.replace('"', '""') + '"'


def _detailed(head: str, details: Sequence[str]) -> str:
    return f"{head} ({', '.join(details)})" if details else head


def _write_effect(effect: OwnEffect, t: Translator) -> str:
    """As in Poison (2 turns, secret)."""
    turns = effect.turns
    span = f"{turns} {t('sheet-cell.turns', n=turns)}" if turns else t("sheet-cell.lasting")
    known = t("sheet-cell.secret" if effect.secret else "sheet-cell.shown")
    return _detailed(_quoted(effect.name), [span] + [known] * (effect.secret is not None))


def _write_weapon(weapon: Weapon, t: Translator) -> str:
    """As in 15A × 2, or Fang (15A, piercing 3, inflicts Poison)."""
    parts = [_quoted(weapon.name)] if weapon.name else []
    parts.append(f"{weapon.bonus}A" + f" × {weapon.attacks}" * (weapon.attacks > 1))
    if weapon.piercing:
        parts.append(f"{t('sheet-cell.piercing')} {weapon.piercing}")
    if weapon.inflicts:
        parts.append(f"{t('sheet-cell.inflicts')} {_quoted(weapon.inflicts.name)}")
    return _detailed(parts[0], parts[1:])


def _write_armour(armour: Armour, _: Translator) -> str:
    bonus = f"{armour.bonus}D"
    return _detailed(_quoted(armour.name), [bonus]) if armour.name else bonus


def _read_wound(cell: str, t: Translator) -> Wound:
    """Its severity, whether it is bandaged, and the healing and days that it has had, as (10/2)."""
    parts = re.fullmatch(r"(.*?)( bandaged| vendada)?(?: \((\d{1,6})/(\d{1,6})\))?", folded(cell))
    severity, bandaged, healing, days = parts.groups("") if parts else (cell, "", "", "")
    return Wound(_SEVERITY.read(severity, t), bool(bandaged), int(healing or 0), int(days or 0))


def _write_wound(wound: Wound, t: Translator) -> str:
    mending = f" ({wound.healing}/{wound.days})" * bool(wound.healing or wound.days)
    bandaged = f" {t('sheet-cell.bandaged')}" * wound.bandaged
    return _SEVERITY.write(wound.severity, t) + bandaged + mending


def _read_side(cell: str, _: Translator) -> str:
    return _known("side", SIDES).get(_plain(cell), cells.unguarded(cell))


def _read_weapon_type(cell: str, t: Translator) -> Any:
    return cells.weapon_in(cell) or _WEAPON_TYPE.read(cell, t)


_SEVERITY, _WEAPON_TYPE = _word("wound", SEVERITIES), _word("weapon-type", WEAPONS)
_YES_OR_NO = _word("sheet-cell", ("yes", "no"))
_TEXT = Column(lambda cell, _: cells.unguarded(cell), lambda text, _: cells.guarded(text))
_NUMBER = Column(number, lambda n, _: "" if n is None else str(n))
_SIDE = Column(
    _read_side, lambda side, t: t(f"side.{side}") if side in SIDES else cells.guarded(side)
)
_FLAG = Column(
    lambda cell, t: _YES_OR_NO.read(cell, t) == "yes",
    lambda is_so, t: t("sheet-cell.yes") * is_so,
)

# The first four are those of a spreadsheet that has no headings.
COLUMNS: Mapping[str, Mapping[str, Column]] = {
    "hq2": {
        "name": _TEXT,
        **dict.fromkeys(("attack", "defence", "total", "body", "movement"), _NUMBER),
        "side": _SIDE,
        "note": _TEXT,
        "weapons": _by_name(_write_weapon),
        **dict.fromkeys(("armour", "level", "rank", "extra_attacks", "dodge"), _NUMBER),
        "style": _word("style", STYLES),
        "abilities": _several(_word("ability", ABILITIES)),
        **dict.fromkeys(("warrior", "minor", "healer", "unconscious"), _FLAG),
        "wounds": _several(Column(_read_wound, _write_wound)),
        "shield": _word("face", SHIELDS),
        **dict.fromkeys(("also_hits", "also_blocks"), _several(_word("face", FACES))),
        **dict.fromkeys(("skull_value", "extra_skulls", "doublings"), _NUMBER),
        "worn": _by_name(_write_armour),
        "effects": _by_name(_write_effect),
    },
    "postquimeria": {
        "name": _TEXT,
        **dict.fromkeys(("attack", "defence", "agility", "resistance"), _NUMBER),
        "weapon": Column(_read_weapon_type, _WEAPON_TYPE.write),
        **dict.fromkeys(("unarmed", "shots", "wounds"), _NUMBER),
        "side": _SIDE,
        "note": _TEXT,
        "table": Column(_TEXT.read, lambda table, _: cells.guarded(table.name) if table else ""),
        "conditions": _several(_word("condition", CONDITIONS)),
        "dead": _FLAG,
        "effects": _by_name(_write_effect),
    },
}
NEEDED = {
    "hq2": ("name", "attack", "defence", "total"),
    "postquimeria": ("name", "attack", "defence"),
}
