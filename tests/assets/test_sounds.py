"""The committed sounds, measured."""

import wave
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
RATE = 24_000
TUNES = ["candy-rush", "fruit-jam", "lucky-rat"]
EFFECTS = sorted(f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/*.wav"))
JINGLES = {"ui/win", "ui/lose", "ui/tie"}


@cache
def samples(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def levels(sound, seconds):
    """The level in dB of every stretch of that length."""
    window = round(seconds * RATE)
    energy = np.cumsum(sound**2)
    return 10 * np.log10((energy[window:] - energy[:-window]) / window + 1e-12)


def power_between(sound, low, high):
    power = np.abs(np.fft.rfft(sound)) ** 2
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    return power[(low <= hertz) & (hertz < high)].sum() / power.sum()


def round_the_seam(name, seconds):
    reach = round(seconds * RATE)
    return np.concatenate([samples(name)[-reach:], samples(name)[:reach]])


@cache
def fingerprint(name):
    """A coarse spectrogram of the first half second, as a unit vector."""
    frames = np.pad(samples(name), (0, RATE))[: RATE // 2].reshape(10, -1)
    power = np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))) ** 2
    bands = np.sqrt(np.add.reduceat(power, np.geomspace(5, 500, 20).astype(int), axis=1)).ravel()
    return bands / np.linalg.norm(bands)


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_lasts_thirty_to_forty_seconds(name):
    assert 30 <= len(samples(name)) / RATE <= 40


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_loops_without_a_click(name):
    bends = np.abs(np.diff(round_the_seam(name, 0.005), 2))
    middle = len(bends) // 2
    at_the_seam = [middle - 1, middle]
    assert bends[at_the_seam].max() <= np.delete(bends, at_the_seam).max()


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_loops_without_a_gap(name):
    assert levels(round_the_seam(name, 0.1), 0.02).min() > -45


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_has_bass_middle_and_treble(name):
    assert power_between(samples(name), 40, 200) > 0.1
    assert power_between(samples(name), 200, 3000) > 0.4
    assert power_between(samples(name), 3000, 11_000) > 0.002


def test_the_tunes_keep_one_level_throughout():
    assert np.ptp(np.concatenate([levels(samples(name), 3) for name in TUNES])) < 5


@pytest.mark.parametrize(("names", "peak"), [(TUNES, 0.5), (EFFECTS, 0.6)], ids=["tunes", "effects"])
def test_sounds_leave_room_for_each_other(names, peak):
    assert [name for name in names if np.abs(samples(name)).max() > peak] == []


def test_effects_are_short():
    assert [name for name in EFFECTS if len(samples(name)) / RATE > (2 if name in JINGLES else 0.7)] == []


def test_effects_start_and_end_in_silence():
    assert [name for name in EFFECTS if np.abs(samples(name)[[0, -1]]).max() > 0.001] == []


def test_effects_are_heard_at_once():
    assert [name for name in EFFECTS if np.abs(samples(name)[: RATE // 30]).max() < 0.05] == []


def test_effects_are_even_in_loudness():
    assert np.ptp([levels(np.pad(samples(name), RATE // 10), 0.1).max() for name in EFFECTS]) < 4


def test_no_two_effects_are_alike():
    assert [(a, b) for a, b in combinations(EFFECTS, 2) if fingerprint(a) @ fingerprint(b) > 0.85] == []


def test_all_the_sound_is_under_six_and_a_half_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.wav")) < 6_500_000
