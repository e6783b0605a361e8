"""What a merge can leave in a map: the marks of unsettled clashes, and links to an id that objects share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from arcadegames.engine.checks import AMBIGUOUS_LINK, UNSETTLED_CLASH
from arcadegames.engine.findings import Finding
from arcadegames.levels.declare import props
from arcadegames.levels.level import Level, find_property, finding_at
from arcadegames.text import as_argument
from arcadegames.tiled import Map, Properties, Source

RECORD = "clash record"
"""How the name of a property starts, on the group of layers that `arcadegames merge` adds for its marks."""
SPARE = "spare object"
"""A property of a mark: the id of an object that may be a double, and so is not played."""


def clash_number(property_name: str) -> int:
    """Of the clash that a property of this name describes, or else 0."""
    found = re.fullmatch(r"clash ([0-9]{1,9})", property_name)
    return int(found[1]) if found else 0


def set_clashes_aside(map_: Map) -> tuple[Map, list[Finding]]:
    """The map as it is played, and a finding for each clash in it or in the tilesets that it uses."""
    findings: list[Finding] = []
    tiles = [tile for layer in map_.layers for tile in layer.tiles.values()]
    tiles += (obj.tile for obj in map_.objects if obj.tile)
    for properties in {id(tile.tileset_properties): tile.tileset_properties for tile in tiles}.values():
        findings += (Finding(UNSETTLED_CLASH, text, _help(at), *at) for text, at in _clashes(properties))
    marks = [obj for obj in map_.objects if _has_record(obj.layer_properties)]
    if not marks:
        return map_, findings
    for mark in marks:
        findings += (
            finding_at(mark, UNSETTLED_CLASH, text, _help(at)) for text, at in _clashes(mark.properties)
        )
    left_out = {mark.id for mark in marks} | {
        spare.value
        for mark in marks
        if (spare := mark.properties.get(SPARE)) and isinstance(spare.value, int)
    }
    objects = tuple(obj for obj in map_.objects if obj.id not in left_out)
    layers = tuple(
        replace(layer, objects=tuple(obj for obj in layer.objects if obj.id not in left_out))
        for layer in map_.layers
        if not _has_record(layer.properties)
    )
    return replace(map_, objects=objects, layers=layers), findings


def _has_record(layer_properties: Iterable[Properties]) -> bool:
    return any(name.startswith(RECORD) for properties in layer_properties for name in properties)


def _clashes(properties: Properties) -> Iterator[tuple[str, Source]]:
    for name, each in properties.items():
        if clash_number(name):
            yield f"{name}: {each.value}", each.source


def _help(source: Source) -> str:
    return f"double-click this in Tiled, or run: arcadegames settle {as_argument(source.file)}"


def ambiguous_links(level: Level, map_: Map) -> Iterator[Finding]:
    shared = {
        str(number)
        for number, count in Counter(obj.id for obj in map_.objects).items()
        if number and count > 1
    }
    for piece in level.pieces() if shared else ():
        for prop in (each for each in props(type(piece)) if each.is_link):
            given = piece.origin and find_property(piece.origin.properties, prop.name)
            if given and (target := str(given.value).strip()) in shared:
                message = f"{piece.label}'s {prop.name} links to id {target}, which several objects have"
                help_ = "cut all but one, paste them in place (Ctrl+Shift+V), and pick each link again"
                yield finding_at(piece.origin, AMBIGUOUS_LINK, message, help_, prop.name)
