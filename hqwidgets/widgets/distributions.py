"""Shows a `Distribution` as a chart, wherever it is the result of a cell."""

import sys
from html import escape

from hqwidgets.locales import translator
from hqwidgets.locales.language import language
from hqwidgets.resolver.dice import Distribution
from hqwidgets.ui.charts import odds_chart, span_label


def as_chart(odds: Distribution) -> str:
    """HTML that brings its own styles, since a notebook may have loaded none of ours."""
    t = translator(language())
    summary = t("site.distribution", low=min(odds), high=max(odds), mean=odds.mean)
    chart = odds_chart(
        t,
        summary,
        odds,
        reading=lambda span: f"{span_label(t, span)}: {t.percent(odds.between(span[0], span[-1]))}",
        mark=lambda _: "",
    )
    bars = "".join(
        f'<span title="{escape(bar.reading)}" style="flex:1;min-width:0;height:{bar.height / 10}%;'
        'position:relative;background:#6d8cb8;print-color-adjust:exact">'
        f'<small style="position:absolute;top:100%;left:50%;translate:-50%">{bar.tick}</small>'
        "</span>"
        for bar in chart.bars
    )
    frame = "display:flex;gap:1px;align-items:end;height:120px;max-width:40em;margin:0 1.5em 2em 0"
    return (
        f"<div><p>{escape(summary)}</p><small>{escape(chart.top)}</small>"
        f'<div role="img" aria-label="{escape(summary)}" style="{frame}">{bars}</div></div>'
    )


def register() -> None:
    """Tell IPython, if this is a notebook."""
    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        shell.display_formatter.formatters["text/html"].for_type(Distribution, as_chart)
