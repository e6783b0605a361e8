"""The parsed tree of layers to a flat list, with the tiles, objects and images that they hold."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pytiled_parser

from ..faults import Fault, quoted
from ..model import WHITE, Appearance, Layer, MapObject, Properties, Tile
from .context import Context
from .layer_tree import layer_name
from .node import Node
from .notes import note_layer_settings
from .numbering import ID_BITS, Numbering
from .objects import place_objects
from .properties import with_sources
from .texts import TextChecker
from .values import as_switch, is_slip

_YES_AND_NO = {"yes": True, "on": True, "no": False, "off": False}


def flatten(layer: Layer, node: Node, context: Context) -> Iterator[tuple[Layer, Node]]:
    """The layer, or each layer within it if it is a group, with the repaired node that the parser read."""
    if not isinstance(layer.parsed, pytiled_parser.LayerGroup):
        yield layer, node
        return
    for parsed, inner in zip(layer.parsed.layers or (), node["layers"], strict=True):
        properties = with_sources(parsed.properties, inner["properties"])
        folded = Layer(
            parsed,
            source=inner.source,
            properties=(properties, *layer.properties),
            x=layer.x + parsed.offset.x,
            y=layer.y + parsed.offset.y,
            appearance=_appearance(parsed, layer.appearance),
            foreground=_is_foreground(inner, properties, layer.foreground, context),
        )
        note_layer_settings(folded, inner, context)
        yield from flatten(folded, inner, context)


class LayerFiller:
    """Looks up what each layer holds. `objects` gathers the objects in the order that they are written."""

    def __init__(self, numbering: Numbering, context: Context) -> None:
        self._numbering = numbering
        self._context = context
        self._texts = TextChecker(context)
        self.objects: list[MapObject] = []

    def fill(self, layer: Layer, node: Node) -> Layer:
        match layer.parsed:
            case pytiled_parser.TileLayer():
                return replace(layer, tiles=self._tiles(layer, node))
            case pytiled_parser.ObjectLayer() as parsed:
                return replace(layer, objects=self._objects(parsed, layer, node))
        return replace(layer, image=self._context.image(node))

    def _tiles(self, layer: Layer, node: Node) -> dict[int, Tile]:
        def first_cell(gid: int) -> str:
            row, start, gids = next(each for each in layer.rows() if gid in each[2])
            return f"cell ({start + gids.index(gid)}, {row}) of {layer_name(node)}"

        tiles = {}
        for gid in sorted(set().union(*(gids for _, _, gids in layer.rows()))):
            if gid & ID_BITS and (tile := self._numbering.tile(gid, partial(first_cell, gid), node.source)):
                tiles[gid] = tile
        return tiles

    def _objects(self, parsed: pytiled_parser.ObjectLayer, layer: Layer, node: Node) -> tuple[MapObject, ...]:
        placed = [self._texts.admit(obj, layer) for obj in place_objects(layer, node)]
        self.objects += placed
        if parsed.draw_order != "index":
            placed.sort(key=lambda obj: obj.parsed.coordinates.y)
        return tuple(placed)


def _appearance(parsed: pytiled_parser.Layer, group: Appearance) -> Appearance:
    channels = zip(parsed.tint_color or WHITE, group.tint, strict=True)
    tint = pytiled_parser.Color(*(round(own * outer / 255) for own, outer in channels))
    return Appearance(group.visible and parsed.visible, group.opacity * parsed.opacity, tint)


def _is_foreground(layer: Node, properties: Properties, inherited: bool, context: Context) -> bool:
    for name, written in properties.items():
        plain = re.sub(r"[\W_]", "", name).lower()
        if plain == "foreground":
            answer = _YES_AND_NO.get(str(written.value).strip().lower(), as_switch(written.value))
            if answer is not None:
                return answer
            message = (
                f'"foreground" of {layer_name(layer)} must be true or false, not {quoted(written.value)}'
            )
            help = "make it a bool property, and tick it to draw the layer over the players"
            context.faults.append(Fault("bad-value", message, help, written.source))
        elif is_slip(plain, "foreground"):
            message = f"{layer_name(layer)} has the property {quoted(name)}, which does nothing"
            help = 'did you mean "foreground"?'
            context.faults.append(Fault("unknown-property", message, help, written.source))
    return inherited
