"""Objects that were moved to another layer, and layers that were moved to another group."""

from .parts import Key, Placed, described, index, key_of
from .state import Merge, Side, agree
from .syntax import Kind, Node
from .trees import merge_node

Index = dict[Key, Placed]


def settle_moves(merge: Merge) -> None:
    """Merge each moved part where it ends up. The other versions lose it, so that it counts as added."""
    base, ours, theirs = indexes = [index(version) for version in merge.versions]
    sides: dict[Side, Index] = {"ours": ours, "theirs": theirs}
    winners: dict[Key, Side] = {}

    def dispute(key: Key) -> None:
        mine, yours = (
            f"in {described(side[key].parent)}" if key in side else "deleted" for side in (ours, theirs)
        )
        merge.clashes.append(f"{described(base[key].node)} is {mine} in ours and {yours} in theirs")
        winners[key] = merge.favoured

    undisputed = []
    for key in base:
        parents = [key_of(each[key].parent) if key in each else None for each in indexes]
        if len(set(parents) - {None}) == 1:
            continue
        if agree(*parents):
            winners[key] = "theirs" if parents[1] == parents[0] else "ours"
            undisputed.append(key)
        else:
            dispute(key)

    def is_stranded(key: Key) -> bool:
        """Whether it went into something that was deleted, or two groups went into each other."""
        seen = set()
        while key not in seen:
            seen.add(key)
            if key in base and not (key in ours and key in theirs):
                return True
            home = sides[winners[key]].get(key) if key in winners else ours.get(key) or theirs.get(key)
            if home is None:
                return False
            key = key_of(home.parent)
        return True

    while stranded := list(filter(is_stranded, undisputed)):
        for key in stranded:
            undisputed.remove(key)
            dispute(key)

    for key, winner in winners.items():
        for each in indexes:
            if key in each and each is not sides[winner]:
                each[key].remove()
    for key, winner in winners.items():
        if key in ours and key in theirs:
            node = sides[winner][key].node
            versions = base[key].node, ours[key].node, theirs[key].node
            for version in versions:
                _indent(version, node.lead)
            merged = merge_node(merge, *versions)
            node.opener, node.closer, node.children = merged.opener, merged.closer, merged.children


def _indent(root: Node, lead: str) -> None:
    """Indent a node, and all that is in it, as if it followed `lead`."""
    old = root.lead
    if old != lead and old.startswith("\n") and lead.startswith("\n"):
        for node in root.walk():
            node.lead, node.head, node.closer = (
                each.replace(old, lead) for each in (node.lead, node.head, node.closer)
            )
            # Of text, Tiled indents only cells: a list in JSON, and <tile> elements.
            if node.text.lstrip().startswith("[" if node.kind is Kind.SCALAR else "<tile"):
                node.text = node.text.replace(old, lead)
