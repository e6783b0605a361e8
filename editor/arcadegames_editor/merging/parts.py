"""The parts of a map: finding them, comparing them, and naming them as a designer would."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from arcadegames.games import GAMES
from arcadegames.levels.declare import classes, props
from arcadegames.text import key, listed, quoted
from arcadegames.tiled import MapError, read_bytes

from .cells import Cell, TileLayer, tile_layer
from .parsing import parse
from .syntax import Kind, Node

Key = tuple[str, str]
Point = tuple[float, float]
CELLS_NAMED = 8

_PIECES = [slot.piece for game in GAMES for slot in classes(game.level).values()]
_LINK_NAMES = {key(prop.name) for piece in _PIECES for prop in props(piece) if prop.is_link}


class Placed(NamedTuple):
    """A layer or an object, and the map, group or layer that it is in."""

    node: Node
    parent: Node

    def remove(self) -> None:
        self.parent.holder(self.node.role).discard(self.node)


class LinkedFiles(NamedTuple):
    """What a map's tilesets and templates say. Git may not have checked them out yet."""

    folder: Path
    known: dict[str, dict[str, str]]  # By path. It is kept with the clashes, so that settling sees the same.

    def get(self, path: str, name: str) -> str:
        if path not in self.known:
            self.known[path] = {}
            with suppress(MapError):
                root = parse(read_bytes(self.folder / path)).root
                node = root.child("object") or root
                self.known[path] = {
                    each: node.get(each) for each in ("type", "class", "columns", "tilecount")
                }
        return self.known[path].get(name, "")

    def number(self, tileset: Node, name: str) -> int:
        """A setting of a tileset, whether that is embedded or linked."""
        text = self.get(tileset.get("source"), name) if tileset.get("source") else tileset.get(name)
        return int(text) if text.isdecimal() and len(text) < 8 else 0


def key_of(node: Node) -> Key:
    """What stays the same about a node when it is edited."""
    if node.name == "#comment":
        return node.name, node.text
    if node.role in ("map", "tileset"):
        return node.name, node.get("firstgid")  # The versions' tilesets are given one numbering first.
    if node.role:
        return node.name, node.get("id") if has_id(node) else f"={node.get('name')}"
    return node.name, "field"


def has_id(node: Node) -> bool:
    return node.get("id") != "" and (node.get("id") != "0" or node.role == "tile")


def placed(parent: Node, role: str = "") -> Iterator[Placed]:
    """The layers and objects at any depth, or only those of one role. Collision shapes are not among them."""
    for node in parent.parts("layer") + parent.parts("object"):
        if role in ("", node.role):
            yield Placed(node, parent)
        if node.role == "layer":
            yield from placed(node, role)


def by_id(root: Node, role: str) -> dict[int, Placed]:
    """The layers or the objects, apart from those that have no id or share one."""
    found = [(each.node.number("id"), each) for each in placed(root, role)]
    counts = Counter(number for number, _ in found)
    return {number: each for number, each in found if number and counts[number] == 1}


def tile_layers(root: Node) -> dict[Key, TileLayer]:
    return {key_of(node): layer for node, _ in placed(root, "layer") if (layer := tile_layer(node))}


def is_object_link(node: Node) -> bool:
    """Whether this property names an object. The games also take an id that is typed as a number or text."""
    if node.role not in ("property", "item", "") or not node.get("value").strip().isdecimal():
        return False
    return node.get("type") == "object" or key(node.get("name")) in _LINK_NAMES


def properties(root: Node) -> list[tuple[Node, Node]]:
    """Each property of the map, its layers and its objects, after its owner."""
    owners = [root, *(node for node, _ in placed(root))]
    return [(owner, node) for owner in owners for node in owner.parts("property")]


def links(root: Node) -> list[tuple[Node, Node]]:
    """Each property, or member of one, that names an object, after its owner."""
    return [(owner, node) for owner, each in properties(root) for node in each.walk() if is_object_link(node)]


def untyped_members(root: Node) -> Iterator[tuple[str, Node]]:
    """The whole numbers in JSON's class properties, each after the name of its property."""
    for _, each in properties(root):
        if each.get("type") == "class" and (value := each.child("value")):
            numbers = (node for node in value.walk() if re.fullmatch("[0-9]{1,10}", node.text))
            yield from ((each.get("name"), node) for node in numbers)


def meaning(node: Node, *, with_ids: bool = True) -> Hashable:
    """What a node says, however it is laid out or encoded."""
    if node.is_leaf:
        return node.name, node.value
    layer = tile_layer(node)
    ignored = [*layer.storage(), node.child("data")] if layer else []
    if not with_ids:
        ignored.append(node.child("value" if is_object_link(node) else "id"))
    fields, items = set(), []
    for child in node.children:
        if any(child is each for each in ignored):
            continue
        if node.kind is Kind.RECORD or child.kind is Kind.ATTRIBUTE:
            fields.add(meaning(child, with_ids=with_ids))
        else:
            items.append(meaning(child, with_ids=with_ids))
    tag = node.head if node.kind is Kind.ELEMENT else node.name
    return tag, frozenset(fields), tuple(items), frozenset(layer.read().items()) if layer else None


def places_of(*nodes: Node) -> list[Point]:
    return [(node.real("x"), node.real("y")) for node in nodes if node.role == "object"]


def cell_places(root: Node, cells: Iterable[Cell]) -> list[Point]:
    return [((x + 0.5) * root.real("tilewidth"), (y + 0.5) * root.real("tileheight")) for x, y in cells]


def described(node: Node) -> str:
    name = node.get("name")
    if node.role == "object":
        class_name = node.get("type") or node.get("class") or PurePosixPath(node.get("template")).stem
        words = ["object", node.get("id"), name and quoted(name), class_name and f"({class_name[:60]})"]
        return " ".join(filter(None, words))
    if node.role == "map":
        return "the map"
    if node.role:
        name = name or node.get("source")
        return f"{node.name} {quoted(name) if name else node.get('id')}".rstrip()
    return node.name.removeprefix("#") or "an item"


def named(cells: list[Cell]) -> str:
    """Cells as Tiled's status bar shows them: column and row, from 0."""
    names = [str(cell) for cell in sorted(cells, key=lambda cell: cell[::-1])]
    return f"{'cell' if len(cells) == 1 else 'cells'} {listed(names, CELLS_NAMED)}"
