"""A three-way merge of Tiled maps and tilesets. Whoever calls it decides each clash."""

from arcadegames import limits
from arcadegames.text import version_order
from arcadegames.tiled import unreadable

from .ids import Identities, number_as_tiled
from .moves import follow_moves_and_deletions
from .parsing import File, parse
from .parts import LinkedFiles, key_of, links, tile_layers
from .paths import share_paths
from .resizing import share_size
from .state import SIDES, Choose, Clash, Merge, Past, Three
from .syntax import Kind
from .tilesets import ask_about_tilesets, share_gids, share_tile_ids, sort_tilesets
from .trees import merge_node


def read(content: bytes) -> File:
    """Raises MapError unless this is a map or a tileset."""
    file = parse(content)
    root = file.root
    is_json_map = root.child("layers") and root.child("tilewidth")
    if not (root.role == "tileset" or (root.role == "map" and (root.kind is Kind.ELEMENT or is_json_map))):
        raise unreadable("it is not a Tiled map or tileset")
    boxes = [box for layer in tile_layers(root).values() for box, _ in layer.blocks()]
    if sum(abs(box.width * box.height) for box in boxes) > limits.CELLS:
        raise unreadable(f"it has over {limits.CELLS:,} cells")
    return file


def draft(
    versions: Three[bytes], linked: LinkedFiles, past: Past, choose: Choose, *, is_ancestor: bool = False
) -> tuple[File, Merge]:
    """Merges the versions, with `choose` deciding each clash. The base is empty if there is no ancestor."""
    files = Three(read(versions.base or versions.mine), read(versions.mine), read(versions.theirs))
    if len({(file.root.kind, file.root.role) for file in files}) > 1:
        raise unreadable("the versions are not all of one format")
    merge = Merge(files.map(lambda file: file.root), linked, past, choose, is_ancestor)
    if not versions.base:
        merge.roots.base.children = []
    if versions.is_disputed:
        _line_up(merge)
    tree = merge_node(merge, files.map(lambda file: file.tree))
    merged = File(tree, files.map(lambda file: file.newline).merged)
    sort_tilesets(merged.root)
    return merged, merge


def _line_up(merge: Merge) -> None:
    """Changes the versions until a path, a gid, a position and an id mean the same in all three."""
    if not merge.roots.base.children:
        message = "the two files have no common ancestor, so what one side has, the other may have deleted"
        merge.ask_about_whole(merge.roots, Clash(message))
    for role in ("layer", "object"):
        number_as_tiled(merge, role)
    base_text = merge.roots.base.written()
    share_paths(merge)
    if merge.roots.mine.role == "tileset":
        share_tile_ids(merge, merge.roots)
    old_spans = share_gids(merge)
    share_size(merge)
    ask_about_tilesets(merge, old_spans)
    merge.is_shifted = merge.roots.base.written() != base_text
    pairs = merge.roots.map(lambda root: {(key_of(by), link.get("value")) for by, link in links(root)})
    merge.newly_linked = {side: {target for _, target in pairs.of(side) - pairs.base} for side in SIDES}
    for role in ("layer", "object"):
        Identities(merge, role).ask_about_strangers()
    layers, objects = Identities(merge, "layer"), Identities(merge, "object")
    layers.separate()
    objects.separate()
    follow_moves_and_deletions(merge, layers, objects)
    for name in ("nextlayerid", "nextobjectid", "version", "tiledversion"):
        if Three(*(root.get(name) for root in merge.roots)).is_disputed:
            fields = [field for root in merge.roots[1:] if (field := root.child(name))]
            highest = max((field.text for field in fields), key=version_order)
            for field in fields:
                field.text = highest
