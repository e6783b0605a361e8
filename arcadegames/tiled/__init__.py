"""Tiled files to a plain model, and to pictures."""

from .files import find_file
from .images import open_image
from .model import (
    Color,
    Fault,
    Map,
    MapError,
    MapObject,
    Properties,
    Property,
    Shape,
    Source,
    Tile,
    Value,
)
from .painter import paint, stamp
from .reader import is_map, read_map
from .shrinking import paint_shrunk
from .sprites import Stamp
from .staging import Scenery, scenery
from .values import is_slip

__all__ = [
    "Color",
    "Fault",
    "Map",
    "MapError",
    "MapObject",
    "Properties",
    "Property",
    "Scenery",
    "Shape",
    "Source",
    "Stamp",
    "Tile",
    "Value",
    "find_file",
    "is_map",
    "is_slip",
    "open_image",
    "paint",
    "paint_shrunk",
    "read_map",
    "scenery",
    "stamp",
]
