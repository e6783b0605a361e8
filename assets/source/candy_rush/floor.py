"""The ground of each mine, and the light and shade that fall on it."""

import math
from collections.abc import Callable, Iterator
from itertools import product

from candy_rush.palette import DUSK, Stone, lit, shaded, softened
from candy_rush.rock import TILE, bevelled
from kit.color import mix
from kit.paint import inside, radial
from kit.scatter import Scatter
from kit.shapes import Point, box, ring, rounded
from kit.svg import circle, ellipse, group, line, path, place, rect

SPAN = 400
"""The floor repeats after this many pixels, both ways."""


def slab(points: list[Point], color: str) -> str:
    """A flat stone, sunk almost level with the ground."""
    d = rounded(points, 0.16)
    under = place(path(d, shaded(color, 0.26)), x=0.6, y=1.8)
    return under + bevelled(points, lit(color, 0.13), color, 0.16)


def _nearer(outline: list[Point], other: Point, gap: float) -> list[Point]:
    """The part of an outline that is nearer the origin than `other`, less a gap."""
    distance = math.hypot(*other)
    beyond = [(x * other[0] + y * other[1]) / distance - distance / 2 + gap for x, y in outline]
    kept = []
    for index, (x, y) in enumerate(outline):
        (last_x, last_y), before, now = outline[index - 1], beyond[index - 1], beyond[index]
        if before * now < 0:
            share = before / (before - now)
            kept.append((last_x + (x - last_x) * share, last_y + (y - last_y) * share))
        if now <= 0:
            kept.append((x, y))
    return kept


def _paving(stone: Stone, dice: Scatter) -> Iterator[tuple[float, float, str]]:
    """Slabs that fit together in drifts and thin out into bare ground, each with its place."""
    columns, rows = stone.slabs, round(stone.slabs * 2 / 3) * 2
    size = SPAN / columns
    squash = columns / rows
    jitter = [(dice.between(-0.33, 0.33), dice.between(-0.33, 0.33)) for _ in range(columns * rows)]

    def centre(column: int, row: int) -> Point:
        x, y = jitter[row % rows * columns + column % columns]
        return (column + row % 2 / 2 + x) * size, (row + y) * size

    for row, column in product(range(rows), range(columns)):
        x, y = centre(column, row)
        u, v = column / columns * math.tau, row / rows * math.tau
        wave = (math.sin(u + v) + math.sin(2 * u - v + 1) * 0.6 + math.cos(u - 2 * v) * 0.5) / 4.2 + 0.5
        margin = stone.paved - wave + dice.between(-0.07, 0.07)
        if margin < 0:
            continue
        outline = [(-size, -size), (size, -size), (size, size), (-size, size)]
        for across, down in product(range(-2, 3), repeat=2):
            if across or down:
                other_x, other_y = centre(column + across, row + down)
                outline = _nearer(outline, (other_x - x, other_y - y), 1.7)
        shrink = min(1, 0.62 + margin * 4)
        points = [(a * shrink, b * squash * shrink) for a, b in outline]
        color = mix(shaded(stone.floor, dice.between(0, 0.07)), stone.top, dice.between(0.01, 0.1))
        yield x, y * squash, slab(points, color)


def _crack(stone: Stone, dice: Scatter) -> str:
    d = "M0 0" + "".join(f"l{dice.between(5, 11)} {dice.between(-6, 6)}" for _ in range(4))
    d += f"m-16 0l{dice.between(2, 6)} 7l6 2"
    return place(line(d, lit(stone.floor, 0.1), 1.2), y=1.2) + line(d, shaded(stone.floor, 0.22), 1.2)


def _pebbles(stone: Stone, dice: Scatter) -> str:
    color = mix(stone.floor, stone.top, 0.22)
    spots = ((0, 0, dice.between(2.5, 4.5)), (dice.between(6, 9), 3, 2.2), (-4, dice.between(5, 9), 1.7))
    return "".join(slab(ring(x, y, r, r * 0.72, dice, 5), color) for x, y, r in spots)


def _ripple(stone: Stone, dice: Scatter) -> str:
    width = dice.between(8, 18)
    return line(f"M0 0q{width / 2} -3 {width} 0m-4 4q4 -1.6 8 0", shaded(stone.floor, 0.11), 1.4)


def _grit(stone: Stone, dice: Scatter) -> str:
    color = dice.pick([lit(stone.floor, 0.16), shaded(stone.floor, 0.16)])
    return ellipse(0, 0, dice.between(0.8, 2), 0.9, color) + circle(dice.between(3, 7), 3, 0.7, color)


def _wrapped(x: float, y: float, shape: str) -> str:
    """A mark, and the nearest copies that carry it over the square's edges."""
    lefts, tops = ((at, at - SPAN if at > SPAN / 2 else at + SPAN) for at in (x, y))
    return "".join(place(shape, x=left, y=top) for left, top in product(lefts, tops))


def ground(stone: Stone) -> str:
    """A square of floor, `SPAN` across."""
    dice = Scatter(sum(stone.name.encode()))

    def strewn(mark: Callable[[Stone, Scatter], str], along_a_side: int) -> str:
        cells = product(range(along_a_side), repeat=2)
        spots = (((at + dice.between(0, 0.9)) * SPAN / along_a_side for at in cell) for cell in cells)
        return "".join(_wrapped(x, y, mark(stone, dice)) for x, y in spots)

    earth = rect(0, 0, SPAN, SPAN, mix(stone.floor, stone.joint, stone.paved**2)) + strewn(_ripple, 6)
    paving = "".join(_wrapped(*piece) for piece in _paving(stone, dice))
    return earth + strewn(_pebbles, 4) + paving + strewn(_crack, 2) + strewn(_grit, 9)


def tiled_ground(stone: Stone, width: int, height: int) -> str:
    square = inside(box(0, 0, SPAN, SPAN), ground(stone))
    return "".join(place(square, x=x, y=y) for x in range(0, width, SPAN) for y in range(0, height, SPAN))


def vignette(width: int, height: int) -> str:
    stops = ((0.42, DUSK, 0), (0.62, DUSK, 0.12), (0.8, DUSK, 0.38), (1, DUSK, 0.7))
    return radial(box(-width * 0.2, -height * 0.22, width * 1.4, height * 1.44), *stops)


def shadow_tiles() -> list[str]:
    """What rock casts on a cell. The index adds 1 for rock here, 2 to the west, 4 north and 8 north-west."""
    casters = ((9, 12, 70, 70), (-40, 12, 49, 70), (9, -40, 70, 52), (-40, -40, 49, 52))
    tiles = []
    for index in range(16):
        shape = "".join(box(*caster) for bit, caster in enumerate(casters) if index >> bit & 1)
        tiles.append(inside(box(0, 0, TILE, TILE), group(softened(3.5, path(shape, DUSK)), opacity=0.55)))
    return tiles
