"""Looking up the tiles, objects and images that layers hold."""

from dataclasses import replace
from functools import partial

from .catalogue import Catalogue
from .context import Context
from .model import ImageLayer, Layer, MapObject, ObjectLayer, Run, TileLayer
from .node import Node
from .objects import ObjectReader
from .survey import Surveyed, layer_name
from .tileset import ID_BITS, read_picture


class LayerReader:
    def __init__(self, map_node: Node, context: Context) -> None:
        self._context = context
        self.catalogue = Catalogue(context)
        self._numbering = self.catalogue.numbering(map_node["tilesets"])
        self._object_reader = ObjectReader(context, self.catalogue, self._numbering)
        self.objects: list[MapObject] = []

    def read(self, surveyed: Surveyed, origin: tuple[int, int]) -> Layer | None:
        node, layer, runs = surveyed
        layer = replace(layer, x=layer.x - origin[0], y=layer.y - origin[1])
        if node["type"] == "tilelayer":
            return self._tile_layer(node, layer, runs)
        if node["type"] == "objectgroup":
            return self._object_layer(node, layer)
        if picture := read_picture(node, self._context):
            return ImageLayer(
                **vars(layer), picture=picture, repeat_x=node["repeatx"], repeat_y=node["repeaty"]
            )
        return None

    def _tile_layer(self, node: Node, layer: Layer, runs: tuple[Run, ...]) -> TileLayer:
        def first_cell(gid: int) -> str:
            run = next(run for run in runs if gid in run.gids)
            return f"cell ({run.column + run.gids.index(gid)}, {run.row}) of {layer_name(node)}"

        tiles = {}
        for gid in sorted(set().union(*(run.gids for run in runs))):
            if gid & ID_BITS and (
                tile := self.catalogue.tile(gid, self._numbering, partial(first_cell, gid), node.source)
            ):
                tiles[gid] = tile
        return TileLayer(**vars(layer), runs=runs, tiles=tiles)

    def _object_layer(self, node: Node, layer: Layer) -> ObjectLayer:
        placed = [found for each in node["objects"] if (found := self._object_reader.read(each, layer))]
        self.objects += [each for _, each in placed]
        if node["draworder"] != "index":
            placed.sort(key=lambda found: found[0])
        return ObjectLayer(**vars(layer), objects=tuple(each for _, each in placed))
