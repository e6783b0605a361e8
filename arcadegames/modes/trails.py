"""Rounds that are kept as what was pressed in them: a ghost's, and one that was left half played."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from arcadegames.engine.inputs import ALL_INPUTS, Input
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.documents import Document, read, read_count, read_each
from arcadegames.modes.progress import FULL_SPEED

HELD = re.compile(r"\b(\d{1,2})x(\d{1,5})\b", re.ASCII)


def trail_of(inputs: Iterable[Input]) -> str:
    """Inputs as text, as in `0x90 4x12`: each input's bits, and the ticks for which it was held."""
    return " ".join(f"{int(held)}x{len(list(run))}" for held, run in itertools.groupby(inputs))


def trails_of(round_: Round[Level]) -> list[str]:
    """A trail for each seat."""
    return [trail_of(inputs) for inputs in zip(*round_.history, strict=True)]


def inputs_of(trail: str) -> Iterator[Input]:
    for bits, count in HELD.findall(trail):
        yield from itertools.repeat(ALL_INPUTS[int(bits) % len(ALL_INPUTS)], int(count))


class LeftRound(NamedTuple):
    """A round that was left before its end. Playing its trails again brings it back to the same tick."""

    level: str
    seed: int
    trails: Sequence[str]
    speed: int
    """The lowest game speed that was used in it."""
    digest: str
    """The round's last digest, which shows whether the level still plays the same."""

    @classmethod
    def stored_as(cls, entry: Document) -> Self | None:
        trails, speed = read_each(entry, "trails", str), read_count(entry, "speed", FULL_SPEED, FULL_SPEED)
        left = cls(read(entry, "level", ""), read(entry, "seed", 0), trails, speed, read(entry, "digest", ""))
        return left if trails else None

    def inputs(self) -> Iterator[tuple[Input, ...]]:
        return zip(*map(inputs_of, self.trails), strict=False)

    def comes_back_in(self, fresh: Round[Level]) -> bool:
        """Plays the trails in a fresh round, and tells whether that ends up where this one was left."""
        if fresh.seats != len(self.trails):
            return False
        for inputs in itertools.islice(self.inputs(), fresh.last_tick):
            fresh.step(inputs)
        return not fresh.finished and last_digest(fresh) == self.digest


def last_digest(round_: Round[Level]) -> str:
    return round_.digests[-1] if round_.digests else ""
