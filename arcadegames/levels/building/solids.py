"""What a map makes `solid`: painted tiles, tile objects and plain shapes."""

import contextlib
import math
from collections.abc import Container, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from arcadegames import limits
from arcadegames.engine import checks
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box, Point, Polyline, merged
from arcadegames.levels.building.schedules import Schedules
from arcadegames.levels.declare import classes
from arcadegames.levels.level import Level, TimedSolids, find_property, finding_at, slot_for
from arcadegames.levels.shapes import polyline, tidy
from arcadegames.levels.timing import Schedule
from arcadegames.levels.values import BadValueError, is_set
from arcadegames.text import is_slip, key, quoted
from arcadegames.tiled import (
    Layer,
    Map,
    MapObject,
    PaintedTile,
    Properties,
    Source,
    Tile,
    is_blank,
    map_position,
    visible_box,
)

SOLID_CLASSES = ("wall", "obstacle")
"""A tile of one of these classes is solid in every game."""
LINE_THICKNESS = 1
"""In px: that of a level or upright line, in a game that takes only boxes."""
UNNOTICED_GAP = 4
"""In px: how far a solid's edge can be from where the map shows it, without a player noticing."""
FAINTEST_SHOWN_OPACITY = 0.1


@dataclass
class _Batch:
    """Solids that are alike in when they are there, and in whether they have a picture."""

    source: Source
    boxes: list[Box] = field(default_factory=list)
    shapes: list[Polyline] = field(default_factory=list)


class Solids:
    """Gathers a map's solids, and the findings on them.

    The nearest `solid` wins: an object's, then its tile's, its tileset's, its layer's and its groups'.
    """

    def __init__(self, map_: Map, kind: type[Level], paths: Container[int], schedules: Schedules) -> None:
        """`paths` are the ids of objects that pieces link to, which a solid layer leaves alone."""
        self.findings: list[Finding] = []
        self.makers: set[int] = set()
        """The `id()` of each layer and object that makes something solid."""
        self._map, self._kind, self._schedules = map_, kind, schedules
        self._reported: set[Hashable] = set()
        self._batches: dict[tuple[Schedule, bool], _Batch] = {}
        self._shapes_left = limits.SOLID_SHAPES
        self._shown_ids = {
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
            self._check_painted_class(tile, layer)
            solid = _first(self._tile_setting(tile), by_layer)
            if solid is None:
                self._note_unused_shapes(tile)
            return bool(solid)

        for painted in self._map.painted(layer, is_solid):
            if not painted.cells:
                continue
            self.makers.add(id(layer))
            tile = painted.tile
            batch = self._batch(schedule, layer.source, is_drawn=_shows(layer) and not is_blank(tile))
            if outlines := _outlines(tile):
                for outline in outlines:
                    self._add(batch, _placed(outline, painted), tile.source, "a tile's shape", painted.cells)
            else:
                width, height = painted.cell_size
                batch.boxes += (Box(*map(float, (x, y, x + width, y + height))) for x, y in painted.cells)
                self._check_tile_size(painted, layer)

    def _add_object(self, obj: MapObject, *, is_path: bool) -> None:
        schedule, label = self._schedules.of_art(obj), f"object {obj.id}"
        own = {name: given for name, given in obj.properties.items() if not given.from_tile}
        by_object = self._setting([own], label)
        by_tile = self._tile_setting(obj.tile) if obj.tile else None
        by_layer = None if is_path else self._setting(obj.layer_properties, "a layer")
        solid = _first(by_object, by_tile, by_layer)
        if solid is None and obj.tile:
            self._note_unused_shapes(obj.tile)
        if not solid:
            return
        is_shown = obj.id in self._shown_ids
        try:
            shapes = collision_shapes(obj) or [polyline(obj)]
        except BadValueError as error:
            if by_object:
                message = f"{label} is solid, but it is {error.problem}"
                finding = finding_at(obj, checks.IGNORED_SETTING, message, error.help)
                # Of the objects that have no sides, only a text can be seen.
                self.findings.append(finding.met_in_play(is_shown and obj.text is not None))
            return
        self.makers.add(id(obj))
        is_drawn = is_shown and obj.tile is not None and not is_blank(obj.tile)
        for shape in shapes:
            self._add(self._batch(schedule, obj.source, is_drawn=is_drawn), shape, obj.source, label)

    def _add(
        self,
        batch: _Batch,
        shape: Polyline,
        source: Source,
        label: str,
        offsets: Sequence[tuple[float, float]] = ((0, 0),),
    ) -> None:
        """Adds a copy of the shape at each offset."""
        self._shapes_left -= len(offsets)
        if self._shapes_left < 0:
            message = f"the map has more than the limit of {limits.SOLID_SHAPES:,} solid shapes"
            help_ = "use plain solid tiles for most of it"
            self._report(Finding(checks.TOO_LARGE, message, help_, *self._map.source))
            return
        is_box = shape.closed and _is_upright_box(shape.points)
        if self._kind.takes_shapes and not is_box:
            for dx, dy in offsets:
                points = tuple(tidy(x + dx, y + dy) for x, y in shape.points)
                batch.shapes.append(Polyline(points, shape.closed))
            return
        box = Box.around(shape.points)
        if not is_box:
            message = f"{label} is solid and no upright rectangle, so the box round it is solid"
            finding = Finding(checks.BOXED_SHAPE, message, "build it from rectangles, or allow this", *source)
            self._report(finding.met_in_play(not _nearly_fills(shape, box)))
            box = Box.centred(*box.centre, max(box.width, LINE_THICKNESS), max(box.height, LINE_THICKNESS))
        for dx, dy in offsets:
            batch.boxes.append(
                Box(*tidy(box.left + dx, box.top + dy), *tidy(box.right + dx, box.bottom + dy))
            )

    def _tile_setting(self, tile: Tile) -> bool | None:
        own = self._setting([tile.properties], "a tile", is_tiles_own=True)
        by_class = True if key(tile.class_name) in SOLID_CLASSES else None
        return _first(own, by_class, self._setting([tile.tileset_properties], "a tileset"))

    def _setting(
        self, owners: Iterable[Properties], label: str, *, is_tiles_own: bool = False
    ) -> bool | None:
        """The `solid` of the first of these owners that has one, or None."""
        # The first release read `solid` only on tiles. A mistake elsewhere must not stop its maps loading.
        if_bad = checks.BAD_VALUE if is_tiles_own else checks.IGNORED_SETTING
        if_misspelt = checks.UNKNOWN_PROPERTY if is_tiles_own else checks.IGNORED_SETTING
        for properties in filter(None, owners):
            if given := find_property(properties, "solid"):
                try:
                    return is_set(given.value)
                except BadValueError as error:
                    message = f"{label}'s solid is {error.problem}"
                    self._report(Finding(if_bad, message, error.help, *given.source).met_in_play())
                    return False
            for name, slip in properties.items():
                if is_slip(name, "solid"):
                    message = f"{label} has the property {quoted(name)}, which does not make it solid"
                    finding = Finding(if_misspelt, message, 'did you mean "solid"?', *slip.source)
                    self._report(finding.met_in_play(slip.value is not False))
        return None

    def _check_painted_class(self, tile: Tile, layer: Layer) -> None:
        if key(tile.class_name) in classes(self._kind) and key(tile.class_name) not in SOLID_CLASSES:
            message = f"a {tile.class_name} is painted on {quoted(layer.name)}, where it is only art"
            finding = Finding(checks.PAINTED_PIECE, message, "place it on an object layer", *layer.source)
            self._report(finding.met_in_play(_shows(layer)))

    def _check_tile_size(self, painted: PaintedTile, layer: Layer) -> None:
        """Reports a solid tile that is larger than its cell."""
        tile, cell = painted.tile, Box(0, 0, *painted.cell_size)
        whole = _box_in_cell(painted, Box(0, 0, *tile.size))
        if whole.width > cell.width + 0.5 or whole.height > cell.height + 0.5:
            visible = visible_box(tile) if _shows(layer) else None
            corners = _box_in_cell(painted, Box(*visible)).corners if visible else ()
            overhangs = any(math.dist(corner, cell.nearest(*corner)) > UNNOTICED_GAP for corner in corners)
            message = (
                f"a solid tile is {whole.width:g}×{whole.height:g} px, "
                f"and only its {cell.width}×{cell.height} cell is solid"
            )
            help_ = "draw its solid part in the Collision Editor"
            self._report(Finding(checks.OVERSIZED_TILE, message, help_, *tile.source).met_in_play(overhangs))

    def _note_unused_shapes(self, tile: Tile) -> None:
        if _outlines(tile):
            message = "a tile has collision shapes but is not solid, so they stop nothing"
            help_ = 'add the property "solid" to the tile, its tileset or its layer'
            self._report(Finding(checks.UNUSED_SHAPES, message, help_, *tile.source))

    def _report(self, finding: Finding) -> None:
        """Keeps one such finding for each file, since Tiled sets a property on many tiles at a stroke."""
        mistake = finding.file, finding.message, finding.severity
        if mistake not in self._reported:
            self._reported.add(mistake)
            self.findings.append(finding)


def collision_shapes(obj: MapObject) -> tuple[Polyline, ...]:
    """The collision shapes of a tile object's tile, flipped and placed as it is drawn."""
    return tuple(_placed(outline, obj) for outline in _outlines(obj.tile)) if obj.tile else ()


def _outlines_of(batch: _Batch) -> tuple[Polyline, ...]:
    return (*(box.outline for box in merged(batch.boxes)), *sorted(set(batch.shapes)))


def _shows(owner: Layer | MapObject) -> bool:
    return owner.appearance.visible and owner.appearance.opacity > FAINTEST_SHOWN_OPACITY


def _first(*settings: bool | None) -> bool | None:
    return next((setting for setting in settings if setting is not None), None)


def _outlines(tile: Tile) -> list[Polyline]:
    """The tile's collision shapes that have sides, in its own pixels. A point stops nothing."""
    outlines = []
    for shape in tile.shapes:
        given = find_property(shape.properties, "solid")
        with contextlib.suppress(BadValueError):
            if given is None or is_set(given.value):
                outlines.append(polyline(shape))
    return outlines


def _placed(outline: Polyline, on: PaintedTile | MapObject) -> Polyline:
    return outline._replace(points=tuple(tidy(*map_position(on, point)) for point in outline.points))


def _box_in_cell(painted: PaintedTile, box: Box) -> Box:
    """Where a box in a painted tile's own pixels is drawn, measured from the top left of its cell."""
    return Box.around(map_position(painted, corner) for corner in box.corners)


def _nearly_fills(shape: Polyline, box: Box) -> bool:
    """Whether the shape is so near to its box that a player could not tell them apart."""
    if min(box.width, box.height) <= UNNOTICED_GAP:
        return True
    gaps = (min(math.dist(corner, point) for point in shape.points) for corner in box.corners)
    is_dented = any(box.grown(-UNNOTICED_GAP).holds(*point) for point in shape.points)
    return shape.closed and max(gaps) <= UNNOTICED_GAP and not is_dented


def _is_upright_box(points: Sequence[Point]) -> bool:
    corners = Box.around(points).corners
    sides = zip(points, (*points[1:], points[0]), strict=True)
    return (
        len(set(corners)) == 4
        and set(points) == set(corners)
        and all(a.x == b.x or a.y == b.y for a, b in sides)
    )
