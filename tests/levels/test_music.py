"""A map's own tune. The samples are one second of a chord, at 22,050 Hz."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from arcadegames.games import GAMES
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.loading import load
from arcadegames.levels.music import read_tune
from tests.support.maps import write_block

SAMPLES = Path(__file__).parents[1] / "samples/music"
WAV, OGG = INTERFACE.sound("win").read_bytes(), (SAMPLES / "chord.ogg").read_bytes()


@pytest.mark.parametrize("name", ["chord.ogg", "chord.mp3", "untagged.mp3"])
def test_a_tune_loops_with_no_silence_at_the_seam(name, tmp_path):
    shutil.copy(SAMPLES / name, tmp_path)
    loaded = load(write_block(tmp_path, music=Path(name)), GAMES)
    assert (loaded.findings, loaded.level.music in loaded.files) == ([], True)
    tune = read_tune(loaded.level.music)
    once = np.concatenate(list(tune.once()))[::2].astype(float)
    seam = np.concatenate([once[-2000:], once[:2000]])
    assert len(once) == pytest.approx(tune.rate, rel=0.03)
    assert np.convolve(abs(seam), np.ones(110) / 110, "valid").min() > 500  # No 5 ms are quiet.


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (None, "tune.ogg"),
        (b"", "is damaged"),
        (b"not music" * 99, "is damaged"),
        (OGG[:200], "is damaged"),
        (WAV[: len(WAV) // 2], "is cut short"),
        (OGG[: OGG.rfind(b"OggS") + 9], "is cut short"),
    ],
    ids=range(6),
)
def test_a_missing_or_damaged_tune_is_a_warning_and_the_level_plays(data, reason, tmp_path):
    if data is not None:
        (tmp_path / "tune.ogg").write_bytes(data)
    loaded = load(write_block(tmp_path, music="tune.ogg"), GAMES)
    (finding,) = loaded.findings
    assert (finding.rule, reason in finding.message, bool(loaded.level)) == ("bad-music", True, True)
