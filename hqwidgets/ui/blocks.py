"""The vocabulary of views. A view is a list of blocks whose text is already translated.

Here are text, layout and controls; `drawings` has the rest. `frontend/blocks/` draws them all.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from hqwidgets.storage.codec import SCALARS

Tone = Literal["plain", "good", "bad", "notice", "hint"]
Icon = Literal[
    "undo", "redo", "more", "list", "board", "dice", "options", "left", "right", "up", "down"
]
Layout = Literal[
    "stack",
    "row",
    "fields",
    "dice",
    "buttons",
    "columns",
    "card",
    "face-down",
    "face-up",
    "roll",
    "form",
    "cards",
    "trio",
    "opened",
    "line",
    "unprinted",
    "compared",
    "live",
    "wide",
    # The game table, and its parts.
    "table",
    "table-bar",
    "board",
    "board-away",
    "cast",
    "recent",
    "dock",
    "result",
    "menu",
    "foot",
    "forecast",
    "moves",
    # What the players see of it, and its parts.
    "audience",
    "scene",
    "sides",
    "story",
    "long-story",
]


@dataclass(frozen=True)
class Citation:
    """A link to a rule in the book."""

    page: str
    anchor: str
    title: str


@dataclass(frozen=True)
class Key:
    """One entry in the legend of a picture. `mark` names the style that it explains."""

    mark: str
    text: str


class Block:
    """Any part of a view."""


class Holder(Block):
    """A block with others inside it."""

    blocks: Sequence[Block | None]


@dataclass(frozen=True)
class Group(Holder):
    """Blocks laid out together. `None` stands for a block that does not apply just now.

    A "form" takes the focus when it appears, and Enter presses its primary button.
    An "opened" group is one panel inside another, and scrolls into view when it appears.
    When the reader moves a group on to another `step`, they are taken back to its top.
    """

    layout: Layout
    blocks: Sequence[Block | None]
    title: str | None = None
    tone: Tone = "plain"
    step: int | None = None


@dataclass(frozen=True)
class Fold(Holder):
    """Blocks that stay out of the way until the reader opens them.

    `informs` says that the title is a result in itself, to be kept on paper and in plain text.
    """

    title: str
    blocks: Sequence[Block | None]
    open: bool = False
    informs: bool = False
    signs: Sequence[Key] | None = None


@dataclass(frozen=True)
class Over(Holder):
    """Blocks that cover the rest of the view. The first is the button that closes them."""

    title: str
    blocks: Sequence[Block | None]


@dataclass(frozen=True)
class Answer(Block):
    """The headline, which screen readers announce: `working`, then `result`, then `detail`."""

    result: str
    working: str = ""
    detail: str = ""
    tone: Tone = "plain"
    signs: Sequence[Key] | None = None


@dataclass(frozen=True)
class Note(Block):
    """A sentence or two, perhaps with a bold `lead` and the rule behind it."""

    text: str
    lead: str = ""
    tone: Tone = "plain"
    citation: Citation | None = None
    alert: bool = False
    signs: Sequence[Key] | None = None


@dataclass(frozen=True)
class Footnotes(Block):
    """The key to the `signs` of the blocks above: marks in their text, read aloud as words."""

    signs: Sequence[Key]


@dataclass(frozen=True)
class Steps(Block):
    """A numbered explanation."""

    title: str
    steps: Sequence[Note]


@dataclass(frozen=True)
class Stat:
    """A labelled figure."""

    label: str
    value: str


@dataclass(frozen=True)
class Stats(Block):
    """A few figures side by side."""

    stats: Sequence[Stat]


@dataclass(frozen=True)
class TableRow:
    """A row whose first cell is its heading. `face` puts a die before it, and `mark` a key.

    `remark` is small print under the second cell, and `bar` a bar under the last, in thousandths.
    """

    cells: Sequence[str]
    lit: bool = False
    face: str | None = None
    mark: str | None = None
    remark: str | None = None
    bar: int | None = None


@dataclass(frozen=True)
class Table(Block):
    """A table. `align` has an "l" or an "r" for each column, and its `signs` are its footnotes.

    One that `is_answer` stands for an `Answer`: it is set tight, and its lit row is announced.
    """

    caption: str
    columns: Sequence[str]
    align: str
    rows: Sequence[TableRow]
    signs: Sequence[Key] | None = None
    is_answer: bool = False


@dataclass(frozen=True)
class Definition:
    """`aside` follows the `term` in small print. Backticks in the `text` mark code."""

    term: str
    text: str
    aside: str = ""
    citation: Citation | None = None


@dataclass(frozen=True)
class Definitions(Block):
    """A list for the reference pages, in the given `style`. No live widget has one."""

    style: Literal["words", "code", "brief", "turn"]
    entries: Sequence[Definition]


@dataclass(frozen=True)
class Legend(Block):
    """What the marks in the picture above mean."""

    keys: Sequence[Key]


@dataclass(frozen=True)
class Control(Block):
    """A block that edits the state at the dotted path `field`."""

    field: str
    label: str
    error: str | None


@dataclass(frozen=True)
class NumberField(Control):
    """A whole number, typed or stepped. `value` is text so that a typo can be shown as typed."""

    value: str
    signed: bool = False


@dataclass(frozen=True)
class Slider(Control):
    """A number on a track. With an `action`, that is called with it by the field's name.

    It is whole, unless its `step` is not, and then it is written with that decimal `point`.
    """

    value: int
    low: int
    high: int
    action: str = ""
    step: float | None = None
    point: str | None = None


@dataclass(frozen=True)
class TextField(Control):
    """The reader's own text, in a box so many `lines` tall."""

    value: str
    lines: int = 1


@dataclass(frozen=True)
class Toggle(Control):
    """On or off."""

    value: bool


@dataclass(frozen=True)
class Option:
    """One thing to choose. In a table, `cells` follow its label and a `remark` goes under them."""

    value: str | int | bool | None
    label: str
    chosen: bool
    face: str | None = None
    cells: Sequence[str] | None = None
    remark: str | None = None


@dataclass(frozen=True)
class Choice(Control):
    """One option from a row or a menu, or any number of them. With `columns` it is a table."""

    options: Sequence[Option]
    style: Literal["one", "menu", "many"] = "one"
    columns: Sequence[str] | None = None
    signs: Sequence[Key] | None = None


@dataclass(frozen=True)
class Button(Block):
    """Calls the action at the dotted path `action`. `name` is a fuller label for screen readers.

    A double tap counts as one press, unless the button `repeats`. At the table, an `icon` stands
    for the label, `shortcut` is a key, and the `main` button is the one that moves the fight on.
    """

    label: str
    action: str
    args: Mapping[str, object] = field(default_factory=dict)
    primary: bool = False
    disabled: bool = False
    name: str | None = None
    repeats: bool = False
    icon: Icon | None = None
    shortcut: str | None = None
    main: bool | None = None


@dataclass(frozen=True)
class Link(Block):
    """Opens a `page` of the site in a window of its own, and always in the same one."""

    label: str
    hint: str
    page: str


@dataclass(frozen=True)
class FilePicker(Block):
    """Calls `action` with a file that is picked, dropped or pasted. One past `most` is not read."""

    label: str
    hint: str
    paste_label: str
    action: str
    args: Mapping[str, object]
    accept: str
    most: int


def walk(blocks: Sequence[Block | None]) -> Iterator[Block]:
    """Every block, however deeply nested."""
    for block in filter(None, blocks):
        yield block
        if isinstance(block, Holder):
            yield from walk(block.blocks)


def as_json(part: Any) -> object:
    """A view, or any part of one, as the front end receives it."""
    if isinstance(part, SCALARS):
        return part
    if isinstance(part, (list, tuple)):
        return [as_json(item) for item in part if item is not None]
    if isinstance(part, dict):  # an action's arguments, which come back just as they went
        return part
    data: dict[str, object] = {"kind": type(part).__name__} if isinstance(part, Block) else {}
    for key, value in vars(part).items():
        if value is not None:
            data[key] = value if isinstance(value, SCALARS) else as_json(value)
    return data
