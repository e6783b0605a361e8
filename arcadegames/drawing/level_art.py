"""A level's still picture, painted without OpenGL. The game shows it and `preview` saves it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageOps

from arcadegames.drawing.images import asset
from arcadegames.drawing.palette import INK
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.geometry import Box, Point
from arcadegames.levels.building.schedules import Schedules
from arcadegames.levels.level import Figure, Level, TimedSolids
from arcadegames.levels.timing import Schedule, is_there_at_start
from arcadegames.levels.traits import Blocks
from arcadegames.tiled import PaintedMap, Stamp, cut_up, paint_for_play, shrunk, stamp

PAINTED_PIXELS = 3840 * 2160
"""A larger level is painted smaller, since no screen shows more."""
THUMBNAIL_PIXELS = 1920 * 1080
SMOOTHED_PIXELS = 4_000_000
"""Shapes are drawn at twice their size and reduced, on maps of up to this many pixels."""
INK_MARGIN = 8
"""The pixels round a shape that its outline may take."""
GHOST_OPACITY, GHOSTS_COMPARED = 0.5, 50
LINE_HALF_WIDTH = 3


def level_art(level: Level, size: tuple[int, int] | None = None) -> PaintedMap:
    """The map's art with its walls and obstacles, over the game's default backdrop where it leaves gaps.

    A stamp that comes and goes has its schedule as its `owner`.
    """
    size = size or _painted_size(level, PAINTED_PIXELS)
    if level.origin:
        art = paint_for_play(level.origin, level.claims, size, Schedules(level.origin).of)
    else:
        art = PaintedMap(Image.new("RGBA", size), [], [])
    backdrop, behind = _over_backdrop(level, art.backdrop), list(art.behind)
    scale = scale_of(backdrop, level)
    changing = Image.new("1", size)  # A still tile must not be baked in beneath a floor that changes.
    for each in behind:
        changing.paste(1, each.box)
    for tile in (*_plain_stamps(level, scale), *shrunk(_still_tiles(level), scale)):
        if tile.owner or len(tile.frames) > 1 or (behind and changing.crop(tile.box).getbbox()):
            behind.append(tile)
            changing.paste(1, tile.box)
        else:
            backdrop.alpha_composite(tile.frames[0], (tile.x, tile.y))
    return PaintedMap(backdrop, behind, art.front)


def scale_of(picture: Image.Image, level: Level) -> float:
    return max(picture.size) / max(level.width, level.height)


def _painted_size(level: Level, pixels: int) -> tuple[int, int]:
    scale = min(1, math.sqrt(pixels / (level.width * level.height)))
    return max(1, round(level.width * scale)), max(1, round(level.height * scale))


def _over_backdrop(level: Level, art: Image.Image) -> Image.Image:
    """Art of any scale over the game's backdrop."""
    picture = art
    if art.getchannel("A").getextrema() != (255, 255):
        if level.origin and level.origin.background:
            picture = Image.new("RGBA", art.size, (*level.origin.background[:3], 255))
        else:
            picture = asset(level.assets.backdrop).resize(art.size, Image.Resampling.BILINEAR)
        picture.alpha_composite(art)
    return picture


def _plain_stamps(level: Level, scale: float) -> Iterator[Stamp]:
    """The still pieces that have no tile, and the solids of a level that has no map."""
    figures: defaultdict[Schedule, list[Figure]] = defaultdict(list)
    for block in () if level.origin else level.traits(Blocks):
        if block.piece is None or isinstance(block.piece, TimedSolids):
            figures[block.schedule].append(Figure(points=block.outline.points, closed=block.outline.closed))
    for piece in level.still_pieces():
        if not (piece.origin and piece.origin.tile and piece.origin.tile.frames):
            figures[piece.schedule].append(
                piece if isinstance(piece, Figure) else Figure(points=piece.points)
            )
    for schedule, together in figures.items() if level.solid_sprite else ():
        around = Box.around(point for figure in together for point in figure.points).grown(INK_MARGIN / scale)
        if not around.overlaps(level.box):
            continue
        left, top, right, bottom = (round(edge * scale) for edge in around.shared_with(level.box))
        image = Image.new("RGBA", (max(1, right - left), max(1, bottom - top)))
        paint_plain(image, level, together, scale, (left, top))
        yield from (replace(each, owner=schedule) for each in cut_up(image, left, top))


def paint_plain(
    picture: Image.Image,
    level: Level,
    figures: Sequence[Figure],
    scale: float,
    corner: tuple[int, int] = (0, 0),
) -> None:
    """Paints shapes that have no tile in the game's own texture. The picture's top left is at `corner`."""
    if figures and level.solid_sprite:
        fill = SpriteFile.of(level, level.solid_sprite).cells()[0].reduce(round(2 / min(2, max(scale, 0.25))))
        _paint_figures(picture, figures, fill, scale, corner)


def _still_tiles(level: Level) -> list[Stamp]:
    tiles = (
        replace(tile, owner=piece.schedule)
        for piece in level.still_pieces()
        if piece.origin and (tile := stamp(piece.origin))
    )
    return [*tiles, *level.still_pictures()]


def still_picture(
    level: Level, size: tuple[int, int] | None = None, *, with_ghosts: bool = False
) -> Image.Image:
    """All of the level's art at its first moment, as one image. Ghosts are the art that comes later."""
    art = level_art(level, size)
    timed: list[Stamp] = []
    for each in (*art.behind, *art.front):
        if is_there_at_start(each.owner):
            each.draw_on(art.backdrop)
        elif with_ghosts and not any(_take_turns(each, other) for other in timed[-GHOSTS_COMPARED:]):
            before = art.backdrop.crop(each.box)
            each.draw_on(art.backdrop)
            art.backdrop.paste(Image.blend(before, art.backdrop.crop(each.box), GHOST_OPACITY), each.box)
        if each.owner:
            timed.append(each)
    return art.backdrop


def _take_turns(one: Stamp, other: Stamp) -> bool:
    """Whether they show in one place at different times, as lines of a story do. Both would be a jumble."""
    box, other_box = Box(*one.box), Box(*other.box)
    return one.owner != other.owner and box.holds(*other_box.centre) and other_box.holds(*box.centre)


def thumbnail(level: Level, size: tuple[int, int] | None = None) -> Image.Image:
    """The level with its actors. Without a size, it keeps its own shape."""
    picture = still_picture(level, _painted_size(level, THUMBNAIL_PIXELS))
    scale = scale_of(picture, level)
    present = [each for each in level.moving_pieces() if is_there_at_start(each.schedule)]
    actors = [(each, level.picture_of(each)) for each in present]
    for own in shrunk((own for _, own in actors if own), scale):
        picture.alpha_composite(own.frames[0], (own.x, own.y))
    paint_plain(picture, level, [each for each, own in actors if isinstance(each, Figure) and not own], scale)
    return ImageOps.pad(picture, size, Image.Resampling.BOX, INK) if size else picture


def _paint_figures(
    picture: Image.Image, figures: Sequence[Figure], fill: Image.Image, zoom: float, corner: tuple[int, int]
) -> None:
    """Fills them with a texture and inks round the whole, so that touching shapes look like one."""
    left, top = corner
    scale = 2 if picture.width * picture.height <= SMOOTHED_PIXELS else 1

    def mask(margin: int) -> Image.Image:
        drawn = Image.new("L", (picture.width * scale, picture.height * scale))
        pen = ImageDraw.Draw(drawn)
        for figure in figures:
            points = [Point((x * zoom - left) * scale, (y * zoom - top) * scale) for x, y in figure.points]
            if figure.closed:
                pen.polygon(points, fill=255)
            half_width = margin if figure.closed else margin + LINE_HALF_WIDTH
            if width := 2 * scale * half_width:
                pen.line([*points, points[0]] if figure.closed else points, fill=255, width=width)
                for point in points:
                    pen.ellipse(Box.centred(*point, width - 1, width - 1), fill=255)
        return drawn.reduce(scale)

    inside, texture = mask(0), Image.new("RGBA", picture.size)
    for x in range(-(left % fill.width), picture.width, fill.width):
        for y in range(-(top % fill.height), picture.height, fill.height):
            texture.paste(fill, (x, y))
    picture.paste(ImageColor.getrgb(INK), mask=mask(2))
    picture.paste(texture, mask=inside)
    for color, shift, strength in (("white", 3, 70), (INK, -6, 90)):  # Lit from the upper left.
        moved = Image.new("L", picture.size)
        moved.paste(inside, (shift // 2, shift))
        edge = ImageChops.multiply(ImageChops.subtract(inside, moved), Image.new("L", picture.size, strength))
        picture.paste(ImageColor.getrgb(color), mask=edge)
