"""Sessions as JSON: what a notebook stores, what a page holds, and what the worker answers."""

import json
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hqwidgets.files.libraries import LIBRARIES
from hqwidgets.locales import LANGUAGES, translator
from hqwidgets.panels.live.example import Live
from hqwidgets.runtime import dispatch, parcels
from hqwidgets.runtime.catalogue import PANELS
from hqwidgets.runtime.session import Session
from hqwidgets.storage.codec import decode, encode
from hqwidgets.storage.shelf import NotFetchedError, Shelf
from hqwidgets.ui import errands
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.html import as_html
from hqwidgets.ui.panel import Panel

MIME_TYPE = "application/vnd.hqwidgets.example"


class _Sent(NamedTuple):
    state: object
    session: Session[Any]
    packer: parcels.Packer


# The last states sent, newest first: the next request usually brings one of them back.
_latest: deque[_Sent] = deque(maxlen=16)


def dumps(session: Session[Any]) -> str:
    """The session's whole state and its view, on one line."""
    session = session.outward()
    return parcels.as_text({"state": state_of(session), "view": session.view()})


def dumps_live(session: Session[Live]) -> str:
    """A page is built without an author's function, so this has all that the page will show."""
    session = replace(session, on_page=True)
    panel = session.panel
    more = {
        "name": panel.recipe.function.__name__,
        "html": as_html(session.blocks),
        "fault": panel.answer(Ui(session.t, panel))[1],
    }
    return parcels.as_text({"state": state_of(session), "view": session.view(), "live": more})


def state_of(session: Session[Any]) -> dict[str, Any]:
    """What `restore` takes."""
    return {"widget": type(session.panel).__name__, **encode(session)}


def restore(
    state: Mapping[str, Any], shelf: Shelf | None = None, kind: type[Panel] | None = None
) -> Session[Panel]:
    """The session that `state` was written for. One from `answer` may need the `shelf`.

    Only a live example, which is in no catalogue, needs its `kind`.
    """
    rest = parcels.unwrapped(state, shelf or Shelf())
    widget = rest.pop("widget")
    kind = kind or PANELS[widget]
    panels = {name: decode(kind, rest[name]) for name in ("panel", "untyped") if name in rest}
    return decode(Session, rest | panels)


def work(job: str) -> str:
    """One slice of a session's `job`."""
    asked = json.loads(job)
    if "errand" in asked:
        return errands.result_of(asked)
    return json.dumps(encode(decode(PANELS[asked["panel"]], asked["state"]).worked()))


def warm_up() -> Iterator[None]:
    """Do, in steps, what every page would otherwise do first, for the worker's snapshot to hold."""
    for lang in LANGUAGES:
        translator(lang)
        yield
    for kind in PANELS.values():
        restore(json.loads(dumps(Session(kind())))["state"])
        yield
    _latest.clear()


def answer(request: str) -> str:
    """What the worker calls: from a state and a message to the next state and its view.

    The request's `shelf` is what the page has read so far. If that is not enough, the answer is
    the keys that it `needs`. Otherwise it also holds the shelf's `Outbox`. The worker itself deals
    with an answer that names a missing `library`.
    """
    asked = json.loads(request)
    if "job" in asked:
        return work(asked["job"])
    state, shelf = asked["state"], Shelf(asked.get("shelf", {}), whole=False)
    try:
        sent = _recognised(state, shelf)
        after = dispatch.handle(sent.session, asked.get("message"), shelf).outward()
    except NotFetchedError as lacking:
        return json.dumps({"needs": lacking.keys})
    except ModuleNotFoundError as lacking:
        if lacking.name not in LIBRARIES:
            raise
        return json.dumps({"library": lacking.name})
    if not asked.get("message") and after == sent.session and not shelf.out.writes:
        return json.dumps({"same": True})  # so a page's examples need not all be drawn again
    view = after.view()
    state = parcels.wrapped(state_of(after), state, shelf, sent.packer)
    _latest[0] = _Sent(state, after, sent.packer)
    return reply(state, view, shelf)


def reply(state: object, view: object, shelf: Shelf) -> str:
    """What the page gets back."""
    out = shelf.out
    outbox = {"writes": out.writes, "download": encode(out.download), "link": out.link}
    return parcels.as_text({"state": state, "view": view, **outbox})


def _recognised(state: Mapping[str, Any], shelf: Shelf) -> _Sent:
    """The state with its session, now first in `_latest`."""
    at = next((at for at, each in enumerate(_latest) if each.state == state), None)
    if at is None:
        sent = _Sent(state, restore(state, shelf), parcels.Packer())
    else:
        sent = _latest[at]
        del _latest[at]
    _latest.appendleft(sent)
    return sent
