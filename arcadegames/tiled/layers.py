"""The tree of layers to a flat list, with each group's offset and look folded into its members."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, cast

import pytiled_parser
from pytiled_parser.parsers.json.layer import parse as parse_layer

from . import fields, limits
from .context import Context
from .faults import quoted, too_large, unreadable
from .layer_data import decode, is_blank
from .model import (
    WHITE,
    Color,
    Fault,
    ImageLayer,
    Layer,
    Look,
    MapError,
    MapObject,
    ObjectLayer,
    Run,
    TileLayer,
)
from .node import Node, too_deep, too_many_cells
from .objects import ObjectReader
from .properties import read_properties
from .repairs import offset_old_image_layer
from .tilesets import ID_BITS, Tilesets, read_picture
from .values import as_switch

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_YES_AND_NO = {"yes": True, "on": True, "no": False, "off": False}


class Outline(NamedTuple):
    """A layer whose data is decoded, and whose tiles, objects and image are not yet looked up."""

    node: Node
    layer: Layer
    runs: tuple[Run, ...]


class Survey:
    """Walks the layers and holds them to the limits, before any other file is opened."""

    def __init__(self, map_node: Node, context: Context) -> None:
        self._map = map_node
        self._context = context
        self._cells = self._objects = 0
        self._damage: list[Fault] = []
        self.outlines = list(self._walk(map_node["layers"], Layer(), 0))
        if self._damage:
            raise MapError(*self._damage)

    def _walk(self, nodes: list[Node], group: Layer, depth: int) -> Iterator[Outline]:
        for written in nodes:
            try:
                yield from self._visit(written, group, depth)
            except MapError as error:
                if error.faults[0].rule == "too-large":
                    raise
                self._damage += error.faults

    def _visit(self, written: Node, group: Layer, depth: int) -> Iterator[Outline]:
        owner = _owner(written)
        node = fields.checked(written, fields.LAYER, owner)
        if node["type"] not in _TYPES:
            raise unreadable(f"{owner} is of the unknown type {quoted(node['type'])}", node.source)
        offset_old_image_layer(node)
        self._objects += len(node["objects"])
        if self._objects > limits.OBJECTS:
            message = f"the map has over {limits.OBJECTS:,} objects"
            raise too_large(message, node.source, "paint repeated art on a tile layer, or split the level")
        chunks = self._chunks(written, owner) if node["type"] == "tilelayer" else None
        parsed = parse_layer(cast(Any, node | {"layers": (), "objects": (), "chunks": chunks}), "utf-8")
        layer = Layer(
            group.x + parsed.offset.x,
            group.y + parsed.offset.y,
            _look(parsed, group.look),
            self._is_foreground(written, group.foreground),
        )
        if node["type"] != "group":
            yield Outline(node, layer, tuple(_runs(parsed)))
        elif depth < limits.GROUP_DEPTH:
            yield from self._walk(node["layers"], layer, depth + 1)
        else:
            raise too_deep(node.source)

    def _chunks(self, layer: Node, owner: str) -> list[Node]:
        """The layer's cells as plain ids. A finite layer is one chunk."""
        stored = fields.checked(layer, fields.LAYER_DATA, owner)
        chunks = [fields.checked(chunk, fields.CHUNK, owner) for chunk in stored["chunks"] or [layer]]
        chunks = [chunk for chunk in chunks if not is_blank(chunk["data"])]
        for chunk in chunks:
            for side in ("width", "height"):
                chunk[side] = self._map[side] if chunk[side] is None else chunk[side]
            cells = chunk["width"] * chunk["height"]
            self._cells += cells
            if self._cells > limits.CELLS:
                raise too_many_cells(layer.source)
            chunk["data"] = decode(
                chunk["data"], stored["encoding"], stored["compression"], cells, owner, chunk.source
            )
        return chunks

    def _is_foreground(self, layer: Node, inherited: bool) -> bool:
        for name, written in read_properties(layer, self._context).items():
            if re.sub(r"[\W_]", "", name).lower() == "foreground":
                answer = _YES_AND_NO.get(str(written.value).strip().lower(), as_switch(written.value))
                if answer is not None:
                    return answer
                message = (
                    f'"foreground" of {_owner(layer)} must be true or false, not {quoted(written.value)}'
                )
                help = "make it a bool property, and tick it to draw the layer over the players"
                self._context.faults.append(Fault("bad-value", message, help, written.source))
        return inherited


def _owner(layer: Node) -> str:
    return f"the layer {quoted(layer.get('name', ''))}"


def _look(parsed: pytiled_parser.Layer, group: Look) -> Look:
    tint = (
        round(own * outer / 255) for own, outer in zip(parsed.tint_color or WHITE, group.tint, strict=True)
    )
    return Look(
        group.visible and parsed.visible, group.opacity * min(max(parsed.opacity, 0), 1), Color(*tint)
    )


def _runs(parsed: pytiled_parser.Layer) -> Iterator[Run]:
    """Each row of each chunk, from its first painted cell to its last."""
    for chunk in parsed.chunks or () if isinstance(parsed, pytiled_parser.TileLayer) else ():
        for row, gids in enumerate(chunk.data, int(chunk.coordinates.y)):
            if any(gids):
                first = gids.index(next(filter(None, gids)))
                spare = gids[::-1].index(next(filter(None, reversed(gids))))
                yield Run(row, int(chunk.coordinates.x) + first, array("I", gids[first : len(gids) - spare]))


class LayerReader:
    """Looks up what the layers hold."""

    def __init__(self, map_node: Node, context: Context) -> None:
        self._context = context
        self.tilesets = Tilesets(context)
        self._numbering = self.tilesets.numbering(map_node["tilesets"])
        self._object_reader = ObjectReader(context, self.tilesets, self._numbering)
        self.objects: list[MapObject] = []

    def read(self, outline: Outline, origin: tuple[int, int]) -> Layer | None:
        node, layer, runs = outline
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
            return f"cell ({run.column + run.gids.index(gid)}, {run.row}) of {_owner(node)}"

        tiles = {}
        for gid in sorted(set().union(*(run.gids for run in runs))):
            if gid & ID_BITS and (
                tile := self.tilesets.tile(gid, self._numbering, partial(first_cell, gid), node.source)
            ):
                tiles[gid] = tile
        return TileLayer(**vars(layer), runs=runs, tiles=tiles)

    def _object_layer(self, node: Node, layer: Layer) -> ObjectLayer:
        placed = [found for each in node["objects"] if (found := self._object_reader.read(each, layer))]
        self.objects += [each for _, each in placed]
        if node["draworder"] != "index":
            placed.sort(key=lambda found: found[0])
        return ObjectLayer(**vars(layer), objects=tuple(each for _, each in placed))
