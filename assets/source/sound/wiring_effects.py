"""The effects of switches, doors and pickups, which all games share. Each function's name is its file's."""

from sound import instruments as play
from sound.effects import SOFT_SQUARE, _burst, _chirp, _phrase
from sound.synth import Wave, curve, layer, noise, ring, shape, tone, wobble


def press() -> Wave:
    """A stiff button: a click, and its spring."""
    return layer((0, _burst(0.02, 2500, 7000)), (0.05, ring(1900, 0.07, (1, 1, 0.02), (0.31, 0.6, 0.03))))


def switch_on() -> Wave:
    """A clack, and a hum that rises."""
    hum = tone(curve(0.22, 220, 440, 660, 660), SOFT_SQUARE)
    return layer((0, _burst(0.03, 1200, 4000)), (0.03, shape(hum, 0.02, release=0.06)))


def switch_off() -> Wave:
    hum = tone(curve(0.22, 900, 420, 240, 170), SOFT_SQUARE)
    return layer((0, _burst(0.03, 1200, 4000)), (0.02, shape(hum, 0.01, release=0.08)))


def key() -> Wave:
    """Keys that jingle on a ring."""
    chinks = ((0, 3140), (0.05, 4190), (0.09, 3520), (0.16, 4700))
    return layer(*((start, ring(hertz, 0.16, (1, 1, 0.05), (1.5, 0.4, 0.03))) for start, hertz in chinks))


def door() -> Wave:
    """A latch, a creak and a thud."""
    creak = tone(curve(0.22, 150, 210, 190) * wobble(0.22, 45, 0.12), (0.3, 0.5, 0.8, 1, 0.7, 0.5, 0.3))
    thud = shape(noise(0.14, 110, 420), decay=0.05)
    return layer(
        (0, play.woodblock(700)), (0.04, 0.25 * shape(creak, 0.03, release=0.05)), (0.24, 1.6 * thud)
    )


def warning() -> Wave:
    """Three short pips."""
    pip = shape(tone(curve(0.06, 990, 990), SOFT_SQUARE), 0.004)
    return layer((0, pip), (0.11, pip), (0.22, pip))


def pickup() -> Wave:
    return layer((0, 0.6 * _chirp(0.08, 400, 900)), (0.03, _phrase(play.flute, "C5 G5 C6 E6 G6", 0.045, 0.1)))


def wear_off() -> Wave:
    """A balloon that runs out of air."""
    sigh = tone(curve(0.3, 1500, 1150, 760, 480) * wobble(0.3, 22, 0.06), (1, 0.2))
    return shape(sigh, 0.01, 0.3, 0.08)


ALL = (press, switch_on, switch_off, key, door, warning, pickup, wear_off)
