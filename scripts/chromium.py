"""Finds a Chromium for the browser tests. Run as a script, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
MISSING = "NO CHROMIUM: THE BROWSER TESTS ARE SKIPPED. Install one, or set CHROMIUM to its path."


def find(playwright: Playwright) -> str | None:
    """The browser named by `CHROMIUM`, or one on the PATH, or Playwright's own."""
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, NAMES)]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).is_file()), None)


if __name__ == "__main__":
    with sync_playwright() as driver:
        if not find(driver):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(driver):
            print(MISSING)
