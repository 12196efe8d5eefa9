"""Sessions as JSON: what a notebook stores, what a page holds, and what the worker answers."""

import json
from collections.abc import Mapping
from typing import Any

from hqwidgets.files.codec import decode, encode
from hqwidgets.files.libraries import LIBRARIES
from hqwidgets.files.shelf import NotFetchedError, Shelf
from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels import desk, errands
from hqwidgets.panels.catalogue import PANELS
from hqwidgets.panels.panel import Panel
from hqwidgets.panels.session import Session

MIME_TYPE = "application/vnd.hqwidgets.example"

# The last state sent and its session: the next request usually brings that very state back.
_latest: list[tuple[object, Session[Any]]] = []


def dumps(session: Session[Any], **more: object) -> str:
    """The session's state and its view, on one line."""
    state = {"widget": type(session.panel).__name__, **encode(session)}
    _latest[:] = [(state, session)]
    both = {"state": state, "view": session.view(), **more}
    return json.dumps(both, ensure_ascii=False, separators=(",", ":"))


def restore(state: Mapping[str, Any]) -> Session[Panel]:
    """The session that `dumps` wrote `state` for."""
    rest = dict(state)
    kind = PANELS[rest.pop("widget")]
    panels = {name: decode(kind, rest[name]) for name in ("panel", "untyped") if name in rest}
    return decode(Session, rest | panels)


def work(job: str) -> str:
    """One slice of a session's `job`."""
    asked = json.loads(job)
    if "errand" in asked:
        return errands.result_of(asked)
    return json.dumps(encode(decode(PANELS[asked["panel"]], asked["state"]).worked()))


def warm_up() -> None:
    """Do what every page would otherwise do first, for the worker's snapshot to hold."""
    for lang in LANGUAGES:
        translator(lang)
    for kind in PANELS.values():
        restore(json.loads(dumps(Session(kind())))["state"])


def answer(request: str) -> str:
    """What the worker calls: from a state and a message to the next state and its view.

    The request's `shelf` is what the page has read so far. If that is not enough, the answer is
    the keys that it `needs`. Otherwise it also holds the shelf's `Outbox`. The worker itself deals
    with an answer that names a missing `library`.
    """
    asked = json.loads(request)
    if "job" in asked:
        return work(asked["job"])
    known = (session for state, session in _latest if state == asked["state"])
    session = next(known, None) or restore(asked["state"])
    shelf = Shelf(asked.get("shelf", {}), whole=False)
    try:
        after = desk.handle(session, asked.get("message"), shelf)
    except NotFetchedError as lacking:
        _latest[:] = [(asked["state"], session)]
        return json.dumps({"needs": lacking.keys})
    except ModuleNotFoundError as lacking:
        if lacking.name not in LIBRARIES:
            raise
        return json.dumps({"library": lacking.name})
    out = shelf.out
    if not asked.get("message") and after == session and not out.writes:
        return json.dumps({"same": True})  # so a page's examples need not all be drawn again
    return dumps(after, writes=out.writes, download=encode(out.download), link=out.link)
