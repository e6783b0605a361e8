"""A map file to a Map."""

import os
from pathlib import Path

from pytiled_parser.util import parse_color

from . import fields, limits
from .context import Context
from .document import kind_of, load, parse
from .faults import quoted, too_large, unreadable
from .files import find_file, is_file, normalised
from .layers import LayerReader
from .model import Color, Fault, Map, MapError, Run, Source
from .node import Node, too_many_cells
from .properties import read_properties
from .survey import survey


def is_map(path: Path) -> bool:
    """Whether a search of a folder should take this file. A broken .json may be a map, so it is taken."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".tmx", ".tmj") and not path.is_dir()
    try:
        return kind_of(parse(path)) == "map"
    except MapError as error:
        return error.faults[0].rule != "missing-file"


def read_map(path: Path) -> Map:
    """Raises MapError if the map cannot be read. Faults that leave the rest readable are in `Map.faults`."""
    path = normalised(path)
    if os.path.isdir(path) and not os.access(path, os.R_OK):  # noqa: PTH112 - as for is_file.
        message = f"the folder {quoted(path.name)} cannot be opened, so any maps in it were not read"
        raise unreadable(message, Source(path, 1), "check that you are allowed to read the folder")
    if not is_file(path) and (fault := find_file(path, Source(path, 1), "map")):
        raise MapError(fault)
    written = load(path, "map")
    node = fields.checked(written, fields.MAP, "the map")
    _check_orientation(node)
    stated = None if node["infinite"] else _area(node, [])
    context = Context(path)
    surveyed = survey(node, context)
    left, top, width, height = stated or _area(node, [run for each in surveyed for run in each.runs])
    properties = read_properties(written, context)
    reader = LayerReader(node, context)
    layers = tuple(layer for each in surveyed if (layer := reader.read(each, (left, top))))
    return Map(
        path=path,
        width=width,
        height=height,
        tile_width=node["tilewidth"],
        tile_height=node["tileheight"],
        background=Color(*parse_color(node["backgroundcolor"])) if node["backgroundcolor"] else None,
        properties=properties,
        objects=tuple(reader.objects),
        source=node.source,
        files=frozenset(context.files),
        faults=(*context.faults, *reader.catalogue.unknown_tiles()),
        incomplete=context.incomplete,
        layers=layers,
        render_order=node["renderorder"],
    )


def _check_orientation(node: Node) -> None:
    if node["orientation"] != "orthogonal":
        message = (
            f"the map's orientation is {quoted(node['orientation'])}, and only orthogonal maps can be used"
        )
        help = "in Tiled, open Map > Map Properties and set Orientation to Orthogonal"
        raise MapError(Fault("not-orthogonal", message, help, node.at("orientation")))


def _area(node: Node, runs: list[Run]) -> tuple[int, int, int, int]:
    """Left, top, width and height in pixels of the box round the painted cells, or else the stated size."""
    left, top, columns, rows = 0, 0, node["width"], node["height"]
    if runs:
        left, top = min(run.column for run in runs), min(run.row for run in runs)
        columns = max(run.column + len(run.gids) for run in runs) - left
        rows = max(run.row for run in runs) + 1 - top
    width, height = columns * node["tilewidth"], rows * node["tileheight"]
    help = "erase the tiles that lie far from the rest" if runs else "change its size with Map > Resize Map"
    if not (width and height):
        raise unreadable(f"the map is {columns}×{rows} tiles, so it has no area", node.source, help)
    if max(width, height) > limits.SIDE:
        message = f"the map is {width:,}×{height:,} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, node.source, help)
    if columns * rows > limits.CELLS:
        raise too_many_cells(node.source)
    return left * node["tilewidth"], top * node["tileheight"], width, height
