"""A map file to a Map."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from pytiled_parser.parsers.json.layer import parse as parse_layer
from pytiled_parser.util import parse_color

from arcadegames import limits

from ..faults import Fault, MapError, Source, quoted, too_large, unreadable
from ..files import OutsideError, find_file, is_file, normalised
from ..geometry import Box, nearest
from ..model import Layer, Map, Reference
from . import fields
from .catalogue import Catalogue
from .context import Context
from .document import kind_of, load, parse
from .layer_tree import leaves, repair_layers
from .layers import LayerFiller, flatten
from .node import Node, too_many_cells
from .notes import duplicate_ids
from .object_repair import ObjectRepairer
from .properties import read_properties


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
    try:
        return _read_map(normalised(path))
    except OutsideError as error:
        raise MapError(error.fault) from None


def _read_map(path: Path) -> Map:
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
    tree = repair_layers(node, context)
    properties = read_properties(written, context)
    catalogue = Catalogue(context)
    numbering = catalogue.numbering(node["tilesets"])
    repairer = ObjectRepairer(context, catalogue.numbering)
    for leaf in leaves(tree):
        if leaf["type"] == "objectgroup":
            leaf["objects"] = repairer.repair(leaf["objects"], numbering)
    flat = list(flatten(Layer(parse_layer(cast(Any, tree), "utf-8"), node.source), tree, context))
    left, top, width, height = stated or _area(node, [layer for layer, _ in flat])
    filler = LayerFiller(numbering, context)
    layers = tuple(filler.fill(replace(each, x=each.x - left, y=each.y - top), leaf) for each, leaf in flat)
    return Map(
        path=path,
        width=width,
        height=height,
        tile_width=node["tilewidth"],
        tile_height=node["tileheight"],
        class_name=node["class"],
        background=parse_color(node["backgroundcolor"]) if node["backgroundcolor"] else None,
        properties=properties,
        objects=tuple(filler.objects),
        source=node.source,
        files=frozenset(context.files),
        references=tuple(Reference(*each) for each in context.references.items()),
        faults=tuple(context.all_faults()),
        notes=(*context.notes.values(), *duplicate_ids(filler.objects)),
        incomplete=context.incomplete,
        layers=layers,
        render_order=node["renderorder"],
        tiled_origin=(left, top),
    )


def _check_orientation(node: Node) -> None:
    if node["orientation"] != "orthogonal":
        message = (
            f"the map's orientation is {quoted(node['orientation'])}, and only orthogonal maps can be used"
        )
        help = "in Tiled, open Map > Map Properties and set Orientation to Orthogonal"
        raise MapError(Fault("not-orthogonal", message, help, node.at("orientation")))


def _area(node: Node, layers: list[Layer]) -> tuple[int, int, int, int]:
    """Left, top, width and height in pixels of the box round the painted cells, or else the stated size."""
    tile_width, tile_height = node["tilewidth"], node["tileheight"]
    boxes = [box for layer in layers for box in _painted_rows(layer, tile_width, tile_height)]
    if boxes:
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = min(lefts), min(tops)
        width, height = max(rights) - left, max(bottoms) - top
        help = "erase the tiles that lie far from the rest, or reduce their layer's offset"
    else:
        left, top, width, height = 0, 0, node["width"] * tile_width, node["height"] * tile_height
        help = "change its size with Map > Resize Map"
    columns, rows = width // tile_width, height // tile_height
    if not (width and height):
        raise unreadable(f"the map is {columns}×{rows} tiles, so it has no area", node.source, help)
    if max(width, height) > limits.SIDE:
        message = f"the map is {width:,}×{height:,} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, node.source, help)
    if columns * rows > limits.CELLS:
        raise too_many_cells(node.source)
    return left, top, width, height


def _painted_rows(layer: Layer, tile_width: int, tile_height: int) -> Iterator[Box]:
    """Where each row is drawn, from its first painted cell to its last."""
    x, y = nearest(layer.x), nearest(layer.y)
    for row, start, gids in layer.rows():
        columns = [column for column, gid in enumerate(gids, start) if gid]
        top = y + row * tile_height
        yield x + columns[0] * tile_width, top, x + (columns[-1] + 1) * tile_width, top + tile_height
