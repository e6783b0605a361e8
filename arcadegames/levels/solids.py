"""What a map makes `solid`: painted tiles, tile objects and plain shapes."""

import contextlib
from collections.abc import Container, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from arcadegames.engine.findings import Check, Finding
from arcadegames.engine.geometry import Box, Point, Polyline, merged
from arcadegames.levels import checks
from arcadegames.levels.declare import classes
from arcadegames.levels.level import Level, TimedSolids, find_property, finding_at, slot_for
from arcadegames.levels.shapes import polyline, tidy
from arcadegames.levels.timing import Schedule
from arcadegames.levels.values import BadValueError, is_set
from arcadegames.text import key, quoted
from arcadegames.tiled import (
    Layer,
    Map,
    MapObject,
    PaintedTile,
    Properties,
    Source,
    Tile,
    is_blank,
    is_slip,
    map_position,
)

if TYPE_CHECKING:
    from arcadegames.levels.building.schedules import Schedules

SOLID_CLASSES = ("wall", "obstacle")
"""A tile of one of these classes is solid in every game."""
MOST_SHAPES = 100_000
"""Whole cells do not count, since they merge."""
THINNEST = 1


@dataclass
class _Batch:
    """Solids that are alike in when they are there, and in whether they have a picture."""

    source: Source
    boxes: list[Box] = field(default_factory=list)
    shapes: list[Polyline] = field(default_factory=list)


class Solids:
    """The nearest setting wins: an object's, then its tile's, its tileset's, its layer's and its groups'."""

    def __init__(self, map_: Map, kind: type[Level], paths: Container[int], schedules: "Schedules") -> None:
        """`paths` are the ids of objects that pieces link to, which a solid layer leaves alone."""
        self.findings: list[Finding] = []
        self._map, self._kind, self._schedules = map_, kind, schedules
        self._told: set[Hashable] = set()
        self._batches: dict[tuple[Schedule, bool], _Batch] = {}
        self._shapes_left = MOST_SHAPES
        self._shown = {
            obj.id for layer in filter(_shows, map_.layers) for obj in filter(_shows, layer.objects)
        }
        for layer in map_.layers:
            self._add_layer(layer)
        for obj in sorted(map_.objects, key=lambda obj: obj.id):
            if not slot_for(obj, kind):
                self._add_object(obj, is_path=obj.id in paths)

    def fields(self) -> dict[str, Any]:
        """The fields of a `Level` that say what is solid."""
        lasting = [batch for (schedule, _), batch in self._batches.items() if not schedule]
        undrawn = self._batches.get(((), False))
        return {
            "solids": merged(box for batch in lasting for box in batch.boxes),
            "solid_shapes": tuple(sorted({shape for batch in lasting for shape in batch.shapes})),
            "undrawn_solids": _outlines_of(undrawn) if undrawn else (),
            "timed_solids": tuple(
                TimedSolids(
                    outlines=_outlines_of(batch), layer_schedule=schedule, draw=is_drawn, source=batch.source
                )
                for (schedule, is_drawn), batch in self._batches.items()
                if schedule and (batch.boxes or batch.shapes)
            ),
        }

    def _batch(self, schedule: Schedule, source: Source, *, is_drawn: bool) -> _Batch:
        return self._batches.setdefault((schedule, is_drawn), _Batch(source))

    def _add_layer(self, layer: Layer) -> None:
        schedule = self._schedules.of_layer(layer)
        by_layer = self._setting(layer.properties, "a layer")

        def is_solid(tile: Tile) -> bool:
            self._schedules.check_painted(tile)
            solid = _first(self._tile_setting(tile), by_layer)
            if solid is None and _outlines(tile):
                self._note_unused_shapes(tile)
            if key(tile.class_name) in classes(self._kind) and key(tile.class_name) not in SOLID_CLASSES:
                message = f"a {tile.class_name} is painted on {quoted(layer.name)}, where it is only art"
                self._tell(checks.PAINTED_PIECE, message, "place it on an object layer", layer.source)
            return bool(solid)

        for painted in self._map.painted(layer, is_solid):
            if not painted.cells:
                continue
            batch = self._batch(schedule, layer.source, is_drawn=_shows(layer) and not is_blank(painted.tile))
            if outlines := _outlines(painted.tile):
                for outline in outlines:
                    self._add(
                        batch, _placed(outline, painted), painted.tile.source, "a tile's shape", painted.cells
                    )
            else:
                self._add_cells(batch, painted)

    def _add_cells(self, batch: _Batch, painted: PaintedTile) -> None:
        width, height = painted.cell_size
        batch.boxes += (
            Box(float(x), float(y), float(x + width), float(y + height)) for x, y in painted.cells
        )
        drawn = Box.around(map_position(painted, corner) for corner in Box(0, 0, *painted.tile.size).corners)
        if drawn.width > width + 0.5 or drawn.height > height + 0.5:
            sizes = f"{drawn.width:g}×{drawn.height:g} px, and only its {width}×{height} cell is solid"
            help_ = "draw its solid part in the Collision Editor"
            self._tell(checks.OVERSIZED_TILE, f"a solid tile is {sizes}", help_, painted.tile.source)

    def _add_object(self, obj: MapObject, *, is_path: bool) -> None:
        schedule = self._schedules.of_art(obj)
        own = {name: given for name, given in obj.properties.items() if not given.from_tile}
        by_object = self._setting([own], f"object {obj.id}")
        by_tile = self._tile_setting(obj.tile) if obj.tile else None
        solid = _first(
            by_object, by_tile, None if is_path else self._setting(obj.layer_properties, "a layer")
        )
        outlines = collision_shapes(obj)
        if solid is None and obj.tile and outlines:
            self._note_unused_shapes(obj.tile)
        if not solid:
            return
        is_drawn = obj.id in self._shown and obj.tile is not None and not is_blank(obj.tile)
        try:
            for shape in outlines or [polyline(obj)]:
                self._add(
                    self._batch(schedule, obj.source, is_drawn=is_drawn),
                    shape,
                    obj.source,
                    f"object {obj.id}",
                )
        except BadValueError as error:
            if by_object:
                message = f"object {obj.id} is solid, but it is {error.problem}"
                self.findings.append(finding_at(obj, checks.IGNORED_SETTING, message, error.help))

    def _add(
        self,
        batch: _Batch,
        shape: Polyline,
        source: Source,
        what: str,
        offsets: Sequence[tuple[float, float]] = ((0, 0),),
    ) -> None:
        self._shapes_left -= len(offsets)
        if self._shapes_left < 0:
            message = f"the map has more than the limit of {MOST_SHAPES:,} solid shapes"
            self._tell(checks.TOO_LARGE, message, "use plain solid tiles for most of it", self._map.source)
            return
        box = Box.around(shape.points)
        is_box = shape.closed and _is_upright_box(shape.points)
        if self._kind.takes_shapes and not is_box:
            for dx, dy in offsets:
                batch.shapes.append(
                    Polyline(tuple(tidy(x + dx, y + dy) for x, y in shape.points), shape.closed)
                )
            return
        if not is_box:
            message = f"{what} is solid and no upright rectangle, so the box round it is solid"
            self._tell(checks.BOXED_SHAPE, message, "build it from rectangles, or allow this", source)
            box = Box.centred(*box.centre, max(box.width, THINNEST), max(box.height, THINNEST))
        for dx, dy in offsets:
            batch.boxes.append(
                Box(*tidy(box.left + dx, box.top + dy), *tidy(box.right + dx, box.bottom + dy))
            )

    def _tile_setting(self, tile: Tile) -> bool | None:
        # The first release held a tile's own property to these two checks. Elsewhere, advice is a note.
        own = self._setting([tile.properties], "a tile", checks.BAD_VALUE, checks.UNKNOWN_PROPERTY)
        by_class = key(tile.class_name) in SOLID_CLASSES or None
        return _first(own, by_class, self._setting([tile.tileset_properties], "a tileset"))

    def _setting(
        self,
        owners: Iterable[Properties],
        what: str,
        if_bad: Check = checks.IGNORED_SETTING,
        if_misspelt: Check = checks.IGNORED_SETTING,
    ) -> bool | None:
        """The `solid` of the first of these that has one."""
        for properties in filter(None, owners):
            if given := find_property(properties, "solid"):
                try:
                    return is_set(given.value)
                except BadValueError as error:
                    self._tell(if_bad, f"{what}'s solid is {error.problem}", error.help, given.source)
                    return False
            for name, slip in properties.items():
                if is_slip(key(name), "solid"):
                    message = f"{what} has the property {quoted(name)}, which does not make it solid"
                    self._tell(if_misspelt, message, 'did you mean "solid"?', slip.source)
        return None

    def _note_unused_shapes(self, tile: Tile) -> None:
        message = "a tile has collision shapes but is not solid, so they stop nothing"
        help_ = 'add the property "solid" to the tile, its tileset or its layer'
        self._tell(checks.UNUSED_SHAPES, message, help_, tile.source)

    def _tell(self, check: Check, message: str, help_: str, source: Source) -> None:
        """Once for a file, since Tiled sets a property on many tiles at a stroke."""
        if (source.file, message) not in self._told:
            self._told.add((source.file, message))
            self.findings.append(Finding(check, message, help_, *source))


def collision_shapes(obj: MapObject) -> tuple[Polyline, ...]:
    """Those of a tile object's tile, flipped and placed as it is drawn."""
    return tuple(_placed(outline, obj) for outline in _outlines(obj.tile)) if obj.tile else ()


def _outlines_of(batch: _Batch) -> tuple[Polyline, ...]:
    return (*(box.outline for box in merged(batch.boxes)), *sorted(set(batch.shapes)))


def _shows(owner: Layer | MapObject) -> bool:
    return owner.appearance.visible and owner.appearance.opacity > 0.1


def _first(*settings: bool | None) -> bool | None:
    return next((setting for setting in settings if setting is not None), None)


def _outlines(tile: Tile) -> list[Polyline]:
    """Its collision shapes that have sides, in its own pixels. A point marks a place, and stops nothing."""
    outlines = []
    for shape in tile.shapes:
        given = find_property(shape.properties, "solid")
        with contextlib.suppress(BadValueError):
            if given is None or is_set(given.value):
                outlines.append(polyline(shape))
    return outlines


def _placed(outline: Polyline, on: PaintedTile | MapObject) -> Polyline:
    return outline._replace(points=tuple(tidy(*map_position(on, point)) for point in outline.points))


def _is_upright_box(points: Sequence[Point]) -> bool:
    corners = Box.around(points).corners
    sides = zip(points, (*points[1:], points[0]), strict=True)
    return (
        len(set(corners)) == 4
        and set(points) == set(corners)
        and all(a.x == b.x or a.y == b.y for a, b in sides)
    )
