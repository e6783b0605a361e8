"""Walk sheets: 3 frames across, and 4 rows that face up, right, down and left."""

from pathlib import Path

from PIL import Image

from arcadegames.tiled import open_image

COLUMNS, ROWS = 3, 4
TICKS_PER_FRAME = 5
STRIDE = (1, 2, 1, 0)
"""The columns in the order shown: the middle one stands."""


class SheetError(Exception):
    """Completes the sentence "the sheet ..."."""


def column_after(ticks_walked: int) -> int:
    return STRIDE[ticks_walked // TICKS_PER_FRAME % len(STRIDE)]


def walk_frames(path: Path) -> list[Image.Image]:
    """The twelve frames, row by row."""
    image = open_image(path)
    if image.width % COLUMNS or image.height % ROWS:
        size = f"{image.width}×{image.height} px"
        raise SheetError(f"is {size}, which does not divide into {COLUMNS} columns by {ROWS} rows")
    width, height = image.width // COLUMNS, image.height // ROWS
    frames = []
    for row in range(ROWS):
        for column in range(COLUMNS):
            frames.append(
                image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            )
            if frames[-1].getbbox() is None:
                raise SheetError(f"has an empty cell in row {row + 1}, column {column + 1}")
    return frames
