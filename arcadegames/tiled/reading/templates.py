"""Checks an object as it is written, and fills in what it takes from its template and its tile."""

from collections.abc import Callable
from pathlib import Path

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.tiled.faults import MapError, unreadable
from arcadegames.tiled.reading import fields
from arcadegames.tiled.reading.document import read_document
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node
from arcadegames.tiled.reading.numbering import ID_BITS, Numbering, UnknownTileError
from arcadegames.tiled.reading.properties import overridden, read_properties

_SHAPE_KEYS = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
# Keys that we add to an object. An instance keeps its own value of one if it sets any of the listed keys.
_ADDED_KEYS = {
    "tile": ("gid",),
    "class_source": ("type",),
    "name_source": ("name",),
    "shape_source": ("gid", "width", "height", "rotation", *_SHAPE_KEYS),
}


class Templates:
    """Applies templates to objects, reading each file once."""

    def __init__(self, log: Log, read_tilesets: Callable[[list[Node]], Numbering]) -> None:
        self._log = log
        self._read_tilesets = read_tilesets
        self._files: dict[Path, Node | None] = {}

    def complete(self, written: Node, numbering: Numbering, depth: int = 0) -> Node | None:
        """The checked object with its template applied, or None if the template cannot be read."""
        node = own = _checked_object(written, self._log)
        if name := own.pop("template"):
            template = self._template(name, written.at("template"), depth)
            if template is None:
                return None
            node = _applied(template, own, written)
        if own["gid"]:
            try:
                node["tile"] = numbering.tile(own["gid"])
            except UnknownTileError:
                self._log.report_unknown_tile(
                    own["gid"] & ID_BITS, "the object", own.source, own["id"] or None
                )
                if not node["type"]:  # The tile may have given it a class.
                    self._log.incomplete = True
        return node

    def _template(self, name: str, source: Source, depth: int) -> Node | None:
        path = self._log.locate(name, source, "template")
        if path is None:
            return None
        if depth > limits.GROUP_DEPTH:
            raise unreadable("the template is made from itself", source, "detach it from its own template")
        if path not in self._files:
            try:
                template = fields.checked(read_document(path, "template"), fields.TEMPLATE, "the template")
                numbering = self._read_tilesets([template["tileset"]] if template["tileset"] else [])
                self._files[path] = self.complete(template["object"], numbering, depth + 1)
            except MapError as error:
                self._files[path] = None
                self._log.report(*error.faults)
        return self._files[path]


def _applied(template: Node, instance: Node, written: Node) -> Node:
    """The template, overridden by what the instance sets. `written` is the instance without defaults."""
    own = {"id", "x", "y"}
    own.update(key for key in ("rotation", "visible", "opacity") if key in written)
    own.update(key for key in ("name", "type", "gid") if instance[key])
    if instance["width"] or instance["height"]:
        own.update(key for key in ("width", "height") if key in written)
    if any(instance[key] for key in _SHAPE_KEYS):
        own.update(_SHAPE_KEYS)
    own.update(key for key, causes in _ADDED_KEYS.items() if own.intersection(causes))
    merged = instance.holding(template | {key: instance[key] for key in own})
    merged["properties"] = overridden(template["properties"], instance["properties"])
    return merged


def _checked_object(written: Node, log: Log) -> Node:
    fields.unify_class(written)
    node = fields.checked(written, fields.OBJECT, "the object")
    for key in ("polygon", "polyline"):
        if node[key]:
            node[key] = [fields.checked(point, fields.POINT, "a point") for point in node[key]]
    node["text"] = None if written.get("text") is None else _checked_text(written, log)
    node["properties"] = read_properties(written, log)
    node["tile"] = None
    node["class_source"] = node["name_source"] = node["shape_source"] = written.source
    return node


def _checked_text(obj: Node, log: Log) -> Node:
    """A text's settings. One that cannot be read takes its default, since the map can still be played."""
    settings = obj["text"] if isinstance(obj["text"], Node) else obj.holding({"text": obj["text"]})
    readable = settings.holding(())
    for key, raw in settings.items():
        try:
            fields.checked(settings.holding({key: raw}), fields.TEXT, "a text")
            readable[key] = raw
        except MapError as error:
            log.note_instead(error.faults, "it is ignored", is_met_in_play=False)
    return fields.checked(readable, fields.TEXT, "a text")
