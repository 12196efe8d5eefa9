"""An example as the end of a URL: a document, deflated, in URL-safe base64. It is only data."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from hqwidgets.panels.compare.pins import Pinning
from hqwidgets.resolver import Step
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.house_rules import without_secret_tables
from hqwidgets.resolver.library import rewritten, unstocked, without_secret_effects
from hqwidgets.runtime.catalogue import PANELS
from hqwidgets.storage import envelope
from hqwidgets.storage.codec import damaged, decode, encode
from hqwidgets.ui.panel import Panel

LARGEST = 4 * envelope.MEGABYTE  # once inflated


def packed(panel: Any) -> tuple[str, list[str]]:
    """The link's data, and what was left out of it."""
    shared, left_out = _public(panel)
    if isinstance(shared, Pinning):  # a pin stays behind whole, since its name may tell the secret
        secrets = [_public(each)[1] for each in shared.earlier]
        held = tuple(pin for pin, its in zip(shared.pins.held, secrets, strict=True) if not its)
        shared = evolved(shared, pins=replace(shared.pins, held=held))
        left_out += ["secret-pins"] * any(secrets)
    text = envelope.sealed({"widget": type(shared).__name__, "example": encode(shared)}).encode()
    envelope.check_size(len(text), LARGEST)
    data = urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    return data, list(dict.fromkeys(left_out))


def _public(panel: Any) -> tuple[Any, list[str]]:
    shared, left_out = panel.shared()
    shared = _unstocked(lasting(shared))
    if (rules := without_secret_tables(shared.rules)) != shared.rules:
        shared, left_out = replace(shared, rules=rules), [*left_out, "secret-tables"]
    if (bare := _without_secret_effects(shared)) is not shared:
        shared, left_out = lasting(bare), [*left_out, "secret-effects"]
    return shared, left_out


def _unstocked(panel: Any) -> Any:
    """Copies stand alone, so only the house rules themselves travel with their library."""
    parts = {f.name: p for f in fields(panel) if isinstance(p := getattr(panel, f.name), Panel)}
    inner = {name: _unstocked(part) for name, part in parts.items()}
    return evolved(panel, rules=unstocked(panel.rules), **inner)


def _without_secret_effects(panel: Any) -> Any:
    """An example drops whatever came of them, as after an edit. That edit must not name them."""
    if not (changes := _discreet(panel)):
        return panel
    edited = panel if panel.is_kept else panel.edited(**changes)
    return replace(edited, **_discreet(edited))


def _discreet(panel: Any) -> dict[str, Any]:
    """Each field that holds a secret effect or a step about one, without them."""

    def told(step: Any) -> Any:
        return None if step.numbers.get("secret") else step

    steps: Any = Step
    return {
        each.name: bare
        for each in fields(panel)
        for part in [getattr(panel, each.name)]
        if (bare := rewritten(without_secret_effects(part), steps, told)) is not part
    }


def lasting(panel: Panel) -> Panel:
    """With each `passing` field at its default, which is never stored."""
    changes = {
        each.name: each.default if "passing" in each.metadata else lasting(part)
        for each in fields(panel)
        if isinstance(part := getattr(panel, each.name), Panel) or "passing" in each.metadata
    }
    return evolved(panel, **changes)


def unpacked(data: str, kinds: Mapping[str, type[Panel]] = PANELS) -> Panel:
    """The example in a link, which must be of one of those `kinds`."""
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(data + "=="), LARGEST)
    except (ValueError, zlib.error):
        raise damaged() from None
    if not inflater.eof:
        raise damaged()
    body = envelope.opened(text)
    if not isinstance(widget := body.get("widget"), str) or widget not in kinds:
        raise damaged("widget")
    panel = decode(kinds[widget], body.get("example"))
    if isinstance(panel, Pinning):
        _ = panel.earlier  # which reads each pin
    return panel
