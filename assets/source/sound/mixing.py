"""Balancing, room, limiting, and the WAV file."""

import io
import wave as wav
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sound.score import Part, Score
from sound.synth import CEILING, RATE, Wave, band, layer, noise, shape

TUNE_PEAK, TUNE_LOUDNESS = 0.49, 0.08
EFFECT_PEAK, EFFECT_LOUDNESS = 0.59, 0.15


@dataclass(frozen=True)
class Sound:
    path: str
    make: Callable[[], Wave]

    def render(self) -> bytes:
        data = io.BytesIO()
        with wav.open(data, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(self.make() * 32767).astype("<i2").tobytes())
        return data.getvalue()


def _loudness(wave: Wave) -> float:
    """The level of the loudest tenth of a second, without the deep bass that the ear makes little of."""
    window = RATE // 10
    energy = np.cumsum(band(np.pad(wave, window), 200, CEILING) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _limit(wave: Wave, peak: float) -> Wave:
    """Turns down smoothly round each peak, since clipping it would alias."""
    reach = RATE // 250
    allowed = peak / np.maximum(np.abs(np.pad(wave, 2 * reach, "wrap")), peak)
    lowest = sliding_window_view(allowed, 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    limited: Wave = wave * np.convolve(lowest, window / window.sum(), "valid")
    return limited


def _room(loop: Wave) -> Wave:
    """A circular convolution, so the last bar's echo sounds in the first."""
    echoes = layer((0.018, shape(noise(1.2, 300, 3500), 0.01, 0.17)))
    echoes *= 0.24 / np.sqrt((echoes**2).sum() * 2)
    return loop + np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(echoes, len(loop)), len(loop))


def _track(score: Score, part: Part) -> Wave:
    """One part at its level, each note a little stronger or weaker, with the tails wrapped round."""
    touch = np.random.RandomState(1)
    loop = np.zeros(round(score.seconds * RATE))
    for eighth, note in part.play(score):
        start = round(score.time(eighth) * RATE)
        loop[(start + np.arange(len(note))) % len(loop)] += note * touch.uniform(0.85, 1)
    return loop * float(10 ** (part.level / 20) / _loudness(loop))


def mix_tune(score: Score, parts: Sequence[Part]) -> Wave:
    loop = band(_room(np.sum([_track(score, part) for part in parts], axis=0)), 35, CEILING)
    return _limit(loop * TUNE_LOUDNESS / band(loop, 200, CEILING).std(), TUNE_PEAK)


def mix_effect(effect: Callable[[], Wave]) -> Wave:
    wave = effect()
    return shape(_limit(wave * EFFECT_LOUDNESS / _loudness(wave), EFFECT_PEAK), 0.0005, release=0.01)
