"""How a resolved blow is shown: its sum, its dice and its effects."""

from collections.abc import Collection

from hqwidgets.locales import Translator
from hqwidgets.panels.blocks import Block, DiceTray, Key, Legend, Note
from hqwidgets.panels.ui import Ui
from hqwidgets.resolver.dice.runs import longest_run
from hqwidgets.resolver.hq2 import Blow, Row, Rules, Tally
from hqwidgets.resolver.hq2.criticals import HEAVY_DAMAGE_SKULLS
from hqwidgets.resolver.hq2.die import FACES, Face, Roll
from hqwidgets.resolver.hq2.rule_ids import Rule


def hits_label(t: Translator, hits: int, faces: Collection[Face]) -> str:
    """As in "27 skulls", or "27 hits" when other faces count too."""
    return t("blow.skulls" if len(faces) == 1 else "blow.hits", n=hits)


def _blocks_label(t: Translator, blow: Blow) -> str:
    return t("blow.blocks" if "skull" in blow.defence.faces else "blow.shields", n=blow.blocks)


def working(t: Translator, blow: Blow) -> str:
    """The whole sum up to its result, such as "27 skulls - 2 shields =" in proper signs."""
    text = hits_label(t, blow.hits, blow.attack.faces)
    if blow.sum.extra_skulls:
        text = f"{text} + {t.number(blow.sum.extra_skulls)}"
    if blow.sum.skull_value > 1:
        text = f"({text})" if blow.sum.extra_skulls else text
        text = f"{text} × {blow.sum.skull_value}"
    text = f"{text} − {_blocks_label(t, blow)}"
    if blow.margin < 0:
        return f"{text}:"
    if blow.sum.multiplier > 1:
        text = f"({text}) × {t.number(blow.sum.multiplier)}"
    return f"{text} ="


def result(t: Translator, blow: Blow) -> str:
    """What follows `working`."""
    return t("blow.no-damage") if blow.margin < 0 else t("blow.damage", n=blow.damage)


def dice_tray(
    t: Translator,
    title: str,
    summary: str,
    roll: Roll,
    scoring: tuple[Face, ...],
    *,
    trigger: Face | None = None,
    cancelled: int = 0,
    forfeited: int = 0,
) -> DiceTray:
    """One side's dice: the first `cancelled` hits struck out, and the run of `trigger` marked."""
    if isinstance(roll, Tally):
        faces, run = scoring * roll.scored if len(scoring) == 1 else (), range(0)
        summary = description = f"{summary} · {t('blow.counted')}"
    else:
        faces, run = roll, longest_run(roll, trigger)
        names = {face: t(f"a-face.{face}") for face in FACES}
        description = t("blow.in-order", faces=", ".join(map(names.__getitem__, faces)))
        if trigger:
            summary = f"{summary} · {t('blow.run', run=len(run))}"
    kept = len(faces) - forfeited
    marks = "".join("+" if face in scoring and at < kept else "-" for at, face in enumerate(faces))
    letters = "".join(face[0] for face in faces)
    return DiceTray(
        title,
        summary,
        description,
        letters,
        marks.replace("+", "x", cancelled),
        (run.start, run.stop),
    )


def trays(t: Translator, blow: Blow, rules: Rules) -> list[Block]:
    """The attack dice and the defence dice. A defence run matters only where fumbles do."""
    return [
        dice_tray(
            t,
            t("blow.attack"),
            hits_label(t, blow.hits, blow.attack.faces),
            blow.rolls.attack,
            blow.attack.faces,
            trigger=rules.critical_face,
            cancelled=blow.cancelled,
        ),
        dice_tray(
            t,
            t("blow.defence"),
            _blocks_label(t, blow),
            blow.rolls.defence,
            blow.defence.faces,
            trigger=rules.fumble_face if rules.criticals else None,
            forfeited=blow.forfeitable if blow.rolls.forfeit else 0,
        ),
    ]


def dice_legend(t: Translator) -> Legend:
    """What the marks on the dice mean."""
    marks = ("scores", "cancelled", "idle", "run")
    return Legend([Key(mark, t(f"blow.key-{mark}")) for mark in marks])


def effect_name(t: Translator, row: Row) -> str:
    """A row's effect in a word or two, or in the BM's own words."""
    return row.text if row.effect == "custom" and row.text.strip() else t(f"effect.{row.effect}")


def effect_text(t: Translator, row: Row, rules: Rules) -> str:
    """What a row's effect does."""
    if row.effect == "heavy-damage":
        return t(f"effect-text.heavy-damage-{rules.heavy_damage}", skulls=HEAVY_DAMAGE_SKULLS)
    return (
        row.text if row.effect == "custom" and row.text.strip() else t(f"effect-text.{row.effect}")
    )


def critical_note(ui: Ui, blow: Blow, rules: Rules) -> Note | None:
    """The blow's critical, if it has one."""
    if blow.critical is None:
        return None
    lead = ui.t("blow.critical", name=ui.t(f"effect.{blow.critical.effect}").lower())
    text = effect_text(ui.t, blow.critical, rules)
    return ui.note(text, lead=lead, tone="notice", rule=Rule.CRITICALS)


def fumble_note(ui: Ui, blow: Blow, rules: Rules) -> Note | None:
    """The blow's fumble, if it has one."""
    if blow.fumble is None:
        return None
    lead = ui.t("blow.fumble", name=ui.t(f"effect.{blow.fumble.effect}").lower())
    text = effect_text(ui.t, blow.fumble, rules)
    if blow.fumble.effect == "lost-balance" and isinstance(blow.rolls.defence, Tally):
        text = f"{text} {ui.t('blow.order-unknown')}"
    return ui.note(text, lead=lead, tone="notice", rule=Rule.FUMBLES)
