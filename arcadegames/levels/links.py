"""Object properties: from the id that one holds to the path or the piece that it means."""

from collections.abc import Mapping

from arcadegames.engine.geometry import Point, Polyline
from arcadegames.levels.declare import Prop
from arcadegames.levels.shapes import centre, polyline
from arcadegames.levels.values import BadValueError, shown
from arcadegames.text import key
from arcadegames.tiled import MapObject

HOW_TO_LINK = "make it an object property, and pick its object on the map"


def linked_object(value: object, objects: Mapping[int, MapObject]) -> MapObject | None:
    """None for a link that is not set. An id that is typed as a number or as text will do."""
    text = "" if value is None else str(value).strip()
    if text in ("", "0"):
        return None
    if not (text.isascii() and text.isdecimal() and len(text) < 12):
        raise BadValueError(f"{shown(value)}, not a link to an object", HOW_TO_LINK)
    if int(text) not in objects:
        raise BadValueError(f"a link to object {text}, which is not on the map", "pick its object again")
    return objects[int(text)]


def require_class(target: MapObject, class_name: str) -> MapObject:
    if key(target.class_name) != key(class_name):
        raise BadValueError(f"a link to object {target.id}, which is no {class_name}", f"pick a {class_name}")
    return target


def follow(target: MapObject, prop: Prop, owner: MapObject) -> int | Point | Polyline:
    """What a link holds: the id or the place of a piece, or a path."""
    if prop.kind is int:
        return require_class(target, prop.links_to).id
    if prop.kind is Point:
        if target is owner:
            raise BadValueError("a link to itself", f"pick another {prop.links_to}")
        return centre(require_class(target, prop.links_to))
    try:
        if target.tile:
            raise BadValueError("a tile", "")
        return polyline(target)
    except BadValueError as error:
        problem = f"a link to object {target.id}, which is {error.problem}"
        raise BadValueError(problem, "draw the path with the Insert Polygon tool, and pick that") from error
