"""Icons on a 40 px cell."""

from interface.palette import BRONZE, CHERRY, CREAM, GOLD, LEAF, VIOLET, WHITE, bar, solid
from kit.color import INK
from kit.shading import embossed
from kit.shapes import box, oval, star
from kit.svg import circle, ellipse, line, pair, path, rect

DISC = "M20 5.5a14.5 14.5 0 1 0 .01 0Z"


def _reset() -> str:
    return solid("M28.5 11A13 13 0 1 0 32.7 26.5L29.5 25A9.5 9.5 0 1 1 26 13.5L22.5 17L33 18L32.5 7Z")


def _lock() -> str:
    keyhole = circle(20, 24, 3, INK) + line("M20 25V29.5", INK, 2.8)
    return bar("M13.5 19V13a6.5 6.5 0 0 1 13 0V19", 4) + solid("M9 19H31V32L29 34H11L9 32Z") + keyhole


def _clock() -> str:
    marks = line("M20 8.5v1.5M31.5 20H30M20 31v-1.5M8.5 20H10", CREAM.shade, 1.8)
    return solid(DISC) + marks + line("M20 12.5V20L25.5 23.5", INK, 2.8) + circle(20, 20, 1.3, CHERRY.base)


def _warning() -> str:
    return solid("M20 6L35 33H5Z", GOLD) + line("M20 15V23", INK, 3.8) + circle(20, 28.6, 2.1, INK)


def _trophy() -> str:
    handles = bar("M12 10H5.5Q5.5 20 14 20M28 10h6.5Q34.5 20 26 20", 2.4, GOLD)
    cup = solid("M12 6H28V14Q28 22 21 24V30L26 32V34H14V32L19 30V24Q12 22 12 14Z", GOLD)
    return handles + cup + path(star(20, 14, 5, 2.4), GOLD.shade)


def _knob() -> str:
    return solid(DISC) + circle(20, 19.7, 7.5, INK) + embossed(circle(20, 19.7, 6.2, VIOLET.base), VIOLET, 2)


def _tortoise() -> str:
    legs = bar("M9.5 26V31M21 26V31", 4.5)
    head = bar("M24 24Q30 24 31 18", 5) + solid(oval(31.6, 16, 3.6, 3)) + circle(32.6, 15.4, 1.4, INK)
    plates = line("M9 25L11.5 18H18L20.5 25M11.5 18L10 14M18 18L19.5 14", LEAF.shade, 1.6)
    return legs + head + solid("M4.5 25C4.5 7 25 7 25 25Z", LEAF) + plates


def _save() -> str:
    shutter = rect(12, 6, 14, 9.5, INK, rx=1.5) + rect(20.5, 7.5, 3, 6, CREAM.base)
    label = rect(11.5, 20.5, 17, 12, VIOLET.base, rx=2) + line("M15 24.6H25M15 28.6H25", CREAM.base, 1.6)
    return solid("M7 7H28L33 12V33H7Z") + shutter + label


def _bin() -> str:
    lid = bar("M16 10V6H24V10", 2.2) + solid("M8 10.5H32V12.5H8Z")
    return solid("M11 15H29L27 34H13Z") + line("M16 19.5L16.6 30M20 19.5V30M24 19.5L23.4 30", INK, 1.8) + lid


def _film() -> str:
    holes = "".join(rect(x, y, 3.4, 3.2, INK, rx=0.8) for x in (6.5, 30.1) for y in (9.5, 15.2, 20.9, 26.6))
    return (
        solid(box(5.5, 8, 29, 24, 1))
        + holes
        + rect(12, 10, 16, 19.5, VIOLET.shade, rx=2)
        + path("M16.5 14.5L25 19.8L16.5 25Z", CREAM.base)
    )


def _parcel() -> str:
    sides = path("M20 19L35 12V29L20 36Z", BRONZE.shade, opacity=0.6) + path(
        "M20 4L35 12L20 19L5 12Z", BRONZE.light
    )
    tape = path("M10.5 14.6L25.5 7L30 9.4L15 17V24L10.5 22Z", CREAM.base)
    return (
        solid("M20 5.5L33.5 12.5V28L20 34.5L6.5 28V12.5Z", BRONZE)
        + sides
        + tape
        + line("M5.5 12L20 19L34.5 12M20 19V35.5", INK, 1.3)
    )


def _calendar() -> str:
    days = "".join(
        rect(x, y, 4.6, 4.2, CHERRY.base if (x, y) == (25, 26) else CREAM.shade, rx=1)
        for x in (10, 17.5, 25)
        for y in (20, 26)
    )
    return (
        solid(box(7, 9, 26, 24, 1))
        + rect(5.5, 7.5, 29, 9, CHERRY.base, rx=2)
        + days
        + bar("M13 5.5V10M27 5.5V10", 2.4)
    )


def _ghost() -> str:
    sheet = "M8.5 33.5V18C8.5 2 31.5 2 31.5 18V33.5L26 29.5L20 33.5L14 29.5Z"
    return solid(sheet) + pair(ellipse(15.4, 17, 2.4, 3.4, INK), about=20) + ellipse(20, 23.6, 1.8, 2.2, INK)


def cells() -> list[str]:
    """In the order of `Icon`."""
    return [
        solid("M12 8L32 20L12 32Z"),
        solid("M10.5 8.5h4.5v23h-4.5ZM25 8.5h4.5v23H25Z"),
        _reset(),
        solid("M19 8L7 20L19 32V24.5H33V15.5H19Z"),
        solid("M21 8L33 20L21 32V24.5H7V15.5H21Z"),
        _lock(),
        solid(star(20, 21.3, 16, 7.8), GOLD) + line("M11 18.5L17 17.5", WHITE, 1.6),
        _clock(),
        _warning(),
        _trophy(),
        _knob(),
        solid("M31 9L17 20L31 31ZM8 9h2.5v22H8Z"),
        solid("M9 9L23 20L9 31ZM29.5 9H32v22h-2.5Z"),
        _tortoise(),
        _save(),
        _bin(),
        _film(),
        _parcel(),
        bar("M20 20C14 9 5 13 5 20S14 31 20 20S35 13 35 20S26 31 20 20Z", 4.4),
        _calendar(),
        _ghost(),
        bar("M8 21L16.5 29.5L32 11", 7, LEAF),
        bar("M20 8.5V31.5M8.5 20H31.5", 7.5),
    ]
