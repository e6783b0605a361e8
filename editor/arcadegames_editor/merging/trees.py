"""The merge itself: node by node, and cell by cell."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from arcadegames.text import quoted

from .cells import TileLayer, tile_layer
from .parts import Key, Point, cell_places, described, has_id, key_of, meaning, named, places_of
from .state import Choice, Clash, Merge, Side, Three
from .syntax import Kind, Node

Slot = tuple[Key, int]  # Siblings that share a key are told apart by counting.
Rank = tuple[int, str, int]

# Tiled leaves these out when they are empty, so adding or removing one means nothing in itself.
_OPTIONAL = "properties", "editorsettings"
# These only hold other things, and a designer does not know them by name.
_WRAPPERS = *_OPTIONAL, "file", "layers", "objects", "tilesets", "tiles", "data", "value"
# Half of one side's change and half of the other's would make no sense in these.
_INDIVISIBLE = "wangsets", "terraintypes", "terrains", "animation"
# The order in which Tiled writes XML. It needs the tilesets before the layers.
_XML_ORDER = (
    *("id", "template", "name", "type", "class", "gid", "x", "y", "width", "height", "rotation", "visible"),
    *("locked", "opacity", "tintcolor", "offsetx", "offsety", "editorsettings", "properties", "tileset"),
)


class Subject(NamedTuple):
    """What a clash is about, as a designer would name it, and where that is on the map."""

    name: str = "the file"
    places: tuple[Point, ...] = ()

    def narrowed(self, node: Node) -> "Subject":
        if node.role in ("map", "layer", "object", "tileset"):
            return Subject(described(node), tuple(places_of(node)))
        return self if node.name in _WRAPPERS else self._replace(name=f"{described(node)} of {self.name}")


def merge_node(merge: Merge, nodes: Three[Node], owner: Subject | None = None) -> Node:
    """Merges a node that both sides have, child by child."""
    if not nodes.is_disputed:
        return nodes.merged
    subject = (owner or Subject()).narrowed(nodes.mine)
    if nodes.mine.role == "object":
        _merge_position(merge, nodes, subject)
    if tile_layer(nodes.mine) and tile_layer(nodes.theirs):
        _merge_cells(merge, nodes.map(TileLayer), subject)
    groups = nodes.map(_children_by_key)
    children: dict[Slot, Node] = {}
    for key in groups.mine | groups.theirs:
        namesakes = Three(*(group.get(key, []) for group in groups))
        children |= {(key, at): node for at, node in enumerate(_merge_namesakes(merge, namesakes, subject))}
    return replace(nodes.mine, children=_in_order(merge, nodes, children, subject))


def _children_by_key(node: Node) -> dict[Key, list[Node]]:
    groups: dict[Key, list[Node]] = {}
    for child in node.children:
        groups.setdefault(key_of(child), []).append(child)
    return groups


def _merge_namesakes(merge: Merge, lists: Three[list[Node]], owner: Subject) -> list[Node]:
    """Merges the siblings that have one key. Mostly each version has one, or none."""
    if not lists.is_disputed:
        return lists.merged
    nodes = [node for each in lists for node in each]
    is_one_thing = max(map(len, lists)) == 1 and len({(n.kind, n.role and n.head) for n in nodes}) == 1
    if is_one_thing and all(map(_is_divisible, nodes)):
        empty = replace(nodes[0], children=[])
        if (lists.mine and lists.theirs) or empty.name in _OPTIONAL:
            merged = merge_node(merge, lists.map(lambda each: each[0] if each else empty), owner)
            return [merged] if merged.children or empty.name not in _OPTIONAL else []
    meanings = lists.map(lambda each: list(map(meaning, each)))
    if not meanings.is_disputed:
        return lists.of(meanings.changer)
    subject, (_, mine, theirs) = owner.narrowed(nodes[-1]), lists.map(_shown)
    words = "was changed differently by each side"
    if mine != theirs:
        words = f"is {mine} in mine and {theirs} in theirs"
    shown: Side = "mine" if lists.mine else "theirs"
    return lists.of(merge.ask(Clash(f"{subject.name} {words}", subject.places, shown, is_about_lines=True)))


def _is_divisible(node: Node) -> bool:
    if node.role == "property":
        return node.get("type") == "class"
    if node.role == "object":
        return has_id(node)
    return not node.is_leaf and node.name not in _INDIVISIBLE


def _shown(nodes: list[Node]) -> str:
    if not nodes:
        return "removed"
    leaf = nodes[0] if nodes[0].is_leaf else nodes[0].child("value") or nodes[0].child("#text")
    return quoted(leaf.value) if len(nodes) == 1 and leaf and leaf.is_leaf else "changed"


def _merge_position(merge: Merge, nodes: Three[Node], subject: Subject) -> None:
    """Makes one clash of x and y, so that no choice gives a place that neither side chose."""
    places = nodes.map(lambda node: places_of(node)[0])
    if any(Three(*axis).is_disputed for axis in zip(*places, strict=True)):
        mine, theirs = (f"({x:g}, {y:g})" for x, y in places[1:])
        message = f"{subject.name} was moved to {mine} in mine and to {theirs} in theirs"
        x, y = places.of(merge.ask(Clash(message, places[1:], "mine")))
        for node in nodes:
            node.put("x", x)
            node.put("y", y)


def _in_order(merge: Merge, parents: Three[Node], children: dict[Slot, Node], subject: Subject) -> list[Node]:
    orders = parents.map(lambda parent: [slot for slot in _slots(parent.children) if slot in children])
    everywhere = set(orders.base) & set(orders.mine) & set(orders.theirs)
    old = orders.map(lambda order: [slot for slot in order if slot in everywhere])
    drawn = old.map(lambda order: [slot for slot in order if children[slot].role in ("layer", "object")])
    leader: Choice = drawn.changer if drawn.base else old.changer
    if drawn.is_disputed:
        message = f"the two sides raised or lowered different things in {subject.name}"
        leader = merge.ask(Clash(message, shown="mine", is_about_lines=True))
    on_both = set(orders.mine) & set(orders.theirs)
    shared = [slot for slot in orders.of(leader) if slot in on_both]
    ranks = {slot: _rank(node, parents.mine) for slot, node in children.items()}
    return [children[slot] for slot in dict.fromkeys([*_interleaved(shared, orders, ranks), *children])]


def _slots(nodes: list[Node]) -> list[Slot]:
    counters: defaultdict[Key, Iterator[int]] = defaultdict(count)
    return [(key, next(counters[key])) for key in map(key_of, nodes)]


def _rank(node: Node, parent: Node) -> Rank:
    """Where Tiled would write a new node among its siblings."""
    if parent.kind is Kind.RECORD or node.role == "property":
        return 0, node.get("name") if node.role else node.name, 0
    return _XML_ORDER.index(node.name) if node.name in _XML_ORDER else len(_XML_ORDER), "", node.number("id")


def _interleaved(shared: list[Slot], orders: Three[list[Slot]], ranks: dict[Slot, Rank]) -> list[Slot]:
    """The shared items, with those of one side alone after the item that they follow there, or at the end."""
    places = {item: at + 1 for at, item in enumerate(shared)}
    gaps: list[tuple[list[Slot], list[Slot]]] = [([], []) for _ in range(len(shared) + 1)]
    for side, items in enumerate((orders.mine, orders.theirs)):
        place, unseen = 0, len(shared)
        for item in items:
            if item in places:
                place, unseen = places[item], unseen - 1
            else:
                gaps[place if unseen else -1][side].append(item)
    order: list[Slot] = []
    for at, gap in enumerate(gaps):
        order += [*heapq.merge(*gap, key=lambda item: ranks[item]), *shared[at : at + 1]]
    return order


def _merge_cells(merge: Merge, layers: Three[TileLayer], subject: Subject) -> None:
    """Writes the merged cells to one side's layer. The others lose theirs, so that this one's are taken."""
    storage = layers.map(TileLayer.storage)
    store = layers.of(storage.changer)
    if storage.is_disputed:
        painted = layers.map(TileLayer.read)
        gids = {
            cell: Three(*(each.get(cell, 0) for each in painted)) for cell in painted.mine | painted.theirs
        }
        cells = {cell: each.merged for cell, each in gids.items()}
        if disputed := [cell for cell, each in gids.items() if each.is_disputed]:
            message = f"the two sides painted {named(disputed)} of {subject.name} differently"
            copy = TileLayer(deepcopy(layers.theirs.node))
            copy.write({cell: gid for cell in disputed if (gid := gids[cell].theirs)})
            places = cell_places(merge.roots.mine, disputed)
            choice = merge.ask(Clash(message, places, "mine", their_cells=copy.node))
            cells |= {cell: gids[cell].of(choice) for cell in disputed}
        cells = {cell: gid for cell, gid in cells.items() if gid}
        preferred = layers.of(layers.map(lambda layer: layer.form).changer)
        fitting = [layer for layer in (preferred, layers.mine, layers.theirs) if layer.can_hold(cells)]
        if fitting:
            store = fitting[0]
            store.write(cells)
        else:
            message = f"{subject.name} has another size on each side, and neither holds all the cells"
            store = layers.of(merge.ask(Clash(message, shown="mine")))
    for layer in layers:
        if layer is not store:
            layer.drop_storage()
