"""The Thrower, and the player who aims and throws from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcadegames.engine.directions import Direction, side_of
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import THROWING, Input, direction
from arcadegames.engine.round import TICK, Actor, Event, ticks
from arcadegames.games.fruit_jam.events import Threw
from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.games.fruit_jam.world.aim import TAP_TICKS, Aim, Sling
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.outlines import encloses
from arcadegames.games.fruit_jam.world.projectiles import Item, Projectile, deal
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.levels.checks import INSIDE_WALL
from arcadegames.levels.declare import PlayerNumber, prop, tiled_class
from arcadegames.levels.level import Spot

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach
    from arcadegames.games.fruit_jam.rules import FruitRound

FEET = 70
"""How far below a thrower's spot the game's own throwers stand."""
WATCHED_TICKS = range(0, ticks(30), 6)
"""The ticks on which moving pieces are checked for passing over a thrower."""


@tiled_class
class Thrower(Spot):
    """Where a player's throws start."""

    stand_ins = (ASSETS.tile("thrower-1"), ASSETS.tile("thrower-2"))

    player: PlayerNumber = prop(1, "1 is on the left.", within=(1, 2))

    @property
    def forward(self) -> int:
        """1 if it throws to the right, and -1 if to the left."""
        return 1 if self.player == 1 else -1

    @property
    def first_facing(self) -> Direction:
        return side_of(self.forward)

    def actor(self, round_: "FruitRound") -> "Player":
        return Player(round_, self.player - 1)

    def check(self, level: "Beach") -> Iterator[Finding]:
        layout = level.layout()
        if block := layout.still_block_at(self.at):
            message = f"{self.label} is stuck in {label_of(block)}"
            yield self.finding(INSIDE_WALL, message, "move it clear: throws start from its spot")
        for motion, parts in layout.moving.items():
            if (piece := parts[0].piece) and (tick := _first_tick_over(motion, self.at)) is not None:
                message = f"{piece.label} passes over {self.label} after {tick * TICK:.1f} s"
                yield piece.finding(INSIDE_WALL, message, "keep it clear: throws start from that spot")


def _first_tick_over(motion: Motion, spot: Point) -> int | None:
    if not motion.sweep.holds(*spot):
        return None
    for tick in WATCHED_TICKS:
        point = motion.from_middle(spot, tick)
        if motion.extent.holds(*point) and any(encloses(outline, point) for outline in motion.outlines):
            return tick
    return None


@dataclass(slots=True)
class Dial:
    """Turns a pair of opposite keys into steps: one for a tap, and one a tick once a key is held."""

    pushed: int = 0
    held_for: int = 0

    def step(self, push: int) -> int:
        self.held_for = self.held_for + 1 if push == self.pushed else 1
        self.pushed = push
        return push if self.held_for == 1 or self.held_for > TAP_TICKS else 0


class Player(Actor):
    """A seat in play: its aim, what it holds, and its reload."""

    def __init__(self, round_: "FruitRound", seat: int) -> None:
        self._round, self.seat = round_, seat
        self.sling = Sling(round_.level, seat)
        self.aim = self.sling.first_aim
        self._angle, self._power = Dial(), Dial()
        self._deal = deal(round_.seed)
        self.in_hand, self.up_next = next(self._deal), next(self._deal)
        self.ready_at = 0
        """The tick on which its reload ends."""
        self.was_pressing = False
        self.last_thrown: Projectile | None = None

    def act(self) -> list[Event]:
        held = self._round.history[-1][self.seat]
        self._turn(held)
        is_new_press = held in THROWING and not self.was_pressing
        self.was_pressing = held in THROWING
        return [self._throw()] if is_new_press and self._round.tick >= self.ready_at else []

    def let_go(self) -> Item:
        item, self.in_hand, self.up_next = self.in_hand, self.up_next, next(self._deal)
        return item

    def _turn(self, held: Input) -> None:
        dx, dy = direction(held)
        if not (dx or dy or self._angle.pushed or self._power.pushed):
            return
        steeper, stronger = self._angle.step(-dy), self._power.step(dx * self.sling.forward)
        if steeper or stronger:
            self.aim = self.sling.clamped(Aim(self.aim.angle + steeper, self.aim.power + stronger))

    def _throw(self) -> Threw:
        round_, sling, tick = self._round, self.sling, self._round.tick
        round_.scores[self.seat] -= round_.level.throw_cost
        self.ready_at = tick + ticks(round_.level.reload)
        velocity, gust = sling.velocity(self.aim), round_.weather.gust(tick)
        self.last_thrown = round_.arena.launch(self.let_go(), self.seat, tick, sling.at, velocity, gust)
        return Threw(self.last_thrown)
