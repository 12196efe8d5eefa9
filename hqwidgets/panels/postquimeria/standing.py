"""Where the fighters stand, and the state that they are in."""

from collections.abc import Sequence
from itertools import pairwise

from hqwidgets.locales import Translator
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.postquimeria.fighters import ACTIONS
from hqwidgets.resolver.postquimeria.scene import Scene
from hqwidgets.resolver.secrecy import PLAYERS
from hqwidgets.ui.blocks import Key
from hqwidgets.ui.builder import sentence
from hqwidgets.ui.table import Distances, Huddle

AIMED = frozenset({"close", "withdraw", *ACTIONS})
ACTED = frozenset(ACTIONS)
EDGES = ("advantage", "disadvantage")


def distances(t: Translator, scene: Scene) -> Distances | None:
    """The living along their line, with the moves between each huddle and the next."""
    living = scene.living
    places = sorted({each.place for each in living})
    if not places:
        return None
    huddles, spoken = [], []
    for here, beyond in pairwise([*places, places[-1]]):
        together, gap = [each for each in living if each.place == here], beyond - here
        names = [Key("" if each.side == PLAYERS else "enemy", each.name) for each in together]
        huddles.append(Huddle(names, t.number(gap) if gap else ""))
        spoken.append(t.listed([each.name for each in together]))
        spoken += [t("pq-seat.further", n=gap)] if gap else []
    return Distances(t("pq-seat.distances", line="; ".join(spoken)), huddles)


def chips(t: Translator, fighter: pq.Fighter, effects: Sequence[Key]) -> list[Key]:
    """Conditions, the `effects`, the state of the weapon, and the note."""
    shown = [*(Key("bad", t(f"pq-chip.{each}")) for each in fighter.conditions), *effects]
    if not fighter.drawn:
        shown.append(Key("plain", t("pq.stowed")))
    if fighter.weapon == "ranged" and fighter.shots is not None:
        shown.append(Key("plain", t("pq-chip.shots", n=max(0, fighter.shots - fighter.fired))))
    note = [Key("note", fighter.note)] if fighter.note else []
    return note if fighter.dead else shown + note


def plan_line(t: Translator, fighter: pq.Fighter) -> str:
    """A plan in as few words as will do, as the fighter's effects leave it."""
    plan = fighter.plan
    is_aimed = plan.target and AIMED.intersection(plan.deeds)
    twice = plan.deeds[1:] == [plan.first]
    told = t("plan.told", deeds=plan.deeds[twice:] or ["nothing"])
    told = t("pq-seat.twice", deed=told) if twice else told
    parts = [t("pq-seat.at", deeds=told, whom=plan.target) if is_aimed else told]
    if ACTED.intersection(plan.deeds) and fighter.stunned_by:
        return sentence(" · ".join([*parts, t("borne.no-action")]))
    sources = (plan, *fighter.effects) if ACTED.intersection(plan.deeds) else (plan,)
    parts += [t(f"pq.{name}") for name in EDGES if any(getattr(each, name) for each in sources)]
    parts += [t("plan.forcing", force=plan.force)] if plan.force else []
    return sentence(" · ".join(parts))
