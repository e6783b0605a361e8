"""How hard a street that was made is, and how hard its number says that it should be."""

from arcadegames.engine.round import TICKS_PER_SECOND
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.world.sky import sky_of
from arcadegames.modes.supply import HARDEST

FIRST_PRESSURE, PRESSURE_A_STREET = 1300, 300
WEIGHTS = {
    "Criss-Cross": 330,
    "Piano Keys": 420,
    "The Wave": 480,
    "Sheepdog": 750,
    "Pincer": 250,
    "Crosswind": 400,
    "Scissors": 340,
    "Carousel": 270,
    "Switchback": 280,
    "Paper Fans": 400,
    "Fountain": 470,
    "Dive Bombers": 250,
    "Drum Roll": 300,
    "Cloudburst": 450,
    "Royal Salute": 350,
    "Royal Charge": 200,
}
"""How hard each pattern's droppings are to dodge, from the hits that easy bots took on 182 streets.

They are part of edition 2, so they stay as they are if the bots change.
"""


def pressure_for(number: int) -> int:
    return FIRST_PRESSURE + PRESSURE_A_STREET * (min(number, HARDEST) - 1)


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
    return total // len(sky.track.places)
