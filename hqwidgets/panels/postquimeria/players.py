"""What the players see of a PostQuimeria fight."""

from collections.abc import Sequence

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import chips, narration, players
from hqwidgets.panels.fight.view import ending
from hqwidgets.panels.postquimeria import blows, standing
from hqwidgets.resolver import Step
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui import signs
from hqwidgets.ui.blocks import Answer, Block, Group, Note
from hqwidgets.ui.builder import Ui
from hqwidgets.ui.table import Seat


def view(ui: Ui, known: pq.Fight, heard: Sequence[Step]) -> list[Block | None]:
    """Where everyone stands, what they mean to do, and what they heard last."""
    t = ui.t
    stage = t("players.revealed" if known.position.revealed else "players.declaring")
    headline = Answer(stage, t("plan.turn", turn=known.turn))
    later = [each for each in ui.panel.later if each[0].kind != "plans"]  # the rows have those
    return players.laid_out(
        t,
        ending(t, known.fighters) if known.is_over else headline,
        [_seat(t, each) for each in known.fighters],
        [*players.since(t, later), *_story(t, heard)],
        distances=standing.distances(t, known.position),
    )


def _story(t: Translator, heard: Sequence[Step]) -> list[Block]:
    """A card for each blow, whatever came between them, and the heroes' dice."""
    if not blows.count(heard):
        return [*blows.in_lines(t, heard), *narration.few_dice(t, heard)]
    parts, dice = blows.parts(heard), narration.few_dice(t, heard)
    cards = [_card(t, each, with_roll=not dice) for each in parts if each.is_blow]
    between = " ".join(filter(None, (each.aside(t) for each in parts if not each.is_blow)))
    rest = [Note(between, tone="hint")] if between else []
    return [Group("cards", cards), *dice, *rest, *signs.footnotes(t, heard)]


def _card(t: Translator, blow: blows.Told, *, with_roll: bool) -> Block:
    story = Note(blow.story(t), blow.who(t), signs=signs.in_steps(t, blow.steps))
    roll = Note(blow.roll(t), tone="hint") if with_roll and blow.roll(t) else None
    harm = Note(blow.harm(t), tone="bad") if blow.of(*blows.HARM) else None
    return Group("card", [story, harm, roll])


def _seat(t: Translator, fighter: pq.Fighter) -> Seat:
    marks = {"enemy": fighter.side != PLAYERS, "done": fighter.played, "dead": fighter.dead}
    has_plan = fighter.plan.deeds and not fighter.dead
    return Seat(
        fighter.name,
        t("pq.dead") if fighter.dead else t("pq.wounds", n=fighter.wounds),
        " ".join(name for name, is_so in marks.items() if is_so),
        line=standing.plan_line(t, fighter) if has_plan else "",
        chips=standing.chips(t, fighter, chips.in_full(t, fighter)),
    )
