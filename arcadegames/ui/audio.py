"""Music and sound effects, mixed into one stream of samples for a speaker to play."""

import audioop
import contextlib
import functools
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from arcadegames.levels.assets import Replacement
from arcadegames.levels.level import Level
from arcadegames.levels.music import CHANNELS, FRAME_BYTES, SAMPLE_BYTES, MusicError, Tune, read_tune

RATE = 48_000
"""The frames a second of the mixed stream."""
MUSIC_GAIN, EFFECT_GAIN = 0.7, 0.4
EFFECTS_AT_ONCE = 8
REPEAT_SECONDS = 0.05
"""A sound that comes again sooner than this is left out."""
WIDE_BYTES, HEADROOM = 4, 16
"""Voices are added as 32-bit samples that are so many times quieter, so that no sum overflows."""
LIMITER_RECOVERY = 1.02
"""After the mix was turned down to keep it from clipping, it grows by this factor with each block."""


class Sound(NamedTuple):
    path: Path
    frequent: bool = False
    """Whether it comes so often that it is played at half volume."""
    in_tune: bool = False
    """Whether it always has the same pitch. Other sounds vary a little each time."""
    own: Replacement | None = None
    """The level's file that is played in its place."""

    def on(self, level: Level) -> "Sound":
        return self._replace(own=level.replacements.get(self.path))


class Voice:
    """One sound that is playing."""

    def __init__(self, blocks: Iterator[bytes], rate: float, volume: float) -> None:
        """`rate` is how many of the blocks' frames are played each second, which sets the pitch."""
        self.volume, self.is_over = volume, False
        self._blocks, self._rate = blocks, round(rate)
        self._ready = b""
        self._resampling: audioop._RatecvState | None = None

    def take(self, frames: int) -> bytes:
        """The next frames, at the mixed stream's rate. After the sound's end they are silent."""
        size = frames * FRAME_BYTES
        while len(self._ready) < size and (block := next(self._blocks, None)):
            block, self._resampling = audioop.ratecv(
                block, SAMPLE_BYTES, CHANNELS, self._rate, RATE, self._resampling
            )
            self._ready += block
        taken, self._ready = self._ready[:size], self._ready[size:]
        self.is_over = len(taken) < size
        return taken.ljust(size, b"\0")


class Audio:
    """Says what is to be heard. Nothing here touches a device, so no device can stall or crash a frame."""

    def __init__(self) -> None:
        self.tune: Path | None = None
        self._music_volume = self._effects_volume = 0.0
        self._music: Voice | None = None
        self._effects: list[Voice] = []
        """This list is replaced and never changed, since the speaker's thread reads it."""
        self._last_played: dict[Sound, float] = {}
        self._limiter = 1.0

    def set_volumes(self, music: float, effects: float) -> None:
        """Each is from 0 to 1."""
        self._music_volume, self._effects_volume = MUSIC_GAIN * music, EFFECT_GAIN * effects
        if self._music:
            self._music.volume = self._music_volume

    def play_music(self, *choices: Path | None) -> None:
        """Loops the first of these files that can be played. With none, there is silence."""
        for path in filter(None, choices):
            with contextlib.suppress(MusicError):
                if path != self.tune:
                    tune = read_tune(path)
                    self.tune, self._music = path, Voice(tune.looped(), tune.rate, self._music_volume)
                return
        self.tune = self._music = None

    def play(self, sound: Sound, volume: float = 1, pitch: float = 1) -> None:
        now = time.monotonic()
        volume *= self._effects_volume * (0.5 if sound.frequent else 1)
        if not volume or now - self._last_played.get(sound, 0) < REPEAT_SECONDS:
            return
        self._last_played[sound] = now
        if not sound.in_tune:
            pitch *= random.uniform(0.95, 1.05)
        effect = _effect(sound)
        playing = [voice for voice in self._effects if not voice.is_over]
        self._effects = [*playing, Voice(effect.once(), effect.rate * pitch, volume)][-EFFECTS_AT_ONCE:]

    def stop_effects(self) -> None:
        self._effects = []

    def mix(self, frames: int) -> bytes:
        """The next frames of all that is playing. The speaker calls this, on its own thread."""
        total = bytes(frames * CHANNELS * WIDE_BYTES)
        for voice in (self._music, *self._effects):
            if voice and not voice.is_over:
                wide = audioop.lin2lin(voice.take(frames), SAMPLE_BYTES, WIDE_BYTES)
                total = audioop.add(total, audioop.mul(wide, WIDE_BYTES, voice.volume / HEADROOM), WIDE_BYTES)
        peak = audioop.max(total, WIDE_BYTES) * HEADROOM / 2**31
        self._limiter = min(1, self._limiter * LIMITER_RECOVERY, 0.99 / peak if peak else 1)
        return audioop.lin2lin(
            audioop.mul(total, WIDE_BYTES, HEADROOM * self._limiter), WIDE_BYTES, SAMPLE_BYTES
        )


@functools.lru_cache(maxsize=128)
def _effect(sound: Sound) -> Tune:
    if sound.own:
        with contextlib.suppress(MusicError):  # It was spoilt after the level loaded.
            return read_tune(sound.own.file)
    return read_tune(sound.path)
