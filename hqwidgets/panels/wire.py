"""Sessions as JSON: what a notebook stores, what a page holds, and what the worker answers."""

import json
from collections.abc import Mapping
from typing import Any

from hqwidgets.panels.codec import decode, encode
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.early_attack import EarlyAttack
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.panels.panel import Panel
from hqwidgets.panels.postquimeria.duel_replay import DuelReplay
from hqwidgets.panels.postquimeria.simultaneous_turn import SimultaneousTurn
from hqwidgets.panels.postquimeria.skill_check import SkillCheck
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.panels.session import Session

MIME_TYPE = "application/vnd.hqwidgets.example"
PANELS: dict[str, type[Panel]] = {
    panel.__name__: panel
    for panel in (
        *(Collision, DiceRoller, EarlyAttack, FacingBoard, MartialArts, WoundTimer),
        *(DuelReplay, SimultaneousTurn, SkillCheck, TableAttack),
    )
}

# The last state sent and its session: the next request usually brings that very state back.
_latest: list[tuple[object, Session[Any]]] = []


def dumps(session: Session[Any]) -> str:
    """The session's state and its view, on one line."""
    state = {"widget": type(session.panel).__name__, **encode(session)}
    _latest[:] = [(state, session)]
    both = {"state": state, "view": session.view()}
    return json.dumps(both, ensure_ascii=False, separators=(",", ":"))


def restore(state: Mapping[str, Any]) -> Session[Panel]:
    """The session that `dumps` wrote `state` for."""
    rest = dict(state)
    kind = PANELS[rest.pop("widget")]
    panels = {name: decode(kind, rest[name]) for name in ("panel", "untyped") if name in rest}
    return decode(Session, rest | panels)


def answer(request: str) -> str:
    """The worker's one job: from a state and a message to the next state and its view."""
    asked = json.loads(request)
    known = (session for state, session in _latest if state == asked["state"])
    session = next(known, None) or restore(asked["state"])
    return dumps(session.receive(asked["message"]) if asked.get("message") else session)
