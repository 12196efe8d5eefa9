"""Where the fighters stand, and the state that they are in."""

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


def distances(t: Translator, scene: Scene) -> Distances | None:
    """The living along their line, with the moves between each huddle and the next."""
    living = [each for each in scene.fighters if not each.dead]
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


def chips(t: Translator, fighter: pq.Fighter) -> list[Key]:
    """Conditions, the state of the weapon, and the note."""
    shown = [Key("bad", t(f"pq-chip.{each}")) for each in fighter.conditions]
    if not fighter.drawn:
        shown.append(Key("plain", t("pq.stowed")))
    if fighter.weapon == "ranged" and fighter.shots is not None:
        shown.append(Key("plain", t("pq-chip.shots", n=max(0, fighter.shots - fighter.fired))))
    note = [Key("note", fighter.note)] if fighter.note else []
    return note if fighter.dead else shown + note


def plan_line(t: Translator, plan: pq.Plan) -> str:
    """A plan in as few words as will do."""
    is_aimed = plan.target and AIMED.intersection(plan.deeds)
    twice = plan.deeds[1:] == [plan.first]
    told = t("plan.told", deeds=plan.deeds[twice:] or ["nothing"])
    told = t("pq-seat.twice", deed=told) if twice else told
    parts = [t("pq-seat.at", deeds=told, whom=plan.target) if is_aimed else told]
    parts += [t(f"pq.{name}") for name in ("advantage", "disadvantage") if getattr(plan, name)]
    parts += [t("plan.forcing", force=plan.force)] if plan.force else []
    return sentence(" · ".join(parts))
