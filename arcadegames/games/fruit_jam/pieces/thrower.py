"""The Thrower, and the player who aims and throws from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcadegames.engine.checks import INSIDE_WALL
from arcadegames.engine.directions import Direction, side_of
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import THROWING, Input, direction
from arcadegames.engine.round import TICK, Actor, Event, ticks
from arcadegames.games.fruit_jam.events import Threw
from arcadegames.games.fruit_jam.pieces import ASSETS
from arcadegames.games.fruit_jam.pieces.pickup import RAPID_SHARE, TRIPLE_SPREAD, BeachEffect
from arcadegames.games.fruit_jam.world.aim import TAP_TICKS, Aim, Sling, forward_from
from arcadegames.games.fruit_jam.world.motion import Motion
from arcadegames.games.fruit_jam.world.outlines import encloses
from arcadegames.games.fruit_jam.world.projectiles import Item, Kind, Projectile, deal
from arcadegames.games.fruit_jam.world.traits import label_of
from arcadegames.levels.declare import PlayerNumber, prop, tiled_class
from arcadegames.levels.level import Spot
from arcadegames.limits import SEATS

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach
    from arcadegames.games.fruit_jam.rules import FruitRound

FEET = 70
"""How far below a thrower's spot the game's own throwers stand."""
WATCHED_TICKS = range(0, ticks(30), 6)
"""The ticks on which moving pieces are checked for passing over a thrower."""


@tiled_class
class Thrower(Spot):
    """Where a player's throws start. With three or four players, each round deals the throwers afresh."""

    stand_ins = tuple(ASSETS.tile(f"thrower-{player}") for player in range(1, SEATS + 1))

    player: PlayerNumber = prop(1, "1 and 3 are on the left, 2 and 4 on the right.", within=(1, SEATS))

    @property
    def side(self) -> int:
        """0 on the left, and 1 on the right."""
        return (self.player - 1) % 2

    @property
    def first_facing(self) -> Direction:
        return side_of(forward_from(self.side))

    def actor(self, round_: "FruitRound") -> "Player | None":
        spot = self.player - 1
        return Player(round_, round_.spots.index(spot), spot) if spot in round_.spots else None

    def check(self, level: "Beach") -> Iterator[Finding]:
        layout = level.layout()
        if blocks := layout.still_blocks_at(self.at):
            message = f"{self.label} is stuck in {label_of(blocks[0])}"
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

    def __init__(self, round_: "FruitRound", seat: int, spot: int) -> None:
        self._round, self.seat = round_, seat
        self.sling = Sling(round_.level, spot)
        self.aim = self.sling.first_aim
        self._angle, self._power = Dial(), Dial()
        self._last_held = Input.NONE
        self._deal = deal(round_.seed)
        self.in_hand, self.up_next = next(self._deal), next(self._deal)
        self.ready_at = 0
        """The tick on which its reload ends."""
        self.was_pressing = False
        self.last_thrown: Projectile | None = None

    @property
    def is_rapid(self) -> bool:
        """Whether it reloads faster than usual."""
        return self._round.has(self.seat, BeachEffect.RAPID)

    def act(self) -> list[Event]:
        held = self._round.history[-1][self.seat]
        if held or self._last_held:  # On most ticks no key is down, or has just come up.
            self._turn(held)
        self._last_held = held
        is_new_press = held in THROWING and not self.was_pressing
        self.was_pressing = held in THROWING
        return [self._throw()] if is_new_press and self._round.tick >= self.ready_at else []

    def let_go(self) -> Item:
        item, self.in_hand, self.up_next = self.in_hand, self.up_next, next(self._deal)
        return item

    def _turn(self, held: Input) -> None:
        dx, dy = direction(held)
        steeper, stronger = self._angle.step(-dy), self._power.step(dx * self.sling.forward)
        if steeper or stronger:
            self.aim = self.sling.clamped(Aim(self.aim.angle + steeper, self.aim.power + stronger))

    def _throw(self) -> Threw:
        round_ = self._round
        round_.scores[self.seat] -= round_.level.throw_cost
        self.ready_at = round_.tick + ticks(round_.level.reload * (RAPID_SHARE if self.is_rapid else 1))
        self.last_thrown = self._launch(self.let_go(), self.aim)
        if round_.has(self.seat, BeachEffect.TRIPLE):
            for harder in (-TRIPLE_SPREAD, TRIPLE_SPREAD):
                aim = self.sling.clamped(Aim(self.aim.angle, self.aim.power + harder))
                self._launch(Item(Kind.APPLE, spin=harder), aim)
        return Threw(self.last_thrown)

    def _launch(self, item: Item, aim: Aim) -> Projectile:
        round_, sling = self._round, self.sling
        velocity, gust = sling.velocity(aim), round_.weather.gust(round_.tick)
        return round_.arena.launch(item, self.seat, sling.side, round_.tick, sling.at, velocity, gust)
