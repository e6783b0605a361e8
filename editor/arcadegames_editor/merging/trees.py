"""The merge itself: node by node, and cell by cell."""

from collections.abc import Hashable
from dataclasses import replace

from arcadegames.text import quoted

from .cells import Cell, Cells, TileLayer, tile_layer
from .ordering import interleaved, shared_order
from .parts import Key, described, is_indivisible, key_of, meaning, placed
from .state import Merge, agree, changed
from .syntax import Kind, Node

MOST_CELLS_NAMED = 8

_LAYOUT = ("comma", "lead", "head", "opener", "closer", "bare")
# Tiled leaves these out when they are empty, so adding or removing one means nothing in itself.
_OPTIONAL = ("properties", "editorsettings")
# These only hold other things, and a designer does not know them by name.
_WRAPPERS = (*_OPTIONAL, "file", "layers", "objects", "tilesets", "tiles", "data", "value")
# If both sides add one of these, what they put in it is merged. Anything else has to be the same.
_CONTAINERS = (*_WRAPPERS, "map", "layer", "tileset", "tile")
# The order in which Tiled writes XML. It needs the tilesets before the layers.
_XML_ORDER = (
    *("id", "template", "name", "type", "class", "gid", "x", "y", "width", "height", "rotation", "visible"),
    *("locked", "opacity", "tintcolor", "offsetx", "offsety", "editorsettings", "properties", "tileset"),
)

Slot = tuple[Key, int]  # Siblings that share a key are told apart by counting.


def merge_node(merge: Merge, base: Node | None, ours: Node, theirs: Node, owner: str = "") -> Node:
    """A node that both sides have. `owner` names what it belongs to, for messages."""
    if agree(base, ours, theirs):
        return theirs if ours == base else ours
    if _is_taken_whole(merge, base, ours, theirs):
        return _choose(merge, [base] if base else [], [ours], [theirs], owner)[0]
    base = base or replace(ours, children=[])
    if ours.role in ("map", "layer", "object", "tileset"):
        owner = described(ours)
    elif ours.name not in _WRAPPERS:
        owner = f"{described(ours)} of {owner}"
    if (our_layer := tile_layer(ours)) and (their_layer := tile_layer(theirs)):
        _merge_cells(merge, TileLayer(base), our_layer, their_layer, owner)
    node = replace(ours, children=_merge_children(merge, base, ours, theirs, owner))
    for name in _LAYOUT:
        old, mine, yours = (getattr(version, name) for version in (base, ours, theirs))
        setattr(node, name, changed(old, mine, yours) or mine or yours)
    return node


def _is_taken_whole(merge: Merge, base: Node | None, ours: Node, theirs: Node) -> bool:
    versions = [node for node in (base, ours, theirs) if node]
    return (
        any(map(is_indivisible, versions))
        or len({(node.kind, node.role and node.head) for node in versions}) > 1
        or (base is None and ours.name not in _CONTAINERS)
        or key_of(ours) in merge.doubtful
    )


def _merge_children(merge: Merge, base: Node, ours: Node, theirs: Node, owner: str) -> list[Node]:
    groups = [_grouped(node) for node in (base, ours, theirs)]
    merged: dict[Slot, Node] = {}
    for key in groups[1] | groups[2]:
        old, mine, yours = (group.get(key, []) for group in groups)
        if len(mine) == len(yours) == 1 and len(old) <= 1:
            nodes = [merge_node(merge, old[0] if old else None, mine[0], yours[0], owner)]
        elif key[0] in _OPTIONAL and len(old) == len(mine + yours) == 1 and not old[0].is_leaf:
            empty = [replace(old[0], children=[])]
            node = merge_node(merge, old[0], (mine or empty)[0], (yours or empty)[0], owner)
            nodes = [node] if node.children else []
        else:
            nodes = _choose(merge, old, mine, yours, owner)
        merged.update(((key, at), node) for at, node in enumerate(nodes))

    was, first, second = (
        [slot for slot in slots(node.children) if slot in merged] for node in (base, ours, theirs)
    )
    shared = shared_order(was, first, second)
    if shared is None:
        in_both = set(first) & set(second)
        orders = [[slot for slot in each if slot in in_both] for each in (first, second)]
        drawn = [[slot for slot in each if not _is_unordered(merged[slot], ours)] for each in orders]
        shared = orders[0]
        if drawn[0] != drawn[1]:
            shared = merge.clash(f"{owner}: the two sides put its contents in different orders", *orders)
    return [
        merged[slot] for slot in interleaved(shared, first, second, lambda slot: _rank(merged[slot], ours))
    ]


def _grouped(node: Node) -> dict[Key, list[Node]]:
    groups: dict[Key, list[Node]] = {}
    for child in node.children:
        groups.setdefault(key_of(child), []).append(child)
    return groups


def slots(nodes: list[Node]) -> list[Slot]:
    counts: dict[Key, int] = {}
    found = []
    for key in map(key_of, nodes):
        counts[key] = counts.get(key, -1) + 1
        found.append((key, counts[key]))
    return found


def _is_unordered(node: Node, parent: Node) -> bool:
    return parent.kind is Kind.RECORD or node.kind is Kind.ATTRIBUTE or node.role in ("property", "tileset")


def _rank(node: Node, parent: Node) -> tuple[int, str]:
    """Where Tiled would write a node among its siblings."""
    if parent.kind is Kind.RECORD:
        return 0, node.name
    if node.role == "property":
        return 0, node.get("name")
    return _XML_ORDER.index(node.name) if node.name in _XML_ORDER else len(_XML_ORDER), ""


def _choose(merge: Merge, base: list[Node], ours: list[Node], theirs: list[Node], owner: str) -> list[Node]:
    """One side's version of something that is absent somewhere, or that cannot be taken apart."""
    if not base and not (ours and theirs):
        return ours or theirs
    node = (ours or theirs)[0]
    subject = (
        described(node) if node.role in ("layer", "object", "tileset") else f"{described(node)} of {owner}"
    )
    meanings: list[list[Hashable]] = [list(map(meaning, nodes)) for nodes in (base, ours, theirs)]
    if ours and theirs:
        if agree(*meanings):
            return theirs if meanings[1] == meanings[0] and meanings[2] != meanings[0] else ours
        mine, yours = _shown(ours), _shown(theirs)
        if mine and yours and mine != yours:
            return merge.clash(f"{subject} is {mine} in ours and {yours} in theirs", ours, theirs)
        return merge.clash(
            f"{subject} was {'changed' if base else 'added'} differently by each side", ours, theirs
        )
    keeper, deleter = ("ours", "theirs") if ours else ("theirs", "ours")
    if not agree(*meanings):
        return merge.clash(f"{subject} was deleted in {deleter} and changed in {keeper}", ours, theirs)
    for each in (node, *(inner for inner, _ in placed(node))):
        if key_of(each) in merge.referred_to:
            message = (
                f"{described(each)} was deleted in {deleter}, and a property in {keeper} now refers to it"
            )
            return merge.clash(message, ours, theirs)
    return []


def _shown(nodes: list[Node]) -> str:
    """A plain value, if that is what these are."""
    leaf = nodes[0] if nodes[0].is_leaf else nodes[0].child("value") or nodes[0].child("#text")
    return quoted(leaf.value) if len(nodes) == 1 and leaf and leaf.is_leaf else ""


def _merge_cells(merge: Merge, base: TileLayer, ours: TileLayer, theirs: TileLayer, owner: str) -> None:
    """Write the merged cells to one side's layer. The others lose theirs, so that this one's are taken."""
    layers = (base, ours, theirs)
    if agree(*(layer.storage() for layer in layers)):
        store = theirs if ours.storage() == base.storage() else ours
    else:
        old, mine, yours = (layer.read() for layer in layers)
        cells = _merged_cells(merge, old, mine, yours, owner)
        forms = [(layer.encoding, layer.size) for layer in layers]
        if not agree(*(layer.encoding for layer in layers)):
            merge.notes.append("the two sides chose different tile layer formats, and ours is used")
        prefers_theirs = forms[1] == forms[0] != forms[2] or (forms[1] == forms[2] and cells == yours != mine)
        fitting = [
            layer for layer in ((theirs, ours) if prefers_theirs else (ours, theirs)) if layer.can_hold(cells)
        ]
        if fitting:
            store = fitting[0]
            store.write(cells)
        else:
            store = merge.clash(
                f"{owner} has another size on each side, and neither holds all the cells", ours, theirs
            )
    for layer in layers:
        if layer is not store:
            layer.drop_storage()


def _merged_cells(merge: Merge, base: Cells, ours: Cells, theirs: Cells, owner: str) -> Cells:
    cells, disputed = dict(ours), []
    for cell in {cell for cell, _ in theirs.items() ^ base.items()}:
        if agree(base.get(cell), ours.get(cell), theirs.get(cell)):
            cells[cell] = theirs.get(cell, 0)
        else:
            disputed.append(cell)
    if disputed:
        winner = merge.clash(f"{owner}: the two sides painted {named(disputed)} differently", ours, theirs)
        cells.update((cell, winner.get(cell, 0)) for cell in disputed)
    return {cell: gid for cell, gid in cells.items() if gid}


def named(cells: list[Cell]) -> str:
    """Cells as Tiled's status bar shows them: column and row, from 0."""
    first = sorted(cells, key=lambda cell: cell[::-1])[:MOST_CELLS_NAMED]
    more = f" and {len(cells) - len(first):,} more" if len(cells) > len(first) else ""
    return f"{'cell' if len(cells) == 1 else 'cells'} {', '.join(map(str, first))}{more}"
