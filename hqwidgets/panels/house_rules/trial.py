"""What an effect or a piece of gear does to a sample fighter, by the book's rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.resolver import InputError, hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.hq2.odds import blow_odds
from hqwidgets.resolver.hq2.wounds import body_after
from hqwidgets.resolver.postquimeria.afflictions import turn_ended
from hqwidgets.resolver.postquimeria.starter_tables import STARTER_TABLES
from hqwidgets.ui.blocks import Block, Key, Legend, Note, Table, TableRow
from hqwidgets.ui.charts import line_chart

# The samples that the captions under `trial` in the locales describe.
HERO = hq2.Character("hero", 30, 24, 40, total=60, movement=8)
ENEMY = hq2.Character("enemy", 30, 24, 40, "monsters", total=60)
SCAVENGER = pq.Fighter(7, 5, wounds=2)
UNCOUNTED_TURNS, MOST_TURNS = 6, 30

_Gauges = dict[str, Callable[[Any], str]]


@lru_cache(maxsize=8)
def figure(t: Translator, made: Any) -> Sequence[Block | None]:
    """The sample's numbers without it and with it, and the turns to come if it takes a toll."""
    try:
        return _postquimeria(t, made) if isinstance(made, pq.Effect) else _hq2(t, made)
    except InputError:
        return [Note(t("trial.too-strong"), tone="notice")]


def _blow(attacker: hq2.Character, defender: hq2.Character) -> Distribution:
    first, second = attacker.scores(), defender.scores()
    return blow_odds(first.attack_pool, second.defence_against(first)).damage


def _dealt(fighter: hq2.Character) -> Fraction:
    attacks = 0 if fighter.stunned_by else fighter.scores().attacks_per_turn
    return attacks * _blow(fighter, ENEMY).mean


def _hq2(t: Translator, made: Any) -> list[Block | None]:
    held = {hq2.Effect: "effects", hq2.Weapon: "weapons", hq2.Armour: "worn"}[type(made)]
    given: Any = {held: (made,)}
    bearer = replace(HERO, **given)
    gauges: _Gauges = {
        "dealt": lambda each: t.decimal(_dealt(each), 1),
        "taken": lambda each: t.decimal(_blow(ENEMY, each).mean, 1),
    }
    if bearer.speed != HERO.speed:
        gauges["movement"] = lambda each: t.number(each.speed)
    if bearer.inflicts:
        gauges["inflicts"] = lambda e: t.percent(_blow(e, ENEMY).at_least(1) * len(e.inflicts))
    table = _table(t, "hq2", gauges, HERO, bearer)
    effect = next(iter((*bearer.effects, *bearer.inflicts)), None)
    if not (effect and effect.drain):
        return [table]
    health = replace(HERO.health, effects=(effect,))
    bodies = [body_after(health, turn) for turn in _turns(effect.turns)]
    return [table, *_course(t, "body" if bearer.effects else "victim", bodies)]


def _harm(attacker: pq.Fighter, defender: pq.Fighter) -> Fraction:
    if attacker.stunned_by:
        return Fraction(0)
    scores = attacker.score("attack"), defender.score("defence"), defender.wounds
    odds = pq.outcome_odds(pq.total_odds(*scores, attacker.keep[0]), STARTER_TABLES["edged"])
    return sum((p for each, p in odds.items() if each.wounds or each.kills), Fraction(0))


def _postquimeria(t: Translator, made: pq.Effect) -> list[Block | None]:
    bearer = replace(SCAVENGER, effects=(made,))
    gauges: _Gauges = {
        "harms": lambda each: t.percent(_harm(each, SCAVENGER)),
        "harmed": lambda each: t.percent(_harm(SCAVENGER, each)),
    }
    table = _table(t, "postquimeria", gauges, SCAVENGER, bearer)
    if not made.wounds:
        return [table]
    course = accumulate(_turns(made.turns)[1:], lambda f, _: turn_ended(f)[0], initial=bearer)
    return [table, *_course(t, "wounds", [each.wounds for each in course])]


def _turns(lasts: int | None) -> range:
    """From now until one after it ends."""
    return range(min(lasts + 1 if lasts else UNCOUNTED_TURNS, MOST_TURNS) + 1)


def _table(t: Translator, game: str, gauges: _Gauges, *pair: Any) -> Table:
    rows = [TableRow([t(f"trial.{key}"), *map(gauge, pair)]) for key, gauge in gauges.items()]
    columns = [t("house.sample"), t("trial.without"), t("trial.with")]
    return Table(t(f"trial.{game}"), columns, "lrr", rows)


def _course(t: Translator, what: str, values: list[int]) -> list[Block]:
    start, last = values[0], len(values) - 1
    series = {"line-0": [(0, start), (last, start)], "line-1": list(enumerate(values))}
    readings = {
        turn: t("trial.reading", turn=turn, n=n, without=start) for turn, n in enumerate(values)
    }
    chart = line_chart(t, (t("timeline.turn"), t(f"trial.{what}")), series, readings, last)
    return [chart, Legend([Key("line-0", t("trial.without")), Key("line-1", t("trial.with"))])]
