"""How an HQ2 encounter is drawn, for the BM and for the players."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import view as fight_view
from hqwidgets.panels.hq2.board import view as board_view
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.map_file import marker_list
from hqwidgets.panels.hq2.board.picture import Picture
from hqwidgets.panels.hq2.encounter import action_view, sheet_view
from hqwidgets.resolver.hq2 import Character, Rules
from hqwidgets.resolver.hq2.battle.state import PLAYERS, Battle
from hqwidgets.ui.blocks import Answer, Block, Fold, Group, Legend, Meter, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths

if TYPE_CHECKING:
    from hqwidgets.panels.hq2.encounter.encounter import Encounter


def for_bm(ui: Ui, fight: "Encounter") -> list[Block | None]:
    """The board and the attack, beside how everyone stands; then the log and the setting up."""
    t, battle = ui.t, fight.position
    outcome, details = fight_view.latest(ui, fight)
    board, legend = _board(ui, fight)
    playing = [
        *action_view.attack(ui, fight),
        outcome,
        *action_view.pending(ui, fight),
        *action_view.next_turn(ui, fight),
        *details,
        *action_view.other_deeds(ui, fight),
    ]
    rows = [
        sheet_view.sheet(ui, fight, fight.draft)
        if fight.draft and each.name == fight.editing
        else Group(
            "row",
            [
                standing(t, battle.up, each, fight.rules),
                *ui.buttons(fight_view.edit_button(ui, each.name)).blocks,
            ],
        )
        for each in battle.characters
    ]
    new = sheet_view.sheet(ui, fight, fight.draft) if fight.draft and not fight.editing else None
    cast = Group("stack", [*rows, new, fight_view.adding(ui)], title=t("fight.cast"))
    return [
        fight_view.toolbar(ui, fight),
        _headline(t, battle, battle.up),
        Group("stack", board),
        Group("columns", [Group("stack", playing if battle.characters else []), cast]),
        fight_view.log(ui, fight),
        _board_options(ui, fight, legend),
        _rules(ui, fight),
        *fight_view.setting_up(ui, fight, lambda each: described(t, each, fight.rules)),
    ]


def for_players(ui: Ui, fight: "Encounter") -> list[Block | None]:
    """Drawn from the battle that the players may know, and from nothing else."""
    t, battle = ui.t, fight.for_players(fight.position)
    outcome, details = fight_view.latest(ui, fight)
    # Naming the enemies whose turn it is would make a hidden one's turn stand out.
    up = "".join(c.name for c in fight.cast if c.name == fight.position.up and c.side == PLAYERS)
    picture: list[Block] = []
    if battle.board:
        heroes = [each.name for each in battle.living if each.side == PLAYERS]
        selected = up if up in heroes else "".join(heroes[:1])
        top = FacingBoard(board=battle.board, selected=selected, shading="party")
        drawn, legend = Picture(ui, top).blocks()
        picture = [replace(drawn, hint="", fixed=True), legend]
    cast = [
        standing(t, up, each, fight.rules)
        if each.side == PLAYERS
        else Note(" · ".join(_states(t, each)) or t("fight.on-its-feet"), lead=each.name)
        for each in battle.characters
    ]
    return [
        fight_view.toolbar(ui, fight),
        _headline(t, battle, up, over=fight.position.is_over),
        *picture,
        Group("columns", [Group("stack", [outcome, *details]), Group("stack", cast)]),
        fight_view.log(ui, fight),
    ]


def _headline(t: Translator, battle: Battle, up: str, *, over: bool = True) -> Block:
    if not battle.characters:
        return Note(t("fight.empty"))
    if over and battle.is_over:
        return fight_view.ending(t, battle.characters)
    when = t("fight.round", round=battle.round)
    if not up:
        return Answer(t("fight.bm-plays"), when)
    sits_out = battle.character(up).sits_out
    return Answer(t("fight.sits-out" if sits_out else "fight.plays", who=up), when)


def _board(ui: Ui, fight: "Encounter") -> tuple[list[Block | None], Legend | None]:
    t = ui.t
    if fight.editor:
        inner = ui.inside("editor")
        picture, legend = Picture(inner, fight.editor).blocks()
        tools = board_view.editor(inner, fight.editor)
        return [Group("opened", [picture, *tools])], legend
    if fight.position.board is None:
        return [], None
    top = fight.table_top()
    picture, legend = Picture(ui, top).blocks()
    hint, buttons = t("fight.placing-hint"), None
    if figure := top.figure:
        key = "fight.spent" if figure.movement is None else "fight.spent-of"
        spent = t(
            key, who=figure.name, facing=figure.facing, spent=figure.spent, of=figure.movement
        )
        hint = hint if fight.placing else spent
        buttons = ui.buttons(
            ui.button("turn", t("board.turn-left"), by=-1),
            ui.button("turn", t("board.turn-right"), by=1),
            *board_view.door_buttons(ui, top.board, figure, secret=True),
        )
    placing = ui.toggle("placing", t("fight.placing"))
    return [replace(picture, hint=hint), fight.report(ui), buttons, placing], legend


def _board_options(ui: Ui, fight: "Encounter", legend: Legend | None) -> Block:
    t, on_board = ui.t, fight.position.board is not None
    buttons = ui.buttons(
        ui.button("open_editor", t("board.edit")) if on_board else None,
        ui.button("lay_board", t("fight.plain-board"), kind="plain"),
        ui.button("lay_board", t("board.classic"), kind="classic"),
        ui.button("lay_board", t("fight.no-board"), kind="none") if on_board else None,
    )
    hint = Note(t("fight.board-hint")) if on_board else None
    markers = marker_list(ui, fight.position.board) if fight.position.board else None
    return Fold(t("fight.board"), [hint, legend, buttons, fight.map_picker(ui), markers])


def _rules(ui: Ui, fight: "Encounter") -> Block:
    t, names = ui.t, {each.name: each.name for each in fight.cast}
    order = [
        ui.number("position.round", t("fight.round-field")),
        ui.choice("position.up", t("fight.up-field"), names, style="menu") if names else None,
    ]
    switches = map(ui.switch, ("criticals", "early_attack", "bandage_check", "attacking_frees"))
    return Fold(t("fight.rules"), [Note(t("fight.rules-about")), *switches, Group("fields", order)])


def _states(t: Translator, character: Character) -> list[str]:
    if character.dead:
        return [t("pq.dead")]
    states = [
        t(
            "state.bandaged" if each.bandaged else "state.bleeding",
            severity=each.severity,
            drain=each.drain,
        )
        for each in character.wounds
    ]
    for name in (
        "unconscious",
        "hidden",
        "silent",
        "attack_penalty",
        "defence_penalty",
        "owed",
        "lost",
    ):
        if value := getattr(character, name):
            states.append(t(f"state.{name}", n=int(value)))
    return states


def described(t: Translator, character: Character, rules: Rules) -> str:
    """A fighter in one line."""
    body = t("fight.body", part=character.body, whole=character.total)
    return " · ".join([_scores(t, character, rules), body, *_states(t, character)])


def _scores(t: Translator, character: Character, rules: Rules) -> str:
    scores = character.scores(rules)
    pools = t("fight.pools", attack=scores.attack, defence=scores.defence)
    return pools if scores.attacks_per_turn == 1 else f"{scores.attacks_per_turn} × {pools}"


def standing(t: Translator, up: str, character: Character, rules: Rules) -> Block:
    """A character's bar of body points, with their scores and whatever ails them."""
    name = t("fight.is-up", who=character.name) if up == character.name else character.name
    side = (
        [] if character.side in (PLAYERS, "monsters") else [fight_view.side_name(t, character.side)]
    )
    return Meter(
        name,
        t("timer.of", part=character.body, whole=character.total),
        thousandths(character.body, character.total),
        "plain" if character.side == PLAYERS else "bad",
        " · ".join([*side, _scores(t, character, rules), *_states(t, character)]),
    )
