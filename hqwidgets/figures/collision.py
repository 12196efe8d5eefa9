"""The figure of a melee collision."""

from hqwidgets.figures.rolling import pairing, roll_button, unrolled
from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.collision import SIDES, Collision
from hqwidgets.resolver.hq2.collision import Clash
from hqwidgets.ui.blocks import Answer, Block, Group, Slider
from hqwidgets.ui.builder import Ui, View, in_columns
from hqwidgets.ui.charts import meter

MOST_ATTACKS = 3


def clashes(ui: Ui, collision: Collision) -> View:
    """Skulls strike out skulls, and an attack with nothing against it lands in full."""
    t, exchange, fighters = ui.t, collision.exchange, collision.fighters
    sliders = [
        Slider(side, t(f"collision.attacks.{side}"), None, n, 1, max(n, MOST_ATTACKS), "pace")
        for side, n in ((side, each.attacks_per_turn) for side, each in fighters.items())
    ]
    controls = [Group("fields", sliders), roll_button(ui)]
    if not exchange.clashes:
        return in_columns(controls, [unrolled(t)])
    bodies = dict(zip(SIDES, exchange.bodies, strict=True))
    dead = [t("collision.falls", who=side) for side, left in bodies.items() if not left]
    meters = [
        meter(t, t(f"collision.{side}"), left, fighters[side].body, "bad")
        for side, left in bodies.items()
    ]
    return in_columns(
        [
            *controls,
            Answer(dead[0] if dead else t("collision.both-stand")),
            Group("fields", meters),
        ],
        [_clash(t, clash, n) for n, clash in enumerate(exchange.clashes, 1)],
    )


def _clash(t: Translator, clash: Clash, n: int) -> Block:
    first, second = clash.points
    hurt = [
        t("collision.takes", who=who, n=taken)
        for who, taken in zip(SIDES, clash.taken, strict=True)
        if taken
    ]
    [result] = hurt or [t("collision.unhurt")]
    score = t("collision.score", first=first, second=second)
    return pairing(
        f"{score}. {result}",
        "s" * first,
        "s" * second,
        t.number(abs(first - second)),
        strikes_back=True,
        title=t("collision.alone") if clash.unopposed else t("collision.numbered", n=n),
        result=result.removesuffix("."),
    )


FIGURES = {"clashes": lambda ui, panel: [*clashes(ui, panel), *panel.remarks(ui)]}
