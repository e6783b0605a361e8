"""Custom properties, with the same values and types from either format."""

from typing import Any

from pytiled_parser.parsers.json.properties import RawProperty
from pytiled_parser.parsers.json.properties import parse as parse_properties

from . import fields, limits
from .context import Context
from .files import resolve
from .model import Color, Properties, Property, Source, Value
from .node import Node, too_deep
from .repairs import list_old_properties
from .values import as_color, as_number, as_text, typed


def read_properties(node: Node, context: Context, *, from_tile: bool = False) -> Properties:
    if "properties" not in node:
        return {}
    list_old_properties(node)
    properties = {}
    for entry in fields.checked(node, fields.PROPERTIES, "this entry")["properties"]:
        source = entry.at("name")
        value = _value(entry.get("type"), entry.get("value"), source, context)
        properties[as_text(entry.get("name", ""))] = Property(value, source, from_tile)
    return properties


def overlay(below: Properties, above: Properties) -> Properties:
    """Both, with those that win coming last."""
    if not (below and above):
        return below or above
    return {name: each for name, each in below.items() if name not in above} | dict(above)


def _value(kind: object, raw: Any, source: Source, context: Context, depth: int = 0) -> Value:
    if depth > limits.GROUP_DEPTH:
        raise too_deep(source)
    if isinstance(raw, dict):
        return {as_text(name): _value(None, each, source, context, depth + 1) for name, each in raw.items()}
    if isinstance(raw, list):
        items = (item if isinstance(item, dict) else {"value": item} for item in raw)
        return [_value(item.get("type"), item.get("value"), source, context, depth + 1) for item in items]
    if raw is None or (raw == "" and kind in ("file", "color", "object")):
        return None
    if kind == "file":
        context.warn_if_absolute(as_text(raw), source)
        context.depend_on(path := resolve(as_text(raw), source))
        return path
    if kind is None and not isinstance(raw, str) and (isinstance(raw, bool) or as_number(raw) is not None):
        return raw  # type: ignore[no-any-return]
    return _scalar(kind, raw)


def _scalar(kind: object, raw: object) -> Value:
    """The parser raises on text that does not fit its type, so that goes to it as a string."""
    color = as_color(raw) if kind == "color" else None
    value = color or typed(kind, raw)
    if kind == "object" and value == 0:
        return None
    fits = color or not isinstance(value, str)
    parsed = parse_properties([RawProperty(name="", type=str(kind) if fits else "string", value=value)])[""]
    return Color(*parsed) if isinstance(parsed, tuple) else parsed
