"""A three-way merge of Tiled maps.

A merge makes a whole draft of the map, in which ours wins every clash. If there was one, it makes a second in
which theirs wins, and marks where the two differ. So either side's lines make a map that opens.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arcadegames import limits

from .ids import share_ids
from .markers import with_markers
from .moves import settle_moves
from .parsing import File, parse
from .parts import placed, tile_layers
from .resizing import share_size
from .state import Merge, Side, agree, changed
from .syntax import Kind, Node, UnreadableError
from .tilesets import settle_tilesets, share_gids
from .trees import merge_node

__all__ = ["Merged", "UnreadableError", "merge_maps"]


class Merged(NamedTuple):
    content: bytes
    clashes: list[str]
    notes: list[str]


def merge_maps(base: bytes, ours: bytes, theirs: bytes, folder: Path) -> Merged:
    """The base is empty if both sides added the file. `folder` is where the tilesets' paths start."""
    files = _read_all(base, ours, theirs)
    draft, merge = _draft(files, "ours", folder)
    text, clashes = draft.body(), merge.clashes
    if clashes:
        second_draft, second = _draft(_read_all(base, ours, theirs), "theirs", folder)
        text, clashes = with_markers(draft, second_draft), clashes + second.clashes
    newline, bom = changed(*(file.newline for file in files)), changed(*(file.bom for file in files))
    content = bom + text.replace("\n", newline).encode()
    return Merged(content, list(dict.fromkeys(clashes)), list(dict.fromkeys(merge.notes)))


def _draft(files: list[File], favoured: Side, folder: Path) -> tuple[Node, Merge]:
    base, ours, theirs = files
    merge = Merge(base.root, ours.root, theirs.root, favoured)
    removed = share_gids(merge, folder)
    share_size(merge)
    share_ids(merge)
    _take_highest(merge, "nextlayerid", "nextobjectid", "version", "tiledversion")
    settle_moves(merge)
    tree = merge_node(merge, base.tree, ours.tree, theirs.tree)
    settle_tilesets(merge, next(node for node in tree.children if node.role == "map"), removed)
    return tree, merge


def _take_highest(merge: Merge, *names: str) -> None:
    for name in names:
        ours, theirs = merge.ours.child(name), merge.theirs.child(name)
        values = [root.get(name) for root in merge.versions]
        if ours and theirs and all(values[1:]) and not agree(*values):
            ours.text = theirs.text = max(
                ours.text, theirs.text, key=lambda text: list(map(float, re.findall(r"\d+", text)))
            )


def _read_all(base: bytes, ours: bytes, theirs: bytes) -> list[File]:
    sides = [_read(ours, "our version"), _read(theirs, "their version")]
    if base.strip():
        files = [_read(base, "the common ancestor"), *sides]
    else:
        root = replace(sides[0].root, children=[])
        files = [replace(sides[0], tree=replace(sides[0].tree, children=[root]), root=root), *sides]
    if len({file.root.kind for file in files}) > 1:
        raise UnreadableError("the versions are not all TMX or all JSON")
    return files


def _read(content: bytes, which: str) -> File:
    try:
        file = parse(content)
        _check(file.root)
    except UnreadableError as error:
        raise UnreadableError(f"{which} cannot be read: {error}") from None
    return file


def _check(root: Node) -> None:
    """Meet now, while it is known which file has it, any fault that would stop the merge later."""
    layers = root.child("layers")
    is_json_map = layers and layers.kind is Kind.LIST and root.get("type") in ("map", "")
    if root.role != "map" or not (root.kind is Kind.ELEMENT or is_json_map):
        raise UnreadableError("it is not a Tiled map")
    for node in (root, *root.parts("tileset"), *(node for node, _ in placed(root))):
        for name in ("id", "gid", "firstgid", "nextlayerid", "nextobjectid"):
            if not 0 <= node.number(name) < 1 << 32:
                raise UnreadableError(f"the {name} of one {node.name} is out of range")
    cells = 0
    for layer in tile_layers(root):
        for box, block in layer.blocks():
            if min(box.width, box.height) < 0:
                raise UnreadableError("a layer has a negative size")
            cells += box.width * box.height
            if cells > limits.CELLS:
                raise UnreadableError(f"it has over {limits.CELLS:,} cells")
            layer.gids(box, block)
