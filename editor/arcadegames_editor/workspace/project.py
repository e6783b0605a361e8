"""The Tiled project, from the declared classes."""

import itertools
import json
from collections.abc import Iterator, Sequence
from enum import EnumType
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from arcadegames.games import CHECKS, GAMES
from arcadegames.levels.declare import PlayerNumber, Prop, props, slots
from arcadegames.levels.level import Piece
from arcadegames.levels.own_art.replacements import PROPERTIES, class_name, replaceable
from arcadegames.levels.workspace import OBJECT_TYPES
from arcadegames.limits import SEATS
from arcadegames_editor.workspace.starter import xml_text

Json = dict[str, Any]

TYPE_NAMES = {float: "float", int: "int", PlayerNumber: "int", bool: "bool", Path: "file"}
COLORS = ("#ff5fa2", "#ffb000", "#2ec4b6", "#9b6bff", "#5aa9ff", "#8bd346")
ANY_EFFECT = "Effect"
"""The choice on a Pickup that is not from a template. Left empty, it is its game's first."""
MAP_COLOR = "#a0a0a4"


def project_text() -> str:
    types = [*_enums(), *_map_classes(), *_object_classes(), *_replacement_classes()]
    project = {
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [each | {"id": number} for number, each in enumerate(types, 1)],
    }
    return json.dumps(project, indent=4, sort_keys=True) + "\n"


def object_types_text() -> str:
    """The object classes again, in the only form in which Tiled 1.8 applies them to objects."""
    root = Element("objecttypes")
    for each in _object_classes():
        element = SubElement(root, "objecttype", name=each["name"], color=each["color"])
        for member in each["members"]:
            attributes = {name.lower(): text for name, text in member.items() if name != "value"}
            SubElement(element, "property", attributes, default=json.dumps(member["value"]).strip('"'))
    return xml_text(root)


def _enums() -> Iterator[Json]:
    """Stored as text: stored as a number, a value would be its place in the list."""
    choices = dict.fromkeys(prop.kind for prop in _all_props() if isinstance(prop.kind, EnumType))
    for name, values, several in (
        ("Game", [game.name for game in GAMES], False),
        ("Player", [str(seat + 1) for seat in range(SEATS)], False),
        ("Warnings", [name for name, check in CHECKS.items() if check.can_be_allowed], True),
        *((kind.__name__, list(map(str, kind)), False) for kind in choices),
        (
            ANY_EFFECT,
            [str(effect) for prop in _all_props() if prop.name == "effect" for effect in prop.kind],
            False,
        ),
    ):
        yield {
            "type": "enum",
            "name": name,
            "storageType": "string",
            "values": values,
            "valuesAsFlags": several,
        }


def _all_props() -> Iterator[Prop]:
    for game in GAMES:
        for kind in (game.level, *(slot.piece for slot in slots(game.level))):
            yield from props(kind)


def _map_classes() -> Iterator[Json]:
    """`game` is no member: Tiled would show it as set, and never save it."""
    allow = {"name": "allow", "type": "string", "propertyType": "Warnings", "value": ""}
    for game in GAMES:
        own = (
            {"name": name, "type": "class", "propertyType": class_name(game.level, name), "value": {}}
            for name in PROPERTIES
        )
        yield _class([game.level], MAP_COLOR, ["map"], allow, *own)


def _replacement_classes() -> Iterator[Json]:
    """The types of `own_sprites` and `own_sounds`, with a member for each file that can be replaced."""
    for game, name in itertools.product(GAMES, PROPERTIES):
        members = [{"name": each, "type": "file", "value": ""} for each in replaceable(game.level, name)]
        kind = class_name(game.level, name)
        yield {"type": "class", "name": kind, "color": MAP_COLOR, "useAs": ["property"], "members": members}


def _object_classes() -> Iterator[Json]:
    """Tiled has one list of classes, so two games' classes of one name share an entry."""
    kinds: dict[str, list[type[Piece]]] = {}
    colors: dict[str, str] = {}
    for game in GAMES:
        for slot, color in zip(slots(game.level), itertools.cycle(COLORS)):
            kinds.setdefault(slot.piece.__name__, []).append(slot.piece)
            colors.setdefault(slot.piece.__name__, color)
    for name, namesakes in kinds.items():
        yield _class(namesakes, colors[name], ["object"] if namesakes[0].is_recent else ["object", "tile"])


def _class(namesakes: Sequence[type], color: str, use_as: list[str], *extra: Json) -> Json:
    """A property on which they differ is left out, since Tiled would show one of them a false default."""
    listed = [*(_member(prop) for kind in namesakes for prop in props(kind)), *extra]
    disputed = {
        one["name"] for one in listed for other in listed if one["name"] == other["name"] and one != other
    }
    agreed = {member["name"]: member for member in listed if member["name"] not in disputed}
    members = [agreed[name] for name in sorted(agreed)]
    name = namesakes[0].__name__
    return {"type": "class", "name": name, "color": color, "useAs": use_as, "members": members}


def type_name(prop: Prop) -> str:
    """What Tiled calls the property's type."""
    return "object" if prop.is_link else TYPE_NAMES.get(prop.kind, "string")


def _member(prop: Prop) -> Json:
    if prop.name == "effect":
        return {"name": prop.name, "type": "string", "propertyType": ANY_EFFECT, "value": ""}
    if prop.kind is PlayerNumber or isinstance(prop.kind, EnumType):
        enum = "Player" if prop.kind is PlayerNumber else prop.kind.__name__
        return {"name": prop.name, "type": "string", "propertyType": enum, "value": str(prop.default)}
    unset = 0 if prop.is_link else ""
    return {
        "name": prop.name,
        "type": type_name(prop),
        "value": unset if prop.default is None else prop.default,
    }
