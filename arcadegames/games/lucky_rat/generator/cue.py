"""What a pattern is told, and the means with which it places its pigeons."""

from dataclasses import dataclass, field
from typing import Any

from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.pigeon import Pigeon

PLAIN = {"amplitude": 14, "drop_speed": 170, "drop_acceleration": 380}


@dataclass
class Cue:
    """One pattern's part of a street. Patterns use only arithmetic, since sines differ between systems."""

    chance: Chance
    street: Box
    start: float
    end: float
    heat: float
    """0 for a gentle form of a pattern, and 1 for a fierce one. Some streets go beyond those."""
    share: float = 1
    """The share of its usual number of pigeons. A pattern that only accompanies another has fewer."""
    pigeons: list[Pigeon] = field(default_factory=list)
    awnings: list[Box] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.side = self.chance.pick((-1, 1))
        """-1 if the pattern is mirrored."""

    def scaled(self, gentle: float, fierce: float) -> float:
        return gentle + (fierce - gentle) * self.heat

    def flock(self, gentle: float, fierce: float) -> range:
        """The numbers of a flock's pigeons. A narrow street gets fewer."""
        room = (1 + 3 * self.street.width / Block.width) / 4
        return range(max(1, round(self.scaled(gentle, fierce) * self.share * room)))

    def about(self, value: float) -> float:
        return value * self.chance.between(0.88, 1.12)

    def x(self, share: float) -> float:
        """The x that is this share of the way along the street, from the end where the pattern begins."""
        return self.street.centre.x + self.side * (share - 0.5) * (self.street.width - 40)

    def row(self, spacing: float) -> list[float]:
        """Places from one end to the other, about this far apart."""
        gaps = round((self.street.width - 40) / spacing)
        return [self.x(place / gaps) for place in range(gaps + 1)]

    def path(self, points: list[tuple[float, float]], *, closed: bool = False) -> Polyline:
        """A path through points that are each a share of the street and a height."""
        return Polyline(tuple(Point(round(self.x(share)), round(y)) for share, y in points), closed)

    def add(self, x: float, y: float, *, after: float = 0, lasts: float = 99, **values: Any) -> None:
        """Adds a pigeon, unless it would never drop. Numbers are rounded as a designer would type them."""
        enters = self.start + after
        values = PLAIN | {"enter_at": enters, "leave_at": min(self.end, enters + lasts)} | values
        for name, value in values.items():
            if isinstance(getattr(Pigeon, name), float):
                values[name] = float(round(value, 2 if abs(value) < 30 else 0))
        pigeon = Pigeon(at=Point(round(x), round(y)), **values)
        if pigeon.rhythm.count_within(self.end):
            self.pigeons.append(pigeon)

    def patrol(self, share: float, y: float, speed: float, **values: Any) -> None:
        """A pigeon that flies to and fro over the street, setting off towards its middle."""
        onward = 1 if share < 0.5 else -1
        if self.street.width < Block.width:
            self.add(self.x(share), y, speed=speed * onward, path=self.path([(0, y), (1, y)]), **values)
        else:
            self.add(self.x(share), y, speed=speed * onward * self.side, **values)
