"""From a finger to the screen, on the built site."""

from functools import partial

from tests.benchmarks.pages import open_ready, paint_times, phone
from tests.benchmarks.timing import at_p95
from tests.browser.checks import centre_of, settled


def measure():
    with phone() as page:
        open_ready(page, "en/hq2-facing.html")
        board = page.locator("#sandbox [data-hq-widget]")
        start = centre_of(board, 9, 9)
        lap = [(9, 8), (9, 7), *((x, 6) for x in range(9, 17)), *((16, y) for y in range(7, 13))]
        points = [centre_of(board, *square) for square in lap]
        page.mouse.move(*start)
        page.mouse.down()
        moves = [partial(page.mouse.move, *point) for point in (points + points[-2:0:-1]) * 4]
        yield at_p95("a drag on the classic board", paint_times(board, "pointermove", moves), 50)

        open_ready(page, "en/hq2-melee.html")
        figure = page.locator("[data-hq-widget]").first
        rolls = [figure.locator('[data-action="roll"]').click] * 60
        yield at_p95("a roll in a figure", paint_times(figure, "click", rolls), 50)

        for attack, defence in ((54, 40), (200, 150)):
            open_ready(page, "en/hq2-melee.html")
            figure.locator(".hq-open-tool").click()
            roller = page.get_by_role("dialog")
            roller.get_by_label("Attack dice", exact=True).fill(str(attack))
            roller.get_by_label("Defence dice", exact=True).fill(str(defence))
            roll = settled(roller).locator('[data-action="roll"]').click
            more, less = (
                roller.get_by_label(f"{way}: Attack dice").click for way in ("Increase", "Decrease")
            )
            # Thirty steps up and back, so that most meet a pool whose odds are in no cache.
            for what, inputs in (
                ("a roll", [roll] * 60),
                ("a step of the dice", [more] * 30 + [less] * 30),
            ):
                yield at_p95(
                    f"{what}, {attack}A against {defence}D",
                    paint_times(roller, "click", inputs),
                    50,
                )
