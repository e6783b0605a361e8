"""Where Tiled draws a tile, in a cell or as an object."""

from typing import NamedTuple

from pytiled_parser import Tileset

from arcadegames.tiled.geometry import Point, corners, turned
from arcadegames.tiled.model import Flip, MapObject, PaintedTile, Tile

# Where in its box a tile object's position lies, as shares of the width and height.
_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class Pose(NamedTuple):
    """The box that a tile is drawn in, turned about its top left at `x`, `y`."""

    x: float
    y: float
    width: float
    height: float
    rotation: float
    flip: Flip

    @property
    def outline(self) -> tuple[Point, ...]:
        return turned(corners(0, 0, self.width, self.height), self.rotation, (self.x, self.y))


def map_position(placed: PaintedTile | MapObject, point: Point, cell: Point = (0, 0)) -> Point:
    """Where a point in a tile's own pixels is drawn on the map, for a painted tile or a tile object.

    For a painted tile, `cell` is one of its `cells`. Without that, the answer is measured from a cell's
    top left, and so serves for them all. An object must have a `tile`.
    """
    tile = placed.tile
    if tile is None:
        raise ValueError("the object has no tile")
    if isinstance(placed, MapObject):
        pose = fitted(tile.size, tile.tileset, object_pose(placed))
    else:
        pose = fitted(tile.size, tile.tileset, cell_pose(tile, placed.flip, cell, placed.cell_size))
    (x, y), (width, height) = point, tile.size
    if Flip.DIAGONAL in pose.flip:
        x, y, width, height = y, x, height, width
    if Flip.HORIZONTAL in pose.flip:
        x = width - x
    if Flip.VERTICAL in pose.flip:
        y = height - y
    # Scaling by one factor keeps a point exact on a tile of its own size.
    scaled = x * (pose.width / width), y * (pose.height / height)
    return turned([scaled], pose.rotation, (pose.x, pose.y))[0]


def cell_pose(tile: Tile, flip: Flip, cell: Point, cell_size: tuple[int, int]) -> Pose:
    """A tile of any size stands on the bottom left corner of the cell, whose top left is `cell`."""
    width, height = cell_size if tile.tileset.tile_render_size == "grid" else tile.size
    x, y = _drawing_offset(tile, width, height)
    return Pose(cell[0] + x, cell[1] + y + cell_size[1] - height, width, height, 0, flip)


def object_pose(obj: MapObject) -> Pose:
    return Pose(*obj.outline[0], obj.width, obj.height, obj.rotation, obj.flip)


def object_corners(tile: Tile, width: float, height: float) -> list[Point]:
    """A tile object's box about its position, moved by the tileset's alignment and drawing offset."""
    x, y = _drawing_offset(tile, width, height)
    across, down = _ANCHORS.get(tile.tileset.alignment or "", _ANCHORS["bottomleft"])
    return corners(x - across * width, y - down * height, width, height)


def fitted(size: tuple[int, int], tileset: Tileset, pose: Pose) -> Pose:
    """The part of the pose's box that an image of this size covers."""
    width, height = pose.width, pose.height
    if _keeps_aspect(tileset):
        across, down = _stretch(size, tileset, width, height)
        width, height = size[0] * across, size[1] * down
    left, top = (pose.width - width) / 2, (pose.height - height) / 2
    if Flip.DIAGONAL in pose.flip:  # The box lies on its side, and keeps its bottom left.
        left, top, width, height = top, left + pose.height - pose.width, height, width
    ((x, y),) = turned([(left, top)], pose.rotation, (pose.x, pose.y))
    return pose._replace(x=x, y=y, width=width, height=height)


def _drawing_offset(tile: Tile, width: float, height: float) -> Point:
    x, y = tile.tileset.tile_offset or (0, 0)
    across, down = _stretch(tile.size, tile.tileset, width, height)
    return x * across, y * down


def _stretch(size: tuple[int, int], tileset: Tileset, width: float, height: float) -> tuple[float, float]:
    """How much an image of this size is stretched to go in a box."""
    across, down = width / size[0], height / size[1]
    return (min(across, down),) * 2 if _keeps_aspect(tileset) else (across, down)


def _keeps_aspect(tileset: Tileset) -> bool:
    return tileset.fill_mode == "preserve-aspect-fit"
