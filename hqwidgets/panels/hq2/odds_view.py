"""How the odds of an attack are shown."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.blow_view import effect_name
from hqwidgets.resolver.hq2 import Effect, Row
from hqwidgets.resolver.hq2.criticals import bands
from hqwidgets.resolver.hq2.die import Face
from hqwidgets.resolver.hq2.odds import BlowOdds, row_odds
from hqwidgets.ui.blocks import Block, Key, Legend, Note, Stat, Stats, Table, TableRow
from hqwidgets.ui.charts import ChartMode, odds_chart, span_label


def damage_stats(
    t: Translator, odds: BlowOdds, body: int, inflicts: Sequence[Effect] = ()
) -> Stats:
    """The mean, and the chances of hurting, of killing, and of what a weapon `inflicts`."""
    return Stats(
        [
            Stat(t("odds.mean"), t.decimal(odds.damage.mean, 1)),
            Stat(t("odds.any"), t.percent(odds.damage.at_least(1))),
            Stat(t("odds.kill", body=body), t.percent(odds.kill(body))),
            *(
                Stat(t("own.lives-with", name=e.name), t.percent(odds.hurts(body)))
                for e in inflicts
            ),
        ]
    )


@lru_cache(maxsize=256)  # a roll draws the same bars again
def _reading(t: Translator, odds: BlowOdds, span: range) -> str:
    exactly, at_least = odds.damage.between(span[0], span[-1]), odds.damage.at_least(span[0])
    return t(
        "odds.bar", damage=span_label(t, span), low=span[0], exactly=exactly, at_least=at_least
    )


def damage_chart(
    t: Translator, odds: BlowOdds, body: int, mode: ChartMode, rolled: int | None
) -> list[Block]:
    """The chart of damage, and where the damage that was `rolled` fell in it."""
    damage = odds.damage

    chart = odds_chart(
        t,
        t("odds.axis"),
        damage,
        reading=partial(_reading, t, odds),
        mark=lambda span: "bad" if span[0] >= body else "",
        mode=mode,
        outcome=rolled,
    )
    keys = [Key("bad", t("odds.key-kill"))] if any(bar.mark for bar in chart.bars) else []
    if rolled is None:
        return [chart, Legend(keys)]
    if rolled == 0:
        fell = t("odds.fell-zero", chance=damage.between(0, 0))
    else:
        fell = t("odds.fell", damage=rolled, chance=damage.at_least(rolled))
    return [chart, Legend([Key("pointer", t("odds.key-roll")), *keys]), Note(fell)]


def band_label(t: Translator, row: Row, takeover: int | None) -> str:
    """The runs that read this row."""
    return span_label(t, range(row.run, takeover)) if takeover else t("odds.or-more", run=row.run)


def row_chances(
    t: Translator, caption: str, dice: int, face: Face, rows: Sequence[Row], *, lit: Collection[int]
) -> Table:
    """The chance of each critical or fumble, with the rows whose length is in `lit` marked."""
    chances = row_odds(dice, face, rows)
    lines = [
        TableRow(
            [band_label(t, row, takeover), effect_name(t, row), t.percent(chances[row])],
            lit=row.run in lit,
        )
        for row, takeover in bands(rows)
    ]
    return Table(caption, [t("odds.run"), t("odds.effect"), t("odds.chance")], "llr", lines)
