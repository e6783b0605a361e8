"""Which of the things that come and go are there, tick by tick."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field

from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Event, ticks
from arcadegames.levels.level import Level
from arcadegames.levels.timing import NEVER, Schedule, next_stay, switches_of
from arcadegames.levels.traits import Blocks
from arcadegames.wiring.events import Came, Went

WARNING = ticks(0.75)
"""For how long something that will block or hurt is shown before it does."""


@dataclass(eq=False)
class _Group:
    """All the pieces that have one schedule. They come and go together."""

    schedule: Schedule
    warns: bool = False
    solids: list[Box] = field(default_factory=list)
    is_there: bool = False
    since: int = 0
    ready_at: int = NEVER
    """From this tick its switches let it be there."""


class Presence:
    """Things go at once. One that blocks or hurts comes a `WARNING` after its switch lets it, and a solid
    also waits until no player is inside it. Timers are exact, since their warning can start early.
    """

    def __init__(self, level: Level, switches_on: Set[int]) -> None:
        self.absent: frozenset[Schedule] = frozenset()
        """The schedules of the pieces that are not there. It is a new object whenever it has changed."""
        self.tick = 0
        self._on = switches_on
        self._groups: dict[Schedule, _Group] = {}
        self._agenda: defaultdict[int, dict[_Group, None]] = defaultdict(dict)
        """The groups to look at on each tick, so that the others cost nothing."""
        for piece in level.pieces():
            if piece.schedule:
                group = self._groups.setdefault(piece.schedule, _Group(piece.schedule))
                traits = list(piece.traits())
                group.warns |= any(trait.needs_warning for trait in traits)
                group.solids += (each.box for each in traits if isinstance(each, Blocks) and not each.moves)
        for group in self._groups.values():
            group.ready_at = 0 if self._fits_switches(group.schedule) else NEVER
            self._look_at(group, lambda: ())
        self._list_absent()

    def is_there(self, schedule: Schedule) -> bool:
        """Any schedule can be asked about, such as that of a picture."""
        if not schedule:
            return True
        group = self._groups.get(schedule)
        return group.is_there if group else self.comes_in(schedule) == 0

    def warns(self, schedule: Schedule) -> bool:
        """Whether any piece of this schedule blocks or hurts."""
        return schedule in self._groups and self._groups[schedule].warns

    def since(self, schedule: Schedule) -> int:
        """The tick on which the pieces of this schedule last came or went."""
        return self._groups[schedule].since if schedule else 0

    def comes_in(self, schedule: Schedule) -> int:
        """The ticks until it is due, if no switch changes. That is 0 while it is there, or waits for room."""
        return self.next_stay(schedule).start - self.tick

    def next_stay(self, schedule: Schedule) -> range:
        """The ticks for which it is or will next be there, if no switch changes."""
        if group := self._groups.get(schedule):
            return next_stay(schedule, max(self.tick, group.ready_at))
        return next_stay(schedule, self.tick if self._fits_switches(schedule) else NEVER)

    def switch_changed(self, switch: int) -> None:
        for group in self._groups.values():
            if switch not in switches_of(group.schedule):
                continue
            if not self._fits_switches(group.schedule):
                group.ready_at = NEVER
            elif group.ready_at == NEVER:
                must_warn = group.warns and not group.is_there
                group.ready_at = self.tick + (WARNING if must_warn else 1)
            self._agenda[self.tick + 1][group] = None

    def advance(self, players: Callable[[], Iterable[Box]]) -> list[Event]:
        """Starts the next tick."""
        self.tick += 1
        due = self._agenda.pop(self.tick, ())
        events = [event for group in due if (event := self._look_at(group, players))]
        if events:
            self._list_absent()
        return events

    def _look_at(self, group: _Group, players: Callable[[], Iterable[Box]]) -> Event | None:
        stay = self.next_stay(group.schedule)
        is_due = self.tick in stay
        if is_due and not group.is_there and _is_occupied(group, players()):
            self._agenda[self.tick + 1][group] = None
            return None
        self._agenda[stay.stop if is_due else stay.start][group] = None
        if is_due == group.is_there:
            return None
        group.is_there, group.since = is_due, self.tick
        return Came(group.schedule) if is_due else Went(group.schedule)

    def _fits_switches(self, schedule: Schedule) -> bool:
        return all(timing.fits_switches(self._on) for timing in schedule)

    def _list_absent(self) -> None:
        self.absent = frozenset(schedule for schedule, group in self._groups.items() if not group.is_there)


def _is_occupied(group: _Group, players: Iterable[Box]) -> bool:
    return any(player.overlaps(solid) for player in players for solid in group.solids)
