"""Custom properties: repaired for the parser, and then joined to the places where they are written."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import pytiled_parser
from pytiled_parser.parsers.json.properties import parse as parse_properties

from arcadegames import limits

from ..faults import Source
from ..files import resolve
from ..model import Null, ObjectId, Properties, Property
from . import fields
from .context import Context
from .node import Node, too_deep
from .repairs import list_old_properties
from .values import as_color, as_number, as_text, typed

# The parser passes on the value of a type that it does not know.
_AS_IT_IS = ""


def repair_properties(node: Node, context: Context) -> list[Node]:
    """The node's properties, one for each name, in a form that gives the same values from either format."""
    if "properties" not in node:
        return []
    list_old_properties(node)
    entries = {}
    for written in fields.checked(node, fields.PROPERTIES, "this entry")["properties"]:
        name, source = as_text(written.get("name", "")), written.at("name")
        kind, value = _repaired(written, source, context, 0)
        entries[name] = Node({"name": name, "type": kind, "value": value}, source)
    return list(entries.values())


def with_sources(
    parsed: pytiled_parser.Properties | None, entries: Sequence[Node], *, from_tile: bool = False
) -> Properties:
    """The values that the parser made of the repaired entries, each with its place."""
    values = parsed or {}
    return {entry["name"]: Property(values[entry["name"]], entry.source, from_tile) for entry in entries}


def read_properties(node: Node, context: Context) -> Properties:
    """The properties of a node that does not go to the parser whole."""
    entries = repair_properties(node, context)
    return with_sources(parse_properties(cast(Any, entries)), entries)


def _repaired(written: Mapping[str, Any], source: Source, context: Context, depth: int) -> tuple[str, Any]:
    """A type and a value that the parser reads rightly."""
    if depth > limits.GROUP_DEPTH:
        raise too_deep(source)
    kind, raw = written.get("type"), written.get("value")
    if raw is None:
        return _AS_IT_IS, Null.NULL if "value" in written else None
    if isinstance(raw, dict):
        members = {as_text(name): {"value": each} for name, each in raw.items()}
        return _AS_IT_IS, _nested(members, source, context, depth)
    if isinstance(raw, list):
        items = {str(at): each if isinstance(each, dict) else {"value": each} for at, each in enumerate(raw)}
        return _AS_IT_IS, list(_nested(items, source, context, depth).values())
    if raw == "" and kind in ("file", "color", "object"):
        return _AS_IT_IS, None
    if kind == "file":
        context.warn_if_absolute(as_text(raw), source)
        context.references.setdefault(path := resolve(as_text(raw), source), source)
        return "file", path
    if kind == "color" and (color := as_color(raw)):
        return "color", color
    if kind is None and not isinstance(raw, str) and (isinstance(raw, bool) or as_number(raw) is not None):
        return _AS_IT_IS, raw
    value = typed(kind, raw)
    if kind == "object" and isinstance(value, int):
        return _AS_IT_IS, ObjectId(value) if value else None
    return "string" if isinstance(value, str) else str(kind), value


def _nested(
    members: dict[str, Any], source: Source, context: Context, depth: int
) -> pytiled_parser.Properties:
    """The values in a class or a list, which the parser does not look into."""
    entries: list[Any] = []
    for name, member in members.items():
        kind, value = _repaired(member, source, context, depth + 1)
        entries.append({"name": name, "type": kind, "value": value})
    return parse_properties(entries)
