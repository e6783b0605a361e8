"""FruitJam's wind and moving obstacles. Each function's name is its file's."""

from sound import instruments as play
from sound.score import hertz_of, key_of
from sound.synth import Wave, layer, noise, ring, shape, together


def chimes() -> Wave:
    """Wind chimes, which announce a gust."""
    notes = ((0, "A6"), (0.07, "E6"), (0.14, "G6"), (0.2, "C7"))
    return layer(*((at, (1 - at) * play.bell(hertz_of(key_of(note)), 0.18)) for at, note in notes))


def gust() -> Wave:
    """Bands of air that rise and sink again."""
    bands = (380, 560, 700, 440)
    return layer(
        *(
            (0.09 * n, shape(noise(0.3, hertz, hertz * 1.25, hertz), 0.015 + 0.04 * n, release=0.18))
            for n, hertz in enumerate(bands)
        )
    )


def clonk() -> Wave:
    """Hollow wood."""
    return together(
        ring(260, 0.22, (1, 1, 0.06), (2.4, 0.6, 0.035), (3.9, 0.3, 0.02)), 0.6 * play.woodblock(430)
    )


ALL = (chimes, gust, clonk)
