"""Controls that put a copy of an effect, a weapon or a piece of armour in a field.

An option's value is the copy itself, written out, and the control's field ends in what kind it is.
`runtime.dispatch` has it `read` back, so a panel needs no action for it.
"""

import json
from collections.abc import Mapping
from typing import Any

from hqwidgets.panels.effects import starters
from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.storage.codec import damaged, decode, encode
from hqwidgets.ui import paths
from hqwidgets.ui.blocks import Choice, Option
from hqwidgets.ui.builder import Ui

_KINDS: dict[str, Any] = {
    "hq2-effect": hq2.Effect,
    "pq-effect": pq.Effect,
    "weapon": hq2.Weapon,
    "armour": hq2.Armour,
}


def effect(
    ui: Ui, name: str, label: str, rules: hq2.Rules | pq.Rules, *, optional: bool = True
) -> Choice:
    """One of the effects that are `offered`, or none. For a field that is a tuple, any of them."""
    labels = {each: starters.label(ui.t, rules, each) for each in starters.offered(ui.t, rules)}
    kind = "hq2-effect" if isinstance(rules, hq2.Rules) else "pq-effect"
    return _choice(ui, name, label, kind, labels, optional=optional)


def weapon(ui: Ui, name: str, label: str, rules: hq2.Rules, *, optional: bool = True) -> Choice:
    """The same for the GM's weapons."""
    labels = {each: each.name for each in rules.weapons}
    return _choice(ui, name, label, "weapon", labels, optional=optional)


def armour(ui: Ui, name: str, label: str, rules: hq2.Rules, *, optional: bool = True) -> Choice:
    """The same for the GM's armour."""
    labels = {each: each.name for each in rules.armour}
    return _choice(ui, name, label, "armour", labels, optional=optional)


def _choice(
    ui: Ui, name: str, label: str, kind: str, labels: Mapping[Any, str], *, optional: bool
) -> Choice:
    """A copy that is held stands for its namesake, and is listed even if it is no longer kept."""
    held = paths.read(ui.panel, name)
    is_many = isinstance(held, tuple)
    chosen = held if is_many else (held,) if held else ()
    listed = {each.name: (each, text) for each, text in labels.items()}
    for copy in (each for each in chosen if each.name or not is_many):
        unnamed = ui.t("wording.plain", n=getattr(copy, "bonus", 0))
        listed[copy.name] = copy, labels.get(copy, copy.name or unnamed)
    options = [
        Option(json.dumps(encode(each), ensure_ascii=False), text, each in chosen)
        for each, text in listed.values()
    ]
    none = [Option(None, ui.t("wording.none"), not chosen)] * (optional and not is_many)
    error = next((typo.message for typo in ui.typos if typo.field == ui.prefix + name), None)
    field = f"{ui.prefix}{name}:{kind}"
    return Choice(field, label, error, [*none, *options], "many" if is_many else "menu")


def read(message: Mapping[str, Any]) -> Mapping[str, Any]:
    """A message from one of these controls, with the copy in it. Any other is left as it is."""
    verb = "flip" if "flip" in message else "set"
    field, _, kind = str(message.get(verb)).partition(":")
    if kind not in _KINDS:
        return message
    if (value := message.get("value")) is not None:
        try:
            value = decode(_KINDS[kind], json.loads(value))
        except (TypeError, json.JSONDecodeError):
            raise damaged(field) from None
    return {**message, verb: field, "value": value}
