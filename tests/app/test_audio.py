"""What is heard: the mix, and the real output as a PulseAudio server of the test's own records it."""

import os
import subprocess
import sys
import wave
from contextlib import contextmanager

import numpy as np
import pytest

from arcadegames.files import ASSETS
from arcadegames.ui.audio import RATE, Audio, Sound
from tests.support.desktop import wait_for
from tests.support.tools import linux_only, need

PLAY_UNTIL_INPUT_ENDS = """
import pathlib, sys
from arcadegames.app.devices import speaker
from arcadegames.ui.audio import Audio
speaker.CHECK_SECONDS = 0.3
audio = Audio()
audio.set_volumes(1, 1)
audio.play_music(pathlib.Path(sys.argv[1]))
speaker.Speaker(audio)
sys.stdin.read()
"""


@pytest.fixture
def tone(tmp_path):
    """A quarter of a second of 400 Hz, in mono."""
    samples = 16_000 * np.sin(2 * np.pi * 400 * np.arange(6000) / 24_000)
    with wave.open(str(tmp_path / "tone.wav"), "wb") as file:
        file.setparams((1, 2, 24_000, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())
    return tmp_path / "tone.wav"


@pytest.fixture
def audio():
    audio = Audio()
    audio.set_volumes(1, 1)
    return audio


def left_channel(data):
    return np.frombuffer(data, "<i2")[::2] / 32768


def listen(audio, seconds):
    return left_channel(b"".join(audio.mix(RATE // 50) for _ in range(round(seconds * 50))))


def pitch_of(heard):
    return abs(np.fft.rfft(heard)).argmax() * RATE / len(heard)


def test_music_runs_through_its_loop_with_no_gap_or_click(audio, tone):
    audio.play_music(tone)
    heard = listen(audio, 1)
    spectrum = abs(np.fft.rfft(heard)) ** 2
    assert spectrum[400] / spectrum.sum() > 0.9999


def test_an_effect_holds_its_pitch_to_its_end_and_then_stops(audio, tone):
    audio.play(Sound(tone, in_tune=True), pitch=1.25)
    assert [pitch_of(listen(audio, 0.1)) for _ in range(2)] == [500, 500]
    assert abs(listen(audio, 0.1)).max() == 0


def test_a_flood_of_effects_over_the_music_does_not_clip(audio):
    audio.play_music(ASSETS / "sounds/candy-rush.wav")
    for path in sorted((ASSETS / "sounds").glob("*/*.wav")):
        audio.play(Sound(path), volume=2)
    # The two streams are not in step, so their peaks may be heard together.
    peaks = [
        sum(abs(left_channel(mix(RATE // 50))).max() for mix in (audio.mix_music, audio.mix_effects))
        for _ in range(50)
    ]
    assert 0.9 < max(peaks) < 0.999


def test_mute_is_silence(audio, tone):
    audio.play_music(tone)
    audio.set_volumes(0, 0)
    audio.play(Sound(tone))
    assert abs(listen(audio, 0.2)).max() == 0


@contextmanager
def sound_server(folder, env):
    (folder / "socket").unlink(missing_ok=True)
    modules = (
        f"module-null-sink sink_name=test rate={RATE} norewinds=1",
        f"module-native-protocol-unix auth-anonymous=1 socket={folder / 'socket'}",
    )
    command = ["pulseaudio", "-n", "--use-pid-file=no", *(f"--load={module}" for module in modules)]
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
        try:
            wait_for((folder / "socket").exists, "the sound server")
            yield
        finally:
            server.kill()


def record_until_loud(env):
    command = ["parec", "--device=test.monitor", f"--rate={RATE}", "--format=s16le", "--latency-msec=50"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as recorder:
        try:
            wait_for(lambda: abs(left_channel(recorder.stdout.read(RATE // 2))).max() > 0.1, "sound", 20)
            return left_channel(recorder.stdout.read(RATE))
        finally:
            recorder.kill()


@linux_only
def test_sound_starts_when_a_device_comes_and_comes_back_after_it_was_lost(tone, tmp_path_factory):
    need("pulseaudio", "parec")
    folder = tmp_path_factory.mktemp("pulse")  # A socket's path must be short.
    env = os.environ | {
        "PULSE_SERVER": f"unix:{folder / 'socket'}",
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    command = [sys.executable, "-c", PLAY_UNTIL_INPUT_ENDS, tone]
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        for _ in range(2):
            with sound_server(folder, env):
                assert pitch_of(record_until_loud(env)) == pytest.approx(400, abs=12)
        assert (game.communicate(timeout=30)[1], game.returncode) == (b"", 0)
