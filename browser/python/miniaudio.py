"""Stands in for miniaudio's devices, which the desktop's speaker imports. Its decoders are the real ones."""

from enum import Enum

Backend = Enum("Backend", "WASAPI DSOUND COREAUDIO PULSEAUDIO ALSA")


class PlaybackDevice: ...
