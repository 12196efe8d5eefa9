"""Turns a widget's stored output into the element that the page's script mounts it on."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape
from typing import Any, ClassVar

from docutils import nodes

from hqwidgets.runtime import dispatch, parcels, wire
from hqwidgets.runtime.session import Session
from hqwidgets.storage.shelf import Shelf
from hqwidgets.ui.html import as_html


class ExampleRenderer:
    """A MyST-NB plugin, found through the `myst_nb.mime_renderers` entry point."""

    mime_priority_overrides: ClassVar[Sequence[tuple[str, str, int]]] = [
        ("html", wire.MIME_TYPE, 1)
    ]

    @staticmethod
    def handle_mime(renderer: Any, data: Any, _inline: bool) -> list[nodes.Element] | None:
        """The mount element for our MIME type, and `None` for any other."""
        if data.mime_type != wire.MIME_TYPE:
            return None
        start = renderer.renderer.sphinx_env.config.hq_printing.start
        node = nodes.raw("", mount_element(data.string, start), format="html")
        if live := json.loads(data.string).get("live"):
            node["hq_fault"] = live["fault"]  # for `cells` to check
        return [node]


def mount_element(stored: str, start: Mapping[str, str] | None = None) -> str:
    """The example as text, and its state and view for the script that brings it to life.

    It is drawn as for a reader with the shelf `start`, so that it does not change under them.
    """
    example = json.loads(stored)
    if live := example.pop("live", None):
        named = f' data-hq-live="{escape(live["name"])}"'
        return _element(parcels.as_text(example), example["view"], live["html"], named)
    session = replace(wire.restore(example["state"]), on_page=True)
    return mounted(dispatch.recalled(session, Shelf(start)) if start else session)


def mounted(session: Session[Any]) -> str:
    """The same for a session that no notebook holds."""
    return _element(wire.dumps(session), session.view(), as_html(session.blocks))


def _element(payload: str, view: Mapping[str, Any], html: str, attributes: str = "") -> str:
    payload = payload.replace("<", "\\u003c")
    attributes += ' data-figure="folded"' * view["folds"]
    return (
        f'<div class="hq" data-hq-widget="{view["widget"]}" data-hq-state="loading"{attributes}>'
        f'<script type="application/json">{payload}</script>'
        f'<div class="hq-static"><p class="hq-caption">{escape(view["caption"])}</p>'
        f"{html}</div></div>"
    )
