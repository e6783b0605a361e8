"""Several maps in one picture, each on a card with its name and status."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from arcadegames.drawing.palette import INK, PLUM
from arcadegames.drawing.pen import MUTED, WELL, Pen, fitted, text_width
from arcadegames.engine.geometry import Box
from arcadegames_editor.previews.map_preview import MapPreview

CELL = Box(0, 0, 464, 376)
CARD = CELL.grown(-8)
THUMBNAIL = Box(16, 16, 448, 304)
BORDER = 12
CARDS_AT_FULL_SIZE = 80
"""With more cards than this they shrink, so that the sheet stays a size that a viewer can open."""


def card(preview: MapPreview) -> Image.Image:
    pen = Pen(CELL.width, CELL.height, INK)
    pen.rectangle(CARD, PLUM, 12)
    pen.rectangle(THUMBNAIL, WELL, 4)
    if preview.board:
        image = preview.board.image
        scale = min(THUMBNAIL.width / image.width, THUMBNAIL.height / image.height)
        pen.paste(image, Box.centred(*THUMBNAIL.centre, image.width * scale, image.height * scale))
    else:
        pen.text("This map cannot be read", THUMBNAIL.centre, 18, MUTED, "m")
    words, color = preview.status
    left, right = THUMBNAIL.left + 4, THUMBNAIL.right
    status = Box(right - text_width(words, 13) - 22, 314, right, 338)
    pen.pill(words, status, 13, color)
    pen.text(fitted(preview.title or preview.path.stem, 18, status.left - left - 10), (left, 326), 18)
    pen.text(fitted(preview.path.as_posix(), 13, right - left, keep_end=True), (left, 352), 13, MUTED)
    return pen.finished()


def contact_sheet(cards: Sequence[Path]) -> Image.Image:
    columns = len(cards) if len(cards) <= 3 else math.ceil(math.sqrt(len(cards)))
    scale = min(1, math.sqrt(CARDS_AT_FULL_SIZE / len(cards)))
    width, height = math.ceil(CELL.width * scale), math.ceil(CELL.height * scale)
    size = columns * width + 2 * BORDER, math.ceil(len(cards) / columns) * height + 2 * BORDER
    sheet = Image.new("RGB", size, INK)
    for index, path in enumerate(cards):
        row, column = divmod(index, columns)
        with Image.open(path) as image:
            sheet.paste(image.resize((width, height)), (BORDER + column * width, BORDER + row * height))
    return sheet
