"""The parts of a map: finding them, telling which is which, and naming them as a designer would."""

from collections import Counter
from collections.abc import Hashable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from arcadegames.text import quoted

from .cells import TileLayer, tile_layer
from .syntax import Kind, Node

Key = tuple[str, str]


class Placed(NamedTuple):
    """A layer or an object, and the map, group or layer that it is in."""

    node: Node
    parent: Node

    def remove(self) -> None:
        self.parent.holder(f"{self.node.role}s").discard(self.node)


def key_of(node: Node) -> Key:
    """What stays the same about a node when it is edited."""
    if node.name == "#comment":
        return node.name, node.text
    if node.role == "tileset":
        return node.name, node.get("firstgid")  # The three versions share one numbering by now.
    if node.role == "chunk":
        return node.name, f"{node.get('x')},{node.get('y')}"
    if node.role == "map":
        return node.name, ""
    if node.role:
        return node.name, node.get("id") if node.get("id") not in ("", "0") else f"={node.get('name')}"
    return node.name, "field"


def placed(parent: Node) -> Iterator[Placed]:
    """The layers and objects at any depth. Those of a tileset's collision shapes are not among them."""
    for node in parent.parts("layer") + parent.parts("object"):
        yield Placed(node, parent)
        if node.role == "layer":
            yield from placed(node)


def index(root: Node) -> dict[Key, Placed]:
    """The layers and objects, apart from those that share an id and so cannot be told apart."""
    found = [(key_of(each.node), each) for each in placed(root)]
    counts = Counter(key for key, _ in found)
    return {key: each for key, each in found if counts[key] == 1}


def objects(root: Node) -> list[Node]:
    return [node for node, _ in placed(root) if node.role == "object"]


def tile_layers(root: Node) -> list[TileLayer]:
    return [layer for node, _ in placed(root) if (layer := tile_layer(node))]


def is_reference(node: Node) -> bool:
    """Whether this is a property, or a member or item of one, that names an object."""
    return not node.is_leaf and node.get("type") == "object" and node.get("value").isdecimal()


def is_indivisible(node: Node) -> bool:
    """Half of one side's change and half of the other's would make no sense here."""
    if node.role == "property":
        return node.get("type") != "class"
    return node.is_leaf or node.name in ("wangsets", "terraintypes", "terrains", "animation")


def meaning(node: Node, *, ids: bool = True) -> Hashable:
    """What a node says, however it is laid out or encoded."""
    layer = tile_layer(node)
    ignored = {id(each) for each in layer.storage()} if layer else set()
    if not ids:
        ignored.add(id(node.child("value" if is_reference(node) else "id")))
    if node.is_leaf:
        return node.name, node.value
    children = [
        child for child in node.children if id(child) not in ignored and not (layer and child.name == "data")
    ]
    fields = frozenset(meaning(child, ids=ids) for child in children if _is_field(child, node))
    items = tuple(meaning(child, ids=ids) for child in children if not _is_field(child, node))
    tag = node.head if node.kind is Kind.ELEMENT else node.name
    return tag, fields, items, frozenset(layer.read().items()) if layer else None


def _is_field(child: Node, parent: Node) -> bool:
    return parent.kind is Kind.RECORD or child.kind is Kind.ATTRIBUTE


def described(node: Node) -> str:
    name = node.get("name")
    if node.role == "object":
        kind = node.get("type") or node.get("class") or PurePosixPath(node.get("template")).stem
        words = ["object", node.get("id"), name and quoted(name), kind and f"({kind[:60]})"]
        return " ".join(filter(None, words))
    if node.role == "map":
        return "the map"
    if node.role:
        name = name or node.get("source")
        return f"{node.name} {quoted(name) if name else node.get('id')}".rstrip()
    return node.name.removeprefix("#") or "an item"
