"""Pictures saved with 256 colours, at about a third of the size."""

import io

import numpy as np
from PIL import Image

from svg import Picture

COLORS = 256
REFINEMENTS = 4


class Indexed(Picture):
    """Pillow's own quantiser bands soft glows, so the palette is chosen here by k-means."""

    def render(self) -> bytes:
        # Premultiplied, so that differences between nearly clear pixels count for little.
        image = Image.open(io.BytesIO(super().render())).convert("RGBA").convert("RGBa")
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
        png = io.BytesIO()
        result.save(png, "PNG", optimize=True)
        return png.getvalue()
