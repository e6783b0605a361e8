"""How large heroes and candies are, and when they touch."""

import math

HERO_SIZE = 28
CANDY_SIZE = 20
TOUCH = (HERO_SIZE + CANDY_SIZE) / 2
"""A hero can touch a candy only if their centres are nearer than this on both axes."""


def touches(hero: tuple[float, float], x: float, y: float, reach: float = 0) -> bool:
    """Whether a hero's square meets the circle of a candy at (x, y)."""
    across, down = abs(hero[0] - x) - HERO_SIZE / 2, abs(hero[1] - y) - HERO_SIZE / 2
    return math.hypot(max(across, 0), max(down, 0)) < CANDY_SIZE / 2 + reach
