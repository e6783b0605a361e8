"""Smaller files for the big, finely textured pictures."""

import io

from PIL import Image

from svg import Picture


class SlimPicture(Picture):
    """Saved in 256 colours, which is about half the size and looks the same."""

    def render(self) -> bytes:
        image = Image.open(io.BytesIO(super().render()))
        slim = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
        if image.mode == "RGBA":
            slim = slim.convert("RGB")
            slim.putalpha(image.getchannel("A"))
        png = io.BytesIO()
        slim.save(png, "PNG", optimize=True)
        return png.getvalue()
