"""The changes between two maps. Pieces are described through their declarations, so no class is named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from arcadegames.engine.geometry import Box
from arcadegames.levels.declare import props
from arcadegames.levels.level import Level, find_property, slot_for
from arcadegames.text import key, quoted
from arcadegames.tiled import Layer, Map, MapObject, Shape
from arcadegames_editor.diffing.change import Change, Kind, change_of, shown
from arcadegames_editor.diffing.facts import (
    POSITION,
    Fact,
    Facts,
    differing,
    layer_facts,
    map_facts,
    object_facts,
)
from arcadegames_editor.diffing.pairing import paired
from arcadegames_editor.diffing.tiles import Tiles, tile_name

THE_MAP = "the map"


class Placed(NamedTuple):
    """An object, with its layer and what is compared about it."""

    obj: MapObject
    layer: Layer
    label: str
    is_piece: bool
    facts: Facts

    @property
    def at(self) -> tuple[float, ...]:
        return tuple(self.facts[f".{POSITION}"].value)

    @property
    def places(self) -> list[Box]:
        return [Box.around(self.obj.outline or [(0, 0)])]


class MapChanges:
    """Finds the changes between two maps. Each comes with its level, or None if its game is not known."""

    def __init__(self, old: Map, new: Map, old_level: Level | None, new_level: Level | None) -> None:
        self._old, self._new, self._levels = old, new, (old_level, new_level)
        self._files = old.path, new.path
        self._tiles = Tiles()
        self._layers = paired(
            old.layers,
            new.layers,
            lambda layer: (type(layer.parsed).__name__, layer.parsed.id, layer.name),
            lambda layer: (type(layer.parsed).__name__, layer.name),
            lambda layer: (type(layer.parsed).__name__, layer.parsed.id) if layer.parsed.id else None,
        )
        self._became = {id(before): after for before, after in self._layers}

    def all(self) -> list[Change]:
        """Changes to pieces come before changes to art."""
        old_kind, new_kind = (type(level) if level else None for level in self._levels)
        own = differing(map_facts(self._old, old_kind), map_facts(self._new, new_kind))
        changes = [change_of(THE_MAP, old, new, self._files) for old, new in own]
        changes += [*self._objects(), *self._layer_changes()]
        changes += self._tiles.edits(self._files)
        old, new = (_solids(level) if level else None for level in self._levels)
        if changes and old and new and old != new:
            changes.append(Change(Kind.CHANGED, THE_MAP, "what is solid changed", "solids"))
        return changes

    def _objects(self) -> Iterator[Change]:
        olds, news = map(_placed, (self._old, self._new), self._levels)
        pairs = paired(
            olds,
            news,
            lambda each: (each.obj.id, key(each.obj.class_name), each.at),
            # A merge may have renumbered it.
            lambda each: repr([fact.value for fact in each.facts.values()]),
            lambda each: (each.obj.id, key(each.obj.class_name)),
            lambda each: (each.obj.id, each.at),
            lambda each: (key(each.obj.class_name), each.at),
        )
        for old, new in sorted(pairs, key=lambda pair: not any(each and each.is_piece for each in pair)):
            if old and new:
                for change in self._edits(old, new):
                    yield replace(change, object_id=new.obj.id, places=(old.places, new.places))
            elif new and not self._old.incomplete:
                yield _added_or_removed(Kind.ADDED, new)
            elif old and not self._new.incomplete:
                yield _added_or_removed(Kind.REMOVED, old)
        stayed = {
            id(old.obj): new.obj for old, new in pairs if old and new and self._is_in_one_layer(old, new)
        }
        for before, after in self._layers:
            if before and after and all(map(_is_ordered_by_hand, (before, after))):
                were = [stayed[id(obj)] for obj in before.objects if id(obj) in stayed]
                if _is_reordered(were, after.objects):
                    yield Change(Kind.CHANGED, _layer_label(after), "objects raised or lowered", "order")

    def _edits(self, old: Placed, new: Placed) -> Iterator[Change]:
        differences = list(differing(old.facts, new.facts))
        if any(each.obj.shape is Shape.TILE and not each.obj.tile for each in (old, new)):
            # With its tileset lost, what it took from its tile is not known.
            differences = [pair for pair in differences if pair[0].name == POSITION]
        if old.obj.id and old.obj.id != new.obj.id:
            differences.append((Fact("id", old.obj.id), Fact("id", new.obj.id)))
        if not self._is_in_one_layer(old, new):
            differences.append((Fact("layer", old.layer.name), Fact("layer", new.layer.name)))
        yield from (change_of(new.label, before, after, self._files) for before, after in differences)
        was, now = old.obj.tile, new.obj.tile
        if was and now and self._tiles.is_replaced(was, now):
            names = tile_name(was), tile_name(now)
            yield Change(Kind.CHANGED, new.label, "from {} to {}".format(*names), "tile", *names)
        elif was and now and self._tiles.is_edited(was, now):
            self._tiles.note_edit(was, now, new.places)

    def _is_in_one_layer(self, old: Placed, new: Placed) -> bool:
        return self._became[id(old.layer)] is new.layer

    def _layer_changes(self) -> Iterator[Change]:
        for old, new in self._layers:
            if old and new:
                label = _layer_label(new)
                for pair in differing(layer_facts(old, self._old), layer_facts(new, self._new)):
                    yield change_of(label, *pair, self._files)
                yield from self._tiles.repainted(label, (old, self._old), (new, self._new))
            elif either := old or new:
                kind = Kind.ADDED if new else Kind.REMOVED
                yield Change(kind, _layer_label(either), kind.value)
        were = [after for before in self._old.layers if (after := self._became[id(before)])]
        if _is_reordered(were, self._new.layers):
            yield Change(Kind.CHANGED, THE_MAP, "layers raised or lowered", "order")


def _solids(level: Level) -> object:
    return level.solids, level.solid_shapes, frozenset(level.timed_solids)


def _placed(map_: Map, level: Level | None) -> list[Placed]:
    slots = {id(obj): level and slot_for(obj, type(level)) for obj in map_.objects}
    kinds: dict[int, Any] = {number: slot.piece for number, slot in slots.items() if slot}
    linked = {
        str(given.value): f"the {prop.name} of {kind.__name__} {obj.id}"
        for obj in map_.objects
        if (kind := kinds.get(id(obj)))
        for prop in props(kind)
        if prop.is_link
        if (given := find_property(obj.properties, prop.name))
    }
    placed = []
    for layer in map_.layers:
        for obj in layer.objects:
            kind, role = kinds.get(id(obj)), linked.get(str(obj.id))
            label = f"{kind.__name__} {obj.id}" if kind else f"object {obj.id}"
            if not kind and (about := role or (obj.name and quoted(obj.name))):
                label += f" ({about})"
            placed.append(Placed(obj, layer, label, bool(kind or role), object_facts(obj, kind)))
    return sorted(placed, key=lambda each: each.obj.id)


def _added_or_removed(kind: Kind, each: Placed) -> Change:
    at = list(each.at)
    if kind is Kind.ADDED:
        change = Change(kind, each.label, f"added at {shown('', at)}", after=at, places=((), each.places))
    else:
        change = Change(
            kind, each.label, f"removed from {shown('', at)}", before=at, places=(each.places, ())
        )
    return replace(change, object_id=each.obj.id)


def _layer_label(layer: Layer) -> str:
    return f"layer {quoted(layer.name)}"


def _is_ordered_by_hand(layer: Layer) -> bool:
    return getattr(layer.parsed, "draw_order", None) == "index"


def _is_reordered(were: Sequence[object], are: Sequence[object]) -> bool:
    """Whether the things that were there before, given in their old order, stand in another now."""
    order = list(map(id, were))
    kept = set(order)
    return order != [number for number in map(id, are) if number in kept]
