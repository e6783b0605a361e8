"""The custom properties of a map and its objects, as the values that their classes declare."""

from collections import defaultdict
from typing import Any

from arcadegames.engine.checks import BAD_TIMING, UNKNOWN_PROPERTY
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Polyline
from arcadegames.levels.building.mistakes import Mistakes
from arcadegames.levels.declare import Prop, props
from arcadegames.levels.level import finding_at
from arcadegames.levels.links import follow, linked_object
from arcadegames.levels.own_art.facings import TILE_PROPERTIES
from arcadegames.levels.own_art.replacements import OWN_SOUNDS, OWN_SPRITES
from arcadegames.levels.timing import TIMING_PROPS
from arcadegames.levels.values import BadValueError, convert
from arcadegames.text import key, nearest, one_of, quoted, suggestion
from arcadegames.tiled import Map, MapObject, Property

MAP_PROPERTIES = ("game", "allow", OWN_SPRITES, OWN_SOUNDS)
"""Every map may have these. No class declares them."""


class PropertyReader:
    def __init__(self, map_: Map, mistakes: Mistakes) -> None:
        self.linked_ids: set[int] = set()
        """The ids of the objects that pieces link to."""
        self.misspelt: dict[tuple[int | None, str], Finding] = {}
        """The finding on each misspelt property, by its object's id (None for the map) and the name meant."""
        self.unreadable: defaultdict[int | None, list[Prop]] = defaultdict(list)
        """The properties whose values were refused, by the object's id or None."""
        self._mistakes = mistakes
        self._objects = {obj.id: obj for obj in reversed(map_.objects)}
        self._paths: dict[int, object] = {}

    def read(self, owner: Map | MapObject, kind: type[Any], label: str) -> dict[str, Any]:
        """The values that are set. A bad one is reported and left out, so that it takes its default."""
        declared = {key(prop.name): prop for prop in props(kind)}
        last_spellings = {key(name): name for name in owner.properties}
        values: dict[str, Any] = {}
        for typed, name in last_spellings.items():
            if prop := declared.get(typed):
                values[prop.name] = self._value(owner, name, prop, kind, label)
            else:
                self._report_undeclared(owner, name, kind, label)
        return {name: value for name, value in values.items() if value is not None}

    def _value(self, owner: Map | MapObject, name: str, prop: Prop, kind: type[Any], label: str) -> Any:
        given = owner.properties[name]
        try:
            if prop.is_link and isinstance(owner, MapObject):
                return self._follow(given, prop, owner)
            return convert(given.value, prop, given.source)
        except BadValueError as error:
            self.unreadable[_id_of(owner)].append(prop)
            check = BAD_TIMING if prop in TIMING_PROPS else error.check
            help_ = error.help
            if prop.links_to == kind.__name__ == "Switch":  # Links are often tried from the wrong end.
                help_ += f"; to work something with this Switch, set that thing's {prop.name} instead"
            finding = finding_at(owner, check, f"{label}'s {prop.name} is {error.problem}", help_, name)
            self._mistakes.report(finding, name, str(given.value), from_tile=given.from_tile)
            return None

    def _follow(self, given: Property, prop: Prop, owner: MapObject) -> Any:
        target = linked_object(given.value, self._objects)
        if target is None:
            return None
        self.linked_ids.add(target.id)
        if prop.kind is not Polyline:
            return follow(target, prop, owner)
        if target.id not in self._paths:  # A thousand pieces may share one long path.
            self._paths[target.id] = follow(target, prop, owner)
        return self._paths[target.id]

    def _report_undeclared(self, owner: Map | MapObject, name: str, kind: type[Any], label: str) -> None:
        names = [prop.name for prop in props(kind)]
        if isinstance(owner, Map):
            names += MAP_PROPERTIES
        if key(name) in map(key, names) or (key(name) == "solid" and getattr(kind, "is_solid", False)):
            return
        from_tile = owner.properties[name].from_tile
        if from_tile and key(name) in TILE_PROPERTIES:
            return
        if any(key(prop.name) == key(name) for prop in TIMING_PROPS):
            message = f"{label} cannot come and go, so its {name} does nothing"
            finding = finding_at(owner, BAD_TIMING, message, "remove the property", name)
            self._mistakes.report(finding, name, from_tile=from_tile)
            return
        meant = nearest(name, names)
        if meant or not from_tile:  # A tile may serve as art too, with properties for that.
            message = f"{label} has no property {quoted(name)}"
            cure = f"remove it, or use {one_of(names)}" if names else "remove it: this class has none"
            finding = finding_at(owner, UNKNOWN_PROPERTY, message, suggestion(name, names, cure), name)
            self.misspelt[_id_of(owner), meant or ""] = finding
            self._mistakes.report(finding, name, from_tile=from_tile)


def _id_of(owner: Map | MapObject) -> int | None:
    return owner.id if isinstance(owner, MapObject) else None
