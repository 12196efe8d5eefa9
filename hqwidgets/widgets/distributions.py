"""Shows a `Distribution` as a chart, wherever it is the result of a cell."""

from hqwidgets.locales import translator
from hqwidgets.locales.language import language
from hqwidgets.resolver.dice import Distribution
from hqwidgets.stills import illustrated
from hqwidgets.ui.charts import odds_chart


def as_chart(odds: Distribution) -> str:
    """A picture, under a sentence that sums it up."""
    t = translator(language())
    summary = t("site.distribution", low=min(odds), high=max(odds), mean=odds.mean)
    chart = odds_chart(t, summary, odds, reading=lambda _: "", mark=lambda _: "")
    return illustrated([chart])
