"""How a resolved blow is shown: its sum, its dice and its effects."""

from collections.abc import Collection

from hqwidgets.locales import Translator
from hqwidgets.resolver.hq2 import Blow, Row, Rules, Tally
from hqwidgets.resolver.hq2.criticals import HEAVY_DAMAGE_SKULLS
from hqwidgets.resolver.hq2.die import Face
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.ui.blocks import Block, Key, Legend, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.trays import dice_tray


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
    """A row's effect in a word or two, or in the BM's own words, with whatever it inflicts."""
    return _with_inflicted(t, row, _own_words(row) or t(f"effect.{row.effect}"))


def _own_words(row: Row) -> str:
    return row.text if row.effect == "custom" and row.text.strip() else ""


def _only_inflicts(row: Row) -> bool:
    return row.effect == "custom" and not _own_words(row)


def _with_inflicted(t: Translator, row: Row, name: str) -> str:
    if row.inflicts is None:
        return name
    key = "own.row-alone" if _only_inflicts(row) else "own.row-and"
    return t(key, row=name.removesuffix("."), name=row.inflicts.name)


def _row_kind(t: Translator, row: Row) -> str:
    """The same with none of the BM's sentences, to follow "Critical:"."""
    return _with_inflicted(t, row, t(f"effect.{row.effect}").lower())


def effect_text(t: Translator, row: Row, rules: Rules) -> str:
    """What a row's effect does."""
    key = f"heavy-damage-{rules.heavy_damage}" if row.effect == "heavy-damage" else row.effect
    text = _own_words(row) or t(f"effect-text.{key}", skulls=HEAVY_DAMAGE_SKULLS)
    if row.inflicts is None:
        return text
    inflicts = t("own.inflicts-told", name=row.inflicts.name)
    return inflicts if _only_inflicts(row) else f"{text} {inflicts}"


def effects(t: Translator, blow: Blow) -> list[str]:
    """The blow's critical and its fumble, by name."""
    rows = {"blow.critical": blow.critical, "blow.fumble": blow.fumble}
    return [t(key, name=_row_kind(t, row)) for key, row in rows.items() if row]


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
