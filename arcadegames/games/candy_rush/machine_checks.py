"""Mistakes in a mine's carts, conveyors and tunnels."""

import itertools
from collections.abc import Iterator, Sequence

from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.paths import Circuit
from arcadegames.games.candy_rush.checks import SPAWN_ON_RAILS
from arcadegames.games.candy_rush.ground.floor import Floor
from arcadegames.games.candy_rush.pieces import CRASH, HERO_SIZE, Cart, Conveyor, Hero, Tunnel
from arcadegames.levels.checks import BAD_VALUE, IGNORED_SETTING, INSIDE_WALL, TOO_LARGE
from arcadegames.levels.level import Piece, find_property
from arcadegames.levels.stand_ins import wears_stand_in

MOST_OF_A_KIND = 64
MOST_POINTS, LONGEST_RAILS = 2000, 100_000
"""Over all the paths that carts run on."""


def too_many(carts: Sequence[Cart], *others: Sequence[Piece]) -> Iterator[Finding]:
    for pieces in (carts, *others):
        if len(pieces) > MOST_OF_A_KIND:
            extra = pieces[MOST_OF_A_KIND]
            message = (
                f"the level has {len(pieces):,} {type(extra).__name__}s, past the limit of {MOST_OF_A_KIND}"
            )
            yield extra.finding(TOO_LARGE, message, "remove some")
            return
    paths = {cart.path for cart in carts if cart.path}
    points = sum(len(path.points) for path in paths)
    if points > MOST_POINTS or sum(int(Circuit(path).length) for path in paths) > LONGEST_RAILS:
        limits = f"{MOST_POINTS:,} points, or {LONGEST_RAILS:,} px a lap"
        yield carts[0].finding(TOO_LARGE, f"the carts' paths are past the limit of {limits}", "shorten them")


def check_carts(carts: Sequence[Cart], heroes: Sequence[Hero]) -> Iterator[Finding]:
    for cart in carts:
        if cart.path is None and not _has_broken_link(cart, "path"):
            help_ = "draw a polyline or a polygon, and pick it as the Cart's path"
            yield cart.finding(BAD_VALUE, f"{cart.label} has no path", help_, "path")
    for path, cart in {cart.path: cart for cart in reversed(carts) if cart.path}.items():
        sides = list(itertools.pairwise(Circuit(path).points))
        for hero in heroes:
            if any(_crosses(a, b, Box(*hero.at, *hero.at).grown(CRASH)) for a, b in sides):
                help_ = f"keep the path {CRASH:g} px from it"
                yield hero.finding(SPAWN_ON_RAILS, f"{cart.label} runs over {hero.label} at its spawn", help_)


def check_conveyors(conveyors: Sequence[Conveyor]) -> Iterator[Finding]:
    for belt in conveyors:
        if belt.origin and belt.origin.flip and wears_stand_in(belt):
            message = f"{belt.label} is flipped, but it still runs {belt.direction}"
            yield belt.finding(IGNORED_SETTING, message, "flip it back, and set its direction")


def check_tunnels(tunnels: Sequence[Tunnel], floor: Floor) -> Iterator[Finding]:
    named = {tunnel.to for tunnel in tunnels}
    are_links_whole = not any(_has_broken_link(tunnel, "to") for tunnel in tunnels)
    for tunnel in tunnels:
        if floor.room_at(*tunnel.at) is None:
            help_ = f"move it clear: a hero comes out on its spot, and is a {HERO_SIZE} px square"
            yield tunnel.finding(INSIDE_WALL, f"{tunnel.label} is stuck in a wall", help_)
        elif tunnel.to is None and tunnel.at not in named and are_links_whole:
            message = f"{tunnel.label} leads nowhere, and no Tunnel leads to it"
            yield tunnel.finding(IGNORED_SETTING, message, 'pick another Tunnel as its "to"', "to")


def _has_broken_link(piece: Piece, name: str) -> bool:
    """The engine has reported it already."""
    given = piece.origin and find_property(piece.origin.properties, name)
    return bool(given and getattr(piece, name) is None and str(given.value or 0).strip() not in ("", "0"))


def _crosses(a: Point, b: Point, box: Box) -> bool:
    """Whether the line from a to b goes through the inside of the box."""
    sides = [(b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) for x, y in box.corners]
    return box.overlaps(Box.around((a, b))) and min(sides) < 0 < max(sides)
