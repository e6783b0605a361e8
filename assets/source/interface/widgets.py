"""Nine-slices. Ornament stays in the corners, because everything between them is stretched."""

from interface.palette import CREAM, GOLD, NIGHT, PLUM, VIOLET, WHITE
from kit.color import INK, Tones
from kit.paint import fade
from kit.shapes import box
from kit.svg import circle, line, rect


def _box(size: int, inset: float, radius: float, fill: str, top: float = 0, bottom: float = 0) -> str:
    side = size - 2 * inset
    return rect(inset, inset + top, side, side - top - bottom, fill, rx=radius)


def panel() -> str:
    studs = "".join(
        circle(x, y + 0.8, 3.1, NIGHT)
        + circle(x, y, 2.6, GOLD.shade)
        + circle(x - 0.4, y - 0.5, 1.8, GOLD.base)
        for x in (17, 79)
        for y in (17, 77)
    )
    return (
        _box(96, 0.5, 22, INK)
        + _box(96, 2.5, 20, CREAM.shade)
        + _box(96, 2.5, 20, CREAM.base, bottom=3)
        + _box(96, 6.5, 16, INK, bottom=2)
        + _box(96, 7.5, 15, PLUM.shade, bottom=2)
        + _box(96, 8.5, 14, PLUM.base, top=3, bottom=2)
        + studs
        + line("M7 15Q9.5 7.5 17 5.2", WHITE, 1.6)
    )


def _raised(tones: Tones, lip: float, radius: float) -> str:
    return (
        _box(48, 0.5, radius, INK)
        + _box(48, 2.5, radius - 2, tones.shade)
        + _box(48, 2.5, radius - 2, tones.light, bottom=lip)
        + fade(box(3.5, 4, 41, 41.5 - lip, radius - 3), tones.light, tones.base, tones.base)
        + rect(6, 5.5, 36, 9, WHITE, rx=4.5, opacity=0.2)
        + line("M7.5 12Q8.5 8 13 7.2", WHITE, 2.2, opacity=0.85)
    )


def _sunken() -> str:
    return (
        _box(48, 0.5, 13, "#74559a")
        + _box(48, 0.5, 13, "#120920", bottom=2)
        + _box(48, 2.5, 11, "#231338", top=3.5, bottom=1)
    )


def buttons() -> list[str]:
    return [_raised(VIOLET, 5, 15), _raised(GOLD, 5, 15), _sunken(), _raised(CREAM, 7, 11)]


def bar() -> str:
    """White, for tinting."""
    return rect(0, 0, 80, 12, "#c9c9c9", rx=6) + rect(1, 0, 78, 8.5, WHITE, rx=4.5)


def frame() -> str:
    """The corners are tight enough to hide those of a picture 5 px in."""

    def ring(inset: float, color: str, width: float) -> str:
        side = 48 - 2 * inset
        return rect(inset, inset, side, side, "none", rx=13 - inset, stroke=color, stroke_width=width)

    return ring(4.75, INK, 9.5) + ring(4.9, "#c9c9c9", 6.2) + ring(4.1, WHITE, 4.6)
