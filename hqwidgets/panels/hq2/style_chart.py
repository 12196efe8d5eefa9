"""Attack against weapon bonus, for the three types of martial arts."""

from hqwidgets.locales import Translator
from hqwidgets.resolver import limits
from hqwidgets.resolver.hq2 import martial_attack
from hqwidgets.resolver.hq2.martial_arts import BONUS_PER_RANK, STYLES
from hqwidgets.ui.blocks import Block, Key, Legend
from hqwidgets.ui.charts import line_chart, round_step

LEAST_SPAN = 60
MOST_POINTS = 100
MARKS = {"A": "line-3", "B": "line-0", "C": "line-2"}


def style_chart(t: Translator, base: int, rank: int, bonus: int, *, marked: bool) -> list[Block]:
    """Each type's attack with one weapon of each bonus, and the present `bonus` if `marked`."""
    span = min(limits.DICE, max(LEAST_SPAN, bonus + -bonus % BONUS_PER_RANK))
    tips = range(BONUS_PER_RANK, min(span, rank * BONUS_PER_RANK) + 1, BONUS_PER_RANK)
    samples = {*range(0, span + 1, round_step(span, MOST_POINTS)), min(bonus, span)}
    bonuses = sorted(samples | {*tips} | {tip - 1 for tip in tips})
    attacks = {
        each: {style: martial_attack(base, rank, style, [each]).total for style in STYLES}
        for each in bonuses
    }
    series = {MARKS[style]: [(each, attacks[each][style]) for each in bonuses] for style in STYLES}
    readings = {each: t("martial.reading", bonus=each, **attacks[each]) for each in bonuses}
    return [
        line_chart(
            t,
            (t("martial.x-axis"), t("roller.attack")),
            series,
            readings,
            bonus if marked else None,
        ),
        Legend([Key(MARKS[style], t(f"style.{style}")) for style in STYLES]),
    ]
