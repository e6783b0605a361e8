"""The day's best run, kept as its inputs so that it can be raced."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol, Self, runtime_checkable

from arcadegames.engine.inputs import ALL_INPUTS, Input
from arcadegames.modes.documents import Document, counts, read, read_each, tidy_name

HELD = re.compile(r"\b(\d{1,2})x(\d{1,5})\b", re.ASCII)


@runtime_checkable
class GhostStage(Protocol):
    """A stage that can show a ghost."""

    def race(self, inputs: Iterator[Input]) -> None:
        """Called before the first tick. The ghost plays a round of its own, and changes nothing here."""


class Ghost(NamedTuple):
    seed: int
    name: str
    scores: Sequence[int]
    trails: Sequence[str]
    """Its inputs on each level, as `trail_of` writes them."""

    @classmethod
    def stored_as(cls, entry: Document) -> Self:
        trails = read_each(entry, "trails", str)
        name = tidy_name(read(entry, "name", ""))
        return cls(read(entry, "seed", 0), name, counts(entry.get("scores"), len(trails)), trails)

    def to_store(self) -> Document:
        return self._asdict() | {"scores": list(self.scores), "trails": list(self.trails)}

    @property
    def merit(self) -> tuple[int, int, int]:
        """What ghosts are ranked by: the total, and then how far the run got, in levels and in ticks."""
        lasted = sum(int(count) for trail in self.trails[-1:] for _, count in HELD.findall(trail))
        return sum(self.scores), len(self.trails), lasted

    def inputs(self, index: int) -> Iterator[Input]:
        for bits, count in HELD.findall(self.trails[index]):
            yield from itertools.repeat(ALL_INPUTS[int(bits) % len(ALL_INPUTS)], int(count))


def trail_of(inputs: Iterable[Input]) -> str:
    """Inputs as text, as in `0x90 4x12`: each input's bits, and the ticks for which it was held."""
    return " ".join(f"{int(held)}x{len(list(run))}" for held, run in itertools.groupby(inputs))
