"""How drawings become PNG files."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import resvg_py
from PIL import Image

COLORS = 256
REFINEMENTS = 4


@dataclass(frozen=True)
class Picture:
    """A drawing on a page of `width` by `height` map pixels, saved at `scale` times that size."""

    path: str
    width: int
    height: int
    body: str
    scale: int = 2
    slim: Callable[[Image.Image], Image.Image] | None = None
    """Cuts the colours to 256, which at least halves the file: `slim_texture` or `slim_soft`."""

    def render(self) -> bytes:
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.width * self.scale}" height="{self.height * self.scale}" '
            f'stroke-linejoin="round" stroke-linecap="round">{self.body}</svg>'
        )
        drawn = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
        image: Image.Image = Image.open(io.BytesIO(drawn))
        if image.getchannel("A").getextrema() == (255, 255):
            image = image.convert("RGB")
        png = io.BytesIO()
        (self.slim(image) if self.slim else image).save(png, "PNG", optimize=True)
        return png.getvalue()


def sheet(
    path: str, width: int, height: int, cells: Sequence[str], columns: int = 0, scale: int = 2
) -> Picture:
    """Cells of one size, each clipped, in rows of `columns` (one row by default)."""
    columns = columns or len(cells)
    body = "".join(
        f'<svg x="{index % columns * width}" y="{index // columns * height}" '
        f'width="{width}" height="{height}">{cell}</svg>'
        for index, cell in enumerate(cells)
    )
    return Picture(path, width * columns, height * -(-len(cells) // columns), body, scale)


def slim_texture(image: Image.Image) -> Image.Image:
    """Slims a finely textured picture, and keeps its alpha exact."""
    slim = image.convert("RGB").quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    if image.mode == "RGBA":
        slim = slim.convert("RGB")
        slim.putalpha(image.getchannel("A"))
    return slim


def slim_soft(image: Image.Image) -> Image.Image:
    """Slims a picture with soft glows, which Pillow's quantiser would band, by k-means."""
    # Premultiplied, so that differences between nearly clear pixels count for little.
    image = image.convert("RGBA").convert("RGBa")
    packed, pixels, counts = np.unique(
        np.frombuffer(image.tobytes(), "<u4"), return_inverse=True, return_counts=True
    )
    colors = packed.view(np.uint8).reshape(-1, 4).astype(float)
    weights = np.sqrt(counts)

    chosen, error = [0], np.full(len(colors), np.inf)
    while len(chosen) < min(COLORS, len(colors)):
        error = np.minimum(error, ((colors - colors[chosen[-1]]) ** 2).sum(axis=1))
        chosen.append(int((error * weights).argmax()))
    palette = colors[chosen]
    for _ in range(REFINEMENTS):
        nearest = ((palette**2).sum(axis=1) - 2 * colors @ palette.T).argmin(axis=1)
        for index in np.unique(nearest):
            members = nearest == index
            palette[index] = np.average(colors[members], axis=0, weights=counts[members]).round()

    swatches = Image.frombytes("RGBa", (len(palette), 1), palette.astype(np.uint8).tobytes())
    result = Image.frombytes("P", image.size, nearest[pixels].astype(np.uint8).tobytes())
    result.putpalette(swatches.convert("RGBA").tobytes(), "RGBA")
    return result
