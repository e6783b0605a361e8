"""Layers and objects that a side moved to another layer or group, or deleted."""

from .ids import Identities, deed_to, disown, is_copy
from .parts import Placed, by_id, described, key_of, placed, places_of
from .state import SIDES, Choice, Clash, Merge, Side, Three
from .syntax import Node
from .trees import merge_node


def follow_moves_and_deletions(merge: Merge, layers: Identities, objects: Identities) -> None:
    for side in SIDES:
        _ask_about_deletions(merge, objects, side)
    _follow_moves(merge)  # What was moved out of a deleted layer is no reason to keep the layer.
    for side in SIDES:
        _ask_about_deletions(merge, layers, side)


def _follow_moves(merge: Merge) -> None:
    """Merges each moved part where it ends up. The other versions lose it, so that it counts as added."""
    moves = {}
    for role in ("object", "layer"):
        base, mine, theirs = merge.roots.map(lambda root: by_id(root, role))  # noqa: B023 (called at once)
        for number in sorted(mine.keys() & theirs.keys()):
            unborn = Node(mine[number].node.kind, role, head=mine[number].node.head)
            move = Three(base.get(number, Placed(unborn, unborn)), mine[number], theirs[number])
            if len({key_of(each.parent) for each in move if each.node is not unborn}) > 1:
                moves[role, number] = move, move.map(lambda each: key_of(each.parent))
    group_movers = {homes.changer for move, homes in moves.values() if move.mine.node.parts("layer")}
    winners = []
    for move, homes in moves.values():
        choice: Choice = homes.changer
        if len(group_movers) == 2 and move.mine.node.parts("layer"):  # Each might end up inside the other.
            choice = merge.ask(Clash("both sides moved groups of layers into other groups", shown="mine"))
        elif homes.is_disputed:
            where = f"{described(move.mine.parent)} in mine and in {described(move.theirs.parent)} in theirs"
            message = f"{described(move.mine.node)} is in {where}"
            choice = merge.ask(Clash(message, places_of(move.mine.node), "mine"))
        winner = move.theirs if choice == "theirs" else move.mine
        winners.append((winner.node, move.map(lambda each: each.node)))
        for each in move:
            if choice == "base":
                disown(each.node, each.node.number("id"))
            if each is not winner:
                each.remove()
    for node, versions in winners:
        for version in versions:
            version.indent(node.lead)
        node.children = merge_node(merge, versions).children


def _ask_about_deletions(merge: Merge, identities: Identities, keeper: Side) -> None:
    """Asks about each part that the other side deleted, while this side changed it or linked to it."""
    lost = {key_of(node) for node, _ in placed(merge.roots.base)}
    lost -= {key_of(node) for node, _ in placed(merge.roots.of(SIDES[keeper]))}
    base = by_id(merge.roots.base, identities.role)
    for number, kept in by_id(merge.roots.of(keeper), identities.role).items():
        if key_of(kept.node) not in lost or number not in base or key_of(kept.parent) in lost:
            continue  # What lies in a deleted layer shares its fate.
        if deed := deed_to(merge, keeper, base[number], kept):
            _ask(merge, identities, keeper, base[number], kept, deed)


def _ask(merge: Merge, ids: Identities, keeper: Side, old: Placed, kept: Placed, deed: str) -> None:
    deleter, spare = SIDES[keeper], None
    successors = ids.successors(old.node, deleter)
    copy = successors[0] if successors and is_copy(successors[0].node, old.node) else None
    message = f"{described(old.node)} was {deed} in {keeper}, and deleted in {deleter}"
    if successors:  # The id may have been retired, and then it must not come back.
        message += f", unless it is {described(successors[0].node)} there"
        ids.relink(keeper, {old.node.number("id"): ids.renumber(kept.node)})
        spare = kept.node
    choice = merge.ask(Clash(message, places_of(kept.node), "both" if copy else keeper, spare))
    if choice == deleter:
        ids.drop(keeper, kept, copy)
    elif choice == keeper and copy:
        ids.drop(deleter, copy, kept)
    elif choice == "base":
        disown(kept.node, old.node.number("id"))
    old.remove()  # If it is kept, it counts as added.
