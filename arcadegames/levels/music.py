"""Reading sound files, and looping a tune without a gap."""

import contextlib
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from _miniaudio import ffi, lib  # The C library alone. Its Python wrapper cannot seek in memory.
from tinytag import TinyTag, TinyTagException

from arcadegames.engine.checks import BAD_MUSIC
from arcadegames.engine.findings import Finding
from arcadegames.levels.level import Level
from arcadegames.text import quoted
from arcadegames.tiled import MapError, find_file, is_file, read_bytes

CHANNELS, SAMPLE_BYTES = 2, 2
FRAME_BYTES = CHANNELS * SAMPLE_BYTES
"""A frame is one 16-bit sample for each channel. Every sound is decoded to this form."""
BLOCK_FRAMES = 2048
LOOP_MIN_FRAMES = 256
"""A shorter loop is a slip, such as seconds given for samples, and is not played."""
RATES = range(1000, 384_001)
UNREADABLE = "is damaged, or of a kind that cannot be played, such as Opus, AAC or an Ogg that holds a cover"
CURE = "save it as WAV, FLAC, MP3 or Ogg Vorbis with no cover picture, as with `ffmpeg -i OLD -vn NEW.flac`"


class MusicError(Exception):
    """A sound file cannot be played. The text completes the sentence "the music ..."."""


class Tune(NamedTuple):
    """A sound file's bytes, which are decoded as they are played."""

    data: bytes
    rate: int
    """Frames a second."""
    loop_start: int = 0
    loop_end: int | None = None
    """The frame before which the loop goes back to `loop_start`. None is the end of the file."""

    def once(self, start: int = 0, end: int | None = None) -> Iterator[bytes]:
        """The frames from `start` to `end`, in blocks. Damage in the file ends them early."""
        buffer, count = ffi.new("char[]", BLOCK_FRAMES * FRAME_BYTES), ffi.new("ma_uint64 *")
        with _decoder(self.data) as decoder:
            if start and lib.ma_decoder_seek_to_pcm_frame(decoder, start) != lib.MA_SUCCESS:
                return
            while end is None or start < end:
                wanted = BLOCK_FRAMES if end is None else min(BLOCK_FRAMES, end - start)
                lib.ma_decoder_read_pcm_frames(decoder, buffer, wanted, count)
                if not count[0]:
                    return
                start += count[0]
                yield ffi.unpack(buffer, count[0] * FRAME_BYTES)

    def looped(self) -> Iterator[bytes]:
        """The tune from its start, and then its loop for ever."""
        yield from self.once(0, self.loop_end)
        for start in (self.loop_start, 0):  # A loop that starts beyond the end gives way to the whole tune.
            if any(self.once(start + LOOP_MIN_FRAMES - 1, self.loop_end)):
                while True:
                    yield from self.once(start, self.loop_end)


def read_tune(path: Path) -> Tune:
    """Raises MusicError unless the file holds sound that the decoder reads."""
    if not is_file(path):
        raise MusicError("is not found")
    try:
        data = read_bytes(path)
    except MapError as error:
        raise MusicError(f"cannot be read: {error}") from error
    with _decoder(data) as decoder:
        tune = Tune(data, decoder.outputSampleRate, *_loop_points(data))
    if tune.rate not in RATES:
        raise MusicError(f"has {tune.rate:,} samples a second, and needs {RATES[0]:,} to {RATES[-1]:,}")
    if not any(tune.once()):
        raise MusicError("holds no sound")
    return tune


def check_music(level: Level) -> Iterator[Finding]:
    if level.music is None or level.origin is None:
        return
    if fault := find_file(level.music, level.origin.source, "music"):
        yield level.finding(BAD_MUSIC, fault.message, fault.help, "music")
        return
    try:
        read_tune(level.music)
    except MusicError as error:
        yield level.finding(BAD_MUSIC, f"the music {quoted(level.music.name)} {error}", CURE, "music")


@contextlib.contextmanager
def _decoder(data: bytes) -> Iterator[Any]:
    """miniaudio's own decoder, which keeps the file's own rate."""
    decoder, config = ffi.new("ma_decoder *"), lib.ma_decoder_config_init(lib.ma_format_s16, CHANNELS, 0)
    if lib.ma_decoder_init_memory(data, len(data), ffi.addressof(config), decoder) != lib.MA_SUCCESS:
        raise MusicError(UNREADABLE)
    try:
        yield decoder
    finally:
        lib.ma_decoder_uninit(decoder)


def _loop_points(data: bytes) -> tuple[int, int | None]:
    """The loop that the tags LOOPSTART and LOOPLENGTH give. Without them, it is the whole tune."""
    try:
        tags = TinyTag.get(file_obj=io.BytesIO(data), duration=False).other
        start, length = (int(tags.get(name, ["0"])[0]) for name in ("loopstart", "looplength"))
    except (TinyTagException, ValueError):
        return 0, None
    if not 0 <= start < 2**32:
        return 0, None
    return start, start + length if length >= LOOP_MIN_FRAMES else None
