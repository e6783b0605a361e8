"""`preview --overlay`: the analysis of a level alone, to be laid over its map in Tiled."""

import math
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw

from arcadegames.drawing.palette import CREAM, INK, PLUM
from arcadegames.drawing.pen import GREEN, Pen
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, Round, ticks
from arcadegames.engine.verdict import Proof
from arcadegames.games import game_of
from arcadegames.levels.loading import Loaded
from arcadegames.tiled import Map
from arcadegames_editor.previews.map_preview import DIMMING, PANEL_SIZE, MapPreview, annotate, mark_findings

DRAWN_SIDE = 2400
"""A larger map is drawn at this size and enlarged, so that its labels show when all of it is in view."""
TIME_LABELS = 6


class TracingPen(Pen):
    """Draws on a see-through picture, and leaves out the pieces' art, which Tiled shows itself."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        super().__init__(width, height, INK, scale)
        self.image = Image.new("RGBA", self.image.size)
        self._draw = ImageDraw.Draw(self.image)

    def paste(self, image: Image.Image, box: Box) -> None:
        pass


def see_through(loaded: Loaded, map_: Map, findings: Sequence[Finding], proof: Proof | None) -> Image.Image:
    """A picture of the map's own size."""
    board = TracingPen(map_.width, map_.height, min(1, DRAWN_SIDE / max(map_.width, map_.height)))
    preview = MapPreview(loaded.path, findings, proof=proof.summary if proof else "", board=board)
    if loaded.draft:
        board.rectangle(board.box, DIMMING)
        preview.annotations = annotate(loaded.draft, board, Pen(*PANEL_SIZE, PLUM), findings)
    if proof:
        _draw_win(board, proof.round)
    mark_findings(preview, board, map_)
    verdict, color = preview.status
    board.tag(f"{verdict}: {preview.proof}" if proof else verdict, (0, 0), color, 0, size=16)
    board.draw_tags()
    return board.finished().resize((map_.width, map_.height))


def _draw_win(board: Pen, won: Round[Any]) -> None:
    """The hit boxes as the round starts and, if the player only walks to and fro, the safe route."""
    bodies = [list(round_.bodies()) for round_ in game_of(won.level).ticks_of(won)]
    for box in bodies[0]:
        board.outline(box.corners, CREAM, 1.5)
    walk = [boxes[0].centre for boxes in bodies] if all(bodies) else []
    if len({y for _, y in walk}) != 1 or len(set(walk)) == 1:
        return
    rise = walk[0].y / 2 / len(walk)  # Time runs upwards, or the walk would hide itself.
    route = [Point(x, y - rise * tick) for tick, (x, y) in enumerate(walk)]
    board.tag("Safe route, with time running up", route[-1], GREEN, 8)
    board.line(route, GREEN, 2.5, inked=True)
    step = ticks(math.ceil(len(route) * TICK / TIME_LABELS))
    for tick in range(step, len(route), step):
        board.dot(route[tick], 5, GREEN)
        board.tag(f"{tick * TICK:.0f} s", route[tick], GREEN, 8)
