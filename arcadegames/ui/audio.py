"""Music and sound effects, mixed into streams of samples for a speaker to play."""

import audioop
import contextlib
import functools
import random
import time
from collections import deque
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
"""After the effects were turned down so as not to clip, they grow by this factor with each block."""
MUSIC_BLOCKS_AHEAD = 4
"""So many of the music's blocks may have been mixed and not yet heard."""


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
        self._music_peaks = deque([0.0], MUSIC_BLOCKS_AHEAD)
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
        """The next frames of all that is playing, for a speaker that takes one stream."""
        return audioop.add(self.mix_music(frames), self.mix_effects(frames), SAMPLE_BYTES)

    def mix_music(self, frames: int) -> bytes:
        """The music's next frames. The speaker calls this and `mix_effects` on threads of its own."""
        music = self._music
        block = (
            audioop.mul(music.take(frames), SAMPLE_BYTES, music.volume)
            if music
            else bytes(frames * FRAME_BYTES)
        )
        self._music_peaks.append(audioop.max(block, SAMPLE_BYTES) / 2**15)
        return block

    def mix_effects(self, frames: int) -> bytes:
        """The effects' next frames, turned down if they would clip when heard with the music."""
        total = bytes(frames * CHANNELS * WIDE_BYTES)
        for voice in self._effects:
            if not voice.is_over:
                wide = audioop.lin2lin(voice.take(frames), SAMPLE_BYTES, WIDE_BYTES)
                total = audioop.add(total, audioop.mul(wide, WIDE_BYTES, voice.volume / HEADROOM), WIDE_BYTES)
        peak, room = audioop.max(total, WIDE_BYTES) * HEADROOM / 2**31, 0.99 - max(self._music_peaks.copy())
        self._limiter = min(1, self._limiter * LIMITER_RECOVERY, room / peak if peak else 1)
        limited = audioop.mul(total, WIDE_BYTES, HEADROOM * self._limiter)
        return audioop.lin2lin(limited, WIDE_BYTES, SAMPLE_BYTES)


@functools.lru_cache(maxsize=128)
def _effect(sound: Sound) -> Tune:
    if sound.own:
        with contextlib.suppress(MusicError):  # It was spoilt after the level loaded.
            return read_tune(sound.own.file)
    return read_tune(sound.path)
