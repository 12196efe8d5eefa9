"""Writes small SVG pictures, and wraps them in the one tag that sanitisers let through."""

from base64 import b64encode
from html import escape

# An image cannot see the page's theme, so whatever has thin lines or words lies on its own paper.
PAPER = "#ffe"
INK = "#322"
EDGE = "#876"
WELL = "#edc"
RED = "#b43"
GREEN = "#263"
BLUE = "#259"
SKY = "#79c"
GOLD = "#eb4"
BRONZE = "#750"
ON_PAPER = f"background:{PAPER};font:13px sans-serif;text-anchor:middle"
LETTER = 7  # about how wide one is
FITS_A_PHONE = 280


def tag(name: str, inner: str = "", /, **attributes: object) -> str:
    """An element. Underscores in its attributes' names are hyphens, and `None` leaves one out."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def path(d: str, **style: object) -> str:
    """A path, or nothing if it is empty."""
    return d and tag("path", d=d, **style)


def box(x: int, y: int, width: int, height: int) -> str:
    """A rectangle, as part of a path."""
    return f"M{x} {y}h{width}v{height}H{x}z" if width and height else ""


def text(x: int, y: int, words: str, **style: object) -> str:
    """A label. A control character in somebody's name would spoil the whole picture."""
    legible = "".join(each if each.isprintable() else " " for each in words)
    return legible and tag("text", escape(legible, quote=False), x=x, y=y, **style)


def image(
    alt: str, size: tuple[int, int], *parts: str, style: str | None = ON_PAPER, width: int = 0
) -> str:
    """The parts as an `img`, at their own size unless it is given another `width`."""
    width = width or size[0]
    view = f"0 0 {size[0]} {size[1]}"
    svg = tag("svg", "".join(parts), xmlns="http://www.w3.org/2000/svg", viewBox=view, style=style)
    return tag(
        "img",
        alt=alt,
        width=width,
        style="max-width:100%" if width > FITS_A_PHONE else None,
        src=f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}",
    )
