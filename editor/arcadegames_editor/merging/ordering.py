"""The order of merged siblings."""

import heapq
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)


def shared_order(base: Sequence[K], ours: Sequence[K], theirs: Sequence[K]) -> list[K] | None:
    """The items that both sides have, with each side's reordering, or None if no order has both.

    Each pair keeps its order unless a side swapped it.
    """
    in_both = set(ours) & set(theirs)
    base, ours, theirs = ([key for key in keys if key in in_both] for keys in (base, ours, theirs))
    if theirs in (base, ours) or ours == base:
        return theirs if ours == base else ours
    bits = {key: 1 << at for at, key in enumerate(ours)}
    was, mine, yours = (_predecessors(keys, bits) for keys in (base, ours, theirs))
    old = sum(bits[key] for key in base)
    places = {}
    for key in ours:
        disputed = mine[key] ^ yours[key]
        if disputed & ~(old if key in was else 0):  # The base cannot say who swapped a new item.
            return None
        places[(mine[key] & yours[key] | disputed & ~was.get(key, 0)).bit_count()] = key
    # Two items have as many predecessors only if the pairs go round in a circle.
    return [places[at] for at in sorted(places)] if len(places) == len(ours) else None


def _predecessors(keys: Sequence[K], bits: dict[K, int]) -> dict[K, int]:
    """For each item, the bit set of those before it."""
    found, seen = {}, 0
    for key in keys:
        found[key] = seen
        seen |= bits[key]
    return found


def interleaved(shared: list[K], ours: Sequence[K], theirs: Sequence[K], rank: Callable[[K], Any]) -> list[K]:
    """The shared items, with those of one side alone after the item that they follow there, or at the end.

    Where both sides put items in one place, `rank` orders them, and then ours come first.
    """
    places = {key: at + 1 for at, key in enumerate(shared)}
    gaps: list[tuple[list[K], list[K]]] = [([], []) for _ in range(len(shared) + 1)]
    for side, keys in enumerate((ours, theirs)):
        place, unseen = 0, len(shared)
        for key in keys:
            if key in places:
                place, unseen = places[key], unseen - 1
            else:
                gaps[place if unseen else -1][side].append(key)
    order: list[K] = []
    for at, gap in enumerate(gaps):
        order += heapq.merge(*gap, key=rank)
        order += shared[at : at + 1]
    return order
