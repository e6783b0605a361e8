"""The attributes that we read of each part of a document, with their types and Tiled's defaults.

pytiled-parser needs attributes that Tiled may leave out, and passes on any value unchecked.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from arcadegames import limits
from arcadegames.engine.checks import BAD_VALUE
from arcadegames.engine.findings import Finding
from arcadegames.text import quoted
from arcadegames.tiled.faults import MapError, unreadable
from arcadegames.tiled.reading.node import Node
from arcadegames.tiled.reading.values import as_color, as_number, as_switch, as_text, as_whole

_REQUIRED = object()


class Kind(NamedTuple):
    """A type of attribute."""

    description: str
    convert: Callable[[Any], Any]
    """Gives None for a value that is not of this kind."""
    is_number: bool = False


def _number(low: int, high: float = math.inf, *, whole: bool = False) -> Kind:
    def convert(raw: object) -> float | None:
        value = as_whole(raw) if whole else as_number(raw)
        return value if value is not None and low <= value <= high else None

    noun = "a whole number" if whole else "a number"
    description = f"{noun}, {low} or more" if high == math.inf else f"{noun} from {low:,} to {high:,}"
    return Kind(description, convert, is_number=True)


def _opacity(raw: object) -> float | None:
    value = as_number(raw)
    return None if value is None else min(max(value, 0.0), 1.0)


def _number_or_one(raw: object) -> float:
    value = as_number(raw)
    return 1.0 if value is None else value


def _nodes(raw: object) -> list[Node] | None:
    return raw if isinstance(raw, list) and all(isinstance(item, Node) for item in raw) else None


_TEXT = Kind("text", lambda raw: None if isinstance(raw, dict | list) else as_text(raw))
_SWITCH = Kind("true or false", as_switch)
_COLOR = Kind("a colour such as #ff8800", as_color)
_OPACITY = Kind("a number", _opacity, is_number=True)
_POSITION = _number(-limits.COORDINATE, limits.COORDINATE)
_LENGTH = _number(0, limits.COORDINATE)
_PIXELS = _number(0, limits.COORDINATE, whole=True)
_ID = _number(0, 2**32 - 1, whole=True)
_COUNT = _number(0, whole=True)
_POSITIVE = _number(1, whole=True)
_NODE = Kind("a set of attributes", lambda raw: raw if isinstance(raw, Node) else None)
_NODES = Kind("a list of entries", _nodes)
# These take any value, so that no map is refused over a setting that it can be played without.
_ANY_NUMBER = Kind("a number", _number_or_one)
_ANY_TEXT = Kind("text", as_text)

Fields = dict[str, tuple[Kind, Any]]
"""The kind and the default of each attribute."""


def _fields(*rows: tuple[str, Kind, Any]) -> Fields:
    """A table from rows of names with spaces between them, their kind and their default."""
    return {name: (kind, default) for names, kind, default in rows for name in names.split()}


_IMAGE = _fields(
    ("image", _TEXT, ""), ("imagewidth imageheight", _PIXELS, 0), ("transparentcolor", _COLOR, None)
)
POINT = _fields(("x y", _POSITION, 0.0))
MAP = _fields(
    ("orientation", _TEXT, "orthogonal"),
    ("renderorder", _TEXT, "right-down"),
    ("class", _ANY_TEXT, ""),
    ("infinite", _SWITCH, False),
    ("width height", _COUNT, _REQUIRED),
    ("tilewidth tileheight", _POSITIVE, _REQUIRED),
    ("backgroundcolor", _COLOR, None),
    ("tilesets layers", _NODES, ()),
)
LAYER = _IMAGE | _fields(
    ("type", _TEXT, _REQUIRED),
    ("name", _TEXT, ""),
    ("visible", _SWITCH, True),
    ("opacity", _OPACITY, 1.0),
    ("tintcolor", _COLOR, None),
    ("x y offsetx offsety", _POSITION, 0.0),
    ("repeatx repeaty", _SWITCH, False),
    ("parallaxx parallaxy", _ANY_NUMBER, 1.0),
    ("mode", _ANY_TEXT, "normal"),
    ("draworder", _TEXT, "topdown"),
    ("layers objects", _NODES, ()),
)
LAYER_DATA = _fields(("encoding", _TEXT, "csv"), ("compression", _TEXT, ""), ("chunks", _NODES, None))
CHUNK = _fields(
    ("x y", _number(-limits.COORDINATE, limits.COORDINATE, whole=True), 0),
    ("width height", _COUNT, None),
    ("data", Kind("anything", lambda raw: raw), ""),
)
OBJECTS = _fields(("objects", _NODES, ()))
OBJECT = _fields(
    ("id gid", _ID, 0),
    ("type name template", _TEXT, ""),
    ("x y rotation", _POSITION, 0.0),
    ("width height", _LENGTH, 0.0),
    ("visible", _SWITCH, True),
    ("opacity", _OPACITY, 1.0),
    ("point ellipse capsule", _SWITCH, False),
    ("polygon polyline", _NODES, None),
)
TEXT = _fields(
    ("text", _TEXT, ""),
    ("fontfamily halign valign", _TEXT, None),
    ("pixelsize", _number(1, limits.COORDINATE), None),
    ("color", _COLOR, None),
    ("wrap bold italic underline strikeout kerning", _SWITCH, None),
)
TEMPLATE = _fields(("object", _NODE, _REQUIRED), ("tileset", _NODE, None))
TILESET_LINK = _fields(("firstgid", _POSITIVE, 1), ("source", _TEXT, ""))
TILESET = _IMAGE | _fields(
    ("name", _TEXT, ""),
    ("tilewidth tileheight margin spacing", _PIXELS, 0),
    ("tilecount", _ID, 0),
    ("tileoffset", _NODE, None),
    ("objectalignment tilerendersize fillmode", _TEXT, None),
    ("tiles", _NODES, ()),
)
TILE = _IMAGE | _fields(
    ("id", _ID, _REQUIRED),
    ("type", _TEXT, ""),
    ("x y width height", _PIXELS, 0),
    ("animation", _NODES, ()),
)
TILE_SHAPES = _fields(("objectgroup", _NODE, None))
FRAME = _fields(("tileid", _ID, _REQUIRED), ("duration", _ID, 0))
PROPERTIES = _fields(("properties", _NODES, ()))


def checked(node: Node, fields: Fields, owner: str) -> Node:
    """The node with these fields alone, each of its right type, and defaults for those left out."""
    result = node.holding(())
    for key, (kind, default) in fields.items():
        raw = node.get(key, "")
        if raw is None and kind.is_number:
            message = f"the {quoted(key)} of {owner} is null, where a number belongs"
            help = "write a number there, or mend the program that wrote the file"
            raise MapError(Finding(BAD_VALUE, message, help, *node.at(key)))
        if raw is None or raw == "":
            if default is _REQUIRED:
                raise unreadable(f"{owner} has no {quoted(key)}", node.source)
            result[key] = default
        elif (value := kind.convert(raw)) is not None:
            result[key] = value
        else:
            shown = "something else" if isinstance(raw, dict | list) else quoted(raw)
            message = f"the {quoted(key)} of {owner} must be {kind.description}, not {shown}"
            raise unreadable(message, node.at(key))
    return result


def unify_class(node: Node) -> None:
    """Renames `class`, which Tiled 1.9 alone writes on tiles and objects, to `type`."""
    if class_name := node.pop("class", None):
        node["type"] = class_name
