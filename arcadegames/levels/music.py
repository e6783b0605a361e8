"""Tunes, as samples that loop without a gap."""

from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from arcadegames.engine.findings import Finding
from arcadegames.levels.checks import BAD_MUSIC
from arcadegames.levels.level import Level
from arcadegames.text import quoted
from arcadegames.tiled import MapError, find_file, is_file, read_bytes

CHANNELS = 2
LONGEST_PADDING = 4608 * CHANNELS
"""In samples. An MP3 encoder adds up to this much silence at each end."""
QUIET = 0.2
"""Of the peak. Padding is not quite silent, since an encoder smears the first note into it."""
DAMAGED = "is damaged, or is not WAV, Ogg Vorbis or MP3"
WAV, OGG = b"RIFF", b"OggS"


class MusicError(Exception):
    """Completes the sentence "the music ..."."""


class Tune(NamedTuple):
    """A file's bytes, which are decoded as they are played."""

    data: bytes
    rate: int

    def once(self) -> Iterator["array[int]"]:
        """Its samples in blocks: 16 bits, with `CHANNELS` interleaved."""
        import miniaudio  # Only now, since most maps have no music and the tools should start quickly.

        try:
            blocks = miniaudio.stream_memory(
                self.data, nchannels=CHANNELS, sample_rate=self.rate, frames_to_read=8192
            )
            yield from _unpadded(blocks) if _is_padded(self.data) else blocks
        except miniaudio.MiniaudioError as error:
            raise MusicError(DAMAGED) from error


def read_tune(path: Path) -> Tune:
    if not is_file(path):
        raise MusicError("is not found")
    try:
        data = read_bytes(path)
    except MapError as error:
        raise MusicError(f"cannot be read: {error.faults[0].message}") from error
    tune = Tune(data, _rate(data))
    if _is_cut_short(data):
        raise MusicError("is cut short")
    if not any(tune.once()):
        raise MusicError("holds no sound")
    return tune


def check_music(level: Level) -> Iterator[Finding]:
    if level.music is None or level.origin is None:
        return
    problem, help_ = "", "use a WAV, Ogg Vorbis or MP3 file"
    try:
        read_tune(level.music)
    except MusicError as error:
        problem = f"the music {quoted(level.music.name)} {error}"
    if fault := find_file(level.music, level.origin.source, "music"):
        problem, help_ = fault.message, fault.help
    if problem:
        yield level.finding(BAD_MUSIC, problem, f"{help_}; until then the game plays its own tune", "music")


def _rate(data: bytes) -> int:
    """A tune is played at its own rate, since converting it would leave a click at the loop."""
    import miniaudio

    readers = {WAV: miniaudio.wav_get_info, OGG: miniaudio.vorbis_get_info}
    try:
        rate: int = readers.get(data[:4], miniaudio.mp3_get_info)(data).sample_rate
    except (miniaudio.MiniaudioError, ZeroDivisionError) as error:
        raise MusicError(DAMAGED) from error
    if not 1000 <= rate <= 384_000:
        raise MusicError(DAMAGED)
    return rate


def _is_cut_short(data: bytes) -> bool:
    """A WAV gives its length, unless it was written to a pipe, and an Ogg marks its last page."""
    if data.startswith(WAV):
        return len(data) < int.from_bytes(data[4:8], "little") < 2**31 - 2**16
    last_page = data[data.rfind(OGG) :]
    return data.startswith(OGG) and not (len(last_page) > 27 and last_page[5] & 4)


def _is_padded(data: bytes) -> bool:
    """True for an MP3 whose first frame does not tell the decoder how much padding to drop."""
    if data.startswith((WAV, OGG)):
        return False
    tag_length = sum(byte << 7 * place for place, byte in enumerate(data[9:5:-1]))
    start = 10 + tag_length if data.startswith(b"ID3") else 0
    return not any(mark in data[start : start + 64] for mark in (b"Xing", b"Info"))


def _unpadded(blocks: Iterator["array[int]"]) -> Iterator["array[int]"]:
    """An MP3's samples without the silence at its ends, which would be a gap in the loop."""
    held = next(blocks, array("h"))
    held = held[_silent_start(held) :]
    for block in blocks:
        held += block
        if len(held) > 2 * LONGEST_PADDING:
            yield held[:-LONGEST_PADDING]
            held = held[-LONGEST_PADDING:]
    yield held[: len(held) - _silent_start(held[::-1])]


def _silent_start(samples: "array[int]") -> int:
    """How many samples of padding they start with."""
    levels = list(map(abs, samples[:LONGEST_PADDING]))
    audible = QUIET * max(levels, default=0)
    first = next((at for at, level in enumerate(levels) if level > audible), 0)
    return first - first % CHANNELS
