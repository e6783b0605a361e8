"""A street that was made, as a Tiled map: its scene's file, with the pieces replaced."""

import itertools
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from arcadegames.engine.geometry import Polyline
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon
from arcadegames.levels.declare import props
from arcadegames.levels.level import Area, Spot

MAPS = "../../../maps/"
"""The bundled maps' folder, as a starter map reaches it."""
TEMPLATES = "templates/lucky-rat"
TYPES = {bool: "bool", int: "int", float: "float", Polyline: "object"}


def as_map(street: Block) -> Element:
    assert street.origin
    map_ = ElementTree.parse(street.origin.path).getroot()
    for element in map_.iterfind(".//*[@source]"):
        source = element.attrib["source"].replace("../../", "../../../", 1)
        element.set("source", re.sub(r"^\.\./(?=\w)", MAPS, source))
    for element in list(map_):
        if element.tag == "properties" or element.find("object[@template]") is not None:
            map_.remove(element)
    ids = itertools.count(max(int(each.attrib["id"]) for each in map_.iter("object")) + 1)
    layer_id = max(int(each.get("id", 0)) for each in map_) + 1
    layer = SubElement(map_, "objectgroup", id=str(layer_id), name="Gameplay")
    paths: dict[Polyline, int] = {}
    for path in dict.fromkeys(pigeon.path for pigeon in street.pigeons if pigeon.path):
        paths[path] = next(ids)
        layer.append(_path(path, paths[path], f"Path {len(paths)}"))
    for piece, name in _named(street):
        layer.append(_piece(piece, next(ids), name, paths))
    map_.insert(0, _properties(street, {"game": street.game}, paths))
    map_.attrib.update(nextlayerid=str(layer_id + 1), nextobjectid=str(next(ids)))
    return map_


def _named(street: Block) -> Iterator[tuple[Spot | Area, str]]:
    names = {
        index: f"{act.name} {number}" if len(act.pigeons) > 1 else act.name
        for act in street.acts
        for number, index in enumerate(act.pigeons, start=1)
    }
    yield street.rat, ""
    yield from ((area, "") for area in (*street.streets, *street.awnings))
    for index, pigeon in enumerate(street.pigeons):  # A big one's name would be its banner.
        yield pigeon, "" if pigeon.big else names.get(index, "Straggler")
    yield from ((topping, "") for topping in street.toppings)


def _path(path: Polyline, id_: int, name: str) -> Element:
    left, top = path.points[0]
    element = Element("object", id=str(id_), name=name, x=_text(left), y=_text(top))
    points = " ".join(f"{_text(x - left)},{_text(y - top)}" for x, y in path.points)
    SubElement(element, "polygon" if path.closed else "polyline", points=points)
    return element


def _piece(piece: Spot | Area, id_: int, name: str, paths: dict[Polyline, int]) -> Element:
    kind = "big-pigeon" if isinstance(piece, Pigeon) and piece.big else type(piece).__name__.lower()
    template = f"{TEMPLATES}/{kind}.tx"
    element = Element(
        "object", {"id": str(id_), "template": MAPS + template} | ({"name": name} if name else {})
    )
    place = piece.at if isinstance(piece, Spot) else (*piece.box.centre, piece.box.width, piece.box.height)
    element.attrib.update(zip(("x", "y", "width", "height"), map(_text, place), strict=False))
    preset = [each.attrib["name"] for each in ElementTree.parse(BUNDLED_MAPS / template).iter("property")]
    if len(properties := _properties(piece, {name: getattr(piece, name) for name in preset}, paths)):
        element.append(properties)
    return element


def _properties(owner: Block | Spot | Area, always: dict[str, object], paths: dict[Polyline, int]) -> Element:
    """The properties that differ from their defaults, and those in `always`, in Tiled's order."""
    values = {p.name: value for p in props(type(owner)) if (value := getattr(owner, p.name)) != p.default}
    element = Element("properties")
    for name, value in sorted((values | always).items()):
        kind = {"type": TYPES[type(value)]} if type(value) in TYPES else {}
        text = _text(paths[value] if isinstance(value, Polyline) else value)
        SubElement(element, "property", {"name": name, **kind, "value": text})
    return element


def _text(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower().removesuffix(".0")
