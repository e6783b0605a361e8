"""Drawing a replay to a PNG or a GIF, with the game's own views."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from arcadegames.app.screen import Screen
from arcadegames.app.screens.replay import BareReplayScreen
from arcadegames.app.window import GameWindow
from arcadegames.drawing.images import png
from arcadegames.engine.round import TICK
from arcadegames.files import write_atomically
from arcadegames.levels.replay_file import Replay

PNG_SIZE, GIF_SIZE = (1200, 800), (600, 400)
TICKS_PER_GIF_FRAME = 3
TICKS_AFTER_THE_END = 45
UNCHANGED = 255
"""The palette entry that lets the last frame show through."""


def export_png(replay: Replay, path: Path, tick: int) -> None:
    write_atomically(path, png(next(_frames(replay, PNG_SIZE, tick, 1))), replay.level.files)


def export_gif(replay: Replay, path: Path, start: int, length: int | None) -> None:
    ticks = len(replay.inputs) + TICKS_AFTER_THE_END - start
    count = max(1, (ticks if length is None else min(ticks, length)) // TICKS_PER_GIF_FRAME)
    frames = itertools.islice(_frames(replay, GIF_SIZE, start, TICKS_PER_GIF_FRAME), count)
    write_atomically(path, gif(frames, TICKS_PER_GIF_FRAME * TICK), replay.level.files)


def gif(frames: Iterable[Image.Image], seconds_a_frame: float) -> bytes:
    """Frames are packed as they come, each with only what changed; Pillow would keep them all in memory."""
    parts: list[bytes] = []
    last = None
    for frame in frames:
        if last is None:
            packed = frame.quantize(UNCHANGED, Image.Quantize.FASTOCTREE)
            parts += GifImagePlugin.getheader(packed.copy(), info={"loop": 0, "optimize": False})[0]
        else:
            differs = ImageChops.difference(frame, last).point(lambda value: 255 if value else 0).convert("L")
            same = differs.point(lambda value: 0 if value else 255)
            changed = frame.copy()
            changed.paste(0, mask=same)
            packed = changed.quantize(UNCHANGED, Image.Quantize.FASTOCTREE)
            packed.putpalette([*(packed.getpalette() or ()), *[0] * 768][:768])
            packed.paste(UNCHANGED, mask=same)
        duration = round(seconds_a_frame * 1000)
        parts += GifImagePlugin.getdata(
            packed, duration=duration, transparency=UNCHANGED, disposal=1, include_color_table=True
        )
        last = frame
    return b"".join(parts) + b";"


def picture_of(window: GameWindow, screen: Screen) -> Image.Image:
    framebuffer = window.draw_offscreen(screen)
    picture = Image.frombytes("RGB", framebuffer.size, framebuffer.read(components=3), "raw", "RGB", 0, -1)
    window.ctx.gc()
    return picture


def _frames(replay: Replay, size: tuple[int, int], start: int, every: int) -> Iterator[Image.Image]:
    window = GameWindow(None, silent=True, hidden_size=size)
    try:
        playback = BareReplayScreen(window, replay)
        for tick in itertools.count():
            if tick >= start and (tick - start) % every == 0:
                yield picture_of(window, playback)
            playback.on_update(TICK)
    finally:
        window.close()
