"""What a switch does to the odds: sample figures under the book's choice and under another."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2.battle.attacks import Strike, size_up
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.odds import blow_odds, row_odds
from hqwidgets.resolver.hq2.wounds import may_faint
from hqwidgets.resolver.switches import switches
from hqwidgets.ui.blocks import Table, TableRow

# The samples that the labels under `gauge` in the locales describe.
ATTACK, DEFENCE = 54, 40
TURNS = 4


def _mean(rules: hq2.Rules, attack: int = ATTACK) -> Fraction:
    return hq2.damage_odds(attack, DEFENCE, rules=rules).mean


def _critical(rules: hq2.Rules) -> Fraction:
    chances = row_odds(ATTACK, rules.critical_face, rules.critical_rows).values()
    return sum(chances, Fraction(0)) * rules.criticals


def _fumble(rules: hq2.Rules) -> Fraction:
    chances = row_odds(DEFENCE, rules.fumble_face, rules.fumble_rows).values()
    return sum(chances, Fraction(0)) * rules.criticals


def _fainted(rules: hq2.Rules) -> Fraction:
    bandaged = hq2.Health(100, 100, (hq2.Wound("grave", bandaged=True),))
    return hq2.fainting_chance(TURNS * may_faint(bandaged, rules))


def _quartered(rules: hq2.Rules) -> Fraction:
    pair = hq2.Character("a", ATTACK, 0, 1), hq2.Character("b", 0, DEFENCE, 1, "monsters")
    sized = size_up(Battle(pair), Strike("a", "b", stance="over-the-shoulder", dark=True), rules)
    return blow_odds(sized.attack, sized.defence).damage.mean


def _monk(rules: hq2.Rules) -> Fraction:
    return _mean(hq2.Rules(), hq2.martial_attack(7, 6, "B", [15, 15], rules=rules).total)


def _pq_odds(rules: pq.Rules) -> dict[Any, Fraction]:
    return pq.outcome_odds(pq.total_odds(7, 5), rules.table_for("edged"), None, rules)


def _harm(rules: pq.Rules) -> Fraction:
    return sum((p for each, p in _pq_odds(rules).items() if each.wounds or each.kills), Fraction(0))


def _wounds(rules: pq.Rules) -> Fraction:
    return sum((p * each.wounds for each, p in _pq_odds(rules).items()), Fraction(0))


# Each gauge's name, how it is worked out, and whether it is a chance.
_Gauge = tuple[str, Callable[[Any], Fraction], bool]
_MEAN, _CRITICAL, _FUMBLE = (
    ("mean", _mean, False),
    ("critical", _critical, True),
    ("fumble", _fumble, True),
)
_PQ: list[_Gauge] = [("harm", _harm, True), ("wounds", _wounds, False)]
GAUGES: dict[str, list[_Gauge]] = {
    "criticals": [_MEAN, _CRITICAL, _FUMBLE],
    "critical_face": [_MEAN, _CRITICAL],
    "heavy_damage": [_MEAN],
    "fumble_face": [_FUMBLE],
    "fainting_until": [("fainted", _fainted, True)],
    "halves": [("quartered", _quartered, False)],
    "weapon_bonuses": [("monk", _monk, False)],
    "tables": _PQ,
    "edged_eleven": _PQ,
}
_WITH_CRITICALS = {
    "critical_face": "critical_rows",
    "heavy_damage": "",
    "fumble_face": "fumble_rows",
}


def both_ways(t: Translator, name: str, rules: Any) -> tuple[str, list[tuple[str, Any]]]:
    """A caption, and the book's option and the reader's, or the alternative if those are the same.

    Everything else is as the reader has it, with criticals on for the switches that are about them.
    """
    book = type(rules)()
    usual = {field: getattr(book, field) for field in (name, _WITH_CRITICALS.get(name)) if field}
    after = replace(rules, criticals=True) if name in _WITH_CRITICALS else rules
    before = replace(after, **usual)
    if before == after:
        after = replace(after, **{name: switches(rules)[name].options[1]})

    def heading(each: Any) -> str:
        same = getattr(before, name) == getattr(after, name) and each is after
        return t("house.your-rows" if same else f"switches.{name}.{getattr(each, name)}")

    caption = t("house.odds-if-on" if name in _WITH_CRITICALS else "house.odds")
    return caption, [(heading(each), each) for each in (before, after)]


@lru_cache(maxsize=64)
def comparison(t: Translator, name: str, rules: Any) -> Table | None:
    """The samples, `both_ways`."""
    if name not in GAUGES:
        return None
    caption, columns = both_ways(t, name, rules)
    rows = []
    for key, gauge, is_chance in GAUGES[name]:
        figures = (gauge(each) for _, each in columns)
        cells = (t.percent(f) if is_chance else t.decimal(f, 2) for f in figures)
        rows.append(TableRow([t(f"gauge.{key}"), *cells]))
    return Table(caption, [t("house.sample"), *(title for title, _ in columns)], "lrr", rows)
