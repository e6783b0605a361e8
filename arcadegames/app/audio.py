"""Music and sound effects. With no sound device, pyglet plays them silently."""

import functools
import random
import time
import wave
from typing import Any

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat

from arcadegames.app.saves import Settings
from arcadegames.engine.files import ASSETS

MUSIC_GAIN, EFFECT_GAIN = 0.7, 0.7
MOST_VOICES = 8
"""Few enough not to clip. (OpenAL itself raises at 257.)"""
SHORTEST_REPEAT = 0.05
FREQUENT = ("move", "cave", "drop", "splat", "bounce", "reload")
"""These come so often that they are played at half volume."""
IN_TUNE = ("count", "go", "tick", "win", "lose", "tie")
"""All others vary a little in pitch."""


@functools.cache
def _source(name: str) -> media.Source:
    return media.load(str(ASSETS / "sounds" / f"{name}.wav"), streaming=False)


class Endless(media.Source):
    """A tune that runs straight on from its end to its start. A Player's own `loop` leaves a gap there."""

    audio_format: Any  # pyglet declares it as None.

    def __init__(self, name: str) -> None:
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
            self.audio_format = AudioFormat(file.getnchannels(), 8 * file.getsampwidth(), file.getframerate())
            self._samples = file.readframes(file.getnframes())
        self._given = 0

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        start = self._given % len(self._samples)
        data = self._samples[start : start + num_bytes]
        data += self._samples[: num_bytes - len(data)]
        self._given += len(data)
        return AudioData(data, len(data))


class Audio:
    def __init__(self, settings: Settings, *, silent: bool) -> None:
        self.tune: str | None = None
        self._silent, self._settings = silent, settings
        self._music: media.Player | None = None
        self._voices: list[tuple[float, media.Player]] = []
        self._last_played: dict[str, float] = {}

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        if self._music:
            self._music.volume = 0 if settings.mute else MUSIC_GAIN * settings.music_volume / 100

    def play_music(self, tune: str | None) -> None:
        if tune == self.tune:
            return
        self.tune = tune
        if self._music:
            _stop(self._music)
            self._music = None
        if tune and not self._silent:
            self._music = _player(Endless(tune))
            self.apply(self._settings)
            self._music.play()

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        now = time.monotonic()
        volume *= EFFECT_GAIN * self._settings.effects_volume / 100 * (0.5 if name in FREQUENT else 1)
        if (
            self._silent
            or self._settings.mute
            or not volume
            or now - self._last_played.get(name, 0) < SHORTEST_REPEAT
        ):
            return
        self._last_played[name] = now
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (self._voices[0][0] < now or len(self._voices) >= MOST_VOICES):
            _stop(self._voices.pop(0)[1])
        voice = _player(_source(name))
        voice.volume, voice.pitch = volume, pitch * (1 if name in IN_TUNE else random.uniform(0.95, 1.05))
        voice.play()
        self._voices.append((now + (_source(name).duration or 0) / voice.pitch + 0.2, voice))

    def close(self) -> None:
        self.play_music(None)
        while self._voices:
            _stop(self._voices.pop()[1])


def _player(source: media.Source) -> media.Player:
    player = media.Player()
    player.queue(source)
    return player


def _stop(player: media.Player) -> None:
    player.pause()
    player.delete()
