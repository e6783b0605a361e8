"""The day's best run, kept as its inputs so that it can be raced."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from arcadegames.engine.inputs import Input
from arcadegames.modes.documents import Document, counts, read, read_each, tidy_name
from arcadegames.modes.trails import HELD, inputs_of


class Ghost(NamedTuple):
    seed: int
    name: str
    scores: Sequence[int]
    trails: Sequence[str]
    """Its inputs on each level, as `trail_of` writes them."""
    edition: int = 1
    """Of the levels that it ran through."""

    @classmethod
    def stored_as(cls, entry: Document) -> Self:
        trails = read_each(entry, "trails", str)
        name = tidy_name(read(entry, "name", ""))
        scores = counts(entry.get("scores"), len(trails))
        return cls(read(entry, "seed", 0), name, scores, trails, read(entry, "edition", 1))

    def to_store(self) -> Document:
        return self._asdict() | {"scores": list(self.scores), "trails": list(self.trails)}

    @property
    def merit(self) -> tuple[int, int, int]:
        """What ghosts are ranked by: the total, and then how far the run got, in levels and in ticks."""
        lasted = sum(int(count) for trail in self.trails[-1:] for _, count in HELD.findall(trail))
        return sum(self.scores), len(self.trails), lasted

    def inputs(self, index: int) -> Iterator[Input]:
        return inputs_of(self.trails[index])
