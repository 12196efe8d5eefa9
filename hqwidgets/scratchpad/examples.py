"""Answers for a page's live examples, as `wire.answer` does for the rest.

Each request brings the code, from the page, and the state, which is only values. So a worker that
had to be stopped is simply replaced.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hqwidgets.panels.live.example import Live
from hqwidgets.panels.live.faults import fault
from hqwidgets.resolver import InputError
from hqwidgets.runtime import dispatch, wire
from hqwidgets.runtime.session import Session
from hqwidgets.scratchpad import running
from hqwidgets.scratchpad.screen import Screen
from hqwidgets.storage.shelf import NotFetchedError, Shelf
from hqwidgets.widgets import set_language
from hqwidgets.widgets.live import LiveExample

_made: dict[str, list[LiveExample]] = {}
# The last state sent for each example, with its session, which holds what the function returned.
_latest: dict[LiveExample, tuple[object, Session[Any]]] = {}


def _examples(asked: Mapping[str, Any], screen: Screen) -> list[LiveExample]:
    """Those that the cell shows. Its lines keep their numbers, since its setup is run apart."""
    if (cell := asked["cell"]) not in _made:
        running.provide(asked["modules"])
        names = running.namespace(screen)
        running.run(asked["setup"], f"<before {cell}>", names, lambda _: None)
        screen.area.clear()
        running.run(asked["source"], f"<{cell}>", names, screen.display)
        _made[cell] = [each for each in screen.items() if isinstance(each, LiveExample)]
    return _made[cell]


def _session(example: LiveExample, state: Mapping[str, Any]) -> Session[Any]:
    """A state from the other edition may not fit this one's controls, and is then dropped."""
    if example in _latest and _latest[example][0] == state:
        return _latest[example][1]
    opening: Session[Live] = example._first
    with suppress(InputError):
        return wire.restore(state, kind=type(opening.panel))
    return replace(opening, on_page=True)


def answer(asked: Mapping[str, Any], screen: Screen) -> str:
    """The next state and view of the `nth` example of that name, or why the code is `broken`."""
    t, name = screen.t, asked["name"]
    set_language(t.lang)
    try:
        named = [e for e in _examples(asked, screen) if e._recipe.function.__name__ == name]
    except BaseException as error:
        return json.dumps({"broken": t("live.broken", fault=fault(t, error))})
    if not named[asked["nth"] :]:
        return json.dumps({"broken": t("live.broken", fault=t("live.gone", name=name))})
    example, shelf = named[asked["nth"]], Shelf(asked.get("shelf", {}), whole=False)
    before = _session(example, asked["state"])
    try:
        after = dispatch.handle(before, asked["message"], shelf)
    except NotFetchedError as lacking:
        return json.dumps({"needs": lacking.keys})
    if not asked["message"] and after == before:
        return json.dumps({"same": True})
    state = wire.state_of(after)
    _latest[example] = state, after
    return wire.reply(state, after.view(), shelf)
