"""A tile layer's cells, read from and written to whichever encoding and layout the layer has."""

import base64
import gzip
import re
import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from itertools import compress
from typing import NamedTuple

from backports import zstd

from arcadegames.text import quoted
from arcadegames.tiled import decode_cells, unreadable

from .syntax import Kind, Node

Cell = tuple[int, int]
Cells = dict[Cell, int]  # The gids of the cells that are not empty

_STORAGE = {"width", "height", "startx", "starty", "encoding", "compression", "chunks", "chunk", "#text"}
_NUMBER = re.compile(r"\d+")
_TILE_ELEMENT = re.compile(r"<tile\D*?(\d*)[\"']?\s*(?:/>|></tile>)")
_PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": lambda content: gzip.compress(content, 6, mtime=0),  # The same bytes as Tiled's
    "zstd": zstd.compress,
}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def cells(self) -> Iterable[Cell]:
        columns = range(self.x, self.x + self.width)
        return ((x, y) for y in range(self.y, self.y + self.height) for x in columns)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height


def around(boxes: Iterable[Box]) -> Box:
    corners = [(box.x, box.y, box.x + box.width, box.y + box.height) for box in boxes]
    lefts, tops, rights, bottoms = zip(*corners, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class TileLayer:
    """A layer's cells lie in blocks: one for a finite map, and one for each chunk of an infinite one."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._data = (node.child("data") if node.kind is Kind.ELEMENT else None) or node
        self._encoding = self._data.get("encoding") or ("xml" if node.kind is Kind.ELEMENT else "csv")
        self._compression = self._data.get("compression") if self._encoding == "base64" else ""

    @property
    def form(self) -> tuple[object, ...]:
        """How the cells are stored."""
        return self._encoding, self._compression, self.size

    @property
    def size(self) -> tuple[int, int] | None:
        """A layer that is stored in chunks, or stores nothing, has no size."""
        return (self.node.number("width"), self.node.number("height")) if _text_of(self._data) else None

    def blocks(self) -> list[tuple[Box, Node]]:
        if self.size:
            return [(Box(0, 0, *self.size), self._data)]
        return [(Box(*map(chunk.number, Box._fields)), chunk) for chunk in self._data.parts("chunk")]

    def storage(self) -> list[Node]:
        """The nodes that say how the cells are stored, and store them."""
        nodes = self.node.children if self._data is self.node else self.node.children + self._data.children
        return [node for node in nodes if node.name in _STORAGE or (node.name == "data" and not node.role)]

    def drop_storage(self) -> None:
        storage = self.storage()
        self.node.discard(*storage)
        self._data.discard(*storage)

    def gids(self, box: Box, block: Node) -> Sequence[int]:
        leaf = _text_of(block)
        if leaf is None:
            return []
        text, encoding = leaf.value, self._encoding
        if encoding == "xml":
            text, encoding = ",".join(gid or "0" for gid in _TILE_ELEMENT.findall(text)), "csv"
        text = text.strip().removeprefix("<![CDATA[").strip("[]>")
        owner = f"layer {quoted(self.node.get('name'))}"
        return decode_cells(text, encoding, self._compression, box.width * box.height, owner)

    def read(self) -> Cells:
        cells: Cells = {}
        for box, block in self.blocks():
            gids = self.gids(box, block)
            cells.update(compress(zip(box.cells(), gids, strict=False), gids))
        return cells

    def can_hold(self, cells: Cells) -> bool:
        if self.size:
            return all(map(Box(0, 0, *self.size).holds, cells))
        return not cells or any(_text_of(block) for _, block in self.blocks())

    def write(self, cells: Cells, size: tuple[int, int] | None = None) -> None:
        """Stores these cells, and gives a finite layer this size. An unchanged block keeps its text."""
        if self.size:
            self._fill(self._data, Box(0, 0, *self.size), Box(0, 0, *(size or self.size)), cells)
        elif self.blocks():
            self._write_chunks(cells)
        if size:
            self.node.put("width", size[0])
            self.node.put("height", size[1])

    def _write_chunks(self, cells: Cells) -> None:
        chunks = {box: chunk for box, chunk in self.blocks() if _text_of(chunk)}
        holder = self._data.holder("chunk")
        holder.discard(*self._data.parts("chunk"))
        if not cells:
            return
        model_box, model = next(iter(chunks.items()))
        width, height = model_box.width, model_box.height
        boxes = {Box(x - x % width, y - y % height, width, height) for x, y in cells}
        for box in sorted(boxes, key=lambda box: (box.y, box.x)):
            chunk = deepcopy(chunks.get(box, model))
            chunk.put("x", box.x)
            chunk.put("y", box.y)
            self._fill(chunk, box, box, cells)
            holder.children.append(chunk)
        if self.node.child("startx"):  # JSON states the chunks' bounds.
            for name, number in zip(("startx", "starty", "width", "height"), around(boxes), strict=True):
                self.node.put(name, number)

    def _fill(self, block: Node, old: Box, new: Box, cells: Cells) -> None:
        leaf, gids = _text_of(block), [cells.get(cell, 0) for cell in new.cells()]
        if leaf is None or (old == new and gids == list(self.gids(old, block))):
            return
        if self._encoding == "base64":
            packed = _PACKERS[self._compression](struct.pack(f"<{len(gids)}I", *gids))
            text = base64.b64encode(packed).decode()
            if leaf.kind is Kind.SCALAR:
                leaf.text = '"' + text.replace("/", "\\/") + '"'  # As Tiled escapes it.
            else:
                leaf.text = leaf.text.replace(leaf.text.strip(), text)
        elif self._encoding == "xml":
            words = [f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids]
            leaf.text = _laid_out(words, _TILE_ELEMENT.split(leaf.text)[::2], old, new)
        else:
            leaf.text = _laid_out(list(map(str, gids)), _NUMBER.split(leaf.text), old, new)


def tile_layer(node: Node) -> TileLayer | None:
    has_cells = node.role == "layer" and (node.child("data") or node.child("chunks"))
    return TileLayer(node) if has_cells else None


def _text_of(block: Node) -> Node | None:
    leaf = block.child("#text" if block.kind is Kind.ELEMENT else "data")
    if leaf and leaf.children:
        raise unreadable("the data of a layer is not a list of tile numbers")
    return leaf if leaf and leaf.text.strip('" ') else None


def _laid_out(words: list[str], gaps: list[str], old: Box, new: Box) -> str:
    """The words, with the gaps that stood round the old ones. Tiled's versions break lines differently."""
    if old != new:
        between = gaps[1:-1] or ["" if words[0].startswith("<") else ","]
        row = [between[0]] * (new.width - 1) + [between[min(old.width, len(between)) - 1]]
        gaps = [gaps[0], *(row * new.height)[:-1], gaps[-1]]
    return gaps[0] + "".join(word + gap for word, gap in zip(words, gaps[1:], strict=True))
