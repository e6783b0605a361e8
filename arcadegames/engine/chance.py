"""Seeded randomness that repeats on every Python version."""

import copy
import random
from collections.abc import Iterable, Sequence
from typing import Self, TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    """For when nobody has chosen one. It is short enough to pass on to a friend."""
    return random.randrange(1_000_000)


class Chance:
    """One named stream of a seed. Built on `random()` alone, the only method promised to repeat."""

    def __init__(self, seed: int, stream: str) -> None:
        self._random = random.Random(f"{seed}/{stream}")

    def __copy__(self) -> Self:
        """A copy draws the same numbers as the original would, and leaves the original's stream alone."""
        return copy.deepcopy(self)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def below(self, count: int) -> int:
        return int(self._random.random() * count)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random.random())

    def error(self, size: float) -> float:
        """Bell-shaped round zero, with `size` as its standard deviation."""
        return (self._random.random() + self._random.random() + self._random.random() - 1.5) * 2 * size
