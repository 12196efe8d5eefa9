"""When a GM's own effects begin, what they do as a turn ends, and when they are over."""

from dataclasses import replace

from hqwidgets.resolver import effects, limits
from hqwidgets.resolver.postquimeria.effects import Effect
from hqwidgets.resolver.postquimeria.fighters import Fighter
from hqwidgets.resolver.postquimeria.rule_ids import Rule
from hqwidgets.resolver.steps import Step, about, step

Told = tuple[Fighter, list[Step]]


def afflicted(fighter: Fighter, effect: Effect, *, waits: bool) -> Told:
    """With an effect. In the middle of a simultaneous turn, it `waits` for the next."""
    if waits:
        coming, _ = effects.put_on(fighter.coming, effect)
        effects.put_on(fighter.effects, effect)  # there must be room for it
        return replace(fighter, coming=coming), [effect.step("effect-comes", who=fighter.name)]
    borne, told = effects.put_on(fighter.effects, effect)
    return replace(fighter, effects=borne), about(fighter.name, [told])


def relieved(fighter: Fighter, name: str) -> Told:
    """Without that effect, whether or not it has begun."""
    borne, told = effects.lifted(fighter.effects, name)
    coming, also = effects.lifted(fighter.coming, name)
    return replace(fighter, effects=borne, coming=coming), about(fighter.name, told or also)


def turn_ended(fighter: Fighter) -> Told:
    """Their wounds come or go together, and then each has one turn fewer."""
    if fighter.dead or not fighter.effects:
        return fighter, []
    is_hurt = fighter.wounds or any(each.wounds > 0 for each in fighter.effects)
    steps = [
        each.step("effect-wounds" if each.wounds > 0 else "effect-mends", n=abs(each.wounds))
        for each in fighter.effects
        if each.wounds and is_hurt
    ]
    wounds = fighter.wounds + sum(each.wounds for each in fighter.effects)
    wounds = max(0, min(limits.TALLIED_WOUNDS, wounds))
    if more := wounds - fighter.wounds:
        kind = "takes-wounds" if more > 0 else "sheds-wounds"
        steps.append(step(Rule.WOUNDS, kind, n=abs(more), wounds=wounds))
    left, ended = effects.aged(fighter.effects)
    renewed = {each.name for each in fighter.coming}
    steps += [each for each in ended if each.numbers["name"] not in renewed]
    return replace(fighter, wounds=wounds, effects=left), about(fighter.name, steps)
