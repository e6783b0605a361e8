"""What `preview` draws over a lawn."""

from arcadegames.drawing.chart import Key, Mark
from arcadegames.drawing.overlay import Annotations, heading
from arcadegames.drawing.palette import GOLD, SEAT_COLORS
from arcadegames.drawing.pen import Pen

from .level import Lawn


def draw(level: Lawn, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    heading(panel, "The race", "Each line is a runner's way to the flag.")
    for flag in level.flags:
        for runner in level.runners:
            board.line([runner.at, flag.at], SEAT_COLORS[runner.player - 1], 3, inked=True)
        board.ring(flag.at, 12, GOLD)
    return Annotations([Key(Mark.RING, GOLD, "Flag")])
