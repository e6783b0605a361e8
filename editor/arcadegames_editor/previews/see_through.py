"""`preview --overlay`: the analysis of a level alone, to be laid over its map in Tiled."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw, ImageFilter

from arcadegames.drawing.palette import CREAM, INK, PLUM, RED
from arcadegames.drawing.pen import GREEN, Pen, faded, fitted, text_width
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK, Outcome, Round, ticks
from arcadegames.engine.verdict import Proof
from arcadegames.games import game_of
from arcadegames.levels.loading import Loaded
from arcadegames.tiled import Map
from arcadegames.verdicts.difficulty import ROUNDS, difficulty, play_sample
from arcadegames_editor.previews.map_preview import DIMMING, PANEL_SIZE, MapPreview, annotate, mark_findings

DRAWN_SIDE = 2400
"""A larger map is drawn at this size and enlarged, so that its labels show when all of it is in view."""
TIME_LABELS = 6
HEAT_CELL = 12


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
    words, color = preview.status
    lines = [f"{words}: {preview.proof}" if proof else words]
    if loaded.draft:
        board.rectangle(board.box, DIMMING)
        preview.annotations = annotate(loaded.draft, board, Pen(*PANEL_SIZE, PLUM), findings)
    if loaded.game and loaded.level:
        samples = [play_sample(loaded.game, loaded.level, seed) for seed in range(ROUNDS)]
        _draw_heat(board, [outcome for sample in samples for _, outcome in sample.outcomes])
        lines.append(f"{difficulty(samples)}. Red is where bots are hit, and green where they score.")
    if proof:
        _draw_win(board, proof.round)
    mark_findings(preview, board, map_)
    board.draw_tags()
    for row, line in enumerate(lines):
        text = fitted(line[0].upper() + line[1:], 15, board.size[0] - 30)
        pixels = 4, 4 + 28 * row, 20 + text_width(text, 15), 28 + 28 * row
        board.pill(text, Box(*(each / board.scale for each in pixels)), 15, CREAM if row else color)
    return board.finished().resize((map_.width, map_.height))


def _draw_heat(board: Pen, outcomes: Sequence[Outcome]) -> None:
    """A glow round each place where a bot was hit or scored, the stronger the more often."""
    size = math.ceil(board.box.width / HEAT_CELL), math.ceil(board.box.height / HEAT_CELL)
    for is_hit, color in ((False, GREEN), (True, RED)):
        places = [each.at for each in outcomes if each.is_hit == is_hit]
        counts = Counter((int(x // HEAT_CELL), int(y // HEAT_CELL)) for x, y in places)
        mask, most = Image.new("L", size), max(counts.values(), default=1)
        for cell, count in counts.items():
            ImageDraw.Draw(mask).point(cell, round(255 * math.sqrt(count / most)))
        glow = mask.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.GaussianBlur(1))
        board.tint(glow, faded(color, 0.85))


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
