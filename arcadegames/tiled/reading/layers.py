"""Reads the tree of layers and groups into a flat list, and holds it to the limits."""

from typing import Any, cast

import pytiled_parser
from pytiled_parser.parsers.json.layer import parse as parse_layer

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE, TOO_LARGE, UNKNOWN_PROPERTY
from arcadegames.engine.findings import Finding
from arcadegames.text import TRUTHS, is_slip, key, quoted
from arcadegames.tiled.faults import RESTORE, MapError, too_large, unreadable
from arcadegames.tiled.model import WHITE, Appearance, Layer, Properties
from arcadegames.tiled.reading import fields
from arcadegames.tiled.reading.layer_data import decode_chunk, is_empty
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node, too_deep, too_many_cells
from arcadegames.tiled.reading.properties import read_properties

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")


def read_layers(map_node: Node, log: Log) -> list[tuple[Layer, Node]]:
    """Each layer that is not a group, back to front, with its checked node.

    Their tiles, objects and images are not looked up yet. Raises one MapError for all the damaged layers.
    """
    reader = _LayerReader(map_node, log)
    reader.read_group(map_node["layers"], Layer(pytiled_parser.Layer(name=""), map_node.source))
    if reader.damage:
        raise MapError(*reader.damage)
    return reader.layers


def layer_name(node: Node) -> str:
    return f"the layer {quoted(node.get('name', ''))}"


class _LayerReader:
    def __init__(self, map_node: Node, log: Log) -> None:
        self.layers: list[tuple[Layer, Node]] = []
        self.damage: list[Finding] = []
        self._map = map_node
        self._log = log
        self._layer_count = self._cell_count = self._object_count = 0

    def read_group(self, children: list[Node], group: Layer, depth: int = 0) -> None:
        if depth > limits.GROUP_DEPTH:
            raise too_deep(group.source)
        self._layer_count += len(children)
        if self._layer_count > limits.LAYERS:
            raise too_large(f"the map has over {limits.LAYERS:,} layers", self._map.source, "merge some")
        for written in children:
            try:
                node = self._checked(written)
                layer = self._layer(node, read_properties(written, self._log), group)
            except MapError as error:
                if error.faults[0].check is TOO_LARGE:
                    raise
                self.damage += error.faults
                continue
            if node["type"] == "group":
                self.read_group(node["layers"], layer, depth + 1)
            else:
                self.layers.append((layer, node))

    def _checked(self, written: Node) -> Node:
        node = fields.checked(written, fields.LAYER, layer_name(written))
        if node["type"] not in _TYPES:
            raise unreadable(f"{layer_name(node)} is of the unknown type {quoted(node['type'])}", node.source)
        self._object_count += len(node["objects"])
        if self._object_count > limits.OBJECTS:
            message = f"the map has over {limits.OBJECTS:,} objects"
            raise too_large(message, node.source, "paint repeated art on a tile layer, or split the level")
        if node["type"] == "tilelayer":
            node["chunks"] = self._chunks(written)
        if node["type"] == "imagelayer" and not (node["offsetx"] or node["offsety"]):
            node.update(offsetx=node["x"], offsety=node["y"])  # Old versions of Tiled placed it by these.
        return node

    def _chunks(self, layer: Node) -> list[Node]:
        """The layer's decoded cells. A finite layer is one chunk."""
        name = layer_name(layer)
        storage = fields.checked(layer, fields.LAYER_DATA, name)
        chunks = [fields.checked(chunk, fields.CHUNK, name) for chunk in storage["chunks"] or [layer]]
        chunks = [chunk for chunk in chunks if not is_empty(chunk["data"])]
        for chunk in chunks:
            chunk.update({side: self._map[side] for side in ("width", "height") if chunk[side] is None})
            self._cell_count += chunk["width"] * chunk["height"]
            if self._cell_count > limits.CELLS:
                raise too_many_cells(layer.source)
            if max(chunk["width"], chunk["height"]) > limits.SIDE:
                raise too_large(f"{name} is over {limits.SIDE:,} cells a side", chunk.source, RESTORE)
            chunk["data"] = decode_chunk(chunk, storage["encoding"], storage["compression"], name)
        return chunks

    def _layer(self, node: Node, properties: Properties, group: Layer) -> Layer:
        """The layer or group, with what it inherits from the group that it is in."""
        parsed = parse_layer(cast(Any, node | {"layers": [], "objects": []}), "utf-8")
        foreground = self._foreground(node, properties)
        layer = Layer(
            parsed,
            source=node.source,
            properties=(properties, *group.properties),
            x=group.x + parsed.offset.x,
            y=group.y + parsed.offset.y,
            appearance=_appearance(parsed, node["mode"], group.appearance),
            foreground=group.foreground if foreground is None else foreground,
        )
        if layer.appearance.visible:
            self._note_parallax(node)
        return layer

    def _foreground(self, node: Node, properties: Properties) -> bool | None:
        """The layer's own `foreground` property, however it is spelt, or None if it has none."""
        for name, given in properties.items():
            if key(name) == "foreground":
                answer = TRUTHS.get(str(given.value).strip().lower())
                if answer is not None:
                    return answer
                message = (
                    f'"foreground" of {layer_name(node)} must be true or false, not {quoted(given.value)}'
                )
                help = "make it a bool property, and tick it to draw the layer over the players"
                self._log.report(Finding(BAD_VALUE, message, help, *given.source))
            elif is_slip(name, "foreground"):
                message = f"{layer_name(node)} has the property {quoted(name)}, which does nothing"
                self._log.report(
                    Finding(UNKNOWN_PROPERTY, message, 'did you mean "foreground"?', *given.source)
                )
        return None

    def _note_parallax(self, node: Node) -> None:
        across, down = node["parallaxx"], node["parallaxy"]
        if (across, down) != (1, 1):
            message = f"{layer_name(node)} has the parallax factor ({across:g}, {down:g}), which is ignored"
            help = "set its Parallax Factor to 1, and Tiled shows the layer where the game draws it"
            self._log.note_ignored(message, help, node.source, is_met_in_play=False)


def _appearance(parsed: pytiled_parser.Layer, blend_mode: str, group: Appearance) -> Appearance:
    channels = zip(parsed.tint_color or WHITE, group.tint, strict=True)
    tint = pytiled_parser.Color(*(round(own * outer / 255) for own, outer in channels))
    return Appearance(group.visible and parsed.visible, group.opacity * parsed.opacity, tint, blend_mode)
