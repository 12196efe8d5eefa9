"""Which silhouette a figure's token bears, and what tells it from others that bear the same."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from hqwidgets.resolver.hq2 import Figure

# The words for each, in both languages. A people comes before a trade: an orc warrior is an orc.
WORDS = {
    "skeleton": "skeleton|skeletal|esqueleto|zombie?|mummy|momia|lich|liche",
    "goblin": "goblin|hobgoblin|trasgo|kobold",
    "orc": "orc|ork|orco|orca",
    "troll": "troll?|ogre|ogress|ogr[oa]|giant|gigante",
    "dwarf": "dwarf|dwarves|enan[oa]",
    "elf": "elf|elves|elf[oa]|archer|arquer[oa]",
    "monk": "monk|monj[ea]",
    "wizard": "wizard|mage|witch|warlock|sorcerer|sorceress|mag[oa]|bruj[oa]|hechicer[oa]",
    "rogue": "rogue|thief|assassin|p[ií]car[oa]|ladr[oó]na?|asesin[oa]",
    "warrior": "warrior|barbarian|knight|guard|guerrer[oa]|b[aá]rbar[oa]|caballer[oa]|guardia",
}


@lru_cache(maxsize=1024)
def art_for(name: str, side: str) -> str:
    """The first silhouette that a word of the name calls for, or else the side's plain one."""
    words = re.findall(r"[^\W\d_]+", name.lower())
    for art, pattern in WORDS.items():
        if any(re.fullmatch(f"({pattern})(e?s)?", word) for word in words):
            return art
    return "hero" if side == "heroes" else "monster"


def badges(figures: Sequence[Figure]) -> dict[str, str]:
    """By name, the number or initial of each figure that has a double on its side."""
    doubles: dict[tuple[str, str], list[str]] = {}
    for each in figures:
        doubles.setdefault((art_for(each.name, each.side), each.side), []).append(each.name)
    return {
        name: badge
        for names in doubles.values()
        if names[1:]
        for name, badge in zip(names, _told_apart(names), strict=True)
    }


def _told_apart(names: Sequence[str]) -> list[str]:
    """Each name takes the first of its short forms that no other shares, or else its last."""
    forms = [_short_forms(name) for name in names]
    uses = Counter(form for each in forms for form in set(each))
    return [next((form for form in each if uses[form] == 1), each[-1]) for each in forms]


def _short_forms(name: str) -> list[str]:
    if number := "".join(filter(str.isdecimal, name))[-3:]:
        return [number, name[:1] + number]
    return [name[:1], "".join(word[0] for word in name.split()[-1:]).upper(), name[:2]]
