"""Trying out one throw, alone in an arena. Free flight is worked out, and only the rest is simulated."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Point
from arcadegames.engine.round import TICK, ticks
from arcadegames.games.fruit_jam.bots.outlook import AS_IT_STARTS, Outlook
from arcadegames.games.fruit_jam.bots.surroundings import Surroundings
from arcadegames.games.fruit_jam.events import Caught
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.world.aim import Aim, Sling
from arcadegames.games.fruit_jam.world.arena import Arena
from arcadegames.games.fruit_jam.world.catcher import Catcher
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.projectiles import REACH, Item, Kind, Projectile
from arcadegames.games.fruit_jam.world.traits import Bounces
from arcadegames.levels.traits import Trait
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.switch import Switch, SwitchKind

PLAIN_APPLE = Item(Kind.APPLE, 0)
FLIGHT_TICKS = ticks(30)
"""A throw is followed for no longer than this."""
PROMPT_TICKS = ticks(0.6)
"""A throw scores promptly if it goes in this soon after its first touch."""
LAUNCH_COST, FREE_TICK_COST = 150, 2
"""In steps of a budget."""


class Situation(NamedTuple):
    """All that decides a throw, besides its aim."""

    tick: int = 1
    gust: float = 0
    baskets: Sequence[Catcher] = ()
    """Empty for baskets that have not hopped."""
    item: Item = PLAIN_APPLE
    must_be_prompt: bool = False
    """Only a throw that scores promptly counts, which makes a miss much cheaper to rehearse."""
    outlook: Outlook = AS_IT_STARTS
    goal: Switch | BasePickup | None = None
    """What the throw is meant to touch, if it is not meant for the basket."""


class Touch(NamedTuple):
    tick: int
    at: Point


class Shot(NamedTuple):
    """A rehearsed throw."""

    aim: Aim
    situation: Situation
    scores: bool
    first_touch: Touch | None
    path: list[tuple[float, float]]
    """Its place on each tick, starting on the tick before the throw."""

    @property
    def lands_at(self) -> int:
        return self.situation.tick + len(self.path) - 2


class Rehearsal:
    """An arena of its own for one layout, in which any seat's throws can be tried."""

    def __init__(self, level: Beach, layout: Layout) -> None:
        self.level, self.layout = level, layout
        self.arena = Arena(level, layout)
        self.surroundings = Surroundings(self.arena)
        self.baskets_at_home = [Catcher(trait) for trait in layout.baskets]
        self._lowest_lift = _lowest_lift(level, layout)

    def fly(self, sling: Sling, aim: Aim, situation: Situation, budget: Budget) -> Shot:
        """A throw that the budget cannot pay for to its end counts as a miss."""
        arena, baskets = self.arena, situation.baskets or self.baskets_at_home
        targets = [basket for basket in baskets if basket.trait.side != sling.side]
        goal = situation.goal
        lowest_mouth = max(basket.lowest_mouth(situation.tick) for basket in targets)
        lowest = (goal.box.bottom if goal else lowest_mouth) + REACH
        budget.spend(LAUNCH_COST)
        tick, item, velocity = situation.tick, situation.item, sling.velocity(aim)
        projectile = arena.launch(item, sling.spot, sling.side, tick, sling.at, velocity, situation.gust)
        arena.place_baskets([basket.mouth(tick - 1) for basket in baskets])
        path: list[tuple[float, float]] = [sling.at]
        scores, touch = False, None
        while arena.projectiles and len(path) < FLIGHT_TICKS and not budget.is_spent:
            if free_flight := self._fly_freely(projectile, tick, baskets):
                budget.spend(FREE_TICK_COST * len(free_flight))
                path += free_flight
                tick += len(free_flight)
                arena.place_baskets([basket.mouth(tick - 1) for basket in baskets])
            if self._has_missed(projectile, tick, lowest, situation.must_be_prompt):
                break
            budget.spend(self.surroundings.tick_cost(projectile.at))
            self._set_presence(situation.outlook, tick, projectile.at)
            for event in arena.step(tick, [basket.mouth(tick) for basket in baskets]):
                scores = isinstance(event, Caught) and baskets[event.basket] in targets
            path.append(projectile.at)
            if projectile.touched_at and not touch:
                touch = Touch(tick, projectile.was.toward(projectile.at, 0.5))
            tick += 1
        if arena.projectiles:
            arena.remove(projectile)
        if goal:
            steps = _steps_to_goal(goal, situation, path)
            return Shot(aim, situation, steps is not None, touch, path[:steps])
        return Shot(aim, situation, scores, touch, path)

    def first_touched(self, shot: Shot) -> Trait | None:
        if shot.first_touch is None:
            return None
        tick, at = shot.first_touch
        baskets = shot.situation.baskets or self.baskets_at_home
        self._set_presence(shot.situation.outlook, tick, at)
        return self.arena.nearest_surface(at, tick, [basket.mouth(tick) for basket in baskets])

    def _set_presence(self, outlook: Outlook, tick: int, at: Point) -> None:
        """Only what a projectile can reach on this tick needs to be right."""
        for trait in self.surroundings.nearby(*at).timed:
            self.arena.set_there(trait.schedule, outlook.has(trait, tick))
        if self.level.pickups:
            self.arena.set_lids(outlook.lidded(tick))

    def _has_missed(self, projectile: Projectile, tick: int, lowest: float, must_be_prompt: bool) -> bool:
        """Whether there is no use in following a throw that cannot succeed from below `lowest`."""
        is_falling = projectile.vy > 0
        if must_be_prompt:
            has_lingered = tick - (projectile.touched_at or tick) > PROMPT_TICKS
            return has_lingered or (is_falling and projectile.at.y > lowest)
        highest_bounce = projectile.at.y - (projectile.vx**2 + projectile.vy**2) / (2 * self.level.gravity)
        return is_falling and highest_bounce > max(lowest, self._lowest_lift + REACH)

    def _fly_freely(
        self, projectile: Projectile, tick: int, baskets: Sequence[Catcher]
    ) -> list[tuple[float, float]]:
        """Moves a projectile on until it is near something or about to leave, and gives the places passed."""
        level, is_free = self.level, self.surroundings.is_free
        (x, y), vx, vy = projectile.at, projectile.vx, projectile.vy
        path: list[tuple[float, float]] = []
        if not is_free(x, y, tick, baskets):
            return path
        wind, fall, gust = level.wind * TICK, level.gravity * TICK, projectile.gust * TICK
        felt = (1 - 1 / self.arena.substeps) / 2  # pymunk moves a body before it speeds it up.
        left, _, right, bottom = level.box.grown(REACH)
        for now in range(tick, projectile.thrown_at + FLIGHT_TICKS):
            x, y = x + (vx + gust + wind * felt) * TICK, y + (vy + fall * felt) * TICK
            if not (left < x < right and y < bottom and is_free(x, y, now, baskets)):
                break
            path.append((x, y))
            vx, vy = vx + gust + wind, vy + fall
        if path:
            projectile.put(Point(*path[-1]), vx, vy)
            projectile.body.angle += projectile.body.angular_velocity * len(path) * TICK
        return path


def _steps_to_goal(
    goal: Switch | BasePickup, situation: Situation, path: Sequence[tuple[float, float]]
) -> int | None:
    """How long a path is when it first touches a goal that is there. A second touch would undo a toggle."""
    box, outlook = goal.box.grown(situation.item.kind.radius), situation.outlook
    touching = [
        step
        for step, place in enumerate(path[1:])
        if box.holds(*place) and outlook.is_there(goal.schedule, situation.tick + step)
    ]
    if not touching or (toggles(goal) and touching[-1] - touching[0] >= len(touching)):
        return None
    return touching[0] + 2


def toggles(goal: Switch | BasePickup) -> bool:
    return isinstance(goal, Switch) and goal.kind is SwitchKind.TOGGLE


def _lowest_lift(level: Beach, layout: Layout) -> float:
    """The greatest y at which something can send a projectile higher than it could bounce by itself.

    A bat from something that moves is left out: to follow every low throw would triple the work.
    """
    if 4 * (abs(level.wind) + level.gust) > level.gravity:  # Such a gale can blow it up a slope.
        return math.inf
    kickers = (block.box for block in layout.blocks if isinstance(block, Bounces) and block.bounce > 1)
    boxes = (*kickers, *(zone.box for zone in layout.zones))
    return max((box.bottom for box in boxes), default=-math.inf)
