"""Making a gid name the same tile in all three versions."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from arcadegames.tiled import ID_BITS

from .cells import Cell
from .parts import Key, LinkedFiles, cell_places, described, key_of, meaning, placed, places_of, tile_layers
from .state import SIDES, Clash, Merge, Side, Three
from .syntax import Node

Place = tuple[Key, Cell | None]  # A layer's cell, or a tile object
Name = tuple[str, int]  # A tileset's file or name, and how many before it have the same
COLUMNS_TRIED = range(1, 257)


class Tile(NamedTuple):
    tileset: Name
    id: int
    flips: int


class Tiling:
    """One version's tilesets, and the tile in each place."""

    def __init__(self, root: Node, base: "Tiling | None" = None) -> None:
        self.root = root
        self.gids: dict[Place, int] = {(key_of(node), None): node.number("gid") for node, _ in placed(root)}
        for key, layer in tile_layers(root).items():
            self.gids |= {(key, cell): gid for cell, gid in layer.read().items()}
        self.tilesets: dict[Name, Node] = {}
        for node in sorted(root.parts("tileset"), key=_first_gid):
            name = node.get("source") or node.get("name")
            self.tilesets[name, sum(each == name for each, _ in self.tilesets)] = node
        if base:  # A tileset that was renamed, embedded or replaced has the old one's first gid and cells.
            in_place = {tile.tileset for at, tile in base.tiles.items() if self.gids.get(at) == base.gids[at]}
            gone = {base.starts[name]: name for name in in_place - self.tilesets.keys()}
            self.tilesets = {
                name if name in base.starts else gone.get(_first_gid(node), name): node
                for name, node in self.tilesets.items()
            }
        names, starts = list(self.tilesets), list(map(_first_gid, self.tilesets.values()))
        self.starts: dict[Name, int] = dict(zip(names, starts, strict=True))
        self.spans = {name: end - self.starts[name] for name, end in zip(names, starts[1:], strict=False)}
        self.tiles: dict[Place, Tile] = {
            place: Tile(names[at], (gid & ID_BITS) - starts[at], gid & ~ID_BITS)
            for place, gid in self.gids.items()
            if (at := bisect_right(starts, gid & ID_BITS) - 1) >= 0
        }

    def size(self, name: Name, files: LinkedFiles) -> int:
        """How many gids a tileset needs. If its file is not there yet, room for the tiles in use will do."""
        in_use = (tile.id + 1 for tile in self.tiles.values() if tile.tileset == name)
        return self.spans.get(name) or max(1, files.number(self.tilesets[name], "tilecount"), *in_use)

    def write(self, starts: dict[Name, int]) -> None:
        """Stores the tiles under these first gids. A tile object that has lost its tile is removed."""
        gids = self.gids | {
            at: starts[each.tileset] + each.id | each.flips for at, each in self.tiles.items()
        }
        for key, layer in tile_layers(self.root).items():
            layer.write({cell: gids[key, cell] for cell in layer.read() if gids[key, cell]})
        for each in [each for each in placed(self.root, "object") if each.node.number("gid")]:
            each.node.put("gid", gids[key_of(each.node), None])
            if not each.node.number("gid"):
                each.remove()
        for name, node in self.tilesets.items():
            node.put("firstgid", starts[name])


def _first_gid(tileset: Node) -> int:
    return tileset.number("firstgid")


def sort_tilesets(root: Node) -> None:
    holder, in_order = root.holder("tileset"), iter(sorted(root.parts("tileset"), key=_first_gid))
    holder.children = [next(in_order) if node.role == "tileset" else node for node in holder.children]


def _tilings(merge: Merge) -> Three[Tiling]:
    base = Tiling(merge.roots.base)
    return Three(base, Tiling(merge.roots.mine, base), Tiling(merge.roots.theirs, base))


def share_gids(merge: Merge) -> Three[dict[Name, int]]:
    """Numbers the tilesets of both sides as Tiled would. Returns how many gids each took up before."""
    base, mine, theirs = tilings = _tilings(merge)
    if not base.starts == mine.starts == theirs.starts:
        leader = tilings.map(lambda each: list(each.starts)).changer
        names = list(tilings.of(leader).starts | tilings.of(SIDES[leader]).starts | base.starts)
        removed = base.starts.keys() - (mine.starts.keys() & theirs.starts.keys())
        names.sort(key=lambda name: name in removed)  # They come last, so that they leave no gap.
        sizes = [
            max(each.size(name, merge.files) for each in tilings if name in each.starts) for name in names
        ]
        for tiling in tilings:
            tiling.write(dict(zip(names, accumulate(sizes, initial=1), strict=False)))
    return tilings.map(lambda each: each.spans)


def ask_about_tilesets(merge: Merge, old_spans: Three[dict[Name, int]]) -> None:
    """The versions must have one size by now, so that their cells can be compared."""
    tilings = _tilings(merge)
    for tiling, spans in zip(tilings, old_spans, strict=True):
        tiling.spans = spans
    for name in tilings.base.tilesets:
        for side, other in SIDES.items():
            if name in tilings.of(other).tilesets:
                _ask_about_new_tiles(merge, tilings, name, side)
        if all(name in each.tilesets for each in tilings):
            share_tile_ids(merge, Three(*(each.tilesets[name] for each in tilings)))


def _ask_about_new_tiles(merge: Merge, tilings: Three[Tiling], name: Name, side: Side) -> None:
    """Asks if this side removed a tileset or changed its sheet, while the other placed tiles from it."""
    base, other = tilings.base, tilings.of(SIDES[side])
    new = {at for at, tile in other.tiles.items() if tile.tileset == name and base.tiles.get(at) != tile}
    is_removed = name not in tilings.of(side).tilesets
    if is_removed:
        is_in_doubt = bool(new) or meaning(other.tilesets[name]) != meaning(base.tilesets[name])
    else:
        changers = [each for each in SIDES if new and _has_new_columns(merge, base, tilings.of(each), name)]
        is_in_doubt = bool(new) and merge.past.new_columns.get(name[0], changers) == [side]
    if not is_in_doubt:
        return
    places = cell_places(other.root, (cell for _, cell in new if cell))
    places += places_of(*(node for node, _ in placed(other.root) if (key_of(node), None) in new))
    deed = "removed" if is_removed else "given another number of columns"
    message = f"{described(base.tilesets[name])} was {deed} in {side}, while {SIDES[side]} worked with it"
    if merge.ask(Clash(message, places, SIDES[side])) == side:
        for place in new:
            other.gids[place] = 0
            del other.tiles[place]
        other.tiles |= {place: base.tiles[place] for place in new if place in base.tiles}
        other.write(base.starts | other.starts)
        if is_removed:
            other.tilesets[name].children = base.tilesets[name].children
    elif is_removed:
        base.root.holder("tileset").discard(base.tilesets[name])  # It counts as added, and so it stays.


def _has_new_columns(merge: Merge, base: Tiling, side: Tiling, name: Name) -> bool:
    """Whether a side widened or narrowed a sheet. For a linked tileset, this goes by traces in the map."""
    old, columns = base.tilesets[name], merge.files.number(side.tilesets[name], "columns")
    if not old.get("source") or not columns:
        return bool(old.child("image")) and old.number("columns") != columns
    if name in base.spans and name in side.spans and (side.spans[name] - base.spans[name]) % columns:
        return True  # It grew, and not by whole rows.
    # Tiled renumbers a map to match a sheet, so that each tile keeps its row and its column.
    stayed = [at for at, tile in base.tiles.items() if tile.tileset == name and at in side.tiles]
    ids = Counter((base.tiles[at].id, side.tiles[at].id) for at in stayed)
    for before, after in (pair for each in COLUMNS_TRIED for pair in ((each, columns), (columns, each))):
        due = [(was, now) for was, now in ids if was >= before]
        moved = [(was, now) for was, now in due if was != now and divmod(was, before) == divmod(now, after)]
        if 2 * sum(ids[each] for each in moved) > sum(ids[each] for each in due):
            return True
    return False


def share_tile_ids(merge: Merge, tilesets: Three[Node]) -> None:
    """Asks wherever a tile's id may not mean the same on both sides of one tileset."""
    tiles = tilesets.map(lambda tileset: {tile.number("id"): tile for tile in tileset.parts("tile")})
    columns, name = tilesets.map(lambda tileset: tileset.get("columns")), described(tilesets.mine)
    if tilesets.mine.child("image"):
        if columns.mine != columns.theirs and tiles.of(SIDES[columns.changer]) != tiles.base:
            message = f"{name} has another number of columns in {columns.changer}, so its tiles have moved"
            merge.ask_about_whole(tilesets, Clash(message))
        return
    fresh = max((number for each in tiles for number in each), default=0)
    for number in sorted(tiles.mine.keys() & tiles.theirs.keys() - tiles.base.keys()):
        if len({meaning(each[number].child("image") or each[number]) for each in tiles[1:]}) == 2:
            fresh += 1
            advice = f"if both are kept, theirs becomes tile {fresh}, and must be placed again in their maps"
            choice = merge.ask(Clash(f"both sides added a tile {number} to {name}; {advice}"))
            if choice == "mine" or choice == "theirs":
                tilesets.of(SIDES[choice]).holder("tile").discard(tiles.of(SIDES[choice])[number])
            else:
                tiles.theirs[number].put("id", fresh)
    base, mine, theirs = ids = tilesets.map(lambda each: {tile.number("id") for tile in each.parts("tile")})
    for tileset in tilesets if ids.is_disputed and tilesets.mine.child("tilecount") else ():
        tileset.put("tilecount", len(mine & theirs | (mine | theirs) - base))
