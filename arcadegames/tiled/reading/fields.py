"""The attributes that we read of each part of a document, with their types and Tiled's defaults.

pytiled-parser needs attributes that Tiled may leave out, and passes on any value unchecked.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from arcadegames import limits

from ..faults import null_number, quoted, unreadable
from .node import Node
from .values import as_color, as_number, as_switch, as_text, as_whole


class Kind(NamedTuple):
    wanted: str
    convert: Callable[[Any], Any]
    """Gives None for a value that will not do."""
    is_number: bool = False


def _ranged(noun: str, convert: Callable[[Any], float | None], low: int, high: int) -> Kind:
    def in_range(raw: object) -> float | None:
        value = convert(raw)
        return value if value is not None and low <= value <= high else None

    return Kind(f"{noun} from {low:,} to {high:,}", in_range, is_number=True)


def _at_least(low: int) -> Kind:
    def in_range(raw: object) -> int | None:
        value = as_whole(raw)
        return value if value is not None and value >= low else None

    return Kind(f"a whole number, {low} or more", in_range, is_number=True)


def _opacity(raw: object) -> float | None:
    value = as_number(raw)
    return None if value is None else min(max(value, 0.0), 1.0)


def _factor(raw: object) -> float:
    value = as_number(raw)
    return 1.0 if value is None else value


def _nodes(raw: object) -> list[Node] | None:
    return raw if isinstance(raw, list) and all(isinstance(item, Node) for item in raw) else None


_TEXT = Kind("text", lambda raw: None if isinstance(raw, dict | list) else as_text(raw))
_SWITCH = Kind("true or false", as_switch)
_COLOR = Kind("a colour such as #ff8800", as_color)
_OPACITY = Kind("a number", _opacity, is_number=True)
_POSITION = _ranged("a number", as_number, -limits.COORDINATE, limits.COORDINATE)
_LENGTH = _ranged("a number", as_number, 0, limits.COORDINATE)
_INDEX = _ranged("a whole number", as_whole, -limits.COORDINATE, limits.COORDINATE)
_PIXELS = _ranged("a whole number", as_whole, 0, limits.COORDINATE)
_ID = _ranged("a whole number", as_whole, 0, 2**32 - 1)
_COUNT, _POSITIVE = _at_least(0), _at_least(1)
_NODE = Kind("a set of attributes", lambda raw: raw if isinstance(raw, Node) else None)
_NODES = Kind("a list of entries", _nodes)
# These two take any value, so that no map is refused over a setting that it plays without.
_FACTOR = Kind("a number", _factor)
_WORD = Kind("text", as_text)
_ANY = Kind("anything", lambda raw: raw)

_REQUIRED = object()


class Fields(dict[str, tuple[Kind, Any]]):
    """The kind and the default of each attribute of one part of a document."""

    def __init__(self, table: Mapping[str, tuple[Kind, Any]]) -> None:
        super().__init__(table)
        self.defaults = {key: default for key, (_, default) in table.items() if default is not _REQUIRED}


_IMAGE = Fields(
    {
        "image": (_TEXT, None),
        "imagewidth": (_PIXELS, 0),
        "imageheight": (_PIXELS, 0),
        "transparentcolor": (_COLOR, None),
    }
)
POINT = Fields({"x": (_POSITION, 0.0), "y": (_POSITION, 0.0)})
MAP = Fields(
    {
        "orientation": (_TEXT, "orthogonal"),
        "renderorder": (_TEXT, "right-down"),
        "class": (_WORD, ""),
        "infinite": (_SWITCH, False),
        **dict.fromkeys(("width", "height"), (_COUNT, _REQUIRED)),
        **dict.fromkeys(("tilewidth", "tileheight"), (_POSITIVE, _REQUIRED)),
        "backgroundcolor": (_COLOR, None),
        **dict.fromkeys(("tilesets", "layers"), (_NODES, ())),
    }
)
LAYER = Fields(
    {
        **POINT,
        **_IMAGE,
        "image": (_TEXT, ""),
        "type": (_TEXT, _REQUIRED),
        "name": (_TEXT, ""),
        "visible": (_SWITCH, True),
        "opacity": (_OPACITY, 1.0),
        "tintcolor": (_COLOR, None),
        **dict.fromkeys(("offsetx", "offsety"), (_POSITION, 0.0)),
        **dict.fromkeys(("repeatx", "repeaty"), (_SWITCH, False)),
        **dict.fromkeys(("parallaxx", "parallaxy"), (_FACTOR, 1.0)),
        "mode": (_WORD, "normal"),
        "draworder": (_TEXT, "topdown"),
        **dict.fromkeys(("layers", "objects"), (_NODES, ())),
    }
)
LAYER_DATA = Fields({"encoding": (_TEXT, "csv"), "compression": (_TEXT, ""), "chunks": (_NODES, None)})
CHUNK = Fields(
    {
        **dict.fromkeys(("x", "y"), (_INDEX, 0)),
        **dict.fromkeys(("width", "height"), (_COUNT, None)),
        "data": (_ANY, ""),
    }
)
OBJECT = Fields(
    {
        **POINT,
        "type": (_TEXT, ""),
        **dict.fromkeys(("id", "gid"), (_ID, 0)),
        **dict.fromkeys(("name", "template"), (_TEXT, "")),
        **dict.fromkeys(("width", "height"), (_LENGTH, 0.0)),
        "rotation": (_POSITION, 0.0),
        "visible": (_SWITCH, True),
        "opacity": (_OPACITY, 1.0),
        **dict.fromkeys(("point", "ellipse", "capsule"), (_SWITCH, False)),
        **dict.fromkeys(("polygon", "polyline"), (_NODES, None)),
    }
)
TEXT = Fields(
    {
        "text": (_TEXT, ""),
        "fontfamily": (_TEXT, None),
        "pixelsize": (_ranged("a number", as_number, 1, limits.COORDINATE), None),
        "color": (_COLOR, None),
        **dict.fromkeys(("halign", "valign"), (_TEXT, None)),
        **dict.fromkeys(("wrap", "bold", "italic", "underline", "strikeout", "kerning"), (_SWITCH, None)),
    }
)
TEMPLATE = Fields({"object": (_NODE, _REQUIRED), "tileset": (_NODE, None)})
TILESET_LINK = Fields({"firstgid": (_POSITIVE, 1), "source": (_TEXT, "")})
TILESET = Fields(
    {
        **_IMAGE,
        "name": (_TEXT, ""),
        **dict.fromkeys(("tilewidth", "tileheight", "margin", "spacing"), (_PIXELS, 0)),
        "tilecount": (_ID, 0),
        "tileoffset": (_NODE, None),
        **dict.fromkeys(("objectalignment", "tilerendersize", "fillmode"), (_TEXT, None)),
        "tiles": (_NODES, ()),
    }
)
TILE = Fields(
    {
        "type": (_TEXT, ""),
        **_IMAGE,
        "id": (_ID, _REQUIRED),
        **dict.fromkeys(("x", "y", "width", "height"), (_PIXELS, 0)),
        "animation": (_NODES, ()),
    }
)
SHAPES = Fields({"objectgroup": (_NODE, None)})
FRAME = Fields({"tileid": (_ID, _REQUIRED), "duration": (_ID, 0)})
PROPERTIES = Fields({"properties": (_NODES, ())})


def checked(node: Node, fields: Fields, owner: str) -> Node:
    """The node with these fields alone, each of its right type, and defaults for those left out."""
    result = node.holding(fields.defaults)
    for key, raw in node.items():
        if key not in fields or raw == "":
            continue
        kind, _ = fields[key]
        if raw is None:
            if kind.is_number:
                raise null_number(f"the {quoted(key)} of {owner}", node.at(key))
        elif (value := kind.convert(raw)) is not None:
            result[key] = value
        else:
            shown = "something else" if isinstance(raw, dict | list) else quoted(raw)
            raise unreadable(f"the {quoted(key)} of {owner} must be {kind.wanted}, not {shown}", node.at(key))
    if len(result) < len(fields):
        absent = next(key for key in fields if key not in result)
        raise unreadable(f"{owner} has no {quoted(absent)}", node.source)
    return result
