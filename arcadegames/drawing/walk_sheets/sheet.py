"""Walk sheets: where each layout keeps its frames, and cutting them out."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arcadegames.drawing.walk_sheets.sheet_grid import straddles
from arcadegames.engine.directions import Direction
from arcadegames.text import key


class SheetLayout(StrEnum):
    CLASSIC = "classic"
    RPG_MAKER = "rpg-maker"
    LPC = "lpc"


class SheetSettings(NamedTuple):
    """A piece's `sheet`, and the properties that say how to read it."""

    sheet: Path | None = None
    sheet_layout: SheetLayout = SheetLayout.CLASSIC
    sheet_character: int = 1
    sheet_frames: int = 0
    sheet_rows: str = ""


UP, RIGHT, DOWN, LEFT = Direction
SKIPPED = "-"
"""In `sheet_rows`, a row that is not used."""
LAYOUTS = {
    SheetLayout.CLASSIC: (3, (UP, RIGHT, DOWN, LEFT)),
    SheetLayout.RPG_MAKER: (3, (DOWN, LEFT, RIGHT, UP)),
    SheetLayout.LPC: (9, (UP, LEFT, DOWN, RIGHT)),
}
CHARACTERS_ACROSS, CHARACTERS_DOWN = 4, 2
LPC_CELL, LPC_ROWS_ABOVE = 64, 8
FALLBACKS = {
    UP: (DOWN, RIGHT, LEFT),
    DOWN: (RIGHT, LEFT, UP),
    RIGHT: (LEFT, DOWN, UP),
    LEFT: (RIGHT, DOWN, UP),
}
"""What stands in for a facing that has no row. Left and right stand in for each other mirrored."""


class SheetError(Exception):
    """Completes the sentence "the sheet ..."."""


@dataclass(frozen=True)
class Grid:
    """A part of a sheet, and how it divides."""

    box: tuple[int, int, int, int]
    columns: int
    facings: tuple[Direction | None, ...]
    """Of each row."""
    is_one_of_eight: bool = False


@dataclass(frozen=True)
class Walk:
    """A hero's frames, all of one size: a row for each `Direction`, in its order."""

    rows: tuple[tuple[Image.Image, ...], ...]
    standing: int
    stride: tuple[int, ...]
    """The columns in the order shown."""

    def column_after(self, ticks_walked: int) -> int:
        ticks_a_frame = 5 if len(self.stride) <= 4 else 3
        return (
            self.stride[ticks_walked // ticks_a_frame % len(self.stride)] if ticks_walked else self.standing
        )

    def stands(self, facing: Direction = DOWN) -> Image.Image:
        return self.rows[list(Direction).index(facing)][self.standing]


def row_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def facing_of(word: str) -> Direction | None:
    return next((facing for facing in Direction if facing == key(word) and "-" not in word), None)


def grid_of(settings: SheetSettings, image: Image.Image) -> Grid:
    columns, usual = LAYOUTS[settings.sheet_layout]
    facings = tuple(map(facing_of, row_words(settings.sheet_rows)))
    whole = Grid((0, 0, *image.size), settings.sheet_frames or columns, facings if any(facings) else usual)
    width, height, rows = *image.size, len(whole.facings)
    if settings.sheet_layout is SheetLayout.RPG_MAKER and _holds_eight(
        image, whole, settings.sheet_character
    ):
        across, down = width // CHARACTERS_ACROSS, height // CHARACTERS_DOWN
        row, column = divmod(settings.sheet_character - 1, CHARACTERS_ACROSS)
        box = column * across, row * down, (column + 1) * across, (row + 1) * down
        return replace(whole, box=box, is_one_of_eight=True)
    if (
        settings.sheet_layout is SheetLayout.LPC
        and not width % LPC_CELL
        and width >= whole.columns * LPC_CELL
    ):
        # The full sheet is much taller than a walk block. The block may have spare columns too.
        is_full = height >= (LPC_ROWS_ABOVE + rows) * LPC_CELL and width * rows != height * whole.columns
        if is_full or height == rows * LPC_CELL:
            top = LPC_ROWS_ABOVE * LPC_CELL if is_full else 0
            return replace(whole, box=(0, top, whole.columns * LPC_CELL, top + rows * LPC_CELL))
    return whole


def _holds_eight(image: Image.Image, one: Grid, character: int) -> bool:
    """A sheet of eight is at least as wide as it is tall. So is one of a wide figure, such as a horse."""
    columns, rows = one.columns * CHARACTERS_ACROSS, len(one.facings) * CHARACTERS_DOWN
    if image.width % columns or image.height % rows:
        return False
    is_wide = image.width * len(one.facings) * 3 >= image.height * one.columns * 4
    return (is_wide or character > 1) and not straddles(image, columns, rows)


def cut(image: Image.Image, grid: Grid, layout: SheetLayout) -> Walk:
    """The frames, less the margin that all of them leave empty."""
    left, top, right, bottom = grid.box
    rows = len(grid.facings)
    if (right - left) % grid.columns or (bottom - top) % rows:
        size = f"{image.width}×{image.height} px"
        raise SheetError(f"is {size}, which does not divide into {grid.columns} columns by {rows} rows")
    width, height = (right - left) // grid.columns, (bottom - top) // rows
    found: dict[Direction, list[Image.Image]] = {}
    boxes = []
    for row, facing in enumerate(grid.facings):
        if facing is None or facing in found:
            continue
        found[facing], y = [], top + row * height
        for x in range(left, right, width):
            found[facing].append(image.crop((x, y, x + width, y + height)))
            if not (box := found[facing][-1].getbbox()):
                raise SheetError(f"has an empty cell in row {y // height + 1}, column {x // width + 1}")
            boxes.append(box)
    margin = min(min(box[0], width - box[2]) for box in boxes)  # Alike on both sides, to keep it centred.
    used = margin, min(box[1] for box in boxes), width - margin, max(box[3] for box in boxes)
    frames = tuple(tuple(frame.crop(used) for frame in _row(found, facing)) for facing in Direction)
    if grid.columns == 3:
        return Walk(frames, 1, (1, 2, 1, 0))
    return Walk(frames, 0, tuple(range(layout is SheetLayout.LPC and grid.columns > 1, grid.columns)))


def _row(found: dict[Direction, list[Image.Image]], facing: Direction) -> list[Image.Image]:
    used = next(each for each in (facing, *FALLBACKS[facing]) if each in found)
    if {used, facing} == {LEFT, RIGHT}:
        return [frame.transpose(Image.Transpose.FLIP_LEFT_RIGHT) for frame in found[used]]
    return found[used]
