"""Taking git's merge of the lines, where that settles what the merge by parts could not."""

from collections import Counter

from arcadegames.tiled import MapError
from arcadegames_editor.git import merge_lines
from arcadegames_editor.merging import read
from arcadegames_editor.merging.parts import key_of, links, placed, tile_layers
from arcadegames_editor.merging.state import Merge, Three


def merged_as_text(versions: Three[bytes], merge: Merge) -> bytes | None:
    """git's merge of the lines, if it is clean and sound, and the clashes are of a kind that it can judge."""
    if merge.is_shifted or {clash.is_about_lines for clash in merge.clashes.values()} != {True}:
        return None
    content, is_clean = merge_lines(*versions)
    try:
        is_sound = is_clean and _faults(content) <= _faults(versions.mine) | _faults(versions.theirs)
    except MapError:
        return None
    return content if is_sound else None


def _faults(content: bytes) -> set[object]:
    """The ids, fields and properties that a file has twice, and the ids that it links to and lacks."""
    root = read(content).root
    for layer in tile_layers(root).values():
        layer.read()
    ids = Counter(key_of(node) for node, _ in placed(root) if node.number("id"))
    faults: set[object] = {key for key, count in ids.items() if count > 1}
    faults |= {link.get("value") for _, link in links(root) if ("object", link.get("value")) not in ids}
    for node in root.walk():
        keys = [key_of(each) for each in node.children if each.role not in ("layer", "object")]
        faults |= {key for key, count in Counter(keys).items() if count > 1 and key[0] != "#text"}
    return faults
