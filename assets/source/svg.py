"""SVG drawings, and how they become PNG files."""

import io
import random
from collections.abc import Sequence
from dataclasses import dataclass

import resvg_py
from PIL import Image

INK = "#2a1a2e"
"""The outline of whatever moves, in all three games."""


@dataclass(frozen=True)
class Picture:
    """SVG elements on a page of `width` by `height` map pixels, saved at `scale` times that size."""

    path: str
    width: int
    height: int
    body: str
    scale: int = 2

    def render(self) -> bytes:
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.width * self.scale}" height="{self.height * self.scale}" '
            f'stroke-linejoin="round" stroke-linecap="round">{self.body}</svg>'
        )
        image = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)))
        opaque = image.getchannel("A").getextrema() == (255, 255)
        png = io.BytesIO()
        (image.convert("RGB") if opaque else image).save(png, "PNG", optimize=True)
        return png.getvalue()


def sheet(
    path: str, width: int, height: int, cells: Sequence[str], columns: int = 0, scale: int = 2
) -> Picture:
    """Cells of one size, each clipped, in rows of `columns` (one row by default)."""
    columns = columns or len(cells)
    body = "".join(
        f'<svg x="{index % columns * width}" y="{index // columns * height}" '
        f'width="{width}" height="{height}">{cell}</svg>'
        for index, cell in enumerate(cells)
    )
    return Picture(path, width * columns, height * -(-len(cells) // columns), body, scale)


def tag(name: str, *children: str, **attributes: object) -> str:
    """An element. Underscores in attribute names become hyphens."""
    pairs = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


def group(*children: str, **attributes: object) -> str:
    return tag("g", *children, **attributes)


def place(*children: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> str:
    return group(*children, transform=f"translate({x} {y}) rotate({turn}) scale({size})")


def path(d: str, fill: str = "none", **attributes: object) -> str:
    return tag("path", d=d, fill=fill, **attributes)


def line(d: str, color: str, width: float, **attributes: object) -> str:
    return path(d, "none", stroke=color, stroke_width=width, **attributes)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **attributes: object) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: object) -> str:
    return ellipse(x, y, radius, radius, fill, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


class Scatter:
    """Seeded choices that repeat on every Python version."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        return round(low + (high - low) * self._random.random(), 2)

    def pick(self, options: Sequence[str]) -> str:
        return options[int(self._random.random() * len(options))]
