"""Whether a beach is its own mirror image, so that what holds for one side holds for the other."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.games.fruit_jam.world.layout import Layout
from arcadegames.games.fruit_jam.world.outlines import sides
from arcadegames.games.fruit_jam.world.traits import Bounces
from arcadegames.levels.timing import Schedule, Timing
from arcadegames.levels.traits import Blocks

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.level import Beach

COMPARED_TICKS = (0, 37, 1009)
"""Moving things are compared on these ticks, which share no factor with a likely period."""


def is_mirrored(level: "Beach", layout: Layout) -> bool:
    """Only the first two throwers count. Gusts do not spoil it, since each is followed by its opposite."""
    if level.wind or layout.zones:
        return False
    return _features(level, layout, is_flipped=False) == _features(level, layout, is_flipped=True)


def _features(level: "Beach", layout: Layout, *, is_flipped: bool) -> set[Hashable]:
    """All that decides a throw on the beach, or on its mirror image, to a tenth of a pixel."""

    def place(point: Point) -> tuple[float, float]:
        return round(level.width - point.x if is_flipped else point.x, 1), round(point.y, 1)

    switch_places = {switch.id: place(switch.box.centre) for switch in level.switches}

    def when(schedule: Schedule) -> Hashable:
        """A schedule with each switch known by its place."""
        return tuple(
            (each.enter_at, each.leave_at, each.repeat_every, *map(switch_places.get, _links(each)))
            for each in schedule
        )

    def surface(outline: Polyline, block: Blocks) -> Hashable:
        edges = frozenset(frozenset((place(a), place(b))) for a, b in sides(outline))
        return edges, block.bounce if isinstance(block, Bounces) else None, when(block.schedule)

    def area(box: Box) -> Hashable:
        return frozenset(map(place, box.corners))

    features = {surface(block.outline, block) for block in layout.still}
    for motion, parts in layout.moving.items():
        for tick in COMPARED_TICKS:
            features.update((tick, surface(outline, parts[0])) for outline in motion.placed(tick))
    for basket in layout.baskets:
        side = 1 - basket.side if is_flipped else basket.side
        features.add((area(basket.box), side, basket.hop, basket.sway, basket.period, when(basket.schedule)))
    for switch in level.switches:
        settings: Hashable = switch.kind, switch.lasts, switch.presses, switch.at_score
        features.add((area(switch.box), settings, when(switch.schedule)))
    for pickup in level.pickups:
        settings = pickup.effect, pickup.lasts, pickup.returns_after
        features.add((place(pickup.at), settings, when(pickup.schedule)))
    features.update(place(thrower.at) for thrower in level.throwers[:2])
    return features


def _links(timing: Timing) -> tuple[int, int]:
    return timing.appears_with or 0, timing.vanishes_with or 0
