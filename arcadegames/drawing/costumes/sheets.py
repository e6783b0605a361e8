"""Walk sheets: where each layout keeps its frames, and cutting them into a costume."""

import functools
import re
from collections.abc import Hashable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from arcadegames.drawing.costumes.costume import DOWN, LEFT, RIGHT, UP, Costume, Walk
from arcadegames.drawing.costumes.drawings import background_of, crosses_lines, cut_out, ink_of
from arcadegames.drawing.images import ART_DENSITY, cells, scaled
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.engine.directions import Direction
from arcadegames.text import key
from arcadegames.tiled import MapError, Stamp, shared_image, version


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


class Grid(NamedTuple):
    """The part of a sheet that is used, its columns, and which way each of its rows faces."""

    box: tuple[int, int, int, int]
    columns: int
    facings: tuple[Direction | None, ...]
    is_one_of_eight: bool = False


class SheetError(Exception):
    """Completes the sentence "the sheet ..."."""


Rows = Mapping[Direction, Sequence[Image.Image]]

LAYOUTS = {
    SheetLayout.CLASSIC: (3, (UP, RIGHT, DOWN, LEFT)),
    SheetLayout.RPG_MAKER: (3, (DOWN, LEFT, RIGHT, UP)),
    SheetLayout.LPC: (9, (UP, LEFT, DOWN, RIGHT)),
}
CHARACTERS_ACROSS, CHARACTERS_DOWN = 4, 2
LPC_CELL, LPC_ROWS_ABOVE = 64, 8
FIGURE_SIZE = 68
"""A sheet's frames are scaled to fit this square."""
FEET = 24
"""How far below the piece's centre its figure ends."""


def sheet_costume(settings: SheetSettings) -> Costume | None:
    """None if there is no sheet, or a faulty one."""
    return _sheet_costume(settings, settings.sheet, version(settings.sheet)) if settings.sheet else None


@functools.lru_cache(maxsize=8)
def _sheet_costume(settings: SheetSettings, path: Path, _version: Hashable) -> Costume | None:
    try:
        image = shared_image(path)
        rows = cut(image, grid_of(settings, image))
    except (MapError, SheetError):
        return None
    if background := background_of(image):
        rows = {facing: [cut_out(frame, background) for frame in row] for facing, row in rows.items()}
    return _costume_of(rows, settings.sheet_layout)


@functools.lru_cache(maxsize=8)
def built_in_costume(sprite: SpriteFile) -> Costume:
    """The costume from one of a game's own sheets, which have the classic layout."""
    columns, facings = LAYOUTS[SheetLayout.CLASSIC]
    frames = sprite.cells(columns, len(facings))
    rows = {facing: frames[row * columns : (row + 1) * columns] for row, facing in enumerate(facings)}
    return _costume_of(rows, SheetLayout.CLASSIC)


def _costume_of(rows: Rows, layout: SheetLayout) -> Costume:
    """The frames lose the margin that all of them leave empty, and are scaled to a hero's size."""
    frames = [frame for row in rows.values() for frame in row]
    lefts, tops, rights, bottoms = zip(
        *(frame.getbbox() or (0, 0, *frame.size) for frame in frames), strict=True
    )
    margin = min(*lefts, frames[0].width - max(rights))  # Alike on both sides, to keep the figure centred.
    used = margin, min(tops), frames[0].width - margin, max(bottoms)
    scale = FIGURE_SIZE * ART_DENSITY / max(used[2] - used[0], used[3] - used[1])
    walks = {
        facing: _walk([scaled(each.crop(used), scale) for each in row], layout)
        for facing, row in rows.items()
    }
    return Costume(walks, drop=FEET - (used[3] - used[1]) * scale / ART_DENSITY / 2)


def _walk(row: Sequence[Image.Image], layout: SheetLayout) -> Walk:
    standing, steps = row[0], row
    if len(row) == 3:
        standing, steps = row[1], [row[1], row[2], row[1], row[0]]
    elif layout is SheetLayout.LPC and len(row) > 1:
        steps = row[1:]
    milliseconds = 83 if len(steps) <= 4 else 50
    ends = tuple(milliseconds * count for count in range(1, len(steps) + 1))
    size = standing.width / ART_DENSITY, standing.height / ART_DENSITY
    return Walk(Stamp(0, 0, (standing,)), Stamp(0, 0, tuple(steps), ends), *size)


def row_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def facing_of(word: str) -> Direction | None:
    return next((facing for facing in Direction if facing == key(word) and "-" not in word), None)


def grid_of(settings: SheetSettings, image: Image.Image) -> Grid:
    columns, usual = LAYOUTS[settings.sheet_layout]
    facings = tuple(map(facing_of, row_words(settings.sheet_rows)))
    whole = Grid((0, 0, *image.size), settings.sheet_frames or columns, facings if any(facings) else usual)
    width, height, columns, rows = *image.size, whole.columns, len(whole.facings)
    if settings.sheet_layout is SheetLayout.RPG_MAKER and _holds_eight(
        image, whole, settings.sheet_character
    ):
        across, down = width // CHARACTERS_ACROSS, height // CHARACTERS_DOWN
        row, column = divmod(settings.sheet_character - 1, CHARACTERS_ACROSS)
        box = column * across, row * down, (column + 1) * across, (row + 1) * down
        return whole._replace(box=box, is_one_of_eight=True)
    if settings.sheet_layout is SheetLayout.LPC and width % LPC_CELL == 0 and width >= columns * LPC_CELL:
        # The full sheet is much taller than a walk block. The block may have spare columns too.
        is_full = height >= (LPC_ROWS_ABOVE + rows) * LPC_CELL and width * rows != height * columns
        if is_full or height == rows * LPC_CELL:
            top = LPC_ROWS_ABOVE * LPC_CELL if is_full else 0
            return whole._replace(box=(0, top, columns * LPC_CELL, top + rows * LPC_CELL))
    return whole


def _holds_eight(image: Image.Image, one: Grid, character: int) -> bool:
    """A sheet of eight is at least as wide as it is tall. So is one of a wide figure, such as a horse."""
    columns, rows = one.columns * CHARACTERS_ACROSS, len(one.facings) * CHARACTERS_DOWN
    if image.width % columns or image.height % rows:
        return False
    is_wide = image.width * len(one.facings) * 3 >= image.height * one.columns * 4
    return (is_wide or character > 1) and not crosses_lines(ink_of(image), columns, rows)


def cut(image: Image.Image, grid: Grid) -> Rows:
    """The frames of the first row that faces each way. Raises SheetError."""
    block, count = image.crop(grid.box), len(grid.facings)
    if block.width % grid.columns or block.height % count:
        size = f"{image.width}×{image.height} px"
        raise SheetError(f"is {size}, which does not divide into {grid.columns} columns by {count} rows")
    rows: dict[Direction, list[Image.Image]] = {}
    for number, (facing, strip) in enumerate(zip(grid.facings, cells(block, 1, count), strict=True)):
        if facing and facing not in rows:
            rows[facing] = cells(strip, grid.columns, 1)
            for column, frame in enumerate(rows[facing]):
                if not frame.getbbox():
                    row, column = grid.box[1] // frame.height + number, grid.box[0] // frame.width + column
                    raise SheetError(f"has an empty cell in row {row + 1}, column {column + 1}")
    return rows
