"""luckyRat's toppings, near misses and big pigeon. Each function's name is its file's."""

from sound import instruments as play
from sound.effects import SOFT_SQUARE, _burst, _phrase
from sound.synth import Wave, curve, layer, noise, shape, together, tone, wobble


def served() -> Wave:
    """A counter's bell, rung twice."""
    return layer((0, play.bell(2093, 0.1)), (0.13, play.bell(2093, 0.25)))


def munch() -> Wave:
    bites = ((n * 0.07, 0.7 * _burst(0.05, 900, 3200, n)) for n in range(2))
    return layer(*bites, (0.1, shape(_phrase(play.xylophone, "D5 F#5 A5 D6", 0.05, 0.1), release=0.1)))


def phew() -> Wave:
    """A whistle that falls past the ear."""
    whistle = shape(tone(curve(0.26, 3300, 2900, 1900), (1, 0.05)), 0.09, release=0.14)
    return together(whistle, 0.4 * shape(noise(0.26, 2500, 5000), 0.09, release=0.14))


def alarm() -> Wave:
    beeps = (shape(tone(curve(0.13, hz, hz), SOFT_SQUARE), 0.005, 0.5, 0.03) for hz in (988, 740, 988, 740))
    return layer(*((n * 0.13, beep) for n, beep in enumerate(beeps)))


def boss() -> Wave:
    """Three heavy notes, and a coo from a very large throat."""
    brass = together(
        _phrase(play.tuba, "D3 Eb3 D3", 0.12, 0.2), _phrase(play.trumpet, "A3 Bb3 A3", 0.12, 0.2)
    )
    coo = tone(curve(0.34, 190, 270, 250, 170), (1, 0.6, 0.4, 0.2)) * wobble(0.34, 22, 0.5)
    return layer((0, brass), (0, play.kick()), (0.24, play.kick()), (0.34, shape(coo, 0.05, release=0.15)))


ALL = (served, munch, phew, alarm, boss)
