"""Mistakes in walk sheets."""

from collections.abc import Iterator

from PIL import Image

from arcadegames.drawing.walk_sheets.sheet import (
    LPC_CELL,
    SKIPPED,
    Grid,
    SheetError,
    SheetLayout,
    SheetSettings,
    cut,
    facing_of,
    grid_of,
    row_words,
)
from arcadegames.drawing.walk_sheets.sheet_grid import likeliest_grid, straddles
from arcadegames.engine.directions import Direction
from arcadegames.engine.findings import Finding, error, note
from arcadegames.levels.checks import BAD_VALUE, IGNORED_SETTING, finding_of
from arcadegames.levels.level import Piece, find_property
from arcadegames.text import counted, nearest, one_of, quoted
from arcadegames.tiled import MapError, find_file, open_image

BAD_SHEET = error(
    "bad-sheet",
    "A walk sheet does not divide into the columns and rows of its layout, or has an empty cell.",
    "A Hero's `sheet` is 100 px wide, which 3 does not divide.",
    "Set `sheet_layout`, or `sheet_frames` and `sheet_rows`, to say how it is laid out.",
)
SHEET_GRID = note(
    "sheet-grid",
    "Candy Rush: a walk sheet's drawings do not lie one to a cell, so the hero is drawn in pieces.",
    "A sheet of 4 frames by 4 rows is 192 px wide, which 3 divides too.",
    "Set what the note names: `sheet_layout`, or `sheet_frames` and `sheet_rows`.",
)

LPC_COLUMNS = 13
KNOWN_GRIDS = {(12, 8): SheetLayout.RPG_MAKER, (9, 4): SheetLayout.LPC}


def check_sheet(hero: Piece, settings: SheetSettings) -> Iterator[Finding]:
    yield from list(_check_rows(hero, settings)) or _check_picture(hero, settings)


def _check_rows(hero: Piece, settings: SheetSettings) -> Iterator[Finding]:
    words, known = row_words(settings.sheet_rows), list(map(str, Direction))
    help_ = f"list each row as {one_of(known)}, or as {SKIPPED} to leave it out"
    if unknown := [word for word in words if word != SKIPPED and not facing_of(word)]:
        meant = "-" not in unknown[0] and nearest(unknown[0], known)
        message = f"{hero.label}'s sheet_rows has {quoted(unknown[0])}, which is no facing"
        yield hero.finding(
            BAD_VALUE, message, f"did you mean {quoted(meant)}?" if meant else help_, "sheet_rows"
        )
    elif set(words) == {SKIPPED}:
        yield hero.finding(BAD_VALUE, f"{hero.label}'s sheet_rows leaves every row out", help_, "sheet_rows")


def _check_picture(hero: Piece, settings: SheetSettings) -> Iterator[Finding]:
    if settings.sheet is None or hero.origin is None:
        usual = SheetSettings(settings.sheet)._asdict()
        for name in [name for name in usual if getattr(settings, name) != usual[name]][:1]:
            yield hero.finding(
                IGNORED_SETTING, f"{hero.label} has a {name} but no sheet", "pick its sheet", name
            )
        return
    source = (find_property(hero.origin.properties, "sheet") or hero.origin).source
    try:
        if fault := find_file(settings.sheet, source, "sheet"):
            raise MapError(fault)
        image = open_image(settings.sheet)
    except MapError as failure:
        yield from (hero.finding(finding_of(f).check, f.message, f.help, "sheet") for f in failure.faults)
        return
    grid, subject = grid_of(settings, image), f"{hero.label}'s sheet {quoted(settings.sheet.name)}"
    better = _better_grid(image, grid)
    try:
        cut(image, grid, settings.sheet_layout)
    except SheetError as failure:
        rows = one_of(facing or SKIPPED for facing in grid.facings).replace(" or ", " and ")
        help_ = f"draw {grid.columns} frames across and {len(grid.facings)} rows down, facing {rows}"
        help_ = f"it looks like {_shown(better)}: {_advice(image, better)}" if better else help_
        help_ = "choose a sheet_character that is drawn" if grid.is_one_of_eight else help_
        yield hero.finding(BAD_SHEET, f"{subject} {failure}", help_, "sheet")
        return
    if better:
        message = (
            f"{subject} looks like {_shown(better)}, and is cut as {grid.columns} by {len(grid.facings)}"
        )
        yield hero.finding(SHEET_GRID, message, _advice(image, better), "sheet")
    elif settings.sheet_character > 1 and not grid.is_one_of_eight:
        message = f"{hero.label} has a sheet_character, but its sheet is no rpg-maker sheet of eight"
        yield hero.finding(IGNORED_SETTING, message, "remove it, or check sheet_layout", "sheet_character")


def _better_grid(image: Image.Image, grid: Grid) -> tuple[int, int] | None:
    """One that fits, if the grid in use cuts drawings apart or holds several to a cell."""
    if grid.box != (0, 0, *image.size):
        return None
    used = grid.columns, len(grid.facings)
    is_full_lpc = (
        image.width == LPC_COLUMNS * LPC_CELL and image.height > image.width and not image.height % LPC_CELL
    )
    likeliest = (LPC_COLUMNS, image.height // LPC_CELL) if is_full_lpc else likeliest_grid(image)
    if likeliest is None or likeliest == used:
        return None
    divides = not (image.width % used[0] or image.height % used[1])
    is_finer = not (likeliest[0] % used[0] or likeliest[1] % used[1])
    return likeliest if is_finer or not divides or straddles(image, *used) else None


def _shown(grid: tuple[int, int]) -> str:
    return f"{counted(grid[0], 'frame')} by {counted(grid[1], 'row')}"


def _advice(image: Image.Image, grid: tuple[int, int]) -> str:
    if layout := SheetLayout.LPC if image.width == LPC_COLUMNS * LPC_CELL else KNOWN_GRIDS.get(grid):
        return f"set sheet_layout to {layout}"
    return f"set sheet_frames to {grid[0]}, and list in sheet_rows which way each row faces"
