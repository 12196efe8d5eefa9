"""Turns a widget's stored output into the element that the page's script mounts it on."""

import json
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import Any, ClassVar

from docutils import nodes

from hqwidgets.runtime import wire
from hqwidgets.runtime.session import Session
from hqwidgets.ui.html import as_html


class ExampleRenderer:
    """A MyST-NB plugin, found through the `myst_nb.mime_renderers` entry point."""

    mime_priority_overrides: ClassVar[Sequence[tuple[str, str, int]]] = [
        ("html", wire.MIME_TYPE, 1)
    ]

    @staticmethod
    def handle_mime(_renderer: object, data: Any, _inline: bool) -> list[nodes.Element] | None:
        """The mount element for our MIME type, and `None` for any other."""
        if data.mime_type != wire.MIME_TYPE:
            return None
        return [nodes.raw("", mount_element(data.string), format="html")]


def mount_element(stored: str) -> str:
    """The example as text, and its state and view for the script that brings it to life."""
    return mounted(replace(wire.restore(json.loads(stored)["state"]), on_page=True))


def mounted(session: Session[Any]) -> str:
    """The same for a session that no notebook holds."""
    payload = wire.dumps(session).replace("<", "\\u003c")
    folds = ' data-figure="folded"' * session.folds
    return (
        f'<div class="hq" data-hq-widget="{session.widget}" data-hq-state="loading"{folds}>'
        f'<script type="application/json">{payload}</script>'
        f'<div class="hq-static"><p class="hq-caption">{escape(session.caption)}</p>'
        f"{as_html(session.blocks)}</div></div>"
    )
