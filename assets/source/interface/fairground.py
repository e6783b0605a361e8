"""The menu's backdrop: a fairground at night. Its middle is quiet, since cards and text lie over it."""

from itertools import pairwise

from interface.palette import AQUA, CHERRY, CREAM, GOLD, NIGHT, ORANGE, VIOLET
from kit.paint import fade, halo, inside
from kit.scatter import Scatter
from kit.shapes import Point, box, four_points, polar, through
from kit.svg import circle, ellipse, group, line, pair, path, place, rect

FAR = "#4a2463"
NEAR = "#2c1745"
LAMP = "#ffd98a"
FLAGS = (CHERRY, GOLD, AQUA, ORANGE, VIOLET)
CANVAS = ("#822c5c", "#3f5590", "#8f4d55")

CANDY = "M-9 0a9 8 0 1 0 18 0a9 8 0 1 0 -18 0M-9 0L-19 -7V7ZM9 0L19 -7V7ZM-2 -7Q3 0 -2 7"
APPLE = "M0 -8C14 -16 18 8 5 13Q0 11 -5 13C-18 8 -14 -16 0 -8Q0 -15 5 -17"
PIZZA = "M-14 -11Q0 -19 14 -11L0 17ZM-11 -6Q0 -13 11 -6M-3 -2h.1M4 -3h.1M0 6h.1"
PEAR = "M0 -13C8 -13 4 -4 10 3C16 18 -16 18 -10 3C-4 -4 -8 -13 0 -13L2 -18"


def _glow(x: float, y: float, rx: float, ry: float, color: str, *alphas: int) -> str:
    """Alphas are out of 255, at the middle and at a third and two thirds of the way out."""
    falloff = [(at, alpha / 255) for at, alpha in zip((0, 0.333, 0.667, 1), (*alphas, 0), strict=True)]
    return halo(x, y, rx, ry, color, falloff=falloff)


def _bulb(x: float, y: float, radius: float) -> str:
    return _glow(x, y, radius * 5, radius * 5, LAMP, 153, 64, 18) + circle(x, y, radius, LAMP)


def _firework(x: float, y: float, radius: float, color: str) -> str:
    streak = path("M0 -.25L.025 -.8H-.025Z", color) + circle(0, -0.9, 0.035, color)
    streaks = (
        place(streak, x=x, y=y, turn=step * 15, size=radius * (0.7 if step % 2 else 1)) for step in range(24)
    )
    return group(*streaks, opacity=0.3)


def _sky() -> str:
    scatter = Scatter(4)
    rays = "".join(
        place(path("M0 0L-65 1000H65Z", "#c08cff"), x=600, y=105, turn=turn) for turn in range(0, 360, 15)
    )
    treats = "".join(
        place(
            line((CANDY, APPLE, PIZZA, PEAR)[(column + 2 * row) % 4], CREAM.base, 2.2),
            x=column * 100 + row % 2 * 50,
            y=row * 84 + 30,
            turn=scatter.between(-35, 35),
        )
        for row in range(7)
        for column in range(13)
    )
    stars = "".join(
        path(
            four_points(scatter.between(0, 1200), scatter.between(0, 520), scatter.between(2, 5.5)),
            CREAM.base,
            opacity=scatter.between(0.15, 0.5),
        )
        for _ in range(70)
    )
    return (
        fade(box(0, 0, 1200, 800), NIGHT, "#321a50", "#4c2466", "#8a3a74", "#b85a70")
        + group(rays, opacity=0.06)
        + _glow(600, 105, 620, 300, "#b565e0", 115, 56, 18)
        + group(treats, opacity=0.055)
        + stars
        + _firework(215, 290, 52, AQUA.light)
        + _firework(1020, 305, 68, CHERRY.light)
    )


def _wheel(x: float, y: float, radius: float) -> str:
    parts = [circle(x, y, radius * k, "none", stroke=NEAR, stroke_width=4) for k in (1, 0.88, 0.45)]
    for step in range(12):
        a, b = polar(x, y, radius, step * 30 + 8)
        cabin = (
            line("M0 0V10M-12 14V26M12 14V26", NEAR, 2.5)
            + rect(-11, 14, 22, 12, "#e0a468")
            + path("M-16 15Q0 0 16 15ZM-15 25H15Q15 38 0 38T-15 25Z", CANVAS[step % 3])
        )
        parts += [line(f"M{x} {y}L{a} {b}", NEAR, 3), place(cabin, x=a, y=b)]
    lights = "".join(_bulb(*polar(x, y, radius * 0.94, step * 10 + 8), 1.8) for step in range(36))
    legs = line(f"M{x - 80} 740L{x} {y}L{x + 80} 740", NEAR, 10)
    return "".join(parts) + group(lights, opacity=0.7) + legs + circle(x, y, 17, NEAR) + _bulb(x, y, 5)


def _coaster() -> str:
    track = "M640 700C720 700 740 596 810 596S900 670 960 640S1040 420 1120 420S1190 500 1230 540"
    posts = "".join(f"M{x} 400V740" for x in range(650, 1210, 26))
    beams = "".join(f"M640 {y}H1200" for y in range(460, 740, 38))
    return (
        inside(track + "V740H640Z", line(posts + beams, FAR, 3))
        + line(track, NEAR, 7)
        + line(track, LAMP, 3.2, stroke_dasharray="0 17", opacity=0.65)
    )


def _tent(stripe: str) -> str:
    """A big top 200 px wide, standing on the origin."""
    parts = [
        ellipse(0, 0, 122, 11, NIGHT, opacity=0.6),
        line("M-98 -62L-120 1M98 -62L120 1", FAR, 2),
        rect(-90, -62, 180, 62, "#69406f"),
    ]
    parts += [rect(x, -62, 18, 62, stripe) for x in range(-90, 90, 36)]
    parts += [
        fade(box(-90, -62, 180, 62), f"{NIGHT}b0", f"{NIGHT}10", f"{NIGHT}50"),
        path("M0 -54Q-8 -16 -28 0H28Q8 -16 0 -54Z", "#e89a52"),
        path("M0 -40Q-4 -12 -14 0H14Q4 -12 0 -40Z", LAMP, opacity=0.8),
        line("M0 -135V-165", NEAR, 3),
        path("M1 -165q12 -2 26 7q-14 2 -26 7Z", GOLD.shade),
    ]
    for index, x in enumerate(range(-100, 100, 25)):
        gore = f"M0 -140Q{x * 0.3} -92 {x} -64a12.5 10 0 0 0 25 0Q{(x + 25) * 0.3} -92 0 -140Z"
        parts.append(path(gore, stripe if index % 2 else "#94628c"))
    parts.append(path("M0 -140Q30 -92 100 -64H45Q14 -92 0 -140Z", NIGHT, opacity=0.2))
    parts += [_bulb(x, -64, 1.8) for x in range(-100, 101, 25)]
    return "".join(parts) + fade("M-28 0H28L55 34H-55Z", f"{ORANGE.light}60", f"{ORANGE.base}00")


def _ground() -> str:
    scatter = Scatter(9)
    trees = "".join(
        circle(x, scatter.between(668, 686), scatter.between(26, 40), FAR) for x in range(0, 1230, 34)
    )
    bushes = "".join(
        circle(
            x, 835 - (abs(x - 600) / 600) ** 3 * 55 + scatter.between(-6, 6), scatter.between(24, 36), NIGHT
        )
        for x in range(0, 1230, 30)
    )
    fireflies = "".join(
        group(
            _bulb(scatter.between(0, 1200), scatter.between(745, 795), 1.3), opacity=scatter.between(0.2, 0.6)
        )
        for _ in range(26)
    )
    return (
        trees
        + _coaster()
        + _wheel(120, 490, 165)
        + fade("M0 690Q600 650 1200 690V800H0Z", "#391d52", NIGHT)
        + place(_tent(CANVAS[1]), x=300, y=692, size=0.62)
        + place(_tent(CANVAS[2]), x=915, y=690, size=0.58)
        + place(_tent(CANVAS[0]), x=120, y=738, size=0.9)
        + place(_tent(CANVAS[0]), x=1085, y=738)
        + bushes
        + fireflies
    )


def _sag(start: tuple[int, int], end: tuple[int, int], drop: int, count: int) -> list[Point]:
    """Points along a cord that hangs between two others."""
    shares = (step / count for step in range(count + 1))
    return [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + 4 * drop * t * (1 - t))
        for t in shares
    ]


def _garlands() -> str:
    """The upper left corner's bunting and lights."""
    bunting, lights = _sag((-20, 105), (300, -22), 34, 8), _sag((-15, 190), (215, -10), 52, 9)
    parts = []
    for cord in (bunting, lights):
        parts.append(line(through(cord), "#150a24", 2.5))
    parts += [_bulb(x, y + 5, 4.5) for x, y in lights]
    for index, ((x, y), (a, b)) in enumerate(pairwise(bunting)):
        tones = FLAGS[index % len(FLAGS)]
        tip = f"{(x + a) / 2 + 7:.1f} {(y + b) / 2 + 42:.1f}"
        flag = path(f"M{x + 2} {y}L{a - 2} {b}L{tip}Z", tones.base)
        fold = path(f"M{a - 12} {b + (y - b) / 4}L{a - 2} {b}L{tip}Z", tones.shade)
        parts += [path(f"M{x + 2} {y}L{a - 2} {b}L{tip}Z", NEAR), group(flag, fold, opacity=0.72)]
    return "".join(parts)


def scene() -> str:
    return _sky() + _ground() + pair(_garlands(), about=600)
