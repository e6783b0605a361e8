"""Giving all three versions one size.

A file does not say which edges a resize moved, so that is worked out from where the tiles and objects went.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

from arcadegames import limits
from arcadegames.tiled import unreadable

from .cells import Box, Cell, Cells, around
from .parts import Key, Point, cell_places, key_of, named, placed, tile_layers
from .state import SIDES, Clash, Merge, Three
from .syntax import Node


class Contents(NamedTuple):
    size: tuple[int, int]
    cells: dict[Key, Cells]
    positions: dict[Key, Point]  # Of the objects and image layers, in cells

    def placed_since(self, base: "Contents", origin: Cell) -> list[Cell]:
        """The base's cells in which something was painted, added or put. `origin` is this one's top left."""
        left, top = origin
        found: list[Cell] = []
        for key, cells in self.cells.items():
            painted = _shifted(cells, left, top).items() - base.cells.get(key, {}).items()
            found += (cell for cell, _ in painted)
        for key, (x, y) in self.positions.items():
            if base.positions.get(key) != (x + left, y + top):
                found.append((int(x + left), int(y + top)))
        return found


def share_size(merge: Merge) -> None:
    grids = merge.roots.map(lambda root: list(map(root.get, ("tilewidth", "tileheight", "orientation"))))
    sizes = merge.roots.map(_size)
    if not merge.roots.base.children or (len(set(sizes)) == 1 and grids.mine == grids.theirs):
        return
    contents = merge.roots.map(_contents)
    base, mine, theirs = zip(contents, sizes, grids, strict=True)
    needs_care = base not in (mine, theirs)
    if grids.mine != grids.theirs or None in sizes:
        has_shifted = sizes.mine != sizes.theirs and not set(sizes) <= {sizes.base, None}
        if needs_care and (grids.mine != grids.theirs or has_shifted):
            message = "the maps differ in tile size, orientation or being infinite, so they may not line up"
            merge.ask_about_whole(merge.roots, Clash(message), apart_from="properties")
        return
    frames = {}
    for side in SIDES:
        origin = (0, 0) if sizes.of(side) == sizes.base else _origin(contents.base, contents.of(side))
        if origin is None and needs_care:
            message = f"{side} resized the map, and its contents do not show at which edges"
            if merge.ask_about_whole(merge.roots, Clash(message), apart_from="properties") != "both":
                return
        frames[side] = Box(*(origin or (0, 0)), *contents.of(side).size)
    boxes = Three(Box(0, 0, *contents.base.size), frames["mine"], frames["theirs"])
    target = _merged_frame(merge, contents, boxes)
    if target.width * target.height * max(len(each.cells) for each in contents) > limits.CELLS:
        raise unreadable(f"the merged map would have over {limits.CELLS:,} cells")
    for root, frame in zip(merge.roots, boxes, strict=True):
        if frame != target:
            _reframe(root, frame, target, contents.base)


def _size(root: Node) -> tuple[int, int] | None:
    return None if root.get("infinite") in ("1", "true") else (root.number("width"), root.number("height"))


def _movable(root: Node) -> list[tuple[Node, str, str]]:
    """What Tiled shifts in a resize, apart from cells, each with the names of its coordinates."""
    objects = [(node, "x", "y") for node, _ in placed(root, "object")]
    return objects + [
        (node, "offsetx", "offsety") for node, _ in placed(root, "layer") if node.child("image")
    ]


def _contents(root: Node) -> Contents:
    width, height = root.real("tilewidth") or 1, root.real("tileheight") or 1
    return Contents(
        (root.number("width"), root.number("height")),
        {key: layer.read() for key, layer in tile_layers(root).items()},
        {key_of(node): (node.real(x) / width, node.real(y) / height) for node, x, y in _movable(root)},
    )


def _origin(base: Contents, side: Contents) -> Cell | None:
    """Which of the base's cells is the side's top left one, if most tiles and objects agree on just one."""
    pairs = [(was, side.positions[key]) for key, was in base.positions.items() if key in side.positions]
    moves = Counter((round(was[0] - now[0], 2), round(was[1] - now[1], 2)) for was, now in pairs)
    if len(pairs) > 1:
        candidates = [
            (int(x), int(y))
            for (x, y), count in moves.items()
            if 2 * count > len(pairs) and x % 1 == y % 1 == 0
        ]
    else:
        columns, rows = (old - new for old, new in zip(base.size, side.size, strict=True))
        candidates = list(product({0, columns // 2, columns}, {0, rows // 2, rows}))

    def share_in_place(origin: Cell) -> float:
        frame = Box(*origin, *side.size)
        matches = [
            side.cells[key].get((x - frame.x, y - frame.y)) == gid
            for key in base.cells.keys() & side.cells.keys()
            for (x, y), gid in base.cells[key].items()
            if frame.holds((x, y))
        ]
        return sum(matches) / len(matches) if matches else 1

    shares = {origin: share_in_place(origin) for origin in (*candidates, (0, 0))}
    best = [origin for origin in candidates if shares[origin] == max(shares.values()) > 0.5]
    return best[0] if len(best) == 1 else None


def _merged_frame(merge: Merge, contents: Three[Contents], frames: Three[Box]) -> Box:
    """The merged map's place and size, in the base's cells."""
    across, down = frames.map(lambda box: (box.x, box.width)), frames.map(lambda box: (box.y, box.height))
    target = Box(across.merged[0], down.merged[0], across.merged[1], down.merged[1])
    both, clash = around(frames[1:]), None
    for side, other in SIDES.items():
        own = frames.of(side)
        placed_cells = contents.of(side).placed_since(contents.base, (own.x, own.y))
        if lost := [cell for cell in placed_cells if own.holds(cell) and not target.holds(cell)]:
            places = cell_places(merge.roots.mine, ((x - both.x, y - both.y) for x, y in lost))
            message = f"{side} put something in {named(lost)}, which {other} cut off by resizing the map"
            clash = Clash(message, places)
    if across.is_disputed or down.is_disputed:
        mine, theirs = (f"{box.width}×{box.height}" for box in frames[1:])
        clash = Clash(f"the map was resized differently, to {mine} in mine and {theirs} in theirs")
    if not clash:
        return target
    choice = merge.ask(clash)
    return both if choice == "both" else frames.of(choice)


def _shifted(cells: Cells, right: int, down: int) -> Cells:
    return {(x + right, y + down): gid for (x, y), gid in cells.items()}


def _reframe(root: Node, frame: Box, target: Box, base: Contents) -> None:
    root.put("width", target.width)
    root.put("height", target.height)
    for key, layer in tile_layers(root).items():
        # What this side cut off, it did not erase.
        cells = {cell: gid for cell, gid in base.cells.get(key, {}).items() if not frame.holds(cell)}
        cells |= _shifted(layer.read(), frame.x, frame.y)
        inside = {cell: gid for cell, gid in cells.items() if target.holds(cell)}
        layer.write(_shifted(inside, -target.x, -target.y), (target.width, target.height))
    right = (frame.x - target.x) * root.real("tilewidth")
    down = (frame.y - target.y) * root.real("tileheight")
    for node, x, y in _movable(root):
        for name, step in ((x, right), (y, down)):
            if step:
                node.put(name, node.real(name) + step)
