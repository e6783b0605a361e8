"""A hole in the rock that candy comes out of."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from arcadegames import limits
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.checks import BAD_VALUE
from arcadegames.engine.findings import Finding
from arcadegames.engine.round import Actor, Event
from arcadegames.games.candy_rush.events import Opened
from arcadegames.games.candy_rush.pieces.base import MinePiece, centred, template_picture
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.levels.level import Spot, Timed
from arcadegames.levels.timing import Timing
from arcadegames.tiled import Stamp

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.level import Mine
    from arcadegames.games.candy_rush.rules import CandyRound


@tiled_class
class Cave(Spot, Timed, MinePiece):
    """Lets candies out one by one, at the nearest free place, so it may sit in the rock. Shut, it waits."""

    stand_ins = (template_picture("cave"),)
    paint_order = 4
    stays_painted = True
    checks_late_times = True

    count: int = prop(12, "How many it lets out.", within=(1, limits.CANDIES), is_limit=True)
    interval: float = prop(1.5, "The time between two of them.", within=(0, 600), unit="s")
    enter_at: float = prop(0.0, "Until then it is boarded up.", within=(0, limits.ROUND_SECONDS), unit="s")

    def traits(self) -> Iterator[Source]:
        if self.schedule in ((), (Timing(enter_at=self.enter_at),)):
            yield Source(self, self.at, self.count, self.enter_at, self.interval)
        else:
            yield Source(self, self.at, self.count, interval=self.interval, is_gated=True)

    def actor(self, round_: "CandyRound") -> Actor | None:
        return Boards(self, round_) if self.schedule else None

    def check(self, level: "Mine") -> Iterator[Finding]:
        if self.enter_at >= level.time_limit:
            message = f"{self.label} opens at {self.enter_at:g} s, and time is up at {level.time_limit:g} s"
            yield self.finding(BAD_VALUE, message, "lower its enter_at, or raise time_limit", "enter_at")

    def still_pictures(self, level: "Mine") -> Iterator[Stamp]:
        yield self.own_stamp() or centred(SpriteFile.of(level, "cave").cells(density=1)[0], self.at)


class Boards(Actor):
    """The boards over a cave that is shut. They stay on once a tie-break has begun."""

    def __init__(self, cave: Cave, round_: "CandyRound") -> None:
        self._cave, self._round = cave, round_
        self._is_open = round_.is_there(cave)

    def act(self) -> Iterable[Event]:
        was_open, self._is_open = self._is_open, self._round.is_there(self._cave)
        if self._is_open and not was_open and self._round.golden is None:
            return [Opened(self._cave.at)]
        return ()
