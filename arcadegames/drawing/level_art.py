"""A level's still picture, painted without OpenGL. The game shows it and `preview` saves it."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageOps

from arcadegames.drawing.images import asset
from arcadegames.drawing.palette import INK
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.geometry import Box, Point
from arcadegames.levels.level import Figure, Level
from arcadegames.tiled import PaintedMap, Stamp, paint_for_play, shrunk, stamp

LARGEST_PAINTED = 3840 * 2160
"""In pixels. A larger level is painted smaller, since no screen shows more."""
LARGEST_THUMBNAIL = 1920 * 1080
LARGEST_SMOOTHED = 4_000_000
"""Shapes are drawn at twice their size and reduced, on maps of up to this many pixels."""


def level_art(level: Level, size: tuple[int, int] | None = None) -> PaintedMap:
    """The map's art with its walls and obstacles, over the game's default backdrop where it leaves gaps."""
    size = size or _painted_size(level, LARGEST_PAINTED)
    art = (
        paint_for_play(level.origin, level.claims, size)
        if level.origin
        else PaintedMap(Image.new("RGBA", size), [], [])
    )
    backdrop, behind = _grounded(level, art.backdrop), list(art.behind)
    animated = Image.new("1", size)  # A still tile must not be baked in beneath an animated floor.
    for each in behind:
        animated.paste(1, each.box)
    for tile in shrunk(_still_tiles(level), scale_of(backdrop, level)):
        if len(tile.frames) > 1 or (behind and animated.crop(tile.box).getbbox()):
            behind.append(tile)
            animated.paste(1, tile.box)
        else:
            backdrop.alpha_composite(tile.frames[0], (tile.x, tile.y))
    return PaintedMap(backdrop, behind, art.front)


def scale_of(picture: Image.Image, level: Level) -> float:
    return max(picture.size) / max(level.width, level.height)


def _painted_size(level: Level, most_pixels: int) -> tuple[int, int]:
    scale = min(1, math.sqrt(most_pixels / (level.width * level.height)))
    return max(1, round(level.width * scale)), max(1, round(level.height * scale))


def _grounded(level: Level, art: Image.Image) -> Image.Image:
    """Art of any scale over the backdrop, with the still pieces that have no tile painted on it."""
    picture = art
    if art.getchannel("A").getextrema() != (255, 255):
        if level.origin and level.origin.background:
            picture = Image.new("RGBA", art.size, (*level.origin.background[:3], 255))
        else:
            picture = asset(level.assets.backdrop).resize(art.size, Image.Resampling.BILINEAR)
        picture.alpha_composite(art)
    solids = [Figure(points=box.corners) for box in level.solids]
    solids += (Figure(points=points, closed=closed) for points, closed in level.solid_shapes)
    plain = [] if level.origin else solids
    for piece in level.still_pieces():
        if not (piece.origin and piece.origin.tile and piece.origin.tile.frames):
            plain.append(piece if isinstance(piece, Figure) else Figure(points=piece.points))
    paint_plain(picture, level, plain, scale_of(art, level))
    return picture


def paint_plain(picture: Image.Image, level: Level, figures: Sequence[Figure], scale: float) -> None:
    """Paints shapes that have no tile in the game's own texture."""
    if figures and level.solid_sprite:
        fill = SpriteFile.of(level, level.solid_sprite).cells()[0].reduce(round(2 / min(2, max(scale, 0.25))))
        _paint_figures(picture, figures, fill, scale)


def _still_tiles(level: Level) -> list[Stamp]:
    tiles = (tile for piece in level.still_pieces() if piece.origin and (tile := stamp(piece.origin)))
    return [*tiles, *level.still_pictures()]


def still_picture(level: Level, size: tuple[int, int] | None = None) -> Image.Image:
    """All of the level's art at its first moment, as one image."""
    art = level_art(level, size)
    for each in (*art.behind, *art.front):
        each.draw_on(art.backdrop)
    return art.backdrop


def thumbnail(level: Level, size: tuple[int, int] | None = None) -> Image.Image:
    """The level with its actors. Without a size, it keeps its own shape."""
    picture = still_picture(level, _painted_size(level, LARGEST_THUMBNAIL))
    scale, actors = (
        scale_of(picture, level),
        [(each, level.picture_of(each)) for each in level.moving_pieces()],
    )
    for own in shrunk((own for _, own in actors if own), scale):
        picture.alpha_composite(own.frames[0], (own.x, own.y))
    paint_plain(picture, level, [each for each, own in actors if isinstance(each, Figure) and not own], scale)
    return ImageOps.pad(picture, size, Image.Resampling.BOX, INK) if size else picture


def _paint_figures(picture: Image.Image, figures: Sequence[Figure], fill: Image.Image, zoom: float) -> None:
    """Fills them with a texture and inks round the whole, so that touching shapes look like one."""
    scale = 2 if picture.width * picture.height <= LARGEST_SMOOTHED else 1

    def mask(margin: int) -> Image.Image:
        drawn = Image.new("L", (picture.width * scale, picture.height * scale))
        pen = ImageDraw.Draw(drawn)
        for figure in figures:
            points = [Point(x * zoom * scale, y * zoom * scale) for x, y in figure.points]
            if figure.closed:
                pen.polygon(points, fill=255)
            if width := 2 * scale * (margin + 3 * (not figure.closed)):
                pen.line(points + points[:1] * figure.closed, fill=255, width=width)
                for point in points:
                    pen.ellipse(Box.centred(*point, width - 1, width - 1), fill=255)
        return drawn.reduce(scale)

    inside, texture = mask(0), Image.new("RGBA", picture.size)
    for x in range(0, picture.width, fill.width):
        for y in range(0, picture.height, fill.height):
            texture.paste(fill, (x, y))
    picture.paste(ImageColor.getrgb(INK), mask=mask(2))
    picture.paste(texture, mask=inside)
    for color, shift, strength in (("white", 3, 70), (INK, -6, 90)):  # Lit from the upper left.
        moved = Image.new("L", picture.size)
        moved.paste(inside, (shift // 2, shift))
        edge = ImageChops.multiply(ImageChops.subtract(inside, moved), Image.new("L", picture.size, strength))
        picture.paste(ImageColor.getrgb(color), mask=edge)
