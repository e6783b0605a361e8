"""Short hashes of where everything is in a round, and of its scores.

They hash plain numbers, so renaming the code means editing this file and never the stored hashes.
"""

import hashlib


def _mine(round_):
    heroes = [hero.at for hero in round_.heroes]
    return heroes + [(candy.x, candy.y, candy.color == round_.edible) for candy in round_.candies]


def _beach(round_):
    aims = [player.sling.velocity(player.aim) for player in round_.players]
    mouths = [basket.mouth(round_.tick) for basket in round_.baskets]
    return aims + mouths + [thing.at for thing in round_.arena.things]


def _street(round_):
    rats = [(round_.level.track.x(rat.place), *rat.toppings) for rat in round_.rats]
    return rats + [dropping.place(round_.tick) for dropping in round_.falling]


PLACES = {"candy-rush": _mine, "fruit-jam": _beach, "lucky-rat": _street}


def fingerprint(round_):
    """Places count to a hundredth of a pixel, which leaves room for another system's sines."""
    rows = [round_.scores, *PLACES[round_.level.game](round_)]
    numbers = [[round(100 * value + 0.123) for value in row] for row in rows]  # Off the halves, which abound.
    return hashlib.sha256(repr(numbers).encode()).hexdigest()[:6]


def play_back(round_, inputs):
    """The fingerprint at each whole second and at the end, and the events."""
    prints, events = [], []
    for held in inputs:
        events += round_.step(held)
        if round_.tick % 60 == 0 or round_.finished:
            prints.append(fingerprint(round_))
    return prints, events
