"""The simulators against release 1's, which is taken from git and run beside them."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.timing import Result

RELEASE_1 = "5699428"
ROOT = Path(__file__).parents[2]
TIMES = 100

# Four against six, with criticals on. Both programs print their fights a second in each game.
CAST = """
import json, time
from hqwidgets.resolver import hq2, postquimeria as pq
heroes = [hq2.Character(f"Hero {n}", 30 + 2 * n, 24, 71) for n in range(4)]
orcs = [hq2.Character(f"Orc {n}", 28, 20, 50, "monsters") for n in range(6)]
weapons = "edged", "blunt", "ranged", "edged"
party = [pq.Fighter(7, 4, each, name=f"Hero {n}") for n, each in enumerate(weapons)]
looters = [pq.Fighter(4, 3, name=f"Looter {n}", side="monsters") for n in range(6)]
criticals = hq2.Rules(criticals=True)

def rate(fights, play):
    start = time.process_time()
    play(fights)
    return fights / (time.process_time() - start)
"""
THEN = """
from hqwidgets.resolver import simulation
from hqwidgets.resolver.dice import SeededDice
from hqwidgets.resolver.hq2.battle.state import Battle
from hqwidgets.resolver.postquimeria.scene import Scene, with_simple_plans
games = (
    (simulation.play_hq2, Battle((*heroes, *orcs)), criticals),
    (simulation.play_pq, with_simple_plans(Scene((*party, *looters))), pq.Rules()),
)
print(json.dumps([
    rate(100, lambda fights: [play(start, SeededDice(n), rules) for n in range(fights)])
    for play, start, rules in games
]))
"""
NOW = """
print(json.dumps([
    rate(10_000, lambda fights: hq2.simulate(heroes, orcs, rules=criticals, fights=fights)),
    rate(10_000, lambda fights: pq.simulate(party, looters, fights=fights)),
]))
"""


def rates(program, folder):
    """In a new process, so that compiling the tables is counted."""
    done = subprocess.run(
        [sys.executable, "-c", CAST + program], cwd=folder, check=True, stdout=subprocess.PIPE
    )
    return json.loads(done.stdout)


def measure():
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.run(
            ["git", "archive", RELEASE_1, "hqwidgets"], cwd=ROOT, check=True, stdout=subprocess.PIPE
        )
        subprocess.run(["tar", "-x", "-C", released], input=archive.stdout, check=True)
        runs = [(rates(THEN, released), rates(NOW, ROOT)) for _ in range(3)]
    for at, game in enumerate(("HQ2", "PostQuimeria")):
        then, now = (sorted(run[which][at] for run in runs)[1] for which in (0, 1))
        measured = f"{now / then:.0f} times faster ({now:.0f} fights a second against {then:.0f})"
        yield Result(f"{game}, four against six", measured, f"{TIMES} times", now >= TIMES * then)
