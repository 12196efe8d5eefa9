"""Taps at every limit, through the JSON that a page sends. None may hold the page's worker long.

The time is that of `wire.answer` alone, as process time.
What a scene leaves to the stoppable worker is done off the clock, but taking it in is a tap.
"""

import gc
import json
from base64 import b64encode
from dataclasses import replace
from functools import partial
from itertools import product
from time import process_time

from hqwidgets.panels.house_rules.editor import HouseRulesEditor
from hqwidgets.panels.hq2.board.facing_board import FacingBoard
from hqwidgets.panels.hq2.collision import Collision
from hqwidgets.panels.hq2.dice_roller import DiceRoller
from hqwidgets.panels.hq2.early_attack import EarlyAttack
from hqwidgets.panels.hq2.encounter.encounter import Encounter
from hqwidgets.panels.hq2.martial_arts import MartialArts
from hqwidgets.panels.hq2.wound_timer import WoundTimer
from hqwidgets.panels.odds.games import FightOdds, PostQuimeriaFightOdds
from hqwidgets.panels.postquimeria.encounter import PostQuimeriaEncounter
from hqwidgets.panels.postquimeria.table_attack import TableAttack
from hqwidgets.resolver import hq2, limits
from hqwidgets.resolver import postquimeria as pq
from hqwidgets.resolver.house_rules import HouseRules
from hqwidgets.resolver.hq2.battle import cast
from hqwidgets.resolver.hq2.grid.walls import indexed
from hqwidgets.resolver.postquimeria.scene import Scene, with_simple_plans
from hqwidgets.runtime import wire
from hqwidgets.storage import envelope
from hqwidgets.ui import history
from tests.benchmarks import extremes as most
from tests.benchmarks.timing import Result
from tests.page import Page

LONGEST = 1.0
MOST_SENT = 2 * limits.RESULT_ROWS * limits.NARRATION  # the view lists the table that is in use
SIDES = "heroes", "monsters"


class Timed(Page):
    """Notes each message's seconds in `taps`. A refused one would measure nothing, so it fails."""

    def __init__(self, taps, panel, shelf=None):
        super().__init__(panel, shelf, self._timed)
        self.taps, self.spent = taps, 0
        indexed.cache_clear()
        envelope._remembered.cache_clear()
        wire._latest.clear()
        gc.collect()
        self.send()

    def _timed(self, request):
        start = process_time()
        answer = wire.answer(request)
        self.spent += process_time() - start
        return answer

    def send(self, may_refuse=False, **message):
        self.spent = 0
        super().send(**message)
        what = message.get("call") or next(iter(message), "open")
        self.taps.append((self.spent, what if what != "set" else message["set"]))
        state = self.answer["state"]
        fault = state.get("refusal") or state.get("typos")
        assert may_refuse or not fault, (what, fault)
        return self

    def set(self, **fields):
        for field, value in fields.items():
            self.send(set=field.replace("__", "."), value=value)
        return self

    def wait(self):
        job = self.answer["view"]["job"]
        return self.send(work=job, result=wire.answer(json.dumps({"job": job}))) if job else self

    def upload(self, action, data):
        upload = {"name": "file", "size": len(data), "data": b64encode(data).decode()}
        return self.call(action, upload=upload, lang="en")


def roller(page):
    page = page(DiceRoller(rules=most.many_rows(), minor=True, body=limits.BODY_POINTS))
    page.set(attack=300, defence=limits.DICE).wait().set(attack=limits.DICE).wait().call("roll")
    page.set(attacks=limits.ATTACKS).call("roll").set(minor=False).call("roll")


def weapons(page):
    page = page(DiceRoller(body=limits.BODY_POINTS)).set(attack=limits.DICE, defence=limits.DICE)
    page.set(skull_value=limits.SKULL_VALUE, extra_skulls=limits.DICE, doublings=limits.DOUBLINGS)
    page.wait().call("roll").set(skull_value=1, attack=66, defence=66, attacks=limits.ATTACKS)
    page.set(attack=400, defence=200).wait().call("roll")


def collision(page):
    page(Collision(first=most.giant(), second=most.giant())).call("roll")
    page = page(Collision(first=most.giant(1), second=most.giant(1))).wait().call("roll")
    page.set(first__attack=16, second__attack=17, first__attacks_per_turn=30)
    page.set(second__attacks_per_turn=30, first__body=20).call("roll")


def early_attack(page):
    page = page(EarlyAttack(first=most.giant(), second=most.giant()))
    for _ in range(12):
        page.call("next_turn")


def martial_arts(page):
    page = page(MartialArts(weapons=(20,) * limits.WEAPONS))
    page.set(rank=limits.RANK, level=limits.LEVEL, base_attack=100, warrior=True)


def wounds(page):
    body = limits.BODY_POINTS
    page = page(WoundTimer(total=body, body=body, wounds=(hq2.Wound("light"),) * limits.WOUNDS))
    for _ in range(history.LONGEST + 1):
        page.call("next_turn")
    page.call("undo").set(topic="rest", days=limits.DAYS, in_combat=False)
    page.call("rest", overrule=True)


def _moves(page):
    page.call("turn", by=1, overrule=True)
    for x, y in (102, 103), (199, 199), (100, 100):
        page.call("drag", name=most.name(0), x=x, y=y, overrule=True)


def facing_board(terrain, page):
    page = page(FacingBoard(board=terrain(), rules=hq2.Rules()))
    _moves(page)
    page.call("undo").call("next_round").set(shading="party")
    if terrain is most.board:  # walls only make the other worker take longer
        page.wait()
    page.set(target=most.name(1), kind="missile", shading="damage").wait().set(shading="sight")
    page.set(bm_view=False).call("pick_tool", tool="dark")
    page.call("paint", points=[[5.5, 5.5]], gesture="a").call("undo")


def encounter(terrain, page):
    page = page(Encounter(position=cast.opening((), terrain())))
    _moves(page)
    page.call("pick", who=most.name(1))  # behind walls it is dormant, and nobody's first choice
    page.call("roll", overrule=True).call("ending.next_turn", overrule=True)
    page.call("undo").call("undo")
    page.wait().call("show", players=True).call("show", players=False).call("$link")
    page.call("sheet.open", who=most.name(3)).call("sheet.dismiss", who=most.name(3)).call(
        "file.download"
    )


def opening_a_map(page):
    crowd = [hq2.Character(most.name(at), 9, 9, 9, SIDES[at % 2]) for at in range(limits.FIGURES)]
    for walls in (), most.long_walls(), most.maze():
        page(Encounter(position=cast.opening(crowd))).upload("map_file.open", most.map_file(walls))


def champions(page):
    crowd = [most.champion(at, SIDES[at % 2]) for at in range(limits.FIGURES)]
    page = page(Encounter(position=cast.opening(crowd), rules=most.many_rows()))
    for _ in range(4):
        page.call("roll", overrule=True).call("ending.next_turn", overrule=True)
    page.call("turn_to", page=1).call("undo").call("download_log", lang="en")


def _scene(fighters):
    crowd = (pq.Fighter(5, 5, name=most.name(at), side=SIDES[at % 2]) for at in range(fighters))
    return with_simple_plans(Scene(tuple(crowd)))


def pq_turn(page):
    page = page(PostQuimeriaEncounter(position=_scene(limits.FIGURES)))
    page.call("play", kind="Reveal", move={}).call("form.race").call("form.resolve").call(
        "form.resolve"
    ).call("undo")
    page.call("show", players=True).call("show", players=False).set(real_dice=True)
    page.call("form.resolve")
    while page.answer["state"]["panel"].get("rolling"):
        page.call("form.roll")
    page.call("sheet.open", who=most.name(3)).call("sheet.dismiss", who=most.name(3))


def tables(page):
    shelf = {"rules": envelope.dumped(HouseRules(postquimeria=most.own_tables()))}
    attack = page(TableAttack(), shelf).call("roll").set(attack=limits.SCORE, defence=-limits.SCORE)
    attack.call("roll")
    fight = page(PostQuimeriaEncounter(position=_scene(4)), shelf)
    fight.call("play", kind="Reveal", move={}).call("form.resolve").call("undo")
    page(PostQuimeriaFightOdds(), shelf).call("draw_map").wait().call("simulate").wait()
    page(HouseRulesEditor(), shelf).set(rules__hq2__criticals=True)


def match_ups(page):
    duel = page(FightOdds()).set(first__0__attack=limits.DICE, second__0__defence=limits.DICE)
    duel.set(first__0__body=limits.BODY_POINTS, first__0__extra_attacks=limits.ATTACKS - 1)
    duel.set(second__0__body=limits.BODY_POINTS).call("draw_map")
    sides = [
        [most.champion(at, side, limits.DICE - at) for at in range(n, 40, 2)]
        for n, side in enumerate(SIDES)
    ]
    page(FightOdds(first=sides[0], second=sides[1])).call("swap")
    duel = page(PostQuimeriaFightOdds()).set(first__0__defence=limits.SCORE)
    duel.set(second__0__defence=limits.SCORE, first__0__attack=limits.SCORE).call("draw_map")


def sent_with_a_roll():
    shelf = {"rules": envelope.dumped(HouseRules(postquimeria=most.own_tables()))}
    size = Page(TableAttack(), shelf).send().call("roll").call("roll").exchanged
    what = "50 own tables: one roll, there and back"
    return Result(what, f"{size:,} characters", f"{MOST_SENT:,}", size <= MOST_SENT)


def _cluttered():
    board = most.board()
    free = [at for at in product(range(most.SIDE), repeat=2) if at[0] % 3 and at[1] % 3 == 2]
    return replace(
        board, solid=free[::2], obstacles=free[1::2], dark=product(range(100), range(most.SIDE))
    )


TERRAINS = {
    "no walls": most.board,
    "20,000 long walls": lambda: most.board(most.long_walls()),
    "20,000 walls side by side": lambda: most.board(most.slanting_walls()),
    "a maze of 20,000 walls": lambda: most.board(most.maze()),
    "one winding corridor": lambda: most.board(most.winding_walls()),
    "rock, crates and darkness": _cluttered,
}
SCENES = {
    "30 critical rows, 30 attacks of 2,000 dice": roller,
    "every weapon variant at its most": weapons,
    "a collision of 30 attacks of 2,000 dice": collision,
    "early attacks of the same": early_attack,
    "rank and level 100, with 20 weapons": martial_arts,
    "30 wounds, 200 turns and 365 days": wounds,
    **{f"a board, 200 figures, {n}": partial(facing_board, t) for n, t in TERRAINS.items()},
    **{f"an encounter, 200 figures, {n}": partial(encounter, t) for n, t in TERRAINS.items()},
    "opening the largest maps with 200 fighters": opening_a_map,
    "200 fighters with 30 attacks of 2,000 dice": champions,
    "a PostQuimeria turn of 200 fighters": pq_turn,
    "50 own tables of 500 rows": tables,
    "the largest match-ups": match_ups,
}


def measure():
    gc.set_threshold(50_000)  # as in the worker
    list(wire.warm_up())
    for what, scene in SCENES.items():
        taps = []
        scene(partial(Timed, taps))
        seconds, tap = max(taps)
        measured = f"{seconds:.2f} s at most in {len(taps)} taps ({tap})"
        yield Result(what, measured, f"{LONGEST:g} s", seconds <= LONGEST)
    yield sent_with_a_roll()
