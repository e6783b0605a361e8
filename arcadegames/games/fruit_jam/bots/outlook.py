"""What a player can foresee of the things that come and go, as long as nobody presses a switch."""

from dataclasses import dataclass, field, replace

from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.traits import Catches
from arcadegames.levels.timing import NEVER, Schedule, next_stay
from arcadegames.levels.traits import Trait
from arcadegames.wiring.switch import Switch


@dataclass(frozen=True, eq=False)
class Outlook:
    on_until: dict[int, int] = field(default_factory=dict)
    """For each switch that is on, the tick after which it goes off by itself."""
    lids_until: dict[int, int] = field(default_factory=dict)
    """For each side whose basket has a lid, the tick on which that comes off."""
    is_cleared: bool = False
    """Suppose instead that every basket is there, and that all else which comes and goes is gone."""

    @classmethod
    def of(cls, round_: FruitRound) -> "Outlook":
        on_until = {number: switch.off_at for number, switch in round_.switches.items() if switch.is_on}
        return cls(on_until, round_.lids_until())

    def after_pressing(self, switch: Switch) -> "Outlook":
        """The outlook if a switch went from off to on, or from on to off, and stayed so."""
        on_until = dict(self.on_until)
        if on_until.pop(switch.id, None) is None:
            on_until[switch.id] = NEVER
        return replace(self, on_until=on_until)

    def is_there(self, schedule: Schedule, tick: int) -> bool:
        on = [switch for switch, until in self.on_until.items() if tick <= until]
        return all(timing.fits_switches(on) for timing in schedule) and tick in next_stay(schedule, tick)

    def has(self, trait: Trait, tick: int) -> bool:
        """Whether something that acts on throws is there."""
        return isinstance(trait, Catches) if self.is_cleared else self.is_there(trait.schedule, tick)

    def lidded(self, tick: int) -> frozenset[int]:
        return frozenset(side for side, until in self.lids_until.items() if tick < until)


AS_IT_STARTS, CLEARED = Outlook(), Outlook(is_cleared=True)
