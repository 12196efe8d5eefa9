from hypothesis import given
from hypothesis import strategies as st

from hqwidgets.resolver import hq2
from hqwidgets.ui.charts import MOST_BARS, bins


@given(st.integers(0, 400), st.integers(0, 300), st.integers(1, 4), st.integers(0, 3), st.data())
def test_bars_fit_a_phone_and_hold_the_roll_and_nearly_all_the_odds(a, d, value, doublings, data):
    odds = hq2.damage_odds(a, d, skull_value=value, doublings=doublings)
    rolled = data.draw(st.sampled_from(list(odds)))
    spans = bins(odds, rolled)
    assert len(spans) <= MOST_BARS + 1
    assert sum(rolled in span for span in spans) == 1
    assert 0.999 <= sum(odds.between(span[0], span[-1]) for span in spans) <= 1
