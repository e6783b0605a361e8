"""A map file to a Map."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from pytiled_parser.parsers.json.layer import parse as parse_layer
from pytiled_parser.util import parse_color

from .. import limits
from ..faults import Fault, MapError, Source, quoted, too_large, unreadable
from ..files import find_file, is_file, normalised
from ..model import Layer, Map
from . import fields
from .catalogue import Catalogue
from .context import Context
from .document import kind_of, load, parse
from .layer_tree import leaves, repair_layers
from .layers import LayerFiller, flatten
from .node import Node, too_many_cells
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
    tree = repair_layers(node, context)
    properties = read_properties(written, context)
    catalogue = Catalogue(context)
    numbering = catalogue.numbering(node["tilesets"])
    repairer = ObjectRepairer(context, catalogue.numbering)
    for leaf in leaves(tree):
        if leaf["type"] == "objectgroup":
            leaf["objects"] = repairer.repair(leaf["objects"], numbering)
    flat = list(flatten(Layer(parse_layer(cast(Any, tree), "utf-8")), tree, context))
    left, top, width, height = stated or _area(node, [layer for layer, _ in flat])
    filler = LayerFiller(numbering, context)
    layers = tuple(filler.fill(replace(each, x=each.x - left, y=each.y - top), leaf) for each, leaf in flat)
    return Map(
        path=path,
        width=width,
        height=height,
        tile_width=node["tilewidth"],
        tile_height=node["tileheight"],
        background=parse_color(node["backgroundcolor"]) if node["backgroundcolor"] else None,
        properties=properties,
        objects=tuple(filler.objects),
        source=node.source,
        files=frozenset(context.files),
        faults=tuple(context.all_faults()),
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


def _ends(gids: Sequence[int]) -> tuple[int, int]:
    """The indexes of the first and the last painted cell."""
    painted = [index for index, gid in enumerate(gids) if gid]
    return painted[0], painted[-1]


def _area(node: Node, layers: list[Layer]) -> tuple[int, int, int, int]:
    """Left, top, width and height in pixels of the box round the painted cells, or else the stated size."""
    left, top, columns, rows = 0, 0, node["width"], node["height"]
    painted = [
        (row, start + at) for layer in layers for row, start, gids in layer.rows() for at in _ends(gids)
    ]
    if painted:
        ys, xs = zip(*painted, strict=True)
        left, top, columns, rows = min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys)
    width, height = columns * node["tilewidth"], rows * node["tileheight"]
    help = (
        "erase the tiles that lie far from the rest" if painted else "change its size with Map > Resize Map"
    )
    if not (width and height):
        raise unreadable(f"the map is {columns}×{rows} tiles, so it has no area", node.source, help)
    if max(width, height) > limits.SIDE:
        message = f"the map is {width:,}×{height:,} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, node.source, help)
    if columns * rows > limits.CELLS:
        raise too_many_cells(node.source)
    return left * node["tilewidth"], top * node["tileheight"], width, height
