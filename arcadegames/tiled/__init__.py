"""Tiled files to a plain model, and to pictures."""

from pytiled_parser import Color

from .faults import Fault, MapError, Source
from .files import find_file
from .images import open_image
from .model import (
    Map,
    MapObject,
    Properties,
    Property,
    Shape,
    Tile,
    Value,
)
from .painting.painter import paint, stamp
from .painting.shrinking import paint_shrunk
from .painting.sprites import Stamp
from .painting.staging import Scenery, scenery
from .reading.reader import is_map, read_map
from .reading.values import is_slip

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
