"""The simulators against release 1's, which is taken from git and run beside them.

Then the match-up in a browser, from a tap to its first estimate and to its last.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from hqwidgets.panels.odds.games import FightOdds, PostQuimeriaFightOdds
from hqwidgets.runtime import links
from tests.benchmarks.pages import open_ready, phone
from tests.benchmarks.timing import Result

RELEASE_1 = "5699428"
ROOT = Path(__file__).parents[2]
TIMES = 100
FIRST_MS, ALL_MS, TAPS = 300, 5000, 5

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

# From the next tap to the frames that show an estimate of the new fight, and then all of it.
STOPWATCH = """(tool) => {
  const answer = () => tool.querySelector(".hq-answer").textContent;
  const before = answer();
  const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const until = (holds) => new Promise((go) => {
    const watch = new MutationObserver(() => holds() && go(watch.disconnect()));
    watch.observe(tool, { subtree: true, childList: true, characterData: true });
  });
  window.timed = new Promise((go) => tool.addEventListener("click", async ({ timeStamp }) => {
    const since = (holds) => until(holds).then(painted).then(() => performance.now() - timeStamp);
    const isNew = () => answer() !== before && answer().includes("interval");
    const isWhole = () => isNew() && answer().includes("10,000 fights");
    go(await Promise.all([since(isNew), since(isWhole)]));
  }, { capture: true, once: true }));
}"""


def rates(program, folder):
    """In a new process, so that compiling the tables is counted."""
    done = subprocess.run(
        [sys.executable, "-c", CAST + program], cwd=folder, check=True, stdout=subprocess.PIPE
    )
    return json.loads(done.stdout)


def against_release_1():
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


def one_short():
    """Each game's match-up, with the figure that can open it. A tap brings its sixth enemy."""
    cast = {}
    exec(CAST, cast)
    heroes, orcs, party, looters = (cast[n] for n in ("heroes", "orcs", "party", "looters"))
    yield "HQ2", 0, FightOdds(first=heroes, second=orcs[:5], rules=cast["criticals"])
    yield "PostQuimeria", 4, PostQuimeriaFightOdds(first=party, second=looters[:5])


def tapped(page, at, panel):
    """On a page just opened, whose helper is cold, and then again with that helper running."""
    page.goto("about:blank")
    open_ready(page, f"en/preparing.html#example=FightOdds.{at}.{links.packed(panel)[0]}")
    tool, enemy = page.locator("dialog[open]"), panel.contest.kinds["second"].name
    tool.get_by_text(f"{enemy} × 5 ·").click()
    assert len(page.workers) == 1
    times = []
    for label in ("more", "fewer", "more"):
        tool.evaluate(STOPWATCH)
        tool.get_by_role("button", name=f"One {label} {enemy}").click()
        times.append(page.evaluate("timed"))
    return times[0], times[2]


def in_a_browser():
    with phone() as page:
        open_ready(page, "en/preparing.html")
        page.wait_for_timeout(10_000)  # for the snapshot, as when the chapter is read
        for game, at, panel in one_short():
            done = panel.finished()
            cold, warm = zip(*(tapped(page, at, done) for _ in range(TAPS)), strict=True)
            for what, which, most in (
                ("first estimate", 0, FIRST_MS),
                ("10,000 fights", 1, ALL_MS),
            ):
                slow, quick = (median(each[which] for each in runs) for runs in (cold, warm))
                measured = f"{slow:.0f} ms with the helper cold, {quick:.0f} with it running"
                yield Result(
                    f"{game}, tap to {what}", measured, f"{most} ms", max(slow, quick) <= most
                )


def measure():
    yield from against_release_1()
    yield from in_a_browser()
