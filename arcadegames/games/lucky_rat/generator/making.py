"""Lays a plan out as a street, and does so again, more gently each time, until the street is proved."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcadegames.engine.budget import Budget
from arcadegames.engine.chance import Chance
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.generator.cue import Cue
from arcadegames.games.lucky_rat.generator.plan import ACTS, Plan, plan, scene_for
from arcadegames.games.lucky_rat.generator.pressure import pressure, pressure_for
from arcadegames.games.lucky_rat.level import Act, Block
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.rat import Rat
from arcadegames.games.lucky_rat.pieces.street import Street
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.games.lucky_rat.world.track import runs_of
from arcadegames.modes.supply import HARDEST

LEAST_MARGIN_MS = 80
ACT_SECONDS, REST_SECONDS, LAST_FALL = 7, 1.5, 2
DURATION = ACTS * ACT_SECONDS + (ACTS - 1) * REST_SECONDS + LAST_FALL
HARDEST_HEAT = 1.3
"""In edition 1, heat rose evenly to this. Later editions choose the heat that gives a pressure."""
HEAT_RANGE, HALVINGS = (-0.6, 1.9), 6
ACT_HEAT = 0.85, 0.92, 1
EASING = {1: 0.94, 2: 0.98}
"""By edition: each attempt has this share of the last one's heat."""
ATTEMPTS_A_PLAN = 20
"""A plan that still fails gives way to the first street's."""
NARROW_WIDTH = 720
STREETS_A_SLICE = 5
"""Past the hardest street, the pizza shrinks by a slice after each so many."""


def margin_for(number: int) -> int:
    return max(LEAST_MARGIN_MS, 160 - 7 * number)


def make(seed: int, number: int, scenes: Sequence[Block], edition: int) -> Block:
    """A street with no safe spot, on which a route with room to spare takes every topping unhit."""
    planned = plan(seed, number, edition)
    scene = scene_for(seed, number, scenes, is_narrow=planned.is_narrow)
    if edition == 1:
        heat = HARDEST_HEAT * min(number, HARDEST) / HARDEST
    else:
        heat = _heat_for(_bare(scene, planned, number), planned, seed, number)
    attempt = 0
    while True:
        if attempt == ATTEMPTS_A_PLAN:
            planned = plan(seed, 1, edition)
        chance = _chance(seed, number, attempt)
        street = _laid_out(_bare(scene, planned, number), planned, chance, heat)
        if number > 1:
            street = replace(street, toppings=tuple(_toppings(street, chance, number)))
        if dry := _dry_spots(street):
            street = _with_stragglers(street, dry, chance)
        if (
            not _dry_spots(street)
            and ToppingSearch(street, Budget(math.inf), margin_for(number)).is_borne_out()
        ):
            return street
        attempt += 1
        heat *= EASING[edition]


def _heat_for(bare: Block, planned: Plan, seed: int, number: int) -> float:
    """The heat that gives a street the pressure of its number, whatever patterns it has."""
    cool, hot = HEAT_RANGE
    for _ in range(HALVINGS):
        heat = (cool + hot) / 2
        if pressure(_laid_out(bare, planned, _chance(seed, number, 0), heat)) < pressure_for(number):
            cool = heat
        else:
            hot = heat
    return (cool + hot) / 2


def _chance(seed: int, number: int, attempt: int) -> Chance:
    return Chance(seed, f"street {number}, attempt {attempt}")


def _bare(scene: Block, planned: Plan, number: int) -> Block:
    """The scene's art, music, ground and rat, under an empty sky."""
    x, y = round(scene.street.centre.x), round(scene.rat.at.y)
    width = 2 * int(scene.street.width / 2)
    if planned.is_narrow and width == scene.width:
        width = NARROW_WIDTH
    names = (" with ".join(pattern.name for pattern in act) for act in planned.acts)
    return Block(
        origin=scene.origin,
        music=scene.music,
        solids=scene.solids,
        title=planned.title,
        hint=planned.hint,
        description=", then ".join(names) + ".",
        duration=float(DURATION),
        rivalry=planned.edition > 1,
        slices=max(1, Block.slices - max(0, number - HARDEST + STREETS_A_SLICE - 1) // STREETS_A_SLICE),
        rats=(Rat(at=Point(x, y), origin=scene.rat.origin),),
        streets=(Street(box=Box.centred(x, y, width, 64)),) if width < scene.width else (),
    )


def _laid_out(bare: Block, planned: Plan, chance: Chance, heat: float) -> Block:
    street, ground = replace(bare, seed=chance.below(1000)), _ground(bare)
    for place, patterns in enumerate(planned.acts):
        start = place * (ACT_SECONDS + REST_SECONDS)
        for pattern in patterns:
            is_lead, is_first_sight = pattern is patterns[0], place == 0 and planned.new
            own = heat * ACT_HEAT[place] * (0.7 if is_first_sight else 1)
            cue = Cue(chance, ground, start, start + ACT_SECONDS, own, 1 if is_lead else 0.2 + 0.25 * heat)
            pattern.lay_out(cue)
            street = _joined_by(street, cue, pattern.name)
    return _with_awnings_that_tear(street) if street.awnings else street


def _ground(street: Block) -> Box:
    return Box.centred(street.street.centre.x, street.rat.at.y, street.street.width, 64)


def _joined_by(street: Block, cue: Cue, name: str) -> Block:
    pigeons = (*street.pigeons, *cue.pigeons)
    act = Act(name, cue.start, range(len(street.pigeons), len(pigeons)), has_awnings=bool(cue.awnings))
    awnings = (*street.awnings, *(Awning(box=box, hits=0) for box in cue.awnings))
    return replace(street, pigeons=pigeons, awnings=awnings, acts=(*street.acts, act))


def _toppings(street: Block, chance: Chance, number: int) -> Iterator[Topping]:
    """One topping in each rest, across the street from the last. Later streets have some during acts too."""
    rests = [place * (ACT_SECONDS + REST_SECONDS) - 1 for place in range(1, ACTS)]
    thick = [place * (ACT_SECONDS + REST_SECONDS) + 3.5 for place in reversed(range(ACTS))][: number // 4]
    side, ground = chance.pick((-1, 1)), _ground(street)
    for enters in sorted([*rests, *thick]):
        side, far = -side, chance.between(0.15, 0.4) if enters in rests else chance.between(0.03, 0.2)
        x = 10 * round((ground.centre.x + side * far * ground.width) / 10)
        yield Topping(at=Point(x, ground.centre.y), enter_at=enters, stay=3.5)


def _with_awnings_that_tear(street: Block) -> Block:
    """Each awning tears on the last dropping of the act that needs it, and so is no shelter from the next."""
    needed = max(ticks(act.enter_at + ACT_SECONDS + LAST_FALL) for act in street.acts if act.has_awnings)
    hits = Counter(each.shelter for each in sky_of(street).droppings if each.gone <= needed)
    awnings = (replace(awning, hits=max(1, hits[index])) for index, awning in enumerate(street.awnings))
    return replace(street, awnings=tuple(awnings))


def _dry_spots(street: Block) -> list[float]:
    """The x at which droppings would wet each stretch on which nothing ever lands."""
    sky = sky_of(street)
    return [
        sky.track.x((first + min(first + 9, stop - 1)) / 2)
        for start, stop in runs_of(sky.dry_places())
        for first in range(start, stop, 10)
    ]


def _with_stragglers(street: Block, spots: Sequence[float], chance: Chance) -> Block:
    """A lone pigeon calls at each spot, so that no rat can sit the street out."""
    cue = Cue(chance, _ground(street), 0, DURATION - LAST_FALL, 0)
    for x in spots:
        place = ACTS - 1 if street.awnings else chance.below(ACTS)
        after = place * (ACT_SECONDS + REST_SECONDS) + chance.between(1, ACT_SECONDS - 2)
        cue.add(x, 130, after=after, lasts=1.4, speed=0, drop_every=1)
    return replace(street, pigeons=(*street.pigeons, *cue.pigeons))
