"""Where a session meets what the reader has stored. Both hosts send every message through `handle`.

Besides the session's own messages there are these:

    None                    read the shelf: the widget has just opened, or the shelf has changed
    {"players": true}       the same, in a window that was left turned to the players
    {"lang": "es"}          the same, with a state that was carried over from the other edition
    {"work": job}           do a slice of the view's long work, or take another worker's "result"
    {"link": data}          open the example in a link
    {"call": "$..."}        a button of the footer. The host itself deals with "$reset".
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from hqwidgets.panels.effects import choosing
from hqwidgets.panels.fight.kept import KeptFight
from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.live.example import Live
from hqwidgets.resolver import InputError
from hqwidgets.resolver.checks import evolved
from hqwidgets.resolver.house_rules import HouseRules, play_alike, with_library
from hqwidgets.resolver.library import shelves
from hqwidgets.runtime import links
from hqwidgets.runtime.catalogue import PANELS
from hqwidgets.runtime.footer import BROKEN_LINK, LINKED
from hqwidgets.runtime.session import Session
from hqwidgets.storage import backups, saves
from hqwidgets.storage.codec import damaged, decode
from hqwidgets.storage.shelf import Download, Shelf, UnreadableError
from hqwidgets.ui import paths

AnySession = Session[Any]


def handle(session: AnySession, message: Mapping[str, Any] | None, shelf: Shelf) -> AnySession:
    """The session after a message, with whatever must be stored put on the shelf."""
    after = _handled(session, message, shelf)
    if parts := shelf.out.left_out:
        return replace(after, notice=after.t("file.left-out", parts=parts))
    return after


def _handled(session: AnySession, message: Mapping[str, Any] | None, shelf: Shelf) -> AnySession:  # noqa: PLR0911
    match message:
        case None:
            return recalled(session, shelf)
        case {"players": True}:
            turned = recalled(session.with_field("player_view", lambda _: True), shelf)
            return kept(turned, turned, shelf)
        case {"lang": "en" | "es" as lang}:
            return recalled(replace(session, lang=lang, typos=(), refusal=None, notice=""), shelf)
        case {"work": str(job)}:
            return _worked(session, job, message.get("result"), shelf)
        case {"link": str(data)}:
            return _opened(session, data, shelf)
        case {"call": str(action)} if action.startswith("$"):
            if action not in _FOOTER:
                raise paths.unknown(action)
            return _FOOTER[action](replace(session, notice="", refusal=None, untyped=None), shelf)
    return kept(session.receive(choosing.read(message), shelf_of(session, shelf)), session, shelf)


def shelf_of(session: AnySession, shelf: Shelf) -> Shelf:
    """A detached session plays on as usual, and touches nothing that is saved."""
    return shelf.scratch() if session.detached else shelf


def kept(session: AnySession, before: AnySession | None, shelf: Shelf) -> AnySession:
    """Store what has changed since `before`."""
    own = shelf_of(session, shelf)
    if shelf.out.restocked:
        return _from_shelf(replace(session, notice=session.t("file.taken")), own)
    panel, old = session.panel, before.panel if before else None
    session = _since(session, old)
    if (stored := panel.keep(own, old)) is not panel:
        session = replace(session, panel=stored)
    if old and (panel.pinned, panel.rules) != (old.pinned, old.rules):
        return _following(session, shelf)
    return session


def recalled(session: AnySession, shelf: Shelf) -> AnySession:
    """The session in step with the shelf. What cannot be read is left there, untouched."""
    if session.detached:
        return _following(session, shelf)
    try:
        return _from_shelf(session, shelf)
    except UnreadableError as error:
        apart = replace(session, detached=error.field, cause=session.t.error(error))
        return kept(_following(apart, shelf), None, shelf)


def _from_shelf(session: AnySession, shelf: Shelf) -> AnySession:
    if (panel := session.panel.recalled(shelf)) != session.panel:
        session = _since(replace(session, panel=panel, untyped=None), session.panel)
    return _following(session, shelf)


def _since(session: AnySession, old: Any) -> AnySession:
    """What was mistyped or refused in one fight is not so in another."""
    new = session.panel
    if isinstance(new, KeptFight) and isinstance(old, KeptFight) and new.log.name != old.log.name:
        return replace(session, typos=(), refusal=None, untyped=None)
    return session


def _worked(session: AnySession, job: str, result: str | None, shelf: Shelf) -> AnySession:
    """A result is dropped if the question has changed, or the work was stopped, in the meantime."""
    if job != session.job:
        return session
    if session.errand and session.errand.job == job:
        session.errand.take(result)
        return replace(session)  # a copy is drawn afresh
    panel = session.panel
    after = panel.taking(decode(type(panel), json.loads(result))) if result else panel.worked()
    return kept(replace(session, panel=after), session, shelf)


def _following(session: AnySession, shelf: Shelf) -> AnySession:
    """Apply the reader's house rules, or only their tables. A link keeps to those it came with."""
    rules = session.panel.rules
    if isinstance(rules, HouseRules):
        return session
    readers = saves.readers_rules(shelf, type(rules))
    panel, pinned = session.panel, session.panel.pinned
    own = rules if session.detached == LINKED else with_library(rules, readers)
    if (wanted := own if pinned else readers) != rules:
        panel = panel.edited(rules=wanted, pinned=pinned)
    differ = not (play_alike(wanted, readers) or play_alike(type(rules)(), readers))
    return replace(session, panel=panel, ignores_house_rules=differ)


def _opened(session: AnySession, data: str, shelf: Shelf) -> AnySession:
    kinds = {"Live": type(session.panel)} if isinstance(session.panel, Live) else PANELS
    try:
        panel = replace(links.unpacked(data, kinds), pinned=True)
        if isinstance(panel, HouseRulesEditor):
            panel = panel.offered_to(saves.readers_rules(shelf, HouseRules))
        linked = Session(panel, session.lang, on_page=True, detached=LINKED)
        if session.figure and type(panel) is type(session.panel):
            linked = replace(linked, figure=session.figure, is_open=True)
        _check_drawn(linked)
    except InputError as error:
        key = "link-newer" if error.code == "newer" else "link-damaged"
        return replace(session, detached=BROKEN_LINK, cause=session.t(f"errors.{key}"))
    return kept(_following(linked, shelf), None, shelf)


def _check_drawn(session: AnySession) -> None:
    """Fields that are each in bounds may still, in a tampered link, not fit together."""
    try:
        session.view()
        replace(session, is_open=False).view()
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
        raise damaged() from error


def _link(session: AnySession, shelf: Shelf) -> AnySession:
    try:
        shelf.out.link, left_out = links.packed(session.panel)
    except InputError:
        return replace(session, notice=session.t("errors.link-too-long"))
    return replace(session, notice=session.t("footer.left-out", parts=left_out) if left_out else "")


def use_book_rules(session: AnySession, shelf: Shelf) -> AnySession:
    """Pin the book's rules."""
    book = type(session.panel.rules)()
    return kept(session.with_field("rules", lambda _: book), session, shelf)


def use_house_rules(session: AnySession, shelf: Shelf) -> AnySession:
    """Follow the reader's rules."""
    rules = saves.readers_rules(shelf, type(session.panel.rules))
    following = replace(session, panel=session.panel.edited(rules=rules, pinned=False))
    return kept(following, session, shelf)


def _adopt(session: AnySession, shelf: Shelf) -> AnySession:
    own = recalled(Session(type(session.panel)(), session.lang, on_page=True), shelf)
    if own.detached:
        return own
    linked = session.panel
    if session.detached == LINKED:  # a link has no library, which is no difference in its rules
        linked = evolved(linked, rules=evolved(linked.rules, **shelves(own.panel.rules)))
    try:
        adopted = own.panel.adopting(linked)
    except InputError as error:
        return replace(session, notice=session.t.error(error))
    return kept(replace(own, panel=adopted), own, shelf)


def _stored(session: AnySession, shelf: Shelf) -> AnySession:
    shelf.out.download = Download("hqwidgets.json", "application/json", backups.backup(shelf))
    return session


def _set_aside(session: AnySession, shelf: Shelf) -> AnySession:
    """Start saving again, and keep whatever was played in the meantime."""
    saves.set_aside(shelf, session.detached)
    if (log := getattr(session.panel, "log", None)) and not log.length:
        return recalled(
            replace(session, detached="", cause="", panel=_unstored(session.panel)), shelf
        )
    return _adopt(session, shelf)


def _unstored(fight: Any) -> Any:
    """Its log was only ever on the scratch shelf."""
    return replace(fight, log=type(fight.log)())


def _turned(session: AnySession, shelf: Shelf, *, is_open: bool) -> AnySession:
    """Between a figure and its whole tool. A typo would stay behind, out of sight."""
    return recalled(replace(session, is_open=is_open and bool(session.figure), typos=()), shelf)


_FOOTER: dict[str, Callable[[AnySession, Shelf], AnySession]] = {
    "$tool": partial(_turned, is_open=True),
    "$figure": partial(_turned, is_open=False),
    "$link": _link,
    "$book": use_book_rules,
    "$mine": use_house_rules,
    "$adopt": _adopt,
    "$stored": _stored,
    "$set_aside": _set_aside,
    "$rescue": _stored,
}
