"""Counting the work of a search, so that it stops at the same place on every machine."""

import math

FREE_TICK, PHYSICS_TICK, SUBSTEP, LAUNCH, IDEA, SHAPE = 2, 12, 3, 100, 5, 60
"""What each costs. A million units take under a second."""


class Work:
    def __init__(self) -> None:
        self.done = 0.0
        self._limit = math.inf

    def allow(self, units: float) -> None:
        """From now on."""
        self._limit = self.done + units

    @property
    def is_spent(self) -> bool:
        return self.done >= self._limit
