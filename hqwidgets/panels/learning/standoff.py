"""The PostQuimeria lesson's fight as the learner sees it: two cards, the dice, and the plans."""

from dataclasses import replace
from typing import Any

from hqwidgets.locales import Translator
from hqwidgets.panels.fight import narration
from hqwidgets.panels.fight.playing import move_button
from hqwidgets.panels.learning.pq_lesson import TRIP
from hqwidgets.panels.learning.script import called, retold
from hqwidgets.resolver import Step
from hqwidgets.resolver.postquimeria import Fight, Fighter
from hqwidgets.resolver.postquimeria.fighters import Plan
from hqwidgets.resolver.postquimeria.moves import Declare, Resolve, Reveal
from hqwidgets.resolver.postquimeria.scene import plan_to
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Block, Button, Group, Note
from hqwidgets.ui.builder import Ui, in_words, sentence
from hqwidgets.ui.signs import footnotes
from hqwidgets.ui.trays import d20_tray


def _is_declared(fight: Fight) -> bool:
    return any(each.kind == "declaring" for each in fight.steps)


def scene(ui: Ui, fight: Fight) -> list[Block | None]:
    """A card for each fighter, and the gap between them."""
    first, *_, last = fight.fighters
    gap = first.distance_to(last)
    cards = Group("fields", [_card(ui.t, fight, each) for each in fight.fighters])
    return [cards, Note(ui.t("pq.apart", n=gap)) if gap else None]


def _card(t: Translator, fight: Fight, who: Fighter) -> Block:
    """The scores are there to work a blow out. The enemy's plan stays face down until revealed."""
    is_own = who.side == PLAYERS
    states = [t("lesson.wounds", n=who.wounds)]
    states += [t("condition.knocked-down")] * ("knocked-down" in who.conditions)
    scores = t("lesson.scores", attack=who.attack, defence=who.defence)
    blocks = [
        None if rolled(t, fight) else Note(scores),
        Note(sentence(t("pq.dead") if who.dead else ", ".join(states))),
    ]
    if fight.position.revealed or (is_own and _is_declared(fight)):
        blocks.append(Note("", lead=t("lesson.plan", plan=_in_words(t, who.plan))))
    elif _is_declared(fight):
        blocks.append(Note("", lead=t("lesson.face-down")))
    return Group("card", blocks, title=called(t, who.name), tone="notice" if is_own else "plain")


def _in_words(t: Translator, plan: Plan) -> str:
    deeds = t.format("{deeds:@deed}", deeds=plan.deeds or ["nothing"])
    return t("lesson.forced", deeds=deeds, row=plan.force) if plan.force else deeds


def _own(t: Translator, fight: Fight) -> list[Step]:
    hero = next(each.name for each in fight.fighters if each.side == PLAYERS)
    return retold(t, [each for each in fight.steps if each.numbers.get("who") == hero])


def rolled(t: Translator, fight: Fight) -> list[Block]:
    """The learner's last three dice."""
    rolls: list[Any] = [s.numbers for s in _own(t, fight) if s.kind.startswith("keeps-")]
    return [d20_tray(t, each["dice"], each["kept"]) for each in rolls[-1:]]


def outcome(t: Translator, fight: Fight, *, with_sum: bool) -> str:
    """The learner's total, and the row that the enemy read."""
    own = _own(t, fight)
    brief = {"fell-short", "attack-total"} if with_sum else set()
    told = [t(f"lesson.{each.kind}", **each.numbers) for each in own if each.kind in brief]
    told += [in_words(t, each) for each in own if each.kind in ("action-lost", "out-of-reach")]
    theirs = (each for each in retold(t, fight.steps) if each not in own and each.kind == "reads")
    return " ".join([*told, *(t("lesson.reply", **each.numbers) for each in theirs)])


def story(t: Translator, fight: Fight) -> list[Block]:
    """What the learner's row tells, and whose row it is."""
    told = [each for each in _own(t, fight) if each.kind == "story"]
    own: dict[str, Any] = {"lead": t("lesson.your-blow"), "tone": "notice", "citation": None}
    notes = (replace(narration.note(t, each), **own) for each in told)
    return [*notes, *footnotes(t, told)]


def choices(ui: Ui, fight: Fight) -> list[Button]:
    """Declare, reveal, roll."""
    t = ui.t
    if fight.position.revealed:
        return [move_button(ui, t("cue.roll"), Resolve(), primary=True)]
    if _is_declared(fight):
        return [move_button(ui, t("cue.reveal"), Reveal(), primary=True)]
    hero = next(each for each in fight.fighters if each.side == PLAYERS)
    plan = plan_to("attack", hero, fight.position.enemies(hero)[0])
    label = sentence(_in_words(t, plan))
    buttons = [move_button(ui, label, Declare(hero.name, plan), primary=True)]
    if "attack" in plan.deeds:
        trip = Declare(hero.name, replace(plan, force=TRIP))
        buttons.append(move_button(ui, t("lesson.trip", row=TRIP), trip))
    return buttons
