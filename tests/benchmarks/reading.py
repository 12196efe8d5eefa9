"""Each reader on a file of the usual size, and on one ten times as large."""

import io
import json
import tracemalloc
from base64 import b64encode
from functools import partial
from random import Random

import openpyxl

from hqwidgets import files
from hqwidgets.resolver.hq2.grid.walls import indexed
from tests.benchmarks.timing import grows, side_by_side
from tests.maps import crypt, png, points

ABOUT_TEN = 13


def _rows(scale):
    return [
        [n, n % 3, f"Row {n}, with a sentence of narration about it."] for n in range(1, 40 * scale)
    ]


def csv(scale):
    return "\n".join(
        ";".join(map(str, row)) for row in [["Roll", "Wounds", "Effect"], *_rows(scale)]
    ).encode()


def markdown(scale):
    rows = (f"| {n} | {wounds} | **{text}** |" for n, wounds, text in _rows(scale))
    return "\n".join(["| Roll | Wounds | Effect |", "|-|-|-|", *rows]).encode()


def xlsx(scale):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in _rows(scale):
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def foundry(scale):
    results = [{"range": [n, n], "description": f"<p>{text}</p>"} for n, _, text in _rows(scale)]
    return json.dumps({"results": results}).encode()


def quest(scale):
    kinds = ("Orc", "Door", "TreasureChest", "PitTrap")
    objects = (
        f'<object id="{kinds[n % 4]}" left="{n % 26 + 1}" top="{n // 26 + 1}"/>'
        for n in range(45 * scale)
    )
    return f"<quest><board>{''.join(objects)}</board></quest>".encode()


def universal_vtt(scale):
    random, width = Random(1), 20 * scale
    spots = [(random.uniform(0, width), random.uniform(0, 30)) for _ in range(300 * scale)]
    return crypt(
        resolution={"map_size": {"x": width, "y": 30}},
        line_of_sight=[points((x, y), (x + 1.5, y + 0.5)) for x, y in spots],
        lights=[{"position": {"x": x, "y": y + 0.3}, "range": 5} for x, y in spots[::30]],
        environment={"ambient_light": "ff101010"},
        image=b64encode(png(random.randbytes(2_100_000 * scale), 700_000 * scale)).decode(),
    )


def peak_kilobytes(job):
    indexed.cache_clear()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def measure():
    for make in (csv, markdown, xlsx, foundry, quest, universal_vtt):
        read = files.read_map if make in (quest, universal_vtt) else files.read_table
        jobs = [partial(read, make(scale)) for scale in (1, 10)]
        times, _ = side_by_side(*jobs, rounds=5, before=indexed.cache_clear)
        yield grows(f"reading ten times the {make.__name__}, in ms", *times, ABOUT_TEN)
        yield grows("the same, in kB of memory", *map(peak_kilobytes, jobs), ABOUT_TEN)
