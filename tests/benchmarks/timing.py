"""What every benchmark shares."""

from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple


class Result(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def side_by_side(*jobs, rounds=7, before=lambda: None):
    """Each job's median milliseconds and its answer. They take turns, so a busy spell hits all."""
    times, answers = [[] for _ in jobs], [None] * len(jobs)
    for _ in range(rounds):
        for at, job in enumerate(jobs):
            before()
            start = perf_counter()
            answers[at] = job()
            times[at].append(1000 * (perf_counter() - start))
    return [median(each) for each in times], answers


def faster(what, ours, theirs, target):
    measured = f"{theirs / ours:.0f} times faster ({ours:.3g} ms against {theirs:.4g})"
    return Result(what, measured, f"{target} times", theirs / ours >= target)


def grows(what, small, large, most):
    measured = f"{large / small:.1f} times ({large:.4g} against {small:.4g})"
    return Result(what, measured, f"at most {most} times", large / small <= most)


def at_p95(what, times, most):
    p95 = quantiles(times, n=20)[-1]
    measured = f"{p95:.0f} ms at the 95th percentile (median {median(times):.0f})"
    return Result(what, measured, f"{most} ms", p95 <= most)
