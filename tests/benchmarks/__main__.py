"""Measures the speed targets. Usage: python -m tests.benchmarks [NAME ...]"""

import os
import platform
import sys
from importlib import import_module

NAMES = ("odds", "simulating", "sight", "limits", "painting", "starting", "long_fight", "reading")

if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {os.cpu_count()} {platform.machine()} cores\n")
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    missed = False
    for name in sys.argv[1:] or NAMES:
        for result in import_module(f"tests.benchmarks.{name}").measure():
            verdict = "yes" if result.met else "NO"
            print(
                f"| {result.what} | {result.measured} | {result.target} | {verdict} |", flush=True
            )
            missed |= not result.met
    sys.exit(missed)
