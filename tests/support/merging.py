"""A map that is edited as in Tiled and saved as TMX or JSON, for the tests of `merge`."""

import base64
import gzip
import json
import struct
import zlib
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from backports import zstd

from tests.support.cli import run
from tests.support.tiled import tileset, write, write_noise

ENCODINGS = ["csv", "xml", "base64", "zlib", "gzip", "zstd"]
PACKERS = {
    "base64": bytes,
    "zlib": zlib.compress,
    "gzip": lambda raw: gzip.compress(raw, 6, mtime=0),
    "zstd": zstd.compress,
}
SHEETS = ["rock", "grass", "sand", "ice", "lava"]


class Tile(NamedTuple):
    tileset: str
    id: int
    flips: int = 0


class Ref(NamedTuple):
    name: str


@dataclass
class Part:
    """A layer or an object. `fields` are its attributes, and `inside` its layers or objects."""

    kind: str
    id: int
    fields: dict
    properties: dict = field(default_factory=dict)
    inside: list = field(default_factory=list)
    cells: dict = field(default_factory=dict)


class Level:
    """Parts go by the name that they were added with, and cells and positions by the map's first size."""

    def __init__(self, encoding="csv", infinite=False):
        self.encoding, self.infinite = encoding, infinite
        self.left, self.top, self.width, self.height = 0, 0, 6, 4
        self.tilesets = {"rock": 4, "grass": 4, "sand": 4}
        self.parts = {"map": Part("map", 0, {})}
        self.next = {"layer": 1, "object": 1}
        self.add("layer", "Ground").add("layer", "Walls").add("group", "Scene")
        self.add("objectgroup", "Props", "Scene").add("objectgroup", "Play")
        self.add("object", "hero", "Play", type="Hero", x=16, y=32).add("object", "door", "Play", x=48, y=16)
        self.add("object", "bush", "Props", gid=Tile("grass", 1, 4), x=32, y=48, width=16, height=16)
        for at in range(6):
            self.paint("Ground", at, 3, Tile("rock", at % 4)).paint(
                "Walls", at, at % 3, Tile("grass", at % 3)
            )

    def __getitem__(self, name):
        return self.parts[name]

    def copy(self):
        return deepcopy(self)

    def add(self, kind, name, parent="map", /, **fields):
        counter = "object" if kind == "object" else "layer"
        self.parts[name] = Part(kind, self.next[counter], {"name": name} | fields)
        self.next[counter] += 1
        self[parent].inside.append(name)
        return self

    def delete(self, name):
        for part in self.parts.values():
            part.inside = [each for each in part.inside if each != name]
        return self

    def move(self, name, parent, at=99):
        self.delete(name)[parent].inside.insert(at, name)
        return self

    def edit(self, name, /, **fields):
        self[name].fields |= fields
        return self

    def set(self, name, /, **properties):
        """None removes a property."""
        self[name].properties = {
            k: v for k, v in (self[name].properties | properties).items() if v is not None
        }
        return self

    def paint(self, name, x, y, tile):
        self[name].cells[x, y] = tile
        return self

    def resize(self, left=0, top=0, right=0, bottom=0):
        """Adds this many cells at each edge."""
        self.left, self.top = self.left - left, self.top - top
        self.width, self.height = self.width + left + right, self.height + top + bottom
        return self

    def use(self, sheet, tiles=4):
        """Adds or grows a tileset, or with 0 removes it and what is made of it."""
        self.tilesets[sheet] = tiles
        if not tiles:
            del self.tilesets[sheet]
            for name, part in self.parts.items():
                part.cells = {
                    cell: tile for cell, tile in part.cells.items() if tile and tile.tileset != sheet
                }
                if "gid" in part.fields and part.fields["gid"].tileset == sheet:
                    self.delete(name)
        return self

    def text(self, form):
        if form == "tmj":
            return json.dumps(self._json("map"), indent=1, sort_keys=True)
        root = self._xml("map")
        ElementTree.indent(root, " ")
        return '<?xml version="1.0"?>\n' + ElementTree.tostring(root, "unicode").replace(" />", "/>") + "\n"

    def _first_gids(self):
        return dict(zip(self.tilesets, accumulate(self.tilesets.values(), initial=1), strict=False))

    def _gid(self, tile):
        return self._first_gids()[tile.tileset] + tile.id | tile.flips << 29 if tile else 0

    def _fields(self, name):
        part = self[name]
        size = {"width": self.width, "height": self.height}
        if part.kind == "map":
            grid = {"orientation": "orthogonal", **size, "tilewidth": 16, "tileheight": 16}
            counters = {f"next{role}id": value for role, value in self.next.items()}
            return grid | {"infinite": self.infinite} | counters | part.fields
        fields = {"id": part.id} | part.fields | (size if part.kind == "layer" else {})
        if part.kind == "object":
            fields |= {"x": fields.get("x", 0) - 16 * self.left, "y": fields.get("y", 0) - 16 * self.top}
        if "gid" in fields:
            fields["gid"] = self._gid(fields["gid"])
        order = ["id", "name", "type", "gid", "x", "y", "width", "height", "rotation", "opacity", *fields]
        return {key: fields[key] for key in order if key in fields}

    def _properties(self, name):
        kinds = {Ref: "object", int: "int", str: "string"}
        return [
            {
                "name": key,
                "type": kinds[type(value)],
                "value": self[value.name].id if type(value) is Ref else value,
            }
            for key, value in sorted(self[name].properties.items())
        ]

    def _blocks(self, name):
        """The box and gids of each chunk, or of the whole layer."""
        cells = self[name].cells
        corners = sorted({(y // 4 * 4, x // 4 * 4) for (x, y), tile in cells.items() if tile})
        boxes = (
            [(x, y, 4, 4) for y, x in corners]
            if self.infinite
            else [(self.left, self.top, self.width, self.height)]
        )
        for x, y, width, height in boxes:
            rows = [[self._gid(cells.get((x + i, y + j))) for i in range(width)] for j in range(height)]
            yield {"x": x, "y": y, "width": width, "height": height}, rows

    def _storage(self):
        if self.encoding not in PACKERS:
            return {}
        return {"encoding": "base64"} | ({} if self.encoding == "base64" else {"compression": self.encoding})

    def _packed(self, rows):
        gids = [gid for row in rows for gid in row]
        if self.encoding not in PACKERS:
            return gids
        return base64.b64encode(PACKERS[self.encoding](struct.pack(f"<{len(gids)}I", *gids))).decode()

    def _tilesets(self):
        return [{"firstgid": first, "source": f"{sheet}.tsx"} for sheet, first in self._first_gids().items()]

    def _json(self, name):
        part, record = self[name], self._fields(name)
        if part.properties:
            record["properties"] = self._properties(name)
        if part.kind == "layer":
            blocks = [box | {"data": self._packed(rows)} for box, rows in self._blocks(name)]
            record |= self._storage() | ({"chunks": blocks} if self.infinite else {"data": blocks[0]["data"]})
        elif part.kind != "object":
            record["objects" if part.kind == "objectgroup" else "layers"] = list(map(self._json, part.inside))
        if part.kind == "map":
            return record | {"type": "map", "tilesets": self._tilesets()}
        if part.kind != "object":
            record["type"] = part.kind.replace("layer", "tilelayer")
        return {"opacity": 1, "visible": True} | record

    def _xml(self, name):
        def element(tag, fields, children=()):
            made = ElementTree.Element(
                tag, {k: str(int(v) if type(v) is bool else v) for k, v in fields.items()}
            )
            made.extend(list(children))
            return made

        part = self[name]
        made = element(part.kind, self._fields(name))
        if part.properties:
            made.append(
                element("properties", {}, (element("property", each) for each in self._properties(name)))
            )
        if part.kind == "map":
            made.extend([element("tileset", each) for each in self._tilesets()])
        if part.kind == "layer":
            made.append(
                data := element("data", {"encoding": "csv"} if self.encoding == "csv" else self._storage())
            )
            for box, rows in self._blocks(name):
                block = element("chunk", box) if self.infinite else data
                data.extend([block] if self.infinite else [])
                if self.encoding == "xml":
                    block.extend([element("tile", {"gid": gid} if gid else {}) for gid in self._packed(rows)])
                elif self.encoding == "csv":
                    block.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
                else:
                    block.text = f"\n   {self._packed(rows)}\n  "
        made.extend(list(map(self._xml, part.inside)))
        return made


def write_sheets(folder):
    write_noise(folder / "sheet.png")
    for sheet in SHEETS:
        write(folder / f"{sheet}.tsx", tileset(firstgid=None, name=sheet, tilecount=4, columns=2))


class Outcome(NamedTuple):
    code: int
    text: str
    err: str
    folder: Path

    def keeping(self, side):
        """The text once every clash is settled this way."""
        path = self.folder / "settled"
        path.write_bytes(self.text.encode())
        ran = run("settle", path, "--keep", side)
        assert ran.code == 0, ran
        return path.read_bytes().decode()


def merge(folder, *texts):
    """Merges a base, ours and theirs from files with no suffix, as git passes them."""
    for name, text in zip("OAB", texts, strict=True):
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    ran = run("merge", "O", "A", "B", "level", cwd=folder)
    assert ran.out == ""
    return Outcome(ran.code, (folder / "A").read_bytes().decode(errors="replace"), ran.err, folder)


def assert_same(text, expected):
    """TMX is compared byte for byte. JSON is compared by value, since Python lays it out unlike Tiled."""
    if expected.startswith("<"):
        assert text == expected
    else:
        assert json.loads(text) == json.loads(expected)
