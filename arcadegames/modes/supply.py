"""Levels that are made from a seed."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic
from xml.etree.ElementTree import Element

from cachetools import LRUCache

from arcadegames.engine.chance import fresh_seed
from arcadegames.levels.game import L
from arcadegames.levels.level import Level

HARDEST = 20
"""Up to this number, a level's number is its difficulty."""
LEVELS_KEPT = 12


@dataclass(frozen=True, kw_only=True)
class Generator(Generic[L]):
    """How a game makes levels. Each borrows the art of a drawn level, which is called its scene."""

    noun: str
    """What the game calls a level."""
    is_scene: Callable[[L], bool]
    """Whether this level can lend its art."""
    make: Callable[[int, int, Sequence[L], int], L]
    """Makes a proved level from a seed, a number that counts from 1, the scenes and an edition."""
    as_map: Callable[[L], Element]
    """Writes a level that was made on a bundled scene, in the form of the game's starter map."""
    edition: int = 1
    """The latest. An edition never changes what it makes, since stored runs and ghosts go on in theirs."""

    def scenes(self, levels: Sequence[L]) -> list[L]:
        return list(filter(self.is_scene, levels))


class Supply:
    """Keeps the levels that a generator has made, so that every screen is given the same one."""

    def __init__(self, generator: Generator[Any], scenes: Sequence[Level], seed: int | None = None) -> None:
        """If a seed is given, every run has it. Otherwise each run draws its own."""
        self.generator, self.scenes, self._given_seed = generator, scenes, seed
        self._made: LRUCache[tuple[int, int, int], Level] = LRUCache(LEVELS_KEPT)
        self._lock = threading.Lock()
        self.draw_seed()

    def draw_seed(self) -> None:
        self.next_seed = fresh_seed() if self._given_seed is None else self._given_seed

    def made(self, seed: int, number: int, edition: int) -> Level | None:
        """The level if it has been made already. This never waits for one."""
        with self._lock:
            return self._made.get((seed, number, edition))

    def level(self, seed: int, number: int, edition: int) -> Level:
        """The level, which is made first if need be. Any thread may ask."""
        level = self.made(seed, number, edition) or self.generator.make(seed, number, self.scenes, edition)
        with self._lock:
            return self._made.setdefault((seed, number, edition), level)
