"""How the hard bot reads its rival, and blocks bottles."""

import math
from typing import NamedTuple

from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.bots.planner import Planner
from arcadegames.games.fruit_jam.rules import FruitRound
from arcadegames.games.fruit_jam.world.aim import Aim, Arc, ticks_to_turn
from arcadegames.games.fruit_jam.world.projectiles import REACH, Kind, Projectile

WAITS_TRIED, FLIGHTS_TRIED, PATHS_TRIED = 8, 14, 4
"""How many interceptions it thinks of, whether the bottle is quick or slow."""
WARY_TICKS = ticks(8)
"""How long it stays wary after the rival has scored, or been about to."""
BLOCK_TICKS = ticks(1.15)
"""It must be reloaded this soon after a bottle is thrown, to block it."""
HOLD_BEFORE, HOLD_AFTER = ticks(2), ticks(0.5)
"""How long it keeps its throw in hand, before and after the rival's reload ends."""


class Interception(NamedTuple):
    aim: Aim
    tick: int
    meets_at: int


class Guard:
    """Watches the best of the rivals who throw at this seat's basket."""

    def __init__(self, round_: FruitRound, seat: int, planner: Planner, reaction: int) -> None:
        self._round, self._planner, self._reaction = round_, planner, reaction
        self._player = round_.players[seat]
        side = self._player.sling.side
        self._basket = next(basket for basket in round_.baskets if basket.trait.side == side)
        self._rivals = [player for player in round_.players if player.sling.side != side]
        self._rival = self._rivals[0]
        self._conceded = self._wary_until = 0
        self._last_seen: Projectile | None = None
        self._last_judged: Projectile | None = None
        self._rivals_last_aims: tuple[Aim | None, Aim | None] = None, None

    @property
    def rival_repeats(self) -> bool:
        """Whether the rival's last two throws had the aim that it still has."""
        return self._rivals_last_aims == (self._rival.aim, self._rival.aim)

    @property
    def _is_wary(self) -> bool:
        return self._round.tick < self._wary_until

    def expects_bottle(self, now: int) -> bool:
        """Whether to keep its throw for a block. It never does where it would lose a well-timed moment."""
        rival, reload = self._rival, ticks(self._round.level.reload)
        is_due = -HOLD_AFTER < rival.ready_at - now < min(reload - BLOCK_TICKS, HOLD_BEFORE)
        is_threat = rival.in_hand.kind is Kind.BOTTLE and self._is_wary and self.rival_repeats
        return is_due and is_threat and not self._round.layout.needs_timing

    def watch(self, now: int) -> Interception | None:
        """Called on every tick. Gives a throw that meets the rival's bottle, once it sees where that goes."""
        self._rival = max(self._rivals, key=lambda rival: self._round.scores[rival.seat])
        thrown, conceded = self._rival.last_thrown, self._round.catches(self._rival.seat)
        if conceded > self._conceded:
            self._conceded, self._wary_until = conceded, now + WARY_TICKS
        if thrown is not self._last_seen:
            self._last_seen, self._rivals_last_aims = thrown, (self._rivals_last_aims[1], self._rival.aim)
        if not thrown or thrown.kind is not Kind.BOTTLE or thrown is self._last_judged:
            return None
        if now - thrown.thrown_at < self._reaction and not self.rival_repeats:
            return None
        self._last_judged = thrown
        return self._answer(thrown, now) if thrown in self._round.arena.projectiles else None

    def would_collide(self) -> bool:
        """Whether a throw made now would meet a rival's. Both fall alike, so they close in a line."""
        sling = self._player.sling
        vx, vy = sling.velocity(self._player.aim)
        for other in self._round.arena.projectiles:
            dx, dy = other.at.x - sling.at.x, other.at.y - sling.at.y
            dvx, dvy = other.vx - vx, other.vy - vy
            seconds_to_nearest = -(dx * dvx + dy * dvy) / (dvx * dvx + dvy * dvy or 1)
            gap = math.hypot(dx + dvx * seconds_to_nearest, dy + dvy * seconds_to_nearest)
            is_rivals = other.seat != self._player.seat
            if is_rivals and not other.touched_at and seconds_to_nearest > 0 and gap < 2 * REACH:
                return True
        return False

    def _answer(self, bottle: Projectile, now: int) -> Interception | None:
        """An interception, if the bottle is a threat."""
        level, basket = self._round.level, self._basket
        arc = Arc(*bottle.at, bottle.vx, bottle.vy, level.wind + bottle.gust, level.gravity)
        seconds = arc.falls_to(basket.mouth(now + ticks(1.5)).y)
        if not seconds:
            return None
        lands_off = abs(arc.at(seconds).x - basket.mouth(now + ticks(seconds)).x)
        may_bank = self.rival_repeats and self._is_wary and self._round.layout.has_solid_pieces
        if lands_off >= basket.trait.box.width * (2.5 if may_bank else 0.5):
            return None
        self._wary_until = now + WARY_TICKS
        return self._interception(arc, now, ticks(seconds))

    def _interception(self, bottle: Arc, now: int, lands_in: int) -> Interception | None:
        """The soonest throw that can be aimed in time and meets the bottle before it lands."""
        player, sling, paths_tried = self._player, self._player.sling, 0
        soonest = max(1, player.ready_at - now)
        for wait in range(soonest, lands_in - 12, max(4, (lands_in - soonest) // WAITS_TRIED)):
            gust = self._round.weather.forecast(now, now + wait)
            for flight in range(10, lands_in - wait - 3, max(4, (lands_in - wait) // FLIGHTS_TRIED)):
                aim = sling.through(bottle.at((wait + flight) * TICK), flight * TICK, gust)
                if aim == sling.clamped(aim) and ticks_to_turn(player.aim, aim) < wait:
                    if self._is_clear(sling.arc(aim, gust), flight * TICK):
                        return Interception(aim, now + wait, now + wait + flight)
                    paths_tried += 1
                    if paths_tried == PATHS_TRIED:
                        return None
        return None

    def _is_clear(self, arc: Arc, seconds: float) -> bool:
        surroundings = self._planner.practice.rehearsal.surroundings
        places = (arc.at(seconds * eighths / 8) for eighths in range(2, 9))
        return not any(surroundings.nearby(*place).still_shapes for place in places)
