"""A level's still picture, painted without OpenGL. The game shows it and `preview` saves it."""

import functools
import importlib.util
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFont, ImageOps

from arcadegames.engine.files import ASSETS
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.level import Figure, Level
from arcadegames.tiled import Scenery, Stamp, scenery, stamp

INK = "#2a1a2e"
CREAM = "#fff3dc"
GOLD = "#ffc93c"
PLUM = "#3b2450"
RED = "#ff5a5f"
SEAT_COLORS = ("#3fc1e0", "#ff7a45")
LARGEST_SMOOTHED = 4_000_000
"""Shapes are drawn at twice their size and reduced, on maps of up to this many pixels."""


@functools.cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """Liberation Sans Bold, which Arcade brings. Found without importing Arcade, which needs OpenGL."""
    spec = importlib.util.find_spec("arcade")
    folder = Path(spec.origin).parent if spec and spec.origin else Path()
    file = folder / "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def asset(name: str) -> Image.Image:
    with Image.open(ASSETS / f"{name}.png") as image:
        converted: Image.Image = image.convert("RGBA")
    return converted


def level_art(level: Level) -> Scenery:
    """The map's art with its walls and obstacles, over the game's default backdrop where it leaves gaps."""
    size = level.width, level.height
    art = scenery(level.origin, level.claims) if level.origin else Scenery(Image.new("RGBA", size), [], [])
    backdrop = art.backdrop
    if backdrop.getchannel("A").getextrema() != (255, 255):
        if level.origin and level.origin.background:
            backdrop = Image.new("RGBA", size, (*level.origin.background[:3], 255))
        else:
            backdrop = asset(f"backdrops/{level.game}/default").resize(size, Image.Resampling.BILINEAR)
        backdrop.alpha_composite(art.backdrop)
    plain = [] if level.origin else [Figure(points=box.corners) for box in level.solids]
    tiles: list[Stamp] = []
    for piece in level.fixtures():
        if own := piece.origin and stamp(piece.origin):
            tiles.append(own)
        else:
            plain.append(piece if isinstance(piece, Figure) else Figure(points=piece.points))
    if plain and level.solid_sprite:
        _paint_figures(backdrop, plain, asset(f"sprites/{level.game}/{level.solid_sprite}").reduce(2))
    for tile in tiles:
        if len(tile.frames) == 1:
            backdrop.alpha_composite(tile.frames[0], (tile.x, tile.y))
    return Scenery(backdrop, art.behind + [tile for tile in tiles if len(tile.frames) > 1], art.front)


def still_picture(level: Level) -> Image.Image:
    """All of the level's art at its first moment, as one image."""
    art = level_art(level)
    for each in (*art.behind, *art.front):
        art.backdrop.alpha_composite(each.frames[0], (each.x, each.y))
    return art.backdrop


def thumbnail(level: Level, size: tuple[int, int]) -> Image.Image:
    """The level with its actors, as far as their templates give them pictures."""
    picture, fixed = still_picture(level), {type(piece) for piece in level.fixtures()}
    for piece in level.pieces():
        if piece.is_seen and type(piece) not in fixed and (own := piece.origin and stamp(piece.origin)):
            picture.alpha_composite(own.frames[0], (own.x, own.y))
    return ImageOps.pad(picture, size, Image.Resampling.BOX, INK)


def _paint_figures(picture: Image.Image, figures: Sequence[Figure], fill: Image.Image) -> None:
    """Fills them with a texture and inks round the whole, so that touching shapes look like one."""
    scale = 2 if picture.width * picture.height <= LARGEST_SMOOTHED else 1

    def mask(margin: int) -> Image.Image:
        drawn = Image.new("L", (picture.width * scale, picture.height * scale))
        pen = ImageDraw.Draw(drawn)
        for figure in figures:
            points = [Point(x * scale, y * scale) for x, y in figure.points]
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
