"""The tree of layers to a flat list, held to the limits before any other file is opened."""

import re
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, cast

import pytiled_parser
from pytiled_parser.parsers.json.layer import parse as parse_layer

from . import fields, limits
from .context import Context
from .faults import RESTORE, quoted, too_large, unreadable
from .layer_data import decode, is_blank
from .model import WHITE, Color, Fault, Layer, Look, MapError, Run
from .node import Node, too_deep, too_many_cells, too_many_objects
from .properties import read_properties
from .repairs import offset_old_image_layer
from .values import as_switch, is_slip

_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")
_YES_AND_NO = {"yes": True, "on": True, "no": False, "off": False}


class Surveyed(NamedTuple):
    """A layer with its groups folded in, whose tiles, objects and image are not yet looked up."""

    node: Node
    layer: Layer
    runs: tuple[Run, ...]


def survey(map_node: Node, context: Context) -> list[Surveyed]:
    """Raises one MapError for all the damaged layers."""
    walker = _Walker(map_node, context)
    walker.walk(map_node["layers"], Layer(), 0)
    surveyed = []
    for node, layer in walker.leaves:  # Only now that every cell is counted.
        with walker.noting_damage():
            surveyed.append(Surveyed(node, layer, tuple(_runs(node))))
    if walker.damage:
        raise MapError(*sorted(walker.damage, key=lambda fault: fault.source.line))
    return surveyed


def layer_name(node: Node) -> str:
    return f"the layer {quoted(node.get('name', ''))}"


class _Walker:
    def __init__(self, map_node: Node, context: Context) -> None:
        self._map = map_node
        self._context = context
        self._layers = self._cells = self._objects = 0
        self.leaves: list[tuple[Node, Layer]] = []
        self.damage: list[Fault] = []

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        try:
            yield
        except MapError as error:
            if error.faults[0].rule == "too-large":
                raise
            self.damage += error.faults

    def walk(self, nodes: list[Node], group: Layer, depth: int) -> None:
        self._layers += len(nodes)
        if self._layers > limits.LAYERS:
            raise too_large(f"the map has over {limits.LAYERS:,} layers", self._map.source, "merge some")
        for written in nodes:
            with self.noting_damage():
                self._visit(written, group, depth)

    def _visit(self, written: Node, group: Layer, depth: int) -> None:
        node = fields.checked(written, fields.LAYER, layer_name(written))
        if node["type"] not in _TYPES:
            raise unreadable(f"{layer_name(node)} is of the unknown type {quoted(node['type'])}", node.source)
        offset_old_image_layer(node)
        self._objects += len(node["objects"])
        if self._objects > limits.OBJECTS:
            raise too_many_objects(node.source)
        parsed = _parse(node)
        layer = Layer(
            group.x + parsed.offset.x,
            group.y + parsed.offset.y,
            _look(parsed, group.look),
            self._is_foreground(written, group.foreground),
        )
        if node["type"] != "group":
            node["chunks"] = self._chunks(written) if node["type"] == "tilelayer" else []
            self.leaves.append((node, layer))
        elif depth < limits.GROUP_DEPTH:
            self.walk(node["layers"], layer, depth + 1)
        else:
            raise too_deep(node.source)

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

    def _is_foreground(self, layer: Node, inherited: bool) -> bool:
        for name, written in read_properties(layer, self._context).items():
            plain = re.sub(r"[\W_]", "", name).lower()
            if plain == "foreground":
                answer = _YES_AND_NO.get(str(written.value).strip().lower(), as_switch(written.value))
                if answer is not None:
                    return answer
                message = (
                    f'"foreground" of {layer_name(layer)} must be true or false, not {quoted(written.value)}'
                )
                help = "make it a bool property, and tick it to draw the layer over the players"
                self._context.faults.append(Fault("bad-value", message, help, written.source))
            elif is_slip(plain, "foreground"):
                message = f"{layer_name(layer)} has the property {quoted(name)}, which does nothing"
                help = 'did you mean "foreground"?'
                self._context.faults.append(Fault("unknown-property", message, help, written.source))
        return inherited


def _parse(node: Node, *chunks: dict[str, Any]) -> pytiled_parser.Layer:
    """The layer without its members, which are parsed one by one so that a fault loses only one."""
    return parse_layer(cast(Any, node | {"layers": (), "objects": (), "chunks": chunks}), "utf-8")


def _look(parsed: pytiled_parser.Layer, group: Look) -> Look:
    channels = zip(parsed.tint_color or WHITE, group.tint, strict=True)
    tint = Color(*(round(own * outer / 255) for own, outer in channels))
    return Look(group.visible and parsed.visible, group.opacity * parsed.opacity, tint)


def _runs(node: Node) -> Iterator[Run]:
    """Each row of each chunk, from its first painted cell to its last."""
    for packed in node.pop("chunks"):
        parsed = _parse(node, packed | {"data": decode(packed, layer_name(node))})
        (chunk,) = cast(pytiled_parser.TileLayer, parsed).chunks or []
        for row, gids in enumerate(chunk.data, int(chunk.coordinates.y)):
            if any(gids):
                first = gids.index(next(filter(None, gids)))
                spare = gids[::-1].index(next(filter(None, reversed(gids))))
                yield Run(row, int(chunk.coordinates.x) + first, array("I", gids[first : len(gids) - spare]))
