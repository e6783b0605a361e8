"""Builds a level from a map: each object becomes a piece, and the pieces are counted and checked."""

import dataclasses
from typing import Any

from arcadegames.engine.checks import (
    BAD_TIMING,
    IGNORED_SETTING,
    MISSING_CLASS,
    OUT_OF_BOUNDS,
    UNKNOWN_CLASS,
    UNUSED_PATH,
)
from arcadegames.engine.findings import Finding, errors
from arcadegames.engine.geometry import Box, Polyline
from arcadegames.levels.building.counts import shortages, surpluses
from arcadegames.levels.building.mistakes import Mistakes
from arcadegames.levels.building.properties import PropertyReader
from arcadegames.levels.building.schedules import Schedules
from arcadegames.levels.building.solids import Solids
from arcadegames.levels.declare import Slot, classes, props, slots
from arcadegames.levels.level import Level, Piece, Spot, Timed, finding_at, slot_for
from arcadegames.levels.own_art.replacements import read_replacements
from arcadegames.levels.shapes import LINES, geometry
from arcadegames.levels.timing import mistake_between
from arcadegames.levels.values import BadValueError
from arcadegames.text import key, nearest, one_of, quoted
from arcadegames.tiled import Map, MapObject, Shape


def build_level(map_: Map, kind: type[Level]) -> tuple[Level, list[Finding]]:
    """A bad value is reported and replaced by its default, so that the other checks can go on."""
    builder = _Builder(map_, kind)
    return builder.build(), builder.mistakes.findings


class _Builder:
    def __init__(self, map_: Map, kind: type[Level]) -> None:
        self.map, self.kind = map_, kind
        self.slots = classes(kind)
        self.mistakes = Mistakes(map_)
        self._properties = PropertyReader(map_, self.mistakes)
        self._schedules = Schedules(map_, self.mistakes)
        self._lost: set[str] = set()
        """The slots that have lost a piece to a mistake, and so may be short through no further fault."""
        self._unseated: set[str] = set()
        """The slots that have a piece whose player could not be read."""
        self._only_named: list[tuple[Slot, Finding]] = []
        """The objects that are named after a class and do not have it."""

    def build(self) -> Level:
        values = self._properties.read(self.map, self.kind, "the map")
        pieces: dict[str, list[Piece]] = {slot.name: [] for slot in self.slots.values()}
        for obj in sorted(self.map.objects, key=lambda obj: obj.id):
            slot = slot_for(obj, self.kind)
            if slot is None:
                self._check_art(obj)
            elif piece := self._piece(obj, slot):
                pieces[slot.name].append(piece)
        for slot in self.slots.values():
            if slot.seated_by:
                pieces[slot.name].sort(key=slot.player_of)
            values[slot.name] = tuple(pieces[slot.name])
        solids = Solids(self.map, self.kind, self._properties.linked_ids, self._schedules)
        self.mistakes.findings += solids.findings
        replacements, mistakes = read_replacements(self.map, self.kind)
        self.mistakes.findings += mistakes
        level = self.kind(
            width=self.map.width,
            height=self.map.height,
            replacements=replacements,
            origin=self.map,
            timed_art=self._schedules.timed_art(self._is_piece, solids.makers),
            **(values | solids.fields()),
        )
        self._report_surpluses(level)
        self._report_shortages(level)
        for finding in self._own_findings(level):
            self.mistakes.report(finding, finding.help)
        self.mistakes.findings += (finding for _, finding in self._only_named)
        return level

    def _is_piece(self, obj: MapObject) -> bool:
        return slot_for(obj, self.kind) is not None

    def _check_art(self, obj: MapObject) -> None:
        """Reports an object that is no piece, if it looks as if it was meant to be one."""
        if slot := self.slots.get(key(obj.class_name)):
            if not slot.piece.is_solid:  # A wall with `solid` turned off is meant as art.
                self._report_class_from_tile(obj, slot.piece.__name__)
        elif obj.class_name.strip() and not obj.class_from_tile:
            self._report_unknown_class(obj)
        elif obj.shape is not Shape.TEXT and (slot := self.slots.get(key(obj.name).rstrip("0123456789"))):
            self._note_only_named(obj, slot)

    def _report_class_from_tile(self, obj: MapObject, name: str) -> None:
        message = f"object {obj.id} has the class {name} only from its tile, so it is art"
        help_ = f"for a working one, use the {name} template, or clear the tile's class and set the object's"
        finding = finding_at(obj, IGNORED_SETTING, message, help_).met_in_play(obj.appearance.visible)
        self.mistakes.report(finding, name, from_tile=True)

    def _report_unknown_class(self, obj: MapObject) -> None:
        names = [slot.piece.__name__ for slot in self.slots.values()]
        help_ = f"use {one_of(names)}, or no class for art"
        if key(obj.class_name) in ("door", "key"):  # Templates of these names have other classes.
            help_ = "use the templates: a key is a Switch, and a door is a solid that vanishes_with it"
        elif meant := nearest(obj.class_name, names):
            self._lost.add(self.slots[key(meant)].name)
            help_ = f"did you mean {quoted(meant)}?"
        of_map = "" if obj.class_source.file == obj.source.file else f" of {self.map.path.name}"
        message = f"{self.kind.game} has no class {quoted(obj.class_name)} (object {obj.id}{of_map})"
        where = dataclasses.replace(obj, source=obj.class_source)
        self.mistakes.report(finding_at(where, UNKNOWN_CLASS, message, help_), obj.class_name)

    def _note_only_named(self, obj: MapObject, slot: Slot) -> None:
        message = f"object {obj.id} is named {quoted(obj.name)} but has no such class, so the game ignores it"
        help_ = f"set its Class (Type, before Tiled 1.9) to {slot.piece.__name__}"
        where = dataclasses.replace(obj, source=obj.name_source)
        finding = finding_at(
            where, IGNORED_SETTING if slot.piece.is_recent else MISSING_CLASS, message, help_
        )
        if self.mistakes.is_new(finding):
            self._only_named.append((slot, finding))

    def _piece(self, obj: MapObject, slot: Slot) -> Piece | None:
        label = f"{slot.piece.__name__} {obj.id}"
        values = self._properties.read(obj, slot.piece, label)
        if any(prop.name == slot.seated_by for prop in self._properties.unreadable.get(obj.id, ())):
            self._unseated.add(slot.name)
        shape = self._shape(obj, slot, label)
        if shape is None:
            self._lost.add(slot.name)
            return None
        piece: Piece = slot.piece(origin=obj, **shape | values)
        if obj.shape in LINES and list(shape) == ["at"]:
            self._report_unused_path(piece, obj)
        return self._with_layer_schedule(piece, obj)

    def _shape(self, obj: MapObject, slot: Slot, label: str) -> dict[str, Any] | None:
        """The piece's geometric fields; None if its shape is of the wrong kind, or lies off the map."""
        try:
            shape = geometry(obj, slot.piece)
        except BadValueError as error:
            where = dataclasses.replace(obj, source=obj.shape_source)
            finding = finding_at(where, error.check, f"{label} is {error.problem}", error.help)
            self.mistakes.report(finding, error.problem)
            return None
        if not self._is_on_map(obj, slot):
            x, y = self.map.tiled_position(*obj.centre)
            message = f"{label} is at ({x:g}, {y:g}), outside the {self.map.width}×{self.map.height} map"
            self.mistakes.report(finding_at(obj, OUT_OF_BOUNDS, message, "move it in, or delete it"))
            return None
        return shape

    def _is_on_map(self, obj: MapObject, slot: Slot) -> bool:
        box = Box(0, 0, self.map.width, self.map.height)
        if issubclass(slot.piece, Spot):
            return box.holds(*obj.centre)
        return box.grown(1).overlaps(Box.around(obj.outline))  # A wall may lie along the edge, outside.

    def _with_layer_schedule(self, piece: Piece, obj: MapObject) -> Piece:
        schedule = self._schedules.of_layers_round(obj)
        if isinstance(piece, Timed):
            timed = dataclasses.replace(piece, layer_schedule=schedule) if schedule else piece
            if timed.schedule and (mistake := timed.mistake or mistake_between(timed.schedule)):
                message = f"{piece.label} {mistake.problem}"
                self.mistakes.report(piece.finding(BAD_TIMING, message, mistake.help))
            return timed
        if schedule:
            message = f"{piece.label} cannot come and go, but lies on a layer that does"
            self.mistakes.report(piece.finding(BAD_TIMING, message, "move it to another layer"))
        return piece

    def _report_unused_path(self, piece: Piece, obj: MapObject) -> None:
        help_ = "make it a point"
        if link := next((prop.name for prop in props(type(piece)) if prop.kind is Polyline), None):
            help_ += f", and link its {link} to a line that has no class"
        message = f"{piece.label} is drawn as a {obj.shape}, but only its centre is read"
        self.mistakes.report(piece.finding(UNUSED_PATH, message, help_))

    def _report_surpluses(self, level: Level) -> None:
        for slot in self.slots.values():
            if slot.name not in self._unseated:
                for finding in surpluses(level, slot):
                    self.mistakes.findings.append(self._blaming_a_slip(finding, level, slot))

    def _blaming_a_slip(self, surplus: Finding, level: Level, slot: Slot) -> Finding:
        """A misspelt `player` and the double that it causes are one mistake."""
        for piece in getattr(level, slot.name):
            slip = self._properties.misspelt.get((piece.origin.id, slot.seated_by))
            if slip in self.mistakes.findings:
                self.mistakes.findings.remove(slip)
                return dataclasses.replace(surplus, help=f"{slip.message}; {slip.help}")
        return surplus

    def _report_shortages(self, level: Level) -> None:
        for slot in self.slots.values():
            could_serve = {slot.name, *slot.or_else}
            if self.map.incomplete or self._lost & could_serve:
                continue
            for shortage in shortages(level, slot):
                self.mistakes.findings.append(self._blaming_a_name(shortage, could_serve))

    def _blaming_a_name(self, shortage: Finding, could_serve: set[str]) -> Finding:
        """A class that was typed as a name and the shortage that it causes are one mistake."""
        for slot, named in self._only_named:
            if slot.name in could_serve:
                self._only_named.remove((slot, named))
                return dataclasses.replace(
                    named, check=shortage.check, message=f"{shortage.message}: {named.message}"
                )
        return shortage

    def _own_findings(self, level: Level) -> list[Finding]:
        """The game's findings, less those that may only follow from a mistake which is already reported."""
        findings = list(level.check())
        if findings and self._properties.unreadable:
            # A bad value was replaced by its default. Keep the findings that hold whatever it was meant
            # to be, which is judged at both ends of its range.
            for end in (0, 1):
                holding = {(each.rule, each.object_id) for each in self._at_end_of_range(level, end).check()}
                findings = [each for each in findings if (each.rule, each.object_id) in holding]
        lacks_a_piece = any(slot.at_most == 1 and slot.name in self._lost for slot in self.slots.values())
        return errors(findings) if lacks_a_piece or self.map.incomplete else findings

    def _at_end_of_range(self, owner: Any, end: int) -> Any:
        """A copy of a level or a piece, with each number that was refused at one end of its range."""
        object_id = owner.origin.id if isinstance(owner.origin, MapObject) else None
        refused = self._properties.unreadable.get(object_id, ())
        changes: dict[str, Any] = {prop.name: prop.within[end] for prop in refused if prop.within}
        for slot in slots(type(owner)):
            changes[slot.name] = tuple(self._at_end_of_range(each, end) for each in getattr(owner, slot.name))
        return dataclasses.replace(owner, **changes)
