"""Tiled files to a plain model, and to pictures."""

from pytiled_parser import Color

from .archives import open_archive
from .faults import Fault, MapError, Source
from .files import (
    OutsideError,
    disk_file,
    find_file,
    folders_above,
    is_file,
    is_folder,
    is_zip,
    member_of,
    read_bytes,
    resolve,
    visible_files,
)
from .fonts import liberation_font
from .images import is_blank, open_image, shared_image
from .model import (
    Flip,
    ImageRegion,
    Layer,
    Map,
    MapObject,
    Null,
    ObjectId,
    PaintedTile,
    Properties,
    Property,
    Reference,
    Shape,
    Tile,
    Value,
)
from .painting.painter import paint, stamp, tile_frames
from .painting.shrinking import paint_shrunk, shrunk
from .painting.sprites import Stamp
from .painting.staging import PaintedMap, scenery
from .placement import map_position
from .reading.automapping import rule_maps
from .reading.layer_data import decode_cells
from .reading.numbering import ID_BITS
from .reading.reader import is_map, read_map
from .reading.values import is_slip

__all__ = [
    "ID_BITS",
    "Color",
    "Fault",
    "Flip",
    "ImageRegion",
    "Layer",
    "Map",
    "MapError",
    "MapObject",
    "Null",
    "ObjectId",
    "OutsideError",
    "PaintedMap",
    "PaintedTile",
    "Properties",
    "Property",
    "Reference",
    "Shape",
    "Source",
    "Stamp",
    "Tile",
    "Value",
    "decode_cells",
    "disk_file",
    "find_file",
    "folders_above",
    "is_blank",
    "is_file",
    "is_folder",
    "is_map",
    "is_slip",
    "is_zip",
    "liberation_font",
    "map_position",
    "member_of",
    "open_archive",
    "open_image",
    "paint",
    "paint_shrunk",
    "read_bytes",
    "read_map",
    "resolve",
    "rule_maps",
    "scenery",
    "shared_image",
    "shrunk",
    "stamp",
    "tile_frames",
    "visible_files",
]
