"""FruitJam's target, key, gate, lid and pickups."""

from collections.abc import Iterator

from fruit_jam.basket import BAMBOO
from fruit_jam.palette import (
    BRUSH,
    CREAM,
    LEAF,
    LILAC,
    LIME,
    ORANGE,
    PINK,
    RED,
    STRAW,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    cel,
    lit,
    shaded,
    tube,
)
from fruit_jam.things import apple
from kit.color import INK
from kit.paint import gleam
from kit.shapes import box, oval, polar, star
from kit.svg import circle, line, path, place, rect
from wiring.parts import golden_key, lock, token

SWITCH_SIZE = (72, 72)


def switch(*, is_on: bool) -> str:
    """A target in a ring of rope."""
    color = LEAF if is_on else RED
    twists = "".join(
        "M{} {}L{} {}".format(*polar(0, 0, 28, turn), *polar(0, 0, 34, turn + 11))
        for turn in range(0, 360, 15)
    )
    rope = cel(oval(0, 0, 33, 33), STRAW, line(twists, shaded(STRAW, 0.45), 1.3), depth=2.4)
    rings = [circle(0, 0, 20.5, CREAM), circle(0, 0, 14, color)]
    middle = (
        path(star(0, 0.6, 12.5, 6), YELLOW, stroke=INK, stroke_width=1.4)
        if is_on
        else circle(0, 0, 7, YELLOW)
    )
    board = cel(oval(0, 0, 27, 27), color, *rings, middle, depth=3, edge=1.4)
    return place(rope, board, gleam(-16, -17, 5, 1.8, -44), x=36, y=36)


def key() -> str:
    scallop = "M-5 11L-13 0Q-16 -7 -9.5 -8.5Q-8 -14 -3 -12.5Q0 -15.5 3 -12.5Q8 -14 9.5 -8.5Q16 -7 13 0L5 11Z"
    ribs = line("M-3 9L-9.5 -8M-1 9L-3 -12M1 9L3 -12M3 9L9.5 -8", shaded(YELLOW, 0.4), 1.1)
    return golden_key(BRUSH, scallop, ribs, cel(oval(0, 2, 4.4, 4.4), PINK, depth=1.4, edge=1.2))


def _gate() -> str:
    """40 by 160: canes, lashed to two bars."""
    canes = ""
    for index, x in enumerate((8, 32, 20)):
        joints = "".join(f"M{x - 6} {y}q6 2.4 12 0" for y in range(14 + index * 9, 156, 34))
        canes += cel(box(x - 6, 2, 12, 156, 4), BAMBOO, line(joints, shaded(BAMBOO, 0.45), 1.6), depth=2.6)
    bars = "".join(
        cel(box(2, y, 36, 11, 3), WOOD, line(f"M15 {y}l10 11M25 {y}l-10 11", lit(STRAW), 2.4), depth=2)
        for y in (26, 123)
    )
    return canes + bars + lock(BRUSH, 20, 81, 1.25)


def lid() -> str:
    """128 by 32: wicker, to lie on a basket."""
    dome = "M7 24Q14 5 64 5Q114 5 121 24Z"
    rows = [tube(f"M4 {y + 9}Q64 {y - 11} 124 {y + 9}", STRAW, 5.4, edge=0) for y in (9, 15, 21, 27)]
    stakes = line("".join(f"M{64 + n * 9} 4L{64 + n * 16} 26" for n in range(-3, 4)), shaded(WOOD, 0.2), 1.8)
    twists = line("".join(f"M{x} 30l6 -9" for x in range(4, 124, 8)), shaded(STRAW, 0.45), 1.2)
    rim = cel(box(2, 21, 124, 9, 4.4), lit(STRAW, 0.2), twists, depth=2)
    return cel(dome, shaded(WOOD, 0.3), *rows, stakes, depth=3) + rim + lock(BRUSH, 64, 17.5)


def doors() -> Iterator[tuple[str, int, int, str]]:
    yield "door", 40, 160, _gate()
    yield "door-lid", 128, 32, lid()


def _triple() -> str:
    return "".join(place(apple(), x=x, y=y, size=0.5) for x, y in ((0, -7), (-9.5, 7), (9.5, 7)))


def _covered_basket() -> str:
    weave = line("M-14 5H14M-14 10H14M-6 0V16M0 0V16M6 0V16", shaded(WOOD, 0.2), 1.2)
    basket = cel("M-13 0H13L10.5 14Q0 17 -10.5 14Z", STRAW, weave, depth=2, edge=1.6)
    dome = cel(
        "M-16 -2Q-13 -12 0 -12Q13 -12 16 -2Z",
        RED,
        line("M-10 -6Q-8 -9 -4 -9.4", WHITE, 1.6),
        depth=2,
        edge=1.6,
    )
    rim = cel(box(-17, -3.4, 34, 4.6, 2.2), CREAM, depth=1, edge=1.5)
    return basket + cel(oval(0, -14, 3.2, 3), YELLOW, depth=1, edge=1.5) + dome + rim


def _rapid() -> str:
    chevron = cel(
        "M-8 -13H0L9 0L0 13H-8L0.5 0Z", YELLOW, rect(-9, 0, 20, 14, ORANGE, opacity=0.45), depth=2, edge=1.7
    )
    return place(chevron, x=-6.5) + place(chevron, x=8)


def pickups() -> dict[str, str]:
    return {
        "triple": token(BRUSH, LIME, _triple()),
        "lid": token(BRUSH, TEAL, _covered_basket()),
        "rapid": token(BRUSH, LILAC, _rapid()),
    }
