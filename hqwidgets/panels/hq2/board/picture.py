"""The board as layers of SVG paths and tokens, with the legend for whatever is drawn."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2.board.editing import EDGE_TOOLS
from hqwidgets.panels.hq2.board.likeness import art_for, badges
from hqwidgets.panels.hq2.board.map_file import signs
from hqwidgets.panels.hq2.board.shading import DamageErrand, PartyErrand, ReachErrand
from hqwidgets.panels.hq2.board.state import BoardState
from hqwidgets.resolver.hq2 import Board, Figure
from hqwidgets.resolver.hq2.grid.locating import awareness
from hqwidgets.resolver.hq2.grid.squares import Square, Wall, sides
from hqwidgets.ui.blocks import Key, Legend
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.drawings import Layer, Map, Token

HEAT_LEVELS = 4
STATES = ("in-sight", "located", "unlocated")
MOST_LABELS = 600
AJAR = 0.2 - 0.6j  # turns a doorway by some 70 degrees, and shortens it
IN_LEGEND = (
    "seen",
    "blind",
    "dark",
    "obstacle",
    "door",
    "secret-door",
    "open-door",
    "window",
    "reach",
    "blocker",
)


def area(squares: Iterable[Square]) -> str:
    """Squares as rectangles, each as long as its row allows."""
    parts = []
    ordered = enumerate(sorted(squares, key=lambda square: square[::-1]))
    for _, group in groupby(ordered, key=lambda pair: (pair[1][1], pair[1][0] - pair[0])):
        run = list(group)
        x, y = run[0][1]
        parts.append(f"M{x} {y}h{len(run)}v1h-{len(run)}z")
    return "".join(parts)


def lines(walls: Iterable[Wall]) -> str:
    """Segments as an SVG path."""
    return "".join(f"M{ax:g} {ay:g}L{bx:g} {by:g}" for (ax, ay), (bx, by) in walls)


_wall_lines = lru_cache(maxsize=2)(lines)


def grid_lines(board: Board) -> str:
    """The lines between the squares."""
    upright = [((x, 0), (x, board.height)) for x in range(1, board.width)]
    return lines([*upright, *(((0, y), (board.width, y)) for y in range(1, board.height))])


def _ajar(span: Wall) -> Wall:
    """An open door's leaf, which swings from one end of its doorway."""
    (ax, ay), (bx, by) = span
    leaf = complex(bx - ax, by - ay) * AJAR
    return (ax, ay), (ax + leaf.real, ay + leaf.imag)


def _centre(square: Square) -> tuple[float, float]:
    return square[0] + 0.5, square[1] + 0.5


def _through(squares: Iterable[Square]) -> str:
    return lines(pairwise(map(_centre, squares)))


class Picture:
    """Works out once what the shading shows, for the map and for the sentences beside it."""

    def __init__(self, ui: Ui, panel: BoardState) -> None:
        self.ui, self.panel, self.board = ui, panel, panel.shown
        self.is_waiting = False
        self.seen: set[Square] = set()
        self.blind: set[Square] = set()
        self.damage: Mapping[Square, Fraction] = {}
        board, figure = self.board, panel.figure
        if figure and panel.shading == "party":
            sight = ui.answer(PartyErrand.of(board, figure.side))
            self.is_waiting = sight is None
            self.seen, self.blind = sight or (set(), set())
        elif figure and panel.shading == "damage" and panel.target:
            attack = figure.name, panel.target, panel.kind, panel.penalty, panel.rules
            damage = ui.answer(DamageErrand(board, *attack))
            self.is_waiting, self.damage = damage is None, damage or {}
        elif figure:
            self.seen = board.visible(figure.square, figure.facing)

    @cached_property
    def _by_mean(self) -> dict[Fraction, list[Square]]:
        squares: dict[tuple[int, int], list[Square]] = {}
        for square, mean in self.damage.items():  # fractions are slow to hash
            squares.setdefault(mean.as_integer_ratio(), []).append(square)
        return {Fraction(*ratio): each for ratio, each in squares.items()}

    def map(self) -> Map:
        """The map alone."""
        t, panel, board = self.ui.t, self.panel, self.board
        layers = [Layer(mark, path) for mark, path in self._paths().items() if path]
        labelled = sorted(self.damage.items()) if len(self.damage) <= MOST_LABELS else []
        told_apart, sign_of = badges(board.figures), signs(board)
        painting = panel.tool != "play"
        hint = "play" if not painting else "edge" if panel.tool in EDGE_TOOLS else "square"
        return Map(
            board.width,
            board.height,
            t("board.name", width=board.width, height=board.height),
            t(f"board.hint-{hint}"),
            (t("board.zoom-out"), t("board.zoom-in")),
            layers,
            [self._token(each, told_apart.get(each.name, "")) for each in board.figures],
            [(*square, t.decimal(mean, 1)) for square, mean in labelled],
            panel.cursor if painting else panel.figure and panel.figure.square,  # type: ignore[arg-type]
            painting,
            self.ui.prefix,
            t(f"board.new-{panel.tool}") if panel.tool in ("heroes", "monsters") else "",
            markers=[(*each.square, sign_of[each.label]) for each in board.markers],
            picture=board.picture,
            keys=t(f"board.keys-{hint}"),
            spoken=self._whereabouts(),
        )

    def _whereabouts(self) -> str:
        t, panel, figure = self.ui.t, self.panel, self.panel.figure
        if panel.tool != "play":
            return t("board.cursor", x=panel.cursor[0], y=panel.cursor[1])
        if figure is None:
            return ""
        x, y = figure.square
        return t("board.whereabouts", who=figure.name, x=x, y=y, facing=figure.facing)

    def blocks(self) -> tuple[Map, Legend]:
        """The map and its legend."""
        t, picture = self.ui.t, self.map()
        drawn = {layer.mark for layer in picture.layers}
        keys = [Key(f"map-{mark}", t(f"board.key-{mark}")) for mark in IN_LEGEND if mark in drawn]
        if self.damage:
            least, most = min(self._by_mean), max(self._by_mean)
            keys += [Key("map-heat-1", t("board.key-least", mean=least))] * (least < most)
            keys.append(Key("map-heat-4", t("board.key-heat-4", mean=most)))
        states = {mark for token in picture.tokens for mark in token.marks.split()}
        keys += [Key(f"map-{each}", t(f"board.key-{each}")) for each in STATES if each in states]
        return picture, Legend(keys)

    def _paths(self) -> dict[str, str]:
        """From the floor up."""
        panel, board, figure = self.panel, self.board, self.panel.figure
        means = sorted(self._by_mean)
        levels = {
            mean: 1 + round((HEAT_LEVELS - 1) * (mean - means[0]) / (means[-1] - means[0]))
            if means[1:]
            else HEAT_LEVELS
            for mean in means
        }
        limited = (
            figure and figure.movement is not None and panel.tool == "play" and not self.damage
        )
        reach = self.ui.answer(ReachErrand(board, panel.selected)) if limited else None
        open_doors = [door.span for door in board.doors if door.open and not door.window]
        return {
            "dark": area(board.dark),
            "seen": area(self.seen - board.dark),
            "blind": area(self.blind),
            **{
                f"heat-{level}": area(
                    at for mean in means if levels[mean] == level for at in self._by_mean[mean]
                )
                for level in range(1, HEAT_LEVELS + 1)
            },
            "grid": grid_lines(board),
            "solid": area(board.solid),
            "obstacle": "".join(
                f"M{x}.15 {y}.15h.7v.7h-.7zl.7 .7m0-.7l-.7 .7" for x, y in sorted(board.obstacles)
            ),
            "reach": "".join(f"M{x}.5 {y}.5h0" for x, y in reach or ()),
            "wall": _wall_lines(board.walls),
            "door": lines(door.span for door in board.doors if not (door.open or door.secret)),
            "secret-door": lines(door.span for door in board.doors if door.secret),
            "open-door": lines(open_doors),
            "door-leaf": lines(map(_ajar, open_doors)),
            "window": lines(door.span for door in board.doors if door.window),
            "path": _through(
                panel.path if panel.shown is panel.board or self._on_show(panel.path) else ()
            ),
            **self._line_of_attack(),
            "cursor": lines(sides(panel.cursor)) if panel.tool != "play" else "",
        }

    def _on_show(self, path: tuple[Square, ...]) -> bool:
        return bool(path) and any(figure.square == path[-1] for figure in self.board.figures)

    def _line_of_attack(self) -> dict[str, str]:
        prospect = self.panel.prospect
        if prospect is None:
            return {}
        ends = (self.board.figure(name).square for name in (prospect.attacker, prospect.target))
        barred = "attack" in self.panel.controls and not prospect.possible
        mark = "line-blocked" if prospect.blocked_by or barred else "line-clear"
        return {"blocker": lines(prospect.blocked_by), mark: _through(ends)}

    def _token(self, figure: Figure, badge: str) -> Token:
        panel, observer = self.panel, self.panel.figure
        marks = ["hero" if figure.side == "heroes" else "monster"]
        if figure.side not in ("heroes", "monsters"):
            marks.append("third-side")
        if figure.name == panel.selected:
            marks.append("selected")
        elif observer and figure.side != observer.side:
            marks.append(awareness(self.board, observer, figure).state)
        if figure.name == panel.target:
            marks.append("target")
        art = art_for(figure.name, figure.side)
        return Token(figure.name, *figure.square, figure.facing, badge, " ".join(marks), art)


def state_in_words(t: Translator, panel: BoardState, enemy: Figure) -> tuple[str, str]:
    """An enemy's state for the selected figure, and the reason for it."""
    view = awareness(panel.board, panel.board.figure(panel.selected), enemy)
    if view.in_sight:
        return t("located.in-sight"), t("located.in-view")
    hidden = [name for name in ("behind", "unlit", "walled_off") if getattr(view, name)]
    if view.located:
        how = "remembered" if view.remembered else "adjacent"
    else:
        how = "sneaking" if view.adjacent else "never-seen"
    return t(f"located.{view.state}"), t(f"located.{how}", hidden=hidden)
