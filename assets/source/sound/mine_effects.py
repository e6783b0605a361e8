"""The effects of Candy Rush's dashes, carts and tunnels. Each function's name is its file's."""

from sound import instruments as play
from sound.effects import _burst, _chirp, _phrase
from sound.synth import Wave, curve, layer, noise, ring, shape, together, tone, wobble


def dash() -> Wave:
    """A zip of air."""
    air = shape(noise(0.16, 2600, 6500), 0.015, 0.07, 0.05)
    return together(air, 0.35 * shape(tone(curve(0.16, 700, 1500, 2400)), 0.005, 0.08, 0.05))


def shove() -> Wave:
    """A slap, and a rubbery rebound."""
    rebound = tone(curve(0.26, 130, 190, 330, 470) * wobble(0.26, 32, 0.1), (1, 0.6, 0.3, 0.15))
    return layer(
        (0, 1.6 * _burst(0.05, 700, 4200)),
        (0, _chirp(0.07, 260, 110)),
        (0.05, 0.8 * shape(rebound, 0.005, 0.2, 0.06)),
    )


def gotcha() -> Wave:
    """A taunt, for a shove that ends badly."""
    return together(*(_phrase(play.trumpet, notes, 0.09, 0.26) for notes in ("D5 D5 A5", "A4 A4 F5")))


def crash() -> Wave:
    iron = ring(410, 0.45, (1, 1, 0.12), (2.76, 0.9, 0.1), (4.1, 0.6, 0.07), (5.9, 0.4, 0.05))
    return layer((0, 1.5 * _burst(0.3, 90, 1500)), (0, iron), (0.12, 0.4 * play.pickaxe()))


def tunnel() -> Wave:
    """A slide down, and up again at the other end."""
    slide = tone(curve(0.42, 1300, 640, 330, 640, 1400) * wobble(0.42, 18, 0.03), (1, 0.12))
    return shape(slide, 0.008, release=0.05)


def unboard() -> Wave:
    """Planks that split and clatter."""
    planks = [
        (0.06 + 0.07 * n, 0.85**n * play.woodblock(hertz))
        for n, hertz in enumerate((520, 390, 610, 450, 340))
    ]
    return layer(
        (0, _burst(0.12, 900, 3200)), (0, 0.8 * shape(noise(0.45, 70, 260), 0.01, 0.25, 0.1)), *planks
    )


def golden() -> Wave:
    return _phrase(play.bell, "E6 G6 B6 D7 G7", 0.06, 0.16)


ALL = (dash, shove, gotcha, crash, tunnel, unboard, golden)
