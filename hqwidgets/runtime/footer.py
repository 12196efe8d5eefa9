"""What the foot of every widget says and offers: whose rules apply, a link, and a fresh start."""

from typing import TYPE_CHECKING, Any

from hqwidgets.panels.fight.save_file import Keeper
from hqwidgets.panels.house_rules.departures import departures
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.ui.blocks import Block, Button, Group, Note

if TYPE_CHECKING:
    from hqwidgets.runtime.session import Session

LINKED = "link"
BROKEN_LINK = "broken-link"


def _departures(session: "Session[Any]") -> list[str]:
    rules = session.panel.rules
    return [] if isinstance(rules, HouseRules) else departures(session.t, rules)


def sign(session: "Session[Any]") -> str:
    """The few words on the card's edge."""
    if session.detached == BROKEN_LINK:
        return ""
    if session.detached:
        return session.t("footer.linked-sign" if session.detached == LINKED else "footer.unsaved")
    if session.pinned and (_departures(session) or session.ignores_house_rules):
        return session.t("footer.own-sign" if _departures(session) else "footer.book-sign")
    return session.t("footer.sign") if _departures(session) else ""


def blocks(session: "Session[Any]") -> list[Block | None]:
    """The buttons call `desk`, which knows its own actions by their `$`."""
    if session.detached == BROKEN_LINK:
        return []
    t, keeps = session.t, isinstance(session.panel, Keeper)
    changes = _departures(session)
    rules = t(
        "footer.own-rules" if session.pinned else "footer.house-rules", list=" · ".join(changes)
    )
    may_change = not getattr(session.panel, "player_view", False)
    buttons = [
        Button(t("footer.book"), "$book") if may_change and changes else None,
        Button(t("footer.mine"), "$mine") if may_change and session.ignores_house_rules else None,
        Button(t("footer.link"), "$link") if session.on_page else None,
        None if keeps else Button(t("footer.reset"), "$reset"),
    ]
    return [
        Note(rules) if changes else None,
        Note(t("footer.book-rules")) if session.ignores_house_rules and not changes else None,
        Group("buttons", buttons),
        Note(session.notice, tone="notice", alert=True) if session.notice else None,
    ]


def banner(session: "Session[Any]") -> Block | None:
    """Why this is not the reader's own example. It goes on top, where they are looking."""
    t = session.t
    if session.detached == BROKEN_LINK:
        way_on = Group("buttons", [Button(t("footer.go-on"), "$reset")])
        return Group("stack", [Note(session.cause, tone="bad", alert=True), way_on])
    if not (session.detached and isinstance(session.panel, Keeper)):
        return None
    if session.detached == LINKED:
        text = t("footer.linked")
        buttons = [Button(t("footer.adopt"), "$adopt"), Button(t("footer.back"), "$reset")]
        buttons = buttons[getattr(session.panel, "players_only", False) :]
    else:
        text = t("footer.unreadable", cause=session.cause)
        buttons = [Button(t("footer.stored"), "$stored"), Button(t("footer.aside"), "$set_aside")]
    return Group("stack", [Note(text, tone="notice"), Group("buttons", buttons)])
