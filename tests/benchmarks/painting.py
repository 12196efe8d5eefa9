"""From a finger to the screen, on the built site."""

from functools import partial

from tests.benchmarks.pages import open_ready, paint_times, phone
from tests.benchmarks.timing import at_p95
from tests.browser.checks import centre_of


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
