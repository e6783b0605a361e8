"""The frames that a piece is drawn with, for each way that it faces. They never change a hit box."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image, ImageFilter, ImageOps

from arcadegames.drawing.images import scaled
from arcadegames.engine.directions import Direction
from arcadegames.levels.level import Piece, Spot
from arcadegames.levels.own_art.facings import facing_tiles
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.tiled import Flip, MapObject, Stamp, Tile, stamp, tile_frames

UP, RIGHT, DOWN, LEFT = Direction
SUBSTITUTES = {
    UP: (DOWN, RIGHT, LEFT),
    DOWN: (RIGHT, LEFT, UP),
    RIGHT: (LEFT, DOWN, UP),
    LEFT: (RIGHT, DOWN, UP),
}
"""What stands in for a facing that has no walk, in order of preference."""
STAMP_SIDE = 2048
"""A larger character is shown at this size in a still picture, to save memory."""
FRAME_SIDES = 128, 512
"""A smaller frame is enlarged so that smoothing does not blur it, and a larger one shrunk to save memory."""


@dataclass(frozen=True)
class Walk:
    """The frames for one facing, and the size in map pixels at which they are drawn."""

    standing: Stamp
    moving: Stamp
    width: float
    height: float
    is_mirrored: bool = False


@dataclass(frozen=True, eq=False)
class Costume:
    walks: Mapping[Direction, Walk]
    rotation: float = 0
    drop: float = 0
    """How far below the piece's centre its figure is centred."""
    has_facings: bool = True
    """False for a single tile, which is taken to face right."""

    @property
    def size(self) -> tuple[float, float]:
        """The width and height in map pixels, facing right."""
        return self.walk().width, self.walk().height

    def walk(self, facing: Direction = RIGHT) -> Walk:
        used = next(each for each in (facing, *SUBSTITUTES[facing]) if each in self.walks)
        return (
            replace(self.walks[used], is_mirrored=True)
            if {used, facing} == {LEFT, RIGHT}
            else self.walks[used]
        )

    def nearest_facing(self, wanted: Direction, side: Direction) -> Direction:
        """Art that has no up or down keeps to a side, whichever way it goes."""
        return wanted if UP in self.walks or DOWN in self.walks else side

    def still(self, facing: Direction = RIGHT, density: float = 1) -> Image.Image:
        """The standing figure, turned as its object is, with `density` pixels for each of the map's."""
        walk = self.walk(facing)
        size = max(1, round(walk.width * density)), max(1, round(walk.height * density))
        image = (
            walk.standing.frames[0].resize(size).rotate(-self.rotation, Image.Resampling.BICUBIC, expand=True)
        )
        return ImageOps.mirror(image) if walk.is_mirrored else image

    def portrait(self) -> Image.Image:
        """The head and shoulders of a tall figure that faces us, or all of a wide one."""
        figure = self.walk(DOWN).standing.frames[0]
        figure = figure.crop(figure.getbbox())
        return figure.crop(
            (0, 0, figure.width, min(figure.height, max(figure.width, figure.height * 5 // 8)))
        )


def costume(piece: Piece) -> Costume | None:
    """A piece's own tile, or its tileset's walks. None if it has no tile, or only its template's picture."""
    obj = piece.origin
    return _cached_costume(piece, obj, obj.tile)[0] if obj and obj.tile else None


def standing_picture(piece: Piece, worn: Costume | None) -> Stamp | None:
    """A piece as a thumbnail shows it: a character as it stands at the start, and any other as Tiled does."""
    if not (worn and worn.has_facings and isinstance(piece, Spot)):
        return stamp(piece.origin) if piece.origin else None
    figure = worn.still(piece.first_facing or RIGHT, min(1, STAMP_SIDE / max(*worn.size, 1)))
    left, top = piece.at.x - figure.width / 2, piece.at.y + worn.drop - figure.height / 2
    return Stamp(round(left), round(top), (figure,))


def _look(piece: Piece, obj: MapObject, tile: Tile) -> object:
    return type(piece), id(tile), obj.width, obj.height, obj.rotation, obj.flip, obj.appearance


@cached(LRUCache(32), key=_look, lock=Lock())
def _cached_costume(piece: Piece, obj: MapObject, tile: Tile) -> tuple[Costume | None, Tile]:
    """Pieces that look alike share a costume. The cache keeps the tile too, so that its id is not reused."""
    return None if wears_stand_in(piece) else _tile_costume(piece, obj, tile), tile


def _tile_costume(piece: Piece, obj: MapObject, tile: Tile) -> Costume | None:
    across, down = obj.width / tile.size[0], obj.height / tile.size[1]
    walks = {}
    for facing, each in facing_tiles(piece).items():
        moving = _frames(replace(obj, tile=each), unflip=True)
        standing = _frames(replace(obj, tile=each.without_animation()), unflip=True)
        if standing and moving:
            walks[facing] = Walk(standing, moving, each.size[0] * across, each.size[1] * down)
    if walks:
        return Costume(walks, obj.rotation)
    if frames := _frames(obj):
        return Costume({RIGHT: Walk(frames, frames, obj.width, obj.height)}, obj.rotation, has_facings=False)
    return None


def _frames(obj: MapObject, *, unflip: bool = False) -> Stamp | None:
    """With `unflip`, an object's horizontal flip is undone, since a flipped walk would go backwards."""
    found = tile_frames(obj)
    if found is None:
        return None
    if unflip and Flip.HORIZONTAL in obj.flip:
        found = replace(found, frames=tuple(map(ImageOps.mirror, found.frames)))
    side, (smallest, largest) = max(found.frames[0].size), FRAME_SIDES
    scale = max(1, smallest // side) if side <= largest else largest / side
    return replace(found, frames=tuple(scaled(frame, scale) for frame in found.frames))


def rimmed(frame: Image.Image, color: str, width: float) -> Image.Image:
    """The frame with an edge of this colour and about this many pixels, which sets it off from any ground."""
    frame = ImageOps.expand(frame, round(1.35 * width))
    spread = frame.getchannel("A").filter(ImageFilter.GaussianBlur(0.65 * width))
    rim = Image.new("RGBA", frame.size, color)
    rim.putalpha(spread.point([min(255, max(0, 16 * (level - 12))) for level in range(256)]))
    rim.alpha_composite(frame)
    return rim
