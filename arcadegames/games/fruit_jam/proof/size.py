"""How large a beach may be for a verdict, and what a bot's tick costs on it."""

import statistics

from arcadegames import limits
from arcadegames.engine.budget import Budget
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Point
from arcadegames.games.fruit_jam.bots.practice import Practice
from arcadegames.games.fruit_jam.bots.rehearsal import Rehearsal
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.outlines import shape_count

STEPS_TO_SAMPLE = 100_000


def too_large(level: Beach, layout: Layout) -> Finding | None:
    """Such a level can still be played, and its replays opened."""
    outlines = [block.outline for block in layout.blocks]
    return level.past_limit(
        (sum(len(outline.points) for outline in outlines), limits.BEACH_CORNERS, "corners on solid shapes"),
        (sum(map(shape_count, outlines)), limits.BEACH_SHAPES, "solid shapes"),
    )


def tick_cost(level: Beach) -> float:
    """What the physics of a bot's throws costs on a tick, judged from a few rehearsed ones."""
    rehearsal = Rehearsal(level, level.layout())
    practice = Practice(rehearsal, 0, Budget(STEPS_TO_SAMPLE))
    shots = practice.shots([*practice.grid(3, 2), *practice.direct_aims(samples=10)])
    places = [Point(*place) for shot in shots for place in shot.path]
    return statistics.fmean(map(rehearsal.surroundings.tick_cost, places))
