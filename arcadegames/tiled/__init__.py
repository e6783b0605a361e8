"""Tiled files to a plain model, and to pictures."""

from pytiled_parser import Color

from arcadegames.engine.findings import Source
from arcadegames.tiled.archives import open_archive
from arcadegames.tiled.automapping import rule_maps
from arcadegames.tiled.faults import NOWHERE, MapError, unreadable
from arcadegames.tiled.files import (
    OutsideError,
    absolute,
    disk_file,
    find_file,
    folders_above,
    is_file,
    is_folder,
    is_zip,
    normalised,
    read_bytes,
    resolve,
    version,
    visible_files,
)
from arcadegames.tiled.images import is_blank, is_blank_image, open_image, shared_image, visible_box
from arcadegames.tiled.model import (
    Flip,
    ImageRegion,
    Layer,
    Map,
    MapObject,
    Null,
    PaintedTile,
    Properties,
    Property,
    Shape,
    Tile,
)
from arcadegames.tiled.painting.blending import ADD, Blend, blended
from arcadegames.tiled.painting.flattening import PaintedMap, cut_up, paint_for_play
from arcadegames.tiled.painting.painter import paint, stamp, tile_frames
from arcadegames.tiled.painting.stamps import Stamp, shrunk
from arcadegames.tiled.placement import map_position
from arcadegames.tiled.reading.document import is_map, parse_text
from arcadegames.tiled.reading.layer_data import decode_cells
from arcadegames.tiled.reading.numbering import ID_BITS
from arcadegames.tiled.reading.reader import read_map
from arcadegames.tiled.reading.values import as_number
