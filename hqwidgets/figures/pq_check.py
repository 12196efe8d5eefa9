"""The figures of three d20: which is kept, a check, and an opposed roll."""

from dataclasses import replace

from hqwidgets.figures import pq_parts as parts
from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria.skill_check import SkillCheck
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.dice import Distribution
from hqwidgets.resolver.postquimeria.rolling import D20, SUCCESS, die_odds, keep_for
from hqwidgets.ui.blocks import Block, Group, Key, Legend, Stat, Stats
from hqwidgets.ui.builder import Ui, View, in_columns
from hqwidgets.ui.charts import fixed_chart
from hqwidgets.ui.drawings import Strip

MOST_SCORE = 10
MOST_AGILITY = 5


def middle(ui: Ui, panel: SkillCheck) -> View:
    """The middle die of three, on the curve that it makes."""
    roll = next(iter(panel.checks), None)
    return in_columns([parts.thrown(ui, roll)], [_curve(ui.t, panel)])


def advantage(ui: Ui, panel: SkillCheck) -> View:
    """The pick moves to one end of the three, and the curve leans with it."""
    t, roll = ui.t, next(iter(panel.checks), None)
    boxes = Group("fields", [ui.toggle(n, t(f"pq.{n}")) for n in ("disadvantage", "advantage")])
    odds = _odds(panel)
    stats = [
        Stat(t("pq-figure.average"), t.decimal(odds.mean, 1)),
        Stat(t("odds.or-more", run=SUCCESS), t.percent(odds.at_least(SUCCESS))),
    ]
    return in_columns([boxes, parts.thrown(ui, roll), Stats(stats)], [_curve(t, panel)])


def check(ui: Ui, panel: SkillCheck) -> View:
    """The sum against 11, and how much of the time it gets there."""
    if panel.rival is not None:
        return opposed(ui, panel)
    t, roll = ui.t, next(iter(panel.checks), None)
    sliders = [ui.slider(n, t(f"check.{n}"), 0, MOST_SCORE) for n in ("skill", "difficulty")]
    passes = _odds(panel).at_least(panel.needed)
    shares = (("harmless", t("check.failed"), 1 - passes), ("wound", t("check.passed"), passes))
    shown: View = [parts.thrown(ui, roll)]
    if roll:
        terms = {"skill": panel.skill, "bonus": panel.bonus, "difficulty": panel.difficulty}
        verdict = panel.answer(ui)
        against = t("pq-figure.reaches" if roll.passed else "pq-figure.short", n=SUCCESS)
        shown += [parts.added(t, roll, verdict.tone, **terms), replace(verdict, working=against)]
    odds = Strip(t("pq-figure.needs", n=panel.needed), parts.shares(t, shares))
    return in_columns([*sliders, odds], shown)


def opposed(ui: Ui, panel: SkillCheck) -> View:
    """Two rolls side by side, and the higher total goes first."""
    if panel.rival is None:
        return check(ui, panel)
    t, leads = ui.t, pq.opposed_odds(panel.skill, panel.rival)
    sliders = [
        ui.slider(n, t(f"check.agility-{n}"), -MOST_AGILITY, MOST_AGILITY)
        for n in ("skill", "rival")
    ]
    shares = (
        ("wound", t("check.first"), leads.at_least(1)),
        ("wasted", t("check.tie"), leads.between(0, 0)),
        ("bad", t("check.second"), 1 - leads.at_least(0)),
    )
    best = max((each.total for each in panel.checks), default=0)
    sides = zip(("yours", "rivals"), panel.checks, (panel.skill, panel.rival), strict=False)
    cards = [
        Group(
            "card",
            [parts.dice(t, roll.steps), parts.added(t, roll, "plain", agility=agility)],
            t(f"check.{whose}"),
            "notice" if roll.total == best else "plain",
        )
        for whose, roll, agility in sides
    ]
    odds = Strip(t("check.opposed-caption"), parts.shares(t, shares))
    legend = Legend([Key(mark, name) for mark, name, _ in shares])
    verdict = Group("row", [replace(panel.answer(ui), working=""), parts.thrown(ui, None)])
    return in_columns([Group("fields", sliders), odds, legend], [Group("fields", cards), verdict])


def _odds(panel: SkillCheck) -> Distribution:
    """An opposed roll always keeps the middle die."""
    keep = keep_for(advantage=panel.advantage, disadvantage=panel.disadvantage)
    return die_odds(keep if panel.rival is None else "middle")


def _curve(t: Translator, panel: SkillCheck) -> Block:
    kept = panel.checks[0].kept if panel.dice else None
    return fixed_chart(t, t("check.axis"), _odds(panel), D20, mark=lambda _: "", outcome=kept)


FIGURES = {"middle": middle, "advantage": advantage, "check": check, "opposed": opposed}
