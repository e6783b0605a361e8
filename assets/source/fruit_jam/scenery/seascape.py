"""Sky, sea and sand: what every backdrop is made of."""

import math

from fruit_jam.palette import LILAC, glow, shaded
from fruit_jam.scenery.light import Light
from kit.color import mix
from kit.paint import fade, inside, sparkle
from kit.scatter import Scatter
from kit.shapes import box, oval, through
from kit.svg import circle, ellipse, group, line, path, place, rect

WIDTH, HEIGHT = 1200, 800
HORIZON, SHORE = 470, 612
SURF_PERIOD = 400


def sky(light: Light) -> str:
    return fade(box(0, 0, WIDTH, HORIZON + 1), *light.sky)


def cloud(x: float, y: float, width: float, light: Light, tall: float = 0.3, opacity: float = 1) -> str:
    """Banks of puffs, each in front of the last, on a flat base whose middle is at (x, y)."""
    scatter = Scatter(round(x + y))
    top, shade = light.cloud
    banks = []
    for rise, span, shift in ((1, 0.3, -0.03), (0.62, 0.26, 0.2), (0.46, 0.28, -0.2), (0.24, 0.3, 0.04)):
        ridge, puffs, across = [], "", -1.0
        while across < 1:
            heap = math.cos(across * math.pi / 2) ** 1.3 * rise
            radius = (width * 0.02 + heap * min(width * tall * 0.22, 26)) * scatter.between(0.7, 1.25)
            ridge.append(
                (
                    (shift + across * span) * width,
                    radius * scatter.between(-0.2, 0.5) - heap * tall * width * 0.8,
                )
            )
            puffs += oval(*ridge[-1], radius * 1.15, radius)
            across += radius / (span * width) * 1.15
        outline = puffs + through([*ridge, (ridge[-1][0], 9), (ridge[0][0], 9)]) + "Z"
        height = (rise * tall + 0.04) * width
        tones = fade(box(-width, -height, 2 * width, height), top, top, mix(top, shade, 0.5), shade)
        banks.append(path(outline, top) + inside(outline, tones))
    base = box(-width, -width, 2 * width, width)
    return group(place(inside(base, *banks), x=x, y=y), opacity=opacity)


def streak(x: float, y: float, width: float, color: str, opacity: float = 0.5) -> str:
    """A thin, high cloud."""
    wisps = "M-50 0Q-10-5 50-1Q0 3-50 0ZM-26 4Q20 1 66 4Q20 8-26 4ZM-62-5Q-30-9 6-7Q-24-3-62-5Z"
    return place(path(wisps, color, opacity=opacity), x=x, y=y, size=width / 100)


def sunbeams(x: float, y: float, color: str, opacity: float) -> str:
    beams = [
        place(fade("M0 0L900-70V70Z", color, color + "00", across=True), turn=turn)
        for turn in range(5, 360, 20)
    ]
    return group(place(*beams, x=x, y=y), opacity=opacity)


def stars(light: Light) -> str:
    scatter = Scatter(5)
    parts = []
    for index in range(260):
        x, y = scatter.between(0, WIDTH), scatter.between(0, 420)
        if index % 2:  # half of them gather in the Milky Way
            y = 330 - x * 0.26 + scatter.between(-50, 50)
        if index % 20 == 0:
            parts.append(sparkle(x, y, scatter.between(3, 6), light.shine))
        parts.append(circle(x, y, scatter.between(0.5, 1.3), light.shine, opacity=scatter.between(0.25, 0.9)))
    return group(place(glow(0, 0, 680, 90, LILAC, 0.36), x=600, y=174, turn=-14.5), *parts)


def gulls(x: float, y: float, color: str) -> str:
    wings = path("M-12-1Q-6-7 0-1Q6-8 12-3Q6-4 0 2Q-6-3-12-1Z", color)
    flock = ((0, 0, 1, -8), (34, -16, 0.75, 6), (58, 8, 0.6, -4), (-28, 18, 0.5, 10))
    return group(*(place(wings, x=x + dx, y=y + dy, size=size, turn=turn) for dx, dy, size, turn in flock))


def sea(light: Light) -> str:
    scatter = Scatter(2)
    ripples = []
    for _ in range(230):
        near = scatter.between(0.02, 1)
        x, y = scatter.between(-30, WIDTH), HORIZON + near**1.4 * 128
        span = (8 + near * 30) * scatter.between(0.6, 1.5)
        crest = f"M{x} {y}q{span / 2} {-1 - near * 4} {span} 0q{-span / 2} {-near} {-span} 0"
        ripples.append(path(crest, scatter.pick([light.shine, light.sea[3], light.sea[0]]), opacity=0.42))
    swells = [
        path(through(wave(y, rise, y)) + f"V{y + 14}H0Z", light.sea[0], opacity=0.07)
        + line(
            through(wave(y, rise, y)),
            light.shine,
            rise * 0.5,
            opacity=0.4,
            stroke_dasharray="130 16 20 70 60 90",
        )
        for y, rise in ((536, 2), (562, 3), (586, 4))
    ]
    return group(
        fade(box(0, HORIZON, WIDTH, SHORE + 20 - HORIZON), *light.sea),
        *swells,
        *ripples,
        rect(0, HORIZON, WIDTH, 1.5, light.shine, opacity=0.4),
    )


def glitter(x: float, color: str, spread: float) -> str:
    """The path of the sun or moon on the water."""
    scatter = Scatter(9)
    glints = [
        ellipse(
            x + scatter.between(-1, 1) * spread * (0.6 + down / 150),
            HORIZON + 2 + down,
            scatter.between(6, 30),
            0.8 + down / 130,
            color,
            opacity=scatter.between(0.3, 0.9),
        )
        for down in range(0, 136, 2)
    ]
    return inside(box(0, HORIZON, WIDTH, 160), glow(x, HORIZON + 20, spread * 3, 150, color, 0.6), *glints)


def wave(y: float, rise: float, phase: float = 0) -> list[tuple[float, float]]:
    """A line across the map that repeats with the surf tiles."""
    angles = ((x, x / SURF_PERIOD * math.tau) for x in range(0, WIDTH + 1, 5))
    return [(x, y + rise * (math.sin(a + phase) + 0.45 * math.sin(3 * a + 1 + 2 * phase))) for x, a in angles]


def sand(light: Light) -> str:
    scatter = Scatter(3)
    bright, deep = light.sand
    wet = shaded(deep, 0.05)
    marks = []
    for _ in range(46):
        x, y = scatter.between(-40, WIDTH), scatter.between(662, 760)
        span = scatter.between(0.5, 1.2) * (y - 610) * 0.6
        marks.append(
            path(f"M{x} {y}q{span / 2}-7 {span} 0q{-span / 2}-2 {-span} 0", shaded(deep, 0.1), opacity=0.3)
        )
    for _ in range(320):
        x, y = scatter.between(0, WIDTH), scatter.between(650, HEIGHT)
        grain = scatter.pick([shaded(deep, 0.2), light.shine])
        marks.append(ellipse(x, y, scatter.between(0.8, 2), 0.9, grain, opacity=0.4))
    dunes = "M0 690Q170 664 360 700T760 712T1200 680V800H0Z", "M0 744Q260 712 520 738T1200 724V800H0Z"
    return group(
        fade(through(wave(SHORE, 4)) + "V680H0Z", light.sea[3], wet, wet, deep),
        line(through(wave(SHORE - 2, 4)), light.shine, 3, opacity=0.6),
        line(through(wave(SHORE + 24, 4, 0.3)), light.shine, 1.6, opacity=0.4, stroke_dasharray="90 12 8 30"),
        fade(through(wave(SHORE + 32, 4, 0.4)) + f"V{HEIGHT}H0Z", bright, deep),
        *(fade(dune, mix(bright, deep, 0.55), bright, deep) for dune in dunes),
        *marks,
    )
