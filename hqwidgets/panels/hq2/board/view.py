"""How the facing board is drawn. The map comes first, so that nothing above it ever resizes."""

from dataclasses import replace

from hqwidgets.locales import Translator
from hqwidgets.panels.hq2 import forms, odds_view
from hqwidgets.panels.hq2.board.editing import TOOLS
from hqwidgets.panels.hq2.board.map_file import marker_list
from hqwidgets.panels.hq2.board.picture import Picture, state_in_words
from hqwidgets.panels.hq2.board.state import AIMS, BoardState
from hqwidgets.panels.hq2.odds_errands import TurnErrand, no_odds
from hqwidgets.resolver.hq2 import Board, Door, Figure
from hqwidgets.resolver.hq2.grid.figure import ABILITIES
from hqwidgets.resolver.hq2.grid.locating import awareness
from hqwidgets.resolver.hq2.grid.prospects import ATTACK_KINDS, Prospect
from hqwidgets.resolver.hq2.grid.retreat import retreat_attacks
from hqwidgets.resolver.hq2.rule_ids import Rule
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Table, TableRow
from hqwidgets.ui.builder import Ui, in_columns

WIDEST_BESIDE = 14  # a wider board takes the whole width of the widget
MOST_IN_A_ROW = 3


def blocks(panel: BoardState, ui: Ui) -> list[Block | None]:
    """The whole view."""
    picture, figure = Picture(ui, panel), panel.figure
    board = [
        *picture.blocks(),
        panel.map_file.view(ui),
        *editor(ui, panel),
    ]
    left: list[Block | None] = []
    right: list[Block | None] = []
    if figure and panel.tool == "play":
        left = [_answer(ui.t, panel, picture, figure), *_moving(ui, panel, figure)]
        right = [*_knowledge(ui, panel, figure), *_attack(ui, panel), _latest(ui, panel)]
    if panel.board.width > WIDEST_BESIDE:
        parts = [Group("stack", board), *in_columns(left, right)]
    else:
        parts = in_columns(board, [*left, *right])
    picker = Fold(ui.t("map-file.title"), [panel.map_file.picker(ui)], open=panel.title == "import")
    earlier = ui.t("opened.roller") if panel.roller_is == "earlier" else ""
    return [
        *parts,
        ui.opened("roller", "close_roller", earlier),
        marker_list(ui, panel.shown),
        _scores(ui, panel),
        picker if "edit" in panel.controls else None,
    ]


def _answer(t: Translator, panel: BoardState, picture: Picture, figure: Figure) -> Answer:
    key = "board.spent" if figure.movement is None else "board.spent-of"
    detail = t(key, who=figure.name, facing=figure.facing, spent=figure.spent, of=figure.movement)
    prospect = panel.prospect
    if prospect and "attack" in panel.controls:
        return replace(attack_answer(t, panel, prospect), detail=detail)
    if prospect:
        blocked = bool(prospect.blocked_by)
        return Answer(
            t("board.blocked" if blocked else "board.clear"),
            detail=detail,
            tone="bad" if blocked else "good",
        )
    if picture.is_waiting or panel.shading == "party":
        return replace(blind_squares(t, picture), detail=detail)
    return Answer(t("board.sees", who=figure.name, n=len(picture.seen)), detail=detail)


def attack_answer(t: Translator, panel: BoardState, prospect: Prospect) -> Answer:
    """The attack pool through each of its changes, against the defence."""
    if not prospect.possible:
        return Answer(t("board.no-attack", kind=panel.kind), tone="bad")
    chain = "".join(f"{t.number(dice)}A → " for dice in prospect.chain[:-1])
    return Answer(pools_label(t, prospect), chain.strip())


def blind_squares(t: Translator, picture: Picture) -> Answer:
    """How many squares nobody watches, once the shading is ready."""
    if picture.is_waiting:
        return Answer(t("board.shading-soon"))
    return Answer(t("board.blind", n=len(picture.blind)), tone="bad" if picture.blind else "good")


def pools_label(t: Translator, prospect: Prospect) -> str:
    """As in "54A against 40D"."""
    pools = t("board.pools", attack=prospect.attack.dice, defence=prospect.defence.dice)
    return (
        t("board.doubled", pools=pools, times=2**prospect.attack.doublings)
        if prospect.attack.doublings
        else pools
    )


def _moving(ui: Ui, panel: BoardState, figure: Figure) -> list[Block | None]:
    t, controls = ui.t, panel.controls
    names = {each.name: each.name for each in panel.selectable}
    at_hand = doors_at_hand(t, panel.board, figure, secret=panel.bm_view)
    doors = [ui.button("swing_door", label, door=at) for at, label in at_hand.items()]
    shadings = ["sight", *["party"] * ("party" in controls), *["damage"] * ("overlay" in controls)]
    counted = "rounds" in controls or figure.movement is not None
    return [
        ui.buttons(
            ui.button("turn", t("board.turn-left"), by=-1),
            ui.button("turn", t("board.turn-right"), by=1),
            ui.undo(panel.history),
            ui.button("next_round", t("board.next-round")) if counted else None,
            *doors,
        ),
        *_retreat(ui, panel, figure),
        ui.pick("selected", t("board.selected"), names) if len(names) > 1 else None,
        ui.choice("shading", t("board.shading"), ui.labels("shading", shadings))
        if shadings[1:]
        else None,
        ui.note(t("board.needs-target"))
        if panel.shading == "damage" and not panel.target
        else None,
    ]


def doors_at_hand(t: Translator, board: Board, figure: Figure, *, secret: bool) -> dict[int, str]:
    """A label for each door beside a figure, and for `secret` ones if they may be known."""
    doors = {at: board.doors[at] for at in board.doors_beside(figure.square)}
    return {
        at: t(f"board.{_swinging(door)}") for at, door in doors.items() if secret or not door.secret
    }


def _swinging(door: Door) -> str:
    if door.open:
        return "open-window" if door.window else "shut-door"
    return "open-secret" if door.secret else "open-door"


def _retreat(ui: Ui, panel: BoardState, figure: Figure) -> list[Block | None]:
    t = ui.t
    parts: list[Block | None] = []
    for at, drawn in enumerate(panel.draws):
        roll = ui.button("roll_drawn", t("board.roll", pools=pools_label(t, drawn)), attack=at)
        title = t("board.parting-blow", who=drawn.attacker)
        parts.append(Group("card", [ui.steps(drawn.steps, title), ui.buttons(roll)], tone="notice"))
    if "rounds" in panel.controls and figure.engaged:
        looming = retreat_attacks(panel.board, figure.name, panel.rules)
        text = t("board.locked" if looming else "board.free", who=figure.name, n=len(looming))
        parts.append(ui.note(text, tone="bad" if looming else "good", rule=Rule.RETREAT))
    return parts


def _knowledge(ui: Ui, panel: BoardState, figure: Figure) -> list[Block | None]:
    t, controls = ui.t, panel.controls
    if "knowledge" not in controls:
        return []
    rows = [TableRow([enemy.name, *state_in_words(t, panel, enemy)]) for enemy in panel.enemies]
    columns = [t("board.enemy"), t("board.state"), t("board.why")]
    views = {True: t("board.bm-view"), False: t("board.own-view", who=figure.name)}
    unlocated = [
        each.name for each in panel.enemies if not awareness(panel.board, figure, each).located
    ]
    has_allies = sum(each.side == figure.side for each in panel.board.figures) > 1
    skills = [
        ui.button("perceive", t("board.perceive", whom=name), enemy=name)
        for name in unlocated[:MOST_IN_A_ROW]
    ]
    if panel.target in unlocated[MOST_IN_A_ROW:]:
        skills.append(
            ui.button("perceive", t("board.perceive", whom=panel.target), enemy=panel.target)
        )
    return [
        ui.choice("bm_view", t("board.view"), views),
        Table(t("board.knows", who=figure.name), columns, "lll", rows)
        if rows
        else ui.note(t("board.knows-none", who=figure.name)),
        ui.buttons(*skills, ui.button("warn", t("board.warn")) if has_allies else None)
        if skills or has_allies
        else None,
    ]


def _attack(ui: Ui, panel: BoardState) -> list[Block | None]:
    t, controls, prospect = ui.t, panel.controls, panel.prospect
    if "attack" not in controls and "line" not in controls:
        return []
    targets = {"": t("board.no-target")} | {enemy.name: enemy.name for enemy in panel.enemies}
    is_choice = len(panel.enemies) > 1 or not prospect
    parts: list[Block | None] = [
        ui.pick("target", t("board.target"), targets) if is_choice else None
    ]
    if prospect is None:
        return parts
    if "attack" not in controls:
        obstructions = [each for each in prospect.why_not if each.rule == Rule.SIGHT_LINES]
        return [*parts, ui.steps(obstructions, t("board.why-not")) if obstructions else None]

    parts += [
        ui.choice("kind", t("board.kind"), ui.labels("attack-kind", ATTACK_KINDS)),
        *_stealth(ui, panel),
        left_out(ui, panel),
    ]
    if panel.kind == "missile" and "missiles" in controls:
        aim = ui.choice("aim", t("board.aim"), ui.labels("aim", AIMS), style="menu")
        parts.append(Group("fields", [ui.number("penalty", t("board.penalty")), aim]))
    roll = ui.buttons(
        ui.button(
            "roll", t("board.roll", pools=pools_label(t, prospect)), primary=prospect.possible
        )
    )
    if not prospect.possible:
        return [*parts, ui.steps(prospect.why_not, t("board.why-not")), roll]
    if not (odds := ui.answer(TurnErrand(prospect.attack, prospect.defence, panel.rules))):
        return [*parts, ui.steps(prospect.steps), no_odds(t, odds), roll]
    body = panel.board.figure(panel.target).fighter.body
    chart = Fold(t("board.chart"), odds_view.damage_chart(t, odds, body, "exactly", None))
    return [*parts, ui.steps(prospect.steps), odds_view.damage_stats(t, odds, body), roll, chart]


def left_out(ui: Ui, panel: BoardState) -> Block | None:
    """The effects of the attacker and the target that a board does not follow."""
    names = filter(None, (panel.selected, panel.target))
    return forms.left_out(ui, *(panel.board.figure(name).fighter for name in names))


def path_of(panel: BoardState, name: str) -> str:
    """Where a figure's fields are, for a control."""
    return f"board.figures.{[each.name for each in panel.board.figures].index(name)}"


def _stealth(ui: Ui, panel: BoardState) -> list[Block | None]:
    if "stealth" not in panel.controls:
        return []
    t, own, other = ui.t, path_of(panel, panel.selected), path_of(panel, panel.target)
    return [
        ui.buttons(ui.button("hide", t("board.hide", who=panel.selected))),
        ui.toggle(f"{own}.silent", t("board.silent", who=panel.selected)),
        *(
            ui.choice(f"{path}.abilities", name, ui.labels("ability", ABILITIES[:2]), style="many")
            for path, name in ((own, panel.selected), (other, panel.target))
        ),
    ]


def _latest(ui: Ui, panel: BoardState) -> Block | None:
    """What has just happened, less whatever would give away a figure that is not on show."""
    hidden = {each.name for each in panel.board.figures} - {
        each.name for each in panel.shown.figures
    }
    steps = [step for step in panel.steps if hidden.isdisjoint(map(str, step.numbers.values()))]
    return ui.steps(steps, ui.t("history.latest")) if steps else None


def _scores(ui: Ui, panel: BoardState) -> Block | None:
    if "attack" not in panel.controls or not panel.figure:
        return None
    t = ui.t
    names = "attack", "defence", "body", "attacks_per_turn", "piercing"
    scores = (f"fighter.{each}" for each in names)
    numbers, abilities = (*scores, "movement", "dodge"), ui.labels("ability", ABILITIES)
    cards = []
    for name in filter(None, (panel.selected, panel.target)):
        path = path_of(panel, name)
        fields = [
            forms.numbers(ui, path, *numbers),
            forms.shield(ui, f"{path}.fighter"),
            ui.choice(f"{path}.abilities", t("board.abilities"), abilities, style="many"),
        ]
        cards.append(Group("card", fields, title=name))
    frees = ui.switch("attacking_frees") if "rounds" in panel.controls else None
    return Fold(t("board.scores"), [ui.switch("halves"), frees, Group("cards", cards)])


def editor(ui: Ui, panel: BoardState) -> list[Block | None]:
    """The tools, or the button that brings them out."""
    if "edit" not in panel.controls:
        return []
    t = ui.t
    if panel.tool == "play":
        return [ui.buttons(ui.button("pick_tool", t("board.edit"), tool="wall"))]
    return [
        ui.buttons(
            ui.button("pick_tool", t("board.done"), primary=True, tool="play"),
            ui.undo(panel.history),
        ),
        ui.choice("tool", t("board.tool"), ui.labels("tool", TOOLS[1:])),
        *sizing(ui),
    ]


def sizing(ui: Ui) -> list[Block]:
    """The editor's controls for the board as a whole."""
    t = ui.t
    return [
        Group(
            "fields",
            [ui.number("new_width", t("board.width")), ui.number("new_height", t("board.height"))],
        ),
        ui.buttons(
            ui.button("resize", t("board.resize")),
            ui.button("lay_out", t("board.classic"), classic=True),
            ui.button("lay_out", t("board.clear-all"), classic=False),
        ),
    ]
