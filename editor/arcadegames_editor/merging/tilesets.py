"""Making a gid name the same tile in all three versions."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from arcadegames import limits
from arcadegames.tiled import ID_BITS

from .cells import Cell, tile_layer
from .ordering import interleaved, shared_order
from .parsing import parse
from .parts import Key, described, key_of, meaning, placed
from .state import Merge, Side, changed, other
from .syntax import Node, UnreadableError

Place = tuple[Key, Cell | None]  # A layer's cell, or a tile object
Name = tuple[str, str, str, int]  # A tileset's file, name and image, and how many before it have the same


@dataclass
class Removed:
    """A tileset that one side removed. It stays until the merge shows whether its tiles are still in use."""

    remover: Side
    node: Node
    gids: range
    is_edited: bool
    instead: dict[Place, int]  # The remover's own tiles

    def replacement(self, place: Place, gid: int) -> int:
        return self.instead.get(place, 0) if gid & ID_BITS in self.gids else gid


def share_gids(merge: Merge, folder: Path) -> list[Removed]:
    """Number the tilesets of both sides as Tiled would, and renumber every cell and tile object to match."""
    base, ours, theirs = tables = [_tilesets(root) for root in merge.versions]
    if _starts(base) == _starts(ours) == _starts(theirs):
        return []
    for root, table in ((merge.ours, ours), (merge.theirs, theirs)):
        _recognise_replacements(merge.base, base, root, table)
    gone = [name for name in base if name not in ours or name not in theirs]
    old, first, second = ([name for name in table if name not in gone] for table in tables)
    # The order means nothing to a designer, so any will serve if the sides' orders cannot be combined.
    shared = shared_order(old, [name for name in first if name in base], second) or old
    kept = list(dict.fromkeys(interleaved(shared, first, second, rank=lambda _: 0)))
    sizes = _sizes(merge, tables, folder)
    gids: dict[Name, range] = {}
    start = changed(*(min(_starts(table).values(), default=1) for table in tables))
    for name in kept + gone:
        gids[name] = range(start, start + sizes[name])
        start = gids[name].stop
    if start > ID_BITS:
        raise UnreadableError("the tilesets of the two sides have more tiles than a map can number")
    for root, table in zip(merge.versions, tables, strict=True):
        _renumber(root, table, gids)

    removed = []
    for name in gone:
        if node := ours.get(name) or theirs.get(name):
            remover: Side = "theirs" if name in ours else "ours"
            is_edited = meaning(node) != meaning(base[name])
            removed.append(Removed(remover, node, gids[name], is_edited, dict(_tiles(merge.side(remover)))))
            merge.base.holder("tilesets").discard(base[name])
    return removed


def settle_tilesets(merge: Merge, result: Node, removed: list[Removed]) -> None:
    """Carry out the removals, and list the tilesets in the order of their gids."""
    for tileset in removed:
        is_used = any(gid & ID_BITS in tileset.gids for _, gid in _tiles(result))
        if is_used or tileset.is_edited:
            reason = f"{other(tileset.remover)} {'uses' if is_used else 'changed'} it"
            merge.clashes.append(f"{described(tileset.node)} was removed in {tileset.remover}, and {reason}")
            if merge.favoured != tileset.remover:
                continue
            _retile(result, tileset.replacement)
        result.holder("tilesets").discard(tileset.node)
    _sort(result)


def _sort(root: Node) -> None:
    holder = root.holder("tilesets")
    in_order = iter(sorted(root.parts("tileset"), key=lambda node: node.number("firstgid")))
    holder.children = [next(in_order) if node.role == "tileset" else node for node in holder.children]


def _tilesets(root: Node) -> dict[Name, Node]:
    table: dict[Name, Node] = {}
    for node in sorted(root.parts("tileset"), key=lambda node: node.number("firstgid")):
        image = node.child("image")
        name = node.get("source"), node.get("name"), (image.get("source") or image.value) if image else ""
        table[*name, sum(each[:3] == name for each in table)] = node
    return table


def _starts(table: dict[Name, Node]) -> dict[Name, int]:
    return {name: node.number("firstgid") for name, node in table.items()}


def _locator(table: dict[Name, Node]) -> Callable[[int], tuple[Name | None, int]]:
    """A function from a gid to its tileset, and its id in that."""
    names, starts = list(table), list(_starts(table).values())

    def locate(gid: int) -> tuple[Name | None, int]:
        at = bisect_right(starts, gid & ID_BITS) - 1
        return (names[at], (gid & ID_BITS) - starts[at]) if at >= 0 else (None, 0)

    return locate


def _recognise_replacements(
    base_root: Node, base: dict[Name, Node], root: Node, table: dict[Name, Node]
) -> None:
    """Give its old name to a tileset that was renamed, or that took over another's tiles where they lay."""
    missing, added = (
        [name for name in base if name not in table],
        [name for name in table if name not in base],
    )
    if not (missing and added):
        return
    was, now = _locator(base), _locator(table)
    old = dict(_tiles(base_root))
    pairs = {(was(old[place]), now(gid)) for place, gid in _tiles(root) if place in old}
    in_place = {(before, after) for (before, old_id), (after, new_id) in pairs if old_id == new_id}
    repainted = {before for (before, old_id), (after, new_id) in pairs if old_id != new_id and after in added}
    renamed = {}
    for new in added:
        for name in missing:
            is_akin = any(mine and mine == yours for mine, yours in zip(name[1:3], new[1:3], strict=True))
            if is_akin or ((name, new) in in_place and name not in repainted):
                renamed[new] = name
                missing.remove(name)
                break
    entries = [(renamed.get(name, name), node) for name, node in table.items()]
    table.clear()
    table.update(entries)


def _sizes(merge: Merge, tables: list[dict[Name, Node]], folder: Path) -> dict[Name, int]:
    """How many gids each tileset needs.

    The next tileset's first gid tells that. Git may not have checked out the last one's file yet, but room
    for the tiles in use is enough.
    """
    spans = [
        {name: end - start for (name, start), (_, end) in pairwise(_starts(table).items())}
        for table in tables
    ]
    sizes = {}
    for name in tables[0] | tables[1] | tables[2]:
        old = spans[0].get(name)
        new = [span[name] for span in spans[1:] if span.get(name, old) != old]
        nodes = [table[name] for table in tables if name in table]
        sizes[name] = max(new, default=old) or max(_tile_count(node, folder) for node in nodes)
    for root, table in zip(merge.versions, tables, strict=True):
        for used, tile_id in map(_locator(table), {gid for _, gid in _tiles(root)}):
            if used:
                sizes[used] = max(sizes[used], tile_id + 1)
    return sizes


def _tile_count(tileset: Node, folder: Path) -> int:
    with suppress(OSError, ValueError, UnreadableError):
        path = folder / tileset.get("source")
        if path.is_file() and path.stat().st_size <= limits.FILE_BYTES:
            tileset = parse(path.read_bytes()).root
        return max(1, tileset.number("tilecount"), *(tile.number("id") + 1 for tile in tileset.parts("tile")))
    return 1


def _renumber(root: Node, table: dict[Name, Node], gids: dict[Name, range]) -> None:
    if all(start == gids[name].start for name, start in _starts(table).items()):
        return
    locate = _locator(table)

    def renumbered(_: Place, gid: int) -> int:
        name, tile_id = locate(gid)
        return gid & ~ID_BITS | gids[name][tile_id] if name else gid

    _retile(root, renumbered)
    for name, node in table.items():
        node.put("firstgid", gids[name].start)
    _sort(root)


def _tiles(root: Node) -> Iterator[tuple[Place, int]]:
    for node, _ in placed(root):
        key = key_of(node)
        if layer := tile_layer(node):
            yield from (((key, cell), gid) for cell, gid in layer.read().items())
        elif node.number("gid"):
            yield (key, None), node.number("gid")


def _retile(root: Node, new_gid: Callable[[Place, int], int]) -> None:
    """Change every gid. A tile object that is left with none is removed."""
    for each in list(placed(root)):
        key = key_of(each.node)
        if layer := tile_layer(each.node):
            old = layer.read()
            new = {cell: tile for cell, gid in old.items() if (tile := new_gid((key, cell), gid))}
            if new != old:
                layer.write(new)
        elif each.node.number("gid"):
            each.node.put("gid", new_gid((key, None), each.node.number("gid")))
            if not each.node.number("gid"):
                each.remove()
