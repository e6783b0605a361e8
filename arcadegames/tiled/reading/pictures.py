"""Finds the image of a tileset, a tile or an image layer, whether it is a file or embedded."""

import base64
import re
from dataclasses import replace

from pytiled_parser.util import parse_color

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.tiled.faults import MapError, too_large, unreadable
from arcadegames.tiled.images import image_size
from arcadegames.tiled.model import ImageFile, ImageRegion
from arcadegames.tiled.reading.log import Log
from arcadegames.tiled.reading.node import Node

_DATA_URI = re.compile(r"data:[^,]{0,100};base64,")


def read_image(node: Node, log: Log) -> ImageRegion | None:
    """The whole image that a checked node names, or None if it has none that can be drawn."""
    written, source, transparent = node["image"], node.at("image"), node["transparentcolor"]
    file: ImageFile | None = None
    try:
        if written and (uri := _DATA_URI.match(written)):
            file = _embedded(written[uri.end() :], source, log)
        elif written:
            file = log.locate(written, source, "image")
        if file is None:
            return None
        return ImageRegion(file, (0, 0, *image_size(file)), parse_color(transparent) if transparent else None)
    except MapError as error:
        log.report(replace(error.faults[0], file=source.file, line=source.line), about=file or written)
        return None


def _embedded(encoded: str, source: Source, log: Log) -> bytes | None:
    """The content of an embedded image, or None once the limit on them has been reported."""
    if log.embedded_pixels > limits.EMBEDDED_PIXELS:
        return None
    try:
        content = base64.b64decode(encoded + "==")
    except ValueError:
        raise unreadable("the embedded image is damaged or cut short", source) from None
    width, height = image_size(content)
    log.embedded_pixels += width * height
    if log.embedded_pixels > limits.EMBEDDED_PIXELS:
        message = f"the embedded images have over {limits.EMBEDDED_PIXELS:,} pixels in all"
        raise too_large(message, source, "scale them down, or save them as files")
    return content
