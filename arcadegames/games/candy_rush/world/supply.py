"""The candies of a round that have yet to come out."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from arcadegames.games.candy_rush.world.swarm import FloatingCandy
from arcadegames.games.candy_rush.world.traits import Source
from arcadegames.levels.timing import next_stay
from arcadegames.wiring.presence import Presence


class Supply:
    """A candy comes out on its tick. For a gated source, only the ticks when it is there count."""

    def __init__(self, candies: Iterable[FloatingCandy]) -> None:
        self._by_tick: defaultdict[int, list[FloatingCandy]] = defaultdict(list)
        self.gated: dict[Source, deque[FloatingCandy]] = {}
        """The candies that each gated source still holds, in their order."""
        for candy in candies:
            if candy.source.is_gated:
                self.gated.setdefault(candy.source, deque()).append(candy)
            else:
                self._by_tick[candy.born].append(candy)
        self._ticks_open = dict.fromkeys(self.gated, 0)

    def take_due(self, tick: int, presence: Presence) -> Sequence[FloatingCandy]:
        due = self._by_tick.pop(tick, [])
        for source, held in self.gated.items():
            if held and presence.is_there(source.schedule):
                self._ticks_open[source] += 1
                while held and held[0].born < self._ticks_open[source]:
                    held[0].born = tick
                    due.append(held.popleft())
        return due

    def take_lost(self, tick: int) -> list[FloatingCandy]:
        """The candies of the sources whose time is over for good."""
        ended = [source for source in self.gated if not next_stay(source.schedule, tick)]
        return [candy for source in ended for candy in self.gated.pop(source)]

    def replace_all_with(self, candy: FloatingCandy) -> None:
        self.gated.clear()
        self._by_tick.clear()
        self._by_tick[candy.born].append(candy)
