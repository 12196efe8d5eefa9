"""An effect, a weapon or a piece of armour as rules text."""

from hqwidgets.locales import Translator
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.effects import OwnEffect
from hqwidgets.ui import builder
from hqwidgets.ui.blocks import Key

# The fields of each game's effects that do something, in the order in which they are told.
DEEDS: dict[type, tuple[str, ...]] = {
    hq2.Effect: ("drain", "attack", "defence", "movement", "attacks", "stuns"),
    pq.Effect: ("wounds", "attack", "defence", "advantage", "disadvantage", "stuns"),
}


def sentence(t: Translator, kept: OwnEffect | hq2.Weapon | hq2.Armour) -> str:
    """What it does, without its name. Gear that does nothing has no sentence."""
    if isinstance(kept, OwnEffect):
        return _effect(t, kept)
    return _weapon(t, kept) if isinstance(kept, hq2.Weapon) else _armour(t, kept)


def heading(t: Translator, kept: OwnEffect | hq2.Weapon | hq2.Armour) -> str:
    """Its name, to stand before its sentence."""
    return t("wording.secret" if getattr(kept, "secret", None) else "wording.name", name=kept.name)


def chip(t: Translator, effect: OwnEffect) -> Key:
    """Its name, and the turns that are left."""
    counted = t("wording.chip", name=effect.name, turns=effect.turns) if effect.turns else None
    return Key("effect", counted or effect.name)


def _effect(t: Translator, effect: OwnEffect) -> str:
    game = "hq2" if isinstance(effect, hq2.Effect) else "postquimeria"
    deeds = [
        t(f"wording.{game}.{name}{'-less' if n < 0 else ''}", n=abs(n))
        for name in DEEDS[type(effect)]
        if (n := int(getattr(effect, name)))
    ]
    span = t("wording.for", turns=effect.turns) if effect.turns else t("wording.until")
    return t("wording.effect", span=span, deeds=t.listed(deeds or [t("wording.label")]))


def _weapon(t: Translator, weapon: hq2.Weapon) -> str:
    odd = ("attacks", "piercing", "also_hits", "skull_value", "extra_skulls", "doublings")
    changed = [name for name in odd if getattr(weapon, name) != getattr(hq2.Weapon(), name)]
    told = ["bonus", *changed] if weapon.bonus else changed
    text = _gear(t, [t(f"wording.weapon.{name}", n=getattr(weapon, name)) for name in told])
    if effect := weapon.inflicts:
        return t("wording.inflicts", weapon=text, name=effect.name).strip()
    return text


def _armour(t: Translator, armour: hq2.Armour) -> str:
    told = [name for name in ("bonus", "also_blocks") if getattr(armour, name)]
    return _gear(t, [t(f"wording.armour.{name}", n=getattr(armour, name)) for name in told])


def _gear(t: Translator, deeds: list[str]) -> str:
    return builder.sentence(t("wording.gear", deeds=t.listed(deeds))) if deeds else ""
