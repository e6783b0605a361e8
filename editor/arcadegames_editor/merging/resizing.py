"""Giving all three versions one size.

A file does not say which edges a resize moved, so that is worked out from where the tiles and objects went.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from arcadegames import limits

from .cells import Box, Cell, Cells
from .parts import Key, described, key_of, objects, tile_layers
from .state import SIDES, Merge, agree, changed, other
from .syntax import Kind, Node, UnreadableError
from .trees import named

MOST_PAIRS = 1_000_000  # Of like tiles, compared to find the anchor


@dataclass
class Contents:
    size: tuple[int, int] | None  # None for an infinite map
    cells: dict[Key, Cells]
    positions: dict[Key, tuple[float, float]]  # Of the objects, in cells

    def rearranges(self, base: "Contents") -> bool:
        """Whether any cell was painted or erased, or any object added or moved."""
        is_painted = any(cells != base.cells.get(key, {}) for key, cells in self.cells.items())
        return is_painted or not self.positions.items() <= base.positions.items()


def share_size(merge: Merge) -> None:
    sizes = [_size(root) for root in merge.versions]
    if sizes[1] == sizes[2] and (sizes[0] == sizes[1] or not merge.base.children):
        return
    base, ours, theirs = contents = [_contents(root) for root in merge.versions]
    both_rearranged = all(
        side.rearranges(base) or side.size not in (base.size, None) for side in (ours, theirs)
    )
    if not (base.size and ours.size and theirs.size):
        if both_rearranged or not merge.base.children:
            _give_up(merge, "only one side's map is infinite")
        return
    frames = [Box(0, 0, *base.size)]
    for side, name, size in ((ours, "ours", ours.size), (theirs, "theirs", theirs.size)):
        origin = _origin(base, side) if size != base.size else (0, 0)
        if origin != (0, 0) and merge.base.get("orientation") not in ("orthogonal", ""):
            origin = None
        if both_rearranged and size != base.size:
            if origin is None:
                _give_up(merge, f"{name} resized the map, and its contents do not show at which edges")
                return
            anchor = f"the old top left cell is now cell ({-origin[0]}, {-origin[1]})"
            merge.notes.append(f"{name} resized the map to {size[0]}×{size[1]}; by its contents, {anchor}")
        frames.append(Box(*(origin or (0, 0)), *size))
    target = _merged_frame(merge, contents, frames)
    layers = max(len(each.cells) for each in contents)
    if min(target.width, target.height) < 1 or target.width * target.height * layers > limits.CELLS:
        raise UnreadableError(f"the merged map would be {target.width}×{target.height}, which cannot be read")
    for root, frame in zip(merge.versions, frames, strict=True):
        if frame != target:
            _reframe(root, frame, target, base)


def _size(root: Node) -> tuple[int, int] | None:
    return None if root.get("infinite") in ("1", "true") else (root.number("width"), root.number("height"))


def _contents(root: Node) -> Contents:
    width, height = root.number("tilewidth") or 1, root.number("tileheight") or 1
    return Contents(
        _size(root),
        {key_of(layer.node): layer.read() for layer in tile_layers(root)},
        {key_of(node): (node.real("x") / width, node.real("y") / height) for node in objects(root)},
    )


def _give_up(merge: Merge, reason: str) -> None:
    """Leave the layers and the size to the favoured side alone."""
    merge.clashes.append(f"{reason}, so the layers cannot be lined up; keep the same side throughout them")
    for root in (merge.base, merge.side(other(merge.favoured))):
        root.holder("layers").discard(*root.parts("layer"))
        root.discard(*(node for node in root.children if node.name in ("width", "height", "infinite")))


def _origin(base: Contents, side: Contents) -> Cell | None:
    """Which of the base's cells is the side's top left one, if its tiles and its objects agree on that."""
    verdicts = []
    for votes, most in (_tile_votes(base, side), _object_votes(base, side)):
        best = max(votes.values(), default=0)
        if best and best * 2 >= most:
            verdicts.append({cell for cell, count in votes.items() if count == best})
    if not verdicts:
        return None if any(base.cells.values()) else (0, 0)
    origins = set.intersection(*verdicts)
    if (0, 0) in origins:  # Tiled's default
        return 0, 0
    return origins.pop() if len(origins) == 1 else None


def _tile_votes(base: Contents, side: Contents) -> tuple[Counter[Cell], int]:
    """How many tiles each origin would leave in place, and the most that any could. Rare tiles tell most."""
    places: dict[tuple[Key, int], tuple[list[Cell], list[Cell]]] = {}
    for at, contents in enumerate((base, side)):
        for key, cells in contents.cells.items():
            for cell, gid in cells.items():
                places.setdefault((key, gid), ([], []))[at].append(cell)
    votes: Counter[Cell] = Counter()
    most = pairs = 0
    for old, new in sorted(places.values(), key=lambda both: len(both[0]) * len(both[1])):
        pairs += len(old) * len(new)
        if pairs > MOST_PAIRS:
            break
        votes.update((was[0] - now[0], was[1] - now[1]) for was, now in product(old, new))
        most += min(len(old), len(new))
    return votes, most


def _object_votes(base: Contents, side: Contents) -> tuple[Counter[Cell], int]:
    shared = [(was, side.positions[key]) for key, was in base.positions.items() if key in side.positions]
    moves = [(round(was[0] - now[0], 2), round(was[1] - now[1], 2)) for was, now in shared]
    return Counter((int(x), int(y)) for x, y in moves if x.is_integer() and y.is_integer()), len(shared)


def _merged_frame(merge: Merge, contents: list[Contents], frames: list[Box]) -> Box:
    """The merged map's place and size, in the base's cells."""
    _, ours, theirs = frames
    across, down = [(box.x, box.width) for box in frames], [(box.y, box.height) for box in frames]
    advice = "keep the same side throughout the map"
    if not (agree(*across) and agree(*down)):
        sizes = f"{ours.width}×{ours.height} in ours and {theirs.width}×{theirs.height} in theirs"
        return merge.clash(f"the map was resized differently, to {sizes}; {advice}", ours, theirs)
    (x, width), (y, height) = changed(*across), changed(*down)
    target = merged = Box(x, y, width, height)
    for side, own, frame in zip(SIDES, contents[1:], frames[1:], strict=True):
        for layer in tile_layers(merge.side(side)):
            key = key_of(layer.node)
            painted = (
                _shifted(own.cells[key], frame.x, frame.y).items() - contents[0].cells.get(key, {}).items()
            )
            if lost := [(x - frame.x, y - frame.y) for (x, y), _ in painted if not merged.holds((x, y))]:
                message = f"{side} painted {named(lost)}, which {other(side)} cut off by resizing the map"
                target = merge.clash(f"{described(layer.node)}: {message}; {advice}", ours, theirs)
    return target


def _shifted(cells: Cells, right: int, down: int) -> Cells:
    return {(x + right, y + down): gid for (x, y), gid in cells.items()}


def _reframe(root: Node, frame: Box, target: Box, base: Contents) -> None:
    root.put("width", target.width)
    root.put("height", target.height)
    for layer in tile_layers(root):
        # What this side cut off, it did not erase.
        cells = {
            cell: gid for cell, gid in base.cells.get(key_of(layer.node), {}).items() if not frame.holds(cell)
        }
        cells |= _shifted(layer.read(), frame.x, frame.y)
        inside = {cell: gid for cell, gid in cells.items() if target.holds(cell)}
        layer.write(_shifted(inside, -target.x, -target.y), (target.width, target.height))
    digits = 6 if root.kind is Kind.ELEMENT else 15  # As Tiled rounds
    for name, cells_moved, step in (
        ("x", frame.x - target.x, "tilewidth"),
        ("y", frame.y - target.y, "tileheight"),
    ):
        for node in objects(root) if cells_moved else ():
            node.put(name, f"{node.real(name) + cells_moved * root.number(step):.{digits}g}")
