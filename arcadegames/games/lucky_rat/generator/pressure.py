"""How hard a street that was made is, and how hard its number says that it should be."""

from arcadegames.engine.round import TICKS_PER_SECOND
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.modes.supply import HARDEST

FIRST_PRESSURE, SECOND_PRESSURE, PRESSURE_A_STREET = 1300, 2000, 290
"""The second street brings streams, which press that hard even at their gentlest."""
NARROW_PERCENT = 91
"""On a narrow street every gap is near, so the same cover of droppings costs only this much."""
WEIGHTS = {
    "Criss-Cross": 370,
    "Piano Keys": 370,
    "The Wave": 450,
    "Sheepdog": 680,
    "Pincer": 190,
    "Crosswind": 420,
    "Scissors": 340,
    "Carousel": 300,
    "Switchback": 290,
    "Paper Fans": 390,
    "Fountain": 580,
    "Dive Bombers": 260,
    "Drum Roll": 420,
    "Cloudburst": 370,
    "Royal Salute": 750,
    "Royal Charge": 150,
}
"""How hard each pattern's droppings are to dodge, from the hits that easy bots took on 600 streets.

They are part of edition 2, so they stay as they are if the bots change.
"""


def pressure_for(number: int) -> int:
    return FIRST_PRESSURE if number == 1 else SECOND_PRESSURE + PRESSURE_A_STREET * (min(number, HARDEST) - 2)


def pressure(street: Block) -> int:
    """About the slices that a beginner loses there, in thousandths. It is whole, so all systems agree on it.

    Each dropping adds the share of the street that it hits, over the seconds of notice that it gives.
    """
    sky, total = sky_of(street), 0
    weights = {pigeon: WEIGHTS[act.name] for act in street.acts for pigeon in act.pigeons}
    for dropping in sky.threats:
        places = len(range(*dropping.places_hit(dropping.gone, sky.track)))
        notice = max(1, dropping.low - dropping.first_seen)
        total += weights.get(dropping.dropper, 0) * places * TICKS_PER_SECOND // notice
    percent = NARROW_PERCENT if street.streets else 100
    return total * percent // (100 * len(sky.track.places))
