"""An example as the end of a URL: a document, deflated, in URL-safe base64. It is only data."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import fields, replace
from typing import Any

from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.house_rules import without_secrets
from hqwidgets.runtime.catalogue import PANELS
from hqwidgets.storage import envelope
from hqwidgets.storage.codec import damaged, decode, encode
from hqwidgets.ui.panel import Panel

LARGEST = 4 * envelope.MEGABYTE  # once inflated


def packed(panel: Any) -> tuple[str, list[str]]:
    """The link's data, and what was left out of it."""
    shared, left_out = panel.shared()
    rules = without_secrets(shared.rules)
    if rules != shared.rules:
        shared, left_out = replace(shared, rules=rules), [*left_out, "secret-tables"]
    text = envelope.sealed(
        {"widget": type(shared).__name__, "example": encode(lasting(shared))}
    ).encode()
    envelope.check_size(len(text), LARGEST)
    data = urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    return data, list(dict.fromkeys(left_out))


def lasting(panel: Panel) -> Panel:
    """With each `passing` field at its default, which is never stored."""
    changes = {
        each.name: each.default if "passing" in each.metadata else lasting(part)
        for each in fields(panel)
        if isinstance(part := getattr(panel, each.name), Panel) or "passing" in each.metadata
    }
    return evolved(panel, **changes)


def unpacked(data: str) -> Panel:
    """The example in a link."""
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(data + "=="), LARGEST)
    except (ValueError, zlib.error):
        raise damaged() from None
    if not inflater.eof:
        raise damaged()
    body = envelope.opened(text)
    if not isinstance(widget := body.get("widget"), str) or widget not in PANELS:
        raise damaged("widget")
    return decode(PANELS[widget], body.get("example"))
