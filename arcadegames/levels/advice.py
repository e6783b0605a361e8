"""Notes on a level as a whole: what its designer may expect of it, and will not get."""

import os
from collections.abc import Iterator
from pathlib import Path

from arcadegames.engine.findings import Finding
from arcadegames.levels import checks
from arcadegames.levels.declare import classes, props
from arcadegames.levels.level import Level, Piece, Spot, find_property
from arcadegames.levels.links import is_link
from arcadegames.levels.stand_ins import wears_stand_in
from arcadegames.levels.values import BadValueError, convert, shown
from arcadegames.levels.workspace import PROJECT, absolute, class_defaults, find_workspace, is_stale
from arcadegames.text import key, quoted
from arcadegames.tiled import Map, Source

SMALLEST_SCALE = 0.4
"""Below this share of their size, in the usual window, players are hard to see."""
ON_THE_WORKSPACE = checks.OUTSIDE_WORKSPACE, checks.CLASS_DEFAULT
"""The notes that depend on where a map lies."""


def advice(level: Level, map_: Map) -> Iterator[Finding]:
    scale = min(Level.width / level.width, Level.height / level.height)
    if scale < SMALLEST_SCALE:
        message = (
            f"the map is {level.width}×{level.height} px, so players are drawn at {scale:.0%} of their size"
        )
        largest = f"{Level.width / SMALLEST_SCALE:.0f}×{Level.height / SMALLEST_SCALE:.0f}"
        yield level.finding(
            checks.LARGE_MAP, message, f"all of a map is always on screen: keep within {largest}"
        )
    for piece in level.pieces():
        yield from _on_piece(piece)
    if workspace := find_workspace(map_.path):
        yield from _outside(workspace, level, map_)
        yield from _changed_defaults(workspace, type(level), map_)


def stale_note(workspace: Path, *, relative: bool) -> Finding | None:
    """Only `validate` asks, and once for all of a workspace's maps."""
    if not is_stale(workspace):
        return None
    message = "the workspace is from another version of arcadegames, so Tiled may lack some pieces"
    help_ = "run arcadegames init --update in it, which keeps your own work"
    file = workspace / PROJECT
    return Finding(
        checks.STALE_WORKSPACE, message, help_, Path(os.path.relpath(file)) if relative else file, 1
    )


def _on_piece(piece: Piece) -> Iterator[Finding]:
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
        yield piece.finding(checks.IGNORED_SETTING, message, "reset it, or give it a tile of your own")


def named_files(level: Level, map_: Map) -> dict[Path, Source]:
    """Each file that the map names, with the place that names it. A path may also be typed as text."""
    files = dict(map_.references)
    owners: list[Level | Piece] = [level, *level.pieces()]
    for owner in owners:
        for name, value in vars(owner).items():
            if isinstance(value, Path) and owner.origin:
                files.setdefault(value, (find_property(owner.origin.properties, name) or owner.origin).source)
    return files


def _outside(workspace: Path, level: Level, map_: Map) -> Iterator[Finding]:
    inside = os.path.join(workspace, "")  # noqa: PTH118 (as text, since there are hundreds to a map)
    told = {fault.source for fault in map_.faults}
    for path, source in named_files(level, map_).items():
        leaves = not os.path.abspath(path).startswith(inside)  # noqa: PTH100
        if leaves and source not in told and absolute(source.file).is_relative_to(workspace):
            message = f"{quoted(path.name)} lies outside the workspace, so a clone of it will lack the file"
            yield Finding(checks.OUTSIDE_WORKSPACE, message, "copy it in, and pick it again", *source)


def _changed_defaults(workspace: Path, kind: type[Level], map_: Map) -> Iterator[Finding]:
    kinds = {name: slot.piece for name, slot in classes(kind).items()} | {key(kind.__name__): kind}
    declared = {(name, key(prop.name)): prop for name, each in kinds.items() for prop in props(each)}
    for class_name, name, value, file in class_defaults(workspace):
        prop = declared.get((key(class_name), key(name)))
        if prop is None or is_link(prop):
            continue
        try:
            differs = convert(value, prop) != prop.default
        except BadValueError:
            differs = True
        if differs:
            used = "none" if prop.default is None else shown(prop.default)
            message = (
                f"Tiled shows {shown(value)} for a {class_name}'s {name}, but the game's default is {used}"
            )
            help_ = (
                "Tiled saves no defaults in a map: put it back, and set it on the objects or their template"
            )
            shown_as = file if map_.path.is_absolute() else Path(os.path.relpath(file))
            yield Finding(checks.CLASS_DEFAULT, message, help_, shown_as, 1)
