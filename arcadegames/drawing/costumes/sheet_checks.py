"""Mistakes in walk sheets."""

from collections.abc import Iterator

from PIL import Image

from arcadegames.drawing.costumes.drawings import drifts, faces_by_column, ink_of, likeliest_grid
from arcadegames.drawing.costumes.sheets import (
    LPC_CELL,
    Grid,
    Rows,
    SheetError,
    SheetLayout,
    SheetSettings,
    cut,
    facing_of,
    grid_of,
    row_words,
)
from arcadegames.engine.checks import BAD_VALUE, IGNORED_SETTING
from arcadegames.engine.directions import Direction
from arcadegames.engine.findings import Finding, error, flaw
from arcadegames.levels.level import Piece, find_property
from arcadegames.text import counted, nearest, one_of, quoted
from arcadegames.tiled import MapError, find_file, shared_image

USE_TILES = (
    'make it a tileset, animate a tile for each walk, give those a "facing", and place one as the Hero'
)
BAD_SHEET = error(
    "bad-sheet",
    "A walk sheet does not divide into the columns and rows of its layout, or has an empty cell.",
    "A Hero's `sheet` is 100 px wide, which 3 does not divide.",
    "Make it a tileset whose animated tiles have a `facing`, or set `sheet_layout` to match it.",
)
SHEET_GRID = flaw(
    "sheet-grid",
    "A walk sheet's grid cuts its drawings apart, they drift across it, or its facings are in columns.",
    "A sheet of 4 frames by 4 rows is 192 px wide, which 3 divides too.",
    "Make it a tileset whose animated tiles have a `facing`, or set what the error names.",
)
SKIPPED_ROW = "-"
FULL_LPC_WIDTH = 13 * LPC_CELL
KNOWN_GRIDS = {(12, 8): SheetLayout.RPG_MAKER, (9, 4): SheetLayout.LPC}


def check_sheet(hero: Piece, settings: SheetSettings) -> Iterator[Finding]:
    words = row_words(settings.sheet_rows)
    help_ = f"list each row as {one_of(Direction)}, or as {SKIPPED_ROW} to leave it out"
    if unknown := next((word for word in words if word != SKIPPED_ROW and not facing_of(word)), None):
        if "-" not in unknown and (meant := nearest(unknown, Direction)):
            help_ = f"did you mean {quoted(meant)}?"
        message = f"{hero.label}'s sheet_rows has {quoted(unknown)}, which is no facing"
        yield hero.finding(BAD_VALUE, message, help_, "sheet_rows")
    elif set(words) == {SKIPPED_ROW}:
        yield hero.finding(BAD_VALUE, f"{hero.label}'s sheet_rows leaves every row out", help_, "sheet_rows")
    elif settings.sheet and hero.origin:
        source = (find_property(hero.origin.properties, "sheet") or hero.origin).source
        try:
            if fault := find_file(settings.sheet, source, "sheet"):
                raise MapError(fault)
            subject = f"{hero.label}'s sheet {quoted(settings.sheet.name)}"
            yield from _check_picture(hero, subject, settings, shared_image(settings.sheet))
        except MapError as failure:
            yield from (hero.finding(f.check, f.message, f.help, "sheet") for f in failure.faults)
    elif changed := [
        name for name, usual in SheetSettings()._asdict().items() if getattr(settings, name) != usual
    ]:
        message = f"{hero.label} has a {changed[0]} but no sheet"
        yield hero.finding(IGNORED_SETTING, message, "pick its sheet", changed[0])


def _check_picture(
    hero: Piece, subject: str, settings: SheetSettings, image: Image.Image
) -> Iterator[Finding]:
    grid = grid_of(settings, image)
    ink, used = ink_of(image).crop(grid.box), (grid.columns, len(grid.facings))
    likeliest = likeliest_grid(ink, *used)
    try:
        rows = cut(image, grid)
    except SheetError as failure:
        help_ = (
            "choose a sheet_character that is drawn"
            if grid.is_one_of_eight
            else _help(image, grid, likeliest)
        )
        yield hero.finding(BAD_SHEET, f"{subject} {failure}", help_, "sheet")
        return
    if problem := _misfit(ink, rows, used, likeliest):
        yield hero.finding(SHEET_GRID, f"{subject} {problem}", _help(image, grid, likeliest), "sheet")
    elif settings.sheet_character > 1 and not grid.is_one_of_eight:
        message = f"{hero.label} has a sheet_character, but its sheet is no rpg-maker sheet of eight"
        yield hero.finding(IGNORED_SETTING, message, "remove it, or check sheet_layout", "sheet_character")


def _misfit(ink: Image.Image, rows: Rows, used: tuple[int, int], likeliest: tuple[int, int]) -> str:
    """How the drawings fail to lie as the grid says, or an empty string."""
    if likeliest != used:
        looks = f"{counted(likeliest[0], 'frame')} by {counted(likeliest[1], 'row')}"
        return f"looks like {looks}, and is cut as {used[0]} by {used[1]}"
    if drifts(ink, *used):
        return "has drawings that drift from cell to cell, as a margin or gaps would make them"
    if faces_by_column(list(rows.values())):
        return "seems to have a facing in each column, and is read with one in each row"
    return ""


def _help(image: Image.Image, grid: Grid, likeliest: tuple[int, int]) -> str:
    if image.width == FULL_LPC_WIDTH and grid.box == (0, 0, *image.size):
        return f"{USE_TILES}; or set sheet_layout to {SheetLayout.LPC}"
    if likeliest == (grid.columns, len(grid.facings)):
        return USE_TILES
    if likeliest in KNOWN_GRIDS:
        return f"{USE_TILES}; or set sheet_layout to {KNOWN_GRIDS[likeliest]}"
    return (
        f"{USE_TILES}; or set sheet_frames to {likeliest[0]}, and list in sheet_rows which way each row faces"
    )
