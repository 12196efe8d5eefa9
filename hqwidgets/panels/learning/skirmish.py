"""The HQ2 lesson's fight as the learner sees it: the board, the dice, and what they can do."""

from dataclasses import dataclass, field, replace

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.board.picture import Picture
from hqwidgets.panels.learning.hq2_lesson import figure_of, hero_of
from hqwidgets.panels.learning.script import called, retold
from hqwidgets.resolver import Step
from hqwidgets.resolver.hq2 import Character, Fight
from hqwidgets.resolver.hq2.battle.attacks import size_up
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.hq2.grid.squares import FACINGS
from hqwidgets.resolver.hq2.moves import Bandage, Pivot, Strike
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.resolver.stored_names import stored_as
from hqwidgets.ui.blocks import Block, Button, Group
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.charts import thousandths
from hqwidgets.ui.drawings import Map, Meter

# What the board and the bars do not already show.
TOLD = frozenset({"retreats", "deals", "falls", "drained", "bandaged"})


@dataclass(frozen=True)
class Skirmish:
    """The fight as it is stored, with what last happened. An old link's has no board."""

    position: Battle = field(metadata=stored_as("battle"))
    steps: tuple[Step, ...] = ()


def scene(ui: Ui, fight: Fight, *, may_move: bool) -> list[Block | None]:
    """The board through the hero's eyes, and everyone's body points."""
    known = (each for each in fight.fighters if each.name not in fight.unlocated)
    bars = [_bar(ui.t, fight, each) for each in known]
    has_board = fight.board and not hero_of(fight).dead
    return [
        _board(ui, fight, may_move=may_move) if has_board else None,
        Group("trio" if fight.fighters[2:] else "fields", bars),
    ]


def _board(ui: Ui, fight: Fight, *, may_move: bool) -> Map:
    t, hero = ui.t, figure_of(fight)
    board = fight.position.staged(fight.rules)
    if not may_move:  # with no points to count, no squares are marked as within reach
        board = board.updated(replace(hero, movement=None))
    picture, _ = Picture(ui, FacingBoard(board=board, selected=hero.name, bm_view=False)).blocks()
    tokens = [replace(each, name=called(t, each.name)) for each in picture.tokens]
    places = (
        t("lesson.stands", who=each.name, x=each.x + 1, y=each.y + 1, facing=each.facing)
        for each in tokens
    )
    return replace(
        picture,
        tokens=tokens,
        name=" ".join([*places, *[t("lesson.arrows")] * may_move]),
        hint=t("lesson.points", n=hero.points_left) if may_move and not rolled(t, fight) else "",
        spoken="",
        fixed=not may_move,
        picking=True,
    )


def _bar(t: Translator, fight: Fight, who: Character) -> Meter:
    """In the real fight, its small print has the scores."""
    remark = t("fight.pools", attack=who.attack, defence=who.defence) if fight.fighters[2:] else ""
    if who.health.drain:
        remark = t("lesson.bleeds", drain=who.health.drain)
    return Meter(
        called(t, who.name),
        t.number(who.body),
        thousandths(who.body, who.total),
        "plain" if who.side == PLAYERS else "bad",
        "" if fight.is_over else remark,
    )


def rolled(t: Translator, fight: Fight) -> list[Block]:
    """The dice of the last attack, unless the learner's choices need the room."""
    hero = hero_of(fight)
    if fight.up == hero.name and not (hero.attacks_made or fight.is_over):
        return []
    rolls = [each for each in retold(t, fight.steps) if "rolled" in each.numbers]
    under_the_bars = sorted(rolls[-2:], key=lambda s: s.numbers["who"] != called(t, hero.name))
    return [Group("fields", narration.few_dice(t, under_the_bars))] if rolls else []


def outcome(t: Translator, fight: Fight) -> str:
    """What has just happened."""
    told = (each for each in retold(t, fight.steps) if each.kind in TOLD)
    return " ".join(narration.note(t, each).text for each in told)


def pivots(ui: Ui, fight: Fight) -> list[Button]:
    """A quarter turn either way."""
    hero = figure_of(fight)
    ways = {"left": -1, "right": 1}
    turns = {
        way: Pivot(hero.name, FACINGS[(FACINGS.index(hero.facing) + by) % len(FACINGS)])
        for way, by in ways.items()
    }
    buttons = (
        move_button(ui, ui.t(f"board.turn-{way}"), move, disabled=not fight.allows(move))
        for way, move in turns.items()
    )
    return [replace(each, repeats=True) for each in buttons]


def choices(ui: Ui, fight: Fight) -> list[Button]:
    """Whatever the learner may do in a real fight. Each attack is labelled with its dice."""
    t = ui.t
    if fight.up != hero_of(fight).name:
        return [ui.button("onward", t("cue.next"), primary=True)]
    buttons: list[Button] = []
    for move in fight.moves():
        if isinstance(move, Strike) and move.kind == "melee":
            dice = size_up(fight.position, move, fight.rules).attack.dice
            label = t("lesson.strike", whom=called(t, move.target), dice=dice)
            buttons.append(move_button(ui, label, move, primary=not buttons))
        elif isinstance(move, Bandage):
            buttons.append(move_button(ui, t("lesson.bandage"), move))
    end = ui.button("onward", t("lesson.end-turn"), primary=not any(b.primary for b in buttons))
    turns = zip("↶↷", pivots(ui, fight), strict=True) if fight.board else ()
    return [*buttons, *(replace(each, label=sign, name=each.label) for sign, each in turns), end]
