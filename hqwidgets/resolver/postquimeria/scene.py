"""A fight between turns, and the plans that are declared, revealed and changed in it."""

from dataclasses import dataclass, replace
from typing import Self

from hqwidgets.resolver import limits
from hqwidgets.resolver.checks import distinct_names, evolved, one_of, settle, several
from hqwidgets.resolver.errors import forbid
from hqwidgets.resolver.postquimeria.fighters import ACTIONS, NO_PLAN, Deed, Fighter, Plan
from hqwidgets.resolver.postquimeria.house_rules import BOOK_RULES, Rules
from hqwidgets.resolver.postquimeria.rule_ids import Rule


@dataclass(frozen=True)
class Scene:
    """`race` is the winner and the loser of this turn's opposed roll, if there was one."""

    fighters: tuple[Fighter, ...] = ()
    turn: int = 1
    revealed: bool = False
    race: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        settle(self, fighters=several("fighters", self.fighters, Fighter, limits.FIGURES))
        distinct_names("fighters", [each.name for each in self.fighters])

    def fighter(self, name: str) -> Fighter:
        """The fighter with that name."""
        names = [each.name for each in self.fighters]
        return self.fighters[names.index(one_of("fighter", name, names))]

    def target_of(self, fighter: Fighter) -> Fighter | None:
        """Whom a fighter's plan is about, if they are in the scene."""
        return next((each for each in self.fighters if each.name == fighter.plan.target), None)

    def enemies(self, fighter: Fighter) -> list[Fighter]:
        """The living on other sides, nearest first. Names settle a tie, and the list never does."""
        others = (each for each in self.fighters if each.side != fighter.side and not each.dead)
        return sorted(others, key=lambda each: (fighter.distance_to(each), each.name))

    def updated(self, *fighters: Fighter) -> Self:
        """The scene with these fighters in place of their namesakes."""
        changed = {each.name: each for each in fighters}
        return evolved(self, fighters=tuple(changed.get(each.name, each) for each in self.fighters))

    @property
    def living(self) -> list[Fighter]:
        """Those who have not died."""
        return [each for each in self.fighters if not each.dead]

    @property
    def waiting(self) -> list[Fighter]:
        """The living who have yet to act this turn."""
        return [each for each in self.fighters if not (each.played or each.dead)]

    def up_next(self, rules: Rules = BOOK_RULES) -> list[str]:
        """Those whose plans resolve next, all at once. Nobody, if the turn is over."""
        waiting = [each.name for each in self.waiting]
        if self.race and self.race[0] in waiting:
            return [self.race[0]]
        return waiting if rules.turn_order == "simultaneous" else waiting[:1]


def may_plan(fighter: Fighter) -> bool:
    """Whether a fighter's plan still matters this turn."""
    return not (fighter.played or fighter.dead or "held" in fighter.conditions)


def check_plan(fighter: Fighter) -> None:
    """Refuse a plan that the fighter cannot carry out. The held have no turn to plan."""
    deeds, who = fighter.plan.deeds, fighter.name
    if "held" in fighter.conditions:
        return
    if sum(deed in ACTIONS for deed in deeds) > 1:
        raise forbid(Rule.MOVES_AND_ACTIONS, "two-actions", "at most one action", who=who)
    if "knocked-down" in fighter.conditions and deeds and deeds[0] != "stand":
        raise forbid(Rule.CONDITIONS, "must-stand", "a move to stand up first", who=who)
    if "pinned" in fighter.conditions and "withdraw" in deeds:
        raise forbid(Rule.CONDITIONS, "cannot-withdraw", "no moving away this turn", who=who)
    if "attack" in deeds:
        before = deeds[: deeds.index("attack")]
        for needed in _readying(fighter):
            if needed not in before:
                raise forbid(Rule.MOVES_AND_ACTIONS, f"must-{needed}", f"to {needed}", who=who)


def _readying(fighter: Fighter) -> list[Deed]:
    stowed = not fighter.drawn and fighter.weapon != "unarmed"
    needs: dict[Deed, bool] = {"draw": stowed, "reload": fighter.empty}
    return [move for move, needed in needs.items() if needed]


def is_melee(fighter: Fighter, deed: Deed) -> bool:
    """Whether an attack needs the target within reach."""
    return deed == "unarmed" or (deed == "attack" and fighter.weapon != "ranged")


def plan_to(deed: Deed, fighter: Fighter, target: Fighter) -> Plan:
    """The simplest plan: whatever moves an attack still needs, and the attack if there is time."""
    deeds: list[Deed] = ["stand"] if "knocked-down" in fighter.conditions else []
    if deed == "attack":
        deeds += _readying(fighter)
    if is_melee(fighter, deed):
        deeds += ["close" for _ in range(fighter.distance_to(target))]
    deeds += [deed, "nothing"]
    return Plan(deeds[0], deeds[1], target.name)


def with_simple_plans(scene: Scene) -> Scene:
    """Everyone sets about their last target, or else the nearest enemy."""

    def planned(fighter: Fighter) -> Fighter:
        enemies = [] if fighter.dead else scene.enemies(fighter)
        same = [each for each in enemies if each.name == fighter.plan.target]
        plan = plan_to("attack", fighter, (same or enemies)[0]) if enemies else NO_PLAN
        return replace(fighter, plan=plan)

    return scene.updated(*map(planned, scene.fighters))


def end_turn(scene: Scene) -> Scene:
    """Go on to the next turn. The plans stay, as a start for the new ones."""
    return Scene(tuple(each.between_turns() for each in scene.fighters), scene.turn + 1)
