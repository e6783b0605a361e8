"""Builds a level from a map through the declared classes, finding each mistake once."""

import dataclasses
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

from arcadegames.engine.findings import Finding, errors
from arcadegames.engine.geometry import Box, Polyline
from arcadegames.levels.checks import (
    IGNORED_SETTING,
    MISSING_CLASS,
    OUT_OF_BOUNDS,
    UNKNOWN_CLASS,
    UNKNOWN_PROPERTY,
    UNUSED_PATH,
)
from arcadegames.levels.counts import shortages, surpluses
from arcadegames.levels.declare import Prop, Slot, classes, props, slots
from arcadegames.levels.level import Level, Piece, Spot, finding_at, slot_for
from arcadegames.levels.links import follow, is_link, linked_object
from arcadegames.levels.shapes import LINES, geometry
from arcadegames.levels.solids import Solids
from arcadegames.levels.values import BadValueError, convert
from arcadegames.text import key, nearest, one_of, quoted
from arcadegames.tiled import Map, MapObject, Property, Shape

MAP_PROPERTIES = ("game", "allow")


class LevelBuilder:
    """A bad value is reported and replaced by its default, so that the other checks can go on."""

    def __init__(self, map_: Map, kind: type[Level]) -> None:
        self.map = map_
        self.kind = kind
        self.slots = classes(kind)
        self.findings: list[Finding] = []
        self._linked: set[int] = set()  # The ids of the objects that pieces link to.
        self._paths: dict[int, object] = {}
        self._objects = {obj.id: obj for obj in reversed(map_.objects)}
        self._reported: set[Hashable] = set()
        self._lost: set[str] = set()  # Slots that lost a piece to a mistake already reported.
        self._unseated: set[str] = set()  # Slots in which a piece's player is unknown.
        self._unclassed: list[tuple[Slot, Finding]] = []
        self._slips: dict[tuple[int | None, str], Finding] = {}  # By object id and the property meant.
        self._misvalued: defaultdict[int | None, list[Prop]] = defaultdict(list)  # By object id.

    def build(self) -> Level:
        found: dict[str, list[Piece]] = {slot.name: [] for slot in self.slots.values()}
        values = self._values(self.map, self.kind, "the map")
        for obj in sorted(self.map.objects, key=lambda obj: obj.id):
            slot = self._slot(obj)
            if slot and (piece := self._piece(obj, slot)):
                found[slot.name].append(piece)
        for slot in self.slots.values():
            if slot.seated_by:
                found[slot.name].sort(key=slot.player_of)
        values |= {name: tuple(pieces) for name, pieces in found.items()}
        solids = Solids(self.map, self.kind, self._linked)
        self.findings += solids.findings
        values |= {"solids": solids.boxes, "solid_shapes": solids.shapes, "undrawn_solids": solids.undrawn}
        level = self.kind(width=self.map.width, height=self.map.height, origin=self.map, **values)
        self._count(level)
        for finding in self._checked(level):
            self._report(finding, finding.help)
        self.findings += (finding for _, finding in self._unclassed)
        return level

    def _slot(self, obj: MapObject) -> Slot | None:
        if slot := slot_for(obj, self.kind):
            return slot
        if slot := self.slots.get(key(obj.class_name)):
            if slot.piece.is_solid:
                return None
            name = slot.piece.__name__
            message = f"object {obj.id} has the class {name} only from its tile, so it is art"
            help_ = (
                f"for a working one, use the {name} template, or clear the tile's class and set the object's"
            )
            self._report(finding_at(obj, IGNORED_SETTING, message, help_), name, from_tile=True)
            return None
        if obj.class_name.strip() and not obj.class_from_tile:
            names = [slot.piece.__name__ for slot in self.slots.values()]
            meant = nearest(obj.class_name, names)
            if meant:
                self._lost.add(self.slots[key(meant)].name)
            help_ = f"did you mean {quoted(meant)}?" if meant else f"use {one_of(names)}, or no class for art"
            message = f"{self.kind.game} has no class {quoted(obj.class_name)} (object {obj.id})"
            where = dataclasses.replace(obj, source=obj.class_source)
            self._report(finding_at(where, UNKNOWN_CLASS, message, help_), obj.class_name)
        elif obj.shape is not Shape.TEXT and (slot := self.slots.get(key(obj.name).rstrip("0123456789"))):
            message = (
                f"object {obj.id} is named {quoted(obj.name)} but has no such class, so the game ignores it"
            )
            help_ = f"set its Class (Type, before Tiled 1.9) to {slot.piece.__name__}"
            where = dataclasses.replace(obj, source=obj.name_source)
            check = IGNORED_SETTING if slot.piece.is_recent else MISSING_CLASS
            finding = finding_at(where, check, message, help_)
            if self._is_new(finding):
                self._unclassed.append((slot, finding))
        return None

    def _piece(self, obj: MapObject, slot: Slot) -> Piece | None:
        label = f"{slot.piece.__name__} {obj.id}"
        values = self._values(obj, slot.piece, label)
        if slot.seated_by and values.get(slot.seated_by, 1) is None:
            self._unseated.add(slot.name)
        try:
            shape = geometry(obj, slot.piece)
        except BadValueError as error:
            where = dataclasses.replace(obj, source=obj.shape_source)
            self._report(
                finding_at(where, error.check, f"{label} is {error.problem}", error.help), error.problem
            )
        else:
            if self._on_map(obj, slot):
                piece: Piece = slot.piece(origin=obj, **shape | _given(values))
                if obj.shape in LINES and list(shape) == ["at"]:
                    self._note_unused_path(piece, obj)
                return piece
            x, y = self.map.tiled_position(*obj.centre)
            message = f"{label} is at ({x:g}, {y:g}), outside the {self.map.width}×{self.map.height} map"
            self.findings.append(finding_at(obj, OUT_OF_BOUNDS, message, "move it in, or delete it"))
        self._lost.add(slot.name)
        return None

    def _note_unused_path(self, piece: Piece, obj: MapObject) -> None:
        link = next((prop.name for prop in props(type(piece)) if prop.kind is Polyline), None)
        help_ = "make it a point" + (f", and link its {link} to a line that has no class" if link else "")
        message = f"{piece.label} is drawn as a {obj.shape}, but only its centre is read"
        self.findings.append(piece.finding(UNUSED_PATH, message, help_))

    def _on_map(self, obj: MapObject, slot: Slot) -> bool:
        box = Box(0, 0, self.map.width, self.map.height)
        if issubclass(slot.piece, Spot):
            return box.holds(*obj.centre)
        return box.grown(1).overlaps(Box.around(obj.outline))  # A wall may lie along the edge, outside.

    def _values(self, owner: Map | MapObject, kind: type[Any], label: str) -> dict[str, Any]:
        """The properties that are set. For an object, one that is set wrongly is None."""
        declared = {key(prop.name): prop for prop in props(kind)}
        names = [prop.name for prop in declared.values()] + list(MAP_PROPERTIES if owner is self.map else ())
        object_id = owner.id if isinstance(owner, MapObject) else None
        values: dict[str, Any] = {}
        for typed, (name, given) in {key(item[0]): item for item in owner.properties.items()}.items():
            if prop := declared.get(typed):
                try:
                    values[prop.name] = self._value(given, prop, owner)
                except BadValueError as error:
                    values[prop.name] = None
                    self._misvalued[object_id].append(prop)
                    message = f"{label}'s {prop.name} is {error.problem}"
                    finding = finding_at(owner, error.check, message, error.help, name)
                    self._report(finding, name, str(given.value), from_tile=given.from_tile)
            elif typed == "solid" and getattr(kind, "is_solid", False):
                continue  # It is solid in any case, and would be no piece at all if this were false.
            elif typed not in names:
                meant = nearest(name, names)
                if meant or not given.from_tile:  # A tile may serve as art too, with properties for that.
                    message = f"{label} has no property {quoted(name)}"
                    finding = finding_at(owner, UNKNOWN_PROPERTY, message, _advice(meant, names), name)
                    self._slips[object_id, meant or ""] = finding
                    self._report(finding, name, from_tile=given.from_tile)
        return values if object_id is not None else _given(values)

    def _value(self, given: Property, prop: Prop, owner: Map | MapObject) -> Any:
        if not (is_link(prop) and isinstance(owner, MapObject)):
            return convert(given.value, prop, given.source)
        target = linked_object(given.value, self._objects)
        if target is None:
            return None
        self._linked.add(target.id)
        if prop.kind is not Polyline:
            return follow(target, prop, owner)
        if target.id not in self._paths:  # A thousand pieces may share one long path.
            self._paths[target.id] = follow(target, prop, owner)
        return self._paths[target.id]

    def _report(self, finding: Finding, *about: str, from_tile: bool = False) -> None:
        if self._is_new(finding, *about, from_tile=from_tile):
            self.findings.append(finding)

    def _is_new(self, finding: Finding, *about: str, from_tile: bool = False) -> bool:
        """A mistake in a template or tile is one mistake, however many objects inherit it."""
        if not from_tile and finding.file == self.map.source.file:
            return True
        mistake = (finding.rule, finding.file, finding.line, about)
        is_new = mistake not in self._reported
        self._reported.add(mistake)
        return is_new

    def _count(self, level: Level) -> None:
        for slot in self.slots.values():
            if slot.name not in self._unseated:
                self.findings += (self._explained(finding, level, slot) for finding in surpluses(level, slot))
        for names, finding in self._shortages(level):
            if self.map.incomplete or self._lost.intersection(names):
                continue
            stand_in = next((each for each in self._unclassed if each[0].name in names), None)
            if stand_in:
                self._unclassed.remove(stand_in)
                message = f"{finding.message}: {stand_in[1].message}"
                finding = dataclasses.replace(stand_in[1], check=finding.check, message=message)
            self.findings.append(finding)

    def _shortages(self, level: Level) -> Iterator[tuple[tuple[str, ...], Finding]]:
        """Each shortage, with the slots that could have met it."""
        for slot in self.slots.values():
            names = (slot.name, *slot.or_else)
            yield from ((names, finding) for finding in shortages(level, slot))

    def _explained(self, double: Finding, level: Level, slot: Slot) -> Finding:
        """A misspelt `player` and the double that it causes are one mistake."""
        for piece in getattr(level, slot.name):
            slip = self._slips.get((piece.origin.id, slot.seated_by))
            if slip in self.findings:
                self.findings.remove(slip)
                return dataclasses.replace(double, help=f"{slip.message}; {slip.help}")
        return double

    def _checked(self, level: Level) -> list[Finding]:
        """The game's own findings, less those that may only follow from a mistake already reported."""
        findings = list(level.check())
        if findings and self._misvalued:
            # What holds with each bad value at either end of its range is no fault of the stand-in.
            for end in (0, 1):
                holding = {(f.rule, f.object_id) for f in self._at_end(level, end).check()}
                findings = [f for f in findings if (f.rule, f.object_id) in holding]
        defaulted = any(slot.at_most == 1 and slot.name in self._lost for slot in self.slots.values())
        return errors(findings) if defaulted or self.map.incomplete else findings

    def _at_end(self, owner: Any, end: int) -> Any:
        """A copy of a level or piece, with each bad number at one end of its range."""
        object_id = owner.origin.id if isinstance(owner.origin, MapObject) else None
        changes: dict[str, Any] = {
            prop.name: prop.within[end] for prop in self._misvalued.get(object_id, ()) if prop.within
        }
        for slot in slots(type(owner)):
            changes[slot.name] = tuple(self._at_end(piece, end) for piece in getattr(owner, slot.name))
        return dataclasses.replace(owner, **changes)


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _advice(meant: str | None, names: list[str]) -> str:
    if meant:
        return f"did you mean {quoted(meant)}?"
    return f"remove it, or use {one_of(names)}" if names else "remove it: this class has no properties"
