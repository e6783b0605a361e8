"""Rock: single blocks, the wall tiles that are heaped from them, and the tall cliffs of a back wall."""

from typing import NamedTuple

from candy_rush.palette import DUSK, Stone, lit, shaded
from kit.color import mix
from kit.paint import linear
from kit.scatter import Scatter
from kit.shapes import Point, box, polygon, ring, rounded
from kit.svg import circle, line, path, place, rect

TILE = 40
# A tile's mask has a bit for each neighbour that is rock, in the order of Tiled's terrain ids.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
CORNERS = ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W))
BLOB = [mask for mask in range(256) if all(mask & both == both for bit, both in CORNERS if mask & bit)]
# The commonest tiles come in more variants: the four straight edges, thin walls, and the inside.
EDGES = [255 - NW - N - NE, 255 - NE - E - SE, 255 - SE - S - SW, 255 - SW - W - NW]
MASKS = BLOB + EDGES * 5 + [E | W, N | S] * 3 + [255] * 7


def bevelled(points: list[Point], light: str, color: str, share: float = 0.2) -> str:
    """A flat top with a lit upper left edge."""
    right, bottom = max(x for x, _ in points), max(y for _, y in points)
    width, height = right - min(x for x, _ in points), bottom - min(y for _, y in points)
    inner = [(x + (right - x) * 1.5 / width, y + (bottom - y) * 1.8 / height) for x, y in points]
    return path(rounded(points, share), light) + path(rounded(inner, share), color)


class Block(NamedTuple):
    """A column of rock whose top is centred on (x, y)."""

    x: float
    y: float
    rx: float
    ry: float
    height: float
    seed: int
    shade: float = 0


def block(stone: Stone, shape: Block) -> str:
    x, y, rx, ry, height, seed, shade = shape
    dice = Scatter(seed)
    points = ring(x, y, rx, ry, dice)
    top = shaded(mix(stone.top, stone.face, dice.between(0, 0.22) + shade * 1.3), shade * 0.6)
    front = [(a, b) for a, b in zip(points, points[1:] + points[:1], strict=True) if a[0] > b[0]]
    sides = [polygon([a, b, (b[0], b[1] + height), (a[0], a[1] + height)]) for a, b in front]
    drawing = line(polygon(points) + "".join(sides), shaded(stone.face, 0.6), 2)
    for side, (a, b) in zip(sides, front, strict=True):
        lean = ((a[0] + b[0]) / 2 - x) / rx
        color = shaded(mix(stone.face, stone.top, max(0, -lean) * 0.35), 0.08 + max(0, lean) * 0.4 + shade)
        drawing += path(side, color, stroke=color, stroke_width=0.5)
    if height > 12:
        (ax, ay), (bx, by) = front[seed % len(front)]
        drop = height * dice.between(0.25, 0.6)
        drawing += line(f"M{ax} {ay + drop}L{bx} {by + drop + 2}", shaded(stone.face, 0.5), 1)
        drawing += linear("".join(sides), (0.3, DUSK, 0), (1, DUSK, 0.4))
    # A big top is cleft into planes, so that it does not look like a tile.
    middle = (x + dice.between(-0.1, 0.4) * rx, y + dice.between(0, 0.3) * ry)
    plane = [point for a, b in front if a[0] > x - rx * 0.3 for point in (a, b)]
    plane.sort(reverse=True)
    chip = path(polygon([middle, *plane]), mix(top, stone.face, 0.16)) if rx > 11.5 and ry > 9 else ""
    chip += circle(x + dice.between(-6, 2), y + dice.between(-4, 1), dice.between(0, 1.3), shaded(top, 0.14))
    return drawing + bevelled(points, lit(top, 0.45 - shade * 1.2), top, 0.12) + chip


def heap(stone: Stone, blocks: list[Block]) -> str:
    """Blocks drawn from the back to the front."""
    return "".join(block(stone, shape) for shape in sorted(blocks, key=lambda b: (b.y + b.height, b.x)))


def _seam_blocks(mask: int) -> list[Block]:
    """Rim blocks that straddle two tiles. Both tiles draw them, so they never vary."""
    blocks = []
    for x, side, above, below in ((0, W, N | NW, S | SW), (TILE, E, N | NE, S | SE)):
        if mask & side and mask & above != above:
            blocks.append(Block(x, 9, 11, 8, 4, 11, shade=0.1))
        if mask & side and mask & below != below:
            blocks.append(Block(x, 11, 11, 8.5, 19, 23, shade=0.06))
    for y, side, left, right in ((0, N, W | NW, E | NE), (TILE, S, W | SW, E | SE)):
        if mask & side and mask & left != left:
            blocks.append(Block(11, y - 3, 10, 10, 6, 35, shade=0.08))
        if mask & side and mask & right != right:
            blocks.append(Block(29, y - 3, 10, 10, 6, 48, shade=0.08))
    return blocks


def _corner_blocks(mask: int) -> list[Block]:
    """Low blocks where four tiles of rock meet."""
    corners = ((NW, 0, 0), (NE, TILE, 0), (SW, 0, TILE), (SE, TILE, TILE))
    return [Block(x, y - 2, 20, 18, 5, 61, shade=0.24) for bit, x, y in corners if mask & bit]


def _own_blocks(mask: int, seed: int) -> list[Block]:
    """Blocks that lie wholly in this tile: one big one, or a few smaller."""
    dice = Scatter(seed)
    if not mask & S:
        # The face. An open side needs a column of its own to fill the corner.
        split = dice.between(16, 24)
        whole = mask & W and mask & E and seed % 3
        spans = [(20.0, 18.0)] if whole else [(split / 2 + 1, split / 2), (19 + split / 2, 20 - split / 2)]
        blocks = [] if mask & N else [Block(20, 10, 19, 10, 6, seed)]
        for index, (x, rx) in enumerate(spans):
            y = dice.between(10, 15)
            blocks.append(Block(x, y, rx + 0.5, 10, 30 - y, seed + index + 1))
        return blocks
    shade = dice.between(0.12, 0.26) if mask & (N | E | W) == N | E | W else 0
    if seed % 3 and mask & (N | W) and mask & (N | E):
        return [Block(20, 17, 19.5, 17, 6, seed, shade)]
    x = 14 if mask & E and (seed % 2 or not mask & W) else 26
    spots = ((TILE - x + (20 - x) / 2, 11, 10, 10), (x, 14, 14, 14), (TILE - x, 26, 12, 8.5))
    return [Block(*spot, 6, seed + index, shade) for index, spot in enumerate(spots)]


def wall_tile(stone: Stone, mask: int, seed: int) -> str:
    left, top = (-20 if mask & W else 1), (-20 if mask & N else 2)
    right, bottom = (60 if mask & E else TILE - 1), (60 if mask & S else TILE - 1)
    base = path(box(left, top, right - left, bottom - top, 9), shaded(stone.face, 0.45))
    layers = (_corner_blocks(mask), _seam_blocks(mask), _own_blocks(mask, seed))
    return base + "".join(heap(stone, blocks) for blocks in layers)


def wall_tiles(stone: Stone) -> list[str]:
    return [wall_tile(stone, mask, 101 + index * 7) for index, mask in enumerate(MASKS)]


def cliff(stone: Stone) -> str:
    """A rock face ten tiles wide and two high, which repeats sideways."""
    dice, width = Scatter(9), TILE * 10
    blocks = [
        Block(x * width / 12 + dice.between(-3, 3), y := dice.between(9, 17), 20, 9, 62 - y, 300 + x)
        for x in range(12)
    ]
    for x in range(12):
        y = dice.between(38, 66)
        blocks.append(
            Block(x * width / 12 + dice.between(10, 22), y, dice.between(13, 19), 6, 74 - y, 340 + x, 0.22)
        )
    face = heap(
        stone, [shape._replace(x=shape.x + shift) for shift in (-width, 0, width) for shape in blocks]
    )
    return rect(0, 14, width, 65, shaded(stone.face, 0.6)) + face


def boulders(stone: Stone, seed: int) -> str:
    """An outcrop, 80 px square, to stand on top of a wall."""
    dice = Scatter(seed)
    spots = ((36, 18, 20, 26), (58, 38, 15, 16), (20, 44, 15, 14), (42, 57, 12, 8))
    return heap(stone, [Block(x, y + dice.between(-3, 3), r, r * 0.7, h, seed + x) for x, y, r, h in spots])


def packed(stone: Stone) -> str:
    """One opaque tile of tightly packed rock that repeats both ways."""
    shapes = [Block(10, 8, 15, 11, 7, 5), Block(30, 27, 15, 11, 7, 8)]
    shapes += [Block(32, 8, 8, 7, 6, 3, 0.1), Block(8, 28, 8, 7, 6, 4, 0.1)]
    shifts = [(x, y) for x in (-TILE, 0, TILE) for y in (-TILE, 0, TILE)]
    blocks = [shape._replace(x=shape.x + x, y=shape.y + y) for x, y in shifts for shape in shapes]
    return place(rect(0, 0, TILE, TILE, shaded(stone.face, 0.4)), heap(stone, blocks))
