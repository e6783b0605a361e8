"""What is thrown, each about the origin, and the arrow that aims it."""

from collections.abc import Iterator

from fruit_jam.palette import (
    CREAM,
    LEAF,
    LIME,
    ORANGE,
    PINK,
    RED,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
    cel,
    lit,
    shaded,
)
from kit.color import INK, mix
from kit.png import Picture, sheet
from kit.shapes import box
from kit.svg import circle, ellipse, group, line, path, place, rect


def _stalk(x: float, y: float) -> str:
    leaf = cel("M1-3Q4-12 14-9Q12 0 1-3Z", LEAF, line("M2-3L10-7", lit(LEAF), 0.9), depth=2, edge=1.5)
    return place(line("M0 1Q0-4-2-7", INK, 5), line("M0 1Q0-4-2-7", WOOD, 2), leaf, x=x, y=y)


def apple() -> str:
    outline = "M0-12C7-19 17-14 17-2C17 9 10 18 4 16.5Q0 15-4 16.5C-10 18-17 9-17-2C-17-14-7-19 0-12Z"
    return group(
        cel(outline, RED, ellipse(-4, -3, 11, 11, lit(mix(RED, ORANGE, 0.5), 0.12)), depth=4.5),
        line("M-5-10Q0-7 5-10", shaded(RED, 0.5), 1.4),
        line("M-12-3Q-12-8-8-10", WHITE, 3),
        circle(-12, 2, 1.4, WHITE),
        line("M12 5Q10 11 6 13", lit(RED), 1.4),
        _stalk(0, -10),
    )


def pear() -> str:
    outline = "M0-19C8-19 8-10 11-5C21 7 14 19 0 19C-14 19-21 7-11-5C-8-10-8-19 0-19Z"
    freckles = [circle(x, y, 0.8, shaded(LIME, 0.4)) for x, y in ((5, 4), (9, 8), (4, 10), (-2, 13), (8, 1))]
    return group(
        cel(outline, LIME, ellipse(-4, 5, 9, 9, mix(LIME, YELLOW, 0.7)), *freckles, depth=4.5),
        line("M-11 6Q-11 1-8-2M-4-11l1-3", WHITE, 2.8),
        _stalk(0, -17),
    )


def bottle() -> str:
    outline = "M-24-10H4C11-10 11-4.5 17-4.5H25V4.5H17C11 4.5 11 10 4 10H-24Q-28 10-28 6V-6Q-28-10-24-10Z"
    grapes = [
        circle(x, y, 1.9, WINE)
        for x, y in ((-7, -3), (-7, 0.5), (-7, 4), (-10, -1.4), (-10, 2.2), (-13, 0.4))
    ]
    label = rect(-19, -11, 19, 22, CREAM) + line("M-18-11v22M-1-11v22", YELLOW, 1.8)
    return group(
        cel(box(24, -3, 5, 6), lit(WOOD), depth=1, edge=1.7),
        cel(
            outline,
            mix(WINE, PINK, 0.22),
            label,
            *grapes,
            ellipse(-4, 0.4, 1.4, 2.6, LEAF),
            rect(17, -6, 9, 12, YELLOW),
            depth=3.5,
        ),
        line("M-24-6h2M3-6Q7-6 10-3M19-2h4", WHITE, 2.2),
    )


def _arrow() -> list[str]:
    shaft = rect(0, 9, 32, 14, INK) + rect(0, 11, 32, 10, WHITE) + rect(0, 18, 32, 3, mix(WHITE, INK, 0.16))
    head = "M4 4L29 16L4 28Q7 16 4 4Z"
    return [shaft, line(head, INK, 4.5) + path(head, WHITE) + path("M5.5 20L29 16L4 28Z", INK, opacity=0.16)]


def sprites(folder: str) -> Iterator[Picture]:
    for draw in (apple, pear, bottle):
        yield Picture(f"{folder}/{draw.__name__}.png", 64, 64, place(draw(), x=32, y=32))
    yield sheet(f"{folder}/arrow.png", 32, 32, _arrow())
