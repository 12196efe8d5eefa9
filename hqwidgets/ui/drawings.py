"""The blocks that are pictures: dice, charts, fighters and boards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from hqwidgets.ui.blocks import Block, Key, Stat, Tone


@dataclass(frozen=True)
class DiceTray(Block):
    """Combat dice in the order rolled, a letter to a die.

    `faces` uses s(kull), w(hite) and b(lack); `marks` uses + (scores), x (cancelled), - (idle).
    """

    title: str
    summary: str
    description: str
    faces: str
    marks: str
    run: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Pairing(Block):
    """Two rows of faces that cancel one for one, and a brace that reads `surplus` by the rest.

    The `lower` row only blocks, unless it `strikes_back`. `result` stands opposite the `title`.
    """

    description: str
    upper: str
    lower: str
    surplus: str
    strikes_back: bool = False
    title: str = ""
    result: str = ""


@dataclass(frozen=True)
class Bunch:
    """`rows` by `columns` of one `icon`: a face's letter, d(ie) or a(ttack)."""

    label: str
    remark: str
    icon: str
    columns: int
    rows: int = 1


@dataclass(frozen=True)
class Bunches(Block):
    """Things to count, side by side, each bunch over a brace with its name."""

    bunches: Sequence[Bunch]


@dataclass(frozen=True)
class Slot:
    """A turn in a `lane`. One that is lost was played early, in the slot at `lent_to`."""

    lane: int
    mark: Literal["played", "early", "lost", "due"]
    text: str = ""
    lent_to: int | None = None


@dataclass(frozen=True)
class TurnTrack(Block):
    """The turns of two fighters from left to right. Those from `now` on are still to come."""

    description: str
    lanes: tuple[str, str]
    slots: Sequence[Slot]
    now: int


@dataclass(frozen=True)
class D20Tray(Block):
    """Twenty-sided dice. `kept` is the position of the one that counts, which `label` names."""

    description: str
    faces: Sequence[int]
    kept: int
    label: str


@dataclass(frozen=True)
class Sum(Block):
    """A sum with a name under each term. The last is the total."""

    terms: Sequence[Stat]
    tone: Tone = "plain"


@dataclass(frozen=True)
class Rung:
    """A row of a table of results. `mark` is the style of its `harm`."""

    heading: str
    story: str
    harm: str
    mark: str
    lit: bool


@dataclass(frozen=True)
class Ladder(Block):
    """A few rows of a table of results. Screen readers announce the lit one."""

    title: str
    rungs: Sequence[Rung]
    signs: Sequence[Key]


@dataclass(frozen=True)
class Stretch:
    """Part of a strip, with its `width` in thousandths. `name` says what `mark` shows."""

    width: int
    text: str
    mark: str
    name: str


@dataclass(frozen=True)
class Strip(Block):
    """A whole cut into stretches, perhaps with a `pointer` so many thousandths along."""

    title: str
    stretches: Sequence[Stretch]
    pointer: int | None = None


@dataclass(frozen=True)
class Player:
    """A fighter on a stage, `at` thousandths across it. `state` is their wounds and so on."""

    name: str
    at: int
    weapon: str
    pose: Literal["standing", "down", "dead"]
    wounds: int
    state: str


@dataclass(frozen=True)
class Stage(Block):
    """Two fighters face to face, under a `caption`."""

    players: Sequence[Player]
    caption: str


@dataclass(frozen=True)
class Aim:
    """A limb, and its `chance` of being the one that is hit."""

    limb: str
    label: str
    chance: str
    chosen: bool
    struck: bool


@dataclass(frozen=True)
class Limbs(Block):
    """A body seen from the front. Tapping a limb sets `field` to it, or clears it again."""

    field: str
    label: str
    aims: Sequence[Aim]


@dataclass(frozen=True)
class Bar:
    """One bar. `height` is in thousandths of the chart; `tick` is its label on the axis, if any."""

    height: int
    reading: str
    tick: str = ""
    mark: str = ""


@dataclass(frozen=True)
class BarChart(Block):
    """Odds as bars. `top` labels the tallest bar, and `pointer` is the bar to single out."""

    title: str
    top: str
    hint: str
    bars: Sequence[Bar]
    pointer: int | None = None


@dataclass(frozen=True)
class Place:
    """Some text at a position along an axis, in thousandths."""

    at: int
    text: str


@dataclass(frozen=True)
class Line:
    """`points` are "x,y x,y..." in thousandths, from the bottom left."""

    mark: str
    points: str


@dataclass(frozen=True)
class Pin:
    """A small picture, the `sign`, on a point of a chart."""

    x: int
    y: int
    sign: str


@dataclass(frozen=True)
class LineChart(Block):
    """Lines over two axes. `stops` are where the chart can be read, starting at `pointer`."""

    title: str
    y_title: str
    hint: str
    x_ticks: Sequence[Place]
    y_ticks: Sequence[Place]
    lines: Sequence[Line]
    stops: Sequence[Place]
    pointer: int | None = None
    pins: Sequence[Pin] = ()


@dataclass(frozen=True)
class Slice:
    """Part of a column or a gauge, with its `size` in thousandths."""

    size: int
    mark: str


@dataclass(frozen=True)
class Column:
    """`slices` from the bottom up, under a `value`. One that is `ahead` has yet to happen."""

    tick: str
    value: str
    slices: Sequence[Slice]
    ahead: bool = False
    sign: str = ""


@dataclass(frozen=True)
class Columns(Block):
    """An amount turn by turn, or day by day, with every value written on it."""

    title: str
    x_title: str
    columns: Sequence[Column]
    description: str


@dataclass(frozen=True)
class Gauge(Block):
    """A bar in `slices`, ruled into so many `notches`."""

    label: str
    value: str
    slices: Sequence[Slice]
    notches: int = 1


@dataclass(frozen=True)
class Cell:
    """`shade` runs from 0 to 6, with 3 for even odds. A tap calls the map's action with `args`."""

    text: str
    reading: str
    shade: int | None
    here: bool
    args: Mapping[str, object]


@dataclass(frozen=True)
class HeatMap(Block):
    """A figure for each pair of values, with `cells` row by row."""

    caption: str
    x_title: str
    y_title: str
    xs: Sequence[str]
    ys: Sequence[str]
    cells: Sequence[Cell]
    action: str


@dataclass(frozen=True)
class Meter(Block):
    """How far something has got, with `fill` in thousandths, and perhaps some small print."""

    label: str
    value: str
    fill: int
    tone: Tone = "plain"
    remark: str = ""


@dataclass(frozen=True)
class Layer:
    """Part of a map's picture: an SVG path, measured in squares, and the style to draw it in."""

    mark: str
    path: str


@dataclass(frozen=True)
class Token:
    """A figure on a map. `marks` are styles, separated by spaces.

    `art` names its silhouette, `initials` tell it from its like, and `tag` is written beside it.
    """

    name: str
    x: int
    y: int
    facing: str
    initials: str
    marks: str
    art: str = "hero"
    tag: str = ""


@dataclass(frozen=True)
class Map(Block):
    """A board. Gestures call the actions `tap`, `drag`, `paint` and `key`, each after `prefix`.

    `labels` and `markers` are (x, y, text), and the host supplies the `picture` of that name.
    `cursor` is the square that the view keeps on show when zoomed in.
    `new_figure` is the word that a painted figure is named with. A `fixed` map is only shown,
    and on a `picking` one nothing is dragged. `keys` is the hint for those who have a keyboard,
    and `spoken` is for screen readers alone.

    A map that `fills` its box shows only its `crop`: left, top, columns and rows. Unless it is
    fixed, it opens zoomed to the cursor, or `whole`. A tap on a `noted` square calls `on_note`
    instead.
    """

    width: int
    height: int
    name: str
    hint: str
    zoom_labels: tuple[str, str]
    layers: Sequence[Layer]
    tokens: Sequence[Token]
    labels: Sequence[tuple[int, int, str]]
    cursor: tuple[int, int] | None
    painting: bool
    prefix: str
    new_figure: str
    fixed: bool = False
    picking: bool = False
    markers: Sequence[tuple[int, int, str]] = ()
    picture: str = ""
    keys: str = ""
    spoken: str = ""
    fills: bool = False
    crop: tuple[int, int, int, int] | None = None
    noted: Sequence[tuple[int, int]] = ()
    on_note: str = ""
    whole: bool = False
