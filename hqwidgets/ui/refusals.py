"""Input that was turned down, and where in a view the reader is told why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from hqwidgets.locales import Translator
from hqwidgets.ui.blocks import (
    Block,
    Button,
    Control,
    FilePicker,
    Fold,
    Group,
    Holder,
    Note,
    Over,
    walk,
)
from hqwidgets.ui.citations import cite
from hqwidgets.ui.drawings import HeatMap, Map

GESTURES = ("tap", "drag", "paint", "key")


@dataclass(frozen=True)
class Typo:
    """Input that a field turned down. It stays on show, as typed, until it is corrected."""

    field: str
    message: str
    typed: str | None = None


@dataclass(frozen=True)
class Refusal:
    """Why the last call did nothing."""

    message: str
    action: str = ""
    args: Mapping[str, object] = field(default_factory=dict)
    field: str = ""
    rule: str | None = None
    may_overrule: bool = False

    def came_from(self, block: Block) -> bool:
        """Whether this block made the call. Overruling a button is still that button."""
        match block:
            case Button():
                same_args = {**block.args, "overrule": None} == {**self.args, "overrule": None}
                return block.action == self.action and same_args
            case HeatMap() | FilePicker():
                return block.action == self.action
            case Map():
                return self.action in [block.prefix + gesture for gesture in GESTURES]
        return False


def explained(view: Sequence[Block | None], refusal: Refusal | None, t: Translator) -> list[Block]:
    """The view with the refusal in sight: at its field, by whatever made the call, or on top.

    No panel places a refusal itself, so none can leave one out.
    """
    blocks = list(filter(None, view))
    if refusal is None:
        return blocks
    if blocks and isinstance(over := blocks[-1], Over):  # whatever lies beneath is out of sight
        close, *rest = over.blocks
        return [*blocks[:-1], replace(over, blocks=[close, *explained(rest, refusal, t)])]
    if any(isinstance(each, Control) and each.field == refusal.field for each in walk(blocks)):
        return _told(blocks, refusal, [])
    reason = _reason(refusal, t)
    on_top = [] if any(map(refusal.came_from, walk(blocks))) else [Group("buttons", reason)]
    return [*on_top, *_told(blocks, refusal, reason)]


def _reason(refusal: Refusal, t: Translator) -> list[Block]:
    citation = cite(refusal.rule, t) if refusal.rule else None
    why = Note(refusal.message, tone="bad", citation=citation, alert=True)
    label = t("common.overrule" if refusal.rule else "common.confirm")
    allow = Button(label, refusal.action, {**refusal.args, "overrule": True})
    return [why, allow] if refusal.may_overrule else [why]


def _told(blocks: Sequence[Block | None], refusal: Refusal, reason: list[Block]) -> list[Block]:
    """The `reason` follows a row of buttons, and comes straight after any other caller."""
    told: list[Block] = []
    after_the_row: list[Block] = []
    for block in filter(None, blocks):
        told.append(_inside(block, refusal, reason))
        if reason and refusal.came_from(block):
            if isinstance(block, Button):
                after_the_row = reason
            else:
                told.append(Group("buttons", reason))
    return [*told, *after_the_row]


def _inside(block: Block, refusal: Refusal, reason: list[Block]) -> Block:
    if isinstance(block, Control) and block.field == refusal.field:
        return replace(block, error=block.error or refusal.message)
    if not isinstance(block, Holder):
        return block
    inner = _told(block.blocks, refusal, reason)
    wrong = (each in reason or getattr(each, "error", None) for each in walk(inner))
    block = replace(block, blocks=inner)  # type: ignore[type-var]
    return replace(block, open=True) if isinstance(block, Fold) and any(wrong) else block
