"""How the hard bot reads its rival, and blocks."""

import math
from typing import NamedTuple

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.aim import Aim, Arc, ticks_to_turn
from arcadegames.games.fruit_jam.aiming.shots import Range
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.things import LARGEST_REACH, Kind, Thing

MOST_WAITS, MOST_FLIGHTS, MOST_PATHS = 8, 14, 4
"""Of interceptions to work out, so that a slow bottle takes no longer than a quick one."""
WARY_TICKS = ticks(8)
"""After the rival has scored, or been about to."""
LATEST_BLOCK = ticks(1.15)
"""After a bottle is thrown. It keeps its own throw in hand if it would not be reloaded by then."""
LONGEST_HOLD, HOLD_AFTER = ticks(2), ticks(0.5)


class Block(NamedTuple):
    aim: Aim
    tick: int
    meets_at: int


class Guard:
    def __init__(self, round_: FruitRound, range_: Range, reaction: int) -> None:
        self.round, self._range, self._reaction = round_, range_, reaction
        self._player, self._rival = round_.players[range_.seat], round_.players[1 - range_.seat]
        self._conceded = self._wary_until = 0
        self._seen: Thing | None = None
        self._weighed: Thing | None = None
        self._aims: tuple[Aim | None, Aim | None] = None, None  # Of the rival's last two throws.

    @property
    def rival_repeats(self) -> bool:
        return self._aims == (self._rival.aim, self._rival.aim)

    @property
    def _is_wary(self) -> bool:
        return self.round.tick < self._wary_until

    def expects_bottle(self, now: int) -> bool:
        """Where timing counts, its own moment is too precious to let pass."""
        level, rival = self.round.level, self._rival
        is_due = -HOLD_AFTER < rival.ready_at - now < min(ticks(level.reload) - LATEST_BLOCK, LONGEST_HOLD)
        is_threat = rival.in_hand.kind is Kind.BOTTLE and self._is_wary and self.rival_repeats
        return is_due and is_threat and not level.has_rhythm

    def block(self, now: int) -> Block | None:
        """Called on every tick. A throw that meets a bottle, once it sees where that is going."""
        bottle, conceded = self._rival.last_thrown, len(self.round.caught[self._range.seat])
        if conceded > self._conceded:
            self._conceded, self._wary_until = conceded, now + WARY_TICKS
        if bottle is not self._seen:
            self._seen, self._aims = bottle, (self._aims[1], self._rival.aim)
        if not bottle or bottle.kind is not Kind.BOTTLE or bottle is self._weighed:
            return None
        if now - bottle.born < self._reaction and not self.rival_repeats:
            return None
        self._weighed = bottle
        level, basket = self.round.level, self.round.baskets[self._range.seat]
        arc = Arc(*bottle.at, bottle.vx, bottle.vy, level.wind + bottle.gust, level.gravity)
        seconds = arc.falls_to(basket.mouth(now + 90).y)
        if not seconds or bottle not in self.round.arena.things:
            return None
        lands_off = abs(arc.at(seconds).x - basket.mouth(now + ticks(seconds)).x)
        may_bank = self.rival_repeats and self._is_wary and bool(level.obstacles)
        is_threat = lands_off < basket.basket.box.width * (2.5 if may_bank else 0.5)
        if not is_threat:
            return None
        self._wary_until = now + WARY_TICKS
        return self._interception(arc, now, ticks(seconds))

    def is_in_the_way(self) -> bool:
        """Whether a throw made now would meet the rival's. Both fall alike, so they close in a line."""
        sling = self._player.sling
        vx, vy = sling.velocity(self._player.aim)
        for thing in self.round.arena.things:
            dx, dy, ux, uy = thing.at.x - sling.at.x, thing.at.y - sling.at.y, thing.vx - vx, thing.vy - vy
            seconds = -(dx * ux + dy * uy) / (ux * ux + uy * uy or 1)
            is_near = math.hypot(dx + ux * seconds, dy + uy * seconds) < 2 * LARGEST_REACH
            if thing.seat != sling.seat and not thing.touched_at and seconds > 0 and is_near:
                return True
        return False

    def _interception(self, bottle: Arc, now: int, lands_in: int) -> Block | None:
        """The soonest throw that can be aimed in time and meets the bottle before it lands."""
        player, level, paths = self._player, self.round.level, 0
        soonest = max(1, player.ready_at - now)
        for wait in range(soonest, lands_in - 12, max(4, (lands_in - soonest) // MOST_WAITS)):
            gust = self.round.weather.forecast(now, now + wait)
            for flight in range(10, lands_in - wait - 3, max(4, (lands_in - wait) // MOST_FLIGHTS)):
                aim = player.sling.through(bottle.at((wait + flight) * TICK), flight * TICK, gust)
                if aim == player.sling.within(aim) and ticks_to_turn(player.aim, aim) < wait:
                    arc = Arc(*player.sling.at, *player.sling.velocity(aim), level.wind + gust, level.gravity)
                    if self._is_clear([arc.at(flight * TICK * part / 8) for part in range(2, 9)]):
                        return Block(aim, now + wait, now + wait + flight)
                    if (paths := paths + 1) >= MOST_PATHS:
                        return None
        return None

    def _is_clear(self, places: list[Point]) -> bool:
        return not any(map(self._range.rehearsal.crowding.count, places))
