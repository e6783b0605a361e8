"""The sound device. It is played through miniaudio, since pyglet's drivers raise or stall when it goes."""

import atexit
import contextlib
import ctypes
import threading
from collections.abc import Callable, Generator

import miniaudio
from miniaudio import Backend

from arcadegames.levels.music import CHANNELS
from arcadegames.ui.audio import RATE, Audio

BACKENDS = [Backend.WASAPI, Backend.DSOUND, Backend.COREAUDIO, Backend.PULSEAUDIO, Backend.ALSA]
"""The first that works is used. miniaudio's own list ends with one that only pretends to play."""
EFFECTS_BUFFER, MUSIC_BUFFER = (2, 40), (3, 100)
"""The blocks that the device holds, and the milliseconds in each.

Effects must be prompt. Music need not be, so it has enough in hand to play on while Python is busy.
"""
CHECK_SECONDS = 2
_IGNORE_ERRORS = ctypes.CFUNCTYPE(None)(lambda: None)


class Speaker:
    """Plays the mix on the system's default device, and opens it again whenever it has gone."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._has_played = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_playing, name="speaker", daemon=True)
        self._thread.start()
        atexit.register(self.close)  # The device must not call into a Python that is shutting down.

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing.set()
        self._thread.join(CHECK_SECONDS)

    def _keep_playing(self) -> None:
        # With no device, ALSA writes nine lines of errors to the terminal.
        with contextlib.suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_ERRORS)
        while not self._closing.is_set():
            try:
                self._play_until_lost()
            except miniaudio.MiniaudioError:
                self._closing.wait(CHECK_SECONDS)

    def _play_until_lost(self) -> None:
        """Each system tells of a lost device in its own way, but all of them stop asking for samples."""
        with _device(*EFFECTS_BUFFER) as effects, _device(*MUSIC_BUFFER) as music:
            self._audio.stop_effects()  # Those that came while there was no device are stale.
            for device, mix in (effects, self._audio.mix_effects), (music, self._audio.mix_music):
                stream = self._stream(mix)
                next(stream)
                device.start(stream)
            while not self._closing.wait(CHECK_SECONDS) and self._has_played:
                self._has_played = False

    def _stream(self, mix: Callable[[int], bytes]) -> Generator[bytes, int, None]:
        """miniaudio sends the number of frames that it wants."""
        frames = yield b""
        while True:
            self._has_played = True
            frames = yield mix(frames)


def _device(blocks: int, milliseconds: int) -> miniaudio.PlaybackDevice:
    return miniaudio.PlaybackDevice(
        nchannels=CHANNELS,
        sample_rate=RATE,
        buffersize_msec=milliseconds,
        callback_periods=blocks,
        backends=BACKENDS,
        app_name="arcadegames",
    )
