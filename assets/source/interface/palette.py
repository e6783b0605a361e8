"""The interface's colours, and how it shades them."""

from kit.color import INK, Tones
from kit.shading import embossed
from kit.svg import line, path

WHITE = "#ffffff"
NIGHT = "#1d1030"
PLUM = Tones("#4d3168", "#3b2450", "#27163a")
VIOLET = Tones("#a37cf0", "#7549cc", "#47288c")
CREAM = Tones(WHITE, "#fff3dc", "#d4ac88")
GOLD = Tones("#fff0a0", "#ffc93c", "#d9821a")
AQUA = Tones("#b8f4ff", "#3fc1e0", "#1f7cb4")
ORANGE = Tones("#ffbc8c", "#ff7a45", "#c4452c")
CHERRY = Tones("#ff9fae", "#f0446a", "#ad2052")
SNOW = Tones(WHITE, WHITE, "#cfcfcf")
LEAF = Tones("#d0f8a0", "#8be04a", "#479a38")
ORCHID = Tones("#ffc4f0", "#ff7ad9", "#c0449e")
SILVER = Tones(WHITE, "#ccd6ea", "#8490b4")
BRONZE = Tones("#f5bd8a", "#d08448", "#8f4c2c")


def solid(outline: str, tones: Tones = CREAM, depth: float = 2.4, edge: float = 2) -> str:
    """A shape with its corners rounded, inked and shaded."""
    face = path(outline, tones.base, stroke=tones.base, stroke_width=3)
    return path(outline, INK, stroke=INK, stroke_width=3 + 2 * edge) + embossed(face, tones, depth)


def bar(course: str, width: float, tones: Tones = CREAM, edge: float = 2) -> str:
    """An inked and shaded stroke."""
    return line(course, INK, width + 2 * edge) + embossed(line(course, tones.base, width), tones, 1.6)
