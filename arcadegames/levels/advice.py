"""Findings on what a designer may expect of a level, and will not get."""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from arcadegames.engine import checks
from arcadegames.engine.findings import Finding
from arcadegames.engine.geometry import Box
from arcadegames.levels.building.schedules import layers_and_groups
from arcadegames.levels.building.solids import UNNOTICED_GAP
from arcadegames.levels.declare import Prop, classes, props
from arcadegames.levels.level import Level, Piece, Spot, Timed, find_property
from arcadegames.levels.own_art.facings import check_facings
from arcadegames.levels.own_art.replacements import replacement_files
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.levels.timing import TIMING_PROPS
from arcadegames.levels.values import BadValueError, convert, shown
from arcadegames.levels.workspace import PROJECT, class_defaults, find_workspace, is_stale
from arcadegames.text import key, quoted
from arcadegames.tiled import Map, MapObject, Source, Tile, absolute

READABLE_SCALE = 0.4
"""Players are hard to see if the usual window shows them at less than this share of their size."""
ENTER_AT, LEAVE_AT = TIMING_PROPS[:2]
ON_THE_WORKSPACE = checks.OUTSIDE_WORKSPACE, checks.CLASS_DEFAULT
"""The checks that depend on where a map lies."""


def advice(level: Level, map_: Map) -> Iterator[Finding]:
    scale = min(Level.width / level.width, Level.height / level.height)
    if scale < READABLE_SCALE:
        message = (
            f"the map is {level.width}×{level.height} px, so players are drawn at {scale:.0%} of their size"
        )
        largest = f"{Level.width / READABLE_SCALE:.0f}×{Level.height / READABLE_SCALE:.0f}"
        yield level.finding(
            checks.LARGE_MAP, message, f"all of a map is always on screen: keep within {largest}"
        )
    for piece in level.pieces():
        yield from _check_tile_object(piece)
        yield from check_facings(piece)
    yield from _times_past_the_end(level, map_)
    if workspace := find_workspace(map_.path):
        yield from _files_outside(workspace, level, map_)
        yield from _changed_defaults(workspace, level, map_)


def stale_note(workspace: Path, *, relative: bool) -> Finding | None:
    """A note on a workspace from another version. `validate` asks once for all of its maps."""
    if not is_stale(workspace):
        return None
    message = "the workspace is from another version of arcadegames, so Tiled may lack some pieces"
    help_ = "run arcadegames init --update in it, which keeps your own work"
    file = workspace / PROJECT
    return Finding(
        checks.STALE_WORKSPACE, message, help_, Path(os.path.relpath(file)) if relative else file, 1
    )


def _times_past_the_end(level: Level, map_: Map) -> Iterator[Finding]:
    """Whatever is told to come or go after the round has ended, and so never does."""
    timed = (piece for piece in level.pieces() if isinstance(piece, Timed))
    checked = {id(piece.origin) for piece in timed if piece.checks_late_times}
    owners = [(f"object {obj.id}", obj.properties) for obj in map_.objects if id(obj) not in checked]
    owners += layers_and_groups(map_)
    for label, properties in owners:
        for prop, verb in ((ENTER_AT, "comes"), (LEAVE_AT, "goes")):
            given = find_property(properties, prop.name)
            with contextlib.suppress(BadValueError):  # The builder has reported it.
                if given and level.seconds < (second := convert(given.value, prop)) != prop.default:
                    message = (
                        f"{label} never {verb}: its {prop.name} is {second:g} s, "
                        f"and the round ends at {level.seconds:g} s"
                    )
                    help_ = f"lower its {prop.name}, or let the round last longer"
                    finding = Finding(checks.IGNORED_SETTING, message, help_, *given.source)
                    yield finding.met_in_play(prop is ENTER_AT)


def _check_tile_object(piece: Piece) -> Iterator[Finding]:
    obj = piece.origin
    if not (obj and obj.tile):
        return
    switch = piece.shapes_switch
    if piece.is_solid and obj.tile.shapes and not (switch and getattr(piece, switch)):
        message = f"{piece.label} is solid all over: its tile's collision shapes do not count"
        how = f'tick its "{switch}"' if switch else 'clear its class and make it "solid"'
        yield piece.finding(checks.UNUSED_SHAPES, message, f"to use them, {how}")
    is_reshaped = obj.rotation % 360 or (obj.width, obj.height) != obj.tile.size
    if isinstance(piece, Spot) and is_reshaped and wears_stand_in(piece):
        message = f"{piece.label} is resized or rotated, but the game draws its own art as it always is"
        help_ = "reset it, or give it a tile of your own"
        yield piece.finding(checks.IGNORED_SETTING, message, help_).met_in_play(
            _is_plainly_reshaped(obj, obj.tile)
        )


def _is_plainly_reshaped(obj: MapObject, tile: Tile) -> bool:
    """Whether a corner of the object is noticeably far from where its tile's own size would put it."""
    width, height = tile.size
    as_played = Box.centred(*obj.centre, width, height).corners
    return any(math.dist(*pair) > UNNOTICED_GAP for pair in zip(obj.outline, as_played, strict=True))


def named_files(level: Level, map_: Map) -> dict[Path, Source]:
    """Each file that the map names, whether it is used or not, with the place that names it."""
    replacements = {path: source for _, path, source in replacement_files(map_)}
    return {**level.property_files, **replacements, **map_.references}


def _files_outside(workspace: Path, level: Level, map_: Map) -> Iterator[Finding]:
    reported = {fault.source for fault in map_.faults}
    for path, source in named_files(level, map_).items():
        is_outside = not absolute(path).is_relative_to(workspace)
        if is_outside and source not in reported and absolute(source.file).is_relative_to(workspace):
            message = f"{quoted(path.name)} lies outside the workspace, so a clone of it will lack the file"
            yield Finding(checks.OUTSIDE_WORKSPACE, message, "copy it in, and pick it again", *source)


def _changed_defaults(workspace: Path, level: Level, map_: Map) -> Iterator[Finding]:
    """The defaults in the Tiled project that are not the game's."""
    kinds: dict[str, type] = {name: slot.piece for name, slot in classes(type(level)).items()}
    kinds[key(type(level).__name__)] = type(level)
    declared = {(name, key(prop.name)): prop for name, kind in kinds.items() for prop in props(kind)}
    for class_name, name, value, file in class_defaults(workspace):
        prop = declared.get((key(class_name), key(name)))
        if prop is None or prop.is_link or _is_default(value, prop):
            continue
        used = "none" if prop.default is None else shown(prop.default)
        message = f"Tiled shows {shown(value)} for a {class_name}'s {name}, but the game's default is {used}"
        help_ = "Tiled saves no defaults in a map: put it back, and set it on the objects or their template"
        place = file if map_.path.is_absolute() else Path(os.path.relpath(file))
        finding = Finding(checks.CLASS_DEFAULT, message, help_, place, 1)
        yield finding.met_in_play(_is_left_unset(map_, class_name, name))


def _is_default(value: Any, prop: Prop) -> bool:
    try:
        return bool(convert(value, prop) == prop.default)
    except BadValueError:
        return False


def _is_left_unset(map_: Map, class_name: str, name: str) -> bool:
    """Whether the map or one of its objects is of this class, and has no value of its own for a property."""
    owners: list[Map | MapObject] = [map_, *map_.objects]
    of_class = (owner for owner in owners if key(owner.class_name) == key(class_name))
    return any(find_property(owner.properties, name) is None for owner in of_class)
