"""The band. An instrument turns a pitch in Hz and a length in seconds into one note."""

from collections.abc import Callable

import numpy as np

from sound.synth import Wave, clock, curve, layer, noise, ring, shape, together, tone, wobble

Instrument = Callable[[float, float], Wave]


def marimba(hertz: float, seconds: float) -> Wave:
    return ring(hertz, seconds + 0.3, (1, 1, 0.17), (4, 0.35, 0.04), (9.9, 0.08, 0.012))


def xylophone(hertz: float, seconds: float) -> Wave:
    return ring(hertz, seconds + 0.2, (1, 1, 0.11), (3, 0.4, 0.04), (6.1, 0.12, 0.015), attack=0.001)


def bell(hertz: float, seconds: float) -> Wave:
    return ring(hertz, seconds * 1.6, (1, 1, seconds / 2), (2, 0.2, seconds / 4), (4.2, 0.1, 0.04))


def vibraphone(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.2
    return ring(hertz, length, (1, 1, 0.9), (4, 0.22, 0.2), (10, 0.04, 0.03)) * wobble(length, 5.2, 0.25)


def steel_pan(hertz: float, seconds: float) -> Wave:
    """The octave blooms just after the strike, and beats against a slightly mistuned twin."""
    length = seconds + 0.3
    strike = ring(hertz, length, (1, 1, 0.24), (3.01, 0.22, 0.1), (4.02, 0.1, 0.07), (5.4, 0.05, 0.02))
    bloom = ring(hertz, length, (2, 0.6, 0.2), (2.009, 0.25, 0.22), (3, 0.15, 0.16), attack=0.03)
    return strike + bloom


def rolled_pan(hertz: float, seconds: float) -> Wave:
    """A pan cannot hold a note, so long ones are rolled."""
    if seconds < 0.55:
        return steel_pan(hertz, seconds)
    roll = [(0.15 + 0.075 * stroke, 0.3 * steel_pan(hertz, 0)) for stroke in range(int(seconds / 0.075) - 2)]
    return layer((0, steel_pan(hertz, 0)), *roll)


def _string(hertz: float, seconds: float, decay: float, dullness: float, attack: float) -> Wave:
    modes = [(n, 1 / n**dullness, decay / n**0.7) for n in range(1, 13)]
    return ring(hertz, seconds, *modes, attack=attack)


def pizzicato(hertz: float, seconds: float) -> Wave:
    return _string(hertz, seconds + 0.12, 0.1, 1.2, 0.004)


def piano(hertz: float, seconds: float) -> Wave:
    """Two strings a hair apart."""
    return together(*(_string(hertz * tune, seconds + 0.07, 0.7, 1.5, 0.003) for tune in (0.9992, 1.0008)))


def upright_bass(hertz: float, seconds: float) -> Wave:
    """Rich in low harmonics, which are all that a laptop's speakers can play of it."""
    return _string(hertz, seconds + 0.03, 0.4, 1.15, 0.008)


def _blown(hertz: float, seconds: float, harmonics: tuple[float, ...], scoop: float) -> Wave:
    """Slides up into the note, brightens as it speaks, and gains vibrato as it is held."""
    length = seconds + 0.02
    time = clock(length)
    vibrato = wobble(length, 5.4, 0.007 * np.clip((time - 0.15) / 0.25, 0, 1))
    pitch = hertz * vibrato * (1 - scoop * np.exp(-time / 0.025))
    brightness = (1 - np.exp(-time / 0.015)) * (0.7 + 0.3 * np.exp(-time / 0.25))
    wave = tone(pitch, (strength * brightness ** (n / 3) for n, strength in enumerate(harmonics)))
    return shape(wave + 0.015 * noise(length, 1200, 3500), 0.016, 1.3, 0.06)


def clarinet(hertz: float, seconds: float) -> Wave:
    return _blown(hertz, seconds, (1, 0.05, 0.55, 0.08, 0.28, 0.05, 0.1, 0.02, 0.03), 0.01)


def flute(hertz: float, seconds: float) -> Wave:
    return _blown(hertz, seconds, (1, 0.35, 0.12, 0.04), 0.008)


def trumpet(hertz: float, seconds: float) -> Wave:
    return _blown(hertz, seconds, (0.8, 0.9, 0.75, 0.5, 0.32, 0.2, 0.12, 0.07, 0.04, 0.02), 0.04)


def tuba(hertz: float, seconds: float) -> Wave:
    return _blown(hertz, seconds, (1, 0.85, 0.6, 0.45, 0.3, 0.18, 0.1, 0.05), 0.025)


def kick() -> Wave:
    return shape(tone(55 + 100 * np.exp(-clock(0.2) / 0.02), (1, 0.2)), decay=0.06)


def snare() -> Wave:
    return together(shape(noise(0.18, 900, 5500), decay=0.04), ring(190, 0.1, (1, 0.7, 0.03)))


def brush() -> Wave:
    return shape(noise(0.22, 1200, 5000), 0.008, 0.06)


def shaker() -> Wave:
    return shape(noise(0.09, 4500, 8500), 0.012, 0.022)


def ride() -> Wave:
    modes = [(1 + n * 0.137 + n * n * 0.004, 0.1, 0.25) for n in range(11)]
    return shape(noise(0.7, 5000, 9000) * 0.6 + ring(3100, 0.7, *modes), 0.001, 0.16, 0.2)


def woodblock(hertz: float = 1175) -> Wave:
    return ring(hertz, 0.1, (1, 1, 0.018), (2.57, 0.35, 0.008), attack=0.001)


def pickaxe() -> Wave:
    return ring(2349, 0.35, (1, 1, 0.07), (1.5, 0.5, 0.05), (2.71, 0.4, 0.03), attack=0.001)


def conga(hertz: float) -> Wave:
    skin = tone(hertz * curve(0.2, 1.08, 1, 1, 1, 1), (1, 0.15))
    return together(shape(skin, decay=0.055), shape(0.3 * noise(0.03, 700, 3000), decay=0.006))
