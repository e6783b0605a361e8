"""The street's trees."""

from kit.color import mix
from kit.shapes import oval
from kit.svg import circle, ellipse, path, rect
from lucky_rat.palette import BASIL, BROWN, CHEESE, LAMP, PINK, SKY, TOMATO, glow, lit, matte, shaded
from lucky_rat.street.scenery import Scenery


def tree(name: str, color: str) -> Scenery:
    piece = Scenery(name, 190, 240)
    trunk = "M82 -4q8 -20 6 -70l-26 -44l7 -4l23 32l3 -50h8v56l24 -30l6 5l-29 42q-2 46 7 63Z"
    piece.paint(matte(trunk, shaded(BROWN, 0.12)))
    boughs = (
        (130, -128),
        (56, -128),
        (148, -156),
        (94, -146),
        (42, -160),
        (120, -190),
        (72, -194),
        (92, -172),
    )
    for index, (x, y) in enumerate(boughs):
        tone = mix(shaded(color, 0.3), color, min(1, index / 5))
        lobes = ((-18, 6, 17), (18, 7, 17), (0, 13, 18), (-10, -11, 19), (12, -9, 19))
        crown = "".join(oval(x + dx, y + dy, radius, radius) for dx, dy, radius in lobes)
        leaves = [
            ellipse(
                x + piece.scatter.between(-26, 16),
                y + piece.scatter.between(-22, 8),
                4,
                2.4,
                lit(tone, 0.25),
            )
            for _ in range(7)
        ]
        piece.paint(matte(crown, tone, *leaves, depth=6))
    return piece


def fir() -> Scenery:
    piece = Scenery("fir", 130, 200)
    piece.paint(rect(58, -30, 14, 26, shaded(BROWN)))
    piece.shine(glow(65, -90, 65, 90, LAMP, 0.3))
    for tier in range(4):
        half, y = 58 - tier * 12, -26 - tier * 36
        hem = f"q{-half / 4} 12 {-half / 2} 0" * 4
        piece.paint(
            matte(
                f"M65 {y - 60 + tier * 5}Q{65 + half / 2} {y - 14} {65 + half} {y}{hem}Z",
                shaded(BASIL, 0.2),
                depth=5,
            )
        )
        for step in range(-3, 4):
            bulb = piece.scatter.pick((TOMATO, CHEESE, PINK, SKY))
            x, height = 65 + step * half / 5, y - 2 - step * 1.2 - step * step * 0.5
            piece.sign(glow(x, height, 7, 7, bulb), circle(x, height, 2.2, bulb))
    piece.sign(
        glow(65, -182, 18, 18, CHEESE), path("M65 -194l3 8h9l-7 6l3 8l-8 -5l-8 5l3 -8l-7 -6h9Z", CHEESE)
    )
    return piece
