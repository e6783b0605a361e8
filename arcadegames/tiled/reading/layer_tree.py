"""The tree of layers made ready for the parser, and held to the limits before any other file is opened."""

from collections.abc import Iterator
from contextlib import contextmanager

from arcadegames import limits

from ..faults import RESTORE, Fault, MapError, quoted, too_large, unreadable
from . import fields
from .context import Context
from .layer_data import decode, is_blank
from .node import Node, too_deep, too_many_cells, too_many_objects
from .properties import repair_properties
from .repairs import offset_old_image_layer, unpack_embedded_image

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")


def repair_layers(map_node: Node, context: Context) -> Node:
    """The map's layers as one group, with its objects still as written.

    Raises one MapError for all the damaged layers.
    """
    repairer = _LayerRepairer(map_node, context)
    root = fields.checked(map_node.holding({"type": "group"}), fields.LAYER, "the map")
    root["layers"] = repairer.repair(map_node["layers"], 0)
    for layer in leaves(root):  # Only now that every cell is counted.
        with repairer.noting_damage():
            for chunk in layer["chunks"]:
                chunk["data"] = decode(chunk, layer_name(layer))
    if repairer.damage:
        raise MapError(*sorted(repairer.damage, key=lambda fault: fault.source.line))
    return root


def leaves(group: Node) -> Iterator[Node]:
    """The layers that are not groups, back to front."""
    for layer in group["layers"]:
        yield from leaves(layer) if layer["type"] == "group" else [layer]


def layer_name(node: Node) -> str:
    return f"the layer {quoted(node.get('name', ''))}"


class _LayerRepairer:
    def __init__(self, map_node: Node, context: Context) -> None:
        self._map = map_node
        self._context = context
        self._layers = self._cells = self._objects = 0
        self.damage: list[Fault] = []

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        try:
            yield
        except MapError as error:
            if error.faults[0].rule == "too-large":
                raise
            self.damage += error.faults

    def repair(self, layers: list[Node], depth: int) -> list[Node]:
        self._layers += len(layers)
        if self._layers > limits.LAYERS:
            raise too_large(f"the map has over {limits.LAYERS:,} layers", self._map.source, "merge some")
        repaired = []
        for written in layers:
            with self.noting_damage():
                repaired.append(self._repaired(written, depth))
        return repaired

    def _repaired(self, written: Node, depth: int) -> Node:
        node = fields.checked(written, fields.LAYER, layer_name(written))
        if node["type"] not in _TYPES:
            raise unreadable(f"{layer_name(node)} is of the unknown type {quoted(node['type'])}", node.source)
        offset_old_image_layer(node)
        unpack_embedded_image(node)
        self._objects += len(node["objects"])
        if self._objects > limits.OBJECTS:
            raise too_many_objects(node.source)
        node["properties"] = repair_properties(written, self._context)
        node["chunks"] = self._chunks(written) if node["type"] == "tilelayer" else []
        if node["type"] == "group":
            if depth >= limits.GROUP_DEPTH:
                raise too_deep(node.source)
            node["layers"] = self.repair(node["layers"], depth + 1)
        return node

    def _chunks(self, layer: Node) -> list[Node]:
        """The layer's data, counted but still packed. A finite layer is one chunk."""
        name = layer_name(layer)
        stored = fields.checked(layer, fields.LAYER_DATA, name)
        chunks = [fields.checked(chunk, fields.CHUNK, name) for chunk in stored.pop("chunks") or [layer]]
        chunks = [chunk for chunk in chunks if not is_blank(chunk["data"])]
        for chunk in chunks:
            chunk.update(
                stored, **{side: self._map[side] for side in ("width", "height") if chunk[side] is None}
            )
            self._cells += chunk["width"] * chunk["height"]
            if self._cells > limits.CELLS:
                raise too_many_cells(layer.source)
            if max(chunk["width"], chunk["height"]) > limits.SIDE:
                raise too_large(f"{name} is over {limits.SIDE:,} cells a side", chunk.source, RESTORE)
        return chunks
