"""Music and sound effects. With no sound device, pyglet plays them silently."""

import contextlib
import functools
import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat

from arcadegames.levels.music import CHANNELS, MusicError, Tune, read_tune

MUSIC_GAIN, EFFECT_GAIN = 0.7, 0.7
MOST_VOICES = 8
"""Few enough not to clip. (OpenAL itself raises at 257.)"""
SHORTEST_REPEAT = 0.05


class Sound(NamedTuple):
    path: Path
    frequent: bool = False
    """It comes so often that it is played at half volume."""
    in_tune: bool = False
    """Any other varies a little in pitch."""


@functools.cache
def _source(path: Path) -> media.Source:
    return media.load(str(path), streaming=False)


class LoopingSource(media.Source):
    """A tune that runs straight on from its end to its start. A Player's own `loop` leaves a gap there."""

    audio_format: Any  # pyglet declares it as None.

    def __init__(self, tune: Tune) -> None:
        self.audio_format = AudioFormat(CHANNELS, 16, tune.rate)
        self._blocks = _for_ever(tune)
        self._ready = bytearray()

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        while len(self._ready) < num_bytes:
            self._ready += next(self._blocks)
        data = bytes(self._ready[:num_bytes])
        del self._ready[:num_bytes]
        return AudioData(data, len(data))


def _for_ever(tune: Tune) -> Iterator[bytes]:
    while True:
        with contextlib.suppress(MusicError):  # One that is damaged part of the way through loops from there.
            yield from map(bytes, tune.once())


class Audio:
    def __init__(self, *, silent: bool) -> None:
        self.tune: Path | None = None
        self._silent = silent
        self._music_volume = self._effects_volume = 0.0
        self._music: media.Player | None = None
        self._voices: list[tuple[float, media.Player]] = []
        self._last_played: dict[Sound, float] = {}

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
                    self._loop(read_tune(path))
                    self.tune = path
                return
        self._loop(None)
        self.tune = None

    def _loop(self, tune: Tune | None) -> None:
        if self._music:
            _stop(self._music)
            self._music = None
        if tune and not self._silent:
            self._music = _player(LoopingSource(tune))
            self._music.volume = self._music_volume
            self._music.play()

    def play(self, sound: Sound, volume: float = 1, pitch: float = 1) -> None:
        now = time.monotonic()
        volume *= self._effects_volume * (0.5 if sound.frequent else 1)
        if self._silent or not volume or now - self._last_played.get(sound, 0) < SHORTEST_REPEAT:
            return
        self._last_played[sound] = now
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (self._voices[0][0] < now or len(self._voices) >= MOST_VOICES):
            _stop(self._voices.pop(0)[1])
        voice = _player(_source(sound.path))
        voice.volume, voice.pitch = volume, pitch * (1 if sound.in_tune else random.uniform(0.95, 1.05))
        voice.play()
        self._voices.append((now + (_source(sound.path).duration or 0) / voice.pitch + 0.2, voice))

    def close(self) -> None:
        self.play_music()
        while self._voices:
            _stop(self._voices.pop()[1])


def _player(source: media.Source) -> media.Player:
    player = media.Player()
    player.queue(source)
    return player


def _stop(player: media.Player) -> None:
    player.pause()
    player.delete()
