"""Reads custom properties, to the same values from XML and from JSON."""

from collections.abc import Mapping
from typing import Any

from pytiled_parser.util import parse_color

from arcadegames import limits
from arcadegames.engine.checks import DUPLICATE_PROPERTY
from arcadegames.engine.findings import Finding, Source
from arcadegames.text import quoted
from arcadegames.tiled.files import resolve
from arcadegames.tiled.model import Null, Properties, Property, Value
from arcadegames.tiled.reading import fields
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node, too_deep
from arcadegames.tiled.reading.old_json import list_old_properties
from arcadegames.tiled.reading.values import as_color, as_number, as_text, typed


def read_properties(node: Node, log: Log, *, from_tile: bool = False) -> Properties:
    if "properties" not in node:
        return {}
    list_old_properties(node)
    properties: dict[str, Property] = {}
    for written in fields.checked(node, fields.PROPERTIES, "this entry")["properties"]:
        name, source = as_text(written.get("name", "")), written.at("name")
        if name in properties:
            message = f"property {quoted(name)} is given twice, first on line {properties[name].source.line}"
            log.notes[message, source] = Finding(
                DUPLICATE_PROPERTY, message, "delete one of the two", *source
            )
        properties[name] = Property(_value(written, source, log), source, from_tile)
    return properties


def overridden(inherited: Properties, own: Properties) -> Properties:
    """Both sets of properties as one, in which `own` wins and comes last."""
    if not (inherited and own):
        return inherited or own
    return {name: each for name, each in inherited.items() if name not in own} | dict(own)


def _value(written: Mapping[str, Any], source: Source, log: Log, depth: int = 0) -> Value:
    if depth > limits.GROUP_DEPTH:
        raise too_deep(source)
    kind, raw = written.get("type"), written.get("value")
    if raw is None:
        return Null.NULL if "value" in written else None
    if isinstance(raw, dict):
        return {as_text(name): _value({"value": each}, source, log, depth + 1) for name, each in raw.items()}
    if isinstance(raw, list):
        items = (each if isinstance(each, dict) else {"value": each} for each in raw)
        return [_value(item, source, log, depth + 1) for item in items]
    if raw == "" and kind in ("file", "color", "object"):
        return None
    if kind == "file":
        path = resolve(as_text(raw), source)
        log.warn_if_absolute(as_text(raw), source)
        log.references.setdefault(path, source)
        return path
    if kind == "color" and (color := as_color(raw)):
        return parse_color(color)
    if (
        kind is None
        and isinstance(raw, int | float)
        and (isinstance(raw, bool) or as_number(raw) is not None)
    ):
        return raw
    value = typed(kind, raw)
    return None if kind == "object" and value == 0 else value
