"""A map's own tune.

The samples are one second of a chord, at 22,050 Hz. `intro-loop-ending.ogg` has half a second each of
200, 400 and 800 Hz, and tags that loop the second part.
"""

import itertools
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from arcadegames.engine.findings import Severity
from arcadegames.games import GAMES
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.loading import load
from arcadegames.levels.music import read_tune
from tests.support.maps import write_block

SAMPLES = Path(__file__).parents[1] / "samples/music"
WAV, OGG = INTERFACE.sound("win").read_bytes(), (SAMPLES / "chord.ogg").read_bytes()
COVER_PAGE = OGG[: OGG.index(b"OggS", 1)].replace(b"\x01vorbis", b"\x80theora")


def left_channel(blocks):
    return np.frombuffer(b"".join(blocks), "<i2")[::2].astype(float)


def load_with(data, tmp_path):
    if data is not None:
        (tmp_path / "tune.ogg").write_bytes(data)
    return load(write_block(tmp_path, music="tune.ogg"), GAMES)


@pytest.mark.parametrize("name", ["chord.ogg", "chord.mp3", "chord.flac"])
def test_a_tune_loops_with_no_silence_at_the_seam(name, tmp_path):
    shutil.copy(SAMPLES / name, tmp_path)
    loaded = load(write_block(tmp_path, music=Path(name)), GAMES)
    assert (loaded.findings, loaded.level.music in loaded.files) == ([], True)
    tune = read_tune(loaded.level.music)
    once = left_channel(tune.once())
    seam = np.concatenate([once[-2000:], once[:2000]])
    assert len(once) == pytest.approx(tune.rate, rel=0.03)
    assert np.convolve(abs(seam), np.ones(110) / 110, "valid").min() > 500  # No 5 ms are quiet.


@pytest.mark.parametrize(
    ("tags", "notes"),
    [
        ({}, [200, 400, 400, 400, 400]),
        ({"loopstart": ["11025"]}, [200, 400, 800, 400, 800]),
        ({"loopstart": ["99999"]}, [200, 400, 800, 200, 400]),
        ({"loopstart": ["0:01.5"]}, [200, 400, 800, 200, 400]),
        ({"loopstart": ["-1"], "looplength": ["11025"]}, [200, 400, 800, 200, 400]),
    ],
)
def test_the_intro_plays_once_and_then_the_tagged_loop(tags, notes, monkeypatch):
    if tags:
        monkeypatch.setattr("tinytag.TinyTag.get", lambda **_: SimpleNamespace(other=tags))
    tune = read_tune(SAMPLES / "intro-loop-ending.ogg")
    heard = left_channel(itertools.islice(tune.looped(), 40))[: 5 * 11025].reshape(5, -1)
    assert [2 * abs(np.fft.rfft(half_second)).argmax() for half_second in heard] == notes


@pytest.mark.parametrize(
    "data", [WAV[: len(WAV) // 2], (SAMPLES / "untagged.mp3").read_bytes()], ids=["cut short", "untagged"]
)
def test_whatever_the_decoder_reads_plays(data, tmp_path):
    loaded = load_with(data, tmp_path)
    assert loaded.findings == []
    assert abs(left_channel(read_tune(loaded.level.music).once())).max() > 1000


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (None, "tune.ogg"),
        (b"", "is damaged"),
        (b"not music" * 99, "is damaged"),
        (OGG[:200], "is damaged"),
        (COVER_PAGE + OGG, "holds a cover"),
        (WAV[:44], "holds no sound"),
    ],
    ids=range(6),
)
def test_a_tune_that_cannot_be_played_is_an_error_and_the_level_still_loads(data, reason, tmp_path):
    loaded = load_with(data, tmp_path)
    (finding,) = loaded.findings
    assert (finding.rule, finding.severity, bool(loaded.level)) == ("bad-music", Severity.ERROR, True)
    assert reason in finding.message
