"""Tells from a sheet's drawings what grid they lie on."""

from PIL import Image, ImageChops

MOST_CELLS = 32
"""Along either side."""
CROSSING_ALLOWED = 0.03
"""The share of the grid's lines that drawings may cross, since neighbours sometimes touch."""
TOUCHING = 0.25
"""More may cross where drawings fill their cells, up to this share of the ink on an average line."""
THINNEST = 0.3
"""No frame's shorter side is under this share of its longer."""


def straddles(image: Image.Image, columns: int, rows: int) -> bool:
    """Whether drawings lie across the grid's lines. A sheet with no transparency never tells."""
    ink = _ink(image)
    return ink.getextrema() != (255, 255) and not (_is_clean(ink, columns) and _is_clean(_turned(ink), rows))


def likeliest_grid(image: Image.Image) -> tuple[int, int] | None:
    """The most columns and rows that leave a drawing to each column and row, and cut none."""
    ink = _ink(image)
    across, down = _counts(ink), _counts(_turned(ink))
    fitting = [
        (columns, rows)
        for columns in across
        for rows in down
        if THINNEST <= (image.width / columns) / (image.height / rows) <= 1 / THINNEST
    ]
    best = max(fitting, key=lambda grid: grid[0] * grid[1], default=None)
    return None if best == (1, 1) else best


def _ink(image: Image.Image) -> Image.Image:
    return image.getchannel("A").point([0] * 64 + [255] * 192)


def _turned(ink: Image.Image) -> Image.Image:
    return ink.transpose(Image.Transpose.TRANSPOSE)


def _counts(ink: Image.Image) -> list[int]:
    """The numbers of columns that fit. Each has a drawing over its middle, which half a drawing seldom is."""
    used, _ = ink.getprojection()
    counts = (count for count in range(1, MOST_CELLS + 1) if not ink.width % count)
    return [
        count
        for count in counts
        if count == 1 or (_is_clean(ink, count) and all(used[ink.width // count // 2 :: ink.width // count]))
    ]


def _is_clean(ink: Image.Image, columns: int) -> bool:
    crossed, width, average = 0, ink.width // columns, ink.histogram()[255] / ink.width
    for x in range(width, ink.width, width or 1):
        before, after = (ink.crop((edge, 0, edge + 1, ink.height)) for edge in (x - 1, x))
        crossed += ImageChops.darker(before, after).histogram()[255]
    return crossed <= max(CROSSING_ALLOWED * ink.height, TOUCHING * average) * (columns - 1)
