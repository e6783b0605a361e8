"""When each layer and object of a map is there, from its own properties and those of its groups."""

from collections.abc import Callable, Container, Iterable, Iterator

from arcadegames import limits
from arcadegames.engine.checks import BAD_TIMING, TOO_MUCH_WIRING, UNKNOWN_PROPERTY
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.levels.building.mistakes import Mistakes
from arcadegames.levels.level import find_property
from arcadegames.levels.links import linked_object, require_class
from arcadegames.levels.timing import ALWAYS, TIMING_PROPS, Schedule, TimedArt, Timing, mistake_between
from arcadegames.levels.values import BadValueError, convert
from arcadegames.text import is_slip, quoted
from arcadegames.tiled import Layer, Map, MapObject, Properties, Source, Tile


def layers_and_groups(map_: Map) -> Iterator[tuple[str, Properties]]:
    """The properties of each layer and of the groups round it, after what a message calls their owner."""
    for layer in map_.layers:
        yield f"the {quoted(layer.name)} layer", layer.properties[0]
        yield from (("a group", properties) for properties in layer.properties[1:])


class Schedules:
    """Reads the schedules of one map, and reports the mistakes in them."""

    def __init__(self, map_: Map, mistakes: Mistakes | None = None) -> None:
        self._mistakes = mistakes or Mistakes(map_)
        self._map = map_
        self._objects = {obj.id: obj for obj in reversed(map_.objects)}
        self._labels = {id(properties): label for label, properties in layers_and_groups(map_)}

    def of(self, art: Layer | MapObject) -> Schedule:
        return self.of_layer(art) if isinstance(art, Layer) else self.of_art(art)

    def of_layer(self, layer: Layer) -> Schedule:
        return self._of_layers(layer.properties)

    def of_layers_round(self, obj: MapObject) -> Schedule:
        return self._of_layers(obj.layer_properties)

    def of_art(self, obj: MapObject) -> Schedule:
        """For an object that is no piece. A piece has a `schedule` of its own."""
        own = self._timing(obj.properties, f"object {obj.id}")
        return self.of_layers_round(obj) if own == ALWAYS else (own, *self.of_layers_round(obj))

    def check_painted(self, tile: Tile) -> None:
        if self._timing(tile.properties, "a tile") != ALWAYS:
            help_ = "set the property on its layer, or place the tile as an object"
            self._report("a painted tile cannot come and go by itself", help_, tile.source)

    def timed_art(self, is_piece: Callable[[MapObject], bool], solid: Container[int]) -> tuple[TimedArt, ...]:
        """The art that comes and goes. Timing on something that is neither seen nor solid is reported.

        `solid` holds the `id()` of each layer and object that makes something solid.
        """
        found: list[TimedArt] = []
        for layer in self._map.layers:
            self._check_tiles(layer)
            for obj in layer.objects:
                if not is_piece(obj):
                    found += self._object_art(obj, layer, is_solid=id(obj) in solid)
            if schedule := self.of_layer(layer):
                has_a_use = (
                    obj.tile or obj.text or is_piece(obj) or id(obj) in solid for obj in layer.objects
                )
                if layer.objects and not any(has_a_use):
                    self._report_plain(f"{quoted(layer.name)} holds only plain shapes", layer.source)
                elif not layer.objects and (mistake := mistake_between(schedule)):
                    self._report(f"{quoted(layer.name)} {mistake.problem}", mistake.help, layer.source)
                elif (box := self._extent(layer)) and layer.appearance.visible:
                    found.append(TimedArt(box, schedule))
                elif box and id(layer) not in solid:
                    self._report_hidden(quoted(layer.name), layer.source)
        if (count := len({art.schedule for art in found})) > limits.TIMED_LAYERS:
            message = (
                f"{count} layers, pictures and texts come and go at times of their own, "
                f"past the limit of {limits.TIMED_LAYERS}"
            )
            help_ = "let more of them come and go together"
            self._mistakes.report(Finding(TOO_MUCH_WIRING, message, help_, *self._map.source))
        return tuple(found)

    def _object_art(self, obj: MapObject, layer: Layer, *, is_solid: bool) -> Iterator[TimedArt]:
        schedule = self.of_art(obj)
        if not (obj.tile or obj.text):
            if not is_solid and schedule != self.of_layers_round(obj):
                self._report_plain(f"object {obj.id} is a plain shape", obj.source)
        elif mistake := mistake_between(schedule):
            self._report(f"object {obj.id} {mistake.problem}", mistake.help, obj.source)
        elif schedule and obj.appearance.visible and layer.appearance.visible:
            yield TimedArt(Box.around(obj.outline), schedule)
        elif schedule and not is_solid:
            self._report_hidden(f"object {obj.id}", obj.source)

    def _extent(self, layer: Layer) -> Box | None:
        """The box round a layer's tiles or its image."""
        if layer.image:
            width, height = layer.image.size
            return Box(layer.x, layer.y, layer.x + width, layer.y + height)
        cells = [(start + at, row) for row, start, gids in layer.rows() for at, gid in enumerate(gids) if gid]
        if not cells:
            return None
        left, top, right, bottom = Box.around(cells)
        width, height = self._map.tile_width, self._map.tile_height
        x, y = layer.x + left * width, layer.y + top * height
        return Box(x, y, x + (right + 1 - left) * width, y + (bottom + 1 - top) * height)

    def _check_tiles(self, layer: Layer) -> None:
        tiles = [*layer.tiles.values(), *(obj.tile for obj in layer.objects if obj.tile)]
        for tile in {tile.source: tile for tile in tiles}.values():
            owners = [("a tileset", tile.tileset_properties)]
            owners += (("a collision shape", shape.properties) for shape in tile.shapes)
            for label, properties in owners:
                for prop in TIMING_PROPS:
                    if given := find_property(properties, prop.name):
                        message = f"{label} cannot come and go, so its {prop.name} does nothing"
                        self._report(message, "set the property on a layer or an object", given.source)

    def _report_plain(self, what: str, source: Source) -> None:
        help_ = 'move the timing to a piece, or give the shape a class, or make it "solid"'
        self._report(f"{what}, so nothing that is seen or met comes and goes", help_, source)

    def _report_hidden(self, label: str, source: Source) -> None:
        help_ = "show it in Tiled; the game hides it while it is not there"
        self._report(f"{label} comes and goes, but is hidden and so never shows", help_, source)

    def _of_layers(self, nested: Iterable[Properties]) -> Schedule:
        timings = (self._timing(properties, self._labels[id(properties)]) for properties in nested)
        return tuple(timing for timing in timings if timing != ALWAYS)

    def _timing(self, properties: Properties, label: str) -> Timing:
        if not properties:
            return ALWAYS
        values, source = {}, None
        for prop in TIMING_PROPS:
            given = find_property(properties, prop.name)
            if given is None:
                self._report_slips(properties, prop.name, label)
                continue
            source = given.source
            try:
                if not prop.links_to:
                    values[prop.name] = convert(given.value, prop)
                elif target := linked_object(given.value, self._objects):
                    values[prop.name] = require_class(target, prop.links_to).id
            except BadValueError as error:
                self._report(f"{label}'s {prop.name} is {error.problem}", error.help, source)
        timing = Timing(**values)
        if source and (mistake := timing.mistake):
            self._report(f"{label} {mistake.problem}", mistake.help, source)
        return timing

    def _report_slips(self, properties: Properties, meant: str, label: str) -> None:
        for name, given in properties.items():
            if is_slip(name, meant):
                message = f"{label} has no property {quoted(name)}"
                finding = Finding(UNKNOWN_PROPERTY, message, f"did you mean {quoted(meant)}?", *given.source)
                self._mistakes.report(finding, name, from_tile=given.from_tile)

    def _report(self, message: str, help_: str, source: Source) -> None:
        self._mistakes.report(Finding(BAD_TIMING, message, help_, *source))
