"""Levels that are made from a seed, a little on each frame."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from arcadegames.levels.game import L
from arcadegames.levels.level import Level

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

HARDEST = 20
SEEDS = 1_000_000
"""A seed that is drawn by lot is short enough to pass on to a friend."""
LEVELS_KEPT = 12
SECONDS_A_FRAME = 0.002


@dataclass(frozen=True, kw_only=True)
class Generator(Generic[L]):
    """How a game makes levels. Each wears the art of a drawn one, its scene, whose map is its `origin`."""

    noun: str
    """What it calls a level."""
    is_scene: Callable[[L], bool]
    """Whether this level can lend its art."""
    steps: Callable[[int, int, Sequence[L]], Iterator[L | None]]
    """From a seed, a number that counts from 1, and scenes: None after each short step, and at last
    the level, proved. Up to `HARDEST`, its number is its difficulty."""
    as_map: Callable[[L], "Element"]
    """One that was made on a bundled scene, in the form of the game's starter map."""

    def scenes(self, levels: Sequence[L]) -> list[L]:
        return list(filter(self.is_scene, levels))

    def make(self, seed: int, number: int, scenes: Sequence[L]) -> L:
        return next(filter(None, self.steps(seed, number, scenes)))


class Supply:
    """Keeps what it has made, so that a level that was painted for one screen is the one on the next.

    It works on the caller's thread. Another that ran Python would hold up each of a frame's OpenGL calls.
    """

    def __init__(self, generator: Generator[Any], scenes: Sequence[Level], seed: int | None = None) -> None:
        """With a seed, every run has that one."""
        self.generator, self.scenes, self._given = generator, scenes, seed
        self._work: dict[tuple[int, int], Level | Iterator[Level | None]] = {}
        self.draw_seed()

    def draw_seed(self) -> None:
        self.next_seed = secrets.randbelow(SEEDS) if self._given is None else self._given

    def made(self, seed: int, number: int) -> Level | None:
        work = self._work.get((seed, number))
        return work if isinstance(work, Level) else None

    def step(self, seed: int, number: int) -> Level | None:
        """Does a frame's share of the work on a level, and returns it once it is made."""
        work = self._work.pop((seed, number), None) or self.generator.steps(seed, number, self.scenes)
        until = time.perf_counter() + SECONDS_A_FRAME
        while not isinstance(work, Level):
            work = next(work) or work
            if time.perf_counter() >= until:
                break
        self._work[seed, number] = work  # It is now the newest.
        if len(self._work) > LEVELS_KEPT:
            del self._work[next(iter(self._work))]
        return self.made(seed, number)

    def level(self, seed: int, number: int) -> Level:
        """Any work that remains is done here and now."""
        while not (level := self.step(seed, number)):
            pass
        return level
