"""The basket, and the bamboo pole and cart that carry it."""

from collections.abc import Iterator

from fruit_jam.palette import CREAM, LIME, RED, STRAW, WOOD, YELLOW, cel, lit, shaded, shadow, tube
from kit.color import INK, mix
from kit.paint import inside
from kit.png import Picture, sheet
from kit.shapes import along, oval
from kit.svg import circle, ellipse, group, line, path, place, rect

BAMBOO = mix(LIME, STRAW, 0.6)


def _braid(bend: float, color: str, width: float) -> str:
    """A twisted rim from one side of the mouth to the other."""
    spine = f"M15 20Q70 {bend} 125 20"
    twists = [along((15, 20), (70, bend), (125, 20), step / 14) for step in range(15)]
    strand = ellipse(0, 0, width * 0.66, width * 0.36, color, stroke=shaded(color, 0.5), stroke_width=1)
    strand += line("M-3-1h4", lit(color, 0.6), 1.3)
    return line(spine, INK, width + 4.5) + "".join(
        place(strand, x=x, y=y, turn=turn - 42) for x, y, turn in twists
    )


def _weave() -> str:
    strips = []
    for row in range(8):
        half, y = 58 - row * 1.1, 24 + row * 9.4
        for column in range(row % 2 - 1, 9, 2):
            (x0, y0, _), (x1, y1, _) = (
                along((70 - half, y), (70, y + 17), (70 + half, y), share / 8)
                for share in (column - 0.1, column + 1.1)
            )
            stake = (x1 - x0) * 0.84 + (x0 + x1) / 2
            strips.append(tube(f"M{stake} {y1 - 4}v9", mix(STRAW, WOOD, 0.6), 5, edge=0))
            strips.append(tube(f"M{x0} {y0}L{x1} {y1}", STRAW, 8.4, edge=0))
    return group(*strips)


def back() -> str:
    ribs = line("".join(f"M{x} 8v26" for x in range(24, 120, 9)), shaded(WOOD, 0.42), 3)
    hollow = "M16 20Q70 0 124 20L114 90H26Z"
    return path(hollow, shaded(WOOD, 0.62)) + inside(hollow, ribs) + _braid(0, mix(STRAW, WOOD, 0.5), 7)


def front() -> str:
    outline = "M16 22Q70 40 124 22C126 52 122 78 113 95Q70 107 27 95C18 78 14 52 16 22Z"
    under_rim = line("M10 27Q70 45 130 27", shaded(WOOD, 0.6), 9, opacity=0.4)
    return group(
        cel(outline, shaded(WOOD, 0.3), _weave(), under_rim, depth=9),
        tube("M28 95Q70 107 112 95", WOOD, 6),
        line("M64 50L70 34L76 50", INK, 4.4),
        line("M64 50L70 34L76 50", RED, 2),
        _braid(39, lit(STRAW, 0.2), 9),
        cel(oval(70, 66, 17, 17), CREAM, line(oval(70, 66, 16, 16), YELLOW, 2), depth=1.5),
    )


def pole() -> str:
    return group(
        rect(4, 0, 16, 40, INK),
        rect(6, 0, 12, 40, BAMBOO),
        rect(14, 0, 4, 40, shaded(BAMBOO)),
        rect(8, 0, 2, 40, lit(BAMBOO, 0.6)),
        line("M12 26v7M13 6v6", shaded(BAMBOO), 0.8),
        cel("M5 18Q12 20 19 18Q21 20 19 22Q12 24 5 22Q3 20 5 18Z", lit(BAMBOO, 0.2), depth=1.5, edge=1.5),
    )


def cart() -> str:
    spokes = "".join(place(line("M-6 0H6", WOOD, 1.6), turn=turn) for turn in (0, 60, 120))
    wheel = cel(oval(0, 0, 8.5, 8.5), RED, circle(0, 0, 5.6, CREAM), spokes, depth=2) + circle(0, 0, 2, INK)
    planks = line("M6 20H66M16 16h12M42 24h9", shaded(WOOD), 1.1)
    return group(
        shadow(36, 37, 35, 3),
        cel("M27 3H45L49 14H23Z", STRAW, line("M24 6.5H48M22 10H50", shaded(STRAW, 0.4), 1.2), depth=3),
        cel("M5 12H67L63 28H9Z", lit(WOOD, 0.15), planks, depth=3),
        place(wheel, x=18, y=29.4),
        place(wheel, x=54, y=29.4),
    )


def sprites(folder: str) -> Iterator[Picture]:
    yield sheet(f"{folder}/basket.png", 140, 110, [back(), front()])
    yield Picture(f"{folder}/pole.png", 24, 40, pole())
    yield Picture(f"{folder}/pole-foot.png", 72, 40, cart())
