"""Changes to a raw document where pytiled-parser would lose or refuse something.

`fields.checked`, `layer_data.decode` and `properties.repair_properties` are repairs too.
docs/tiled-files.md lists them all.
"""

import base64
import re

from .node import Node

_SHAPE_KEYS = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
# These keys of ours go with what they describe: the instance keeps one if it has written any of its causes.
_FOLLOWERS = {
    "tile": ("gid",),
    "class_source": ("type",),
    "name_source": ("name",),
    "shape_source": ("gid", "width", "height", "rotation", *_SHAPE_KEYS),
}
_DATA_URI = re.compile(r"data:[^,]{0,100};base64,")


def list_old_properties(node: Node) -> None:
    """Before Tiled 1.2, JSON kept properties by name, and their types in a second table."""
    values, types = node.get("properties"), node.get("propertytypes")
    if isinstance(values, Node):
        types = types if isinstance(types, dict) else {}
        node["properties"] = [
            Node({"name": name, "type": types.get(name), "value": value}, values.source)
            for name, value in values.items()
        ]


def list_old_tiles(tileset: Node) -> None:
    """Before Tiled 1.2, JSON kept tiles by id, and their properties in two more tables."""
    if isinstance(tileset.get("tiles"), list):
        return
    tiles: dict[str, Node] = {}
    for table, key in (
        ("tiles", ""),
        ("tileproperties", "properties"),
        ("tilepropertytypes", "propertytypes"),
    ):
        entries = tileset.get(table)
        for tile_id, entry in entries.items() if isinstance(entries, Node) else ():
            if isinstance(entry, Node):
                tile = tiles.setdefault(tile_id, entry.holding({"id": tile_id}))
                tile.update({key: entry} if key else entry)
    if tiles or tileset.get("tiles") == {}:
        tileset["tiles"] = list(tiles.values())


def offset_old_image_layer(layer: Node) -> None:
    """Old files place an image layer with `x` and `y`, which the parser ignores."""
    if layer["type"] == "imagelayer" and not (layer["offsetx"] or layer["offsety"]):
        layer.update(offsetx=layer["x"], offsety=layer["y"])


def unpack_embedded_image(node: Node) -> None:
    """Puts the bytes of a checked node's embedded image under `embedded`. The parser takes it for a path."""
    node["embedded"] = None
    if start := _DATA_URI.match(node["image"] or ""):
        try:
            node["embedded"] = base64.b64decode(node["image"][start.end() :] + "==")
        except ValueError:
            node["embedded"] = b"?"  # It is reported along with the images that do not open.
        node["image"] = "embedded"


def unify_class(node: Node) -> None:
    """Tiled 1.9 alone writes `class` for `type`. With one key, an instance can override its template."""
    if class_name := node.pop("class", None):
        node["type"] = class_name


def list_points(node: Node) -> None:
    """TMX writes a polygon's points as one text, and the JSON parser takes a list."""
    for key in ("polygon", "polyline"):
        if isinstance(node.get(key), str):
            pairs = (point.partition(",") for point in node[key].split())
            node[key] = [node.holding({"x": x or "?", "y": y or "?"}) for x, _, y in pairs]


def apply_template(written: Node, instance: Node, template: Node) -> Node:
    """What the instance has written wins, where the parser lets the template overwrite it.

    `instance` and `template` are checked, and so have defaults for what was not written.
    """
    own = {"id", "x", "y"}
    own.update(key for key in ("rotation", "visible", "opacity") if key in written)
    own.update(key for key in ("name", "type", "gid") if instance[key])
    if instance["width"] or instance["height"]:
        own.update(key for key in ("width", "height") if key in written)
    if any(instance[key] for key in _SHAPE_KEYS):
        own.update(_SHAPE_KEYS)
    own.update(key for key, causes in _FOLLOWERS.items() if own.intersection(causes))
    merged = instance.holding(template | {key: instance[key] for key in own})
    overridden = {entry["name"] for entry in instance["properties"]}
    inherited = [entry for entry in template["properties"] if entry["name"] not in overridden]
    merged["properties"] = inherited + instance["properties"]
    return merged


def size_tile_object(node: Node, tile_size: tuple[int, int]) -> None:
    """A tile object with no size has its tile's, where the parser leaves it 0×0."""
    node["width"] = float(node["width"] or tile_size[0])
    node["height"] = float(node["height"] or tile_size[1])
