"""Making an id name the same layer or object in all three versions."""

from collections.abc import Hashable, Iterator

from arcadegames.text import quoted

from .parts import Key, Placed, described, index, is_reference, key_of, meaning, placed
from .state import SIDES, Merge, Side, other
from .syntax import Kind, Node

ROLES = ("layer", "object")
_TELLING_FIELDS = ("name", "type", "class", "template")


def share_ids(merge: Merge) -> None:
    for side in SIDES:
        for role in ROLES:
            _follow_renumbering(merge, side, role)
    # A new id in a reference, or for a layer, can tell apart two additions that looked the same.
    while sum(_separate_additions(merge, role) for role in ROLES):
        pass
    old = set(_references(merge.base))
    for side in SIDES:
        merge.referred_to |= {target for _, target in set(_references(merge.side(side))) - old}


def _by_id(root: Node, role: str) -> dict[int, Placed]:
    return {int(key[1]): each for key, each in index(root).items() if key[0] == role and key[1].isdecimal()}


def _separate_additions(merge: Merge, role: str) -> int:
    """Give theirs a new id wherever the sides took one id for two things. Returns how many it gave."""
    old = {node.number("id") for node, _ in placed(merge.base) if node.role == role}
    ours, theirs = _by_id(merge.ours, role), _by_id(merge.theirs, role)

    def identity(each: Placed) -> Hashable:
        if merge.base.children:
            return key_of(each.parent), meaning(each.node)
        # With no base, the two files probably began as copies, and a difference should show as a clash.
        return key_of(each.parent), each.node.head, *map(each.node.get, _TELLING_FIELDS)

    taken = [
        id_
        for id_ in sorted(ours.keys() & theirs.keys() - old)
        if identity(ours[id_]) != identity(theirs[id_])
    ]
    _renumber(merge, merge.theirs, role, _fresh_ids(merge, "theirs", role, taken))
    return len(taken)


def _follow_renumbering(merge: Merge, side: Side, role: str) -> None:
    """Repeat in the other versions what an earlier merge renumbered on this side.

    A rebase merges commit by commit. If the first adds object 7, which has to become 8, the second
    still calls it 7.
    """
    base, mine, yours = (
        _by_id(root, role) for root in (merge.base, merge.side(side), merge.side(other(side)))
    )
    added = [each.node for id_, each in mine.items() if id_ not in base]
    if not added:
        return
    free: dict[Hashable, list[int]] = {}
    for node in added:
        free.setdefault(meaning(node, ids=False), []).append(node.number("id"))
    labels = {(name, node.get(name)) for node in added for name in _TELLING_FIELDS if node.get(name)}
    moved: dict[int, int] = {}
    for id_ in sorted(base.keys() & mine.keys(), reverse=True):
        old, new = base[id_].node, mine[id_].node
        if old == new or (was := meaning(old, ids=False)) == (now := meaning(new, ids=False)):
            continue
        if free.get(was):
            moved[id_] = free[was].pop()
            free.setdefault(now, []).append(id_)
        elif any(
            old.get(name) != new.get(name) and (name, old.get(name)) in labels for name in _TELLING_FIELDS
        ):
            merge.doubtful.add(key_of(old))  # It may have been renumbered and then edited.
    in_the_way = sorted(yours.keys() & moved.values() - base.keys())
    _renumber(merge, merge.side(other(side)), role, moved | _fresh_ids(merge, other(side), role, in_the_way))
    _renumber(merge, merge.base, role, moved)


def _fresh_ids(merge: Merge, side: Side, role: str, taken: list[int]) -> dict[int, int]:
    if not taken:
        return {}
    counter = f"next{role}id"
    used = (node.number("id") for root in merge.versions for node, _ in placed(root) if node.role == role)
    first = max(max(used) + 1, *(root.number(counter) for root in merge.versions))
    fresh = {id_: first + at for at, id_ in enumerate(taken)}
    merge.side(side).put(counter, first + len(fresh))
    parts = _by_id(merge.side(side), role)
    merge.notes += (
        f"both sides took {role} id {old}, so {described(parts[old].node)} of {side} now has id {new}"
        for old, new in fresh.items()
    )
    return fresh


def _renumber(merge: Merge, root: Node, role: str, ids: dict[int, int]) -> None:
    if not ids:
        return
    if role == "object":
        _mend_references(merge, root, ids)
    for node, _ in placed(root):
        if node.role == role and node.number("id") in ids:
            node.put("id", ids[node.number("id")])


def _mend_references(merge: Merge, root: Node, ids: dict[int, int]) -> None:
    for _, node in _property_nodes(root):
        if is_reference(node) and node.number("value") in ids:
            node.put("value", ids[node.number("value")])
    old = {(key_of(owner), member.name, member.text) for owner, member in _untyped_members(merge.base)}
    for owner, member in _untyped_members(root):
        new = next((str(new) for id_, new in ids.items() if str(id_) == member.text), None)
        if new and (key_of(owner), member.name, member.text) not in old:
            message = (
                f"member {quoted(member.name)} of a property of {described(owner)} is {member.text}, "
                f"and JSON does not say if that means the object that is now {new}; "
                "keep theirs if it does, and ours if not"
            )
            member.text = merge.clash(message, member.text, new)


def _property_nodes(root: Node) -> Iterator[tuple[Node, Node]]:
    """Everything inside the properties of the map, its layers and its objects, each with its owner."""
    for owner in (root, *(node for node, _ in placed(root))):
        if properties := owner.child("properties"):
            yield from ((owner, node) for node in properties.walk())


def _untyped_members(root: Node) -> Iterator[tuple[Node, Node]]:
    """JSON gives no types to the members of a class."""
    for owner, node in _property_nodes(root):
        if node.kind is Kind.RECORD and node.get("type") == "class" and (value := node.child("value")):
            yield from ((owner, member) for member in value.walk() if member.is_leaf)


def _references(root: Node) -> Iterator[tuple[Key, Key]]:
    """What refers to which object."""
    for owner, node in _property_nodes(root):
        if is_reference(node):
            yield key_of(owner), ("object", node.get("value"))
