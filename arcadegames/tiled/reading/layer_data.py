"""Decodes a tile layer's data. pytiled-parser would inflate without limit, and take data of any length."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterable
from typing import Any

from backports import zstd

from arcadegames import limits
from arcadegames.engine.findings import Source
from arcadegames.text import quoted
from arcadegames.tiled.faults import NOWHERE, too_large, unreadable
from arcadegames.tiled.reading.node import Node
from arcadegames.tiled.reading.values import as_whole

_CELL_BYTES = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def is_empty(data: object) -> bool:
    """Whether a layer has no data, which Tiled takes for an empty layer."""
    return not data.strip() if isinstance(data, str) else data == []


def decode_chunk(chunk: Node, encoding: str, compression: str, owner: str) -> list[int]:
    """One id for each cell of a checked chunk. Equal ids are one object, since there may be millions."""
    cells = chunk["width"] * chunk["height"]
    gids = decode_cells(chunk["data"], encoding, compression, cells, owner, chunk.source)
    shared: dict[int, int] = {}
    return list(map(shared.setdefault, gids, gids))


def decode_cells(
    data: Any, encoding: str, compression: str, cells: int, owner: str, source: Source = NOWHERE
) -> "array[int]":
    """The ids in a layer's text or list. Raises MapError unless there is one for each of its cells."""
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip", "zstd"):
        stored_as = quoted(f"{encoding} {compression}".strip())
        message = f"{owner} is stored as {stored_as}, which Tiled cannot read"
        raise unreadable(message, source, "choose another Tile Layer Format in Map > Map Properties")
    try:
        gids = _unpacked(data, encoding, compression)
    except (TypeError, ValueError, OverflowError, EOFError, zlib.error, zstd.ZstdError):
        raise unreadable(f"the data of {owner} is damaged or cut short", source) from None
    if len(gids) > limits.CELLS:
        message = f"the data of {owner} unpacks to over {limits.CELLS:,} cells"
        raise too_large(message, source, "restore the file; Tiled does not write such data")
    if len(gids) != cells:
        raise unreadable(f"{owner} has data for {len(gids):,} cells, but its size is {cells:,} cells", source)
    return gids


def _unpacked(data: Any, encoding: str, compression: str) -> "array[int]":
    """The ids, up to one past the limit on cells."""
    most = limits.CELLS + 1
    if not isinstance(data, str):
        # Some programs write a whole number as 1.0, or as text.
        ids: Iterable[Any] = (gid if isinstance(gid, int) else as_whole(gid) for gid in data)
        return array("I", ids)
    if encoding == "csv":
        return array("I", map(int, data.rstrip().removesuffix(",").split(",", most)[:most]))
    content = base64.b64decode("".join(data.split()), validate=True)
    if compression:
        inflater = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
        content = inflater.decompress(content, most * _CELL_BYTES)
        if len(content) < most * _CELL_BYTES and not inflater.eof:
            raise EOFError
    gids = array("I", content)
    if sys.byteorder == "big":
        gids.byteswap()
    return gids
