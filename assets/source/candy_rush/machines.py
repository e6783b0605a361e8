"""What moves or carries a hero: the running cart and its rail, the conveyor and the tunnel."""

from functools import partial

from candy_rush.palette import (
    BARK,
    BERRY,
    CREAM,
    DUSK,
    GOLD,
    ICE,
    IRON,
    ORANGE,
    STEEL,
    WOOD,
    cel,
    contact,
    glint,
    glow,
    limb,
    lit,
    matte,
    oval,
    shaded,
)
from candy_rush.timber import beam, nail
from kit.color import INK, mix
from kit.paint import fade, inside
from kit.scatter import Scatter
from kit.shapes import box, star
from kit.svg import circle, ellipse, line, mirrored, pair, path, place, rect

RED = mix(BERRY, "#f5260f", 0.62)
SOOT = shaded(IRON, 0.5)
RUBBER = mix(IRON, DUSK, 0.56)
CART_FRAMES = 4


def _stripes(y: float, height: float) -> str:
    bars = "".join(
        f"M{x} {y + height}l{height} {-height}h5.5l{-height} {height}Z" for x in range(-44, 34, 11)
    )
    return rect(-36, y, 72, height, GOLD) + path(bars, INK)


def _sparks(x: float, y: float, turn: float, seed: int) -> str:
    """A spray that flies left from (x, y)."""
    dice, spray = Scatter(seed), ""
    for angle in (-2, 18, 40):
        start, length = dice.between(3, 8), dice.between(5, 9)
        dart = path(
            f"M{-start} 0l{-length} -1.7q-2.4 1.7 0 3.4Z", lit(GOLD, 0.4), stroke=ORANGE, stroke_width=0.9
        )
        spray += place(dart, turn=angle + dice.between(-7, 7))
    flash = glow(0, 0, 10, 8, ORANGE, 0.9) + glint(0, 0, dice.between(4, 6.5))
    return place(spray, flash, x=x, y=y, turn=turn)


def _dynamite(frame: int) -> str:
    """A bundle with a burning fuse, standing on the origin."""
    stick = cel(box(-3.4, -15, 6.8, 20, 2), RED, rect(-4, -9, 8, 4, CREAM), depth=1.4, edge=1.4)
    bundle = place(stick, x=-7, y=2, turn=-16) + place(stick, x=7, y=2, turn=16) + stick
    fire = path(star(0, 0, 6.5 + frame % 2 * 1.5, 3.2), GOLD, stroke=ORANGE, stroke_width=1.2)
    flame = place(
        glow(0, 0, 11, 11, ORANGE, 0.8), fire, circle(0, 0, 2.2, CREAM), x=-6, y=-21, turn=frame * 18
    )
    return limb("M0 -15Q0 -21 -6 -21", CREAM, 1.2, 1) + bundle + flame


def _lamp(x: float, y: float, rx: float, ry: float) -> str:
    lens = ellipse(x, y, rx * 0.68, ry * 0.72, "#fff")
    return cel(oval(x, y, rx, ry), GOLD, lens, depth=0.8, edge=1.4)


def _side(frame: int) -> str:
    spokes = place(line("M-5 0H5M0 -5V5", SOOT, 1.8), turn=frame * 22.5)
    wheel = cel(oval(0, 0, 7, 7), SOOT, circle(0, 0, 5, STEEL), spokes, circle(0, 0, 1.8, RED), depth=1)
    body = (
        cel(box(-23, -21, 44, 9, 3), SOOT),
        place(_dynamite(frame), x=-2, y=-16),
        cel("M17 -3H23L31 11H17Z", STEEL, line("M21 0L23 11M24 1L27.5 11", IRON, 1.3), depth=1.4),
        cel("M-24 -14H22L19 7H-21Z", RED, _stripes(-6, 8), depth=2.6, edge=1.9),
        cel(box(-26, -17, 50, 5.5, 2.5), STEEL, depth=1.4),
        cel(box(19, -15, 7, 10, 2), SOOT, depth=1),
        _lamp(26.5, -10, 3.4, 6.2),
    )
    return (
        contact(0, 13, 34, 8)
        + fade("M27 -15L48 -25V7L27 -5Z", CREAM + "e0", GOLD + "70", GOLD + "00", across=True)
        + line(f"M{-43 + frame * 2} -14h10M{-38 - frame * 2} -6h9", CREAM, 2, opacity=0.7)
        + place(*body, y=-(frame % 2) * 1.2, turn=(frame - 1.5) * 0.8)
        + place(wheel, x=-13, y=8)
        + place(wheel, x=10, y=8)
        + _sparks(-19, 14, 0, frame)
    )


def _end(frame: int, *, coming: bool) -> str:
    tread = line(f"M-4 {5 + frame * 2}h8", STEEL, 1.2)
    wheels = pair(place(cel(box(-3.4, 2, 6.8, 15, 3), SOOT, tread, depth=1), x=10.5))
    tub = (
        cel(box(-18, -27, 36, 17, 4), STEEL, rect(-14.5, -23.5, 29, 14, SOOT, rx=2), depth=1.2),
        place(_dynamite(frame), y=-17),
        cel("M-19 -11H19L16 10H-16Z", RED, _stripes(0, 8), depth=2.6, edge=1.9),
        cel(box(-21, -14, 42, 5.5, 2.5), STEEL, depth=1.4),
    )
    if coming:
        bars = line("M-7 9V19M0 9V21M7 9V19", IRON, 1.4)
        front = cel("M-11 10H11L13 15L0 20L-13 15Z", STEEL, bars, depth=1.2) + _lamp(0, -5, 7, 7)
        front += glow(0, -5, 15, 15, CREAM, 0.7)
        beam = fade("M-10 10H10L22 48H-22Z", CREAM + "e0", GOLD + "70", GOLD + "00")
    else:
        front = pair(cel(oval(10, -4, 2.8, 2.8), lit(ORANGE), depth=0.6, edge=1.1))
        beam = fade("M-10 -20H10L22 -48H-22Z", GOLD + "00", GOLD + "70", CREAM + "e0")
    body = place(*tub, front, y=-(frame % 2) * 1.2, turn=(frame - 1.5) * 1.2)
    sparks = _sparks(-17, 15, 10, frame) + mirrored(_sparks(-17, 15, 10, frame + 4))
    return contact(0, 12, 28, 11) + beam + wheels + body + sparks


def cart_cells() -> list[str]:
    """96 px square, with the rail through the middle. Rows: going right, down and up."""
    views = (_side, partial(_end, coming=True), partial(_end, coming=False))
    return [place(view(frame), x=48, y=48) for view in views for frame in range(CART_FRAMES)]


def rail_cells() -> list[str]:
    """40 px square: a length with one sleeper, to be cut as short as need be, and a turntable.

    The painted sleepers tell this rail from the one that only decorates.
    """
    paint = mix(GOLD, BARK, 0.3)
    ends = rect(-5, -18, 10, 5.5, paint) + rect(-5, 12.5, 10, 5.5, paint)
    sleeper = matte(box(-3.6, -17, 7.2, 34, 1.5), SOOT, ends, depth=0.6)
    bed = rect(-20, -15, 40, 30, DUSK, opacity=0.28)
    rails = limb("M-24 -9H24M-24 9H24", mix(STEEL, IRON, 0.25), 2, 1)
    studs = "".join(place(path("M-3.4 -19H3.4L2.6 -13H-2.6Z", INK), turn=turn) for turn in range(0, 360, 45))
    table = cel(oval(0, 0, 18, 18), paint, studs, depth=1, edge=1.2)
    table += cel(oval(0, 0, 12.5, 12.5), IRON, nail(0, 0, 3), depth=1.4, edge=1)
    return [place(part, x=20, y=20) for part in (bed + sleeper + rails, table)]


def belt() -> str:
    """40 px square, running across. It joins itself on every side."""
    grooves = "M-2 10H42M-2 30H42"
    return (
        rect(0, 0, 40, 40, RUBBER)
        + line(grooves, shaded(RUBBER, 0.3), 1.4)
        + place(line(grooves, lit(RUBBER, 0.07), 1), y=1.2)
    )


def belt_arrow() -> str:
    """About the origin, pointing right."""
    chevron = "M-8 -10H-1L8 0L-1 10H-8L1 0Z"
    return place(path(chevron, DUSK), y=1.4) + path(chevron, mix(ICE, RUBBER, 0.3))


def belt_edge() -> str:
    """40 by 6, to repeat along each side of a belt."""
    steel = rect(0, 1, 40, 4, mix(IRON, STEEL, 0.55)) + rect(0, 1, 40, 1.2, STEEL)
    return rect(0, 0, 40, 6, INK) + steel


def tunnel() -> str:
    """A boarded shaft with a ladder, about the origin. It is square so that it is not taken for a pad."""
    mouth = box(-20, -18, 40, 37, 2)
    walls = fade("M-20 -18H20L13 4H-13Z", BARK, DUSK) + fade(
        "M-20 -18L-13 4V19H-20Z", shaded(BARK, 0.5), DUSK
    )
    walls += fade("M20 -18L13 4V19H20Z", shaded(BARK, 0.2), DUSK)
    rungs = "M-8.4 -32L-5 12M8.4 -32L5 12M-8 -27H8M-7.6 -19H7.6M-7 -11H7M-6.4 -3.6H6.4M-5.8 3H5.8"
    boards = beam(-25, 0, 50, 11, 90) + beam(25, 0, 50, 11, 90) + beam(0, -23, 66, 11) + beam(0, 24, 66, 11)
    boards += pair(nail(28, -23, 1.6), nail(28, 24, 1.6))
    depths = fade(box(-14, -8, 28, 25.5), DUSK + "00", DUSK, DUSK)
    shaft = path(mouth, DUSK) + inside(mouth, walls)
    return contact(0, 3, 36, 34) + shaft + boards + limb(rungs, lit(WOOD, 0.55), 2.4, 1.1) + depths


def tunnel_paint(mark: str) -> str:
    """White, to be tinted and laid over the tunnel: a light from below, a painted rim and a plate."""
    below = inside(box(-19, -17, 38, 35), glow(0, 16, 32, 28, "#ffffff", 1))
    rim = limb("M-13.5 -19H-20.5V20H20.5V-19H13.5", "#ffffff", 3.4, 1)
    plate = cel(oval(0, 24, 9.5, 9.5), "#ffffff", depth=1.2, edge=1.4)
    return below + rim + plate + place(path(mark, INK), y=24)


def tunnel_cells() -> list[str]:
    """72 px square: the shaft, bars for one that is only a way out, then its paint with each of four marks.

    The marks pair tunnels without colour.
    """
    bars = limb("M-12 -17V18M0 -17V18M12 -17V18M-19 -6H19M-19 7H19", STEEL, 2.4, 1.1)
    marks = (oval(0, 0, 4.6, 4.6), "M0 -6L5.6 4H-5.6Z", box(-4.2, -4.2, 8.4, 8.4), star(0, 0.4, 6.8, 3))
    return [place(part, x=36, y=36) for part in (tunnel(), bars, *map(tunnel_paint, marks))]
