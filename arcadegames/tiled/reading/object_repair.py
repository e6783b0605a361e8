"""Objects made ready for the parser: checked, laid over their templates and joined to their tiles."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from arcadegames import limits

from ..faults import MapError, Source, too_large, unreadable
from . import fields
from .context import Context
from .document import load
from .node import Node, too_many_elements
from .numbering import Numbering
from .properties import repair_properties
from .repairs import apply_template, list_points, size_tile_object, unify_class
from .values import as_whole

_SOURCES = ("class_source", "name_source", "shape_source")


class ObjectRepairer:
    """A repaired object has keys that the parser passes over: its `tile`, and the `_SOURCES`."""

    def __init__(self, context: Context, number: Callable[[list[Node]], Numbering]) -> None:
        """`number` reads the tilesets that a template links."""
        self._context = context
        self._number = number
        self._templates: dict[Path, Node | None] = {}
        self._parts = 0

    def repair(self, objects: list[Node], numbering: Numbering) -> list[Node]:
        """The objects, less those that a fault has lost."""
        repaired = []
        for written in objects:
            if self._parts > limits.ELEMENTS:  # A large template may be placed thousands of times.
                raise too_many_elements(written.source)
            if node := self._repaired(written, numbering):
                repaired.append(node)
                self._parts += len(node["polygon"] or node["polyline"] or ())
                self._parts += max(
                    len(node["properties"]), len(node["tile"].properties if node["tile"] else ())
                )
            else:
                self._context.incomplete = True
        return repaired

    def _repaired(self, written: Node, numbering: Numbering) -> Node | None:
        try:
            node = self._merged(written, numbering, 0)
            if node and node["tile"]:
                size_tile_object(node, node["tile"].size)
                _check_size(node)
        except MapError as error:
            for fault in error.faults:
                rule = "bad-value" if fault.rule == "unreadable" else fault.rule
                if fault.source.file == written.source.file:
                    self._context.faults.append(
                        replace(fault, rule=rule, object_id=as_whole(written.get("id")))
                    )
                else:  # The mistake is its template's.
                    self._context.report_once(fault.source.file, fault)
            return None
        return node

    def _merged(self, written: Node, numbering: Numbering, depth: int) -> Node | None:
        node = own = _checked(written, self._context)
        if name := own.pop("template"):
            template = self._template(name, written.at("template"), depth)
            if template is None:
                return None
            node = apply_template(written, own, template)
        if own["gid"]:
            node["tile"] = numbering.tile(own["gid"], lambda: "the object", own.source, own["id"] or None)
            self._context.incomplete |= node["tile"] is None and not node["type"]
        return node

    def _template(self, name: str, source: Source, depth: int) -> Node | None:
        path = self._context.locate(name, source, "template")
        if path is None:
            return None
        if depth > limits.GROUP_DEPTH:
            raise unreadable("the template is made from itself", source, "detach it from its own template")
        if path not in self._templates:
            try:
                template = fields.checked(load(path, "template"), fields.TEMPLATE, "the template")
                numbering = self._number([template["tileset"]] if template["tileset"] else [])
                self._templates[path] = self._merged(template["object"], numbering, depth + 1)
            except MapError as error:
                self._templates[path] = None
                self._context.faults += error.faults
        return self._templates[path]


def _checked(written: Node, context: Context) -> Node:
    unify_class(written)
    list_points(written)
    node = fields.checked(written, fields.OBJECT, "the object")
    for key in ("polygon", "polyline"):
        if node[key]:
            node[key] = [fields.checked(point, fields.POINT, "a point") for point in node[key]]
    node["text"] = None if written.get("text") is None else _checked_text(written, context)
    node.update(properties=repair_properties(written, context), tile=None)
    node.update(dict.fromkeys(_SOURCES, written.source))
    return node


def _checked_text(written: Node, context: Context) -> Node:
    """A setting that cannot be read takes its default, since a map can be played without its text."""
    settings = (
        written["text"] if isinstance(written["text"], Node) else written.holding({"text": written["text"]})
    )
    readable = settings.holding(())
    for key, raw in settings.items():
        try:
            fields.checked(settings.holding({key: raw}), fields.TEXT, "a text")
            readable[key] = raw
        except MapError as error:
            context.note_instead(error.faults, "it is ignored")
    return fields.checked(readable, fields.TEXT, "a text")


def _check_size(node: Node) -> None:
    width, height = node["width"], node["height"]
    if max(width, height) > limits.SIDE:
        message = f"the tile object is {width:,g}×{height:,g} px, over the limit of {limits.SIDE:,} px a side"
        raise too_large(message, node["shape_source"], "make it smaller")
