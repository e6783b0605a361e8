"""Turns frames of any length into whole ticks."""

from arcadegames.engine.round import TICK

MAX_FRAME_SECONDS = 0.1
"""Time beyond this is dropped, so a stall pauses the game instead of fast-forwarding it."""


class Clock:
    def __init__(self) -> None:
        self.share = 0.0
        """How far it is from the last tick to the next, for drawing in between."""

    def ticks_due(self, seconds: float) -> int:
        self.share += min(seconds, MAX_FRAME_SECONDS) / TICK
        due = int(self.share + 1e-6)
        self.share -= due
        return due
