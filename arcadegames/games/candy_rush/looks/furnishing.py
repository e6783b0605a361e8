"""Pictures of what stands still in a mine. The game, previews and thumbnails lay them on the art."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence

from PIL import Image, ImageChops

from arcadegames.drawing.images import asset
from arcadegames.drawing.walk_sheets.figures import DENSITY, FEET, own_walk, usual_walk
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.games.candy_rush.pieces import (
    ASSETS,
    Candy,
    CandyField,
    Cart,
    Cave,
    Conveyor,
    Hero,
    Indicator,
    Tunnel,
)
from arcadegames.levels.level import Piece
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.tiled import Stamp, stamp

TILE = 40
SLEEPER_GAP = 20
SHARP_TURN = 25
"""In degrees. A rail that turns more has a turntable there."""
TUNNEL_COLORS = ("#ffc93c", "#b98aff", "#5ff0d0", "#ff6b6b")
"""With their marks, these tell which tunnels are joined."""
EDGE = 6
"""The width of a conveyor's frame."""


def stamps(
    room: Box,
    fields: Sequence[CandyField],
    conveyors: Sequence[Conveyor],
    carts: Sequence[Cart],
    tunnels: Sequence[Tunnel],
    caves: Sequence[Cave],
) -> Iterator[Stamp]:
    yield from filter(None, map(own_stamp, fields))
    for belt in conveyors:
        yield from [own] if (own := own_stamp(belt)) else _belt(belt, room)
    for path in dict.fromkeys(cart.path for cart in carts if cart.path):
        yield from _rails(path)
    groups = tunnel_groups(tunnels)
    for tunnel in tunnels:
        yield own_stamp(tunnel) or _centred(_tunnel(groups[tunnel.at], bool(tunnel.to)), tunnel.at)
    for cave in caves:
        yield own_stamp(cave) or _centred(_cells("cave")[0], cave.at)


def own_stamp(piece: Piece) -> Stamp | None:
    """The designer's own tile, as Tiled shows it."""
    return stamp(piece.origin) if piece.origin and not wears_stand_in(piece) else None


def actor(piece: Piece) -> Stamp | None:
    """How a piece that is no part of the backdrop looks as the round starts."""
    if not isinstance(piece, Hero | Candy | Cart | Indicator):
        return None
    walk, own = own_walk(piece.sheet_settings) if isinstance(piece, Hero) else None, own_stamp(piece)
    if isinstance(piece, Hero) and (walk or not own):
        figure = (walk or usual_walk(piece.usual_sheet)).stands().reduce(DENSITY)
        return _centred(figure, Point(piece.at.x, piece.at.y + FEET - figure.height / 2))
    at = piece.place(0) if isinstance(piece, Cart) else piece.at
    if own:
        return own.moved(round(at.x - piece.at.x), round(at.y - piece.at.y))
    return _centred(_template(piece.stand_ins[0]), at)


def tunnel_groups(tunnels: Sequence[Tunnel]) -> dict[Point, int]:
    """For each tunnel's spot, the number of its colour, which those that are joined share."""
    groups = {tunnel.at: number for number, tunnel in enumerate(tunnels)}
    for tunnel in tunnels:
        if tunnel.to in groups and tunnel.to:
            joined = groups[tunnel.at], groups[tunnel.to]
            groups = {at: min(joined) if group in joined else group for at, group in groups.items()}
    order = sorted(set(groups.values()))
    return {at: order.index(group) % len(TUNNEL_COLORS) for at, group in groups.items()}


_template = functools.cache(asset)


@functools.cache
def _cells(sprite: str, count: int = 1, density: int = 1) -> list[Image.Image]:
    image = asset(ASSETS.sprite(sprite)).reduce(DENSITY // density)
    width = image.width // count
    return [image.crop((n * width, 0, (n + 1) * width, image.height)) for n in range(count)]


def _centred(image: Image.Image, at: Point) -> Stamp:
    return Stamp(round(at.x - image.width / 2), round(at.y - image.height / 2), (image,))


@functools.cache
def _tunnel(group: int, is_way_in: bool) -> Image.Image:
    """One that is only a way out has bars across it."""
    shaft, bars, *marks = _cells("tunnel", 2 + len(TUNNEL_COLORS))
    paint = ImageChops.multiply(marks[group], Image.new("RGBA", shaft.size, TUNNEL_COLORS[group]))
    return Image.alpha_composite(shaft if is_way_in else Image.alpha_composite(shaft, bars), paint)


def _belt(belt: Conveyor, room: Box) -> Iterator[Stamp]:
    """Its rubber in its frame, strip by strip. The view draws the arrows, which move."""
    left, top, right, bottom = map(round, belt.box.shared_with(room.grown(EDGE)))
    is_upright = not belt.heading[0]
    start, end, width = (top, bottom, right - left) if is_upright else (left, right, bottom - top)
    if width < 1 or end <= start:
        return
    (rubber,), (edge,) = _cells("conveyor"), _cells("conveyor-edge")
    strip = Image.new("RGBA", (TILE, width))
    for y in range(0, width, TILE):
        strip.paste(rubber, (0, y))
    for y in (0, width - EDGE):
        strip.paste(edge, (0, y))
    roller = edge.transpose(Image.Transpose.TRANSPOSE).resize((EDGE, width))
    parts = [(at, strip) for at in range(start, end - TILE, TILE)]
    parts += [(max(start, end - TILE), strip.crop((0, 0, min(TILE, end - start), width)))]
    parts += [(start, roller), (end - EDGE, roller)]
    turned = {id(image): image.transpose(Image.Transpose.TRANSPOSE) for _, image in parts[-4:]}
    for at, image in parts:
        yield Stamp(left, at, (turned[id(image)],)) if is_upright else Stamp(at, top, (image,))


def _rails(path: Polyline) -> Iterator[Stamp]:
    points = [point for point, _ in itertools.groupby((*path.points, *path.points[: path.closed]))]
    angles = []
    for a, b in itertools.pairwise(points):
        length = math.dist(a, b)
        angles.append(round(math.degrees(math.atan2(b.y - a.y, b.x - a.x))))
        count = math.ceil(length / SLEEPER_GAP)
        piece = _rail(math.ceil(length / count), angles[-1] % 180)
        yield from (_centred(piece, a.toward(b, (n + 0.5) / count)) for n in range(count))
    # An open path's ends count as sharp turns, since the cart turns round there.
    turns = [angles[-1] if path.closed else angles[0] + 180, *angles, angles[-1] + 180 * (not path.closed)]
    for point, (before, after) in zip(points, itertools.pairwise(turns), strict=True):
        if abs((after - before + 180) % 360 - 180) > SHARP_TURN:
            yield _centred(_cells("rail", 2)[1], point)


@functools.lru_cache(maxsize=256)
def _rail(length: int, angle: int) -> Image.Image:
    """A length with one sleeper in its middle."""
    whole = _cells("rail", 2, DENSITY)[0]
    half = (length + bool(angle % 90)) * DENSITY // 2
    piece = whole.crop((whole.width // 2 - half, 0, whole.width // 2 + half, whole.height))
    return piece.rotate(-angle, Image.Resampling.BICUBIC, expand=True).reduce(DENSITY)
