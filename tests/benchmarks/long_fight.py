"""Encounters of 30 fighters on the site: one with 2,000 logged actions, and a list of 200."""

from itertools import cycle, islice
from statistics import median

from playwright.sync_api import expect

from hqwidgets import Encounter
from hqwidgets.resolver import hq2
from hqwidgets.storage import backups
from tests.benchmarks.pages import open_ready, paint_times, phone
from tests.benchmarks.timing import at_p95, grows
from tests.browser.table import bar, close, players_window, tap, upload, widget

ACTIONS = ("roll", "ending.next_turn")
FIGHTS = 200


def melee():
    """Fifteen pairs face to face in the classic board's corridors, too tough to fall."""
    fighters, figures = [], []
    for side, dx, facing in (("heroes", 0, "east"), ("monsters", 1, "west")):
        for pair in range(15):
            name, square = f"{side} {pair}", (3 * (pair % 8) + dx, 18 * (pair // 8))
            fighters.append(hq2.Character(name, 54, 40, 100_000, side, movement=6))
            figures.append(hq2.Figure(name, square, facing, side))
    return Encounter(fighters=fighters, board=hq2.classic_board().with_figures(figures))


def backup_of(fight):
    """Downloading stores even a fight in which nothing has happened."""
    fight._handle_custom_msg({"call": "file.download", "args": {}, "seed": 0}, [])
    return backups.backup(fight._shelf.open()).encode()


def saved_after(actions):
    fight = melee()
    for seed, action in enumerate(islice(cycle(ACTIONS), actions)):
        fight._handle_custom_msg({"call": action, "args": {}, "seed": seed}, [])
    assert fight._session.panel.log.done == actions
    return backup_of(fight)


def saved_many(fights):
    fight = melee()
    for seed in range(fights - 1):
        copy = {"call": "fights.duplicate", "args": {"fight": 0, "title": "Melee"}, "seed": seed}
        fight._handle_custom_msg(copy, [])
    return backup_of(fight)


def loaded(page, save):
    open_ready(page, "en/table-hq2.html")
    upload(tap(page, "More", "Backup"), "file.open_file", "fight.json", save)
    tap(page, "Load it")
    close(page)
    return widget(page)


def action_times(save):
    with phone() as page:
        fight, players = loaded(page, save), players_window(page)
        clicks = [fight.locator(f'[data-action="{action}"]').click for action in ACTIONS]
        times = paint_times(fight, "click", clicks * 40)
        hero = '[data-hq-fighter="heroes 0"] .hq-seat-value'
        expect(players.locator(hero)).to_have_text(fight.locator(hero).text_content())
        return times


def list_times(save):
    """Each is the first opening after a reload, when Python has read nothing of the list."""
    with phone() as page:
        loaded(page, save)
        times = []
        for _ in range(20):
            open_ready(page, "en/table-hq2.html")
            times += paint_times(widget(page), "click", [bar(page).click])
            expect(page.get_by_role("dialog")).to_contain_text(f"of {FIGHTS}")
            close(page)
        return times


def measure():
    expect.set_options(timeout=120_000)  # taking in the files is slow, and is not what is timed
    start, late = (action_times(saved_after(actions)) for actions in (0, 2000))
    yield at_p95("an action with 30 fighters and the players' window, after 2,000", late, 100)
    yield grows("the same against the start of the fight, in ms", median(start), median(late), 2)
    yield at_p95(f"opening a list of {FIGHTS} fights", list_times(saved_many(FIGHTS)), 200)
