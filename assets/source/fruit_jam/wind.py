"""The flag that shows the wind. It blows to the right."""

import math

from fruit_jam.basket import BAMBOO
from fruit_jam.palette import CREAM, SAND, STRAW, WHITE, WINE, YELLOW, cel, matte, shaded, shadow, tube
from kit.color import mix
from kit.shapes import Point, oval, polygon
from kit.svg import line, path, place

MAGENTA = mix(WINE, "#ff3fb0", 0.6)
"""Nothing else on a beach has this colour."""
STRENGTHS = 5
WIDTH, HEIGHT = 208, 160
"""Of a cell. The pole stands in its middle, so that the flag mirrors in place."""


def _pennant(strength: float, flutter: int) -> str:
    """A striped pennant that hangs from the origin. `strength` runs from 0 (limp) to 1 (stiff)."""
    steps, length, hoist = 24, 72 + 22 * strength, 44
    droop = math.radians(80 * (1 - strength) ** 1.15)
    ripple = 1 + 3.4 * math.sin(math.pi * min(strength, 0.8))
    top: list[Point] = []
    bottom: list[Point] = []
    x = y = 0.0
    for step in range(steps + 1):
        share = step / steps
        wave = ripple * share**0.7 * math.sin(share * (6 + 5 * strength) + flutter * 2.6)
        heading = droop * min(1, 0.6 + share * 1.6)
        across, down = x - wave * math.sin(heading), y + wave * math.cos(heading)
        top.append((across, down + hoist * share * strength * 0.42))
        bottom.append(
            (
                across * max(strength, share**3),
                down + hoist * (1 - share * (0.9 - strength * 0.42)),
            )
        )
        x, y = x + length / steps * math.cos(heading), y + length / steps * math.sin(heading)
    bands = [
        path(polygon([*top[start : start + 6], *reversed(bottom[start : start + 6])]), YELLOW)
        for start in (5, 15)
    ]
    return cel(polygon([*top, *reversed(bottom)]), MAGENTA, *bands, depth=3)


def _flag(strength: float, flutter: int) -> str:
    gusts = [
        line(f"M{x + flutter * 9} {y}h{length}", WHITE, 2.4, opacity=0.85)
        for x, y, length in ((30, -141, 40), (14, -68, 28), (48, -80, 36))[: max(0, round(strength * 4) - 1)]
    ]
    joints = line("".join(f"M-3 {y}h6" for y in (-24, -46, -68)), shaded(BAMBOO, 0.5), 1.6)
    return place(
        shadow(2, 0, 22, 3.6),
        place(_pennant(strength, flutter), x=3, y=-132),
        tube("M0-4V-138", BAMBOO, 6),
        joints,
        line("M-3-130h6M-3-90h6", CREAM, 3),
        cel(oval(0, -143, 5.5, 5.5), YELLOW, depth=2),
        matte("M-17 1Q-8-10 0-10Q9-10 18 1Q0 4-17 1Z", mix(SAND, STRAW, 0.4), depth=3),
        *gusts,
        x=WIDTH / 2,
        y=HEIGHT - 4,
    )


def cells() -> list[str]:
    """A row for each of two flutters, and a column for each strength."""
    return [_flag(step / (STRENGTHS - 1), flutter) for flutter in (0, 1) for step in range(STRENGTHS)]
