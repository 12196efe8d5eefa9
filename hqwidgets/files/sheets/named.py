"""Reads the cells that name a GM's own effects, weapons and armour.

Each item is a name, a weapon's bonus or either with details in brackets. A name that the GM does
not have is kept, with whatever those details say, and is listed as `unknown`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from hqwidgets.files.sheets import columns
from hqwidgets.files.sources import folded
from hqwidgets.locales import LANGUAGES, Translator, translator
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq

ROLES = ("weapons", "worn", "effects")

_TOKEN = re.compile(r'"(?:[^"]|"")*"|.', re.DOTALL)
_NUMERIC = re.compile(r"[+-]?\d")


class Library:
    """What the GM has `kept`. Of two with one name, the first counts."""

    def __init__(self, t: Translator, game: str, kept: Iterable[Any]) -> None:
        self.t, self.effect = t, hq2.Effect if game == "hq2" else pq.Effect
        self.kept = list(kept)
        self.unknown: list[tuple[str, str]] = []
        self.differing: list[str] = []

    def read(self, role: str, cell: str) -> tuple[Any, ...]:
        """All that a cell of one of the `ROLES` holds."""
        one = {"weapons": self._weapon, "worn": self._armour, "effects": self._effect}[role]
        return tuple(one(*self._parts(each)) for each in _split(cell))

    def _parts(self, item: str) -> tuple[str, list[str]]:
        """A kept name may have brackets of its own."""
        tokens = _TOKEN.findall(item)
        is_kept = any(folded(each.name) == folded(item) for each in self.kept)
        if is_kept or "(" not in tokens or tokens[-1] != ")":
            return item, []
        at = len(tokens) - 1 - tokens[::-1].index("(")
        return "".join(tokens[:at]).strip(), list(_split("".join(tokens[at + 1 : -1])))

    def _found(self, kind: Any, written: str) -> Any:
        name = _unquoted(written)
        alike = [e for e in self.kept if isinstance(e, kind) and folded(e.name) == folded(name)]
        if not alike:
            self.unknown.append(("effect" if kind is self.effect else "gear", name))
        return min(alike, key=lambda each: each.name != name, default=None)

    def _effect(self, name: str, details: Iterable[str] = ()) -> Any:
        effect = self._found(self.effect, name) or self.effect(_unquoted(name))
        for each in details:
            if _NUMERIC.match(each):
                turns = re.sub(r"\s*turno?s?$", "", folded(each))
                effect = replace(effect, turns=columns.number(turns, self.t))
            elif (word := _keyword(each, "lasting", "secret", "shown", alone=True)[0]) == "lasting":
                effect = replace(effect, turns=None)
            else:
                effect = replace(effect, secret=word == "secret")
        return effect

    def _weapon(self, name: str, details: list[str]) -> Any:
        is_named = not _NUMERIC.match(name) or any(name == each.name for each in self.kept)
        kept = self._found(hq2.Weapon, name) if is_named else None
        told: dict[str, Any] = {}
        for each in details if is_named else [name, *details]:
            if _NUMERIC.match(each):
                bonus, *attacks = re.split(r"\s*[xX×]\s*", each, maxsplit=1)
                told["bonus"] = columns.number(bonus, self.t)
                told["attacks"] = columns.number(attacks[0], self.t) if attacks else 1
                continue
            word, rest = _keyword(each, "piercing", "inflicts")
            told[word] = columns.number(rest, self.t) if word == "piercing" else self._effect(rest)
        return self._gear(kept, hq2.Weapon(name=_unquoted(name) * is_named, **told), told)

    def _armour(self, name: str, details: list[str]) -> Any:
        if details[1:]:
            raise _unclear(details[1])
        told: dict[str, Any] = {"bonus": columns.number(details[0], self.t)} if details else {}
        if _NUMERIC.match(name) and not any(name == each.name for each in self.kept):
            return hq2.Armour(columns.number(name, self.t))
        return self._gear(
            self._found(hq2.Armour, name), hq2.Armour(name=_unquoted(name), **told), told
        )

    def _gear(self, kept: Any, written: Any, told: dict[str, Any]) -> Any:
        if kept and replace(kept, **told) != kept:
            self.differing.append(kept.name)
        return kept or written


def _split(text: str) -> Iterator[str]:
    """At each comma, semicolon or line's end that is outside quotation marks and brackets."""
    item, depth = "", 0
    for token in _TOKEN.findall(text):
        depth = max(0, depth + (token == "(") - (token == ")"))
        if token in ",;\n" and not depth:
            yield from filter(None, [item.strip()])
            item = ""
        else:
            item += token
    yield from filter(None, [item.strip()])


def _unquoted(name: str) -> str:
    return name[1:-1].replace('""', '"') if name[1:] and _TOKEN.fullmatch(name) else name


def _keyword(detail: str, *keys: str, alone: bool = False) -> tuple[str, str]:
    """Which word a detail is or begins with, in either language, and what follows it."""
    word, _, rest = (detail, "", "") if alone else " ".join(detail.split(None, 1)).partition(" ")
    for key in keys:
        known = (folded(translator(lang)(f"sheet-cell.{key}")) for lang in LANGUAGES)
        if folded(word).rstrip(":") in known and (alone or rest):
            return key, rest
    raise _unclear(detail)


def _unclear(detail: str) -> InputError:
    return InputError("cell-detail", "cell", "a detail that is understood", {"detail": detail[:40]})
