"""The figures of attacks a turn, bare hands and martial arts."""

from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.panels.hq2.style_chart import LEAST_SPAN
from hqwidgets.ui.blocks import Answer, Group, Slider, Stat, Stats
from hqwidgets.ui.builder import Ui, View, in_columns
from hqwidgets.ui.drawings import Bunch, Bunches

MOST_LEVEL = 20
MOST_EXTRA = 2
MOST_WEAPON_ATTACKS = 3
MOST_RANK = 8


def attacks(ui: Ui, fighter: MartialArts) -> View:
    """A column of swords for each attack of one's own, and a row for each of the weapon's."""
    t, count = ui.t, fighter.scores["both"].attacks
    sources = {
        "first": 1,
        "level": count.steps[0].numbers["gained"],
        "techniques": fighter.techniques,
        "haste": fighter.haste,
    }
    bunches = [
        Bunch(t(f"source.{name}"), f"{'+' * (name != 'first')}{n}", "a", n, count.weapon)
        for name, n in sources.items()
        if isinstance(n, int) and n
    ]
    weapon = ui.slider("weapon_attacks", t("source.weapon"), 1, MOST_WEAPON_ATTACKS)
    extras = [ui.slider("haste", t("source.haste"), 0, MOST_EXTRA)]
    return in_columns(
        [
            ui.slider("level", t(f"source.level-{fighter.warrior}"), 1, MOST_LEVEL),
            Group("fields", [*extras, weapon] if fighter.weapons else extras),
        ],
        [
            Answer(t("martial.attacks", n=count.total), f"{count.own} × {count.weapon} ="),
            Bunches(bunches),
        ],
    )


def unarmed(ui: Ui, fighter: MartialArts) -> View:
    """The level card's dice, once over for each rank."""
    t, (attack, defence, _) = ui.t, fighter.scores["arts"]
    scores = {"attack": (attack, "A"), "defence": (defence, "D")}
    card = [
        Stat(t(f"martial.base_{role}"), f"{t.number(score.base)}{letter}")
        for role, (score, letter) in scores.items()
    ]
    bunches = [
        Bunch(
            f"{t.number(score.total)}{letter}",
            f"{t.number(score.base)} × {score.multiplier}",
            "d",
            score.base,
            score.multiplier,
        )
        for score, letter in scores.values()
        if score.base
    ]
    return in_columns(
        [
            Group("card", [Stats(card)], title=t("martial.card"), tone="notice"),
            ui.slider("rank", t("martial.arts-rank"), 1, MOST_RANK),
        ],
        [Bunches(bunches)],
    )


def arts(ui: Ui, fighter: MartialArts) -> View:
    """The attack of each type as the weapon grows, with the monk's saw-tooth."""
    t, scores = ui.t, fighter.scores
    attack, bonus = scores["both"].attack, sum(fighter.weapons)
    slider = Slider("bonus", t("martial.bonus"), None, bonus, 0, max(bonus, LEAST_SPAN), "wield")
    answer = Answer(
        f"{t.number(attack.total)}A",
        f"{t(f'style.{fighter.style}')}: {attack.base} × {attack.multiplier} + {bonus} =",
        " · ".join(
            f"{t(f'martial.{way}')}: {t.number(scores[way].attack.total)}A"
            for way in ("arts", "weapons")
        ),
    )
    return in_columns([slider, answer], fighter.chart(t))


FIGURES = {"attacks": attacks, "unarmed": unarmed, "arts": arts}
