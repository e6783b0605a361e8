"""When each layer and object of a map is there, from its own properties and those of its groups."""

from collections.abc import Iterable

from arcadegames.engine.findings import Finding
from arcadegames.levels.building.mistakes import Mistakes
from arcadegames.levels.checks import BAD_TIMING, UNKNOWN_PROPERTY
from arcadegames.levels.level import find_property
from arcadegames.levels.links import linked_object, require_class
from arcadegames.levels.timing import ALWAYS, TIMING_PROPS, Schedule, Timing
from arcadegames.levels.values import BadValueError, convert
from arcadegames.text import key, quoted
from arcadegames.tiled import Layer, Map, MapObject, Properties, Source, Tile, is_slip


class Schedules:
    def __init__(self, map_: Map, mistakes: Mistakes | None = None) -> None:
        self._mistakes = mistakes or Mistakes(map_)
        self._objects = {obj.id: obj for obj in reversed(map_.objects)}

    def of_layer(self, layer: Layer) -> Schedule:
        return self._of_layers(layer.properties)

    def of_layers_round(self, obj: MapObject) -> Schedule:
        return self._of_layers(obj.layer_properties)

    def of_art(self, obj: MapObject) -> Schedule:
        """For an object that is no piece. A piece has a `schedule` of its own."""
        own = self._timing(obj.properties, f"object {obj.id}")
        return self.of_layers_round(obj) if own == ALWAYS else (own, *self.of_layers_round(obj))

    def check_painted(self, tile: Tile) -> None:
        if tile.properties and self._timing(tile.properties, "a tile") != ALWAYS:
            help_ = "set the property on its layer, or place the tile as an object"
            self._report("a painted tile cannot come and go by itself", help_, tile.source)

    def _of_layers(self, nested: Iterable[Properties]) -> Schedule:
        timings = (self._timing(properties, "a layer") for properties in nested)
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
            if is_slip(key(name), key(meant)):
                message = f"{label} has no property {quoted(name)}"
                finding = Finding(UNKNOWN_PROPERTY, message, f"did you mean {quoted(meant)}?", *given.source)
                self._mistakes.report(finding, name, from_tile=given.from_tile)

    def _report(self, message: str, help_: str, source: Source) -> None:
        self._mistakes.report(Finding(BAD_TIMING, message, help_, *source))
