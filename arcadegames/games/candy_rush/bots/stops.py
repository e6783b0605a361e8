"""The switches and pickups that a bot thinks worth a walk."""

from collections.abc import Iterator

from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.games.candy_rush.bots.navigator import Choice
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.games.candy_rush.world.routes import walking
from arcadegames.games.candy_rush.world.sizes import HERO_SIZE
from arcadegames.games.candy_rush.world.walker import Walker
from arcadegames.levels.traits import Carries
from arcadegames.wiring.pickup import PickupInPlay
from arcadegames.wiring.switch import SwitchInPlay, SwitchKind

PICKUP_NOTICED = 260
"""In px. It makes no longer detour for a pickup while there is candy to chase."""
PICKUP_DISLIKE = 30
SWITCH_DISLIKE = 150
SWITCH_REST = ticks(3)
"""It leaves a switch alone for this long after it has flipped, to see what that brings."""

Stop = SwitchInPlay | PickupInPlay


class Stops:
    def __init__(self, round_: CandyRound, hero: Walker) -> None:
        self.round, self.hero = round_, hero
        useful = _useful_switches(round_.level) if round_.switches else set()
        self._switches = [each for each in round_.switches.values() if each.piece.id in useful]
        self._last_seen = {each: (each.is_on, -SWITCH_REST) for each in self._switches}
        """Each switch's state, and the tick on which that was first seen."""

    def wanted(self, *, has_candy: bool, is_locked_out: bool) -> Iterator[tuple[Stop, Choice]]:
        """It goes for switches only while it is locked out of some candy."""
        for pickup in self.round.pickups:
            is_near = walking(self.hero.at, pickup.piece.at) < PICKUP_NOTICED
            if pickup.can_be_taken and (is_near or not has_candy):
                yield pickup, Choice(pickup.piece.at, PICKUP_DISLIKE)
        for switch in self._switches:
            if switch.is_on != self._last_seen[switch][0]:
                self._last_seen[switch] = switch.is_on, self.round.tick
            if is_locked_out and self._is_worth_pressing(switch):
                yield switch, Choice(self._place_to_press(switch.piece.box), SWITCH_DISLIKE)

    def _is_worth_pressing(self, switch: SwitchInPlay) -> bool:
        if switch.piece.kind is not SwitchKind.TOGGLE:
            return switch.can_be_pressed
        return switch.can_be_pressed and self.round.tick - self._last_seen[switch][1] >= SWITCH_REST

    def _place_to_press(self, box: Box) -> Point:
        """The switch's middle, or a place beside it for a hero who must step off to press again."""
        if not self.hero.box.overlaps(box):
            return box.centre
        (x, y), (left, top, right, bottom) = box.centre, box.grown(HERO_SIZE)
        sides = (Point(left, y), Point(right, y), Point(x, top), Point(x, bottom))
        free = (side for side in sides if self.hero.floor.is_clear(self.hero.at, side))
        return min(free, key=lambda side: walking(self.hero.at, side), default=box.centre)


def _useful_switches(level: Mine) -> set[int | None]:
    """The ids of the switches that take away something in the way, or bring anything that does no harm."""
    useful: set[int | None] = {switch.id for switch in level.switches if switch.kind is SwitchKind.TOGGLE}
    for piece in level.pieces():
        for timing in piece.schedule:
            is_in_the_way = any(trait.needs_warning or isinstance(trait, Carries) for trait in piece.traits())
            useful.add(timing.vanishes_with if is_in_the_way else timing.appears_with)
    return useful
