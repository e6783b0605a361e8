"""Parses XML into nodes in the form of Tiled's JSON, so that the rest of the reader serves both formats."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.parsers import expat

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.tiled.faults import too_large, unreadable
from arcadegames.tiled.reading.node import Node, too_deep, too_many_cells, too_many_elements
from arcadegames.tiled.reading.values import typed

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "chunk": "chunks"}
_ONLY_CHILDREN = {("template", "tileset"), ("template", "object"), ("tile", "objectgroup")}
_IMAGE_KEYS = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
_CUT_SHORT = {"no element found", "unclosed token", "partial character", "unclosed CDATA section"}


@dataclass(slots=True)
class _Element:
    tag: str
    attributes: dict[str, str]
    source: Source
    children: list["_Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    cells: list[str] = field(default_factory=list)

    def named(self, tag: str) -> list["_Element"]:
        return [child for child in self.children if child.tag == tag]


def parse_xml(text: str, path: Path) -> Node:
    root = _tree(text, path)
    node = _node(root)
    node["type"] = root.tag
    return node


def _tree(text: str, path: Path) -> _Element:
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = parser.specified_attributes = True
    unclosed = [_Element("", {}, Source(path, 1))]
    cells = parts = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal cells, parts
        element = parent = unclosed[-1]
        if tag == "tile" and (not attributes or "gid" in attributes):
            parent.cells.append(attributes.get("gid", "0"))  # There may be millions, so each is only its id.
            cells += 1
        else:
            element = _Element(tag, attributes, Source(path, parser.CurrentLineNumber))
            parent.children.append(element)
            parts += 1 + len(attributes.get("points", "").split(maxsplit=limits.ELEMENTS))
        unclosed.append(element)
        if cells > limits.CELLS:
            raise too_many_cells(Source(path, 1))
        if parts > limits.ELEMENTS:
            raise too_many_elements(Source(path, 1))
        if len(unclosed) > limits.ELEMENT_DEPTH:
            raise too_deep(element.source)

    def characters(content: str) -> None:
        if not unclosed[-1].cells:
            unclosed[-1].text.append(content)

    def refuse_entity(*_: object) -> None:
        message = "the file declares an XML entity, which can expand without limit"
        source = Source(path, parser.CurrentLineNumber)
        raise too_large(message, source, "remove the <!ENTITY> declarations; Tiled never writes them")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(text.rstrip().encode(errors="replace"), True)
    except expat.ExpatError as error:
        reason = expat.ErrorString(error.code)
        problem = "the file is cut short" if reason in _CUT_SHORT else f"the XML is broken: {reason}"
        raise unreadable(problem, Source(path, error.lineno)) from None
    return unclosed[0].children[0] if unclosed[0].children else unclosed[0]


def _node(element: _Element) -> Node:
    node = Node(element.attributes, element.source)
    lists: dict[str, list[Node]] = {}
    for child in element.children:
        if (element.tag, child.tag) in _ONLY_CHILDREN:
            node[child.tag] = _node(child)
        elif child.tag in _LAYER_TYPES:
            lists.setdefault("layers", []).append(layer := _node(child))
            layer["type"] = _LAYER_TYPES[child.tag]
        elif child.tag in _LISTS:
            lists.setdefault(_LISTS[child.tag], []).append(_node(child))
        elif child.tag == "properties":
            lists.setdefault("properties", []).extend(map(_property, child.named("property")))
        else:
            _fold_in(child, node)
    if element.tag in ("data", "chunk") and "chunks" not in lists:
        node["data"] = ",".join(element.cells) or "".join(element.text)
    node.update(lists)
    return node


def _fold_in(child: _Element, node: Node) -> None:
    """Adds an element that the JSON form writes as keys of its parent."""
    match child.tag:
        case "image":
            node.update(
                {_IMAGE_KEYS[key]: text for key, text in child.attributes.items() if key in _IMAGE_KEYS}
            )
            if not node.get("image") and (data := child.named("data")):
                node["image"] = "data:;base64," + "".join(data[0].text)
            node.lines["image"] = child.source.line
        case "data":
            node.update(_node(child))
        case "tileoffset" | "grid":
            node[child.tag] = _node(child)
        case "text":
            node["text"] = Node(child.attributes | {"text": "".join(child.text)}, child.source)
        case "animation":
            node["animation"] = [_node(frame) for frame in child.named("frame")]
        case "point" | "ellipse" | "capsule":
            node[child.tag] = True
        case "polygon" | "polyline":
            points = (point.partition(",") for point in child.attributes.get("points", "").split())
            # An empty value would count as 0, so half a point gets one that is refused.
            node[child.tag] = [Node({"x": x or "?", "y": y or "?"}, node.source) for x, _, y in points]


def _property(element: _Element) -> Node:
    node = Node(element.attributes, element.source)
    if node.get("type") == "class":
        members = [
            _property(each) for group in element.named("properties") for each in group.named("property")
        ]
        node["value"] = {member.get("name", ""): _member_value(member) for member in members}
    elif node.get("type") == "list":
        node["value"] = [_property(item) for item in element.named("item")]
    else:
        node.setdefault("value", "".join(element.text))
    return node


def _member_value(member: Node) -> Any:
    """A class member's value. JSON gives members no types, so a colour or a file is text in XML too."""
    kind, value = member.get("type", "string"), member["value"]
    return value if isinstance(value, dict | list) else typed(kind, value)
