"""An encounter of 30 fighters on the built site, at its start and after 2,000 logged actions."""

from itertools import cycle, islice
from statistics import median

from hqwidgets import Encounter
from hqwidgets.resolver import hq2
from hqwidgets.storage import saves
from tests.benchmarks.pages import open_ready, paint_times, phone
from tests.benchmarks.timing import at_p95, grows
from tests.browser.checks import press, settled

ACTIONS = ("roll", "ending.next_turn")


def melee():
    """Fifteen pairs face to face in the classic board's corridors, too tough to fall."""
    fighters, figures = [], []
    for side, dx, facing in (("heroes", 0, "east"), ("monsters", 1, "west")):
        for pair in range(15):
            name, square = f"{side} {pair}", (3 * (pair % 8) + dx, 18 * (pair // 8))
            fighters.append(hq2.Character(name, 54, 40, 100_000, side, movement=6))
            figures.append(hq2.Figure(name, square, facing, side))
    return Encounter(fighters=fighters, board=hq2.classic_board().with_figures(figures))


def saved_after(actions):
    fight = melee()
    for seed, action in enumerate(islice(cycle(ACTIONS), actions)):
        fight._handle_custom_msg({"call": action, "args": {}, "seed": seed}, [])
    assert fight._session.panel.log.done == actions
    return saves.backup(fight._shelf.open()).encode()


def times_from(page, save):
    open_ready(page, "en/table-hq2.html")
    fight = page.locator("[data-hq-widget]")
    file = {"name": "fight.json", "mimeType": "application/json", "buffer": save}
    fight.locator('[data-action="file.open_file"] input').set_input_files(file)
    press(fight, "Load it")
    settled(fight)
    clicks = [fight.locator(f'[data-action="{action}"]').click for action in ACTIONS]
    return paint_times(fight, "click", clicks * 40)


def measure():
    saves = saved_after(0), saved_after(2000)
    with phone() as page:
        start, late = (times_from(page, save) for save in saves)
    yield at_p95("an action with 30 fighters, after 2,000 others", late, 100)
    yield grows("the same against the start of the fight, in ms", median(start), median(late), 2)
