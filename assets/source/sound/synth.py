"""Oscillators, noise, envelopes and filters. Tones are sums of sines below the ceiling, so none aliases."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 24_000
CEILING = 10_500
"""The highest frequency made, in Hz."""


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def wobble(seconds: float, rate: float, depth: float | Wave) -> Wave:
    """A factor that swings about one, for vibrato and tremolo."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def shape(wave: Wave, attack: float = 0.002, decay: float = np.inf, release: float = 0.02) -> Wave:
    """Fades in, falls by a factor of e every `decay` seconds, and fades out to nothing."""
    time = clock(len(wave) / RATE)
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    shaped: Wave = wave * np.sin(edges * np.pi / 2) ** 2 * np.exp(-time / decay)
    return shaped


def tone(hertz: Wave, harmonics: Iterable[float | Wave] = (1,)) -> Wave:
    """Follows a pitch for each sample, with a strength for each harmonic."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = np.zeros(len(hertz))
    for number, strength in enumerate(harmonics, 1):
        audible = np.clip((CEILING - number * hertz) / 1000, 0, 1)
        wave += strength * audible * np.sin(number * phase)
    return wave


def ring(hertz: float, seconds: float, *modes: tuple[float, float, float], attack: float = 0.002) -> Wave:
    """Something struck or plucked. A mode is a multiple of the pitch, a strength and a decay time."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, strength, decay in modes:
        if hertz * ratio < CEILING:
            wave += strength * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / decay)
    return shape(wave, attack, release=min(0.06, seconds / 3))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two frequencies. It treats the wave as a loop."""
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4) * (1 + (hertz / CEILING) ** 60))
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 1) -> Wave:
    """A band of noise about as strong as a sine of height one."""
    # Unlike NumPy's newer generators, RandomState is promised never to change.
    wave = band(np.random.RandomState(seed).standard_normal(round(seconds * RATE)), low, high)
    return wave / float(2 * wave.std())


def layer(*entries: tuple[float, Wave]) -> Wave:
    """Adds up waves, each from its own start in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in entries]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def together(*waves: Wave) -> Wave:
    return layer(*((0, wave) for wave in waves))
