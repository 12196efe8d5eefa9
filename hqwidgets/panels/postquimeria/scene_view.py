"""How fighters and rolls are shown, in the duel and in a turn."""

from hqwidgets.locales import Translator
from hqwidgets.panels.postquimeria import table_view
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.throws import Throw
from hqwidgets.resolver.postquimeria.turns import Beat
from hqwidgets.ui.blocks import Answer, Block, Footnotes
from hqwidgets.ui.builder import in_words
from hqwidgets.ui.trays import d20_tray


def status(t: Translator, fighter: pq.Fighter) -> str:
    """Conditions, and the state of the weapon."""
    if fighter.dead:
        return t("pq.dead")
    parts = [t(f"condition.{each}") for each in fighter.conditions]
    if not fighter.drawn:
        parts.append(t("pq.stowed"))
    if fighter.weapon == "ranged" and fighter.shots is not None:
        parts.append(t("pq.loaded", n=max(0, fighter.shots - fighter.fired)))
    return ", ".join(parts)


def distance(t: Translator, first: pq.Fighter, second: pq.Fighter) -> str:
    """The gap between two fighters."""
    gap = first.distance_to(second)
    return t("pq.apart", n=gap) if gap else t("pq.together")


def occasion(t: Translator, throw: Throw) -> str:
    """Whose roll it is, and what for."""
    return t(f"purpose.{throw.purpose}", who=throw.who)


def roll_blocks(t: Translator, beat: Beat) -> list[Block]:
    """A roll's total, its dice and its story."""
    roll, throw = beat.roll, beat.throw
    if roll is None or throw is None:
        return []
    total, working = t.number(roll.total), f"{occasion(t, throw)}:"
    dice = d20_tray(t, roll.dice, roll.kept)
    if isinstance(roll, pq.Blow):
        working = t("purpose.attack", who=throw.who) + ":"
        return [
            Answer(total, working, table_view.reading(t, roll)),
            dice,
            table_view.story_note(t, roll),
            Footnotes(table_view.key(t, [roll.row])),
        ]
    verdict = t("check.passed" if roll.passed else "check.failed")
    if throw.purpose == "agility":
        verdicts = (each for each in beat.steps if each.kind in ("goes-first", "dead-heat"))
        verdict = " ".join(in_words(t, each) for each in verdicts)
    return [Answer(total, working, verdict), dice]
