"""Object properties: from the id that one holds to the path or the place that it means."""

from collections.abc import Mapping

from arcadegames.engine.geometry import Point, Polyline
from arcadegames.levels.declare import Prop
from arcadegames.levels.shapes import centre, polyline
from arcadegames.levels.values import BadValueError, shown
from arcadegames.text import key
from arcadegames.tiled import MapObject

HOW_TO_LINK = "make it an object property, and pick its object on the map"


def is_link(prop: Prop) -> bool:
    return prop.kind in (Point, Polyline)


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


def follow(target: MapObject, prop: Prop, owner: MapObject) -> Point | Polyline:
    if target is owner and prop.kind is Point:
        raise BadValueError("a link to itself", f"pick another {owner.class_name}")
    if prop.kind is Point:
        if key(target.class_name) != key(owner.class_name):
            problem = f"a link to object {target.id}, which is no {owner.class_name}"
            raise BadValueError(problem, f"pick a {owner.class_name}")
        return centre(target)
    try:
        if target.tile:
            raise BadValueError("a tile", "")
        return polyline(target)
    except BadValueError as error:
        problem = f"a link to object {target.id}, which is {error.problem}"
        raise BadValueError(problem, "draw the path with the Insert Polygon tool, and pick that") from error
