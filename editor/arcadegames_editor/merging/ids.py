"""Making an id name the same layer or object in all three versions.

Tiled hands out ids by counting, so two branches give the same id to different things. Such an id is retired,
and all that had it get fresh ones. A later edit under the old id then meets a deletion, and never a stranger.
Nothing records a renumbering, so wherever one may have happened, the designer is asked.
"""

from collections.abc import Hashable
from itertools import product
from pathlib import PurePosixPath

from arcadegames.text import key, quoted

from .parts import (
    Placed,
    by_id,
    described,
    has_id,
    key_of,
    links,
    meaning,
    placed,
    places_of,
    untyped_members,
)
from .state import SIDES, Clash, Merge, Side, Three
from .syntax import Node

ANCESTOR_IDS = 1 << 30
"""Fresh ids in a merged ancestor start here, far from those that each side gave to the same things."""
_SHAPES = "gid", "polygon", "polyline", "text", "ellipse", "point"


def number_as_tiled(merge: Merge, role: str) -> None:
    """If a side was saved by Tiled and so gained ids, gives the other versions the ids that Tiled gave."""
    unnumbered = merge.roots.map(lambda root: [node for node, _ in placed(root, role) if not has_id(node)])
    signs = unnumbered.map(lambda nodes: [meaning(n) if role == "object" else n.get("name") for n in nodes])
    if not signs.base or (signs.mine and signs.theirs) or any(each not in ([], signs.base) for each in signs):
        return
    first = merge.roots.base.number(f"next{role}id") or 1
    for nodes in unnumbered:
        for number, node in enumerate(nodes, first):
            node.put("id", number)


class Identities:
    """The layers, or the objects, of the three versions."""

    def __init__(self, merge: Merge, role: str) -> None:
        self._merge, self.role = merge, role
        self._parts = merge.roots.map(lambda root: by_id(root, role))
        self._next = merge.roots.map(self._next_id)
        if not merge.roots.base.children:  # The files may be copies, so a missing id tells nothing.
            self._next = self._next._replace(base=max(self._next))
        self._old = {node.number("id") for node, _ in placed(merge.roots.base, role)}
        self._shared = self._added_by_both()
        known = self._old | self._shared
        self._added = {
            side: {n: each for n, each in self._parts.of(side).items() if n not in known} for side in SIDES
        }

    def _next_id(self, root: Node) -> int:
        used = [node.number("id") for node, _ in placed(root, self.role) if node.number("id") < ANCESTOR_IDS]
        return max(max(used, default=0) + 1, root.number(f"next{self.role}id"))

    def _class(self, node: Node) -> Hashable:
        """Two additions of different classes are certainly two things."""
        if node.role == "layer":
            return node.head, node.get("type"), node.get("name") if _holds_parts(node) else ""
        name = node.get("type") or node.get("class")
        if not name and (template := node.get("template")):
            files = self._merge.files
            name = files.get(template, "type") or files.get(template, "class") or PurePosixPath(template).stem
        return key(name) or next((shape for shape in _SHAPES if node.child(shape)), "")

    def _added_by_both(self) -> set[int]:
        """The new ids under which the two sides have the very same thing."""
        shared = set()
        for number in self._parts.mine.keys() & self._parts.theirs.keys() - self._old:
            mine, theirs = self._parts.mine[number].node, self._parts.theirs[number].node
            may_differ = _holds_parts(mine) or not self._merge.roots.base.children
            if meaning(mine) == meaning(theirs) or (may_differ and self._class(mine) == self._class(theirs)):
                shared.add(number)
        pairs = links(self._merge.roots.mine) if self.role == "object" else []
        while True:  # Two links to a contested id look alike, but mean different things.
            known = shared | self._old
            differing = {owner.number("id") for owner, link in pairs if link.number("value") not in known}
            if not shared & differing:
                return shared
            shared -= differing

    def separate(self) -> None:
        """Retires the contested ids, and asks about whatever may be one thing under two ids."""
        doubles = self._possible_doubles()
        self._retire()
        for mine, theirs in doubles:
            self._ask_about_double(mine, theirs)
        self._ask_about_survivors({id(each) for pair in doubles for each in pair})

    def successors(self, old: Node, side: Side) -> list[Placed]:
        """The side's additions that may be this part under a new id. Exact copies of it come first."""
        found = [each for each in self._added[side].values() if self._class(each.node) == self._class(old)]
        return sorted(found, key=lambda each: not is_copy(each.node, old))

    def ask_about_strangers(self) -> None:
        """An id may have passed to another part in a cherry-pick, after a revert, or by hand."""
        for number in sorted(self._parts.base.keys() & self._parts.mine.keys() & self._parts.theirs.keys()):
            parts = Three(*(each[number] for each in self._parts))
            nodes = parts.map(lambda each: each.node)
            doubted = (other for side, other in SIDES.items() if self._may_be_stranger(nodes, side))
            if any(deed_to(self._merge, other, parts.base, parts.of(other)) for other in doubted):
                message = f"{described(nodes.base)} may be one {self.role} in mine and another in theirs"
                self._merge.ask_about_whole(nodes, Clash(message, places_of(*nodes)))

    def _may_be_stranger(self, nodes: Three[Node], side: Side) -> bool:
        old, new, others = nodes.base, nodes.of(side), (nodes.base, nodes.of(SIDES[side]))
        # A counter that is behind the base's shows that this side did not start from the base.
        unless_known = 0 if self._next.of(side) < self._next.base else ANCESTOR_IDS
        first_unsure = self._merge.past.first_unsure_ids.get(self.role, unless_known)
        is_unsure = first_unsure <= old.number("id") < ANCESTOR_IDS
        if self.role == "layer":
            return is_unsure and all(new.get("name") != each.get("name") for each in others)
        if any(new == each or is_copy(new, each) for each in others):
            return False
        has_copy = any(is_copy(each.node, old) for each in self.successors(old, side))
        return is_unsure or has_copy or self._class(new) not in map(self._class, others)

    def _possible_doubles(self) -> list[tuple[Placed, Placed]]:
        """Pairs of additions that may be one thing, as after a squash merge. The likeliest pair first."""
        present = self._parts.mine.keys() | self._parts.theirs.keys()
        first_gap = next(number for number in range(self._next.base, 1 << 32) if number not in present)
        facts = {
            id(each): (self._class(each.node), hash(meaning(each.node, with_ids=False)))
            for added in self._added.values()
            for each in added.values()
        }
        ranked = []
        for (my_id, mine), (their_id, theirs) in product(*(added.items() for added in self._added.values())):
            (my_class, my_looks), (their_class, their_looks) = facts[id(mine)], facts[id(theirs)]
            lower = min(my_id, their_id)
            # The side with the higher id may have retired the lower one, or each side an id below both.
            is_retired = lower not in self._parts.of("mine" if my_id > their_id else "theirs")
            if my_class == their_class and (my_id == their_id or is_retired or first_gap < lower):
                ranked.append((my_looks != their_looks, my_id != their_id, my_id, their_id))
        unpaired = {side: dict(added) for side, added in self._added.items()}
        return [
            (unpaired["mine"].pop(my_id), unpaired["theirs"].pop(their_id))
            for *_, my_id, their_id in sorted(ranked)
            if my_id in unpaired["mine"] and their_id in unpaired["theirs"]
        ]

    def _retire(self) -> None:
        """An id is contested if the other side handed it out too, even to something that is gone."""
        contested = [
            (number, each.node.written(), side)
            for side, other in SIDES.items()
            for number, each in self._added[side].items()
            if number in self._added[other] or self._next.base <= number < self._next.of(other)
        ]
        fresh: dict[Side, dict[int, int]] = {side: {} for side in SIDES}
        for number, _, side in sorted(contested):  # In this order it is the same whichever side merges.
            node = self._added[side][number].node
            fresh[side][number] = self.renumber(node)
            self._merge.notes.append(f"both sides took {self.role} id {number}; {side} is {described(node)}")
        for side in SIDES:
            self.relink(side, fresh[side])
            self._ask_about_members(side, fresh[side])

    def _ask_about_members(self, side: Side, ids: dict[int, int]) -> None:
        """JSON gives no types to the members of a class property, so a number there may be a link."""
        old = {(name, member.name, member.text) for name, member in untyped_members(self._merge.roots.base)}
        for name, member in untyped_members(self._merge.roots.of(side)) if self.role == "object" else ():
            if (new := ids.get(int(member.text))) and (name, member.name, member.text) not in old:
                where = f"member {quoted(member.name)} of property {quoted(name)} in {side}"
                message = f"{where} is {member.text}; keep {side} if that means object {new}"
                if self._merge.ask(Clash(message, shown=side)) == side:
                    member.text = str(new)

    def renumber(self, node: Node) -> int:
        """Gives a part an id that no version has used, and returns it."""
        number = max(*self._next, ANCESTOR_IDS if self._merge.is_ancestor else 0)
        self._next = self._next._replace(mine=number + 1)
        node.put("id", number)
        if not self._merge.is_ancestor:
            self._merge.roots.mine.put(f"next{self.role}id", number + 1)
        return number

    def relink(self, side: Side, ids: dict[int, int]) -> None:
        for _, link in links(self._merge.roots.of(side)) if ids and self.role == "object" else ():
            if link.number("value") in ids:
                link.put("value", ids[link.number("value")])

    def drop(self, side: Side, part: Placed, heir: Placed | None = None) -> None:
        """Removes a part from a side. Links to it pass to its heir, or are cleared."""
        part.remove()
        self.relink(side, {part.node.number("id"): heir.node.number("id") if heir else 0})

    def _ask_about_double(self, mine: Placed, theirs: Placed) -> None:
        message = (
            f"{described(mine.node)} was added in mine and {described(theirs.node)} in theirs, "
            f"and they may be one {self.role}"
        )
        choice = self._merge.ask(Clash(message, places_of(mine.node, theirs.node), spare=theirs.node))
        if choice == "mine":
            self.drop("theirs", theirs, mine)
        elif choice == "theirs":
            self.drop("mine", mine, theirs)

    def _ask_about_survivors(self, asked: set[int]) -> None:
        """An id that both sides lack may have been deleted on one, and only renumbered on the other."""
        kept = {meaning(self._parts.mine[number].node, with_ids=False) for number in self._shared}
        for number in sorted(self._parts.base.keys() - self._parts.mine.keys() - self._parts.theirs.keys()):
            old = self._parts.base[number].node
            if meaning(old, with_ids=False) in kept:
                continue  # Both sides have it under one new id.
            for side, other in SIDES.items():
                if new := next((each for each in self.successors(old, side) if id(each) not in asked), None):
                    asked.add(id(new))
                    words = f"was deleted in {other}, and may be {described(new.node)} in {side}"
                    clash = Clash(f"{described(old)} {words}", places_of(new.node), side)
                    choice = self._merge.ask(clash)
                    if choice == other:
                        self.drop(side, new)
                    elif choice == "base":
                        disown(new.node, number)


def deed_to(merge: Merge, side: Side, old: Placed, new: Placed) -> str:
    """What a side did to a part of the base, if anything."""
    if key_of(new.parent) != key_of(old.parent) or meaning(new.node) != meaning(old.node):
        return "changed"
    inside = {each.node.get("id") for each in (new, *placed(new.node)) if each.node.role == "object"}
    return "linked to" if inside & merge.newly_linked[side] else ""


def disown(node: Node, old_id: int) -> None:
    """Gives a disputed part of a merged ancestor an id that no side has, so that neither can be overruled."""
    node.put("id", 2 * ANCESTOR_IDS + old_id)


def is_copy(node: Node, original: Node) -> bool:
    return meaning(node, with_ids=False) == meaning(original, with_ids=False)


def _holds_parts(node: Node) -> bool:
    return node.role == "layer" and bool({node.head.lstrip("<"), node.get("type")} & {"group", "objectgroup"})
