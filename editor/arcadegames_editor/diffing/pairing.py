"""Telling which old thing became which new one."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

T = TypeVar("T")


def paired(
    old: Sequence[T], new: Sequence[T], *keys: Callable[[T], Hashable]
) -> list[tuple[T | None, T | None]]:
    """Pairs by the first key, then what is left by the next. A key of None pairs nothing.

    The new ones keep their order, and the old ones that have no partner follow.
    """
    partners: dict[int, int] = {}
    for key in keys:
        taken = set(partners.values())
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for place, each in enumerate(old):
            if place not in taken and (value := key(each)) is not None:
                waiting[value].append(place)
        for place, each in enumerate(new):
            if place not in partners and (candidates := waiting.get(key(each))):
                partners[place] = candidates.popleft()
    taken = set(partners.values())
    return [
        *((old[partners[place]] if place in partners else None, each) for place, each in enumerate(new)),
        *((each, None) for place, each in enumerate(old) if place not in taken),
    ]
