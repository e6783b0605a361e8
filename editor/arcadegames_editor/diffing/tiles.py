"""Cells that were repainted, and tiles that were edited in their tilesets."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from arcadegames.engine.geometry import Box
from arcadegames.text import counted, quoted
from arcadegames.tiled import Flip, Layer, Map, Tile
from arcadegames_editor.diffing.change import Change, Kind, change_of
from arcadegames_editor.diffing.facts import Fact, differing, tile_facts

Cell = tuple[int, int]


def tile_name(tile: Tile) -> str:
    return f"tile {tile.id} of {quoted(tile.tileset.name)}"


class Tiles:
    """Compares tiles by what they are, so that renumbering or embedding a tileset is no change."""

    def __init__(self) -> None:
        self._differences: dict[tuple[int, int], list[tuple[Fact, Fact]]] = {}
        self._edited: dict[str, list[tuple[Fact, Fact]]] = {}
        self._places: defaultdict[str, list[Box]] = defaultdict(list)

    def is_replaced(self, old: Tile | None, new: Tile | None) -> bool:
        """Whether another tile has taken this one's place. An edit in its tileset does not count."""
        if old is None or new is None:
            return old is not new
        return tile_name(old) != tile_name(new) and bool(self._compared(old, new))

    def is_edited(self, old: Tile | None, new: Tile | None) -> bool:
        return bool(old and new and tile_name(old) == tile_name(new) and self._compared(old, new))

    def note_edit(self, old: Tile, new: Tile, places: list[Box]) -> None:
        self._edited[tile_name(new)] = self._compared(old, new)
        self._places[tile_name(new)] += places

    def edits(self, maps: Collection[Path]) -> Iterator[Change]:
        for name, differences in self._edited.items():
            for old, new in differences:
                yield replace(change_of(name, old, new, maps), places=((), self._places[name]))

    def repainted(self, subject: str, old: tuple[Layer, Map], new: tuple[Layer, Map]) -> Iterator[Change]:
        cells: list[Cell] = []
        for (before, after), where in _cells_by_gids(old[0], new[0]).items():
            was, now = old[0].tiles.get(before), new[0].tiles.get(after)
            if (before and not was) or (after and not now):
                continue  # Its tileset is lost, and that is reported instead.
            if self.is_replaced(was, now) or Flip.of(before) != Flip.of(after):
                cells += where
            elif was and now and self.is_edited(was, now):
                self.note_edit(was, now, _boxes(where, *new))
        if cells:
            columns, rows = zip(*cells, strict=True)
            first, last = (min(columns), min(rows)), (max(columns), max(rows))
            span = f"at {first}" if first == last else f"between {first} and {last}"
            words = f"{counted(len(cells), 'cell')} repainted {span}"
            places = _boxes(cells, *old), _boxes(cells, *new)
            yield Change(Kind.REPAINTED, subject, words, "cells", None, len(cells), places=places)

    def _compared(self, old: Tile, new: Tile) -> list[tuple[Fact, Fact]]:
        """How two tiles differ. If the image of either is lost, that is reported instead."""
        pair = id(old), id(new)
        if pair not in self._differences:
            found = differing(tile_facts(old), tile_facts(new))
            self._differences[pair] = list(found) if old.frames and new.frames else []
        return self._differences[pair]


def _cells_by_gids(old: Layer, new: Layer) -> dict[tuple[int, int], list[Cell]]:
    """A layer's cells, grouped by their old gid and their new one."""
    before, after = _painted(old), _painted(new)
    cells = defaultdict(list)
    for cell in before | after:
        cells[before.get(cell, 0), after.get(cell, 0)].append(cell)
    return cells


def _painted(layer: Layer) -> dict[Cell, int]:
    rows = layer.rows()
    return {(column, row): gid for row, start, gids in rows for column, gid in enumerate(gids, start) if gid}


def _boxes(cells: list[Cell], layer: Layer, map_: Map) -> list[Box]:
    width, height = map_.tile_width, map_.tile_height
    corners = ((layer.x + column * width, layer.y + row * height) for column, row in cells)
    return [Box(x, y, x + width, y + height) for x, y in corners]
