"""Scenery that moves. Each function draws one frame, at a `phase` from 0 to 1."""

import math

from fruit_jam.palette import (
    CREAM,
    ORANGE,
    RED,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
    glow,
    lit,
    matte,
    shaded,
    shadow,
)
from fruit_jam.scenery.props import rod
from fruit_jam.scenery.seascape import SURF_PERIOD, wave
from kit.color import INK, mix
from kit.paint import fade, sparkle
from kit.scatter import Scatter
from kit.shapes import oval, through
from kit.svg import circle, ellipse, group, line, pair, path, place


def surf(phase: float) -> str:
    """A strip 40 tall in which a wave runs up the sand and draws back."""
    swing = math.cos(phase * math.tau)
    front = 22 - 8 * swing
    edge = wave(front, 4, 0.3 * math.sin(phase * math.tau))[: SURF_PERIOD // 5 + 1]
    scatter = Scatter(4)
    foam, bubbles = [], []
    for x, y in edge[:-1:2]:
        width, behind = scatter.between(6, 12), scatter.between(0.3, 0.75)
        for copy in (x - SURF_PERIOD, x, x + SURF_PERIOD):
            foam.append(ellipse(copy, y - 1, width, width * (0.3 - 0.05 * swing), WHITE))
            bubbles.append(ellipse(copy + width, y * behind, width * 0.8, 0.9, WHITE, opacity=0.6))
    return group(
        place(line(through(edge), shaded(STRAW, 0.4), 3, opacity=0.16), y=3),
        fade(through(edge) + "V0H0Z", "#a5f0e400", "#b5f4e6b0", "#e2fff6e0"),
        *bubbles,
        *foam,
    )


def glints(phase: float) -> str:
    """A 40 px square of glints on water."""
    spots = ((-10, -8, 0), (9, 8, 0.45))
    return "".join(
        sparkle(x, y, 7 * max(0, math.sin((phase + delay) * math.tau)) ** 2, WHITE) for x, y, delay in spots
    )


def _flame(phase: float) -> str:
    sway, leap = math.sin(phase * math.tau), math.cos(2 * phase * math.tau)
    tongue = (
        f"M0 0C-16 0-17-16{-11 - sway:+.1f}{-26 + 3 * leap:+.1f}Q-9-20-6-19Q{-7 - 3 * sway:+.1f}-32"
        f"{6 * sway:+.1f}{-43 - 3 * leap:+.1f}Q{5 - 3 * sway:+.1f}-30 8-22"
        f"Q11-23 {12 + sway:.1f}{-28 - 3 * sway:+.1f}"
        "C18-14 14 0 0 0Z"
    )
    layers = ((mix(ORANGE, RED, 0.2), 1), (YELLOW, 0.72), (CREAM, 0.38))
    embers = [
        circle(side * 7 + 3 * sway, -34 - 22 * rise, 1.6 - rise, YELLOW)
        for side, rise in ((1, phase), (-1, (phase + 0.5) % 1))
    ]
    return group(*(place(path(tongue, color), size=size) for color, size in layers), *embers)


def flame(phase: float) -> str:
    return glow(0, -22, 30, 34, YELLOW, 0.5) + _flame(phase)


def torch() -> str:
    """What a flame stands in, 120 above the origin."""
    weave = line("M-12-118l14 22M-4-120l12 18M12-118l-14 22M4-120l-12 18", shaded(STRAW, 0.35), 1.3)
    return group(
        glow(0, -2, 70, 14, ORANGE, 0.55),
        glow(0, -134, 70, 70, ORANGE, 0.5),
        rod("M0-2V-100", mix(WOOD, STRAW, 0.4), 6),
        line("M-3-26h6M-3-52h6M-3-78h6", shaded(WOOD), 2),
        matte("M-12-120H12L5-96H-5Z", STRAW, weave, depth=3),
        rod("M-12-120H12M-5-96H5", WOOD, 4),
    )


def fire_pit() -> str:
    """What a large flame stands in, 14 above the origin."""
    stones = [
        matte(oval(x, -x * x / 300, 10, 7), mix(STONE, ORANGE, 0.25), depth=3)
        for x in (-42, 42, -26, 26, -9, 9)
    ]
    return group(
        glow(0, -6, 190, 40, ORANGE, 0.85),
        glow(0, -6, 100, 22, YELLOW, 0.7),
        glow(0, -46, 110, 100, ORANGE, 0.5),
        rod("M-32-6L16-30M32-6L-16-30M-24-10H24", WOOD, 11),
        *stones,
    )


def crab(phase: float) -> str:
    """A small onlooker who waves its claws."""
    swing = math.sin(phase * math.tau)
    color = lit(mix(RED, ORANGE, 0.5), 0.1)
    claw = line("M0 0L6-7", color, 2.6) + matte("M7-6Q0-12 5-19L8-12L12-18Q16-9 7-6Z", color, depth=1.5)
    half = group(
        line("M8-7q8-2 10 6M7-5q5 0 6 5", shaded(color, 0.15), 2),
        place(claw, x=9, y=-10, turn=8 + 18 * swing),
        line("M4-14v-5", color, 2),
        circle(4, -20, 3.4, WHITE),
        circle(3.6, -20, 1.7, INK),
    )
    body = matte("M-12-9Q0-22 12-9Q10-2 0-2Q-10-2-12-9Z", color, depth=2.5) + line("M-3-9q3 3 6 0", INK, 1.1)
    return shadow(0, 0, 19, 3) + place(pair(half), body, x=swing * 1.5)


def falling_water(phase: float) -> str:
    """Streaks to lay over a waterfall, 56 wide and 190 tall about the origin, and the spray below."""
    scatter = Scatter(6)
    parts = []
    for x in range(-24, 25, 6):
        start = scatter.between(0, 60)
        for y in (start + 60 * (row + phase) for row in range(-1, 3)):
            strength = round(max(0, math.sin(y / 170 * math.pi)), 2)
            parts.append(line(f"M{x * (0.9 + y / 700):.1f} {y - 95:.1f}v22", WHITE, 2.6, opacity=strength))
    for x in range(-30, 31, 10):
        swell = math.sin((phase + scatter.between(0, 1)) * math.tau)
        parts.append(circle(x, 92 - 2 * swell, 7 + 2.5 * swell, WHITE))
    return group(*parts)


def gull(phase: float) -> str:
    """A far-off bird that hangs on the wind."""
    lift = math.sin(phase * math.tau)
    wing = f"M0-1Q6 {-6 - 3 * lift:.1f} 15 {-2 - 7 * lift:.1f}Q7 {-2 - 2 * lift:.1f} 0 2.5Z"
    return place(pair(path(wing, WHITE)), y=lift * 1.5)
