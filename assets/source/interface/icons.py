"""Icons on a 40 px cell."""

from interface.palette import CHERRY, CREAM, GOLD, VIOLET, WHITE
from kit.color import INK, Tones
from kit.shading import embossed
from kit.shapes import star
from kit.svg import circle, line, path

DISC = "M20 5.5a14.5 14.5 0 1 0 .01 0Z"


def _solid(outline: str, tones: Tones = CREAM) -> str:
    """A shape with its corners rounded, inked and shaded."""
    face = path(outline, tones.base, stroke=tones.base, stroke_width=3)
    return path(outline, INK, stroke=INK, stroke_width=7) + embossed(face, tones, 2.4)


def _bar(course: str, width: float, tones: Tones = CREAM) -> str:
    return line(course, INK, width + 4) + embossed(line(course, tones.base, width), tones, 1.6)


def _reset() -> str:
    return _solid("M28.5 11A13 13 0 1 0 32.7 26.5L29.5 25A9.5 9.5 0 1 1 26 13.5L22.5 17L33 18L32.5 7Z")


def _lock() -> str:
    keyhole = circle(20, 24, 3, INK) + line("M20 25V29.5", INK, 2.8)
    return _bar("M13.5 19V13a6.5 6.5 0 0 1 13 0V19", 4) + _solid("M9 19H31V32L29 34H11L9 32Z") + keyhole


def _clock() -> str:
    marks = line("M20 8.5v1.5M31.5 20H30M20 31v-1.5M8.5 20H10", CREAM.shade, 1.8)
    return _solid(DISC) + marks + line("M20 12.5V20L25.5 23.5", INK, 2.8) + circle(20, 20, 1.3, CHERRY.base)


def _warning() -> str:
    return _solid("M20 6L35 33H5Z", GOLD) + line("M20 15V23", INK, 3.8) + circle(20, 28.6, 2.1, INK)


def _trophy() -> str:
    handles = _bar("M12 10H5.5Q5.5 20 14 20M28 10h6.5Q34.5 20 26 20", 2.4, GOLD)
    cup = _solid("M12 6H28V14Q28 22 21 24V30L26 32V34H14V32L19 30V24Q12 22 12 14Z", GOLD)
    return handles + cup + path(star(20, 14, 5, 2.4), GOLD.shade)


def _knob() -> str:
    return _solid(DISC) + circle(20, 19.7, 7.5, INK) + embossed(circle(20, 19.7, 6.2, VIOLET.base), VIOLET, 2)


def cells() -> list[str]:
    return [
        _solid("M12 8L32 20L12 32Z"),
        _solid("M10.5 8.5h4.5v23h-4.5ZM25 8.5h4.5v23H25Z"),
        _reset(),
        _solid("M19 8L7 20L19 32V24.5H33V15.5H19Z"),
        _solid("M21 8L33 20L21 32V24.5H7V15.5H21Z"),
        _lock(),
        _solid(star(20, 21.3, 16, 7.8), GOLD) + line("M11 18.5L17 17.5", WHITE, 1.6),
        _clock(),
        _warning(),
        _trophy(),
        _knob(),
    ]
