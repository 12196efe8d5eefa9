"""What is asked of any page, in any state."""

from playwright.sync_api import expect

from hqwidgets.site.sources import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"

# The page's own overflow, and anything that sticks out of its widget.
OVERFLOWING = """() => {
  const wide = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  for (const widget of document.querySelectorAll(".hq")) {
    if (widget.scrollWidth > widget.clientWidth) wide.push(widget.innerText.slice(0, 60));
  }
  return wide;
}"""
# Text that is fading in has too little contrast.
STILL = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
  .map((each) => each.finish()))"""


def settled(widget):
    """Wait until Python has answered everything that the widget has sent."""
    expect(widget.locator("[data-waiting]")).to_have_count(0)
    return widget


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def centre_of(widget, x, y):
    """Where a square of the widget's board is on the screen."""
    board = widget.get_by_role("application")
    board.evaluate("(board) => board.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = board.bounding_box()
    size = box["width"] / board.locator("svg").evaluate("(svg) => svg.viewBox.baseVal.width")
    return box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size


def faults(page):
    """Whatever overflows, and what axe-core finds serious."""
    page.add_script_tag(path=AXE)
    page.evaluate(STILL)
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then((r) => r.violations)")
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    return page.evaluate(OVERFLOWING) + [(each["id"], each["nodes"][0]["html"]) for each in serious]


def assert_fits_and_is_accessible(page):
    found = faults(page)
    assert found == [], found
