"""The simulators' fights, played move by move through the engines. The tactics are written anew."""

from dataclasses import replace

from hqwidgets.resolver import hq2
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.hq2.tactics import may_attack, needs_no_number
from hqwidgets.resolver.postquimeria.scene import plan_to


def _target(way, fight, who, start, danger, weakness):
    foes = [each for each in fight.living if each.side != who.side]
    if way == "paired":
        place = [each.name for each in start if each.side == who.side].index(who.name)
        return foes[place % len(foes)]
    dangers = {each.name: danger(each) for each in start}
    return max(foes, key=weakness if way == "weakest" else lambda each: dangers[each.name])


def play_hq2(fight, dice, tactics):
    """Returns the fight as it ends, and the round."""
    start, round_ = fight.living, 0
    while not fight.is_over and fight.round <= 200:
        round_, fight = fight.round, fight.play(_hq2_move(fight, start, tactics), dice)
    return fight, round_


def _hq2_move(fight, start, tactics):
    if waiting := fight.position.proposals:
        if needs_no_number(fight):
            return hq2.moves.Accept()
        return hq2.moves.Accept("story") if waiting[0].row.inflicts else hq2.moves.Dismiss()
    who = fight.position.character(fight.up)
    tactic, drains = tactics[who.side != "heroes"], [each.drain for each in who.wounds]
    toll = sum(drains) + sum(each.drain for each in who.effects)
    if any(drains) and {"always": True, "dying": who.body <= 3 * toll}.get(tactic.bandage):
        bandage = hq2.moves.Bandage(who.name, drains.index(max(drains)), passed=True)
        if fight.allows(bandage):
            return bandage
    if not may_attack(who, fight.rules):
        return hq2.moves.EndTurn()

    def danger(each):
        scores = each.scores(fight.rules)
        return scores.attack * scores.attacks_per_turn

    target = _target(tactic.target, fight, who, start, danger, lambda each: -each.body)
    return hq2.moves.Strike(who.name, target.name)


def play_pq(fight, dice, tactics):
    """Returns the fight as it ends, and the turn."""
    start, turn = fight.living, 0
    while not fight.is_over and fight.turn <= 200:
        turn = fight.turn
        for name in fight.position.up_next(fight.rules):
            fight = fight.play(pq.moves.Declare(name, _plan(fight, name, start, tactics)))
        fight = fight.play(pq.moves.Resolve(), dice, overrule=True)
    return fight, turn


def _plan(fight, name, start, tactics):
    who = fight.position.fighter(name)
    tactic, target = tactics[who.side != "heroes"], fight.position.target_of(who)
    if tactic.target != "steady":
        target = _target(
            tactic.target, fight, who, start, lambda f: f.score("attack"), lambda f: f.wounds
        )
    totals = pq.total_odds(who.score("attack"), target.score("defence"), target.wounds, who.keep[0])
    force = tactic.force if totals.at_least(20) < 0.1 else None
    return replace(plan_to("attack", who, target), force=force)
