"""A tile layer's data to tile ids. The parser inflates without limit and takes data of any length."""

import base64
import sys
import zlib
from array import array
from pathlib import Path

from backports import zstd

from arcadegames import limits

from ..faults import Source, null_number, quoted, too_large, unreadable
from .node import Node

_CELL_BYTES = 4
_EITHER_HEADER = zlib.MAX_WBITS | 32  # zlib or gzip


def is_blank(data: object) -> bool:
    """Tiled takes a layer that has no data for an empty one."""
    return data.isspace() or not data if isinstance(data, str) else data == []


def decode(chunk: Node, owner: str) -> list[int]:
    """One id for each cell of a checked chunk. Equal ids are one object, since there may be millions."""
    gids = _unpacked(chunk, owner)
    shared: dict[int, int] = {}
    return list(map(shared.setdefault, gids, gids))


def decode_cells(data: str, encoding: str, compression: str, cells: int, owner: str) -> "array[int]":
    """The ids in some layer data that comes from no file."""
    chunk = {"data": data, "encoding": encoding, "compression": compression, "width": cells, "height": 1}
    return _unpacked(Node(chunk, Source(Path(), 1)), owner)


def _unpacked(chunk: Node, owner: str) -> "array[int]":
    data, encoding, compression = chunk["data"], chunk["encoding"], chunk["compression"]
    cells, source = chunk["width"] * chunk["height"], chunk.source
    if encoding not in ("csv", "base64") or compression not in ("", "zlib", "gzip", "zstd"):
        raise unreadable(
            f"{owner} is stored as {quoted(f'{encoding} {compression}'.strip())}, which Tiled cannot read",
            source,
            "choose another Tile Layer Format in Map > Map Properties",
        )

    def check(count: int) -> None:
        if count > limits.CELLS:
            message = f"the data of {owner} unpacks to over {limits.CELLS:,} cells"
            raise too_large(message, source, "restore the file; Tiled does not write such data")
        if count != cells:
            raise unreadable(f"{owner} has data for {count:,} cells, but its size is {cells:,} cells", source)

    try:
        if not isinstance(data, str):
            check(len(data))
            return array("I", data)
        if encoding == "csv":
            data = data.rstrip().removesuffix(",")
            check(data.count(",") + 1)
            return array("I", map(int, data.split(",")))
        content = _inflate(base64.b64decode("".join(data.split()), validate=True), compression)
        check(len(content) // _CELL_BYTES)
        gids = array("I", content)
    except (TypeError, ValueError, OverflowError, EOFError, zlib.error, zstd.ZstdError):
        if isinstance(data, list) and None in data:
            raise null_number(f"a cell of {owner}", source) from None
        raise unreadable(f"the data of {owner} is damaged or cut short", source) from None
    if sys.byteorder == "big":
        gids.byteswap()
    return gids


def _inflate(packed: bytes, compression: str) -> bytes:
    """Stops one cell past the limit."""
    if not compression:
        return packed
    most = (limits.CELLS + 1) * _CELL_BYTES
    inflater = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_EITHER_HEADER)
    content = inflater.decompress(packed, most)
    if len(content) < most and not inflater.eof:
        raise EOFError
    return content
