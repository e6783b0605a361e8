"""Which switches could ever be on, and so what could ever be there or gone. It explains a failed search."""

from collections.abc import Callable

from arcadegames.levels.level import Level
from arcadegames.levels.timing import NEVER, Schedule, next_stay
from arcadegames.wiring.switch import Switch


class Prospects:
    """Hopeful in every doubt, so what it rules out is certainly out."""

    def __init__(self, level: Level, can_turn_on: Callable[[Switch, "Prospects"], bool]) -> None:
        """`can_turn_on` says whether a switch could be pressed or reach its score, with these prospects."""
        self.switches = {each.id: each for each in level.pieces() if isinstance(each, Switch)}
        self.may_be_on: set[int] = set()
        while found := [
            switch.id
            for switch in self.switches.values()
            if switch.id not in self.may_be_on
            and self.may_be_there(switch.schedule)
            and can_turn_on(switch, self)
        ]:
            self.may_be_on.update(found)

    def may_be_there(self, schedule: Schedule) -> bool:
        needed = {timing.appears_with for timing in schedule} - {None}
        return needed <= self.may_be_on and bool(next_stay(schedule, 0))

    def may_be_gone(self, schedule: Schedule) -> bool:
        by_switch = any(
            timing.appears_with is not None or timing.vanishes_with in self.may_be_on for timing in schedule
        )
        return by_switch or next_stay(schedule, 0) != range(NEVER)

    def switch_that_holds_up(self, schedule: Schedule) -> Switch | None:
        """A switch of this schedule that can never be on."""
        linked = (switch for timing in schedule for switch in timing.switches)
        return next((self.switches.get(each) for each in linked if each not in self.may_be_on), None)
