"""Candy Rush's floor plate, key, doors and pickups."""

from collections.abc import Iterator

from candy_rush.machines import RED, SOOT
from candy_rush.palette import (
    BERRY,
    BRUSH,
    CREAM,
    DUSK,
    GOLD,
    ICE,
    IRON,
    LIME,
    NAVY,
    PINK,
    STEEL,
    TEAL,
    VIOLET,
    cel,
    contact,
    glow,
    lit,
    shaded,
)
from candy_rush.timber import nail
from kit.color import INK, mix
from kit.paint import gleam
from kit.shapes import box, star
from kit.svg import line, path, place, rect
from wiring.parts import golden_key, lock, token

SWITCH_SIZE = (56, 56)
GREEN = "#3fc46a"


def switch(*, is_on: bool) -> str:
    """A square plate, so that it is not taken for a hero's round pad."""
    color, top = (GREEN, 14) if is_on else (RED, 7)
    nails = [nail(x, y, 1.6) for x in (8.2, 47.8) for y in (11, 47)]
    frame = cel(box(4, 7, 48, 44, 7), mix(IRON, STEEL, 0.45), *nails, depth=2.2)
    well = path(box(11, 13, 34, 33, 5), DUSK)
    bolt = place(path("M2.5 -10L-7 2H-1L-2.5 10L7 -2.4H1Z", CREAM), x=28, y=top + 15)
    side = cel(box(12.5, top + 4, 31, 40.5 - top, 5), shaded(color, 0.42), depth=0)
    face = cel(box(12.5, top, 31, 30, 5), color, bolt, depth=2, edge=1.2)
    light = glow(28, 29, 28, 27, LIME, 0.5) if is_on else ""
    return contact(28, 33, 28, 23) + frame + well + light + side + face


def key() -> str:
    heart = "M0 12C-17 1 -14 -12 -6 -12Q-2 -12 0 -8Q2 -12 6 -12C14 -12 17 1 0 12Z"
    jewel = place(cel(heart, BERRY, gleam(-5, -5, 4, 2.4), depth=2.4, edge=1.8), y=-1, size=0.54)
    return golden_key(BRUSH, heart, jewel)


def _door(width: int, height: int) -> str:
    """Two leaves of candy-striped bars between steel posts, on a front face as dark as the rock's."""
    top = height - 10
    stripes = "".join(f"M{x} 0h8l{-height} {height}h-8Z" for x in range(0, width + height + 16, 16))
    front = rect(0, top, width, 10, DUSK, opacity=0.5) + line(f"M0 {top}H{width}", INK, 1.2)
    posts: list[tuple[float, float, float, float]]
    if width > height:
        seam, posts = f"M{width / 2} 0V{height}", [(x, 1.6, 9, height - 3.2) for x in (1.6, width - 10.6)]
    else:
        seam, posts = f"M0 {top / 2}H{width}", [(1.6, y, width - 3.2, 10) for y in (1.6, height - 11.6)]
    marks = path(stripes, mix(BERRY, PINK, 0.25)), line(seam, INK, 1.6), front
    leaves = cel(box(3, 3, width - 6, height - 6, 2), CREAM, *marks)
    frame = "".join(
        cel(
            box(x, y, across, down, 3),
            mix(IRON, STEEL, 0.5),
            nail(x + 4.6, y + 5),
            nail(x + across - 4.6, y + down - 5),
        )
        for x, y, across, down in posts
    )
    return leaves + frame + lock(BRUSH, width / 2, height / 2, 1.1)


def doors() -> Iterator[tuple[str, int, int, str]]:
    yield "door", 80, 40, _door(80, 40)
    yield "door-upright", 40, 80, _door(40, 80)


def _magnet() -> str:
    horseshoe = "M-14 -13H-5V2A5 5 0 0 0 5 2V-13H14V2A14 14 0 0 1 -14 2Z"
    poles = rect(-15, -14, 30, 7.5, "#eef2fa") + line("M-15 -6.5H15", INK, 1.2)
    return place(cel(horseshoe, RED, poles, line("M-10.5 -2V3Q-10 8 -6 10.5", lit(RED, 0.6), 1.6)), turn=28)


def _shield() -> str:
    outline = "M0 -16Q7 -11 14 -12C15 3 10 12 0 17C-10 12 -15 3 -14 -12Q-7 -11 0 -16Z"
    field = place(path(outline, NAVY) + path("M0 -16Q-7 -11 -14 -12C-15 3 -10 12 0 17Z", TEAL), size=0.74)
    return cel(outline, STEEL, field, path(star(0, -0.4, 7, 3.2), CREAM), depth=1.6)


def _boots() -> str:
    leather = "M-7 -14H6V-2Q9 1 13 2Q17 4 16.5 12H-8Z"
    marks = rect(-10, 8.4, 30, 5, SOOT) + rect(-9, -15, 17, 5.5, CREAM) + line("M2 -5H6M3 -1H7", CREAM, 1.5)
    wing = "M-3 1C-4 -7 -11 -10 -18 -11Q-19 -6 -14 -4.5Q-18 -2 -12 0.5Q-13 5 -3 1Z"
    return place(cel(leather, RED, marks), cel(wing, "#ffffff", depth=1.2, edge=1.4), x=1, y=1, turn=-8)


def pickups() -> dict[str, str]:
    return {
        "magnet": token(BRUSH, mix(TEAL, ICE, 0.2), _magnet()),
        "shield": token(BRUSH, GOLD, _shield()),
        "boots": token(BRUSH, VIOLET, _boots()),
    }
