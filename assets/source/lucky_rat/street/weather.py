"""Weather and animated tiles. Whatever falls is faint, thin and without outline, unlike a dropping."""

import math
from collections.abc import Iterator

from kit.paint import blurred, fade
from kit.png import Picture, sheet
from kit.scatter import Scatter
from kit.svg import circle, ellipse, group, line, path, place
from lucky_rat.palette import CHEESE, CREAM, CRUST, LAMP, SKY, TOMATO, WHITE, lit

FRAMES = 12


def _rain(time: float) -> str:
    streak = fade("M0 0l-4 44h2l3 -44Z", SKY + "00", lit(SKY, 0.5) + "dd")
    shares = [(time + lag) % 1 for lag in (0, 0.35, 0.7)]
    return "".join(
        place(group(streak, opacity=min(1, math.sin(share * math.pi) * 2)), x=x - share * 14, y=share * 156)
        for share, x in zip(shares, (23, 18, 21), strict=True)
    )


def drizzle() -> str:
    """A still veil of far-off rain, 400 by 400, to lay behind the moving streaks."""
    scatter = Scatter(7)
    streaks = (f"M{scatter.between(6, 400)} {scatter.between(0, 360)}l-3.4 38" for _ in range(90))
    return line("".join(streaks), lit(SKY, 0.5), 1, opacity=0.2)


def searchlight() -> str:
    """A beam that leans to the right, 360 by 460."""
    return fade("M0 460L240 0H360L22 460Z", LAMP + "00", LAMP + "22", LAMP + "55")


def _snow(time: float) -> str:
    """Each flake ends the loop where the next began, so the fall looks endless."""
    shares = [(index + time) / 4 for index in range(4)]
    return "".join(
        circle(
            12 + 9 * math.sin(share * 9), 3 + share * 194, 1.7, WHITE, opacity=math.sin(share * math.pi) * 0.7
        )
        for share in shares
    )


def _ripple(time: float) -> str:
    ring = {"stroke": lit(SKY, 0.6), "stroke_width": 1.1, "opacity": 0.8 * (1 - time)}
    return ellipse(20, 8, 2 + time * 16, 0.6 + time * 4.5, "none", **ring)


def _steam(time: float) -> str:
    shares = [(index + time) / 5 for index in range(5)]
    puffs = (
        circle(
            20 + 4 * share * math.sin(share * 7),
            76 - share * 60,
            5 + share * 8,
            CREAM,
            opacity=0.42 * math.sin(share * math.pi),
        )
        for share in shares
    )
    return blurred(2.4, *puffs)


def _gust(time: float) -> str:
    curl = "M2 28Q40 34 80 24T128 18C140 8 122 0 118 10S140 32 158 24"
    dashes = {"stroke_dasharray": "60 260", "stroke_dashoffset": 60 - time * 290}
    return line(curl, WHITE, 1.8, opacity=0.55, **dashes)


def _marquee(time: float) -> str:
    """A row of chasing bulbs."""
    burning = round(time * FRAMES) % 3
    return "".join(
        circle(5 + index * 10, 5, 4.5, CHEESE, opacity=0.4) + circle(5 + index * 10, 5, 2.6, lit(CHEESE, 0.7))
        if index % 3 == burning
        else circle(5 + index * 10, 5, 2.4, CRUST)
        for index in range(27)
    )


def _flag(time: float) -> str:
    wave = math.sin(time * math.tau) * 4
    cloth = f"M4 5Q16 {3 + wave} 26 8T47 {12 + wave}Q36 {14 - wave} 26 {17}T4 21Z"
    return path(cloth, TOMATO) + line("M3 3V60", CREAM, 2) + circle(3, 3, 2.4, CHEESE)


def animations(folder: str) -> Iterator[Picture]:
    kinds = (
        ("rain", 24, 200, _rain),
        ("snowfall", 24, 200, _snow),
        ("ripple", 40, 16, _ripple),
        ("steam", 40, 80, _steam),
        ("gust", 160, 40, _gust),
        ("marquee", 270, 10, _marquee),
        ("flag", 48, 60, _flag),
    )
    for name, width, height, draw in kinds:
        frames = [draw(frame / FRAMES) for frame in range(FRAMES)]
        yield sheet(f"{folder}/{name}.png", width, height, frames, columns=4, scale=1)
