"""The real output, as OpenAL writes it to a file."""

import ctypes.util
import os
import subprocess
import sys
import wave

import numpy as np
import pytest

from arcadegames.files import ASSETS

RATE = 24_000
HEADER = 68
PRELUDE = """
import time, pyglet
from arcadegames.ui import audio as module
from arcadegames.levels.assets import INTERFACE
wav = INTERFACE.sound
audio = module.Audio(silent=False)
audio.set_volumes(not {mute}, not {mute})
def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        time.sleep(0.005)
"""

pytestmark = pytest.mark.skipif(
    not ctypes.util.find_library("openal") and os.environ.get("CI") != "true", reason="needs OpenAL"
)


@pytest.fixture
def capture(tmp_path, display):
    def capture(script, mute=False):
        output, config = tmp_path / "out.wav", tmp_path / "alsoft.conf"
        config.write_text(f"[general]\nsample-type=int16\nfrequency={RATE}\n[wave]\nfile={output}\n")
        env = {
            "ALSOFT_DRIVERS": "wave",
            "ALSOFT_CONF": str(config),
            "PYGLET_AUDIO": "openal",
            "DISPLAY": display,
        }
        code = f"{PRELUDE.format(mute=mute)}\n{script}\naudio.close()"
        subprocess.run([sys.executable, "-c", code], env=os.environ | env, check=True, timeout=60)
        return np.frombuffer(output.read_bytes()[HEADER:], "<i2")[::2] / 32768

    return capture


def test_music_runs_through_its_loop_with_no_gap_or_click(capture):
    heard = capture(
        """
read = module.read_tune(wav("fruit-jam"))
tune = module.LoopingSource(read)
tune.get_audio_data(2 * sum(map(len, read.once())) - 48_000)
module.LoopingSource = lambda _: tune
audio.play_music(wav("fruit-jam"))
wait(1.5)
"""
    )
    with wave.open(str(ASSETS / "sounds/fruit-jam.wav")) as file:
        written = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
    seam = np.concatenate([written[-RATE // 4 :], written[: RATE // 4]])
    start = np.correlate(heard, seam).argmax()
    assert np.corrcoef(heard[start : start + len(seam)], seam)[0, 1] > 0.99


def test_a_flood_of_effects_over_the_music_neither_clips_nor_runs_out_of_voices(capture):
    names = [path.stem for path in (ASSETS / "sounds").glob("*.wav") if path.stat().st_size < 10**5]
    flood = (
        f"audio.play_music(wav('candy-rush'))\n"
        f"for _ in range(15): [audio.play(module.Sound(wav(n))) for n in {names}]; wait(0.06)"
    )
    assert 0.3 < abs(capture(flood)).max() < 0.999


def test_mute_is_silence(capture):
    assert (
        abs(
            capture(
                "audio.play_music(wav('lucky-rat')); audio.play(module.Sound(wav('eat'))); wait(0.3)",
                mute=True,
            )
        ).max()
        < 0.001
    )
