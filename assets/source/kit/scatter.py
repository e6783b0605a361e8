"""Chance, for drawings that must come out the same on every build."""

import random
from collections.abc import Sequence


class Scatter:
    """Seeded choices that repeat on every Python version."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        return round(low + (high - low) * self._random.random(), 2)

    def pick(self, options: Sequence[str]) -> str:
        return options[int(self._random.random() * len(options))]
