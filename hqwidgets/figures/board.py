"""The figures of the board: one for each scene, with its idea written on the picture itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2 import blow_view
from hqwidgets.panels.hq2.board import view
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.picture import Picture
from hqwidgets.panels.hq2.board.state import Shading
from hqwidgets.panels.hq2.board.view import left_out
from hqwidgets.resolver.hq2 import Figure
from hqwidgets.resolver.hq2.grid.locating import awareness
from hqwidgets.resolver.hq2.grid.prospects import Prospect
from hqwidgets.resolver.hq2.grid.retreat import retreat_attacks
from hqwidgets.resolver.hq2.grid.squares import AHEAD, FACINGS
from hqwidgets.ui.blocks import Answer, Block, Button, Group
from hqwidgets.ui.builder import Ui, View, in_words
from hqwidgets.ui.drawings import Map

# Clockwise from the way that a figure faces, each written this many squares from it.
QUARTERS = ("front", "flank", "rear", "flank")
QUARTER_DISTANCE = 2
# The steps that have a shorter wording for a figure.
ABRIDGED = (
    "attack-behind",
    "attack-dark",
    "defence-behind",
    "defence-dark",
    "no-defence",
    "backstab",
)


def _picture(ui: Ui, panel: FacingBoard, shading: Shading = "sight") -> Picture:
    """A figure has no legend, so it keeps its own shading whatever the tool was left on."""
    return Picture(ui, panel if panel.shading == shading else replace(panel, shading=shading))


def _tagged(drawn: Map, tags: Mapping[str, str]) -> Map:
    return replace(
        drawn, tokens=[replace(each, tag=tags.get(each.name, "")) for each in drawn.tokens]
    )


def _laid_out(ui: Ui, panel: FacingBoard, drawn: Map, *beside: Block | None) -> View:
    """The board comes first, so that nothing moves it under a finger."""
    if panel.tool != "play":
        return [drawn, *view.editor(ui, panel)]
    parts = [replace(drawn, hint=""), Group("stack", beside)]
    return [Group("stack" if drawn.width > view.WIDEST_BESIDE else "columns", parts)]


def _buttons(ui: Ui, panel: FacingBoard, *buttons: Button) -> Group | None:
    """A figure's own buttons, and one for each door at hand."""
    if not panel.figure:
        return None
    doors = view.doors_at_hand(ui.t, panel.board, panel.figure, secret=panel.bm_view).items()
    return ui.buttons(*buttons, *(ui.button("swing_door", text, door=at) for at, text in doors))


def _turn(ui: Ui) -> Button:
    return ui.button("turn", ui.t("figure.FacingBoard.turn"), by=1)


def _points(t: Translator, panel: FacingBoard, figure: Figure) -> Answer:
    paid = [in_words(t, step) for step in panel.steps if step.kind in ("moves", "turns")]
    if figure.points_left is None:
        return Answer(t("figure.FacingBoard.spent", n=figure.spent), detail=" ".join(paid))
    return Answer(t("figure.FacingBoard.left", n=figure.points_left), detail=" ".join(paid))


def movement(ui: Ui, panel: FacingBoard) -> View:
    """Steps and turns come out of the same points, and the dots show what is left of them."""
    next_round = ui.button("next_round", ui.t("board.next-round"))
    return _laid_out(
        ui,
        panel,
        _picture(ui, panel).map(),
        _buttons(ui, panel, _turn(ui), next_round),
        _points(ui.t, panel, panel.figure) if panel.figure else None,
    )


def field(ui: Ui, panel: FacingBoard) -> View:
    """Front, flanks and rear are written on the floor, and the torch lights what is seen."""
    picture, labels, answer = _picture(ui, panel), [], None
    if figure := panel.figure:
        (x, y), ahead = figure.square, FACINGS.index(figure.facing)
        for turns, quarter in enumerate(QUARTERS):
            dx, dy = AHEAD[FACINGS[(ahead + turns) % len(FACINGS)]]
            word = ui.t(f"figure.FacingBoard.{quarter}")
            labels.append((x + QUARTER_DISTANCE * dx, y + QUARTER_DISTANCE * dy, word))
        answer = Answer(ui.t("board.sees", who=figure.name, n=len(picture.seen)))
    drawn = replace(picture.map(), labels=labels)
    return _laid_out(ui, panel, drawn, _buttons(ui, panel, _turn(ui)), answer)


def corners(ui: Ui, panel: FacingBoard) -> View:
    """The line between two centres, and the very wall that cuts it."""
    t, prospect = ui.t, panel.prospect
    answer = _no_target(t)
    if prospect and prospect.blocked_by:
        causes = (in_words(t, each) for each in prospect.why_not if each.kind.endswith("-blocks"))
        answer = Answer(t("board.blocked"), detail=" ".join(causes), tone="bad")
    elif prospect:
        answer = Answer(t("board.clear"), tone="good")
    return _laid_out(ui, panel, _picture(ui, panel).map(), answer, _buttons(ui, panel))


def _knowing(ui: Ui, panel: FacingBoard, *controls: Block | None) -> View:
    """Each enemy wears what the selected figure knows of it."""
    t, drawn, figure = ui.t, _picture(ui, panel).map(), panel.figure
    if figure is None:
        return _laid_out(ui, panel, drawn)
    views = {each.name: awareness(panel.board, figure, each) for each in panel.enemies}
    tags = {name: t(f"located.{each.state}") for name, each in views.items()}
    known = sum(each.located for each in views.values())
    answer = Answer(t("figure.FacingBoard.knows", n=known))
    return _laid_out(ui, panel, _tagged(drawn, tags), *controls, answer)


def located(ui: Ui, panel: FacingBoard) -> View:
    """In sight, located or unlocated."""
    return _knowing(ui, panel, _buttons(ui, panel, _turn(ui), ui.undo(panel.history)))


def _whose_view(ui: Ui) -> Block:
    return ui.toggle("bm_view", ui.t("figure.FacingBoard.bm"))


def ambush(ui: Ui, panel: FacingBoard) -> View:
    """The player's board has no miniature for what has not been found."""
    return _knowing(ui, panel, _whose_view(ui))


def backs(ui: Ui, panel: FacingBoard) -> View:
    """The squares that nobody watches are hatched."""
    picture = _picture(ui, panel, "party")
    answer = view.blind_squares(ui.t, picture) if panel.figure else None
    return _laid_out(ui, panel, picture.map(), _buttons(ui, panel, _turn(ui)), answer)


def _no_target(t: Translator) -> Answer:
    return Answer("", detail=t("figure.FacingBoard.no-target"))


def _pools(t: Translator, attack: Prospect) -> dict[str, str]:
    times = f" \N{MULTIPLICATION SIGN}{t.number(2**attack.attack.doublings)}"
    return {
        attack.attacker: f"{t.number(attack.attack.dice)}A{times * bool(attack.attack.doublings)}",
        attack.target: f"{t.number(attack.defence.dice)}D",
    }


def _reasons(t: Translator, attack: Prospect) -> str:
    """Only what changes a pool, and in few words."""
    changes = (step for step in attack.steps if not step.kind.endswith("-full"))
    return " ".join(
        t(f"figure.FacingBoard.{step.kind}", **step.numbers)
        if step.kind in ABRIDGED
        else in_words(t, step)
        for step in changes
    )


def _attacking(ui: Ui, panel: FacingBoard, *controls: Block | None, headline: str = "") -> View:
    """Each pool stands by its owner."""
    t, drawn, attack = ui.t, _picture(ui, panel).map(), panel.prospect
    if attack is None:
        return _laid_out(ui, panel, drawn, *controls, _no_target(t))
    answer = Answer(headline) if headline else view.attack_answer(t, panel, attack)
    reasons = _reasons(t, attack) if attack.possible or headline else in_words(t, attack.why_not[0])
    beside = *controls, replace(answer, detail=reasons), _rolled(ui, panel)
    return _laid_out(ui, panel, _tagged(drawn, _pools(t, attack)), *beside)


def _rolled(ui: Ui, panel: FacingBoard) -> Block | None:
    roller = None if panel.roller_is == "earlier" else panel.roller
    blows = roller.turn.blows if roller else ()
    told = (f"{blow_view.working(ui.t, each)} {blow_view.result(ui.t, each)}." for each in blows)
    return ui.note(" ".join(told)) if blows else None


def darkness(ui: Ui, panel: FacingBoard) -> View:
    """One half for the rear, and another for the dark."""
    return _attacking(ui, panel, _buttons(ui, panel, _turn(ui)), ui.switch("halves"))


def stealth(ui: Ui, panel: FacingBoard) -> View:
    """What hiding and silence leave of the victim's defence."""
    if not panel.prospect:
        return _attacking(ui, panel)
    t, own = ui.t, view.path_of(panel, panel.selected)
    return _attacking(
        ui,
        panel,
        _buttons(ui, panel, ui.button("hide", t("figure.FacingBoard.hide"))),
        ui.toggle(f"{own}.silent", t("figure.FacingBoard.silent")),
        headline=t(
            "figure.FacingBoard.defends", who=panel.target, dice=panel.prospect.defence.dice
        ),
    )


def _strike(ui: Ui, panel: FacingBoard, *, primary: bool) -> Button:
    label = ui.t(f"figure.FacingBoard.{'shoot' if panel.kind == 'missile' else 'strike'}")
    return ui.button("roll", label, primary=primary, disabled=not panel.prospect)


def missiles(ui: Ui, panel: FacingBoard) -> View:
    """A shot that looks clear to the archer, and what the BM knows to be in its way."""
    shoot = _buttons(ui, panel, _strike(ui, panel, primary=True))
    return _attacking(ui, panel, _whose_view(ui), shoot)


def retreat(ui: Ui, panel: FacingBoard) -> View:
    """A melee locks when it lasts into a new round, and then leaving draws an attack."""
    t, drawn, figure = ui.t, _picture(ui, panel).map(), panel.figure
    if figure is None:
        return _laid_out(ui, panel, drawn)
    drawn = replace(drawn, layers=[each for each in drawn.layers if each.mark != "reach"])
    looming = retreat_attacks(panel.board, figure.name, panel.rules)
    state = "locked" if looming else "engaged" if figure.engaged else "apart"
    tags = {figure.name: t(f"figure.FacingBoard.tag-{state}")} if figure.engaged else {}
    answer = Answer(
        t(f"figure.FacingBoard.{state}", n=len(looming)), tone="bad" if looming else "good"
    )
    buttons = [
        _strike(ui, panel, primary=not figure.engaged),
        ui.button("next_round", t("board.next-round"), primary=state == "engaged"),
    ]
    if panel.draws:
        tags = {name: tag for each in panel.draws for name, tag in _pools(t, each).items()}
        answer = Answer(t("figure.FacingBoard.draws", n=len(panel.draws)), tone="bad")
        buttons[:1] = [
            ui.button("roll_drawn", t("board.roll", pools=view.pools_label(t, each)), attack=at)
            for at, each in enumerate(panel.draws)
        ]
    controls = _buttons(ui, panel, *buttons)
    return _laid_out(ui, panel, _tagged(drawn, tags), controls, answer, _rolled(ui, panel))


def classic(ui: Ui, panel: FacingBoard) -> View:
    """The whole board, to walk about on and to draw on."""
    edit = [ui.button("pick_tool", ui.t("board.edit"), tool="wall")] * ("edit" in panel.controls)
    return _laid_out(ui, panel, _picture(ui, panel).map(), _buttons(ui, panel, _turn(ui), *edit))


def own_map(ui: Ui, panel: FacingBoard) -> View:
    """A map file becomes the board."""
    drawn = _picture(ui, panel).map()
    return _laid_out(ui, panel, drawn, panel.map_file.view(ui), panel.map_file.picker(ui))


_SHOWN = {
    "doorway": movement,
    "steps": movement,
    "field": field,
    "corners": corners,
    "corridor": located,
    "located": located,
    "darkness": darkness,
    "stealth": stealth,
    "ambush": ambush,
    "backs": backs,
    "retreat": retreat,
    "missiles": missiles,
    "classic": classic,
    "import": own_map,
}


def _owning_up(figure: Callable[[Ui, Any], Sequence[Block | None]]) -> Any:
    """Under any figure, the effects that a board does not follow."""
    return lambda ui, panel: [*figure(ui, panel), left_out(ui, panel)]


FIGURES = {topic: _owning_up(figure) for topic, figure in _SHOWN.items()}
