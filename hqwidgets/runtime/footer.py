"""What the foot of every widget says and offers: whose rules apply, a link, and a fresh start."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.house_rules.departures import departures
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.ui.blocks import Block, Button, Group, Note, Over

LINKED = "link"
BROKEN_LINK = "broken-link"


@dataclass(frozen=True)
class Footer:
    """The fields are the session's. The buttons call `dispatch`, which knows them by their `$`."""

    t: Translator
    panel: Any
    is_figure: bool
    on_page: bool
    ignores_house_rules: bool
    detached: str
    cause: str
    notice: str

    @property
    def _departures(self) -> list[str]:
        rules = self.panel.rules
        return [] if isinstance(rules, HouseRules) else departures(self.t, rules)

    def sign(self) -> str:
        """The few words on the card's edge."""
        if self.detached == BROKEN_LINK:
            return ""
        if self.detached:
            return self.t("footer.linked-sign" if self.detached == LINKED else "footer.unsaved")
        if self.is_figure and self.panel.pinned and not self.ignores_house_rules:
            return ""  # its chapter is about those rules
        if self.panel.pinned and (self._departures or self.ignores_house_rules):
            return self.t("footer.own-sign" if self._departures else "footer.book-sign")
        return self.t("footer.sign") if self._departures else ""

    def blocks(self) -> list[Block | None]:
        """A kept fight with rules of its own can always go back to following the reader's."""
        if self.detached == BROKEN_LINK:
            return []
        if self.is_figure:  # the rest is in the whole tool
            return [Group("buttons", [Button(self.t("footer.reset"), "$reset")])]
        t, panel, changes = self.t, self.panel, self._departures
        whose = "footer.own-rules" if panel.pinned else "footer.house-rules"
        may_change = not (
            getattr(panel, "player_view", False) or isinstance(panel.rules, HouseRules)
        )
        may_follow = self.ignores_house_rules or (
            panel.is_kept and panel.pinned and not self.detached
        )
        buttons = [
            Button(t("footer.book"), "$book") if may_change and changes else None,
            Button(t("footer.mine"), "$mine") if may_change and may_follow else None,
            Button(t("footer.link"), "$link") if self.on_page else None,
            None if panel.is_kept else Button(t("footer.reset"), "$reset"),
        ]
        return [
            Note(t(whose, list=" · ".join(changes))) if changes else None,
            Note(t("footer.book-rules")) if self.ignores_house_rules and not changes else None,
            Group("buttons", buttons),
        ]

    @property
    def _notice(self) -> Block | None:
        return Note(self.notice, tone="notice", alert=True) if self.notice else None

    def below(self) -> list[Block | None]:
        """What goes under the view."""
        return [] if self.panel.places_foot else [*self.blocks(), self._notice]

    def round(self, view: Sequence[Block | None]) -> list[Block | None]:
        """The view under its banner. With no foot, a notice goes on top of whatever is on show."""
        blocks = list(filter(None, view))
        notice = self._notice if self.panel.places_foot else None
        if notice and blocks and isinstance(over := blocks[-1], Over):
            close, *rest = over.blocks
            return [self._banner(), *blocks[:-1], replace(over, blocks=[close, notice, *rest])]
        return [self._banner(), notice, *blocks]

    def _banner(self) -> Block | None:
        """Why this is not the reader's own example. It goes on top, where they are looking."""
        t = self.t
        if self.detached == BROKEN_LINK:
            way_on = Group("buttons", [Button(t("footer.go-on"), "$reset")])
            return Group("stack", [Note(self.cause, tone="bad", alert=True), way_on])
        if not (self.detached and self.panel.is_kept):
            return None
        if self.detached == LINKED:
            text = t("footer.linked")
            buttons = [Button(t("footer.adopt"), "$adopt"), Button(t("footer.back"), "$reset")]
            buttons = buttons[getattr(self.panel, "player_view", False) :]
        else:
            text = t("footer.unreadable", cause=self.cause)
            buttons = [
                Button(t("footer.stored"), "$stored"),
                Button(t("footer.aside"), "$set_aside"),
            ]
            buttons = [] if getattr(self.panel, "player_view", False) else buttons
        return Group("stack", [Note(text, tone="notice"), Group("buttons", buttons)])
