"""Sessions as JSON: what a notebook stores, what a page holds, and what the worker answers."""

import json
from collections.abc import Mapping
from typing import Any

from hqwidgets.panels.codec import decode, encode
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.panel import Panel
from hqwidgets.panels.session import Session

MIME_TYPE = "application/vnd.hqwidgets.example"
PANELS: dict[str, type[Panel]] = {panel.__name__: panel for panel in (DiceRoller,)}


def dumps(session: Session[Any]) -> str:
    """The session's state and its view, on one line."""
    state = {"widget": type(session.panel).__name__, **encode(session)}
    both = {"state": state, "view": session.view()}
    return json.dumps(both, ensure_ascii=False, separators=(",", ":"))


def restore(state: Mapping[str, Any]) -> Session[Panel]:
    """The session that `dumps` wrote `state` for."""
    rest = dict(state)
    panel = decode(PANELS[rest.pop("widget")], rest.pop("panel"))
    return decode(Session, rest | {"panel": panel})


def answer(request: str) -> str:
    """The worker's one job: from a state and a message to the next state and its view."""
    asked = json.loads(request)
    session = restore(asked["state"])
    return dumps(session.receive(asked["message"]) if asked.get("message") else session)
